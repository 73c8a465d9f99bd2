//! The second stage: the input columns that the rules use, each read in the ways that they need.
//!
//! A column is first *requested*, which gives it a slot, and all that are waiting are then read in one pass.

use std::collections::HashSet;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::resolved::Resolved;
use crate::entrant::guess;
use crate::entrant::guess_header::Header;
use crate::expr::{Form, Frame, Operand, ParsedExpr, Slot, Term, Traits};
use crate::ids::{ColumnRef, InputColumn, NewColumn};
use crate::message::{Code, Faults, Notice, Notices, Phrase, Place};
use crate::rules::Part;
use crate::rules::spec::{Called, Rule};
use crate::table::{Expected, Loaded, Loader, Reading, Table};
use crate::value::notation::feature;
use crate::value::{Column, Kind, List, Style};

/// One reading of one column.
struct View {
    reading: Reading,
    slot: Slot,
    loaded: Option<Loaded>,
}

pub struct Inputs<'a> {
    pub resolved: &'a Resolved,
    pub frame: Frame,
    /// How each column is read as a value.
    readings: TiVec<InputColumn, Reading>,
    views: TiVec<InputColumn, Vec<View>>,
    pub unmatched: Vec<Unmatched>,
}

/// A joined column, still in the order of its own table. Its join puts it in its slot.
pub struct Unmatched {
    pub join: NewColumn,
    pub slot: Slot,
    pub values: Arc<Column>,
}

/// Marks a list whose column stands in any expression but a plain key to sort by.
fn with_its_use(resolved: &Resolved, column: InputColumn, reading: &Reading) -> Reading {
    let Reading::List(list) = reading else { return reading.clone() };
    let is_formula =
        |part| matches!(part, Part::Definition(own) if matches!(resolved.spec().columns[own].rule, Rule::Formula(_)));
    let is_tested = resolved.spec().expressions().any(|(expr, part)| {
        (is_formula(part) || !matches!(expr.ast.form, Form::Name(_)))
            && expr.ast.mentions().any(|mention| resolved.names.inputs(mention, part).any(|used| used == column))
    });
    let mut list = List::clone(list);
    list.is_tested = is_tested;
    Reading::List(list.into())
}

