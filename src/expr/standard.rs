//! `standard(x within g)`. It is bound as a function of `x`, its mean and its deviation, so that a reason shows all three.

use super::ast::{Ast, Call, Form};
use super::functions::{STANDARD_SCORE, named};
use crate::message::Span;

pub fn spelled_out(call: &Call, span: Span) -> Ast {
    let of_group = |name: &str| {
        let function = named(name).expect("the table of functions has it");
        let text = format!("{name}{}", &call.text[call.function.name().len()..]);
        Ast::new(Form::Call(Call { function, text, ..call.clone() }), span)
    };
    let arguments = vec![call.arguments[0].clone(), of_group("mean"), of_group("stdevp")];
    Ast::new(Form::Call(Call { function: &STANDARD_SCORE, arguments, within: None, text: call.text.clone() }), span)
}
