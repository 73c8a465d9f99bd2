//! Rows that sum up the others, and rows of units or full marks; and real entrants who look like them.

use crate::{BY_SCORE, assert_has, column, notices, run, try_tables};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

const BY_TOTAL: &str = "[rank]\nby = 'sum(test..essay) desc'";
const HEADER: &str = "name,test,oral,essay\n";
const PUPILS: &str = "Ada,71,12,40\nBea,64,19,38\nCas,80,15,31\nDov,55,11,44\nEli,62,14,36\n";
const RANKED: &str = "Cas|Ada|Bea|Eli|Dov";
const SUM: &str = "332,71,189";
const MEAN: &str = "66.4,14.2,37.8";
const ROUNDED: &str = "66,14,38";
const HIGHEST: &str = "80,19,44";
const LOWEST: &str = "55,11,31";

/// The class with these rows at its top, and with them at its foot.
fn at_either_end(rows: &str) -> [String; 2] {
    [format!("{HEADER}{rows}\n{PUPILS}"), format!("{HEADER}{PUPILS}{rows}\n")]
}

fn first_column(table: &str) -> String {
    String::from_iter(table.lines().map(|line| Vec::from_iter(line.split(',').take(2)).join(",") + "\n"))
        .replacen("test", "score", 1)
}

#[test]
fn a_row_whose_label_and_cells_agree_is_left_out() {
    let means = "Group average|Average of 9A|Oak average|Class Avg.|班级平均分|语文平均分|クラス平均|반 평균|Klassendurchschnitt|Ø|\
        Moyenne de la classe|Media|Média da turma|Średnia|Средний балл";
    let highest = "Top mark|Best score|Highest in class|Class max|最高分|最高点|최고점|수학 최고점|Höchstwert|Note max|Nota más alta";
    for (labels, cells) in [
        (means, MEAN),
        (means, ROUNDED),
        (highest, HIGHEST),
        ("Lowest mark|Min score|最低分|최저점|Note la plus basse|Laagste cijfer", LOWEST),
        ("Sum of all|Team totals|总分|총점|Gesamtpunktzahl|Suma|Итого", SUM),
    ] {
        for label in labels.split('|') {
            for table in at_either_end(&format!("{label},{cells}")) {
                let results = run(BY_TOTAL, &table);
                assert_eq!(column(&results, "name"), RANKED, "{table}");
                assert_has(&notices(&results), &["left out", label]);
                assert_eq!(run(BY_SCORE, first_column(&table)).row_count(), 5, "{table}");
            }
        }
    }
}

#[test]
fn several_such_rows_together() {
    for rows in [
        format!("Max,{HIGHEST}\nMin,{LOWEST}"),
        format!("Max,{HIGHEST}\nAverage,{MEAN}"),
        format!("合计,{SUM}\n平均分,{MEAN}\n最高分,{HIGHEST}\n最低分,{LOWEST}"),
    ] {
        at_either_end(&rows)
            .iter()
            .for_each(|table| assert_eq!(column(&run(BY_TOTAL, table), "name"), RANKED, "{table}"));
    }
    let foot = format!("最高分,{HIGHEST}\n平均分,{MEAN}\n及格率,80%,60%,100%\n年级平均分,70,15,33\nCount,5,5,5\n");
    assert_eq!(column(&run(BY_TOTAL, format!("{HEADER}满分值,100,20,50\n{PUPILS}{foot}")), "name"), RANKED);
}

#[test]
fn summaries_of_other_kinds_of_cells() {
    for table in [
        "no;class;name;score\n1;Oak;Al;7,5\n2;Oak;Bo;9\n3;Oak;Cy;4\n4;Oak;Class mean score;6,83\n",
        "name,score\nAl,75%\nBo,90%\nCy,40%\nGroup average,68%\n",
        "name,score\nAl,7 / 10\nBo,9 / 10\nCy,4 / 10\nTop mark,9 / 10\n",
        "name,score\nAl,20:10\nBo,21:00\nCy,DNF\nAverage time,20:35\n",
        "score,name\n7,Al\n9,Bo\n,Cy\n5.3,Group average\n",
    ] {
        assert_eq!(column(&run(BY_SCORE, table), "name"), "Bo|Al|Cy", "{table}");
    }
}

