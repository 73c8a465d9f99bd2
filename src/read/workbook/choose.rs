//! Chooses the sheets of a workbook: those of the input, and those that joins use.

use crate::read::lines::empty_file;
use std::cmp::Ordering;
use std::collections::HashSet;
use std::sync::Arc;

use super::aside::{self, Aside};
use super::book::{Tab, Workbook};
use super::sheet::Sheet;
use crate::limits;
use crate::message::{Code, Error, Fault, Faults, Fix, Notice, Notices, Phrase, Place, Source, Weight};
use crate::read::header::Header;
use crate::read::job::Job;
use crate::read::listing::Listing;
use crate::read::options::ReadOptions;
use crate::rules::spec::{Spec, TablePart};
use crate::table::{Given, Table, Taken};
use crate::value::text::{fold, is_like, name_key};

pub struct Choice<'a> {
    pub name: &'a str,
    pub workbook: Box<dyn Workbook + 'a>,
    pub spec: &'a Spec,
    pub options: &'a ReadOptions,
    pub is_stacked: bool,
}

/// What is left out of the sheets that are stacked. It is told once for them all.
#[derive(Default)]
struct LeftOut {
    may_pass_over: bool,
    sheets: Vec<Aside>,
    shares_titles: bool,
    /// The rows above each sheet's header.
    titles: Vec<(Source, Listing)>,
}

