//! `[unfold]`: makes each row into several parts.

use std::collections::HashSet;

use super::label::column_taken;
use crate::expr::Name;
use crate::ids::{Id, InputColumn};
use crate::message::{Code, Error, Fault, Notice, Notices, Phrase};
use crate::read::listing::row_known_by;
use crate::read::score;
use crate::rules::Headers;
use crate::rules::spec::{Columns, Unfold};
use crate::table::rewrite::{NewRows, Rewrite, neighbours};
use crate::table::{CutRow, Heading, Role, Table};
use crate::value::BLOCK;
use crate::value::text::{BlankWords, is_no_result};
use crate::wording::{quoted, thousands};
use crate::{limits, parallel};

/// What fills one new column.
enum Filling {
    /// A column for each part.
    Columns(Vec<InputColumn>),
    /// One whose cells have both sides.
    Score(InputColumn),
}

impl Filling {
    fn column(&self, part: usize) -> InputColumn {
        match self {
            Filling::Columns(columns) => columns[part],
            Filling::Score(column) => *column,
        }
    }
}

/// The rules and the headings together. No cell has a part in it.
pub struct Unfolding {
    rule: Unfold,
    parts: usize,
    fillings: Vec<Filling>,
    /// The columns that are copied to each part; and those that are used up, but kept for the id.
    copied: Vec<InputColumn>,
    gone: Vec<InputColumn>,
    pub headings: Vec<Heading>,
    /// Where the columns of the id will be.
    pub id: Vec<InputColumn>,
}

fn fillings(rule: &Unfold, headings: &[Heading]) -> Result<(usize, Vec<Filling>), Fault> {
    let headers = Headers::new(headings);
    let resolve = |all: &[Columns]| {
        all.iter().filter_map(|columns| headers.columns(columns)).collect::<Result<Vec<_>, _>>().map(|all| all.concat())
    };
    let lists = rule.into.iter().map(|(_, all)| resolve(all)).collect::<Result<Vec<_>, _>>()?;
    let may_be_score = |at: usize| matches!(rule.into[at].1[..], [Columns::One(_)]) && !rule.are_lists[at];
    let first = (0..lists.len()).find(|at| !may_be_score(*at));
    let parts = first.map_or(2, |at| lists[at].len());
    if parts > limits::COLUMNS {
        return Err(Fault::rules(
            Code::Limit,
            rule.span,
            format!("this passes the limit of {} parts", thousands(limits::COLUMNS)),
        )
        .with_help("name each column once"));
    }
    let filling = |(at, columns): (usize, Vec<InputColumn>)| match columns[..] {
        _ if columns.len() == parts => Ok(Filling::Columns(columns)),
        [only] if parts == 2 => Ok(Filling::Score(only)),
        _ => {
            let [own, other] = [at, first.unwrap_or(0)].map(|at| &rule.into[at].0);
            let message = say!(
                "rows-uneven-parts",
                column = Phrase::column(&own.text),
                count = columns.len(),
                other = Phrase::column(&other.text),
                parts = parts
            );
            Err(Fault::rules(Code::BadValue, own.span, message).with_help(say!("rows-uneven-parts-help")))
        }
    };
    Ok((parts, lists.into_iter().enumerate().map(filling).collect::<Result<_, _>>()?))
}

