//! The ways of putting the searches together, and which of them suit which tasks.
//!
//! A *sweep* is a beam that does only tasks within a few rows of the first pending one, so that it
//! leaves no stragglers. A *run* is a row's unbroken stretch of pending tasks. Splitting one has a
//! penalty, since the robot must come back. Each beam starts at a width of one, and is run again
//! wider while there is work to spend.

use eralk_core::Command;

use super::beam::{Beam, Found, Scoring, Settings};
use super::lines;
use super::polish::polish;
use super::rooms::{self, Map, Outcome};
use super::tour::Annealer;
use crate::budget::Budget;
use crate::model::problem::Problem;
use crate::model::tasks::Tasks;
use crate::record::Record;

/// With fewer, a beam tries every order anyway.
const FEW_TASKS: usize = 8;
/// From this many on, a beam that may go anywhere leaves stragglers, so a sweep wins unless
/// the maze is [`SPARSE`].
const SWEEP_TASKS: usize = 60;
/// From this many on, only a narrow beam is affordable, so it needs fewer choices: its band is
/// thinner, and it goes straight on within a line.
const MANY_TASKS: usize = 1000;
/// With this many stops for each item, the tasks of one band lie too far apart for a sweep.
const SPARSE: usize = 12;
/// With less, there is no room for a beam that is wider than the greedy run.
const LEAST_WORK_PER_TASK: u64 = 200;

/// A sweep's rows and its penalty. Breaking a run in two costs a turn and a move later, and a thick
/// band has more chances to.
const THIN_BAND: (u32, u32) = (4, 2);
const THICK_BAND: (u32, u32) = (8, 3);
/// How much farther than the nearest task a walk may go, in commands. In a band, all are near.
const SWEEP_SLACK: u32 = 4;
const FREE_SLACK: u32 = 14;
/// How many places early a task of a tour may be done: first none, then enough to cut corners.
const LEEWAYS: [u32; 2] = [0, 2];
/// A beam's work is known only from the last one's, so it is widened by at most this factor.
const MOST_WIDENING: usize = 12;
/// A greedy run that takes more than this part of its work is hunting for items that it stranded.
const HUNTING: u64 = 20;

#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    /// Works across the maze in a band of rows, keeping what is left in long runs. For goals that
    /// move items from place to place.
    Sweep,
    /// Takes tasks in any order.
    Free,
    /// Anneals an order, then follows it closely. For goals that only gather.
    Tour,
    /// Plans afresh where to leave and borrow stoppers, then polishes.
    Rooms,
    /// Polishes the best program so far.
    Polish,
}

impl Strategy {
    /// The beam strategies worth trying, the most promising first.
    pub fn suiting(tasks: &Tasks) -> Vec<Self> {
        match (tasks.only_collect(), tasks.needed()) {
            _ if tasks.paths.is_some() => vec![Self::Free],
            (true, ..FEW_TASKS) => vec![Self::Free],
            // Annealing differs from seed to seed, so three short runs beat a long one.
            (true, _) => vec![Self::Free, Self::Tour, Self::Tour, Self::Tour],
            (false, ..SWEEP_TASKS) => vec![Self::Sweep, Self::Free],
            (false, _) if tasks.stops_per_item() >= SPARSE => vec![Self::Free],
            (false, _) => vec![Self::Sweep],
        }
    }
}

/// Runs strategies on one problem, and offers what they find to the record.
pub struct Runner<'a> {
    pub problem: &'a Problem<'a>,
    /// With errands.
    pub tasks: &'a Tasks<'a>,
    pub record: &'a Record<'a>,
    /// What one search may take, in bytes.
    pub memory: usize,
}

