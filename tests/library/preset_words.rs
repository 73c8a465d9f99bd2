//! The presets in Chinese: that each is wholly translated, and that nothing changes but its words.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, PatternElement};
use placings::{Format, Language, ReadOptions, Results, RuleOptions, Rules, Table};
use toml::de::{DeTable, DeValue};

use crate::presets::{example, on_example};
use crate::{assert_has, column, csv, notices, refusal, run, written};

fn chinese() -> RuleOptions {
    let mut options = RuleOptions::default();
    options.language = Language::named("zh");
    options
}

fn translated(name: &str) -> Rules {
    Rules::preset(name).unwrap().with(&chinese()).unwrap()
}

fn applied(rules: &Rules, table: &str, columns: &[(&str, &str)]) -> Results {
    let mut options = ReadOptions::default();
    options.columns = columns.iter().map(|(name, header)| (name.to_string(), header.to_string())).collect();
    rules.apply(&Table::from_reader("table.csv", table.as_bytes(), rules, &options).unwrap()).unwrap()
}

fn is_chinese(text: &str) -> bool {
    text.contains(|c| ('\u{4E00}'..='\u{9FFF}').contains(&c))
}

/// Every string of a rules file, by a path such as `award.0.tiers.1.name`.
pub fn strings(rules: &Rules) -> BTreeMap<String, String> {
    fn gather(path: String, value: &DeValue, all: &mut BTreeMap<String, String>) {
        match value {
            DeValue::String(text) => all.extend([(path[1..].to_owned(), text.to_string())]),
            DeValue::Array(items) => {
                items.iter().enumerate().for_each(|(at, item)| gather(format!("{path}.{at}"), item.get_ref(), all));
            }
            DeValue::Table(table) => {
                table.iter().for_each(|(key, item)| gather(format!("{path}.{}", key.get_ref()), item.get_ref(), all));
            }
            _ => {}
        }
    }
    let mut all = BTreeMap::new();
    gather(String::new(), &DeValue::Table(DeTable::parse(rules.text()).unwrap().into_inner()), &mut all);
    all
}

/// Each attribute of the Chinese files that translates a preset: its message, its name and its text.
fn entries() -> Vec<[String; 3]> {
    let mut all = Vec::new();
    for path in std::fs::read_dir("locales/zh").unwrap().map(|file| file.unwrap().path()).filter(|it| it.is_file()) {
        let text = std::fs::read_to_string(path).unwrap();
        for entry in fluent_syntax::parser::parse(&*text).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            for attribute in message.attributes.iter().filter(|_| message.value.is_none()) {
                let [PatternElement::TextElement { value }] = attribute.value.elements[..] else {
                    panic!("{}.{} is not one line of plain text", message.id.name, attribute.id.name)
                };
                all.push([message.id.name, attribute.id.name, value].map(str::to_owned));
            }
        }
    }
    all
}

