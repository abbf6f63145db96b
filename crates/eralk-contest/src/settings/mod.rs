//! `contest.toml`.

mod deck;
mod entry;
mod files;
mod lesson;
mod live;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::path::Path;

use eralk_core::wording::counted;
use eralk_core::{Class, Diagnostic, Instance};
use eralk_engine::course::Course;
use eralk_engine::fingerprint;
use eralk_engine::toml_file::{Mistake, text_of};
use eralk_folder::read_up_to;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::value::Datetime;
use ts_rs::TS;

pub use self::deck::Deck;
use self::entry::Entry;
pub use self::files::{Contents, Files};
pub use self::live::{Chosen, LiveSettings};
use crate::Account;
use crate::clock::Millis;

pub const TEMPLATE: &str = include_str!("contest.toml");
pub const LESSON_TEMPLATE: &str = include_str!("lesson.toml");
/// The folder that [`LESSON_TEMPLATE`] names.
pub const COURSE_FOLDER: &str = "course";
const HOW_TO_DATE: &str = "give both the date and the time, as in 2030-07-01 09:00:00";

/// What cannot change about a problem once a team has an input for it, by the problem's id.
pub type Issued = HashMap<String, Kind>;

#[derive(Clone, PartialEq, Eq)]
pub struct Kind {
    pub class: String,
    pub is_shared: bool,
}

pub struct Settings {
    /// The file that these were read from, and the files that it names.
    pub text: String,
    pub files: Contents,
    /// Changes when either does.
    pub version: String,
    pub title: String,
    pub start: Option<Millis>,
    pub end: Option<Millis>,
    pub freeze: Option<Millis>,
    pub audience: Audience,
    pub submissions_per_minute: u32,
    /// A lesson's.
    pub course: Option<Course>,
    pub problems: Vec<Problem>,
    pub columns: Vec<Column>,
}

/// Who may see the scoreboard.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Everyone,
    Teams,
    Organisers,
}

impl Audience {
    pub fn includes(self, viewer: Option<&Account>) -> bool {
        match self {
            Self::Everyone => true,
            Self::Teams => viewer.is_some(),
            Self::Organisers => viewer.is_some_and(|account| account.only_team().is_none()),
        }
    }
}

/// What a team is given an input for, and submits a program to.
pub struct Problem {
    pub id: String,
    pub class: &'static Class,
    pub source: Source,
    pub sharing: Sharing,
    pub valid_seconds: Option<u32>,
    /// Until then, teams cannot tell that it is there.
    pub start: Option<Millis>,
}

pub enum Source {
    Generated(Deck),
    Drawn(DrawnMaze),
}

pub struct DrawnMaze {
    pub text: String,
    pub fingerprint: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sharing {
    Shared,
    Own,
    /// For a problem that does not say. Once its mazes run out, they are dealt again.
    #[serde(skip)]
    OwnWhilePossible,
}

/// What earns points: one problem, or all the cases of a lesson's solver task.
pub struct Column {
    pub id: String,
    pub title: String,
    pub text: String,
    pub points: u32,
    pub dance_points: u32,
    pub scoring: Scoring,
    pub start: Option<Millis>,
    pub problems: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// All the points for any program that works.
    Solved,
    /// The points times the shortest program of any team, over one's own.
    Length,
}

impl Source {
    fn drawn(instance: &Instance) -> Self {
        let text = instance.to_text();
        Self::Drawn(DrawnMaze { fingerprint: fingerprint(text.as_bytes()), text })
    }
}

impl Problem {
    pub fn drawn(&self) -> Option<&DrawnMaze> {
        match &self.source {
            Source::Drawn(maze) => Some(maze),
            Source::Generated(_) => None,
        }
    }

    pub fn kind(&self) -> Kind {
        Kind { class: self.class.name.to_owned(), is_shared: self.sharing == Sharing::Shared }
    }

