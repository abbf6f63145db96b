//! The playground and the contest, tested over HTTP against the real binary.

mod contest;
mod harness;
mod play;
#[expect(dead_code, reason = "the command line's tests use more of it")]
#[path = "../cli/playpen.rs"]
mod playpen;