impl<'a> Inputs<'a> {
    /// With nothing read yet.
    pub fn new(resolved: &'a Resolved, rows: usize) -> Inputs<'a> {
        let readings = resolved.typings.iter().map(|typing| typing.reading.clone()).collect();
        let mut frame = Frame::new(rows);
        frame.blank_words = resolved.spec().input.blank.clone();
        Inputs {
            resolved,
            frame,
            readings,
            views: resolved.typings.iter().map(|_| Vec::new()).collect(),
            unmatched: Vec::new(),
        }
    }

    /// For `input.skip`, which reads every cell as text: the rows that it drops may be what the types would refuse.
    pub fn as_text(resolved: &'a Resolved, expr: &ParsedExpr, rows: usize) -> Inputs<'a> {
        let mut inputs = Inputs::new(resolved, rows);
        inputs.readings.fill(Reading::Text);
        for column in expr.ast.mentions().flat_map(|mention| resolved.names.inputs(mention, Part::Input)) {
            inputs.request(column, Reading::Text);
        }
        inputs
    }

    /// Reads every column that is used.
    pub fn load(&mut self, table: &Table, faults: &mut Faults, notices: &mut Notices) {
        let typings = &self.resolved.typings;
        for (column, typing) in typings.iter_enumerated() {
            let readings =
                [typing.as_value.then(|| typing.reading.clone()), typing.as_group.then(|| self.group_reading(column))];
            for reading in readings.into_iter().flatten() {
                self.request(column, reading);
            }
        }
        self.load_requested(table, faults, notices);

        // Where the cells of one column turn out to be text, so are those of every column that it meets.
        let is_text = |column: &InputColumn| self.loaded(*column).is_some_and(|loaded| loaded.kind == Kind::Text);
        let text_classes: HashSet<InputColumn> =
            typings.keys().filter(is_text).map(|column| typings[column].class).collect();
        for (column, _) in
            typings.iter_enumerated().filter(|(_, typing)| typing.as_value && text_classes.contains(&typing.class))
        {
            self.readings[column] = Reading::Text;
            self.request(column, Reading::Text);
        }
        self.load_requested(table, faults, notices);

        self.note_scales(table, notices);
    }

    /// Says what the formulas make of `85%` and of `8 / 10`, once for all the columns that are read alike.
    fn note_scales(&self, table: &Table, notices: &mut Notices) {
        let (typings, mut found) = (&self.resolved.typings, [const { Vec::new() }; 3]);
        for column in typings.keys().filter(|column| typings[*column].is_calculated) {
            let has = |feature| self.loaded(column).is_some_and(|loaded| loaded.features & feature != 0);
            let [marks, shares, out_of] = &mut found;
            match self.readings[column] {
                Reading::Quantity(Expected::Marks) if has(feature::PERCENT) => marks.push(column),
                _ if has(feature::PERCENT) => shares.push(column),
                _ if has(feature::OUT_OF) => out_of.push(column),
                _ => {}
            }
        }
        type OfColumns = fn(Phrase) -> Phrase;
        let messages: [(Code, OfColumns); 3] = [
            (Code::Percentages, |columns| say!("cell-percent-as-marks", columns = columns)),
            (Code::Percentages, |columns| say!("cell-percent-as-shares", columns = columns)),
            (Code::Notation, |columns| say!("cell-out-of-as-marks", columns = columns)),
        ];
        let place = |column: &InputColumn| Place {
            file: Some(table.joined(*column).map_or(table, |(joined, _)| &joined.table).name().to_owned()),
            column: Some(table.headings[*column].name.clone()),
            ..Place::default()
        };
        for (columns, (code, message)) in found.iter().zip(messages).filter(|(columns, _)| !columns.is_empty()) {
            let names = Phrase::and(columns.iter().map(|column| Phrase::column(&table.headings[*column].name)), 10);
            notices.add(code, || Notice::new(message(names)).at_all(columns.iter().take(20).map(place)));
        }
    }

    pub fn load_requested(&mut self, table: &Table, faults: &mut Faults, notices: &mut Notices) {
        self.frame.decimal_comma =
            table.decimal_comma.or(table.sources.iter().all(|source| source.delimiter == b',').then_some(false));
        let views = self
            .views
            .iter_mut_enumerated()
            .flat_map(|(column, views)| views.iter_mut().map(move |view| (column, view)));
        let waiting = Vec::from_iter(views.filter(|(_, view)| view.loaded.is_none()));
        let wanted = Vec::from_iter(
            waiting.iter().map(|(column, view)| (*column, with_its_use(self.resolved, *column, &view.reading))),
        );
        let (blank_words, words) = (&self.resolved.spec().input.blank, &mut self.frame.words);
        let loaded = Loader { table, blank_words, words, faults, notices }.load(&wanted);
        for ((column, view), loaded) in waiting.into_iter().zip(loaded) {
            match table.joined(column) {
                Some((joined, _)) => {
                    self.unmatched.push(Unmatched { join: joined.step, slot: view.slot, values: loaded.column.clone() })
                }
                None => self.frame.fill(view.slot, loaded.column.clone()),
            }
            view.loaded = Some(loaded);
        }
    }

    fn find(&self, column: InputColumn, reading: &Reading) -> Option<&View> {
        self.views[column].iter().find(|view| view.reading == *reading)
    }

    fn request(&mut self, column: InputColumn, reading: Reading) -> &View {
        let views = &mut self.views[column];
        let at = views.iter().position(|view| view.reading == reading).unwrap_or_else(|| {
            views.push(View { reading, slot: self.frame.reserve(), loaded: None });
            views.len() - 1
        });
        &views[at]
    }

    /// A column as the rules use its values, if they do.
    pub fn loaded(&self, column: InputColumn) -> Option<&Loaded> {
        self.find(column, &self.readings[column])?.loaded.as_ref()
    }

    /// Where its values are, if the rules use it as numbers.
    pub fn numbers(&self, column: InputColumn) -> Option<Slot> {
        let view = self.find(column, &self.readings[column])?;
        // `1:05.3` is to be written as it was typed, and not as 65.3.
        let is_mixed = view.reading == Reading::Quantity(Expected::Measure);
        (matches!(view.loaded.as_ref()?.kind, Kind::Number | Kind::Blank) && !is_mixed).then_some(view.slot)
    }

    /// The table's own columns that the rules use as numbers or times.
    pub fn amounts(&self, table: &Table) -> Vec<(InputColumn, Arc<Column>)> {
        let amounts = |column| {
            self.loaded(column).filter(|loaded| loaded.kind.is_amount()).map(|loaded| (column, loaded.column.clone()))
        };
        self.views.keys().filter(|column| !table.headings[*column].is_joined()).filter_map(amounts).collect()
    }

    /// Groups compare an undeclared column as text.
    fn group_reading(&self, column: InputColumn) -> Reading {
        if self.resolved.typings[column].is_declared { self.readings[column].clone() } else { Reading::Text }
    }

    pub(super) fn operand(&mut self, column: InputColumn, as_group: bool) -> Operand {
        let label = self.resolved.names.headers[column].text.clone();
        let reading = if as_group { self.group_reading(column) } else { self.readings[column].clone() };
        let View { reading, slot, loaded } = self.request(column, reading);
        let kind = loaded.as_ref().map_or_else(|| reading.kind_when_empty(), |loaded| loaded.kind.clone());
        let only_flags = loaded.as_ref().is_some_and(|loaded| loaded.only_flags);
        let [is_gap, is_percent] = [feature::PLUS, feature::PERCENT]
            .map(|feature| loaded.as_ref().is_some_and(|loaded| loaded.features & feature != 0));
        Operand {
            term: Term { label, slot: *slot, style: Style::of(kind), column: Some(ColumnRef::Input(column)) },
            traits: Traits { input: Some(column), only_flags, is_gap, is_percent, ..Traits::default() },
        }
    }

    pub(super) fn as_typed(&mut self, column: InputColumn) -> Slot {
        let text = self.find(column, &Reading::Text).filter(|_| self.resolved.spec().input.blank.is_empty());
        text.map(|view| view.slot).unwrap_or_else(|| self.request(column, Reading::AsTyped).slot)
    }

    /// The columns among `usable` in which a row says what it is: where `BYE` or `Total` would stand. Any column of
    /// words serves for that, so this is no entrant's name.
    pub fn labels(&self, table: &Table, usable: impl Fn(InputColumn) -> bool) -> Vec<InputColumn> {
        let Resolved { names, typings, .. } = self.resolved;
        let usable = |column| usable(column) && !names.is_missing(column);
        let is_spare = |column: &InputColumn| {
            let is_replaced = names.spec.by_key.contains_key(&names.headers[*column].key);
            usable(*column) && self.readings[*column] == Reading::Text && !typings[*column].as_group && !is_replaced
        };
        let spare = || typings.keys().filter(is_spare);
        let id = names.id.iter().copied().filter(|column| usable(*column)).collect();
        let choosers = names.spec.columns.iter().flat_map(|column| match &column.rule {
            Rule::Award(award) => &award.one_per[..],
            _ => &[],
        });
        let chooser =
            choosers.filter_map(|name| names.input(&name.key)).filter(|column| usable(*column)).take(1).collect();
        let declared = match &names.spec.input.name {
            Some(Called::Columns(own)) => own.iter().filter_map(|name| names.input(&name.key)).collect(),
            _ => Vec::new(),
        };
        let declared = declared.into_iter().filter(|column| usable(*column)).collect();
        let headers = Vec::from_iter(spare().map(|column| (column, Header::of(&table.headings[column]))));
        let named = guess::person(&headers).map(|guess| guess.columns).unwrap_or_default();
        // A `Title` or a `Team` beside some other column of words may well be the lesser of the two.
        let says_name =
            |column: &InputColumn| ["name", "名"].iter().any(|end| table.headings[*column].key.ends_with(end));
        let body = headers.iter().filter(|(column, header)| header.is_name() && says_name(column));
        let body = body.map(|(column, _)| *column).take(1).collect();
        // The name of a sheet or a heading is the same for many rows.
        let added = || names.spec.input.source.iter().chain(&names.spec.input.heading);
        let is_added = |column: &InputColumn| added().any(|name| name.key == table.headings[*column].key);
        // In a list of matches, text that the rules read is a result or the other side, and names no row.
        let is_of_match = |column: &InputColumn| self.resolved.has_matches && typings[*column].as_value;
        let own = spare().filter(|column| !table.headings[*column].is_joined() && !is_of_match(column));
        let first = Vec::from_iter(own.min_by_key(is_added));
        let grouped_by =
            typings.keys().filter(|column| usable(*column) && table.headings[*column].key == "name").take(1).collect();
        [declared, id, named, body, chooser, grouped_by, first]
            .into_iter()
            .find(|columns: &Vec<_>| !columns.is_empty())
            .unwrap_or_default()
    }
}
