//! What an organiser meets in a first run: personal details, a chip that is read twice, unlike files, a typed date.

use placings::{Language, RuleOptions};

use super::*;

fn files(rules: &Rules, files: &[(&str, &str)], columns: &[(&str, &str)]) -> Result<Table, Error> {
    let mut options = ReadOptions::default();
    options.columns = columns.iter().map(|(name, header)| (name.to_string(), header.to_string())).collect();
    Table::from_files(
        files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect(),
        rules,
        &options,
    )
}

fn preset(name: &str, tables: &[(&str, &str)], columns: &[(&str, &str)]) -> Result<Results, Error> {
    let rules = Rules::preset(name)?;
    rules.apply(&files(&rules, tables, columns)?)
}

fn plain(tables: &[(&str, &str)]) -> Table {
    files(&Rules::parse("", "").unwrap(), tables, &[]).unwrap()
}

fn personal(results: &Results, format: Format) -> String {
    let all = results.handout_notices(format);
    all.iter().filter(|notice| notice.code() == "personal_column").map(|notice| notice.to_string()).collect()
}

/// `table`, read by `rules` with `entries` joined to it from outside them.
fn joined(rules: &str, table: &str, entries: &str) -> (Rules, Table) {
    let (mut options, mut reading) = (RuleOptions::default(), ReadOptions::default());
    options.joins.push(("entries".into(), vec!["bib".into()]));
    let rules = Rules::parse("rules.toml", rules).unwrap().with(&options).unwrap();
    let table = files(&rules, &[("chip.csv", table)], &[]).unwrap();
    reading.table = Some("entries".into());
    let entries = Table::from_reader("entries.csv", entries.as_bytes(), &rules, &reading).unwrap();
    (rules, table.with_table("entries", entries))
}

#[test]
fn a_personal_column_is_told_by_its_header_or_its_cells() {
    let told = |column: &str| {
        let (header, cell) = column.split_once('=').unwrap();
        personal(&run(BY_SCORE, format!("name,{header},score\nAl,{cell},9\nBo,{cell},8\n")), Format::Html)
    };
    let details = "Email=none|Contact=al@example.org|Parent phone=555 0100|D.O.B.=1986-06-01|Home address=1 High St|\
        Medical notes=asthma|ICE=+44 7700 900123|出生日期=2012-03-04|家长=13800138000|号=11010520120304002X|过敏史=花生";
    for column in details.split('|') {
        assert_has(&told(column), &["looks personal", "hide = ["]);
    }
    let others = "Club=Town AC|Cell biology=78|Born=1986|学号=13020240101|Date=2026-06-01|Age=40|Note=4@3.5|Email=";
    others.split('|').for_each(|column| assert_eq!(told(column), "", "{column}"));
}

#[test]
fn a_personal_column_that_is_hidden_or_asked_for_is_not() {
    let (chip, entries) = ("bib,time\n1,20:00\n", "bib,name,Date of Birth,Email\n1,Al,1986-06-01,al@example.org\n");
    let told = |output: &str, format| {
        let (rules, table) = joined(&format!("{BY_TIME}[output]\n{output}"), chip, entries);
        personal(&rules.apply(&table).unwrap(), format)
    };
    let cure = "hide = [\"Date of Birth\", \"Email\"]";
    for format in [Format::Html, Format::Xlsx] {
        assert_has(&told("", format), &["`Date of Birth` and `Email` look personal", cure]);
        assert_eq!([cure, "columns = ['rank', 'name', 'email']"].map(|output| told(output, format)), ["", ""]);
    }
    assert_eq!(told("", Format::Csv), "");
    let chinese = run(&format!("language = 'zh'\n{BY_SCORE}"), "姓名,手机,score\n林海,13800138000,9\n");
    assert_has(&personal(&chinese, Format::Html), &["个人信息", "hide = [\"手机\"]"]);
}

#[test]
fn a_bib_that_was_read_twice_gets_the_lines_to_write() {
    let table = "Bib,name,time\n1,Al,20:00\n2,Bo,20:01\n1,Al,20:02\n";
    assert_has(
        &notices(&run(BY_TIME, table)),
        &["just delete the spare row", "`id = \"Bib\"` and `repeats = \"first\"`"],
    );
    assert_eq!(column(&run(&format!("[input]\nid = 'Bib'\nrepeats = 'first'\n{BY_TIME}"), table), "name"), "Al|Bo");
    // Here those lines would drop Cy.
    let shared = notices(&run(BY_TIME, format!("{table}2,Cy,21:00\n")));
    assert!(shared.contains("takes 2 places") && !shared.contains("repeats = "), "{shared}");
}

#[test]
fn a_score_in_one_column_gives_what_two_columns_give() {
    let apart = "组别,主队,主队进球,客队进球,客队\nA,一班,2,1,二班\nA,二班,10,0,三班\nA,三班,,,一班\nA,一班,,,三班\n";
    let whole = "组别,主队,比分,客队\nA,一班,2:1,二班\nA,二班,10 - 0,三班\nA,三班,P-P,一班\nA,一班,v,三班\n";
    for name in ["matches", "group-stage"] {
        let points = |table: &str, columns| column(&preset(name, &[("t.csv", table)], columns).unwrap(), "points");
        assert_eq!(points(whole, &[]), points(apart, &[]));
        let asked = [("home_goals", "Res"), ("away_goals", "Res")];
        assert_eq!(points(&whole.replace("比分", "Res"), &asked), points(apart, &[]));
        for bad in ["21", "02-Jan", "2-1 aet", "abandoned"] {
            let error = preset(name, &[("t.csv", &whole.replace("2:1", bad))], &[]).unwrap_err();
            assert_eq!((error.faults()[0].code(), error.faults()[0].places()[0].line), ("bad_cell", Some(2)), "{bad}");
        }
    }
    let (rules, games) = (Rules::preset("matches").unwrap(), "主队,主队进球,客队进球,客队\n一班,2,1,二班\n");
    let results = try_tables(rules.text(), &[("t.csv", games)], &[("deductions", "班级,扣分\n一班,1\n")]).unwrap();
    assert_eq!(column(&results, "points"), "2|0");
}

