//! A course's fields as values in its file.

use toml_edit::Value;

use crate::course::{Chapter, Course, Lesson};
use crate::names::composed;

/// A list that is longer than this gets a line for each item.
const MOST_LIST_COLUMNS: usize = 80;
const INDENT: &str = "  ";

#[derive(PartialEq)]
pub enum Setting {
    On,
    Text(String),
    List(Vec<String>),
}

pub trait Settings {
    /// Each key in the order to write it in, with its value unless that goes without saying.
    fn settings(&self) -> Vec<(&'static str, Option<Setting>)>;
}

impl Settings for Course {
    fn settings(&self) -> Vec<(&'static str, Option<Setting>)> {
        vec![
            ("title", text(&self.title)),
            ("show_solutions", self.show_solutions.then_some(Setting::On)),
        ]
    }
}

impl Settings for Chapter {
    fn settings(&self) -> Vec<(&'static str, Option<Setting>)> {
        vec![("title", text(&self.title)), ("text", text(&self.text))]
    }
}

impl Settings for Lesson {
    fn settings(&self) -> Vec<(&'static str, Option<Setting>)> {
        let commands = self.commands.as_ref().map(|all| all.iter().map(|it| it.name().to_owned()));
        vec![
            ("name", Some(Setting::Text(composed(&self.name)))),
            ("title", text(&self.title)),
            ("text", text(&self.text)),
            ("hints", list(self.hints.clone())),
            ("commands", commands.map(|names| Setting::List(names.collect()))),
            ("teaches", self.teaches.and_then(|command| text(command.name()))),
            ("class", self.class.as_deref().and_then(text)),
            ("cases", list(self.cases.iter().map(|name| composed(name)).collect())),
            ("code", text(&self.code)),
        ]
    }
}

fn text(text: &str) -> Option<Setting> {
    (!text.is_empty()).then(|| Setting::Text(text.to_owned()))
}

fn list(items: Vec<String>) -> Option<Setting> {
    (!items.is_empty()).then_some(Setting::List(items))
}

/// The comments between a list's brackets.
#[derive(Default)]
pub struct ListComments {
    /// For each item, those above it and beside it.
    pub items: Vec<Vec<String>>,
    pub last: Vec<String>,
}

impl ListComments {
    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.items.iter().flatten().chain(&self.last)
    }
}

impl Setting {
    /// As TOML, with `\n` for line ends. An item that was in `old` keeps its comments.
    pub fn written(&self, old: Option<&Self>, comments: ListComments) -> String {
        match (self, old) {
            (Self::On, _) => true.to_string(),
            (Self::Text(text), _) => quoted(text),
            (Self::List(items), Some(Self::List(old))) => written_list(items, old, comments),
            (Self::List(items), _) => written_list(items, &[], comments),
        }
    }
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

fn written_list(items: &[String], old: &[String], mut comments: ListComments) -> String {
    let one_line = items.iter().map(|item| quoted(item)).collect::<Vec<_>>().join(", ");
    let is_short = one_line.chars().count() <= MOST_LIST_COLUMNS && !one_line.contains('\n');
    if is_short && comments.all().next().is_none() {
        return format!("[{one_line}]");
    }
    let mut lines = Vec::new();
    for (index, item) in items.iter().enumerate() {
        // An item that is new, where one has gone, is that one reworded.
        let is_reworded = old.get(index).is_some_and(|was| !items.contains(was));
        let source = old.iter().position(|was| was == item).or(is_reworded.then_some(index));
        let own = source.and_then(|source| comments.items.get_mut(source));
        let mut own = own.map(std::mem::take).unwrap_or_default();
        let beside = own.pop().map(|comment| format!(" {comment}")).unwrap_or_default();
        lines.extend(own);
        lines.push(format!("{},{beside}", quoted(item)));
    }
    lines.extend(comments.all().cloned());
    let lines: String = lines.iter().map(|line| format!("{INDENT}{line}\n")).collect();
    format!("[\n{lines}]")
}
