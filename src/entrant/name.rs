//! How the cells of a name are put together.

use crate::value::text::fold;

/// How a name's columns are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Joining {
    /// As they are listed, with a space.
    #[default]
    Listed,
    /// The parts of a person's name, in the order of the headers' language.
    Parts {
        is_surname_first: bool,
        /// One is headed just `Name`, and so may hold the whole of it.
        may_overlap: bool,
    },
}

/// Chinese, Japanese or Korean writing, which has no space within a name.
pub fn is_east_asian(c: char) -> bool {
    matches!(c,
        '\u{3005}'..='\u{3007}' | '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}'
        | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{323AF}')
}

impl Joining {
    /// Leaves the cells that are spoken, in their order, and gives what stands between them.
    pub fn arrange<C>(self, cells: &mut Vec<(C, String)>) -> &'static str {
        cells.retain(|(_, text)| !text.is_empty());
        let Joining::Parts { is_surname_first, may_overlap } = self else { return " " };
        if may_overlap && let Some(whole) = cells.iter().position(|(_, text)| holds_all(text, cells)) {
            cells.swap(0, whole);
            cells.truncate(1);
        }
        if cells.is_empty() || !cells.iter().all(|(_, text)| text.chars().all(is_east_asian)) {
            return " ";
        }
        // 王 and 小明 are 王小明 under English headers too.
        if !is_surname_first {
            cells.rotate_right(1);
        }
        ""
    }

    pub fn join<C>(self, mut cells: Vec<(C, String)>) -> String {
        let joint = self.arrange(&mut cells);
        Vec::from_iter(cells.into_iter().map(|(_, text)| text)).join(joint)
    }
}

/// Whether a cell of several words has every cell's words among them.
fn holds_all<C>(text: &str, cells: &[(C, String)]) -> bool {
    let spaced = |text: &str| format!(" {} ", fold(text));
    text.contains(' ') && cells.iter().all(|(_, part)| spaced(text).contains(&spaced(part)))
}
