//! The playground and the contest, tested over HTTP against the real binary.

mod contest;
mod harness;
mod play;
#[allow(dead_code, reason = "the command line's tests use more of it")]
#[path = "../cli/playpen.rs"]
mod playpen;
