//! Reserves disk space ahead of a large file's bytes. Finding it a block at a time is a third of the cost of writing.

use std::fs::File;
use std::io::{self, Write};

/// A smaller file is left to the system.
const FIRST: u64 = 4 << 20;
const STEP: u64 = 16 << 20;

/// Writes an empty file from its start.
pub struct Reserving<'a> {
    file: &'a File,
    written: u64,
    reserved: u64,
}

impl<'a> Reserving<'a> {
    pub fn new(file: &'a File) -> Reserving<'a> {
        Reserving { file, written: 0, reserved: FIRST }
    }

    /// Gives back the space that was not needed.
    pub fn finish(self) -> io::Result<()> {
        if self.reserved > FIRST { self.file.set_len(self.written) } else { Ok(()) }
    }
}

impl Write for Reserving<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let end = self.written + bytes.len() as u64;
        if end > self.reserved {
            // If this fails, the write either works without it or says why it does not.
            #[cfg(target_os = "linux")]
            let _ = rustix::fs::fallocate(
                self.file,
                rustix::fs::FallocateFlags::KEEP_SIZE,
                self.written,
                end - self.written + STEP,
            );
            self.reserved = end + STEP;
        }
        self.file.write(bytes).inspect(|count| self.written += *count as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
