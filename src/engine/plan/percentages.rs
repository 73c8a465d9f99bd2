//! Finds the columns of percentages that the rules take for marks out of 100.
//!
//! `95%` is 0.95, and so would never reach a bound of 90. Each expression is followed as a weighted sum of input
//! columns, and a bound is divided by the total weight. That gives what it asks of one cell: 50 in
//! `(a + b) / 2 >= 50`, but 0.5 in `100 * a >= 50`. A column is read as marks if a bound asks what only a mark
//! could reach, and nothing in the rules treats it as a share.

use std::collections::BTreeSet;

use typed_index_collections::TiVec;

use super::names::Names;
use super::resolved::Resolved;
use crate::expr::{Ast, Comparison, Form, Mention, Param};
use crate::ids::{ColumnRef, InputColumn, NewColumn};
use crate::message::{Faults, Notices};
use crate::rules::Part;
use crate::rules::spec::Rule;
use crate::table::{Expected, Loader, Reading, Table};
use crate::value::notation::feature;
use crate::value::number::within_limit;
use crate::value::{Kind, Operator, Ratio, Value, Words};

/// No mark passes this many percent, even with a bonus.
const HIGHEST_MARK: u8 = 150;
/// A bound of 2 may well mean 200%, as of a growth.
const LOWEST_BOUND: u8 = 5;
/// How many rows are looked at for a `%` before the whole text is.
const SAMPLE: usize = 200;

impl Resolved {
    pub fn find_marks(&mut self, table: &Table) {
        let is_open = |column: &InputColumn| {
            let typing = &self.typings[*column];
            typing.is_calculated && matches!(typing.reading, Reading::Quantity(Expected::Any | Expected::Number))
        };
        let percentages =
            BTreeSet::from_iter(self.typings.keys().filter(is_open).filter(|column| has_percent(table, *column)));
        if percentages.is_empty() {
            return;
        }
        let mut walk = Walk {
            names: &self.names,
            percentages: &percentages,
            new_columns: vec![Sum::Unknown; self.spec().columns.len()].into(),
            as_marks: BTreeSet::new(),
            as_shares: BTreeSet::new(),
        };
        walk.rules(&self.order);
        for column in &walk.as_marks - &walk.as_shares {
            if self.could_be_marks(table, column) {
                self.typings[column].reading = Reading::Quantity(Expected::Marks);
            }
        }
    }

    fn could_be_marks(&self, table: &Table, column: InputColumn) -> bool {
        // Whatever is wrong with the cells is told when they are read for the run.
        let (words, faults, notices) = (&mut Words::default(), &mut Faults::default(), &mut Notices::default());
        let loaded = Loader { table, blank_words: &self.spec().input.blank, words, faults, notices }
            .load(&[(column, Reading::Quantity(Expected::Marks))])
            .remove(0);
        let (values, highest) = (&loaded.column, Some(Value::whole(HIGHEST_MARK.into())));
        loaded.kind == Kind::Number
            && loaded.features & feature::PERCENT != 0
            && (0..values.len()).all(|row| values.get(row.into()) <= highest)
    }
}

/// Goes by the first cell that is a number other than zero, since all such must have the sign or none.
fn has_percent(table: &Table, column: InputColumn) -> bool {
    let (table, column) = table.joined(column).map_or((table, column), |(joined, column)| (&joined.table, column));
    let sign = |row| {
        let cell = table.cell(row, column);
        cell.contains(|c| matches!(c, '1'..='9' | '１'..='９')).then(|| cell.ends_with(['%', '％']))
    };
    table.rows().take(SAMPLE).find_map(sign).unwrap_or_else(|| {
        let text = &*table.text.content;
        (text.contains('%') || text.contains('％')) && table.rows().find_map(sign) == Some(true)
    })
}

/// What an expression is, as far as its scale goes.
#[derive(Clone)]
enum Sum {
    /// A number, and whether it is written with `%`.
    Constant(Ratio, bool),
    Weighted(Weighted),
    Unknown,
}

#[derive(Clone)]
struct Weighted {
    /// Those of its columns that hold percentages.
    percentages: BTreeSet<InputColumn>,
    has_others: bool,
    /// `None` where it is not known, as in the sum of a group.
    weight: Option<Ratio>,
}