    /// How many different inputs it can deal, unless that is plenty.
    pub fn variety(&self) -> Option<usize> {
        match &self.source {
            Source::Generated(deck) if self.sharing != Sharing::Shared => deck.size(),
            _ => Some(1),
        }
    }

    /// Whether all teams get the same maze, by design or for want of another.
    pub fn is_same_for_all(&self) -> bool {
        self.sharing != Sharing::Own && self.variety() == Some(1)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: Option<String>,
    start: Option<Spanned<toml::Value>>,
    end: Option<Spanned<toml::Value>>,
    freeze: Option<Spanned<toml::Value>>,
    scoreboard: Option<Audience>,
    submissions_per_minute: Option<NonZeroU32>,
    course: Option<Spanned<String>>,
    problem: Option<Vec<Entry>>,
}

impl Settings {
    pub fn read(path: &Path, files: &mut Files, issued: &Issued) -> Result<Self, Diagnostic> {
        let bytes = read_up_to(path, u64::MAX)?;
        let text = text_of(&bytes).map_err(|error| error.in_file(path.display()))?;
        Self::parse(&text, files, issued).map_err(|mistake| match mistake.error.file {
            // It is about a file that this one names.
            Some(_) => mistake.error,
            None => mistake.placed_in(&text).in_file(path.display()),
        })
    }

    pub fn problem(&self, id: &str) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.id == id)
    }

    /// The column that stands for this problem alone.
    pub fn column(&self, problem: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.id == problem && column.problems == [problem])
    }

    /// One for each problem that has too few mazes for every team to get its own.
    pub fn shortages(&self, teams: usize) -> Vec<String> {
        let shortage = |problem: &Problem| {
            let mazes = problem.variety().filter(|&mazes| mazes < teams)?;
            let outcome = match problem.sharing {
                Sharing::Shared => return None,
                Sharing::Own => "the last teams to ask will get none",
                Sharing::OwnWhilePossible => "some teams will get the same",
            };
            Some(format!(
                "`{}` has about {} for {teams} teams, so {outcome}. Give it larger or more varied \
                 parameters, or write input = \"shared\"",
                problem.id,
                counted(mazes as u64, "different maze"),
            ))
        };
        self.problems.iter().filter_map(shortage).collect()
    }

    /// Every time that it sets.
    pub fn moments(&self) -> impl Iterator<Item = Millis> {
        let starts = self.columns.iter().map(|column| column.start);
        [self.start, self.end, self.freeze].into_iter().chain(starts).flatten()
    }

    fn parse(text: &str, files: &mut Files, issued: &Issued) -> Result<Self, Mistake> {
        let file: File = toml::from_str(text).map_err(|error| unreadable(text, &error))?;
        let start = file.start.as_ref().map(moment).transpose()?;
        let end = file.end.as_ref().map(moment).transpose()?;
        if let Some(written) = file.end.as_ref().filter(|_| end <= start) {
            return Err(Mistake::new(written.span(), "the end must come after the start"));
        }
        let (course, problems, columns) = file.contents(files, issued)?;
        let usual_audience =
            if course.is_some() { Audience::Organisers } else { Audience::Everyone };
        let course_title = course.as_ref().map(|it| it.title.clone()).filter(|it| !it.is_empty());
        Ok(Self {
            text: text.to_owned(),
            version: version_of(text, &files.contents),
            files: std::mem::take(&mut files.contents),
            title: file.title.or(course_title).unwrap_or_else(|| "Eralk contest".into()),
            start,
            end,
            freeze: file.freeze.as_ref().map(moment).transpose()?,
            audience: file.scoreboard.unwrap_or(usual_audience),
            submissions_per_minute: file.submissions_per_minute.map_or(120, NonZeroU32::get),
            course,
            problems,
            columns,
        })
    }
}

