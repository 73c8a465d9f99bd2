//! In a list of matches, a mistyped name becomes a team of its own.

use typed_index_collections::TiVec;

use crate::engine::record::{Record, Standing};
use crate::ids::Row;
use crate::message::{Code, Notice, Notices, Phrase};
use crate::wording::typos;

/// How many sides with few matches are compared with all the others.
const SUSPECTS: usize = 50;

pub fn note(record: &Record, notices: &mut Notices) {
    let Some((plan, ranking)) = record.sides().and_then(|plan| Some(plan).zip(record.ranking(plan.column))) else {
        return;
    };
    let mut matches = TiVec::<Row, usize>::from(vec![0; record.frame.rows]);
    record.table.rows().for_each(|row| matches[ranking.leader(row)] += 1);
    let is_side = |row: &Row| matches!(ranking.standing(*row), Standing::Ranked | Standing::Unranked);
    let mut sides = Vec::from_iter(record.table.rows().filter(is_side));
    sides.sort_by_key(|side| matches[*side]);
    let Some(usual) = sides.get(sides.len() / 2).map(|middle| matches[*middle]) else { return };
    let few = sides.partition_point(|side| 2 * matches[*side] < usual);
    let name = |side: &Row| record.joined(plan.each.iter().map(|each| &each.term), *side);
    let names = Vec::from_iter(sides.iter().filter(|_| few > 0).map(name));
    for suspect in 0..few.min(SUSPECTS) {
        let alike = (few..sides.len()).filter_map(|other| Some((mistakes(&names[suspect], &names[other])?, other)));
        let Some((_, other)) = alike.min() else { continue };
        notices.add(Code::SimilarNames, || {
            let row = sides[suspect];
            Notice::new(say!(
                "doubt-similar-names",
                name = Phrase::cell(&names[suspect]),
                row = record.table.row_named(row),
                count = matches[row],
                other = Phrase::cell(&names[other]),
                other_count = matches[sides[other]],
            ))
            .with_help(say!("doubt-similar-names-help"))
            .at(record.table.row_place(row))
        });
    }
}

/// How many typing mistakes part two names, if few do. `Team 1` and `Team 2`, or `Lions A` and `Lions B`, differ on purpose.
fn mistakes(a: &str, b: &str) -> Option<usize> {
    let marks = |name: &str| {
        let letters = name.split_whitespace().filter(|word| word.chars().count() == 1).flat_map(str::chars);
        String::from_iter(name.chars().filter(char::is_ascii_digit).chain(letters)).to_lowercase()
    };
    typos(a, b).filter(|typos| (1..=3).contains(typos) && marks(a) == marks(b))
}
