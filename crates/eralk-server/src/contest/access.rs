//! Who is calling. A route says who may call it by which of these it takes.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use cookie::{Cookie, SameSite};

use super::Contest;
use super::limits::Allowance;
use super::store::accounts::{self, Account, ORGANISER};
use crate::http::{ApiError, Reply};

pub const TOKEN_COOKIE: &str = "eralk_token";
pub const STATION_COOKIE: &str = "eralk_station";

/// Anyone with a valid token.
pub struct Caller {
    pub account: Account,
    pub allowance: Arc<Allowance>,
}

pub struct Team(pub Caller);

pub struct Organiser;

impl Caller {
    /// The team whose things the caller may see. Organisers may see everyone's.
    pub fn only_team(&self) -> Option<i64> {
        Some(self.account.id).filter(|&id| id != ORGANISER)
    }
}

impl FromRequestParts<Arc<Contest>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, contest: &Arc<Contest>) -> Reply<Self> {
        let account = account_of(contest, token(&parts.headers).unwrap_or_default()).await?;
        let allowance = contest.allowances.of(account.id);
        if account.id != ORGANISER {
            // Enough for several laptops that type, poll and dance, on top of any rate of submitting.
            let per_second = 100.0 + f64::from(contest.config.get().submissions_per_minute) / 60.0;
            allowance.requests.take("requests", 3.0 * per_second, per_second)?;
        }
        Ok(Self { account, allowance })
    }
}

impl FromRequestParts<Arc<Contest>> for Team {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, contest: &Arc<Contest>) -> Reply<Self> {
        let caller = Caller::from_request_parts(parts, contest).await?;
        caller
            .only_team()
            .map(|_| Self(caller))
            .ok_or_else(|| ApiError::forbidden("only a team can do this"))
    }
}

impl FromRequestParts<Arc<Contest>> for Organiser {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, contest: &Arc<Contest>) -> Reply<Self> {
        let caller = Caller::from_request_parts(parts, contest).await?;
        caller
            .only_team()
            .is_none()
            .then_some(Self)
            .ok_or_else(|| ApiError::forbidden("only an organiser can do this"))
    }
}

pub async fn account_of(contest: &Arc<Contest>, token: String) -> Reply<Account> {
    let account = contest.read(move |db| accounts::by_token(db, &token)).await?;
    account.ok_or_else(|| {
        ApiError::new(
            StatusCode::UNAUTHORIZED,
            "this needs a valid token; an organiser can give you a new one",
        )
    })
}

/// The dance station that this browser is, if any.
pub async fn station_of(contest: &Arc<Contest>, headers: &HeaderMap) -> Reply<Option<i64>> {
    let token = cookie(headers, STATION_COOKIE).unwrap_or_default();
    contest.read(move |db| accounts::station_by_token(db, &token)).await
}

pub fn token(headers: &HeaderMap) -> Option<String> {
    let Some(value) = headers.get(header::AUTHORIZATION) else {
        return cookie(headers, TOKEN_COOKIE);
    };
    let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers
        .get_all(header::COOKIE)
        .into_iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().to_owned())
}

/// The header that sets a cookie or, with no value, removes it.
pub fn set_cookie(
    request: &HeaderMap,
    name: &'static str,
    value: Option<String>,
) -> [(HeaderName, String); 1] {
    let is_tls =
        request.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let lifetime = cookie::time::Duration::days(if value.is_some() { 30 } else { 0 });
    let cookie = Cookie::build((name, value.unwrap_or_default())).path("/").max_age(lifetime);
    [(
        header::SET_COOKIE,
        cookie.http_only(true).same_site(SameSite::Strict).secure(is_tls).to_string(),
    )]
}
