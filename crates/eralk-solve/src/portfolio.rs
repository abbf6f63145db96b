//! Shares out the effort among the strategies and exact search.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use eralk_core::Instance;

use crate::problem::Problem;
use crate::record::Record;
use crate::strategy::{Runner, Strategy};
use crate::{Answer, Effort, Impossibility};

/// About a second of work on a recent processor.
const SECOND: u64 = 400_000_000;
/// What all beams together may take, in bytes.
const BEAM_MEMORY: usize = 512 << 20;
/// Exact search starts with a table over all stops, which is not worth making past this many.
const MOST_STOPS_FOR_EXACT: usize = 200_000;

pub fn solve(instance: &Instance, effort: &Effort) -> Answer {
    let problem = match Problem::new(instance) {
        Ok(problem) => problem,
        Err(at) => return Answer::Impossible(Impossibility::CannotStopAt(at)),
    };
    let record = Record::new(instance, effort);
    if problem.moves_no_item() {
        if let Some(program) = problem.plain_walk(&mut record.budget(u64::MAX, None)) {
            record.rule_out_below(program.len());
            record.offer(program);
        }
        return record.into_answer();
    }

    let tasks = problem.tasks(true);
    record.rule_out_below(problem.lower_bound(&tasks));
    let runner = Runner { problem: &problem, tasks: &tasks, record: &record, memory: BEAM_MEMORY };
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

    // Small puzzles get a twentieth of a second, so that par feels instant.
    let size = (tasks.needed() as u64).saturating_sub(40) + stops.saturating_sub(200) / 40;
    let work = (SECOND / 20 + size * SECOND / 100).min(SECOND);
    let mut budget = record.budget(work, None);
    for (done, &strategy) in strategies.iter().enumerate() {
        let share = budget.left() / (strategies.len() - done) as u64;
        runner.run(strategy, share, done as u64, &mut budget);
    }

    if record.length() == usize::MAX {
        // Every run got stuck. Different luck with ties often gets through, or else exact search.
        prove(runner, SECOND / 10, None);
        let mut budget = record.budget(3 * SECOND, None);
        for seed in 10..50 {
            if record.length() == usize::MAX || budget.spent() < SECOND {
                runner.run(
                    strategies[seed % strategies.len()],
                    SECOND / 8,
                    seed as u64,
                    &mut budget,
                );
            }
        }
    }
    if record.length() == usize::MAX {
        prove(runner, 3 * SECOND / 2, None);
    } else if problem.has_few_states() {
        prove(runner, SECOND / 2, None);
    } else if tasks.needed() <= 14 {
        prove(runner, SECOND / 100, None);
    }
}

/// Runs the strategies in turn on every core, with new seeds and more work each time round.
fn search_until(until: Instant, runner: Runner) {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let runner = &Runner { memory: runner.memory / threads, ..runner };
    let (strategies, rounds) = (&Strategy::suiting(runner.tasks), &AtomicU64::new(0));
    std::thread::scope(|scope| {
        for thread in 0..threads {
            scope.spawn(move || {
                if thread == 0
                    && (runner.record.length() == usize::MAX || runner.tasks.needed() <= 30)
                {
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
    if runner.problem.stops.len() <= MOST_STOPS_FOR_EXACT && !budget.is_over() {
        let (program, lower_bound) =
            runner.problem.search_exactly(runner.record.length(), &mut budget);
        program.into_iter().for_each(|program| runner.record.offer(program));
        runner.record.rule_out_below(lower_bound);
    }
}
