//! One entrant, spelt two ways: text that is equal, text that is near, and `input.same`.

mod club;
mod same;

use placings::{Fix, Results, Rules};

use crate::presets::example;
use crate::{assert_has, column, csv, notices, run, try_tables};

const SERIES: &str = "[columns]\ntotal = 'sum(points within name)'\n[rank]\nby = 'total desc'\neach = 'name'\n\
    [output]\neach = 'name'\ncolumns = ['name', 'total']\n";
const BY_CLUB: &str = "[rank]\nby = 'points desc'\nwithin = 'club'\n";
const LEAGUE: &str = "[unfold]\ninto.team = ['home', 'away']\ninto.goals = 'score'\n\
    [columns]\ntotal = 'sum(goals - opponent(goals) within team)'\n[rank]\nby = 'total desc'\neach = 'team'\n\
    [output]\neach = 'team'\ncolumns = ['team', 'total']\n";

/// A file for each race, whose runners have `|` between them. Each gets a point. `input` is more of `[input]`.
#[track_caller]
fn series(input: &str, races: &[&str]) -> Results {
    let file = |(at, race): (usize, &&str)| {
        let rows = race.split('|').map(|name| format!("\"{name}\",1\n"));
        (format!("{}.csv", at + 1), rows.fold("name,points\n".to_owned(), |table, row| table + &row))
    };
    let files = Vec::from_iter(races.iter().enumerate().map(file));
    let files = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    let rules = format!("[input]\nsource = 'race'\nid = ['race', 'name']\n{input}\n{SERIES}");
    try_tables(&rules, &files, &[]).unwrap_or_else(|error| panic!("{error}"))
}

/// The lists that a cure adds.
fn lists(fix: &Fix) -> Vec<Vec<String>> {
    let Fix::AddRule { section: "input", value, .. } = fix else { panic!("{fix:?} adds no list") };
    serde_json::from_str(value).unwrap()
}

/// The usual spelling with each odd one of each notice.
fn near_pairs(results: &Results) -> Vec<[String; 2]> {
    let near = results.notices().iter().filter(|notice| notice.code() == "similar_names");
    let with_usual = |list: Vec<String>| Vec::from_iter(list[1..].iter().map(|odd| [list[0].clone(), odd.clone()]));
    near.flat_map(|notice| with_usual(lists(&notice.fixes()[0]).remove(0))).collect()
}

fn near(results: &Results) -> String {
    Vec::from_iter(near_pairs(results).iter().map(|pair| pair.join(" = "))).join("; ")
}

fn clubs(clubs: &[&str]) -> Results {
    let row = |(at, club): (usize, &&str)| format!("Runner {at},\"{club}\",{at}\n");
    run(BY_CLUB, clubs.iter().enumerate().map(row).fold("name,club,points\n".to_owned(), |table, row| table + &row))
}

#[test]
fn text_that_looks_the_same_is_the_same() {
    let results = series("", &["Mia O'Neil-Day", "Mia  O’Neil–Day", "mia\u{a0}O`Neil‑Day"]);
    assert_eq!((csv(&results).as_str(), near(&results).as_str()), ("name,total\nMia O'Neil-Day,3\n", ""));
    assert_eq!(csv(&series("", &["周  静", "周静", "周　静"])), "name,total\n周  静,3\n");
    let rules = "[[join]]\ntable = 'ages'\non = 'name'\n[columns]\nis_jo = \"name = 'Jo Day'\"";
    let ages = [("ages", "name,age\nJo Day,30\nAl O’Day,40\n")];
    let results = try_tables(rules, &[("t.csv", "name\nJo  Day\nAl O`Day\n")], &ages).unwrap();
    assert_eq!([column(&results, "age"), column(&results, "is_jo")], ["30|40", "true|false"]);
}

