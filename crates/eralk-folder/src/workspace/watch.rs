//! Following what other programs write, whether or not a page is open.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::{Result, Workspace};
use crate::stamp;

const BETWEEN_ROUNDS: Duration = Duration::from_millis(200);
/// In a huge folder, or while a solver prints megabytes, rest this many times as long as a round took.
const REST_PER_WORK: u32 = 10;
const LONGEST_REST: Duration = Duration::from_secs(2);
/// The first round copies every program that is new to the history, which in a huge folder is slow.
const WAIT_FOR_FIRST_ROUND: Duration = Duration::from_secs(2);
const BETWEEN_TIDYINGS: Duration = Duration::from_secs(10 * 60);

impl Workspace {
    /// Keeps each text that appears in `Outputs/` or `solvers/`, from now until the process ends.
    pub fn watch(self: &Arc<Self>) {
        let workspace = self.clone();
        let (first_round, ended) = mpsc::channel::<()>();
        std::thread::spawn(move || {
            let mut first_round = Some(first_round);
            let mut next_tidying = Instant::now();
            loop {
                let began = Instant::now();
                let names = [workspace.folder.names(), workspace.folder.solver_names()].concat();
                // What fails here is tried again, and reported when a page saves.
                names.iter().for_each(|name| drop(workspace.follow(name)));
                first_round.take();
                if began >= next_tidying {
                    names.iter().for_each(|name| drop(workspace.tidy(name)));
                    next_tidying = began + BETWEEN_TIDYINGS;
                }
                let rest = began.elapsed() * REST_PER_WORK;
                std::thread::sleep(rest.clamp(BETWEEN_ROUNDS, LONGEST_REST));
            }
        });
        let _ = ended.recv_timeout(WAIT_FOR_FIRST_ROUND);
    }

    /// Catches up with a program, if a glance shows that anything has happened to it.
    pub(super) fn follow(&self, name: &str) -> Result<()> {
        let stamp = stamp(&self.folder.program(name));
        let is_seen = stamp.is_empty() || self.followed.lock().get(name) == Some(&stamp);
        if !is_seen || !self.shelf(name)?.touched().is_empty() {
            self.catch_up(&self.lock()?, name)?;
        }
        Ok(())
    }

    fn tidy(&self, name: &str) -> Result<()> {
        let shelf = self.shelf(name)?;
        if shelf.has_expired_files() {
            let _lock = self.lock()?;
            shelf.tidy();
        }
        Ok(())
    }
}