fn braces(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

#[test]
fn every_preset_is_wholly_translated() {
    let mut wrong = Vec::new();
    for name in Rules::preset_names() {
        let (rules, english) = (translated(name), strings(&Rules::preset(name).unwrap()));
        let own = strings(&rules);
        for (path, text) in &own {
            let (section, key) = (path.split('.').next().unwrap(), path.rsplit('.').next().unwrap());
            let is_read = match section {
                "title" | "topic" | "about" | "headings" => true,
                "expects" | "join" => key == "about",
                // A share is the same in any language.
                "values" => key == "about" || !(text.is_empty() || text.ends_with('%') || text.contains('/')),
                // So is a grade of one letter.
                "award" => {
                    (key == "otherwise" || (key == "name" && path.contains("tiers")))
                        && !("ABCDEF".contains(text.as_str()) && text.len() < 2)
                }
                "output" => key == "name" || path.contains("headings"),
                "notice" => key == "text" || key == "help",
                _ => false,
            };
            wrong.extend((is_read && !is_chinese(text)).then(|| format!("{name}: {path} = {text}")));
            if section == "notice" {
                assert!(braces(text) == braces(&english[path]) && !text.contains('$'), "{name}: {path} = {text}");
            }
        }
        let lacking = columns_of(&rules, &own).into_iter().filter(|it| !own.contains_key(&format!("headings.{it}")));
        wrong.extend(lacking.map(|column| format!("{name}: the column {column}")));
    }
    assert!(wrong.is_empty(), "not in Chinese:\n{}", wrong.join("\n"));
}

/// Those that the rules make or look for, but for the ends of a range and the roles with `many`.
fn columns_of(rules: &Rules, strings: &BTreeMap<String, String>) -> BTreeSet<String> {
    let is_end = |name: &&str| [format!("{name}.."), format!("..{name}")].iter().any(|it| rules.text().contains(it));
    let mut all = BTreeSet::from_iter(rules.columns().into_iter().map(|(name, _)| name).filter(|name| !is_end(name)));
    for (path, text) in strings {
        all.extend(match Vec::from_iter(path.split('.'))[..] {
            ["columns", name] | ["unfold", "into", name, ..] => Some(name),
            ["rank" | "award", "name"] | ["rank" | "award", _, "name"] => Some(text.as_str()),
            ["unfold", "number" | "label"] | ["input", "source"] => Some(text.as_str()),
            _ => None,
        });
    }
    let top = DeTable::parse(rules.text()).unwrap().into_inner();
    let roles = top.iter().find(|(key, _)| key.get_ref() == "expects").unwrap().1.get_ref();
    all.retain(|name| roles.get(*name).is_none_or(|role| role.get_ref().get("many").is_none()));
    all.into_iter().map(str::to_owned).collect()
}

#[test]
fn no_translation_is_stale() {
    let presets = BTreeMap::from_iter(Rules::preset_names().map(|name| (format!("preset-{name}"), translated(name))));
    let (entries, mut seen) = (entries(), BTreeSet::new());
    assert!(entries.len() > 200);
    for [id, attribute, words] in &entries {
        assert!(seen.insert((id, attribute)), "{id}.{attribute} is there twice");
        let (kind, key) = attribute.split_once('-').unwrap_or((attribute, ""));
        let is_used_by = |rules: &Rules| {
            let own = strings(rules);
            let is_at = |path: String| own.get(&path) == Some(words);
            let number = || key.parse::<usize>().unwrap() - 1;
            match kind {
                "title" | "about" | "topic" => is_at(kind.to_owned()),
                "role" => is_at(format!("expects.{key}.about")),
                "setting" => is_at(format!("values.{key}.about")),
                "column" => is_at(format!("headings.{key}")),
                "notice" => own.contains_key(&format!("notice.{}.text", number())),
                "help" => is_at(format!("notice.{}.help", number())),
                _ => own.iter().any(|(path, text)| text == words && !path.starts_with("headings")),
            }
        };
        let mut users = presets.iter().filter(|(own, _)| id == "presets" || id == *own);
        assert!(users.any(|(_, rules)| is_used_by(rules)), "nothing uses {id}.{attribute}");
    }
}

#[test]
fn each_example_has_the_same_rows_but_for_its_prizes_and_labels() {
    for name in Rules::preset_names() {
        let rules = translated(name);
        let (english, own) = (example(name), on_example(name, &rules));
        let (before, after) = (strings(&Rules::preset(name).unwrap()), strings(&rules));
        let is_of_cells = |path: &&String| path.starts_with("award") || path.starts_with("values");
        let pairs = Vec::from_iter(before.keys().filter(is_of_cells).map(|path| (&before[path], &after[path])));
        let codes = |results: &Results| Vec::from_iter(results.notices().iter().map(|it| it.code().to_owned()));
        assert_eq!((codes(&english), english.views().len()), (codes(&own), own.views().len()), "{name}");
        for (view, own_name) in english.views().zip(own.views()) {
            // The English name still finds it.
            let (english, own) = (english.view(view).unwrap(), own.view(view).unwrap());
            assert!(is_chinese(own_name) && own.views().eq([own_name]), "{name}: {view}");
            assert_eq!(BTreeSet::from_iter(own.columns()).len(), english.columns().len(), "{name}: {view}");
            assert_eq!(english.row_count(), own.row_count(), "{name}: {view}");
            for (was, is) in english.rows().flatten().zip(own.rows().flatten()) {
                assert!(was == is || pairs.contains(&(&was, &is)), "{name}: {view} has {is} for {was}");
            }
        }
        assert_has(&written(&own, Format::Html), &[own.views().next().unwrap(), own.columns().next().unwrap()]);
    }
}

#[test]
fn a_saved_copy_stays_chinese() {
    // A copy knows its prizes by their Chinese names alone, and says so of an override in English.
    let table = "id,school,dept,seats,score,reserved,override\nA,N,M,1,9,no,Awarded\n";
    assert_has(&refusal(translated("scholarship").text(), table), &["Awarded", "获奖", "候补"]);
    for name in Rules::preset_names().filter(|name| *name != "scholarship") {
        let copy = Rules::parse("rules.toml", translated(name).text()).unwrap();
        assert_eq!(copy.language().name(), "zh");
        assert_eq!(csv(&on_example(name, &copy)), csv(&on_example(name, &translated(name))), "{name}");
    }
}

#[test]
fn a_preset_goes_back_to_english_and_other_rules_are_never_translated() {
    let english = Rules::preset("race").unwrap();
    assert_eq!(translated("race").with(&RuleOptions::default()).unwrap().text(), english.text());
    assert_eq!(translated("race").with(&chinese()).unwrap().text(), translated("race").text());
    let own = Rules::parse("preset race", english.text()).unwrap().with(&chinese()).unwrap();
    assert_eq!(csv(&on_example("race", &own)), csv(&example("race")));
}

#[test]
fn a_mapped_column_keeps_its_header() {
    // The header `age` is the name of one column of the preset, and here stands for another.
    let table = "bib,gender,岁数,age\n7,F,19,40:00\n";
    let results = applied(&translated("race"), table, &[("age", "岁数"), ("time", "age")]);
    let expected =
        "总名次,性别名次,年龄组名次,bib,性别,岁数,age,年龄组,全场奖,年龄组奖\n1,1,1,7,F,19,40:00,20岁以下,第一名,\n";
    assert_eq!(csv(&results), expected);
}

#[test]
fn a_column_that_is_found_under_another_header_keeps_it() {
    let results = applied(&translated("ects"), "Pupil,总分\nAda,90\n", &[]);
    assert_eq!(csv(&results), "名次,Pupil,总分,等级\n1,Ada,90,C\n");
}

#[test]
fn a_missing_role_is_asked_for_in_chinese() {
    assert_has(&refusal(translated("race").text(), "姓名,性别,年龄\n林海,男,30\n"), &["选手的完赛成绩"]);
}

#[test]
fn settings_keep_their_names() {
    let mut options = chinese();
    options.values.push(("best".into(), "1".into()));
    let rules = Rules::preset("series").unwrap().with(&options).unwrap();
    assert_eq!(column(&applied(&rules, "entrant,event,points\nAda,1,5\nAda,2,7\n", &[]), "总积分"), "7");
}

#[test]
fn an_override_names_a_tier_in_either_language() {
    for [yes, no] in [["Awarded", "waiting list"], ["获奖", "候补"]] {
        let table = format!(
            "id,school,dept,seats,score,reserved,override\nA,N,M,1,9,no,{no}\nB,S,M,1,8,no,\nC,E,M,1,7,no,{yes}\n"
        );
        assert_eq!(column(&applied(&translated("scholarship"), &table, &[]), "评定结果"), "候补|候补|获奖");
    }
}

#[test]
fn a_notice_is_in_chinese_with_its_figures() {
    let results = applied(&translated("matches"), "home,away,home_goals,away_goals\n一班,二班,1,0\n三班,轮空,,\n", &[]);
    assert_has(&notices(&results), &["“轮空”不是队伍，与它的比赛不计成绩", "如果它确实是一支队伍"]);
}

#[test]
fn reasons_call_a_hidden_column_by_its_chinese_name() {
    // No list shows `best` here, nor `score` in `admissions`.
    let rules = "[headings]\nbest = '最好成绩'\n[columns]\nbest = 'max(a, b)'\n[rank]\nby = 'best desc'\n\
        [output]\ncolumns = ['rank', 'name']\n";
    let results =
        applied(&Rules::parse("rules", rules).unwrap().with(&chinese()).unwrap(), "name,a,b\nX,1,4\nY,2,3\n", &[]);
    assert_has(&results.explain("Y").unwrap()[0].to_string(), &["最好成绩"]);
    let results = on_example("admissions", &translated("admissions"));
    let reasons = (0..results.row_count()).flat_map(|at| results.explain(&results.row(at).unwrap()[0]).unwrap());
    assert_has(&String::from_iter(reasons.map(|reason| reason.to_string())), &["成绩", "录取"]);
}

#[test]
fn common_headings_serve_every_view_that_has_none_of_its_own() {
    let rules = "[headings]\nrank = 'Place'\nscore = 'Mark'\nabsent = 'Away'\n[rank]\nby = 'score desc'\n\
        [[output]]\nname = 'A'\n[[output]]\nname = 'B'\nheadings = { rank = 'No.' }\n";
    let results = run(rules, "name,Score\nAda,3\n");
    assert_eq!(csv(&results), "Place,name,Mark\n1,Ada,3\n");
    assert_eq!(csv(&results.view("B").unwrap()), "No.,name,Mark\n1,Ada,3\n");
}
