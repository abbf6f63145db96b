//! `contest.toml`.

mod live;

use std::collections::{BTreeMap, HashMap};
use std::io::Read;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::Path;

use eralk_core::{Class, Diagnostic, Instance, Random, Recipe};
use eralk_engine::toml_file::{Mistake, text_of};
use eralk_folder::{file_error, open};
use serde::Deserialize;
use toml::Spanned;
use toml::value::Datetime;

pub use self::live::{Chosen, LiveSettings};
use crate::clock::Millis;

pub const TEMPLATE: &str = include_str!("contest.toml");
const HOW_TO_DATE: &str = "give both the date and the time, as in 2030-07-01 09:00:00";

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

impl Settings {
    pub fn read(path: &Path, issued: &IssuedClasses) -> Result<Self, Diagnostic> {
        let mut bytes = Vec::new();
        open(path)?.read_to_end(&mut bytes).map_err(|error| file_error("read", path, &error))?;
        let settings = text_of(&bytes).and_then(|text| {
            Self::parse(&text, issued).map_err(|mistake| mistake.placed_in(&text))
        });
        settings.map_err(|error| error.in_file(path.display()))
    }

    pub fn problem(&self, id: &str) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.id == id)
    }

    fn parse(text: &str, issued: &IssuedClasses) -> Result<Self, Mistake> {
        let file: File = toml::from_str(text).map_err(|error| unreadable(text, &error))?;
        let start = file.start.as_ref().map(moment).transpose()?;
        let end = file.end.as_ref().map(moment).transpose()?;
        if let Some(written) = file.end.filter(|_| end <= start) {
            return Err(Mistake::new(written.span(), "the end must come after the start"));
        }
        let mut problems: Vec<Problem> = Vec::new();
        for entry in file.problem {
            if problems.iter().any(|known| known.id == *entry.id.get_ref()) {
                return Err(Mistake::new(entry.id.span(), "an earlier problem has this id"));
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
            return Err(Mistake::new(self.id.span(), "an id is made of letters, digits, - and _"));
        }
        let class = Class::named(self.class.get_ref())
            .map_err(|error| Mistake { error, span: self.class.span() })?;
        if let Some(earlier) = issued.get(id).filter(|&earlier| earlier != class.name) {
            let cause =
                format!("teams have {earlier} inputs for `{id}`, so its class cannot change");
            let help = format!("give the {} problem a new id", class.name);
            return Err(Mistake::new(self.class.span(), cause).with_help(help));
        }
        let mut parameters = Vec::new();
        // The limits of every class are monotonic, so a mix is valid if its extremes are.
        let mut extremes = vec![Vec::new()];
        for (key, setting) in &self.parameters {
            let (Setting::One(low @ high) | Setting::Between([low, high])) = *setting.get_ref();
            if low > high {
                return Err(Mistake::new(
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
                    checked => {
                        drop(checked.map_err(|error| Mistake {
                            error: error.into(),
                            span: setting.span(),
                        })?)
                    }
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
        Some(("start" | "end", value))
            if format!("a = {value}").parse::<toml::Table>().is_err() =>
        {
            Mistake::new(mistake.span, HOW_TO_DATE)
        }
        _ => mistake,
    }
}
