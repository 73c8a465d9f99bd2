//! Faults and notices about tables are in the language that was asked for, with no English left in them.

use std::collections::BTreeSet;

use placings::{Language, ReadOptions, RuleOptions, Rules, Table};
use serde_json::{Value, json};

const RANK: &str = "[rank]\nname = '名次'\nby = '分 desc'\n";
const AWARD: &str = "[rank]\nname = '名次'\nby = '分 desc'\nwithin = '班'\n[award]\nname = '奖'\n";
const JOIN: &str = "[[join]]\ntable = '册'\non = '号'\nrows = \"\"\"\n号,班\n1,甲\n2,乙\n\"\"\"\n";
const MATCHES: &str = "[unfold]\ninto.'队' = ['主', '客']\ninto.'分' = '比'\n[rank]\nname = '名次'\neach = '队'\n\
                       by = 'count(分 > opponent(分) within 队) desc'";

/// The faults or the notices, as a front end gets them.
fn told(language: &str, rules: &str, table: &str, values: &[(&str, &str)]) -> Vec<Value> {
    let mut options = RuleOptions::default();
    options.language = Language::named(language);
    options.values = values.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    let run = || {
        let rules = Rules::parse("规则", rules)?.with(&options)?;
        rules.apply(&Table::from_reader("表", table.as_bytes(), &rules, &ReadOptions::default())?)
    };
    match run() {
        Ok(results) => results.notices().iter().map(|notice| json!(notice)).collect(),
        Err(error) => error.faults().iter().map(|fault| json!(fault)).collect(),
    }
}

fn spread(language: &str) -> Vec<Value> {
    let marks = |cells: &[&str]| String::from_iter(cells.iter().map(|cell| format!("张,甲,\"{cell}\"\n")));
    let columns = [
        &["1", "八", "缺考"][..],
        &["优", "良"],
        &["1:75", "1:10"],
        &["1.02.35"],
        &["5%", "7"],
        &["8 / 10", "9 / 20"],
        &["1/2/2020"],
        &["1,5", "2.5"],
        &["1:01:15", "58.40", "1:03:20"],
        &["1", "-", ""],
    ];
    let tied = "姓名,班,分,定\n张,甲,1,\n李,甲,1,\n王,甲,1,\n";
    let tier = "tiers = [{ name = '金', count = 2 }]";
    let mut cases = Vec::from_iter(columns.map(|cells| (RANK.to_owned(), format!("姓名,班,分\n{}", marks(cells)))));
    let others = [
        (RANK.to_owned(), "姓名,成绩\n张,1\n"),
        (RANK.to_owned(), "分,分\n1,2\n"),
        (RANK.to_owned(), "姓名,分\n张,1\n李,\"2\n"),
        (format!("input.id = '姓名'\n{RANK}"), "姓名,分\n张,1\n张,2\n,3\n"),
        (format!("input.require = '分 < 2'\n{RANK}"), "姓名,分\n张,5\n"),
        (format!("input.nobody = '轮空'\n{RANK}"), "姓名,分,名次\n张,5,1\n轮空,1,2\n"),
        (format!("input.types.'分' = ['优', '良']\n{RANK}"), "分\n中\n"),
        (format!("{RANK}each = '姓名'"), "姓名,分\n张,1\n张,2\n"),
        (
            "input.complete = ['姓名', '场']\n[columns]\n'总' = 'sum(分 within 姓名)'".to_owned(),
            "姓名,场,分\n张,1,1\n张,2,2\n李,1,3\n",
        ),
        ("[columns]\n'总' = 'mean(分)'\n'等' = 'if(分 > 1, 1, 2)'".to_owned(), "姓名,分\n张,5%\n李,\n"),
        ("[columns]\n'总' = 'highest(分, 分, 分)'".to_owned(), "分\n1.5\n"),
        ("[rank]\nname = '名次'\nby = '分 / 场 desc'".to_owned(), "分,场\n1,0\n2,1\n"),
        (RANK.replace("desc", "asc"), "姓名,分\n张,0:00\n李,0:41\n"),
        (format!("{AWARD}{tier}"), tied),
        (format!("{AWARD}ties = 'stop'\n{tier}"), tied),
        (format!("{AWARD}fixed = '定'\n{tier}"), "班,分,定\n甲,1,银\n"),
        (format!("{AWARD}fixed = '定'\n{tier}"), "班,分,定\n甲,1,金\n甲,2,金\n甲,3,金\n"),
        (format!("{AWARD}tiers = [{{ name = '金', count = '定' }}]"), "班,分,定\n甲,1,1\n甲,2,2\n"),
        (JOIN.to_owned(), "号\n3\n"),
        (JOIN.to_owned() + "spare = 'notice'", "号\n1\n"),
        (JOIN.to_owned() + "spare = 'error'", "号\n1\n"),
        (JOIN.replace("2,乙", "1,乙"), "号\n1\n"),
        (MATCHES.to_owned(), "主,客,比\n甲,甲,1-0\n"),
        (MATCHES.to_owned(), "主,客,比\n甲,乙,1-0\n丙,,1-0\n"),
    ];
    cases.extend(others.map(|(rules, table)| (rules, table.to_owned())));
    let of_tables = cases.iter().map(|(rules, table)| told(language, rules, table, &[]));
    let settings = [("数", "八"), ("组", "1,000,500"), ("无", "1")];
    let of_settings = settings.map(|typed| told(language, "[values]\n'数' = 1\n'组' = [3, 2]", "分\n1\n", &[typed]));
    of_tables.chain(of_settings).inspect(|all| assert!(!all.is_empty())).flatten().collect()
}

