//! A table's bytes once they are known to be UTF-8.

use std::ops::{Deref, Range};

use crate::parallel;

/// Always UTF-8.
pub struct Content(Vec<u8>);

impl Content {
    /// Checks on all threads, and gives the bytes back when they are not UTF-8.
    pub fn from_utf8(bytes: Vec<u8>) -> Result<Content, Vec<u8>> {
        // A cut moves on to the start of a character. Both of its sides use the same cut, so the pieces cover all bytes.
        let cut = |at: usize| match at {
            0 => 0,
            _ => at + bytes[at..].iter().take(3).take_while(|byte| *byte & 0xC0 == 0x80).count(),
        };
        let is_utf8 =
            |piece: Range<usize>| simdutf8::basic::from_utf8(&bytes[cut(piece.start)..cut(piece.end)]).is_ok();
        let is_whole = !parallel::map(parallel::ranges(bytes.len(), 1 << 20), is_utf8).contains(&false);
        if is_whole { Ok(Content(bytes)) } else { Err(bytes) }
    }

    pub fn drop_from_end(&mut self, unwanted: char) {
        self.0.truncate(self.trim_end_matches(unwanted).len());
    }

    pub fn add_line_feeds(&mut self, count: usize) {
        self.0.reserve_exact(count);
        self.0.resize(self.len() + count, b'\n');
    }
}

impl From<String> for Content {
    fn from(text: String) -> Content {
        Content(text.into_bytes())
    }
}

impl Deref for Content {
    type Target = str;

    #[inline(always)]
    fn deref(&self) -> &str {
        // SAFETY: it was made from a string or from pieces that are each UTF-8, and has gained and lost only whole characters.
        unsafe { std::str::from_utf8_unchecked(&self.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf8_is_checked_across_the_cuts() {
        let checked = |bytes| Content::from_utf8(bytes).ok().map(|content| content.to_owned());
        for lead in 0..4 {
            let text = "a".repeat((1 << 20) - lead) + "🥇🥈";
            assert_eq!(checked(text.clone().into_bytes()).as_ref(), Some(&text));
            let mut broken = text.into_bytes();
            broken.remove(1 << 20);
            assert_eq!(checked(broken), None);
        }
        assert_eq!(checked(vec![0x80, b'a']), None);
    }
}
