//! Random tables, written in random dialects, read back as they were.

use crate::testing::for_all;
use crate::{run, written};
use placings::Format;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const PIECES: [&str; 16] = [
    "Ann",
    "Lee",
    "Zoë",
    "李",
    "007",
    "1,5",
    " ",
    ",",
    ";",
    "\t",
    "|",
    "\"",
    "\n",
    "\r\n",
    "=",
    "a long stretch of plain words",
];

fn tables() -> impl Strategy<Value = Vec<Vec<String>>> {
    let cell = || vec(select(&PIECES), 0..4).prop_map(|pieces| pieces.concat().trim().to_owned());
    (1..6usize).prop_flat_map(move |width| vec(vec(cell(), width), 1..9)).prop_map(|cells| {
        let header =
            ["id", "name", "c", "d", "e", "f"][..=cells[0].len()].iter().map(|name| name.to_string()).collect();
        let rows = cells.into_iter().enumerate().map(|(id, cells)| [vec![id.to_string()], cells].concat());
        [header].into_iter().chain(rows).collect()
    })
}

#[derive(Debug)]
struct Dialect {
    delimiter: &'static str,
    line_end: &'static str,
    padding: &'static str,
    quotes_all: bool,
    trailing_delimiter: bool,
    last_line_end: bool,
    /// Nothing, a `sep=` line or a title.
    preamble: usize,
    /// The row that an empty one follows.
    empty_after: usize,
}

fn dialects() -> impl Strategy<Value = Dialect> {
    let signs = (select(&[",", ";", "\t", "|"]), select(&["\n", "\r\n", "\r"]), select(&["", "", " "]));
    (signs, any::<[bool; 3]>(), 0..3usize, 0..12usize).prop_map(
        |((delimiter, line_end, padding), [quotes_all, trailing_delimiter, last_line_end], preamble, empty_after)| {
            Dialect {
                delimiter,
                line_end,
                padding,
                quotes_all,
                trailing_delimiter,
                last_line_end,
                preamble,
                empty_after,
            }
        },
    )
}

fn delimited(rows: &[Vec<String>], dialect: &Dialect) -> String {
    let Dialect { delimiter, line_end, padding, .. } = *dialect;
    let write = |cell: &String| match dialect.quotes_all
        || cell.contains(delimiter)
        || cell.contains(['\n', '\r'])
        || cell.starts_with('"')
    {
        true => format!("{padding}\"{}\"", cell.replace('"', "\"\"")),
        false => format!("{padding}{cell}{padding}"),
    };
    let mut text = ["".to_owned(), format!("sep={delimiter}{line_end}"), format!("Spring 2026{line_end}{line_end}")]
        [dialect.preamble]
        .clone();
    for (at, row) in rows.iter().enumerate() {
        text += &(row.iter().map(write).collect::<Vec<_>>().join(delimiter)
            + if dialect.trailing_delimiter { delimiter } else { "" }
            + line_end);
        text += &if at == dialect.empty_after { format!("{delimiter}{line_end}") } else { String::new() };
    }
    if dialect.last_line_end { text } else { text.trim_end_matches(['\n', '\r']).to_owned() }
}

fn json(rows: &[Vec<String>], as_lines: bool) -> String {
    let member = |(key, cell): (&String, &String)| {
        format!("{key:?}: {}", serde_json::json!(Some(cell).filter(|cell| !cell.is_empty())))
    };
    let objects: Vec<String> = rows[1..]
        .iter()
        .map(|row| format!("{{{}}}", rows[0].iter().zip(row).map(member).collect::<Vec<_>>().join(", ")))
        .collect();
    if as_lines { objects.join("\n") } else { format!("[\n{}\n]", objects.join(",\n")) }
}

fn encoded(text: &str, encoding: u8, has_mark: bool) -> Vec<u8> {
    let marked = format!("{}{text}", if has_mark { "\u{FEFF}" } else { "" });
    match encoding {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => marked.into_bytes(),
    }
}

#[test]
fn every_dialect_reads_back() {
    let rules = "[output]\norder = 'id'\nonly = 'name is blank or name is not blank'";
    for_all(
        2000,
        (tables(), prop::option::weighted(0.8, dialects()), 0..4u8, any::<[bool; 2]>()),
        |(rows, dialect, encoding, [as_lines, has_mark])| {
            let text = dialect.map_or_else(|| json(&rows, as_lines), |dialect| delimited(&rows, &dialect));
            let results = run(rules, encoded(&text, encoding, has_mark));
            assert!(results.columns().eq(&rows[0]), "{text:?}");
            assert_eq!(results.rows().collect::<Vec<_>>(), rows[1..], "{text:?}");

            // Written as CSV, whether copied or made anew, each cell has the one form that it should.
            let form = |cell: &String| {
                let cell = if cell.starts_with('=') && cell.len() > 1 { format!("'{cell}") } else { cell.clone() };
                if cell.contains([',', '"', '\n', '\r']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
            };
            let expected: String =
                rows.iter().map(|row| row.iter().map(form).collect::<Vec<_>>().join(",") + "\n").collect();
            assert_eq!(written(&results, Format::Csv), expected, "{text:?}");
        },
    );
}
