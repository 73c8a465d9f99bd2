//! Opens the ZIP archive of an XLSX or ODS file, and refuses one that unpacks past a limit before any of it is parsed.

use super::book::{damaged, has_password};
use crate::limits;
use crate::message::{Code, Fault};
use std::io::{Cursor, Read};

pub type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// An XML parser holds the text between two tags whole. Escapes make a character up to ten bytes.
const LONGEST_TEXT: usize = 10 * limits::CELL_BYTES;

fn too_large() -> Fault {
    limits::large_workbook(say!("limit-workbook-unpacked"))
}

/// Some programs write a part's name in another letter case than they link to it, or with backslashes.
pub fn find(archive: &Archive, name: &str) -> Option<usize> {
    let is_alike = |own: &[u8]| {
        own.iter()
            .map(|byte| if *byte == b'\\' { b'/' } else { byte.to_ascii_lowercase() })
            .eq(name.to_ascii_lowercase().bytes())
    };
    archive.index_for_name(name).or_else(|| archive.file_names_raw().position(is_alike))
}

pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Fault> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut declared = 0u64;
    for at in 0..archive.len() {
        let part = archive.by_index_raw(at).map_err(damaged)?;
        if part.encrypted() {
            return Err(has_password());
        }
        declared = declared.saturating_add(part.size());
    }
    if declared > limits::WORKBOOK_BYTES {
        return Err(too_large());
    }
    // The declared sizes may be false, so each part is also unpacked and counted.
    let (mut unpacked, mut buffer) = (0, vec![0; 1 << 16]);
    for at in 0..archive.len() {
        let mut part = archive.by_index(at).map_err(damaged)?;
        let (size, mut read, mut since_tag) = (part.size(), 0, 0);
        while let len @ 1.. = part.read(&mut buffer).map_err(damaged)? {
            (read, unpacked) = (read + len as u64, unpacked + len as u64);
            since_tag = memchr::memrchr(b'<', &buffer[..len]).map_or(since_tag + len, |tag| len - tag);
            if unpacked > limits::WORKBOOK_BYTES {
                return Err(too_large());
            } else if read > size {
                return Err(Fault::table(Code::Limit, say!("limit-workbook-understated"))
                    .with_help(say!("limit-workbook-understated-help")));
            } else if since_tag > LONGEST_TEXT && part.name_raw().ends_with(b".xml") {
                return Err(limits::long_cell());
            }
        }
    }
    Ok(archive)
}
