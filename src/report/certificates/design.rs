//! How certificates look in each language, and the texts that a person starts from.

use crate::message::{Language, Phrase};

/// Each language's files choose one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Design {
    Centred,
    /// Addressed to the winner, like a letter.
    Letter,
}

impl Design {
    pub fn of(language: Language) -> Design {
        if language.word(&say!("certificate-design")) == "letter" { Design::Letter } else { Design::Centred }
    }
}

/// The usual text as the rules would have it: for each prize, or else for everyone who took part.
pub fn usual_text(language: Language, is_for_prizes: bool) -> String {
    let word = |phrase: Phrase| language.word(&phrase);
    let heading = word(say!("certificate-heading"));
    let prize = if is_for_prizes { "{@prize}".to_owned() } else { word(say!("certificate-took-part")) };
    match Design::of(language) {
        Design::Centred => {
            let presented = word(say!("certificate-presented"));
            format!("#### {heading}\n\n### {{@occasion}}\n\n# {prize}\n\n{presented}\n\n## {{@to}}\n\n{{@details}}\n")
        }
        Design::Letter => {
            let closing = word(say!("certificate-closing"));
            format!("# {heading}\n\n## {{@to}}\n\n{{@occasion}}\n\n### {prize}\n\n#### {{@details}}\n\n{closing}\n")
        }
    }
}
