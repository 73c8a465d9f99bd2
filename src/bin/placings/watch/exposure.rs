//! Holds back rules that look cut short and would publish more than the last ones did. A program that closes the
//! file between the parts of a save leaves valid rules behind, and `[output]` is usually their last part.

use super::saves::Saves;
use super::stamp::Stamp;
use crate::failure::{Failure, Outcome, file};
use placings::{Phrase, Results, say};

#[derive(Default)]
pub struct Exposure {
    last: Option<Published>,
    /// The rules that are held back. A second save of the same text confirms them.
    held: Option<Stamp>,
}

struct Published {
    rules: Stamp,
    has_output: bool,
    tables: Vec<Option<Stamp>>,
    /// Of all views together.
    columns: Vec<String>,
    /// Of each view.
    rows: Vec<usize>,
}

impl Exposure {
    pub fn allow(&mut self, rules_text: &str, results: &Results, saves: &Saves) -> Outcome {
        let Some((path, rules)) = saves.rules.and_then(|path| Some((path, saves.saved(path)?))) else {
            return Ok(());
        };
        let views = Vec::from_iter(results.views().filter_map(|name| results.view(name).ok()));
        let now = Published {
            rules,
            has_output: rules_text.contains("[output]"),
            tables: saves.tables().collect(),
            columns: views.iter().flat_map(Results::columns).map(str::to_owned).collect(),
            rows: views.iter().map(Results::row_count).collect(),
        };
        let is_confirmed = self.held.take().is_some_and(|held| held.content == rules.content && held != rules);
        if let Some(doubt) = self.last.as_ref().filter(|_| !is_confirmed).and_then(|last| now.doubt(last, file(path))) {
            self.held = Some(rules);
            return Err(Failure::new(doubt, say!("command-half-saved-help")));
        }
        self.last = Some(now);
        Ok(())
    }
}

impl Published {
    /// What the rules would newly show, if they have lost a part.
    fn doubt(&self, last: &Published, rules: Phrase) -> Option<Phrase> {
        if self.rules.length >= last.rules.length && (self.has_output || !last.has_output) {
            return None;
        }
        let known = std::collections::HashSet::<&String>::from_iter(&last.columns);
        match self.columns.iter().find(|name| !known.contains(name)) {
            Some(name) => {
                Some(say!("command-half-saved-column", file = rules, column = name.escape_debug().to_string()))
            }
            None => (self.tables == last.tables && self.rows.iter().zip(&last.rows).any(|(now, before)| now > before))
                .then(|| say!("command-half-saved-rows", file = rules)),
        }
    }
}
