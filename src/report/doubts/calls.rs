//! Calls that may not do what they seem to.

use crate::engine::record::Record;
use crate::expr::Form;
use crate::message::{Code, Fix, Notice, Notices, Phrase, Place};

pub fn note(record: &Record, notices: &mut Notices) {
    let spec = record.spec();
    for ast in spec.expressions().flat_map(|(expr, _)| expr.ast.walk()) {
        let Form::Call(call) = &ast.form else { continue };
        if call.gathers_one_value() {
            notices.add(Code::OneValue, || {
                let whole = format!("{} within all)", &call.text[..call.text.len() - 1]);
                let is_as_written = spec.text.get(ast.span.start..ast.span.end) == Some(&call.text);
                let help = say!("doubt-one-value-help", whole = Phrase::code(&whole), within = Phrase::code("within"));
                let cure = (say!("doubt-cure-whole-column"), Fix::Replace { span: ast.span, text: whole });
                Notice::new(say!("doubt-one-value", call = Phrase::code(&call.text)))
                    .with_help(help)
                    .with_cures(is_as_written.then_some(cure))
                    .at(Place::in_rules(ast.span))
            });
        }
    }
}
