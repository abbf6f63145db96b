//! What stands above a maze: any lines of title, then the class, then the size.

use super::plain_text::is_plain_text;
use super::scanner::Scanner;
use crate::{Class, Command, Excerpt, Flaw, InstanceError};

/// A file with no size among this many words is no instance, and is not read to its end.
const MOST_WORDS: usize = 2000;

pub(super) struct Header {
    pub class: &'static Class,
    pub height: u32,
    pub width: u32,
    pub size_line: Excerpt,
}

impl Header {
    /// The size is the first line of two whole numbers, and the class is the line before it.
    pub fn read(classes: &[&'static Class], scanner: &mut Scanner) -> Result<Self, InstanceError> {
        if !scanner.next_token()? {
            return Err(Flaw::Empty.into());
        } else if !is_plain_text(scanner.ahead()) {
            return Err(Flaw::NotText.into());
        }
        let mut lines = Vec::new();
        let mut words_left = MOST_WORDS;
        while words_left > 0 && scanner.next_token()? {
            lines.push(Line::read(scanner, &mut words_left)?);
            if lines.last().is_some_and(|line| line.size().is_ok()) {
                break;
            }
        }

        let index = meant_as_class(&lines, classes);
        let class = lines[index].class(classes)?;
        match lines.get(index + 1) {
            Some(line) => Self::new(class, line),
            None => Err(InstanceError::on_line(Flaw::BadSize, scanner.excerpt())),
        }
    }

    fn new(class: &'static Class, line: &Line) -> Result<Self, InstanceError> {
        let (height, width) = line.size()?;
        let mut size_line = line.words[1].excerpt.clone();
        size_line.span.start = 0;
        size_line.column = None;
        match Flaw::check_size(height, width) {
            Ok(()) => Ok(Self { class, height: height as u32, width: width as u32, size_line }),
            Err(flaw) => Err(InstanceError::on_line(flaw, size_line)),
        }
    }
}

/// Which of the lines, of which there is at least one, to read as the class or else to blame.
fn meant_as_class(lines: &[Line], classes: &[&'static Class]) -> usize {
    let starts_with_class = |line: &Line| Class::named_among(classes, &line.words[0].text).is_ok();
    let with_class = lines.iter().rposition(starts_with_class);
    match lines {
        [.., above, last] if last.size().is_ok() && above.words.len() == 1 => lines.len() - 2,
        [.., last] if last.size().is_ok() => with_class.unwrap_or(lines.len() - 1),
        _ => with_class.unwrap_or(0),
    }
}

struct Word {
    text: String,
    excerpt: Excerpt,
}

impl Word {
    fn blame(&self, flaw: Flaw) -> InstanceError {
        InstanceError::on_line(flaw, self.excerpt.clone())
    }

    fn number(&self) -> Result<u64, InstanceError> {
        if self.text.bytes().all(|byte| byte.is_ascii_digit()) {
            Ok(self.text.parse().unwrap_or(u64::MAX))
        } else {
            Err(self.blame(Flaw::BadSize))
        }
    }
}

/// A line that is not blank.
struct Line {
    words: Vec<Word>,
}

impl Line {
    fn read(scanner: &mut Scanner, words_left: &mut usize) -> Result<Self, Flaw> {
        let mut words = Vec::new();
        while *words_left > 0 && scanner.next_token_in_line()? {
            *words_left -= 1;
            words.push(Word { text: scanner.word()?, excerpt: scanner.excerpt() });
        }
        Ok(Self { words })
    }

    fn class(&self, classes: &[&'static Class]) -> Result<&'static Class, InstanceError> {
        let first = &self.words[0];
        let flaw = match (Class::named_among(classes, &first.text), self.words.get(1)) {
            (Ok(class), None) => return Ok(class),
            (Ok(_), Some(second)) => return Err(second.blame(Flaw::TextAfterClass)),
            _ if Command::from_word(first.text.as_bytes()).is_some() => Flaw::IsProgram,
            (Err(unknown), _)
                if first.text.starts_with(|c: char| c == '#' || c.is_ascii_digit()) =>
            {
                Flaw::MissingClass(unknown)
            }
            (Err(unknown), _) => Flaw::UnknownClass(unknown),
        };
        Err(first.blame(flaw))
    }

    /// The height and the width.
    fn size(&self) -> Result<(u64, u64), InstanceError> {
        let height = self.words[0].number()?;
        let width =
            self.words.get(1).ok_or_else(|| self.words[0].blame(Flaw::BadSize))?.number()?;
        self.words.get(2).map_or(Ok((height, width)), |extra| Err(extra.blame(Flaw::BadSize)))
    }
}