#[test]
fn rules_that_list_each_kind_of_dash_still_work() {
    let rules = "[input]\ntypes.result = ['1-0', '1–0', '0-1']\n[[join]]\ntable = 'scale'\non = 'result'\n\
        rows = '''\nresult,points\n1-0,1\n1–0,1\n0-1,0\n'''";
    let results = run(rules, "name,result\nAl,1–0\nBo,0-1\n");
    assert_eq!((column(&results, "points").as_str(), notices(&results).as_str()), ("1|0", ""));
}

#[test]
fn each_kind_of_near_name_gets_a_notice() {
    for [usual, odd] in [
        ["Siân Roberts", "Sian Roberts"],
        ["Łukasz Søby", "Lukasz Soby"],
        ["Nia Holt", "Holt, Nia"],
        ["Zoé Marin", "MARIN Zoe"],
        ["Nia Holt", "Nia Mae Holt"],
        ["Nia Holt", "Holt, Nia M."],
        ["Siân Roberts", "S. Roberts"],
        ["Siân Roberts", "Roberts, Sain"],
        ["Sam Lee", "Sam Lea"],
        ["Jan Müller", "Jan Mueller"],
        ["Иван Петров", "Иван Петрв"],
        ["Zhang Wei", "Zhang Wie"],
        ["GBR 7", "GBR007"],
        ["7", "007"],
        ["David Brown", "Dave Brown"],
        ["Stephen Clarke", "Clarke, Steven"],
    ] {
        assert_eq!(near(&series("", &[usual, odd, usual])), format!("{usual} = {odd}"));
        assert_eq!(near(&series("", &[usual, &format!("{odd}|{usual}")])), "", "{usual} and {odd} have met");
    }
}

#[test]
fn names_that_differ_only_in_punctuation_are_near_even_in_one_race() {
    for [usual, odd] in [["Ms. Ito", "Ms Ito"], ["Mary-Jane O'Day", "Maryjane O Day"], ["阿依·古丽", "阿依古丽"]]
    {
        assert_eq!(near(&series("", &[usual, &format!("{odd}|{usual}")])), format!("{usual} = {odd}"));
    }
}

#[test]
fn a_group_is_near_itself_under_another_label() {
    assert_eq!(near(&clubs(&["1班", "1", "一班", "1班", "2班", "十二班"])), "1班 = 1; 1班 = 一班");
    assert_eq!(near(&clubs(&["1", "1班", "一班", "1班"])), "1班 = 1; 1班 = 一班");
    for [usual, odd] in [
        ["Riverside High", "Riverside High School"],
        ["Class 1", "1"],
        ["Year 9A", "9 a"],
        ["Red House", "Red"],
        ["Vet 40", "V40"],
        ["高一(23)班", "高1二十三班"],
    ] {
        assert_eq!(near(&clubs(&[usual, odd, usual])), format!("{usual} = {odd}"));
    }
}

#[test]
fn names_that_differ_on_purpose_get_none() {
    for [one, other] in [
        ["Year 9", "Year 10"],
        ["Ashby A", "Ashby B"],
        ["Ashby", "Ashby B"],
        ["Ashby II", "Ashby III"],
        ["Tom Vey Jnr", "Tom Vey Snr"],
        ["20240117", "20240171"],
        ["GBR1234", "GER1234"],
        ["1.5 km", "1.05 km"],
        ["20-29", "29-20"],
        ["A", "A-"],
        ["Over 70", "Over 70+"],
        ["Ashby v Brook", "Brook v Ashby"],
        ["Anna", "Anne"],
        ["Christopher Day", "Christine Day"],
        ["1班", "11班"],
        ["高一三班", "高十三班"],
        ["Class 1", "Class 1A"],
        ["jsmith@example.org", "asmith@example.org"],
        ["王小明", "王小月"],
        ["王伟", "汪伟"],
        ["김민준", "김민주"],
        ["Zhang Wei", "Zhang Lei"],
    ] {
        assert_eq!(near(&series("", &[one, other, one, one])), "");
        assert_eq!(near(&clubs(&[one, other, one, one])), "");
    }
}

