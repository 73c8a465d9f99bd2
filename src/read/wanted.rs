//! The headers that the rules look for, and the row that has most of them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::asked::check_renames;
use super::header::{Header, SampleRow, fullest};
use super::options::ReadOptions;
use super::roles::{Matcher, has_parts_of_a_name};
use crate::message::Fault;
use crate::rules::spec::{Expected, Spec};
use crate::rules::{Need, Pattern};
use crate::value::text::{BlankWords, is_no_result};

/// A column that is looked for.
struct Sought {
    /// The headers that would serve.
    patterns: Vec<Pattern>,
    is_required: bool,
    is_role: bool,
    /// Whether a given name and a surname would serve together.
    takes_parts: bool,
}

impl Sought {
    fn plain(header: &str, is_required: bool) -> Sought {
        Sought { patterns: vec![Pattern::new(header)], is_required, is_role: false, takes_parts: false }
    }

    /// A role of several columns is never required, since its cells may find it.
    fn role(role: &Expected, patterns: Vec<Pattern>, is_required: bool) -> Sought {
        let first_of_range = |own: Pattern| match own.ends() {
            Some((first, _)) if role.is_many => Pattern::new(first),
            _ => own,
        };
        let patterns = patterns.into_iter().filter(|own| !(role.is_many && own.is_anything()));
        Sought {
            patterns: patterns.map(first_of_range).collect(),
            is_required: is_required && !role.is_many,
            is_role: true,
            takes_parts: false,
        }
    }
}

/// What one row has of them. Greater is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Held {
    required: usize,
    others: usize,
    /// A title may be just the name of the one column that is needed.
    has_several_cells: bool,
    /// How many of them needed no wildcard.
    exact: usize,
}

pub struct Wanted {
    /// The required ones come first.
    sought: Vec<Sought>,
    required: usize,
    /// Which of them each header serves.
    by_key: HashMap<String, Vec<usize>>,
    wildcards: Vec<(Pattern, usize)>,
    /// From `input.columns`, when the file may do without a header.
    unheaded: Vec<String>,
    blank_words: BlankWords,
    /// The line of the header, where the rules give one.
    line: Option<usize>,
}

