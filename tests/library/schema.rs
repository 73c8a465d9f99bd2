//! The JSON Schema and the parser know the same keys and choices.

use placings::Rules;
use serde_json::Value;
use std::collections::BTreeSet;

/// The words that the parser lists when it meets one that is like none of them.
fn known(rules: &str) -> BTreeSet<String> {
    let error = Rules::parse("rules", rules).unwrap_err();
    let fault = error.faults().iter().find(|fault| fault.message().contains("qqqqq")).unwrap();
    fault.help().unwrap().split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn keys_and_choices_agree() {
    let schema: Value = serde_json::from_str(include_str!("../../docs/rules.schema.json")).unwrap();
    let cases = [
        ("/properties", "qqqqq = 1"),
        ("/properties/input/properties", "input.qqqqq = 1"),
        ("/properties/input/properties/repeats/enum", "input = { id = 'a', repeats = 'qqqqq' }"),
        ("/definitions/role/properties", "expects.a.qqqqq = 1"),
        ("/definitions/view/properties", "output.qqqqq = 1"),
        ("/definitions/ranking/properties", "rank.qqqqq = 1"),
        ("/definitions/award/properties", "award.qqqqq = 1"),
        ("/definitions/tier/properties", "award.tiers = [{ qqqqq = 1 }]"),
        ("/properties/unfold/properties", "unfold.qqqqq = 1"),
        ("/definitions/join/properties", "join.qqqqq = 1"),
        ("/definitions/join/properties/missing/enum", "join = { table = 'a', on = 'b', missing = 'qqqqq' }"),
        ("/definitions/join/properties/spare/enum", "join = { table = 'a', on = 'b', spare = 'qqqqq' }"),
        ("/definitions/join/properties/repeats/enum", "join = { table = 'a', on = 'b', repeats = 'qqqqq' }"),
        ("/properties/values/additionalProperties/anyOf/1/properties", "values.a.qqqqq = 1"),
        ("/definitions/ranking/properties/among_tied/enum", "rank.among_tied = 'qqqqq'"),
        ("/definitions/certificate/properties", "certificate.qqqqq = 1"),
        ("/definitions/certificate/properties/paper/enum", "certificate.paper = 'qqqqq'"),
        ("/definitions/notice/properties", "notice.qqqqq = 1"),
        ("/definitions/read/properties", "read.qqqqq = 1"),
        ("/definitions/read/properties/format/enum", "read.format = 'qqqqq'"),
        ("/definitions/decision/properties", "decision.qqqqq = 1"),
        ("/definitions/type/enum", "input.types.a = 'qqqqq'"),
        ("/definitions/ties/enum", "award.ties = 'qqqqq'"),
        ("/definitions/round/enum", "award.round = 'qqqqq'"),
        ("/definitions/ranking/properties/method/enum", "rank.method = 'qqqqq'"),
        ("/definitions/view/properties/format/enum", "output.format = 'qqqqq'"),
    ];
    for (pointer, rules) in cases {
        let listed: BTreeSet<String> = match schema.pointer(pointer).unwrap() {
            Value::Object(keys) => keys.keys().cloned().collect(),
            choices => serde_json::from_value(choices.clone()).unwrap(),
        };
        assert_eq!(listed, known(rules), "{pointer}");
    }
}
