use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

/// A place in a text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    /// Counted from 1. LF, CRLF and CR each end a line.
    pub line: u64,
    /// In characters, counted from 1.
    pub column: u64,
}

/// A line of a file, cut down if it is long, with one stretch singled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The line's number, counted from 1.
    pub line: u64,
    /// Where the stretch starts in the file's line. Unknown when the text is a redrawn maze row.
    pub column: Option<u64>,
    /// The text around the stretch.
    pub text: String,
    /// The stretch, in bytes of `text`.
    pub span: Range<usize>,
}

impl Excerpt {
    /// The stretch that is singled out.
    pub fn marked(&self) -> &str {
        &self.text[self.span.clone()]
    }
}

/// Whether a [`Diagnostic`] stopped the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Severity {
    Error,
    Warning,
}

/// A message for a person: the cause, the file and line with a caret, and what to try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// What is wrong.
    pub cause: String,
    /// The file to blame, if there is one.
    pub file: Option<String>,
    /// The line to blame, if there is one.
    pub excerpt: Option<Box<Excerpt>>,
    /// What to try.
    pub help: Option<String>,
}

impl Diagnostic {
    /// An error with no line to blame.
    pub fn error(cause: impl ToString, help: Option<String>) -> Self {
        Self {
            severity: Severity::Error,
            cause: cause.to_string(),
            file: None,
            excerpt: None,
            help,
        }
    }

    /// Names the file that the message is about.
    pub fn in_file(self, file: impl ToString) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }

    /// The same message, for a command that goes on in spite of it.
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// The message with ANSI colours. `Display` gives it without.
    pub fn styled(&self) -> String {
        self.render(Renderer::styled())
    }

    fn render(&self, renderer: Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        // The place goes in the title: a snippet would count its column in the cut-down text.
        let excerpt = self.excerpt.as_deref();
        let numbers = excerpt.into_iter().flat_map(|at| [Some(at.line), at.column]).flatten();
        let place = self.file.as_ref().map(|file| {
            format!("{file}{}: ", numbers.map(|number| format!(":{number}")).collect::<String>())
        });
        let snippet = excerpt.map(|Excerpt { line, text, span, .. }| {
            let caret = AnnotationKind::Primary.span(span.clone());
            Snippet::source(text).line_start(*line as usize).annotation(caret)
        });
        let problem =
            level.primary_title(place.unwrap_or_default() + &self.cause).elements(snippet);
        let help = self.help.iter().map(|help| Group::with_title(Level::HELP.primary_title(help)));
        let groups = [problem].into_iter().chain(help);
        groups.map(|group| renderer.render(&[group])).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Renderer::plain()))
    }
}

impl std::error::Error for Diagnostic {}
