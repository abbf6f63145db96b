//! What both servers share: listening, limits, errors, guards and the pages.

mod deadlines;
mod error;
mod guard;
mod pages;
mod server;

pub use self::error::{ApiError, Reply};
pub use self::guard::loopback_only;
pub use self::pages::{Pages, page_files};
pub use self::server::Server;

/// The header that names the version of a text.
pub const VERSION: &str = "eralk-version";

/// Runs work that reads files or computes, off the threads that serve connections.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Reply<T> + Send + 'static,
) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(ApiError::internal)?
}
