//! The workbooks of a school: a sheet for each class or kind of event, with titles, notes and hidden columns.

use placings::{Error, Format, ReadOptions, Results, Rules, Table, Weight};
use rust_xlsxwriter::Workbook;

use crate::{assert_has, bytes, column, csv, notices, written};

/// Each sheet has its name and its rows, with commas between the cells. A header that starts with `~` is hidden.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(rows.lines()) {
            for (at, cell) in (0..).zip(line.split(',')) {
                sheet.write(row, at, cell.trim_start_matches('~')).unwrap();
                if cell.starts_with('~') {
                    sheet.set_column_hidden(at).unwrap();
                }
            }
        }
    }
    book.save_to_buffer().unwrap()
}

fn run(preset: &str, sheets: &[(&str, &str)], previous: Option<Vec<u8>>) -> Result<Results, Error> {
    let (rules, mut options) = (Rules::preset(preset)?, ReadOptions::default());
    let mut table = Table::from_bytes("now.xlsx", workbook(sheets), &rules, &options)?;
    if let Some(previous) = previous {
        options.table = Some("previous".to_owned());
        table = table.with_table("previous", Table::from_bytes("before.xlsx", previous, &rules, &options)?);
    }
    rules.apply(&table)
}

fn weighty(results: &Results) -> String {
    let all = results.notices().iter().filter(|notice| notice.weight() == Weight::Result);
    String::from_iter(all.map(ToString::to_string))
}

const CLASSES: [(&str, &str); 2] = [
    ("1班", "一班成绩\n姓名,语文,数学,名次\n林海,90,80,1\n周岚,60,70,2"),
    ("2班", "二班成绩\n姓名,语文,数学,名次\n何川,95,85,1\n许诺,50,40,2"),
];

#[test]
fn raw_marks_are_no_earlier_list() {
    let error = run("exam", &CLASSES, Some(workbook(&CLASSES))).unwrap_err().to_string();
    assert_has(&error, &["before.xlsx", "Run these rules on that exam's marks first"]);
    let one_pupil = workbook(&[("1班", "姓名,年级排名\n林海,3")]);
    assert_has(&weighty(&run("exam", &CLASSES, Some(one_pupil)).unwrap()), &["no row for 3 of the 4 entrants"]);
}

#[test]
fn an_earlier_workbook_of_results_serves_as_it_is() {
    let earlier = bytes(&run("exam", &CLASSES, None).unwrap(), Format::Xlsx);
    let results = run("exam", &CLASSES, Some(earlier)).unwrap();
    assert_eq!(column(&results, "progress"), "0|0|0|0");
    assert!(!notices(&results).contains("before.xlsx"), "{}", notices(&results));
}

#[test]
fn the_sheets_share_one_notice_of_their_titles() {
    let results = run("exam", &CLASSES, None).unwrap();
    assert_eq!(results.notices().iter().filter(|notice| notice.code() == "above_header").count(), 1);
    assert_has(&notices(&results), &["(`一班成绩`) is above the header", "in the sheet `2班` was left out too"]);
}

#[test]
fn every_sheet_of_results_is_read_and_no_other() {
    let track = ("Track", "event,name,house,result\n100m,Ada,Ruby,13.1\n100m,Boris,Jade,13.5");
    let field = ("Field", "event,name,house,attempt 1,attempt 2\nLong jump,Chen,Amber,4.1,4.2");
    let notes = ("Notes", "Bring water\nThe judges meet at nine");
    let results = run("sports-day", &[notes, track, field], None).unwrap();
    assert_eq!(csv(&results), "rank,house,points\n1,Ruby,8\n1,Amber,8\n3,Jade,6\n");
    assert_has(&notices(&results), &["does not look like results", "`Notes`"]);
    assert_eq!(weighty(&results), "");

    let timetable = ("Timetable", "Time,Event\n9:00,100m\n9:30,Long jump");
    assert_has(&weighty(&run("sports-day", &[timetable, track], None).unwrap()), &["`Timetable`", "`name` or `house`"]);
    // One that lacks just a column is results with a fault.
    let relays = ("Relays", "event,name,result\nRelay,Eve,58.1");
    assert_has(&run("sports-day", &[track, relays], None).unwrap_err().to_string(), &["`house`", "`Relays`"]);
    assert_has(&run("sports-day", &[notes], None).unwrap_err().to_string(), &["no column"]);
}

#[test]
fn a_class_under_other_headers_is_not_lost_in_silence() {
    let results = run("exam", &[CLASSES[0], ("French", "Nom,语文,数学\nZoé,70,75")], None).unwrap();
    assert_has(&weighty(&results), &["`French`", "no column for `name`"]);
}

#[test]
fn a_hidden_column_is_in_no_view_and_on_no_slip() {
    let sheet = "name,Maths,~Moderated,Art,~Guardian\nAda,85,77.125,70,Secret One\nBoris,59,66.375,60,Secret Two";
    let results = run("exam", &[("9A", sheet)], None).unwrap();
    let views = results.views().map(|view| csv(&results.view(view).unwrap()));
    for text in views.chain([Format::Html, Format::Certificates].map(|format| written(&results, format))) {
        assert_has(&text, &["Maths"]);
        assert!(["Moderated", "77.125", "66.375", "Secret"].iter().all(|secret| !text.contains(secret)), "{text}");
    }
    let sheets = Table::sheets(&bytes(&results, Format::Xlsx));
    assert!(sheets.len() == 4 && sheets.iter().all(|sheet| !sheet.contains("Moderated")), "{sheets:?}");
}
