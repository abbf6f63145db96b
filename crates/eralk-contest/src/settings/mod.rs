//! `contest.toml`.

mod live;

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU32;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use eralk_core::{Class, Diagnostic, Excerpt, Instance, Random, Recipe};
use eralk_engine::read_text;
use eralk_folder::{file_error, open};
use serde::Deserialize;
use toml::Spanned;
use toml::value::Datetime;

pub use self::live::{Chosen, LiveSettings};
use crate::clock::Millis;

pub const TEMPLATE: &str = include_str!("contest.toml");

/// For each problem's id, the class of the inputs that were issued under it.
pub type IssuedClasses = HashMap<String, String>;

pub struct Settings {
    /// The file that these were read from.
    pub text: String,
    pub title: String,
    pub start: Option<Millis>,
    pub end: Option<Millis>,
    pub submissions_per_minute: u32,
    pub problems: Vec<Problem>,
}

pub struct Problem {
    pub id: String,
    pub class: &'static Class,
    parameters: Vec<(String, RangeInclusive<u32>)>,
    pub points: u32,
    pub dance_points: u32,
    pub valid_seconds: Option<u32>,
}

impl Problem {
    pub fn generate(&self, seed: u64) -> Result<Instance, Diagnostic> {
        let mut random = Random::new(!seed);
        let pick = |(key, range): &(String, RangeInclusive<u32>)| {
            (key.clone(), range.start() + random.below(range.end() - range.start() + 1))
        };
        Ok(Recipe::new(self.class, self.parameters.iter().map(pick))?.generate(seed))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: Option<String>,
    start: Option<Spanned<toml::Value>>,
    end: Option<Spanned<toml::Value>>,
    submissions_per_minute: Option<NonZeroU32>,
    problem: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Spanned<String>,
    class: Spanned<String>,
    #[serde(default)]
    parameters: BTreeMap<String, Spanned<Setting>>,
    points: u32,
    #[serde(default)]
    dance_points: u32,
    valid_seconds: Option<NonZeroU32>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a range such as [2, 6]")]
enum Setting {
    One(u32),
    Between([u32; 2]),
}

/// An error, and the bytes of the file to blame.
type Mistake = (Diagnostic, Range<usize>);

fn mistake(span: Range<usize>, cause: impl ToString) -> Mistake {
    (Diagnostic::error(cause, None), span)
}

impl Settings {
    pub fn read(path: &Path, issued: &IssuedClasses) -> Result<Self, Diagnostic> {
        let text = read_text(open(path)?).map_err(|error| file_error("read", path, &error))?;
        let settings = match text.find(char::REPLACEMENT_CHARACTER) {
            Some(at) => Err(mistake(at..at, "this is not UTF-8; save the file in that encoding")),
            None => Self::parse(&text, issued),
        };
        settings.map_err(|(error, span)| {
            Diagnostic { excerpt: Some(Box::new(excerpt(&text, span))), ..error }
                .in_file(path.display())
        })
    }

    pub fn problem(&self, id: &str) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.id == id)
    }

    fn parse(text: &str, issued: &IssuedClasses) -> Result<Self, Mistake> {
        let file: File = toml::from_str(text)
            .map_err(|error| mistake(error.span().unwrap_or_default(), error.message()))?;
        let start = file.start.as_ref().map(moment).transpose()?;
        let end = file.end.as_ref().map(moment).transpose()?;
        if let Some(written) = file.end.filter(|_| end <= start) {
            return Err(mistake(written.span(), "the end must come after the start"));
        }
        let mut problems: Vec<Problem> = Vec::new();
        for entry in file.problem {
            if problems.iter().any(|known| known.id == *entry.id.get_ref()) {
                return Err(mistake(entry.id.span(), "an earlier problem has this id"));
            }
            problems.push(entry.check(issued)?);
        }
        let submissions_per_minute = file.submissions_per_minute.map_or(120, NonZeroU32::get);
        Ok(Self {
            text: text.to_owned(),
            title: file.title.unwrap_or_else(|| "Eralk contest".into()),
            start,
            end,
            submissions_per_minute,
            problems,
        })
    }
}

impl Entry {
    fn check(self, issued: &IssuedClasses) -> Result<Problem, Mistake> {
        let id = self.id.get_ref();
        if id.is_empty()
            || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        {
            return Err(mistake(self.id.span(), "an id is made of letters, digits, - and _"));
        }
        let class =
            Class::named(self.class.get_ref()).map_err(|error| (error, self.class.span()))?;
        if let Some(earlier) = issued.get(id).filter(|&earlier| earlier != class.name) {
            let cause =
                format!("teams have {earlier} inputs for `{id}`, so its class cannot change");
            let help = format!("give the {} problem a new id", class.name);
            return Err((Diagnostic::error(cause, Some(help)), self.class.span()));
        }
        let mut parameters = Vec::new();
        // The limits of every class are monotonic, so a mix is valid if its extremes are.
        let mut extremes = vec![Vec::new()];
        for (key, setting) in &self.parameters {
            let (Setting::One(low @ high) | Setting::Between([low, high])) = *setting.get_ref();
            if low > high {
                return Err(mistake(
                    setting.span(),
                    "a range goes from its lowest value to its highest",
                ));
            }
            parameters.push((key.clone(), low..=high));
            extremes = [low, high]
                .iter()
                .flat_map(|&value| {
                    extremes.iter().map(move |mix| [mix, &[(key, value)][..]].concat())
                })
                .collect();
            let is_last = parameters.len() == self.parameters.len();
            for mix in &extremes {
                match Recipe::new(class, mix.iter().copied()) {
                    Err(eralk_core::class::RecipeError::Impossible { .. }) if !is_last => {}
                    checked => drop(checked.map_err(|error| (error.into(), setting.span()))?),
                }
            }
        }
        Ok(Problem {
            id: self.id.into_inner(),
            class,
            parameters,
            points: self.points,
            dance_points: self.dance_points,
            valid_seconds: self.valid_seconds.map(NonZeroU32::get),
        })
    }
}

/// A date and time, with or without quotes around it.
fn moment(written: &Spanned<toml::Value>) -> Result<Millis, Mistake> {
    let value = written.get_ref();
    let given: Option<Datetime> =
        value.as_datetime().copied().or(value.as_str().and_then(|text| text.parse().ok()));
    let given = given.filter(|it| it.date.is_some() && it.time.is_some()).ok_or_else(|| {
        mistake(written.span(), "give both the date and the time, as in 2030-07-01 09:00:00")
    })?;
    let text = given.to_string();
    let timestamp = match given.offset {
        Some(_) => text.parse(),
        None => text.parse().and_then(|local| jiff::tz::TimeZone::system().to_timestamp(local)),
    };
    timestamp.map(jiff::Timestamp::as_millisecond).map_err(|error| mistake(written.span(), error))
}

fn excerpt(text: &str, span: Range<usize>) -> Excerpt {
    let line_start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let [start, end] = [span.start, span.end].map(|at| line.len().min(at - line_start));
    Excerpt {
        line: text[..line_start].lines().count() as u64 + 1,
        column: Some(line[..start].chars().count() as u64 + 1),
        text: line.to_owned(),
        span: start..end,
    }
}