impl Runner<'_> {
    /// Greedy runs, from the cheapest kind on, until there is a program to improve on.
    pub fn greedy(&self, strategy: Strategy, budget: &mut Budget) {
        let (stops, settings) = (&self.problem.stops, self.settings(strategy, 0));
        if self.tasks.only_collect() && self.tasks.paths.is_none() {
            let scoring = Scoring::new(self.tasks, stops, settings.run_penalty);
            let mut brief = self.record.budget(budget.left() / HUNTING, None);
            let found = Beam::new(stops, self.tasks, &scoring, settings).run(&mut brief);
            drop(scoring);
            match found {
                Some(found) => self.record.offer(found.program),
                None => self.gather_stranding_nothing(settings, budget),
            }
        }
        if !self.record.has_program() {
            self.widen(self.tasks, settings, 0, budget);
        }
    }

    /// Plans as if items stayed in place, so that taking one cannot strand another.
    fn gather_stranding_nothing(&self, settings: Settings, budget: &mut Budget) {
        if let Some(program) = lines::gather(self.problem, budget) {
            self.record.offer(program);
            // A greedy walk may be shorter, but searches the whole maze for each of its last items.
            if self.problem.is_huge() {
                return;
            }
        }
        let (stops, tasks) = (&self.problem.stops, self.problem.tasks(false));
        let pretended = tasks.leaving_items(stops);
        if let Some(found) = self.widen_with(&pretended, settings, 0, budget, |_| {}) {
            self.widen(&tasks.along(&found.trail, stops), following(settings, 0), 0, budget);
        }
    }

    /// Spends about `work` on a strategy.
    pub fn run(&self, strategy: Strategy, work: u64, seed: u64, budget: &mut Budget) {
        // On a huge maze, even building the tables takes long.
        if budget.left() < LEAST_WORK_PER_TASK * self.tasks.needed() as u64 {
            return;
        }
        let settings = self.settings(strategy, seed);
        match strategy {
            Strategy::Rooms => self.polish(self.by_rooms(work, seed, budget), work, seed, budget),
            Strategy::Polish => self.polish(self.record.program(), work, seed, budget),
            Strategy::Sweep => self.widen(self.tasks, settings, work, budget),
            Strategy::Free => self.widen(&self.problem.tasks(false), settings, work, budget),
            Strategy::Tour => self.tour(settings, work, budget),
        }
    }

    fn settings(&self, strategy: Strategy, seed: u64) -> Settings {
        let hurries = self.tasks.needed() >= MANY_TASKS;
        let (rows, run_penalty) = if hurries { THIN_BAND } else { THICK_BAND };
        let (sweep, slack, run_penalty) = match strategy {
            Strategy::Sweep => (Some(rows), SWEEP_SLACK, run_penalty),
            _ => (None, FREE_SLACK, 0),
        };
        Settings { width: 1, slack, sweep, run_penalty, hurries, is_cautious: false, seed }
    }

    /// A rough program from a plan of the rooms, which takes at most about `work` to find.
    pub fn by_rooms(&self, work: u64, seed: u64, budget: &mut Budget) -> Option<Vec<Command>> {
        let (Problem { grid, stops, .. }, map) = (self.problem, Map::of(self.problem)?);
        match rooms::search(&map, seed, work, self.memory, budget) {
            Outcome::Plan(plan) => return rooms::walk(&map, &plan, grid, stops, budget),
            Outcome::Impossible => self.record.rule_out_below(usize::MAX),
            Outcome::OutOfBudget => {}
        }
        None
    }

    fn polish(&self, program: Option<Vec<Command>>, work: u64, seed: u64, budget: &mut Budget) {
        let Problem { grid, stops, .. } = self.problem;
        if let Some(program) = program {
            self.record.offer(polish(program, grid, stops, work, seed, budget));
        }
    }

    /// Measuring may take half the work. Annealing and each beam get a quarter.
    fn tour(&self, settings: Settings, work: u64, budget: &mut Budget) {
        let (stops, tasks) = (&self.problem.stops, self.problem.tasks(false));
        let Some(annealer) = Annealer::new(stops, &tasks, work / 2, budget) else {
            return self.widen(&tasks, settings, work, budget);
        };
        let tasks = tasks.along(&annealer.walk(work / 4, settings.seed, budget), stops);
        for leeway in LEEWAYS {
            self.widen(&tasks, following(settings, leeway), work / 4, budget);
        }
    }

    fn widen(&self, tasks: &Tasks, settings: Settings, work: u64, budget: &mut Budget) {
        let offer = |found: &Found| self.record.offer(found.program.clone());
        self.widen_with(tasks, settings, work, budget, offer);
    }

    /// Runs ever wider beams until about `work` is spent. Gives the last program found.
    fn widen_with(
        &self,
        tasks: &Tasks,
        mut settings: Settings,
        work: u64,
        budget: &mut Budget,
        keep: impl Fn(&Found),
    ) -> Option<Found> {
        let (stops, end) = (&self.problem.stops, budget.spent() + work);
        let scoring = Scoring::new(tasks, stops, settings.run_penalty);
        let widest = self.memory / Beam::bytes_per_width(stops, tasks);
        let mut last = None;
        while !budget.is_over() {
            let before = budget.spent();
            let mut beam = Beam::new(stops, tasks, &scoring, settings);
            let (found, was_full) = (beam.run(budget), beam.was_full);
            match found {
                Some(found) => {
                    keep(&found);
                    last = Some(found);
                }
                None if !settings.is_cautious => {
                    settings.is_cautious = true;
                    continue;
                }
                None => {}
            }
            // A quarter is held back, since a beam that is cut short yields nothing.
            let affordable = end.saturating_sub(budget.spent()) * 3 / 4 * settings.width as u64
                / (budget.spent() - before + 1);
            let wider = (affordable as usize).min(MOST_WIDENING * settings.width).min(widest);
            if wider <= settings.width || !was_full {
                break;
            }
            settings.width = wider;
        }
        last
    }
}

/// Does the tasks in their order, or up to `leeway` places early.
fn following(settings: Settings, leeway: u32) -> Settings {
    Settings { sweep: Some(leeway), hurries: false, ..settings }
}
