//! `merge`: makes one row of those that several stacked tables have for an entrant, as with a sheet for each subject.

use std::collections::{HashMap, HashSet};

use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, Error, Fault, Faults, Fix, Notice, Notices, Phrase};
use crate::rules::Headers;
use crate::rules::spec::Spec;
use crate::table::Table;
use crate::table::rewrite::Rewrite;
use crate::value::BLOCK;
use crate::value::text::fold;
use crate::wording::{toml_key, toml_string};

/// Each stray is compared with every entrant, so only the first few are.
const MOST_TRIED: usize = 10;

pub fn merge(table: Table, spec: &Spec, notices: &mut Notices) -> Result<Table, Error> {
    let headers = Headers::new(&table.headings.raw);
    let keys = Vec::from_iter(spec.input.merge.iter().filter_map(|name| headers.get(&name.key)));
    if keys.is_empty() || table.sources.len() < 2 {
        return Ok(table);
    }
    let table = table.written_out()?;
    let merging = Merging { entrants: entrants(&table, &keys), table: &table, spec, keys };
    let later = merging.later_rows()?;
    merging.note_strays(notices);
    let mut rewrite = Rewrite::new(table.text.end(), later.len())?;
    rewrite.rows(std::slice::from_ref(&table), BLOCK, |_, row, piece| {
        let Some(others) = later.get(&row.row) else { return };
        piece.start_row(row, None);
        for column in table.headings.keys() {
            let mut theirs = others.iter().map(|other| table.cell(*other, column)).filter(|cell| !cell.is_empty());
            match theirs.next().filter(|_| table.cell(row.row, column).is_empty()) {
                Some(cell) => piece.text(&cell),
                None => piece.copy(row, column..column.plus(1)),
            }
        }
    })?;
    let mut headings = table.headings.raw.clone();
    headings.iter_mut().for_each(|heading| heading.original = None);
    Ok(rewrite.finish(table, headings))
}

/// The rows of each entrant, in the table's order. A row with no key is by itself.
fn entrants(table: &Table, keys: &[InputColumn]) -> Vec<Vec<Row>> {
    let (mut all, mut known) = (Vec::<Vec<Row>>::new(), HashMap::new());
    for row in table.rows() {
        let key = Vec::from_iter(keys.iter().map(|column| fold(&table.cell(row, *column)).into_owned()));
        let at = if key.iter().all(String::is_empty) { all.len() } else { *known.entry(key).or_insert(all.len()) };
        all.extend((at == all.len()).then(Vec::new));
        all[at].push(row);
    }
    all
}

struct Merging<'a> {
    table: &'a Table,
    spec: &'a Spec,
    keys: Vec<InputColumn>,
    entrants: Vec<Vec<Row>>,
}

