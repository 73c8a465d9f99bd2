//! All that reading a table takes from the rules, for a front end that keeps tables between runs.

use super::spec::{Columns, Input, Spec};
use crate::expr::{Mention, Name};

fn texts<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<&'a str> {
    names.into_iter().map(|name| &*name.text).collect()
}

impl Spec {
    /// Each range of columns, wherever it stands. Stacked files must agree on what it takes in.
    pub fn ranges(&self) -> impl Iterator<Item = [&Name; 2]> {
        let later = self.mentions().map(|(mention, _)| mention);
        let all = later.chain(self.early_mentions()).chain(self.input.declared().map(Columns::mention));
        all.filter_map(|mention| if let Mention::Range(first, last) = mention { Some([first, last]) } else { None })
    }

    /// It has no spans in it, so that a changed setting or title does not change it.
    pub fn reading_key(&self) -> String {
        // Every field is named, so that whoever adds one must say whether reading looks at it. Those that are left out
        // act on a table that has been read, and the columns that they name are among the needs.
        let Input {
            columns,
            blank,
            sheets,
            heading,
            source,
            id: _,
            repeats: _,
            name: _,
            same: _,
            types: _,
            skip: _,
            require: _,
            carry: _,
            defaults: _,
            complete: _,
            nobody: _,
            merge,
        } = &self.input;
        let sheets = Vec::from_iter(sheets.iter().map(|(pattern, _)| pattern));
        let needs = Vec::from_iter(self.needs_of_input().into_iter().map(|need| (&need.name.text, need.is_required)));
        let ranges = Vec::from_iter(self.ranges().map(texts));
        let roles = Vec::from_iter(self.expects.iter().map(|role| {
            let headers = Vec::from_iter(role.headers.iter().map(|(header, _)| header));
            (&role.name.text, &role.about, headers, role.is_optional, role.is_many, &role.table)
        }));
        // A role of several columns passes over those that are called as a new one is.
        let has_many = self.expects.iter().any(|role| role.is_many);
        let roles = (roles, has_many.then(|| texts(self.columns.iter().map(|column| &column.name))));
        let joins =
            self.joins().map(|(_, join)| (&join.table.text, texts(join.on.iter().flatten()), join.takes_table()));
        format!(
            "{:?}",
            (
                self.language,
                texts(columns),
                blank,
                sheets,
                texts(heading),
                texts(source),
                roles,
                needs,
                ranges,
                Vec::from_iter(joins),
                (&self.reads, &self.matches, texts(merge), self.roles_key())
            )
        )
    }
}