#[test]
fn unlike_files_are_told_and_fit_no_preset_that_one_of_them_fails() {
    let table =
        plain(&[("chip.csv", "Bib,Chip Time\n1,20:00\n2,21:00\n"), ("entries.csv", "No,Name,Sex\n1,Al,M\n2,Bo,F\n")]);
    assert!(table.fitting_presets().iter().all(|fit| !fit.runs), "{:?}", table.fitting_presets());
    assert!(table.notices().iter().any(|notice| notice.message().contains("do not all have the same headers")));
    assert_has(&Rules::starter(&table), &["Bib: a number, only in some of the files"]);
}

#[test]
fn a_joined_table_helps_to_choose_the_preset() {
    let chip = "bib,Gun Time,Chip Time\n7,20:05,20:00\n4,21:09,21:00\n";
    let starter = |entries| Rules::starter(&joined("", chip, entries).1);
    let aged = starter("bib,Name,Sex,Age\n7,Al,M,30\n4,Bo,F,41\n");
    assert_has(&aged, &["`race` fits this table", "by = [\"`Chip Time` asc\"]"]);
    assert_has(
        &starter("bib,First name,Last name,Sex,DOB\n7,Al,Orr,M,1986-06-01\n4,Bo,Day,F,1990-01-20\n"),
        &["`race` comes nearest"],
    );
}

#[test]
fn a_serial_number_does_not_keep_a_team_from_being_the_name() {
    let table = plain(&[("t.csv", "序号,代表队,必答题,抢答题\n1,办公室,60,20\n2,财务部,70,10\n3,人事部,50,40\n")]);
    assert_has(&Rules::starter(&table), &["\nname = \"代表队\""]);
}

#[test]
fn each_file_takes_the_header_that_it_has() {
    let known = [("a.csv", "姓 名,event,积 分\n林海,1,5\n"), ("b.csv", "名字,event,积分\n林海,2,7\n")];
    assert_eq!(column(&preset("series", &known, &[]).unwrap(), "total"), "12");
    let own = [("a.csv", "Who,event,points\nAl,1,5\n"), ("b.csv", "Angler,event,points\nAl,2,7\n")];
    let columns = [("entrant", "Who"), ("entrant", "Angler")];
    assert_eq!(column(&preset("series", &own, &columns).unwrap(), "total"), "12");
    let both = [own[0], ("b.csv", "Who,Angler,event,points\nAl,Bo,2,7\n")];
    assert_has(&preset("series", &both, &columns).unwrap_err().to_string(), &["chosen for `entrant` twice"]);
    let no_event = preset("series", &[("a.csv", "name,points\nAl,5\n")], &[]).unwrap_err();
    assert_has(&no_event.to_string(), &["set the option `source` to `event`"]);
}

#[test]
fn a_join_from_outside_the_rules_is_given_its_whole_section() {
    let (chip, entries) = ("bib,time\n1,20:00\n9,21:00\n", "bib,name\n1,Al\n");
    let (rules, table) = joined(BY_TIME, chip, entries);
    let lines = ["[[join]]", "table = \"entries\"", "on = [\"bib\"]", "missing = \"blank\""];
    assert_has(&rules.apply(&table).unwrap_err().to_string(), &lines);
    let cured = try_tables(&format!("{BY_TIME}{}", lines.join("\n")), &[("chip.csv", chip)], &[("entries", entries)]);
    assert_eq!(column(&cured.unwrap(), "name"), "Al|");
}

#[test]
fn a_typed_date_is_offered_both_ways() {
    for language in ["en", "zh"] {
        let mut options = RuleOptions::default();
        (options.values, options.language) =
            (vec![("race_day".into(), "11/10/2026".into())], Language::named(language));
        let rules = Rules::preset("race").unwrap().with(&options).unwrap();
        let table = files(&rules, &[("t.csv", "name,sex,born,time\nAl,M,1986-06-01,20:00\n")], &[]).unwrap();
        let error = rules.apply(&table).unwrap_err().to_string();
        assert_has(&error, &["race_day", "2026-10-11", "2026-11-10"]);
        assert!(!error.contains("years("), "{error}");
    }
}

#[test]
fn a_game_that_is_typed_twice_has_one_notice() {
    let games = "round,white,black,result\n1,Ann,Bob,1-0\n1,Cy,Di,0-1\n1,Ann,Bob,1-0\n";
    let results = preset("swiss", &[("t.csv", games)], &[]).unwrap();
    assert_eq!(Vec::from_iter(results.notices().iter().map(|notice| notice.code())), ["repeated_rows"]);
}

#[test]
fn a_side_that_is_misspelt_once_is_asked_about_even_if_it_played_that_day() {
    let games = "Kestrels,1-0,Otters|Kestrels,1-0,Wasps|Otters,2-2,Kestrels|Wasps,0-0,The Otters|Otters,3-1,Wasps";
    let rows = games.split('|').zip(1..).map(|(game, day)| format!("2026-09-0{day},{game}\n"));
    let table = format!("Date,Home,Score,Away\n{}2026-09-01,Wasps,3-0,Kestrals\n", String::from_iter(rows));
    assert_has(&crate::notices(&preset("matches", &[("t.csv", &table)], &[]).unwrap()), &["Kestrals", "The Otters"]);
}
