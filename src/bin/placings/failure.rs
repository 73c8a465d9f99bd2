//! Why a command did not finish, and the exit status for it.

use crate::progress::Console;
use placings::ErrorKind;
use std::io;
use std::path::Path;
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Failure>;

pub struct Failure {
    status: u8,
    pub message: String,
}

impl Failure {
    pub fn new(message: impl std::fmt::Display, help: &str) -> Failure {
        Failure { status: 1, message: format!("error: {message}\n  help: {help}") }
    }

    pub fn usage(message: &str, help: &str) -> Failure {
        Failure { status: 2, ..Failure::new(message, help) }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Failure::reader_left();
        }
        // Some errors go on to name the temporary file, which means nothing to the user.
        let cause = error.to_string();
        let cause = cause.split(" at path ").next().unwrap_or_default();
        Failure::new(
            format!("cannot write {}: {cause}", path.display()),
            "check that its folder exists and has room, and that no program has the file open",
        )
    }

    /// The other end of a pipe has all that it wants, as `head` does.
    fn reader_left() -> Failure {
        Failure { status: 0, message: String::new() }
    }

    pub fn is_reader_leaving(&self) -> bool {
        self.status == 0
    }

    pub fn report(self, console: &Console) -> ExitCode {
        if !self.is_reader_leaving() {
            console.say(self.message);
        }
        self.status.into()
    }
}

impl From<placings::Error> for Failure {
    fn from(error: placings::Error) -> Failure {
        match error.kind() {
            ErrorKind::Io(io::ErrorKind::BrokenPipe) => Failure::reader_left(),
            kind => Failure {
                status: if kind == ErrorKind::Tie { 3 } else { 1 },
                message: error.worded(crate::flags::for_fix),
            },
        }
    }
}
