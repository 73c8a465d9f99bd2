//! Why a workbook cannot be made.

use std::io;

use rust_xlsxwriter::XlsxError;

use crate::message::{Code, Fault};

pub fn refusal(what: String) -> Fault {
    Fault::table(Code::Limit, what).with_help("write CSV, which has no such limit")
}

pub fn failed(error: XlsxError) -> Fault {
    match error {
        XlsxError::IoError(error) => no_room(&error),
        error => refusal(format!("the workbook cannot be made: {error}")),
    }
}

pub fn no_room(error: &io::Error) -> Fault {
    Fault::io("use a temporary file for the workbook", error)
        .with_help("make room in the system's folder for temporary files, or write CSV")
}
