//! How each input column is to be read: as the rules declare it, or else as they use it.

use typed_index_collections::TiVec;

use super::names::Names;
use crate::expr::{Mention, ParsedExpr, Shape, Usage, Uses};
use crate::ids::{ColumnRef, InputColumn, NewColumn};
use crate::rules::Part;
use crate::rules::spec::Rule;
use crate::table::{Expected, Heading, Reading};

pub struct Typing {
    pub reading: Reading,
    pub is_declared: bool,
    /// Columns of one class must come out as text together.
    pub class: InputColumn,
    pub is_calculated: bool,
    /// Whether the rules need it in that reading, and whether they need it to group by.
    pub as_value: bool,
    pub as_group: bool,
}

/// A walk over all expressions of the rules.
struct Walk<'a> {
    names: &'a Names,
    usage: Usage,
    typings: TiVec<InputColumn, Typing>,
    new_columns: TiVec<NewColumn, Shape>,
}

pub fn typings(names: &Names, headings: &[Heading], order: &[NewColumn]) -> TiVec<InputColumn, Typing> {
    let spec = &names.spec;
    let unused = |class| Typing {
        reading: Reading::Text,
        is_declared: false,
        class,
        is_calculated: false,
        as_value: false,
        as_group: false,
    };
    let mut walk = Walk {
        names,
        usage: Usage::new(names.headers.len()),
        typings: names.headers.keys().map(unused).collect(),
        new_columns: vec![Shape::Open; spec.columns.len()].into(),
    };
    walk.declarations(headings);
    walk.each(&spec.input.require, Uses::CONDITION, Part::Input);
    for column in order {
        walk.new_columns[*column] = walk.rule(&spec.columns[*column].rule, Part::Definition(*column));
    }
    for view in &spec.outputs {
        walk.each(&view.only, Uses::CONDITION, Part::Output);
        walk.each(view.braces.iter().flatten(), Uses::NONE, Part::Output);
        walk.each(view.order.iter().map(|key| &key.expr), Uses::ORDER, Part::Output);
    }
    walk.each(spec.all_called().filter_map(|(_, called)| called.expression()), Uses::NONE, Part::Output);
    for notice in &spec.notices {
        walk.one(&notice.when, Uses::CONDITION, Part::Output);
        walk.each(&notice.braces, Uses::NONE, Part::Output);
    }
    for (mention, part) in spec.mentions().filter(|(mention, _)| matches!(mention, Mention::Group(_))) {
        let is_id = part == Part::Input;
        for column in names.inputs(mention, part) {
            walk.typings[column].as_group |= !is_id;
            walk.usage.add(Shape::Of(column), if is_id { Uses::OTHER } else { Uses::TEXT });
        }
    }
    for (column, typing) in walk.typings.iter_mut_enumerated() {
        let uses = walk.usage.of(column);
        (typing.class, typing.is_calculated) = (walk.usage.class(column), uses.has(Uses::CALCULATED));
        if !typing.is_declared {
            typing.reading = reading_for(uses);
        }
    }
    walk.typings
}

fn reading_for(uses: Uses) -> Reading {
    if uses.has(Uses::CONDITION) {
        Reading::Flag
    } else if uses.has(Uses::QUANTITY) {
        Reading::Quantity(Expected::Any)
    } else if !uses.has(Uses::ORDER) || uses.has(Uses::TEXT) {
        Reading::Text
    } else if uses.has(Uses::OTHER) {
        // As text, -3 and 9.5 would be misplaced; and where all cells are values, the other uses see no change.
        Reading::Quantity(Expected::IfAllFit)
    } else {
        Reading::Quantity(Expected::IfMostFit)
    }
}

impl Walk<'_> {
    fn declarations(&mut self, headings: &[Heading]) {
        for ((column, typing), heading) in self.typings.iter_mut_enumerated().zip(headings) {
            if let Some(reading) = &heading.declared {
                (typing.reading, typing.is_declared, typing.as_value) =
                    (reading.clone(), true, *reading != Reading::Text);
            }
            let uses = match typing.reading {
                Reading::Quantity(_) => Uses::QUANTITY,
                Reading::Flag => Uses::CONDITION,
                _ => Uses::NONE,
            };
            self.usage.add(Shape::Of(column), uses);
        }
    }

    fn one(&mut self, expr: &ParsedExpr, uses: Uses, part: Part) -> Shape {
        let mut shape = |column| match column {
            ColumnRef::New(column) => self.new_columns[column],
            ColumnRef::Input(column) => {
                let typing = &mut self.typings[column];
                typing.as_value = true;
                let is_text = typing.is_declared && matches!(typing.reading, Reading::Text | Reading::List(_));
                if is_text { Shape::Text } else { Shape::Of(column) }
            }
        };
        self.usage.together([&expr.ast], uses, &mut |mention| {
            self.names.columns(mention, part).into_iter().map(&mut shape).collect()
        })
    }

    fn each<'e>(&mut self, exprs: impl IntoIterator<Item = &'e ParsedExpr>, uses: Uses, part: Part) {
        for expr in exprs {
            self.one(expr, uses, part);
        }
    }

    fn rule(&mut self, rule: &Rule, part: Part) -> Shape {
        match rule {
            Rule::Formula(expr) => self.one(expr, Uses::NONE, part),
            Rule::Ranking(ranking) => {
                self.each(ranking.by.iter().map(|key| &key.expr), Uses::QUANTITY, part);
                self.each(&ranking.only, Uses::CONDITION, part);
                Shape::Known(Uses::QUANTITY)
            }
            Rule::Award(award) => {
                self.each(award.conditions(), Uses::CONDITION, part);
                self.each(award.caps.iter().map(|(_, cap)| cap), Uses::QUANTITY, part);
                self.each(award.quotas(), Uses::QUANTITY, part);
                self.each(award.prefer.iter().map(|key| &key.expr), Uses::ORDER, part);
                self.each(&award.fixed, Uses::OTHER, part);
                Shape::Text
            }
            // Keys are matched as they are written.
            Rule::Join(_) => Shape::Open,
        }
    }
}
