//! Cutting a valid course's text into entries, each with the comments that are about it.

use std::ops::Range;

use toml_edit::{Array, Document, InlineTable, Item, Key, Table, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::entry::{Entry, Field, is_blank, lines};
use super::setting::ListComments;
use crate::course::read::Level;
use crate::toml_file::line_around;

const PARSED: &str = "what was parsed has a span";

pub struct Pieces {
    pub top: Entry,
    pub chapters: Vec<Entry>,
    /// Of all the chapters.
    pub lessons: Vec<Entry>,
    /// What follows the last entry, and is not about it.
    pub tail: String,
    /// That of the first line, for the lines to come.
    pub line_end: &'static str,
}

impl Pieces {
    pub fn cut(text: &str, document: &Document<&str>) -> Self {
        let has_returns = text.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
        let line_end = if has_returns { "\r\n" } else { "\n" };
        // Any line may come to have another after it.
        let is_open = !text.is_empty() && !text.ends_with('\n');
        let text = text.to_owned() + if is_open { line_end } else { "" };
        let comments = comments_in(&text).collect();
        let mut cutter = Cutter { text: &text, comments, at: 0, entries: Vec::new(), line_end };
        cutter.table(Level::Course, document.as_table());
        let tail = cutter.gap_before(text.len());

        let mut entries = cutter.entries.into_iter();
        let (_, mut top) = entries.next().expect("the top is cut first");
        if top.fields.is_empty() {
            // A comment that opens the file stays above the first key that it gets.
            top.above = std::mem::take(&mut top.below);
        }
        let mut pieces = Self { top, chapters: Vec::new(), lessons: Vec::new(), tail, line_end };
        for (level, entry) in entries {
            match level {
                Level::Lesson => pieces.lessons.push(entry),
                _ => pieces.chapters.push(entry),
            }
        }
        pieces
    }
}

pub fn comments_in(text: &str) -> impl Iterator<Item = Range<usize>> {
    let comments = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| token.span().start()..token.span().end())
}

struct Cutter<'a> {
    text: &'a str,
    comments: Vec<Range<usize>>,
    /// All before this is in an entry.
    at: usize,
    entries: Vec<(Level, Entry)>,
    line_end: &'static str,
}

impl Cutter<'_> {
    fn table(&mut self, level: Level, table: &Table) {
        let mut entry = Entry::new(level, &[], self.line_end);
        if let Level::Course = level {
            entry.above.clear();
            entry.header.clear();
        } else {
            let start = table.span().expect(PARSED).start;
            entry.above = self.gap_before(line_around(self.text, start).start);
            entry.header = self.take(self.next_line(start));
        }
        let own = self.entries.len();
        self.entries.push((level, entry));
        for (name, item) in table {
            let key = table.key(name).and_then(Key::span).expect(PARSED);
            match (item, inner_level(name)) {
                (Item::Value(Value::Array(list)), Some(inner)) => {
                    self.unfold(inner, list);
                    let last = self.take_comments(self.next_line(list.span().expect(PARSED).end));
                    let last = lines(last, self.line_end);
                    self.last_entry().below += &last;
                }
                (Item::Value(value), _) => {
                    let field = self.field(name, key.start, value);
                    self.entries[own].1.fields.push(field);
                }
                (Item::ArrayOfTables(tables), Some(inner)) => {
                    tables.iter().for_each(|table| self.table(inner, table));
                }
                _ => {}
            }
        }
    }

    fn field(&mut self, key: &str, start: usize, value: &Value) -> Field {
        let span = value.span().expect(PARSED);
        let above = self.take(line_around(self.text, start).start);
        let lead = self.take(span.start);
        let mut comments_within = ListComments::default();
        if let Some(list) = value.as_array() {
            let ends = list.iter().map(|item| item.span().expect(PARSED).end);
            let own = |end| self.take_comments(self.next_line(end).min(span.end));
            comments_within.items = ends.map(own).collect();
            comments_within.last = self.take_comments(span.end);
        }
        self.at = span.end;
        let rest = self.take(self.next_line(span.end));
        Field { key: key.into(), above, lead, value: self.text[span].into(), comments_within, rest }
    }

    /// Inline tables cannot move among tables with headers, so each becomes one of those, under
    /// its comments. Its fields are written afresh.
    fn unfold(&mut self, level: Level, list: &Array) {
        for table in list.iter().filter_map(Value::as_inline_table) {
            let lessons = table.get(Level::Lesson.key()).and_then(Value::as_array);
            let end = lessons.map_or(end_of(table), |list| list.span().expect(PARSED).start);
            let comments = self.take_comments(self.next_line(end));
            self.entries.push((level, Entry::new(level, &comments, self.line_end)));
            lessons.inspect(|list| self.unfold(Level::Lesson, list));
        }
    }

    /// The blank lines and comments up to `end`, but for those that hang on the last entry: they
    /// follow it at once, and no header follows them at once.
    fn gap_before(&mut self, end: usize) -> String {
        let mut gap = self.take(end);
        let hanging = gap.split_inclusive('\n').take_while(|line| !is_blank(line));
        let length: usize = hanging.map(str::len).sum();
        if length < gap.len() || end == self.text.len() {
            self.last_entry().below.extend(gap.drain(..length));
        }
        gap
    }

    fn last_entry(&mut self) -> &mut Entry {
        &mut self.entries.last_mut().expect("the top is cut first").1
    }

    fn take(&mut self, end: usize) -> String {
        let start = std::mem::replace(&mut self.at, end);
        self.text[start..end].to_owned()
    }

    /// Goes on to `end`, and keeps only the comments.
    fn take_comments(&mut self, end: usize) -> Vec<String> {
        let first = self.comments.partition_point(|span| span.start < self.at);
        self.at = self.at.max(end);
        let passed = self.comments[first..].iter().take_while(|span| span.start < end);
        passed.map(|span| self.text[span.clone()].to_owned()).collect()
    }

    fn next_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end + 1)
    }
}

fn inner_level(key: &str) -> Option<Level> {
    [Level::Chapter, Level::Lesson].into_iter().find(|level| level.key() == key)
}

fn end_of(table: &InlineTable) -> usize {
    table.span().expect(PARSED).end
}
