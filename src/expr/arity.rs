//! Checks all that can be known of a call without the table.

use super::ast::{Ast, Call, Form};
use super::signature::{Body, Param, Takes};
use crate::limits;
use crate::message::{Code, Fault, Span};

fn is_standard(call: &Call) -> bool {
    matches!(call.function.body, Body::Standard)
}

pub fn check(call: &Call, span: Span) -> Result<(), Fault> {
    let (function, count) = (call.function, call.arguments.len());
    let wrong = |span, says: &str| {
        Err(Fault::rules(Code::BadCall, span, says).with_help(format!("a call looks like {}", function.example)))
    };
    let (least, most) = function.arity().into_inner();
    if count < least {
        return wrong(span, "this call has too few arguments");
    } else if count > most {
        return wrong(span, "this call has too many arguments");
    } else if matches!(function.takes, Takes::Bands) && count % 2 == 0 {
        return wrong(span, "each bound needs a value after it");
    } else if call.within.is_some() && !function.takes_within() {
        return wrong(span, "this function works on one row, so it takes no `within`");
    } else if call.within.is_some() && count > least {
        return Err(Fault::rules(Code::BadCall, span, "a call with `within` takes one value")
            .with_help("nest them: sum(sum(a, b) within team)"));
    }
    if is_standard(call) {
        let calls_it = |ast: &Ast| matches!(&ast.form, Form::Call(inner) if is_standard(inner));
        if call.within.is_none() {
            return wrong(span, "this function needs `within` and a group, or `within all`");
        } else if let Some(inner) = call.arguments[0].walk().find(|ast| calls_it(ast)) {
            // Each works out its value three times, so a deep nest of them would never end.
            return Err(Fault::rules(Code::BadCall, inner.span, "`standard` cannot stand within itself")
                .with_help("move the inner one to a formula of its own under [columns]"));
        }
    }
    for (at, (param, argument)) in call.params().enumerate() {
        let is_number = matches!(argument.negated().unwrap_or(argument).form, Form::Number { .. });
        let places = argument.whole_number().filter(|places| places.unsigned_abs() <= limits::DIGITS as u64);
        if matches!(argument.form, Form::Range(..)) && (call.within.is_some() || !function.takes_range_at(at)) {
            return wrong(argument.span, "a range of columns cannot stand here");
        } else if param == Param::Count && is_number && argument.whole_number().is_none_or(|k| k < 1) {
            return wrong(argument.span, "this must be a whole number from 1");
        } else if param == Param::Places && places.is_none() {
            return wrong(argument.span, "the number of places must be a whole number, written out, of at most 1,000");
        }
    }
    Ok(())
}
