//! Each preset on its example. The expected values are worked out in the comments, from the rule.

mod as_headed;
mod released;
mod runners;

use std::path::{Path, PathBuf};

use placings::{Format, ReadOptions, Results, Rules, Table};

use crate::preset_words::strings;
use crate::{column, notices, run, written};

pub fn example(name: &str) -> Results {
    on_example(name, &Rules::preset(name).unwrap())
}

/// Any rules on the example of the preset `name`.
pub fn on_example(name: &str, rules: &Rules) -> Results {
    let path = [".csv", ".txt", ""]
        .map(|extension| format!("examples/{name}{extension}"))
        .into_iter()
        .find(|path| Path::new(path).exists());
    let files = placings::table_files(path.expect("every preset has an example")).unwrap();
    let join_of = |file: &PathBuf| rules.tables().find(|table| file.ends_with(format!("{table}.csv")));
    let mut options = ReadOptions::default();
    let mut table = Table::from_paths(files.iter().filter(|file| join_of(file).is_none()), rules, &options).unwrap();
    for (name, file) in files.iter().filter_map(|file| join_of(file).zip(Some(file))) {
        options.table = Some(name.to_owned());
        table = table.with_table(name, Table::from_path(file, rules, &options).unwrap());
    }
    rules.apply(&table).unwrap()
}

#[track_caller]
fn assert_columns(name: &str, expected: &[(&str, &str)]) {
    let results = example(name);
    expected.iter().for_each(|(header, cells)| assert_eq!(column(&results, header), *cells, "{header}"));
}

/// How many rows hold each of `values`.
fn tally<const N: usize>(cells: &str, values: [&str; N]) -> [usize; N] {
    values.map(|value| cells.split('|').filter(|cell| *cell == value).count())
}

fn distinct_scores(preset: &str, entrants: usize) -> Results {
    run(
        Rules::preset(preset).unwrap().text(),
        (0..entrants).fold("id,score\n".to_owned(), |table, id| table + &format!("{id},{id}\n")),
    )
}

#[test]
fn every_preset_says_what_it_needs_and_runs_on_its_example() {
    for name in Rules::preset_names() {
        let rules = Rules::preset(name).unwrap();
        let strings = strings(&rules);
        assert!(rules.text().contains("# Edit:"), "{name}");
        assert!(["title", "topic", "about"].iter().all(|key| strings.contains_key(*key)), "{name}");
        assert!(strings.keys().any(|path| path.starts_with("input.name")), "{name}");
        let parts = strings.keys().filter(|path| path.starts_with("expects.") || path.starts_with("join."));
        let parts = Vec::from_iter(parts.map(|path| Vec::from_iter(path.split('.').take(2)).join(".")));
        assert!(parts.iter().any(|part| part.starts_with("expects.")), "{name}");
        parts.iter().for_each(|part| assert!(strings.contains_key(&format!("{part}.about")), "{name}: {part}"));
        rules.check().unwrap();
        let results = example(name);
        results.views().for_each(|view| assert!(results.view(view).unwrap().row_count() > 0, "{name}: {view}"));
    }
}

#[test]
fn gang() {
    // Without the leaders the contributions run 905, 870 | 740, 620, 585, 455 | 310, 210, 15; then by level.
    let expected = "Ironfan Boss 64\nMistwalker ViceLeader 61\nRedcrane ViceLeader 58\nWillow Protector 47\n\
        Thunderhoof Protector 39\nNightowl Elder 52\nJadeblade Elder 50\nSparrow Elder 33\nLantern Elder 28\n\
        Stonefist HallMaster 55\nDrifter HallMaster 44\nPebble HallMaster 12\n";
    assert_eq!(written(&example("gang"), Format::Plain), expected);
}

#[test]
fn awards() {
    // Of 36: 1.8, 3.6, 7.2 and 10.8, each rounded down.
    let expected =
        [("1", 1), ("2", 3), ("3", 7), ("4", 10), ("0", 15)].map(|(prize, count)| vec![prize; count]).concat();
    assert_columns("awards", &[("award", &expected.join("|"))]);
    assert_eq!(
        tally(&column(&distinct_scores("awards", 100), "award"), ["1", "2", "3", "4", "0"]),
        [5, 10, 20, 30, 35]
    );
}

#[test]
fn magic_filter() {
    // Energies 880, 310, 95; then healings 45, 120, 400.
    assert_eq!(written(&example("magic-filter"), Format::Line), "comet ember spark moss dew spring\n");
}

#[test]
fn imo() {
    // Totals 40 | 29, 29 | 24, 19, 19, 19 | 12, 10, 8, 3, 0. Bronze ends at 6: the three on 19 make 7, which
    // is nearer than 4. Of the rest, C12 and C05 have a 7.
    let awards = "Gold|Silver|Silver|Bronze|Bronze|Bronze|Bronze||Honourable mention|Honourable mention||";
    assert_columns("imo", &[("id", "C02|C04|C06|C09|C01|C08|C11|C07|C12|C05|C03|C10"), ("award", awards)]);
}

