//! Random tables, written in random dialects, read back as they were.

use crate::{run, written};
use fastrand::Rng;
use placings::Format;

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

fn cell(random: &mut Rng) -> String {
    (0..random.usize(..4)).map(|_| PIECES[random.usize(..PIECES.len())]).collect::<String>().trim().to_owned()
}

fn delimited(rows: &[Vec<String>], random: &mut Rng) -> String {
    let (delimiter, line_end) =
        (random.choice([",", ";", "\t", "|"]).unwrap(), random.choice(["\n", "\r\n", "\r"]).unwrap());
    let (quote_all, padding, trailing) =
        (random.bool(), random.choice(["", "", " "]).unwrap(), random.choice(["", delimiter]).unwrap());
    let write = |cell: &String| match quote_all
        || cell.contains(delimiter)
        || cell.contains(['\n', '\r'])
        || cell.starts_with('"')
    {
        true => format!("{padding}\"{}\"", cell.replace('"', "\"\"")),
        false => format!("{padding}{cell}{padding}"),
    };
    let mut text = random
        .choice(["".to_owned(), format!("sep={delimiter}{line_end}"), format!("Spring 2026{line_end}{line_end}")])
        .unwrap();
    for row in rows {
        text += &(row.iter().map(write).collect::<Vec<_>>().join(delimiter) + trailing + line_end);
        text += &if random.u8(..8) == 0 { format!("{delimiter}{line_end}") } else { String::new() };
    }
    if random.bool() { text.trim_end_matches(['\n', '\r']).to_owned() } else { text }
}

fn json(rows: &[Vec<String>], random: &mut Rng) -> String {
    let member = |(key, cell): (&String, &String)| {
        format!("{key:?}: {}", serde_json::json!(Some(cell).filter(|cell| !cell.is_empty())))
    };
    let objects: Vec<String> = rows[1..]
        .iter()
        .map(|row| format!("{{{}}}", rows[0].iter().zip(row).map(member).collect::<Vec<_>>().join(", ")))
        .collect();
    if random.bool() { objects.join("\n") } else { format!("[\n{}\n]", objects.join(",\n")) }
}

fn encoded(text: &str, random: &mut Rng) -> Vec<u8> {
    let marked = format!("{}{text}", random.choice(["", "\u{FEFF}"]).unwrap());
    match random.u8(..4) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => marked.into_bytes(),
    }
}

#[test]
fn every_dialect_reads_back() {
    let rules = "[output]\norder = 'id'\nonly = 'name is blank or name is not blank'";
    for seed in 0..2000 {
        let random = &mut Rng::with_seed(seed);
        let width = random.usize(2..7);
        let header = ["id", "name", "c", "d", "e", "f"][..width].iter().map(|name| name.to_string()).collect();
        let mut rows: Vec<Vec<String>> = vec![header];
        for id in 0..random.usize(1..9) {
            rows.push([id.to_string()].into_iter().chain((1..width).map(|_| cell(random))).collect());
        }
        let text = if random.u8(..5) == 0 { json(&rows, random) } else { delimited(&rows, random) };
        let results = run(rules, encoded(&text, random));
        assert!(results.columns().eq(&rows[0]), "seed {seed}: {text:?}");
        assert_eq!(results.rows().collect::<Vec<_>>(), rows[1..], "seed {seed}: {text:?}");

        // Written as CSV, whether copied or made anew, each cell has the one form that it should.
        let form = |cell: &String| {
            let cell = if cell.starts_with('=') && cell.len() > 1 { format!("'{cell}") } else { cell.clone() };
            if cell.contains([',', '"', '\n', '\r']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
        };
        let expected: String =
            rows.iter().map(|row| row.iter().map(form).collect::<Vec<_>>().join(",") + "\n").collect();
        assert_eq!(written(&results, Format::Csv), expected, "seed {seed}: {text:?}");
    }
}
