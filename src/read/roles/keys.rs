//! A join whose key is given by a header, where the column under that header fills a role.

use std::sync::Arc;

use crate::expr::Name;
use crate::message::{Code, Notice, Notices, Phrase};
use crate::rules::spec::{Join, Rule, Spec};
use crate::table::{Heading, Joined, Table};
use crate::value::text::name_key;

/// In the join's own table, the column that stands for a key has no other use, and simply becomes that key.
pub fn name_theirs(spec: &Spec, join: &Join, headings: &mut [Heading]) {
    for [theirs, _] in &join.on {
        if let Some(at) = spec.column_for_key(&theirs.key, headings) {
            headings[at].key = theirs.key.clone();
        }
    }
}

/// The same rules, with each such key of the input named by its role. Says so where a header is not the one asked for.
pub fn by_role(spec: &Arc<Spec>, table: &Table, joined: &[Joined], notices: &mut Notices) -> Arc<Spec> {
    let mut changed = spec.clone();
    for (at, (step, join)) in spec.joins().enumerate() {
        for (nth, [theirs, ours]) in join.on.iter().enumerate().filter(|(_, [_, it])| spec.is_only_a_key(&it.key)) {
            let others =
                spec.joins().zip(joined).filter(|((_, it), _)| it.on.iter().all(|[key, _]| key.key != ours.key));
            if others.flat_map(|(_, other)| &other.table.headings).any(|heading| heading.key == ours.key) {
                continue;
            }
            let stand_in = spec.column_for_key(&ours.key, &table.headings.raw).map(|at| &table.headings.raw[at]);
            if let Some(role) = stand_in.and_then(|heading| spec.role(&heading.key))
                && let Rule::Join(own) = &mut Arc::make_mut(&mut changed).columns[step].rule
            {
                Arc::make_mut(own).on[nth][1] = Name { span: ours.span, ..role.name.clone() };
            }
            stand_in.inspect(|heading| note_other_header(ours, heading, table, notices));
            let their_table = &joined[at].table;
            let their_key = their_table.headings.iter().find(|heading| heading.key == theirs.key);
            let is_asked = their_table.arrival.matched.asked.iter().any(|(name, _)| name_key(name) == theirs.key);
            their_key.filter(|_| !is_asked).inspect(|heading| note_other_header(theirs, heading, their_table, notices));
        }
    }
    changed
}

fn note_other_header(key: &Name, heading: &Heading, table: &Table, notices: &mut Notices) {
    if name_key(&heading.name) != key.key {
        let source = &table.sources[0].source;
        let (key, column) = (Phrase::column(&key.text), Phrase::column(&heading.name));
        let message = say!("roles-other-key", table = source, key = key, column = column);
        notices.add(Code::ChosenColumn, || Notice::new(message).at(source.place()));
    }
}