impl Merging<'_> {
    fn source(&self, row: Row) -> usize {
        self.table.source_at(self.table.starts[row])
    }

    fn who(&self, row: Row) -> Phrase {
        Phrase::commas(self.keys.iter().map(|column| Phrase::cell(self.table.cell(row, *column))))
    }

    /// For each row that stays, those that go into it.
    fn later_rows(&self) -> Result<HashMap<Row, &[Row]>, Error> {
        let (mut later, mut faults) = (HashMap::new(), Faults::default());
        for rows in &self.entrants {
            // Namesakes whom only one table has need no matching.
            if rows.iter().all(|row| self.source(*row) == self.source(rows[0])) {
                later.extend(rows.iter().map(|row| (*row, &rows[..0])));
            } else if let Some(fault) = self.clash(rows) {
                faults.push(fault);
            } else {
                later.insert(rows[0], &rows[1..]);
            }
        }
        faults.stop().map(|()| later)
    }

    /// What keeps an entrant's rows from being one: two in one table, or two values for a column that the rules use.
    fn clash(&self, rows: &[Row]) -> Option<Fault> {
        let (table, who) = (self.table, self.who(rows[0]));
        let at = |fault: Fault, rows: [Row; 2]| fault.at_all(rows.map(|row| table.row_place(row)));
        if let Some(pair) = rows.windows(2).find(|pair| self.source(pair[0]) == self.source(pair[1])) {
            let fault = Fault::table(Code::RepeatedKey, say!("merge-twice", who = who));
            return Some(at(fault.with_help(say!("merge-twice-help")), [pair[0], pair[1]]));
        }
        let needs = self.spec.needs_of_input();
        table.headings.iter_enumerated().find_map(|(column, heading)| {
            let is_needed = needs.iter().any(|need| need.name.key == heading.key) && !self.spec.is_source(&heading.key);
            let mut filled = rows.iter().filter(|row| !table.cell(**row, column).is_empty());
            let first = filled.next().filter(|_| is_needed || heading.taken_for().is_some())?;
            let other = filled.find(|row| fold(&table.cell(**row, column)) != fold(&table.cell(*first, column)))?;
            let [one, another] = [first, other].map(|row| Phrase::cell(table.cell(*row, column)));
            let column = Phrase::column(&heading.name);
            let message = say!("merge-differs", who = who.clone(), column = column, one = one, another = another);
            Some(at(Fault::table(Code::RowsDisagree, message).with_help(say!("merge-differs-help")), [*other, *first]))
        })
    }

    /// The cure that takes a stray for an entrant whom its table lacks, and who differs by a slip in one key.
    fn as_same(&self, stray: Row) -> Option<(Phrase, Fix)> {
        let cell = |row: Row, column: InputColumn| self.table.cell(row, column);
        let is_lacked = |rows: &&Vec<Row>| rows.iter().all(|row| self.source(*row) != self.source(stray));
        // Of two strays, the earlier spelling is kept.
        let others = self.entrants.iter().filter(is_lacked).filter(|rows| rows.len() > 1 || rows[0] < stray);
        let near = others.filter_map(|rows| {
            let mut odd = self.keys.iter().filter(|key| fold(&cell(rows[0], **key)) != fold(&cell(stray, **key)));
            let column = *odd.next().filter(|_| odd.next().is_none())?;
            Some((strsim::osa_distance(&fold(&cell(stray, column)), &fold(&cell(rows[0], column))), rows[0], column))
        });
        let (slips, row, column) = near.min()?;
        let [kept, other] = [row, stray].map(|row| cell(row, column));
        let name = self.spec.input.merge.iter().find(|name| name.key == self.table.headings[column].key)?;
        let fix = Fix::AddRule {
            section: "input",
            key: format!("same.{}", toml_key(&name.text)),
            value: format!("[[{}, {}]]", toml_string(&kept), toml_string(&other)),
        };
        // `2班` may be `高一（2）班`, and is never `1班`.
        let [ours, theirs] = [&kept, &other].map(|text| text.replace(|c: char| !c.is_ascii_digit(), ""));
        let is_slip = ours == theirs && (!ours.is_empty() || slips <= (kept.chars().count() / 4).max(1));
        is_slip.then(|| (say!("merge-cure-same", kept = Phrase::cell(&kept), other = Phrase::cell(&other)), fix))
    }

    /// A name that only one table has may be misspelt there.
    fn note_strays(&self, notices: &mut Notices) {
        let strays = Vec::from_iter(self.entrants.iter().filter(|rows| rows.len() == 1).map(|rows| rows[0]));
        if strays.is_empty() {
            return;
        }
        let who = Phrase::some_of(strays.len(), strays.iter().take(10).map(|row| self.who(*row)));
        let mut cures = Vec::from_iter(strays.iter().take(MOST_TRIED).filter_map(|row| self.as_same(*row)));
        let mut seen = HashSet::new();
        cures.retain(|(label, _)| seen.insert(label.clone()));
        notices.add(Code::InOneTable, || {
            Notice::new(say!("merge-strays", count = strays.len(), who = who))
                .with_help(say!("merge-strays-help"))
                .with_cures(cures)
                .at_all(strays.iter().take(10).map(|row| self.table.row_place(*row)))
        });
    }
}
