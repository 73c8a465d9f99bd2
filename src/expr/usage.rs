//! What expressions say about the columns that they use, before any cell is read.
//!
//! Users do not declare types: `score desc` makes numbers of a column, and `only = "official"` flags. The cells cannot
//! be trusted to say it, or one `8O` would turn scores into text and rank them alphabetically. So the use decides.
//!
//! A use reaches a column through formulas, `if` and `coalesce`, as in `coalesce(resit, score) > 50`. Columns that
//! meet there, or across `=`, must be of one kind. They are joined into one class, by union-find, and a use of any of
//! them counts for all. An expression's [`Shape`] is the class that it hands such uses on to, if it has one.

use super::ast::{Ast, Call, Form, Mention};
use super::entry::{Entry, Item};
use super::signature::{Param, Returns};
use crate::ids::{Id, InputColumn};
use std::ops::BitOr;
use typed_index_collections::TiVec;

/// A set of ways to use a column.
#[derive(Clone, Copy, Default)]
pub struct Uses(u8);

impl Uses {
    pub const NONE: Uses = Uses(0);
    pub const CONDITION: Uses = Uses(1);
    /// As a number, a time or a date.
    pub const QUANTITY: Uses = Uses(1 << 1);
    /// So that its size matters, and not just its order.
    pub const CALCULATED: Uses = Uses(1 << 2);
    /// In `output.order`.
    pub const ORDER: Uses = Uses(1 << 3);
    /// Tested for being blank or for some text, counted, or the like.
    pub const OTHER: Uses = Uses(1 << 4);
    /// Grouped by, or set beside text.
    pub const TEXT: Uses = Uses(1 << 5);

    pub fn has(self, any: Uses) -> bool {
        self.0 & any.0 != 0
    }
}

impl BitOr for Uses {
    type Output = Uses;

    fn bitor(self, other: Uses) -> Uses {
        Uses(self.0 | other.0)
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// That of an input column's class.
    Of(InputColumn),
    /// A flag or a quantity, which makes the same of a column beside it.
    Known(Uses),
    Text,
    /// A blank or a text literal, which takes its neighbour's kind.
    Open,
}

impl Shape {
    /// A setting between quotes may be meant as text, so it must not make the cells of a column beside it errors.
    fn of_quoted(entry: &Entry) -> Shape {
        match entry.item {
            _ if entry.is_label() => Shape::Open,
            Item::Flag(_) | Item::Quoted(_) => Shape::Open,
            // These two uses make numbers of a column only if all of its cells fit.
            Item::Number(_) | Item::Percent(_) | Item::Fraction(..) => Shape::Known(Uses::ORDER | Uses::OTHER),
        }
    }
}

/// The shape of each column that a name or a range means.
type Lookup<'a> = &'a mut dyn FnMut(Mention) -> Vec<Shape>;

pub struct Usage {
    parents: TiVec<InputColumn, InputColumn>,
    /// For the first column of each class.
    uses: TiVec<InputColumn, Uses>,
}

impl Usage {
    pub fn new(columns: usize) -> Usage {
        Usage { parents: InputColumn::all(columns).collect(), uses: vec![Uses::NONE; columns].into() }
    }

    pub fn class(&mut self, mut column: InputColumn) -> InputColumn {
        while self.parents[column] != column {
            self.parents[column] = self.parents[self.parents[column]];
            column = self.parents[column];
        }
        column
    }

    pub fn of(&mut self, column: InputColumn) -> Uses {
        let class = self.class(column);
        self.uses[class]
    }

    pub fn add(&mut self, shape: Shape, uses: Uses) {
        if let Shape::Of(column) = shape {
            let class = self.class(column);
            self.uses[class] = self.uses[class] | uses;
        }
    }

