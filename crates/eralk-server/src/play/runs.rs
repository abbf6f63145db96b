//! Running a solver on this machine, for the page.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use hyper::body::Frame;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use ts_rs::TS;

use crate::http::{ApiError, Reply, blocking};

/// A solver that prints faster than the page reads waits for it.
const REPORTS_IN_FLIGHT: usize = 16;
const LONGEST_SECONDS: f64 = 60.0;

/// Takes whole lines of JSON, each a report as the tracer writes them.
pub type Reports = Arc<dyn Fn(Vec<u8>) + Send + Sync>;

/// What starts processes for the playground.
pub trait Runner: Send + Sync {
    /// What there is to run.
    fn offer(&self) -> RunnerOffer;
    /// Returns once the job has ended, which the last report tells of, or once it is cancelled.
    fn run(&self, job: &Job, reports: Reports, is_cancelled: &AtomicBool);
}

/// What the playground's machine can run.
#[derive(Serialize, TS)]
pub struct RunnerOffer {
    /// Whether it has a Python of its own.
    pub has_python: bool,
    /// What followed `eralk play --`.
    pub command: Option<String>,
}

/// One run of a solver on a maze.
#[derive(Serialize, Deserialize, TS)]
pub struct Job {
    /// The name of the solver's file in `solvers/`, or null for the playground's command.
    pub file: Option<String>,
    /// What to run in place of that file's text.
    pub source: String,
    /// The instance's text.
    pub maze: String,
    /// Whether to note the line of each command.
    pub traces: bool,
    /// Lines of the source, from 1.
    pub breakpoints: Vec<u32>,
    /// Note the variables from the first of these events to at least the second, and then stop.
    pub watch: Option<(u32, u32)>,
    /// For Python's `random`.
    pub seed: u32,
    /// How long it may take.
    pub seconds: f64,
    /// How much it may print.
    pub most_bytes: u64,
}

pub fn routes() -> Router<Arc<dyn Runner>> {
    Router::new().route("/api/run", get(offer).post(run))
}

async fn offer(State(runner): State<Arc<dyn Runner>>) -> Reply<Json<RunnerOffer>> {
    blocking(move || Ok(Json(runner.offer()))).await
}

async fn run(State(runner): State<Arc<dyn Runner>>, Json(job): Json<Job>) -> Reply<Body> {
    job.file.as_deref().map(eralk_engine::names::check).transpose()?;
    if !(0.0..=LONGEST_SECONDS).contains(&job.seconds) {
        return Err(ApiError::invalid(format!("a run lasts up to {LONGEST_SECONDS} seconds")));
    }
    let (send, reports) = mpsc::channel(REPORTS_IN_FLIGHT);
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let body = Run { reports, is_cancelled: is_cancelled.clone() };
    let send = Arc::new(move |lines| drop(send.blocking_send(lines)));
    tokio::task::spawn_blocking(move || runner.run(&job, send, &is_cancelled));
    Ok(Body::new(body))
}

/// The reply, which lasts as long as the run. A page that hangs up thereby stops it.
struct Run {
    reports: mpsc::Receiver<Vec<u8>>,
    is_cancelled: Arc<AtomicBool>,
}

impl HttpBody for Run {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.reports.poll_recv(context).map(|lines| Some(Ok(Frame::data(lines?.into()))))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
