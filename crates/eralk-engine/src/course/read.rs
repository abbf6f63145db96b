use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use eralk_core::wording::nearest;
use eralk_core::{Class, Command, Diagnostic};
use toml_edit::{Document, Item, Key, TableLike, Value};

use super::error::{Cause, Kind};
use super::{Chapter, Course, FORMAT, Lesson, MOST_BYTES, MOST_CHAPTERS};
use crate::names::{self, Part};
use crate::toml_file::{Mistake, text_of};

type Result<T, E = Mistake> = std::result::Result<T, E>;
type Span = Option<Range<usize>>;

/// Reads a `course.toml`. The caller names the file in an error.
pub fn read(bytes: &[u8]) -> Result<Course, Diagnostic> {
    CourseFile::read(bytes).map(|file| file.course)
}

/// A course, and where its file lists each puzzle.
pub struct CourseFile {
    /// What the file says.
    pub course: Course,
    text: String,
    /// By the names of a lesson and of one of its instances.
    places: HashMap<(String, String), Span>,
}

impl CourseFile {
    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        if bytes.len() > MOST_BYTES {
            return Err(Cause::TooLarge.at(None).error);
        }
        let text = text_of(bytes)?;
        let mut reader = Reader::default();
        let course = parse(&text).and_then(|document| reader.course(document.as_table()));
        let course = course.map_err(|mistake| mistake.placed_in(&text))?;
        Ok(Self { course, text, places: reader.places })
    }

    /// The file's text, without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error for each maze that it asks of a folder with these puzzles, in vain.
    pub fn missing(&self, puzzles: &[String]) -> Vec<Diagnostic> {
        let present: BTreeSet<String> = puzzles.iter().map(|name| names::composed(name)).collect();
        let mut errors = Vec::new();
        for lesson in self.course.lessons() {
            let ladder = lesson.ladder().len();
            let drawn = &lesson.puzzle_names()[ladder..];
            for name in drawn.iter().filter(|&name| !present.contains(name)) {
                let near = nearest(Part::Inputs.name_in(name).unwrap_or(name), &present).cloned();
                let error = Cause::Missing { name: name.clone(), near }.at(None).error;
                errors.push(self.blame(lesson, name, error));
            }
        }
        errors
    }

    /// Gives an error the line where a lesson asks for the instance `name`.
    pub fn blame(&self, lesson: &Lesson, name: &str, error: Diagnostic) -> Diagnostic {
        let place = |name: &str| self.places.get(&(lesson.name.clone(), name.to_owned()));
        let span = place(name).or(place(&lesson.name)).cloned().flatten();
        Mistake { error, span: span.unwrap_or_default() }.placed_in(&self.text)
    }
}

pub(super) fn parse(text: &str) -> Result<Document<&str>> {
    Document::parse(text).map_err(|error| Mistake::from_parser(text, error.message(), error.span()))
}

/// The three kinds of table in the file.
#[derive(Clone, Copy, Debug)]
pub enum Level {
    Course,
    Chapter,
    Lesson,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Course, Self::Chapter, Self::Lesson];

    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Course => &["format", "title", "show_solutions", "chapter"],
            Self::Chapter => &["title", "text", "puzzle"],
            Self::Lesson => {
                &["name", "title", "text", "hints", "commands", "teaches", "class", "cases", "code"]
            }
        }
    }

    /// The key, one level up, of the list of such tables.
    pub fn key(self) -> &'static str {
        match self {
            Self::Course => "",
            Self::Chapter => "chapter",
            Self::Lesson => "puzzle",
        }
    }

    pub fn header(self) -> &'static str {
        match self {
            Self::Course => "",
            Self::Chapter => "[[chapter]]",
            Self::Lesson => "[[chapter.puzzle]]",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Course => "a course",
            Self::Chapter => "a chapter",
            Self::Lesson => "a puzzle",
        }
    }
}

#[derive(Default)]
struct Reader {
    places: HashMap<(String, String), Span>,
    names: HashSet<String>,
}

impl Reader {
    fn course(&mut self, table: &dyn TableLike) -> Result<Course> {
        let top = Section { table, span: None };
        // This comes first, since a later format may have keys that this one lacks.
        top.check_format()?;
        top.check_keys(Level::Course)?;
        let chapters = top.sections(Level::Chapter)?;
        if let Some(extra) = chapters.get(MOST_CHAPTERS) {
            return Err(Cause::TooManyChapters.at(extra.span.clone()));
        }
        Ok(Course {
            title: top.prose("title")?,
            show_solutions: top.flag("show_solutions")?,
            chapters: chapters.iter().map(|it| self.chapter(it)).collect::<Result<_>>()?,
        })
    }

    fn chapter(&mut self, section: &Section) -> Result<Chapter> {
        section.check_keys(Level::Chapter)?;
        let lessons = section.sections(Level::Lesson)?;
        Ok(Chapter {
            title: section.prose("title")?,
            text: section.prose("text")?,
            puzzles: lessons.iter().map(|it| self.lesson(it)).collect::<Result<_>>()?,
        })
    }

