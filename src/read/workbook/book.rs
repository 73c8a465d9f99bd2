//! What a workbook of any format offers, and what is said of one that cannot be read.

use super::sheet::Sheet;
use crate::message::{Code, Fault};

#[derive(Clone)]
pub struct Tab {
    pub name: String,
    pub hidden: bool,
}

pub trait Workbook {
    fn tabs(&self) -> Vec<Tab>;
    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault>;
}

/// `is` finishes the sentence "this file cannot be read, as it …".
pub fn unreadable(is: &str, help: &str) -> Fault {
    Fault::table(Code::UnreadableFile, format!("this file cannot be read, as it {is}")).with_help(help)
}

/// The error of a ZIP or XML library would mean nothing to the user.
pub fn damaged<E>(_: E) -> Fault {
    unreadable(
        "is a damaged or incomplete workbook",
        "save or download it again; a spreadsheet program may be able to repair it",
    )
}

pub fn has_password() -> Fault {
    unreadable("is protected by a password", "open it in a spreadsheet program, and save a copy without one")
}
