use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::{ApiError, Reply};

/// Built from `web/` by `npm run build`, and committed so that installing needs no Node.
#[derive(rust_embed::Embed)]
#[folder = "pages"]
struct Pages;

pub fn page(name: &str) -> Reply<Response> {
    let file = Pages::get(name).ok_or_else(|| ApiError::not_found("page"))?;
    Ok(([(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data).into_response())
}

pub async fn asset(Path(name): Path<String>) -> Reply<Response> {
    page(&format!("assets/{name}"))
}
