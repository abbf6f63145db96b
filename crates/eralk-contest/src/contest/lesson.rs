//! A course, made live. Its pupils' pages are those of a site, with the contest as their store.

use eralk_engine::site::{SiteManifest, SitePuzzle};

use super::Contest;
use crate::settings::Problem;
use crate::store::{inputs, pars};
use crate::{Account, Error, Result};

impl Contest {
    /// The course, with its mazes' names and the pars that are known so far.
    pub fn course(&self, reader: &Account) -> Result<SiteManifest> {
        let settings = self.settings();
        let course = settings.course.clone().ok_or(Error::NoSuch("course"))?;
        let is_early = |start: &_| reader.only_team().is_some() && !self.has_come(Some(*start));
        if let Some(start) = settings.start.filter(is_early) {
            return Err(Error::NotStarted(start));
        }
        let puzzles = self.store.read(|db| {
            let pars = pars::all(db)?;
            let describe = |problem: &Problem| {
                let dealt = inputs::shared_fingerprint(db, &problem.id)?;
                let maze_version = dealt
                    .or_else(|| Some(problem.drawn()?.fingerprint.clone()))
                    .unwrap_or_default();
                Ok(SitePuzzle {
                    name: problem.id.clone(),
                    class: problem.class.name.to_owned(),
                    par: pars.get(&maze_version).cloned(),
                    maze_version,
                })
            };
            settings.problems.iter().map(describe).collect()
        })?;
        Ok(SiteManifest {
            format: SiteManifest::FORMAT,
            has_solver: false,
            course: Some(course),
            puzzles,
        })
    }
}

/// Pupils get no solver, so the server works out par for them, in the course's order.
#[cfg(feature = "solver")]
pub(super) fn work_out_pars(contest: &std::sync::Arc<Contest>) -> std::io::Result<()> {
    let contest = std::sync::Arc::downgrade(contest);
    let work = move || {
        while let Some(wanted) = contest.upgrade().map(|it| maze_without_par(&it)) {
            let Some((maze, instance)) = wanted else {
                std::thread::sleep(crate::clock::TICK);
                continue;
            };
            let par = eralk_engine::Solution::of(&instance).par;
            let Some(contest) = contest.upgrade() else { return };
            if contest.store.write_unseen(move |db| pars::add(db, &maze, &par)).is_err() {
                // The disk is full, or the server is stopping. The next start goes on from here.
                return;
            }
        }
    };
    std::thread::Builder::new().spawn(work).map(drop)
}

#[cfg(feature = "solver")]
fn maze_without_par(contest: &Contest) -> Option<(String, eralk_core::Instance)> {
    let settings = contest.settings();
    settings.course.as_ref()?;
    let known = contest.store.read(pars::all).ok()?;
    let mut mazes = settings.problems.iter().filter_map(Problem::drawn);
    let maze = mazes.find(|maze| !known.contains_key(&maze.fingerprint))?;
    Some((maze.fingerprint.clone(), maze.text.parse().ok()?))
}
