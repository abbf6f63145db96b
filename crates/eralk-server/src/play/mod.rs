//! The playground: one player's folder, served to a browser on the same machine.

mod gate;
mod routes;
mod runs;

use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request};
use axum::{Router, middleware};
use eralk_folder::{MOST_PROGRAM_BYTES, Workspace};

pub use self::runs::{Job, Reports, Runner, RunnerOffer};
use crate::http::{self, Pages, Server};
use crate::songs::Library;
use crate::{Log, Pyodide};

/// What to serve, and to whom.
pub struct Playground {
    /// The play folder.
    pub workspace: Workspace,
    /// A StepMania songs folder.
    pub songs: Option<PathBuf>,
    /// For a machine with no Python and no internet.
    pub pyodide: Pyodide,
    /// Runs the page's solvers.
    pub runner: Arc<dyn Runner>,
    /// The first part of every path. Whoever knows it can read and write the folder, and run code.
    pub secret: String,
    /// Called whenever a browser loads the page.
    pub on_visit: Arc<dyn Fn() + Send + Sync>,
}

impl Playground {
    /// Begins to watch the folder. `listener` should be bound to loopback.
    pub fn serve(self, listener: TcpListener, log: Log) -> Server {
        let workspace = Arc::new(self.workspace);
        workspace.watch();
        let note_visit = move |request: Request| {
            if request.uri().path() == "/" {
                (self.on_visit)();
            }
            std::future::ready(request)
        };
        let behind_the_gate = Router::new()
            .merge(
                Pages::Playground
                    .routes(self.pyodide)
                    .route_layer(middleware::map_request(note_visit)),
            )
            .merge(routes::routes().with_state(workspace))
            .merge(runs::routes().with_state(self.runner))
            .merge(Library::new(self.songs, log).routes())
            .layer(DefaultBodyLimit::max(MOST_PROGRAM_BYTES));
        let router = Router::new()
            .fallback_service(behind_the_gate)
            .layer(middleware::from_fn_with_state(Arc::from(self.secret), gate::admit))
            .layer(middleware::from_fn(http::loopback_only));
        Server::new(listener, router)
    }
}

#[cfg(test)]
pub fn visit_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<routes::Listing>();
    visitor.visit::<Job>();
    visitor.visit::<RunnerOffer>();
    visitor.visit::<eralk_folder::Saved>();
}