impl Unfolding {
    pub fn new(rule: &Unfold, table: &Table) -> Result<Unfolding, Fault> {
        let (parts, fillings) = fillings(rule, &table.headings.raw)?;
        let used: HashSet<InputColumn> =
            fillings.iter().flat_map(|filling| (0..parts).map(|part| filling.column(part))).collect();
        let copied = Vec::from_iter(table.headings.keys().filter(|column| !used.contains(column)));
        let gone = Vec::from_iter(table.shape.id.iter().copied().filter(|column| used.contains(column)));
        let mut headings = Vec::from_iter(copied.iter().map(|column| table.headings[*column].clone()));
        if let Some(name) = rule.new_columns().find(|name| headings.iter().any(|heading| heading.key == name.key)) {
            return Err(column_taken(name));
        }
        headings.extend(rule.number.iter().chain(&rule.label).map(|name| Heading::new(&name.text, 0)));
        for ((name, _), filling) in rule.into.iter().zip(&fillings) {
            let from = Vec::from_iter((0..parts).map(|part| &table.headings[filling.column(part)]));
            let mut heading = Heading {
                unfolded_from: from.iter().map(|old| old.name.clone()).collect(),
                is_hidden: from.iter().any(|old| old.is_hidden),
                is_private: from.iter().any(|old| old.is_private),
                is_missing: from.iter().all(|old| old.is_missing),
                ..Heading::new(&name.text, 0)
            };
            if let Filling::Columns(_) = filling {
                let mut types = from.iter().filter_map(|old| old.declared.as_ref());
                heading.declared = types.next().cloned();
                if types.any(|other| Some(other) != heading.declared.as_ref()) {
                    let message = format!("the columns that fill {} are given different types", quoted(&name.text));
                    return Err(Fault::rules(Code::BadValue, name.span, message)
                        .with_help("give them all the same, or give the type to the new column"));
                }
                heading.defaults = from.iter().map(|old| old.defaults.first().cloned().flatten()).collect();
            }
            headings.push(heading);
        }
        headings.extend(gone.iter().map(|column| Heading {
            role: Role::Gone,
            key: String::new(),
            declared: None,
            ..table.headings[*column].clone()
        }));
        let after_gone = |old: &InputColumn| headings.len() - gone.iter().skip_while(|gone| *gone != old).count();
        let id = table
            .shape
            .id
            .iter()
            .map(|old| InputColumn::new(copied.binary_search(old).unwrap_or_else(|_| after_gone(old))))
            .collect();
        Ok(Unfolding { rule: rule.clone(), parts, fillings, copied, gone, headings, id })
    }

    fn first_into(&self) -> usize {
        self.headings.len() - self.gone.len() - self.fillings.len()
    }

    /// The new column that `needs` names.
    pub fn needed(&self) -> Option<InputColumn> {
        self.rule.needs.map(|at| InputColumn::new(self.first_into() + at))
    }

    /// Each old column whose cells go whole into a new one, with that one.
    pub fn moves(&self) -> Vec<[InputColumn; 2]> {
        let copied = self.copied.iter().zip(InputColumn::all(self.copied.len())).map(|(old, new)| [*old, new]);
        let filled = self.fillings.iter().zip(self.first_into()..).filter_map(|(filling, new)| match filling {
            Filling::Columns(columns) => Some(columns.iter().map(move |old| [*old, InputColumn::new(new)])),
            Filling::Score(_) => None,
        });
        copied.chain(filled.flatten()).collect()
    }

    /// The rows and bytes that it would make; worked out exactly only where a rough bound passes a limit.
    fn size(&self, table: &Table, is_made: impl Fn(&CutRow, usize) -> bool + Sync) -> Result<(usize, usize), Fault> {
        let label = self
            .rule
            .label
            .as_ref()
            .map_or(0, |_| table.headings.iter().map(|heading| heading.name.len()).max().unwrap_or(0));
        let (extra, rows) = (label + self.headings.len() + 6, table.row_count().saturating_mul(self.parts));
        let mut size = (rows, table.text.end().saturating_mul(self.parts).saturating_add(rows.saturating_mul(extra)));
        let is_within = |(rows, bytes)| rows <= limits::ROWS && bytes <= limits::INPUT_BYTES;
        if !is_within(size) {
            let add = |a: (usize, usize), b: (usize, usize)| (a.0.saturating_add(b.0), a.1.saturating_add(b.1));
            let of_block = |rows| {
                let mut size = (0, 0);
                table.walk(rows, |row| {
                    let copied: usize = self.copied.iter().chain(&self.gone).map(|column| row.raw(*column).len()).sum();
                    let own =
                        |part| self.fillings.iter().map(|filling| row.raw(filling.column(part)).len()).sum::<usize>();
                    size = (0..self.parts)
                        .filter(|part| is_made(row, *part))
                        .fold(size, |size, part| add(size, (1, copied + own(part) + extra)));
                });
                size
            };
            size = parallel::map(parallel::ranges(table.row_count(), BLOCK), of_block).into_iter().fold((0, 0), add);
        }
        is_within(size).then_some(size).ok_or_else(|| {
            Fault::rules(Code::Limit, self.rule.span, say!("rows-too-many-parts", rows = size.0, most = limits::ROWS))
                .with_help(say!("rows-too-many-parts-help"))
        })
    }

