//! The HTTP servers of Eralk's playground and contests, with their pages built in.

mod catalog;
mod clock;
mod contest;
mod debugger;
mod http;
mod play;
mod secret;
mod spreadsheet;
mod stage;
mod text;
#[cfg(test)]
mod typescript;

pub use contest::{ContestFolder, Tokens};
pub use http::{Server, page_files};
pub use play::Playground;

/// Takes a line for whoever runs the server to read. Names in it are quoted and escaped.
pub type Log = fn(&str);
