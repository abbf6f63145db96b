//! The HTTP servers of Eralk's playground and contests, with their pages built in.

mod catalog;
mod debugger;
mod http;
mod play;
mod secret;
mod spreadsheet;
mod stage;
#[cfg(test)]
mod typescript;

pub use http::Server;
pub use play::playground;
