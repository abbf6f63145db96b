//! The playground: one player's folder, served to a browser on the same machine.

mod dances;
mod files;
mod listing;
mod mazes;
mod par;
mod programs;

use std::io;
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use eralk_folder::Folder;

use self::files::Files;
use crate::Log;
use crate::http::{self, Server};
use crate::stage::{Library, Stage};

type Shared = axum::extract::State<Arc<Playground>>;

struct Playground {
    files: Files,
    listing: listing::Cache,
    par: par::Cache,
    library: Arc<Library>,
    stage: Stage<dances::Entry>,
}

/// The playground for a folder, and a StepMania songs folder if any.
/// `listener` should be bound to loopback.
pub fn playground(
    folder: Folder,
    songs: Option<PathBuf>,
    listener: TcpListener,
    log: Log,
) -> io::Result<Server> {
    let state = Playground {
        files: Files::new(folder)?,
        listing: Default::default(),
        par: Default::default(),
        library: Library::new(songs, log),
        stage: Stage::default(),
    };
    let router = Router::new()
        .route("/", get(async || http::page("index.html")))
        .route("/assets/{name}", get(http::asset))
        .route("/api/catalog", get(crate::catalog::get))
        .route("/api/setup", post(listing::set_up))
        .route("/api/check", post(mazes::check))
        .route("/api/puzzles", get(listing::list).post(mazes::generate))
        .route("/api/puzzles/{name}/maze", get(mazes::get).put(mazes::save))
        .route("/api/puzzles/{name}/program", get(programs::get).put(programs::save))
        .route("/api/puzzles/{name}/run", post(programs::run))
        .route("/api/puzzles/{name}/par", get(par::par))
        .route("/api/puzzles/{name}/solution", get(par::solution))
        .route("/api/dances", post(dances::begin))
        .route("/api/dances/{id}/cues", post(dances::cues))
        .route("/api/dances/{id}/run", post(dances::run))
        .route("/api/dances/{id}/finish", post(dances::finish))
        .merge(state.library.routes())
        .with_state(Arc::new(state))
        .layer(DefaultBodyLimit::max(programs::MOST_BYTES))
        .layer(middleware::from_fn(http::loopback_only));
    Ok(Server::new(listener, router))
}

#[cfg(test)]
pub fn visit_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<listing::Listing>();
    visitor.visit::<mazes::Order>();
    visitor.visit::<mazes::Drawing>();
    visitor.visit::<mazes::Checked>();
    visitor.visit::<par::Par>();
    visitor.visit::<programs::Program>();
    visitor.visit::<programs::Saved>();
}
