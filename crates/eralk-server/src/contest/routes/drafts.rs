//! A team's unsubmitted work. Organisers may read it.

use std::io::Read;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use eralk_contest::Draft;
use eralk_engine::history::Save;
use eralk_folder::Saved;
use serde::Deserialize;

use super::Shared;
use super::submissions::MOST_PROGRAM_MIB;
use crate::contest::access::{Caller, Team, Whose};
use crate::http::{ApiError, Reply, VERSION};

pub async fn list(
    State(host): Shared,
    caller: Caller,
    Query(whose): Query<Whose>,
) -> Reply<Json<Vec<Draft>>> {
    let team = caller.owner(whose.team)?;
    host.ask(move |contest| contest.drafts(team)).await.map(Json)
}

pub async fn text(
    State(host): Shared,
    caller: Caller,
    Path(name): Path<String>,
    Query(whose): Query<Whose>,
) -> Reply<Response> {
    let team = caller.owner(whose.team)?;
    let read = move || {
        let (id, text) = host.contest.draft(team, &name)?;
        Ok(([(VERSION, id)], text))
    };
    caller.allowance.downloads.reply(read).await
}

pub async fn history(
    State(host): Shared,
    caller: Caller,
    Path(name): Path<String>,
    Query(whose): Query<Whose>,
) -> Reply<Response> {
    let team = caller.owner(whose.team)?;
    caller
        .allowance
        .downloads
        .reply(move || Ok(Json(host.contest.draft_history(team, &name)?)))
        .await
}

pub async fn version(
    State(host): Shared,
    caller: Caller,
    Path((name, id)): Path<(String, String)>,
    Query(whose): Query<Whose>,
) -> Reply<Response> {
    let team = caller.owner(whose.team)?;
    caller.allowance.downloads.reply(move || Ok(host.contest.old_draft(team, &name, &id)?)).await
}

#[derive(Deserialize)]
pub struct Saving {
    team: Option<i64>,
    input: Option<i64>,
}

pub async fn save(
    State(host): Shared,
    Team(caller): Team,
    Path(name): Path<String>,
    Query(Saving { team, input }): Query<Saving>,
    Query(save): Query<Save>,
    body: Body,
) -> Reply<Json<Saved>> {
    caller.owner(team)?;
    save.fault().map_or(Ok(()), |fault| Err(ApiError::invalid(fault)))?;
    let mut upload = caller.allowance.uploads.receive(body, "a draft", MOST_PROGRAM_MIB).await?;
    let held = (caller.allowance.turn().await, host.room_for(&upload).await);
    let saving = host.ask(move |contest| {
        let _held = held;
        let mut text = Vec::new();
        upload.content().read_to_end(&mut text)?;
        contest.save_draft(&caller.account, &name, &text, &save, input)
    });
    let saved = |version: String| Saved::Saved { stamp: version.clone(), version };
    Ok(Json(saving.await?.map_or(Saved::Conflict, saved)))
}
