//! A contest's HTTP API. The rules are in `eralk_contest`.

mod access;
mod cookies;
mod error;
mod limits;
mod routes;

use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;

use eralk_contest::Contest;
use tokio::sync::Semaphore;

#[cfg(test)]
pub use self::routes::visit_types;
use crate::http::{Reply, Server, blocking};
use crate::songs::Library;
use crate::{Log, Pyodide};

/// How many large programs are judged at once, which bounds the memory that they take.
const LARGE_AT_ONCE: usize = 2;

/// What all requests share.
struct Host {
    contest: Arc<Contest>,
    allowances: limits::Allowances,
    large_submissions: Arc<Semaphore>,
    scoreboard: routes::ScoreboardCache,
    library: Arc<Library>,
}

impl Host {
    /// Calls on the contest, which blocks.
    async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Contest) -> eralk_contest::Result<T> + Send + 'static,
    ) -> Reply<T> {
        let contest = self.contest.clone();
        blocking(move || Ok(question(&contest)?)).await
    }
}

/// A contest's server, with a StepMania songs folder if any.
pub fn contest_server(
    contest: Arc<Contest>,
    songs: Option<PathBuf>,
    pyodide: Pyodide,
    listener: TcpListener,
    log: Log,
) -> Server {
    let host = Host {
        contest,
        allowances: Default::default(),
        large_submissions: Arc::new(Semaphore::new(LARGE_AT_ONCE)),
        scoreboard: Default::default(),
        library: Library::new(songs, log),
    };
    Server::new(listener, routes::all(Arc::new(host), pyodide))
}
