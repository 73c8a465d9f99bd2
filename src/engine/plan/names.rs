//! What each name in the rules means for one table, and the order in which the new columns can be made.

use std::collections::HashSet;
use std::sync::Arc;

use typed_index_collections::TiVec;

use crate::expr::{Mention, Name};
use crate::ids::{ColumnRef, Id, IdRange, InputColumn, NewColumn};
use crate::message::{Code, Fault, Faults, Span};
use crate::rules::spec::{Columns, Output, Rule, Spec};
use crate::rules::{Headers, Part, runs_backward};
use crate::table::{Heading, Role};
use crate::wording::{listed, quoted};

pub struct Names {
    pub spec: Arc<Spec>,
    pub headers: TiVec<InputColumn, Name>,
    /// The columns of `input.id`.
    pub id: Vec<InputColumn>,
    /// What `publish` keeps back: the input columns that it leaves out, and the formulas that hand on their cells.
    pub private: HashSet<ColumnRef>,
    inputs: Headers,
}

impl Names {
    /// There must be a heading for every needed column.
    pub fn new(spec: Arc<Spec>, headings: &[Heading], id: Vec<InputColumn>, in_table_order: bool) -> Names {
        let header =
            |heading: &Heading| Name { text: heading.name.clone(), key: heading.key.clone(), span: Span::default() };
        let mut inputs = Headers::new(headings);
        inputs.in_table_order = in_table_order;
        let private = InputColumn::all(headings.len()).zip(headings).filter(|(_, heading)| heading.is_private);
        let private = private.map(|(column, _)| ColumnRef::Input(column)).collect();
        Names { spec, headers: headings.iter().map(header).collect(), id, private, inputs }
    }

    /// `order` has each new column after all that it uses.
    pub fn find_private_formulas(&mut self, order: &[NewColumn]) {
        for column in order.iter().copied().filter(|_| self.spec.publish.is_some()) {
            let Rule::Formula(expr) = &self.spec.columns[column].rule else { continue };
            let mut handed_on =
                expr.ast.handed_on().into_iter().flat_map(|it| self.columns(it, Part::Definition(column)));
            if handed_on.any(|used| self.private.contains(&used)) {
                self.private.insert(ColumnRef::New(column));
            }
        }
    }

    pub fn is_withheld(&self, column: ColumnRef) -> bool {
        !self.spec.options.own_use && self.private.contains(&column)
    }

    pub fn input(&self, key: &str) -> Option<InputColumn> {
        self.inputs.get(key)
    }

    /// Whether it is the blank column of an optional role that no table fills.
    pub fn is_missing(&self, column: InputColumn) -> bool {
        self.inputs.is_missing(column)
    }

    /// The same for what a name means in this part.
    pub fn names_missing(&self, name: &Name, part: Part) -> bool {
        self.column(name, part).as_input().is_some_and(|column| self.is_missing(column))
    }

    pub fn label(&self, column: ColumnRef) -> &str {
        match column {
            ColumnRef::Input(column) => &self.headers[column].text,
            ColumnRef::New(column) => &self.spec.columns[column].name.text,
        }
    }

    fn range(&self, first: &Name, last: &Name, part: Part) -> Result<Vec<ColumnRef>, Fault> {
        if let Some(inputs) = self.inputs.range(first, last) {
            // The rules could not know what a role's columns are called, so no new column stands in for one.
            let is_role = self.inputs.is_many(&first.key);
            let replaced = |column: InputColumn| {
                let new = self.spec.new_column(&self.headers[column].key, part).filter(|_| !is_role);
                new.map_or(ColumnRef::Input(column), ColumnRef::New)
            };
            return Ok(inputs?.into_iter().map(replaced).collect());
        }
        match self.spec.formula_range(first, last, part) {
            // With no table, the ends may yet turn out to be columns of the table.
            Some(ends) if !self.inputs.in_table_order => {
                Ok(ends.into_iter().filter(|end| part != Part::Definition(*end)).map(ColumnRef::New).collect())
            }
            Some([from, to]) if from <= to => Ok((from..to.plus(1)).iter().map(ColumnRef::New).collect()),
            _ => Err(runs_backward(first, last, "[columns]")),
        }
    }

