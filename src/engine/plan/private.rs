//! Takes out of a view what `publish` keeps back. Every format is written from the view, so none can have it.

use super::names::Names;
use crate::ids::ColumnRef;
use crate::message::{Code, Fault, Faults, Phrase};
use crate::rules::Part;
use crate::rules::spec::{Across, Output};

/// `across` is the view's, unless nothing is left for it to spread.
pub fn withhold(
    names: &Names,
    view: &Output,
    across: Option<&Across>,
    columns: &mut Vec<ColumnRef>,
    faults: &mut Faults,
) {
    let (had_some, list) = (!columns.is_empty(), || Phrase::name(view.name()));
    columns.retain(|column| !names.is_withheld(*column));
    if had_some && columns.is_empty() {
        let fault = Fault::table(Code::NotPublished, say!("publish-nothing-left", list = list()));
        faults.push(fault.with_help(say!("publish-nothing-left-help")));
    }
    // Their cells would be the titles of its sections, or the headings of its columns.
    for name in view.split.iter().chain(across.map(|across| &across.by)) {
        let column = names.column(name, Part::Output);
        if names.is_withheld(column) {
            let message = say!("publish-grouped-by", list = list(), column = Phrase::column(names.label(column)));
            faults
                .push(Fault::rules(Code::NotPublished, name.span, message).with_help(say!("publish-grouped-by-help")));
        }
    }
}
