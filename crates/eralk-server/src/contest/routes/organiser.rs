use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use eralk_contest::{Account, Contest, NewBonus, NewToken, Station};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shared;
use crate::contest::access::Organiser;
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
    Ok((host.station_cookie.set(&request, token), Json(id)))
}

pub async fn remove_station(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<i64>,
) -> Reply<Json<()>> {
    host.ask(move |contest| contest.remove_station(id)).await.map(Json)
}

pub async fn results(State(host): Shared, _: Organiser) -> Reply<impl IntoResponse> {
    let csv = host.ask(|contest| Ok(contest.grid()?.csv())).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=results.csv"),
    ];
    Ok((headers, csv))
}

pub async fn grid(State(host): Shared, _: Organiser) -> Reply<impl IntoResponse> {
    // Writing out 500 teams would hold up the threads that serve connections.
    host.ask(|contest| Ok(Json(contest.grid()?).into_response())).await
}

pub async fn reveal(State(host): Shared, _: Organiser) -> Reply<Json<()>> {
    host.ask(Contest::reveal).await.map(Json)
}

pub async fn set_withdrawn(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<i64>,
    Json(is_withdrawn): Json<bool>,
) -> Reply<Json<()>> {
    host.ask(move |contest| contest.set_withdrawn(id, is_withdrawn)).await.map(Json)
}

#[derive(Serialize, TS)]
pub struct Slips {
    /// Those at which the server can be reached.
    addresses: Vec<String>,
    tokens: Vec<NewToken>,
}

pub async fn make_slips(State(host): Shared, _: Organiser) -> Reply<Json<Slips>> {
    Ok(Json(Slips {
        tokens: host.ask(Contest::make_slips).await?,
        addresses: host.addresses.clone(),
    }))
}

#[derive(Deserialize)]
pub struct NewAnnouncement {
    text: String,
}

pub async fn announce(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<String>,
    Json(new): Json<NewAnnouncement>,
) -> Reply<Json<()>> {
    host.ask(move |contest| contest.announce(id, &new.text)).await.map(Json)
}

pub async fn remove_announcement(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<String>,
) -> Reply<Json<()>> {
    host.ask(move |contest| contest.remove_announcement(id)).await.map(Json)
}

pub async fn give_bonus(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<String>,
    Json(bonus): Json<NewBonus>,
) -> Reply<Json<()>> {
    host.ask(move |contest| contest.give_bonus(id, bonus)).await.map(Json)
}

pub async fn remove_bonus(
    State(host): Shared,
    _: Organiser,
    Path(id): Path<String>,
) -> Reply<Json<()>> {
    host.ask(move |contest| contest.remove_bonus(id)).await.map(Json)
}