#[test]
fn each_file_of_a_stack_has_its_own() {
    let first = format!("{HEADER}{PUPILS}Top mark,{HIGHEST}\nZzz,{LOWEST}\n");
    let second = format!("{HEADER}Fay,1,2,3\nGus,3,4,5\nGroup average,2,3,4\n");
    let results = try_tables(BY_TOTAL, &[("a.csv", &first), ("b.csv", &second)], &[]).unwrap();
    assert_eq!(column(&results, "name"), format!("{RANKED}|Zzz|Gus|Fay"));
    assert_has(&notices(&results), &["Line 8 of a.csv (`Zzz`) holds the lowest"]);
}

#[test]
fn the_foot_of_a_long_table() {
    let rows = String::from_iter((0..20_000).map(|at| format!("p{at},{}\n", if at == 9_000 { 977 } else { at % 100 })));
    assert_eq!(run(BY_SCORE, format!("name,score\n{rows}Top mark,977\n")).row_count(), 20_000);
    assert_eq!(run(BY_SCORE, format!("name,score\n{rows}Top mark,99\n")).row_count(), 20_001);
}

#[test]
fn cells_alone_give_a_notice() {
    for (cells, says) in
        [(SUM, "sum"), (MEAN, "average"), (ROUNDED, "average"), (HIGHEST, "highest"), (LOWEST, "lowest")]
    {
        for table in at_either_end(&format!("Zzz,{cells}")) {
            let results = run(BY_TOTAL, &table);
            assert_eq!(results.row_count(), 6);
            assert_has(&notices(&results), &[&format!("(`Zzz`) holds the {says}")]);
        }
    }
    for table in at_either_end(&format!("X,{HIGHEST}\nY,{ROUNDED}\nZ,{LOWEST}")) {
        for told in [notices(&run(BY_TOTAL, &table)), notices(&run(BY_SCORE, first_column(&table)))] {
            assert_has(&told, &["(`X`) holds the highest", "(`Y`) holds the average", "(`Z`) holds the lowest"]);
        }
    }
    assert_has(
        &notices(&run(BY_TOTAL, format!("{HEADER}Zzz,100,20,50\n{PUPILS}"))),
        &["(`Zzz`) may hold the full marks"],
    );
    let unfolded = "[unfold]\ninto.mark = ['test', 'oral', 'essay']";
    assert_has(&notices(&run(unfolded, format!("{HEADER}{PUPILS}Zzz,{SUM}\n"))), &["(`Zzz`) holds the sum"]);
}

#[test]
fn a_label_alone_gives_a_notice_that_skip_ends() {
    let table = format!("{HEADER}{PUPILS}Year average,70,15,33\n");
    assert_has(&notices(&run(BY_TOTAL, &table)), &["Line 7 (`Year average`)", "counts as an entrant"]);
    assert_eq!(notices(&run(&format!("[input]\nskip = \"name = 'Year average'\"\n{BY_TOTAL}"), &table)), "");
}

