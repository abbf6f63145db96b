use std::io::{self, Write};

use console::Alignment::{Left, Right};
use eralk_engine::grade::Verdict;
use serde::Serialize;

use super::case::Graded;
use super::evidence::Failure;
use crate::terminal::style::{BAD, GOOD, HEADING};
use crate::terminal::table::Table;
use crate::terminal::{harmless, print_json};

const STDERR_LINES: usize = 10;

#[derive(Serialize)]
pub struct Results {
    cases: Vec<Graded>,
    passed: usize,
    total: usize,
    smallest_failure: Option<Failure>,
}

impl Results {
    pub fn new(cases: Vec<Graded>, smallest_failure: Option<Failure>) -> Self {
        let passed = cases.iter().filter(|case| case.verdict == Verdict::Success).count();
        Self { total: cases.len(), cases, passed, smallest_failure }
    }

    pub fn all_passed(&self) -> bool {
        self.passed == self.total
    }

    pub fn print(&self, as_json: bool) -> io::Result<()> {
        if as_json {
            return print_json(self);
        }
        let out = &mut anstream::stdout().lock();
        self.table().write(out)?;
        writeln!(out, "\n{}", self.summary())?;
        self.smallest_failure.as_ref().map_or(Ok(()), |failure| explain(failure, out))
    }

    fn table(&self) -> Table {
        let has_par = self.cases.iter().any(|case| case.par.is_some());
        let mut columns = vec![("case", Left), ("verdict", Left), ("commands", Right)];
        columns.extend(has_par.then_some(("par", Right)).into_iter().chain([("time", Right)]));
        let mut table = Table::new(&columns);
        for Graded { case, verdict, commands, par, seconds, .. } in &self.cases {
            let mut row = vec![
                case.clone(),
                name(*verdict).into(),
                commands.map_or("-".into(), |n| n.to_string()),
            ];
            row.extend(has_par.then(|| par.map_or("-".into(), |n| n.to_string())));
            row.push(format!("{seconds:.2} s"));
            table.push(&row, 1, if *verdict == Verdict::Success { GOOD } else { BAD });
        }
        table
    }

    fn summary(&self) -> String {
        let passed = self.cases.iter().filter(|case| case.verdict == Verdict::Success);
        let lengths = passed.filter_map(|case| Some((case.commands?, case.par? as u64)));
        let (commands, par) = lengths.fold((0, 0), |sums, case| (sums.0 + case.0, sums.1 + case.1));
        let against_par =
            (par > 0).then(|| format!(", in {commands} commands against a par of {par}"));
        format!("{} of {} passed{}", self.passed, self.total, against_par.unwrap_or_default())
    }
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Success => "SUCCESS",
        Verdict::Fail => "FAIL",
        Verdict::Crash => "CRASH",
        Verdict::Timeout => "TIME-OUT",
        Verdict::TooMuchOutput => "TOO MUCH OUTPUT",
    }
}

fn explain(failure: &Failure, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{HEADING}The smallest failing case: {}{HEADING:#}", failure.case)?;
    failure.reasons.iter().try_for_each(|reason| writeln!(out, "  {reason}"))?;
    let lines: Vec<&str> = failure.stderr.trim_end().lines().collect();
    if !lines.is_empty() {
        writeln!(out, "\n{HEADING}The end of the solver's stderr{HEADING:#}")?;
        let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
        last.iter().try_for_each(|line| writeln!(out, "  {}", harmless(line)))?;
    }
    let Some(saved) = &failure.saved else { return Ok(()) };
    writeln!(out, "\n{HEADING}The instance and the output are saved{HEADING:#}")?;
    writeln!(
        out,
        "  replay:  {}\n  rerun:   {}\n  watch:   {}",
        saved.replay,
        harmless(&saved.rerun),
        saved.debug
    )
}
