//! What reading says of bad and untidy files: in the rules' language, once for each cause, and with the right weight.

use std::collections::BTreeSet;

use placings::{Error, InputFormat, Notice, ReadOptions, Rules, Table, Weight};
use rust_xlsxwriter::{Workbook, Worksheet};

use crate::archive;

// Nothing that a user typed here has a Latin letter, so any in a message is English that no file of `locales/` gave.
const RANK: &str = "[rank]\nby = '分 desc'\n";
const PLAIN: &str = "名,分\n甲,11\n乙,23\n丙,35\n";

fn rules(language: &str, more: &str) -> Rules {
    Rules::parse("规则", &format!("language = '{language}'\n{more}\n{RANK}")).unwrap()
}

fn read(rules: &Rules, files: &[&[u8]], options: &ReadOptions) -> Result<Table, Error> {
    let files = files.iter().zip(1..).map(|(bytes, number)| (format!("表{number}"), bytes.to_vec()));
    Table::from_files(files.collect(), rules, options)
}

fn notices(more: &str, file: impl AsRef<[u8]>) -> Vec<Notice> {
    let rules = rules("en", more);
    rules.apply(&read(&rules, &[file.as_ref()], &ReadOptions::default()).unwrap()).unwrap().notices().to_vec()
}

fn weights(more: &str, file: impl AsRef<[u8]>) -> Vec<Weight> {
    notices(more, file).iter().map(Notice::weight).collect()
}

fn marks(sheet: &mut Worksheet) -> &mut Worksheet {
    sheet.write_row(0, 0, ["名", "分", "注"]).unwrap().write_column(1, 0, ["甲", "乙", "丙"]).unwrap();
    sheet.write_column(1, 1, [11, 23, 35]).unwrap()
}

/// `edit` gets a sheet of marks, and the empty one after it.
fn workbook(edit: impl FnOnce(&mut Worksheet, &mut Worksheet)) -> Vec<u8> {
    let (mut workbook, mut first, mut second) = (Workbook::new(), Worksheet::new(), Worksheet::new());
    edit(marks(first.set_name("一").unwrap()), second.set_name("二").unwrap());
    workbook.push_worksheet(first);
    workbook.push_worksheet(second);
    workbook.save_to_buffer().unwrap()
}

/// The code of each fault or notice, and all its sentences and labels.
fn said(more: &str, files: &[&[u8]], options: &ReadOptions) -> Vec<(String, String)> {
    let rules = rules("en-XA", more);
    let all = match read(&rules, files, options).and_then(|table| rules.apply(&table)) {
        Ok(results) => serde_json::to_value(results.notices()),
        Err(error) => serde_json::to_value(error.faults()),
    };
    let of_one = |one: &serde_json::Value| {
        let labels = one["fixes"].as_array().unwrap().iter().map(|fix| &fix["label"]);
        assert!(labels.clone().all(|label| label != ""), "{one}");
        let texts = [&one["message"], &one["help"]].into_iter().chain(labels).filter_map(|text| text.as_str());
        (one["code"].as_str().unwrap().to_owned(), Vec::from_iter(texts).join(" "))
    };
    all.unwrap().as_array().unwrap().iter().map(of_one).collect()
}

