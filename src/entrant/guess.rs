//! The one guess at which columns name the entrants. It goes by headers alone, so no hidden cell has a part in it.

use super::guess_header::Header;
use super::name::Joining;
use crate::ids::{Id, InputColumn};
use crate::table::{Heading, Role};

pub struct Guess<C> {
    /// In the order in which they are spoken.
    pub columns: Vec<C>,
    pub joining: Joining,
}

impl<C: Copy> Guess<C> {
    fn whole(column: C) -> Guess<C> {
        Guess { columns: vec![column], joining: Joining::Listed }
    }

    /// The name in one row.
    pub fn text<T: Into<String>>(&self, cell: impl Fn(C) -> T) -> String {
        self.joining.join(self.columns.iter().map(|column| (*column, cell(*column).into())).collect())
    }
}

pub fn of_headings(headings: &[Heading]) -> Option<Guess<InputColumn>> {
    let all = InputColumn::all(headings.len()).zip(headings).filter(|(_, heading)| heading.role != Role::Gone);
    entrant(&Vec::from_iter(all.map(|(column, heading)| (column, Header::of(heading)))))
}

/// A person; or else, where nothing says that the rows are people, a team, a project or the like.
pub fn entrant<C: Copy>(columns: &[(C, Header)]) -> Option<Guess<C>> {
    let has = |header| first(columns, header).is_some();
    let body = || {
        // Beside an id, a house or a country is where somebody comes from.
        let maybe = first(columns, Header::MaybeBody).filter(|_| !has(Header::Number));
        first(columns, Header::Body).or(maybe).filter(|_| !has(Header::OwnNumber) && !has(Header::Trait))
    };
    let login = || first(columns, Header::Login).filter(|_| !has(Header::Stamp));
    person(columns).or_else(|| first(columns, Header::Alias).or_else(login).or_else(body).map(Guess::whole))
}

/// A whole name, or its parts. A bare `Name` comes after both, since a form puts there whoever filled it in.
pub fn person<C: Copy>(columns: &[(C, Header)]) -> Option<Guess<C>> {
    let given = columns.iter().filter_map(|(column, header)| match header {
        Header::Given { is_sure } => Some((*column, *is_sure)),
        _ => None,
    });
    let surname = columns.iter().filter_map(|(column, header)| match header {
        Header::Surname { is_sure, is_leading } => Some((*column, *is_sure, *is_leading)),
        _ => None,
    });
    let (given, surname) = (given.min_by_key(|it| !it.1), surname.min_by_key(|it| !it.1));
    let parts = |given, surname, is_surname_first, may_overlap| {
        let middle = first(columns, Header::Middle);
        let ends = if is_surname_first { [surname, given] } else { [given, surname] };
        let columns = [ends[0]].into_iter().chain(middle).chain([ends[1]]).collect();
        Guess { columns, joining: Joining::Parts { is_surname_first, may_overlap } }
    };
    if let Some(whole) = first(columns, Header::Person) {
        return Some(Guess::whole(whole));
    }
    match (given, surname, first(columns, Header::Name).or_else(|| first(columns, Header::Somebody))) {
        (Some((given, _)), Some((surname, _, is_leading)), _) => Some(parts(given, surname, is_leading, false)),
        (_, Some((surname, is_sure, is_leading)), Some(name)) if is_sure || is_leading => {
            Some(parts(name, surname, is_leading, true))
        }
        (Some((given, true)), _, Some(name)) => Some(parts(given, name, false, true)),
        (.., Some(only)) | (Some((only, true)), ..) | (_, Some((only, true, _)), _) => Some(Guess::whole(only)),
        _ => None,
    }
}

/// What stands in for an id where the rules have none: a bib or a pupil's number, or else any number of the row.
pub fn number<C: Copy>(columns: &[(C, Header)]) -> Option<C> {
    first(columns, Header::OwnNumber).or_else(|| first(columns, Header::Number))
}

fn first<C: Copy>(columns: &[(C, Header)], wanted: Header) -> Option<C> {
    columns.iter().find(|(_, header)| *header == wanted).map(|(column, _)| *column)
}
