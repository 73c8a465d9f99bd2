//! Finds where a blank could take the last value of an `if` unnoticed, as an absent pupil takes the `E` of
//! `if(mark >= 80, 'A', mark >= 50, 'C', 'E')`: a comparison with a blank is false.

use super::ast::{Ast, Call, Form, Mention, ParsedExpr};
use super::functions::{AND, IS_BLANK, NOT, OR};
use super::signature::{Param, Signature, Takes};
use crate::message::Span;

/// For each such `if`, a condition that holds in the rows where that happens.
pub fn conditions(expr: &ParsedExpr) -> Vec<ParsedExpr> {
    let (mut found, mut pending) = (Vec::new(), vec![&expr.ast]);
    while let Some(ast) = pending.pop() {
        match &ast.form {
            Form::Call(call) if is_if(call) => found.extend(condition(call, ast.span)),
            // Within a choice, some other branch may have seen to the blanks.
            Form::Call(call) if call.params().any(|(param, _)| param == Param::Alike) => {}
            _ => pending.extend(ast.children()),
        }
    }
    found
}

fn is_if(call: &Call) -> bool {
    matches!(call.function.takes, Takes::Branches)
}

fn condition(whole: &Call, span: Span) -> Option<ParsedExpr> {
    // An `if` as the last value carries the chain on, as in a spreadsheet.
    let (mut branches, mut call) = (Vec::new(), whole);
    let last = loop {
        let (pairs, last) = call.arguments.as_chunks::<2>();
        branches.extend(pairs);
        match &last.first()?.form {
            Form::Call(inner) if is_if(inner) => call = inner,
            Form::Blank => return None,
            Form::Text(text) if text.trim().is_empty() => return None,
            _ => break &last[0],
        }
    };
    let call = |function: &'static Signature, arguments| Ast::new(Form::operation(function, arguments), span);
    let mut may_be_blank = false;
    let but_for_blanks =
        branches.iter().map(|[condition, value]| allowing_blanks(condition, value, last, &mut may_be_blank)).collect();
    let none_holds = call(&NOT, vec![call(&OR, branches.iter().map(|[condition, _]| condition.clone()).collect())]);
    may_be_blank
        .then(|| ParsedExpr { ast: call(&AND, vec![none_holds, call(&OR, but_for_blanks)]), text: whole.text.clone() })
}

/// `condition`, with each test against a fixed bound also met by a blank.
fn allowing_blanks(condition: &Ast, value: &Ast, last: &Ast, changed: &mut bool) -> Ast {
    let call = |function: &'static Signature, arguments| Ast::new(Form::operation(function, arguments), condition.span);
    match &condition.form {
        Form::Call(joined) if [&AND, &OR].iter().any(|function| std::ptr::eq(*function, joined.function)) => call(
            joined.function,
            joined.arguments.iter().map(|part| allowing_blanks(part, value, last, changed)).collect(),
        ),
        Form::Compare(_, a, b) => {
            let tested = match [a, b].map(|side| names(side).next().is_some()) {
                [true, false] => a,
                [false, true] => b,
                _ => return condition.clone(),
            };
            // `if(bonus > 0, score + bonus, score)` means just that for a blank bonus.
            let uses = |ast: &Ast| names(tested).any(|name| names(ast).any(|other| other == name));
            if uses(value) && !uses(last) && names(last).next().is_some() {
                return condition.clone();
            }
            *changed = true;
            call(&OR, vec![condition.clone(), call(&IS_BLANK, vec![(**tested).clone()])])
        }
        _ => condition.clone(),
    }
}

fn names(ast: &Ast) -> impl Iterator<Item = &str> {
    ast.mentions().map(|(Mention::Value(name) | Mention::Group(name) | Mention::Range(name, _))| &*name.key)
}
