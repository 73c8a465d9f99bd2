//! Holds back rules that look cut short and would publish more than the last ones did. A program that closes the
//! file between the parts of a save leaves valid rules behind, and `[output]` is usually their last part.

use super::saves::Saves;
use super::stamp::Stamp;
use crate::failure::{Failure, Outcome};
use placings::Results;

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
        if let Some(more) = self.last.as_ref().filter(|_| !is_confirmed).and_then(|last| now.newly_shown(last)) {
            self.held = Some(rules);
            return Err(Failure::new(
                format!("{} may be half-saved: it has lost a part, and would now publish {more}", path.display()),
                "if that is what you mean, save it once more",
            ));
        }
        self.last = Some(now);
        Ok(())
    }
}

impl Published {
    fn newly_shown(&self, last: &Published) -> Option<String> {
        if self.rules.length >= last.rules.length && (self.has_output || !last.has_output) {
            return None;
        }
        let known = std::collections::HashSet::<&String>::from_iter(&last.columns);
        match self.columns.iter().find(|name| !known.contains(name)) {
            Some(name) => Some(format!("the column `{}`", name.escape_debug())),
            None => (self.tables == last.tables && self.rows.iter().zip(&last.rows).any(|(now, before)| now > before))
                .then(|| "more rows".to_owned()),
        }
    }
}
