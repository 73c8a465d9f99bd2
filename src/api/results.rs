//! What a program can ask of a finished run.

use std::fmt;
use std::io::Write;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::columns::ResultColumn;
use super::parts::{Parts, Slips};
use crate::engine::decide;
use crate::engine::record::{Events, Output, Record};
use crate::grid::{EachCell, Grid, View};
use crate::ids::{Id, OutputColumn};
use crate::message::{Code, Error, ErrorKind, Fault, Faults, Notice, Notices, Phrase};
use crate::publish::Published;
use crate::report::certificates::{Certificates, Kind};
use crate::report::explain::{called_in_view, explanation, of_entrants, search};
use crate::report::{self, Cutoffs, Diff, DiffOptions, Explanation, guessed, messages, personal, views};
use crate::rules::Format;
use crate::rules::spec::{Certificate, Usual};
use crate::table::Origin;
use crate::value::text::name_key;
use crate::write::{self, WriteOptions};

/// How many rows [`Results::rows`] gathers at a time.
const BATCH: usize = 256;

/// The outcome of [`Rules::apply`](crate::Rules::apply): the table to show, and the record of how each rank and tier
/// was decided. Where the rules have several views, its rows and columns are those of the first.
pub struct Results {
    record: Arc<Record>,
    notices: Arc<[Notice]>,
    /// The views that it has.
    views: Vec<usize>,
    /// The first of those, unless that is the record's own.
    later_view: Option<Arc<Output>>,
    /// For each view of the rules. It is put together when it is first needed, so that a CSV of one does not pay for all.
    outputs: Arc<[LazyOutput]>,
    /// Its views as a page has them.
    published: OnceLock<Result<Published, Error>>,
    /// Under `unfold.keep`: the run on the rows' parts, whose views follow these.
    parts: Option<Arc<Parts>>,
    slips: Option<Arc<Slips>>,
}

type LazyOutput = OnceLock<Result<Arc<Output>, Error>>;

impl Results {
    pub(super) fn new(record: Record, notices: Vec<Notice>) -> Results {
        Results::sharing(record.into(), notices.into())
    }

    pub(super) fn with_later_runs(self, parts: Option<Parts>, slips: Option<Slips>) -> Results {
        Results { parts: parts.map(Arc::new), slips: slips.map(Arc::new), ..self }
    }

    /// The record of the whole rows, and then that of their parts if there is one.
    pub(super) fn records(&self) -> Result<Vec<Arc<Record>>, Error> {
        [Ok(self.record.clone())].into_iter().chain(self.parts.iter().map(|parts| parts.record())).collect()
    }

    /// The views of the whole rows, and then those of their parts if there are any.
    pub(super) fn runs(&self) -> Result<Vec<Results>, Error> {
        let own = self.with_views(self.views.clone(), self.later_view.clone());
        [Ok(own)].into_iter().chain(self.parts.iter().map(|parts| self.of_parts(parts))).collect()
    }

    fn with_views(&self, views: Vec<usize>, later_view: Option<Arc<Output>>) -> Results {
        let (record, notices, outputs) = (self.record.clone(), self.notices.clone(), self.outputs.clone());
        Results {
            record,
            notices,
            views,
            later_view,
            outputs,
            parts: None,
            slips: self.slips.clone(),
            published: OnceLock::new(),
        }
    }

    fn of_parts(&self, parts: &Parts) -> Result<Results, Error> {
        Ok(Results { slips: self.slips.clone(), ..Results::sharing(parts.record()?, self.notices.clone()) })
    }

    fn sharing(record: Arc<Record>, notices: Arc<[Notice]>) -> Results {
        let views = record.vacant.other_views(record.spec().view_count()).collect();
        let outputs = record.spec().outputs.iter().map(|_| OnceLock::new()).collect();
        Results {
            record,
            notices,
            parts: None,
            slips: None,
            views,
            later_view: None,
            outputs,
            published: OnceLock::new(),
        }
    }

    /// Every error leaves by here, so that it is in the language of the rules.
    pub(super) fn told(&self, error: impl Into<Error>) -> Error {
        self.record.spec().told(error)
    }

