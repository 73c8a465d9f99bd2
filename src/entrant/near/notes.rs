//! A name with a note in brackets or an article, beside the bare name: `Nia Holt (captain)`, `The Owls`.

use std::collections::HashMap;

use super::search::Name;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('【', '】')];

/// Positions in `names`, the lesser first. Two names with notes are no pair, since the notes may be there to tell them
/// apart.
pub fn with_and_without_notes(names: &[Name]) -> Vec<[u32; 2]> {
    let mut noted = HashMap::<_, Vec<u32>>::new();
    for (at, name) in (0..).zip(names) {
        if let Some(bare) = without_note(&name.folded) {
            noted.entry((name.context, bare)).or_default().push(at);
        }
    }
    let mut pairs = Vec::new();
    for (at, name) in (0..).zip(names) {
        if noted.is_empty() {
            break;
        }
        let others = noted.remove(&(name.context, &*name.folded)).unwrap_or_default();
        pairs.extend(others.into_iter().map(|other| [other.min(at), other.max(at)]));
    }
    pairs
}

fn without_note(folded: &str) -> Option<&str> {
    let cut = |(open, close): (char, char)| {
        let before = folded.strip_suffix(close).and_then(|rest| rest.rsplit_once(open)).map(|(bare, _)| bare);
        before.or_else(|| folded.strip_prefix(open)?.split_once(close).map(|(_, bare)| bare))
    };
    BRACKETS.into_iter().find_map(cut).or(folded.strip_prefix("the ")).map(str::trim).filter(|bare| !bare.is_empty())
}
