//! The problems, and dealing each team its input.

use std::io;

use eralk_engine::fingerprint;
use serde::Serialize;
use ts_rs::TS;

use super::Contest;
use crate::quota::{ROW_BYTES, Space};
use crate::settings::{Deck, Problem, Scoring, Sharing, Source};
use crate::store::inputs::{self, Input, Maze, NewInput};
use crate::store::solves::{self, Solve};
use crate::store::{Packed, accounts};
use crate::{Account, Error, Result, secret};

/// Among a thousand mazes, this finds the last that is free nineteen times in twenty.
const MOST_DRAWS: u32 = 3000;
/// A smaller deck has by then been seen whole.
const DRAWS_PER_MAZE: u32 = 20;
/// Nor is more than this generated in looking for one.
const MOST_DRAWN_BYTES: usize = 32 << 20;

/// Whether other teams have the same input.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum InputKind {
    /// All have.
    Shared,
    /// None has.
    Own,
    /// Some may have, as there are fewer mazes than teams.
    OneOfFew,
}

/// A problem, and how far one team has got with it.
#[derive(Serialize, TS)]
pub struct ProblemView {
    id: String,
    title: String,
    /// Markdown. Empty until the contest starts.
    text: String,
    class: &'static str,
    input_kind: InputKind,
    scoring: Scoring,
    points: u32,
    dance_points: u32,
    valid_seconds: Option<u32>,
    /// The team's latest input, expired or not.
    input: Option<Input>,
    solved: Option<Solve>,
}

impl Contest {
    /// The problems that the reader may know of, in the order of `contest.toml`, as `team` has them.
    pub fn problems(&self, reader: &Account, team: i64) -> Result<Vec<ProblemView>> {
        let settings = self.settings();
        let may_see = |start| reader.only_team().is_none() || self.has_come(start);
        self.store.read(|db| {
            let view = |problem: &Problem| {
                let column = settings.column(&problem.id);
                let told = column.filter(|_| may_see(settings.start));
                let input_kind = match (problem.sharing, problem.variety()) {
                    _ if problem.is_same_for_all() => InputKind::Shared,
                    (Sharing::OwnWhilePossible, Some(mazes)) if mazes < accounts::count(db)? => {
                        InputKind::OneOfFew
                    }
                    _ => InputKind::Own,
                };
                Ok(ProblemView {
                    id: problem.id.clone(),
                    title: column.map(|it| it.title.clone()).unwrap_or_default(),
                    text: told.map(|it| it.text.clone()).unwrap_or_default(),
                    class: problem.class.name,
                    input_kind,
                    scoring: column.map_or(Scoring::Solved, |it| it.scoring),
                    points: column.map_or(0, |it| it.points),
                    dance_points: column.map_or(0, |it| it.dance_points),
                    valid_seconds: problem.valid_seconds,
                    input: inputs::current(db, team, problem)?,
                    solved: solves::of(db, team, &problem.id)?,
                })
            };
            settings.problems.iter().filter(|problem| may_see(problem.start)).map(view).collect()
        })
    }

    /// What the organisers should know that the settings cannot give.
    pub(super) fn warnings(&self) -> Result<Vec<String>> {
        let settings = self.settings();
        let mut warnings = settings.shortages(self.store.read(accounts::count)?);
        for problem in &settings.problems {
            if let Some(drawn) = problem.drawn()
                && let Some(dealt) =
                    self.store.read(|db| inputs::shared_fingerprint(db, &problem.id))?
                && dealt != drawn.fingerprint
            {
                warnings.push(format!(
                    "the maze of `{}` was changed after a team got it, so all still get the earlier \
                     one. To deal the new one, give it a new name",
                    problem.id
                ));
            }
        }
        Ok(warnings)
    }

