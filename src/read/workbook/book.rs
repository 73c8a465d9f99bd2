//! What a workbook of any format offers, and what is said of one that cannot be read.

use super::sheet::Sheet;
use crate::message::{Code, Fault, Phrase};

#[derive(Clone)]
pub struct Tab {
    pub name: String,
    pub hidden: bool,
}

pub trait Workbook {
    fn tabs(&self) -> Vec<Tab>;
    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault>;
}

pub fn unreadable(message: Phrase, help: Phrase) -> Fault {
    Fault::table(Code::UnreadableFile, message).with_help(help)
}

/// The error of a ZIP or XML library would mean nothing to the user.
pub fn damaged<E>(_: E) -> Fault {
    unreadable(say!("workbook-damaged"), say!("workbook-damaged-help"))
}

pub fn has_password() -> Fault {
    unreadable(say!("workbook-password"), say!("workbook-password-help"))
}

pub fn is_document() -> Fault {
    unreadable(say!("workbook-document"), say!("workbook-document-help"))
}
