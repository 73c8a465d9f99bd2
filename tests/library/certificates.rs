//! What certificates say. `tests/programs/test_certificates.py` prints them.

use placings::{Format, Results, WriteOptions};

use crate::presets::example;
use crate::{BY_SCORE, assert_has, refusal, run, written};

/// The words of each, without its markup.
pub fn texts(results: &Results) -> Vec<String> {
    let file = written(results, Format::Certificates);
    let text = |html: &str| {
        let words =
            html.split("</div>").next().unwrap().split('<').map(|part| part.split_once('>').map_or(part, |it| it.1));
        Vec::from_iter(String::from_iter(words).split_whitespace()).join(" ")
    };
    file.split("<div class=\"text\">").skip(1).map(text).collect()
}

fn with_text(text: &str, keys: &str, table: &str) -> Results {
    run(&format!("{BY_SCORE}[certificate]\ntext = '''{text}'''\n{keys}"), table)
}

#[test]
fn braces_hold_expressions_and_rows_are_chosen_as_in_a_view() {
    let table = "name,team,score,phone\nAl,x,1,55501\nBo,y,3,55501\nCy,y,2,55501\n";
    assert_eq!(
        texts(&with_text("# {name}\ncame {ordinal(rank)} {{{score * 2}}}", "only = 'rank < 3'", table)),
        ["Bo came 1st {6}", "Cy came 2nd {4}"]
    );
    let teams = with_text("{team}: {sum(score within team)}", "each = 'team'\norder = 'team'", table);
    assert_eq!(texts(&teams), ["x: 1", "y: 5"]);
    assert!(!written(&teams, Format::Certificates).contains("55501") && teams.views().eq(["Results"]));
}

#[test]
fn a_value_is_only_ever_text() {
    for name in ["*a* # b", "<b>x</b>", "{score}", "[a](b) &amp;", "a | b", "`c`"] {
        let text = "**{name}**\n\n| {name} |\n|--|\n\n<i>{name}</i> [{name}](http://{name})";
        let file = written(&with_text(text, "", &format!("name,score\n{name},7\n")), Format::Certificates);
        let escaped = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        assert_eq!(file.matches(&format!("<span>{escaped}</span>")).count(), 4, "{name}");
        assert!(!file.contains("<i>") && !file.contains("<a "));
    }
}

#[test]
fn each_award_held_gets_the_usual_one() {
    let told = ["imo", "race", "scholarship", "cross-country", "admissions"].map(|name| {
        let results = example(name);
        match results.write(Vec::new(), &WriteOptions::new(Format::Certificates)) {
            Ok(()) => format!("# {name}\n{}\n", texts(&results).join("\n").replace(" SignedDate", "")),
            Err(error) => format!("# {name}\n{error}\n"),
        }
    });
    insta::assert_snapshot!(told.concat());
}

#[test]
fn the_usual_one_tells_nothing_hidden() {
    let rules = "[award]\ntiers = [{ name = 'Gold', top = 2 }]\n[output]\nhide = 'score'\nonly = \"name != 'Bo'\"";
    let results = run(&format!("{BY_SCORE}{rules}"), "name,score\nAl,77\nBo,66\n");
    assert_eq!(texts(&results), ["Certificate Gold presented to Al SignedDate"]);
}

#[test]
fn faults_name_their_place() {
    for (keys, words) in [
        ("text = 'a {nmae}'", ["rules.toml:4:12", "`name`"]),
        ("text = 'a {name'", ["rules.toml:4:11", "no partner"]),
        ("text = '{name}'\nper_page = 0", ["rules.toml:5:", "from 1 to 24"]),
        ("text = '{name}'\npaper = 'A5'", ["rules.toml:5:", "A4"]),
        ("order = 'score'", ["rules.toml:3:", "`text`"]),
    ] {
        assert_has(&refusal(&format!("{BY_SCORE}[certificate]\n{keys}"), "name,score\nAl,1\n"), &words);
    }
}

#[test]
fn a_background_is_a_picture() {
    let (results, mut options) =
        (with_text("{name}", "", "name,score\nAl,1\n"), WriteOptions::new(Format::Certificates));
    let mut file = Vec::new();
    options.background = Some(b"\x89PNG\r\n\x1a\n".to_vec());
    results.write(&mut file, &options).unwrap();
    assert_has(&String::from_utf8(file).unwrap(), &["url(data:image/png;base64,iVBORw0KGgo=)"]);
    options.background = Some(b"<svg onload='alert(1)'/>".to_vec());
    assert_has(&results.write(Vec::new(), &options).unwrap_err().to_string(), &["not a PNG, JPEG, GIF or WebP"]);
}
