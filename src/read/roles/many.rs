//! Gives each role of several columns its columns: by their headers, or else by their cells.

use std::collections::HashSet;

use typed_index_collections::TiVec;

use crate::expr::Mention;
use crate::ids::{Id, IdRange, InputColumn};
use crate::message::{Phrase, Weight};
use crate::rules::spec::{Expected, Spec};
use crate::rules::{Headers, Part, Pattern};
use crate::table::matched::{Among, Taking};
use crate::table::{Purpose, Table};
use crate::value::text::name_key;

const COMMAS: [char; 3] = [',', '，', '、'];

/// `roles` are all those of the table, whose roles of one column are filled.
pub fn fill(spec: &Spec, roles: &[&Expected], asked: &[(String, String)], table: &mut Table) {
    table.headings.iter_mut().for_each(|heading| heading.many = None);
    let many = Vec::from_iter(roles.iter().copied().filter(|role| role.is_many));
    if many.is_empty() {
        return;
    }
    let mut columns = Columns::new(spec, roles, table);
    // No role takes by its cells a column that another names by its header.
    let searches = Vec::from_iter(many.iter().map(|role| columns.take_by_headers(role, asked)));
    for (role, search) in many.into_iter().zip(searches) {
        match search {
            Search::None => {}
            Search::Tell => columns.tell_of_results(role),
            Search::Take => columns.take_results(role),
        }
    }
    let marks = columns.marks;
    table.headings.iter_mut().zip(marks).for_each(|(heading, mark)| heading.many = mark);
}

/// What the user has given for a role of several columns. `A,B` is two headers, unless a column has just that one.
pub fn asked_patterns(typed: &str, has: impl Fn(&str) -> bool) -> Vec<Pattern> {
    match has(&name_key(typed)) {
        true => vec![Pattern::new(typed)],
        false => typed.split(COMMAS).map(Pattern::new).filter(|own| !own.key.is_empty()).collect(),
    }
}

/// Each header that is spelled out in it.
pub fn asked_headers(typed: &str) -> impl Iterator<Item = &str> {
    typed.split(COMMAS).flat_map(|part| part.split("..")).map(str::trim).filter(|part| !part.is_empty())
}

/// What is to be done about the columns of results that a role's headers have left.
enum Search {
    None,
    Tell,
    Take,
}

struct Columns<'a> {
    spec: &'a Spec,
    table: &'a Table,
    own_keys: TiVec<InputColumn, String>,
    /// Those that fill a role of one column.
    filled: HashSet<InputColumn>,
    /// Those that the rules work with under their own names.
    named: HashSet<InputColumn>,
    marks: TiVec<InputColumn, Option<Among>>,
}

