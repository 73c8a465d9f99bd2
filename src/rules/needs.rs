//! Which columns the rules need of each table, and the check that it has them.

use std::collections::HashMap;

use super::mentions::Part;

use super::spec::{Columns, Expected, Join, Rule, Spec, Unfold};
use crate::expr::suggestion::{did_you_mean, suggestion};
use crate::expr::{Mention, Name};
use crate::message::{Code, Fault, Faults, Fix, Phrase, Source, Span};
use crate::table::{Heading, Role};
use crate::value::text::name_key;
use crate::wording::{printable, typos};

/// Whether the first cells under a heading are mostly numbers, times or dates.
type HoldsValues<'a> = &'a dyn Fn(&Heading) -> bool;

/// Before `name`, these make the header of a part of one. Such a column is never offered in place of a whole name.
const PARTS_OF_A_NAME: [&str; 6] = ["first", "given", "christian", "middle", "last", "family"];

/// The names of roles that are often the same in all the rows of one file.
const OF_A_FILE: [&str; 7] = ["event", "race", "round", "stage", "week", "month", "group"];

/// A column that the rules name.
#[derive(Clone, Copy)]
pub struct Need<'a> {
    pub name: &'a Name,
    /// False where something else may stand for it: a column of another table, or a formula.
    pub is_required: bool,
    /// For the start of `first..`: the key of a header that is spelled so, dots and all, which serves instead.
    spelled: Option<&'a str>,
}

impl<'a> Need<'a> {
    pub fn of(name: &'a Name) -> Need<'a> {
        Need { name, is_required: true, spelled: None }
    }

    fn optional(self) -> Need<'a> {
        Need { is_required: false, ..self }
    }
}

/// Each once; as required, if it is so anywhere.
fn distinct<'a>(all: impl Iterator<Item = Need<'a>>) -> Vec<Need<'a>> {
    let (mut needs, mut seen) = (Vec::<Need>::new(), HashMap::new());
    for need in all {
        let at = *seen.entry(&need.name.key).or_insert(needs.len());
        match needs.get_mut(at) {
            None => needs.push(need),
            Some(known) if need.is_required && (!known.is_required || known.spelled.is_some()) => *known = need,
            Some(_) => {}
        }
    }
    needs
}

