//! The first stage: all that the rules and the headers say together. No cell has a part in it.

use super::names::Names;
use super::typing::{Typing, typings};
use crate::expr::Name;
use crate::ids::{InputColumn, NewColumn};
use crate::message::{Code, Error, Faults, Notice, Notices, Place, Span};
use crate::rules::Part;
use crate::rules::spec::{Definition, Spec};
use crate::table::Heading;
use crate::wording::quoted;
use std::sync::Arc;
use typed_index_collections::TiVec;

pub struct Resolved {
    pub names: Names,
    /// The new columns, each after all that it uses.
    pub order: Vec<NewColumn>,
    pub typings: TiVec<InputColumn, Typing>,
}

impl Resolved {
    /// There must be a heading for every column that the rules need.
    pub fn new(spec: &Arc<Spec>, headings: &[Heading]) -> Result<Resolved, Error> {
        let header =
            |heading: &Heading| Name { text: heading.name.clone(), key: heading.key.clone(), span: Span::default() };
        Resolved::of(Names::new(spec.clone(), headings.iter().map(header).collect(), true))
    }

    pub fn without_table(spec: &Arc<Spec>) -> Result<Resolved, Error> {
        Resolved::of(Names::new(spec.clone(), spec.needed().into_iter().cloned().collect(), false))
    }

    fn of(names: Names) -> Result<Resolved, Error> {
        let mut faults = Faults::default();
        let order = names.order(&mut faults);
        faults.stop()?;
        Ok(Resolved { typings: typings(&names, &order), names, order })
    }

    pub fn spec(&self) -> &Spec {
        &self.names.spec
    }

    /// Notes each new column that hides an input column without using it.
    pub fn note_replacements(&self, notices: &mut Notices) {
        for (column, Definition { name, rule }) in self.spec().columns.iter_enumerated() {
            let Some(old) = self.names.input(&name.key) else { continue };
            let mut used =
                rule.mentions().into_iter().flat_map(|mention| self.names.inputs(mention, Part::Definition(column)));
            if !used.any(|used| used == old) {
                notices.add(Code::ReplacedColumn, || {
                    let (new, old) = (quoted(&name.text), quoted(&self.names.headers[old].text));
                    Notice::new(format!("the new column {new} replaces the table's column {old}"))
                        .at(Place::in_rules(name.span))
                });
            }
        }
    }
}
