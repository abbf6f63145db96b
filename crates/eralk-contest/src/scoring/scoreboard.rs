use std::cmp::Reverse;
use std::collections::HashMap;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{Earned, Points, Solved};
use crate::clock::Millis;
use crate::settings::{self, Scoring, Settings};
use crate::store::accounts::{self, Account};
use crate::store::notices::{self, Bonus};
use crate::store::{dances, solves};

/// The teams by rank, with what each has achieved.
#[derive(Serialize, TS)]
pub struct Scoreboard {
    pub(super) problems: Vec<Column>,
    pub(super) teams: Vec<Standing>,
    /// The time that it shows, if that is not now.
    frozen_at: Option<Millis>,
}

#[derive(Serialize, TS)]
pub struct Column {
    pub id: String,
    title: String,
    points: u32,
    scoring: Scoring,
    /// Whether all teams have the same maze. Only then do their lengths say anything.
    is_shared: bool,
    /// The shortest program of any team, if it is shared.
    record: Option<u32>,
    /// The problems that it stands for.
    pub cases: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Standing {
    /// Null for a team that was withdrawn.
    pub rank: Option<usize>,
    pub id: i64,
    pub name: String,
    #[ts(type = "number")]
    pub points: Points,
    pub last_points_at: Option<Millis>,
    pub bonuses: Vec<Bonus>,
    /// In the order of the problems; null where one is unsolved.
    pub results: Vec<Option<Achieved>>,
}

#[derive(Serialize, TS)]
pub struct Achieved {
    #[ts(type = "number")]
    pub points: Points,
    pub solved_at: Millis,
    pub shortest: u32,
    pub dance: Option<BestDance>,
}

#[derive(Clone, Copy, Serialize, TS)]
pub struct BestDance {
    pub cleared: bool,
    pub notes: u32,
    pub notes_hit: u32,
}

/// What all teams had achieved by some time.
struct Achievements {
    solves: HashMap<i64, Vec<solves::Scored>>,
    dances: HashMap<i64, Vec<dances::Best>>,
    bonuses: HashMap<i64, Vec<Bonus>>,
}

fn by_team<T>(all: Vec<T>, team_of: fn(&T) -> i64) -> HashMap<i64, Vec<T>> {
    let mut teams: HashMap<i64, Vec<T>> = HashMap::new();
    all.into_iter().for_each(|it| teams.entry(team_of(&it)).or_default().push(it));
    teams
}

impl Achievements {
    fn read(db: &Connection, until: Millis) -> rusqlite::Result<Self> {
        Ok(Self {
            solves: by_team(solves::all(db, until)?, |it| it.team),
            dances: by_team(dances::best(db, until)?, |it| it.team),
            bonuses: by_team(notices::bonuses(db, until)?, |it| it.team),
        })
    }

    fn solved(&self, team: &Account, column: &settings::Column) -> Option<Solved> {
        let own = self.solves.get(&team.id)?;
        let mut all = Solved { at: Millis::MIN, shortest: 0, shortest_at: Millis::MIN };
        for problem in &column.problems {
            let solve = own.iter().find(|it| it.problem == *problem)?;
            all.at = all.at.max(solve.at);
            all.shortest = all.shortest.saturating_add(solve.shortest);
            all.shortest_at = all.shortest_at.max(solve.shortest_at);
        }
        Some(all)
    }

    fn standing(&self, team: &Account, columns: &[(&settings::Column, Option<u32>)]) -> Standing {
        let bonuses = self.bonuses.get(&team.id).cloned().unwrap_or_default();
        let earned = bonuses.iter().map(|it| Earned::at(Points::whole(it.points), it.at));
        let mut total = earned.fold(Earned::default(), Earned::plus);
        let results = columns.iter().map(|&(column, record)| {
            let solved = self.solved(team, column)?;
            let mut own_dances = self.dances.get(&team.id).into_iter().flatten();
            let dance = own_dances.find(|it| it.problem == column.id);
            // A withdrawn team holds no record, and may be shorter than it.
            let record = record.unwrap_or(solved.shortest).min(solved.shortest);
            let earned = Earned::on(column, solved, record, dance.and_then(|it| it.cleared_at));
            total = total.plus(earned);
            let dance = dance.map(|it| BestDance {
                cleared: it.cleared_at.is_some(),
                notes: it.notes,
                notes_hit: it.notes_hit,
            });
            Some(Achieved {
                points: earned.points,
                solved_at: solved.at,
                shortest: solved.shortest,
                dance,
            })
        });
        let results = results.collect();
        Standing {
            rank: (!team.is_withdrawn).then_some(0),
            id: team.id,
            name: team.name.clone(),
            points: total.points,
            last_points_at: total.last_at,
            bonuses,
            results,
        }
    }
}

impl Scoreboard {
    /// Of these columns, as it stood at `frozen_at` or else now. Withdrawn teams come last.
    pub(crate) fn read(
        db: &Connection,
        settings: &Settings,
        columns: &[&settings::Column],
        frozen_at: Option<Millis>,
    ) -> rusqlite::Result<Self> {
        let achievements = Achievements::read(db, frozen_at.unwrap_or(Millis::MAX))?;
        let accounts = accounts::teams(db)?;
        let record = |column| {
            let competing = accounts.iter().filter(|team| !team.is_withdrawn);
            competing.filter_map(|team| Some(achievements.solved(team, column)?.shortest)).min()
        };
        let columns: Vec<_> = columns.iter().map(|&column| (column, record(column))).collect();
        let mut teams: Vec<_> =
            accounts.iter().map(|it| achievements.standing(it, &columns)).collect();
        let order =
            |team: &Standing| (team.rank.is_none(), Reverse(team.points), team.last_points_at);
        teams.sort_by_key(order);
        let mut ahead = 0;
        for tied in teams.chunk_by_mut(|a, b| order(a) == order(b)) {
            tied.iter_mut().for_each(|team| team.rank = team.rank.and(Some(ahead + 1)));
            ahead += tied.len();
        }
        let describe = |(column, record): (&settings::Column, Option<u32>)| {
            let mut problems = column.problems.iter().filter_map(|id| settings.problem(id));
            let is_shared = problems.all(settings::Problem::is_same_for_all);
            Column {
                id: column.id.clone(),
                title: column.title.clone(),
                points: column.points,
                scoring: column.scoring,
                is_shared,
                record: record.filter(|_| is_shared),
                cases: column.problems.clone(),
            }
        };
        Ok(Self { problems: columns.into_iter().map(describe).collect(), teams, frozen_at })
    }

    pub(crate) fn without_withdrawn(mut self) -> Self {
        self.teams.retain(|team| team.rank.is_some());
        self
    }
}
