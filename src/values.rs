//! Values and options that several commands take.

use std::path::PathBuf;
use std::time::Duration;

use eralk_core::Diagnostic;
use eralk_server::Pyodide;

/// Reads a length of time such as `0.5`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=YEAR).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, such as 0.5 or 10")
}

/// Reads the path of a folder that exists.
pub fn folder(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text)).filter(|path| path.is_dir()).ok_or("there is no such folder")
}

#[derive(clap::Args, Default)]
pub struct PythonOption {
    /// A copy of Pyodide, the Python that runs in the page, for computers without the internet
    #[arg(long, value_name = "DIR", value_parser = folder)]
    python: Option<PathBuf>,
}

impl PythonOption {
    pub fn read(&self) -> Result<Pyodide, Diagnostic> {
        self.python.as_deref().map_or(Ok(Pyodide::default()), Pyodide::read)
    }
}
