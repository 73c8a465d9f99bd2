//! What a file is like at one moment. Stamps are compared and events are not awaited, since network and synced
//! folders send none, and a folder that is removed and made again sends no more.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::time::SystemTime;

/// Some disks keep times to two seconds, so this much of a file's end is compared too.
const COMPARED_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub length: u64,
    pub is_empty: bool,
    pub ends_a_line: bool,
    pub content: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    /// `None` if the file is not there.
    pub fn of(path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        let mut end = Vec::new();
        // To read a pipe would empty it. A file that cannot be read gets its message from the run.
        let is_read = metadata.is_file() && read_end(path, metadata.len(), &mut end).is_ok();
        let mut hasher = DefaultHasher::new();
        end.hash(&mut hasher);
        Some(Stamp {
            length: metadata.len(),
            is_empty: is_read && end.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&end).trim_ascii().is_empty(),
            ends_a_line: end.ends_with(b"\n"),
            content: hasher.finish(),
            modified: metadata.modified().ok(),
        })
    }
}

fn read_end(path: &Path, length: u64, end: &mut Vec<u8>) -> std::io::Result<usize> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(length.saturating_sub(COMPARED_BYTES)))?;
    file.take(COMPARED_BYTES).read_to_end(end)
}
