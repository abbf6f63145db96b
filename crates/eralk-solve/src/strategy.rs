//! The ways of using the searches, and which of them suit which tasks.

use eralk_core::{Command, Edge};

use crate::anneal::Annealer;
use crate::beam::{Beam, Found, Scoring, Settings};
use crate::budget::Budget;
use crate::polish::polish;
use crate::problem::Problem;
use crate::record::Record;
use crate::rooms::{self, Outcome};
use crate::tasks::{Change, Tasks};

/// Past this many tasks, the time is better spent on a wider beam than on more thorough ones.
const MANY_TASKS: usize = 1000;
/// With this many stops for each item, the tasks of one band lie too far apart for a sweep.
const SPARSE: usize = 12;
/// With less, there is no room for a beam that is wider than the greedy run.
const LEAST_WORK_PER_TASK: u64 = 200;

#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    /// Works across the maze in a band of rows, keeping what is left in long runs. For goals that
    /// move items from place to place.
    Sweep { rows: u32, run_penalty: u32 },
    /// Takes tasks in any order, and learns from each run what they cost.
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
        let sweeps =
            [(4, 2), (8, 3), (6, 2)].map(|(rows, run_penalty)| Self::Sweep { rows, run_penalty });
        match (!tasks.only_collect(), tasks.needed()) {
            (true, 60..) if tasks.stops_per_item() >= SPARSE => vec![Self::Free],
            (true, MANY_TASKS..) => vec![sweeps[0]],
            (true, 60..) => sweeps.to_vec(),
            (true, _) => vec![sweeps[0], sweeps[1], Self::Free],
            (false, ..8) => vec![Self::Free],
            (false, _) => vec![Self::Free, Self::Tour, Self::Tour, Self::Tour],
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
        let (stops, plan) = (&self.problem.stops, self.plan(strategy, 0));
        if self.tasks.only_collect() && self.tasks.paths.is_none() {
            let scoring = Scoring::new(self.tasks, stops, plan.run_penalty);
            // A run that takes long is hunting for items that it has stranded.
            let mut brief = self.record.budget(budget.left() / 20, None);
            let found = Beam::new(stops, self.tasks, &scoring, plan.settings).run(&mut brief);
            drop(scoring);
            match found {
                Some(found) => self.record.offer(found.program),
                None => self.gather_stranding_nothing(plan, budget),
            }
        }
        if !self.record.has_program() {
            self.widen(self.tasks, plan, 0, budget);
        }
    }

    /// Plans as if items stayed in place, so that taking one cannot strand another.
    fn gather_stranding_nothing(&self, plan: Plan, budget: &mut Budget) {
        if let Some(program) = self.problem.gather_by_lines(budget) {
            self.record.offer(program);
            // A greedy walk may be shorter, but searches the whole maze for each of its last items.
            if self.problem.is_huge() {
                return;
            }
        }
        let (stops, tasks) = (&self.problem.stops, self.problem.tasks(false));
        if let Some(found) = self.widen_with(&tasks.leaving_items(stops), plan, 0, budget, |_| {}) {
            self.widen(&tasks.along(&found.trail, stops), plan.following(0), 0, budget);
        }
    }

    /// Spends about `work` on a strategy.
    pub fn run(&self, strategy: Strategy, work: u64, seed: u64, budget: &mut Budget) {
        // On a huge maze, even building the tables takes long.
        if budget.left() < LEAST_WORK_PER_TASK * self.tasks.needed() as u64 {
            return;
        }
        let plan = self.plan(strategy, seed);
        match strategy {
            Strategy::Rooms => self.polish(self.by_rooms(work, seed, budget), work, seed, budget),
            Strategy::Polish => self.polish(self.record.program(), work, seed, budget),
            Strategy::Sweep { .. } => drop(self.widen(self.tasks, plan, work, budget)),
            Strategy::Free => drop(self.widen(&self.problem.tasks(false), plan, work, budget)),
            Strategy::Tour => self.tour(plan, work, budget),
        }
    }

    fn plan(&self, strategy: Strategy, seed: u64) -> Plan {
        let hurries = self.tasks.needed() >= MANY_TASKS;
        let settings =
            Settings { width: 1, slack: 0, sweep: None, hurries, is_cautious: false, seed };
        match strategy {
            Strategy::Sweep { rows, run_penalty } => Plan {
                settings: Settings { sweep: Some(rows), slack: 4, ..settings },
                run_penalty,
                learning: 0,
            },
            _ => {
                Plan { settings: Settings { slack: 14, ..settings }, run_penalty: 0, learning: 30 }
            }
        }
    }

    /// Whether the bound leaves room for a program that is a tenth shorter.
    pub fn is_worth_polishing(&self) -> bool {
        let length = self.record.length();
        !self.problem.is_huge() && self.record.lower_bound() < length - length / 10
    }

    /// A rough program from a plan of the rooms, which takes at most about `work` to find.
    pub fn by_rooms(&self, work: u64, seed: u64, budget: &mut Budget) -> Option<Vec<Command>> {
        let (Problem { grid, stops, .. }, map) = (self.problem, self.problem.map()?);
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

    fn tour(&self, plan: Plan, work: u64, budget: &mut Budget) {
        let (stops, tasks) = (&self.problem.stops, self.problem.tasks(false));
        let tasks = match tasks.paths {
            None => tasks,
            // A beam chooses the path, and annealing orders its edges.
            Some(paths) => {
                let Some(found) = self.widen(&tasks, plan, work / 4, budget) else { return };
                let path: Vec<Edge> =
                    found.walks.iter().map(|&(number, _)| paths.edges[number as usize].0).collect();
                let mut changes = Change::taking(&path, tasks.finish, stops);
                changes.sort_by_key(|change| change.stop);
                Tasks::for_changes(&changes, stops, tasks.finish, false)
            }
        };
        let Some(annealer) = Annealer::new(stops, &tasks, work / 2, budget) else {
            return drop(self.widen(&tasks, plan, work, budget));
        };
        let tasks = tasks.along(&annealer.walk(work / 4, plan.settings.seed, budget), stops);
        for leeway in [0, 2] {
            self.widen(&tasks, plan.following(leeway), work / 4, budget);
        }
    }

    fn widen(&self, tasks: &Tasks, plan: Plan, work: u64, budget: &mut Budget) -> Option<Found> {
        self.widen_with(tasks, plan, work, budget, |found| self.record.offer(found.program.clone()))
    }

    /// Runs ever wider beams until about `work` is spent. Gives the last program found.
    fn widen_with(
        &self,
        tasks: &Tasks,
        plan: Plan,
        work: u64,
        budget: &mut Budget,
        keep: impl Fn(&Found),
    ) -> Option<Found> {
        let (stops, mut settings, end) =
            (&self.problem.stops, plan.settings, budget.spent() + work);
        let mut scoring = Scoring::new(tasks, stops, plan.run_penalty);
        let widest =
            self.memory / (32 * tasks.needed() + (stops.len() + tasks.list.len()) / 4 + 400);
        let mut last = None;
        while !budget.is_over() {
            let before = budget.spent();
            let mut beam = Beam::new(stops, tasks, &scoring, settings);
            let (found, was_full) = (beam.run(budget), beam.was_full);
            match found {
                Some(found) => {
                    scoring.learn(&found.walks, plan.learning);
                    keep(&found);
                    last = Some(found);
                }
                None if !settings.is_cautious => {
                    settings.is_cautious = true;
                    continue;
                }
                None => {}
            }
            let affordable = end.saturating_sub(budget.spent()) * 3 / 4 * settings.width as u64
                / (budget.spent() - before + 1);
            let wider = (affordable as usize).min(12 * settings.width).min(widest);
            if wider <= settings.width || !was_full {
                break;
            }
            settings.width = wider;
        }
        last
    }
}

#[derive(Clone, Copy)]
struct Plan {
    settings: Settings,
    /// In commands.
    run_penalty: u32,
    /// How far each run moves the scoring towards its own costs, in percent.
    learning: i64,
}

impl Plan {
    /// Does the tasks in their order, or up to `leeway` places early.
    fn following(self, leeway: u32) -> Self {
        let settings = Settings { sweep: Some(leeway), hurries: false, ..self.settings };
        Self { settings, learning: 70, ..self }
    }
}