#[test]
fn a_real_pupil_who_is_best_in_everything_stays() {
    for name in [
        "Zoe",
        "Max",
        "Max B",
        "Max Weber",
        "Mark Best",
        "Best",
        "Top",
        "Máximo",
        "Mission Possible",
        "Team Best",
        "최고은",
        "高分",
        "Total Football",
    ] {
        for cells in [HIGHEST, "100,20,50", "81,19,44"] {
            for table in at_either_end(&format!("{name},{cells}")) {
                assert_eq!(run(BY_TOTAL, &table).row_count(), 6, "{table}");
                assert_eq!(run(BY_SCORE, first_column(&table)).row_count(), 6, "{table}");
            }
        }
    }
    for (table, rows) in [
        (format!("{HEADER}{PUPILS}Max,{HIGHEST}\nAverage,68.7,15,38.8\n"), 6),
        (format!("{HEADER}Top Marks,100,20,50\n{PUPILS}"), 6),
        (format!("{HEADER}{PUPILS}Min,{LOWEST}\n"), 6),
        (format!("{HEADER}{PUPILS}Mean Machine,{ROUNDED}\n"), 6),
        ("name,remark,test,essay\nAl,,5,6\nBo,,9,8\nCy,,1,2\nDi,Top mark,9,8\n".to_owned(), 4),
        ("id,test,essay,remark\n1,5,6,\n2,9,8,\n3,1,2,\n4,9,8,Top mark\n".to_owned(), 4),
        ("set,name,test,essay\nB,Al,5,6\nB,Bo,9,8\nB,Cy,1,2\nTop set,Di,9,8\n".to_owned(), 4),
    ] {
        assert_eq!(run(BY_TOTAL, &table).row_count(), rows, "{table}");
    }
}

#[test]
fn units_dashes_and_full_marks_under_the_header() {
    for row in [
        ",-,-,-",
        "—,—,—,—",
        ",(pts),(pts),(pts)",
        ",/100,/20,/50",
        "name,分,分,分",
        "Unit,kpl,kpl,kpl",
        "Zzz,%,m,kg",
        ",out of 100,max. 20,",
        "Total marks,100,20,50",
        "Total,100,20,50",
        "Barème,100,20,50",
        "만점,100,20,50",
        ",pts,pts,pts\nHighest possible,100,20,50",
    ] {
        let results = run(BY_TOTAL, format!("{HEADER}{row}\n{PUPILS}"));
        assert_eq!(column(&results, "name"), RANKED, "{row}");
        assert_has(&notices(&results), &["Line 2 (", "left out"]);
    }
    for row in ["Fay,-,-,-", "Fay,DNF,absent,", ",absent,,"] {
        assert_eq!(run(BY_TOTAL, format!("{HEADER}{row}\n{PUPILS}")).row_count(), 6, "{row}");
    }
}

/// Pupils of differing ability, with marks out of `full`; every other class is sorted.
fn random_class(random: &mut TestRng, papers: usize, full: u32) -> String {
    let mut roll = |sides: u32| random.next_u32() % sides;
    let mut pupils = Vec::new();
    for _ in 0..5 + roll(36) {
        let ability = 25 + roll(30) + roll(30);
        pupils.push(Vec::from_iter((0..papers).map(|_| (ability + roll(15) + roll(15)).min(100) * full / 100)));
    }
    if roll(2) == 0 {
        pupils.sort_by_key(|marks| std::cmp::Reverse(marks.iter().sum::<u32>()));
    }
    let cells = |marks: &[u32]| String::from_iter(marks.iter().map(|mark| format!(",{mark}")));
    let rows = pupils.iter().zip('一'..).map(|(marks, name)| format!("王{name}{}\n", cells(marks)));
    format!("name{}\n{}", String::from_iter((0..papers).map(|at| format!(",p{at}"))), String::from_iter(rows))
}

#[test]
fn ordinary_classes_lose_nobody_and_seldom_get_a_notice() {
    let (mut random, mut alarms) = (TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]), Vec::new());
    for (papers, full) in [1, 2, 3, 6].into_iter().flat_map(|papers| [(papers, 10), (papers, 100)]) {
        let mut is_noticed = || {
            let class = random_class(&mut random, papers, full);
            let results = run("[rank]\nby = 'sum(p0..) desc'", &class);
            assert_eq!(results.row_count() + 1, class.lines().count());
            results.notices().iter().any(|notice| notice.code() == "doubtful_row")
        };
        alarms.push((0..250).filter(|_| is_noticed()).count());
    }
    assert!(alarms.iter().sum::<usize>() <= 20, "more than 1 in 100: {alarms:?}");
}
