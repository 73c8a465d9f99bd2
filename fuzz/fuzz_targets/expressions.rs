//! Any text, in each place of a rules file that takes an expression, gives a result that does not depend on the
//! order of the rows and that its explanations repeat, or an error that says where and what to do.
#![no_main]

use placings::{Format, Results, Rules, Table, WriteOptions};
use std::collections::BTreeSet;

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
    let run = |rows: &mut dyn Iterator<Item = [&str; 7]>| {
        Rules::parse("rules", &rules)?.apply(&Table::from_rows(["a", "b", "t", "d", "y", "g", "s"], rows)?)
    };
    match run(&mut ROWS.into_iter()) {
        Ok(results) => {
            Rules::parse("rules", &rules).unwrap().check().expect("rules that run have no fault of their own");
            results.write(Vec::new(), &WriteOptions::new(Format::Html)).unwrap();
            for (at, row) in results.rows().enumerate() {
                let explanations =
                    [results.explain_source_row(results.source_row(at).unwrap()), results.explain_published(at)];
                for reason in explanations.into_iter().flat_map(|explanation| explanation.unwrap().reasons) {
                    let column = results.columns().position(|name| name == reason.column);
                    // Text in the rules may have spaces at its ends, which a published cell has not.
                    let bare = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_graphic));
                    assert!(
                        column.is_none_or(|column| bare(&row[column]) == bare(&reason.value)),
                        "{reason:?} in {row:?}"
                    );
                }
            }
            // These go by the order of the table, and the text may have ended its string to write them.
            if !["split", "ordinal", "each"].iter().any(|word| rules.to_lowercase().contains(word)) {
                let sorted = |results: &Results| BTreeSet::from_iter(results.rows());
                assert_eq!(sorted(&run(&mut ROWS.into_iter().rev()).unwrap()), sorted(&results));
            }
        }
        Err(error) => {
            for fault in error.faults() {
                assert!(fault.help().is_some() && fault.file().is_some(), "{fault:?}");
                let mut spans = fault.places().iter().filter_map(|place| place.span);
                assert!(spans.all(|span| rules.get(span.start..span.end).is_some()), "{fault:?}");
                assert!(fault.to_string().starts_with("error: "));
            }
        }
    }
});
