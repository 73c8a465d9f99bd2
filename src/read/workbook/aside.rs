//! The sheets that `sheets = "*"` passes over, as they hold something other than results: notes, or a timetable.

use super::sheet::Sheet;
use crate::message::{Code, Fix, Notice, Notices, Phrase, Source, Weight};
use crate::read::header::Header;
use crate::read::job::Job;
use crate::rules::spec::Expected;

/// How many sheets a notice names.
const NAMED: usize = 10;

pub struct Aside {
    source: Source,
    /// The roles that it lacks.
    lacks: Vec<String>,
    /// Whether it has rows with numbers or times, and so may be results under other headers.
    has_values: bool,
}

impl Aside {
    /// For a sheet that lacks most of the roles that every table needs. One that lacks fewer is results with a fault.
    pub fn of(job: &Job, sheet: &Sheet, header: Header) -> Option<Aside> {
        let rows = sheet.sample().ok()?;
        let (headings, _) = job.matcher.headings(&rows.get(header.row()?)?.cells, &job.source).ok()?;
        let is_needed = |role: &&Expected| !role.is_optional && !role.is_many && !job.spec.is_source(&role.name.key);
        let needed = Vec::from_iter(job.matcher.roles.iter().copied().filter(is_needed));
        let lacks = needed.iter().filter(|role| headings.iter().all(|heading| heading.key != role.name.key));
        let lacks = Vec::from_iter(lacks.map(|role| role.name.text.clone()));
        let has_values = rows.iter().any(|row| row.filled() > 1 && row.has_value());
        (2 * lacks.len() > needed.len()).then(|| Aside { source: job.source.clone(), lacks, has_values })
    }
}

pub fn note(all: &[Aside], notices: &mut Notices) {
    for (has_values, weight) in [(true, Weight::Result), (false, Weight::Information)] {
        let alike = Vec::from_iter(all.iter().filter(|aside| aside.has_values == has_values));
        if alike.is_empty() {
            continue;
        }
        let named = |aside: &&Aside| {
            let sheet = Phrase::sheet(aside.source.sheet.as_deref().unwrap_or_default());
            say!("aside-lacks", sheet = sheet, columns = Phrase::or(aside.lacks.iter().map(Phrase::column)))
        };
        let (sheets, file) = (Phrase::and(alike.iter().map(named), NAMED), Phrase::file(&alike[0].source.file));
        let notice = Notice::new(say!("aside-passed-over", count = alike.len(), sheets = sheets, file = file))
            .at_all(alike.iter().take(NAMED).map(|aside| aside.source.place()));
        notices.add_as(Code::UnusedSheet, weight, || match has_values {
            true => notice
                .with_help(say!("aside-help"))
                .with_cure(say!("workbook-cure-result-sheets"), Fix::choose("sheets")),
            false => notice,
        });
    }
}
