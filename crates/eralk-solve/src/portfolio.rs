//! Shares out the effort among the strategies and exact search.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use eralk_core::Instance;

use crate::problem::Problem;
use crate::record::Record;
use crate::strategy::{Runner, Strategy};
use crate::{Answer, Effort, Impossibility};

/// About a second of work on a recent processor.
const SECOND: u64 = 400_000_000;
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
    record.rule_out_below(problem.lower_bound(&tasks));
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
    runner.greedy(strategies[0], &mut record.budget(5 * SECOND + 2000 * stops, None));
    get_past_traps(runner, 0..1);

    // Small puzzles get a twentieth of a second, so that par feels instant.
    let size = (tasks.needed() as u64).saturating_sub(40) + stops.saturating_sub(200) / 40;
    let work = |least: u64| (least + size * SECOND / 100).min(SECOND);
    let mut budget = record.budget(work(SECOND / 20), None);
    for (done, &strategy) in strategies.iter().enumerate() {
        let share = budget.left() / (strategies.len() - done) as u64;
        runner.run(strategy, share, done as u64, &mut budget);
    }
    get_past_traps(runner, 1..8);
    polish(runner, work(SECOND / 25));

    if !record.has_program() {
        prove(runner, 3 * SECOND / 2, None);
    } else if problem.has_few_states() {
        prove(runner, SECOND / 2, None);
    } else if tasks.needed() <= 14 {
        prove(runner, SECOND / 100, None);
    }
}

/// While there is no program, plans the rooms with one seed after another.
fn get_past_traps(runner: &Runner, seeds: Range<u64>) {
    let mut budget = runner.record.budget(u64::MAX, None);
    for seed in seeds {
        if !runner.record.has_program() && !budget.is_over() {
            let program = runner.by_rooms(SECOND / 2, seed, &mut budget);
            program.into_iter().for_each(|program| runner.record.offer(program));
        }
    }
}

fn polish(runner: &Runner, work: u64) {
    if !runner.is_worth_polishing() {
        return;
    }
    let (before, mut budget) = (runner.record.length(), runner.record.budget(2 * work, None));
    runner.run(Strategy::Polish, work / 4, 0, &mut budget);
    // If that gained nothing, the beams suit this maze.
    if runner.record.length() < before {
        runner.run(Strategy::Rooms, work / 8, 1, &mut budget);
        runner.run(Strategy::Rooms, work / 8, 2, &mut budget);
        runner.run(Strategy::Polish, work / 2, 3, &mut budget);
    }
}

/// Runs the strategies in turn on every core, with new seeds and more work each time round.
fn search_until(until: Instant, runner: Runner) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads =
        (TABLE_MEMORY / TABLE_BYTES_PER_STOP / runner.problem.stops.len()).clamp(1, cores);
    let runner = &Runner { memory: runner.memory / threads, ..runner };
    let mut strategies = Strategy::suiting(runner.tasks);
    if runner.is_worth_polishing() {
        strategies.splice(0..0, [Strategy::Polish, Strategy::Rooms]);
        strategies.push(Strategy::Polish);
    }
    let (strategies, rounds) = (&strategies, &AtomicU64::new(0));
    std::thread::scope(|scope| {
        for thread in 0..threads {
            scope.spawn(move || {
                if thread == 0 && (!runner.record.has_program() || runner.tasks.needed() <= 30) {
                    prove(runner, 3 * SECOND / 2, Some(until));
                }
                let mut budget = runner.record.budget(u64::MAX, Some(until));
                while !budget.is_over() {
                    let round = rounds.fetch_add(1, Ordering::Relaxed);
                    let work = (1 + round / threads as u64) * SECOND / 4;
                    runner.run(
                        strategies[round as usize % strategies.len()],
                        work,
                        100 + round,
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
            runner.problem.search_exactly(runner.record.length(), &mut budget);
        program.into_iter().for_each(|program| runner.record.offer(program));
        runner.record.rule_out_below(lower_bound);
    }
}
