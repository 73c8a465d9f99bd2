//! Workbooks in and out. Those that LibreOffice saves are tested in `tests/programs`.

use crate::{BY_SCORE, archive, assert_has, column, notices, refusal, run, try_with};
use calamine::{Data, Reader};
use placings::{Format, ReadOptions, WriteOptions};
use rust_xlsxwriter::{Formula, Workbook, Worksheet};
use std::io::Cursor;

fn workbook(edit: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Read me first").unwrap();
    let sheet = workbook.add_worksheet().set_name("Marks").unwrap();
    sheet
        .write_row(0, 0, ["name", "score"])
        .unwrap()
        .write_column(1, 0, ["Al", "Bo"])
        .unwrap()
        .write_column(1, 1, [1.234, 2.0])
        .unwrap();
    edit(sheet);
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_far_cell_is_left_out_with_a_notice() {
    let results = run(BY_SCORE, workbook(|sheet| drop(sheet.write(1_048_575, 16_383, "far"))));
    assert_eq!(column(&results, "name"), "Bo|Al");
    assert_has(&notices(&results), &["`Marks`", "XFD1048576"]);
}

#[test]
fn a_row_that_slipped_is_refused() {
    assert_has(&refusal(BY_SCORE, workbook(|sheet| drop(sheet.write(2, 2, 7)))), &["line 3", "C3", "no header"]);
}

#[test]
fn an_error_cell_matters_only_in_a_used_column() {
    let broken = workbook(|sheet| drop(sheet.write_formula(1, 0, Formula::new("1/0").set_result("#DIV/0!"))));
    assert_eq!(column(&run(BY_SCORE, &broken), "name"), "Bo|#DIV/0!");
    assert_has(&refusal(&format!("{BY_SCORE}within = 'name'"), &broken), &["line 2", "`name`", "#DIV/0!"]);
}

#[test]
fn the_decimal_flag_leaves_stored_numbers_alone() {
    let (mixed, mut options) = (workbook(|sheet| drop(sheet.write(2, 1, "1,5"))), ReadOptions::default());
    assert_has(&refusal(BY_SCORE, &mixed), &["set the option `decimal` to `,`"]);
    options.decimal = Some(',');
    assert_eq!(column(&try_with(BY_SCORE, &mixed, &options).unwrap(), "name"), "Bo|Al");
    options.sheet = Some("Mraks".into());
    assert_has(&try_with(BY_SCORE, &mixed, &options).unwrap_err().to_string(), &["`Notes` or `Marks`"]);
}

#[test]
fn a_small_file_cannot_unpack_to_anything() {
    let mut declared = archive(&[("xl/workbook.xml", "<a/>")]);
    let entry = declared.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    declared[entry + 24..][..4].copy_from_slice(&(3u32 << 30).to_le_bytes());
    assert_has(&refusal(BY_SCORE, declared), &["2 GiB"]);
    assert_has(&refusal(BY_SCORE, archive(&[("xl/sharedStrings.xml", &"x".repeat(11 << 20))])), &["1 MiB"]);
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell></table:table-row></table:table>"#;
    assert_has(&refusal(BY_SCORE, archive(&[("content.xml", repeated)])), &["4 GiB"]);
}

#[test]
fn a_damaged_workbook_is_an_error() {
    let whole = workbook(|_| {});
    for damaged in [
        whole[..whole.len() / 2].to_vec(),
        archive(&[("word/document.xml", "<a/>")]),
        b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1junk".to_vec(),
    ] {
        assert_has(&refusal(BY_SCORE, damaged), &["cannot be read"]);
    }
}

#[test]
fn what_is_written_keeps_text_as_text_and_hides_what_the_output_does() {
    let rules = "[rank]\nby = ['score desc', 'fee asc']\n[award]\ntiers = [{ name = 'Gold', top = 1 }]\n[output]\ncolumns = ['id', 'note', 'score', 'award']";
    let results =
        run(rules, "id,note,score,fee\n007,=1+1,\"$1,200\",77\n42,1E5,DNF,78\n1234567890123456789,3.50,9.5,79\n");
    let write = || {
        let mut bytes = Vec::new();
        results.write(&mut bytes, &WriteOptions::new(Format::Xlsx)).unwrap();
        bytes
    };
    assert_eq!(write(), write());
    let mut workbook = calamine::Xlsx::new(Cursor::new(write())).unwrap();
    let text = |text: &str| Data::String(text.to_owned());
    let expected = [
        [text("007"), text("=1+1"), Data::Float(1200.0), text("Gold")],
        [text("1234567890123456789"), Data::Float(3.5), Data::Float(9.5), Data::Empty],
        [Data::Float(42.0), text("1E5"), text("DNF"), Data::Empty],
    ];
    assert_eq!(workbook.worksheet_range("Results").unwrap().rows().skip(1).collect::<Vec<_>>(), expected);
    assert_eq!(workbook.worksheet_range("Cut-offs").unwrap()[1][7..9], [text("$1,200"), Data::Float(9.5)]);
}
