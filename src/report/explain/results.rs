//! The values that a function of several gathered: which count, and which do not.

use super::row::RowWords;
use super::sentence::{Sentence, words};
use crate::expr::{Element, Grouping, Keeps, Outline};
use crate::ids::{ColumnRef, InputColumn, Row};

/// Lists of results, in words.
pub struct Results {
    pub counted: Sentence,
    pub count: usize,
    pub dropped: Sentence,
}

impl RowWords<'_> {
    /// ` for Harriers`.
    pub fn group(self, grouping: &Grouping) -> Sentence {
        let values = grouping.columns.iter().map(|term| match self.record.text(term, self.row) {
            text if text.is_empty() => format!("those with no {}", self.record.spoken(&term.label)),
            text => text,
        });
        match grouping.columns.is_empty() {
            true => " overall".into(),
            false => words![" for ", Vec::from_iter(values).join(", ")],
        }
    }

    /// What tells a row from the others that share `columns`: its event, its subject or its name.
    pub fn among(self, columns: &[ColumnRef]) -> String {
        let (record, names) = (self.record, &self.record.resolved.names);
        let is_own = |column: &InputColumn| {
            record.shows(ColumnRef::Input(*column)) && !columns.contains(&ColumnRef::Input(*column))
        };
        let label = record.spec().unfold.iter().filter_map(|unfold| names.input(&unfold.label.as_ref()?.key));
        let own = label.filter(is_own).chain(record.naming.iter().copied().filter(is_own));
        self.called(own.map(ColumnRef::Input)).to_string()
    }

    pub fn results(self, call: &Outline) -> Option<Results> {
        let Element::Call(function, grouping) = &call.element else { return None };
        let (values, most) = (&call.parts[function.before_list()..], self.record.most_values());
        let best_first = |count: usize, say: &dyn Fn(usize) -> Sentence| {
            let is_reversed = function.keeps() == Some(Keeps::Lowest);
            Sentence::list((0..count).map(|at| say(if is_reversed { count - 1 - at } else { at })), most)
        };
        let Some(grouping) = grouping else {
            let mut results = Vec::from_iter(values.iter().zip(0..).filter_map(|(it, at)| Some((self.value(it)?, at))));
            let dropped =
                function.keeps().map_or(0, |keeps| keeps.drop_first(self.value(&call.parts[0]), &mut results));
            let (say, (dropped, counted)) =
                (|(_, at): &(_, usize)| self.named(&values[*at]), results.split_at(dropped));
            return Some(Results {
                counted: best_first(counted.len(), &|at| say(&counted[at])),
                count: counted.len(),
                dropped: Sentence::list(dropped.iter().map(say), most),
            });
        };
        let (gathered, columns) = (
            call.gathered(&self.record.frame)?,
            Vec::from_iter(grouping.columns.iter().filter_map(|term| term.column)),
        );
        let say = |row: &Row| {
            let other = RowWords { row: *row, ..self };
            let (label, value) = (other.among(&columns), other.shown(&values[0]));
            if label.is_empty() { value } else { words![value, " (", label, ")"] }
        };
        let (dropped, counted) = gathered.beside(self.row);
        Some(Results {
            counted: best_first(counted.len(), &|at| say(&counted[at])).common(),
            count: counted.len(),
            dropped: Sentence::list(dropped.iter().map(say), most).common(),
        })
    }

    /// For a function that may leave some results out.
    pub fn kept(self, call: &Outline, keeps: Keeps, results: Results) -> Sentence {
        let Results { counted, count, dropped } = results;
        let end = match keeps {
            Keeps::Highest => "highest",
            Keeps::Lowest => "lowest",
            Keeps::Middle => "middle",
        };
        let which = match (dropped.is_empty(), count) {
            (true, 1) => "the only result".to_owned(),
            (true, 2) => "both results".to_owned(),
            (true, _) => format!("all {count} results"),
            (false, 1) => format!("the {end} result"),
            (false, _) => format!("the {count} {end} results"),
        };
        let group = if let Element::Call(_, Some(grouping)) = &call.element {
            self.group(grouping)
        } else {
            Sentence::default()
        };
        let counts = match keeps {
            _ if count == 1 => words![" counts: ", counted],
            Keeps::Middle => words![" count: ", counted, ", which average ", self.shown(call)],
            Keeps::Highest | Keeps::Lowest => words![" count: ", counted, ", which add up to ", self.shown(call)],
        };
        words![which, group, counts].joined(". Not counted: ", dropped)
    }
}
