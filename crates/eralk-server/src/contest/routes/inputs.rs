//! The problems, and each team's input for them.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use eralk_contest::ProblemView;
use serde::Deserialize;

use super::Shared;
use crate::contest::access::{Caller, Team, Whose};
use crate::http::Reply;

pub async fn problems(
    State(host): Shared,
    caller: Caller,
    Query(whose): Query<Whose>,
) -> Reply<Json<Vec<ProblemView>>> {
    let team = caller.owner(whose.team)?;
    host.ask(move |contest| contest.problems(&caller.account, team)).await.map(Json)
}

pub async fn course(
    State(host): Shared,
    Caller { account, allowance, .. }: Caller,
) -> Reply<Response> {
    allowance.downloads.reply(move || Ok(Json(host.contest.course(&account)?))).await
}

#[derive(Deserialize)]
pub struct Issuing {
    /// Replace a timed input even though it is still valid.
    #[serde(default)]
    new: bool,
}

pub async fn issue(
    State(host): Shared,
    Team(caller): Team,
    Path(problem): Path<String>,
    Query(issuing): Query<Issuing>,
) -> Reply<Response> {
    let allowance = caller.allowance.clone();
    let turn = allowance.turn().await;
    // An input's time starts only once there is room to send it.
    let issue = move || {
        let permit = || caller.allowance.take_issue("new inputs");
        let id = host.contest.input_for(&caller.account, &problem, issuing.new, permit)?;
        drop(turn);
        Ok(([("eralk-input", id)], host.contest.input_text(&caller.account, id)?))
    };
    allowance.input_downloads.reply(issue).await
}

pub async fn text(
    State(host): Shared,
    Caller { account, allowance, .. }: Caller,
    Path(id): Path<i64>,
) -> Reply<Response> {
    allowance.input_downloads.reply(move || Ok(host.contest.input_text(&account, id)?)).await
}
