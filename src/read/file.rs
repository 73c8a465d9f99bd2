//! Gets the bytes of a file or a stream into memory.

use crate::limits;
use crate::machine::{self, Bytes};
use crate::message::Fault;
use crate::table::PADDING;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Below this, reading a file takes a few milliseconds, and mapping it is not worth a thread.
const WORTH_MAPPING: usize = 16 << 20;

fn fault(error: io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::OutOfMemory => limits::out_of_memory(),
        io::ErrorKind::NotFound => Fault::io("read the table", &error).with_help("check the file's name and folder"),
        _ => Fault::io("read the table", &error),
    }
}

pub fn read_path(path: &Path) -> Result<Bytes, Fault> {
    let mut file = File::open(path).map_err(fault)?;
    let len = file.metadata().ok().filter(|about| about.is_file()).map_or(0, |about| about.len());
    let len =
        usize::try_from(len).ok().filter(|len| *len <= limits::INPUT_BYTES).ok_or_else(limits::table_too_large)?;
    let mapped = (len >= WORTH_MAPPING).then(|| Bytes::mapped(&file, PADDING)).flatten();
    if let Some(mapped) = mapped.filter(|mapped| mapped.len() == len) {
        return Ok(mapped);
    }
    let mut bytes = machine::with_huge_pages(
        bytemuck::allocation::try_zeroed_vec(len + PADDING).map_err(|()| limits::out_of_memory())?,
    );
    bytes.truncate(len);
    fill(&mut file, &mut bytes).map_err(fault)?;
    // A pipe has no length, and a file may have grown.
    read_stream(file, bytes).map(Bytes::Own)
}

#[cfg(unix)]
fn fill(file: &mut File, bytes: &mut [u8]) -> io::Result<()> {
    use std::io::Seek;
    use std::os::unix::fs::FileExt;
    const PIECE: usize = 8 << 20;
    const STEP: usize = 128 << 10;
    const PAGE: usize = 4096;
    if !bytes.is_empty() {
        file.seek(io::SeekFrom::Start(bytes.len() as u64))?;
    }
    let (file, is_large) = (&*file, bytes.len() > PIECE);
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
fn fill(file: &mut File, bytes: &mut [u8]) -> io::Result<()> {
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
