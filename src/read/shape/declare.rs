//! Puts the types and the defaults of `[input]` on the headings that they name.

use crate::ids::Id;
use crate::message::{Error, Faults};
use crate::rules::Headers;
use crate::rules::spec::{Columns, Input};
use crate::table::Heading;

/// Deals with those of `pending` that these headings have, and leaves the rest in it. Each is known by its position
/// among [`Input::declared`].
pub fn declare(
    input: &Input,
    headings: &mut [Heading],
    in_table_order: bool,
    pending: &mut Vec<usize>,
) -> Result<(), Error> {
    let (mut headers, all, mut faults) = (Headers::new(headings), Vec::from_iter(input.declared()), Faults::default());
    headers.in_table_order = in_table_order;
    // A column's own declaration comes later, and so wins over that of a range which holds it.
    pending.sort_by_key(|at| matches!(all[*at], Columns::One(_)));
    pending.retain(|at| {
        let Some(columns) = headers.columns(all[*at]) else { return true };
        for column in faults.keep(columns).unwrap_or_default() {
            let heading = &mut headings[column.index()];
            match at.checked_sub(input.types.len()) {
                None => heading.declared = Some(input.types[*at].1.clone()),
                Some(at) => heading.defaults = vec![Some(input.defaults[at].1.clone())],
            }
        }
        false
    });
    faults.stop()
}
