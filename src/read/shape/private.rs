//! `publish`: marks the columns that may not be written. A part of an unfolded row is as private as any that fills it.

use crate::rules::Headers;
use crate::rules::spec::{Columns, Spec};
use crate::table::Heading;
use crate::value::text::name_key;

pub fn keep_private(spec: &Spec, headings: &mut [Heading]) {
    let Some(listed) = &spec.publish else { return };
    let (headers, mut is_listed) = (Headers::new(headings), vec![false; headings.len()]);
    // A name that no column has is passed over, since it may be that of a table which is still to come.
    for column in listed.iter().filter_map(|columns| headers.columns(columns)?.ok()).flatten() {
        is_listed[usize::from(column)] = true;
    }
    for (heading, is_listed) in headings.iter_mut().zip(is_listed) {
        let is_its_header =
            |columns: &Columns| matches!(columns, Columns::One(name) if name.key == name_key(&heading.name));
        heading.is_private = !is_listed && !heading.is_missing && !listed.iter().any(is_its_header);
    }
}
