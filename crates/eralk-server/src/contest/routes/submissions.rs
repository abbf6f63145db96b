use std::io::Seek;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use eralk_core::judge;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Shared, inputs, open_problem};
use crate::clock;
use crate::contest::access::{Caller, Team};
use crate::contest::limits::BURST;
use crate::contest::store::submissions::{self, Submission, verdict};
use crate::contest::store::{self, Filter, Packed};
use crate::http::{ApiError, Reply, blocking};
use crate::text::read_text;

#[derive(Deserialize)]
pub struct Submitting {
    /// The input that the program is for. If another has replaced it, the submission is refused.
    input: Option<i64>,
}

#[derive(Serialize, TS)]
pub struct Receipt {
    #[serde(flatten)]
    submission: Submission,
    /// What this submission earned.
    points: u32,
}

pub async fn submit(
    State(contest): Shared,
    Team(caller): Team,
    Path(id): Path<String>,
    Query(submitting): Query<Submitting>,
    body: Body,
) -> Reply<Json<Receipt>> {
    let (config, team, allowance) = (contest.config.get(), caller.account.id, caller.allowance);
    allowance.submissions.take(
        "submissions",
        BURST,
        f64::from(config.submissions_per_minute) / 60.0,
    )?;
    let mut program = allowance.receive(body).await?;
    // The clock stops when the last byte is in. Otherwise a slow upload could buy time.
    let at = clock::now();
    let points = open_problem(&config, &id, at)?.points;

    let _turn = allowance.turn.lock().await;
    let _place =
        if program.is_rolled() { Some(contest.large_submissions.acquire().await) } else { None };
    let judging = contest.clone();
    let (submission, packed) = blocking(move || {
        let input = match judging.store.read(|db| store::inputs::current(db, team, &id))? {
            None => Err("your team has no input for this problem yet; ask for one first"),
            Some(input) if !input.is_valid_at(at) => {
                Err("the input has expired; ask for a new one")
            }
            Some(input) if submitting.input.is_some_and(|meant| meant != input.id) => {
                Err("a newer input has replaced that one")
            }
            Some(input) => Ok(input.id),
        };
        let input = input.map_err(ApiError::conflict)?;
        let report = judge(&inputs::instance(&judging, input, Some(team))?, &mut program)?;
        program.rewind()?;
        let (verdict, commands, reasons) =
            (verdict(report.is_success()), report.commands as u32, report.reasons());
        Ok((
            Submission {
                id: 0,
                team: caller.account.name,
                problem: id,
                input,
                at,
                verdict,
                commands,
                reasons,
            },
            Packed::of(program)?,
        ))
    })
    .await?;

    let stored = submission.clone();
    let written = contest.store.write(move |db| submissions::add(db, team, &stored, &packed)).await;
    let (id, is_first) =
        written.inspect_err(|error| (contest.log)(&format!("a submission failed: {error}")))?;
    if is_first {
        (contest.log)(&format!("{:?} solved {}", submission.team, submission.problem));
    }
    Ok(Json(Receipt {
        submission: Submission { id, ..submission },
        points: if is_first { points } else { 0 },
    }))
}

pub async fn list(
    State(contest): Shared,
    caller: Caller,
    Query(filter): Query<Filter>,
) -> Reply<Response> {
    super::list(contest, caller, filter, submissions::list).await
}

pub async fn program(
    State(contest): Shared,
    caller: Caller,
    Path(id): Path<i64>,
) -> Reply<Response> {
    let team = caller.only_team();
    let text = move || {
        let (_, program) = contest
            .store
            .read(|db| submissions::program(db, id, team))?
            .ok_or_else(|| ApiError::not_found("submission"))?;
        Ok(read_text(program.reader())?.into_response())
    };
    caller.allowance.large_reply(text).await
}
