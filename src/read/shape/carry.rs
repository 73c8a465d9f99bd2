//! The cells that an added row takes over from the typed rows of its entrant, or of its race or the like.

use super::describing::{Use, Uses};
use super::distinct::Distinct;
use crate::entrant::guess_header::Header;
use crate::ids::InputColumn;
use crate::message::Faults;
use crate::rules::spec::{Rule, Spec};
use crate::table::{Reading, Table};

/// One column's cell for each value of a column of `complete`.
pub struct Carried {
    pub cells: Distinct,
    /// Which of the columns of `complete` it goes with.
    pub owner: usize,
    shared: Vec<Shared>,
}

/// What the typed rows of one value have.
#[derive(Clone, Copy, PartialEq)]
enum Shared {
    NoRow,
    One(u32),
    Several,
}

impl Carried {
    /// Empty where the typed rows differ.
    pub fn text(&self, value: u32) -> &str {
        if let Shared::One(cell) = self.shared[value as usize] { self.cells.text(cell) } else { "" }
    }
}

/// `completed` are the columns of `complete`. `reading` says how the rules read a column.
pub fn carried(
    table: &Table,
    spec: &Spec,
    uses: &Uses,
    reading: &dyn Fn(InputColumn) -> Reading,
    completed: &[Distinct],
) -> Vec<Carried> {
    let is_quantity = |column| matches!(reading(column), Reading::Quantity(_));
    // A result is carried only where the rules also take it for a fact about the whole entrant.
    let may_carry = |column: &InputColumn| {
        *column < table.headings.next_key()
            && completed.iter().all(|own| own.column != *column)
            && (!uses.has(*column, Use::Result)
                || uses.has(*column, Use::Group)
                || (uses.has(*column, Use::OfEntrant) && !is_quantity(*column)))
    };
    let wanted = uses.describing().into_iter().filter(may_carry).map(|column| match reading(column) {
        Reading::Flag => (column, Reading::Flag),
        _ => (column, table.headings[column].declared.clone().unwrap_or(Reading::Text)),
    });
    // The run itself tells of any cell that cannot be read.
    let all = Distinct::of_columns(table, &Vec::from_iter(wanted), &spec.input.blank, &mut Faults::default());
    let owners = entrant_first(table, spec, completed);
    let carry = |cells: Distinct| {
        let has = |how| uses.has(cells.column, how);
        // Filled in every typed row, as a tick for being present is, its blanks are what marks the added ones.
        let marks_absence = !cells.has_blank() && (has(Use::Absence) || (has(Use::Result) && cells.len() == 1));
        if marks_absence && !has(Use::Group) {
            return None;
        }
        let with = |owner: usize| (owner, shared(&completed[owner], &cells));
        let agreed = owners.iter().copied().map(with).find(|(_, shared)| !shared.contains(&Shared::Several));
        // One entrant who changed class does not take the others out of theirs.
        let is_mostly_agreed = !has(Use::Result) && (has(Use::Group) || !is_quantity(cells.column));
        let (owner, shared) = agreed.or_else(|| is_mostly_agreed.then(|| with(owners[0])))?;
        Some(Carried { cells, owner, shared })
    };
    all.into_iter().filter_map(carry).collect()
}

fn shared(owner: &Distinct, cells: &Distinct) -> Vec<Shared> {
    let mut all = vec![Shared::NoRow; owner.len()];
    for (value, cell) in owner.of_row.iter().zip(&cells.of_row) {
        if let Some(shared) = all.get_mut(*value as usize) {
            let own = Shared::One(*cell);
            *shared = if *shared == Shared::NoRow || *shared == own { own } else { Shared::Several };
        }
    }
    all
}

/// The places of the columns of `complete`, from the one that is likeliest to name the entrant.
fn entrant_first(table: &Table, spec: &Spec, completed: &[Distinct]) -> Vec<usize> {
    let rankings = || {
        spec.columns.iter().filter_map(|column| if let Rule::Ranking(own) = &column.rule { Some(own) } else { None })
    };
    let mut places = Vec::from_iter(0..completed.len());
    places.sort_by_key(|at| {
        let heading = &table.headings[completed[*at].column];
        let mut each = rankings().flat_map(|own| &own.each).chain(spec.outputs.iter().flat_map(|view| &view.each));
        let mut events = rankings().flat_map(|own| &own.within).chain(&spec.input.source);
        let is_entrant = each.position(|name| name.key == heading.key).unwrap_or(usize::MAX);
        (is_entrant, !Header::of(heading).is_name(), events.any(|name| name.key == heading.key))
    });
    places
}
