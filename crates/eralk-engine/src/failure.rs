use eralk_core::{Diagnostic, Position};
use serde::Serialize;
use ts_rs::TS;

/// An error as a page shows it, whether it came from the engine or from a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FailureBody")]
pub struct Failure {
    /// What is wrong.
    pub message: String,
    /// What to try.
    pub help: Option<String>,
    /// The error as the command line prints it, if it is about a file.
    pub report: Option<String>,
    /// The cell to blame, if it is about a drawing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub at: Option<Position>,
}

impl Failure {
    /// An error with nothing but its cause.
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None, report: None, at: None }
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        let report = error.file.is_some().then(|| error.to_string());
        Self { message: error.cause, help: error.help, report, at: None }
    }
}
