//! Any bytes give a table or an error, and the CSV that is written holds exactly the table's cells.
#![no_main]

use placings::{Format, ReadOptions, Rules, Table, WriteOptions};
use std::sync::LazyLock;

static RULES: LazyLock<[Rules; 8]> = LazyLock::new(|| {
    [
        "",
        "[rank]\nby = 'score desc'",
        "[input]\ncolumns = ['id', 'score']\nid = 'id'\n[rank]\nby = 'score asc'\nwithin = 'id'",
        "[input]\ntypes.score = 'number in text'\n[output]\norder = ['score', 'id']",
        "[input]\ntypes.score = 'time'\n[rank]\nby = 'score asc'",
        "[input]\ntypes.score = 'time in text'\n[rank]\nby = 'score asc'",
        "[input]\ntypes.score = 'time m:s:f'\n[rank]\nby = 'score asc'",
        "[input]\ntypes.score = 'time h:m'\n[rank]\nby = 'score asc'",
    ]
    .map(|text| Rules::parse("rules", text).unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choice, bytes)) = bytes.split_first() else { return };
    let (rules, mut options) = (&RULES[usize::from(choice & 7)], ReadOptions::default());
    options.keep_rows = choice & 8 != 0;
    options.decimal = (choice & 16 != 0).then_some(',');
    let Ok(results) = Table::from_reader("table", bytes, rules, &options).and_then(|table| rules.apply(&table)) else {
        return;
    };
    placings_fuzz::check_csv(&results);
    for format in [Format::Json, Format::Table, Format::Html] {
        results.write(Vec::new(), &WriteOptions::new(format)).unwrap();
    }
});
