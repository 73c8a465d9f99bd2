//! Files that are large enough to be read in pieces, on all threads.

use std::fs;

use placings::{ReadOptions, Rules, Table};

use crate::{BY_SCORE, csv, run};

/// Just `len` bytes, with no line end after the last score.
fn table(len: usize) -> String {
    let mut text = "name,note,score".to_owned();
    for row in 0..600 {
        text += &format!("\nÉmile {row},{},{}", "x".repeat(27_900), row % 7);
    }
    text += &"\n".repeat(len - text.len() - "Last,,9".len());
    text + "Last,,9"
}

#[test]
fn a_large_file_gives_the_result_that_it_had_when_it_was_opened() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::parse("rules", BY_SCORE).unwrap());
    let (path, text) = (folder.path().join("large.csv"), table(1 << 24));
    let expected = csv(&run(BY_SCORE, &text));
    let in_utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saves = [
        (text.clone().into_bytes(), String::new()),
        (format!("\u{FEFF}{text}\x1A").into_bytes(), text.replace("Last,,9", "Last,,0")),
        (in_utf16, "name,note,score".to_owned()),
    ];
    for (first, second) in saves {
        fs::write(&path, &first).unwrap();
        let table = Table::from_path(&path, &rules, &ReadOptions::default()).unwrap();
        assert!(csv(&rules.apply(&table).unwrap()) == expected && fs::read(&path).unwrap() == first);
        fs::write(&path, second).unwrap();
        assert!(csv(&rules.apply(&table).unwrap()) == expected);
    }
}
