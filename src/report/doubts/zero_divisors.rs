//! Finds the rows in which a value rests on a division by zero that the rules do not provide for.

use std::collections::{BTreeMap, HashMap};

use crate::expr::{BoundExpr, Element, Frame, Outline, Slot};
use crate::ids::{Id, Row};
use crate::value::Operator;

/// Where one happened.
#[derive(Clone, Copy)]
pub struct Division<'a> {
    pub expr: &'a BoundExpr,
    pub row: Row,
}

pub type Affected<'a> = BTreeMap<Row, Division<'a>>;

pub struct Tracer<'a, 'f> {
    pub frame: &'f Frame,
    /// What has been found for the columns that expressions read.
    pub columns: HashMap<Slot, Affected<'a>>,
    /// In a small table of head to head, the table's row for each of the frame's.
    pub entrants: Option<&'f [Row]>,
}

impl<'a> Tracer<'a, '_> {
    /// The expression must have run.
    pub fn affected(&self, expr: &'a BoundExpr) -> Affected<'a> {
        self.part(expr, &expr.outline, self.frame.column(expr.term.slot).has_blank())
    }

    /// Unless the part `may_be_blank`, its own divisors need no look.
    fn part(&self, expr: &'a BoundExpr, outline: &Outline, may_be_blank: bool) -> Affected<'a> {
        let (frame, parts) = (self.frame, &outline.parts[..]);
        match &outline.element {
            Element::Column(term) => return self.columns.get(&term.slot).cloned().unwrap_or_default(),
            Element::IsBlank => return Affected::new(),
            _ => {}
        }
        let passes_blanks_on = matches!(outline.element, Element::Chain(_))
            || ["round", "floor", "ceil", "abs", "-"].iter().any(|name| outline.calls(name));
        let is_true = |part: &Outline, row: Row| part.value(frame, row).is_some_and(|flag| !flag.is_zero());
        let of_parts =
            Vec::from_iter(parts.iter().map(|part| self.part(expr, part, may_be_blank || !passes_blanks_on)));
        // Whether another part settles an `and` or an `or` by itself.
        let is_settled = |row: Row, by: bool| {
            parts.iter().zip(&of_parts).any(|(part, found)| !found.contains_key(&row) && is_true(part, row) == by)
        };
        let counts = |at: usize, row: Row| match outline.element {
            Element::If => {
                let mut conditions = (0..parts.len() - 1).step_by(2);
                let met = conditions.find(|condition| is_true(&parts[*condition], row));
                met.map_or(at.is_multiple_of(2), |met| at == met + 1 || (at <= met && at.is_multiple_of(2)))
            }
            Element::And => !is_settled(row, false),
            Element::Or => !is_settled(row, true),
            Element::Call(_, None) if outline.calls("coalesce") => {
                at + 1 == parts.len() && parts[..at].iter().all(|part| part.value(frame, row).is_none())
            }
            _ => true,
        };
        let mut found = Affected::new();
        for (at, own) in of_parts.iter().enumerate() {
            found.extend(own.iter().filter(|(row, _)| counts(at, **row)));
        }
        match &outline.element {
            Element::Chain(operators) if may_be_blank => {
                for (_, divisor) in operators.iter().zip(&parts[1..]).filter(|(it, _)| **it == Operator::Divide) {
                    // With a blank beside it, the result would be blank whatever the divisor.
                    let is_cause = |row: &Row| parts.iter().all(|part| part.value(frame, *row).is_some());
                    let division = |row: Row| Division { expr, row: self.entrants.map_or(row, |all| all[row.index()]) };
                    found.extend(divisor.zero_rows(frame).into_iter().filter(is_cause).map(|row| (row, division(row))));
                }
                found
            }
            Element::Call(_, Some(grouping)) if !found.is_empty() => {
                let groups = grouping.groups(frame);
                let spread = groups.iter().flat_map(|groups| groups.iter()).filter_map(|rows| {
                    let division = *rows.iter().find_map(|row| found.get(row))?;
                    Some(rows.iter().map(move |row| (*row, division)))
                });
                spread.flatten().collect()
            }
            Element::Call(..) if outline.calls("opponent") => {
                found.into_iter().filter_map(|(row, division)| Some((frame.opponents.of(row)?, division))).collect()
            }
            _ => found,
        }
    }
}
