//! A name whose parts are in several columns, as `First name` and `Surname` are.
//!
//! While only the headers are known, the first part holds the role. Once there are rows, it gives the role up to a new
//! last column that has the whole name. So the rest of the library sees one column, in each file alike.

use super::many::asked_headers;
use crate::entrant::guess;
use crate::entrant::guess_header::Header;
use crate::entrant::name::Joining;
use crate::expr::Mention;
use crate::ids::{Id, InputColumn};
use crate::limits;
use crate::message::{Error, Source};
use crate::rules::Need;
use crate::rules::spec::{Expected, Spec};
use crate::table::matched::{Choice, Choosing};
use crate::table::rewrite::Rewrite;
use crate::table::{Heading, Role, Table};
use crate::value::BLOCK;
use crate::value::text::name_key;

/// How many rows show whether a column headed `Name` has the surname in it already.
const TRIED_ROWS: usize = 50;

fn header_of(text: &str) -> Header {
    Header::of_column(&name_key(text), text)
}

/// Whether a role could hold a person's whole name, as its own name or its headers show.
pub fn is_for_a_name(role: &Expected) -> bool {
    let is_whole = |key: &str| matches!(header_of(key), Header::Person | Header::Somebody | Header::Name);
    !role.is_many && role.patterns().iter().any(|pattern| is_whole(&pattern.key))
}

/// The headers that the user has listed with commas, if the table has each of them and has not the whole as one.
pub fn listed(role: &Expected, typed: &str, headers: &[String]) -> Option<Vec<String>> {
    let find = |text: &str| headers.iter().find(|header| name_key(header) == name_key(text)).cloned();
    let parts = Vec::from_iter(asked_headers(typed));
    let is_list = parts.len() > 1 && find(typed).is_none() && is_for_a_name(role);
    is_list.then(|| parts.into_iter().map(find).collect())?
}

/// The roles that take a name from its parts unasked, those that the table must have first. A role that only says what
/// entrants are called is not among them: the lists then show the parts, and the guess at names speaks them.
pub fn takers<'a>(spec: &Spec, roles: &[&'a Expected], needs: &[Need], is_joined: bool) -> Vec<&'a Expected> {
    let is_required = |role: &Expected| {
        let is_its_header = |key: &str| spec.is_only_a_key(key) && role.patterns().iter().any(|own| own.fits(key));
        let mut required = needs.iter().filter(|need| need.is_required).map(|need| &need.name.key);
        required.any(|key| *key == role.name.key || is_joined && is_its_header(key))
    };
    let takes = |role: &&Expected| {
        let key = &role.name.key;
        let is_it = |mention: &Mention| matches!(mention, Mention::Value(own) | Mention::Group(own) if own.key == *key);
        let as_called = spec.all_called().flat_map(|(_, called)| called.mentions()).filter(is_it).count();
        let is_used = || spec.mentions().map(|(mention, _)| mention).filter(is_it).count() > as_called;
        let may_be_here = !(is_joined && spec.is_named_early(key));
        let is_wanted = || (as_called > 0 || header_of(key).is_person()) && may_be_here && is_used();
        (is_required(role) || is_wanted()) && is_for_a_name(role) && !role.is_declined
    };
    let mut takers = Vec::from_iter(roles.iter().copied().filter(takes));
    takers.sort_by_key(|role| !is_required(role));
    takers
}

fn is_part(header: Header) -> bool {
    matches!(header, Header::Given { .. } | Header::Middle | Header::Surname { .. })
}

/// Whether some headers include a given name and a surname.
pub fn are_among<'a>(headers: impl Iterator<Item = &'a String>) -> bool {
    let parts = Vec::from_iter(headers.map(|text| ((), header_of(text))).filter(|(_, header)| is_part(*header)));
    guess::person(&parts).is_some_and(|name| name.columns.len() > 1)
}

