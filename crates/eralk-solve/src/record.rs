use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use eralk_core::{Command, Instance, Machine};

use crate::budget::Budget;
use crate::{Answer, Effort, Impossibility};

/// The best program and the best bound so far, shared by all searches.
pub struct Record<'a> {
    instance: &'a Instance,
    effort: &'a Effort<'a>,
    known: Mutex<Known>,
    /// Set once the bound meets the program, or rules out all.
    is_settled: AtomicBool,
}

#[derive(Default)]
struct Known {
    program: Option<Vec<Command>>,
    lower_bound: usize,
}

impl Known {
    fn length(&self) -> usize {
        self.program.as_ref().map_or(usize::MAX, Vec::len)
    }
}

impl<'a> Record<'a> {
    pub fn new(instance: &'a Instance, effort: &'a Effort) -> Self {
        Self { instance, effort, known: Mutex::default(), is_settled: AtomicBool::new(false) }
    }

    /// A budget that also ends on an interrupt, or when there is nothing more to find.
    pub fn budget(&self, work: u64, until: Option<Instant>) -> Budget<'_> {
        Budget::new(
            work,
            until,
            self.effort.interrupt.into_iter().chain([&self.is_settled]).collect(),
        )
    }

    pub fn program(&self) -> Option<Vec<Command>> {
        self.known().program.clone()
    }

    pub fn has_program(&self) -> bool {
        self.known().program.is_some()
    }

    pub fn lower_bound(&self) -> usize {
        self.known().lower_bound
    }

    /// The best program's length, or `usize::MAX`.
    pub fn length(&self) -> usize {
        self.known().length()
    }

    /// Keeps the program if it is the shortest yet and the judge accepts it.
    pub fn offer(&self, program: Vec<Command>) {
        let mut known = self.known();
        if program.len() >= known.length() {
            return;
        }
        let mut machine = Machine::new(self.instance.maze());
        machine.run(&program);
        let faults = self.instance.goal().faults(self.instance.maze(), &machine);
        debug_assert_eq!(faults.first, [], "a search made a program that fails");
        if faults.count == 0 {
            self.effort.on_shorter.inspect(|tell| tell(program.len()));
            known.program = Some(program);
            self.settle(&known);
        }
    }

    /// Notes that no program is shorter than `length`. `usize::MAX` says that none exists.
    pub fn rule_out_below(&self, length: usize) {
        let mut known = self.known();
        known.lower_bound = known.lower_bound.max(length);
        self.settle(&known);
    }

    pub fn into_answer(self) -> Answer {
        match std::mem::take(&mut *self.known()) {
            Known { program: Some(program), lower_bound } => {
                Answer::Solved { program, lower_bound }
            }
            Known { lower_bound: usize::MAX, .. } => {
                Answer::Impossible(Impossibility::AllStatesTried)
            }
            Known { lower_bound, .. } => Answer::GaveUp { lower_bound },
        }
    }

    fn settle(&self, known: &Known) {
        self.is_settled.store(known.lower_bound >= known.length(), Ordering::Relaxed);
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
