//! Follows the tables of a page through its tags.

use html5gum::{State, Token, Tokenizer};

use super::grid::Grid;
use super::tag::Tag;
use crate::limits;
use crate::message::{Fault, Phrase};
use crate::read::options::ReadOptions;
use crate::read::workbook::book::{Tab, unreadable};
use crate::read::workbook::held::Held;
use crate::read::workbook::sheet::{Copies, Sheet};
use crate::wording::brief;

struct Page<'a> {
    options: &'a ReadOptions,
    /// The tables that have not ended, each inside the one before, with how many started before it.
    open: Vec<(usize, Grid)>,
    ended: Vec<(usize, Tab, Sheet)>,
    started: usize,
    /// All tables are held at once, so they share one limit. While one is open, the innermost keeps the count.
    copies: Copies,
    is_by_excel: bool,
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Held, Fault> {
    let mut page = Page {
        options,
        open: Vec::new(),
        ended: Vec::new(),
        started: 0,
        copies: Copies::default(),
        is_by_excel: false,
    };
    let (mut tokens, mut is_code, mut templates, mut has_end) = (Tokenizer::new(text), false, 0usize, false);
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => match code_in(&tag.name) {
                Some(state) => {
                    tokens.set_state(state);
                    is_code = true;
                }
                // A template is a pattern for a script to fill, and is not shown.
                None if *tag.name == b"template" => templates += 1,
                None if templates > 0 => {}
                None => {
                    has_end &= !matches!(&tag.name[..], b"table" | b"tr");
                    page.open(&Tag(tag))?
                }
            },
            Token::EndTag(_) if is_code => is_code = false,
            Token::EndTag(tag) if templates > 0 => templates -= usize::from(*tag.name == b"template"),
            Token::EndTag(tag) => {
                has_end |= matches!(&tag.name[..], b"body" | b"html");
                page.close(&tag.name)?
            }
            Token::String(text) if !is_code && templates == 0 => page.push(&String::from_utf8_lossy(&text))?,
            _ => {}
        }
    }
    // A browser shows what it has, but the rows that are missing may have the winner.
    if !page.open.is_empty() && !has_end {
        let help = say!("workbook-page-cut-help", tag = Phrase::code("</table>"));
        return Err(unreadable(say!("workbook-page-cut"), help));
    }
    page.finish()
}

/// For an element whose content is neither shown nor made of tags: how to read up to its end.
fn code_in(name: &[u8]) -> Option<State> {
    match name {
        b"script" => Some(State::ScriptData),
        b"style" | b"title" | b"iframe" | b"noembed" | b"noframes" => Some(State::RawText),
        _ => None,
    }
}

impl Page<'_> {
    fn innermost(&mut self) -> Option<&mut Grid> {
        self.open.last_mut().map(|(_, grid)| grid)
    }

    fn open(&mut self, tag: &Tag) -> Result<(), Fault> {
        let (options, is_by_excel) = (self.options, self.is_by_excel);
        match (tag.name(), self.innermost()) {
            (b"table", _) => self.start_table(tag)?,
            (b"meta", _) => self.is_by_excel |= tag.get("content").is_some_and(|it| it.starts_with("Excel.Sheet")),
            (_, Some(grid)) => {
                if !grid.open(tag, options)?
                    && let Some(text) = grid.text()
                {
                    text.open(tag, is_by_excel)?;
                }
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &[u8]) -> Result<(), Fault> {
        let options = self.options;
        if name == b"table" {
            self.end_table()?;
        } else if let Some(grid) = self.innermost()
            && !grid.close(name, options)?
            && let Some(text) = grid.text()
        {
            text.close(name);
        }
        Ok(())
    }

    fn push(&mut self, text: &str) -> Result<(), Fault> {
        self.innermost().and_then(Grid::text).map_or(Ok(()), |cell| cell.push(text))
    }

    /// The count of what spans have added so far.
    fn copies(&mut self) -> &mut Copies {
        self.open.last_mut().map_or(&mut self.copies, |(_, grid)| &mut grid.sheet.copies)
    }

    fn start_table(&mut self, tag: &Tag) -> Result<(), Fault> {
        // Only a cell can hold a table. Anywhere else, a new one ends the last.
        if self.innermost().is_some_and(|grid| grid.text().is_none()) {
            self.end_table()?;
        }
        if self.open.len() == limits::NESTING {
            return Err(limits::large_workbook(say!("limit-workbook-nesting", most = limits::NESTING)));
        }
        let mut grid = Grid::default();
        (grid.is_hidden, grid.sheet.copies) = (tag.is_hidden(), *self.copies());
        self.open.push((self.started, grid));
        self.started += 1;
        Ok(())
    }

    fn end_table(&mut self) -> Result<(), Fault> {
        let Some((number, mut grid)) = self.open.pop() else { return Ok(()) };
        grid.end_group(self.options)?;
        *self.copies() = grid.sheet.copies;
        if grid.rows() == 1 && !self.open.is_empty() {
            // A single row inside a cell only lays out that cell's text.
            for cell in grid.sheet.rows().flatten().filter(|_| !grid.is_hidden) {
                let text = grid.sheet.text(cell);
                self.copies().add(1, text.len())?;
                [" ", text, " "].into_iter().try_for_each(|piece| self.push(piece))?;
            }
        } else if !grid.sheet.is_empty() {
            let tab = Tab { name: brief(grid.caption.as_str()).to_string(), hidden: grid.is_hidden };
            self.ended.push((number, tab, grid.sheet));
        }
        limits::few_enough(self.ended.len(), "tables")
    }

    fn finish(mut self) -> Result<Held, Fault> {
        while !self.open.is_empty() {
            self.end_table()?;
        }
        if self.ended.is_empty() {
            return Err(unreadable(say!("workbook-page-no-table"), say!("workbook-page-no-table-help")));
        }
        self.ended.sort_by_key(|(number, ..)| *number);
        let named = |(number, (_, tab, sheet)): (usize, (usize, Tab, Sheet))| match tab.name.is_empty() {
            true => (Tab { name: format!("Table {number}"), ..tab }, sheet),
            false => (tab, sheet),
        };
        Ok(Held::new((1..).zip(self.ended).map(named)))
    }
}
