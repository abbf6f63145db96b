use eralk_core::{Command, Instance, Machine, judge};
use eralk_dance::Record;
use serde::Serialize;
use ts_rs::TS;

use crate::{Verdict, program_text};

/// Few random commands are harmless, so the spoiler is nearly always among this many. Trying each
/// costs a whole run, so the rest are searched by halving.
const TRIED_IN_TURN: usize = 8;
/// Nobody reads further, and a long program could have half a million.
const MOST_LISTED: usize = 1000;

/// How a dance ended.
#[derive(Debug, Serialize, TS)]
pub struct DanceOutcome {
    /// On the commands that ran.
    pub verdict: Verdict,
    /// Over all players.
    pub notes: usize,
    /// How many of those were hit.
    pub notes_hit: usize,
    /// How many commands were replaced.
    pub randomised: usize,
    /// The commands that ran, one on each line.
    pub program: String,
    /// The first thousand of those that were replaced, and the one that spoiled the run, in order.
    pub replaced: Vec<Replacement>,
    /// If the dance made a working program fail: the step of the replacement that did it. With only
    /// the replacements before that one, the robot would still have succeeded.
    pub spoiled_at: Option<usize>,
}

/// A command of a batch that was missed.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct Replacement {
    /// Counted from 1.
    pub step: usize,
    /// What the program has there.
    pub written: Command,
    /// What ran, which by chance may be the same.
    pub ran: Command,
}

impl DanceOutcome {
    /// Plays a dance again from its record.
    pub fn of(record: &Record, program: &[Command], instance: &Instance) -> Self {
        let written = eralk_dance::as_danced(program);
        let performance = record.perform(written);
        let ran = &performance.commands;
        let (notes_hit, notes) = record.score();
        let program = program_text(ran);
        let report = judge(instance, program.as_bytes()).expect("reading memory cannot fail");
        let spoiled_at = (!report.is_success()).then(|| spoiler(instance, written, ran)).flatten();
        let missed = performance.batches.iter().filter(|batch| !batch.is_hit);
        let replaced = missed
            .flat_map(|batch| batch.commands.clone())
            .enumerate()
            .filter(|&(count, index)| count < MOST_LISTED || spoiled_at == Some(index + 1))
            .map(|(_, index)| Replacement {
                step: index + 1,
                written: written[index],
                ran: ran[index],
            });
        Self {
            verdict: Verdict::of(&report),
            notes,
            notes_hit,
            randomised: performance.randomised(),
            program,
            replaced: replaced.collect(),
            spoiled_at,
        }
    }
}

/// Given that `danced` fails. There is none if `written` fails too.
fn spoiler(instance: &Instance, written: &[Command], danced: &[Command]) -> Option<usize> {
    let survives = |step: &usize| {
        let mut machine = Machine::new(instance.maze());
        machine.run(&danced[..*step]);
        machine.run(&written[*step..]);
        instance.goal().faults(instance.maze(), &machine).count == 0
    };
    let changed: Vec<usize> =
        (1..=written.len()).filter(|step| written[step - 1] != danced[step - 1]).collect();
    if changed.is_empty() || !survives(&0) {
        return None;
    }
    let (early, late) = changed.split_at(TRIED_IN_TURN.min(changed.len()));
    let found = early.iter().find(|step| !survives(step));
    found.or_else(|| late.get(late.partition_point(survives))).copied()
}
