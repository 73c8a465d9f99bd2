//! Why a workbook cannot be made.

use std::io;

use rust_xlsxwriter::XlsxError;

use crate::message::{Code, ErrorKind, Fault, Phrase};

pub fn refusal(what: Phrase) -> Fault {
    Fault::table(Code::Limit, what).with_help(say!("report-workbook-help"))
}

pub fn failed(error: XlsxError) -> Fault {
    match error {
        XlsxError::IoError(error) => no_room(&error),
        error => refusal(say!("report-workbook-failed", cause = error.to_string())),
    }
}

pub fn no_room(error: &io::Error) -> Fault {
    Fault::new(ErrorKind::Io(error.kind()), Code::Io, say!("report-workbook-no-room", cause = error.to_string()))
        .with_help(say!("report-workbook-no-room-help"))
}
