//! Editing the text of the rules.

use placings::{Draft, Formula, Rules};
use serde_json::{Value, json};

const PRIZES: &str = r#"# Agreed on 3 May.
title = "Prizes"   # on the page

[values]
# How many get a merit
merits = 2 # was 3

[columns]
# The exam counts twice
total = "test + 2 * exam"  # see the minutes

[rank]
by = [
  "total desc", # first
  "exam desc",  # second
]

[award]
tiers = [
  { name = "Gold",   top = 1 }, # the cup
  # Only since last year:
  { name = "Silver", top = 2 }, # the plate
  { name = "Merit",  count = "merits" }, # a card
]
# The end.
"#;

fn edited(text: &str, edits: Value) -> String {
    let mut draft = Draft::new(text).unwrap();
    draft.edit(&serde_json::from_value::<Vec<_>>(edits).unwrap()).unwrap();
    draft.to_string()
}

#[test]
fn an_edit_changes_its_own_lines_and_no_other_comment_or_line_ending() {
    let set = |path: Value, value: Value| json!([{ "action": "set", "path": path, "value": value }]);
    let remove = |path: Value| json!([{ "action": "remove", "path": path }]);
    let (gold, silver) = (
        "  { name = \"Gold\",   top = 1 }, # the cup\n",
        "  # Only since last year:\n  { name = \"Silver\", top = 2 }, # the plate\n",
    );
    for (edits, old, new) in [
        (remove(json!(["title"])), "title = \"Prizes\"   # on the page\n", ""),
        (remove(json!(["award", 0, "tiers", 0])), gold, ""),
        (remove(json!(["award", "tiers", 1])), silver, ""),
        (remove(json!(["rank", 0, "by", 1])), "  \"exam desc\",  # second\n", ""),
        (remove(json!(["input", "skip"])), "", ""),
        (set(json!(["values", "merits"]), json!({ "literal": "0.10" })), "= 2 #", "= 0.10 #"),
        (set(json!(["rank", 0, "by", 2]), json!("test desc")), "# second\n", "# second\n  \"test desc\",\n"),
        (set(json!(["award", 0, "tiers", 0, "when"]), json!("x")), "top = 1 }", "top = 1, when = \"x\" }"),
        (
            json!([{ "action": "swap", "path": ["award", 0, "tiers", 0], "with": 1 }]),
            &format!("{gold}{silver}"),
            &format!("{silver}{gold}"),
        ),
    ] {
        assert_eq!(edited(PRIZES, edits.clone()), PRIZES.replacen(old, new, 1));
        assert_eq!(edited(&PRIZES.replace('\n', "\r\n"), edits), PRIZES.replacen(old, new, 1).replace('\n', "\r\n"));
    }
}

#[test]
fn anything_is_a_list_of_one_and_sections_come_as_they_are_needed() {
    let set =
        |text, path: Value, value: Value| edited(text, json!([{ "action": "set", "path": path, "value": value }]));
    let ranking = json!({ "pairs": [["by", "b asc"]] });
    assert_eq!(
        set("[rank]\nby = 'a' # x\n", json!(["rank", 0, "by", 1]), json!("b")),
        "[rank]\nby = ['a', \"b\"] # x\n"
    );
    assert_eq!(
        set("[rank]\nby = 'a'\n", json!(["rank", 1]), ranking.clone()),
        "[[rank]]\nby = 'a'\n\n[[rank]]\nby = \"b asc\"\n"
    );
    assert_eq!(set("", json!(["rank", 0]), ranking), "[[rank]]\nby = \"b asc\"\n");
    assert_eq!(set("", json!(["output", 0, "hide", 0]), json!("a")), "[[output]]\nhide = [\"a\"]\n");
    assert_eq!(set("[rank]\n", json!(["publish"]), json!(["a"])), "publish = [\"a\"]\n[rank]\n");
    let last = |text, path: Value| edited(text, json!([{ "action": "remove", "path": path }]));
    assert_eq!(last("[rank]\nby = 'a'\nwithin = 'b'\n", json!(["rank", 0, "within", 0])), "[rank]\nby = 'a'\n");
    assert_eq!(last("publish = ['a']\n", json!(["publish", 0])), "publish = []\n");
}

