//! `publish`: no view writes an input column that it leaves out, in any format.

use placings::{Format, RuleOptions, Rules, Table, WriteOptions};

use crate::{assert_has, bytes, csv, refusal, run, written};

const ENTRIES: &str =
    "Name,Sex,Age,Time,Address,Medical notes\nAl,M,30,20:00,1 Mill Lane,asthma\nBea,F,41,21:00,2 Elm Row,\n";

fn preset_with(name: &str, publish: &[String]) -> String {
    format!("publish = {publish:?}\n{}", Rules::preset(name).unwrap().text())
}

#[test]
fn what_it_leaves_out_changes_no_byte_of_any_view_in_any_format() {
    let rules = preset_with("race", &Rules::preset("race").unwrap().usual_publish());
    let other = ENTRIES.replace("Mill Lane", "Oak Way").replace("asthma", "").replace(",30,", ",31,");
    let [one, other] = [ENTRIES, &other].map(|table| run(&rules, table));
    assert_eq!(one.row(0).unwrap()[3..6], ["Al", "M", "20:00"]);
    for format in Format::names().filter_map(Format::named) {
        assert!(bytes(&one, format) == bytes(&other, format), "{format:?}");
        for view in one.views().filter(|_| format != Format::Certificates) {
            assert!(bytes(&one.view(view).unwrap(), format) == bytes(&other.view(view).unwrap(), format), "{view}");
        }
    }
}

#[test]
fn a_formula_or_a_part_that_only_hands_a_cell_on_is_kept_back_too() {
    let formulas =
        "[columns]\nhome = 'first(address within name)'\nlabel = \"name & ' of ' & home\"\nolder = 'age + 1'";
    assert_eq!(csv(&run(&format!("publish = 'name'\n{formulas}"), ENTRIES)), "Name,older\nAl,31\nBea,42\n");
    let unfolded = |publish| {
        csv(&run(&format!("publish = {publish}\n[unfold]\ninto.mark = 'a..b'\nlabel = 'paper'"), "name,a,b\nAl,1,2\n"))
    };
    assert_eq!(unfolded("['name', 'a']"), "name,paper\nAl,a\nAl,b\n");
    assert_eq!(unfolded("['name', 'a..b', 'still to come']"), "name,paper,mark\nAl,a,1\nAl,b,2\n");
}

#[test]
fn a_private_column_cannot_head_a_section_or_stand_on_a_certificate() {
    assert_has(&refusal("publish = 'name'\n[output]\nsplit = 'address'", ENTRIES), &["is divided by `Address`"]);
    assert_has(&refusal("publish = []", ENTRIES), &["no column that may be published"]);
    let certificate = |text| run(&format!("publish = 'time'\n[certificate]\ntext = '{text}'"), ENTRIES);
    let slips = written(&certificate("{name}: {time, address}"), Format::Certificates);
    assert!(slips.contains("Bea") && slips.contains("21:00") && !slips.contains("Elm"));
    let error = certificate("{address}").write(Vec::new(), &WriteOptions::new(Format::Certificates)).unwrap_err();
    assert_eq!(error.faults()[0].code(), "not_published");
}

#[test]
fn the_organiser_sees_all_and_what_could_be_ticked() {
    let mut options = RuleOptions::default();
    options.own_use = true;
    let rules = Rules::parse("rules", "publish = 'name'").unwrap().with(&options).unwrap();
    let results =
        rules.apply(&Table::from_reader("t", ENTRIES.as_bytes(), &rules, &Default::default()).unwrap()).unwrap();
    assert_eq!(results.columns().len(), 6);
    let ticks = results.publishable().unwrap();
    let those = |test: fn(&placings::Publishable) -> bool| {
        Vec::from_iter(ticks.iter().filter(|it| test(it)).map(|it| &*it.headers[0]))
    };
    assert_eq!(those(|it| it.is_published), ["Name"]);
    assert_eq!(those(|it| it.looks_personal), ["Address", "Medical notes"]);
}

#[test]
fn the_usual_list_is_the_name_the_groups_and_what_is_ranked_by() {
    let usual = |name| {
        let mut names = Rules::preset(name).unwrap().usual_publish();
        names.sort();
        names.join(" ")
    };
    assert_eq!(usual("race"), "gender name time");
    assert_eq!(usual("exam"), "class name subjects");
    assert_eq!(usual("admissions"), "choices id name score seats");
}
