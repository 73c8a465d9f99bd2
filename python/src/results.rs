//! Results, or one view of them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arrow_array::{Array, RecordBatch, RecordBatchOptions, UInt32Array};
use arrow_schema::{Field, Schema};
use placings::{Cell, Codes, DiffOptions, Format, Language, LookupOptions, WriteOptions, say};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::column::Column;
use crate::command::lookup::LookupFiles;
use crate::command::{output, replace::replace};
use crate::frame::Frame;
use crate::message::{self, Outcome, Stop, no_format};
use crate::waiting::{Interrupt, wait};
use crate::{gather, stream, take};

#[pyclass(frozen)]
#[derive(Clone)]
pub struct Results {
    results: Arc<placings::Results>,
    /// The input; empty if that was a file.
    frame: Frame,
    /// The columns of all frames, joined ones too.
    given: Arc<[Column]>,
    language: Language,
}

impl Results {
    pub fn new(results: placings::Results, frame: Frame, given: Arc<[Column]>, language: Language) -> Results {
        Results { results: results.into(), frame, given, language }
    }

    fn wait<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(Results) -> Outcome<T> + Send + 'static,
    ) -> PyResult<T> {
        let (own, language) = (self.clone(), self.language);
        wait(py, move |_| work(own).map_err(|stop| stop.in_language(language)))
    }

    fn format(&self, path: &Path, name: Option<&str>) -> Outcome<Format> {
        let (usual, unknown) = (self.results.default_format(), |name: &str| no_format(name, Format::names()));
        output::refuse_pdf(path)?;
        match (name, output::ending(path)) {
            (Some(name), _) => Format::named(name).ok_or_else(|| unknown(name)),
            (None, Some(ending)) => output::format_of(path, usual).ok().flatten().ok_or_else(|| unknown(&ending)),
            (None, None) => Ok(usual.unwrap_or(Format::Csv)),
        }
    }

    fn source_rows(&self) -> UInt32Array {
        take::in_parallel(self.results.row_count(), |at| self.results.source_row(at).map(|row| row as u32))
    }

    /// For each column, the frame's that has all its cells. A row that `input.complete` added has cells of its own.
    fn sources(&self, rows: &UInt32Array) -> Vec<Option<usize>> {
        let added = Vec::from_iter((0..rows.len()).filter(|at| rows.is_null(*at)).take(rows.null_count()));
        let source = |column: placings::ResultColumn| {
            let is_whole = added.iter().all(|at| column.get(*at) == Some(Cell::Blank));
            column.source_column().filter(|source| is_whole && *source < self.frame.columns.len())
        };
        (0..).map_while(|at| self.results.column(at)).map(source).collect()
    }

    /// A view may have given the column another heading.
    fn column_behind(&self, column: &placings::ResultColumn) -> Option<&Column> {
        let named = |name: &str| self.given.iter().find(|given| given.field.name() == name);
        named(column.name_in_rules()).or_else(|| named(column.name()))
    }

    /// With `apart`, the frame's own columns are left out, and a last one has the frame's row.
    fn batch(&self, apart: bool) -> Outcome<(Vec<Option<usize>>, RecordBatch)> {
        let rows = if self.frame.columns.is_empty() && !apart { UInt32Array::new_null(0) } else { self.source_rows() };
        let (sources, len) = (self.sources(&rows), self.results.row_count());
        let gather = |(at, source): (usize, &Option<usize>)| match (self.results.column(at)?, source) {
            (_, Some(_)) if apart => None,
            (column, Some(source)) => Some(gather::taken(&column, &self.frame.columns[*source], &rows)),
            (column, None) => Some(Ok(gather::like(gather::made(&column, len), self.column_behind(&column)))),
        };
        let mut columns =
            sources.par_iter().enumerate().with_max_len(1).filter_map(gather).collect::<Outcome<Vec<_>>>()?;
        if apart {
            columns.push((Field::new("", rows.data_type().clone(), true).into(), Arc::new(rows)));
        }
        let (fields, arrays): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
        let options = RecordBatchOptions::new().with_row_count(Some(len));
        Ok((sources, RecordBatch::try_new_with_options(Schema::new(fields).into(), arrays, &options)?))
    }
}

