//! Where a setting is the text that was typed, and not the number, share or flag that it can be read as.
//!
//! The parser puts the reading in place of a setting's name. The binder comes here where text is wanted, or may be, and
//! binds a tree with the typed text in place of that. What is said of a setting holds for a choice among settings too,
//! such as `choose(rank, prizes)`.

use super::ast::{Ast, Form};
use super::coerce::Typed;
use super::entry::{Entry, Item};
use super::signature::Param;
use crate::value::notation::kind_of;
use crate::value::text::{read_flag, trim};
use crate::value::{Kind, quantity};

/// How values stand beside one another.
#[derive(Clone, Copy, PartialEq)]
pub enum Beside {
    /// Across `=` or `in`, or as the values of one choice.
    Alike,
    /// Across `<` and its kin.
    InOrder,
}

/// The values that a choice may give. Anything else gives itself.
fn outcomes(ast: &Ast) -> Vec<&Ast> {
    match &ast.form {
        Form::Call(call) if call.params().any(|(param, _)| param == Param::Alike) => {
            call.params().filter(|(param, _)| *param == Param::Alike).flat_map(|(_, value)| outcomes(value)).collect()
        }
        _ => vec![ast],
    }
}

/// The setting that `ast` is, if it stands there as something other than text.
fn read_entry(ast: &Ast) -> Option<&Entry> {
    ast.entry.as_deref().filter(|_| !matches!(ast.form, Form::Text(_)))
}

/// Whether `ast` has two faces: it gives only settings and written text, and some of the settings have a reading.
pub fn may_be_text(ast: &Ast) -> bool {
    let outcomes = outcomes(ast);
    outcomes.iter().all(|value| value.entry.is_some() || matches!(value.form, Form::Text(_) | Form::Blank))
        && outcomes.into_iter().any(|value| read_entry(value).is_some())
}

/// `ast` with the typed text of each setting that it may give.
pub fn as_text(ast: &Ast) -> Ast {
    fn retype(ast: &mut Ast) {
        match (&ast.entry, &mut ast.form) {
            (Some(entry), form) => *form = Form::Text(entry.typed.clone()),
            (None, Form::Call(call)) => {
                let (function, count) = (call.function, call.arguments.len());
                let arguments = call.arguments.iter_mut().enumerate();
                arguments.filter(|(at, _)| function.param(*at, count) == Param::Alike).for_each(|(_, it)| retype(it));
            }
            (None, _) => {}
        }
    }
    let mut ast = ast.clone();
    retype(&mut ast);
    ast
}

/// Whether the `undecided`, of which [`may_be_text`] holds, are text beside the `others`.
pub fn is_text(undecided: &[&Ast], others: &[&Typed], beside: Beside) -> bool {
    let outcomes = Vec::from_iter(undecided.iter().flat_map(|ast| self::outcomes(ast)));
    let entries = Vec::from_iter(outcomes.iter().filter_map(|value| read_entry(value)));
    // Whole numbers keep their order as text, so `123` may go along with `007`.
    let are_labels = entries.iter().any(|entry| entry.is_label())
        && entries.iter().all(|entry| entry.is_label() || (entry.is_quoted && entry.is_digits()));

    let has_own_kind = |other: &&&Typed| other.literals().is_empty() && *other.kind() != Kind::Blank;
    let kinds = Vec::from_iter(others.iter().filter(has_own_kind).map(|other| other.kind()));
    if !kinds.is_empty() {
        // Text that is compared with a number by size has surely been left unread by mistake.
        let takes_text = beside == Beside::Alike || are_labels;
        return kinds.iter().all(|kind| matches!(kind, Kind::List(_)) || (**kind == Kind::Text && takes_text));
    } else if beside == Beside::InOrder {
        return false;
    }

    let written = outcomes.iter().filter_map(|value| match &value.form {
        Form::Text(text) => Some((text, &value.entry)),
        _ => None,
    });
    let literals = others.iter().flat_map(|other| other.literals()).map(|literal| (&literal.text, &literal.entry));
    // A misfit must not make text of the numbers beside it, or nothing would refuse it.
    let mut texts = written
        .chain(literals)
        .filter(|(_, entry)| entry.as_ref().is_none_or(|entry| entry.misfit.is_none()))
        .map(|(text, _)| trim(text))
        .filter(|text| !text.is_empty());
    let is_amount =
        |text| quantity::read(text, Default::default()).is_ok_and(|(_, features)| kind_of(features).is_amount());
    are_labels
        || match entries.iter().filter(|entry| matches!(entry.item, Item::Flag(_))).count() {
            0 => !texts.all(is_amount),
            flags if flags == entries.len() => texts.any(|text| read_flag(text).is_none()),
            _ => true,
        }
}
