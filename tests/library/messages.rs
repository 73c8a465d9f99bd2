//! The message for each broken rules file in `tests/broken`.

use std::fs;

const TABLE: &str =
    "id,Final Exam,p1,p2,score,time,born,official\na,1,2,3,9,1:30,2001-02-03,yes\nb,1,2,3,8,1:31,2001-02-04,no\n";

#[test]
fn broken_rules_show_the_place_and_the_help() {
    for entry in fs::read_dir("tests/broken").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let message = crate::refusal(&fs::read_to_string(&path).unwrap(), TABLE);
            crate::assert_has(&message, &["rules.toml:", "^", "help: "]);
            insta::with_settings!({ snapshot_path => "../broken", prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(path.file_stem().unwrap().to_str().unwrap(), message);
            });
        }
    }
}
