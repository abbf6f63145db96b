use std::cmp::Reverse;
use std::collections::HashMap;

use eralk_engine::spreadsheet::{self, BYTE_ORDER_MARK};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::Earned;
use crate::clock::{self, Millis};
use crate::settings::Settings;
use crate::store::{accounts, dances, solves};

/// The teams by rank, with what each has achieved.
#[derive(Serialize, TS)]
pub struct Scoreboard {
    problems: Vec<Column>,
    teams: Vec<Standing>,
}

#[derive(Serialize, TS)]
struct Column {
    id: String,
    points: u32,
}

#[derive(Serialize, TS)]
struct Standing {
    rank: usize,
    name: String,
    points: u64,
    last_points_at: Option<Millis>,
    /// In the order of the problems; null where one is unsolved.
    results: Vec<Option<Achieved>>,
}

#[derive(Serialize, TS)]
struct Achieved {
    points: u64,
    solved_at: Millis,
    shortest: u32,
    dance: Option<BestDance>,
}

#[derive(Serialize, TS)]
struct BestDance {
    cleared: bool,
    notes: u32,
    notes_hit: u32,
}

impl Scoreboard {
    pub(crate) fn read(db: &Connection, settings: &Settings) -> rusqlite::Result<Self> {
        let solves = solves::all(db)?;
        let solves: HashMap<_, _> =
            solves.iter().map(|it| ((it.team, it.problem.as_str()), it)).collect();
        let dances = dances::best(db)?;
        let dances: HashMap<_, _> =
            dances.iter().map(|it| ((it.team, it.problem.as_str()), it)).collect();
        let standing = |team: accounts::Account| {
            let mut total = Earned::default();
            let results = settings.problems.iter().map(|problem| {
                let key = (team.id, problem.id.as_str());
                let solve = solves.get(&key)?;
                let dance = dances.get(&key);
                let earned = Earned::on(problem, solve.at, dance.and_then(|it| it.cleared_at));
                total = total.plus(earned);
                let dance = dance.map(|it| BestDance {
                    cleared: it.cleared_at.is_some(),
                    notes: it.notes,
                    notes_hit: it.notes_hit,
                });
                let points = earned.points;
                Some(Achieved { points, solved_at: solve.at, shortest: solve.shortest, dance })
            });
            let results = results.collect();
            let Earned { points, last_at } = total;
            Standing { rank: 0, name: team.name, points, last_points_at: last_at, results }
        };

        let mut teams: Vec<Standing> = accounts::teams(db)?.into_iter().map(standing).collect();
        let order = |team: &Standing| (Reverse(team.points), team.last_points_at);
        teams.sort_by_key(order);
        let mut ahead = 0;
        for tied in teams.chunk_by_mut(|a, b| order(a) == order(b)) {
            tied.iter_mut().for_each(|team| team.rank = ahead + 1);
            ahead += tied.len();
        }
        let problems = settings
            .problems
            .iter()
            .map(|problem| Column { id: problem.id.clone(), points: problem.points });
        Ok(Self { problems: problems.collect(), teams })
    }

    /// As a file for a spreadsheet.
    pub fn csv(&self) -> Vec<u8> {
        let each =
            ["points", "solved at", "shortest", "dance cleared", "dance notes hit", "dance notes"];
        let per_problem = self
            .problems
            .iter()
            .flat_map(|problem| each.map(|what| format!("{} {what}", problem.id)));
        let headings = ["rank", "team", "points", "last points at"]
            .map(String::from)
            .into_iter()
            .chain(per_problem);
        let rows = self.teams.iter().flat_map(|team| {
            let cells = |it: &Achieved| {
                let dance = it.dance.as_ref().map(|it| {
                    [it.cleared.to_string(), it.notes_hit.to_string(), it.notes.to_string()]
                });
                let [cleared, hit, notes] = dance.unwrap_or_default();
                [
                    it.points.to_string(),
                    clock::local(it.solved_at),
                    it.shortest.to_string(),
                    cleared,
                    hit,
                    notes,
                ]
            };
            let last = team.last_points_at.map(clock::local).unwrap_or_default();
            let own = [team.rank.to_string(), team.name.clone(), team.points.to_string(), last];
            spreadsheet::row(own.into_iter().chain(
                team.results.iter().flat_map(|it| it.as_ref().map(cells).unwrap_or_default()),
            ))
        });
        BYTE_ORDER_MARK.bytes().chain(spreadsheet::row(headings)).chain(rows).collect()
    }
}
