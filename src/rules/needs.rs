//! Checks that a table has the columns that the rules need.

use super::spec::Spec;
use crate::expr::Name;
use crate::message::{Code, Fault, Faults, Fix};
use crate::table::Heading;
use crate::wording::{listed, nearest, quoted};
use std::collections::HashMap;

impl Spec {
    /// Notes each needed column that the table lacks or has twice.
    pub fn check_columns(&self, headings: &[Heading], file: &str, faults: &mut Faults) {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        headings.iter().for_each(|heading| *counts.entry(&heading.key).or_default() += 1);
        let needed = self.needed();
        for name in &needed {
            match counts.get(&*name.key) {
                None => faults.add(|| self.missing(name, &needed, headings, file)),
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

    fn missing(&self, name: &Name, needed: &[&Name], headings: &[Heading], file: &str) -> Fault {
        let headers: Vec<&str> =
            headings.iter().map(|heading| &*heading.name).filter(|name| !name.is_empty()).collect();
        let message = format!(
            "{file} has no column {}; it has {}",
            quoted(&name.text),
            listed(headers.iter().map(|h| quoted(h)), 30, "and")
        );
        let others = self.columns.iter().filter(|column| column.name.key != name.key).map(|column| &*column.name.text);
        let known: Vec<&str> = headers.iter().copied().chain(others).collect();
        let spare: Vec<&str> = headings
            .iter()
            .filter(|h| !h.name.is_empty() && needed.iter().all(|n| n.key != h.key))
            .map(|h| &*h.name)
            .collect();
        let containing = spare.iter().copied().find(|header| header.to_lowercase().contains(&name.text.to_lowercase()));
        let header = nearest(&name.text, &spare).or(containing).map(str::to_owned);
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
