//! Types the input columns that the rules do not declare, by how they are used.
//!
//! Columns that meet in `=`, `if` or `coalesce` must be of one kind, so they are joined into one class, and a use
//! of any of them counts for all.

use super::names::Names;
use crate::expr::{Ast, Call, Form, Function, Mention, ParsedExpr, Source};
use crate::rules::Part;
use crate::rules::spec::{Columns, Rule};
use crate::table::{Expected, Reading};

type Use = u8;
const CONDITION: Use = 1;
const QUANTITY: Use = 1 << 1;
const CALCULATED: Use = 1 << 2;
const ORDER: Use = 1 << 3;
/// Tested for being blank or for some text, counted, or the like.
const OTHER: Use = 1 << 4;
/// Grouped by, or set beside text.
const TEXT: Use = 1 << 5;

#[derive(Clone, Copy)]
enum Shape {
    /// That of an input column's class.
    Of(usize),
    /// A flag or a quantity, which makes the same of a column beside it.
    Known(Use),
    Text,
    /// A blank or a text literal, which takes its neighbour's kind.
    Open,
}

/// How one input column is read.
pub struct Typing {
    pub reading: Reading,
    pub is_declared: bool,
    /// Columns with the same class must come out as text together.
    pub class: usize,
    pub is_calculated: bool,
    /// Whether the rules need it in that reading, and whether they need it as text to group by.
    pub as_value: bool,
    pub as_group: bool,
}

struct Uses<'a> {
    names: &'a Names<'a>,
    declared: Vec<Option<Reading>>,
    parents: Vec<usize>,
    uses: Vec<Use>,
    as_value: Vec<bool>,
    new_columns: Vec<Shape>,
    part: Part,
}

pub fn typings(names: &Names, columns: usize, order: &[usize]) -> Vec<Typing> {
    let spec = names.spec;
    let mut declared = vec![None; columns];
    // A column's own declaration wins over that of a range which holds it.
    for ranges in [true, false] {
        for (columns, reading) in
            spec.input.types.iter().filter(|(columns, _)| matches!(columns, Columns::Range(..)) == ranges)
        {
            inputs(names, columns.mention(), Part::Input).for_each(|column| declared[column] = Some(reading.clone()));
        }
    }
    let given = |reading: &Option<Reading>| match reading {
        Some(Reading::Quantity(_)) => QUANTITY,
        Some(Reading::Flag) => CONDITION,
        _ => 0,
    };
    let mut walk = Uses {
        names,
        parents: (0..columns).collect(),
        uses: declared.iter().map(given).collect(),
        as_value: declared
            .iter()
            .map(|reading| reading.as_ref().is_some_and(|reading| *reading != Reading::Text))
            .collect(),
        declared,
        new_columns: vec![Shape::Open; spec.columns.len()],
        part: Part::Input,
    };
    walk.all(&spec.input.require, CONDITION);
    for at in order {
        walk.part = Part::Definition(*at);
        walk.new_columns[*at] = walk.rule(&spec.columns[*at].rule);
    }
    walk.part = Part::Output;
    walk.all(&spec.output.only, CONDITION);
    walk.all(spec.output.order.iter().map(|key| &key.expr), ORDER);

    let mut as_group = vec![false; columns];
    for (mention, part) in spec.mentions().filter(|(mention, _)| matches!(mention, Mention::Group(_))) {
        for column in inputs(names, mention, part) {
            let is_id = part == Part::Input;
            as_group[column] |= !is_id;
            walk.add(Shape::Of(column), if is_id { OTHER } else { TEXT });
        }
    }
    (0..columns).map(|column| walk.typing(column, as_group[column])).collect()
}

fn inputs(names: &Names, mention: Mention, part: Part) -> impl Iterator<Item = usize> {
    names
        .sources(mention, part)
        .into_iter()
        .filter_map(|source| if let Source::Input(column) = source { Some(column) } else { None })
}

