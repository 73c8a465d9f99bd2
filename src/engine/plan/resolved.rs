//! The first stage: all that the rules and the headers say together. No cell has a part in it.

use std::sync::Arc;

use typed_index_collections::TiVec;

use super::names::Names;
use super::typing::{Typing, typings};
use crate::expr::Form;
use crate::ids::{InputColumn, NewColumn};
use crate::message::{Code, Error, Faults, Notice, Notices, Phrase, Place};
use crate::rules::Part;
use crate::rules::spec::{Definition, Rule, Spec};
use crate::table::Heading;

pub struct Resolved {
    pub names: Names,
    /// The new columns, each after all that it uses.
    pub order: Vec<NewColumn>,
    pub typings: TiVec<InputColumn, Typing>,
    /// Whether each row is unfolded into two; with no table, whether it may be.
    pub has_matches: bool,
}

impl Resolved {
    /// There must be a heading for every column that the rules need. With no table they are not `in_table_order`.
    pub fn new(
        spec: &Arc<Spec>,
        headings: &[Heading],
        id: Vec<InputColumn>,
        in_table_order: bool,
    ) -> Result<Resolved, Error> {
        let (mut names, mut faults) = (Names::new(spec.clone(), headings, id, in_table_order), Faults::default());
        let order = names.order(&mut faults);
        faults.stop()?;
        names.find_private_formulas(&order);
        let has_matches = if in_table_order {
            headings.iter().any(|heading| heading.unfolded_from.len() == 2)
        } else {
            spec.unfold.is_some()
        };
        Ok(Resolved { has_matches, typings: typings(&names, headings, &order), names, order })
    }

    pub fn spec(&self) -> &Spec {
        &self.names.spec
    }

    /// The columns of `unfold.into`.
    pub fn unfolded(&self) -> impl Iterator<Item = InputColumn> {
        self.spec().unfold.iter().flat_map(|unfold| &unfold.into).filter_map(|(name, _)| self.names.input(&name.key))
    }

    pub fn uses_matches(&self) -> bool {
        self.spec()
            .expressions()
            .flat_map(|(expr, _)| expr.ast.walk())
            .any(|ast| ast.as_opponent().or(ast.as_head_to_head()).is_some())
    }

    /// Notes each value or quota that hides a column, and each new column that hides an input one without using it.
    pub fn note_replacements(&self, notices: &mut Notices) {
        self.note_hidden_n(notices);
        for name in self
            .spec()
            .settings
            .all
            .iter()
            .map(|setting| &setting.name)
            .filter(|name| self.names.input(&name.key).is_some())
        {
            notices.add(Code::ShadowedColumn, || {
                Notice::new(say!("doubt-setting-hides", name = Phrase::code(&name.text)))
                    .with_help(say!("doubt-setting-hides-help"))
                    .at(Place::in_rules(name.span))
            });
        }
        for (column, Definition { name, rule }) in self.spec().columns.iter_enumerated() {
            let Some(old) = self.names.input(&name.key).filter(|_| !matches!(rule, Rule::Join(_))) else { continue };
            if self.names.is_missing(old) || self.spec().role(&name.key).is_some_and(|role| role.table.is_some()) {
                continue;
            }
            let mut used =
                rule.mentions().into_iter().flat_map(|mention| self.names.inputs(mention, Part::Definition(column)));
            if !used.any(|used| used == old) {
                notices.add(Code::ReplacedColumn, || {
                    let (new, old) = (Phrase::column(&name.text), Phrase::column(&self.names.headers[old].text));
                    Notice::new(say!("doubt-replaced", new = new, old = old)).at(Place::in_rules(name.span))
                });
            }
        }
    }

    /// In a quota `n` is the size of the field, whatever else has that name.
    fn note_hidden_n(&self, notices: &mut Notices) {
        let spec = self.spec();
        let hidden = if spec.settings.get("n").is_some() {
            "setting"
        } else if spec.by_key.contains_key("n") || self.names.input("n").is_some() {
            "column"
        } else {
            return;
        };
        let awards = spec.columns.iter().filter_map(|column| match &column.rule {
            Rule::Award(award) => Some(award),
            _ => None,
        });
        let mut parts = awards.flat_map(|award| award.quotas()).flat_map(|quota| quota.ast.walk());
        if let Some(field) = parts.find(|part| matches!(part.form, Form::Field)) {
            notices.add(Code::ShadowedColumn, || {
                Notice::new(say!("doubt-field-hides", hidden = Phrase::case(hidden), name = Phrase::code("n")))
                    .with_help(say!("doubt-field-hides-help", formula = Phrase::code("places = \"n\"")))
                    .at(Place::in_rules(field.span))
            });
        }
    }
}
