//! Any cells of an ODS, XLSX or XLS workbook give a table or an error that says what to do. The fuzzer's bytes go
//! inside a sound container, since a checksum would stop nearly all of them at the door.
#![no_main]

use placings::{ReadOptions, Rules, Table};
use std::io::{Cursor, Write};
use std::sync::LazyLock;

static RULES: LazyLock<[Rules; 2]> =
    LazyLock::new(|| ["", "[rank]\nby = 'score desc'"].map(|text| Rules::parse("rules", text).unwrap()));

fn zipped(parts: &[(&str, &[&[u8]])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, pieces) in parts {
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(*name, stored).unwrap();
        archive.write_all(&pieces.concat()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &[u8]) -> Vec<u8> {
    let start =
        b"<table:table><table:table-row><table:table-cell><text:p>score</text:p></table:table-cell></table:table-row>";
    zipped(&[("content.xml", &[start, rows, b"</table:table>"])])
}

/// The first line is the number format of style 1, and the rest follows the header row.
fn xlsx(bytes: &[u8]) -> Vec<u8> {
    let (format, rows) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n').unwrap_or(0));
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="s" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zipped(&[
        ("_rels/.rels", &[link("officeDocument", "xl/workbook.xml").as_bytes()]),
        ("xl/workbook.xml", &[br#"<workbook><sheets><sheet name="S" sheetId="1" r:id="s"/></sheets></workbook>"#]),
        ("xl/_rels/workbook.xml.rels", &[link("worksheet", "worksheets/sheet1.xml").as_bytes()]),
        (
            "xl/styles.xml",
            &[
                br#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode=""#,
                format,
                br#""/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>"#,
            ],
        ),
        (
            "xl/worksheets/sheet1.xml",
            &[
                br#"<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>score</t></is></c></row>"#,
                rows,
                b"</worksheet>",
            ],
        ),
    ])
}

/// Each record is a byte that picks its kind, a byte for its length, and its data. Formats and styles go with the
/// workbook's own records, and the rest in its one sheet.
fn xls(mut bytes: &[u8]) -> Vec<u8> {
    const KINDS: [u16; 10] = [0x041E, 0x00E0, 0x0022, 0x0203, 0x027E, 0x00BD, 0x0006, 0x0204, 0x00E5, 0x0208];
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let begin = |kind: u8| record(0x0809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let (mut book, mut sheet) = (begin(0x05), [begin(0x10), record(0x0204, b"\0\0\0\0\0\0\x05\0\0score")].concat());
    while let [kind, len, rest @ ..] = bytes {
        let (kind, data) = (usize::from(*kind) % KINDS.len(), &rest[..rest.len().min(usize::from(*len) % 40)]);
        // Cells keep to the first 256 rows and columns: calamine takes a good part of a second to lay out a far one.
        let near = data.iter().enumerate().map(|(at, byte)| if kind >= 3 && (at == 1 || at == 3) { 0 } else { *byte });
        if kind < 3 { &mut book } else { &mut sheet }.extend(record(KINDS[kind], &Vec::from_iter(near)));
        bytes = &rest[data.len()..];
    }
    // The sheet starts after this record of 13 bytes and the workbook's last of 4.
    let entry = record(0x0085, &[&(book.len() as u32 + 17).to_le_bytes()[..], b"\0\0\x01\0S"].concat());
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let end = record(0x000A, &[]);
    file.create_stream("Workbook").unwrap().write_all(&[book, entry, end.clone(), sheet, end].concat()).unwrap();
    file.into_inner().into_inner()
}

fn start() {
    // The library turns a panic of the crates that it reads with into an error. One of its own is a finding.
    let abort = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|place| place.file().contains("calamine")) {
            abort(panic)
        }
    }));
    for (empty, format) in [(ods(b""), "ODS"), (xlsx(b"0\n</sheetData>"), "XLSX"), (xls(b""), "XLS")] {
        let table = Table::from_bytes(format, empty, &RULES[1], &ReadOptions::default());
        assert!(table.expect("the container should be sound").columns().eq(["score"]));
    }
}

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    let Some((choice, bytes)) = bytes.split_first() else { return };
    let (rules, file) = (&RULES[usize::from(choice & 1)], [ods, xlsx, xls][usize::from(choice >> 1) % 3](bytes));
    match Table::from_bytes("book", file, rules, &ReadOptions::default()).and_then(|table| rules.apply(&table)) {
        Ok(results) => placings_fuzz::check_csv(&results),
        Err(error) => assert!(error.faults().iter().all(|fault| fault.help().is_some() && fault.file().is_some()), "{error}"),
    }
});
