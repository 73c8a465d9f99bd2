//! The presets beside their released texts in `tests/released/presets/`: the same tables give the same rows.

use placings::{Format, ReadOptions, Results, Rules, Table};

use super::on_example;
use crate::{csv, notices, written};

/// Each pair is a file's name and its text, or a name in the rules and the header that `--column` gives it.
type Pairs<'a> = &'a [(&'a str, &'a str)];

fn released(name: &str) -> Rules {
    Rules::parse(name, &std::fs::read_to_string(format!("tests/released/presets/{name}.toml")).unwrap()).unwrap()
}

fn applied(rules: &Rules, files: Pairs, columns: Pairs) -> Results {
    let mut options = ReadOptions::default();
    options.columns = columns.iter().map(|(name, header)| (name.to_string(), header.to_string())).collect();
    let read = |(name, text): &(&str, &str)| Table::from_reader(name, text.as_bytes(), rules, &options).unwrap();
    let mut table = Table::stack(Vec::from_iter(files.iter().map(read)), rules).unwrap();
    if rules.tables().any(|name| name == "programmes") {
        options.table = Some("programmes".to_owned());
        let seats = "programme,seats\nArt,1\nLaw,1\n".as_bytes();
        table = table.with_table("programmes", Table::from_reader("seats.csv", seats, rules, &options).unwrap());
    }
    rules.apply(&table).unwrap_or_else(|error| panic!("{error}"))
}

/// A preset may have gained views, after those that it had.
#[track_caller]
fn assert_same_views(before: &Results, now: &Results) {
    assert!(before.views().eq(now.views().take(before.views().len())));
    for view in before.views() {
        assert_eq!(csv(&now.view(view).unwrap()), csv(&before.view(view).unwrap()), "{view}");
    }
}

#[track_caller]
fn assert_same(name: &str, files: Pairs, columns: Pairs) {
    let [before, now] = [released(name), Rules::preset(name).unwrap()].map(|rules| applied(&rules, files, columns));
    assert_same_views(&before, &now);
}

#[test]
fn every_example_gives_the_same_rows() {
    let files = Vec::from_iter(std::fs::read_dir("tests/released/presets").unwrap().map(|file| file.unwrap().path()));
    assert_eq!(files.len(), 25);
    for name in files.iter().map(|path| path.file_stem().unwrap().to_str().unwrap()) {
        let [before, now] = [released(name), Rules::preset(name).unwrap()].map(|rules| on_example(name, &rules));
        // A later release may add a list at the end.
        assert!(before.views().len() <= now.views().len(), "{name}");
        assert_same_views(&before, &now);
    }
}

#[test]
fn the_first_three_presets_give_the_same_bytes_and_notices() {
    let tables = [
        ("gang", "3\nAl Boss 5 9\nBo Elder 7 2\nCy Member 7 3\n"),
        ("gang", "name,guild,position,contribution,level\nAl,A,Boss,5,9\nBo,B,Elder,7,2\n"),
        ("awards", "5\ne1 9\ne2 8\ne3 7\ne4 7\ne5 1\n"),
        ("awards", "id,name,score,room\ne1,Al,9,1\ne2,Bo,8,2\ne3,Cy,7,3\ne4,Di,6,4\n"),
        ("magic-filter", "3\ndew healing 4 1\nash energy 2 2\nelm energy 2 9\n"),
    ];
    for (name, table) in tables {
        let [before, now] = [released(name), Rules::preset(name).unwrap()].map(|rules| {
            let results = applied(&rules, &[("t.txt", table)], &[]);
            [written(&results, Format::Plain), written(&results, Format::Line), notices(&results)]
        });
        assert_eq!(now, before, "{table}");
    }
}

#[test]
fn a_column_under_the_roles_own_name_beats_any_other() {
    let tables = [
        ("race", "Runner,Sex,gender,Race age,age,Chip time,time\nAl,F,M,9,30,9:00,21:00\nBo,M,F,8,45,9:30,20:00\n"),
        ("ects", "Total,score\n10,90\n90,60\n"),
        ("series", "Name,Round,Score,entrant,event,points\nx,1,1,Al,a,5\ny,1,9,Al,b,7\n"),
        ("league", "Club,W,won,D,drawn,goals_for,goals_against\nAsh,0,2,0,1,5,1\nOak,9,1,0,1,3,4\n"),
    ];
    tables.into_iter().for_each(|(name, table)| assert_same(name, &[("t.csv", table)], &[]));
}

#[test]
fn a_race_with_ages_leaves_its_dates_of_birth_alone() {
    for rows in ["F,30,03/04/1996,20:00\nF,,not given,21:00\n", "F,,,20:00\nM,,,21:00\n"] {
        assert_same("race", &[("t.csv", &format!("gender,age,DOB,time\n{rows}"))], &[]);
    }
}

#[test]
fn a_series_keeps_its_lists_whatever_else_its_files_hold() {
    let first = "name,Gender,Age,DOB,Category,Event,time\nAl,M,39,03/04/1987,SEN,5K,20:00\nBo,F,Senior,?,,5K,21:00\n";
    let second = "name,Sex,Age,Event,time\nBo,Female,35-39,5K,19:00\nAl,F,40,5K,22:00\nCy,,V40,5K,DNF\n";
    assert_same("race-series", &[("1.csv", first), ("2.csv", second)], &[]);
}

#[test]
fn the_start_of_an_open_range_can_still_be_mapped() {
    let marks = "Pupil,Days away,English,French\nAl,3,70,41\nBo,11,55,68\nCy,6,62,90\n";
    assert_same("year-group", &[("9A.csv", marks)], &[("name", "Pupil"), ("maths", "English")]);
    let panel = "entrant,criterion,Heat,Ann,Ben,Cal\n\
        Al,Technique,7,9,4,6\nAl,Artistry,7,5,8,6.5\nAl,Presentation,7,3,9,8\n";
    assert_same("judged", &[("t.csv", panel)], &[("judge1", "Ann")]);
    let form = "id,score,Last choice,Wish,Or else\nA,9,Law,Art,Law\nB,8,Art,Art,Law\n";
    assert_same("admissions", &[("t.csv", form)], &[("choice1", "Wish")]);
}

#[test]
fn an_open_range_still_takes_columns_under_any_header() {
    assert_same("year-group", &[("9A.csv", "name,maths,Art,PE\nAl,70,1,\nBo,55,2,\nCy,62,3,\n")], &[]);
    let panel = "entrant,criterion,judge1,Ben,Cal\nAl,Technique,9,4,6\nAl,Artistry,5,8,6.5\nAl,Presentation,3,9,8\n";
    assert_same("judged", &[("t.csv", panel)], &[]);
    assert_same("admissions", &[("t.csv", "id,score,choice1,Or else\nA,9,Art,Law\nB,8,Art,Law\n")], &[]);
}