struct Walk<'a> {
    names: &'a Names,
    percentages: &'a BTreeSet<InputColumn>,
    new_columns: TiVec<NewColumn, Sum>,
    as_marks: BTreeSet<InputColumn>,
    as_shares: BTreeSet<InputColumn>,
}

fn percent(number: u8) -> Ratio {
    Ratio::from(number) / Ratio::from(100u8)
}

/// Several values as one, with their weights put together by `weigh`. A constant among them changes no scale.
fn together(values: Vec<Sum>, weigh: fn(Ratio, Ratio) -> Ratio) -> Sum {
    let has_unknown = values.iter().any(|value| matches!(value, Sum::Unknown));
    let weighted = values.into_iter().filter_map(|value| if let Sum::Weighted(it) = value { Some(it) } else { None });
    let all = weighted.reduce(|mut all, next| {
        all.percentages.extend(next.percentages);
        let weight = all.weight.zip(next.weight).map(|(a, b)| weigh(a, b));
        Weighted { percentages: all.percentages, has_others: all.has_others || next.has_others, weight }
    });
    all.map_or(Sum::Unknown, |all| Sum::Weighted(Weighted { has_others: all.has_others || has_unknown, ..all }))
}

impl Sum {
    fn times(self, factor: Option<Ratio>) -> Sum {
        let Sum::Weighted(sum) = self else { return Sum::Unknown };
        // A weight with very many digits is no weight that anyone meant.
        let weight = sum.weight.zip(factor).and_then(|(weight, factor)| within_limit(weight * factor).ok());
        Sum::Weighted(Weighted { weight, ..sum })
    }
}

