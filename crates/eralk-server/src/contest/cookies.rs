//! The cookies that keep a browser logged in, and make it a dance station.
//!
//! A browser does not tell ports apart, so their names hold the contest's id. They name no path,
//! so a browser takes the folder of the route that set them: `api`, under a proxy's subpath if any.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};

const LIFETIME: Duration = Duration::days(30);

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

/// One of a contest's cookies.
pub struct Jar {
    name: String,
    /// Version 1 gave every contest's cookie this name, for the whole site.
    common_name: &'static str,
}

impl Jar {
    pub fn new(common_name: &'static str, contest: &str) -> Self {
        Self { name: format!("{common_name}_{contest}"), common_name }
    }

    /// Its value, or nothing.
    pub fn get(&self, request: &HeaderMap) -> String {
        find(request, &self.name).unwrap_or_else(|| self.common(request))
    }

    /// The value under the common name, which may be another contest's.
    pub fn common(&self, request: &HeaderMap) -> String {
        find(request, self.common_name).unwrap_or_default()
    }

    pub fn set(&self, request: &HeaderMap, value: String) -> SetCookies {
        headers(vec![cookie(request, &self.name, value).max_age(LIFETIME)])
    }

    pub fn remove(&self, request: &HeaderMap, with_common: bool) -> SetCookies {
        let removal = |name| cookie(request, name, String::new()).max_age(Duration::ZERO);
        // In this order, since curl 7.88 drops only the last of them from its file of cookies.
        let common = with_common.then(|| removal(self.common_name).path("/"));
        headers(common.into_iter().chain([removal(&self.name)]).collect())
    }
}

fn find(request: &HeaderMap, name: &str) -> Option<String> {
    let lines = request.get_all(header::COOKIE).into_iter();
    let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|it| it.name() == name).map(|it| it.value().to_owned())
}

fn cookie<'a>(request: &HeaderMap, name: &'a str, value: String) -> CookieBuilder<'a> {
    let is_tls =
        request.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    Cookie::build((name, value)).http_only(true).same_site(SameSite::Strict).secure(is_tls)
}

fn headers(cookies: Vec<CookieBuilder>) -> SetCookies {
    AppendHeaders(cookies.iter().map(|cookie| (header::SET_COOKIE, cookie.to_string())).collect())
}
