//! Any bytes give a table or an error, and the CSV that is written holds exactly the table's cells.
#![no_main]

use placings::{Format, ReadOptions, Rules, Table, WriteOptions};
use std::sync::LazyLock;

static RULES: LazyLock<[Rules; 4]> = LazyLock::new(|| {
    [
        "",
        "[rank]\nby = 'score desc'",
        "[input]\ncolumns = ['id', 'score']\nid = 'id'\n[rank]\nby = 'score asc'\nwithin = 'id'",
        "[input]\ntypes.score = 'number in text'\n[output]\norder = ['score', 'id']",
    ]
    .map(|text| Rules::parse("rules", text).unwrap())
});

fn csv_line(cells: Vec<String>) -> String {
    let quoted = |cell: &String| cell.contains([',', '"', '\n', '\r']) || (cell.is_empty() && cells.len() == 1);
    let written =
        |cell: &String| if quoted(cell) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() };
    cells.iter().map(written).collect::<Vec<_>>().join(",") + "\n"
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choice, bytes)) = bytes.split_first() else { return };
    let (rules, mut options) = (&RULES[usize::from(choice & 3)], ReadOptions::default());
    options.keep_rows = choice & 4 != 0;
    options.decimal = (choice & 8 != 0).then_some(',');
    let Ok(results) = Table::from_reader("table", bytes, rules, &options).and_then(|table| rules.apply(&table)) else {
        return;
    };
    let (mut csv, mut raw) = (Vec::new(), WriteOptions::new(Format::Csv));
    raw.raw = true;
    results.write(&mut csv, &raw).unwrap();
    let header = results.columns().map(str::to_owned).collect();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        [header].into_iter().chain(results.rows()).map(csv_line).collect::<String>()
    );
    for format in [Format::Json, Format::Table, Format::Html] {
        results.write(Vec::new(), &WriteOptions::new(format)).unwrap();
    }
});
