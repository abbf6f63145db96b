//! The built-in solver's answer, in builds that have it.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use eralk_core::{Command, Instance};
use serde::Serialize;
use ts_rs::TS;

use super::{Playground, Shared};
use crate::http::{ApiError, Reply, blocking};
use crate::text::program_text;

#[derive(Clone, Serialize, TS)]
pub struct Par {
    /// Null if the solver found no program.
    commands: Option<usize>,
    /// What the solver knows, as `eralk solve` says it.
    summary: String,
}

pub struct Solved {
    pub par: Par,
    program: Option<Vec<Command>>,
}

/// The latest answer, with its puzzle's name and version. The lock lets one search run at a time,
/// and a request that the page drops while it waits is never searched for.
pub type Cache = Arc<tokio::sync::Mutex<Option<([String; 2], Arc<Solved>)>>>;

#[cfg(feature = "solver")]
pub fn solve(instance: &Instance) -> Option<Solved> {
    // Par is worked out unasked, so it must not take more than about a gibibyte.
    if eralk_solve::count_stops(instance.maze()) > 4_000_000 {
        let summary = "too large to work out here; use eralk solve".into();
        return Some(Solved { par: Par { commands: None, summary }, program: None });
    }
    let answer = eralk_solve::solve(instance);
    let program = answer.program().map(<[_]>::to_vec);
    Some(Solved {
        par: Par { commands: program.as_ref().map(Vec::len), summary: answer.to_string() },
        program,
    })
}

#[cfg(not(feature = "solver"))]
pub fn solve(_: &Instance) -> Option<Solved> {
    None
}

pub async fn par(State(state): Shared, Path(name): Path<String>) -> Reply<Json<Par>> {
    Ok(Json(solved(state, name).await?.par.clone()))
}

pub async fn solution(State(state): Shared, Path(name): Path<String>) -> Reply<String> {
    let solved = solved(state, name).await?;
    solved
        .program
        .as_deref()
        .map(program_text)
        .ok_or_else(|| ApiError::invalid(&solved.par.summary))
}

async fn solved(state: Arc<Playground>, name: String) -> Reply<Arc<Solved>> {
    let mut latest = state.par.clone().lock_owned().await;
    blocking(move || {
        let loaded = state.files.instance(&name)?;
        let key = [name, loaded.version];
        if let Some((_, solved)) = latest.as_ref().filter(|known| known.0 == key) {
            return Ok(solved.clone());
        }
        let solved = Arc::new(
            solve(&loaded.instance).ok_or_else(|| ApiError::not_found("solver in this build"))?,
        );
        *latest = Some((key, solved.clone()));
        Ok(solved)
    })
    .await
}