    /// A range that runs backward has none; [`Names::order`] reports it.
    pub fn columns(&self, mention: Mention, part: Part) -> Vec<ColumnRef> {
        match mention {
            Mention::Value(name) | Mention::Group(name) => vec![self.column(name, part)],
            Mention::Range(first, last) => self.range(first, last, part).unwrap_or_default(),
        }
    }

    pub fn column(&self, name: &Name, part: Part) -> ColumnRef {
        let input = || {
            ColumnRef::Input(self.input(&name.key).expect("the table is checked for each column that the rules need"))
        };
        self.spec.new_column(&name.key, part).map_or_else(input, ColumnRef::New)
    }

    /// The step after which a column has its values; `None` for one that has them from the start.
    fn maker(&self, column: ColumnRef) -> Option<NewColumn> {
        match column {
            ColumnRef::New(column) => Some(column),
            ColumnRef::Input(column) => {
                if let Role::Joined(join) = self.inputs.role(column) {
                    Some(join)
                } else {
                    None
                }
            }
        }
    }

    pub fn inputs(&self, mention: Mention, part: Part) -> impl Iterator<Item = InputColumn> + use<> {
        self.columns(mention, part).into_iter().filter_map(ColumnRef::as_input)
    }

    /// The columns of a view.
    pub fn output(&self, view: &Output) -> Vec<ColumnRef> {
        let named = |all: &[Columns]| {
            Vec::from_iter(all.iter().flat_map(|columns| self.columns(columns.mention(), Part::Output)))
        };
        let mut hidden = HashSet::<ColumnRef>::from_iter(named(&view.hide));
        let mut columns = named(&view.columns);
        if view.columns.is_empty() {
            columns = self.all_columns();
            hidden.extend(view.across.iter().map(|across| self.column(&across.by, Part::Output)));
        }
        columns.retain(|column| !hidden.contains(column));
        columns
    }

    fn all_columns(&self) -> Vec<ColumnRef> {
        let spec = &self.spec;
        let is_kept = |column: &InputColumn| {
            self.inputs.role(*column) != Role::Gone
                && !self.is_missing(*column)
                && !spec.by_key.contains_key(&self.headers[*column].key)
        };
        let mut columns =
            Vec::from_iter(self.headers.keys().filter(is_kept).map(|column| (1, ColumnRef::Input(column))));
        for (column, definition) in spec.columns.iter_enumerated() {
            let turn = match definition.rule {
                Rule::Ranking(_) => 0,
                Rule::Formula(_) => 2,
                Rule::Award(_) => 3,
                Rule::Join(_) => continue,
            };
            columns.push((turn, ColumnRef::New(column)));
        }
        columns.sort_by_key(|(turn, _)| *turn);
        columns.into_iter().map(|(_, column)| column).collect()
    }

    /// The new columns, each after all that it uses.
    pub fn order(&self, faults: &mut Faults) -> Vec<NewColumn> {
        let columns = &self.spec.columns;
        let ranking = |rule: &Rule| if let Rule::Award(award) = rule { award.ranking } else { None };
        let mut uses: TiVec<NewColumn, Vec<NewColumn>> =
            columns.iter().map(|column| Vec::from_iter(ranking(&column.rule))).collect();
        for (mention, part) in self.spec.mentions() {
            if let Mention::Range(first, last) = mention {
                faults.keep(self.range(first, last, part));
            }
            if let Part::Definition(own) = part {
                uses[own].extend(self.columns(mention, part).into_iter().filter_map(|column| self.maker(column)));
            }
        }
        // A walk with a stack of its own, since a chain of formulas can be as long as the file.
        let mut started: TiVec<NewColumn, bool> = vec![false; columns.len()].into();
        let (mut order, mut done) = (Vec::new(), started.clone());
        // Joins come as early as they can, so that later messages can use the names that they bring.
        for root in self.spec.joins().map(|(join, _)| join).chain(columns.keys()) {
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
