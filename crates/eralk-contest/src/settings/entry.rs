//! One `[[problem]]` of `contest.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use eralk_core::{Class, Recipe};
use eralk_engine::toml_file::Mistake;
use serde::Deserialize;
use toml::Spanned;

use super::deck::Deck;
use super::files::Files;
use super::{Column, Problem, Scoring, Sharing, Source, moment};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: Spanned<String>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    text: String,
    pub class: Option<Spanned<String>>,
    maze: Option<Spanned<String>>,
    #[serde(default)]
    parameters: BTreeMap<String, Spanned<Setting>>,
    items_to_move: Option<Spanned<Setting>>,
    input: Option<Spanned<Sharing>>,
    scoring: Option<Spanned<Scoring>>,
    points: u32,
    #[serde(default)]
    dance_points: u32,
    valid_seconds: Option<Spanned<NonZeroU32>>,
    start: Option<Spanned<toml::Value>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a range such as [2, 6]")]
enum Setting {
    One(u32),
    Between([u32; 2]),
}

fn range_of(setting: &Spanned<Setting>) -> Result<RangeInclusive<u32>, Mistake> {
    let (Setting::One(low @ high) | Setting::Between([low, high])) = *setting.get_ref();
    if low > high {
        return Err(Mistake::new(
            setting.span(),
            "a range goes from its lowest value to its highest",
        ));
    }
    Ok(low..=high)
}

impl Entry {
    pub fn check(&self, files: &mut Files) -> Result<(Problem, Column), Mistake> {
        let id = self.id.get_ref();
        if id.is_empty()
            || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        {
            return Err(Mistake::new(self.id.span(), "an id is made of letters, digits, - and _"));
        }
        let (class, source) = self.source(files)?;
        let start = self.start.as_ref().map(moment).transpose()?;
        let problem = Problem {
            id: id.clone(),
            class,
            source,
            sharing: self.sharing()?,
            valid_seconds: self.valid_seconds.as_ref().map(|seconds| seconds.get_ref().get()),
            start,
        };
        let column = Column {
            id: id.clone(),
            title: self.title.clone(),
            text: self.text.clone(),
            points: self.points,
            dance_points: self.dance_points,
            scoring: self.scoring.as_ref().map_or(Scoring::Solved, |it| *it.get_ref()),
            start,
            problems: vec![id.clone()],
        };
        Ok((problem, column))
    }

    fn sharing(&self) -> Result<Sharing, Mistake> {
        let is_by_length = self.scoring.as_ref().is_some_and(|it| *it.get_ref() == Scoring::Length);
        let must_share = self.maze.is_some() || is_by_length;
        let sharing = match &self.input {
            Some(own) if must_share && *own.get_ref() == Sharing::Own => {
                let cause =
                    "a drawn maze, and one that is scored by length, is the same for all teams";
                return Err(Mistake::new(own.span(), cause).with_help("write input = \"shared\""));
            }
            Some(given) => *given.get_ref(),
            None if must_share => Sharing::Shared,
            None => Sharing::OwnWhilePossible,
        };
        match &self.valid_seconds {
            Some(seconds) if sharing == Sharing::Shared => {
                let cause = "a shared input cannot expire, since the next would be the same";
                Err(Mistake::new(seconds.span(), cause))
            }
            _ => Ok(sharing),
        }
    }

    fn source(&self, files: &mut Files) -> Result<(&'static Class, Source), Mistake> {
        let is_tuned = !self.parameters.is_empty() || self.items_to_move.is_some();
        match (&self.class, &self.maze) {
            (Some(name), None) => {
                let class = Class::named(name.get_ref())
                    .map_err(|error| Mistake { error, span: name.span() })?;
                Ok((class, Source::Generated(self.deck(class)?)))
            }
            (None, Some(path)) if !is_tuned => {
                let read = files.maze(&path.get_ref().replace('\\', "/"));
                let instance = read.map_err(|error| Mistake { error, span: path.span() })?;
                let missing =
                    || Mistake::new(path.span(), "there is no such file in the contest's folder");
                let instance = instance.ok_or_else(missing)?;
                Ok((instance.class(), Source::drawn(&instance)))
            }
            (_, Some(path)) => Err(Mistake::new(
                path.span(),
                "a drawn maze takes no class, parameters or items_to_move",
            )),
            (None, None) => {
                Err(Mistake::new(self.id.span(), "this problem needs a class, or a maze"))
            }
        }
    }

    fn deck(&self, class: &'static Class) -> Result<Deck, Mistake> {
        let mut parameters = Vec::new();
        // The limits of every class are monotonic, so a mix is valid if its extremes are.
        let mut extremes = vec![Vec::new()];
        for (key, setting) in &self.parameters {
            let range = range_of(setting)?;
            let with = |value| extremes.iter().map(move |mix| [mix, &[(key, value)][..]].concat());
            extremes = with(*range.start()).chain(with(*range.end())).collect();
            parameters.push((key.clone(), range));
            let is_last = parameters.len() == self.parameters.len();
            for mix in &extremes {
                match Recipe::new(class, mix.iter().copied()) {
                    Ok(_) => {}
                    Err(eralk_core::class::RecipeError::Impossible { .. }) if !is_last => {}
                    Err(error) => {
                        return Err(Mistake { error: error.into(), span: setting.span() });
                    }
                }
            }
        }
        let deck =
            Deck::new(class, parameters, self.items_to_move.as_ref().map(range_of).transpose()?);
        if let (Some(wanted), Err(seen)) = (&self.items_to_move, deck.check()) {
            let help = format!("most have from {} to {}", seen.start(), seen.end());
            let cause = "hardly any of these mazes has that many items to move";
            return Err(Mistake::new(wanted.span(), cause).with_help(help));
        }
        Ok(deck)
    }
}
