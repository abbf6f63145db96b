//! Which searches and proofs run, in what order, and with how much work.
//!
//! The default effort goes: a greedy run, the rooms if that is stuck, wider beams, polishing, and
//! A*. It ends as soon as the program meets the bound. Given time, the searches then take turns.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use eralk_core::Instance;

use crate::model::problem::Problem;
use crate::record::Record;
use crate::search::{Runner, Strategy};
use crate::{Answer, Effort, Impossibility, proof};

/// About a second of work on a recent processor.
const SECOND: u64 = 400_000_000;

/// Any program beats none, so the greedy run has all that it can use, at any size.
const GREEDY: u64 = 5 * SECOND;
const GREEDY_PER_STOP: u64 = 2000;
/// One plan of the rooms. A plan that takes longer is lost, and another seed does better.
const ROOMS: u64 = SECOND / 2;
const ROOM_SEEDS: u64 = 8;
/// What a small puzzle gets, so that par feels instant.
const LEAST_BEAMS: u64 = SECOND / 20;
const LEAST_POLISH: u64 = SECOND / 25;
/// A puzzle is small up to these. Each further task, or so many stops, adds work, up to a second.
const SMALL_TASKS: u64 = 40;
const SMALL_STOPS: u64 = 200;
const STOPS_PER_TASK: u64 = 40;
const PER_TASK: u64 = SECOND / 100;

/// A trial, two fresh plans that polishing alone could not reach, and then whichever program is the
/// shortest. Each gets the work divided by its number: `Rooms` once to plan, and again to polish.
const POLISH_TURNS: [(Strategy, u64); 4] =
    [(Strategy::Polish, 4), (Strategy::Rooms, 8), (Strategy::Rooms, 8), (Strategy::Polish, 2)];
/// If the trial saves no more than one command in so many, the beams suit the maze and the other
/// turns would do hardly better.
const NEGLIGIBLE_PART: usize = 1000;

/// A* as the last resort, or when there is time. It would run out of memory with more.
const LONG_PROOF: u64 = 3 * SECOND / 2;
/// A* where the items can lie in few ways, as in puzzles to solve by hand.
const LIKELY_PROOF: u64 = SECOND / 2;
/// A* where only the tasks are few. This proves most of `sortp n 8` and `matrix n 50`.
const BRIEF_PROOF: u64 = SECOND / 5;
/// With more tasks than these, a brief or a long proof hardly ever succeeds.
const BRIEF_PROOF_TASKS: usize = 22;
const LONG_PROOF_TASKS: usize = 30;

/// Given time, each turn gets this much more than the one before on its core.
const TURN: u64 = SECOND / 4;
/// Above the default search's seeds.
const FIRST_TIMED_SEED: u64 = 100;

/// What the searches on all cores together may take, in bytes.
const SEARCH_MEMORY: usize = 512 << 20;
/// Each core also has tables of its own, so a huge maze gets only as many cores as fit in this.
const TABLE_MEMORY: usize = 1 << 30;
const TABLE_BYTES_PER_STOP: usize = 200;

pub fn solve(instance: &Instance, effort: &Effort) -> Answer {
    let problem = match Problem::new(instance) {
        Ok(problem) => problem,
        Err(at) => return Answer::Impossible(Impossibility::CannotStopAt(at)),
    };
    let record = Record::new(instance, effort);
    if problem.moves_no_item() {
        if let Some((program, _)) = problem.plain_walk(&mut record.budget(u64::MAX, None)) {
            record.rule_out_below(program.len());
            record.offer(program);
        }
        return record.into_answer();
    }

    let tasks = problem.tasks(true);
    record.rule_out_below(proof::counted_bound(&problem, &tasks));
    let runner =
        Runner { problem: &problem, tasks: &tasks, record: &record, memory: SEARCH_MEMORY };
    search_by_default(&runner);
    if let Some(until) = effort.until {
        search_until(until, runner);
    }
    record.into_answer()
}

