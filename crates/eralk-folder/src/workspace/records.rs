//! The fewest commands in which each of `eralk grade`'s cases has been passed.

use std::collections::BTreeMap;
use std::io::Write;

use super::confine::OwnFolder;
use super::{OWN_FOLDER, Result, Workspace};
use crate::{Replace, write_whole};

const FILE: &str = "records-v1.json";

/// By the case's label.
type Records = BTreeMap<String, u64>;

impl Workspace {
    /// Keeps those of these lengths that are records, and gives the records as they were before.
    pub fn add_records(&self, lengths: Records) -> Result<Records> {
        let path = OwnFolder::at(self.folder.root(), OWN_FOLDER)?.file(FILE)?;
        let _lock = (!lengths.is_empty()).then(|| self.lock()).transpose()?;
        let bytes = std::fs::read(&path).unwrap_or_default();
        let before: Records = serde_json::from_slice(&bytes).unwrap_or_default();
        let mut now = before.clone();
        for (case, length) in lengths {
            now.entry(case).and_modify(|best| *best = length.min(*best)).or_insert(length);
        }
        if now != before {
            let json = serde_json::to_vec(&now).expect("records are plain data");
            write_whole(&path, Replace::Always, |file| file.write_all(&json))?;
        }
        Ok(before)
    }
}
