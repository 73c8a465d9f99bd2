//! What may stand in `count` and `top`. A share that is taken for a number of places gives nobody a prize,
//! so everything that could be one is refused.

use crate::expr::{Ast, Form, Param};
use crate::message::{Code, Fault, Span};
use crate::value::Operator;

pub fn not_a_quota(span: Span) -> Fault {
    Fault::rules(Code::BadQuota, span, "this is neither a whole number of places nor a share of the field").with_help(
        "write places as 3, a share as \"5%\" or \"1/12\", or an expression of the field's size: \"10 + 0.2% * n\"",
    )
}

/// Says whether the quota is a share of `n`.
pub fn check(ast: &Ast, uses_settings: bool) -> Result<bool, Fault> {
    if let Some(call) = ast.walk().find(|ast| ast.has_within() || ast.as_opponent().is_some()) {
        return Err(Fault::rules(Code::BadQuota, call.span, "a quota cannot look at other rows")
            .with_help("say what `n` counts with the award's `field`, or work it out in a formula under [columns]"));
    }
    let is_constant = ast.mentions().next().is_none() && !ast.uses_field();
    match &ast.form {
        Form::Number { percent: true, .. } => Ok(true),
        Form::Chain(top, rest)
            if matches!(&rest[..], [(Operator::Divide, by)] if by.whole_number() > Some(0))
                && top.whole_number() >= Some(0) =>
        {
            Ok(true)
        }
        _ if ast.whole_number() >= Some(0) => Ok(false),
        _ => match loose_share(ast) {
            Some(span) => Err(Fault::rules(Code::BadQuota, span, "this is a share of nothing")
                .with_help("multiply it by the size of the field, as in 10% * n")),
            None if is_constant && (!uses_settings || matches!(ast.form, Form::Number { .. })) => {
                Err(not_a_quota(ast.span))
            }
            None => Ok(false),
        },
    }
}

/// The parts of `ast` that make up its value, which the conditions of an `if` do not.
fn value_parts(ast: &Ast) -> Vec<&Ast> {
    let Form::Call(call) = &ast.form else { return ast.children() };
    call.params().filter(|(param, _)| *param != Param::Condition).map(|(_, part)| part).collect()
}

fn grows_with_n(ast: &Ast) -> bool {
    matches!(ast.form, Form::Field | Form::Name(_)) || value_parts(ast).into_iter().any(grows_with_n)
}

/// A percentage that is not multiplied by `n` or a column.
fn loose_share(ast: &Ast) -> Option<Span> {
    let parts = value_parts(ast);
    match &ast.form {
        Form::Number { percent: true, .. } => Some(ast.span),
        Form::Chain(_, rest) if matches!(rest[0].0, Operator::Multiply | Operator::Divide) => {
            // A factor that uses `n` covers the percentages of all the others, but not its own.
            let mut growing = parts.iter().filter(|part| grows_with_n(part));
            match (growing.next(), growing.next()) {
                (Some(_), Some(_)) => None,
                (Some(only), None) => loose_share(only),
                (None, _) => parts.into_iter().find_map(loose_share),
            }
        }
        _ => parts.into_iter().find_map(loose_share),
    }
}
