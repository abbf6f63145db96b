//! The lines of one chapter or puzzle, or of the file's top.

use std::mem::take;

use super::cut::comments_in;
use super::setting::{ListComments, Setting, Settings};
use crate::course::read::Level;

const REMOVED: &str = "# Removed from the course, and kept for its comments:";

/// Its parts, in order, are whole lines of the file.
pub struct Entry {
    /// Blank lines and comments.
    pub above: String,
    pub header: String,
    pub fields: Vec<Field>,
    /// Comments that hang on its last line.
    pub below: String,
    pub line_end: &'static str,
}

/// A key and its value.
#[derive(Default)]
pub struct Field {
    pub key: String,
    /// Blank lines and comments.
    pub above: String,
    /// From the start of the line to the value.
    pub lead: String,
    pub value: String,
    pub comments_within: ListComments,
    /// From the value to the start of the next line.
    pub rest: String,
}

impl Entry {
    /// One that says nothing yet.
    pub fn new(level: Level, comments: &[String], line_end: &'static str) -> Self {
        Self {
            above: line_end.to_owned() + &lines(comments, line_end),
            header: level.header().to_owned() + line_end,
            fields: Vec::new(),
            below: String::new(),
            line_end,
        }
    }

    /// Makes it say `new`. A value that stays keeps its spelling.
    pub fn update<T: Settings>(&mut self, old: &T, new: &T) {
        let mut next_place = 0;
        for ((key, old), (_, new)) in old.settings().into_iter().zip(new.settings()) {
            let mut place = self.fields.iter().position(|field| field.key == key);
            if place.is_none() && new.is_some() {
                self.insert(key, next_place);
                place = Some(next_place);
            } else if old == new {
                next_place = place.map_or(next_place, |place| place + 1);
                continue;
            }
            if let Some(place) = place {
                self.fields[place].set(old.as_ref(), new.as_ref(), self.line_end);
                next_place = place + 1;
            }
        }
    }

    /// Adds a key that has no value yet, indented like the others.
    fn insert(&mut self, key: &str, place: usize) {
        let model = self.fields.first().map_or(&self.header, |field| &field.lead);
        let indent = &model[..model.len() - model.trim_start_matches([' ', '\t']).len()];
        let field = Field {
            key: key.into(),
            lead: format!("{indent}{key} = "),
            rest: self.line_end.into(),
            ..Field::default()
        };
        self.fields.insert(place, field);
    }

    pub fn append_to(&self, text: &mut String) {
        let own = self.text();
        // Without a blank line between them, the comments below one entry would go to the next.
        let ends_in_comment = text.lines().next_back().is_some_and(is_comment);
        if ends_in_comment && !own.lines().next().is_some_and(is_blank) {
            *text += self.line_end;
        }
        let is_first = text.is_empty() && !self.header.is_empty();
        *text += if is_first { own.trim_start_matches(['\r', '\n']) } else { &own };
    }

    /// What to keep of it once it is removed: nothing, or its comments with what they are about.
    pub fn commented_out(&self) -> String {
        let text = self.text();
        if comments_in(&text).next().is_none() {
            return String::new();
        }
        let commented = text
            .lines()
            .filter(|line| !is_blank(line))
            .map(|line| if is_comment(line) { line.to_owned() } else { format!("# {line}") });
        lines([String::new(), REMOVED.into()].into_iter().chain(commented), self.line_end)
    }

    fn text(&self) -> String {
        let fields = self.fields.iter().flat_map(|it| [&it.above, &it.lead, &it.value, &it.rest]);
        let parts = [&self.above, &self.header].into_iter().chain(fields).chain([&self.below]);
        parts.map(String::as_str).collect()
    }
}

impl Field {
    /// Without a value, only its comments stay.
    fn set(&mut self, old: Option<&Setting>, new: Option<&Setting>, line_end: &str) {
        let comments = take(&mut self.comments_within);
        if let Some(new) = new {
            self.value = new.written(old, comments).replace('\n', line_end);
            return;
        }
        let beside = comments_in(&self.rest).map(|span| &self.rest[span]);
        let kept = lines(comments.all().map(String::as_str).chain(beside), line_end);
        *self = Self { above: take(&mut self.above) + &kept, ..Self::default() };
    }
}

pub fn lines(lines: impl IntoIterator<Item = impl AsRef<str>>, line_end: &str) -> String {
    lines.into_iter().map(|line| line.as_ref().to_owned() + line_end).collect()
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn is_comment(line: &str) -> bool {
    line.trim_start_matches([' ', '\t']).starts_with('#')
}
