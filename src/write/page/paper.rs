//! How a table is fitted on paper, so that no column is lost: smaller type, then the paper on its side, and then each
//! row as a paragraph.

/// The room within the margins of both A4 and Letter, and the sizes of type, in tenths of a point.
const UPRIGHT: usize = 5_200;
const SIDEWAYS: usize = 7_200;
const USUAL: usize = 90;
const LEAST_UPRIGHT: usize = 70;
const LEAST: usize = 60;

pub struct Paper {
    /// Of the type, in points.
    pub size: String,
    pub is_sideways: bool,
    pub has_cards: bool,
}

impl Paper {
    /// `widths` are the least that the columns need, in characters.
    pub fn new(widths: impl Iterator<Item = usize>) -> Paper {
        // In hundredths of the size. The widest common faces take 64 for a digit, and a cell's padding is 70.
        let width = widths.map(|width| width * 66 + 70).sum::<usize>().max(1);
        let (size, is_sideways, has_cards) = match [UPRIGHT, SIDEWAYS].map(|room| room * 100 / width) {
            [size @ (LEAST_UPRIGHT..), _] => (size, false, false),
            [_, size @ (LEAST..)] => (size, true, false),
            _ => (USUAL, false, true),
        };
        Paper { size: format!("{}.{}", size.min(USUAL) / 10, size.min(USUAL) % 10), is_sideways, has_cards }
    }
}
