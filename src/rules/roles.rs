//! Which table each role of `[expects]` is looked for in, and under which headers.

use super::pattern::Pattern;
use super::spec::{Columns, Expected, Join, Spec};
use crate::expr::{Mention, Name};
use crate::table::Heading;
use crate::value::text::name_key;

impl Expected {
    /// Its `headers`, best first, and then its own name. For one column, last come the Chinese ones spaced out, as `姓 名`.
    pub fn patterns(&self) -> Vec<Pattern> {
        if self.is_declined {
            return Vec::new();
        }
        let headers = self.headers.iter().map(|(header, _)| header.as_str());
        let is_chinese = |header: &&str| header.chars().all(|c| ('\u{4E00}'..='\u{9FFF}').contains(&c));
        let short =
            headers.clone().filter(is_chinese).filter(|it| !self.is_many && (2..=3).contains(&it.chars().count()));
        let spaced = short.map(|header| Pattern { key: Vec::from_iter(header.chars().map(String::from)).join("_") });
        headers.chain([self.name.text.as_str()]).map(Pattern::new).chain(spaced).collect()
    }

    pub fn belongs_to(&self, join: &Join) -> bool {
        self.table.as_ref() == Some(&join.table.key)
    }
}

impl Spec {
    pub fn role(&self, key: &str) -> Option<&Expected> {
        self.expects.iter().find(|role| role.name.key == key)
    }

    pub fn is_many(&self, key: &str) -> bool {
        self.role(key).is_some_and(|role| role.is_many)
    }

    pub fn is_optional(&self, key: &str) -> bool {
        self.role(key).is_some_and(|role| role.is_optional)
    }

    pub fn is_source(&self, key: &str) -> bool {
        self.input.source.as_ref().is_some_and(|name| name.key == key)
    }

    /// The columns of `[unfold]` that a column or a role helps to fill.
    pub fn unfolded_into<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a Name> {
        let into = self.unfold.iter().flat_map(|unfold| &unfold.into);
        into.filter(move |(_, filling)| filling.iter().any(|own| own.first().key == key)).map(|(name, _)| name)
    }

    /// Whether a join has roles that no other table has.
    pub fn has_own_roles(&self, join: &Join) -> bool {
        self.expects.iter().any(|role| role.belongs_to(join))
    }

    /// The roles that are looked for in the table of a join, or else in the input.
    pub fn roles_of(&self, join: Option<&Join>) -> Vec<&Expected> {
        let is_made = |key: &str| {
            let unfolded = self.unfold.iter().flat_map(|unfold| unfold.new_columns());
            unfolded.chain(&self.input.heading).any(|name| name.key == key) && !self.is_named_early(key)
        };
        let is_sought = |role: &&Expected| match join {
            None => role.table.is_none() && !is_made(&role.name.key),
            Some(join) if role.table.is_some() => {
                role.belongs_to(join) || join.on.iter().any(|[theirs, _]| theirs.key == role.name.key)
            }
            Some(join) => !role.is_many || !(self.has_own_roles(join) || self.is_named_early(&role.name.key)),
        };
        self.expects.iter().filter(is_sought).collect()
    }

    /// Whether the rules name a column of the rows as they are read, so that no joined table can stand in.
    pub fn is_named_early(&self, key: &str) -> bool {
        let is_it = |name: &Name| name.key == key;
        self.input.complete.iter().any(is_it)
            || self.early_mentions().any(|mention| match mention {
                Mention::Value(name) | Mention::Group(name) => is_it(name),
                Mention::Range(first, last) => is_it(first) || is_it(last),
            })
    }

    /// Whether it is a header by which some join matches rows, and which the rules name nowhere else.
    pub fn is_only_a_key(&self, key: &str) -> bool {
        let as_key = self.joins().flat_map(|(_, join)| &join.on).filter(|[_, ours]| ours.key == key).count();
        let is_it = |mention: &Mention| match mention {
            Mention::Value(name) | Mention::Group(name) => name.key == key,
            Mention::Range(first, last) => first.key == key || last.key == key,
        };
        let declared = self.input.declared().map(Columns::mention);
        let elsewhere = self.mentions().map(|(mention, _)| mention).chain(self.early_mentions()).chain(declared);
        as_key > 0
            && self.role(key).is_none()
            && !self.by_key.contains_key(key)
            && elsewhere.filter(is_it).count() == as_key
    }

    /// The roles of one column that a header would fit.
    pub fn roles_fitting(&self, key: &str) -> impl Iterator<Item = &Expected> {
        self.expects.iter().filter(move |role| !role.is_many && role.patterns().iter().any(|own| own.fits(key)))
    }

    /// For such a key that no column is known by: the column that fills a role under that header, or else the one that
    /// fills a role which that header would fit.
    pub fn column_for_key(&self, key: &str, headings: &[Heading]) -> Option<usize> {
        if !self.is_only_a_key(key) || headings.iter().any(|heading| heading.key == key) {
            return None;
        }
        let fills_role = |it: &Heading| !it.is_joined() && !it.is_missing && self.role(&it.key).is_some();
        let under_it = headings.iter().position(|heading| fills_role(heading) && name_key(&heading.name) == key);
        let filling = |role: &Expected| headings.iter().position(|it| fills_role(it) && it.key == role.name.key);
        under_it.or_else(|| self.roles_fitting(key).find_map(filling))
    }

    /// Two rules with the same key have the same roles. It is empty where they have none.
    pub fn roles_key(&self) -> String {
        let part = |role: &Expected| {
            let headers = Vec::from_iter(role.headers.iter().map(|(header, _)| header));
            format!("{:?}", (&role.name.key, headers, role.is_optional, role.is_many, &role.table, role.is_declined))
        };
        self.expects.iter().map(part).chain(self.matches.iter().map(|pair| format!("{pair:?}"))).collect()
    }
}
