//! The private look-up, opened as its page would.

use std::collections::{BTreeMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use placings::{Codes, LookupOptions, Results, Rules};
use serde_json::Value;

use crate::{BY_SCORE, assert_has, run, try_tables};

pub struct Page {
    html: String,
    salt: Vec<u8>,
    records: Vec<Vec<u8>>,
}

impl Page {
    fn of(results: &Results, codes: &mut Codes, ranks: bool) -> Page {
        let (mut options, mut html) = (LookupOptions::default(), Vec::new());
        options.ranks = ranks;
        results.lookup(codes, &options).unwrap_or_else(|error| panic!("{error}")).write_page(&mut html).unwrap();
        let html = String::from_utf8(html).unwrap();
        let (salt, rest) = html.split_once("data-salt=\"").unwrap().1.split_once("\">\n").unwrap();
        let decode = |text: &str| BASE64_STANDARD.decode(text).unwrap();
        Page {
            salt: decode(salt),
            records: rest.split("</script>").next().unwrap().lines().map(decode).collect(),
            html,
        }
    }

    /// Each record that a code opens, whatever its locator.
    fn opened(&self, code: &str) -> Vec<Value> {
        let key = pbkdf2::pbkdf2_hmac_array::<sha2::Sha256, 32>(code.replace('-', "").as_bytes(), &self.salt, 10);
        let cipher = ChaCha20Poly1305::new(&key.into());
        let plain = self.records.iter().filter_map(|record| cipher.decrypt(&Default::default(), &record[12..]).ok());
        plain.map(|json| serde_json::from_slice(&json).unwrap()).collect()
    }
}

/// By name, group and number.
fn listed(codes: &Codes) -> BTreeMap<String, String> {
    let entry = |line: &str| {
        line.replace('"', "")
            .rsplit_once(',')
            .map(|(who, code)| (who.trim_end_matches(',').to_owned(), code.to_owned()))
    };
    codes.to_csv().lines().skip(1).filter_map(entry).collect()
}

/// What each entrant reads.
pub fn slips(results: &Results, ranks: bool) -> BTreeMap<String, String> {
    let mut codes = Codes::default();
    let page = Page::of(results, &mut codes, ranks);
    listed(&codes).into_iter().map(|(who, code)| (who, page.opened(&code)[0].to_string())).collect()
}

fn exam(table: &str) -> Results {
    run(Rules::preset("exam").unwrap().text(), table)
}

#[test]
fn each_code_opens_its_own_record_and_the_file_tells_nothing() {
    let name = |at: usize| format!("Pupil {at} {}", "Longname".repeat(at % 9));
    let rows =
        (0..40).map(|at| format!("{},8{},{}.{:03},Remark {at}\n", name(at), ["A", "B"][at % 2], 50 + at, 111 + at));
    let (results, mut codes) =
        (exam(&format!("Name,Class,Maths,Remarks\n{}", String::from_iter(rows))), Codes::default());
    let [page, again] = [(); 2].map(|()| Page::of(&results, &mut codes, true));
    assert_eq!(listed(&codes).len(), 40);
    for (who, code) in listed(&codes) {
        let [only] = &page.opened(&code)[..] else { panic!("{who} should open one record") };
        let (at, text) = (who.split([' ', ',']).nth(1).unwrap().parse::<usize>().unwrap(), only.to_string());
        let mark = format!("{}.{:03}", 50 + at, 111 + at);
        assert_eq!(only["name"], name(at).trim());
        assert!(text.contains(&mark) && text.matches("Pupil ").count() == 1 && !text.contains("Remark"), "{text}");
        assert!(
            !page.html.contains(&mark) && !page.html.contains(&code) && !page.html.contains(&code.replace('-', ""))
        );
        assert_eq!(again.opened(&code), std::slice::from_ref(only));
    }
    assert!(page.opened("0000-0000-0000-0000").is_empty());
    assert!(!page.html.contains("Pupil ") && !page.html.contains("Longname"));
    let lengths = HashSet::<_>::from_iter(page.records.iter().map(Vec::len));
    assert_eq!((page.records.len(), lengths.len()), (64, 1));
    assert!(page.records.iter().map(|it| BASE64_STANDARD.encode(it)).is_sorted());
    assert!(
        page.records
            .iter()
            .all(|own| again.records.iter().all(|other| own[..8] != other[..8] && own[12..20] != other[12..20]))
    );
}

#[test]
fn a_rank_is_told_only_when_asked_for() {
    let results = exam("Name,Class,Maths,Art\nAl,8A,71,64\nBo,8B,55,93\n");
    insta::assert_snapshot!([false, true].map(|ranks| slips(&results, ranks)["Al,8A"].clone()).join("\n"));
    let rules = "[columns]\npoints = 'by_place(rank, 77, 66)'\n[rank]\nby = 'score desc'";
    let told = slips(&run(rules, "name,score,Class rank\nAl,9,44\nBo,5,55\n"), false);
    assert!(
        told["Al"].contains("\"9\"") && ["77", "44", "\"1\""].iter().all(|it| !told["Al"].contains(it)),
        "{told:?}"
    );
}

#[test]
fn a_record_names_no_other_entrant_and_nothing_unpublished() {
    let league = run(Rules::preset("matches").unwrap().text(), std::fs::read("examples/matches.csv").unwrap());
    let told = slips(&league, true);
    assert!(told.iter().all(|(own, text)| told.keys().all(|team| text.contains(team) == (team == own))), "{told:?}");
    let rules = format!("publish = ['name', 'score']\n{BY_SCORE}[output]\nonly = 'score > 5'");
    let told = slips(&run(&rules, "name,score,fee\nAl,9,777\nBo,4,888\n"), true);
    assert!(!told["Al"].contains("777") && told["Bo"] == r#"{"name":"Bo","tables":[]}"#, "{told:?}");
}

#[test]
fn an_applicant_with_no_offer_learns_that_and_why() {
    let (forms, seats) = ("id,score,choice 1\nA1,90,Law\nA2,80,Law\n", "programme,seats\nLaw,1\n");
    let told = |start: &str| {
        let rules = start.to_owned() + &Rules::preset("admissions").unwrap().text().replace("value = 3", "value = 0");
        slips(&try_tables(&rules, &[("forms.csv", forms)], &[("programmes", seats)]).unwrap(), false)["A2"].clone()
    };
    insta::assert_snapshot!([told(""), told("publish = ['id', 'programme', 'seats']\n")].join("\n"));
}

#[test]
fn an_athlete_has_one_record_for_all_events_and_namesakes_have_their_own() {
    let day = run(
        Rules::preset("sports-day").unwrap().text(),
        "Event,Name,House,Result\n100m,Al,Red,13.1\nLong jump,Al,Red,4.25\n100m,Al,Blue,14.7\n",
    );
    let told = slips(&day, false);
    assert_eq!(Vec::from_iter(told.keys()), ["Al,Blue", "Al,Red"]);
    assert_has(&told["Al,Red"], &["13.1", "4.25"]);
    assert!(!told["Al,Red"].contains("14.7"));
    let alike = exam("Name,Class,Maths\nAl,8A,71\nAl,8A,55\n").lookup(&mut Codes::default(), &LookupOptions::default());
    assert_has(
        &alike.unwrap_err().to_string(),
        &["Nothing tells apart the two entrants called Al", "line 2", "line 3"],
    );
}

#[test]
fn a_code_stays_with_its_owner_and_never_passes_to_another() {
    // Whose first code each of the later entrants has.
    let follow = |before: &str, after: &str, corrections: &[(&str, &str)]| {
        let (mut codes, mut options) = (Codes::default(), LookupOptions::default());
        let table = |rows: &str| {
            exam(&format!(
                "Name,Class,Student no,Maths\n{}",
                String::from_iter(rows.split(' ').map(|row| format!("{row},50\n")))
            ))
        };
        table(before).lookup(&mut codes, &options).unwrap();
        let (old, mut codes) = (listed(&codes), Codes::from_bytes("codes.csv", codes.to_csv().into()).unwrap());
        options.corrections = corrections.iter().map(|(old, new)| (old.to_string(), new.to_string())).collect();
        table(after).lookup(&mut codes, &options).unwrap();
        let new = listed(&codes);
        let owner = |who: &str| {
            old.iter().find(|(_, code)| **code == new[who.trim_end_matches(',')]).map_or("new", |(who, _)| who)
        };
        Vec::from_iter(after.split(' ').map(owner)).join(" ")
    };
    assert_eq!(follow("Al,A,1 Bo,A,2", "Bo,B,2 Al,A,7 Cy,A,1", &[]), "Bo,A,2 Al,A,1 new");
    assert_eq!(follow("Al,A,1 Al,B,2", "Al,B,9 Al,A,8", &[]), "Al,B,2 Al,A,1");
    assert_eq!(follow("Al,A, Al,B,", "Al,A, Al,C,", &[]), "Al,A new");
    assert_eq!(follow("Al,A,1", "Al,B,2", &[]), "new");
    assert_eq!(follow("Jhon,A,1 Bo,A,2", "John,A,1 Bo,A,2", &[]), "Jhon,A,1 Bo,A,2");
    assert_eq!(follow("王伟,A, Bo,A,", "王芳,A, Bo,A,", &[]), "new Bo,A");
    assert_eq!(follow("王伟,A, Bo,A,", "王玮,A, Cyril,A,", &[("王伟", "王玮"), ("Bo", "Cyril")]), "王伟,A new");
}

#[test]
fn a_code_is_replaced_and_a_table_of_codes_is_checked() {
    let (results, mut codes) =
        (run(BY_SCORE, "name,score\n=Al,9\n\"Bo \"\"B\"\"\",5\nTotal Eclipse,1\n"), Codes::default());
    Page::of(&results, &mut codes, false);
    let old = listed(&codes);
    // As a spreadsheet in another country saves it.
    assert_eq!(
        Codes::from_bytes("codes.csv", codes.to_csv().replace(',', ";").replace('\n', "\r\n").into()).unwrap(),
        codes
    );
    codes.replace("=al").unwrap();
    let page = Page::of(&results, &mut codes, false);
    assert_eq!([&old["'=Al"], &listed(&codes)["'=Al"], &old["Bo B"]].map(|code| page.opened(code).len()), [0, 1, 1]);
    assert_has(&codes.replace("Cy").unwrap_err().to_string(), &["Nobody called Cy has a code"]);
    let code = &old["Bo B"];
    for (csv, says) in [
        ("name,score\nAl,9\n".to_owned(), "not a table of codes"),
        ("name,code\nAl,1234\n".to_owned(), "line 2 is not one that placings made"),
        (format!("name,code\nAl,{code}\nBo,{code}\n"), "line 3 is also on an earlier line"),
    ] {
        assert_has(&Codes::from_bytes("codes.csv", csv.into()).unwrap_err().to_string(), &[says]);
    }
}

#[test]
fn an_award_that_gives_a_place_away_is_told_only_with_ranks() {
    for (tier, is_told) in [
        ("top = 1", false),
        ("count = 1", false),
        ("when = 'rank = 1'", false),
        ("top = '50%'", true),
        ("when = 'score > 6'", true),
    ] {
        let rules = format!("[rank]\nby = 'score desc'\n[award]\ntiers = [{{ name = 'Star', {tier} }}]");
        let results = run(&rules, "name,score\nAl,9\nBo,5\n");
        assert_eq!([false, true].map(|ranks| slips(&results, ranks)["Al"].contains("Star")), [is_told, true], "{tier}");
    }
}
