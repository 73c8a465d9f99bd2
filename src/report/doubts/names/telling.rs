//! Makes pairs of near names into notices whose cures can all be taken, in any order.
//!
//! Each notice asks whether an odd spelling is a usual one. No spelling is odd twice, and none is both odd and usual, so
//! the lists that the cures add never put a spelling with two entrants.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::cures;
use super::gathered::inputs_of;
use super::pairs::Met;
use super::subject::key_of;
use crate::engine::record::Record;
use crate::entrant::near::Likeness;
use crate::entrant::same::Spellings;
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::message::{Code, Notice, Notices, Phrase, Place};
use crate::table::Table;
use crate::value::text::fold;

/// A spelling, and where it is.
pub struct Spelt<'a> {
    text: String,
    folded: String,
    /// The first few of `count`.
    rows: Vec<Row>,
    count: usize,
    /// For a key of a joined table: that table, and its column.
    theirs: Option<(&'a Table, InputColumn)>,
}

impl<'a> Spelt<'a> {
    pub fn of_ours(record: &Record, column: ColumnRef, met: &Met) -> Spelt<'a> {
        let text = record.column_text(column, met.rows[0]);
        Spelt { folded: fold(&text).into_owned(), text, rows: met.rows.clone(), count: met.count, theirs: None }
    }

    pub fn of_theirs(table: &'a Table, column: InputColumn, row: Row) -> Spelt<'a> {
        let text = table.counted_cell(row, column).into_owned();
        Spelt { folded: fold(&text).into_owned(), text, rows: vec![row], count: 1, theirs: Some((table, column)) }
    }

    fn place(&self, table: &Table, column: ColumnRef) -> Place {
        match self.theirs.or(column.as_input().map(|column| (table, column))) {
            Some((table, column)) => table.cell_place(self.rows[0], column),
            None => table.row_place(self.rows[0]),
        }
    }

    fn rows_named(&self, table: &Table, column: ColumnRef) -> Phrase {
        let joined = column.as_input().and_then(|column| table.joined(column));
        match (self.theirs, joined) {
            (Some((theirs, _)), _) => row_of_table(theirs, self.rows[0]),
            (None, Some((joined, _))) => row_of_table(&joined.table, joined.row(self.rows[0])),
            (None, None) if self.count <= 2 => table.rows_named(&self.rows, self.count, 2),
            (None, None) => say!("spelling-rows", row = table.row_named(self.rows[0]), count = self.count),
        }
    }
}

/// With its file, even where its table has only one.
pub fn row_of_table(table: &Table, row: Row) -> Phrase {
    let Place { line, sheet, file, .. } = table.row_place(row);
    let (line, file) = (Phrase::value(line.unwrap_or_default()), Phrase::file(file.unwrap_or_default()));
    match sheet {
        Some(sheet) => say!("row-of-sheet", line = line, sheet = Phrase::sheet(sheet), file = file),
        None => say!("row-of-file", line = line, file = file),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Usual,
    Odd,
}

/// Two spellings, the usual one first; and the column in which to mend them.
struct Question<'a> {
    likeness: Likeness,
    column: ColumnRef,
    both: [Spelt<'a>; 2],
}

pub struct Telling<'a> {
    record: &'a Record,
    spellings: HashMap<ColumnRef, Spellings<'a>>,
    standings: HashMap<(ColumnRef, String), Standing>,
    told: HashMap<ColumnRef, usize>,
}