#[test]
fn every_new_column_of_every_preset_can_be_renamed() {
    for name in Rules::preset_names() {
        let text = Rules::preset(name).unwrap().text().to_owned();
        let mut draft = Draft::new(&text).unwrap();
        let made = draft
            .parts()
            .into_iter()
            .filter(|part| !format!("{:?}", part.path).contains("expects"))
            .flat_map(|part| part.makes);
        let made = Vec::from_iter(made);
        let count = made.iter().filter(|old| draft.rename(old, &format!("Die {old} ü")).is_ok()).count();
        let [before, after] = [text, draft.to_string()].map(|text| Rules::parse(name, &text).unwrap());
        after.check().unwrap();
        let needed = |rules: &Rules| rules.columns().iter().filter(|(name, _)| !name.starts_with("Die ")).count();
        // One that takes the place of an input column keeps its name.
        assert!(count + 2 >= made.len() && needed(&after) <= needed(&before), "{name}: {:?}", after.columns());
    }
}

#[test]
fn renaming_carries_through_and_refuses_a_name_that_is_taken() {
    let mut draft = Draft::new(PRIZES).unwrap();
    assert_eq!(draft.rename("total", "Exam").unwrap_err().faults()[0].code(), "repeated_name");
    draft.rename("TOTAL", "sum").unwrap();
    draft.rename("merits", "cards").unwrap();
    assert_eq!(draft.to_string(), PRIZES.replace("total", "sum").replace("merits", "cards"));
}

#[test]
fn every_formula_of_every_preset_prints_as_it_was_parsed() {
    for name in Rules::preset_names() {
        let outline = Draft::new(Rules::preset(name).unwrap().text()).unwrap().outline();
        let sections = outline["pairs"].as_array().unwrap().iter().filter(|pair| pair[0] == "columns");
        for pair in sections.flat_map(|pair| pair[1]["pairs"].as_array().unwrap()) {
            let formula = Formula::parse(pair[1].as_str().unwrap()).unwrap();
            assert_eq!(Formula::parse(&formula.to_string()).unwrap(), formula);
        }
    }
    for text in
        ["a - (b - c)", "a / (b * c)", "-(a + b)", "not (a or b) and c", "(a = b) != (c is blank)", "a in (list)", "5%"]
    {
        assert_eq!(Formula::parse(text).unwrap().to_string(), text);
    }
}

#[test]
fn a_typed_value_means_what_it_does_in_a_cell_and_a_setting_keeps_its_kind() {
    let amount = |typed| Formula::amount(typed).map(|it| it.to_string()).ok();
    assert_eq!(
        ["0,3", "30 %", "1/3", "-２", "1:05"].map(|typed| amount(typed).unwrap()),
        ["0.3", "30%", "1 / 3", "-2", "'1:05'"]
    );
    assert_eq!([amount("3o"), amount("")], [None, None]);
    let mark = json!({ "literal": "85" });
    assert_eq!(Draft::value_like(&mark, "7,5").unwrap(), json!({ "literal": "7.5" }));
    let asked = Draft::value_like(&mark, "85%").unwrap_err();
    assert_eq!(Vec::from_iter(asked.faults()[0].fixes().iter().map(|fix| json!(fix)["value"].clone())), ["85", "0.85"]);
    assert_eq!(Draft::value_like(&json!([mark]), "3; 1,5").unwrap(), json!([{ "literal": "3" }, { "literal": "1.5" }]));
    assert_eq!(Draft::value_like(&json!(""), "1 066").unwrap(), json!({ "literal": "1066" }));
    assert!(
        Draft::value_like(&json!(""), "3/4/2026").is_err() && Draft::value_like(&json!("2026-01-01"), "soon").is_err()
    );
    assert_eq!(Draft::text_of("rules.toml", b"title = 'caf\xE9'").unwrap_err().faults()[0].code(), "encoding");
}

#[test]
fn a_run_of_points_is_counted_out_only_by_ones() {
    let count = |typed| Draft::values(typed).unwrap().len();
    assert_eq!(Draft::values("25, 22, 21 … 19").unwrap(), Draft::values("25, 22, 21, 20, 19").unwrap());
    assert_eq!(["20 down to 1", "20到1", "1..8"].map(count), [20, 20, 8]);
    assert!(Draft::value_like(&Draft::values("8, 6").unwrap().into(), "20, 18 ... 2").is_err());
}