impl<'a> Columns<'a> {
    fn new(spec: &'a Spec, roles: &[&Expected], table: &'a Table) -> Columns<'a> {
        let headers = Headers::new(&table.headings.raw);
        let single = roles.iter().filter(|role| !role.is_many).map(|role| &role.name);
        let filled = single.chain(&spec.input.source).filter_map(|name| headers.get(&name.key)).collect();
        let columns = |(mention, part): (Mention, Part)| match mention {
            // That a view shows a column says nothing of what it holds.
            Mention::Value(_) | Mention::Range(..) if part == Part::Output => Vec::new(),
            Mention::Range(first, _) if spec.is_many(&first.key) => Vec::new(),
            Mention::Range(first, last) => headers.range(first, last).and_then(Result::ok).unwrap_or_default(),
            Mention::Value(name) | Mention::Group(name) if is_made(spec, &name.key, part) => Vec::new(),
            Mention::Value(name) | Mention::Group(name) => Vec::from_iter(headers.get(&name.key)),
        };
        let early = spec.early_mentions().map(|mention| (mention, Part::Input));
        Columns {
            spec,
            table,
            own_keys: table.headings.iter().map(|heading| name_key(&heading.name)).collect(),
            filled,
            named: spec.mentions().chain(early).flat_map(columns).collect(),
            marks: vec![None; table.headings.len()].into(),
        }
    }

    /// By what the rules call it, or else by its header.
    fn find(&self, key: &str) -> Option<InputColumn> {
        self.table.headings.position(|heading| heading.key == key).or_else(|| self.own_keys.position(|own| own == key))
    }

    fn header(&self, column: InputColumn) -> &'a str {
        &self.table.headings[column].name
    }

    fn is_taken(&self, column: InputColumn) -> bool {
        self.marks[column].as_ref().is_some_and(Among::is_taken)
    }

    fn is_free(&self, column: InputColumn) -> bool {
        !self.filled.contains(&column) && !self.is_taken(column)
    }

    fn has_any(&self, role: &Expected) -> bool {
        self.marks.iter().flatten().any(|mark| mark.role == role.name.key && mark.is_taken())
    }

    fn mark(&mut self, column: InputColumn, role: &Expected, how: Taking) {
        if self.is_free(column) {
            self.marks[column] = Some(Among { role: role.name.key.clone(), how });
        }
    }

    fn pass_over(&mut self, column: InputColumn, role: &Expected, purpose: Purpose) {
        let column_phrase = Phrase::column(self.header(column));
        let phrase = match purpose {
            Purpose::Words => say!("roles-passed-words", column = column_phrase),
            _ if purpose.is_passed_over() => purpose.named(self.header(column)),
            _ => column_phrase,
        };
        let weight = if purpose == Purpose::Share { Weight::Result } else { Weight::Information };
        self.mark(column, role, Taking::PassedOver(phrase, weight));
    }

    fn pass_over_as_named(&mut self, column: InputColumn, role: &Expected) {
        let phrase = say!("roles-passed-named", column = Phrase::column(self.header(column)));
        self.mark(column, role, Taking::PassedOver(phrase, Weight::Information));
    }

    fn take_by_headers(&mut self, role: &Expected, asked: &[(String, String)]) -> Search {
        let given = asked.iter().filter(|(name, _)| name_key(name) == role.name.key);
        let given =
            given.flat_map(|(_, typed)| asked_patterns(typed, |key| self.own_keys.iter().any(|own| own == key)));
        for pattern in Vec::from_iter(given) {
            self.take(role, &pattern, &Taking::Asked);
        }
        if self.has_any(role) {
            return Search::None;
        }

        // The user may also say which column one of the role's ranges starts or ends at.
        let mut patterns = role.patterns();
        let own_name = patterns.split_off(role.headers.len());
        let is_asked = |key: &str| asked.iter().any(|(name, _)| name_key(name) == key);
        let has_asked_end = |pattern: &&Pattern| {
            pattern.ends().is_some_and(|(first, last)| is_asked(first) || last.is_some_and(is_asked))
        };
        patterns.iter().filter(has_asked_end).for_each(|pattern| self.take(role, pattern, &Taking::Asked));
        if self.has_any(role) {
            return Search::None;
        }

        patterns.iter().filter(|own| !own.is_anything()).for_each(|pattern| self.take(role, pattern, &Taking::Header));
        if !self.has_any(role) {
            own_name.iter().for_each(|pattern| self.take(role, pattern, &Taking::Header));
        }
        if self.has_any(role) && !patterns.iter().any(Pattern::is_anything) { Search::Tell } else { Search::Take }
    }

    fn take(&mut self, role: &Expected, pattern: &Pattern, how: &Taking) {
        let fitting = Vec::from_iter(self.own_keys.keys().filter(|column| pattern.fits(&self.own_keys[*column])));
        for column in &fitting {
            // `judge*` fits `Judges' total` too.
            let is_summary = |purpose: &Purpose| matches!(purpose, Purpose::Total | Purpose::Mean | Purpose::Rank);
            match Purpose::of_header(self.header(*column)).filter(is_summary) {
                Some(purpose) if self.own_keys[*column] != pattern.key => self.pass_over(*column, role, purpose),
                _ => self.mark(*column, role, how.clone()),
            }
        }
        let Some((first, last)) = pattern.ends().filter(|_| fitting.is_empty()) else { return };
        match (self.find(first), last.map(|last| self.find(last))) {
            (Some(from), Some(Some(to))) => {
                (from.min(to)..from.max(to).plus(1)).iter().for_each(|column| self.mark(column, role, how.clone()))
            }
            (Some(from), None) => self.take_rest(role, from),
            _ => {}
        }
    }

    /// For an open range. Numbers are passed over only for their header, since marks may well look like ranks.
    fn take_rest(&mut self, role: &Expected, from: InputColumn) {
        let rest = Vec::from_iter((from..self.own_keys.next_key()).iter().filter(|column| self.is_free(*column)));
        let purposes = self.table.purposes(&rest, &self.spec.input.blank);
        let starts_with_results = purposes.first() == Some(&Purpose::Results);
        for (column, purpose) in rest.into_iter().zip(purposes) {
            match Purpose::of_header(self.header(column)).filter(|purpose| purpose.is_passed_over()) {
                _ if column == from => self.mark(column, role, Taking::Range),
                _ if self.named.contains(&column) => self.pass_over_as_named(column, role),
                Some(purpose) => self.pass_over(column, role, purpose),
                None if starts_with_results && purpose == Purpose::Words => self.pass_over(column, role, purpose),
                None => self.mark(column, role, Taking::Range),
            }
        }
    }

    /// What each column holds that has a header, and that no role has taken or passed over.
    fn spare(&self) -> Vec<(InputColumn, Purpose)> {
        let is_spare = |column: &InputColumn| {
            self.marks[*column].is_none() && !self.filled.contains(column) && !self.header(*column).is_empty()
        };
        // Those that are taken are looked at too, since a spare column may be their total.
        let all = Vec::from_iter(self.own_keys.keys().filter(|column| is_spare(column) || self.is_taken(*column)));
        let purposes = self.table.purposes(&all, &self.spec.input.blank);
        all.into_iter().zip(purposes).filter(|(column, _)| is_spare(column)).collect()
    }

    /// Headers that fit only some of the rounds would otherwise lose the others without a word.
    fn tell_of_results(&mut self, role: &Expected) {
        for (column, purpose) in self.spare() {
            if (purpose == Purpose::Results || purpose.is_passed_over()) && !self.named.contains(&column) {
                self.pass_over(column, role, purpose);
            }
        }
    }

    fn take_results(&mut self, role: &Expected) {
        let (spec, table) = (self.spec, self.table);
        // A view of the role would publish a hidden column. It may be a result all the same, so the notice has weight.
        let (hidden, spare): (Vec<_>, Vec<_>) =
            self.spare().into_iter().partition(|(column, _)| table.headings[*column].is_hidden);
        for (column, _) in hidden.into_iter().filter(|(_, purpose)| *purpose == Purpose::Results) {
            let phrase = say!("roles-passed-hidden", column = Phrase::column(self.header(column)));
            self.mark(column, role, Taking::PassedOver(phrase, Weight::Result));
        }
        // A column with the name of a new one is most likely left from an earlier run, unless it is all there is.
        let is_remade = |column: InputColumn| spec.by_key.contains_key(&table.headings[column].key);
        let results = spare.iter().filter(|(column, own)| *own == Purpose::Results && !self.named.contains(column));
        let has_fresh = self.has_any(role) || results.clone().any(|(column, _)| !is_remade(*column));
        let has_none_yet = !has_fresh && results.count() == 0;
        let mut follows_one = false;
        for (column, purpose) in spare {
            follows_one |= column.before().is_some_and(|before| self.is_taken(before));
            let has_other_use = self.named.contains(&column) || (has_fresh && is_remade(column));
            match purpose {
                Purpose::Results if has_other_use => self.pass_over_as_named(column, role),
                Purpose::Results => self.mark(column, role, Taking::Numbers),
                // A round that is still to be played.
                Purpose::Empty if (follows_one || has_none_yet) && !has_other_use => {
                    self.mark(column, role, Taking::Numbers)
                }
                _ if purpose.is_passed_over() => self.pass_over(column, role, purpose),
                // Among the results, a column of words may be one whose marks are mistyped.
                Purpose::Words if follows_one && !has_other_use => self.pass_over(column, role, purpose),
                _ => {}
            }
            follows_one = self.is_taken(column);
        }
    }
}

/// Whether a name means, in this part of the rules, a column that they make.
fn is_made(spec: &Spec, key: &str, part: Part) -> bool {
    let mut unfolded = spec.unfold.iter().flat_map(|unfold| unfold.new_columns());
    spec.new_column(key, part).is_some() || unfolded.any(|name| name.key == key)
}
