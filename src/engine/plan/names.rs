//! What each name in the rules means for one table, and the order in which the new columns can be made.

use crate::expr::{Mention, Name};
use crate::ids::{ColumnRef, Id, InputColumn, NewColumn};
use crate::message::{Code, Fault, Faults};
use crate::rules::Part;
use crate::rules::spec::{Rule, Spec};
use crate::wording::{brief, listed, quoted};
use std::collections::HashMap;
use std::sync::Arc;
use typed_index_collections::TiVec;

pub struct Names {
    pub spec: Arc<Spec>,
    pub headers: TiVec<InputColumn, Name>,
    inputs: HashMap<String, InputColumn>,
    /// With no table the headers are just the names that the rules need, in an order that means nothing.
    in_table_order: bool,
}

impl Names {
    /// There must be a header for every needed column.
    pub fn new(spec: Arc<Spec>, headers: TiVec<InputColumn, Name>, in_table_order: bool) -> Names {
        let inputs = headers.iter_enumerated().map(|(column, header)| (header.key.clone(), column)).collect();
        Names { spec, headers, inputs, in_table_order }
    }

    pub fn input(&self, key: &str) -> Option<InputColumn> {
        self.inputs.get(key).copied()
    }

    pub fn label(&self, column: ColumnRef) -> &str {
        match column {
            ColumnRef::Input(column) => &self.headers[column].text,
            ColumnRef::New(column) => &self.spec.columns[column].name.text,
        }
    }

    fn range(&self, first: &Name, last: &Name) -> Result<Vec<InputColumn>, Fault> {
        let (from, to) = (self.inputs[&first.key], self.inputs[&last.key]);
        if !self.in_table_order {
            return Ok(vec![from, to]);
        } else if from > to {
            let [a, b] = [first, last].map(|name| brief(&name.text));
            let message = format!("the range {a}..{b} runs backward: in the table {} comes first", quoted(&b));
            return Err(
                Fault::rules(Code::BadRange, first.span.to(last.span), message).with_help(format!("write {b}..{a}"))
            );
        }
        Ok((from.index()..=to.index()).map(InputColumn::new).collect())
    }

    /// A range that runs backward has none; [`Names::order`] reports it.
    pub fn columns(&self, mention: Mention, part: Part) -> Vec<ColumnRef> {
        let new = |key: &str| self.spec.new_column(key, part).map(ColumnRef::New);
        match mention {
            Mention::Value(name) | Mention::Group(name) => {
                vec![new(&name.key).unwrap_or_else(|| ColumnRef::Input(self.inputs[&name.key]))]
            }
            Mention::Range(first, last) => {
                let inputs = self.range(first, last).unwrap_or_default().into_iter();
                inputs.map(|column| new(&self.headers[column].key).unwrap_or(ColumnRef::Input(column))).collect()
            }
        }
    }

    pub fn inputs(&self, mention: Mention, part: Part) -> impl Iterator<Item = InputColumn> + use<> {
        self.columns(mention, part).into_iter().filter_map(ColumnRef::as_input)
    }

    /// The columns of `input.id`.
    pub fn id(&self) -> Vec<InputColumn> {
        self.spec.input.id.iter().map(|name| self.inputs[&name.key]).collect()
    }

    /// The columns of the result.
    pub fn output(&self) -> Vec<ColumnRef> {
        let spec = &self.spec;
        if !spec.output.columns.is_empty() {
            return spec
                .output
                .columns
                .iter()
                .flat_map(|columns| self.columns(columns.mention(), Part::Output))
                .collect();
        }
        let inputs = self.headers.iter_enumerated().filter(|(_, header)| !spec.by_key.contains_key(&header.key));
        let mut columns = Vec::from_iter(inputs.map(|(column, _)| ColumnRef::Input(column)));
        columns.extend(spec.columns.keys().map(ColumnRef::New));
        columns.sort_by_key(|column| match column.as_new().map(|column| &spec.columns[column].rule) {
            Some(Rule::Ranking(_)) => 0,
            None => 1,
            Some(Rule::Formula(_)) => 2,
            Some(Rule::Award(_)) => 3,
        });
        columns
    }

    /// The new columns, each after all that it uses.
    pub fn order(&self, faults: &mut Faults) -> Vec<NewColumn> {
        let columns = &self.spec.columns;
        let ranking = |rule: &Rule| if let Rule::Award(award) = rule { award.ranking } else { None };
        let mut uses: TiVec<NewColumn, Vec<NewColumn>> =
            columns.iter().map(|column| Vec::from_iter(ranking(&column.rule))).collect();
        for (mention, part) in self.spec.mentions() {
            if let Mention::Range(first, last) = mention {
                faults.keep(self.range(first, last));
            }
            if let Part::Definition(own) = part {
                uses[own].extend(self.columns(mention, part).into_iter().filter_map(ColumnRef::as_new));
            }
        }
        // A walk with a stack of its own, since a chain of formulas can be as long as the file.
        let mut started: TiVec<NewColumn, bool> = vec![false; columns.len()].into();
        let (mut order, mut done) = (Vec::new(), started.clone());
        for root in columns.keys() {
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

    fn cycle(&self, path: &[NewColumn]) -> Fault {
        let name = |at: usize| &self.spec.columns[path[at % path.len()]].name;
        let links = (0..path.len()).map(|at| format!("{} uses {}", quoted(&name(at).text), quoted(&name(at + 1).text)));
        Fault::rules(
            Code::Cycle,
            name(0).span,
            format!("these columns go round in a circle: {}", listed(links, 8, "and")),
        )
        .with_help("take one of those uses out; if one means the table's own column, give the new column another name")
    }
}
