//! XLSX, XLS and ODS: opens the workbook and chooses the sheet.

mod archive;
mod book;
mod ods;
mod rows;
mod sheet;
mod stored;
mod xls;
mod xlsx;
mod xml;

use super::body::Body;
use super::header::Header;
use super::job::Job;
use super::lines::empty_file;
use super::options::ReadOptions;
use crate::message::{Code, Fix, Notice, Place, Source};
use book::{Tab, Workbook, damaged, has_password};

use crate::message::Fault;
use crate::value::text::fold;
use crate::wording::{choices, quoted};
use sheet::Sheet;
use std::panic::{AssertUnwindSafe, catch_unwind};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

fn open<'a>(bytes: &'a [u8], options: &'a ReadOptions) -> Result<Box<dyn Workbook + 'a>, Fault> {
    Ok(match bytes {
        _ if bytes.starts_with(COMPOUND_FILE) => Box::new(xls::open(bytes, options)?),
        _ if !bytes.starts_with(ZIP) => {
            return Err(Fault::table(Code::BadOption, "this is not a workbook")
                .with_help("let the content tell the format")
                .with_fixes([Fix::clear("format")]));
        }
        _ => match archive::open(bytes)? {
            archive if archive.index_for_name(ods::CONTENT).is_some() => Box::new(ods::open(archive, options)?),
            archive if archive.index_for_name("encrypted-package").is_some() => return Err(has_password()),
            archive => Box::new(xlsx::open(archive, options)?),
        },
    })
}

pub fn read(job: &mut Job, bytes: &[u8]) -> Result<Body, Fault> {
    // The reader of XLS is not ours, and a damaged file must not take a caller down.
    catch_unwind(AssertUnwindSafe(|| choose(job, bytes))).unwrap_or_else(|_| Err(damaged(())))
}

fn choose(job: &mut Job, bytes: &[u8]) -> Result<Body, Fault> {
    let mut workbook = open(bytes, job.options)?;
    let mut tabs = workbook.tabs();
    let names: Vec<String> = tabs.iter().map(|tab| tab.name.clone()).collect();
    if let Some(asked) = &job.options.sheet {
        let by_number = || asked.parse::<usize>().ok()?.checked_sub(1).filter(|at| *at < tabs.len());
        let at = names.iter().position(|name| fold(name) == fold(asked)).or_else(by_number);
        let at = at.ok_or_else(|| {
            Fault::table(Code::BadOption, format!("there is no sheet {}", quoted(asked)))
                .with_help(format!("use {}", choices(&names)))
        })?;
        tabs = vec![tabs.swap_remove(at)];
    }
    tabs.sort_by_key(|tab| tab.hidden);
    let mut best: Option<(&Tab, Sheet, Header)> = None;
    for tab in &tabs {
        let source = Source { sheet: Some(tab.name.clone()), ..job.source.clone() };
        let sheet = workbook.sheet(&tab.name).and_then(Sheet::in_order).map_err(|fault| fault.in_source(&source))?;
        let sample = sheet.sample().map_err(|fault| fault.in_source(&source))?;
        let header = job.wanted.find(&sample);
        if !sample.is_empty() && best.as_ref().is_none_or(|(.., known)| header.merit() > known.merit()) {
            best = Some((tab, sheet, header));
            if matches!(header, Header::Found(_)) || job.wanted.keys().is_empty() {
                break;
            }
        }
    }
    let (tab, sheet, header) = best.ok_or_else(empty_file)?;
    if tab.hidden && job.options.sheet.is_none() {
        job.notices.add(Code::Hidden, || {
            Notice::new(format!(
                "read the sheet {}, which is hidden, as no visible one has the columns",
                quoted(&tab.name)
            ))
            .with_help("another can be chosen")
            .with_fixes([Fix::choose("sheet")])
            .at(Place::default())
        });
    } else if tabs.len() > 1 {
        job.notices.add(Code::ChosenSheet, || {
            Notice::new(format!("read the sheet {}, one of {}", quoted(&tab.name), tabs.len()))
                .with_help("another can be chosen")
                .with_fixes([Fix::choose("sheet")])
                .at(Place::default())
        });
    }
    job.source.sheet = Some(tab.name.clone());
    sheet.into_body(job, header)
}
