//! What each name in the rules means for one table, and the order in which the new columns can be made.

use crate::error::{Fault, Faults};
use crate::expr::{Mention, Name, Source};
use crate::rules::Part;
use crate::rules::spec::{Rule, Spec};
use crate::table::Heading;
use crate::wording::{brief, listed, quoted};
use std::collections::HashMap;

pub struct Names<'a> {
    pub spec: &'a Spec,
    keys: Vec<String>,
    inputs: HashMap<String, usize>,
    /// The table only stands in for one, so the order of its columns means nothing.
    is_stand_in: bool,
}

impl<'a> Names<'a> {
    /// The table must have every needed column, and once.
    pub fn new(spec: &'a Spec, headings: &[Heading], is_stand_in: bool) -> Names<'a> {
        let keys: Vec<String> = headings.iter().map(|heading| heading.key.clone()).collect();
        Names { spec, inputs: keys.iter().cloned().zip(0..).collect(), keys, is_stand_in }
    }

    pub fn input(&self, name: &Name) -> usize {
        self.inputs[&name.key]
    }

    fn new_column(&self, key: &str, part: Part) -> Option<Source> {
        self.spec.new_column(key, part).map(Source::New)
    }

    pub fn source(&self, name: &Name, part: Part) -> Source {
        self.new_column(&name.key, part).unwrap_or_else(|| Source::Input(self.input(name)))
    }

    pub fn range(&self, first: &Name, last: &Name, part: Part) -> Result<Vec<Source>, Fault> {
        let (from, to) = (self.input(first), self.input(last));
        if from > to && !self.is_stand_in {
            let [a, b] = [first, last].map(|name| brief(&name.text));
            let message = format!("the range {a}..{b} runs backward: in the table {} comes first", quoted(&b));
            return Err(Fault::rules(first.span.to(last.span), message).with_help(format!("write {b}..{a}")));
        }
        let columns = if self.is_stand_in { vec![from, to] } else { (from..=to).collect() };
        Ok(columns
            .into_iter()
            .map(|column| self.new_column(&self.keys[column], part).unwrap_or(Source::Input(column)))
            .collect())
    }

    /// A range that runs backward has none; [`Names::order`] reports it.
    pub fn sources(&self, mention: Mention, part: Part) -> Vec<Source> {
        match mention {
            Mention::Value(name) | Mention::Group(name) => vec![self.source(name, part)],
            Mention::Range(first, last) => self.range(first, last, part).unwrap_or_default(),
        }
    }

    /// The new columns, each after all that it uses.
    pub fn order(&self, faults: &mut Faults) -> Vec<usize> {
        let columns = &self.spec.columns;
        let ranking = |rule: &Rule| if let Rule::Award(award) = rule { award.ranking } else { None };
        let mut uses: Vec<Vec<usize>> =
            columns.iter().map(|column| ranking(&column.rule).into_iter().collect()).collect();
        for (mention, part) in self.spec.mentions() {
            if let Mention::Range(first, last) = mention {
                faults.keep(self.range(first, last, part));
            }
            if let Part::Definition(own) = part {
                uses[own].extend(
                    self.sources(mention, part)
                        .into_iter()
                        .filter_map(|source| if let Source::New(at) = source { Some(at) } else { None }),
                );
            }
        }
        // A walk with a stack of its own, since a chain of formulas can be as long as the file.
        let (mut order, mut started, mut done) = (Vec::new(), vec![false; columns.len()], vec![false; columns.len()]);
        for root in 0..columns.len() {
            let mut path = Vec::from_iter((!std::mem::replace(&mut started[root], true)).then_some(root));
            while let Some(&at) = path.last() {
                match uses[at].pop() {
                    None => {
                        done[at] = true;
                        order.extend(path.pop());
                    }
                    Some(used) if !std::mem::replace(&mut started[used], true) => path.push(used),
                    Some(used) if !done[used] => {
                        faults.push(self.cycle(&path[path.iter().position(|at| *at == used).unwrap_or(0)..]));
                        return order;
                    }
                    Some(_) => {}
                }
            }
        }
        order
    }

    fn cycle(&self, path: &[usize]) -> Fault {
        let name = |at: usize| &self.spec.columns[path[at % path.len()]].name;
        let links = (0..path.len()).map(|at| format!("{} uses {}", quoted(&name(at).text), quoted(&name(at + 1).text)));
        Fault::rules(name(0).span, format!("these columns go round in a circle: {}", listed(links, 8, "and")))
            .with_help(
                "take one of those uses out; if one means the table's own column, give the new column another name",
            )
    }
}
