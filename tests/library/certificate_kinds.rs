//! Several kinds of certificate in one rules file, and the parts of the usual one in a text of one's own.

use placings::{Format, Results, Rules, WriteOptions};

use crate::{assert_has, refusal, run};

const PRIZES: &str = "title = 'Spring quiz'\n[rank]\nby = 'score desc'\n\
    [[award]]\ntiers = [{ name = 'Gold', top = 1 }, { name = 'Pass', top = 2 }, { name = 'Fail' }]\n\
    [[award]]\nname = 'effort'\ntiers = [{ name = 'Star', when = 'score = 1' }]\n";
const PUPILS: &str = "First name,Class,Round 1,score\nAl,9B,4,9\nBo,9A,3,5\nCy,9A,,1\n";

fn html(results: &Results, kind: Option<&str>) -> Result<String, placings::Error> {
    let (mut options, mut bytes) = (WriteOptions::new(Format::Certificates), Vec::new());
    options.certificate = kind.map(str::to_owned);
    results.write(&mut bytes, &options).map(|()| String::from_utf8(bytes).unwrap())
}

/// The words of each.
fn texts(results: &Results, kind: Option<&str>) -> Vec<String> {
    let words = |html: &str| {
        let plain = Vec::from_iter(html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)))
            .join(" ");
        Vec::from_iter(plain.split_whitespace()).join(" ")
    };
    let all = html(results, kind).unwrap();
    all.split("</main>").next().unwrap().split("<div class=\"text\">").skip(1).map(words).collect()
}

#[test]
fn each_kind_has_its_own_text_and_its_own_holders() {
    let kinds = "[[certificate]]\nname = 'Winners'\ntext = '{@prize} to {First name} in {@title}'\n\
        [[certificate]]\nname = 'All'\ntext = '{@name}: {@details}'\nsigner = 'The head'\ndate = '1 May'\n\
        [[certificate]]\nstrip = true\norder = ['class', 'score']\ntext = '{First name, Round 1, score}'\n";
    let results = run(&format!("{PRIZES}{kinds}"), PUPILS);
    assert_eq!(results.certificate_kinds(), ["Winners", "All", "3"]);
    let winners =
        ["Award: Gold to Al in Spring quiz", "Award: Pass to Bo in Spring quiz", "Effort: Star to Cy in Spring quiz"];
    assert_eq!(texts(&results, None), winners);
    assert_eq!(texts(&results, Some("all"))[2], "Cy : Class 9A The head 1 May Date");
    assert_eq!(texts(&results, Some("3"))[..2], ["First name Cy Round 1 score 1", "First name Bo Round 1 3 score 5"]);
    assert_has(&html(&results, Some("Slips")).unwrap_err().to_string(), &["no certificate called", "Winners"]);
}

#[test]
fn the_usual_words_as_ones_own_give_the_usual_certificates() {
    for language in ["en", "zh"] {
        let rules = format!("language = '{language}'\n{}", Rules::preset("race").unwrap().text());
        let text = placings::showing::usual_text(placings::Language::named(language).unwrap(), true);
        let [usual, own] = [rules.clone(), format!("{rules}\n[certificate]\ntext = \'\'\'{text}\'\'\'")]
            .map(|rules| html(&run(&rules, std::fs::read("examples/race.csv").unwrap()), None).unwrap());
        assert!(usual == own);
        assert!(!usual.contains("group prize") && !usual.contains("ender F"));
    }
}

#[test]
fn only_chooses_among_the_winners_and_an_athlete_takes_part_once() {
    assert_eq!(texts(&run(&format!("{PRIZES}[certificate]\nonly = \"class = '9B'\""), PUPILS), None).len(), 1);
    let rules = format!("{}\n[certificate]\ntext = '{{@to}}'", Rules::preset("sports-day").unwrap().text());
    let mut all = texts(
        &run(&rules, "Event,Name,House,Result\n100m,Al,Red,13.1\nLong jump,Al,Red,4.25\n100m,Bo,Blue,14.7\n"),
        None,
    );
    all.sort();
    assert_eq!(all, ["Al Signed Date", "Bo Signed Date"]);
}

#[test]
fn text_alone_has_no_lines_to_sign_and_a_colour_is_only_a_colour() {
    let results = run(&format!("{PRIZES}[certificate]\nframe = false\ncolour = '#8b0000'"), PUPILS);
    assert!(!texts(&results, None)[0].contains("Signed") && html(&results, None).unwrap().contains("color:#8b0000"));
    for (keys, says) in [
        ("colour = 'red}body{display:none'", "this is no colour"),
        ("text = '{@prise}'", "@prize"),
        ("name = 'A'\n[[certificate]]\nname = 'a'", "another certificate has this name"),
    ] {
        assert_has(&refusal(&format!("{PRIZES}[[certificate]]\n{keys}"), PUPILS), &[says]);
    }
}

#[test]
fn a_condition_that_names_an_award_keeps_to_that_award() {
    let rules = PRIZES.replace("score = 1", "score = 9") + "[certificate]\ntext = '{@prize} to {@name}'\nonly = ";
    let given = |only: &str| texts(&run(&format!("{rules}'{only}'"), PUPILS), None);
    assert_eq!(given("effort is not blank"), ["Effort: Star to Al"]);
    assert_eq!(given("effort is blank"), ["Award: Pass to Bo"]);
    assert_eq!(given("score = 9"), ["Award: Gold to Al", "Effort: Star to Al"]);
}
