//! Numbers the distinct values of a column, for `complete`.

use typed_index_collections::TiVec;

use crate::ids::{Id, InputColumn, Row};
use crate::message::{Faults, Notices};
use crate::order::{Groups, Key};
use crate::table::{Loaded, Loader, Reading, Table};
use crate::value::text::BlankWords;
use crate::value::{BLANK, Kind, Words};

/// The values are numbered in the order in which they first appear. They are equal as they are in a group.
pub struct Distinct {
    pub column: InputColumn,
    /// The number of each row's value, or [`Distinct::BLANK`].
    pub of_row: TiVec<Row, u32>,
    /// Each value as its first row spells it, end to end, and where each one starts and ends.
    texts: String,
    bounds: Vec<usize>,
}

impl Distinct {
    pub const BLANK: u32 = u32::MAX;

    pub fn of_columns(
        table: &Table,
        wanted: &[(InputColumn, Reading)],
        blank_words: &BlankWords,
        faults: &mut Faults,
    ) -> Vec<Distinct> {
        let (words, notices) = (&mut Words::default(), &mut Notices::default());
        let loaded = Loader { table, blank_words, words, faults, notices }.load(wanted);
        wanted.iter().zip(loaded).map(|((column, _), loaded)| Distinct::new(table, *column, &loaded, words)).collect()
    }

    fn new(table: &Table, column: InputColumn, loaded: &Loaded, words: &Words) -> Distinct {
        // Text has its classes already. They follow the order of the table, so numbering them needs no sort, and
        // goes through memory nearly in order.
        let groups = (loaded.kind != Kind::Text)
            .then(|| Groups::new(table.row_count(), vec![Key::matching(&loaded.column, &loaded.kind, words)]).by_row());
        let classes = Vec::from_iter((0..words.len()).map(|code| words.class(code as i64) as u32));
        let class = |row: Row| match &groups {
            Some(groups) => loaded.column.get(row).map(|_| groups[row]),
            None => Some(loaded.column.code(row)).filter(|code| *code != BLANK).map(|code| classes[code as usize]),
        };
        let mut numbers = vec![Distinct::BLANK; if groups.is_some() { table.row_count() } else { words.len() }];
        let (mut texts, mut bounds) = (String::new(), vec![0]);
        let number = |row: Row| {
            let Some(class) = class(row) else { return Distinct::BLANK };
            let number = &mut numbers[class as usize];
            if *number == Distinct::BLANK {
                *number = bounds.len() as u32 - 1;
                texts.push_str(&table.counted_cell(row, column));
                bounds.push(texts.len());
            }
            *number
        };
        let of_row = Row::all(table.row_count()).map(number).collect();
        Distinct { column, of_row, texts, bounds }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn has_blank(&self) -> bool {
        self.of_row.contains(&Distinct::BLANK)
    }

    pub fn text(&self, number: u32) -> &str {
        self.bounds.get(number as usize..).and_then(<[_]>::first_chunk).map_or("", |&[from, to]| &self.texts[from..to])
    }
}
