//! `standard(x within g)`. It is bound as a function of `x`, its mean and its deviation, so that a reason shows all three.

use super::arguments::{Arguments, Cause};
use super::ast::{Ast, Call, Form};
use super::signature::Signature;
use crate::message::Span;
use crate::value::{Operator, Value, Vector, arithmetic};

/// `functions` are the function of those three, `mean` and `stdevp`.
pub fn spelled_out(call: &Call, span: Span, functions: [&'static Signature; 3]) -> Ast {
    let [of_three, mean, deviation] = functions;
    let of_group = |function: &'static Signature| {
        let text = format!("{}{}", function.name(), &call.text[call.function.name().len()..]);
        Ast::new(Form::Call(Call { function, text, ..call.clone() }), span)
    };
    let arguments = vec![call.arguments[0].clone(), of_group(mean), of_group(deviation)];
    Ast::new(Form::Call(Call { function: of_three, arguments, within: None, text: call.text.clone() }), span)
}

pub fn score(arguments: &Arguments) -> Result<Vector, Cause> {
    let gaps = arithmetic::calculate(Operator::Subtract, arguments.values(0)?, arguments.values(1)?)?;
    let deviations = arguments.values(2)?;
    let is_level = |at: usize| !gaps.is_blank(at) && deviations.get(at).is_some_and(|deviation| deviation.is_zero());
    let are_level = Vec::from_iter((0..arguments.rows).map(is_level));
    let scores = arithmetic::calculate(Operator::Divide, gaps, deviations)?;
    Ok(arithmetic::select(&are_level, Vector::repeat(Some(&Value::whole(0)), arguments.rows), scores))
}
