//! A contest's folder: making, opening, copying and restoring one.

mod disk;
mod locks;
mod recovery;
mod side_files;
mod soundness;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eralk_folder::{Draft, Replace, Written, file_error, write_whole};
use rusqlite::Connection;

use self::locks::Entered;
pub use self::locks::Serving;
use self::soundness::explain;
use crate::settings::{
    COURSE_FOLDER, Chosen, Files, Issued, LESSON_TEMPLATE, LiveSettings, Settings, TEMPLATE,
};
use crate::store::{Journal, Store, accounts, connect, mark, schema, state, transact};
use crate::{Contest, Error, Log, Result, secret};

/// A folder with `contest.toml` and the database.
pub struct ContestFolder {
    path: PathBuf,
    log: Log,
}

/// Tokens that were just made. Only their hashes are kept, so they can be shown only now.
pub struct Tokens {
    /// The organisers' token.
    pub organiser: String,
    /// Each team's name and token.
    pub teams: Vec<(String, String)>,
}

/// A course and its mazes, each with its path in a play folder.
pub type LessonFiles = Vec<(String, String)>;

impl ContestFolder {
    /// `log` is told whatever the organisers should know.
    pub fn at(path: impl Into<PathBuf>, log: Log) -> Self {
        Self { path: path.into(), log }
    }

    /// Makes the contest, or a lesson. A `contest.toml` that is there already is kept.
    pub fn init(&self, teams: &[String], lesson: Option<LessonFiles>) -> Result<Tokens> {
        let with_token = |name: &String| Ok((accounts::checked_name(name)?, secret::code()?));
        let tokens = Tokens {
            organiser: secret::token()?,
            teams: teams.iter().map(with_token).collect::<Result<_>>()?,
        };
        let draft = self.draft()?;
        let mut db = open_up_to_date(&draft.path())?;
        let adding = db.transaction()?;
        accounts::add_organiser(&adding, &tokens.organiser)?;
        for (name, token) in &tokens.teams {
            accounts::add_team(&adding, name, token)?.ok_or(Error::NameTaken(name.clone()))?;
        }
        adding.commit()?;
        drop(db);

        let _entered = self.enter_vacant()?;
        for (path, text) in lesson.iter().flatten() {
            self.add_file(&format!("{COURSE_FOLDER}/{path}"), text.as_bytes())?;
        }
        write_text(&self.settings(), if lesson.is_some() { LESSON_TEMPLATE } else { TEMPLATE })?;
        let settings =
            Settings::read(&self.settings(), &mut Files::in_folder(&self.path), &Issued::new())?;
        if lesson.is_some() && settings.course.is_none() {
            return Err(Error::Occupied(self.path.clone()));
        }
        settings.shortages(teams.len()).iter().for_each(|shortage| (self.log)(shortage));
        draft.hold(|content| self.install(content))?;
        Ok(tokens)
    }

    /// Opens the contest for a server.
    pub fn open(&self) -> Result<Arc<Contest>> {
        let is_networked = disk::is_networked(&self.path);
        self.open_with(if is_networked { Journal::Rollback } else { Journal::WriteAheadLog })
    }

    fn open_with(&self, journal: Journal) -> Result<Arc<Contest>> {
        let database = self.existing_database()?;
        let entered = self.enter_stopped()?;
        recovery::make_whole(&database, self.log)?;
        let serving = entered.serve();
        let settings = LiveSettings::open(self.settings(), &open_up_to_date(&database)?, self.log)?;
        let store = Store::open(&database, journal).map_err(|error| explain(error, &database))?;
        Contest::start(store, settings, serving, self.log)
    }

    /// Gives the organisers a new token. The server may be running.
    pub fn replace_organiser_token(&self) -> Result<String> {
        let (_entered, mut db) = self.connect(connect::writer, connect::whole)?;
        let token = secret::token()?;
        transact(&mut db, |db| accounts::replace_token(db, accounts::ORGANISER, &token))?;
        Ok(token)
    }

    /// Copies the contest as it is at one moment into a new folder. The server may be running.
    pub fn back_up(&self, copy: &Self) -> Result<()> {
        self.existing_database()?;
        copy.refuse_occupied()?;
        let draft = copy.draft()?;
        let chosen = self.copy_database(&draft.path())?;
        let _entered = copy.enter_vacant()?;
        for (path, content) in &chosen.settings.files {
            copy.add_file(path, content)?;
        }
        if write_text(&copy.settings(), &chosen.settings.text)? == Written::No {
            return Err(Error::Occupied(copy.path.clone()));
        }
        if chosen.mistake.is_some() {
            // The edit is worth keeping, but the copy serves without it, and there may be no file.
            let _ = fs::copy(self.settings(), copy.path.join("contest.refused.toml"));
        }
        draft.hold(|content| copy.install(content))
    }

