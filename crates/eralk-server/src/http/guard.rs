//! Keeping other web sites, which a user's browser also visits, away from our routes.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::Response;

use super::{ApiError, Reply};

/// Our pages send this header. A browser lets another site's page send it only with a permission
/// that we never give.
const OWN_PAGE: &str = "eralk-page";

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Refuses a name that is not this machine's own, which is how DNS rebinding would arrive.
pub async fn loopback_only(request: Request, next: Next) -> Reply<Response> {
    let host = text(request.headers(), "host").unwrap_or_default();
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |parts| parts.0);
    if !["localhost", "127.0.0.1", "[::1]"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        return Err(ApiError::forbidden("the playground answers only as localhost or 127.0.0.1"));
    }
    Ok(next.run(request).await)
}

/// Refuses whatever a browser sends for another site's page, but for a link that a person follows.
pub async fn same_origin_only(request: Request, next: Next) -> Reply<Response> {
    let headers = request.headers();
    let header = |name| text(headers, name);
    let names_us = |origin: &str| {
        let theirs = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        let mut ours = ["host", "x-forwarded-host"].into_iter().filter_map(header);
        theirs.is_some_and(|theirs| ours.any(|ours| ours.eq_ignore_ascii_case(theirs)))
    };
    // A proxy may hide the name that the browser knows us by, so the origin is the last resort.
    let origin_is_ours = header(OWN_PAGE).is_some() || header("origin").is_none_or(names_us);
    let is_link = request.method() == Method::GET && header("sec-fetch-dest") == Some("document");
    // Browsers send this only over HTTPS and to localhost.
    let is_ours = match header("sec-fetch-site") {
        Some("same-origin") => true,
        None | Some("none") => origin_is_ours,
        Some(_) => origin_is_ours && is_link,
    };
    if !is_ours {
        return Err(ApiError::forbidden("requests from other sites are refused"));
    }
    Ok(next.run(request).await)
}

/// The editor writes its own style element, so styles may be inline. Scripts may not. The other host
/// is Pyodide's. `web/site.html` has the same policy.
pub const PAGE_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    connect-src 'self' https://cdn.jsdelivr.net; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; media-src blob:; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// For the worker that Python runs under. It may run any code, and reach nothing.
pub const SANDBOX_POLICY: &str = "default-src 'none'; script-src data: 'unsafe-eval'";

pub async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(PAGE_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
