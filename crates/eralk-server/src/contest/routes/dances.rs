use std::io::BufReader;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use eralk_contest::{DanceReceipt, Filter};
use eralk_engine::dance::DanceError;
use serde::Deserialize;
use ts_rs::TS;

use super::Shared;
use crate::contest::access::{Caller, Team};
use crate::http::Reply;

/// Two players who miss every note of the longest charts take 1.2 MB.
const MOST_HITS_MIB: u64 = 2;

#[derive(Deserialize, TS)]
pub struct DanceOrder {
    /// The id of the problem whose program to dance.
    program: String,
    song: String,
    /// For each player, the index of their chart.
    charts: Vec<usize>,
}

pub async fn begin(
    State(host): Shared,
    Team(Caller { account, allowance, .. }): Team,
    Json(order): Json<DanceOrder>,
) -> Reply<Response> {
    allowance.take_issue("new dances")?;
    let begin = move || {
        let program = host.contest.danceable(&account, &order.program)?;
        let song = host.library.song(&order.song)?;
        Ok(Json(host.contest.begin_dance(program, &song, &order.charts)?))
    };
    allowance.downloads.reply(begin).await
}

pub async fn finish(
    State(host): Shared,
    Team(Caller { account, allowance, .. }): Team,
    Path(id): Path<String>,
    request: HeaderMap,
    body: Body,
) -> Reply<Json<DanceReceipt>> {
    let mut upload = allowance.uploads.receive(body, "a dance's hits", MOST_HITS_MIB).await?;
    let turn = allowance.turn().await;
    let station = host.station_cookie.get(&request);
    let finish = host.ask(move |contest| {
        let _turn = turn;
        let steps = serde_json::from_reader(BufReader::new(upload.content()));
        let steps = steps.or(Err(DanceError::Mismatch))?;
        contest.finish_dance(&account, id, steps, &station)
    });
    finish.await.map(Json)
}

pub async fn list(
    State(host): Shared,
    Caller { account, allowance, .. }: Caller,
    Query(filter): Query<Filter>,
) -> Reply<Response> {
    allowance.downloads.reply(move || Ok(Json(host.contest.dances(&account, filter)?))).await
}

pub async fn replay(
    State(host): Shared,
    Caller { account, allowance, .. }: Caller,
    Path(id): Path<i64>,
) -> Reply<Response> {
    allowance.downloads.reply(move || Ok(Json(host.contest.replay_dance(&account, id)?))).await
}
