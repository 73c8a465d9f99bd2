//! Workbooks that are odd, wrong or far larger than they look. Most are put together from their XML.

use crate::{BY_SCORE, BY_TIME, archive, assert_has, column, notices, refusal, run};
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};
use std::io::Cursor;

fn saved(edit: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    edit(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

fn marks(sheet: &mut Worksheet) -> &mut Worksheet {
    sheet.write_row(0, 0, ["name", "score"]).unwrap().write_column(1, 0, ["Al", "Bo", "Cy"]).unwrap();
    sheet.write_column(1, 1, [5, 9, 6]).unwrap()
}

/// A sheet of macros, and then one with the columns `name` and `header`. `rest` follows its rows.
fn xlsx(header: &str, cells: &[&str], rest: &str, styles: &str) -> Vec<u8> {
    let text = |text: &str| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let mut rows = format!("<row>{}{}</row>", text("name"), text(header));
    cells.iter().zip(["Al", "Bo", "Cy"]).for_each(|(cell, name)| rows += &format!("<row>{}{cell}</row>", text(name)));
    let sheets = "<sheet name='Macro1' r:id='m'/><sheet name='Results' r:id='s'/>";
    let links = "<Relationship Id='m' Type='x/xlMacrosheet' Target='macrosheets/sheet1.xml'/>\
        <Relationship Id='s' Type='x/worksheet' Target='worksheets/sheet1.xml'/>";
    archive(&[
        ("xl/workbook.xml", &format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml", &format!("<styleSheet><cellXfs><xf numFmtId='0'/>{styles}</cellXfs></styleSheet>")),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData>{rows}</sheetData>{rest}</worksheet>")),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let header = format!("<table:table-row>{}{}</table:table-row>", cell("name"), cell("score"));
    archive(&[("content.xml", &format!("<table:table table:name='S'>{header}{rows}</table:table>"))])
}

fn ods_row(of_row: &str, name: &str, of_cell: &str, shown: &str) -> String {
    format!(
        "<table:table-row {of_row}><table:table-cell><text:p>{name}</text:p></table:table-cell>\
         <table:table-cell office:value-type='float' {of_cell}><text:p>{shown}</text:p></table:table-cell></table:table-row>"
    )
}

#[test]
fn formulas_that_nothing_calculated_are_refused() {
    let with_results = |results: [&str; 3]| {
        saved(|sheet| {
            marks(sheet);
            for (row, result) in (1..).zip(results) {
                sheet.write_formula(row, 1, Formula::new("C2*2").set_result(result)).unwrap();
            }
        })
    };
    assert_has(&refusal(BY_SCORE, with_results(["0", "0", "0"])), &["line 2", "`score`", "never calculated"]);
    let results = run(BY_SCORE, with_results(["0", "4", "2"]));
    assert_eq!((&*column(&results, "name"), &*notices(&results)), ("Bo|Cy|Al", ""));
}

#[test]
fn an_error_in_ods_is_not_zero() {
    let rows = |shown| {
        ods_row("", "Al", "office:value='3'", "3")
            + &ods_row("", "Bo", "table:formula='of:=1/0' office:value='0'", shown)
    };
    assert_has(&refusal(BY_SCORE, ods(&rows("#DIV/0!"))), &["line 3", "#DIV/0!"]);
    assert_has(&refusal(BY_SCORE, ods(&rows("Err:502"))), &["line 3", "Err:502"]);
    assert_eq!(column(&run(BY_SCORE, ods(&rows("0"))), "score"), "3|0");
}

#[test]
fn a_header_may_be_merged_over_two_rows() {
    let workbook = saved(|sheet| {
        let plain = Format::new();
        sheet.merge_range(0, 0, 1, 0, "name", &plain).unwrap().merge_range(0, 1, 1, 1, "score", &plain).unwrap();
        sheet.write_column(2, 0, ["Al", "Bo"]).unwrap().write_column(2, 1, [5, 9]).unwrap();
    });
    assert_eq!(column(&run(BY_SCORE, workbook), "name"), "Bo|Al");
}

#[test]
fn equal_times_of_a_strict_workbook_tie() {
    let cells = ["00:20:10.00000000000319", "00:20:09.99999999999680", "00:20:10.01"]
        .map(|time| format!("<c t='d' s='1'><v>{time}</v></c>"));
    let results = run(BY_TIME, xlsx("time", &cells.each_ref().map(String::as_str), "", "<xf numFmtId='21'/>"));
    assert_eq!(column(&results, "rank"), "1|1|3");
}

#[test]
fn a_timestamp_shown_as_a_time_of_day_keeps_its_date() {
    let cells = ["<c s='1'><v>46085.4</v></c>", "<c s='1'><v>46084.5</v></c>"];
    let results = run(BY_TIME, xlsx("time", &cells, "", "<xf numFmtId='21'/>"));
    assert_eq!(column(&results, "time"), "2026-03-03 12:00:00|2026-03-04 09:36:00");
}

#[test]
fn a_sheet_of_macros_and_unequal_zip_times_are_no_faults() {
    let mut workbook = xlsx("score", &["<c><v>5</v></c>", "<c><v>9</v></c>"], "", "");
    // The time in the first part's own header, which the archive's directory repeats.
    workbook[10] ^= 1;
    let results = run(BY_SCORE, workbook);
    assert_eq!((&*column(&results, "name"), &*notices(&results)), ("Bo|Al", ""));
}

#[test]
fn a_file_that_cannot_be_read_is_named_for_what_it_is() {
    let mut locked = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    locked.create_stream("EncryptedPackage").unwrap();
    let whole = saved(|sheet| _ = marks(sheet));
    for (file, says) in [
        (locked.into_inner().into_inner(), ["password", "save a copy"]),
        (
            archive(&[("META-INF/manifest.xml", "<manifest:encryption-data/>"), ("content.xml", "x")]),
            ["password", "save a copy"],
        ),
        (archive(&[("xl/workbook.bin", "x")]), ["XLSB", "save it as XLSX"]),
        (whole[..whole.len() - 30].to_vec(), ["damaged", "download it again"]),
        (archive(&[("results.csv", "name,score")]), ["ZIP archive", "unpack it"]),
    ] {
        assert_has(&refusal(BY_SCORE, file), &says);
    }
}

#[test]
fn hidden_rows_and_sheets_count_with_a_notice() {
    let results = run(BY_SCORE, saved(|sheet| drop(marks(sheet).set_row_hidden(2))));
    assert_eq!(column(&results, "name"), "Bo|Cy|Al");
    assert_has(&notices(&results), &["hidden", "Line 3"]);
    let rows = ods_row("", "Al", "office:value='3'", "3")
        + &ods_row("table:visibility='filter'", "Bo", "office:value='4'", "4");
    assert_has(&notices(&run(BY_SCORE, ods(&rows))), &["hidden", "Line 3"]);
    assert_eq!(notices(&run(BY_SCORE, saved(|sheet| drop(marks(sheet).set_row_hidden(9))))), "");

    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    marks(workbook.add_worksheet()).set_name("Old").unwrap().set_hidden(true);
    assert_has(&notices(&run(BY_SCORE, workbook.save_to_buffer().unwrap())), &["`Old`, which is hidden"]);
}

#[test]
fn repeats_merges_and_styles_have_limits() {
    let repeated = ods_row("table:number-rows-repeated='90000000'", "Al", "office:value='3'", "3");
    assert_has(&refusal(BY_SCORE, ods(&repeated)), &["limit"]);
    assert_has(
        &refusal(BY_SCORE, xlsx("score", &["<c><v>5</v></c>"], "", &"<xf/>".repeat(1_000_000))),
        &["1,000,000 cell styles"],
    );
    let merges = format!("<mergeCells>{}</mergeCells>", "<mergeCell ref='C2:C1048576'/>".repeat(1000));
    assert_eq!(column(&run(BY_SCORE, xlsx("score", &["<c><v>5</v></c>"], &merges, "")), "name"), "Al");
}
