//! The cookies that keep a browser logged in, and make it a dance station.
//!
//! They name no path, so a browser takes the folder of the route that set them. That is `api`
//! under whichever subpath a proxy gives the contest, and so contests on one site stay apart.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};

pub const TOKEN: &str = "eralk_token";
pub const STATION: &str = "eralk_station";
const LIFETIME: Duration = Duration::days(30);

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

/// A cookie's value, or nothing. Of two with one name, browsers send that with the longer path first.
pub fn get(request: &HeaderMap, name: &str) -> String {
    let lines = request.get_all(header::COOKIE).into_iter();
    let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|it| it.name() == name).map(|it| it.value().to_owned()).unwrap_or_default()
}

pub fn set(request: &HeaderMap, name: &'static str, value: String) -> SetCookies {
    let mut cookies = vec![cookie(request, name, value).max_age(LIFETIME)];
    if !get(request, name).is_empty() {
        cookies.push(removal_at_root(request, name));
    }
    headers(cookies)
}

pub fn remove(request: &HeaderMap, name: &'static str) -> SetCookies {
    // In this order, since curl 7.88 drops only the last of them from its file of cookies.
    headers(vec![removal_at_root(request, name), removal(request, name)])
}

fn removal(request: &HeaderMap, name: &'static str) -> CookieBuilder<'static> {
    cookie(request, name, String::new()).max_age(Duration::ZERO)
}

/// Earlier versions set their cookies for the whole site.
fn removal_at_root(request: &HeaderMap, name: &'static str) -> CookieBuilder<'static> {
    removal(request, name).path("/")
}

fn cookie(request: &HeaderMap, name: &'static str, value: String) -> CookieBuilder<'static> {
    let is_tls =
        request.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    Cookie::build((name, value)).http_only(true).same_site(SameSite::Strict).secure(is_tls)
}

fn headers(cookies: Vec<CookieBuilder>) -> SetCookies {
    AppendHeaders(cookies.iter().map(|cookie| (header::SET_COOKIE, cookie.to_string())).collect())
}