impl<'a> Telling<'a> {
    pub fn new(record: &'a Record) -> Telling<'a> {
        Telling { record, spellings: HashMap::new(), standings: HashMap::new(), told: HashMap::new() }
    }

    /// A formula's near values most likely come from those of its columns, if they have any.
    pub fn has_told_of_inputs(&self, column: ColumnRef) -> bool {
        inputs_of(self.record, column).into_iter().any(|input| self.told.contains_key(&ColumnRef::Input(input)))
    }

    pub fn tell(&mut self, column: ColumnRef, pairs: Vec<(Likeness, [Spelt<'a>; 2])>, notices: &mut Notices) {
        let mut questions = self.questions(column, pairs);
        questions.sort_by_key(|it| (it.likeness, Reverse(it.both[0].count), it.both[1].rows[0]));
        let claimed = Vec::from_iter((0..questions.len()).filter(|at| self.claim(&mut questions[*at])));
        // The labels of one group, such as `3`, `Y3` and `Year 3`, are one question.
        let (mut sets, mut known) = (Vec::<Vec<usize>>::new(), HashMap::new());
        for at in claimed {
            let Question { likeness, column, both: [usual, _] } = &questions[at];
            let set = match likeness {
                Likeness::Label => *known.entry((column, &usual.folded)).or_insert(sets.len()),
                _ => sets.len(),
            };
            match sets.get_mut(set) {
                Some(set) => set.push(at),
                None => sets.push(vec![at]),
            }
        }
        for set in sets {
            let (first, more) = (&questions[set[0]], Vec::from_iter(set[1..].iter().map(|at| &questions[*at].both[1])));
            *self.told.entry(first.column).or_default() += 1;
            notices.add(Code::SimilarNames, || self.notice(first, &more, &questions[set[0] + 1..]));
        }
    }

    fn questions(&mut self, column: ColumnRef, pairs: Vec<(Likeness, [Spelt<'a>; 2])>) -> Vec<Question<'a>> {
        let (record, inputs) = (self.record, inputs_of(self.record, column));
        let mut neighbours = HashMap::<String, usize>::new();
        pairs.iter().flat_map(|(_, both)| both).for_each(|it| *neighbours.entry(it.folded.clone()).or_default() += 1);
        let mut questions = Vec::new();
        for (likeness, mut both) in pairs {
            // A formula may only pass on what was typed.
            let has_both = |input: &&InputColumn| {
                both.iter().all(|it| it.theirs.is_some() || fold(&record.table.cell(it.rows[0], **input)) == it.folded)
            };
            let column = inputs.iter().find(has_both).map_or(column, |input| ColumnRef::Input(*input));
            let spellings =
                self.spellings.entry(column).or_insert_with(|| Spellings::of(record.spec(), &[key_of(record, column)]));
            let is_listed = |it: &Spelt| !spellings.all(&it.text).is_empty();
            if both.iter().all(is_listed) || both.iter().all(|it| names_its_file(record, column, it)) {
                continue;
            }
            both.sort_by_key(|it| {
                let in_full = if likeness == Likeness::Initial { it.text.len() } else { 0 };
                let is_bare = likeness == Likeness::Note && !it.folded.contains(['(', '[', '【']);
                let care = care(&it.folded, likeness);
                let claims =
                    (is_listed(it), it.theirs.is_some(), in_full, is_bare, it.count, care, neighbours[&it.folded]);
                (Reverse(claims), it.rows[0])
            });
            questions.push(Question { likeness, column, both });
        }
        questions
    }

    /// Whether it can be asked beside those that have been, turned round if need be. One that cannot comes up in a later
    /// run, if the answers leave it open.
    fn claim(&mut self, question: &mut Question) -> bool {
        let column = question.column;
        let [usual, odd] = question.both.each_ref().map(|it| self.standings.get(&(column, it.folded.clone())).copied());
        let may_turn =
            question.likeness != Likeness::Initial && self.spellings[&column].all(&question.both[0].text).is_empty();
        match (usual, odd) {
            (None | Some(Standing::Usual), None) => {}
            (None, Some(Standing::Usual)) if may_turn => question.both.reverse(),
            _ => return false,
        }
        for (it, standing) in question.both.iter().zip([Standing::Usual, Standing::Odd]) {
            self.standings.insert((column, it.folded.clone()), standing);
        }
        true
    }

    /// `more` are further odd spellings of its usual one.
    fn notice(&self, question: &Question, more: &[&Spelt], later: &[Question]) -> Notice {
        let (record, table, column, [usual, odd]) = (self.record, &self.record.table, question.column, &question.both);
        let (spec, key, header) = (record.spec(), key_of(record, column), Phrase::column(record.name(column)));
        let [rows, usual_rows] = [odd, usual].map(|it| it.rows_named(table, column));
        let [name, usual_name] = [odd, usual].map(|it| Phrase::whole_cell(&it.text));
        let is_key = Phrase::flag(usual.theirs.or(odd.theirs).is_some());
        let message = say!(
            "spelling-near",
            is_key = is_key,
            column = header,
            name = name,
            rows = rows,
            usual = usual_name.clone(),
            usual_rows = usual_rows
        );

        let with_rows = |it: &&Spelt| {
            say!("spelling-with-rows", name = Phrase::whole_cell(&it.text), rows = it.rows_named(table, column))
        };
        let also = (!more.is_empty())
            .then(|| say!("spelling-also", count = more.len(), names = Phrase::and(more.iter().map(with_rows), 5)));
        let texts = Vec::from_iter([usual, odd].iter().chain(more).map(|it| it.text.as_str()));

        // With the same letters, a rival is just a third spelling.
        let later = if question.likeness <= Likeness::Label { &[] } else { later };
        let mut seen = HashSet::from([&usual.folded]);
        let rivals = later.iter().filter(|it| it.both[1].folded == odd.folded && seen.insert(&it.both[0].folded));
        let rivals = Vec::from_iter(rivals.take(3).map(|it| Phrase::whole_cell(&it.both[0].text)));
        let rivals = (!rivals.is_empty()).then(|| say!("spelling-or-another", names = Phrase::or(rivals)));
        // TOML takes a key only once.
        let is_second = self.told[&column] + usize::from(spec.input.same.iter().any(|it| it.column.key == key)) == 2;
        let once = is_second.then(|| say!("spelling-key-once", key = Phrase::code(cures::rule_key(spec, key))));

        let notice = Notice::new(Phrase::sentences([message].into_iter().chain(also).chain(rivals)))
            .with_cure(say!("spelling-cure-same", name = usual_name), cures::all_same(spec, key, &texts))
            .with_cure(say!("spelling-cure-different"), cures::different(spec, key, &texts))
            .at_all([odd, usual].iter().chain(more).map(|it| it.place(table, column)));
        once.into_iter().fold(notice, Notice::with_help)
    }
}

/// Of two spellings that are as common, the likelier to be right has its accents and its apostrophe. It is not turned
/// round.
fn care(folded: &str, likeness: Likeness) -> usize {
    let bytes = if likeness == Likeness::Marks { folded.split(' ').map(str::len).sum() } else { 0 };
    2 * bytes + usize::from(!folded.contains(','))
}

/// Whether `input.source` took it from the name of its file or sheet. Two of those differ on purpose.
fn names_its_file(record: &Record, column: ColumnRef, spelt: &Spelt) -> bool {
    let is_source = record.spec().input.source.as_ref().is_some_and(|source| source.key == key_of(record, column));
    is_source && spelt.theirs.is_none() && {
        let table = &record.table;
        let source = &table.sources[table.source_at(table.starts[spelt.rows[0]])].source;
        let stem = Path::new(&source.file).file_stem().unwrap_or_default().to_string_lossy();
        spelt.text == stem || source.sheet.as_ref().is_some_and(|sheet| spelt.text.ends_with(sheet.as_str()))
    }
}