/// Reads a `contest.toml` that has these files beside it.
#[cfg(feature = "fuzzing")]
pub fn check_settings(file: &[u8], beside: Contents) -> Result<(), Diagnostic> {
    let text = text_of(file)?;
    let settings = Settings::parse(&text, &mut Files::kept(beside), &Issued::default());
    settings.map(drop).map_err(|mistake| mistake.placed_in(&text))
}

fn version_of(text: &str, files: &Contents) -> String {
    let parts = files.values().map(Vec::as_slice).chain([text.as_bytes()]);
    fingerprint(parts.map(fingerprint).collect::<String>().as_bytes())
}

type Parts = (Option<Course>, Vec<Problem>, Vec<Column>);

impl File {
    fn contents(&self, files: &mut Files, issued: &Issued) -> Result<Parts, Mistake> {
        match (&self.course, &self.problem) {
            (Some(folder), None) => {
                let (course, problems, columns) = lesson::read(folder.get_ref(), files)
                    .map_err(|error| Mistake { error, span: folder.span() })?;
                for problem in &problems {
                    refuse_change(problem, issued, folder.span())?;
                }
                Ok((Some(course), problems, columns))
            }
            (None, Some(entries)) => {
                let (mut problems, mut columns) = (Vec::<Problem>::new(), Vec::new());
                for entry in entries {
                    if problems.iter().any(|known| known.id == *entry.id.get_ref()) {
                        return Err(Mistake::new(
                            entry.id.span(),
                            "an earlier problem has this id",
                        ));
                    }
                    let (problem, column) = entry.check(files)?;
                    refuse_change(
                        &problem,
                        issued,
                        entry.class.as_ref().unwrap_or(&entry.id).span(),
                    )?;
                    problems.push(problem);
                    columns.push(column);
                }
                Ok((None, problems, columns))
            }
            (Some(folder), Some(_)) => {
                Err(Mistake::new(folder.span(), "a contest has a course or problems, and not both"))
            }
            (None, None) => Err(Mistake::new(0..0, "there is no [[problem]], and no course")),
        }
    }
}

fn refuse_change(
    problem: &Problem,
    issued: &Issued,
    span: std::ops::Range<usize>,
) -> Result<(), Mistake> {
    let id = &problem.id;
    let cause = match issued.get(id).filter(|&earlier| *earlier != problem.kind()) {
        None => return Ok(()),
        Some(Kind { class, .. }) if class != problem.class.name => {
            format!("teams have {class} inputs for `{id}`, so its class cannot change")
        }
        Some(_) => format!("teams have inputs for `{id}`, so whether it is shared cannot change"),
    };
    Err(Mistake::new(span, cause)
        .with_help(format!("give the {} problem a new id", problem.class.name)))
}

/// A date and time, with or without quotes around it.
fn moment(written: &Spanned<toml::Value>) -> Result<Millis, Mistake> {
    let value = written.get_ref();
    let given: Option<Datetime> =
        value.as_datetime().copied().or(value.as_str().and_then(|text| text.parse().ok()));
    let given = given
        .filter(|it| it.date.is_some() && it.time.is_some())
        .ok_or_else(|| Mistake::new(written.span(), HOW_TO_DATE))?;
    let text = given.to_string();
    let timestamp = match given.offset {
        Some(_) => text.parse(),
        None => text.parse().and_then(|local| jiff::tz::TimeZone::system().to_timestamp(local)),
    };
    timestamp
        .map(jiff::Timestamp::as_millisecond)
        .map_err(|error| Mistake::new(written.span(), error))
}

fn unreadable(text: &str, error: &toml::de::Error) -> Mistake {
    let mistake = Mistake::from_parser(text, error.message(), error.span());
    // The parser takes a date in a local form for text that lacks its quotes.
    match mistake.setting(text) {
        Some(("start" | "end" | "freeze", value))
            if format!("a = {value}").parse::<toml::Table>().is_err() =>
        {
            Mistake::new(mistake.span, HOW_TO_DATE)
        }
        _ => mistake,
    }
}
