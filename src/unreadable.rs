//! Why the system would not give a file or a folder.

use std::io;

use crate::limits;
use crate::message::{Code, ErrorKind, Fault, Phrase};
use crate::wording::printable;

/// What Windows gives for a file that a spreadsheet program holds open.
const LOCKED_ON_WINDOWS: [i32; 2] = [32, 33];

/// The usual causes have words of our own, since the system's are in its language and not the reader's.
pub fn unreadable(error: &io::Error, is_folder: bool) -> Fault {
    use io::ErrorKind::*;
    let (fault, folder) =
        (|message: Phrase| Fault::new(ErrorKind::Io(error.kind()), Code::Io, message), Phrase::flag(is_folder));
    let is_locked = cfg!(windows) && error.raw_os_error().is_some_and(|code| LOCKED_ON_WINDOWS.contains(&code));
    match error.kind() {
        OutOfMemory => limits::out_of_memory(),
        NotFound | NotADirectory => fault(say!("files-not-found")).with_help(say!("files-not-found-help")),
        PermissionDenied => {
            fault(say!("files-no-permission", folder = folder)).with_help(say!("files-no-permission-help"))
        }
        IsADirectory => fault(say!("files-is-folder")).with_help(say!("files-is-folder-help")),
        _ if is_locked => fault(say!("files-locked")).with_help(say!("files-locked-help")),
        _ => fault(say!("files-unreadable", folder = folder, cause = printable(&error.to_string()).into_owned())),
    }
}
