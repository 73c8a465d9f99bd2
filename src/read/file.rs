//! Gets the bytes of a file or a stream into memory.

use crate::limits;
use crate::machine;
use crate::message::{Code, Fault};
use crate::table::PADDING;
use crate::unreadable::unreadable;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

/// How often a file is read before it counts as one that is still being written.
const TRIES: usize = 3;

fn fault(error: io::Error) -> Fault {
    unreadable(&error, false)
}

pub fn read_path(path: &Path) -> Result<Vec<u8>, Fault> {
    read_unchanged(path, read_file)
}

/// A save in the middle of reading would leave some of the old rows and some of the new, so the file is read again.
fn read_unchanged(path: &Path, mut read: impl FnMut(&File, u64) -> Result<Vec<u8>, Fault>) -> Result<Vec<u8>, Fault> {
    for _ in 0..TRIES {
        let file = File::open(path).map_err(fault)?;
        // A pipe has no length, and cannot be read twice.
        let Some(before @ (len, _)) = stamp(&file) else { return read(&file, 0) };
        let bytes = read(&file, len);
        if stamp(&file) == Some(before) {
            return bytes;
        }
    }
    Err(Fault::table(Code::UnreadableFile, say!("files-changing")).with_help(say!("files-changing-help")))
}

fn stamp(file: &File) -> Option<(u64, Option<SystemTime>)> {
    file.metadata().ok().filter(Metadata::is_file).map(|about| (about.len(), about.modified().ok()))
}

fn read_file(file: &File, len: u64) -> Result<Vec<u8>, Fault> {
    let len =
        usize::try_from(len).ok().filter(|len| *len <= limits::INPUT_BYTES).ok_or_else(limits::table_too_large)?;
    let mut bytes = machine::with_huge_pages(
        bytemuck::allocation::try_zeroed_vec(len + PADDING).map_err(|()| limits::out_of_memory())?,
    );
    bytes.truncate(len);
    fill(file, &mut bytes).map_err(fault)?;
    read_stream(file, bytes)
}

#[cfg(unix)]
fn fill(mut file: &File, bytes: &mut [u8]) -> io::Result<()> {
    use std::io::Seek;
    use std::os::unix::fs::FileExt;
    const PIECE: usize = 8 << 20;
    const STEP: usize = 128 << 10;
    const PAGE: usize = 4096;
    if !bytes.is_empty() {
        file.seek(io::SeekFrom::Start(bytes.len() as u64))?;
    }
    let is_large = bytes.len() > PIECE;
    let read = |(at, piece): (usize, &mut [u8])| {
        if !is_large {
            return file.read_exact_at(piece, 0);
        }
        // A large allocation starts 16 bytes into a page, and at just that offset the kernel's copy is three times
        // slower on AMD processors. Going through a small buffer in the middle of a page avoids it.
        let mut space = vec![0; STEP + 2 * PAGE];
        let offset = PAGE - space.as_ptr().addr() % PAGE + PAGE / 2;
        (at * PIECE..).step_by(STEP).zip(piece.chunks_mut(STEP)).try_for_each(|(from, step)| {
            let through = &mut space[offset..][..step.len()];
            file.read_exact_at(through, from as u64).map(|()| step.copy_from_slice(through))
        })
    };
    crate::parallel::map(bytes.chunks_mut(PIECE).enumerate(), read).into_iter().collect()
}

#[cfg(not(unix))]
fn fill(mut file: &File, bytes: &mut [u8]) -> io::Result<()> {
    file.read_exact(bytes)
}

/// Appends the rest of a stream to `bytes`.
pub fn read_stream(reader: impl Read, mut bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let room = limits::INPUT_BYTES - bytes.len();
    if reader.take(room as u64 + 1).read_to_end(&mut bytes).map_err(fault)? > room {
        Err(limits::table_too_large())
    } else {
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_saved_while_it_is_read_is_read_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table.csv");
        let with_saves = |saves: usize| {
            std::fs::write(&path, "a").unwrap();
            let mut later = (2..2 + saves).map(|len| "b".repeat(len));
            read_unchanged(&path, |file, len| {
                let bytes = read_file(file, len);
                later.next().inspect(|text| std::fs::write(&path, text).unwrap());
                bytes
            })
        };
        assert_eq!([0, 2].map(|saves| with_saves(saves).unwrap()), [&b"a"[..], b"bbb"]);
        assert_eq!(with_saves(TRIES).unwrap_err().code(), "unreadable_file");
    }
}
