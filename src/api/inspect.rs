//! What a front end shows of a table and of rules before it has any results.

use std::borrow::Cow;

use super::columns::ColumnKind;
use super::prepare;
use crate::entrant::personal::sounds_personal;
use crate::expr;
use crate::ids::{Id, Row};
use crate::message::{Language, Notice};
use crate::rules::Rules;
use crate::table::{Reading, Table};
use crate::value::Kind;

impl Table {
    /// The cells of a row as they were typed. Rows count from 0; `None` past the last.
    pub fn row(&self, at: usize) -> Option<Vec<String>> {
        (at < self.row_count()).then(|| self.cells(Row::new(at)).into_iter().map(Cow::into_owned).collect())
    }

    /// What each column seems to hold: numbers, times, dates or text. This reads every cell. How rules use a column
    /// has the last word.
    pub fn kinds(&self) -> Vec<ColumnKind<'static>> {
        let kind = |kind| match kind {
            Kind::Number => ColumnKind::Number,
            Kind::Time => ColumnKind::Time,
            Kind::Date => ColumnKind::Date,
            _ => ColumnKind::Text,
        };
        self.guess_values().into_iter().map(|loaded| kind(loaded.kind)).collect()
    }

    /// What reading it chose or left out. [`Results::notices`](crate::Results::notices) has these too.
    pub fn notices(&self) -> Vec<Notice> {
        self.arrival.notices.clone().finish("", "")
    }
}

impl Rules {
    /// The columns that the rules look for in the input, and whether it must have each. One that it need not have may
    /// come from a joined table.
    pub fn columns(&self) -> Vec<(&str, bool)> {
        self.0.needs_of_input().into_iter().map(|need| (&*need.name.text, need.is_required)).collect()
    }

    /// Two rules with the same key read any files alike, so a [`Table`] that was read for one serves the other. The
    /// text means nothing else, and may differ between releases.
    pub fn reading_key(&self) -> String {
        self.0.reading_key()
    }

    /// What `publish` would need for the results to make sense: the name, the groups and what is ranked by. A column
    /// whose name sounds personal, as a date of birth does, is never among them.
    pub fn usual_publish(&self) -> Vec<String> {
        Vec::from_iter(self.0.usual_publish().into_iter().filter(|name| !sounds_personal(name)))
    }

    /// How they read the columns of these keys, as far as that shows without a table.
    pub(crate) fn readings(&self, keys: &[String]) -> Vec<Option<Reading>> {
        let spec = &self.0;
        let resolved = prepare::without_table(spec, &spec.input).ok();
        let reading = |key: &String| {
            let declared = spec.input.types.iter().find(|(columns, _)| columns.first().key == *key);
            let used = || {
                let resolved = resolved.as_ref()?;
                let unfolded = spec.unfolded_into(key).find_map(|name| resolved.names.input(&name.key));
                Some(resolved.typings[unfolded.or_else(|| resolved.names.input(key))?].reading.clone())
            };
            declared.map(|(_, reading)| reading.clone()).or_else(used)
        };
        keys.iter().map(reading).collect()
    }

    /// The language of their messages, reasons and pages.
    pub fn language(&self) -> Language {
        self.0.language
    }

    /// A sample call of each function that an expression may use, such as `sum(p1..p6)`.
    pub fn functions() -> impl Iterator<Item = &'static str> {
        expr::function_examples()
    }

    /// A column's name as an expression must spell it: between backticks, unless it is a plain word.
    pub fn spelled(column: &str) -> String {
        expr::as_name(column)
    }
}
