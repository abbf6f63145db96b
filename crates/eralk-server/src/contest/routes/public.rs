//! What needs no token.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shared;
use crate::clock::{self, Millis};
use crate::contest::access::{self, TOKEN_COOKIE, set_cookie};
use crate::contest::config::Config;
use crate::contest::standings::Scoreboard;
use crate::contest::store::accounts::{self, Account, ORGANISER};
use crate::contest::store::submissions;
use crate::http::{ApiError, Reply};

#[derive(Serialize, TS)]
pub struct About {
    title: String,
    start: Option<Millis>,
    end: Option<Millis>,
    /// The server's clock, for countdowns.
    now: Millis,
    /// Who is logged in.
    account: Option<Account>,
    is_organiser: bool,
    /// The dance station that this browser is.
    station: Option<i64>,
    /// For organisers: why the latest `contest.toml` is not in force.
    mistake: Option<String>,
    /// For organisers: problems that were solved, and that `contest.toml` no longer has.
    dropped_problems: Vec<String>,
}

pub async fn about(State(contest): Shared, headers: HeaderMap) -> Reply<Json<About>> {
    let (config, token) = (contest.config.get(), access::token(&headers).unwrap_or_default());
    let account = contest.read(move |db| accounts::by_token(db, &token)).await?;
    let is_organiser = account.as_ref().is_some_and(|account| account.id == ORGANISER);
    let mut dropped_problems =
        if is_organiser { contest.read(submissions::solved_problems).await? } else { Vec::new() };
    dropped_problems.retain(|id| config.problems.iter().all(|problem| problem.id != *id));
    Ok(Json(About {
        dropped_problems,
        title: config.title.clone(),
        start: config.start,
        end: config.end,
        station: access::station_of(&contest, &headers).await?,
        now: clock::now(),
        account,
        is_organiser,
        mistake: contest.config.mistake().filter(|_| is_organiser),
    }))
}

/// The latest scoreboard, and the database's generation and the settings that it was made from.
pub type ScoreboardCache = tokio::sync::Mutex<Option<(u64, Arc<Config>, Bytes)>>;

pub async fn scoreboard(State(contest): Shared) -> Reply<impl IntoResponse> {
    // Those who wait while one is made can share it, so a crowd costs little more than one viewer.
    let (needed, config) = (contest.store.generation(), contest.config.get());
    let mut latest = contest.scoreboard.lock().await;
    let json = match &*latest {
        Some((generation, settings, json))
            if *generation >= needed && Arc::ptr_eq(settings, &config) =>
        {
            json.clone()
        }
        _ => {
            let (generation, settings) = (contest.store.generation(), config.clone());
            let board = contest
                .read(move |db| Ok(serde_json::to_vec(&Scoreboard::read(db, &settings)?)))
                .await?;
            latest.insert((generation, config, board.map_err(ApiError::internal)?.into())).2.clone()
        }
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], json))
}

#[derive(Deserialize)]
pub struct Login {
    token: String,
}

pub async fn log_in(
    State(contest): Shared,
    headers: HeaderMap,
    Json(login): Json<Login>,
) -> Reply<impl IntoResponse> {
    let token = login.token.trim().to_owned();
    let account = access::account_of(&contest, token.clone()).await?;
    Ok((set_cookie(&headers, TOKEN_COOKIE, Some(token)), Json(account)))
}

pub async fn log_out(headers: HeaderMap) -> impl IntoResponse {
    (set_cookie(&headers, TOKEN_COOKIE, None), Json(()))
}