    fn lesson(&mut self, section: &Section) -> Result<Lesson> {
        section.check_keys(Level::Lesson)?;
        let written = section.word("name")?.ok_or(Cause::NoName.at(section.span.clone()))?;
        let name = written.name(&mut self.names)?;
        self.places.insert((name.clone(), name.clone()), written.span);

        let class = section.word("class")?.as_ref().map(Word::class).transpose()?;
        let ladder = class.map(crate::ladder).unwrap_or_default();
        let mut seen = ladder.into_iter().map(|(name, _)| name).collect();
        let mut cases = Vec::new();
        for written in section.words("cases")?.unwrap_or_default() {
            let case = written.name(&mut seen)?;
            self.places.insert((name.clone(), case.clone()), written.span);
            cases.push(case);
        }
        let code = section.word("code")?;
        if let Some(code) = code.as_ref().filter(|_| class.is_none() && cases.is_empty()) {
            return Err(Cause::CodeWithoutCases.at(code.span.clone()));
        }
        let commands = |words: Vec<Word>| words.iter().map(Word::command).collect();
        Ok(Lesson {
            name,
            title: section.prose("title")?,
            text: section.prose("text")?,
            hints: section.words("hints")?.iter().flatten().map(Word::prose).collect(),
            commands: section.words("commands")?.map(commands).transpose()?,
            teaches: section.word("teaches")?.as_ref().map(Word::command).transpose()?,
            class: class.map(|class| class.name.to_owned()),
            cases,
            code: code.as_ref().map(Word::prose).unwrap_or_default(),
        })
    }
}

/// A table, whether it has a header or is written inline.
struct Section<'a> {
    table: &'a dyn TableLike,
    span: Span,
}

impl<'a> Section<'a> {
    fn check_format(&self) -> Result<()> {
        let Some(item) = self.table.get("format") else { return Ok(()) };
        match item.as_integer() {
            Some(1..=FORMAT) => Ok(()),
            Some(later) if later > FORMAT => Err(Cause::LaterFormat(later).at(item.span())),
            _ => Err(self.wrong("format", Kind::Format)),
        }
    }

    fn check_keys(&self, level: Level) -> Result<()> {
        match self.table.iter().find(|(key, _)| !level.keys().contains(key)) {
            Some((key, _)) => Err(Cause::UnknownKey { level, key: key.into() }.at(self.place(key))),
            None => Ok(()),
        }
    }

    fn sections(&self, level: Level) -> Result<Vec<Self>> {
        let no_list = || Cause::NoList(level).at(self.place(level.key()));
        let inline = |value: &'a Value| {
            Ok(Self { table: value.as_inline_table().ok_or_else(no_list)?, span: value.span() })
        };
        match self.table.get(level.key()) {
            None => Ok(Vec::new()),
            Some(Item::ArrayOfTables(tables)) => {
                Ok(tables.iter().map(|table| Self { table, span: table.span() }).collect())
            }
            Some(Item::Value(Value::Array(values))) => values.iter().map(inline).collect(),
            Some(Item::Table(table))
                if table.is_implicit() && table.contains_key(Level::Lesson.key()) =>
            {
                Err(Cause::NoChapter.at(self.place(level.key())))
            }
            Some(_) => Err(no_list()),
        }
    }

    fn flag(&self, key: &'static str) -> Result<bool> {
        let flag = self.table.get(key).map_or(Some(false), Item::as_bool);
        flag.ok_or_else(|| self.wrong(key, Kind::Flag))
    }

    fn prose(&self, key: &'static str) -> Result<String> {
        Ok(self.word(key)?.as_ref().map(Word::prose).unwrap_or_default())
    }

    fn word(&self, key: &'static str) -> Result<Option<Word<'a>>> {
        let word = |item: &'a Item| item.as_value().and_then(Word::of);
        let wrong = || self.wrong(key, Kind::Text);
        self.table.get(key).map(|item| word(item).ok_or_else(wrong)).transpose()
    }

    fn words(&self, key: &'static str) -> Result<Option<Vec<Word<'a>>>> {
        let words = |item: &'a Item| item.as_array()?.iter().map(Word::of).collect::<Option<_>>();
        let wrong = || self.wrong(key, Kind::Texts);
        self.table.get(key).map(|item| words(item).ok_or_else(wrong)).transpose()
    }

    fn wrong(&self, key: &'static str, kind: Kind) -> Mistake {
        let value = self.table.get(key).and_then(Item::as_value).and_then(Value::span);
        Cause::WrongKind { key, kind }.at(value.or_else(|| self.place(key)))
    }

    fn place(&self, key: &str) -> Span {
        self.table.key(key).and_then(Key::span).or_else(|| self.span.clone())
    }
}

/// A string of the file.
struct Word<'a> {
    text: &'a str,
    span: Span,
}

impl<'a> Word<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        Some(Self { text: value.as_str()?, span: value.span() })
    }

    /// A text of several lines is the same whichever system saved it.
    fn prose(&self) -> String {
        self.text.replace("\r\n", "\n")
    }

    fn name(&self, seen: &mut HashSet<String>) -> Result<String> {
        names::check(self.text).map_err(|error| self.blame(error))?;
        let name = names::composed(self.text);
        if seen.insert(name.clone()) {
            Ok(name)
        } else {
            Err(Cause::Twice(name).at(self.span.clone()))
        }
    }

    fn command(&self) -> Result<Command> {
        let unknown = || Cause::UnknownCommand(self.text.into()).at(self.span.clone());
        Command::from_word(self.text.as_bytes()).ok_or_else(unknown)
    }

    fn class(&self) -> Result<&'static Class> {
        Class::named(self.text).map_err(|error| self.blame(error))
    }

    fn blame(&self, error: Diagnostic) -> Mistake {
        Mistake { error, span: self.span.clone().unwrap_or_default() }
    }
}