#[track_caller]
fn assert_made_up(said: &[(String, String)], code: &str) {
    // Names of encodings, and text to copy.
    let literal = ["GBK", "UTF-8", "</table>", r#"{"name": "Ada", "score": 9}"#];
    assert!(said.iter().any(|(own, _)| own == code), "no {code} in {said:?}");
    for (_, text) in said {
        let rest = literal.iter().fold(text.clone(), |text, known| text.replace(known, ""));
        // One letter may be that of a column.
        assert!(rest.split(|c: char| !c.is_ascii_alphabetic()).all(|word| word.len() < 2), "{text}");
    }
}

#[test]
fn no_file_gets_plain_english() {
    let text = |text: &str| text.as_bytes().to_vec();
    let (counted, score) = ("[input]\ncolumns = ['名', '分']", "[unfold]\ninto.'分' = '比分'");
    for (more, file, code) in [
        ("", text(""), "empty_table"),
        ("", text("%PDF-1.7"), "unreadable_file"),
        ("", encoding_rs::GBK.encode(PLAIN).0.into_owned(), "guessed_encoding"),
        ("", [PLAIN.as_bytes(), b"\xEB,2\n"].concat(), "encoding"),
        ("", text(&format!("期末\n{PLAIN}")), "above_header"),
        ("", text(&format!("丁,5\n{PLAIN}")), "above_header"),
        ("", text("分,名\n1,甲\n2\n"), "short_row"),
        ("", text(&format!("{PLAIN}名,分\n丁,4\n合计,73\n")), "dropped_row"),
        ("", text(&format!("{PLAIN}丁,69\n")), "doubtful_row"),
        ("", text("名,分\n甲,1\n合计,9\n乙,2\n"), "doubtful_row"),
        ("", text("名  班  分\n甲  1   9\n丙  1   9\n乙      10\n"), "bad_row"),
        (counted, text("3\n甲 1\n"), "row_count"),
        (counted, text("1\n甲 乙 1\n"), "bad_row"),
        ("", text("[{\"分\": 1"), "unreadable_file"),
        ("", text("[{\"分\" 1}]"), "unreadable_file"),
        ("", text("[{\"分\": [1]}]"), "limit"),
        ("", text("{\"分\": 1, \"分\": 2}"), "bad_row"),
        ("", text(&format!("分{}", ",1".repeat(20_000))), "limit"),
        ("", text("<table><tr><td>分"), "unreadable_file"),
        ("", text("<!doctype html><p>登录"), "unreadable_file"),
        ("", text("PK\x03\x04"), "unreadable_file"),
        ("", archive(&[("表", PLAIN)]), "unreadable_file"),
        ("", workbook(|_, other| _ = marks(other)), "chosen_sheet"),
        ("", workbook(|sheet, _| _ = sheet.set_row_hidden(2).unwrap().set_column_hidden(1)), "hidden"),
        ("", workbook(|sheet, _| _ = sheet.write(1, 6, "旁注")), "beside_table"),
        ("", workbook(|sheet, _| _ = sheet.write(1, 3, 7)), "bad_row"),
        ("[input]\nsheets = '*'", workbook(|_, other| _ = marks(other)), "stacked"),
        ("[input]\nsheets = '*'", workbook(|_, other| _ = other.write(0, 0, "说明")), "missing_column"),
        ("[input]\nsheets = '三'", workbook(|_, _| {}), "bad_option"),
        ("[input]\nheading = '组'", text("名,分\n甲,1\n女子\n乙,2\n"), "headings"),
        ("[input]\nheading = '名'", text(PLAIN), "repeated_name"),
        ("[[join]]\ntable = '报名'\non = '名'", text(PLAIN), "missing_table"),
        (score, text("名,比分\n甲,2:01\n"), "bad_cell"),
        (&format!("{score}\nneeds = '分'"), text("名,比分\n甲,2-1\n乙,\n"), "no_part"),
    ] {
        assert_made_up(&said(more, &[&file], &ReadOptions::default()), code);
    }
    assert_made_up(&said("", &[PLAIN.as_bytes(); 2], &ReadOptions::default()), "same_rows");
    assert_made_up(&said("", &[], &ReadOptions::default()), "empty_table");
}

#[test]
fn no_option_gets_plain_english() {
    let changes: [fn(&mut ReadOptions); 7] = [
        |options| options.sheet = Some("一".into()),
        |options| options.format = Some(InputFormat::Xlsx),
        |options| options.delimiter = Some('，'),
        |options| options.decimal = Some('。'),
        |options| options.columns.push(("总成绩".into(), "分".into())),
        |options| options.columns.push(("分".into(), "总成绩".into())),
        |options| options.columns = vec![("分".into(), "分".into()); 2],
    ];
    let mut messages = BTreeSet::new();
    for change in changes {
        let mut options = ReadOptions::default();
        change(&mut options);
        let said = said("", &[PLAIN.as_bytes()], &options);
        assert_made_up(&said, "bad_option");
        assert!(messages.insert(said));
    }
}

#[test]
fn every_way_to_a_table_speaks_the_language_of_the_rules() {
    let (rules, options, folder) = (rules("zh", ""), ReadOptions::default(), tempfile::tempdir().unwrap());
    for (read, message) in [
        (Table::from_path(folder.path().join("无.csv"), &rules, &options), "找不到这个文件。"),
        (Table::from_paths([folder.path()], &rules, &options), "这个文件夹里没有表格。"),
        (Table::from_bytes("表", b"PK\x03\x04".to_vec(), &rules, &options), "这个工作簿已损坏或不完整，无法读取。"),
        (Table::from_reader("表", &b""[..], &rules, &options), "表格是空的。"),
        (Table::stack([], &rules), "没有可读取的表格。"),
    ] {
        assert_eq!(read.unwrap_err().faults()[0].message(), message);
    }
    let table = read(&rules, &[format!("期末\n{PLAIN}").as_bytes()], &options).unwrap();
    assert_eq!(table.notices()[0].message(), "第1行（“期末”）在表头上方，已略去。");
    let stacked = Table::stack([table.clone(), table], &rules).unwrap();
    assert!(stacked.notices().iter().all(|notice| notice.language().name() == "zh"));
}

#[test]
fn one_cause_gives_one_notice() {
    let hidden = workbook(|sheet, _| _ = sheet.set_row_hidden(1).unwrap().set_row_hidden(3));
    let beside = workbook(|sheet, _| _ = sheet.write_column(1, 6, ["子", "丑"]));
    // Both its label and its one used cell speak against this total, but its other cells keep it in.
    let stray = "名,分,岁,号\n甲,11,9,1\n乙,23,9,2\n丙,35,9,3\n合计,69,1,1\n丁,27,9,4\n";
    let short = format!("分,名\n{}", "1\n".repeat(12));
    for (file, code, start) in [
        (format!("期末\n一班\n{PLAIN}").into_bytes(), "above_header", "Line 1 (`期末`) and line 2 (`一班`) are above"),
        (format!("{PLAIN}合计,69\n平均,23\n").into(), "dropped_row", "Line 5 (`合计`) and line 6 (`平均`) do not look"),
        (stray.into(), "doubtful_row", "Line 5 (`合计`) is named like"),
        (short.into(), "short_row", "line 11 (`1`) and 2 more have fewer cells"),
        (hidden, "hidden", "Line 2 (`甲`) and line 4 (`丙`) are hidden"),
        (beside, "beside_table", "Cells G2 (`子`) and G3 (`丑`) lie beside"),
    ] {
        let own = Vec::from_iter(notices("", file).into_iter().filter(|notice| notice.code() == code));
        assert!(matches!(&own[..], [only] if only.message().contains(start)), "{own:?}");
    }
}

#[test]
fn a_notice_is_weighty_only_where_the_result_may_be_wrong() {
    use Weight::{Information, Result};
    assert_eq!(weights("", format!("2026,期末\n{PLAIN}")), [Information]);
    assert_eq!(weights("", format!("期末\n丁,5\n{PLAIN}")), [Result, Information]);

    assert_eq!(weights("", workbook(|_, _| {})), [Information]);
    assert_eq!(weights("", workbook(|_, other| _ = other.write_row(0, 0, ["名", "电话"]))), [Information]);
    assert_eq!(weights("", workbook(|_, other| _ = marks(other).set_hidden(true))), [Information]);
    let twins = notices("", workbook(|_, other| _ = marks(other)));
    assert!(twins[0].weight() == Result && twins[0].message().contains("`二` may hold results too"), "{twins:?}");

    // The second notice is that of the chosen sheet.
    let hiding = |column| workbook(|sheet, _| _ = sheet.set_column_hidden(column));
    assert_eq!(weights("", hiding(2)), [Information, Information]);
    assert_eq!(weights("", hiding(1)), [Result, Information]);
    assert_eq!(weights("[output]\ncolumns = '名..'", hiding(2)), [Result, Information]);
}