impl Choice<'_> {
    pub fn tables(mut self) -> Result<Vec<Table>, Error> {
        let (spec, options, tabs) = (self.spec, self.options, self.workbook.tabs());
        if !options.listed_sheets.is_empty() {
            return self.listed(&tabs);
        } else if let Some(asked) = options.sheet.as_ref().map(|sheet| self.asked(&tabs, sheet)).transpose()? {
            let taken = if spec.input.sheets.is_empty() { Taken::File } else { Taken::ChosenSheet };
            let table = self.named(asked, options, taken)?;
            return Ok(self.with_joined(vec![table], tabs.iter().filter(|tab| tab.name != asked.name)));
        } else if let Some(table) = &options.table {
            return Ok(vec![match tabs.iter().find(|tab| name_key(&tab.name) == name_key(table)) {
                Some(tab) => self.named(tab, options, Taken::File)?,
                None => self.best(tabs)?,
            }]);
        }
        let is_joined = |tab: &Tab| tabs.len() > 1 && spec.join_named(&tab.name).is_ok_and(|join| join.takes_table());
        let tables = match &spec.input.sheets[..] {
            [] => vec![self.best(tabs.iter().filter(|tab| !is_joined(tab)).cloned().collect())?],
            patterns => {
                let matches = |tab: &&Tab| {
                    patterns.iter().any(|(pattern, _)| {
                        is_like(&tab.name, pattern) && !(pattern.contains('*') && (tab.hidden || is_joined(tab)))
                    })
                };
                // A sheet that was asked for by its name, or by a part of that, is meant to hold results.
                let may_pass_over = patterns.iter().all(|(pattern, _)| pattern == "*");
                self.matching(&Vec::from_iter(tabs.iter().filter(matches)), &tabs, may_pass_over)?
            }
        };
        Ok(self.with_joined(tables, tabs.iter().filter(|tab| is_joined(tab))))
    }

    /// The sheets that `[[read]]` names. Any other that holds a table gets a notice, since it may be a new round.
    fn listed(&mut self, tabs: &[Tab]) -> Result<Vec<Table>, Error> {
        let (spec, options) = (self.spec, self.options);
        let (mut tables, mut faults, mut named) = (Vec::new(), Faults::default(), HashSet::new());
        let mut bytes = 0;
        for (at, read) in options.listed_sheets.iter().map(|at| (*at, &spec.reads[*at])) {
            let tab = self.asked(tabs, read.sheet.as_deref().unwrap_or_default());
            let is_first = tab.as_ref().map_or(true, |tab| named.insert(&tab.name));
            if read.part == TablePart::Unused || !is_first {
                continue;
            }
            match self.named(tab?, &options.clone().or(read), Taken::ChosenSheet) {
                Ok(mut table) => {
                    bytes += table.text.end() as u64;
                    Arc::make_mut(&mut table.sources)[0].listed = Some(at);
                    tables.push(table);
                }
                Err(error) => faults.absorb(error),
            }
            if bytes > limits::INPUT_BYTES as u64 {
                return Err(limits::table_too_large().in_file(self.name).into());
            }
        }
        faults.stop()?;
        let job = Job::new(self.name, spec, options, true)?;
        let Some(first) = tables.first_mut().filter(|_| options.table.is_none()) else { return Ok(tables) };
        for tab in tabs.iter().filter(|tab| !tab.hidden && !named.contains(&tab.name)) {
            if with_header(&mut *self.workbook, tab, &job)
                .map_or(true, |found| found.is_some_and(|(.., is_table)| is_table))
            {
                let source = Source { file: self.name.to_owned(), sheet: Some(tab.name.clone()) };
                first.arrival.notices.add_as(Code::UnusedSheet, Weight::Result, || {
                    Notice::new(say!("read-unlisted-sheet", sheet = Phrase::sheet(&tab.name)))
                        .with_cure(say!("read-cure-list-sheet"), Fix::edit("read", "sheet"))
                        .at(source.place())
                });
            }
        }
        Ok(tables)
    }

    fn asked<'t>(&self, tabs: &'t [Tab], asked: &str) -> Result<&'t Tab, Fault> {
        let by_number = || tabs.get(asked.parse::<usize>().ok()?.checked_sub(1)?);
        tabs.iter().find(|tab| fold(&tab.name) == fold(asked)).or_else(by_number).ok_or_else(|| {
            Fault::table(Code::BadOption, say!("workbook-no-such-sheet", sheet = Phrase::sheet(asked)))
                .with_help(choose_among(tabs))
                .in_file(self.name)
        })
    }

    fn matching(&mut self, matching: &[&Tab], all: &[Tab], may_pass_over: bool) -> Result<Vec<Table>, Error> {
        if matching.len() > limits::TABLES {
            return Err(limits::too_many_tables().in_file(self.name).into());
        }
        let (mut tables, mut faults, mut bytes) = (Vec::new(), Faults::default(), 0);
        self.is_stacked |= matching.len() > 1;
        let mut left = LeftOut { may_pass_over, shares_titles: matching.len() > 1, ..LeftOut::default() };
        for tab in matching {
            match self.sheet(tab, self.options, Taken::MatchingSheet, &mut left) {
                Ok(table) => {
                    bytes += table.text.end() as u64;
                    tables.push(table);
                }
                // A new workbook comes with empty sheets. One that is passed over counts as such.
                Err(error) if error.faults()[0].code() == Code::EmptyTable.name() => {}
                Err(error) if error.faults()[0].code() == Code::Limit.name() => return Err(error),
                Err(error) if error.faults()[0].code() == Code::MissingColumn.name() => {
                    let cure =
                        |fault: Fault| fault.with_cure(say!("workbook-cure-result-sheets"), Fix::choose("sheets"));
                    faults.absorb(error.map(cure))
                }
                Err(error) => faults.absorb(error),
            }
            if bytes > limits::INPUT_BYTES as u64 {
                return Err(limits::table_too_large().in_file(self.name).into());
            }
        }
        faults.stop()?;
        if tables.is_empty() && !left.sheets.is_empty() {
            // No sheet holds results, so each is to say what it lacks.
            return self.matching(matching, all, false);
        } else if tables.is_empty() {
            let patterns = Phrase::or(self.spec.input.sheets.iter().map(|(pattern, _)| Phrase::sheet(pattern)));
            let fault = Fault::table(Code::BadOption, say!("workbook-no-matching-sheet", patterns = patterns));
            return Err(fault.with_help(choose_among(all)).in_file(self.name).into());
        }
        aside::note(&left.sheets, &mut tables[0].arrival.notices);
        note_titles(&left.titles, &mut tables[0].arrival.notices);
        Ok(tables)
    }

    fn with_joined<'t>(&mut self, mut tables: Vec<Table>, tabs: impl Iterator<Item = &'t Tab>) -> Vec<Table> {
        for tab in tabs.filter(|tab| self.options.table.is_none() && self.spec.join_named(&tab.name).is_ok()) {
            let options = ReadOptions { table: Some(tab.name.clone()), sheet: None, ..self.options.clone() };
            tables[0].arrival.given.push(Given {
                name: tab.name.clone(),
                table: self.named(tab, &options, Taken::File),
                is_sheet: true,
            });
        }
        tables
    }

    fn named(&mut self, tab: &Tab, options: &ReadOptions, taken: Taken) -> Result<Table, Error> {
        self.sheet(tab, options, taken, &mut LeftOut::default())
    }

    fn sheet(&mut self, tab: &Tab, options: &ReadOptions, taken: Taken, left: &mut LeftOut) -> Result<Table, Error> {
        let mut table = self.table(options, &mut left.titles, |workbook, job| {
            job.titles = left.shares_titles.then(Listing::default);
            job.source.sheet = Some(tab.name.clone());
            let (sheet, header, _) = with_header(workbook, tab, job)?.ok_or_else(empty_file)?;
            if let Some(aside) = left.may_pass_over.then(|| Aside::of(job, &sheet, header)).flatten() {
                left.sheets.push(aside);
                return Err(empty_file());
            }
            Ok((sheet, header))
        })?;
        Arc::make_mut(&mut table.sources)[0].taken = taken;
        Ok(table)
    }

    /// The first sheet that has the most of the columns, and a hidden one only if no other has.
    fn best(&mut self, mut tabs: Vec<Tab>) -> Result<Table, Error> {
        tabs.sort_by_key(|tab| tab.hidden);
        self.table(self.options, &mut Vec::new(), |workbook, job| {
            let mut best: Option<(&Tab, Sheet, Header, bool)> = None;
            // A visible sheet that would do as well. Once the choice is settled, the search goes on only for that.
            let (mut rival, mut is_settled) = (None, false);
            let has_optional = job.matcher.roles.iter().any(|role| role.is_optional || role.is_many);
            for tab in &tabs {
                if is_settled && (rival.is_some() || tab.hidden) {
                    break;
                }
                let (sheet, header, is_table) = match with_header(workbook, tab, job) {
                    Ok(Some(found)) => found,
                    Ok(None) => continue,
                    // Nobody can tell what it holds, but it need not stop the run.
                    Err(_) if is_settled || (has_optional && matches!(best, Some((_, _, Header::Found(..), _)))) => {
                        rival = Some(tab);
                        break;
                    }
                    Err(fault) => return Err(fault),
                };
                // Where no column is asked for, a note on the first sheet would do as well as any.
                let serves = is_table || !job.wanted.is_empty();
                let known = best.as_ref().map(|(.., known, served)| (*served, known.merit()));
                match Some((serves, header.merit())).cmp(&known) {
                    Ordering::Greater if !is_settled => {
                        (best, rival) = (Some((tab, sheet, header, serves)), None);
                        is_settled = serves && job.wanted.is_met_by(header);
                    }
                    Ordering::Less => {}
                    _ => rival = rival.or((!tab.hidden).then_some(tab)),
                }
            }
            let (tab, sheet, header, _) = best.ok_or_else(empty_file)?;
            note_choice(job, tab, rival, tabs.len());
            job.source.sheet = Some(tab.name.clone());
            Ok((sheet, header))
        })
    }

    /// Reads the sheet that `choose` gives.
    fn table(
        &mut self,
        options: &ReadOptions,
        titles: &mut Vec<(Source, Listing)>,
        choose: impl FnOnce(&mut dyn Workbook, &mut Job) -> Result<(Sheet, Header), Fault>,
    ) -> Result<Table, Error> {
        Job::run(self.name, self.spec, options, self.is_stacked, |job| {
            let (sheet, header) = choose(&mut *self.workbook, job)?;
            let (body, fields) = sheet.into_body(job, header)?;
            job.hidden = fields;
            titles.extend(job.titles.take().filter(|rows| !rows.is_empty()).map(|rows| (job.source.clone(), rows)));
            Ok(body)
        })
    }
}

