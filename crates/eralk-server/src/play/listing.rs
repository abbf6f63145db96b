//! The list of puzzles. The page asks for it every moment, which is how it follows other editors.

use std::collections::HashMap;

use axum::Json;
use axum::extract::State;
use eralk_folder::{judge_if_written, read_instance, stamp};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use super::Shared;
use super::files::Files;
use crate::http::{Reply, blocking};

#[derive(Serialize, TS)]
pub struct Listing {
    /// Tells this folder from others served at the same address.
    folder_id: String,
    has_solver: bool,
    puzzles: Vec<Puzzle>,
}

#[derive(Clone, Serialize, TS)]
pub struct Puzzle {
    name: String,
    maze_version: String,
    program_stamp: String,
    class: Option<&'static str>,
    progress: Progress,
    commands: u64,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum Progress {
    Untried,
    Failing,
    Solved,
    Broken,
}

/// A pair is judged again only when one of its files has changed.
pub type Cache = Mutex<HashMap<String, Puzzle>>;

pub async fn list(State(state): Shared) -> Reply<Json<Listing>> {
    blocking(move || {
        let (files, mut cache) = (&state.files, state.listing.lock());
        let describe = |name: String| {
            let (maze_version, program_stamp) =
                (stamp(&files.folder.instance(&name)), stamp(&files.folder.program(&name)));
            let known = cache
                .remove(&name)
                .filter(|it| it.maze_version == maze_version && it.program_stamp == program_stamp);
            known.unwrap_or_else(|| {
                let (class, progress, commands) =
                    judge_pair(files, &name).unwrap_or((None, Progress::Broken, 0));
                Puzzle { name, maze_version, program_stamp, class, progress, commands }
            })
        };
        let puzzles: Vec<Puzzle> = files.folder.names().into_iter().map(describe).collect();
        *cache = puzzles.iter().map(|puzzle| (puzzle.name.clone(), puzzle.clone())).collect();
        let folder_id = files.id.clone();
        Ok(Json(Listing { folder_id, has_solver: cfg!(feature = "solver"), puzzles }))
    })
    .await
}

fn judge_pair(files: &Files, name: &str) -> Reply<(Option<&'static str>, Progress, u64)> {
    let instance = read_instance(&files.instance_path(name)?)?;
    let report = judge_if_written(&instance, &files.program_path(name)?)?;
    let (progress, commands) = match report {
        Some(report) if report.is_success() => (Progress::Solved, report.commands),
        Some(report) if report.commands > 0 => (Progress::Failing, report.commands),
        _ => (Progress::Untried, 0),
    };
    Ok((Some(instance.class().name), progress, commands))
}

pub async fn set_up(State(state): Shared) -> Reply<Json<()>> {
    blocking(move || Ok(state.files.folder.add_puzzles().map(|_| Json(()))?)).await
}
