//! The `eralk` binary, tested from outside.

mod chart;
mod course;
mod docs;
#[cfg(all(feature = "solver", target_os = "linux"))]
mod export;
mod generate;
#[cfg(unix)]
mod grade;
mod help;
mod init;
mod mark;
mod names;
mod playpen;
#[cfg(unix)]
mod run;
mod site;
#[cfg(feature = "solver")]
mod solve;
mod starters;
#[cfg(unix)]
mod terminal;
mod test;
#[cfg(unix)]
mod writing;