#[test]
fn ioi() {
    // Ten officials: 520 | 430, 370 | 300 | 250, 250, … Gold is 1, silver to 3, bronze to at most 5, which the two
    // on 250 would pass. The guests have 470 (silver from 370), 300 (bronze from 300) and 260.
    let (ids, medals) =
        ("C01|C02|C03|C04|C05|C06|C10|C07|C08|C09|C11|C12|C13", "Gold|Silver|Silver|Silver|Bronze|Bronze|||||||");
    assert_columns("ioi", &[("id", ids), ("rank", "1||2|3|4|||5|5|7|8|9|10"), ("medal", medals)]);
}

#[test]
fn icpc() {
    // Seven official teams solved something: 0.7, 2.1 and 4.2 go up to 1, 3 and 5. The coaches take no medal, and
    // the earlier last run puts Off By One ahead.
    let results = example("icpc");
    assert!(column(&results, "team").starts_with("Coaches|Off By One|Null Pointers|Greedy Goblins|"));
    assert_eq!(column(&results, "medal"), "|Gold|Silver|Silver|Bronze|Bronze|||");
}

#[test]
fn kaggle() {
    // Of 11: 1.1, 2.2 and 4.4. The earlier of two equal scores takes the silver.
    assert_columns("kaggle", &[("medal", "Gold|Silver|Bronze|Bronze|||||||")]);
    let tops = [
        (99, [9, 19, 39]),
        (100, [10, 20, 40]),
        (249, [10, 49, 99]),
        (250, [10, 50, 100]),
        (999, [11, 50, 100]),
        (1000, [12, 50, 100]),
        (2519, [15, 125, 251]),
    ];
    for (teams, [gold, silver, bronze]) in tops {
        let medals = column(&distinct_scores("kaggle", teams), "medal");
        assert_eq!(tally(&medals, ["Gold", "Silver", "Bronze"]), [gold, silver - gold, bronze - silver], "{teams}");
    }
}

#[test]
fn gradebook() {
    // S02: 16 + 19 + 20 + 24.5. S03: 13 + 14 + 14.5 + 21. S04 missed the final. S05: 6 + 12 + 13.75 + 16.8.
    assert_columns("gradebook", &[("total", "90|79.5|62.5|65|48.55|89.965"), ("grade", "A|C|D|D|F|B")]);
}

#[test]
fn ects() {
    // Ten passed: the grades end at 1, 3.5 (4), 6.5 (7) and 9. The two on 69 straddle 7 and both get C.
    assert_columns("ects", &[("grade", "A|B|B|B|C|C|C|C|D|E|F|F")]);
}

#[test]
fn korea_5() {
    // Of ten: 1, 3.4, 6.6 and 9. The first two have the middle rank 1.5, past 1; those on 79 have 6.5, within 6.6.
    assert_columns("korea-5", &[("grade", "2|2|2|3|3|3|3|4|4|5")]);
}

#[test]
fn scholarship() {
    // A10's override takes an open place. A01 and A02 fill Northfield, so A03 is passed over; A04 is set aside;
    // A05 takes the last open place and fills Maths, which leaves A09 alone for the reserved two. A07 gets the other.
    let outcomes = "AAWWAWAWAA".chars().map(|letter| if letter == 'A' { "Awarded" } else { "Waiting list" });
    assert_columns("scholarship", &[("outcome", &outcomes.collect::<Vec<_>>().join("|"))]);
}

#[test]
fn race() {
    // 102 is second overall, so the men's 40-49 prizes go to the tied 105 and 107, and then to 109 as third.
    assert_columns(
        "race",
        &[
            ("bib", "101|102|104|103|105|107|106|108|109|110|111|112|113"),
            ("gender_place", "1|2|3|1|4|4|2|3|6|4|7|5|"),
            ("group_place", "1|1|2|1|2|2|1|2|4|3|5|1|"),
            ("overall_prize", "1st|2nd|3rd|1st|||2nd|3rd|||||"),
            ("group_prize", "||||1st|1st|||3rd|1st||1st|"),
        ],
    );
}

