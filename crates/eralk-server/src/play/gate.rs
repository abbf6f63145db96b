//! Keeping out the machine's other users, and tabs that belong to another folder.
//!
//! The secret is the first part of the path. Bookmarks then carry it, the pages' relative addresses
//! need not know it, and unlike a cookie it is not sent to the machine's other ports.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use eralk_engine::fingerprint;

use crate::http::{ApiError, Reply};

const REFUSAL: &str = "this address lacks the playground's secret, or is for another folder; \
                       use the address that `eralk play` printed";
const REFUSAL_PAGE: &str = include_str!("refusal.html");

/// Passes on a request that has the secret, without it.
pub async fn admit(
    State(secret): State<Arc<str>>,
    mut request: Request,
    next: Next,
) -> Reply<Response> {
    let target = request.uri().path_and_query().map_or("", |target| target.as_str());
    let target = target.strip_prefix('/').unwrap_or_default();
    let (offered, rest) = target.split_at(target.find(['/', '?']).unwrap_or(target.len()));
    // Comparing hashes takes a time that says nothing of how good a guess was.
    if fingerprint(offered.as_bytes()) != fingerprint(secret.as_bytes()) {
        return Ok(refuse(&request));
    } else if !rest.starts_with('/') {
        return Ok(Redirect::temporary(&format!("/{secret}/{rest}")).into_response());
    }
    *request.uri_mut() = rest.parse().map_err(ApiError::invalid)?;
    Ok(next.run(request).await)
}

fn refuse(request: &Request) -> Response {
    let accepted = request.headers().get(header::ACCEPT).and_then(|kinds| kinds.to_str().ok());
    if accepted.is_some_and(|kinds| kinds.contains("text/html")) {
        (StatusCode::FORBIDDEN, Html(REFUSAL_PAGE)).into_response()
    } else {
        ApiError::forbidden(REFUSAL).into_response()
    }
}
