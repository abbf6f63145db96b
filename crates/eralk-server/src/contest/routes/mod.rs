//! The routes. Each handler's `Caller`, `Team` or `Organiser` says who may call it.

mod dances;
mod drafts;
mod inputs;
mod organiser;
mod public;
mod submissions;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{delete, get, post, put};
use axum::{Router, middleware};

pub use self::public::ScoreboardCache;
use super::Host;
use super::access::Caller;
use crate::http::Pages;

type Shared = axum::extract::State<Arc<Host>>;

/// For a token, a name or an order. Programs and hits come through a team's `Uploads` instead.
const MOST_JSON_BYTES: usize = 16 << 10;

pub fn all(host: Arc<Host>, pyodide: crate::Pyodide) -> Router {
    let needs_token = middleware::from_extractor_with_state::<Caller, _>(host.clone());
    Router::new()
        .route("/api/contest", get(public::about))
        .route("/api/scoreboard", get(public::scoreboard))
        .route("/api/login", post(public::log_in))
        .route("/api/logout", post(public::log_out))
        .route("/api/problems", get(inputs::problems))
        .route("/api/problems/{id}/input", post(inputs::issue))
        .route("/api/problems/{id}/submissions", post(submissions::submit))
        .route("/api/inputs/{id}", get(inputs::text))
        .route("/api/course", get(inputs::course))
        .route("/api/drafts", get(drafts::list))
        .route("/api/drafts/{name}", get(drafts::text).put(drafts::save))
        .route("/api/drafts/{name}/history", get(drafts::history))
        .route("/api/drafts/{name}/history/{id}", get(drafts::version))
        .route("/api/submissions", get(submissions::list))
        .route("/api/submissions/{id}/program", get(submissions::program))
        .route("/api/dances", get(dances::list).post(dances::begin))
        .route("/api/dances/{id}/finish", post(dances::finish))
        .route("/api/dances/{id}/replay", get(dances::replay))
        .route("/api/dances/{id}/counts", put(organiser::set_counts))
        .route("/api/teams", get(organiser::teams).post(organiser::add_team))
        .route("/api/teams/{id}", put(organiser::rename_team))
        .route("/api/teams/{id}/token", post(organiser::replace_token))
        .route("/api/teams/{id}/withdrawn", put(organiser::set_withdrawn))
        .route("/api/slips", post(organiser::make_slips))
        .route("/api/grid", get(organiser::grid))
        .route("/api/reveal", post(organiser::reveal))
        .route(
            "/api/announcements/{id}",
            put(organiser::announce).delete(organiser::remove_announcement),
        )
        .route("/api/bonuses/{id}", put(organiser::give_bonus).delete(organiser::remove_bonus))
        .route("/api/stations", get(organiser::stations).post(organiser::approve_station))
        .route("/api/stations/{id}", delete(organiser::remove_station))
        .route("/api/results.csv", get(organiser::results))
        .merge(host.library.routes().route_layer(needs_token))
        .merge(Pages::Contest.routes(pyodide))
        .with_state(host)
        .layer(DefaultBodyLimit::max(MOST_JSON_BYTES))
}

#[cfg(test)]
pub fn visit_types(visitor: &mut impl ts_rs::TypeVisitor) {
    use eralk_contest::*;
    visitor.visit::<About>();
    visitor.visit::<Scoreboard>();
    visitor.visit::<ProblemView>();
    visitor.visit::<Receipt>();
    visitor.visit::<Submission>();
    visitor.visit::<dances::DanceOrder>();
    visitor.visit::<Started>();
    visitor.visit::<FinishedDance>();
    visitor.visit::<DanceReceipt>();
    visitor.visit::<Danced>();
    visitor.visit::<eralk_engine::dance::DanceOutcome>();
    visitor.visit::<Draft>();
    visitor.visit::<Grid>();
    visitor.visit::<NewBonus>();
    visitor.visit::<organiser::Slips>();
    visitor.visit::<Station>();
    visitor.visit::<NewToken>();
}
