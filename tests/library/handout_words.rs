//! The words of the page, the certificates, the workbook and the reports follow the language. In the made-up one, with a
//! table and rules that have no Latin letter, any such letter is English that came from the code.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{Reader, Xlsx};
use placings::{DiffOptions, Format, Results, WriteOptions};

use crate::certificates::texts;
use crate::{assert_has, bytes, run, written};

const RULES: &str = "[input]\nid = '姓名'\n[rank]\nby = '总分 desc'\nwithin = '班级'\n\
    [award]\nties = 'include'\ntiers = [{ name = '一等奖', count = '25%' }, { name = '二等奖', count = 1 }]\n";
const TABLE: &str = "姓名,班级,总分\n林海,一班,247\n周岚,一班,247\n王伟,一班,200\n李娜,一班,145\n赵青,,99\n";

fn in_language(language: &str, more: &str, table: &str) -> Results {
    run(&format!("language = '{language}'\n{RULES}{more}"), table)
}

/// What stands between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split_once(end).unwrap().0)
}

fn sentences(page: &str) -> BTreeMap<String, String> {
    let json = between(page, "<script id=\"sentences\" type=\"application/json\">", "</script>").next();
    json.map(|json| serde_json::from_str(json).unwrap()).unwrap_or_default()
}

/// The Latin words of a file's text, its attributes, its style sheet's strings and its script's sentences.
fn english(file: &str) -> BTreeSet<String> {
    let said = sentences(file).into_values().map(without_gaps);
    let file = &String::from_iter(file.split("</script>").filter_map(|part| part.split("<script").next()));
    let shown = file.split('<').filter(|tag| !tag.starts_with("style")).filter_map(|tag| Some(tag.split_once('>')?.1));
    let mut said = Vec::from_iter(said.chain(shown.map(str::to_owned)));
    for start in [" aria-label=\"", " placeholder=\"", " data-label=\"", " title=\"", " alt=\""] {
        said.extend(between(file, start, "\"").map(str::to_owned));
    }
    for style in between(file, "<style", "</style>") {
        let strings = between(style, "content:\"", "\"").chain(between(style, "--label:\"", "\""));
        // An escape is a backslash and some hexadecimal digits.
        let plain = |part: &str| part.trim_start_matches(|c: char| c.is_ascii_hexdigit()).to_owned();
        said.extend(
            strings
                .flat_map(|it| it.split('\\').enumerate())
                .map(|(at, it)| if at == 0 { it.into() } else { plain(it) }),
        );
    }
    latin(said)
}

fn without_gaps(sentence: String) -> String {
    sentence.split(['{', '}']).step_by(2).collect()
}

