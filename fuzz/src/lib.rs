//! What the fuzz targets share.

use placings::{Format, Results, WriteOptions};

fn csv_line(cells: Vec<String>) -> String {
    let quoted = |cell: &String| cell.contains([',', '"', '\n', '\r']) || (cell.is_empty() && cells.len() == 1);
    let written =
        |cell: &String| if quoted(cell) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() };
    cells.iter().map(written).collect::<Vec<_>>().join(",") + "\n"
}

/// The CSV that is written must hold exactly the cells of the result.
pub fn check_csv(results: &Results) {
    let (mut csv, mut raw) = (Vec::new(), WriteOptions::new(Format::Csv));
    raw.raw = true;
    results.write(&mut csv, &raw).unwrap();
    let header = results.columns().map(str::to_owned).collect();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        [header].into_iter().chain(results.rows()).map(csv_line).collect::<String>()
    );
}
