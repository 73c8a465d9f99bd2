//! XLSX, XLS, ODS and the tables of a web page: opens the workbook in its format.

mod alternates;
mod archive;
mod aside;
mod book;
mod choose;
mod held;
pub mod html;
mod merges;
mod number_format;
mod ods;
mod rows;
mod sheet;
mod stored;
mod xls;
mod xlsx;
mod xml;

use std::panic::{AssertUnwindSafe, catch_unwind};

use book::{Workbook, damaged, has_password};

use super::options::ReadOptions;
use crate::message::{Code, Error, Fault, Fix};
use crate::rules::spec::Spec;
use crate::table::Table;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

fn open<'a>(bytes: &'a [u8], options: &'a ReadOptions) -> Result<Box<dyn Workbook + 'a>, Fault> {
    Ok(match bytes {
        _ if bytes.starts_with(COMPOUND_FILE) => Box::new(xls::open(bytes, options)?),
        _ if !bytes.starts_with(ZIP) => {
            return Err(Fault::table(Code::BadOption, say!("workbook-not-one"))
                .with_cure(say!("files-cure-find-format"), Fix::clear("format")));
        }
        _ => match archive::open(bytes)? {
            archive if archive.index_for_name(ods::CONTENT).is_some() => Box::new(ods::open(archive, options)?),
            archive if archive.index_for_name("encrypted-package").is_some() => return Err(has_password()),
            archive => Box::new(xlsx::open(archive, options)?),
        },
    })
}

/// One table; or, under `input.sheets`, one for each sheet. The first carries the sheets that joins may use.
pub fn tables(
    name: &str,
    bytes: &[u8],
    spec: &Spec,
    options: &ReadOptions,
    is_stacked: bool,
) -> Result<Vec<Table>, Error> {
    let read = || {
        options.check()?;
        let workbook = open(bytes, options).map_err(|fault| fault.in_file(name))?;
        choose::Choice { name, workbook, spec, options, is_stacked }.tables()
    };
    // The reader of XLS is not ours, and a damaged file must not take a caller down.
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(damaged(()).in_file(name).into()))
}

pub fn sheets(bytes: &[u8]) -> Vec<String> {
    let tabs = catch_unwind(|| match html::is_one(bytes) {
        true => html::tabs(bytes),
        false => Some(open(bytes, &ReadOptions::default()).ok()?.tabs()),
    });
    tabs.ok().flatten().into_iter().flatten().filter(|tab| !tab.hidden).map(|tab| tab.name).collect()
}