/// All that a person reads of one, but for what it quotes of the rules.
fn text(told: &Value) -> String {
    let all = |key: &str| told[key].as_array().unwrap().iter();
    let parts = all("message_parts").chain(all("help_parts")).filter(|part| part["role"] != "code");
    parts
        .map(|part| &part["text"])
        .chain(all("fixes").map(|fix| &fix["label"]))
        .map(|it| it.as_str().unwrap())
        .collect()
}

#[test]
fn no_plain_english_is_left_in_a_made_up_language() {
    let all = spread("en-XA");
    for told in &all {
        assert!(!text(told).contains(|c: char| c.is_ascii_alphabetic()), "{}", text(told));
    }
    let codes = BTreeSet::from_iter(all.iter().map(|told| told["code"].as_str()));
    assert!(codes.len() >= 28, "{codes:?}");
}

#[test]
fn each_is_whole_sentences_and_each_cure_has_a_label() {
    for (language, stops) in [("en", ['.', '?']), ("zh", ['。', '？'])] {
        for told in spread(language) {
            for sentences in [&told["message"], &told["help"]].into_iter().filter_map(Value::as_str) {
                assert!(sentences.ends_with(stops) && !sentences.starts_with(char::is_lowercase), "{sentences}");
            }
            assert!(told["fixes"].as_array().unwrap().iter().all(|fix| fix["label"] != ""), "{told}");
        }
    }
}

#[test]
fn a_join_has_its_cures_as_data() {
    let cures = |rules: &str, table: &str| {
        let cure = |fix: &Value| json!([fix["action"], fix["table"], fix["key"], fix["value"]]);
        Vec::from_iter(told("en", rules, table, &[])[0]["fixes"].as_array().unwrap().iter().map(cure))
    };
    let set = |key: &str, value: &str| json!(["set_join", "册", key, format!("\"{value}\"")]);
    assert_eq!(cures(JOIN, "号\n3\n"), [set("missing", "blank")]);
    assert_eq!(cures(&JOIN.replace("2,乙", "1,乙"), "号\n1\n"), [set("repeats", "first"), set("repeats", "last")]);
    assert_eq!(cures(&format!("{JOIN}spare = 'error'"), "号\n1\n"), [set("spare", "notice")]);
}