    fn join(&mut self, a: Shape, b: Shape) -> Shape {
        match (a, b) {
            (Shape::Of(a), Shape::Of(b)) => {
                let (a, b) = (self.class(a), self.class(b));
                self.parents[b] = a;
                self.uses[a] = self.uses[a] | self.uses[b];
                Shape::Of(a)
            }
            (column @ Shape::Of(_), Shape::Known(uses)) | (Shape::Known(uses), column @ Shape::Of(_)) => {
                self.add(column, uses);
                column
            }
            (Shape::Open, other) | (other, Shape::Open) => other,
            (Shape::Text, other) | (other, Shape::Text) => {
                self.add(other, Uses::TEXT);
                Shape::Text
            }
            (Shape::Known(a), Shape::Known(b)) => Shape::Known(a | b),
        }
    }

    /// Notes a use of values that must be of one kind, and gives their shape.
    pub fn together<'a>(&mut self, values: impl IntoIterator<Item = &'a Ast>, uses: Uses, lookup: Lookup) -> Shape {
        let shapes = Vec::from_iter(values.into_iter().flat_map(|value| self.shapes(value, lookup)));
        let shape = shapes.into_iter().fold(Shape::Open, |shape, next| self.join(shape, next));
        self.add(shape, uses);
        shape
    }

    /// Notes a use of each value by itself.
    pub fn each<'a>(&mut self, values: impl IntoIterator<Item = &'a Ast>, uses: Uses, lookup: Lookup) {
        for value in values {
            self.shapes(value, lookup).into_iter().for_each(|shape| self.add(shape, uses));
        }
    }

    /// One shape, or one for each column of a range.
    fn shapes(&mut self, ast: &Ast, lookup: Lookup) -> Vec<Shape> {
        if let Some(entry) = ast.entry.as_ref().filter(|entry| entry.is_quoted) {
            return vec![Shape::of_quoted(entry)];
        }
        vec![match &ast.form {
            Form::Name(name) => return lookup(Mention::Value(name)),
            Form::Range(first, last) => return lookup(Mention::Range(first, last)),
            Form::Text(_) | Form::Blank => Shape::Open,
            Form::Flag(_) => Shape::Known(Uses::CONDITION),
            Form::Number { .. } | Form::Field | Form::Chain(..) => {
                self.each(ast.children(), Uses::QUANTITY | Uses::CALCULATED, lookup);
                Shape::Known(Uses::QUANTITY)
            }
            Form::Equals(..) => {
                self.together(ast.children(), Uses::OTHER | Uses::CALCULATED, lookup);
                Shape::Known(Uses::CONDITION)
            }
            Form::Compare(..) => {
                self.together(ast.children(), Uses::QUANTITY | Uses::CALCULATED, lookup);
                Shape::Known(Uses::CONDITION)
            }
            Form::Call(call) => self.call(call, lookup),
        }]
    }

    fn call(&mut self, call: &Call, lookup: Lookup) -> Shape {
        let (mut alike, mut their_uses) = (Vec::new(), Uses::NONE);
        for (param, argument) in call.params() {
            let uses = match param {
                Param::Condition => Uses::CONDITION,
                Param::Count | Param::Whole | Param::Places | Param::Ordered => Uses::QUANTITY,
                Param::Amount | Param::Date | Param::Bound => Uses::QUANTITY | Uses::CALCULATED,
                Param::Any | Param::Written | Param::Counted | Param::Ranking => Uses::OTHER,
                Param::Alike => Uses::NONE,
            };
            // An amount is a quantity whatever it stands beside, so it need join no class.
            if param.is_value() && param != Param::Amount {
                alike.push(argument);
                their_uses = their_uses | uses;
            } else {
                self.each([argument], uses, lookup);
            }
        }
        let values = (!alike.is_empty()).then(|| self.together(alike, their_uses, lookup));
        match call.function.returns {
            Returns::Flag => Shape::Known(Uses::CONDITION),
            Returns::Number | Returns::Time => Shape::Known(Uses::QUANTITY),
            Returns::Text => Shape::Text,
            Returns::Alike | Returns::Rounded => values.unwrap_or(Shape::Known(Uses::QUANTITY)),
        }
    }
}
