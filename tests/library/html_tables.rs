//! Tables in HTML, as school and timing systems export them.

use crate::{BY_SCORE, assert_has, column, csv, notices, refusal, run, try_with, written};
use placings::{Format, InputFormat, ReadOptions, Table, tables_among};
use std::path::PathBuf;

const HEADER: &str = "<tr><th>name<th>score";
const ROWS: &str = "<tr><td>Al<td>7<tr><td>Bo<td>9";
const RANKED: &str = "rank,name,score\n1,Bo,9\n2,Al,7\n";

fn table(rows: &str) -> String {
    format!("<table>{HEADER}{rows}</table>")
}

#[test]
fn a_table_is_found_in_any_page() {
    let plain = table(ROWS);
    let decoy = "<table><tr><td>name<td>score<tr><td>Eve<td>99</table>";
    for page in [
        plain.clone(),
        format!("\u{FEFF}\r\n{}", plain.replace("<t", "\r\n<T").replace("</t", "</T")),
        format!("<!DOCTYPE html><title>a <table></title><h1>Marks</h1>{plain}<p>Printed today"),
        format!("<?xml version='1.0'?><html><body><table>{HEADER}{ROWS}</body></html>"),
        format!("<script>write('{decoy}')</script><style>/*{decoy}*/</style><!--{decoy}-->{plain}"),
        format!("<template>{decoy}</template>{plain}"),
        format!(
            "<table><thead>{HEADER}</thead><tbody><td>Al</td><td>7</td></tr></tbody><form><tr>x<td>Bo<td>9</table>"
        ),
        format!("<table><tr><td>{plain}</td></tr></table>"),
        table(
            "<tr><td>Al<td><table><tr><td>7</table><tr><td>Bo<script>1<2</script><td><input value=9><input type=hidden value=1>",
        ),
    ] {
        let results = run(BY_SCORE, &page);
        assert_eq!((&*csv(&results), &*notices(&results)), (RANKED, ""), "{page}");
    }
}

#[test]
fn delimited_text_that_holds_tags_is_no_page() {
    assert_eq!(column(&run(BY_SCORE, "<b>name</b>,score\n<i>Al</i>,7\n"), "score"), "7");
    assert_eq!(column(&run(BY_SCORE, "name,score\n<table><tr><td>Al,7\n"), "name"), "<table><tr><td>Al");
    for (format, title) in [(InputFormat::Html, "Marks "), (InputFormat::Xls, "")] {
        let mut options = ReadOptions::default();
        options.format = Some(format);
        assert_eq!(csv(&try_with(BY_SCORE, title.to_owned() + &table(ROWS), &options).unwrap()), RANKED);
    }
    assert_eq!(InputFormat::named("html"), Some(InputFormat::Html));
}

#[test]
fn a_cell_is_the_text_that_a_browser_shows() {
    for (cell, text) in [
        (">&nbsp;Ada \n\t &amp;&nbsp; <b>C</b>o&#x2e; &eacute;&lt;&nbsp;", "Ada & Co. é<"),
        (">one<br>two <BR/> three<br>", "one\ntwo\nthree"),
        ("><p>1</p><p>2</p>", "1\n2"),
        (">&nbsp;", ""),
        (">9<sup>1</sup>", "9^1"),
        (">1<sup>st</sup>", "1st"),
        ("><span style='DISPLAY: none'>00<span>0</span>9</span><img hidden>9", "9"),
        ("><ruby>山<rt>やま</ruby>田", "山田"),
        ("><select><option>A</option><option selected>B</option><option>C</select>+", "B+"),
        (" x:num='7.126'>7.13", "7.126"),
        (" x:num='1234.5'>1.234,50", "1234.5"),
        (" x:num='1234.4'>1,234", "1234.4"),
        (" sdval='0.8512'>85%", "85.12%"),
        (" x:num='7'>007", "007"),
        (" x:num='12345'>#####", "12345"),
        (" x:num='46085'>4.3.2026", "4.3.2026"),
        (" x:num='0.025'>0:36:00", "0:36:00"),
        (" x:num='1.10101200001011E+17'>110101200001011234", "110101200001011234"),
    ] {
        assert_eq!(column(&run("", table(&format!("<tr><td>Al<td{cell}"))), "score"), text, "{cell}");
    }
    let cut = table("<tr><td>Alexan<span style='display:none'>dra</span><td>7");
    assert_eq!(column(&run("", format!("<meta name=ProgId content=Excel.Sheet>{cut}")), "name"), "Alexandra");
}

