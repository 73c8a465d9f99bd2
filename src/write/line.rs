//! One row of delimited text in the making. It takes short pieces without a loop: each is copied at a fixed size,
//! and the surplus is overwritten by the next.

/// A piece, padded, and its length.
pub type Short = ([u8; 32], usize);

/// The most bytes that a line holds before a piece of up to 64 is added.
const ROOM: usize = 128;

pub struct Line {
    /// The start of a row that has outgrown `space`.
    spilled: Vec<u8>,
    space: [u8; ROOM + 64],
    /// How much of the space is in use.
    len: usize,
}

impl Line {
    pub const EMPTY: Line = Line { spilled: Vec::new(), space: [0; _], len: 0 };

    /// Appends the first `len` bytes of `padded`, which has more, and then `end`. `N` is a power of two.
    #[inline(always)]
    pub fn put<const N: usize>(&mut self, padded: &[u8; N], len: usize, end: u8) {
        debug_assert!(N.is_power_of_two() && len < N);
        let mut at = self.len;
        if at > ROOM {
            self.spill();
            at = 0;
        }
        self.space[at..at + N].copy_from_slice(padded);
        self.space[at + len % N] = end;
        self.len = at + len + 1;
    }

    /// Takes back the `end` of the last piece.
    #[inline(always)]
    pub fn drop_end_if(&mut self, unwanted: bool) {
        self.len -= usize::from(unwanted);
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        match self.space.get_mut(self.len..self.len + bytes.len()) {
            Some(room) => {
                room.copy_from_slice(bytes);
                self.len += bytes.len();
            }
            None => {
                self.spill();
                self.spilled.extend_from_slice(bytes);
            }
        }
    }

    #[cold]
    fn spill(&mut self) {
        self.spilled.extend_from_slice(&self.space[..std::mem::take(&mut self.len)]);
    }

    /// Moves the row to `out`, with a line feed in place of its last `end`.
    #[cold]
    fn finish_long(&mut self, out: &mut Vec<u8>) {
        self.spill();
        out.append(&mut self.spilled);
        if let Some(last) = out.last_mut() {
            *last = b'\n';
        }
    }

    /// All but the last `end`, if that is short.
    pub fn as_short(&self) -> Option<Short> {
        let is_short = self.spilled.is_empty() && (1..=32).contains(&self.len);
        self.space.first_chunk().filter(|_| is_short).map(|padded| (*padded, self.len - 1))
    }
}

/// Where finished lines are put end to end, since adding each to a vector by itself would cost more than making it.
pub struct Space([u8; 4096]);

impl Default for Space {
    fn default() -> Space {
        Space([0; _])
    }
}

impl Space {
    /// Moves the rows to `out`, each with a line feed in place of its last `end`.
    #[inline(always)]
    pub fn finish<'a>(&mut self, lines: impl IntoIterator<Item = &'a mut Line>, out: &mut Vec<u8>) {
        const USUAL: usize = 96;
        let mut used = 0;
        for line in lines {
            let is_short = line.spilled.is_empty() && line.len > 0 && line.len <= line.space.len();
            match self.0.get_mut(used..).and_then(|room| room.first_chunk_mut::<{ ROOM + 64 }>()).filter(|_| is_short) {
                Some(room) => {
                    room[..USUAL].copy_from_slice(&line.space[..USUAL]);
                    if line.len > USUAL {
                        room[USUAL..].copy_from_slice(&line.space[USUAL..]);
                    }
                    room[line.len - 1] = b'\n';
                    used += std::mem::take(&mut line.len);
                }
                None => {
                    out.extend_from_slice(&self.0[..std::mem::take(&mut used)]);
                    line.finish_long(out);
                }
            }
        }
        out.extend_from_slice(&self.0[..used]);
    }
}
