//! Who is calling. A route says who may call it by which of these it takes.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use eralk_contest::Account;

use super::Host;
use super::limits::Allowance;
use crate::http::{ApiError, Reply};

/// Anyone with a valid token.
pub struct Caller {
    pub account: Account,
    pub allowance: Arc<Allowance>,
    pub submissions_per_minute: u32,
}

impl Caller {
    /// Whose work is asked for. Organisers may name any team.
    ///
    /// A team's page names its own. So a tab that is left open while another team logs in at that
    /// browser can neither read nor write that team's work.
    pub fn owner(&self, named: Option<i64>) -> Reply<i64> {
        match (self.account.only_team(), named) {
            (Some(own), Some(named)) if own != named => {
                Err(ApiError::forbidden("another team is logged in at this browser now"))
            }
            _ => Ok(named.unwrap_or(self.account.id)),
        }
    }
}

/// The query of a route that is about one team's work.
#[derive(serde::Deserialize)]
pub struct Whose {
    pub team: Option<i64>,
}

pub struct Team(pub Caller);

pub struct Organiser;

impl FromRequestParts<Arc<Host>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, host: &Arc<Host>) -> Reply<Self> {
        let token = token(host, &parts.headers);
        let (account, submissions_per_minute) = host
            .ask(move |contest| Ok((contest.account(&token)?, contest.submissions_per_minute())))
            .await?;
        let allowance = host.allowances.of(account.id);
        if account.only_team().is_some() {
            allowance.take_request(submissions_per_minute)?;
        }
        Ok(Self { account, allowance, submissions_per_minute })
    }
}

impl FromRequestParts<Arc<Host>> for Team {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, host: &Arc<Host>) -> Reply<Self> {
        let caller = Caller::from_request_parts(parts, host).await?;
        match caller.account.only_team() {
            Some(_) => Ok(Self(caller)),
            None => Err(ApiError::forbidden("only a team can do this")),
        }
    }
}

impl FromRequestParts<Arc<Host>> for Organiser {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, host: &Arc<Host>) -> Reply<Self> {
        match Caller::from_request_parts(parts, host).await?.account.only_team() {
            Some(_) => Err(ApiError::forbidden("only an organiser can do this")),
            None => Ok(Self),
        }
    }
}

/// The token that a script or a browser sent, or nothing.
pub fn token(host: &Host, request: &HeaderMap) -> String {
    // A proxy in front may ask for a password of its own, which comes in the same header.
    let credentials = request.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    match credentials.and_then(|text| text.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.to_owned(),
        _ => host.login_cookie.get(request),
    }
}
