//! Which programs have a file open for writing. Only Linux tells; elsewhere none are found.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Bits of the `flags` that `/proc` lists for an open file.
const WRITE_ONLY: u32 = 0o1;
const READ_AND_WRITE: u32 = 0o2;
const APPEND: u32 = 0o2000;

pub struct Writer {
    pub file: PathBuf,
    pub program: String,
    pub only_appends: bool,
}

pub fn writers_of<'a>(files: impl Iterator<Item = &'a PathBuf>) -> Vec<Writer> {
    let by_real_path = HashMap::<_, _>::from_iter(files.filter_map(|file| Some((file.canonicalize().ok()?, file))));
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let mut writers = Vec::new();
    // This process may have inherited the file from a shell, and would then wait for itself.
    let is_other = |name: &str| name.parse().is_ok_and(|id: u32| id != std::process::id());
    let others = entries(Path::new("/proc")).filter(|entry| entry.file_name().to_str().is_some_and(is_other));
    for process in others.map(|entry| entry.path()) {
        for open in entries(&process.join("fd")) {
            let Some((path, file)) = fs::read_link(open.path()).ok().and_then(|to| by_real_path.get_key_value(&to))
            else {
                continue;
            };
            // LibreOffice keeps a document open for as long as it shows it, and says so by this file.
            let lock = format!(".~lock.{}#", path.file_name().unwrap_or_default().display());
            let writing = if path.with_file_name(lock).exists() { WRITE_ONLY } else { WRITE_ONLY | READ_AND_WRITE };
            if let Some(flags) = flags(&process.join("fdinfo").join(open.file_name())).filter(|it| it & writing != 0) {
                let program = fs::read_to_string(process.join("comm")).unwrap_or_default();
                writers.push(Writer {
                    file: file.to_path_buf(),
                    program: program.trim().escape_debug().to_string(),
                    only_appends: flags & APPEND != 0,
                });
            }
        }
    }
    writers
}

fn flags(info: &Path) -> Option<u32> {
    let info = fs::read_to_string(info).ok()?;
    u32::from_str_radix(info.lines().find_map(|line| line.strip_prefix("flags:"))?.trim(), 8).ok()
}
