//! Finds the header among the first rows of a file.

use std::collections::HashSet;

use super::options::ReadOptions;
use crate::limits;
use crate::message::{Code, Fault, Phrase};
use crate::rules::Need;
use crate::rules::spec::Spec;
use crate::value::notation::Notation;
use crate::value::quantity;
use crate::value::text::{BlankWords, is_no_result, name_key};
use crate::wording::nearest;

/// How many rows that are not empty are searched.
pub const SAMPLE_ROWS: usize = 50;

pub struct SampleRow {
    pub line: usize,
    pub cells: Vec<String>,
}

impl SampleRow {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it has values, and has them in just the columns where the other has.
    pub fn has_values_like(&self, other: &SampleRow) -> bool {
        let columns = |row: &SampleRow| {
            let is_value = |at: &usize| quantity::read(&row.cells[*at], Notation::default()).is_ok();
            Vec::from_iter((0..row.cells.len()).filter(is_value))
        };
        self.filled() > 1 && self.has_value() && columns(self) == columns(other)
    }

    fn has_value(&self) -> bool {
        self.cells.iter().any(|cell| quantity::read(cell, Notation::default()).is_ok())
    }

    fn keys(&self) -> impl Iterator<Item = String> {
        self.cells.iter().map(|cell| if cell.len() > limits::CELL_BYTES { String::new() } else { name_key(cell) })
    }
}

/// Which row is the header, from the best outcome to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// It holds every column that is required, and this many of those that may be in another table.
    Found(usize, usize),
    /// There is none, and the rules name the columns.
    Absent,
    /// It holds this many of them, or none is looked for.
    Guessed(usize, usize),
}

impl Header {
    pub fn row(self) -> Option<usize> {
        match self {
            Header::Found(row, _) | Header::Guessed(row, _) => Some(row),
            Header::Absent => None,
        }
    }

    /// Greater is better.
    pub fn merit(self) -> (u8, usize) {
        match self {
            Header::Found(_, held) => (2, held),
            Header::Absent => (1, 0),
            Header::Guessed(_, held) => (0, held),
        }
    }
}

/// The headers that are looked for.
pub struct Wanted {
    /// The required ones come first.
    keys: Vec<String>,
    required: usize,
    /// From `input.columns`, when the file may do without a header.
    unheaded: Vec<String>,
    blank_words: BlankWords,
}

impl Wanted {
    pub fn new(spec: &Spec, needs: &[Need], options: &ReadOptions, is_one_of_several: bool) -> Result<Wanted, Fault> {
        check_renames(spec, options)?;
        let columns = if options.table.is_none() { &spec.input.columns[..] } else { &[] };
        let named = Vec::from_iter(columns.iter().filter(|_| needs.is_empty()).map(Need::of));
        let (mut keys, mut optional) = (Vec::new(), Vec::new());
        for Need { name, is_required, .. } in needs.iter().chain(&named) {
            match options.header_for(&name.key).map(name_key) {
                // Another of the tables may be the one that has that header.
                Some(header) if is_one_of_several => optional.extend([header, name.key.clone()]),
                header if *is_required => keys.push(header.unwrap_or_else(|| name.key.clone())),
                header => optional.push(header.unwrap_or_else(|| name.key.clone())),
            }
        }
        let unheaded = columns.iter().filter(|_| options.columns.is_empty()).map(|name| name.key.clone()).collect();
        Ok(Wanted {
            required: keys.len(),
            keys: [keys, optional].concat(),
            unheaded,
            blank_words: spec.input.blank.clone(),
        })
    }

    /// Whether no other header could be better.
    pub fn is_met_by(&self, header: Header) -> bool {
        self.keys.is_empty() || matches!(header, Header::Found(_, held) if self.required + held == self.keys.len())
    }

    pub fn keys(&self) -> &[String] {
        &self.keys
    }