/// `None` for an empty sheet. The flag says whether it looks like a table: two rows with two cells each.
fn with_header(workbook: &mut dyn Workbook, tab: &Tab, job: &Job) -> Result<Option<(Sheet, Header, bool)>, Fault> {
    let in_sheet = |fault: Fault| fault.in_source(&Source { sheet: Some(tab.name.clone()), ..job.source.clone() });
    let sheet = workbook.sheet(&tab.name).and_then(Sheet::in_order).map_err(in_sheet)?;
    let sample = sheet.sample().map_err(in_sheet)?;
    let is_table = sample.iter().filter(|row| row.filled() > 1).nth(1).is_some();
    Ok((!sample.is_empty()).then(|| (sheet, job.wanted.find(&sample), is_table)))
}

fn note_titles(titles: &[(Source, Listing)], notices: &mut Notices) {
    let Some(((first, rows), others)) = titles.split_first() else { return };
    let own =
        say!("at-place", place = first, message = say!("rows-above-header", count = rows.count, rows = rows.names()));
    let sheets =
        Phrase::and(others.iter().map(|(source, _)| Phrase::sheet(source.sheet.as_deref().unwrap_or_default())), 10);
    let rest = (!others.is_empty()).then(|| say!("titles-also", count = others.len(), sheets = sheets));
    let places =
        titles.iter().flat_map(|(source, rows)| rows.places().map(|it| Place { line: it.line, ..source.place() }));
    notices.add_as(Code::AboveHeader, Weight::Information, || {
        Notice::new(Phrase::sentences([own].into_iter().chain(rest))).at_all(places.take(50))
    });
}

