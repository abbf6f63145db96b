//! A contest: teams, their inputs, submissions and dances, and the scoreboard.

mod access;
mod config;
mod folder;
mod limits;
mod live_config;
mod routes;
mod standings;
mod store;

use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;

use eralk_core::Diagnostic;
use rusqlite::Connection;
use tokio::sync::Semaphore;

pub use self::folder::{ContestFolder, Tokens};
use self::live_config::LiveConfig;
use self::store::Store;
use crate::Log;
use crate::http::{Reply, Server, blocking};
use crate::stage::{Library, Stage};

struct Contest {
    config: LiveConfig,
    store: Store,
    allowances: limits::Allowances,
    /// Large submissions wait for one of these, which bounds the memory that they take.
    large_submissions: Semaphore,
    scoreboard: routes::ScoreboardCache,
    library: Arc<Library>,
    stage: Stage<routes::Dancing>,
    log: Log,
    _lock: std::fs::File,
}

impl Contest {
    async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        queries: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Reply<T> {
        let contest = self.clone();
        blocking(move || contest.store.read(queries)).await
    }
}

impl ContestFolder {
    /// The contest's server, with a StepMania songs folder if any.
    pub fn server(
        &self,
        songs: Option<PathBuf>,
        listener: TcpListener,
        log: Log,
    ) -> Result<Server, Diagnostic> {
        let database = self.existing_database()?;
        let contest = Contest {
            config: LiveConfig::open(self.config(), log)?,
            _lock: self.lock()?,
            store: Store::open(&database)?,
            allowances: Default::default(),
            large_submissions: Semaphore::new(2),
            scoreboard: Default::default(),
            library: Library::new(songs, log),
            stage: Stage::default(),
            log,
        };
        // Each connection is an open file, and some systems allow only 256 by default.
        let _ = rlimit::increase_nofile_limit(1 << 16);
        Ok(Server::new(listener, routes::all(Arc::new(contest))))
    }
}

#[cfg(test)]
pub use self::routes::visit_types;
