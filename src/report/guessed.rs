//! The notice that a handout names its entrants by a guess.

use super::certificates::is_named_from_hiding;
use crate::engine::plan::{Basis, Naming};
use crate::engine::record::Record;
use crate::ids::ColumnRef;
use crate::message::{Code, Fix, Notice, Notices, Phrase};
use crate::publish::Published;
use crate::rules::spec::Usual;

/// A page that has only ids to go by has guessed nothing.
pub fn of_page(published: &Published, notices: &mut Notices) {
    let guessed = published.records.iter().filter(|record| record.naming(None).basis == Basis::Guess);
    if let Some(record) = guessed.max_by_key(|record| record.naming(None).columns.len()) {
        let columns = columns(record, record.naming(None));
        add(say!("name-guessed-on-page", columns = columns), notices);
    }
}

/// A text with neither `{@to}` nor `{@name}` says for itself what to call its holder.
pub fn of_certificates(record: &Record, notices: &mut Notices) {
    let kinds = &record.spec().certificates;
    if !kinds.is_empty() && !kinds.iter().any(|kind| kind.has(Usual::To) || kind.has(Usual::Name)) {
        return;
    }
    let awards = || record.steps().filter_map(|(column, _)| record.award_plan(column));
    if awards().any(|award| is_named_from_hiding(record, award.column)) {
        return notices.add(Code::Hidden, || Notice::new(say!("name-in-hidden-column")));
    }
    let mut namings = awards().map(|award| record.naming(Some(&award.ranking)));
    let Some(naming) = namings.find(|naming| naming.basis != Basis::Rules) else { return };
    let message = match naming.basis {
        Basis::Rules | Basis::Guess => say!("name-guessed-on-certificates", columns = columns(record, naming)),
        Basis::Id => say!("name-only-id", columns = columns(record, naming)),
        Basis::Nothing => say!("name-only-line"),
    };
    add(message, notices);
}

fn columns(record: &Record, naming: &Naming) -> Phrase {
    Phrase::and(naming.columns.iter().map(|column: &ColumnRef| Phrase::column(record.name(*column))), 5)
}

fn add(message: Phrase, notices: &mut Notices) {
    notices.add(Code::GuessedName, || {
        Notice::new(message).with_cure(say!("name-cure-choose"), Fix::edit("input", "name"))
    });
}
