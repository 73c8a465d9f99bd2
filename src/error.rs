//! Errors as data: a list of faults, each with its place and its help.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::fmt;

/// How many faults an [`Error`] keeps; it only counts the rest.
pub(crate) const KEPT_FAULTS: usize = 20;

/// What has to change for a run to succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules are wrong, or do not fit the table.
    Rules,
    /// The table is wrong or past a limit.
    Table,
    /// A file could not be read or written.
    Io(std::io::ErrorKind),
    /// The rules leave a tie for a person to settle.
    Tie,
    /// No entrant or preset has the name that was asked for.
    NotFound,
}

/// Bytes of a rules file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

impl From<std::ops::Range<usize>> for Span {
    fn from(range: std::ops::Range<usize>) -> Span {
        Span { start: range.start, end: range.end }
    }
}

/// One thing that is wrong. It prints with its place and its help.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    file: Option<String>,
    line: Option<usize>,
    column: Option<String>,
    span: Option<Span>,
    excerpt: Option<String>,
}

impl Fault {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Fault {
        let message = message.into();
        Fault(Box::new(Details {
            kind,
            message,
            help: None,
            file: None,
            line: None,
            column: None,
            span: None,
            excerpt: None,
        }))
    }

    pub(crate) fn rules(span: Span, message: impl Into<String>) -> Fault {
        Fault::new(ErrorKind::Rules, message).at_span(span)
    }

    pub(crate) fn table(message: impl Into<String>) -> Fault {
        Fault::new(ErrorKind::Table, message)
    }

    pub(crate) fn io(doing: &str, error: &std::io::Error) -> Fault {
        Fault::new(ErrorKind::Io(error.kind()), format!("cannot {doing}: {error}"))
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Fault {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn at_span(mut self, span: Span) -> Fault {
        self.0.span = Some(span);
        self
    }

    /// Names the file, unless the fault already has one or lies in the rules.
    pub(crate) fn in_file(mut self, file: &str) -> Fault {
        if self.0.file.is_none() && self.0.span.is_none() {
            self.0.file = Some(file.to_owned());
        }
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Fault {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn in_column(mut self, column: &str) -> Fault {
        self.0.column = Some(column.to_owned());
        self
    }

    /// Turns a span into a line number and an underlined excerpt of the rules.
    fn locate(&mut self, name: &str, text: &str) {
        let Some(span) = self.0.span.take() else { return };
        let start = text.floor_char_boundary(span.start);
        let end = text.ceil_char_boundary(span.end).max(start);
        self.0.file = Some(name.to_owned());
        self.0.line = Some(1 + text[..start].matches('\n').count());
        let snippet = Snippet::source(text).path(name).annotation(AnnotationKind::Primary.span(start..end));
        let mut report = Level::ERROR.primary_title(&self.0.message).element(snippet);
        if let Some(help) = &self.0.help {
            report = report.element(Level::HELP.message(help));
        }
        self.0.excerpt = Some(Renderer::plain().render(&[report]));
    }

    /// What has to change.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, in one sentence.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What would mend it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The rules file or table that holds the fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line of that file as an editor or a spreadsheet shows it, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The header of the table's column.
    pub fn column(&self) -> Option<&str> {
        self.0.column.as_deref()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(excerpt) = &self.0.excerpt {
            return f.write_str(excerpt);
        }
        let line = self.0.line.map(|line| format!("line {line}"));
        let column = self.0.column.as_ref().map(|column| format!("column {}", crate::wording::quoted(column)));
        let place: Vec<String> = [self.0.file.clone(), line, column].into_iter().flatten().collect();
        f.write_str("error: ")?;
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        f.write_str(&self.0.message)?;
        self.0.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

/// Everything that stopped a run: the first 20 faults, and a count of the rest.
#[derive(Clone, Debug)]
pub struct Error(Faults);

impl Error {
    /// The faults; there is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.0.kept
    }

    /// How many more faults were found.
    pub fn omitted(&self) -> usize {
        self.0.omitted
    }

    /// The kind of the first fault. It is [`ErrorKind::Tie`] only when nothing else is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.faults().iter().map(Fault::kind).find(|kind| *kind != ErrorKind::Tie).unwrap_or(ErrorKind::Tie)
    }

    pub(crate) fn in_rules(mut self, name: &str, text: &str) -> Error {
        self.0.kept.iter_mut().for_each(|fault| fault.locate(name, text));
        self
    }

    pub(crate) fn in_file(mut self, file: &str) -> Error {
        self.0.kept = self.0.kept.into_iter().map(|fault| fault.in_file(file)).collect();
        self
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error(Faults { kept: vec![fault], omitted: 0 })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults: Vec<String> = self.faults().iter().map(Fault::to_string).collect();
        f.write_str(&faults.join("\n"))?;
        match self.omitted() {
            0 => Ok(()),
            more => write!(f, "\nand {}", crate::wording::counted(more, "more fault")),
        }
    }
}

impl std::error::Error for Error {}

/// Gathers faults, so that one run reports all that it can.
#[derive(Clone, Debug, Default)]
pub(crate) struct Faults {
    kept: Vec<Fault>,
    omitted: usize,
}

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        if self.kept.iter().all(|kept| kept.0 != fault.0) {
            self.add(|| fault);
        }
    }

    /// Words the fault only if it will be kept: finding a line number reads the file up to it.
    pub fn add(&mut self, fault: impl FnOnce() -> Fault) {
        if self.kept.len() < KEPT_FAULTS {
            self.kept.push(fault());
        } else {
            self.omitted += 1;
        }
    }

    pub fn count_more(&mut self, more: usize) {
        self.omitted += more;
    }

    pub fn keep<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Puts faults of a rules file in the order of their places.
    pub fn sort_by_span(&mut self) {
        self.kept.sort_by_key(|fault| fault.0.span.map(|span| span.start));
    }

    /// Fails with everything gathered so far, if anything was.
    pub fn stop(&mut self) -> Result<(), Error> {
        if self.is_empty() { Ok(()) } else { Err(Error(std::mem::take(self))) }
    }
}
