//! What may need no token.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use eralk_contest::{About, Edition, bare_token};
use serde::Deserialize;

use super::Shared;
use crate::contest::access;
use crate::http::Reply;

pub async fn about(State(host): Shared, request: HeaderMap) -> Reply<Json<About>> {
    let token = access::token(&host, &request);
    let station_token = host.station_cookie.get(&request);
    host.ask(move |contest| contest.about(&token, &station_token)).await.map(Json)
}

/// The latest scoreboard's JSON.
pub type ScoreboardCache = tokio::sync::Mutex<Option<(Edition, Bytes)>>;

pub async fn scoreboard(State(host): Shared, request: HeaderMap) -> Reply<impl IntoResponse> {
    let token = access::token(&host, &request);
    let needed = host.ask(move |contest| contest.edition_for(&token)).await?;
    // Those who wait while one is made can share it, so a crowd costs little more than one viewer.
    let mut latest = host.scoreboard.lock().await;
    let json = match &*latest {
        Some((edition, json)) if *edition >= needed => json.clone(),
        _ => {
            let made = host.ask(|contest| {
                let (edition, board) = contest.scoreboard()?;
                Ok((edition, serde_json::to_vec(&board).map_err(std::io::Error::from)?.into()))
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
    let cookie = host.login_cookie.set(&request, bare_token(&login.token));
    Ok((cookie, Json(host.ask(move |contest| contest.account(&login.token)).await?)))
}

pub async fn log_out(State(host): Shared, request: HeaderMap) -> impl IntoResponse {
    let common = host.login_cookie.common(&request);
    let is_ours = host.ask(move |contest| contest.account(&common)).await.is_ok();
    (host.login_cookie.remove(&request, is_ours), Json(()))
}