fn note_choice(job: &mut Job, tab: &Tab, rival: Option<&Tab>, count: usize) {
    let sheet = Phrase::sheet(&tab.name);
    let has_own_roles = |table: &String| job.spec.join_named(table).is_ok_and(|join| job.spec.has_own_roles(join));
    let (code, weight, message) = match rival.map(|rival| Phrase::sheet(&rival.name)) {
        _ if tab.hidden => (Code::Hidden, Weight::Result, say!("workbook-hidden-sheet", sheet = sheet)),
        _ if count < 2 => return,
        Some(rival) => (
            Code::ChosenSheet,
            Weight::Result,
            say!("workbook-rival-sheet", sheet = sheet, count = count, rival = rival),
        ),
        // A table with roles of its own is known by those, as the pupils' list is among the sheets of earlier results.
        None if job.options.table.as_ref().is_some_and(has_own_roles) => return,
        None => (Code::ChosenSheet, Weight::Information, say!("workbook-chosen-sheet", sheet = sheet, count = count)),
    };
    let notice = Notice::new(message).at(Place::default());
    job.notices.add_as(code, weight, || match &job.options.table {
        Some(table) => notice.with_help(say!("workbook-joined-sheet-help", name = Phrase::sheet(table))),
        None => notice
            .with_cure(say!("workbook-cure-sheet"), Fix::choose("sheet"))
            .with_cure(say!("workbook-cure-sheets"), Fix::choose("sheets")),
    });
}

fn choose_among(tabs: &[Tab]) -> Phrase {
    const MOST: usize = 50;
    let more = (tabs.len() > MOST).then(|| say!("list-more", count = tabs.len() - MOST));
    say!(
        "workbook-sheets-help",
        sheets = Phrase::or(tabs.iter().take(MOST).map(|tab| Phrase::sheet(&tab.name)).chain(more))
    )
}
