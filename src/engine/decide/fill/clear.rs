//! The entrants who get a tier with nothing to weigh.

use crate::engine::record::PackedState;
use crate::order::TIED;

/// Gives `held` to the candidates ahead of the tie in which `places` run out. Says where that tie starts, and how many
/// were taken. `meets` is asked of an offset into `states`.
#[inline(always)]
pub fn take_clear(
    states: &mut [PackedState],
    marks: &[u8],
    held: PackedState,
    places: usize,
    meets: impl Fn(usize) -> bool,
) -> (usize, usize) {
    let count = |states: &[PackedState], from: usize| {
        states.iter().enumerate().map(|(at, state)| u32::from(state.is_open() && meets(from + at))).sum::<u32>()
            as usize
    };
    // No run of as many rows as there are places left can hold too many candidates.
    let (mut end, mut left) = (0, places);
    while left > 0 && end < states.len() {
        let run = end..states.len().min(end.saturating_add(left));
        (end, left) = (run.end, left - count(&states[run.clone()], run.start));
    }
    let len = if end == states.len() { end } else { marks[..=end].iter().rposition(|mark| *mark != TIED).unwrap_or(0) };
    let taken = places - left - count(&states[len..end], len);
    for (at, state) in states[..len].iter_mut().enumerate() {
        *state = if state.is_open() && meets(at) { held } else { *state };
    }
    (len, taken)
}

/// How many of `states`, from the first, are no longer open.
pub fn closed_prefix(states: &[PackedState]) -> usize {
    let none_open = |states: &&[PackedState]| !states.iter().fold(false, |any, state| any | state.is_open());
    let skipped: usize = states.chunks(64).take_while(none_open).map(<[_]>::len).sum();
    skipped + states[skipped..].iter().take_while(|state| !state.is_open()).count()
}