impl Spec {
    pub fn needs_of<'a>(&self, mention: Mention<'a>, part: Part) -> Vec<Need<'a>> {
        match mention {
            Mention::Range(first, last) => {
                let (is_required, spelled) =
                    (self.formula_range(first, last, part).is_none(), last.is_open_end().then_some(&*last.key));
                let ends = [first, last].into_iter().filter(|name| !name.is_open_end());
                ends.map(|name| Need { name, is_required, spelled }).collect()
            }
            Mention::Value(name) | Mention::Group(name) => {
                Vec::from_iter(self.new_column(&name.key, part).is_none().then(|| Need::of(name)))
            }
        }
    }

    /// What is needed of the table once it is unfolded and joined, but for the columns that are only declared.
    pub fn needs(&self) -> Vec<Need<'_>> {
        distinct(self.mentions().flat_map(|(mention, part)| self.needs_of(mention, part)))
    }

    /// What is named of the rows as they are read, before any is unfolded.
    pub fn early_mentions(&self) -> impl Iterator<Item = Mention<'_>> {
        let checks = self.checks().mentions().into_iter();
        let unfolded = self.unfold.iter().flat_map(|unfold| &unfold.into).flat_map(|(_, columns)| columns);
        checks.chain(self.input.carry.iter().chain(unfolded).map(Columns::mention))
    }

    /// What is needed of each file of the input.
    pub fn needs_of_input(&self) -> Vec<Need<'_>> {
        let of_input = |mention| self.needs_of(mention, Part::Input);
        let is_unfolded =
            |need: &Need| self.unfold.iter().flat_map(Unfold::new_columns).any(|name| name.key == need.name.key);
        // With several joins, one's key may be a column of another.
        let only_join = self.joins().next().filter(|_| self.joins().count() == 1);
        let is_own = |need: &Need| {
            let keys = only_join.iter().flat_map(|(_, join)| &join.on).map(|[_, ours]| ours);
            self.joins().next().is_none() || keys.chain(&self.input.complete).any(|name| name.key == need.name.key)
        };
        let later = self.input.declared().map(Columns::mention).flat_map(of_input).chain(self.needs());
        let later =
            later.filter(|need| !is_unfolded(need)).map(|need| if is_own(&need) { need } else { need.optional() });
        let is_added =
            |need: &Need| self.input.source.iter().chain(&self.input.heading).any(|name| name.key == need.name.key);
        let named = self.early_mentions().flat_map(of_input).chain(later).filter(|need| !is_added(need));
        let named = named.map(|need| if self.is_optional(&need.name.key) { need.optional() } else { need });
        distinct(named.chain(self.roles_of(None).into_iter().map(|role| Need::of(&role.name).optional())))
    }

    /// The same, where a role that is not optional must be there even if no other part of the rules names it.
    pub fn needs_when_read(&self) -> Vec<Need<'_>> {
        let must_be_there =
            |role: &&Expected| !role.is_optional && !self.is_source(&role.name.key) && self.joins().next().is_none();
        let roles = self.roles_of(None).into_iter().filter(must_be_there).map(|role| Need::of(&role.name));
        distinct(self.needs_of_input().into_iter().chain(roles))
    }

    pub fn join_named(&self, table: &str) -> Result<&Join, Fault> {
        let named = self.joins().map(|(_, join)| &**join).find(|join| join.table.key == name_key(table));
        named.ok_or_else(|| {
            let known = Vec::from_iter(self.joins().map(|(_, join)| &join.table.text));
            let fault = Fault::table(Code::BadOption, say!("joining-unknown-table", name = Phrase::code(table)));
            match known.is_empty() {
                true => fault
                    .with_help(say!("joining-unknown-table-help"))
                    .with_cure(say!("joining-cure-add"), Fix::edit("join", "table")),
                false => fault.with_help(suggestion(table, &known)),
            }
        })
    }

    pub fn needs_of_join<'a>(&'a self, join: &'a Join) -> Vec<Need<'a>> {
        let used = self.needs_of_input().into_iter().filter(|need| !need.is_required);
        // An optional key may be missing as long as another can match the rows.
        let has_sure_key = join.on.iter().any(|[theirs, _]| !self.is_optional(&theirs.key));
        let key = |[theirs, _]: &'a [Name; 2]| Need {
            is_required: !(has_sure_key && self.is_optional(&theirs.key)),
            ..Need::of(theirs)
        };
        let own = self.expects.iter().filter(|role| role.belongs_to(join)).map(|role| Need::of(&role.name).optional());
        distinct(join.on.iter().map(key).chain(used).chain(own))
    }

    /// Notes each required column that the table lacks, and each needed one that it has twice.
    pub fn check_columns(
        &self,
        needs: &[Need],
        headings: &[Heading],
        file: &str,
        holds_values: HoldsValues,
        faults: &mut Faults,
    ) {
        self.check_columns_in(needs, headings, &[Source { file: file.to_owned(), sheet: None }], holds_values, faults);
    }

    /// The same, where the headings are those of a sheet, or of a table and the ones that are joined to it.
    pub fn check_columns_in(
        &self,
        needs: &[Need],
        headings: &[Heading],
        sources: &[Source],
        holds_values: HoldsValues,
        faults: &mut Faults,
    ) {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        headings
            .iter()
            .filter(|heading| heading.role != Role::Gone)
            .for_each(|heading| *counts.entry(&heading.key).or_default() += 1);
        for heading in headings.iter().filter(|heading| heading.role != Role::Gone) {
            counts.extend(heading.taken_for().map(|role| (role, 1)));
        }
        let needed = Vec::from_iter(needs.iter().map(|need| need.name));
        for Need { name, is_required, spelled } in needs {
            match counts.get(&*name.key) {
                None if !is_required || spelled.is_some_and(|key| counts.contains_key(key)) => {}
                None if self.column_for_key(&name.key, headings).is_some() => {}
                None if self.whole_score(&name.key, headings).is_some() => {}
                None => faults.add(|| self.missing(name, &needed, headings, sources, holds_values)),
                Some(1) => {}
                Some(_) => faults.add(|| {
                    let twins: Vec<_> = headings.iter().filter(|heading| heading.key == name.key).collect();
                    let twin = |twin: &Heading| {
                        say!(
                            "needs-twin",
                            column = Phrase::column(&twin.name),
                            position = Phrase::value(twin.field + 1)
                        )
                    };
                    let (column, twins) = (Phrase::column(&name.text), Phrase::and(twins.into_iter().map(twin), 5));
                    Fault::table(Code::RepeatedColumn, say!("needs-column-twice", column = column, twins = twins))
                        .in_source(&sources[0])
                        .with_help(say!("needs-column-twice-help"))
                }),
            }
        }
    }

    fn missing(
        &self,
        name: &Name,
        needed: &[&Name],
        headings: &[Heading],
        sources: &[Source],
        holds_values: HoldsValues,
    ) -> Fault {
        let headers: Vec<&str> = headings
            .iter()
            .filter(|heading| heading.role != Role::Gone && !heading.is_missing)
            .map(|heading| &*heading.name)
            .filter(|name| !name.is_empty())
            .collect();
        let role = self.role(&name.key);
        let name = role.map_or(name, |role| &role.name);
        let column = || Phrase::column(&name.text);
        // With no place in the rules, the fault starts with its file.
        let lacks = match name.span == Span::NONE {
            true => say!("needs-column-here", column = column()),
            false => say!("needs-column", column = column(), tables = Phrase::or(sources.iter().map(Phrase::from))),
        };
        let has = (!headers.is_empty()).then(|| {
            say!(
                "needs-there-are",
                count = headers.len(),
                columns = Phrase::and(headers.iter().map(Phrase::column), 30)
            )
        });
        let about = role
            .and_then(|role| role.about.as_deref())
            .map(|about| say!("roles-about", about = printable(about.trim_end_matches(['.', '。', ' '])).into_owned()));
        let message = Phrase::sentences([lacks].into_iter().chain(about).chain(has));
        let is_unfolded = headings.iter().any(|heading| !heading.unfolded_from.is_empty());
        if role.is_some_and(|role| role.is_many) {
            let fault = Fault::rules(Code::MissingColumn, name.span, message);
            let fix = Fix::MapColumn { name: name.text.clone(), header: None };
            return match is_unfolded && self.is_named_early(&name.key) {
                true => fault.with_help(say!("needs-unfolded-help")),
                false => {
                    fault.with_help(say!("roles-many-help")).with_cure(say!("roles-cure-choose", role = column()), fix)
                }
            };
        }
        // `time` is two letters from `Name`, so a header is offered for a key or a formula only if its cells are values.
        let is_ranked_by = |rule: &Rule| {
            matches!(rule, Rule::Formula(_) | Rule::Ranking(_))
                && rule.mentions().iter().any(|mention| matches!(mention, Mention::Value(own) if own.key == name.key))
        };
        let needs_values = self.columns.iter().any(|column| is_ranked_by(&column.rule));
        let is_alike = |heading: &&Heading| {
            let has = |word: &str| format!("_{}_", heading.key).contains(&format!("_{word}_"));
            let is_half = name.key == "name" && PARTS_OF_A_NAME.into_iter().any(has);
            typos(&name.text, &heading.name).is_some() || has(&name.key) && !is_half
        };
        let suits = |heading: &&Heading| !heading.is_missing && (!needs_values || holds_values(heading));
        let alike = Vec::from_iter(
            headings.iter().filter(|heading| heading.role != Role::Gone).filter(is_alike).take(50).filter(suits),
        );
        let others = self
            .columns
            .iter()
            .filter(|column| !matches!(column.rule, Rule::Join(_)))
            .map(|column| &column.name)
            .chain(self.settings.all.iter().map(|setting| &setting.name))
            .filter(|other| other.key != name.key)
            .map(|other| &*other.text);
        let known = Vec::from_iter(alike.iter().map(|heading| &*heading.name).chain(others));
        // Of `Start time` and `Finish time`, neither is the `time`.
        let header = match Vec::from_iter(
            alike.iter().filter(|heading| needed.iter().all(|needed| needed.key != heading.key)),
        )[..]
        {
            [only] => Some(only.name.clone()),
            _ => None,
        };
        let fault = Fault::rules(Code::MissingColumn, name.span, message);
        let label = match &header {
            Some(header) => say!("needs-cure-column", header = Phrase::column(header), column = column()),
            None => say!("needs-cure-choose", column = column()),
        };
        let fix = Fix::MapColumn { name: name.text.clone(), header };
        let may_be_file = role.is_some_and(|role| role.table.is_none()) && OF_A_FILE.contains(&&*name.key);
        let by_file = (may_be_file && self.input.source.is_none())
            .then(|| (say!("needs-cure-source", column = column()), Fix::set("source", &name.text)));
        match did_you_mean(&name.text, &known) {
            _ if headings.iter().any(|heading| heading.unfolded_from.iter().any(|old| name_key(old) == name.key)) => {
                fault.with_help(say!("needs-unfolded-help"))
            }
            _ if role.is_none() && self.by_key.contains_key(&name.key) => fault.with_help(say!("needs-own-help")),
            // The name of a role is as the rules mean it, so it is the header that must be told.
            _ if role.is_some() => {
                fault.with_help(say!("needs-other-name-help")).with_cure(label, fix).with_cures(by_file)
            }
            Some(meant) => fault.with_spelling(&name.text, &known).with_help(meant).with_cure(label, fix),
            None => fault.with_help(say!("needs-other-name-help")).with_cure(label, fix),
        }
    }
}
