//! How tables belong together, and what a run made of each column.

use placings::{ReadOptions, Rules, Survey, Table, TableUse};

use crate::{run, try_tables};

const ENTRIES: &str = "Bib,Name,Sex,Age\n101,Al Roe,M,30\n102,Bea Lin,F,41\n103,Cy Ito,M,52\n104,Di Cho,F,19\n";
const TIMES: &str = "Race No,Chip Time\n103,19:00\n101,20:00\n199,20:30\n102,21:00\n";
const MAY: &str = "Name,Time\nAl Roe,20:00\nBea Lin,21:00\nCy Ito,22:00\n";
const JUNE: &str = "Name,Time\nAl Roe,20:30\nBea Lin,20:10\nCy Ito,22:40\n";
const QUIZ: &str = "Team,Round 1,Round 2\nOwls,5,9\nLarks,4,7\nWrens,8,3\n";

fn survey(files: &[(&str, &str)]) -> Survey {
    let plain = Rules::parse("rules", "").unwrap();
    Survey::new(
        files
            .iter()
            .map(|(name, text)| Table::from_reader(name, text.as_bytes(), &plain, &ReadOptions::default()).unwrap()),
    )
}

fn said(uses: &[TableUse]) -> Vec<String> {
    let say = |own: &TableUse| match own {
        TableUse::Results { merge } => format!("results {}", merge.join(",")).trim().to_owned(),
        TableUse::Joined { key } => format!("{}={} {}/{}", key.ours, key.theirs, key.matched, key.rows),
        TableUse::Asked { table } => table.clone(),
        TableUse::Version { of } => format!("version of {of}"),
        _ => "unused".to_owned(),
    };
    uses.iter().map(say).collect()
}

#[test]
fn the_job_and_the_parts_do_not_depend_on_the_order() {
    let matches = "Home,Away,Home score,Away score\nAsh,Elm,2,1\nElm,Oak,0,0\nOak,Ash,1,3\n";
    let applicants = "Applicant No,Name,Score,Choice 1,Choice 2\nA1,Al,91,Law,Art\nA2,Bo,85,Law,\nA3,Cy,70,Art,Law\n";
    for (files, preset, uses) in [
        ([("a.csv", ENTRIES), ("b.csv", TIMES)], "race", ["Race No=Bib 3/4", "results"]),
        ([("a.csv", MAY), ("b.csv", JUNE)], "race-series", ["results", "results"]),
        ([("a.csv", matches), ("Points deductions.csv", "Team,Points\nAsh,4\n")], "matches", ["results", "deductions"]),
        ([("a.csv", matches), ("Last week.csv", "Team,Points\nAsh,4\n")], "matches", ["results", "unused"]),
        ([("a.csv", applicants), ("b.csv", "Course,Places\nLaw,1\nArt,2\n")], "admissions", ["results", "programmes"]),
        ([("a.csv", QUIZ), ("b.csv", "Team,Round 3\nOwls,1\nLarks,9\nWrens,2\n")], "quiz", ["results", "results team"]),
    ] {
        let [forward, backward] = [files, [files[1], files[0]]].map(|files| survey(&files).proposals().remove(0));
        assert_eq!([forward.preset, backward.preset], [preset; 2]);
        assert_eq!(said(&forward.uses), uses);
        assert_eq!(said(&backward.uses), [uses[1], uses[0]]);
    }
}

