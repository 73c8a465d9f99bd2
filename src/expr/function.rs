//! The functions, and the arguments that each takes.

use super::ast::{Call, Form};
use crate::error::{Fault, Span};
use crate::limits;
use crate::value::Rounding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    If,
    Sum,
    Mean,
    Min,
    Max,
    Count,
    SumHighest,
    SumLowest,
    Highest,
    Lowest,
    Countback,
    Round(Rounding),
    Abs,
    Coalesce,
    Contains,
    Years,
    Draw,
}

const MANY: usize = usize::MAX;

/// Each function, its least and most arguments, and a call that shows them.
const FUNCTIONS: [(Function, usize, usize, &str); 19] = [
    (Function::If, 2, MANY, "if(condition, value, otherwise)"),
    (Function::Sum, 1, MANY, "sum(p1..p6)"),
    (Function::Mean, 1, MANY, "mean(p1..p6)"),
    (Function::Min, 1, MANY, "min(p1..p6)"),
    (Function::Max, 1, MANY, "max(p1..p6)"),
    (Function::Count, 1, MANY, "count(p1..p6)"),
    (Function::SumHighest, 2, MANY, "sum_highest(4, p1..p6)"),
    (Function::SumLowest, 2, MANY, "sum_lowest(4, p1..p6)"),
    (Function::Highest, 2, MANY, "highest(2, p1..p6)"),
    (Function::Lowest, 2, MANY, "lowest(2, p1..p6)"),
    (Function::Countback, 1, MANY, "countback(r1..r6)"),
    (Function::Round(Rounding::Nearest), 1, 2, "round(score, 2)"),
    (Function::Round(Rounding::Down), 1, 2, "floor(score, 2)"),
    (Function::Round(Rounding::Up), 1, 2, "ceil(score, 2)"),
    (Function::Abs, 1, 1, "abs(score)"),
    (Function::Coalesce, 1, MANY, "coalesce(resit, score, 0)"),
    (Function::Contains, 2, 2, "contains(name, 'test')"),
    (Function::Years, 2, 2, "years(born, '2026-03-04')"),
    (Function::Draw, 2, 2, "draw('announced seed', id)"),
];

impl Function {
    pub fn names() -> Vec<&'static str> {
        FUNCTIONS.iter().filter_map(|(.., example)| example.split('(').next()).collect()
    }

    pub fn named(name: &str) -> Option<Function> {
        Function::names().iter().position(|known| known.eq_ignore_ascii_case(name)).map(|at| FUNCTIONS[at].0)
    }

    /// Whether its first argument says how many, or which.
    pub fn takes_k(self) -> bool {
        matches!(self, Function::SumHighest | Function::SumLowest | Function::Highest | Function::Lowest)
    }

    /// Whether it takes a list across a row, or one value and `within`.
    pub fn gathers(self) -> bool {
        use Function::*;
        self.takes_k() || matches!(self, Sum | Mean | Min | Max | Count | Countback)
    }
}

impl Call {
    /// Checks all that can be known without the table.
    pub(super) fn check(&self, span: Span) -> Result<(), Fault> {
        let Some((_, least, most, example)) = FUNCTIONS.into_iter().find(|row| row.0 == self.function) else {
            return Ok(());
        };
        let wrong = |span, says: &str| Err(Fault::rules(span, says).with_help(format!("a call looks like {example}")));
        let (function, first_value) = (self.function, usize::from(self.function.takes_k()));
        if self.arguments.len() < least {
            return wrong(span, "this call has too few arguments");
        }
        if self.arguments.len() > most {
            return wrong(span, "this call has too many arguments");
        }
        if self.within.is_some() && !function.gathers() {
            return wrong(span, "this function works on one row, so it takes no `within`");
        }
        if self.within.is_some() && self.arguments.len() > first_value + 1 {
            return Err(Fault::rules(span, "a call with `within` takes one value")
                .with_help("nest them: sum(sum(a, b) within team)"));
        }
        for (at, argument) in self.arguments.iter().enumerate() {
            let in_list =
                (function.gathers() || function == Function::Coalesce) && self.within.is_none() && at >= first_value;
            if matches!(argument.form, Form::Range(..)) && !in_list {
                return wrong(argument.span, "a range of columns cannot stand here");
            }
            let is_number = |form: &Form| matches!(form, Form::Number { .. });
            let literal =
                is_number(&argument.form) || matches!(&argument.form, Form::Negate(inner) if is_number(&inner.form));
            if at < first_value && literal && argument.whole_number().is_none_or(|k| k < 1) {
                return wrong(argument.span, "this must be a whole number from 1");
            }
            let places = argument.whole_number().filter(|places| places.unsigned_abs() <= limits::DIGITS as u64);
            if matches!(function, Function::Round(_)) && at == 1 && places.is_none() {
                return wrong(
                    argument.span,
                    "the number of places must be a whole number, written out, of at most 1,000",
                );
            }
        }
        Ok(())
    }
}
