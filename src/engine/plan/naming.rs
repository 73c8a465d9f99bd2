//! Which columns name the entrants: as the rules say, or else by the guess. No cell has a part in it.

use super::resolved::Resolved;
use crate::entrant::guess::{self, Guess};
use crate::entrant::guess_header::Header;
use crate::entrant::name::Joining;
use crate::expr::Name;
use crate::ids::{ColumnRef, InputColumn};
use crate::rules::Part;
use crate::rules::spec::{Called, Ranking, Rule};
use crate::table::{Expected, Reading};

/// What the rows are called, or the entrants of one ranking.
#[derive(Clone, Default)]
pub struct Naming {
    /// In the order in which they are spoken. For an expression, they serve where that cannot be worked out.
    pub columns: Vec<ColumnRef>,
    pub joining: Joining,
    pub basis: Basis,
    pub is_expression: bool,
    /// What serves in a row whose name is blank.
    pub id: Vec<ColumnRef>,
    /// Whether the headers say that these are people. Where that is in doubt, nobody is addressed as one.
    pub is_person: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Basis {
    Rules,
    Guess,
    /// There is no name, and an id or a number stands in.
    Id,
    #[default]
    Nothing,
}

/// Works out namings from the columns that a reader is shown.
pub struct Namer<'a> {
    pub resolved: &'a Resolved,
    pub shows: &'a dyn Fn(ColumnRef) -> bool,
}

