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
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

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
    login_cookie: cookies::Jar,
    station_cookie: cookies::Jar,
    addresses: Vec<String>,
}

impl Host {
    /// Waits until there is room to work on an upload.
    async fn room_for(&self, upload: &limits::Upload) -> Option<OwnedSemaphorePermit> {
        match upload.is_large() {
            true => self.large_submissions.clone().acquire_owned().await.ok(),
            false => None,
        }
    }

    /// Calls on the contest, which blocks.
    async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Contest) -> eralk_contest::Result<T> + Send + 'static,
    ) -> Reply<T> {
        let contest = self.contest.clone();
        blocking(move || Ok(question(&contest)?)).await
    }
}

/// A contest, and what to serve with it.
pub struct Hosting {
    /// The contest.
    pub contest: Arc<Contest>,
    /// A StepMania songs folder.
    pub songs: Option<PathBuf>,
    /// For a room with no internet.
    pub pyodide: Pyodide,
    /// Those at which teams reach the server, for their slips.
    pub addresses: Vec<String>,
}

impl Hosting {
    /// Answers once it is run.
    pub fn serve(self, listener: TcpListener, log: Log) -> Server {
        let host = Host {
            login_cookie: cookies::Jar::new("eralk_token", self.contest.id()),
            station_cookie: cookies::Jar::new("eralk_station", self.contest.id()),
            contest: self.contest,
            allowances: Default::default(),
            large_submissions: Arc::new(Semaphore::new(LARGE_AT_ONCE)),
            scoreboard: Default::default(),
            library: Library::new(self.songs, log),
            addresses: self.addresses,
        };
        Server::new(listener, routes::all(Arc::new(host), self.pyodide))
    }
}
