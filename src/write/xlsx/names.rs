//! Names that a spreadsheet takes for a sheet: short, distinct, and without the signs that its formulas use.

use std::collections::HashMap;

/// In UTF-16 units.
const LONGEST: usize = 31;

pub struct SheetNames {
    /// For each name in lower case, the next number to try after it.
    taken: HashMap<String, usize>,
}

impl Default for SheetNames {
    fn default() -> SheetNames {
        // Excel keeps this one for itself.
        SheetNames { taken: HashMap::from([("history".to_owned(), 2)]) }
    }
}

impl SheetNames {
    pub fn take(&mut self, wanted: &str) -> String {
        let is_barred = |c: char| c.is_control() || "[]:*?/\\\u{FFFE}\u{FFFF}".contains(c);
        let wanted = wanted.replace(is_barred, "-");
        let with_ending = |ending: &str| {
            let mut room = LONGEST - ending.len();
            let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
            let start = String::from_iter(wanted.chars().take_while(fits));
            Some(start.trim_matches(['\'', ' '])).filter(|start| !start.is_empty()).unwrap_or("-").to_owned() + ending
        };
        let mut name = with_ending("");
        let plain = name.to_lowercase();
        while self.taken.contains_key(&name.to_lowercase()) {
            let number = self.taken.entry(plain.clone()).or_insert(2);
            name = with_ending(&format!(" ({number})"));
            *number += 1;
        }
        self.taken.insert(name.to_lowercase(), 2);
        name
    }
}