fn latin(texts: impl IntoIterator<Item = String>) -> BTreeSet<String> {
    let all = Vec::from_iter(texts).join(" ");
    all.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// With several views, sections, a blank group, and more rows than a later view repeats.
fn full_page(language: &str) -> String {
    let views = "[[output]]\nname = '总榜'\n[[output]]\nname = '各班'\nsplit = '班级'\n\
        [[output]]\nname = '名单'\ncolumns = ['姓名', '总分']\n\
        [[output]]\nname = '横表'\neach = '姓名'\ncolumns = ['姓名', '总分']\nacross = { '班级' = '总分' }\n";
    let more = String::from_iter((0..5001).map(|at| format!("生{at},二班,{at}\n")));
    written(&in_language(language, views, &format!("{TABLE}{more}")), Format::Html)
}

#[test]
fn no_english_is_left_in_the_page() {
    assert_eq!(english(&full_page("en-XA")), BTreeSet::new());
    assert_eq!(english(&written(&in_language("en-XA", "", TABLE), Format::Html)), BTreeSet::new());
    assert_eq!(english(&full_page("zh")), ["JavaScript".to_owned()].into());
}

#[test]
fn english_would_be_found_wherever_it_stood() {
    let found = english(&full_page("en"));
    for word in ["Show", "Find", "Lists", "copied", "blank", "tallest", "JavaScript"] {
        assert!(found.contains(word), "{word}");
    }
    assert_eq!(english("<style>a::after{content:\"\\a0 more\"}</style>"), ["more".to_owned()].into());
}

#[test]
fn the_script_says_just_the_sentences_that_it_is_given() {
    let page = written(&in_language("en", "", TABLE), Format::Html);
    let said = BTreeSet::from_iter(between(&page, "worded(\"", "\"").map(str::to_owned));
    assert_eq!(said, sentences(&page).into_keys().collect());
}

#[test]
fn no_english_is_left_in_certificates_or_slips() {
    let second = "[[award]]\nname = '进步奖'\ntiers = [{ name = '1等', top = 1 }, { name = '鼓励', top = 3 }]\n";
    let several = format!(
        "language = 'en-XA'\ntitle = '期末考试'\n{}{second}",
        RULES.replace("[award]", "[[award]]\nname = '总分奖'")
    );
    let slips = "[certificate]\nper_page = 4\ntext = '{姓名} {ordinal(rank)}'";
    for results in [run(&several, TABLE), in_language("en-XA", "", TABLE), in_language("en-XA", slips, TABLE)] {
        assert_eq!(english(&written(&results, Format::Certificates)), BTreeSet::new());
    }
}

#[test]
fn a_chinese_certificate_addresses_a_pupil_and_not_a_team_as_a_schoolmate() {
    let pupils = run(&format!("language = 'zh'\ntitle = '期末考试'\n{RULES}"), TABLE);
    let expected =
        "奖状 林海同学： 在期末考试中表现优异，荣获 一等奖 班级：一班 总分：247 特发此状，以资鼓励。 颁奖单位：年月日";
    assert!(texts(&pupils).contains(&expected.to_owned()), "{:?}", texts(&pupils));
    assert_has(&written(&pupils, Format::Certificates), &["lang=\"zh-CN\"", "--red:", "<title>奖状"]);
    for (header, each, recipient) in [
        ("班级,姓名", "each = '班级'", "一班："),
        ("team name,备注", "", "一班："),
        ("班级,姓名", "each = '姓名'", "林海同学："),
        ("班级,name", "", "林海同学："),
    ] {
        let rules =
            format!("language = 'zh'\n[rank]\nby = '总分 desc'\n{each}\n[award]\ntiers = [{{ name = '冠军' }}]");
        let text = &texts(&run(&rules, format!("{header},总分\n一班,林海,9\n")))[0];
        assert!(text.starts_with(&format!("奖状 {recipient} 表现优异，荣获 冠军")), "{text}");
    }
}

#[test]
fn an_ordinal_follows_the_language_on_a_slip_and_never_in_a_cell() {
    let told = ["en", "zh"].map(|language| {
        let rules =
            format!("language = '{language}'\n[columns]\nnth = 'ordinal(k)'\n[certificate]\ntext = '{{ordinal(k)}}'");
        let results = run(&rules, "name,k\nAl,1\nBo,1012\nCy,2.5\nDi,\nEd,-23\n");
        assert_eq!(crate::column(&results, "nth"), "1st|1012th|2.5th||-23rd");
        texts(&results).join("|")
    });
    assert_eq!(told, ["1st|1012th|2.5th||-23rd", "第1|第1012|第2.5||第-23"]);
}

fn reports(language: &str, format: Format) -> String {
    let corrected = TABLE.replace("145", "300").replace("赵青", "孙红");
    let [before, after] = [TABLE, &corrected].map(|table| {
        run(&format!("language = '{language}'\n{}", RULES.replace("[award]", "[award]\nname = '奖项'")), table)
    });
    let (mut out, options) = (Vec::new(), WriteOptions::new(format));
    before.cutoffs().write(&mut out, &options).unwrap();
    before.diff(&after, &DiffOptions::default()).unwrap().write(&mut out, &options).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn reports_follow_the_language_only_where_people_read_them() {
    for format in [Format::Table, Format::Markdown] {
        assert_eq!(latin([reports("en-XA", format)]), BTreeSet::new());
        assert_has(&reports("zh", format), &["分数线", "上升", "下降", "新增", "移除"]);
    }
    for format in [Format::Csv, Format::Tsv, Format::Json, Format::Jsonl, Format::Plain, Format::Line] {
        assert_eq!(reports("zh", format), reports("en", format));
    }
    let results = in_language("zh", "", TABLE);
    assert_eq!(results.diff(&results, &DiffOptions::default()).unwrap().summary(), "5名参赛者的结果均无变动。");
}

#[test]
fn a_workbook_names_its_own_sheets_in_the_language() {
    let results = in_language("zh", "[output]\nsplit = '班级'", TABLE);
    let mut workbook = Xlsx::new(Cursor::new(bytes(&results, Format::Xlsx))).unwrap();
    assert_eq!(BTreeSet::from_iter(workbook.sheet_names()), ["一班", "（空白）", "分数线"].map(String::from).into());
    assert_eq!(workbook.worksheet_range("分数线").unwrap()[0][5].to_string(), "名额");
}

#[test]
fn a_writers_fault_is_in_the_language() {
    let cutoffs = in_language("en-XA", "", TABLE).cutoffs();
    let error = cutoffs.write(Vec::new(), &WriteOptions::new(Format::Certificates)).unwrap_err();
    assert_eq!(latin([error.to_string()]), BTreeSet::new());
    let long = in_language("en-XA", "", &TABLE.replace("林海", &"长".repeat(40_000)));
    let error = long.write(Vec::new(), &WriteOptions::new(Format::Xlsx)).unwrap_err();
    assert_eq!(latin([error.to_string()]), BTreeSet::new());
}
