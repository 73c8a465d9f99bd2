//! The text of XLSX cells: the list that they share, and how one is written.

use crate::limits;
use crate::message::Fault;
use crate::read::workbook::archive::{self, Archive};
use crate::read::workbook::book::damaged;
use crate::read::workbook::xml::{Step, Xml};

#[derive(Default)]
pub struct SharedTexts {
    all: String,
    ends: Vec<u32>,
}

impl SharedTexts {
    pub fn read(archive: &mut Archive, part: &str) -> Result<SharedTexts, Fault> {
        let (mut texts, mut text) = (SharedTexts::default(), String::new());
        // A program that shares no texts may leave the part empty. A cell that asks for one is still refused.
        if archive::find(archive, part).is_some_and(|at| archive.by_index_raw(at).is_ok_and(|part| part.size() == 0)) {
            return Ok(texts);
        }
        let Some(mut xml) = Xml::open(archive, part)? else { return Ok(texts) };
        loop {
            match xml.step()? {
                Step::Open(tag) if tag.name() == "si" => {}
                Step::End => return Ok(texts),
                _ => continue,
            }
            if texts.ends.len() == limits::SHARED_TEXTS {
                return Err(limits::large_workbook(say!("limit-workbook-texts", most = limits::SHARED_TEXTS)));
            }
            read_text(&mut xml, false, &mut text)?;
            texts.all.try_reserve(text.len()).map_err(|_| limits::out_of_memory())?;
            texts.all.push_str(&text);
            texts.ends.push(texts.all.len() as u32);
        }
    }

    pub fn get(&self, at: usize) -> Option<&str> {
        let end = *self.ends.get(at)? as usize;
        Some(&self.all[at.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..end])
    }
}

/// Reads to the end of the element that has just been opened. Unless it `is_text` itself, its text is that of its
/// `t` elements, less the pronunciation that Japanese text carries.
pub fn read_text(xml: &mut Xml, mut is_text: bool, text: &mut String) -> Result<(), Fault> {
    let (mut depth, mut sound_depth) = (0usize, None);
    text.clear();
    while text.len() <= 2 * limits::CELL_BYTES {
        match xml.step()? {
            Step::Open(tag) => {
                sound_depth = sound_depth.or((tag.name() == "rPh").then_some(depth));
                (is_text, depth) = (tag.name() == "t" && sound_depth.is_none(), depth + 1);
            }
            Step::Close(_) if depth == 0 => {
                unescape(text);
                return Ok(());
            }
            Step::Close(_) => {
                (is_text, depth) = (false, depth - 1);
                sound_depth = sound_depth.filter(|opened_at| *opened_at < depth);
            }
            Step::Text(piece) if is_text => text.push_str(&piece),
            Step::Text(_) | Step::Other => {}
            Step::End => return Err(damaged(())),
        }
    }
    Err(limits::long_cell())
}

/// XML cannot hold every character, so a line end may be `_x000D_`. It also takes any line end in it for a line feed.
fn unescape(text: &mut String) {
    if !text.contains(['_', '\r']) {
        return;
    }
    let whole = std::mem::take(text).replace("\r\n", "\n");
    let mut rest = &*whole;
    while let Some((before, after)) = rest.split_once("_x") {
        let code = after.get(..5).and_then(|code| u32::from_str_radix(code.strip_suffix('_')?, 16).ok());
        text.push_str(before);
        if let Some(escaped) = code.and_then(char::from_u32) {
            text.push(escaped);
            rest = &after[5..];
        } else {
            text.push_str("_x");
            rest = after;
        }
    }
    text.push_str(rest);
}
