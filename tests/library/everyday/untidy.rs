//! What schools really have in their tables beside the results.

use placings::{Format, Language, ReadOptions, Results, RuleOptions, Rules, Table, Weight};

use super::{NAMES, preset, refused};
use crate::{assert_has, column, notices, written};

fn in_chinese(name: &str, table: &str) -> Results {
    let mut options = RuleOptions::default();
    options.language = Language::named("zh");
    let rules = Rules::preset(name).unwrap().with(&options).unwrap();
    rules.apply(&Table::from_reader("table.csv", table.as_bytes(), &rules, &ReadOptions::default()).unwrap()).unwrap()
}

fn totals_beside(header: &str, unit: &str) -> String {
    let table = format!("name,{header},English,Maths\nAda,71{unit},60,52\nBoris,98{unit},50,41\n");
    column(&preset("exam", &[], &table, &[]), "total")
}

#[test]
fn a_column_that_is_passed_over_only_for_its_per_cent_may_change_who_wins() {
    let weight = |header: &str| {
        let results = preset("exam", &[], &format!("name,{header},English,Maths\nAda,71,60,52\nBoris,98,50,41\n"), &[]);
        results.notices().iter().find(|notice| notice.code() == "took_columns").map(|notice| notice.weight())
    };
    assert_eq!(["Science %", "Attendance %"].map(weight), [Some(Weight::Result), Some(Weight::Information)]);
}

#[test]
fn a_fact_about_a_pupil_is_no_subject() {
    let facts = "% Attendance|Attendance|Att %|Days absent|Lates|Height (cm)|Weight|Target grade|Predicted mark|Reading age|\
        Maths target|Predicted English|Effort %|出勤率|迟到次数|身高（cm）|目标分";
    facts.split('|').for_each(|header| assert_eq!(totals_beside(header, ""), "112|91", "{header}"));
    assert_eq!(totals_beside("Effort", "%"), "112|91");
    let subjects =
        "Reading|Attendance /100|Attendance score|Target shooting|Weight training|Essay (40%)|考勤分|教学目标|概率";
    subjects.split('|').for_each(|header| assert_eq!(totals_beside(header, ""), "189|183", "{header}"));

    let all_shares = preset("exam", &[], "name,Art %,Maths %\nAda,60,52\nBoris,50,41\n", &[]);
    assert_eq!(column(&all_shares, "total"), "112|91");
    assert_eq!(column(&preset("quiz", &[], "team,Weight\nOwls,7\nFoxes,9\n", &[]), "total"), "9|7");
    assert_has(&notices(&in_chinese("exam", "姓名,出勤率,语文\n张三,98,70\n")), &["“出勤率”（从表头看不是成绩）"]);
}

#[test]
fn options_get_one_notice_and_a_forgotten_mark_its_own() {
    let line = |(at, name): (usize, &&str)| match at {
        0 => format!("{name},Abs,,Abs\n"),
        _ if at % 2 == 0 => format!("{name},{},,{}\n", 50 + at, 71 - at * 2),
        _ => format!("{name},{},{},\n", 50 + at, 83 - at * 3),
    };
    let table = format!("name,Maths,French,Art\n{}", String::from_iter(NAMES.iter().enumerate().map(line)));
    let told = notices(&preset("exam", &[], &table, &[]));
    assert_has(
        &told,
        &[
            "`French` and `Art` are empty for many",
            "Ada (`Abs`, line 2 of table.csv) has no result in `Maths` and `Art`",
        ],
    );
    assert!(!told.contains("nothing filled in") && !told.contains("may change who wins"), "{told}");
    let told = notices(&preset("exam", &[], &table.replace("Chen,52", "Chen,"), &[]));
    assert_has(&told, &["Chen (line 4 of table.csv) has nothing filled in for `Maths`."]);
    assert_has(&notices(&in_chinese("exam", &table)), &["可能是选考科目"]);
}

