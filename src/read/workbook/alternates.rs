//! `mc:AlternateContent` says one thing several ways: a `Choice` for each program's own extension, and then a `Fallback`
//! for all others. Only one of them may count, or every style or text after it would get the wrong number.

use quick_xml::events::Event;
use std::collections::VecDeque;

/// A longer choice is a drawing or a set of controls, and is passed over.
const LONGEST_CHOICE: usize = 10_000;

/// Lets the fallback through, or the first choice where there is none.
#[derive(Default)]
pub struct Alternates {
    /// The depth of the choice that is being read, and whether it is kept.
    choice: Option<(usize, bool)>,
    /// The first choice, until it is known whether a fallback follows.
    kept: VecDeque<Event<'static>>,
    released: VecDeque<Event<'static>>,
}

impl Alternates {
    /// An event that was held back and is now due.
    pub fn released(&mut self) -> Option<Event<'static>> {
        self.released.pop_front()
    }

    /// `depth` is how many elements lie around the event.
    pub fn holds_back(&mut self, event: &Event, depth: usize) -> bool {
        match (event, self.choice) {
            (Event::End(_), Some((opened_at, _))) if depth == opened_at => self.choice = None,
            (_, Some((opened_at, true))) if self.kept.len() == LONGEST_CHOICE => {
                self.kept.clear();
                self.choice = Some((opened_at, false));
            }
            (_, Some((_, true))) => self.kept.push_back(event.clone().into_owned()),
            (_, Some((_, false))) => {}
            (Event::Start(tag), None) if tag.local_name().as_ref() == "Choice" => {
                self.choice = Some((depth, self.kept.is_empty()))
            }
            _ if self.kept.is_empty() => return false,
            // The fallback.
            (Event::Start(_), None) => {
                self.kept.clear();
                return false;
            }
            (Event::End(_), None) => {
                self.released = std::mem::take(&mut self.kept);
                self.released.push_back(event.clone().into_owned());
            }
            (_, None) => {}
        }
        true
    }
}
