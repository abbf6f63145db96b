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

pub use contest::{ContestFolder, Log, Tokens};
pub use http::Server;
pub use play::playground;
