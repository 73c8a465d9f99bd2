//! One view of the page, as its template needs it.

use std::ops::Range;

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::cutoffs::{self, CutoffsPart};
use super::paper::Paper;
use super::{reasons, sorting};
use crate::engine::record::{Record, ShownColumn};
use crate::grid::{EachMarkedCell, Grid, GridColumn};
use crate::ids::ColumnRef;
use crate::parallel;
use crate::publish::Published;
use crate::report::cutoffs::AllCutoffs;
use crate::value::BLOCK;
use crate::wording::spaced;
use crate::write::columns;
use crate::write::document::{Document, Part};
use crate::write::html::{in_script, isolated};
use crate::write::palette;
use crate::write::widths::cell_widths;

/// The rows that a browser lays out at once. The rest are in a `<noscript>`: a table for a reader with no
/// JavaScript, and for everyone else mere text, which is quick to load and which the script searches.
const FIRST_ROWS: usize = 200;
/// A later view with more rows than this has them only once in the file, where another view has the same cells.
const REPEATED_ROWS: usize = 5_000;
/// With more columns or characters than this, a phone shows each row as a card.
const NARROW_COLUMNS: usize = 4;
const NARROW_CHARS: usize = 26;
/// Text that is longer than this may wrap.
const UNBROKEN_CHARS: usize = 12;
/// Text that is longer than this may be one word, such as an address, and wider than a phone.
const LONG_CHARS: usize = 40;

pub struct PageView<'a, G> {
    pub name: &'a str,
    /// What the ids of its elements end in.
    pub suffix: String,
    pub count: String,
    pub columns: Vec<PageColumn>,
    pub paper: Paper,
    pub cutoffs: Vec<CutoffsPart>,
    /// Where its rows are those of another view: that view's column for each of ours.
    pub copy: Option<Vec<usize>>,
    /// For the script, as JSON.
    pub data: String,
    grid: &'a G,
    /// The title and the first row of each.
    sections: Vec<(String, usize)>,
}

pub struct PageColumn {
    pub heading: String,
    pub is_name: bool,
    /// Whether it has the places that the list is about, or the result that those go by.
    pub is_place: bool,
    pub is_result: bool,
    pub is_on_right: bool,
    /// Whether each of its cells stays on one line, and whether one may have to break in the middle of a word.
    pub is_short: bool,
    pub has_long_word: bool,
    /// The characters that it needs on paper.
    pub least: usize,
}

pub struct PageRow<'a> {
    /// The title of a section that starts here.
    pub section: Option<&'a str>,
    pub cells: Vec<PageCell>,
}

pub struct PageCell {
    pub text: String,
    pub colour: Option<usize>,
    pub is_dropped: bool,
}

impl PageColumn {
    /// Its heading within a string of CSS, to stand before a cell. A colon keeps two numbers apart.
    pub fn css_label(&self) -> String {
        let colon = self.heading.ends_with(char::is_numeric).then_some(':');
        self.heading
            .chars()
            .chain(colon)
            .map(|c| if c.is_alphanumeric() { c.to_string() } else { format!("\\{:06x}", c as u32) })
            .collect()
    }
}

