//! How `grade` and `run` tell of a solver's run.

use std::io::{self, Write};

use eralk_engine::grade::Verdict;

use super::harmless;
use super::style::HEADING;

const STDERR_LINES: usize = 10;

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Success => "SUCCESS",
        Verdict::Fail => "FAIL",
        Verdict::Crash => "CRASH",
        Verdict::Timeout => "TIME-OUT",
        Verdict::TooMuchOutput => "TOO MUCH OUTPUT",
    }
}

pub fn write_stderr(stderr: &str, out: &mut impl Write) -> io::Result<()> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    if !lines.is_empty() {
        writeln!(out, "\n{HEADING}The end of the solver's stderr{HEADING:#}")?;
    }
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    last.iter().try_for_each(|line| writeln!(out, "  {}", harmless(line)))
}
