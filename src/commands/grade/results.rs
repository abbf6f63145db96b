use std::io::{self, Write};

use console::Alignment::{Left, Right};
use eralk_engine::grade::Verdict;
use serde::Serialize;

use super::case::Graded;
use super::evidence::Failure;
use crate::terminal::style::{BAD, GOOD, HEADING};
use crate::terminal::table::Table;
use crate::terminal::verdicts::{verdict_name, write_stderr};
use crate::terminal::{harmless, print_json};

#[derive(Serialize)]
pub struct Results {
    cases: Vec<Graded>,
    passed: usize,
    total: usize,
    smallest_failure: Option<Failure>,
}

impl Results {
    pub fn new(cases: Vec<Graded>, total: usize, smallest_failure: Option<Failure>) -> Self {
        let passed = cases.iter().filter(|case| case.verdict == Verdict::Success).count();
        Self { total, cases, passed, smallest_failure }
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
        let has_best = self.cases.iter().any(|case| change(case).is_some());
        let mut columns = vec![("case", Left), ("verdict", Left), ("commands", Right)];
        columns.extend(has_best.then_some(("vs best", Right)));
        columns.extend(has_par.then_some(("par", Right)).into_iter().chain([("time", Right)]));
        let mut table = Table::new(&columns);
        for graded in &self.cases {
            let Graded { case, verdict, commands, par, seconds, .. } = graded;
            let mut row = vec![
                case.clone(),
                verdict_name(*verdict).into(),
                commands.map_or("-".into(), |n| n.to_string()),
            ];
            row.extend(has_best.then(|| change(graded).map_or("-".into(), signed)));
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
        let against_best = match self.cases.iter().filter_map(change).reduce(|a, b| a + b) {
            None => String::new(),
            Some(0) => ", as short as your best".into(),
            Some(more @ 1..) => format!(", {more} more than your best"),
            Some(fewer) => format!(", {} fewer than your best before", -fewer),
        };
        let untried = self.total - self.cases.len();
        let untried = if untried > 0 { format!("; {untried} not tried") } else { String::new() };
        let against_par = against_par.unwrap_or_default();
        format!("{} of {} passed{against_par}{against_best}{untried}", self.passed, self.total)
    }
}

/// How many commands more than the best before, for a case that passed then and now.
fn change(case: &Graded) -> Option<i64> {
    let commands = case.commands.filter(|_| case.verdict == Verdict::Success)?;
    commands.checked_signed_diff(case.best_before?)
}

fn signed(change: i64) -> String {
    if change == 0 { "=".into() } else { format!("{change:+}") }
}

fn explain(failure: &Failure, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{HEADING}The smallest failing case: {}{HEADING:#}", failure.case)?;
    failure.reasons.iter().try_for_each(|reason| writeln!(out, "  {reason}"))?;
    write_stderr(&failure.stderr, out)?;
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