    pub(super) fn first(&self) -> View<'_> {
        View { record: &self.record, output: self.later_view.as_deref().unwrap_or(&self.record.output) }
    }

    /// `None` for the record's own view.
    fn later_view(&self, view: usize) -> Result<Option<&Arc<Output>>, Error> {
        let decide = || {
            let (record, mut events, mut faults) = (&*self.record, Events::default(), Faults::default());
            let output = decide::output(record, view, &mut events).unwrap_or_default();
            messages::word(record, events, &mut faults, &mut Notices::default());
            faults.stop().map(|()| output.into()).map_err(|error| self.told(error))
        };
        (view != self.record.output.view)
            .then(|| self.outputs[view].get_or_init(decide).as_ref().map_err(Error::clone))
            .transpose()
    }

    pub(super) fn all_views(&self, format: Format) -> Result<Vec<View<'_>>, Error> {
        let view = |view| {
            let output = self.later_view(view)?.map_or(&self.record.output, |output| output);
            Ok(marked_for(format, View { record: &self.record, output }))
        };
        self.views.iter().copied().map(view).collect()
    }

    pub(super) fn publish(&self, format: Format) -> Result<Published, Error> {
        let own = Published::new(&self.all_views(format)?, format == Format::Html).map_err(|error| self.told(error))?;
        match self.parts.as_ref().filter(|_| format != Format::Certificates) {
            Some(parts) => Ok(own.followed_by(self.of_parts(parts)?.publish(format)?)),
            None => Ok(own),
        }
    }

    fn published(&self) -> Result<&Published, Error> {
        self.published.get_or_init(|| self.publish(Format::Html)).as_ref().map_err(Error::clone)
    }

    /// The names of the views. One that the rules give no name is called `Results`, or that in their language. One
    /// that a missing optional role leaves empty is not among them.
    pub fn views(&self) -> impl ExactSizeIterator<Item = &str> {
        let of_parts = self.parts.iter().flat_map(|parts| &parts.spec.outputs).map(|view| view.name());
        Vec::from_iter(self.own_views().chain(of_parts)).into_iter()
    }

    fn own_views(&self) -> impl Iterator<Item = &str> {
        self.views.iter().map(|view| self.record.spec().outputs[*view].name())
    }

    /// The same results with just this view. They share their data. A view after the first is put together when it is
    /// first asked for or written, and any fault of its `each`, `split` or `across` shows then.
    pub fn view(&self, name: &str) -> Result<Results, Error> {
        if let Some(parts) = self.parts.as_ref().filter(|it| it.spec.outputs.iter().any(|view| view.is_called(name))) {
            return self.of_parts(parts)?.view(name);
        }
        let at = self.views.iter().copied().find(|view| self.record.spec().outputs[*view].is_called(name));
        let at = at.ok_or_else(|| self.told(views::not_found(&self.record, name, &Vec::from_iter(self.views()))))?;
        Ok(self.with_views(vec![at], self.later_view(at)?.cloned()))
    }

    /// What the reader and the rules went on from, but a person should know.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// What a person should know besides before handing out this format: which columns a page or the certificates take
    /// for the entrants' names, where the rules do not say; and which columns of a page or a workbook look personal,
    /// where no view asks for them by name. Other formats have none.
    pub fn handout_notices(&self, format: Format) -> Vec<Notice> {
        let (spec, mut notices) = (self.record.spec(), Notices::default());
        match format {
            Format::Html => self.published().into_iter().for_each(|page| guessed::of_page(page, &mut notices)),
            Format::Certificates => guessed::of_certificates(&self.record, &mut notices),
            _ => {}
        }
        if matches!(format, Format::Html | Format::Xlsx) {
            // A view that has a fault tells of it when it is written.
            let of_parts = self.parts.as_ref().and_then(|parts| self.of_parts(parts).ok());
            let views = [self].into_iter().chain(&of_parts).flat_map(|run| run.all_views(format).unwrap_or_default());
            personal::note(&Vec::from_iter(views), &mut notices);
        }
        notices.language = spec.language;
        notices.finish(&spec.name, &spec.text)
    }

    /// The headers of the result.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.first().output.columns.iter().map(|shown| shown.heading.as_str())
    }

    /// The rows in display order, each cell as it would be written. A blank is the empty string.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<String>> {
        let (len, mut batch) = (self.row_count(), Vec::new());
        // An iterator that skips ahead may pass over this closure, so the batch says which rows it has.
        let mut first = usize::MAX;
        (0..len).map(move |at| {
            if first != at - at % BATCH {
                first = at - at % BATCH;
                batch = self.texts(first..len.min(first + BATCH));
            }
            std::mem::take(&mut batch[at - first])
        })
    }

    /// One of [`Results::rows`], counted from 0.
    pub fn row(&self, at: usize) -> Option<Vec<String>> {
        (at < self.row_count()).then(|| self.texts(at..at + 1).remove(0))
    }

    fn texts(&self, shown: Range<usize>) -> Vec<Vec<String>> {
        let mut cells = Vec::new();
        self.first().visit(shown.clone(), &mut EachCell(|_, text: &str, _| cells.push(text.to_owned())));
        let mut cells = cells.into_iter();
        shown.map(|_| cells.by_ref().take(self.columns().len()).collect()).collect()
    }

    /// The number of rows that are shown.
    pub fn row_count(&self) -> usize {
        self.first().len()
    }

    /// A column of the result, counted from 0, with its values.
    pub fn column(&self, at: usize) -> Option<ResultColumn<'_>> {
        (at < self.columns().len()).then(|| ResultColumn::new(self.first(), OutputColumn::new(at)))
    }

    /// The row of the [`Table`](crate::Table) that a row of the result came from. Both count from 0. `None` for a row
    /// that `input.complete` added.
    #[inline]
    pub fn source_row(&self, at: usize) -> Option<usize> {
        self.record.table.origin(*self.first().output.rows.get(at)?).map(Id::index)
    }

    /// Explains each entrant whose id is `who`, or else whose name is; where the rules have no id, each that has `who`
    /// in any cell.
    pub fn explain(&self, who: &str) -> Result<Vec<Explanation>, Error> {
        let rows = search::rows(&self.record, who).map_err(|error| self.told(error))?;
        Ok(rows.into_iter().map(|row| explanation(&self.record, row, |_| true)).collect())
    }

    /// As [`Results::explain`], but where `who` names an entrant of `each` or `one_per`, it is told once for all its rows.
    pub fn explain_entrants(&self, who: &str) -> Result<Vec<Explanation>, Error> {
        of_entrants(&self.record, who).map_err(|error| self.told(error))
    }

    /// Explains a row of the [`Table`](crate::Table) in full, whether it is shown or not; of an unfolded row, its
    /// first part. The first call builds indexes,
    /// and each later one takes the same time in any size of table.
    pub fn explain_source_row(&self, source_row: usize) -> Result<Explanation, Error> {
        let row = self.record.table.row_from(source_row).ok_or_else(|| self.told(no_source_row(source_row)))?;
        Ok(explanation(&self.record, row, |_| true))
    }

    /// Explains a row of the result as the page does, with nothing that `[output]` hides. Its `line` is its number in
    /// the result, from 1. The first call works out what is published, and the later ones reuse that.
    pub fn explain_published(&self, at: usize) -> Result<Explanation, Error> {
        if at >= self.row_count() {
            return Err(self.told(no_row(at)));
        }
        let (record, row) = self.published()?.reasons_for(0, at);
        let explained = self.first().explained();
        let told = explanation(record, row, |column| explained.contains(&column));
        let View { record, output } = self.published()?.view(0);
        let entrant = called_in_view(record, output.view, output.rows[at]).unwrap_or(told.entrant);
        Ok(Explanation { line: at + 1, entrant, ..told })
    }

    /// Where each tier ended, and how close it was.
    pub fn cutoffs(&self) -> Cutoffs {
        Cutoffs::new(self.record.clone())
    }

    /// Who gains and loses from these results to `after`, which come from a corrected table or other rules.
    pub fn diff(&self, after: &Results, options: &DiffOptions) -> Result<Diff, Error> {
        // A fault may lie in either's rules, so only its language is set here.
        report::diff([&self.record, &after.record], options)
            .map_err(|error| error.in_language(after.record.spec().language))
    }

    /// The format that the rules ask for, or [`Format::Plain`] for a table that came as counted text.
    pub fn default_format(&self) -> Option<Format> {
        self.record.spec().outputs[self.views[0]]
            .format
            .or((self.record.table.text.origin == Origin::Counted).then_some(Format::Plain))
    }

    /// Writes the result: every view in a workbook or a page, and the first in other formats. It comes in large pieces,
    /// so `out` needs no buffer.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        let written = match options.format {
            Format::Html => write::published(self.published()?, &mut out, options),
            Format::Xlsx => write::published(&self.publish(Format::Xlsx)?, &mut out, options),
            Format::Certificates => {
                self.certificates(options).and_then(|all| write::certificates(&all, &mut out, options))
            }
            format => write::results(marked_for(format, self.first()), &mut out, options),
        };
        written.map_err(|error| self.told(error))
    }

    /// The kinds of certificate that the rules have, for [`WriteOptions::certificate`]. One with no name has its number.
    pub fn certificate_kinds(&self) -> Vec<String> {
        let kinds = self.record.spec().certificates.iter().zip(1..);
        kinds.map(|(kind, number)| kind.name.clone().unwrap_or_else(|| format!("{number}"))).collect()
    }

    fn certificates(&self, options: &WriteOptions) -> Result<Certificates, Error> {
        if let Some(slips) = &self.slips {
            return Results::new(slips.record()?, Vec::new()).certificates(options);
        }
        let (spec, usual, names) = (self.record.spec(), Certificate::default(), self.certificate_kinds());
        let at = options.certificate.as_deref().map_or(Ok(0), |wanted| {
            let numbered = wanted.parse::<usize>().ok().filter(|number| (1..=names.len().max(1)).contains(number));
            let named = names.iter().position(|name| name_key(name) == name_key(wanted));
            named.or(numbered.map(|number| number - 1)).ok_or_else(|| no_such_kind(wanted, &names))
        })?;
        let rule = spec.certificates.get(at).unwrap_or(&usual);
        let chosen = rule.has_output.then(|| self.later_view(spec.output_of_certificate(at))).transpose()?.flatten();
        let kind = Kind::new(&self.record, rule, chosen.map(|it| &**it), options.title.as_deref())?;
        Ok(match rule.has(Usual::Prize) {
            true => kind.for_prizes(&self.all_views(options.format)?, &self.publish(options.format)?)?,
            false => kind.for_rows()?,
        })
    }
}

