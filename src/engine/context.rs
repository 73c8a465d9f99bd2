//! The table's columns and the new ones, as expressions see them while they are bound.

use super::Messages;
use super::names::Names;
use super::uses::{Typing, typings};
use crate::error::Fault;
use crate::expr::{Binder, Frame, Name, Operand, Scope, Slot, Source, Traits};
use crate::rules::Part;
use crate::table::{Loaded, Loader, Reading, Table};
use crate::value::{Column, Kind, Style};
use crate::wording::quoted;
use std::sync::Arc;

struct View {
    reading: Reading,
    slot: Slot,
    loaded: Loaded,
}

pub(super) struct Context<'a> {
    pub table: &'a Table,
    pub names: &'a Names<'a>,
    pub messages: &'a mut Messages,
    pub frame: Frame,
    pub part: Part,
    /// Empty until [`Context::load`], and every column is text until then.
    typings: Vec<Typing>,
    views: Vec<Vec<View>>,
    /// The kind and traits of each new column that has been bound, and its slot if an expression uses it.
    pub new_columns: Vec<(Style, Traits)>,
    pub slots: Vec<Option<Slot>>,
}

impl<'a> Context<'a> {
    pub fn new(table: &'a Table, names: &'a Names<'a>, messages: &'a mut Messages) -> Context<'a> {
        let count = names.spec.columns.len();
        Context {
            table,
            names,
            messages,
            frame: Frame::new(table.row_count()),
            part: Part::Input,
            typings: Vec::new(),
            views: table.headings.iter().map(|_| Vec::new()).collect(),
            new_columns: vec![(Style::of(Kind::Blank), Traits::default()); count],
            slots: vec![None; count],
        }
    }

    /// Types the input columns by their use, and reads all that are used in one pass.
    pub fn load(&mut self, order: &[usize]) {
        self.typings = typings(self.names, self.views.len(), order);
        let mut wanted: Vec<(usize, Reading)> = self.id().into_iter().map(|column| (column, Reading::Hash)).collect();
        for (column, typing) in self.typings.iter().enumerate() {
            wanted.extend(typing.as_value.then(|| (column, typing.reading.clone())));
            wanted.extend(typing.as_group.then(|| (column, self.group_reading(column))));
        }
        self.read(wanted);

        let is_text = |column: &usize| {
            self.find(*column, &self.typings[*column].reading).is_some_and(|view| view.loaded.kind == Kind::Text)
        };
        let as_text: Vec<usize> =
            (0..self.views.len()).filter(is_text).map(|column| self.typings[column].class).collect();
        let mut again = Vec::new();
        for (column, typing) in
            self.typings.iter_mut().enumerate().filter(|(_, typing)| typing.as_value && as_text.contains(&typing.class))
        {
            typing.reading = Reading::Text;
            again.push((column, Reading::Text));
        }
        self.read(again);

        for (column, typing) in self.typings.iter().enumerate().filter(|(_, typing)| typing.is_calculated) {
            if self.find(column, &typing.reading).is_some_and(|view| view.loaded.percentages) {
                let name = quoted(&self.table.headings[column].name);
                self.messages.notices.add("percentages", || {
                    format!("column {name} holds percentages, so in the rules 85% is 0.85 and not 85")
                });
            }
        }
    }

    fn find(&self, column: usize, reading: &Reading) -> Option<&View> {
        self.views[column].iter().find(|view| view.reading == *reading)
    }

    fn read(&mut self, mut wanted: Vec<(usize, Reading)>) {
        wanted.dedup();
        wanted.retain(|(column, reading)| self.find(*column, reading).is_none());
        let Messages { faults, notices } = &mut *self.messages;
        let mut loader = Loader {
            table: self.table,
            blank_words: &self.names.spec.input.blank,
            words: &mut self.frame.words,
            faults,
            notices,
        };
        for (loaded, (column, reading)) in loader.load(&wanted).into_iter().zip(wanted) {
            let slot =
                if reading == Reading::Hash { self.frame.reserve() } else { self.frame.add(loaded.column.clone()) };
            self.views[column].push(View { reading, slot, loaded });
        }
    }

    fn view(&mut self, column: usize, reading: Reading) -> &View {
        let known = self.views[column].iter().position(|view| view.reading == reading);
        let at = known.unwrap_or(self.views[column].len());
        self.read(vec![(column, reading)]);
        &self.views[column][at]
    }

    fn value_reading(&self, column: usize) -> Reading {
        self.typings.get(column).map_or(Reading::Text, |typing| typing.reading.clone())
    }

    fn group_reading(&self, column: usize) -> Reading {
        if self.typings.get(column).is_some_and(|typing| typing.is_declared) {
            self.value_reading(column)
        } else {
            Reading::Text
        }
    }

    pub fn operand(&mut self, source: Source) -> Operand {
        match source {
            Source::Input(column) => self.input(column, self.value_reading(column)),
            Source::New(at) => {
                let slot = *self.slots[at].get_or_insert_with(|| self.frame.reserve());
                let (style, traits) = self.new_columns[at].clone();
                Operand { source, name: self.names.spec.columns[at].name.text.clone(), slot, style, traits }
            }
        }
    }

    fn input(&mut self, column: usize, reading: Reading) -> Operand {
        let name = self.table.headings[column].name.clone();
        let View { slot, loaded, .. } = self.view(column, reading);
        Operand {
            source: Source::Input(column),
            name,
            slot: *slot,
            style: Style::of(loaded.kind.clone()),
            traits: Traits::of_input(column, loaded.only_flags),
        }
    }

    /// The values of an input column that the rules use as numbers.
    pub fn numbers(&self, column: usize) -> Option<Arc<Column>> {
        let view = self
            .find(column, &self.value_reading(column))
            .filter(|view| matches!(view.loaded.kind, Kind::Number | Kind::Blank));
        view.map(|view| view.loaded.column.clone())
    }

    /// Binds one expression, and notes its fault if it has one.
    pub fn bind<T>(&mut self, bind: impl FnOnce(Binder) -> Result<T, Fault>) -> Option<T> {
        let bound = bind(Binder::new(self));
        self.messages.faults.keep(bound)
    }

    pub fn id(&self) -> Vec<usize> {
        self.names.spec.input.id.iter().map(|name| self.names.input(name)).collect()
    }

    /// Takes the hashes of the id columns, which nothing else needs.
    pub fn id_hashes(&mut self) -> Vec<Arc<Column>> {
        let hashes = self.views.iter_mut().flat_map(|views| views.extract_if(.., |view| view.reading == Reading::Hash));
        hashes.map(|view| view.loaded.column).collect()
    }

    /// The id; or else the columns that look like a name; or else the first that the rules have no use for.
    pub fn naming(&self) -> Vec<usize> {
        let text = (0..self.typings.len()).filter(|column| self.typings[*column].reading == Reading::Text);
        let key = |column: &usize| self.table.headings[*column].key.as_str();
        let spare = text
            .filter(|column| !self.typings[*column].as_group && !self.names.spec.positions.contains_key(key(column)));
        let names = self.table.name_columns(spare.clone());
        [self.id(), names, spare.take(1).collect()].into_iter().find(|columns| !columns.is_empty()).unwrap_or_default()
    }
}

impl Scope for Context<'_> {
    fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    fn column(&mut self, name: &Name) -> Result<Operand, Fault> {
        Ok(self.operand(self.names.source(name, self.part)))
    }

    fn range(&mut self, first: &Name, last: &Name) -> Result<Vec<Operand>, Fault> {
        Ok(self.names.range(first, last, self.part)?.into_iter().map(|source| self.operand(source)).collect())
    }

    fn group(&mut self, name: &Name) -> Result<Operand, Fault> {
        Ok(match self.names.source(name, self.part) {
            Source::Input(column) => self.input(column, self.group_reading(column)),
            new => self.operand(new),
        })
    }

    fn as_typed(&mut self, input: usize) -> Slot {
        let same_as_text = self.names.spec.input.blank.is_empty() && self.table.text.error_cells.is_empty();
        self.view(input, if same_as_text { Reading::Text } else { Reading::AsTyped }).slot
    }

    fn is_blank_word(&self, text: &str) -> bool {
        self.names.spec.input.blank.contains(text)
    }
}
