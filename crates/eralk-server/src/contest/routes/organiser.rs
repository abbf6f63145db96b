use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use eralk_contest::{Account, Contest, NewToken, Station};
use serde::Deserialize;

use super::Shared;
use crate::contest::access::Organiser;
use crate::contest::cookies;
use crate::http::Reply;

#[derive(Deserialize)]
pub struct NewTeam {
    name: String,
}

pub async fn teams(State(host): Shared, _: Organiser) -> Reply<Json<Vec<Account>>> {
    host.ask(Contest::teams).await.map(Json)
}

pub async fn add_team(
    State(host): Shared,
    _: Organiser,
    Json(new): Json<NewTeam>,
) -> Reply<Json<NewToken>> {
    host.ask(move |contest| contest.add_team(&new.name)).await.map(Json)
}

pub async fn rename_team(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<i64>,
    Json(new): Json<NewTeam>,
) -> Reply<Json<Account>> {
    host.ask(move |contest| contest.rename_team(id, &new.name)).await.map(Json)
}

pub async fn replace_token(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<i64>,
) -> Reply<Json<NewToken>> {
    host.ask(move |contest| contest.replace_token(id)).await.map(Json)
}

pub async fn set_counts(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<i64>,
    Json(counts): Json<bool>,
) -> Reply<Json<bool>> {
    host.ask(move |contest| contest.set_dance_counts(id, counts)).await.map(|()| Json(counts))
}

pub async fn stations(State(host): Shared, _: Organiser) -> Reply<Json<Vec<Station>>> {
    host.ask(Contest::stations).await.map(Json)
}

/// Makes the calling browser a dance station. It stays one when a team logs in there.
pub async fn approve_station(
    State(host): Shared,
    _: Organiser,
    request: HeaderMap,
) -> Reply<impl IntoResponse> {
    let (id, token) = host.ask(Contest::add_station).await?;
    Ok((cookies::set(&request, cookies::STATION, token), Json(id)))
}

pub async fn remove_station(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<i64>,
) -> Reply<Json<()>> {
    host.ask(move |contest| contest.remove_station(id)).await.map(Json)
}

pub async fn results(State(host): Shared, _: Organiser) -> Reply<impl IntoResponse> {
    let csv = host.ask(|contest| Ok(contest.scoreboard()?.csv())).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=results.csv"),
    ];
    Ok((headers, csv))
}
