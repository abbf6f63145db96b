//! The HTTP servers of Eralk's playground and contests, with their pages built in.

mod contest;
mod http;
mod play;
mod pyodide;
mod songs;
#[cfg(test)]
mod typescript;

pub use contest::Hosting;
pub use eralk_contest::Log;
pub use http::{Server, page_files};
pub use play::{Job, Playground, Reports, Runner, RunnerOffer};
pub use pyodide::Pyodide;
