//! The contest's HTTP API. Each handler's `Caller`, `Team` or `Organiser` says who may call it.

mod dances;
mod inputs;
mod organiser;
mod public;
mod submissions;

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post, put};
use axum::{Json, Router, middleware};
use rusqlite::Connection;
use serde::Serialize;

pub use self::dances::Dancing;
pub use self::public::ScoreboardCache;
use super::Contest;
use super::access::Caller;
use super::config::{Config, Problem};
use super::store::Filter;
use crate::clock::{self, Millis};
use crate::http::{self, ApiError, Reply};

type Shared = axum::extract::State<Arc<Contest>>;

/// The debugger's record of a run takes 24 bytes a command, and many teams share one server.
const MOST_DEBUGGED_COMMANDS: u64 = 1_000_000;

pub fn all(contest: Arc<Contest>) -> Router {
    let songs = contest
        .library
        .routes()
        .route_layer(middleware::from_extractor_with_state::<Caller, _>(contest.clone()));
    Router::new()
        .route("/", get(async || http::page("contest.html")))
        .route("/assets/{name}", get(http::asset))
        .route("/api/catalog", get(crate::catalog::get))
        .route("/api/contest", get(public::about))
        .route("/api/scoreboard", get(public::scoreboard))
        .route("/api/login", post(public::log_in))
        .route("/api/logout", post(public::log_out))
        .route("/api/problems", get(inputs::problems))
        .route("/api/problems/{id}/input", post(inputs::issue))
        .route("/api/problems/{id}/submissions", post(submissions::submit))
        .route("/api/inputs/{id}", get(inputs::text))
        .route("/api/inputs/{id}/maze", get(inputs::maze))
        .route("/api/inputs/{id}/run", post(inputs::run))
        .route("/api/submissions", get(submissions::list))
        .route("/api/submissions/{id}/program", get(submissions::program))
        .route("/api/dances", get(dances::list).post(dances::begin))
        .route("/api/dances/{id}/cues", post(dances::cues))
        .route("/api/dances/{id}/run", post(dances::run))
        .route("/api/dances/{id}/finish", post(dances::finish))
        .route("/api/dances/{id}/replay", get(dances::replay))
        .route("/api/dances/{id}/counts", put(organiser::set_counts))
        .route("/api/teams", get(organiser::teams).post(organiser::add_team))
        .route("/api/teams/{id}", put(organiser::rename_team))
        .route("/api/teams/{id}/token", post(organiser::replace_token))
        .route("/api/stations", get(organiser::stations).post(organiser::approve_station))
        .route("/api/stations/{id}", delete(organiser::remove_station))
        .route("/api/results.csv", get(organiser::results))
        .merge(songs)
        .with_state(contest)
}

/// Lists submissions or dances: a team's own, or for organisers anyone's.
async fn list<T: Serialize + 'static>(
    contest: Arc<Contest>,
    caller: Caller,
    filter: Filter,
    query: fn(&Connection, &Filter) -> rusqlite::Result<Vec<T>>,
) -> Reply<Response> {
    let filter = Filter { team: caller.only_team().or(filter.team), ..filter };
    caller
        .allowance
        .large_reply(move || Ok(Json(contest.store.read(|db| query(db, &filter))?).into_response()))
        .await
}

/// The problem, if the contest is running at this time.
fn open_problem<'a>(config: &'a Config, id: &str, time: Millis) -> Reply<&'a Problem> {
    if let Some(start) = config.start.filter(|&start| time < start) {
        return Err(ApiError::forbidden(format!("the contest starts at {}", clock::local(start))));
    }
    if let Some(end) = config.end.filter(|&end| time > end) {
        return Err(ApiError::forbidden(format!("the contest ended at {}", clock::local(end))));
    }
    config
        .problems
        .iter()
        .find(|problem| problem.id == id)
        .ok_or_else(|| ApiError::not_found("problem"))
}

#[cfg(test)]
pub fn visit_types(visitor: &mut impl ts_rs::TypeVisitor) {
    use super::store;
    visitor.visit::<public::About>();
    visitor.visit::<super::standings::Scoreboard>();
    visitor.visit::<inputs::ProblemView>();
    visitor.visit::<submissions::Receipt>();
    visitor.visit::<store::submissions::Submission>();
    visitor.visit::<store::dances::Danced>();
    visitor.visit::<store::accounts::Station>();
    visitor.visit::<organiser::NewToken>();
}
