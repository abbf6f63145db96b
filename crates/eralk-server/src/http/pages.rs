use std::borrow::Cow;

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::{ApiError, Reply};

/// Built from `web/` by `npm run build`, and committed so that installing needs no Node.
#[derive(rust_embed::Embed)]
#[folder = "pages"]
struct Pages;

/// Every file of the pages, by its path, such as `index.html` or `assets/licences.txt`.
pub fn page_files() -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, [u8]>)> {
    Pages::iter().filter_map(|name| Pages::get(&name).map(|file| (name, file.data)))
}

pub fn page(name: &str) -> Reply<Response> {
    let file = Pages::get(name).ok_or_else(|| ApiError::not_found("page"))?;
    Ok(([(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data).into_response())
}

pub async fn asset(Path(name): Path<String>) -> Reply<Response> {
    page(&format!("assets/{name}"))
}
