//! The files that a folder stands for, and what is refused of a set of files before any is read.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::limits;
use crate::message::{Code, Error, Fault, Phrase};
use crate::unreadable::unreadable;
use crate::value::text::collate;

const EXTENSIONS: [&str; 11] = ["csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xls", "ods", "json", "jsonl", "ndjson"];
/// A web page beside other tables is most often their results, so pages count only in a folder with no other table.
const PAGES: [&str; 2] = ["html", "htm"];

/// The table files directly in a folder, in dictionary order, without hidden files and `~$` lock files. Any other path
/// stands for itself.
pub fn table_files(path: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    let path = path.as_ref();
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let in_folder = |fault: Fault| Error::from(fault.in_file(&path.display().to_string()));
    let mut files = Vec::new();
    for entry in path.read_dir().map_err(|error| in_folder(unreadable(&error, true)))? {
        let file = entry.map_err(|error| in_folder(unreadable(&error, true)))?.path();
        // A link that leads nowhere is kept, so that reading it says so.
        if (is_one_of(&file, &EXTENSIONS) || is_one_of(&file, &PAGES)) && (file.is_file() || !file.exists()) {
            files.push(file);
        }
        if files.len() > limits::TABLES {
            return Err(in_folder(limits::too_many_tables()));
        }
    }
    if files.is_empty() {
        let fault = Fault::table(Code::EmptyTable, say!("files-empty-folder"));
        return Err(in_folder(fault.with_help(say!("files-empty-folder-help"))));
    }
    Ok(tables_among(files))
}

/// Those of a folder's files that [`table_files`] would give, and in its order, by their names alone.
pub fn tables_among(mut files: Vec<PathBuf>) -> Vec<PathBuf> {
    let has_others = files.iter().any(|file| is_one_of(file, &EXTENSIONS));
    files.retain(|file| is_one_of(file, if has_others { &EXTENSIONS } else { &PAGES }));
    files.sort_by(|a, b| collate(&stem(a), &stem(b)).then_with(|| a.cmp(b)));
    files
}

fn is_one_of(file: &Path, extensions: &[&str]) -> bool {
    let has_extension =
        file.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)));
    has_extension && !stem(file).starts_with('.') && !stem(file).starts_with("~$")
}

/// A file's name without its extension.
pub fn stem(file: &Path) -> Cow<'_, str> {
    file.file_stem().unwrap_or_default().to_string_lossy()
}

pub fn check(files: &[PathBuf]) -> Result<(), Fault> {
    if files.len() < 2 {
        return Ok(());
    } else if files.len() > limits::TABLES {
        return Err(limits::too_many_tables());
    }
    let (mut seen, mut bytes) = (HashMap::new(), 0);
    for file in files {
        if let Some(earlier) = file.canonicalize().ok().and_then(|real| seen.insert(real, file)) {
            let message = say!("stack-same-file", earlier = Phrase::file(earlier.to_string_lossy()));
            return Err(Fault::table(Code::RepeatedFile, message)
                .with_help(say!("stack-same-file-help"))
                .in_file(&file.display().to_string()));
        }
        bytes += file.metadata().map_or(0, |about| about.len());
    }
    if bytes > limits::INPUT_BYTES as u64 { Err(limits::table_too_large()) } else { Ok(()) }
}
