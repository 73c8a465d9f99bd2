//! `.placings` files: each released format, and those that are damaged.

use placings::editing::Kept;
use placings::{Error, Results, SavedWork};
use serde_json::{Value, json};

use crate::{archive, csv};

fn json_of(version: u8) -> Value {
    serde_json::from_slice(&std::fs::read(format!("tests/released/work-{version}/work.json")).unwrap()).unwrap()
}

fn packed(version: u8, json: &Value) -> Vec<u8> {
    use std::io::Write;
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let files = std::fs::read_dir(format!("tests/released/work-{version}/files")).unwrap().map(|entry| entry.unwrap());
    let files =
        files.map(|file| (format!("files/{}", file.file_name().display()), std::fs::read(file.path()).unwrap()));
    for (name, bytes) in files.chain([("work.json".into(), json.to_string().into_bytes())]) {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn results(bytes: &[u8]) -> Result<Results, Error> {
    let work = SavedWork::from_bytes("day.placings", bytes)?;
    let rules = work.rules()?;
    rules.apply(&work.table(&rules)?)
}

fn with(version: u8, key: &str, value: Value) -> Vec<u8> {
    let mut json = json_of(version);
    json[key] = value;
    packed(version, &json)
}

#[test]
fn format_1_keeps_its_meaning_and_what_it_kept_back() {
    let expected =
        "rank,No,Punkte,name,email\n1,2,\"2,5\",Zoë,z@example.org\n2,1,\"1,250\",Al,a@example.org\n3,Total,1,,\n";
    assert_eq!(csv(&results(&packed(1, &json_of(1))).unwrap()), expected);
    assert!(csv(&results(&with(1, "picked", json!([]))).unwrap()).starts_with("rank,No,Punkte,name\n"));
}

#[test]
fn format_2_keeps_its_meaning() {
    let bytes = packed(2, &json_of(2));
    assert_eq!(csv(&results(&bytes).unwrap()), std::fs::read_to_string("tests/released/work-2/results.csv").unwrap());
    assert!(SavedWork::from_bytes("day.placings", &bytes).unwrap().background().unwrap().starts_with(b"GIF"));
}

#[test]
fn either_format_is_written_again_as_format_2_with_the_same_results() {
    for version in [1, 2] {
        let bytes = packed(version, &json_of(version));
        let (kept, files) = Kept::unpack(&bytes, 1 << 20).unwrap();
        assert!(version == 1 || serde_json::to_value(&kept).unwrap() == json_of(2));
        let again = kept.pack(&Vec::from_iter(files.iter().map(Vec::as_slice))).unwrap();
        assert_eq!((kept.version, csv(&results(&again).unwrap())), (2, csv(&results(&bytes).unwrap())));
    }
}

#[test]
fn format_2_keeps_its_codes() {
    let codes = SavedWork::from_bytes("day.placings", &packed(2, &json_of(2))).unwrap().codes().unwrap();
    assert!(codes.to_csv().ends_with("\"Ann Lee\",\"Red\",\"\",\"7K2M-9QXD-4TBW-0HZR\"\n"));
}

#[test]
fn a_damaged_or_swollen_file_is_refused() {
    let whole = packed(2, &json_of(2));
    let many = |count: u32, make: &dyn Fn(u32) -> Value| json!([{ "id": "1", "name": "early.csv", "corrections": Vec::from_iter((0..count).map(make)) }]);
    let columns = many(17_000, &|at| json!({ "action": "add", "column": format!("c{at}"), "new": "c" }));
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "unreadable_file"),
        (archive(&[("other.json", "{}")]), "unreadable_file"),
        (with(2, "format", json!("other")), "unreadable_file"),
        (with(2, "sources", json!([{ "id": "gone", "name": "a.csv" }])), "unreadable_file"),
        (with(2, "sources", many(1, &|_| json!({ "action": "guess" }))), "unreadable_file"),
        (with(2, "version", json!(3)), "version"),
        (with(2, "origin", json!("none")), "missing_key"),
        (with(2, "sources", columns), "limit"),
        (with(2, "sources", Value::Array(vec![json!({ "id": "1", "name": "a.csv" }); 10_001])), "limit"),
    ];
    for (at, (bytes, code)) in cases.iter().enumerate() {
        assert_eq!(results(bytes).unwrap_err().faults()[0].code(), *code, "case {at}");
    }
    assert_eq!(Kept::unpack(&whole, 100).unwrap_err().faults()[0].code(), "limit");
}

#[test]
fn no_changed_byte_causes_a_panic() {
    let (json, mut refused) = (json_of(2).to_string(), 0);
    for at in (0..json.len()).step_by(11) {
        let Ok(changed) = serde_json::from_str(&format!("{}9{}", &json[..at], &json[at + 1..])) else { continue };
        refused += usize::from(results(&packed(2, &changed)).is_err());
    }
    assert!(refused > 20);
}

#[test]
fn the_ways_of_reading_move_into_rules_that_are_not_even_toml() {
    let old = json!({
        "format": "placings work", "version": 1, "rules": "[rank\n", "origin": "app", "picked": [],
        "sources": [{ "id": "1", "name": "a.csv" }],
        "reading": { "sheet": "B", "columns": [["score", "Pts"]] },
    });
    let opened = Kept::parse(old.to_string().as_bytes()).unwrap();
    assert_eq!(opened.rules, "[rank\n\n[match]\n\"score\" = [\"Pts\"]\n\n[[read]]\nsheet = \"B\"\n");
    assert_eq!(Kept::parse(&serde_json::to_vec(&opened).unwrap()).unwrap().rules, opened.rules);
}
