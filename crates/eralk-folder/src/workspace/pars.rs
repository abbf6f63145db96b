//! The pars that were worked out before. Losing them costs only time.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::confine::OwnFolder;
use super::{OWN_FOLDER, Result, Workspace};
use crate::{Replace, write_whole};

const FILE: &str = "pars-v1.json";

/// By the fingerprint of a maze's canonical text. A maze has none if the solver found no program.
pub type Pars = BTreeMap<String, Option<usize>>;

#[derive(Serialize, Deserialize)]
struct Kept {
    solver: String,
    pars: Pars,
}

impl Workspace {
    /// Those that this version of the solver found.
    pub fn known_pars(&self, solver: &str) -> Pars {
        let bytes = self.pars_path().ok().and_then(|path| std::fs::read(path).ok());
        let kept = bytes.and_then(|bytes| serde_json::from_slice::<Kept>(&bytes).ok());
        kept.filter(|kept| kept.solver == solver).map(|kept| kept.pars).unwrap_or_default()
    }

    /// Keeps these, and no others.
    pub fn keep_pars(&self, solver: &str, pars: Pars) -> Result<()> {
        let kept = Kept { solver: solver.to_owned(), pars };
        let json = serde_json::to_vec(&kept).expect("pars are plain data");
        let _lock = self.lock()?;
        write_whole(&self.pars_path()?, Replace::Always, |file| file.write_all(&json))?;
        Ok(())
    }

    fn pars_path(&self) -> Result<PathBuf> {
        OwnFolder::at(self.folder.root(), OWN_FOLDER)?.file(FILE)
    }
}
