//! A contest's folder, and what the command line does to it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use eralk_core::Diagnostic;
use eralk_folder::{Replace, file_error, write_whole};

use super::config::{Config, TEMPLATE};
use super::store::{self, accounts};
use crate::secret;

/// A folder with `contest.toml` and the database.
pub struct ContestFolder(pub PathBuf);

/// Tokens that were just made. Only their hashes are kept, so they can be shown only now.
pub struct Tokens {
    /// The organisers' token.
    pub organiser: String,
    /// Each team's name and token.
    pub teams: Vec<(String, String)>,
}

impl ContestFolder {
    pub(super) fn config(&self) -> PathBuf {
        self.0.join("contest.toml")
    }

    fn database(&self) -> PathBuf {
        self.0.join("contest.sqlite")
    }

    pub(super) fn existing_database(&self) -> Result<PathBuf, Diagnostic> {
        let missing = || {
            Diagnostic::error(
                format!("there is no contest in {}", self.0.display()),
                Some("`eralk contest init` makes one".into()),
            )
        };
        Some(self.database()).filter(|path| path.is_file()).ok_or_else(missing)
    }

    /// Makes the contest. A `contest.toml` that is there already is kept.
    pub fn init(&self, teams: &[String]) -> Result<Tokens, Diagnostic> {
        let path = self.database();
        if path.exists() {
            let help = "add teams on the organisers' page, or choose another folder".into();
            return Err(Diagnostic::error(
                format!("{} holds a contest already", self.0.display()),
                Some(help),
            ));
        }
        let with_token = |name: &String| {
            Ok((accounts::checked_name(name).map_err(plain)?, secret::token().map_err(plain)?))
        };
        let tokens = Tokens {
            organiser: secret::token().map_err(plain)?,
            teams: teams.iter().map(with_token).collect::<Result<_, Diagnostic>>()?,
        };
        create_whole(&path, |draft| {
            let mut db = store::connect(draft)?;
            let db = db.transaction().map_err(plain)?;
            accounts::add_organiser(&db, &tokens.organiser).map_err(plain)?;
            for (name, token) in &tokens.teams {
                accounts::add_team(&db, name, token)
                    .map_err(plain)?
                    .ok_or_else(|| plain(format!("two teams are named {name:?}")))?;
            }
            db.commit().map_err(plain)?;
            write_whole(&self.config(), Replace::Never, |file| {
                file.write_all(TEMPLATE.as_bytes())
            })?;
            Config::read(&self.config()).map(drop)
        })?;
        Ok(tokens)
    }

    /// Gives the organisers a new token. The server may be running.
    pub fn replace_organiser_token(&self) -> Result<String, Diagnostic> {
        let (db, token) =
            (store::connect(&self.existing_database()?)?, secret::token().map_err(plain)?);
        accounts::replace_token(&db, accounts::ORGANISER, &token).map_err(plain)?;
        Ok(token)
    }

    /// Copies the contest as it is at one moment into a new folder. The server may be running.
    pub fn back_up(&self, copy: &Self) -> Result<(), Diagnostic> {
        let db = store::connect(&self.existing_database()?)?;
        if copy.database().exists() || copy.config().exists() {
            return Err(Diagnostic::error(
                format!("{} holds a contest already", copy.0.display()),
                Some("choose a new folder".into()),
            ));
        }
        create_whole(&copy.database(), |draft| {
            db.execute("VACUUM INTO ?", [draft.to_string_lossy()]).map(drop).map_err(plain)
        })?;
        write_whole(&copy.config(), Replace::Never, |file| {
            io::copy(&mut File::open(self.config())?, file).map(drop)
        })
        .map(drop)
    }

    /// Keeps a second server out of the folder for as long as the file is open.
    pub(super) fn lock(&self) -> Result<File, Diagnostic> {
        let path = self.0.join(".serving");
        let file = File::create(&path).map_err(|error| file_error("write", &path, &error))?;
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => {
                Err(plain(format!("another server is running the contest in {}", self.0.display())))
            }
            // Some file systems have no locks. The database stays sound without this one.
            _ => Ok(file),
        }
    }
}

/// Has `fill` turn an empty file into a database, which only then takes its name.
fn create_whole(
    path: &Path,
    fill: impl FnOnce(&Path) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let failed = |error| file_error("write", path, &error);
    let folder = eralk_folder::make_parent(path).map_err(failed)?;
    let draft = tempfile::Builder::new()
        .prefix(".eralk-")
        .tempfile_in(folder)
        .map_err(failed)?
        .into_temp_path();
    fill(&draft)?;
    draft.persist_noclobber(path).map_err(|error| failed(error.error))
}

fn plain(cause: impl ToString) -> Diagnostic {
    Diagnostic::error(cause, None)
}
