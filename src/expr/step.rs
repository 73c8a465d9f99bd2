//! The whole columns that an expression needs before it can run block by block.

use std::ops::Range;
use std::sync::Arc;

use super::arguments::{Cause, Textual};
use super::frame::Frame;
use super::node::{Folding, Gathering, Node, Read, Within, call, call_with, for_all_rows, groups, row_by_row};
use super::texts;
use crate::ids::Id;
use crate::value::text::trim;
use crate::value::{BLANK, BLOCK, Block, Column, Style, Value, Vector, Words};
use crate::{limits, parallel};

#[derive(Clone)]
pub enum Step {
    Shared(Node),
    Grouped(Folding, Within),
    Opponent(Node),
    RowNumbers,
    /// New text must join the frame's words, which blocks that run side by side cannot change.
    Text(Textual, Vec<Node>, Vec<Style>),
    /// `list` down a group.
    Listing(Node, Style, Within),
}

impl Step {
    pub fn run(&self, frame: &mut Frame) -> Result<Arc<Column>, Cause> {
        Ok(match self {
            Step::Shared(node) => node.compute(frame)?,
            Step::Opponent(node) => node.compute(frame)?.picked(&frame.opponents.rows).into(),
            Step::RowNumbers => Column::of_codes(frame.rows, |row| row.index() as i64 + 1).into(),
            Step::Grouped(Folding { fold, k, values }, within) => {
                let (values, groups) = (values[0].compute(frame)?, groups(within, frame)?);
                let k = k.as_ref().map(|k| k.compute(frame)).transpose()?;
                let k = k.as_ref();
                match fold {
                    Gathering::Fold(fold) => fold.down_groups(&values, k, &groups, &frame.skips)?.into(),
                    Gathering::Summary(summary) => summary.down_groups(&values, k, &groups, &frame.skips)?.into(),
                }
            }
            Step::Text(function, arguments, styles) => {
                let in_one_row =
                    |row: &Range<usize>, read: Read| call_with(*function, arguments, styles, frame, row, read);
                if let Some(Ok(texts)) = for_all_rows(frame, in_one_row) {
                    let code = Some(code(&texts[0], &mut frame.words)?).filter(|code| *code != BLANK);
                    return Ok(Column::uniform(code.map(Value::whole), frame.rows).into());
                }
                let mut blocks = Vec::new();
                for rows in parallel::ranges(frame.rows, BLOCK) {
                    let texts = |rows: &Range<usize>| call(*function, arguments, styles, frame, rows);
                    let texts = texts(&rows).or_else(|_| row_by_row(rows, |row| Ok(texts(row)?.remove(0))))?;
                    let codes = texts.iter().map(|text| code(text, &mut frame.words)).collect::<Result<_, _>>()?;
                    blocks.push(Block::new(Vector::whole(codes)));
                }
                Column::new(blocks, frame.rows).into()
            }
            Step::Listing(values, style, within) => {
                let (values, groups, mut codes) = (values.compute(frame)?, groups(within, frame)?, Vec::new());
                for rows in groups.iter() {
                    let mut list = String::new();
                    for value in rows.iter().filter_map(|row| values.get(*row)) {
                        texts::append(&mut list, ", ", &style.show(Some(&value), &frame.words))?;
                    }
                    codes.push(code(&list, &mut frame.words)?);
                }
                Column::spread(Column::of_codes(codes.len(), |set| codes[set.index()]), &groups).into()
            }
        })
    }
}

fn code(text: &str, words: &mut Words) -> Result<i64, Cause> {
    match trim(text) {
        "" => Ok(BLANK),
        _ if words.bytes() > limits::INPUT_BYTES => Err(Cause::LongText),
        _ => Ok(words.add(text)),
    }
}