#[test]
fn spans_are_merged_cells() {
    let page = "<table><tr><td colspan=4>Class marks\
        <thead><tr><th rowspan=2>class<th rowspan=2>name<th colspan=2>marks<tr><th>a<th>b</thead>\
        <tbody><tr><td rowspan=9>9A<td>Al<td colspan='2'>DSQ<tr><td>Bo<td rowspan=2 colspan=0>4<td>5<tr><td>Cy<td>6</tbody>\
        <tbody><tr><td rowspan=0>9B<td>Di<td>1<td>2<tr><td>Ed<td>3<td>4</table>";
    let results = run("[rank]\nby = 'b desc'", page);
    assert_eq!(csv(&results), "rank,class,name,a,b\n1,9A,Cy,4,6\n2,9A,Bo,4,5\n3,9B,Ed,3,4\n4,9B,Di,1,2\n,9A,Al,DSQ,\n");
    assert_has(&notices(&results), &["Line 1 (`Class marks`) is above the header"]);
}

#[test]
fn several_tables_are_sheets() {
    let class = |caption: &str, rows: &str| format!("<table><caption>{caption}</caption>{HEADER}{rows}</table>");
    let page = class("9A", ROWS) + &class("9A", "<tr><td>Cy<td>8");
    let titled = format!("<table><tr><td>School<td>Term 1<tr><td colspan=2>{page}</table>");
    assert_eq!(Table::sheets(titled.as_bytes()), ["Table 1", "9A", "9A (3)"]);
    let results = run(BY_SCORE, &titled);
    assert_eq!(csv(&results), RANKED);
    assert_has(&notices(&results), &["`9A`, one of 3"]);
    assert_eq!(column(&run(&format!("[input]\nsheets = '*'\n{BY_SCORE}"), page), "name"), "Bo|Cy|Al");
}

#[test]
fn hidden_rows_and_columns_are_those_of_a_workbook() {
    let rows = "<tr><td>Al<td>7<td>ph-0101<tr style='color:red;display:none'><td hidden>Bo<td>9<td>ph-0102";
    for start in [
        "<tr><th>name<th>score<th style='display:none'>phone",
        "<col span=2><col hidden><tr><th>name<th>score<th>phone",
    ] {
        let results = run(BY_SCORE, format!("<table>{start}{rows}</table>"));
        assert_has(&notices(&results), &["The column `phone` (C) is hidden", "Line 3 (`Bo`) is hidden"]);
        let page = written(&results, Format::Html);
        assert!(page.contains("<td>Bo") && !page.contains("ph-01"));
    }
}

#[test]
fn the_declared_encoding_takes_the_place_of_a_guess() {
    let page = |meta: &str| format!("<html>{meta}{}", table("<tr><td>王伟<td>7"));
    let old = "<META HTTP-EQUIV='Content-Type' CONTENT='text/html; charset=GB2312'>";
    for bytes in [
        encoding_rs::GBK.encode(&page("<meta name=a content=b><meta charset=gbk>")).0.into_owned(),
        encoding_rs::GBK.encode(&page(old)).0.into_owned(),
        page(old).into_bytes(),
        format!("\u{FEFF}{}", page(old)).encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let results = run(BY_SCORE, bytes);
        assert_eq!((&*column(&results, "name"), &*notices(&results)), ("王伟", ""));
    }
    assert_has(&notices(&run(BY_SCORE, encoding_rs::GBK.encode(&page("")).0)), &["is not UTF-8"]);
}

#[test]
fn a_page_that_stops_short_or_has_no_table_is_refused() {
    let whole = table(ROWS);
    for end in whole.find("name").unwrap()..whole.len() {
        assert_has(&refusal(BY_SCORE, &whole[..end]), &["table.csv", "stops short"]);
    }
    assert_has(&refusal(BY_SCORE, "<!doctype html><p>Please sign in"), &["no HTML table", "XLSX or CSV"]);
    assert_has(&refusal(BY_SCORE, table("<tr><td>Al<td>7<td>8")), &["line 2", "C2", "no header"]);
}

#[test]
fn a_page_has_the_limits_of_a_workbook() {
    let tall = "<td rowspan=0 colspan=1000>".repeat(16);
    for (rows, limit) in [
        ("<td><table>".repeat(1000), "100 tables"),
        ("<td colspan=99999999999999>".repeat(20), "16,384 columns"),
        (format!("<tr>{tall}{}", "<tr><td>".repeat(400)), "5,000,000 cells"),
        (format!("<tr><td>{}", "x".repeat((1 << 20) + 1)), "1 MiB"),
    ] {
        assert_has(&refusal(BY_SCORE, table(&rows)), &["limit", limit]);
    }
    let deep = format!("<tr><td>Al<td>{}7{}", "<b><div>".repeat(20_000), "</p></b>".repeat(20_000));
    assert_eq!(column(&run(BY_SCORE, table(&deep)), "score"), "7");
}

#[test]
fn pages_are_the_tables_of_a_folder_that_has_no_others() {
    let among = |names: &[&str]| tables_among(names.iter().map(PathBuf::from).collect());
    assert_eq!(among(&["b.htm", "a.HTML", "logo.png"]), ["a.HTML", "b.htm"].map(PathBuf::from));
    assert_eq!(among(&["results.html", "a.xls"]), [PathBuf::from("a.xls")]);
}