    /// The id of the team's input, which is a new one if it has none that is valid, or if it
    /// `wants_new` in place of a timed one. `permit` may refuse a new one.
    pub fn input_for<E: From<Error>>(
        &self,
        team: &Account,
        problem: &str,
        wants_new: bool,
        permit: impl FnOnce() -> std::result::Result<(), E>,
    ) -> std::result::Result<i64, E> {
        let state = self.team_state(team.id);
        let _turn = state.turn.lock();
        let settings = self.settings();
        let problem = self.open_problem(&settings, problem, self.now())?;
        let current = self.store.read(|db| inputs::current(db, team.id, problem))?;
        if let Some(input) = &current {
            let is_timed = problem.valid_seconds.is_some() || input.expires_at.is_some();
            if input.is_valid_at(self.now()) && !(wants_new && is_timed) {
                return Ok(input.id);
            }
        }
        // A shared input comes only once, and a lesson has a hundred of them.
        if problem.sharing != Sharing::Shared {
            permit()?;
        }
        loop {
            if let Some(id) = self.issue(team.id, problem, current.as_ref(), &state.space)? {
                return Ok(id);
            }
        }
    }

    /// `None` if another team was dealt that maze just before, so that it is to be tried again.
    fn issue(
        &self,
        team: i64,
        problem: &Problem,
        replaced: Option<&Input>,
        space: &Space,
    ) -> Result<Option<i64>> {
        let (maze, holders) = match &problem.source {
            Source::Drawn(drawn) => (Maze::of(&drawn.text)?, 0),
            Source::Generated(deck) => self.least_dealt(deck, team, problem)?,
        };
        let bytes = ROW_BYTES + maze.text.bytes();
        self.settings.fix_kind(problem)?;
        let issued_at = self.now();
        let mut input = NewInput {
            team,
            problem: problem.id.clone(),
            class: problem.class.name,
            issued_at,
            expires_at: problem.valid_seconds.map(|seconds| issued_at + 1000 * i64::from(seconds)),
            is_shared: problem.sharing == Sharing::Shared,
            maze,
        };
        let surplus = replaced.filter(|_| !space.keeps_unused_inputs()).map(|old| old.id);
        let stored = self.store.write_unseen(move |db| {
            if input.is_shared {
                input.maze = inputs::shared(db, &input.problem)?.unwrap_or(input.maze);
            } else if holders == 0
                && inputs::other_holders(db, team, &input.problem, &input.maze.fingerprint)? > 0
            {
                return Ok(None);
            }
            // In this order, so that the new one cannot get the old one's id.
            let id = inputs::add(db, &input)?;
            let freed = surplus.map_or(Ok(None), |old| inputs::remove_if_unused(db, old, team))?;
            Ok(Some((id, freed)))
        })?;
        let Some((id, freed)) = stored else { return Ok(None) };
        space.take(bytes);
        space.give_back(freed.map_or(0, |text| ROW_BYTES + u64::from(text)));
        Ok(Some(id))
    }

    /// A maze that no other team has if one can be found, with how many teams have it.
    fn least_dealt(&self, deck: &Deck, team: i64, problem: &Problem) -> Result<(Maze, u32)> {
        let enough = problem.variety().map_or(u32::MAX, |mazes| {
            (mazes.min(MOST_DRAWS as usize) as u32 - 1) * DRAWS_PER_MAZE + 1
        });
        let (mut least, mut draws, mut bytes): (Option<(String, u32)>, _, _) = (None, 0, 0);
        for _ in 0..MOST_DRAWS {
            let Some(instance) = deck.draw(secret::seed()?) else { continue };
            let text = instance.to_text();
            let maze = fingerprint(text.as_bytes());
            let holders = match problem.sharing {
                Sharing::Shared => 0,
                _ => self.store.read(|db| inputs::other_holders(db, team, &problem.id, &maze))?,
            };
            draws += 1;
            bytes += text.len();
            if least.as_ref().is_none_or(|known| holders < known.1) {
                least = Some((text, holders));
            }
            if holders == 0 || draws >= enough || bytes > MOST_DRAWN_BYTES {
                break;
            }
        }
        let may_be_dealt = |found: &(String, u32)| found.1 == 0 || problem.sharing != Sharing::Own;
        let (text, holders) = least.filter(may_be_dealt).ok_or(Error::NoMazeLeft)?;
        Ok((Maze::of(&text)?, holders))
    }

    /// An input's text. Another team's is as absent as one that never was.
    pub fn input_text(&self, reader: &Account, id: i64) -> Result<String> {
        Ok(io::read_to_string(self.packed_input(id, reader.only_team())?.reader())?)
    }

    pub(super) fn packed_input(&self, id: i64, team: Option<i64>) -> Result<Packed> {
        self.store.read(|db| inputs::text(db, id, team))?.ok_or(Error::NoSuch("input"))
    }
}
