//! What a fault and a notice have in common.

use super::code::Code;
use super::fix::Fix;
use super::place::Place;
use serde::Serialize;

/// A front end's words for a fix; `None` to say nothing of it.
pub type Terms<'a> = &'a dyn Fn(&Fix) -> Option<String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Body {
    pub code: Code,
    pub message: String,
    /// It ends on what its options would do, so that a front end can go on to name them.
    pub help: Option<String>,
    /// The first is where it lies; the others are those that it also speaks of.
    pub places: Vec<Place>,
    pub fixes: Vec<Fix>,
}

impl Body {
    pub fn new(code: Code, message: String) -> Body {
        Body { code, message, help: None, places: Vec::new(), fixes: Vec::new() }
    }

    pub fn main_place(&mut self) -> &mut Place {
        if self.places.is_empty() {
            self.places.push(Place::default());
        }
        &mut self.places[0]
    }

    /// `name the decimal mark: --decimal . or --decimal ,`.
    pub fn help_in(&self, terms: Terms) -> Option<String> {
        let (help, fixes) = (self.help.clone()?, Vec::from_iter(self.fixes.iter().filter_map(terms)));
        Some(if fixes.is_empty() { help } else { format!("{help}: {}", fixes.join(" or ")) })
    }
}
