//! Workbooks as other programs than Excel save them, or as a broken download leaves them. All are made from their XML.

use crate::{BY_SCORE, BY_TIME, assert_has, bytes, column, csv, notices, refusal, run, written};
use calamine::Reader;
use placings::{Format, ReadOptions, Results, Rules, Table, WriteOptions};
use std::io::{Cursor, Write};

const SHEET: &str = "xl/worksheets/sheet1.xml";
const TEXTS: &str = "xl/sharedStrings.xml";
const STYLES: &str = "xl/styles.xml";
const BOOK: &str = "xl/workbook.xml";
const LINKS: &str = "xl/_rels/workbook.xml.rels";
const CONTENT: &str = "content.xml";

#[derive(Clone)]
struct Parts(Vec<(&'static str, String)>);

impl Parts {
    /// `table` is CSV. Numbers get the second style, which is plain until it is given a format.
    fn xlsx(table: &str) -> Parts {
        let mut texts = Vec::new();
        let mut cell = |text: &str| match text.parse::<f64>() {
            _ if text.is_empty() => "<c/>".to_owned(),
            Ok(_) => format!("<c s='1'><v>{text}</v></c>"),
            Err(_) => {
                texts.push(format!("<si><t>{text}</t></si>"));
                format!("<c t='s'><v>{}</v></c>", texts.len() - 1)
            }
        };
        let row = |line: &str| format!("<row>{}</row>", String::from_iter(line.split(',').map(&mut cell)));
        let rows = String::from_iter(table.lines().map(row));
        let link = "<Relationship Id='s' Type='x/worksheet' Target='worksheets/sheet1.xml'/>";
        let styles = "<numFmts><numFmt numFmtId='164' formatCode='General'/></numFmts>\
            <cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs>";
        Parts(vec![
            (BOOK, "<workbook><sheets><sheet name='S' r:id='s'/></sheets><calcPr/></workbook>".to_owned()),
            (LINKS, format!("<Relationships>{link}</Relationships>")),
            (STYLES, format!("<styleSheet>{styles}</styleSheet>")),
            (TEXTS, format!("<sst>{}</sst>", texts.concat())),
            (SHEET, format!("<worksheet><cols/><sheetData>{rows}</sheetData><mergeCells/></worksheet>")),
        ])
    }

    /// A cell that starts with `<` is its own XML.
    fn ods(table: &str) -> Parts {
        let cell = |text: &str| match text.starts_with('<') {
            true => text.to_owned(),
            false => ods_cell("", text),
        };
        let row =
            |line: &str| format!("<table:table-row>{}</table:table-row>", String::from_iter(line.split(',').map(cell)));
        let rows = String::from_iter(table.lines().map(row));
        Parts(vec![(
            CONTENT,
            format!("<office:body><table:table><table:table-column/>{rows}</table:table></office:body>"),
        )])
    }

    fn part(&mut self, name: &str) -> &mut String {
        &mut self.0.iter_mut().find(|(own, _)| *own == name).unwrap().1
    }

    #[track_caller]
    fn with(mut self, name: &str, old: &str, new: &str) -> Parts {
        assert_has(self.part(name), &[old]);
        *self.part(name) = self.part(name).replacen(old, new, 1);
        self
    }

    fn hiding(self, columns: &[u32]) -> Parts {
        let hidden = String::from_iter(columns.iter().map(|at| format!("<col min='{at}' max='{at}' hidden='1'/>")));
        self.with(SHEET, "<cols/>", &format!("<cols>{hidden}</cols>"))
    }

    fn merging(self, areas: &[&str]) -> Parts {
        let merges = String::from_iter(areas.iter().map(|area| format!("<mergeCell ref='{area}'/>")));
        self.with(SHEET, "<mergeCells/>", &format!("<mergeCells>{merges}</mergeCells>"))
    }

    fn encoded(&self, encode: impl Fn(&str) -> Vec<u8>) -> Vec<u8> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        for (name, content) in &self.0 {
            archive.start_file(*name, stored).unwrap();
            archive.write_all(&encode(content)).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    fn saved(&self) -> Vec<u8> {
        self.encoded(|text| text.into())
    }
}

fn ods_cell(attributes: &str, shown: &str) -> String {
    format!("<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>")
}

const MARKS: &str = "name,score\nZoë,5\nBo,9\n";
const RANKED: &str = "rank,name,score\n1,Bo,9\n2,Zoë,5\n";

#[test]
fn a_part_that_stops_short_anywhere_is_refused() {
    for whole in [Parts::xlsx(MARKS), Parts::ods(MARKS)] {
        assert_eq!(csv(&run(BY_SCORE, whole.saved())), RANKED);
        for (name, content) in &whole.0 {
            for (end, _) in content.char_indices() {
                let mut cut = whole.clone();
                cut.part(name).truncate(end);
                assert_has(&refusal(BY_SCORE, cut.saved()), &["damaged or incomplete"]);
            }
        }
    }
}

#[test]
fn shared_texts_that_no_cell_uses_may_be_an_empty_part() {
    let mut parts = Parts::xlsx("1,5\n2,9");
    parts.part(TEXTS).clear();
    assert_eq!(column(&run(&format!("[input]\ncolumns = ['id', 'score']\n{BY_SCORE}"), parts.saved()), "id"), "2|1");
}

const JUDGED: &str = "name,j1,spare,j2,phone\nAl,9,1.125,9,ph-0101\nBo,8,9.375,8,ph-0102\n";
const TOTAL: &str = "[columns]\ntotal = 'sum(j1..j2)'\n[rank]\nby = 'total desc'\n";

/// The page, the workbook's cells and the reason for the first row.
fn published(results: &Results) -> [String; 3] {
    let mut workbook = calamine::Xlsx::new(Cursor::new(bytes(results, Format::Xlsx))).unwrap();
    let reason = results.explain_published(0).unwrap();
    [written(results, Format::Html), format!("{:?}", workbook.worksheets()), format!("{reason:?}")]
}

#[track_caller]
fn assert_withheld(results: &Results, secrets: &[&str]) {
    for (text, secret) in published(results).iter().flat_map(|text| secrets.iter().map(move |it| (text, it))) {
        assert!(!text.contains(secret), "{secret} is published");
    }
}

#[test]
fn a_hidden_column_counts_with_a_notice_and_is_not_published() {
    let collapsed = "<table:table-column table:number-columns-repeated='2'/>\
        <table:table-column table:visibility='collapse'/><table:table-column/>\
        <table:table-column table:visibility='collapse' table:number-columns-repeated='16000'/>";
    let shut = "<cols><col min='5' max='16384' width='0'/><col min='3' max='3' hidden='true'/></cols>";
    for parts in [
        Parts::xlsx(JUDGED).hiding(&[3, 5]),
        Parts::xlsx(JUDGED).with(SHEET, "<cols/>", shut),
        Parts::ods(JUDGED).with(CONTENT, "<table:table-column/>", collapsed),
    ] {
        let results = run(TOTAL, parts.saved());
        assert_has(&notices(&results), &["The columns `spare` (C) and `phone` (E) are hidden"]);
        assert_eq!([column(&results, "name"), column(&results, "phone")], ["Bo|Al", "ph-0102|ph-0101"]);
        assert_withheld(&results, &["ph-01", ">phone", "\"phone\"", "9.375"]);
        assert_has(&published(&results)[0], &["25.375"]);
    }
    assert_eq!(notices(&run(TOTAL, Parts::xlsx(JUDGED).hiding(&[7]).saved())), "");
}

#[test]
fn a_hidden_column_is_found_beside_a_margin_and_an_empty_column() {
    let results = run(BY_SCORE, Parts::xlsx(",name,,phone,score\n,Al,,ph-0101,5").hiding(&[1, 3, 4]).saved());
    assert_has(&notices(&results), &["The column `phone` (D) is hidden"]);
    assert_withheld(&results, &["ph-01"]);
}

#[test]
fn a_view_shows_a_hidden_column_that_it_names_and_none_that_a_range_only_spans() {
    let with_view = |view: &str| run(&format!("{TOTAL}[output]\n{view}"), Parts::xlsx(JUDGED).hiding(&[3, 5]).saved());
    for view in ["columns = ['name', 'phone']", "columns = 'name..phone'", "headings.phone = 'Call'"] {
        let results = with_view(view);
        published(&results)[..2].iter().for_each(|text| assert_has(text, &["ph-0101"]));
        assert_withheld(&results, &["9.375"]);
    }
    for view in ["columns = ['name..', 'total']", "hide = 'j1'", "order = 'phone'", "only = \"phone != ''\""] {
        assert_withheld(&with_view(view), &["ph-01", "9.375"]);
    }
    assert_withheld(&with_view("columns = ['name', 'phone']\n[expects]\nphone = { optional = true }"), &["ph-01"]);
}

#[test]
fn starter_rules_neither_rank_by_a_hidden_column_nor_offer_to_show_it() {
    let saved = Parts::xlsx("name,laps,phone\nAl,7,5550101").hiding(&[3]).saved();
    let table = placings::Table::from_bytes("t", saved, &placings::Rules::parse("", "").unwrap(), &Default::default());
    let starter = placings::Rules::starter(&table.unwrap());
    assert_has(&starter, &["by = [\"laps desc\"]", "phone: a number, hidden in the workbook"]);
    assert_eq!(starter.matches("phone").count(), 1);
}

#[test]
fn a_hidden_column_is_on_a_certificate_only_by_name() {
    let certificates = |more: &str| {
        let rules = format!("{BY_SCORE}[award]\ntiers = [{{ name = 'Gold', top = 1 }}]\n{more}");
        let parts = Parts::xlsx("real name,alias,score\nAlice Secret,Fox,7.625\nBob Secret,Owl,3").hiding(&[1, 3]);
        written(&run(&rules, parts.saved()), Format::Certificates)
    };
    let usual = certificates("");
    assert!(usual.contains("Fox") && !usual.contains("Secret") && !usual.contains("7.625"), "{usual}");
    assert_has(&certificates("[certificate]\ntext = '{real_name}'"), &["Alice Secret"]);
}

#[test]
fn a_certificate_takes_no_name_and_no_id_from_a_hidden_column() {
    let cases = [("", "Full name"), ("input.name = 'who'", "who"), ("input.id = 'code'", "code"), ("", "Student no")];
    for (input, header) in cases {
        let rules = format!("{input}\n{BY_SCORE}[award]\ntiers = [{{ name = 'Gold', top = 1 }}]\n");
        let parts = Parts::xlsx(&format!("{header},score\nA Secret,7\nB Secret,3"));
        assert_has(&written(&run(&rules, parts.clone().saved()), Format::Certificates), &["A Secret"]);
        let hiding = written(&run(&rules, parts.hiding(&[1]).saved()), Format::Certificates);
        assert!(hiding.contains("Line 2") && !hiding.contains("Secret"), "{header}");
    }
}

#[test]
fn a_page_of_only_hidden_columns_is_refused() {
    let results = run("", Parts::xlsx(MARKS).hiding(&[1, 2]).saved());
    let error = results.write(Vec::new(), &WriteOptions::new(Format::Html)).unwrap_err();
    assert_has(&error.to_string(), &["Every column", "`columns`"]);
}

#[test]
fn a_column_stays_hidden_when_it_is_stacked_joined_unfolded_or_renamed() {
    let apply = |rules: &str, read: &dyn Fn(&Rules) -> Table| {
        let rules = Rules::parse("rules.toml", rules).unwrap();
        let results = rules.apply(&read(&rules)).unwrap();
        assert_has(&csv(&results), &["ph-0101"]);
        assert_has(&notices(&results), &["`phone` (E) is hidden"]);
        assert_withheld(&results, &["ph-01"]);
    };
    let (workbook, options) = (Parts::xlsx(JUDGED).hiding(&[5]).saved(), ReadOptions::default());
    let read = |name, bytes: &[u8], rules: &Rules, options: &ReadOptions| {
        Table::from_reader(name, bytes, rules, options).unwrap()
    };
    let hiding = |rules: &Rules, options: &ReadOptions| read("b.xlsx", &workbook, rules, options);
    let plain = |rules: &Rules| read("a.csv", b"name,phone\nAl,none\n", rules, &options);

    apply("[input]\nsource = 'file'", &|rules| Table::stack([plain(rules), hiding(rules, &options)], rules).unwrap());
    apply("[[join]]\ntable = 'more'\non = 'name'", &|rules| {
        let mut options = options.clone();
        options.table = Some("more".into());
        plain(rules).with_table("more", hiding(rules, &options))
    });
    apply("[unfold]\ninto = { mark = ['j1', 'j2'] }", &|rules| hiding(rules, &options));
    apply("[unfold]\ninto = { cell = ['name', 'phone'] }", &|rules| hiding(rules, &options));
    apply("[input]\nid = 'code'", &|rules| {
        let mut options = options.clone();
        options.columns.push(("code".into(), "phone".into()));
        hiding(rules, &options)
    });
}

#[test]
fn values_under_a_merge_do_not_count() {
    let table = "name,a,b,c\nAl,1,2,3\nBo,4,5,6\nCy,,8,9\nDi,7,7,7\n";
    for (areas, rows) in [
        (&["B2:D2"][..], "Al,1,,\nBo,4,5,6\nCy,,8,9\nDi,7,7,7\n"),
        (&["C2:D3"], "Al,1,2,\nBo,4,2,\nCy,,8,9\nDi,7,7,7\n"),
        // The first cell of these is empty.
        (&["B4:C5"], "Al,1,2,3\nBo,4,5,6\nCy,,,9\nDi,,,7\n"),
        (&["C5:D5", "B2:C2", "B3:D3", "C4:C4"], "Al,1,,3\nBo,4,,\nCy,,8,9\nDi,7,7,\n"),
        (&["A2:D3"], "Al,,,\nCy,,8,9\nDi,7,7,7\n"),
        (&["B2:C3", "C3:D4"], "Al,1,,3\nBo,1,,6\nCy,,8,9\nDi,7,7,7\n"),
        (&["C3:XFD1048576"], "Al,1,2,3\nBo,4,5,\nCy,,5,\nDi,7,5,\n"),
    ] {
        assert_eq!(
            csv(&run("", Parts::xlsx(table).merging(areas).saved())),
            format!("name,a,b,c\n{rows}"),
            "{areas:?}"
        );
    }
    let wide = ods_cell("table:number-columns-spanned='3'", "DSQ");
    let covered = "<table:covered-table-cell><text:p>9</text:p></table:covered-table-cell>";
    let results = run("", Parts::ods(&format!("name,a,b,c\nAl,{wide},{covered},9")).saved());
    assert_eq!(csv(&results), "name,a,b,c\nAl,DSQ,,\n");
}

#[test]
fn alternate_content_counts_once() {
    let alternates = |choices: &[&str], fallback: Option<&str>| {
        let choices =
            String::from_iter(choices.iter().map(|it| format!("<mc:Choice Requires='hs'>{it}</mc:Choice>\n")));
        let fallback = fallback.map_or(String::new(), |it| format!("<mc:Fallback>{it}</mc:Fallback>"));
        format!("<mc:AlternateContent>{choices}{fallback}</mc:AlternateContent>")
    };
    let (plain, percent) = ("<xf numFmtId='0'/>", "<xf numFmtId='9'/>");
    for styles in [
        alternates(&[plain], Some(plain)) + percent,
        alternates(&[plain, plain], None) + percent,
        alternates(&[plain], None) + &alternates(&[plain, plain], Some(percent)),
        plain.to_owned() + &alternates(&[percent], None),
    ] {
        let parts = Parts::xlsx("name,score\nAl,0.5")
            .with(STYLES, "<xf numFmtId='0'/><xf numFmtId='164'/>", &styles)
            .with(TEXTS, "<t>Al</t>", &alternates(&["<t>Al</t>"], Some("<t>Al</t>")))
            .with(TEXTS, "<t>name</t>", &alternates(&["<t>name</t>"], None));
        assert_eq!(csv(&run("", parts.saved())), "name,score\nAl,50%\n", "{styles}");
    }
}

fn formatted(format: &str, numbers: &str) -> Vec<u8> {
    let rows = String::from_iter(numbers.split('|').enumerate().map(|(at, number)| format!("\nrunner {at},{number}")));
    let format = format.replace('<', "&lt;").replace('\'', "&apos;");
    Parts::xlsx(&format!("name,time{rows}")).with(STYLES, "General", &format).saved()
}

#[test]
fn a_number_is_what_its_section_of_the_format_makes_of_it() {
    for (format, numbers, cells) in [
        ("d hh:mm:ss", "1.25|0.875|46085.5", "30:00:00|21:00:00|2026-03-04 12:00:00"),
        (r#"d "days" h"h" mm"#, "33.5", "804:00:00"),
        ("dd:hh:mm", "1.25", "30:00:00"),
        ("d/m h:mm", "61.5", "1900-03-01 12:00:00"),
        (r"[$-409]d\-mmm;@", "46085", "2026-03-04"),
        ("h:mm AM/PM", "0.5", "12:00:00"),
        (r#"[=0]"DNF";[h]:mm:ss"#, "0.025|0", "0:36:00|DNF"),
        (r#"[>=1]"over time";[<0.04]mm:ss;h:mm:ss"#, "0.025|0.125|1", "36:00|3:00:00|over time"),
        (r#"[h]:mm:ss;"DSQ";"-""#, "0.025|-1|0", "0:36:00|DSQ|0:00:00"),
        (r#"[=0]"";0.0%"#, "0.5|0", "50%|0%"),
        (r#"0.0;-0.0;"absent""#, "7.25|-1|0", "7.25|-1|absent"),
        (r#"_(* #,##0_);_(* \(#,##0\);_(* "-"??_);_(@_)"#, "1500|-2|0", "1500|-2|0"),
        (r#"[>=50]"Pass";"Fail""#, "70|20", "70|20"),
        (";;;", "7", "7"),
        (r"00\:00\:00", "13107|5959|1000000", "01:31:07|00:59:59|100:00:00"),
        (r###"#":"##":"00"###, "13107|507", "1:31:07|5:07"),
        (r"0\:00.00", "102.3|59.125", "1:02.30|0:59.125"),
        (r"[<10000]00\.00;0\:00\.00", "5910|10235", "59.10|1:02.35"),
        (r#"0"分"00"秒""#, "305", "3分05秒"),
        (r#"0\'00\"00"#, "10250", "1'02\"50"),
        (r"#\ ##0", "13107", "13107"),
        (r"##\,##\,##0", "1310700", "1310700"),
        (r"000\-00\-0000", "1310700", "001310700"),
        ("000", "7", "007"),
        (r#"0.0 "days""#, "1.25", "1.25"),
        ("0.00E+00", "1500", "1500"),
        ("# ??/??", "1.5", "1.5"),
        ("[Red]General", "1.5", "1.5"),
    ] {
        assert_eq!(column(&run("", formatted(format, numbers)), "time"), cells, "{format}");
    }
    let results = run(BY_TIME, formatted(r#"[=0]"DNF";00\:00\:00"#, "10000|0|5959"));
    assert_eq!([column(&results, "time"), column(&results, "rank")], ["00:59:59|01:00:00|DNF", "1|2|"]);
}

#[test]
fn ods_has_the_same_formats_by_what_they_show() {
    for (kind, attribute, value, shown, cell) in [
        ("float", "value", "13107", "01:31:07", "01:31:07"),
        ("float", "value", "102.3", "1:02.30", "1:02.30"),
        ("float", "value", "5910", "59.10", "59.10"),
        ("float", "value", "59.104", "59.10", "59.104"),
        ("float", "value", "0", "0.00", "0"),
        ("float", "value", "13107", "13 107", "13107"),
        ("float", "value", "0.025", "0:36:00", "0:36:00"),
        ("float", "value", "0.0250001", "36:00", "36:00.00864"),
        ("float", "value", "0", "DNF", "DNF"),
        ("float", "value", "0", "-", "0"),
        ("float", "value", "70", "Pass", "70"),
        ("time", "time-value", "PT00H00M00S", "DNF", "DNF"),
        ("date", "date-value", "1899-12-31T06:00:00", "31 06:00:00", "30:00:00"),
        ("date", "date-value", "1900-03-01T06:00:00", "1/3 06:00", "1900-03-01 06:00:00"),
    ] {
        let own = ods_cell(&format!("office:value-type='{kind}' office:{attribute}='{value}'"), shown);
        assert_eq!(column(&run("", Parts::ods(&format!("name,time\nAl,{own}")).saved()), "time"), cell, "{value}");
    }
}

#[test]
fn a_calculated_zero_is_zero_under_force_full_calc() {
    let with = |flags: &str| {
        let parts = Parts::xlsx("name,score\nAl,0").with(SHEET, "<c s='1'>", "<c s='1'><f>1-1</f>");
        parts.with(BOOK, "<calcPr/>", &format!("<calcPr {flags}/>")).saved()
    };
    assert_eq!(csv(&run(BY_SCORE, with("forceFullCalc='1'"))), "rank,name,score\n1,Al,0\n");
    assert_has(&refusal(BY_SCORE, with("forceFullCalc='1' fullCalcOnLoad='1'")), &["never calculated"]);
}

#[test]
fn a_link_may_take_any_way_to_its_part() {
    for folder in ["../xl/", "./", "/xl/", "/xl/../xl//", "..\\xl\\", "../../xl/"] {
        let texts = format!("<Relationship Id='t' Type='x/sharedStrings' Target='{folder}sharedStrings.xml'/></Rel");
        let parts =
            Parts::xlsx(MARKS).with(LINKS, "Target='", &format!("Target='{folder}")).with(LINKS, "</Rel", &texts);
        assert_eq!(csv(&run(BY_SCORE, parts.saved())), RANKED, "{folder}");
    }
}

#[test]
fn xml_may_be_in_any_encoding_that_it_declares() {
    let declaring =
        |name: &str, text: &str| format!("<?xml version='1.0' encoding='{name}' standalone='yes'?>\r\n{text}");
    for parts in [Parts::xlsx(MARKS), Parts::ods(MARKS)] {
        let mut all = vec![
            parts.encoded(|text| declaring("UTF-16", text).into()),
            parts.encoded(|text| declaring("ISO-8859-1", text).chars().map(|c| c as u8).collect()),
        ];
        for (order, mark) in
            [u16::to_le_bytes, u16::to_be_bytes].into_iter().flat_map(|it| [(it, "\u{FEFF}"), (it, "")])
        {
            let wide = |text: &str| Vec::from_iter(mark.encode_utf16().chain(text.encode_utf16()).flat_map(order));
            all.extend([parts.encoded(wide), parts.encoded(|text| wide(&declaring("UTF-16", text)))]);
        }
        all.iter().for_each(|workbook| assert_eq!(csv(&run(BY_SCORE, workbook)), RANKED));
    }
}
