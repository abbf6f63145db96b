use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use eralk_core::{Command, Instance, ProgramReader};

use super::{MOST_DEBUGGED_COMMANDS, Shared, inputs, open_problem};
use crate::clock::{self, Millis};
use crate::contest::Contest;
use crate::contest::access::{Caller, Team, station_of};
use crate::contest::store::accounts::Account;
use crate::contest::store::dances::{self, Danced};
use crate::contest::store::{Filter, Packed, submissions};
use crate::http::{ApiError, Reply, blocking};
use crate::stage::{Cue, Dance, Hits, Order, Outcome};

pub struct Dancing {
    problem: String,
    submission: i64,
    began: Millis,
}

pub async fn begin(
    State(contest): Shared,
    Team(caller): Team,
    Json(order): Json<Order>,
) -> Reply<Response> {
    open_problem(&contest.config.get(), &order.program, clock::now())?;
    caller.allowance.take_issue("new dances")?;
    let team = caller.account.id;
    let begin = move || {
        let solve = contest.store.read(|db| submissions::solve(db, team, &order.program))?;
        let submission = solve
            .ok_or_else(|| ApiError::conflict("only a program that has succeeded can be danced"))?
            .submission;
        let (instance, program) = danced(&contest, submission)?;
        let dance = Dance::new(
            &order,
            &contest.library,
            Arc::new(instance),
            program,
            Dancing { problem: order.program.clone(), submission, began: clock::now() },
        )?;
        Ok(Json(contest.stage.begin(team, dance)?).into_response())
    };
    caller.allowance.large_reply(begin).await
}

pub async fn cues(
    State(contest): Shared,
    Team(caller): Team,
    Path(id): Path<String>,
    Json(hits): Json<Hits>,
) -> Reply<Json<Vec<Cue>>> {
    let (dance, _turn) =
        (contest.stage.get(caller.account.id, &id)?, caller.allowance.turn.lock().await);
    blocking(move || Ok(Json(dance.cues(&dance.record(hits)?)))).await
}

pub async fn run(
    State(contest): Shared,
    Team(caller): Team,
    Path(id): Path<String>,
    Json(hits): Json<Hits>,
) -> Reply<Response> {
    let dance = contest.stage.get(caller.account.id, &id)?;
    caller
        .allowance
        .large_reply(move || dance.run(&dance.record(hits)?, MOST_DEBUGGED_COMMANDS))
        .await
}

pub async fn finish(
    State(contest): Shared,
    Team(caller): Team,
    Path(id): Path<String>,
    headers: HeaderMap,
    Json(hits): Json<Hits>,
) -> Reply<Response> {
    let (account, at_station) = (caller.account, station_of(&contest, &headers).await?.is_some());
    let finish = move || {
        let outcome = contest
            .stage
            .finish(account.id, &id, |dance| store(&contest, &account, dance, hits, at_station))?;
        Ok(Json(outcome).into_response())
    };
    caller.allowance.large_reply(finish).await
}

fn store(
    contest: &Contest,
    team: &Account,
    dance: &Dance<Dancing>,
    hits: Hits,
    at_station: bool,
) -> Reply<Outcome> {
    let (record, at) = (dance.record(hits)?, clock::now());
    let outcome = dance.outcome(&record)?;
    // When it would have had to start, to end now without a pause.
    let start = at - dance.length();
    let counts = at_station
        && start >= dance.host.began
        && contest.config.get().end.is_none_or(|end| start <= end);
    let danced = Danced {
        id: 0,
        team: team.name.clone(),
        problem: dance.host.problem.clone(),
        submission: dance.host.submission,
        input: 0,
        at,
        song: dance.song.clone(),
        difficulty: dance.difficulty.clone(),
        cleared: outcome.verdict.success,
        notes: outcome.notes as u32,
        notes_hit: outcome.notes_hit as u32,
        randomised: outcome.randomised as u32,
        counts,
    };
    let (team, record) =
        (team.id, Packed::of(serde_json::to_vec(&record).map_err(ApiError::internal)?.as_slice())?);
    let id = tokio::runtime::Handle::current()
        .block_on(contest.store.write(move |db| dances::add(db, team, &danced, &record)))?;
    let remark = if counts {
        "It counts: this is a dance station."
    } else {
        "It is stored, and counts once an organiser confirms it."
    };
    Ok(Outcome { remark: remark.into(), stored_as: Some(id), ..outcome })
}

pub async fn list(
    State(contest): Shared,
    caller: Caller,
    Query(filter): Query<Filter>,
) -> Reply<Response> {
    super::list(contest, caller, filter, dances::list).await
}

/// Plays a stored dance again from its record.
pub async fn replay(
    State(contest): Shared,
    caller: Caller,
    Path(id): Path<i64>,
) -> Reply<Response> {
    let team = caller.only_team();
    let replay = move || {
        let (submission, record) = contest
            .store
            .read(|db| dances::record(db, id, team))?
            .ok_or_else(|| ApiError::not_found("dance"))?;
        let record = serde_json::from_str(&std::io::read_to_string(record.reader())?)
            .map_err(ApiError::internal)?;
        let (instance, program) = danced(&contest, submission)?;
        Ok(Json(Outcome::replaying(&record, &program, &instance)?).into_response())
    };
    caller.allowance.large_reply(replay).await
}

/// A submission's program, and the input that it solved.
fn danced(contest: &Contest, submission: i64) -> Reply<(Instance, Vec<Command>)> {
    let (input, program) = contest
        .store
        .read(|db| submissions::program(db, submission, None))?
        .ok_or_else(|| ApiError::not_found("submission"))?;
    Ok((inputs::instance(contest, input, None)?, ProgramReader::commands(program.reader())?))
}
