//! Why a command did not finish, and the exit status for it.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use placings::{ErrorKind, Language, Phrase, say};

use crate::flags;
use crate::progress::Console;

pub type Outcome<T = ()> = Result<T, Failure>;

pub struct Failure {
    status: u8,
    pub cause: Cause,
}

/// It is worded last, since the rules may yet choose the language.
pub enum Cause {
    Own { message: Phrase, help: Phrase },
    Library(placings::Error),
}

impl Failure {
    pub fn new(message: Phrase, help: Phrase) -> Failure {
        Failure { status: 1, cause: Cause::Own { message, help } }
    }

    pub fn usage(message: Phrase, help: Phrase) -> Failure {
        Failure { status: 2, ..Failure::new(message, help) }
    }

    pub fn writing(file: Phrase, error: &io::Error) -> Failure {
        let (message, help) = match error.kind() {
            io::ErrorKind::NotFound => (say!("command-write-no-folder", file = file), say!("command-check-name")),
            io::ErrorKind::StorageFull => (say!("command-write-full", file = file), say!("command-write-full-help")),
            io::ErrorKind::PermissionDenied => (say!("command-write-denied", file = file), say!("command-write-help")),
            _ => {
                // Some errors go on to name the temporary file, which means nothing to the user.
                let cause = error.to_string();
                let cause = cause.split(" at path ").next().unwrap_or_default();
                (say!("command-write", file = file, cause = cause), say!("command-write-help"))
            }
        };
        Failure { status: status_of(ErrorKind::Io(error.kind())), ..Failure::new(message, help) }
    }

    /// The other end of a pipe has all that it wants, as `head` does.
    pub fn is_reader_leaving(&self) -> bool {
        self.status == 0
    }

    pub fn report(self, console: &Console) -> ExitCode {
        match self.cause {
            _ if self.is_reader_leaving() => {}
            Cause::Own { message, help } => console.say(printed(console.language(), message, help)),
            Cause::Library(error) => {
                // Rules that have a fault may still have named their language.
                let language = console.chosen_language().unwrap_or(error.language());
                let error = error.in_language(language);
                console.say(error.worded(|fix| flags::for_fix(fix, language)));
                console.offer_own_rules(error.faults().iter().flat_map(|fault| fault.fixes()));
            }
        }
        self.status.into()
    }
}

impl From<placings::Error> for Failure {
    fn from(error: placings::Error) -> Failure {
        Failure { status: status_of(error.kind()), cause: Cause::Library(error) }
    }
}

fn status_of(kind: ErrorKind) -> u8 {
    match kind {
        ErrorKind::Io(io::ErrorKind::BrokenPipe) => 0,
        ErrorKind::Tie => 3,
        _ => 1,
    }
}

/// A fault of a front end's own, laid out as the library's are.
pub fn printed(language: Language, message: Phrase, help: Phrase) -> String {
    [say!("error", message = message), say!("help", help = help)].map(|line| language.word(&line)).join("\n  ")
}

/// A path as an argument of a message.
pub fn file(path: &Path) -> Phrase {
    path.display().to_string().into()
}
