//! The numbers, times and dates that a published view's cells stand for, whether the rules use them or not.

use std::sync::Arc;

use crate::engine::record::{Output, Record, Values};
use crate::ids::{ColumnRef, InputColumn};
use crate::message::{Faults, Notices};
use crate::table::{Expected, Loader, Reading};
use crate::value::notation::{Features, feature};
use crate::value::{Column, Kind, Words};

pub struct TypedColumn {
    pub kind: Kind,
    pub values: Arc<Column>,
    /// Whether the rules read or made it so. The kind of any other is only what its cells look like.
    pub is_used: bool,
}

/// For each column of a published view; `None` for text, for one in doubt, and for one that is not `wanted`.
pub fn columns(record: &Record, output: &Output, wanted: &[bool]) -> Vec<Option<TypedColumn>> {
    let (mut table, mut readings, mut uses) = (record.table.clone(), Vec::new(), Vec::new());
    for (at, shown) in output.columns.iter().enumerate().filter(|(at, _)| wanted[*at]) {
        let cells: InputColumn = match shown.values {
            Values::Cells(cells, _) => cells,
            Values::ByRow(..) | Values::Ranks(_) | Values::Tiers(..) => continue,
        };
        let typing = shown.column.as_input().map(|input| &record.resolved.typings[input]);
        let reading = match typing.map(|typing| (&typing.reading, typing.is_declared)) {
            Some((Reading::Quantity(expected), _)) => *expected,
            Some((_, true)) => continue,
            Some(_) | None => Expected::IfMostFit,
        };
        let is_used = matches!(shown.column, ColumnRef::New(_)) || typing.is_some_and(|it| it.reading != Reading::Text);
        if !is_used {
            // Only the shown cells may say how it is written.
            table.headings[cells].notation = None;
        }
        readings.push((cells, Reading::Quantity(reading)));
        uses.push((at, is_used));
    }
    // A cell that cannot be read has no value, and so stays the text that it is.
    let (words, faults, notices) = (&mut Words::default(), &mut Faults::default(), &mut Notices::default());
    let loaded =
        Loader { table: &table, blank_words: &record.spec().input.blank, words, faults, notices }.load(&readings);
    let mut all = Vec::from_iter(output.columns.iter().map(|_| None));
    for ((at, is_used), loaded) in uses.into_iter().zip(loaded) {
        let is_plain =
            matches!(loaded.kind, Kind::Number | Kind::Time | Kind::Date) && loaded.features & feature::ZONE == 0;
        all[at] = (is_plain && (is_used || !is_in_doubt(loaded.features))).then_some(TypedColumn {
            kind: loaded.kind,
            values: loaded.column,
            is_used,
        });
    }
    all
}

fn is_in_doubt(features: Features) -> bool {
    let has = |feature| features & feature != 0;
    (has(feature::EITHER_FIRST) && has(feature::DAY_FIRST) == has(feature::MONTH_FIRST)) || has(feature::SHORT_YEAR)
}
