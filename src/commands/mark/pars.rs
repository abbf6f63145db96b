//! Par for each of the teacher's mazes, worked out once.

use eralk_core::Instance;
use eralk_engine::marks::Case;
use eralk_folder::Folder;

pub fn with_pars(mazes: Vec<(String, Instance)>, folder: &Folder) -> Vec<Case> {
    let pars = pars(&mazes, folder);
    mazes
        .into_iter()
        .zip(pars)
        .map(|((name, instance), par)| Case { name, instance, par })
        .collect()
}

#[cfg(not(feature = "solver"))]
fn pars(mazes: &[(String, Instance)], _: &Folder) -> Vec<Option<usize>> {
    crate::terminal::say(
        "This eralk has no solver to work out par, so a solved puzzle has one star.",
    );
    vec![None; mazes.len()]
}

#[cfg(feature = "solver")]
fn pars(mazes: &[(String, Instance)], folder: &Folder) -> Vec<Option<usize>> {
    use eralk_folder::{Pars, Workspace};
    use eralk_solve::VERSION;

    let workspace = Workspace::open(folder.clone()).ok();
    let mut known = workspace.as_ref().map(|it| it.known_pars(VERSION)).unwrap_or_default();
    let keys: Vec<String> =
        mazes.iter().map(|(_, instance)| eralk_engine::maze_fingerprint(instance)).collect();
    let keyed = keys.iter().zip(mazes.iter().map(|(_, instance)| instance));
    let (new_keys, new_mazes): (Vec<_>, Vec<_>) =
        keyed.filter(|(key, _)| !known.contains_key(*key)).unzip();
    if !new_mazes.is_empty() {
        let solutions = crate::puzzles::solve_all(&new_mazes);
        known.extend(new_keys.into_iter().cloned().zip(solutions.iter().map(|it| it.par.commands)));
        let in_use: Pars = keys.iter().map(|key| (key.clone(), known[key])).collect();
        // In a folder that cannot be written to, they are worked out each time.
        let _ = workspace.map(|workspace| workspace.keep_pars(VERSION, in_use));
    }
    keys.iter().map(|key| known[key]).collect()
}
