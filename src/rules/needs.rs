//! Checks that a table has the columns that the rules need.

use super::spec::{Rule, Spec};
use crate::expr::{Mention, Name};
use crate::message::{Code, Fault, Faults, Fix};
use crate::table::Heading;
use crate::wording::{listed, nearest, quoted, typos};
use std::collections::HashMap;

/// Whether the first cells under a heading are mostly numbers, times or dates.
type HoldsValues<'a> = &'a dyn Fn(&Heading) -> bool;

impl Spec {
    /// Notes each needed column that the table lacks or has twice.
    pub fn check_columns(&self, headings: &[Heading], file: &str, holds_values: HoldsValues, faults: &mut Faults) {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        headings.iter().for_each(|heading| *counts.entry(&heading.key).or_default() += 1);
        let needed = self.needed();
        for name in &needed {
            match counts.get(&*name.key) {
                None => faults.add(|| self.missing(name, &needed, headings, file, holds_values)),
                Some(1) => {}
                Some(_) => faults.add(|| {
                    let twins: Vec<_> = headings.iter().filter(|heading| heading.key == name.key).collect();
                    let twins = listed(
                        twins.iter().map(|twin| format!("{} (column {})", quoted(&twin.name), twin.field + 1)),
                        5,
                        "and",
                    );
                    let message =
                        format!("the rules need {}, and the table has it more than once: {twins}", quoted(&name.text));
                    Fault::table(Code::RepeatedColumn, message)
                        .in_file(file)
                        .with_help("rename or remove all but the one to use")
                }),
            }
        }
    }

    fn missing(
        &self,
        name: &Name,
        needed: &[&Name],
        headings: &[Heading],
        file: &str,
        holds_values: HoldsValues,
    ) -> Fault {
        let headers: Vec<&str> =
            headings.iter().map(|heading| &*heading.name).filter(|name| !name.is_empty()).collect();
        let message = format!(
            "{file} has no column {}; it has {}",
            quoted(&name.text),
            listed(headers.iter().map(|h| quoted(h)), 30, "and")
        );
        // `time` is two letters from `Name`, so a header is offered for a key or a formula only if its cells are values.
        let is_ranked_by = |rule: &Rule| {
            !matches!(rule, Rule::Award(_))
                && rule.mentions().iter().any(|mention| matches!(mention, Mention::Value(own) if own.key == name.key))
        };
        let needs_values = self.columns.iter().any(|column| is_ranked_by(&column.rule));
        let is_alike = |heading: &&Heading| {
            typos(&name.text, &heading.name).is_some()
                || format!("_{}_", heading.key).contains(&format!("_{}_", name.key))
        };
        let suits = |heading: &&Heading| !needs_values || holds_values(heading);
        let alike = Vec::from_iter(headings.iter().filter(is_alike).take(50).filter(suits));
        let others = self.columns.iter().filter(|column| column.name.key != name.key).map(|column| &*column.name.text);
        let known = Vec::from_iter(alike.iter().map(|heading| &*heading.name).chain(others));
        // Of `Start time` and `Finish time`, neither is the `time`.
        let header = match Vec::from_iter(
            alike.iter().filter(|heading| needed.iter().all(|needed| needed.key != heading.key)),
        )[..]
        {
            [only] => Some(only.name.clone()),
            _ => None,
        };
        let (fault, map) =
            (Fault::rules(Code::MissingColumn, name.span, message), "the table calls it something else, say so");
        let fix = Fix::MapColumn { name: name.text.clone(), header };
        match nearest(&name.text, &known) {
            _ if self.by_key.contains_key(&name.key) => {
                fault.with_help("under [input], in a range and in its own definition, a name means the table's column")
            }
            Some(near) => fault
                .with_spelling(&name.text, &known)
                .with_help(format!("did you mean {}? Or, if {map}", quoted(near)))
                .with_fixes([fix]),
            None => fault.with_help(format!("if {map}")).with_fixes([fix]),
        }
    }
}
