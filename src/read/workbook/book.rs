//! What a workbook of any format offers.

use super::sheet::Sheet;
use crate::message::{Code, Fault};

pub struct Tab {
    pub name: String,
    pub hidden: bool,
}

pub trait Workbook {
    fn tabs(&self) -> Vec<Tab>;
    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault>;
}

pub fn damaged(error: impl std::fmt::Display) -> Fault {
    Fault::table(
        Code::UnreadableFile,
        format!("this workbook cannot be read: {}", crate::wording::brief(&error.to_string())),
    )
    .with_help("open it in a spreadsheet program and save it again as XLSX or CSV, without a password")
}

/// The worksheets of a workbook that calamine has opened.
pub fn calamine_tabs(sheets: &[calamine::Sheet]) -> Vec<Tab> {
    let worksheets = sheets.iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    worksheets
        .map(|sheet| Tab { name: sheet.name.clone(), hidden: sheet.visible != calamine::SheetVisible::Visible })
        .collect()
}