#[test]
fn cross_country() {
    // Ash has two finishers, runner 8 has no team, and runner 17 is Oak's eighth. Oak scores 1 + 4 + 5 + 8 + 9 and
    // Elm 2 + 3 + 6 + 7 + 10.
    assert_columns("cross-country", &[("points", "1|2||3|4|5|6||7|8||9|10|11|12|13||")]);
    assert!(column(&example("cross-country"), "team_score").starts_with("27|28||"));
    // A has 1, 2, 5, 9 and 11, and B has 3, 4, 6, 7 and 8: both 28. B's sixth is tenth and A has none.
    let tied = "AABBABBBABA"
        .chars()
        .zip(10..)
        .fold("team,time\n".to_owned(), |table, (team, minutes)| table + &format!("{team},{minutes}:00\n"));
    assert!(column(&run(Rules::preset("cross-country").unwrap().text(), tied), "team_place").starts_with("2|2|1|1|"));
}

#[test]
fn cross_country_teams_of_five_are_parted_by_their_first_four() {
    // A has 1, 2, 3, 10 and 14, and B has 4, 5, 6, 7 and 8: both 30. Their first four make 16 and 22. C has 60.
    let tied = "AAABBBBBCACCCAC".chars().zip(10..).map(|(team, minutes)| format!("{team},{minutes}:00\n"));
    let results =
        run(Rules::preset("cross-country").unwrap().text(), "team,time\n".to_owned() + &String::from_iter(tied));
    assert_eq!(column(&results, "team_place"), "1|1|1|2|2|2|2|2|3|1|3|3|3|1|3");
}

#[test]
fn race_gives_no_place_to_a_time_of_zero() {
    let results = run(Rules::preset("race").unwrap().text(), "gender,age,time\nF,30,0:00:00\nF,31,0:41:07\n");
    assert_eq!([column(&results, "place"), column(&results, "overall_prize")], ["1|", "1st|"]);
}

#[test]
fn no_example_looks_doubtful() {
    let doubts =
        ["doubtful_row", "digits_left", "mixed_times", "blank_falls_through", "one_value", "time_not_above_zero"];
    let of_entrants = ["similar_names", "repeated_ids", "repeated_rows", "same_entrants", "two_places"];
    let doubts = [&doubts[..], &of_entrants, &["derived_column", "chosen_column"]].concat();
    for name in Rules::preset_names() {
        let results = example(name);
        assert!(
            results.notices().iter().all(|notice| !doubts.contains(&notice.code())),
            "{name}: {}",
            notices(&results)
        );
    }
}

#[test]
fn series() {
    // Three have 25 + 18 + 15. Their fourth results are 12, 10 and none.
    assert_columns(
        "series",
        &[
            ("entrant", "Osprey|Kestrel|Petrel|Tern"),
            ("rank", "1|2|3|4"),
            ("total", "58|58|58|37"),
            ("events", "4|4|3|2"),
        ],
    );
}

#[test]
fn league() {
    // Castle Rovers and Millbrook have 27 and +10, and 25 goals beat 22. Quarry Park's -5 beats Old Bridge's -6.
    let teams = "Harbour Town|Castle Rovers|Millbrook|Fenland|Quarry Park|Old Bridge|Saltmarsh|Northgate";
    assert_columns("league", &[("team", teams), ("outcome", "Promoted|Promoted||||Relegated|Relegated|Relegated")]);
}

#[test]
fn medal_table() {
    assert_columns(
        "medal-table",
        &[("house", "Cobalt|Ruby|Amber|Jade|Slate"), ("rank", "1|2|3|3|5"), ("total", "4|8|13|13|5")],
    );
}

#[test]
fn year_group() {
    // Maths has a mean of 60 and a deviation of 16.33, so 80 is 50 + 12.2. Chen's two scores are 37.8 and 62.2.
    assert_columns(
        "year-group",
        &[
            ("name", "Amara|Chen|Bruno|Dalia|Fern|Emil"),
            ("maths score", "62.2|37.8|50.0|62.2|37.8|50.0"),
            ("overall", "53.73|50.00|46.27|57.80|50.00|42.20"),
            ("in class", "1|2|3|1|2|3"),
            ("in year", "2|3|5|1|3|6"),
        ],
    );
}

#[test]
fn race_series() {
    // Ines has 25, 16, 20 and 25. Jon and Kit tie for second in the spring, and each gets 20.
    assert_columns("race-series", &[("1 Spring", "25|20|20|13|"), ("total", "70|65|61|46|13")]);
}

