//! What both servers share: listening, errors, guards and the pages.

mod envelope;
mod error;
mod guard;
mod pages;

use std::io;
use std::net::{SocketAddr, TcpListener};

use axum::serve::ListenerExt;
use axum::{Router, middleware};

pub use self::envelope::Envelope;
#[cfg(test)]
pub use self::error::ErrorBody;
pub use self::error::{ApiError, Reply};
pub use self::guard::loopback_only;
pub use self::pages::page_files;
pub use self::pages::{asset, page};

/// A server that is listening, and answers once it is run.
pub struct Server {
    listener: TcpListener,
    router: Router,
}

impl Server {
    pub(crate) fn new(listener: TcpListener, router: Router) -> Self {
        let router = router
            .layer(middleware::from_fn(guard::same_origin_only))
            .layer(middleware::map_response(error::as_json))
            .layer(middleware::map_response(guard::add_headers));
        Self { listener, router }
    }

    /// Where it listens.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Answers requests until the process ends. Every write is safe against that at any moment.
    pub fn run(self) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(32)
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), self.router).await
        })
    }
}

/// Runs work that reads files or computes, off the threads that serve connections.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Reply<T> + Send + 'static,
) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(ApiError::internal)?
}
