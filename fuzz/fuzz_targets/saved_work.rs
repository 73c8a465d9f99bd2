//! Any saved work, pasted block or table of codes is read or refused. The bytes choose among a log's words, since
//! chance would seldom get past the archive's checksums and the JSON.
#![no_main]

use placings::editing::{Kept, pasted_cells};
use placings::{Codes, Format, LookupOptions, SavedWork, WriteOptions};
use serde_json::{Value, json};

const WORDS: [&str; 10] = ["name", "score", "class", "Al", "Bo", "1", "2.5", "", "score#2", "=é"];
const TABLES: [&str; 2] =
    ["name,class,score\nAl,1,1\nBo,1,2.5\nAl,1,1\n", "Title\nname,score,score,\nAl,1,,2\nTotal,1,,2\n"];
const RULES: [&str; 2] = ["[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', top = 1 }]", ""];

fn correction(bytes: &[u8; 6]) -> Value {
    let word = |at: usize| WORDS[usize::from(bytes[at]) % WORDS.len()];
    let has = |bit: u8| bytes[0] >> bit & 1 == 1;
    let action = ["set", "add", "leave_out", "bring_back"][usize::from(bytes[0] & 3)];
    json!({
        "action": action,
        "entrant": has(2).then(|| [[word(1), word(2)]]),
        "added": has(3).then_some(bytes[1] % 3),
        "twin": has(4).then_some(bytes[2] % 3),
        "column": has(5).then(|| word(3)),
        "after": has(6).then(|| word(1)),
        "old": word(4),
        "new": word(5),
    })
}

fn built(choice: u8, bytes: &[u8]) -> Option<Vec<u8>> {
    let (log, rest) = bytes.split_at(bytes.len().min(usize::from(choice >> 4) * 6));
    let corrections = Vec::from_iter(log.as_chunks().0.iter().map(correction));
    let source = json!({ "id": "1", "name": "t.csv", "isTyped": choice & 1 == 1, "corrections": corrections });
    let (rules, table) = (RULES[usize::from(choice >> 1 & 1)], TABLES[usize::from(choice >> 2 & 1)]);
    let kept = json!({ "format": "placings work", "version": 2, "rules": rules, "origin": "app", "picked": [], "sources": [source] });
    Kept::parse(kept.to_string().as_bytes()).ok()?.pack(&[if choice & 8 == 0 { table.as_bytes() } else { rest }]).ok()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = (SavedWork::from_bytes("work", bytes), Kept::parse(bytes), pasted_cells(&String::from_utf8_lossy(bytes)));
    let mut codes = Codes::from_bytes("codes", bytes.to_vec()).unwrap_or_default();
    let Some(packed) = bytes.split_first().and_then(|(choice, rest)| built(*choice, rest)) else { return };
    let work = SavedWork::from_bytes("work", &packed).unwrap();
    let Ok(results) = work.rules().and_then(|rules| rules.apply(&work.table(&rules)?)) else { return };
    placings_fuzz::check_csv(&results);
    let _ =
        (results.show(10), results.ceremonies(), results.write(Vec::new(), &WriteOptions::new(Format::Certificates)));
    if results.lookup(&mut codes, &LookupOptions::default()).is_ok() {
        let mut again = Codes::from_bytes("codes", codes.to_csv().into()).unwrap();
        assert_eq!(results.lookup(&mut again, &LookupOptions::default()).unwrap().new_codes(), 0);
    }
});