    /// Puts a backup in place of this contest, whose files are moved to the folder that is returned.
    pub fn restore(&self, backup: &Self) -> Result<Option<PathBuf>> {
        backup.existing_database()?;
        let draft = self.draft()?;
        let chosen = backup.copy_database(&draft.path())?;
        let new_settings = draft.path().with_extension("toml");
        let mut file = File::create(&new_settings)?;
        file.write_all(chosen.settings.text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        let new_files = Self { path: draft.path().with_extension("files"), ..*self };
        for (path, content) in &chosen.settings.files {
            new_files.add_file(path, content)?;
        }

        let _entered = self.enter_stopped()?;
        let database = self.database();
        // The database goes first and comes last, so that it never lies with the other's files.
        let mut old = vec![
            database.clone(),
            side_files::log(&database),
            side_files::journal(&database),
            self.settings(),
        ];
        // With the whole folder of a course, so that what is set aside can be served.
        let named =
            chosen.settings.files.keys().filter_map(|path| path.split('/').find(|it| *it != "."));
        let named: BTreeSet<_> = named.collect();
        old.extend(named.iter().map(|name| self.path.join(name)));
        draft.hold(|content| {
            let place = recovery::set_aside(&database, &old)?;
            for name in named {
                rename(&new_files.path.join(name), &self.path.join(name))?;
            }
            rename(&new_settings, &self.settings())?;
            self.install(content).map(|()| place)
        })
    }

    /// Fills a draft with a sound copy of the database, and gives the settings that belong with it.
    fn copy_database(&self, draft: &Path) -> Result<Chosen> {
        let (entered, db) = self.connect(connect::reader, connect::without_log)?;
        let name = draft.as_os_str().as_encoded_bytes();
        db.execute("VACUUM INTO CAST(? AS TEXT)", [name]).map_err(Error::NotCopied)?;
        drop((db, entered));
        soundness::check(connect::without_log(draft), &self.database())?;
        let copy = open_up_to_date(draft)?;
        let chosen = Chosen::from(&self.settings(), &copy)?;
        state::set_settings(&copy, &chosen.settings)?;
        if let Some(mistake) = &chosen.mistake {
            (self.log)(&format!("{mistake}\nthe copy has the earlier settings"));
        }
        Ok(chosen)
    }

    /// Opens the database one way while a server has it, and else another, once it is whole.
    fn connect(&self, served: Connect, stopped: Connect) -> Result<(Entered, Connection)> {
        let database = self.existing_database()?;
        let entered = Entered::folder(&self.path);
        let db = if entered.is_served() {
            served(&database)
        } else {
            recovery::make_whole(&database, self.log)?;
            stopped(&database)
        };
        Ok((entered, db.map_err(|error| explain(error, &database))?))
    }

    /// Refuses to replace a file that has other content.
    fn add_file(&self, path: &str, content: &[u8]) -> Result<()> {
        let path = self.path.join(path);
        match write_whole(&path, Replace::Never, |file| file.write_all(content))? {
            Written::No => Err(Error::InTheWay(path)),
            Written::Yes | Written::Already => Ok(()),
        }
    }

    /// An empty file in which to make this folder's database.
    fn draft(&self) -> Result<Draft> {
        let make = || {
            let draft = Draft::beside(&self.database())?;
            let mut options = File::options();
            // It will hold every team's programs.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.write(true).create_new(true).open(draft.path())?;
            io::Result::Ok(draft)
        };
        Ok(make().map_err(|error| file_error("write", &self.database(), &error))?)
    }

    /// Gives a finished draft its name. The folder is entered, so no exclusive rename is needed.
    fn install(&self, draft: &Path) -> Result<()> {
        let database = self.database();
        let left = vec![side_files::log(&database), side_files::journal(&database)];
        recovery::set_aside_side_files(&database, left, self.log)?;
        rename(draft, &database)?;
        // So that the name survives a stick being pulled. Not every system can sync a folder.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn enter_stopped(&self) -> Result<Entered> {
        let entered = Entered::folder(&self.path);
        if entered.is_served() { Err(Error::Served(self.path.clone())) } else { Ok(entered) }
    }

    fn enter_vacant(&self) -> Result<Entered> {
        let entered = self.enter_stopped();
        self.refuse_occupied()?;
        entered
    }

    fn refuse_occupied(&self) -> Result<()> {
        if self.database().exists() { Err(Error::Occupied(self.path.clone())) } else { Ok(()) }
    }

    fn settings(&self) -> PathBuf {
        self.path.join("contest.toml")
    }

    fn database(&self) -> PathBuf {
        self.path.join("contest.sqlite")
    }

    fn existing_database(&self) -> Result<PathBuf> {
        let database = Some(self.database()).filter(|path| path.is_file());
        database.ok_or_else(|| Error::NoContest(self.path.clone()))
    }
}

type Connect = fn(&Path) -> rusqlite::Result<Connection>;

/// Opens a sound database that nobody else has, with a new mark and today's schema.
fn open_up_to_date(database: &Path) -> Result<Connection> {
    let mut db = connect::whole(database).map_err(|error| explain(error, database))?;
    mark::renew(&db)?;
    schema::migrate(&mut db)?;
    Ok(db)
}

/// Writes a file unless there is one.
fn write_text(path: &Path, text: &str) -> Result<Written> {
    Ok(write_whole(path, Replace::Never, |file| file.write_all(text.as_bytes()))?)
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    Ok(fs::rename(from, to).map_err(|error| file_error("write", to, &error))?)
}