/// Once each role has its own header: finds the parts of a name among the columns that are `free`, and whose they are.
pub fn find(
    takers: &[&Expected],
    is_asked: impl Fn(&Expected) -> bool,
    is_free: impl Fn(&Heading) -> bool,
    headings: &mut [Heading],
    source: &Source,
) -> Option<Choice> {
    let free = headings.iter().enumerate().filter(|(_, heading)| !takers.is_empty() && is_free(heading));
    let free = Vec::from_iter(free.map(|(at, it)| (at, header_of(&it.name))).filter(|(_, header)| is_part(*header)));
    let name_among = |columns: &[(usize, Header)]| guess::person(columns).filter(|name| name.columns.len() > 1);
    let held = |role: &Expected| headings.iter().position(|heading| heading.key == role.name.key);
    let of_unfilled = takers.iter().find(|role| held(role).is_none()).zip(name_among(&free));
    let of_half_filled = || {
        takers.iter().find_map(|role| {
            let at = held(role)?;
            let own = header_of(&headings[at].name);
            // Beside just a `First name`, a `Name` is as likely to be somebody else's.
            let is_half = is_part(own) || free.iter().any(|(_, header)| matches!(header, Header::Surname { .. }));
            let name = name_among(&[&[(at, own)], &free[..]].concat())?;
            (is_half && name.columns.contains(&at)).then_some((role, name))
        })
    };
    let (role, name) = of_unfilled.or_else(of_half_filled)?;
    let holder = held(role).unwrap_or(name.columns[0]);
    let taken = headings[holder].name.clone();
    // A column that was asked for, by the user or by its very header, is never changed. A `Runner` may be a number.
    let is_meant = is_asked(role) || name_key(&taken) == role.name.key || header_of(&taken) == Header::Somebody;
    let how = if held(role).is_some() && is_meant { Choosing::Half } else { Choosing::Parts { is_asked: false } };
    headings[holder].key = role.name.key.clone();
    let others = Vec::from_iter(name.columns.iter().map(|at| headings[*at].name.clone()));
    Some(Choice { role: role.name.text.clone(), taken, others, source: source.clone(), how })
}

/// The columns of a choice of [`Choosing::Parts`] or [`Choosing::Half`].
pub fn columns(table: &Table, choice: &Choice) -> Vec<InputColumn> {
    choice.others.iter().filter_map(|part| table.headings.position(|heading| heading.name == *part)).collect()
}

fn joining(parts: &[String]) -> Joining {
    let ends_in_surname = parts.last().is_some_and(|last| matches!(header_of(last), Header::Surname { .. }));
    let may_overlap = !parts.iter().all(|part| is_part(header_of(part)));
    Joining::Parts { is_surname_first: !ends_in_surname, may_overlap }
}

/// Whether the other parts would add to the column that was taken.
pub fn is_only_half(table: &Table, choice: &Choice) -> bool {
    let (columns, joining) = (columns(table, choice), joining(&choice.others));
    let Some(taken) = table.headings.position(|heading| heading.name == choice.taken) else { return false };
    table.rows().take(TRIED_ROWS).any(|row| {
        let cells = columns.iter().map(|column| ((), table.cell(row, *column).into_owned()));
        joining.join(cells.collect()) != table.cell(row, taken)
    })
}

/// The choice by which a role's column was put together from parts, in any file of the table.
pub fn put_together<'a>(table: &'a Table, key: &str) -> Option<&'a Choice> {
    let is_it = |choice: &&Choice| matches!(choice.how, Choosing::Parts { .. }) && name_key(&choice.role) == key;
    table.arrival.matched.choices.iter().find(is_it)
}

/// Adds the column of each role that is filled from parts. Under `has_headings`, a row with only its first cell filled
/// is a heading, and must stay so.
pub fn join(mut table: Table, has_headings: bool) -> Result<Table, Error> {
    let choices = table.arrival.matched.choices.iter().filter(|choice| matches!(choice.how, Choosing::Parts { .. }));
    let names = Vec::from_iter(choices.map(|it| (it.role.clone(), columns(&table, it), joining(&it.others))));
    if names.is_empty() {
        return Ok(table);
    }
    table = table.written_out()?;
    let mut headings = table.headings.raw.clone();
    for (role, parts, _) in &names {
        let is_hidden = parts.iter().any(|part| table.headings[*part].is_hidden);
        let whole = Heading { role: Role::Later, is_hidden, ..Heading::new(role, 0) };
        headings.iter_mut().filter(|heading| heading.key == whole.key).for_each(Heading::give_up_role);
        headings.push(whole);
    }
    if headings.len() > limits::COLUMNS {
        return Err(limits::too_many_columns().into());
    }
    let mut rewrite = Rewrite::new(table.text.end().saturating_mul(2), table.row_count())?;
    rewrite.rows(std::slice::from_ref(&table), BLOCK, |_, row, piece| {
        piece.start_row(row, None);
        piece.copy(row, InputColumn::new(0)..table.headings.next_key());
        let is_heading = has_headings && table.headings.keys().skip(1).all(|column| row.cell(column).is_empty());
        for (_, parts, joining) in &names {
            let cells = parts.iter().filter(|_| !is_heading).map(|part| ((), row.cell(*part).into_owned()));
            piece.text(&joining.join(cells.collect()));
        }
    })?;
    Ok(rewrite.finish(table, headings))
}
