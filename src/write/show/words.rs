//! The few words of a board, a prize-giving and a picture, in the language of the results.

use serde::Serialize;

use crate::message::{Language, Phrase};

/// A name in braces is a gap.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShowWords {
    language: String,
    direction: String,
    fonts: String,
    nobody: String,
    up: String,
    down: String,
    first_of: String,
    full_screen: String,
    close: String,
    prize_giving: String,
    end: String,
    announcer: String,
    shared: String,
}

impl ShowWords {
    pub(super) fn new(language: Language) -> ShowWords {
        let word = |phrase: Phrase| language.word(&phrase);
        ShowWords {
            language: language.tag(),
            direction: language.direction(),
            fonts: word(say!("page-fonts")),
            nobody: word(say!("show-nobody")),
            up: word(say!("show-up", places = "{places}")),
            down: word(say!("show-down", places = "{places}")),
            first_of: word(say!("show-first-of", shown = "{shown}", all = "{all}")),
            full_screen: word(say!("show-full-screen")),
            close: word(say!("show-close")),
            prize_giving: word(say!("show-prize-giving")),
            end: word(say!("show-end")),
            announcer: word(say!("show-announcer")),
            shared: word(say!("show-shared")),
        }
    }
}
