use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use eralk_contest::{Attempt, Filter, Receipt};
use serde::Deserialize;
use tokio::sync::oneshot;

use super::Shared;
use crate::contest::access::{Caller, Team};
use crate::http::{ApiError, Reply};

pub const MOST_PROGRAM_MIB: u64 = 16;

#[derive(Deserialize)]
pub struct Submitting {
    input: Option<i64>,
}

pub async fn submit(
    State(host): Shared,
    Team(Caller { account, allowance, submissions_per_minute }): Team,
    Path(problem): Path<String>,
    Query(Submitting { input }): Query<Submitting>,
    body: Body,
) -> Reply<Json<Receipt>> {
    allowance.take_submission(submissions_per_minute)?;
    let mut program = allowance.uploads.receive(body, "a program", MOST_PROGRAM_MIB).await?;
    // The clock stops when the last byte is in. Otherwise a slow upload could buy time.
    let attempt = Attempt { problem, input, at: host.contest.now() };

    let turn = allowance.turn().await;
    let place = host.room_for(&program).await;
    let (answer, answered) = oneshot::channel();
    let then = move |receipt| {
        // The work goes on if the client hangs up, and so must keep these.
        drop((turn, place));
        let _ = answer.send(receipt);
    };
    host.ask(move |contest| contest.submit(&account, attempt, program.content(), then)).await?;
    Ok(Json(answered.await.map_err(ApiError::internal)??))
}

pub async fn list(
    State(host): Shared,
    Caller { account, allowance, .. }: Caller,
    Query(filter): Query<Filter>,
) -> Reply<Response> {
    allowance.downloads.reply(move || Ok(Json(host.contest.submissions(&account, filter)?))).await
}

pub async fn program(
    State(host): Shared,
    Caller { account, allowance, .. }: Caller,
    Path(id): Path<i64>,
) -> Reply<Response> {
    allowance.downloads.reply(move || Ok(host.contest.program_text(&account, id)?)).await
}
