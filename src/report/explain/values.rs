//! Sentences that quote an expression and the values that it read.

use super::draft::DraftReason;
use super::sentence::Sentence;
use crate::engine::record::Record;
use crate::expr::{BoundExpr, Term};
use crate::ids::{ColumnRef, Row};
use crate::wording::{listed, or_blank};

pub fn formula(reason: &mut DraftReason, expr: &BoundExpr) {
    let (record, row, text) = (reason.record, reason.row, &mut reason.text);
    text.say(format!("{} gives ", expr.term.label)).value(
        row,
        Some(ColumnRef::New(reason.column)),
        reason.value.clone(),
    );
    match record.gathered(reason.column, expr, row) {
        Some((rows, values)) => {
            let show = |row: &Row| or_blank(expr.term.style.show(values.get(*row).as_ref(), &record.frame.words));
            text.say(format!(", from {}", listed(rows.iter().map(show), record.most_values(), "and")))
        }
        None => text.reads(", where ", record, expr, row),
    }
    .say(".");
}

impl Sentence {
    pub fn term(&mut self, record: &Record, term: &Term, row: Row) -> &mut Sentence {
        self.value(row, term.column, record.text(term, row))
    }

    /// `lead` and then `age is 23 and grade is B`, if the expression reads anything.
    pub fn reads(&mut self, lead: &str, record: &Record, expr: &BoundExpr, row: Row) -> &mut Sentence {
        // A call of a group function that is the whole expression has been told already.
        let is_whole = matches!(&expr.reads[..], [only] if only.column.is_none() && only.label == expr.term.label);
        let (count, most) = (if is_whole { 0 } else { expr.reads.len() }, record.most_values());
        for (at, read) in expr.reads.iter().enumerate().take(count.min(most)) {
            let joint = match at {
                0 => lead,
                _ if at + 1 == count => " and ",
                _ => ", ",
            };
            self.say(format!("{joint}{} is ", read.label)).term(record, read, row);
        }
        if count > most { self.say(", and so on") } else { self }
    }

    /// `needs age < 20, but age is 23`, or `meets age < 20, as age is 17`.
    pub fn condition(&mut self, record: &Record, condition: &BoundExpr, row: Row) -> &mut Sentence {
        match record.frame.is_true(&condition.term, row) {
            true if condition.term.column.is_some() => self.reads("", record, condition, row),
            true => self.say(format!("meets {}", condition.term.label)).reads(", as ", record, condition, row),
            false => self.say(format!("needs {}", condition.term.label)).reads(", but ", record, condition, row),
        }
    }
}

/// The condition, if it is known and the row does not meet it.
pub fn failed<'a>(record: &Record, condition: &'a Option<BoundExpr>, row: Row) -> Option<&'a BoundExpr> {
    condition.as_ref().filter(|condition| record.knows(condition) && !record.frame.is_true(&condition.term, row))
}
