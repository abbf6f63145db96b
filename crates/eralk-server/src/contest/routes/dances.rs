use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use eralk_core::{Command, Instance, ProgramReader};

use super::{MOST_DEBUGGED_COMMANDS, Shared, inputs, open_problem};
use crate::clock;
use crate::contest::Contest;
use crate::contest::access::{Caller, Team, station_of};
use crate::contest::limits::BURST;
use crate::contest::store::dances::{self, Danced};
use crate::contest::store::{Filter, Packed, submissions};
use crate::http::{ApiError, Reply, blocking};
use crate::stage::{Cue, Dance, Hits, Order, Outcome};

pub struct Dancing {
    problem: String,
    submission: i64,
}

pub async fn begin(
    State(contest): Shared,
    Team(caller): Team,
    Json(order): Json<Order>,
) -> Reply<Response> {
    open_problem(&contest.config.get(), &order.program, clock::now())?;
    caller.allowance.issues.take("new dances", BURST, 0.5)?;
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
            Dancing { problem: order.program.clone(), submission },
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
    let (team, counts) = (caller.account.id, station_of(&contest, &headers).await?.is_some());
    let store = |contest: &Contest, dance: &Dance<Dancing>, team, counts| {
        let record = dance.record(hits)?;
        let outcome = dance.outcome(&record)?;
        let record =
            Packed::of(serde_json::to_vec(&record).map_err(ApiError::internal)?.as_slice())?;
        let danced = Danced {
            id: 0,
            team: caller.account.name,
            problem: dance.host.problem.clone(),
            submission: dance.host.submission,
            input: 0,
            at: clock::now(),
            song: dance.song.clone(),
            difficulty: dance.difficulty.clone(),
            cleared: outcome.verdict.success,
            notes: outcome.notes as u32,
            notes_hit: outcome.notes_hit as u32,
            randomised: outcome.randomised as u32,
            counts,
        };
        tokio::runtime::Handle::current()
            .block_on(contest.store.write(move |db| dances::add(db, team, &danced, &record)))?;
        let remark = if counts {
            "It counts: this is a dance station."
        } else {
            "It is stored, and counts once an organiser confirms it."
        };
        Ok(Json(Outcome { remark: remark.into(), ..outcome }).into_response())
    };
    caller
        .allowance
        .large_reply(move || {
            contest.stage.finish(team, &id, |dance| store(&contest, dance, team, counts))
        })
        .await
}

pub async fn list(
    State(contest): Shared,
    caller: Caller,
    Query(filter): Query<Filter>,
) -> Reply<Response> {
    let filter = Filter { team: caller.only_team().or(filter.team), ..filter };
    caller
        .allowance
        .large_reply(move || {
            Ok(Json(contest.store.read(|db| dances::list(db, &filter))?).into_response())
        })
        .await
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
