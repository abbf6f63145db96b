//! The pages and their assets, compressed and cached.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::read::GzEncoder;

use super::guard::{PAGE_POLICY, SANDBOX_POLICY};
use super::{ApiError, Reply, blocking};
use crate::Pyodide;

const FOR_GOOD: &str = "max-age=31536000, immutable";
/// A file no larger than this arrives no sooner for being compressed.
const ONE_PACKET: usize = 1000;

/// Built from `web/` by `npm run build`, and committed so that installing needs no Node.
#[derive(rust_embed::Embed)]
#[folder = "pages"]
#[cfg_attr(
    not(feature = "solver"),
    exclude = "assets/solver_bg*",
    exclude = "assets/solver.worker*"
)]
struct Embedded;

/// Every file of the pages, by its path, such as `index.html` or `assets/licences.txt`.
pub fn page_files() -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, [u8]>)> {
    Embedded::iter().filter_map(|name| Embedded::get(&name).map(|file| (name, file.data)))
}

/// Whose pages to serve.
#[derive(Clone, Copy)]
pub enum Pages {
    Playground,
    Contest,
}

impl Pages {
    /// The front page, the assets and Pyodide. No spelling of a path leads to any other file.
    pub fn routes<S>(self, pyodide: Pyodide) -> Router<S> {
        let front = match self {
            Self::Playground => "index.html",
            Self::Contest => "contest.html",
        };
        let names = Embedded::iter().filter(|name| name == front || self.has_asset(name));
        let files = names.filter_map(|name| Some((name.to_string(), File::embedded(&name)?)));
        let files = files.chain(pyodide.0.into_iter().map(|(path, it)| (path, File::lasting(it))));
        let level = match self {
            // Its browser is on the same machine, and would only wait for the compressor.
            Self::Playground => Compression::fast(),
            Self::Contest => Compression::default(),
        };
        let files: Files = Arc::new(files.collect());
        compress_ahead(&files, front, level);
        let under = |folder: &'static str| {
            get(move |State(files), Path::<String>(name), request| {
                serve(files, format!("{folder}/{name}"), level, request)
            })
        };
        Router::new()
            .route(
                "/",
                get(move |State(files), request| serve(files, front.into(), level, request)),
            )
            .route("/assets/{name}", under("assets"))
            .route("/python/{*path}", under("python"))
            .with_state(files)
    }

    fn has_asset(self, name: &str) -> bool {
        let is_solver =
            ["assets/solver_bg", "assets/solver.worker"].iter().any(|it| name.starts_with(it));
        let is_withheld = matches!(self, Self::Contest) && is_solver;
        name.starts_with("assets/") && !is_withheld
    }
}

type Files = Arc<HashMap<String, Arc<File>>>;

struct File {
    media_type: String,
    caching: &'static str,
    tag: String,
    plain: Bytes,
    gzipped: OnceLock<Bytes>,
}

impl File {
    fn embedded(name: &str) -> Option<Arc<Self>> {
        let file = Embedded::get(name)?;
        // The build puts a hash of their content into the other files' names.
        let keeps_its_name = name.ends_with(".html") || name.ends_with(".txt");
        let charset = if name.ends_with(".txt") { "; charset=utf-8" } else { "" };
        Some(Arc::new(Self {
            media_type: format!("{}{charset}", file.metadata.mimetype()),
            caching: if keeps_its_name { "no-cache" } else { FOR_GOOD },
            tag: format!("\"{}\"", eralk_engine::fingerprint(&file.metadata.sha256_hash())),
            plain: Bytes::from_owner(file.data),
            gzipped: OnceLock::new(),
        }))
    }

    fn lasting(bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self {
            media_type: "application/octet-stream".into(),
            caching: FOR_GOOD,
            tag: format!("\"{}\"", eralk_engine::fingerprint(&bytes)),
            plain: bytes.into(),
            gzipped: OnceLock::new(),
        })
    }

    fn gzipped(&self, level: Compression) -> Bytes {
        let compress = || {
            let mut bytes = Vec::new();
            let mut encoder = GzEncoder::new(&*self.plain, level);
            encoder.read_to_end(&mut bytes).expect("reading memory cannot fail");
            bytes.into()
        };
        self.gzipped.get_or_init(compress).clone()
    }
}

/// Compresses what the front page starts with, while the first visitor's browser is still opening.
fn compress_ahead(files: &Files, front: &str, level: Compression) {
    /// Until then the server itself needs the cores.
    const STARTING: Duration = Duration::from_millis(50);
    let page = String::from_utf8_lossy(&files[front].plain);
    let named = files.iter().filter(|(name, _)| page.contains(*name));
    let named: Vec<_> = named.map(|(_, file)| file.clone()).collect();
    std::thread::spawn(move || {
        std::thread::sleep(STARTING);
        named.iter().for_each(|file| drop(file.gzipped(level)));
    });
}

async fn serve(
    files: Files,
    name: String,
    level: Compression,
    request: HeaderMap,
) -> Reply<Response> {
    let file = files.get(&name).ok_or_else(|| ApiError::not_found("page"))?.clone();
    let policy = if name.starts_with("assets/sandbox") { SANDBOX_POLICY } else { PAGE_POLICY };
    let caching = [
        (header::CONTENT_SECURITY_POLICY, policy.to_owned()),
        (header::CACHE_CONTROL, file.caching.to_owned()),
        // Weak, since both encodings share it.
        (header::ETAG, format!("W/{}", file.tag)),
        (header::VARY, header::ACCEPT_ENCODING.to_string()),
    ];
    if list(&request, header::IF_NONE_MATCH).any(|tag| tag.ends_with(&file.tag)) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let media_type = [(header::CONTENT_TYPE, file.media_type.clone())];
    if file.plain.len() <= ONE_PACKET || !accepts_gzip(&request) {
        return Ok((caching, media_type, file.plain.clone()).into_response());
    }
    let gzipped = match file.gzipped.get() {
        Some(ready) => ready.clone(),
        None => blocking(move || Ok(file.gzipped(level))).await?,
    };
    Ok((caching, media_type, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response())
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    list(request, header::ACCEPT_ENCODING).any(|offer| {
        let (coding, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, number)| number.parse::<f32>().ok());
        coding.trim().eq_ignore_ascii_case("gzip") && weight.is_some_and(|weight| weight > 0.0)
    })
}

/// The items of a header that lists them with commas between.
fn list(request: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}