fn no_such_kind(wanted: &str, names: &[String]) -> Fault {
    let help = match names {
        [] => say!("certificate-no-kinds"),
        _ => say!("certificate-kinds", kinds = Phrase::and(names.iter().map(Phrase::name), 20)),
    };
    Fault::new(ErrorKind::NotFound, Code::UnknownView, say!("certificate-no-such-kind", name = Phrase::name(wanted)))
        .with_help(help)
}

/// The view, with its dropped results found if the format shows them.
fn marked_for(format: Format, view: View) -> View {
    if matches!(format, Format::Html | Format::Xlsx | Format::Markdown | Format::Table) {
        decide::mark_dropped(view.record, view.output);
    }
    view
}

pub(super) fn no_row(row: usize) -> Fault {
    Fault::new(ErrorKind::NotFound, Code::UnknownEntrant, say!("results-no-row", row = Phrase::value(row)))
        .with_help(say!("results-no-row-help"))
}

fn no_source_row(row: usize) -> Fault {
    Fault::new(ErrorKind::NotFound, Code::UnknownEntrant, say!("results-no-source-row", row = Phrase::value(row)))
        .with_help(say!("results-no-source-row-help"))
}

impl fmt::Debug for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Results")
            .field("columns", &Vec::from_iter(self.columns()))
            .field("rows", &self.row_count())
            .finish()
    }
}