impl Wanted {
    pub fn new(
        spec: &Spec,
        matcher: &Matcher,
        options: &ReadOptions,
        is_one_of_several: bool,
    ) -> Result<Wanted, Fault> {
        check_renames(spec, options, is_one_of_several)?;
        let columns = if options.table.is_none() { &spec.input.columns[..] } else { &[] };
        let named = Vec::from_iter(columns.iter().filter(|_| matcher.needs.is_empty()).map(Need::of));
        let mut sought = Vec::new();
        for Need { name, is_required, .. } in matcher.needs.iter().chain(&named) {
            let role = matcher.roles.iter().find(|role| role.name.key == name.key);
            let takes_parts = matcher.takers_of_parts.iter().any(|role| role.name.key == name.key);
            let usual = |is_required| match role {
                Some(role) => Sought { takes_parts, ..Sought::role(role, role.patterns(), is_required) },
                // The column of a role may stand for a join's key.
                None if spec.is_only_a_key(&name.key) && spec.roles_fitting(&name.key).next().is_some() => {
                    Sought::plain(&name.key, false)
                }
                None => Sought::plain(&name.key, is_required),
            };
            match (options.header_for(&name.key), role.filter(|role| role.is_many)) {
                (None, _) => sought.push(usual(*is_required)),
                (Some(header), Some(many)) => sought.push(Sought::role(many, vec![Pattern::new(header)], false)),
                // Another of the tables may be the one that has that header.
                (Some(header), None) if is_one_of_several => {
                    let patterns = options.headers_for(&name.key).map(Pattern::new).collect();
                    sought.extend([Sought { patterns, ..Sought::plain(header, false) }, usual(false)])
                }
                (Some(header), None) => sought.push(Sought { takes_parts, ..Sought::plain(header, *is_required) }),
            }
        }
        sought.sort_by_key(|own| !own.is_required);
        let (mut by_key, mut wildcards) = (HashMap::<String, Vec<usize>>::new(), Vec::new());
        for (at, own) in sought.iter().enumerate() {
            for pattern in &own.patterns {
                by_key.entry(pattern.key.clone()).or_default().push(at);
                wildcards.extend((own.is_role && pattern.has_wildcard()).then(|| (pattern.clone(), at)));
            }
        }
        Ok(Wanted {
            required: sought.iter().filter(|own| own.is_required).count(),
            line: options.header,
            sought,
            by_key,
            wildcards,
            unheaded: columns.iter().filter(|_| options.columns.is_empty()).map(|name| name.key.clone()).collect(),
            blank_words: spec.input.blank.clone(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.sought.is_empty()
    }

    pub fn has_wildcards(&self) -> bool {
        !self.wildcards.is_empty()
    }

    /// Whether no other header could be better.
    pub fn is_met_by(&self, header: Header) -> bool {
        self.is_empty() || matches!(header, Header::Found(_, held) if self.required + held == self.sought.len())
    }

    /// Whether a header is wanted just as it is spelled.
    pub fn lists(&self, key: &str) -> bool {
        self.by_key.contains_key(key)
    }

    pub fn fits(&self, key: &str) -> bool {
        self.lists(key) || self.wildcards.iter().any(|(pattern, _)| pattern.fits(key))
    }

    /// Whether a column had better be called `key` than `other`. A role is as well served by any header that it lists.
    pub fn prefers(&self, key: &str, other: &str) -> bool {
        let mut served = self.by_key.get(key).into_iter().flatten();
        served.any(|at| !self.sought[*at].is_role || !self.lists(other))
    }

    /// The words that are not ASCII: those that must be in the header, and those that roles list.
    pub fn foreign_words(&self) -> (Vec<&str>, Vec<&str>) {
        let keys = |is_role| {
            let sought = self.sought.iter().filter(move |own| own.is_role == is_role);
            sought.flat_map(|own| &own.patterns).map(|pattern| pattern.key.as_str())
        };
        // Any two bytes are likely to be some character.
        let is_telling = |word: &&str| !word.is_ascii() && word.chars().count() > 1;
        let listed = keys(true).flat_map(|key| key.split('*')).filter(is_telling);
        (keys(false).filter(|key| !key.is_ascii()).collect(), listed.collect())
    }

    pub fn find(&self, rows: &[SampleRow]) -> Header {
        if let Some(row) = self.line.and_then(|line| rows.iter().position(|row| row.line >= line)) {
            return match self.held_by(&rows[row], true) {
                held if held.required == self.required => Header::Found(row, held.others),
                held => Header::Guessed(row, held.required + held.others),
            };
        }
        let (mut held, mut has_candidate) = (Vec::new(), false);
        for row in rows.iter().filter(|_| !self.is_empty()) {
            // Under a row that could be the header, `Team Rocket, 7` is an entrant, however well `team*` fits it.
            let own = self.held_by(row, self.has_wildcards() && !(has_candidate && row.has_value()));
            held.push(own);
            has_candidate |= own.required == self.required && own.has_several_cells;
            if own.exact == self.sought.len() && own.has_several_cells {
                break;
            }
        }
        let best = held.into_iter().enumerate().filter(|(_, held)| held.required + held.others > 0);
        match best.min_by_key(|(_, held)| Reverse(*held)) {
            Some((row, held)) if held.required == self.required => Header::Found(row, held.others),
            _ if self.is_unheaded(rows) => Header::Absent,
            Some((row, held)) => Header::Guessed(row, held.required + held.others),
            None => Header::Guessed(fullest(rows), 0),
        }
    }

    fn held_by(&self, row: &SampleRow, with_wildcards: bool) -> Held {
        let (listed, unlisted): (Vec<String>, Vec<String>) = row.keys().partition(|key| self.lists(key));
        let mut found = HashSet::<usize>::from_iter(listed.iter().flat_map(|key| &self.by_key[key]).copied());
        let exact = found.len();
        for key in unlisted.iter().filter(|_| with_wildcards) {
            let fitting = self.wildcards.iter().find(|(pattern, at)| pattern.fits(key) && !found.contains(at));
            found.extend(fitting.map(|(_, at)| *at));
        }
        let lacking = (0..self.sought.len()).find(|at| self.sought[*at].takes_parts && !found.contains(at));
        let may_be_header = !found.is_empty() || !row.has_value();
        found.extend(lacking.filter(|_| may_be_header && has_parts_of_a_name(unlisted.iter())));
        let required = found.iter().filter(|at| **at < self.required).count();
        Held { required, others: found.len() - required, has_several_cells: row.filled() > 1, exact }
    }

    fn is_unheaded(&self, rows: &[SampleRow]) -> bool {
        let widest = rows
            .iter()
            .filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty()))
            .max()
            .map(|last| last + 1);
        let fits = [widest, rows.iter().map(|row| row.cells.len()).max()].contains(&Some(self.unheaded.len()));
        let Some((first, later)) = rows.split_first().filter(|_| fits) else { return false };
        // A header with other names is not an entrant: its user needs to hear how to map its columns.
        let is_word = |cell: &String| {
            !cell.is_empty()
                && !cell.contains(|c: char| c.is_ascii_digit())
                && !is_no_result(cell)
                && !self.blank_words.contains(cell)
        };
        let only_words = first.cells.len() == self.unheaded.len() && first.cells.iter().all(is_word);
        !(only_words
            && (later.iter().any(SampleRow::has_value)
                || first.keys().zip(&self.unheaded).any(|(key, name)| key == *name)))
    }
}
