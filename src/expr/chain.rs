//! Binds a run of `+` and `-`, or of `*` and `/`.

use super::coerce::Typed;
use super::node::Node;
use crate::message::{Code, Fault, Span};
use crate::value::Operator;
use crate::value::{Kind, Ratio, Value};

pub fn chain(
    first: Typed,
    rest: impl Iterator<Item = Result<(Operator, Typed), Fault>>,
    span: Span,
) -> Result<Typed, Fault> {
    let first = first.into_quantity()?;
    let (mut kind, mut terms) = (first.style.kind, Vec::new());
    for next in rest {
        let (operator, term) = next?;
        let term = term.into_quantity()?;
        kind = result_of(&kind, operator, term.kind(), first.span.to(term.span))?;
        // Dividing by 2 or by 100 is multiplying by a decimal, which needs no ratios.
        let reciprocal = match (operator, &term.node) {
            (Operator::Divide, Node::Constant(Some(value))) if !value.is_zero() => {
                Some(Value::from_ratio(Ratio::ONE / value.ratio()))
            }
            _ => None,
        };
        terms.push(match reciprocal {
            Some(decimal @ Value::Scaled(..)) => (Operator::Multiply, Node::Constant(Some(decimal))),
            _ => (operator, term.node),
        });
    }
    Ok(Typed::new(Node::Chain(first.node.into(), terms), kind, span))
}

fn result_of(a: &Kind, operator: Operator, b: &Kind, span: Span) -> Result<Kind, Fault> {
    use crate::value::Kind::*;
    use Operator::*;
    Ok(match (a, operator, b) {
        (Blank, _, _) | (_, _, Blank) => Blank,
        (Number, _, Number) | (Number | Time, Divide, Time) => Number,
        (Number | Time, Add | Subtract, Number | Time) | (Date, Subtract, Date) => Time,
        (Time, Multiply | Divide, Number) | (Number, Multiply, Time) => Time,
        (Date, Add | Subtract, Time) | (Time, Add, Date) => Date,
        _ => {
            let (a, b) = (a.noun(), b.noun());
            let (message, help) = match operator {
                Add => (
                    format!("{b} cannot be added to {a}"),
                    "a date takes a time: date + 7 * '24:00:00' is a week later",
                ),
                Subtract => {
                    (format!("{b} cannot be taken from {a}"), "from a date take a date, or a time such as '24:00:00'")
                }
                Multiply | Divide => (
                    format!("{a} cannot be multiplied or divided by {b}"),
                    "time / '0:01' is the time as a number of seconds",
                ),
            };
            return Err(Fault::rules(Code::WrongKind, span, message).with_help(help));
        }
    })
}
