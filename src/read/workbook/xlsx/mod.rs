//! XLSX, straight from its XML. calamine tells neither hidden rows nor whether formulas were calculated, refuses some
//! sound archives, and holds all styles and texts whatever their number.

mod cells;
mod package;
mod texts;

use super::archive::Archive;
use super::book::{Tab, Workbook, damaged};
use super::sheet::Sheet;
use super::xml::Xml;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use package::Package;

pub struct Xlsx<'a> {
    archive: Archive<'a>,
    package: Package,
    options: &'a ReadOptions,
}

pub fn open<'a>(mut archive: Archive<'a>, options: &'a ReadOptions) -> Result<Xlsx<'a>, Fault> {
    Ok(Xlsx { package: Package::read(&mut archive)?, archive, options })
}

impl Workbook for Xlsx<'_> {
    fn tabs(&self) -> Vec<Tab> {
        self.package.sheets.iter().map(|(tab, _)| tab.clone()).collect()
    }

    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault> {
        let (_, part) = self.package.sheets.iter().find(|(tab, _)| tab.name == name).ok_or_else(|| damaged(name))?;
        cells::read(Xml::open(&mut self.archive, part)?.ok_or_else(|| damaged(part))?, &self.package, self.options)
    }
}
