//! Beam search over the order of the tasks, with shortest walks between them.
//!
//! A program is built one *leg* at a time: a walk, and the *deed* at its end, which is a task or the
//! leaving or fetching of a stopper. For each state in the beam, the `scout` looks for the legs that
//! could come next, and the `shortlist` keeps the best of all by their `scoring`. With a width of
//! one, that is a greedy run. A run that gets stuck is repeated with `caution`, which refuses legs
//! after which some work would be out of reach.

mod caution;
mod flood;
mod found;
mod scoring;
mod scout;
mod shortlist;
mod state;

pub use self::found::Found;
use self::found::walk_to_finish;
pub use self::scoring::Scoring;
use self::scout::Scout;
use self::shortlist::Candidate;
use self::state::{Leg, State};
use crate::budget::Budget;
use crate::model::stops::Stops;
use crate::model::tasks::Tasks;
use crate::work;

/// Only stoppers being left and fetched without end would take more legs than these.
const MOST_LEGS_PER_TASK: usize = 10;
const SPARE_LEGS: usize = 100;
/// A leg in the history, with the slack of a growing vector.
const HISTORY_BYTES_PER_TASK: usize = 32;
/// A state apart from its bit sets, with its candidates.
const MEMBER_BYTES: usize = 400;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How many states are kept after each leg.
    pub width: usize,
    /// A walk may be this much longer than the one to the nearest task.
    pub slack: u32,
    /// If set, only tasks within this many ranks of the first pending one are done.
    pub sweep: Option<u32>,
    /// For each separate run of tasks that is left in a row, in commands.
    pub run_penalty: u32,
    /// Whether to go straight on, without a search, in the middle of a line of tasks.
    pub hurries: bool,
    /// Whether to look out for one-way traps, which takes a flood for each candidate.
    pub is_cautious: bool,
    /// Decides ties.
    pub seed: u64,
}

#[derive(Clone)]
struct Member {
    state: State,
    credit: i64,
    /// Its last leg in the history.
    last_leg: u32,
}

pub struct Beam<'a> {
    stops: &'a Stops,
    tasks: &'a Tasks<'a>,
    width: usize,
    scout: Scout<'a>,
    /// Every leg that was kept, with the one before it.
    history: Vec<(Leg, u32)>,
    /// Whether a wider beam would have kept more.
    pub was_full: bool,
}

const NO_LEG: u32 = u32::MAX;

impl<'a> Beam<'a> {
    pub fn new(
        stops: &'a Stops,
        tasks: &'a Tasks,
        scoring: &'a Scoring,
        settings: Settings,
    ) -> Self {
        let scout = Scout::new(stops, tasks, scoring, settings);
        Self { stops, tasks, width: settings.width, scout, history: Vec::new(), was_full: false }
    }

    /// For its legs in the history, two copies of a state's bit sets, and its candidates.
    pub fn bytes_per_width(stops: &Stops, tasks: &Tasks) -> usize {
        let bits = stops.len() + tasks.list.len();
        HISTORY_BYTES_PER_TASK * tasks.needed() + bits / 4 + MEMBER_BYTES
    }

    /// The best program found, unless the budget ran out or every state got stuck.
    pub fn run(&mut self, budget: &mut Budget) -> Option<Found> {
        let state = State::initial(self.stops, self.tasks);
        let mut members = vec![Some(Member { state, credit: 0, last_leg: NO_LEG })];
        let (mut chosen, mut best) = (Vec::new(), None);
        for _leg in 0..MOST_LEGS_PER_TASK * self.tasks.needed() + SPARE_LEGS {
            for (index, member) in members.iter().flatten().enumerate() {
                if budget.is_over() {
                    return None;
                } else if !member.state.is_done() {
                    self.scout.extend(member, index as u32, budget);
                } else if let Some(walk) =
                    walk_to_finish(&member.state, self.tasks, &mut self.scout.router, budget)
                {
                    let finished = (member.state.length + walk.distance, member.last_leg);
                    best = Some(best.map_or(finished, |best| finished.min(best)));
                }
            }
            self.scout.shortlist.take(&mut chosen);
            self.was_full |= chosen.len() == self.width;
            if chosen.is_empty() {
                break;
            }
            members = self.advance(members, &chosen, budget);
        }
        let (initial, legs) = (State::initial(self.stops, self.tasks), self.legs_to(best?.1));
        Found::spell(initial, &legs, self.tasks, &mut self.scout.router, budget)
    }

    /// The members that the chosen candidates lead to. A parent's last child takes over its memory.
    fn advance(
        &mut self,
        mut parents: Vec<Option<Member>>,
        chosen: &[Candidate],
        budget: &mut Budget,
    ) -> Vec<Option<Member>> {
        let mut children_left = vec![0; parents.len()];
        chosen.iter().for_each(|candidate| children_left[candidate.parent as usize] += 1);
        let choosing =
            self.tasks.paths.map_or(0, |paths| work::PATH_CHOICE + paths.edges.len() as u64);
        let child = |candidate: &Candidate| {
            let index = candidate.parent as usize;
            let (parent, left) = (&mut parents[index], &mut children_left[index]);
            *left -= 1;
            let mut member = if *left == 0 { parent.take() } else { parent.clone() }?;
            budget.spend(work::CHILD + choosing + if *left == 0 { 0 } else { member.state.size() });
            member.state.advance(candidate.leg, candidate.distance, self.tasks);
            self.history.push((candidate.leg, member.last_leg));
            Some(Member {
                credit: candidate.credit,
                last_leg: self.history.len() as u32 - 1,
                ..member
            })
        };
        chosen.iter().map(child).collect()
    }

    /// The legs from the start up to one in the history.
    fn legs_to(&self, last_leg: u32) -> Vec<Leg> {
        let entry = |index: u32| self.history.get(index as usize);
        let mut legs: Vec<Leg> = std::iter::successors(entry(last_leg), |later| entry(later.1))
            .map(|entry| entry.0)
            .collect();
        legs.reverse();
        legs
    }
}
