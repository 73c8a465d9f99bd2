//! `input.same` for a formula that makes text, such as a name from its two parts. The tables' own columns were respelled
//! as they were read.

use crate::entrant::same::Spellings;
use crate::expr::{Frame, Term};
use crate::ids::NewColumn;
use crate::rules::spec::Spec;
use crate::value::{BLANK, Column, Kind};

/// `term` holds the formula's values.
pub fn respell(spec: &Spec, formula: NewColumn, term: &Term, frame: &mut Frame) {
    if spec.input.same.is_empty() || term.style.kind != Kind::Text {
        return;
    }
    let spellings = Spellings::of(spec, &[&spec.columns[formula].name.key]);
    if spellings.is_empty() {
        return;
    }
    let words = &mut frame.words;
    let codes = Vec::from_iter((0..words.len() as i64).map(|code| {
        let first = spellings.respelled(words.typed(code));
        first.map_or(code, |first| words.add(first))
    }));
    let typed = frame.column(term.slot).clone();
    let respelled = Column::of_codes(frame.rows, |row| match typed.code(row) {
        BLANK => BLANK,
        code => codes[code as usize],
    });
    frame.fill(term.slot, respelled.into());
}