#[test]
fn sailing() {
    // Five boats, so a boat that does not finish scores 6. Curlew and Dunlin tie for third in R2.
    assert_columns(
        "sailing",
        &[
            ("boat", "Brant|Auk|Curlew|Dunlin|Eider"),
            ("R2", "1|2|3.5|3.5|6"),
            ("R3", "3|2|1|6|6"),
            ("total", "4|5|7.5|11.5|14"),
        ],
    );
    let order = |races: &[&str]| {
        // The names fall as the races go on: it is the order of the files that counts.
        let files = Vec::from_iter(races.iter().enumerate().map(|(at, boats)| {
            (
                format!("{}.csv", 9 - at),
                format!(
                    "boat,place\n{}",
                    String::from_iter(boats.chars().zip(1..).map(|(boat, place)| format!("{boat},{place}\n")))
                ),
            )
        }));
        let files = Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text)));
        column(&crate::try_tables(Rules::preset("sailing").unwrap().text(), &files, &[]).unwrap(), "boat")
    };
    // A8.1: A counts 1 and 3, and B 2 and 2.
    assert_eq!(order(&["ABCD", "CBAD", "CBDA"]), "C|A|B|D");
    // Both count 1 and 2. A's discard is the better, which A8.1 ignores; B won the last race.
    assert_eq!(order(&["ACDB", "CBAD", "BADC"]), "B|A|C|D");
    // Both count 1, 2 and 5 and missed the last two races, so it goes back to the second.
    assert_eq!(order(&["ABCD", "BACD", "CD", "DC"]), "C|D|B|A");
}

#[test]
fn panel() {
    // Amara keeps 9.2, 9.1 and 9.4. Emil's 9.6 is dropped, and does not lift him.
    let scores = "9.23|9.03|8.80|8.50|8.23|8.00|7.70";
    let prizes = "First prize|Second prize|Second prize|Third prize|Third prize|Third prize|";
    assert_columns("panel", &[("score", scores), ("prize", prizes)]);
}

#[test]
fn judged() {
    // Reed Quartet: 0.5 * 9 + 0.3 * 7.33 + 0.2 * 7.33 is 8.165.
    assert_columns("judged", &[("Artistry", "7.33|7.33|9.00"), ("total", "8.17|8.16|7.83")]);
}

#[test]
fn purse() {
    // The amateur in second is passed over. Three share 25 + 15 + 12%, and two share the last 5%.
    assert_columns("purse", &[("prize", "3500.00||1733.33|1733.33|1733.33|800.00|250.00|250.00|0.00|")]);
}

#[test]
fn further_views() {
    let cells = |preset, view, name| column(&example(preset).view(view).unwrap(), name);
    assert_eq!(cells("race", "Prizes", "bib"), "103|106|108|110|112|101|102|104|105|107|109");
    assert_eq!(cells("cross-country", "Teams", "team_score"), "27|28|");
}

#[test]
fn matches() {
    // Ashby and Brook are level on points, difference and goals, and Ashby won their match. Elm Park has not played.
    assert_columns(
        "matches",
        &[
            ("team", "Ashby|Brook|Denby|Carrow|Elm Park"),
            ("played", "3|3|3|3|0"),
            ("lost", "1|1|1|2|0"),
            ("points", "6|6|4|1|0"),
        ],
    );
    let text = Rules::preset("matches").unwrap().text().to_owned();
    // A beat B, and B has the better difference.
    let results = [("t.csv", "home,away,home_goals,away_goals\nA,B,1,0\nB,C,5,0\n")];
    let order =
        |text: &str, joined: &[(&str, &str)]| column(&crate::try_tables(text, &results, joined).unwrap(), "team");
    assert_eq!(order(&text, &[]), "B|A|C");
    assert_eq!(order(&text.replace("value = true", "value = false"), &[]), "A|B|C");
    assert_eq!(order(&text, &[("deductions", "team,deducted\nB,4\n")]), "A|C|B");
    assert!(crate::try_tables(&text, &results, &[("deductions", "team,deducted\nBB,4\n")]).is_err());
}

#[test]
fn group_stage() {
    // Three have 6 points in A. Alder scored most among them; then Birch beat Cedar. Hazel scored more than Gorse.
    assert_columns(
        "group-stage",
        &[("team", "Alder|Birch|Cedar|Damson|Elder|Fir|Hazel|Gorse"), ("wildcard place", "||1||||2|")],
    );
}

#[test]
fn swiss() {
    // Engel left after a bye, and so counts as 1.5 to Bakker, who also has Aune's 2.5 and, for a forfeit, Dufy's 0.
    // Costa's bye counts as 1.5, which three draws would give.
    assert_columns(
        "swiss",
        &[
            ("points", "2.5|2.5|2|1|0"),
            ("Buchholz", "4.5|4|4|4.5|4.5"),
            ("Buchholz less lowest", "4.5|4|4|3.5|4.5"),
            ("Sonneborn-Berger", "3.25|2.75|1.5|1|0"),
        ],
    );
}

#[test]
fn admissions() {
    // A1 takes Medicine's seat. A2 and A3 fill Law, so A4 goes to Design, where that puts out A6.
    assert_columns("admissions", &[("id", "A1|A2|A3|A4|A5"), ("programme", "Medicine|Law|Law|Design|Design")]);
    assert_eq!(column(&example("admissions").view("Programmes").unwrap(), "lowest score in"), "77|85|92");
}
