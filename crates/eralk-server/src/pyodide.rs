//! A copy of Pyodide, to serve to pages that cannot reach its public host.

use std::collections::BTreeMap;
use std::path::Path;

use eralk_core::Diagnostic;
use eralk_engine::fingerprint;
use eralk_folder::file_error;
use serde::Deserialize;

/// The pages read the same file, and check what they load against it.
const PINNED: &str = include_str!("../pyodide.json");

#[derive(Deserialize)]
struct Pinned {
    version: String,
    files: BTreeMap<String, PinnedFile>,
}

#[derive(Deserialize)]
struct PinnedFile {
    fingerprint: String,
}

/// Its files, by their paths from the page. The default has none.
#[derive(Default)]
pub struct Pyodide(pub Vec<(String, Vec<u8>)>);

impl Pyodide {
    /// Refuses a folder with any other version than the one that the pages take.
    pub fn read(folder: &Path) -> Result<Self, Diagnostic> {
        let Pinned { version, files } = serde_json::from_str(PINNED).expect("it is valid");
        let help = format!(
            "give the folder `package` from https://registry.npmjs.org/pyodide/-/pyodide-{version}.tgz"
        );
        let read = |(name, pinned): (String, PinnedFile)| {
            let path = folder.join(&name);
            let refuse = |error| Diagnostic { help: Some(help.clone()), ..error };
            let bytes =
                std::fs::read(&path).map_err(|it| refuse(file_error("read", &path, &it)))?;
            if fingerprint(&bytes) != pinned.fingerprint {
                let cause = format!("{} is not that of Pyodide {version}", path.display());
                return Err(refuse(Diagnostic::error(cause, None)));
            }
            Ok((format!("python/{version}/{name}"), bytes))
        };
        files.into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }
}
