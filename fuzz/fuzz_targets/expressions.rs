//! Any text, in each place of a rules file that takes an expression, gives a result or an error.
#![no_main]

use placings::{Format, Rules, Table, WriteOptions};

const PLACES: [&str; 8] = [
    "[columns]\nf = @",
    "[columns]\nf = @\nk = 'f + 1'\n[rank]\nby = 'k desc'",
    "[rank]\nby = @\nwithin = 'g'",
    "[rank]\nby = 'a desc'\n[award]\ntiers = [{ name = 'G', top = @ }]",
    "[rank]\nby = 'a desc'\n[award]\nties = 'nearest'\ntiers = [{ name = 'G', count = 2, when = @ }]",
    "[rank]\nby = 'a desc'\n[award]\nfixed = @\nlimit = { g = 1 }\nties = 'split'\ntiers = [{ name = 'G', top = 2 }]",
    "[input]\nskip = @",
    "[input]\nblank = 'x'\ntypes.g = ['G', 'H']\n[output]\norder = @",
];
const ROWS: [[&str; 7]; 4] = [
    ["1", "2.5", "1:30", "2026-03-04", "yes", "G", "Zoë"],
    ["1", "", "DNF", "1986-02-28 09:00", "no", "H", "x"],
    ["-9223372036854775807", "0", "25:00:00.001", "", "", "g", ""],
    ["", "1e-20", "0:00", "9999-12-31", "x", "", "007"],
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((place, Ok(text))) = bytes.split_first().map(|(place, text)| (place, str::from_utf8(text))) else {
        return;
    };
    let rules = PLACES[usize::from(*place) % PLACES.len()].replace('@', &format!("\"\"\"{text}\"\"\""));
    let table = Table::from_rows(["a", "b", "t", "d", "y", "g", "s"], ROWS).unwrap();
    match Rules::parse("rules", &rules).and_then(|rules| rules.apply(&table)) {
        Ok(results) => {
            results.write(Vec::new(), &WriteOptions::new(Format::Html)).unwrap();
            drop(results.explain("1").map(|explanations| explanations[0].to_string()));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
