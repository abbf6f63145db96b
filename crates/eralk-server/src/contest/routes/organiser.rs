use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shared;
use crate::contest::access::{Organiser, STATION_COOKIE, set_cookie};
use crate::contest::standings::Scoreboard;
use crate::contest::store::accounts::{self, Account, ORGANISER, Station};
use crate::contest::store::dances;
use crate::http::{ApiError, Reply};
use crate::secret;

#[derive(Deserialize)]
pub struct NewTeam {
    name: String,
}

#[derive(Serialize, TS)]
pub struct NewToken {
    team: Account,
    token: String,
}

pub async fn teams(State(contest): Shared, _: Organiser) -> Reply<Json<Vec<Account>>> {
    contest.read(accounts::teams).await.map(Json)
}

pub async fn add_team(
    State(contest): Shared,
    _: Organiser,
    Json(new): Json<NewTeam>,
) -> Reply<Json<NewToken>> {
    let (name, token) =
        (accounts::checked_name(&new.name).map_err(ApiError::invalid)?, secret::token()?);
    let added = contest
        .store
        .write(move |db| {
            Ok(accounts::add_team(db, &name, &token)?.map(|team| NewToken { team, token }))
        })
        .await?;
    let added = added.ok_or_else(|| ApiError::conflict("there is a team of that name already"))?;
    (contest.log)(&format!("the team {:?} was added", added.team.name));
    Ok(Json(added))
}

pub async fn rename_team(
    State(contest): Shared,
    _: Organiser,
    Path(id): Path<i64>,
    Json(new): Json<NewTeam>,
) -> Reply<Json<Account>> {
    let name = accounts::checked_name(&new.name).map_err(ApiError::invalid)?;
    let renamed = contest.store.write(move |db| accounts::rename_team(db, id, &name)).await?;
    renamed
        .map(Json)
        .ok_or_else(|| ApiError::conflict("another team has that name, or this one does not exist"))
}

pub async fn replace_token(
    State(contest): Shared,
    _: Organiser,
    Path(id): Path<i64>,
) -> Reply<Json<NewToken>> {
    if id == ORGANISER {
        return Err(ApiError::not_found("team"));
    }
    let token = secret::token()?;
    let replaced = contest
        .store
        .write(move |db| {
            Ok(accounts::replace_token(db, id, &token)?.map(|team| NewToken { team, token }))
        })
        .await?;
    let replaced = replaced.ok_or_else(|| ApiError::not_found("team"))?;
    (contest.log)(&format!("the token of {:?} was replaced", replaced.team.name));
    Ok(Json(replaced))
}

pub async fn set_counts(
    State(contest): Shared,
    _: Organiser,
    Path(id): Path<i64>,
    Json(counts): Json<bool>,
) -> Reply<Json<bool>> {
    let exists = contest.store.write(move |db| dances::set_counts(db, id, counts)).await?;
    exists.then_some(Json(counts)).ok_or_else(|| ApiError::not_found("dance"))
}

pub async fn stations(State(contest): Shared, _: Organiser) -> Reply<Json<Vec<Station>>> {
    contest.read(accounts::stations).await.map(Json)
}

/// Makes the calling browser a dance station. It stays one when a team logs in there.
pub async fn approve_station(
    State(contest): Shared,
    _: Organiser,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    let token = secret::token()?;
    let cookie = set_cookie(&headers, STATION_COOKIE, Some(token.clone()));
    Ok((cookie, Json(contest.store.write(move |db| accounts::add_station(db, &token)).await?)))
}

pub async fn remove_station(
    State(contest): Shared,
    _: Organiser,
    Path(id): Path<i64>,
) -> Reply<Json<()>> {
    contest.store.write(move |db| accounts::remove_station(db, id)).await.map(Json)
}

pub async fn results(State(contest): Shared, _: Organiser) -> Reply<impl IntoResponse> {
    let config = contest.config.get();
    let csv = contest.read(move |db| Ok(Scoreboard::read(db, &config)?.csv())).await?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment; filename=results.csv"),
        ],
        csv,
    ))
}
