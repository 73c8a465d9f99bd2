//! Calls that may not do what they seem to.

use crate::engine::record::Record;
use crate::expr::{Form, as_name};
use crate::ids::{Id, Row};
use crate::message::{Code, Fix, Notice, Notices, Place};
use crate::wording::{counted, quoted};

pub fn note(record: &Record, notices: &mut Notices) {
    let spec = record.spec();
    for ast in spec.expressions().flat_map(|(expr, _)| expr.ast.walk()) {
        let Form::Call(call) = &ast.form else { continue };
        if call.gathers_one_value() {
            notices.add(Code::OneValue, || {
                let whole = format!("{} within all)", &call.text[..call.text.len() - 1]);
                let is_as_written = spec.text.get(ast.span.start..ast.span.end) == Some(&call.text);
                Notice::new(format!("{} looks at just one value of the same row", quoted(&call.text)))
                    .with_help(format!("for the whole column write {}, or name a group after `within`", quoted(&whole)))
                    .with_fixes(is_as_written.then_some(Fix::Replace { span: ast.span, text: whole }))
                    .at(Place::in_rules(ast.span))
            });
        }
    }
    for check in record.plan.fall_throughs.iter().filter(|check| record.frame.is_filled(check.term.slot)) {
        let mut rows = Row::all(record.frame.rows).filter(|row| record.frame.is_true(&check.term, *row));
        let Some(first) = rows.next() else { continue };
        notices.add(Code::BlankFallsThrough, || {
            let blank = check.reads.iter().find(|read| record.frame.value(read, first).is_none());
            let name = blank.map_or("…".to_owned(), |read| {
                if read.column.is_some() { as_name(&read.label) } else { read.label.clone() }
            });
            let (rows, line) = (counted(1 + rows.count(), "row"), record.table.line_name(first));
            Notice::new(format!(
                "{} gives its last value to a blank in {rows}, first on {line}",
                quoted(&check.term.label)
            ))
            .with_help(format!(
                "to give a blank there, start it with {}",
                quoted(&format!("if({name} is blank, blank, …"))
            ))
            .at_all([record.table.row_place(first), Place::in_rules(check.span)])
        });
    }
}
