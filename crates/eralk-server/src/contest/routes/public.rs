//! What needs no token.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use eralk_contest::About;
use serde::Deserialize;

use super::Shared;
use crate::contest::{access, cookies};
use crate::http::Reply;

pub async fn about(State(host): Shared, request: HeaderMap) -> Reply<Json<About>> {
    let token = access::token(&request);
    let station_token = cookies::get(&request, cookies::STATION);
    host.ask(move |contest| contest.about(&token, &station_token)).await.map(Json)
}

/// The latest scoreboard's JSON, and the contest's generation that it was made from.
pub type ScoreboardCache = tokio::sync::Mutex<Option<(u64, Bytes)>>;

pub async fn scoreboard(State(host): Shared) -> Reply<impl IntoResponse> {
    // Those who wait while one is made can share it, so a crowd costs little more than one viewer.
    let needed = host.ask(|contest| Ok(contest.generation())).await?;
    let mut latest = host.scoreboard.lock().await;
    let json = match &*latest {
        Some((generation, json)) if *generation >= needed => json.clone(),
        _ => {
            let made = host.ask(|contest| {
                let generation = contest.generation();
                let json = serde_json::to_vec(&contest.scoreboard()?);
                Ok((generation, json.map_err(std::io::Error::from)?.into()))
            });
            latest.insert(made.await?).1.clone()
        }
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], json))
}

#[derive(Deserialize)]
pub struct Login {
    token: String,
}

pub async fn log_in(
    State(host): Shared,
    request: HeaderMap,
    Json(login): Json<Login>,
) -> Reply<impl IntoResponse> {
    let cookie = cookies::set(&request, cookies::TOKEN, login.token.trim().to_owned());
    Ok((cookie, Json(host.ask(move |contest| contest.account(&login.token)).await?)))
}

pub async fn log_out(request: HeaderMap) -> impl IntoResponse {
    (cookies::remove(&request, cookies::TOKEN), Json(()))
}