impl Walk<'_> {
    /// `require` has no say: `mark <= 100` holds on either scale.
    fn rules(&mut self, order: &[NewColumn]) {
        let spec = &self.names.spec;
        for column in order {
            let part = Part::Definition(*column);
            match &spec.columns[*column].rule {
                Rule::Formula(expr) => self.new_columns[*column] = self.sum(&expr.ast, part),
                Rule::Award(award) => {
                    for quota in award.quotas() {
                        let quota = self.sum(&quota.ast, part);
                        self.use_as_shares(&quota);
                    }
                }
                _ => {}
            }
        }
        for (expr, part) in spec.expressions().filter(|(_, part)| *part != Part::Input) {
            self.sum(&expr.ast, part);
        }
    }

    fn use_as_shares(&mut self, sum: &Sum) {
        if let Sum::Weighted(sum) = sum {
            self.as_shares.extend(&sum.percentages);
        }
    }

    fn column(&self, column: ColumnRef) -> Sum {
        match column {
            ColumnRef::New(column) => self.new_columns[column].clone(),
            ColumnRef::Input(column) => {
                let percentages = BTreeSet::from_iter(self.percentages.get(&column).copied());
                Sum::Weighted(Weighted { has_others: percentages.is_empty(), percentages, weight: Some(Ratio::ONE) })
            }
        }
    }

    /// One, or one for each column of a range.
    fn sums(&mut self, ast: &Ast, part: Part) -> Vec<Sum> {
        let Form::Range(first, last) = &ast.form else { return vec![self.sum(ast, part)] };
        self.names.columns(Mention::Range(first, last), part).into_iter().map(|column| self.column(column)).collect()
    }

    fn sum(&mut self, ast: &Ast, part: Part) -> Sum {
        match &ast.form {
            Form::Number { value, percent } => Sum::Constant(value.ratio(), *percent),
            Form::Name(name) => self.column(self.names.column(name, part)),
            Form::Chain(first, rest) => {
                let first = self.sum(first, part);
                rest.iter().fold(first, |left, (operator, right)| {
                    let right = self.sum(right, part);
                    self.calculate(left, *operator, right)
                })
            }
            Form::Compare(comparison, left, right) => {
                let (left, right) = (self.sum(left, part), self.sum(right, part));
                self.compare(&left, &right, *comparison == Comparison::AtMost);
                self.compare(&right, &left, *comparison == Comparison::AtLeast);
                Sum::Unknown
            }
            Form::Equals(left, values) => {
                let left = self.sum(left, part);
                for value in values {
                    let value = self.sum(value, part);
                    self.compare(&left, &value, false);
                }
                Sum::Unknown
            }
            Form::Call(_) => self.call(ast, part),
            // A blank, like a constant, fits any scale.
            Form::Blank => Sum::Constant(Ratio::ZERO, false),
            _ => Sum::Unknown,
        }
    }

    fn calculate(&mut self, left: Sum, operator: Operator, right: Sum) -> Sum {
        match (left, operator, right) {
            (Sum::Constant(a, is_percent), _, Sum::Constant(b, _)) => {
                let result = operator.apply(&Value::from_ratio(a), &Value::from_ratio(b)).ok().flatten();
                result.map_or(Sum::Unknown, |result| Sum::Constant(result.ratio(), is_percent))
            }
            (left, Operator::Add | Operator::Subtract, right) => {
                // As in `1 - absence` and `mark + 5%`.
                for (sum, other) in [(&left, &right), (&right, &left)] {
                    if matches!(other, Sum::Constant(number, is_percent) if *is_percent || *number == Ratio::ONE) {
                        self.use_as_shares(sum);
                    }
                }
                together(vec![left, right], |a, b| a + b)
            }
            (Sum::Constant(factor, _), Operator::Multiply, sum)
            | (sum, Operator::Multiply, Sum::Constant(factor, _)) => {
                if factor >= Ratio::from(100u8) {
                    self.use_as_shares(&sum);
                }
                sum.times(Some(factor))
            }
            (sum, Operator::Divide, Sum::Constant(by, _)) => sum.times((by != Ratio::ZERO).then(|| Ratio::ONE / by)),
            // As in `share * points`: the scale of the result is not known, so the column must keep its own.
            (left, _, right) => {
                [&left, &right].into_iter().for_each(|sum| self.use_as_shares(sum));
                Sum::Unknown
            }
        }
    }

    fn call(&mut self, ast: &Ast, part: Part) -> Sum {
        let Form::Call(call) = &ast.form else { return Sum::Unknown };
        let (mut values, mut bounds, mut count) = (Vec::new(), Vec::new(), None);
        for (param, argument) in call.params() {
            let sums = self.sums(argument, part);
            match (param, &sums[..]) {
                _ if param.is_value() => values.extend(sums),
                (Param::Bound, _) => bounds.extend(sums),
                (Param::Count, [Sum::Constant(number, _)]) => count = Some(number.clone()),
                _ => {}
            }
        }
        // The bounds of `band` rise, so the last shows the scale best.
        if let [tested, .., last] = &bounds[..] {
            self.compare(tested, last, false);
        }
        match call.function.name() {
            "sum" if call.within.is_some() => together(values, Ratio::max).times(None),
            "sum" => together(values, |a, b| a + b),
            "sum_highest" | "sum_lowest" => together(values, Ratio::max).times(count),
            "sqrt" | "power" | "ln" | "log10" => {
                values.iter().for_each(|value| self.use_as_shares(value));
                Sum::Unknown
            }
            // The others give one of their values, or something between those.
            _ => together(values, Ratio::max),
        }
    }

    /// `is_ceiling` says that `sum` may be at most the `bound`.
    fn compare(&mut self, sum: &Sum, bound: &Sum, is_ceiling: bool) {
        let Sum::Weighted(Weighted { percentages, has_others, weight }) = sum else { return };
        let (bound, is_percent) = match bound {
            Sum::Constant(bound, is_percent) => (bound, *is_percent),
            // Against other percentages, both must stay on one scale.
            Sum::Weighted(other) if !other.percentages.is_empty() && other.percentages != *percentages => {
                return self.use_as_shares(sum);
            }
            _ => return,
        };
        let Some(weight) = weight.as_ref().filter(|weight| **weight > Ratio::ZERO && *bound > Ratio::ZERO) else {
            return;
        };
        let (asked, full) = (bound / weight, Ratio::from(100u8));
        // Beside plain numbers, only a weighted mean shows that all are meant to be on one scale.
        let is_one_scale = !has_others || *weight <= percent(HIGHEST_MARK);
        if is_percent || asked <= percent(HIGHEST_MARK) {
            self.as_shares.extend(percentages);
        } else if is_one_scale && asked >= Ratio::from(LOWEST_BOUND) && (asked < full || (asked == full && !is_ceiling))
        {
            self.as_marks.extend(percentages);
        }
    }
}