impl Namer<'_> {
    pub fn of_rows(&self) -> Naming {
        let (headers, called) = (self.headers(), self.resolved.spec().input.name.as_ref());
        let (id, number) = (self.id(), Vec::from_iter(guess::number(&headers)));
        let id = [id, number].into_iter().map(|columns| self.shown(&columns)).find(|it| !it.is_empty());
        let id = id.unwrap_or_default();
        let whole = self.declared(called).or_else(|| self.guessed(&headers));
        let is_named = whole.is_some();
        // Where the name is hidden, another of the person's may be shown. Their team is still not their name.
        let other = || {
            let shown = Vec::from_iter(headers.iter().copied().filter(|(column, _)| (self.shows)(*column)));
            let Guess { columns, joining } = guess::person(&shown).filter(|_| is_named)?;
            Some(Naming { columns, joining, basis: Basis::Guess, is_person: true, ..Naming::default() })
        };
        let basis = if id.is_empty() { Basis::Nothing } else { Basis::Id };
        let mut naming = whole.clone().and_then(|whole| self.as_far_as_shown(whole)).or_else(other);
        if let Some(whole) = whole.filter(|_| self.is_shown_expression(called)) {
            let columns = naming.map_or_else(|| id.clone(), |naming| naming.columns);
            naming = Some(Naming { columns, is_expression: true, ..whole });
        }
        Naming { id: id.clone(), ..naming.unwrap_or(Naming { columns: id, basis, ..Naming::default() }) }
    }

    /// `None` for a ranking whose entrants are the rows, and are called what those are.
    pub fn of_ranking(&self, ranking: &Ranking) -> Option<Naming> {
        let usual = self.listed(self.each(ranking), Basis::Rules);
        let declared = self.declared(ranking.called.as_deref());
        if declared.is_none() && usual.columns.is_empty() {
            return None;
        }
        let is_person = declared.as_ref().unwrap_or(&usual).is_person;
        let usual = self.as_far_as_shown(usual).unwrap_or_default();
        let id = usual.columns.clone();
        let mut naming = declared.and_then(|it| self.as_far_as_shown(it)).unwrap_or(usual);
        if self.is_shown_expression(ranking.called.as_deref()) {
            (naming.basis, naming.is_expression) = (Basis::Rules, true);
        }
        Some(Naming { id, is_person, ..naming })
    }

    /// The columns that a guess may take, with what their headers say.
    pub fn headers(&self) -> Vec<(ColumnRef, Header)> {
        let Resolved { names, typings, .. } = self.resolved;
        let entrants = self.entrants();
        let input = |column: InputColumn| {
            let (own, typing) = (ColumnRef::Input(column), &typings[column]);
            let header = self.header(own);
            // What the rules gather rows by is a group, unless those groups are the entrants.
            let is_group = typing.as_group && !entrants.contains(&own);
            let is_result = !matches!(
                typing.reading,
                Reading::Text | Reading::List(_) | Reading::Quantity(Expected::IfAllFit | Expected::IfMostFit)
            );
            match header {
                Header::Trait => Some((own, header)),
                _ if is_result => None,
                Header::Body | Header::MaybeBody if is_group => Some((own, Header::Group)),
                _ => Some((own, header)),
            }
        };
        let is_there = |column: &InputColumn| {
            let key = &names.headers[*column].key;
            names.input(key) == Some(*column) && !names.spec.by_key.contains_key(key) && !names.is_missing(*column)
        };
        // A formula may make a name, but one called `runner` or `team` may just as well be a condition.
        let formulas = names.spec.columns.iter_enumerated().filter(|(_, it)| {
            matches!(it.rule, Rule::Formula(_)) && (it.name.key.ends_with("name") || it.name.key.ends_with("姓名"))
        });
        let formulas = formulas.map(|(column, _)| ColumnRef::New(column)).map(|column| (column, self.header(column)));
        let formulas = formulas.filter(|(_, header)| header.is_person());
        formulas.chain(names.headers.keys().filter(is_there).filter_map(input)).collect()
    }

    pub fn header(&self, column: ColumnRef) -> Header {
        let names = &self.resolved.names;
        let Name { key, text, .. } = match column {
            ColumnRef::Input(column) => &names.headers[column],
            ColumnRef::New(column) => &names.spec.columns[column].name,
        };
        Header::of_column(key, text)
    }

    /// The columns of `input.id`; or else those that say whose choices the rows are.
    pub fn id(&self) -> Vec<ColumnRef> {
        let names = &self.resolved.names;
        let id = names.id.iter().copied().filter(|column| !names.is_missing(*column));
        let choosers = names.spec.columns.iter().find_map(|definition| match &definition.rule {
            Rule::Award(award) if !award.one_per.is_empty() => Some(self.columns(&award.one_per)),
            _ => None,
        });
        Some(Vec::from_iter(id.map(ColumnRef::Input))).filter(|id| !id.is_empty()).or(choosers).unwrap_or_default()
    }

    /// Less the optional roles that the table lacks.
    fn present(&self, columns: impl Iterator<Item = ColumnRef>) -> Vec<ColumnRef> {
        columns.filter(|column| column.as_input().is_none_or(|input| !self.resolved.names.is_missing(input))).collect()
    }

    fn columns(&self, names: &[Name]) -> Vec<ColumnRef> {
        self.present(names.iter().map(|name| self.resolved.names.column(name, Part::Output)))
    }

    fn mentioned(&self, called: &Called) -> Vec<ColumnRef> {
        let names = &self.resolved.names;
        self.present(called.mentions().into_iter().flat_map(|mention| names.columns(mention, Part::Output)))
    }

    fn shown(&self, columns: &[ColumnRef]) -> Vec<ColumnRef> {
        columns.iter().copied().filter(|column| (self.shows)(*column)).collect()
    }

    /// A ranking's `each`, less what its groups say already.
    fn each(&self, ranking: &Ranking) -> Vec<ColumnRef> {
        let (each, within) = (self.columns(&ranking.each), self.columns(&ranking.within));
        let own = Vec::from_iter(each.iter().copied().filter(|column| !within.contains(column)));
        if own.is_empty() { each } else { own }
    }

    /// The `each` of the first ranking, whose entrants are those of the whole contest.
    fn entrants(&self) -> Vec<ColumnRef> {
        let spec = self.resolved.spec();
        match spec.first_ranking().map(|first| &spec.columns[first].rule) {
            Some(Rule::Ranking(ranking)) => self.each(ranking),
            _ => Vec::new(),
        }
    }

    fn listed(&self, columns: Vec<ColumnRef>, basis: Basis) -> Naming {
        let is_person = columns.iter().any(|column| self.header(*column).is_person());
        Naming { columns, basis, is_person, ..Naming::default() }
    }

    /// `None` where the table lacks every column of it.
    fn declared(&self, called: Option<&Called>) -> Option<Naming> {
        let (called, columns) = (called?, self.mentioned(called?));
        if columns.is_empty() && !called.mentions().is_empty() {
            return None;
        }
        let mut naming = self.listed(columns, Basis::Rules);
        if called.expression().is_some() {
            naming.columns.retain(|column| self.header(*column).is_name());
        } else if let [given, surname] = naming.columns[..]
            && self.header(given).is_person()
            && matches!(self.header(surname), Header::Surname { .. })
        {
            // One rules file serves tables in any language, and 小明 王 is nobody's name.
            let may_overlap = !matches!(self.header(given), Header::Given { .. });
            naming.joining = Joining::Parts { is_surname_first: false, may_overlap };
        }
        Some(naming)
    }

    fn is_shown_expression(&self, called: Option<&Called>) -> bool {
        let is_shown = |called: &Called| self.mentioned(called).into_iter().all(self.shows);
        called.is_some_and(|it| it.expression().is_some() && self.declared(called).is_some() && is_shown(it))
    }

    fn guessed(&self, headers: &[(ColumnRef, Header)]) -> Option<Naming> {
        let (id, entrants) = (self.id(), self.entrants());
        let Some(Guess { columns, joining }) = guess::entrant(headers) else {
            // With the id `race, boat`, the rows are those of boats.
            let has_no_id = id.is_empty() && guess::number(headers).is_none();
            let are_entrants = !entrants.is_empty() && (has_no_id || entrants.iter().all(|it| id.contains(it)));
            return are_entrants.then(|| self.listed(entrants, Basis::Rules));
        };
        let is_told = columns.iter().all(|column| id.contains(column) || entrants.contains(column));
        Some(Naming { joining, ..self.listed(columns, if is_told { Basis::Rules } else { Basis::Guess }) })
    }

    /// `None` where what is left would name nobody, as the class does of `class, name`.
    fn as_far_as_shown(&self, naming: Naming) -> Option<Naming> {
        let columns = self.shown(&naming.columns);
        let has_name = |columns: &[ColumnRef]| columns.iter().any(|column| self.header(*column).is_name());
        let has_only_groups = columns.iter().all(|column| self.header(*column).is_group());
        let is_whole = columns.len() == naming.columns.len();
        let names_somebody = is_whole || !has_only_groups && has_name(&columns) == has_name(&naming.columns);
        (!columns.is_empty() && names_somebody).then_some(Naming { columns, ..naming })
    }
}
