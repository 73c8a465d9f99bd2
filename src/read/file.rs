//! Gets the bytes of a file or a stream into memory. They are read and not mapped: a mapped file that an editor
//! truncates would kill the process.

use crate::error::Fault;
use crate::table::{Builder, PADDING};
use crate::{limits, machine};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

fn fault(error: io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::OutOfMemory => Builder::out_of_memory(),
        io::ErrorKind::NotFound => Fault::io("read the table", &error).cure("check the file's name and folder"),
        _ => Fault::io("read the table", &error),
    }
}

pub fn read_path(path: &Path) -> Result<Vec<u8>, Fault> {
    let mut file = File::open(path).map_err(fault)?;
    let len = file.metadata().ok().filter(|about| about.is_file()).map_or(0, |about| about.len());
    let len = usize::try_from(len).ok().filter(|len| *len <= limits::INPUT_BYTES).ok_or_else(Builder::too_large)?;
    let mut bytes = machine::with_huge_pages(
        bytemuck::allocation::try_zeroed_vec(len + PADDING).map_err(|()| Builder::out_of_memory())?,
    );
    bytes.truncate(len);
    fill(&mut file, &mut bytes).map_err(fault)?;
    // A pipe has no length, and a file may have grown.
    read_stream(file, bytes)
}

#[cfg(unix)]
fn fill(file: &mut File, bytes: &mut [u8]) -> io::Result<()> {
    use std::{io::Seek, os::unix::fs::FileExt};
    const PIECE: usize = 8 << 20;
    if !bytes.is_empty() {
        file.seek(io::SeekFrom::Start(bytes.len() as u64))?;
    }
    let pieces = bytes.chunks_mut(PIECE).enumerate();
    crate::parallel::map(pieces, |(at, piece)| file.read_exact_at(piece, (at * PIECE) as u64)).into_iter().collect()
}

#[cfg(not(unix))]
fn fill(file: &mut File, bytes: &mut [u8]) -> io::Result<()> {
    file.read_exact(bytes)
}

/// Appends the rest of a stream to `bytes`.
pub fn read_stream(reader: impl Read, mut bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let room = limits::INPUT_BYTES - bytes.len();
    if reader.take(room as u64 + 1).read_to_end(&mut bytes).map_err(fault)? > room {
        Err(Builder::too_large())
    } else {
        Ok(bytes)
    }
}
