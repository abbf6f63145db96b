//! The problems, and each team's own input for them.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use eralk_core::Instance;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MOST_DEBUGGED_COMMANDS, Shared, open_problem};
use crate::contest::Contest;
use crate::contest::access::{Caller, Team};
use crate::contest::config::Problem;
use crate::contest::store::Packed;
use crate::contest::store::inputs::{self, Input};
use crate::contest::store::submissions::{self, Solve};
use crate::http::{ApiError, Reply, blocking};
use crate::text::read_text;
use crate::{clock, debugger, secret};

#[derive(Serialize, TS)]
pub struct ProblemView {
    id: String,
    class: &'static str,
    points: u32,
    dance_points: u32,
    valid_seconds: Option<u32>,
    /// The team's latest input, expired or not.
    input: Option<Input>,
    solved: Option<Solve>,
}

pub async fn problems(State(contest): Shared, caller: Caller) -> Reply<Json<Vec<ProblemView>>> {
    let (config, team) = (contest.config.get(), caller.account.id);
    let views = contest.read(move |db| {
        let view = |&Problem { ref id, class, points, dance_points, valid_seconds, .. }| {
            let (input, solved) =
                (inputs::current(db, team, id)?, submissions::solve(db, team, id)?);
            Ok(ProblemView {
                id: id.clone(),
                class: class.name,
                points,
                dance_points,
                valid_seconds,
                input,
                solved,
            })
        };
        config.problems.iter().map(view).collect()
    });
    views.await.map(Json)
}

#[derive(Deserialize)]
pub struct Issuing {
    /// Replace a timed input even though it is still valid.
    #[serde(default)]
    new: bool,
}

pub async fn issue(
    State(contest): Shared,
    Team(caller): Team,
    Path(id): Path<String>,
    Query(issuing): Query<Issuing>,
) -> Reply<Response> {
    let (config, team, turn) =
        (contest.config.get(), caller.account.id, caller.allowance.turn.lock().await);
    let valid_seconds = open_problem(&config, &id, clock::now())?.valid_seconds;
    let problem = id.clone();
    let current = contest.read(move |db| inputs::current(db, team, &problem)).await?;
    let is_kept = |input: &Input| {
        input.is_valid_at(clock::now())
            && !(issuing.new && (valid_seconds.is_some() || input.expires_at.is_some()))
    };
    let input = match current.filter(is_kept) {
        Some(input) => input.id,
        None => {
            caller.allowance.take_issue("new inputs")?;
            let (id, class, text) = blocking(move || {
                let instance =
                    open_problem(&config, &id, clock::now())?.generate(secret::seed()?)?;
                Ok((id, instance.class().name, Packed::of(instance.to_text().as_bytes())?))
            })
            .await?;
            let issued_at = clock::now();
            let expires_at = valid_seconds.map(|seconds| issued_at + 1000 * i64::from(seconds));
            let input = Input { id: 0, class: class.into(), issued_at, expires_at };
            contest.store.write(move |db| inputs::add(db, team, &id, &input, &text)).await?
        }
    };
    drop(turn);
    let response = text(State(contest), caller, Path(input)).await?;
    Ok(([("eralk-input", input)], response).into_response())
}

pub async fn text(State(contest): Shared, caller: Caller, Path(id): Path<i64>) -> Reply<Response> {
    let team = caller.only_team();
    caller
        .allowance
        .large_reply(move || {
            Ok(std::io::read_to_string(packed(&contest, id, team)?.reader())?.into_response())
        })
        .await
}

pub async fn maze(State(contest): Shared, caller: Caller, Path(id): Path<i64>) -> Reply<Response> {
    let team = caller.only_team();
    caller
        .allowance
        .large_reply(move || Ok(debugger::maze(&instance(&contest, id, team)?, String::new())))
        .await
}

pub async fn run(
    State(contest): Shared,
    caller: Caller,
    Path(id): Path<i64>,
    body: Body,
) -> Reply<Response> {
    let (team, program) = (caller.only_team(), caller.allowance.receive(body).await?);
    let run = move || {
        debugger::run(
            &instance(&contest, id, team)?,
            String::new(),
            &read_text(program)?,
            MOST_DEBUGGED_COMMANDS,
        )
    };
    caller.allowance.large_reply(run).await
}

/// An input, if it is the team's. Another team's is as absent as one that never was.
pub fn instance(contest: &Contest, id: i64, team: Option<i64>) -> Reply<Instance> {
    Instance::read(packed(contest, id, team)?.reader()).map_err(ApiError::internal)
}

fn packed(contest: &Contest, id: i64, team: Option<i64>) -> Reply<Packed> {
    contest.store.read(|db| inputs::text(db, id, team))?.ok_or_else(|| ApiError::not_found("input"))
}