fn search_by_default(runner: &Runner) {
    let Runner { problem, tasks, record, .. } = *runner;
    let (stops, strategies) = (problem.stops.len() as u64, Strategy::suiting(tasks));
    runner.greedy(strategies[0], &mut record.budget(GREEDY + GREEDY_PER_STOP * stops, None));
    get_past_traps(runner, 0..1);

    let size = (tasks.needed() as u64).saturating_sub(SMALL_TASKS)
        + stops.saturating_sub(SMALL_STOPS) / STOPS_PER_TASK;
    let work = |least: u64| (least + size * PER_TASK).min(SECOND);
    let mut budget = record.budget(work(LEAST_BEAMS), None);
    for (done, &strategy) in strategies.iter().enumerate() {
        let share = budget.left() / (strategies.len() - done) as u64;
        runner.run(strategy, share, done as u64, &mut budget);
    }
    get_past_traps(runner, 1..ROOM_SEEDS);
    polish(runner, work(LEAST_POLISH));

    if !record.has_program() {
        prove(runner, LONG_PROOF, None);
    } else if proof::has_few_states(problem) {
        prove(runner, LIKELY_PROOF, None);
    } else if tasks.needed() <= BRIEF_PROOF_TASKS {
        prove(runner, BRIEF_PROOF, None);
    }
}

/// While there is no program, plans the rooms with one seed after another.
fn get_past_traps(runner: &Runner, seeds: Range<u64>) {
    let mut budget = runner.record.budget(u64::MAX, None);
    for seed in seeds {
        if !runner.record.has_program() && !budget.is_over() {
            let program = runner.by_rooms(ROOMS, seed, &mut budget);
            program.into_iter().for_each(|program| runner.record.offer(program));
        }
    }
}

/// Whether the bound leaves room for a program that is a tenth shorter.
fn is_worth_polishing(runner: &Runner) -> bool {
    let length = runner.record.length();
    !runner.problem.is_huge() && runner.record.lower_bound() < length - length / 10
}

fn polish(runner: &Runner, work: u64) {
    if !is_worth_polishing(runner) {
        return;
    }
    // The turns add up to a quarter more than `work`, and each may overrun.
    let (before, mut budget) = (runner.record.length(), runner.record.budget(2 * work, None));
    let (trial, rest) = POLISH_TURNS.split_at(1);
    let mut take = |turns: &[(Strategy, u64)], first_seed| {
        for (&(strategy, part), seed) in turns.iter().zip(first_seed..) {
            runner.run(strategy, work / part, seed, &mut budget);
        }
    };
    take(trial, 0);
    if before - runner.record.length() > before / NEGLIGIBLE_PART {
        take(rest, 1);
    }
}

/// Runs the strategies in turn on every core, with new seeds and more work each time round.
fn search_until(until: Instant, runner: Runner) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads =
        (TABLE_MEMORY / TABLE_BYTES_PER_STOP / runner.problem.stops.len()).clamp(1, cores);
    let runner = &Runner { memory: runner.memory / threads, ..runner };
    let mut strategies = Strategy::suiting(runner.tasks);
    if is_worth_polishing(runner) {
        strategies.splice(0..0, [Strategy::Polish, Strategy::Rooms]);
        strategies.push(Strategy::Polish);
    }
    let (strategies, rounds) = (&strategies, &AtomicU64::new(0));
    std::thread::scope(|scope| {
        for thread in 0..threads {
            scope.spawn(move || {
                let is_small = runner.tasks.needed() <= LONG_PROOF_TASKS;
                // Without a program, the default effort has tried this very proof.
                if thread == 0 && is_small && runner.record.has_program() {
                    prove(runner, LONG_PROOF, Some(until));
                }
                let mut budget = runner.record.budget(u64::MAX, Some(until));
                while !budget.is_over() {
                    let round = rounds.fetch_add(1, Ordering::Relaxed);
                    let work = (1 + round / threads as u64) * TURN;
                    runner.run(
                        strategies[round as usize % strategies.len()],
                        work,
                        FIRST_TIMED_SEED + round,
                        &mut budget,
                    );
                    // However little the round did, look at the clock before the next.
                    budget.spend(SECOND);
                }
            });
        }
    });
}

fn prove(runner: &Runner, work: u64, until: Option<Instant>) {
    let mut budget = runner.record.budget(work, until);
    if !runner.problem.is_huge() && !budget.is_over() {
        let (program, lower_bound) =
            proof::search_exactly(runner.problem, runner.record.length(), &mut budget);
        program.into_iter().for_each(|program| runner.record.offer(program));
        runner.record.rule_out_below(lower_bound);
    }
}