    pub fn find(&self, rows: &[SampleRow]) -> Header {
        let (required, optional) = self.keys.split_at(self.required);
        let mut held = Vec::new();
        for row in rows {
            let keys: HashSet<String> = if self.keys.is_empty() { HashSet::new() } else { row.keys().collect() };
            held.push([required, optional].map(|wanted| wanted.iter().filter(|key| keys.contains(*key)).count()));
            if held.last() == Some(&[required.len(), optional.len()]) && row.filled() > 1 {
                break;
            }
        }
        let most = held.iter().copied().max().unwrap_or_default();
        let mut best = (0..held.len()).filter(|at| most != [0, 0] && held[*at] == most);
        // A title may be just the name of the one column that is needed.
        let best = best.clone().find(|at| rows[*at].filled() > 1).or(best.next());
        match best {
            Some(row) if most[0] == required.len() => Header::Found(row, most[1]),
            _ if self.is_unheaded(rows) => Header::Absent,
            _ => Header::Guessed(best.unwrap_or_else(|| fullest(rows)), most[0] + most[1]),
        }
    }

    fn is_unheaded(&self, rows: &[SampleRow]) -> bool {
        let widest = rows
            .iter()
            .filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty()))
            .max()
            .map(|last| last + 1);
        let fits = [widest, rows.iter().map(|row| row.cells.len()).max()].contains(&Some(self.unheaded.len()));
        let Some((first, later)) = rows.split_first().filter(|_| fits) else { return false };
        // A header with other names is not an entrant: its user needs to hear how to map its columns.
        let is_word = |cell: &String| {
            !cell.is_empty()
                && !cell.contains(|c: char| c.is_ascii_digit())
                && !is_no_result(cell)
                && !self.blank_words.contains(cell)
        };
        let only_words = first.cells.len() == self.unheaded.len() && first.cells.iter().all(is_word);
        !(only_words
            && (later.iter().any(SampleRow::has_value)
                || first.keys().zip(&self.unheaded).any(|(key, name)| key == *name)))
    }
}

/// The first row with as many filled cells as any. If that holds values it is an entrant, under a header that
/// leaves a column unnamed.
fn fullest(rows: &[SampleRow]) -> usize {
    let most = rows.iter().map(SampleRow::filled).max().unwrap_or(0);
    let first = rows.iter().position(|row| row.filled() == most).unwrap_or(0);
    let could_head =
        |row: &SampleRow| !row.has_value() && 2 * row.filled() >= most && (row.filled() > 1 || row.cells.len() == most);
    match rows.get(first) {
        Some(row) if row.has_value() => rows[..first].iter().rposition(could_head).unwrap_or(first),
        _ => first,
    }
}

fn check_renames(spec: &Spec, options: &ReadOptions) -> Result<(), Fault> {
    let mut seen = HashSet::new();
    for (name, _) in &options.columns {
        let keys = spec.joins().flat_map(|(_, join)| &join.on).map(|[theirs, _]| theirs);
        let (key, names) =
            (name_key(name), Vec::from_iter(spec.needs_of_input().into_iter().map(|need| need.name).chain(keys)));
        if !names.iter().copied().chain(&spec.input.columns).any(|needed| needed.key == key) {
            let known: Vec<&str> = names.iter().map(|name| &*name.text).collect();
            let order = say!("files-unused-name-help");
            let help = match nearest(name, &known) {
                _ if known.is_empty() => say!("files-no-needed-names"),
                Some(near) => Phrase::sentences([order, say!("files-did-you-mean", name = Phrase::column(near))]),
                None => {
                    let names = Phrase::and(known.iter().map(Phrase::column), 50);
                    Phrase::sentences([order, say!("files-needed-names", names = names)])
                }
            };
            return Err(
                Fault::table(Code::BadOption, say!("files-unused-name", name = Phrase::column(name))).with_help(help)
            );
        }
        if !seen.insert(key) {
            return Err(Fault::table(Code::BadOption, say!("files-name-twice", name = Phrase::column(name)))
                .with_help(say!("files-name-twice-help")));
        }
    }
    Ok(())
}
