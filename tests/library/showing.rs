//! What the board, the prize-giving, the picture and the text are made from.

use placings::{Format, Results, Rules};
use serde_json::{Value, json};

use crate::{assert_has, run, try_tables};

fn example(preset: &str) -> Results {
    run(Rules::preset(preset).unwrap().text(), std::fs::read(format!("examples/{preset}.csv")).unwrap())
}

fn items<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().unwrap()
}

fn cells(value: &Value, keys: &[&str]) -> String {
    Vec::from_iter(keys.iter().map(|key| value[key].as_str().unwrap()).filter(|it| !it.is_empty())).join(" | ")
}

fn prizes(results: &Results) -> String {
    let mut text = String::new();
    for ceremony in json!(results.ceremonies().unwrap()).as_array().unwrap() {
        text += &format!("{} (usual: {})\n", ceremony["name"], ceremony["isUsual"]);
        for group in items(ceremony, "groups").iter().take(2) {
            for prize in items(group, "prizes") {
                let winners =
                    Vec::from_iter(items(prize, "winners").iter().map(|it| cells(it, &["name", "team", "result"])));
                text += &format!("  {} {} {}: {}\n", group["title"], prize["step"], prize["title"], winners.join("; "));
            }
        }
    }
    text
}

#[test]
fn lists_and_prizes_of_the_everyday_jobs() {
    let mut text = String::new();
    for preset in ["quiz", "sports-day", "race", "exam", "matches", "fair", "judged", "swiss", "scholarship", "series"]
    {
        let results = example(preset);
        for list in items(&json!(results.show(3).unwrap()), "lists") {
            text += &format!("{preset}: {} (bars: {})\n", cells(list, &["name", "heading"]), list["hasBars"]);
            let keys = ["section", "place", "name", "team", "result", "award", "note"];
            text.extend(items(list, "lines").iter().map(|line| format!("  {}\n", cells(line, &keys))));
        }
        text += &(prizes(&results) + "\n");
    }
    insta::assert_snapshot!(text);
}

#[test]
fn those_who_tie_are_called_up_together_and_a_fail_is_not() {
    let rules =
        "[rank]\nby = 'score / 3 desc'\n[award]\ntiers = [{ name = 'Pass', when = 'score > 6' }, { name = 'Fail' }]";
    let expected = "\"Award\" (usual: true)\n  \"\" 1 \"Pass\": Al | 9; Bo | 9; Cy | 7\n\
        \"Rank\" (usual: false)\n  \"\" 1 \"1st place\": Al | 9; Bo | 9\n  \"\" 3 \"3rd place\": Cy | 7\n";
    assert_eq!(prizes(&run(rules, "name,score\nAl,9\nBo,9\nCy,7\nDi,2\n")), expected);
}

#[test]
fn a_sailor_sees_which_part_of_a8_decided() {
    let rules = Rules::preset("sailing").unwrap().text().replace("value = 1,", "value = 0,");
    let decided = |races: &[&str]| {
        let rows = races.iter().zip(1..).flat_map(|(boats, race)| {
            boats.chars().zip(1..).map(move |(boat, place)| format!("{race},{boat},{place}\n"))
        });
        let results =
            try_tables(&rules, &[("races.csv", &format!("race,boat,place\n{}", String::from_iter(rows)))], &[])
                .unwrap();
        Vec::from_iter(
            results.view("Tie-breaks").unwrap().rows().filter(|row| !row[4].is_empty()).map(|row| row.join(" ")),
        )
    };
    assert_eq!(decided(&["ABC", "BAC"]), ["1 B 3 1 A8.2", "2 A 3 2 A8.2"]);
    assert_eq!(decided(&["ABCD", "DBAC"]), ["1 A 4 3 A8.1", "2 B 4 2 A8.1"]);
    assert_eq!(decided(&["ABC", "ABC"]), [""; 0]);
}

#[test]
fn a_leagues_working_is_a_small_table() {
    let told = example("matches").explain_published(0).unwrap().to_string();
    assert!(!told.contains("such match"), "{told}");
    insta::assert_snapshot!(told);
}

#[test]
fn a_page_that_shows_overrides_or_reserved_places_says_so() {
    let all = example("scholarship");
    let told =
        |results: &Results| String::from_iter(results.handout_notices(Format::Html).iter().map(|it| it.to_string()));
    assert_has(&told(&all), &["`reserved` and `override` show who had a reserved place or an override"]);
    assert!(!told(&all.view("Awarded").unwrap()).contains("reserved"));
}

#[test]
fn a_prize_is_given_once_however_finely_its_list_is_split() {
    let rules = "[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', top = 1 }, { name = 'Silver', top = 2 }]\n\
        [output]\nsplit = 'class'";
    let all = serde_json::to_value(run(rules, "name,class,score\nAl,A,9\nBo,B,5\n").ceremonies().unwrap()).unwrap();
    assert_eq!(all[0]["groups"].as_array().unwrap().len(), 1);
    assert_eq!(all[0]["groups"][0]["prizes"][1]["winners"][0]["name"], "Bo");
}