/// Fails once the caller has been interrupted.
struct Listening<'a, W>(W, &'a Interrupt);

impl<W: Write> Write for Listening<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_set() { Err(io::Error::other("interrupted")) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write(&[]).and_then(|_| self.0.flush())
    }
}

#[pymethods]
impl Results {
    fn columns(&self) -> Vec<&str> {
        self.results.columns().collect()
    }

    fn row_count(&self) -> usize {
        self.results.row_count()
    }

    /// The line under a table of which at most `shown` rows are shown.
    fn size(&self, shown: usize) -> String {
        self.language.word(&match self.results.row_count() {
            count if count > shown => say!("python-first-rows", shown = shown, count = count),
            count => say!("python-rows", count = count),
        })
    }

    fn rows(&self, most: usize) -> Vec<Vec<String>> {
        self.results.rows().take(most).collect()
    }

    fn notices(&self) -> String {
        message::notices(self.results.notices())
    }

    fn views(&self) -> Vec<&str> {
        self.results.views().collect()
    }

    fn view(&self, py: Python, name: String) -> PyResult<Results> {
        self.wait(py, move |own| Ok(Results::new(own.results.view(&name)?, own.frame, own.given, own.language)))
    }

    fn stream<'py>(&self, py: Python<'py>, apart: bool) -> PyResult<(Vec<Option<usize>>, Bound<'py, PyCapsule>)> {
        let (sources, batch) = self.wait(py, move |own| own.batch(apart))?;
        Ok((sources, stream::export(py, batch)?))
    }

    fn explain(&self, py: Python, who: String) -> PyResult<String> {
        let with_text = |told: placings::Explanation| json!([told, told.to_string()]);
        self.wait(py, move |own| {
            Ok(Value::from_iter(own.results.explain_entrants(&who)?.into_iter().map(with_text)).to_string())
        })
    }

    fn cutoffs(&self, py: Python) -> PyResult<String> {
        self.wait(py, |own| Ok(json!(own.results.cutoffs()).to_string()))
    }

    fn diff(&self, py: Python, after: &Results, id: Vec<String>, ranks: bool) -> PyResult<String> {
        let (after, mut options) = (after.results.clone(), DiffOptions::default());
        (options.id, options.ranks) = (id, ranks);
        self.wait(py, move |own| Ok(json!(own.results.diff(&after, &options)?.changes()).to_string()))
    }

    /// As the command does, it leaves an old file whole unless the new one is. Gives the notices of that handout.
    fn write(
        &self,
        py: Python,
        path: PathBuf,
        format: Option<&str>,
        options: (bool, bool, Option<String>, Option<String>),
        pictures: [Option<Vec<u8>>; 2],
    ) -> PyResult<String> {
        let (results, language) = (self.results.clone(), self.language);
        let mut all = WriteOptions::new(self.format(&path, format).map_err(|stop| stop.in_language(language))?);
        (all.raw, all.bom, all.title, all.certificate) = options;
        [all.background, all.logo] = pictures;
        wait(py, move |interrupt| {
            let written = replace(&path, |out| Ok(results.write(Listening(out, interrupt), &all)?));
            written.map_err(|failure| Stop::from(failure).in_language(language))?;
            Ok(message::notices(&results.handout_notices(all.format)))
        })
    }

    /// Gives the number of new codes.
    fn lookup(
        &self,
        py: Python,
        files: (PathBuf, PathBuf, Option<PathBuf>),
        replace: Vec<String>,
        options: (bool, Option<String>, Option<String>, Option<Vec<u8>>),
    ) -> PyResult<usize> {
        let ((page, codes, cards), mut all) = (files, LookupOptions::default());
        (all.ranks, all.title, all.address, all.logo) = options;
        self.wait(py, move |own| {
            Ok(LookupFiles { page, codes, cards }.write(&own.results, Codes::default(), &replace, &all)?
                + replace.len())
        })
    }
}
