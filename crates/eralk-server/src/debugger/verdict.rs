use eralk_core::{Position, Report};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Verdict {
    pub success: bool,
    pub commands: u64,
    reasons: Vec<Reason>,
}

#[derive(Serialize, TS)]
struct Reason {
    text: String,
    at: Option<Position>,
}

impl Verdict {
    pub fn of(report: &Report) -> Self {
        // The faults' sentences come first among the reasons.
        let mut cells = report.faults.first.iter().map(|fault| fault.at());
        let reasons = report.reasons().into_iter().map(|text| Reason { text, at: cells.next() });
        Self { success: report.is_success(), commands: report.commands, reasons: reasons.collect() }
    }
}