impl Uses<'_> {
    fn typing(&mut self, column: usize, as_group: bool) -> Typing {
        let class = self.class(column);
        let has = |any: Use| self.uses[class] & any != 0;
        let reading = match &self.declared[column] {
            Some(reading) => reading.clone(),
            None if has(CONDITION) => Reading::Flag,
            None if has(QUANTITY) => Reading::Quantity(Expected::Any),
            None if !has(ORDER) || has(TEXT) => Reading::Text,
            // As text, -3 and 9.5 would be misplaced; and where all cells are values, the other uses see no change.
            None if has(OTHER) => Reading::Quantity(Expected::IfAllFit),
            None => Reading::Quantity(Expected::IfMostFit),
        };
        let is_declared = self.declared[column].is_some();
        Typing {
            reading,
            is_declared,
            class,
            is_calculated: has(CALCULATED),
            as_value: self.as_value[column],
            as_group,
        }
    }

    fn class(&mut self, mut column: usize) -> usize {
        while self.parents[column] != column {
            self.parents[column] = self.parents[self.parents[column]];
            column = self.parents[column];
        }
        column
    }

    fn add(&mut self, shape: Shape, uses: Use) {
        if let Shape::Of(column) = shape {
            let class = self.class(column);
            self.uses[class] |= uses;
        }
    }

    fn join(&mut self, a: Shape, b: Shape) -> Shape {
        match (a, b) {
            (Shape::Of(a), Shape::Of(b)) => {
                let (a, b) = (self.class(a), self.class(b));
                self.parents[b] = a;
                self.uses[a] |= self.uses[b];
                Shape::Of(a)
            }
            (column @ Shape::Of(_), Shape::Known(uses)) | (Shape::Known(uses), column @ Shape::Of(_)) => {
                self.add(column, uses);
                column
            }
            (Shape::Open, other) | (other, Shape::Open) => other,
            (Shape::Text, other) | (other, Shape::Text) => {
                self.add(other, TEXT);
                Shape::Text
            }
            (Shape::Known(_), Shape::Known(_)) => a,
        }
    }

    fn all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e ParsedExpr>, uses: Use) {
        self.each(exprs.into_iter().map(|expr| &expr.ast), uses);
    }

    /// Uses each value by itself.
    fn each<'e>(&mut self, values: impl IntoIterator<Item = &'e Ast>, uses: Use) {
        for shape in values.into_iter().flat_map(|value| self.shapes(value)).collect::<Vec<_>>() {
            self.add(shape, uses);
        }
    }

    /// Uses values that must be of one kind.
    fn together<'e>(&mut self, values: impl IntoIterator<Item = &'e Ast>, uses: Use) -> Shape {
        let shapes: Vec<Shape> = values.into_iter().flat_map(|value| self.shapes(value)).collect();
        let shape = shapes.into_iter().fold(Shape::Open, |shape, next| self.join(shape, next));
        self.add(shape, uses);
        shape
    }

    fn rule(&mut self, rule: &Rule) -> Shape {
        match rule {
            Rule::Formula(expr) => self.together([&expr.ast], 0),
            Rule::Ranking(ranking) => {
                self.all(ranking.by.iter().map(|key| &key.expr), QUANTITY);
                self.all(&ranking.only, CONDITION);
                Shape::Known(QUANTITY)
            }
            Rule::Award(award) => {
                self.all(award.conditions(), CONDITION);
                self.all(award.caps.iter().map(|(_, cap)| cap), QUANTITY);
                self.all(&award.fixed, OTHER);
                Shape::Text
            }
        }
    }

    fn source(&mut self, source: Source) -> Shape {
        match source {
            Source::New(at) => self.new_columns[at],
            Source::Input(column) => {
                self.as_value[column] = true;
                if matches!(self.declared[column], Some(Reading::Text | Reading::List(_))) {
                    Shape::Text
                } else {
                    Shape::Of(column)
                }
            }
        }
    }

    /// One shape, or one for each column of a range.
    fn shapes(&mut self, ast: &Ast) -> Vec<Shape> {
        match &ast.form {
            Form::Name(name) => return vec![self.source(self.names.source(name, self.part))],
            Form::Range(first, last) => {
                let sources = self.names.sources(Mention::Range(first, last), self.part);
                return sources.into_iter().map(|source| self.source(source)).collect();
            }
            Form::Call(call) => return vec![self.call(call)],
            Form::Text(_) | Form::Blank => return vec![Shape::Open],
            Form::Number { .. } | Form::Negate(_) | Form::Chain(..) => {
                self.each(ast.children(), QUANTITY | CALCULATED);
                return vec![Shape::Known(QUANTITY)];
            }
            Form::Flag(_) | Form::Not(_) | Form::All(_) | Form::Any(_) => self.each(ast.children(), CONDITION),
            Form::IsBlank(_) => self.each(ast.children(), OTHER),
            Form::Equals(..) => _ = self.together(ast.children(), OTHER | CALCULATED),
            Form::Compare(..) => _ = self.together(ast.children(), QUANTITY | CALCULATED),
        }
        vec![Shape::Known(CONDITION)]
    }

    fn call(&mut self, call: &Call) -> Shape {
        let (k, values) = call.arguments.split_at(usize::from(call.function.takes_k()));
        self.each(k, QUANTITY);
        match call.function {
            Function::If | Function::Coalesce => {
                let part = |conditions| {
                    values
                        .iter()
                        .enumerate()
                        .filter(move |(at, _)| call.is_condition(*at) == conditions)
                        .map(|(_, ast)| ast)
                };
                self.each(part(true), CONDITION);
                return self.together(part(false), 0);
            }
            Function::Min | Function::Max | Function::Highest | Function::Lowest | Function::Countback => {
                return self.together(values, QUANTITY);
            }
            Function::Count | Function::Contains | Function::Draw => self.each(values, OTHER),
            _ => self.each(values, QUANTITY | CALCULATED),
        }
        Shape::Known(if call.function == Function::Contains { CONDITION } else { QUANTITY })
    }
}
