//! A table's bytes, in memory of our own or in a mapped file; and the same once they are known to be UTF-8.

use std::fs::File;
use std::ops::{Deref, Range};

use super::mapping::Mapping;
use crate::parallel;

pub enum Bytes {
    Own(Vec<u8>),
    /// With how much of it is in use.
    Mapped(Mapping, usize),
}

impl Bytes {
    /// With `room` for padding. `None` if the file has to be read.
    pub fn mapped(file: &File, room: usize) -> Option<Bytes> {
        Mapping::new(file, room).map(|(mapping, len)| Bytes::Mapped(mapping, len))
    }

    pub fn fill(&mut self, range: Range<usize>, byte: u8) {
        match self {
            Bytes::Own(bytes) => bytes[range].fill(byte),
            Bytes::Mapped(mapping, _) => mapping.fill(range, byte),
        }
    }

    /// Any new bytes are line feeds.
    fn resize(&mut self, new_len: usize) {
        match self {
            Bytes::Own(bytes) => {
                bytes.reserve_exact(new_len.saturating_sub(bytes.len()));
                bytes.resize(new_len, b'\n');
            }
            Bytes::Mapped(mapping, len) => {
                mapping.fill(new_len.min(*len)..new_len, b'\n');
                *len = new_len;
            }
        }
    }
}

impl Deref for Bytes {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        match self {
            Bytes::Own(bytes) => bytes,
            Bytes::Mapped(mapping, len) => &mapping.bytes()[..*len],
        }
    }
}

/// Always UTF-8.
pub struct Content(Bytes);

impl Content {
    /// Checks on all threads, and gives the bytes back when they are not UTF-8.
    pub fn from_utf8(bytes: Bytes) -> Result<Content, Bytes> {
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
        self.0.resize(self.trim_end_matches(unwanted).len());
    }

    /// A mapped file takes no more than the room that it was given.
    pub fn add_line_feeds(&mut self, count: usize) {
        self.0.resize(self.len() + count);
    }
}

impl From<String> for Content {
    fn from(text: String) -> Content {
        Content(Bytes::Own(text.into_bytes()))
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
        let checked = |bytes| Content::from_utf8(Bytes::Own(bytes)).ok().map(|content| content.to_owned());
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