#[test]
fn all_spellings_of_a_group_are_one_question() {
    let table = "event,year,name,house,result\n100m,3,Ada,Ruby,13.1\n100m,Y3,Eve,Jade,13.4\n100m,Year 3,Chen,Jade,13.9\n\
        100m,3,Gwen,Ruby,14.2\n100m,Y4,Hiro,Ruby,13.3\n";
    let told = notices(&preset("sports-day", &[], table, &[]));
    assert_has(&told, &[r#"[["3", "Y3", "Year 3"]]"#, r#"[["3"], ["Y3"], ["Year 3"]]"#]);
    assert_eq!(told.matches("nearly the same").count(), 1, "{told}");
    assert_has(&notices(&in_chinese("sports-day", table)), &["相近的写法还有“Year 3”"]);
}

#[test]
fn an_unknown_event_is_told_once() {
    let table = "event,name,house,result\nWelly toss,Ada,Ruby,13\nwelly toss,Eve,Jade,12\n";
    assert_eq!(refused("sports-day", table, &[]).matches("It is not known").count(), 1);
}

#[test]
fn a_long_throw_and_a_relay_without_a_name_are_ordinary() {
    let table = "event,name,house,result\nVortex,Ada,Ruby,19.5\nVortex,Eve,Jade,6.2\nRelay,,Jade,55.1\n";
    let told = notices(&preset("sports-day", &[], table, &[]));
    assert!(!told.contains("may change"), "{told}");
    assert_has(&notices(&preset("sports-day", &[], &table.replace(",,Jade", ",,"), &[])), &["has no name"]);
}

#[test]
fn a_name_with_a_note_is_near_the_bare_name_unless_they_meet() {
    let told = |rows: &str| notices(&preset("series", &[], &format!("event,name,points\n{rows}"), &[]));
    assert_has(&told("1,王小明（队长）,5\n2,王小明,4\n"), &[r#"[["王小明", "王小明（队长）"]]"#]);
    assert_has(&told("1,Nia Holt,5\n2,Nia Holt [capt],4\n"), &["nearly the same"]);
    for rows in ["1,王小明（队长）,5\n1,王小明,4\n", "1,张伟（大）,5\n2,张伟（小）,4\n"] {
        assert!(!told(rows).contains("nearly the same"), "{rows}");
    }
}

#[test]
fn a_word_among_marks_may_mean_no_result() {
    let table = "name,Art,Maths\nAda,60,52\nBoris,A,41\nChen,7,9\n";
    assert_has(&refused("exam", table, &[]), &["leave the cell empty or type a dash"]);
    for word in ["未赛", "放弃"] {
        assert_eq!(
            column(&preset("exam", &[], &table.replace(",A,", &format!(",{word},")), &[]), "total"),
            "112|41|16"
        );
    }
}

#[test]
fn a_certificate_from_a_form_reads_plainly() {
    let table = "1、评委姓名,2、参赛组别,3、作品名称,4、创新性\n王老师,小学组,纸桥,30\n王老师,小学组,水火箭,30\n王老师,初中组,机械臂,35\n";
    let results = in_chinese("fair", table);
    let sheets = written(&results, Format::Certificates);
    assert_has(&sheets, &[">第一名<", "参赛组别：初中组"]);
    assert!(!sheets.contains("2、"));
    assert_has(&notices(&results), &["分组“小学组”的"]);
    let table = "Judge,Q2. Category,Project,Idea\nMs Ito,Physics,Rockets,30\n";
    assert_has(&written(&preset("fair", &[], table, &[]), Format::Certificates), &["Category Physics"]);
    assert!(!written(&preset("fair", &[], table, &[]), Format::Certificates).contains("Q2."));
}

#[test]
fn a_note_at_the_foot_is_no_entrant() {
    let table = "No.,Team,Art,Music\n1,Owls,7,5\n2,Foxes,9,6\n";
    for foot in ["记分员：小刘,,,\n", ",Scorer: Ms Ito,,Checked by:\nDate: 3 May,,,\n"] {
        let results = preset("quiz", &[], &format!("{table}{foot}"), &[]);
        assert_eq!(column(&results, "total"), "15|12");
        assert_has(&notices(&results), &["left out"]);
    }
    assert_eq!(column(&preset("quiz", &[], &format!("{table}3,Quiz: The Movie,,\n"), &[]), "total"), "15|12|0");
    assert_has(&refused("quiz", &format!("{table}3,,4,4\n"), &[]), &["nothing filled in for `Team`"]);
}
