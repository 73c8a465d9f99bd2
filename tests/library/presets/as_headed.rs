//! The presets on tables under the headers that organisers give them, with no flags.

use placings::Rules;

use super::example;
use crate::{assert_has, column, notices, run, try_tables};

fn text(name: &str) -> String {
    Rules::preset(name).unwrap().text().to_owned()
}

#[test]
fn an_example_gives_the_same_cells_under_other_headers() {
    let headers = [
        ("cross-country", ["Bib,School,Finish Time", "号码,代表队,成绩"]),
        ("ects", ["Student Name,Final Mark", "姓名,总分"]),
        (
            "gradebook",
            ["Pupil,Quiz 1,Quiz 2,Quiz 3,Quiz 4,HW,Mid-term,Final Exam", "姓名,测验1,测验2,测验3,测验4,作业,期中,期末"],
        ),
        ("group-stage", ["Pool,Home Team,Away Team,Home Score,Away Score", "小组,主队,客队,主队进球,客队进球"]),
        ("icpc", ["Team Name,Eligible,Problems Solved,Total Time,Last AC", "队名,是否正式,解题数,罚时,最后通过时间"]),
        ("imo", ["Contestant,Q1,Q2,Q3,Q4,Q5,Q6", "姓名,第一题,第二题,第三题,第四题,第五题,第六题"]),
        ("judged", ["Act,Criteria,Ann,Ben,Cal,Dee,Eve", "节目,评分项,评委1,评委2,评委3,评委4,评委5"]),
        ("panel", ["Speaker,Ann,Ben,Cal,Dee,Eve", "选手,评委1,评委2,评委3,评委4,评委5"]),
        ("kaggle", ["TeamName,Private Score", "队伍,得分"]),
        ("league", ["Club,W,D,L,GF,GA", "球队,胜,平,负,进球,失球"]),
        ("matches", ["HomeTeam,AwayTeam,FTHG,FTAG", "主队,客队,主队得分,客队得分"]),
        ("medal-table", ["Country,G,S,B", "代表队,金牌,银牌,铜牌"]),
        ("purse", ["Player,Total,Am", "球员,总杆数,业余"]),
        ("race", ["Bib,Sex,Age on race day,Chip Time", "参赛号,性别,年龄,净成绩"]),
        ("series", ["Driver,Round,Pts", "选手,分站,积分"]),
        ("swiss", ["Rd,White Player,Black Player,Res.", "轮次,白方,黑方,结果"]),
    ];
    for (name, headers) in headers {
        let table = std::fs::read_to_string(format!("examples/{name}.csv")).unwrap();
        let (_, rows) = table.split_once('\n').unwrap();
        for header in headers {
            let results = run(&text(name), format!("{header}\n{rows}"));
            assert!(results.rows().eq(example(name).rows()), "{name}: {header}");
        }
    }
}

#[test]
fn a_joined_table_may_be_headed_in_chinese_too() {
    let form = [("t.csv", "考号,姓名,总分,第一志愿,第二志愿\n01,林海,600,医学,法学\n02,周岚,590,医学,法学\n")];
    let offers = try_tables(&text("admissions"), &form, &[("programmes", "专业,计划人数\n医学,1\n法学,1\n")]).unwrap();
    assert_eq!(column(&offers, "programme"), "医学|法学");
    let results = [("t.csv", "主队,客队,主队进球,客队进球\n一班,二班,2,0\n")];
    let table = try_tables(&text("matches"), &results, &[("deductions", "队伍,扣分\n一班,3\n一班,1\n")]).unwrap();
    assert_eq!([column(&table, "扣分"), column(&table, "points")], ["|4", "0|-1"]);
}

#[test]
fn chinese_words_for_no_result_and_for_yes_need_no_setting() {
    let results = run(&text("race"), "姓名,性别,年龄,成绩\n林海,男,30,退赛\n周岚,女,31,41:07\n何川,男,40,弃权\n");
    assert_eq!([column(&results, "姓名"), column(&results, "place")], ["周岚|林海|何川", "1||"]);
    let results = run(&text("purse"), "姓名,总杆数,业余\n林海,70,是\n周岚,72,否\n");
    assert_eq!(column(&results, "prize"), "|3500.00");
}

#[test]
fn a_year_group_counts_every_subject_and_nothing_else() {
    // English has a mean of 70 and a deviation of 10, and Maths 50 and 5. Bo was away for Maths.
    let marks = "No.,Name,Form,English,Maths,Total,Comments\n\
        1,Ada,9A,80,45,125,good\n2,Bo,9B,60,缺考,60,\n3,Cy,9A,60,55,115,\n4,Di,9B,80,,80,new\n";
    let results = run(&text("year-group"), marks);
    let year = results.view("Year").unwrap();
    assert_eq!([column(&year, "Name"), column(&year, "Form")], ["Di|Ada|Cy|Bo", "9B|9A|9A|9B"]);
    assert_eq!(column(&year, "overall"), "60.00|50.00|50.00|40.00");
    assert_has(&notices(&results), &["English", "Total"]);
}