impl<'a, G: Grid> PageView<'a, G> {
    pub fn new(document: &'a Document<'a, G>, at: usize, cutoffs: &AllCutoffs) -> PageView<'a, G> {
        let Part { ref name, ref grid, published: record } = document.parts[at];
        let [names, labels, identity, groups] = [columns::names, columns::labels, columns::identity, columns::groups]
            .map(|columns| record.map(columns).unwrap_or_default());
        let (right, widths) = (grid.on_the_right(), cell_widths(grid));
        let ranking = record.and_then(|record| Some((record, columns::main_ranking(record)?)));
        let place = ranking.and_then(|(record, plan)| columns::place_of(record, ColumnRef::New(plan.column)));
        let results = ranking.map(|(record, plan)| columns::results(record, plan)).unwrap_or_default();
        let column = |(at, heading): (usize, &GridColumn)| {
            let worded = record.and_then(|record| columns::worded_heading(record, at));
            let (heading, is_badge) = (spaced(worded.as_deref().unwrap_or(heading.name)), heading.tiers.is_some());
            let word = heading.split(' ').map(UnicodeWidthStr::width).max().unwrap_or(0);
            let cell = if right[at] { widths[at] } else { widths[at].min(UNBROKEN_CHARS) + usize::from(is_badge) };
            PageColumn {
                heading,
                is_name: names.contains(&at),
                is_place: place == Some(at),
                is_result: results == [at],
                is_on_right: right[at],
                is_short: widths[at] <= UNBROKEN_CHARS,
                has_long_word: widths[at] > LONG_CHARS,
                least: cell.max(word),
            }
        };
        let columns = Vec::from_iter(grid.headings().iter().enumerate().map(column));
        let sections = Vec::from_iter(
            grid.sections().into_iter().map(|(title, rows)| (isolated(&title, document.language), rows.start)),
        );
        let copy = document.published.filter(|_| grid.len() > REPEATED_ROWS).and_then(|all| copied_columns(all, at));
        let data = json!({
            "names": names,
            // Beside prizes of the rules' own, a medal for each of the first three would mislead.
            "medals": place.filter(|_| grid.headings().iter().all(|heading| heading.tiers.is_none())),
            "labels": labels,
            "identity": identity,
            "groups": groups,
            "orders": sorting::orders(grid, record),
            "sections": sections,
            "copy": copy,
            "reasons": document.published.map(|published| reasons::of_view(published, at)),
        });
        let count = record.map_or_else(|| say!("page-rows", count = grid.len()), columns::count);
        PageView {
            name,
            suffix: if at == 0 { String::new() } else { format!("-{}", at + 1) },
            count: document.language.word(&count),
            paper: Paper::new(columns.iter().map(|column| column.least)),
            columns,
            cutoffs: record.map(|record| cutoffs::parts(record, cutoffs, at == 0)).unwrap_or_default(),
            copy,
            data: in_script(data.to_string()),
            grid,
            sections,
        }
    }

    pub fn is_wide(&self) -> bool {
        self.columns.len() > NARROW_COLUMNS || self.columns.iter().map(|it| it.least).sum::<usize>() > NARROW_CHARS
    }

    pub fn has_more_rows(&self) -> bool {
        self.grid.len() > FIRST_ROWS
    }

    pub fn first_rows(&self) -> impl Iterator<Item = PageRow<'_>> {
        self.rows(0..self.grid.len().min(FIRST_ROWS))
    }

    pub fn more_rows(&self) -> impl Iterator<Item = PageRow<'_>> {
        self.rows(FIRST_ROWS..self.grid.len())
    }

    fn rows(&self, shown: Range<usize>) -> impl Iterator<Item = PageRow<'_>> {
        let headings = self.grid.headings();
        parallel::ranges(shown.len(), (BLOCK / headings.len().max(1)).max(1)).flat_map(move |some| {
            let (first, mut rows) = (shown.start + some.start, Vec::new());
            let mut sink = EachMarkedCell::new(|column: usize, text: &str, value, is_dropped| {
                if column == 0 {
                    let section = self.sections.binary_search_by_key(&(first + rows.len()), |(_, start)| *start);
                    rows.push(PageRow { section: section.ok().map(|at| &*self.sections[at].0), cells: Vec::new() });
                }
                let (colour, last) = (headings[column].colour(value).map(palette::index), rows.len() - 1);
                rows[last].cells.push(PageCell {
                    text: text.to_owned(),
                    colour,
                    is_dropped: is_dropped && !text.is_empty(),
                });
            });
            self.grid.visit(first..shown.start + some.end, &mut sink);
            rows
        })
    }
}

/// For a view whose every cell is also in the view that has its reasons.
fn copied_columns(published: &Published, view: usize) -> Option<Vec<usize>> {
    let reasons = &published.reasons[view];
    let (rows, own, other) = (reasons.rows.as_ref()?, &published.records[view], &published.records[reasons.record]);
    let is_plain = |shown: &ShownColumn| shown.under.is_none() && !shown.has_marks();
    let text = |record: &Record, shown: &ShownColumn, row| record.column_text(shown.column, row);
    let twin = |shown: &ShownColumn| {
        let is_twin = |twin: &ShownColumn| twin.column == shown.column && is_plain(twin) && is_plain(shown);
        let (at, twin) = other.output.columns.iter().enumerate().find(|(_, twin)| is_twin(twin))?;
        let is_same =
            own.table.rows().zip(rows).all(|(row, twin_row)| text(own, shown, row) == text(other, twin, *twin_row));
        (is_same && own.shows(shown.column) && other.shows(shown.column)).then_some(at)
    };
    own.output.columns.iter().map(twin).collect()
}
