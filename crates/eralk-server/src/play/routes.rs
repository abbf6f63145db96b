//! The folder's files over HTTP. The pages run the engine themselves.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use eralk_engine::course::Course;
use eralk_engine::history::{Save, Version};
use eralk_engine::names::Skipped;
use eralk_engine::results::DanceResult;
use eralk_folder::{Puzzle, Saved, SolverEntry, WorkError, Workspace};
use serde::{Deserialize, Serialize};
use tokio_util::io::ReaderStream;
use ts_rs::TS;

use crate::http::{ApiError, Reply, VERSION, blocking};

const CHUNK_BYTES: usize = 256 << 10;

type Shared = State<Arc<Workspace>>;

#[derive(Serialize, TS)]
pub struct Listing {
    /// Tells this folder from others served at the same port.
    folder_id: String,
    has_solver: bool,
    /// Changes when `course.toml` does. Empty while there is none.
    course_version: String,
    puzzles: Vec<Puzzle>,
    solvers: Vec<SolverEntry>,
    /// The files in `Inputs/` and `Outputs/` that are not used.
    skipped: Vec<Skipped>,
}

#[derive(Deserialize)]
struct Replacing {
    /// The version of the file that a maze or a course may replace.
    base: Option<String>,
}

pub fn routes() -> Router<Arc<Workspace>> {
    Router::new()
        .route("/api/setup", post(set_up))
        .route("/api/course", get(course).put(save_course))
        .route("/api/puzzles", get(list))
        .route("/api/puzzles/{name}/maze", get(maze).put(save_maze))
        .route("/api/puzzles/{name}/program", get(program).put(save_program))
        .route("/api/puzzles/{name}/history", get(history))
        .route("/api/puzzles/{name}/history/{id}", get(old_program))
        .route("/api/results/{id}", put(add_result))
}

async fn set_up(State(workspace): Shared) -> Reply<Json<()>> {
    blocking(move || Ok(Json(workspace.set_up()?))).await
}

async fn list(State(workspace): Shared) -> Reply<Json<Listing>> {
    blocking(move || {
        let (course_version, survey) = workspace.survey();
        Ok(Json(Listing {
            folder_id: workspace.id(),
            has_solver: cfg!(feature = "solver"),
            course_version,
            solvers: workspace.solvers(),
            skipped: survey.skipped(),
            puzzles: workspace.puzzles(survey.names),
        }))
    })
    .await
}

async fn course(State(workspace): Shared) -> Reply<impl IntoResponse> {
    let course = blocking(move || Ok(workspace.course()?)).await?;
    Ok(([(VERSION, course.version)], Json(course.content)))
}

/// Answers with the file's new version.
async fn save_course(
    State(workspace): Shared,
    Query(replacing): Query<Replacing>,
    Json(course): Json<Course>,
) -> Reply<Json<String>> {
    let base = replacing.base.unwrap_or_default();
    blocking(move || Ok(Json(workspace.save_course(&course, &base)?))).await
}

async fn maze(State(workspace): Shared, Path(name): Path<String>) -> Reply<impl IntoResponse> {
    let maze = blocking(move || Ok(workspace.maze(&name)?)).await?;
    let file = ReaderStream::with_capacity(tokio::fs::File::from_std(maze.content), CHUNK_BYTES);
    let kind = [(header::CONTENT_TYPE, "application/octet-stream")];
    Ok((kind, [(VERSION, maze.version)], Body::from_stream(file)))
}

async fn save_maze(
    State(workspace): Shared,
    Path(name): Path<String>,
    Query(replacing): Query<Replacing>,
    text: Bytes,
) -> Reply<Json<()>> {
    blocking(move || Ok(Json(workspace.save_maze(&name, &text, replacing.base.as_deref())?))).await
}

async fn program(State(workspace): Shared, Path(name): Path<String>) -> Reply<impl IntoResponse> {
    let program = blocking(move || Ok(workspace.program(&name)?)).await?;
    Ok(([(VERSION, program.version)], program.content))
}

async fn save_program(
    State(workspace): Shared,
    Path(name): Path<String>,
    Query(save): Query<Save>,
    text: String,
) -> Reply<Json<Saved>> {
    save.fault().map_or(Ok(()), |fault| Err(ApiError::invalid(fault)))?;
    blocking(move || Ok(Json(workspace.save_program(&name, &text, &save)?))).await
}

async fn history(State(workspace): Shared, Path(name): Path<String>) -> Reply<Json<Vec<Version>>> {
    blocking(move || Ok(Json(workspace.history(&name)?))).await
}

async fn old_program(
    State(workspace): Shared,
    Path((name, id)): Path<(String, String)>,
) -> Reply<String> {
    blocking(move || Ok(workspace.old_program(&name, &id)?)).await
}

/// Answers with the sentence to show.
async fn add_result(
    State(workspace): Shared,
    Path(id): Path<String>,
    Json(result): Json<DanceResult>,
) -> Reply<Json<String>> {
    let path = blocking(move || Ok(workspace.add_result(&id, &result)?)).await?;
    Ok(Json(format!("Added to {}.", path.display())))
}

impl From<WorkError> for ApiError {
    fn from(error: WorkError) -> Self {
        let status = match error {
            WorkError::Other(diagnostic) => return diagnostic.into(),
            WorkError::NotPlainFile { .. } | WorkError::NotPlainFolder(_) => StatusCode::FORBIDDEN,
            WorkError::TooLong(_) => StatusCode::PAYLOAD_TOO_LARGE,
            WorkError::OtherMaze(_) | WorkError::MazeChanged(_) | WorkError::CourseChanged(_) => {
                StatusCode::CONFLICT
            }
            WorkError::NoSuchVersion => StatusCode::NOT_FOUND,
            WorkError::Busy(_) => StatusCode::SERVICE_UNAVAILABLE,
            WorkError::Sheet { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, error)
    }
}