#[test]
fn a_table_that_comes_later_is_placed_by_its_cells_and_not_by_its_name() {
    let results = TableUse::Results { merge: Vec::new() };
    for (preset, old, new, wanted) in [
        ("race", TIMES, &*TIMES.replace("19:00", "DQ"), "version of 0"),
        ("race-series", MAY, &MAY.replace("20:00", "20:01"), "version of 0"),
        ("race-series", MAY, JUNE, "results"),
        ("race", TIMES, "Race No,Chip Time\n105,25:00\n106,26:00\n", "results"),
        ("race", TIMES, ENTRIES, "Race No=Bib 3/4"),
        ("quiz", QUIZ, "Team,Round 1,Round 2,Round 3\nOwls,5,9,1\nLarks,4,7,2\nWrens,8,3,3\n", "version of 0"),
        ("quiz", QUIZ, "Item,Cost\nPens,4\nCrisps,9\n", "unused"),
    ] {
        let uses = survey(&[("t.csv", old), ("t.csv", new)])
            .place(&Rules::preset(preset).unwrap(), std::slice::from_ref(&results));
        assert_eq!(said(&uses), [wanted], "{new}");
    }
}

#[test]
fn an_overview_counts_entrants_and_knows_what_their_rows_share() {
    let rules = Rules::preset("race-series").unwrap();
    let series = |june| try_tables(rules.text(), &[("May.csv", MAY), ("June.csv", june)], &[]).unwrap();
    let (results, corrected) = (series(JUNE), series(&JUNE.replace("20:30", "20:05")));
    let overview = results.overview().unwrap();
    let runners = &overview.gatherings[0];
    assert_eq!((overview.rows, &runners.each[..], runners.count), (6, &["Name".to_owned()][..], 3));
    assert_eq!(["total", "points"].map(|name| runners.agreeing.iter().any(|own| own == name)), [true, false]);
    let rank = overview.columns.iter().find(|column| column.name == "rank").unwrap();
    assert_eq!((rank.kind, rank.filled, rank.ties), ("rank", 3, 1));
    assert_eq!(results.first_rows(&["name", "total", "rank"], 1).unwrap(), [["Al Roe", "45", "1"]]);
    let changes = Vec::from_iter(results.changes_to(&corrected).into_iter().map(|it| [it.id, it.before, it.after]));
    assert_eq!(changes, [["Bea Lin", "1", "2"]]);
    let skipped =
        run("[input]\nskip = \"team = 'Owls'\"\n[unfold]\ninto.score = 'Round 1..Round 2'", QUIZ).overview().unwrap();
    assert_eq!((skipped.rows_kept, skipped.rows), (2, 4));
}

#[test]
fn a_race_with_an_odd_header_is_a_race_and_what_was_unused_stays_so() {
    let (series, odd) = (Rules::preset("race-series").unwrap(), JUNE.replace("Time", "Watch"));
    assert_eq!(said(&survey(&[("may.csv", MAY), ("june.csv", &odd)]).arrange(&series)), ["results", "results"]);
    let paid = "Team,Paid by\nOwls,Al\nLarks,Bo\nWrens,Cy\n";
    let again = survey(&[("scores", QUIZ), ("paid", paid), ("scores", QUIZ), ("paid", paid)]);
    let known = [TableUse::Results { merge: Vec::new() }, TableUse::Unused];
    assert_eq!(said(&again.place(&Rules::preset("quiz").unwrap(), &known)), ["version of 0", "unused"]);
}

#[test]
fn a_file_from_each_teacher_with_one_column_of_marks_is_a_subject() {
    let marks = |marks: [u8; 4]| {
        let rows = ["1班,张伟", "2班,张伟", "2班,李娜", "1班,王芳"].into_iter().zip(marks);
        format!("班级,姓名,成绩\n{}", String::from_iter(rows.map(|(who, mark)| format!("{who},{mark}\n"))))
    };
    let texts = [marks([90, 80, 70, 65]), marks([55, 95, 60, 72])];
    let files = [("语文.csv", &*texts[0]), ("数学.csv", &*texts[1])];
    let exam = Rules::preset("exam").unwrap();
    assert!(said(&survey(&files).arrange(&exam)).contains(&"results name,class".to_owned()));
    let rules = exam.text().replace("source = \"class\"", "merge = ['name', 'class']");
    let results = try_tables(&rules, &files, &[]).unwrap();
    assert_eq!(["数学", "total"].map(|it| crate::column(&results, it)), ["95|55|72|60", "175|145|137|130"]);
}