#[test]
fn a_slip_in_a_short_name_must_be_rare() {
    assert_eq!(near(&series("", &["Maria", "Marie"])), "");
    assert_eq!(near(&series("", &["Maria", "Marie", "Maria", "Maria"])), "Maria = Marie");
}

#[test]
fn the_notice_has_both_spellings_their_places_and_two_cures() {
    let results = series("", &["Tom Vey|Zoe Marin", "Zoé Marin|Tom Vey"]);
    let notice = results.notices().iter().find(|notice| notice.code() == "similar_names").unwrap();
    assert_has(notice.message(), &["`Zoe Marin` (line 3 of 1.csv)", "`Zoé Marin` (line 2 of 2.csv)"]);
    assert_eq!(Vec::from_iter(notice.places().iter().map(|place| place.line)), [Some(3), Some(2)]);
    let cures = [r#"same.name = [["Zoé Marin", "Zoe Marin"]]"#, r#"same.name = [["Zoé Marin"], ["Zoe Marin"]]"#];
    assert_has(&notice.to_string(), &cures);
    for (cure, totals) in cures.into_iter().zip(["2|2", "2|1|1"]) {
        let results = series(cure, &["Tom Vey|Zoe Marin", "Zoé Marin|Tom Vey"]);
        assert_eq!([column(&results, "total"), near(&results)], [totals, ""]);
    }
}

#[test]
fn any_answers_to_the_notices_make_valid_rules() {
    let races = ["Nia Holt", "Nia Holt", "Nia Hlot", "Nia Hot", "Holt, Nia", "N. Holt", "Nia Hott", "Ned Holt"];
    for answers in 0..64 {
        let (mut all, mut asked) = (Vec::new(), 0);
        loop {
            let results = series(&format!("same.name = {}", serde_json::json!(all)), &races);
            let before = asked;
            for notice in results.notices().iter().filter(|notice| notice.code() == "similar_names") {
                all.extend(lists(&notice.fixes()[answers >> (asked % 6) & 1]));
                asked += 1;
            }
            assert!((4..20).contains(&asked));
            if asked == before {
                break;
            }
        }
    }
}

#[test]
fn an_initial_that_fits_two_names_says_so() {
    let results = series("", &["Siân Roberts|Sam Roberts|Sue Roberts", "Siân Roberts", "S Roberts|Sue Roberts"]);
    assert_eq!(near(&results), "Siân Roberts = S Roberts");
    assert_has(&notices(&results), &["It could also be `Sam Roberts`."]);
}

#[test]
fn two_spellings_of_a_group_are_near_in_one_race() {
    for [usual, odd] in [
        ["Female", "F"],
        ["女生", "女"],
        ["Ashby A.C.", "Ashby AC"],
        ["Hill & Dale", "Hill and Dale"],
        ["4×100m", "4x100 m"],
        ["100 metres", "100m"],
    ] {
        assert_eq!(near(&clubs(&[usual, odd, usual])), format!("{usual} = {odd}"));
    }
    assert_eq!(near(&clubs(&["Male", "Female", "Men", "Women", "Oak School", "Oak Junior School"])), "");
    assert_eq!(near(&clubs(&["Iceland", "Ireland"].repeat(4))), "");

    let rules = "[input]\nsource = 'race'\nid = ['race', 'name']\n[columns]\ntotal = 'sum(points within club)'\n\
        [rank]\nby = 'total desc'\neach = 'club'";
    let race = "name,club,points\nAl,Ashby Harriers,2\nBo,Ashby Hariers,1\n";
    let results = try_tables(rules, &[("1.csv", race), ("2.csv", race)], &[]).unwrap();
    assert_eq!(near(&results), "Ashby Harriers = Ashby Hariers");
}

#[test]
fn every_key_that_gathers_rows_is_looked_at_and_no_other() {
    let table = "name,club,points\nAl,Riverside,3\nBo,Riverside,2\nCy,Riversdie,1\n";
    let award = "[rank]\nby = 'points desc'\n[award]\ntiers = [{ name = 'In', count = 3 }]\n";
    for rules in [
        "[columns]\nshare = 'points / sum(points within club)'".to_owned(),
        "[output]\neach = 'club'\ncolumns = 'club'".to_owned(),
        format!("{award}limit = {{ club = 1 }}"),
        format!("{award}one_per = 'club'\nprefer = 'points'"),
    ] {
        assert_eq!(near(&run(&rules, table)), "Riverside = Riversdie", "{rules}");
    }
    assert_eq!(near(&run(award, table)), "");
}

#[test]
fn entrants_meet_in_whatever_the_table_calls_a_race() {
    let table = |header: &str, last: &str| {
        format!("{header},name,points\nMay,Marian Holt,2\nMay,Tom Vey,1\nJune,Tom Vey,2\n{last},Marion Holt,1\n")
    };
    for (more, header) in [("", "Round"), ("[input]\nid = ['month', 'name']\n", "month")] {
        let rules = format!("{more}{SERIES}");
        assert_eq!(near(&run(&rules, table(header, "May"))), "");
        assert_eq!(near(&run(&rules, table(header, "June"))), "Marian Holt = Marion Holt");
    }
    // Nobody is in a gender just once.
    let rules = SERIES.replace("[rank]", "[[rank]]\nname = 'best'\nby = 'points desc'\nwithin = 'sex'\n[[rank]]");
    let table = "name,sex,points\nMarian Holt,F,2\nTom Vey,M,1\nTom Vey,M,2\nMarion Holt,F,1\n";
    assert_eq!(near(&run(&rules, table)), "Marian Holt = Marion Holt");

    let matches = "home,away,score\nAshby Town,Brook,1-0\nBrook,Ashby Down,1-0\n";
    assert_eq!(near(&run(LEAGUE, matches)), "Ashby Town = Ashby Down");
    assert_eq!(near(&run(LEAGUE, format!("{matches}Ashby Down,Ashby Town,2-2\n"))), "");
}

#[test]
fn pupils_on_one_sheet_are_not_near_but_their_classes_are() {
    let rules = "[unfold]\ninto.mark = 'art..'\n[columns]\ntotal = 'sum(mark within class, name)'\n\
        [rank]\nby = 'total desc'\nwithin = 'class'\neach = 'name'";
    let table = "class,name,art,maths\n9A,Marian Holt,1,2\n9A,Marion Holt,3,4\n9 A,Tom Vey,5,6\n";
    assert_eq!(near(&run(rules, table)), "9A = 9 A");
    // Here an entrant has several rows, as from several judges.
    assert_eq!(near(&run(rules, table.replace("9 A,Tom Vey", "9A,Marian Holt"))), "Marian Holt = Marion Holt");
}

#[test]
fn a_part_of_a_name_is_near_only_where_the_rest_agrees() {
    let rules = "[columns]\ntotal = 'sum(points within forename, surname)'";
    let table = "forename,surname,points\nMarian,Holt,1\nMarion,Vey,1\nTom,Roberts,1\nTom,Robrets,1\n";
    assert_eq!(near(&run(rules, table)), "Roberts = Robrets");
}

#[test]
fn chinese_names_are_near_when_their_ids_agree() {
    let rules = format!("[input]\nsource = 'exam'\nid = ['exam', '学号']\n{SERIES}");
    for (number, expected) in [("2401", "王小明 = 王晓明"), ("2403", "")] {
        let later = format!("学号,name,points\n2402,李华,1\n{number},王晓明,1\n");
        let files = [("1.csv", "学号,name,points\n2401,王小明,1\n2402,李华,1\n"), ("2.csv", &later)];
        assert_eq!(near(&try_tables(&rules, &files, &[]).unwrap()), expected);
    }
}

#[test]
fn files_that_are_named_alike_are_not_near() {
    let rules = "[input]\nsource = 'race'\n[rank]\nby = 'points desc'\nwithin = 'race'";
    let files = [("Spring Cup.csv", "name,points\nAl,1\n"), ("Sprint Cup.csv", "name,points\nBo,1\n")];
    assert_eq!(near(&try_tables(rules, &files, &[]).unwrap()), "");
}

#[test]
fn a_formula_is_mended_in_the_column_that_it_passes_on() {
    let rules = "[columns]\nown = 'first(gender within name)'\nlabel = \"gender & ' 40'\"\n\
        a = 'count(true within own)'\nb = 'count(true within label)'";
    let results = run(rules, "name,gender\nAda,Female\nBea,F\n");
    assert_eq!(near(&results), "Female = F");
    assert_has(&notices(&results), &["same.gender = "]);
}

#[test]
fn a_key_with_no_match_is_offered_the_near_one() {
    let join = |more: &str, results: &str| {
        let rules = format!("[[join]]\ntable = 'entries'\non = {{ runner = 'name' }}\n{more}");
        try_tables(&rules, &[("t.csv", results)], &[("entries", "runner,age\nZoé Marin,30\nMarian Holt,40\n")])
    };
    let (table, cure) = ("name\nZoe Marin\nMarian Holt\n", r#"same.name = [["Zoé Marin", "Zoe Marin"]]"#);
    assert_has(&join("", table).unwrap_err().to_string(), &["line 2 of entries.csv", cure]);
    assert_has(&notices(&join("missing = 'blank'", table).unwrap()), &["line 2 of entries.csv", "not matched", cure]);
    assert_has(&join("missing = 'blank'\nspare = 'error'", table).unwrap_err().to_string(), &["same.name = "]);
    assert_eq!(csv(&join(&format!("[input]\n{cure}"), table).unwrap()), "name,age\nZoé Marin,30\nMarian Holt,40\n");
    assert_eq!(near(&join("missing = 'blank'", "name\nMarian Holt\nMarion Holt\n").unwrap()), "");
}

#[test]
fn a_large_table_is_searched_whole_and_its_notices_are_bounded() {
    // Each letter is doubled, so no two of these are one slip apart.
    let name = |number: usize| {
        let letters = [1, 26, 676].map(|unit| ((b'a' + (number / unit % 26) as u8) as char).to_string().repeat(2));
        format!("Kim {}", letters.concat())
    };
    let all = Vec::from_iter((0..17_000).map(name)).join("|");
    let odd = Vec::from_iter((0..17_000).step_by(100).map(|number| name(number).replace("Kim", "Kím"))).join("|");
    let results = series("", &[&all, &odd]);
    assert_eq!(near_pairs(&results).len(), 100);
    assert_has(&notices(&results), &["There are 70 more"]);
}

#[test]
fn among_many_names_that_are_a_slip_apart_only_the_telling_ones_are_noticed() {
    let letters =
        |number: usize| String::from_iter((0..11u8).map(|at| (b'a' + 2 * at + (number >> at & 1) as u8) as char));
    let all = Vec::from_iter((0..2048).map(|number| format!("Robin {}", letters(number))));
    let (first, second) = (all[..1024].join("|"), all[1024..].join("|"));
    // Nearly all have met, so the two who have not stand out.
    assert_eq!(near(&series("", &[&format!("{first}|{second}|Nia Holt"), "Nia Hlot"])), "Nia Holt = Nia Hlot");
    let apart = [format!("{first}|Nia Holt|Zoé Marin"), format!("{second}|Nia Hlot|Zoe Marin")];
    assert_eq!(near(&series("", &[&apart[0], &apart[1]])), "Zoé Marin = Zoe Marin");
}

#[test]
fn no_example_of_a_preset_has_near_names() {
    Rules::preset_names().for_each(|name| assert_eq!(near(&example(name)), "", "{name}"));
}
