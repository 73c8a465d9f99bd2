//! A buffer that takes short pieces without a loop: each is copied at a fixed size, and the surplus is
//! overwritten by the next.

/// A piece, padded, and its length.
pub type Short = ([u8; 32], usize);

#[derive(Default)]
pub struct Buffer {
    space: Vec<u8>,
    /// How much of the space is in use.
    pub len: usize,
}

impl Buffer {
    pub fn bytes(&self) -> &[u8] {
        &self.space[..self.len]
    }

    /// Appends the first `len` bytes of `padded`, which has more, and then `end`. `N` is a power of two.
    #[inline(always)]
    pub fn put<const N: usize>(&mut self, padded: &[u8; N], len: usize, end: u8) {
        debug_assert!(N.is_power_of_two() && len < N);
        let at = self.len;
        match self.space.get_mut(at..).and_then(<[u8]>::first_chunk_mut::<N>) {
            Some(room) => {
                *room = *padded;
                room[len % N] = end;
                self.len = at + len + 1;
            }
            None => self.grow_and_put(*padded, len, end),
        }
    }

    #[cold]
    #[inline(never)]
    fn grow_and_put<const N: usize>(&mut self, padded: [u8; N], len: usize, end: u8) {
        self.grow(self.len + N);
        self.extend(&padded[..len]);
        self.extend(&[end]);
    }

    #[cold]
    fn grow(&mut self, least: usize) {
        self.space.resize(least + least / 2, 0);
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        let end = self.len + bytes.len();
        if self.space.len() < end {
            self.grow(end);
        }
        self.space[self.len..end].copy_from_slice(bytes);
        self.len = end;
    }

    #[inline(always)]
    pub fn replace_last(&mut self, byte: u8) {
        if let Some(last) = self.space.get_mut(self.len.wrapping_sub(1)) {
            *last = byte;
        }
    }

    /// All but the last byte, if that is short.
    pub fn as_short(&self) -> Option<Short> {
        let (mut padded, len) = ([0; 32], self.len.checked_sub(1)?);
        padded.get_mut(..self.len)?.copy_from_slice(self.bytes());
        Some((padded, len))
    }
}