    /// `needs_quantity` says that the rules use the needed column as numbers, times or dates, so that `DNF` is blank in it.
    pub fn unfold(
        self,
        table: Table,
        blank_words: &BlankWords,
        needs_quantity: bool,
        notices: &mut Notices,
    ) -> Result<Table, Error> {
        let is_blank = |text: &str, is_quantity: bool| {
            text.is_empty() || blank_words.contains(text) || (is_quantity && is_no_result(text))
        };
        let is_made = |row: &CutRow, part: usize| {
            self.rule.needs.map(|at| &self.fillings[at]).is_none_or(|needed| {
                !is_blank(&row.counted_cell(needed.column(part)), needs_quantity || matches!(needed, Filling::Score(_)))
            })
        };
        let (rows, bytes) = self.size(&table, is_made)?;
        let (copied, gone) = (neighbours(self.copied.iter().copied()), neighbours(self.gone.iter().copied()));
        let numbers = Vec::from_iter((1..=self.parts).map(|number| number.to_string()));
        let write = |_, row: &CutRow, piece: &mut NewRows| {
            for part in (0..self.parts).filter(|part| is_made(row, *part)) {
                piece.start_row(row, Some(part));
                copied.iter().for_each(|run| piece.copy(row, run.clone()));
                self.rule.number.iter().for_each(|_| piece.text(&numbers[part]));
                self.rule.label.iter().for_each(|_| piece.text(&table.headings[self.fillings[0].column(part)].name));
                for filling in &self.fillings {
                    match (filling, filling.column(part)) {
                        (Filling::Columns(_), column) => piece.copy(row, column..column.plus(1)),
                        (Filling::Score(_), column) => match &*row.counted_cell(column) {
                            cell if is_blank(cell, true) => piece.text(""),
                            cell => match score::sides(cell) {
                                Ok(sides) => piece.text(sides[part]),
                                Err(fault) => piece.faults.push(fault.at(table.cell_place(row.row, column))),
                            },
                        },
                    }
                }
                gone.iter().for_each(|run| piece.copy(row, run.clone()));
            }
        };
        let mut rewrite = Rewrite::new(bytes, rows)?;
        rewrite.rows(std::slice::from_ref(&table), (BLOCK / self.parts).max(1), write)?;
        let mut unfolded = rewrite.finish(table.clone(), self.headings);
        unfolded.shape.id = self.id;
        self.rule.needs.inspect(|at| note_rows_with_no_part(&table, &unfolded, &self.rule.into[*at].0, notices));
        Ok(unfolded)
    }
}

fn note_rows_with_no_part(table: &Table, unfolded: &Table, needed: &Name, notices: &mut Notices) {
    let mut left = unfolded.rows().filter_map(|row| unfolded.origin(row)).peekable();
    for row in table.rows() {
        if std::iter::from_fn(|| left.next_if(|origin| Some(*origin) == table.origin(row))).count() == 0 {
            notices.add(Code::NoPart, || {
                let cells = table.cells(row);
                let own = table
                    .headings
                    .iter()
                    .zip(&cells)
                    .find(|(heading, cell)| heading.original.is_some() && !cell.is_empty());
                let named = row_known_by(table.row_named(row), own.map_or("", |(_, cell)| cell));
                Notice::new(say!("rows-no-part", row = named, column = Phrase::column(&needed.text)))
                    .at(table.row_place(row))
            });
        }
    }
}
