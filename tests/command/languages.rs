//! `--language`, the rules' `language`, and `--strict`.

use crate::{Folder, RANKED, RULES, TABLE};

const TIED: (&str, &str) = ("tied.csv", "name,score\nAl,9\nBo,9\n");

fn with_chinese_rules() -> Folder {
    let chinese = format!("language = 'zh'\n{}", RULES.1);
    Folder::with(&[RULES, TABLE, TIED, ("zh.toml", &chinese), ("bad.csv", "name,score\nAl,9\nBo,8O\n")])
}

#[test]
fn the_language_is_the_flags_or_else_the_rules_and_never_the_systems() {
    let folder = with_chinese_rules();
    for line in [
        "run RULES bad.csv",
        "run RULES none.csv",
        "run RULES tied.csv",
        "run RULES table.csv -o table.csv",
        "run RULES table.csv -o out.pdf",
        "run RULES table.csv -o out.xslx",
        "run RULES table.csv -o none/out.csv",
        "run RULES table.csv --view none",
        "run RULES --watch",
        "cutoffs RULES table.csv -",
        "explain RULES table.csv",
        "explain RULES table.csv nobody",
        "diff RULES table.csv tied.csv --id name",
        "check RULES",
        "check RULES table.csv",
    ] {
        let said = |rules| folder.run(&format!("LANG=zh_CN.UTF-8 placings {}", line.replace("RULES", rules))).stderr;
        let [english, chinese] = ["rules.toml", "zh.toml"].map(said);
        assert!(english.is_ascii() && chinese.contains('。'), "{line}: {english}{chinese}");
        assert_eq!(["zh.toml --language en", "rules.toml --language zh"].map(said), [english, chinese], "{line}");
    }
}

#[test]
fn rules_with_a_fault_still_choose_the_language() {
    let folder = Folder::with(&[("zh.toml", "language = 'zh'\nrnak = 1\n")]);
    folder.fails("placings check zh.toml", 1, "错误");
    folder.fails("placings check zh.toml --language en", 1, "error");
    folder.fails("placings check none.toml --language zh", 1, "找不到规则文件none.toml");
    folder.fails("placings check zh.toml --language tlh", 2, "en, ar, es, zh");
}

#[test]
fn the_command_has_no_english_of_its_own() {
    let folder = Folder::with(&[("1", "[rank]\nby = '甲 desc'\n"), ("2", "甲\n1\n2\n"), ("3", "甲\n1\n乙\n")]);
    for line in ["check 1 2", "check 1", "run 1 < 3", "run 1 2 -o 2", "run 1 2 -o 4/5", "run 4.5", "diff 1 - -"] {
        // The cure of a fault may quote the rules, whose keys are English.
        let said = folder.run(&format!("placings --language en-XA {line}")).stderr;
        let first = said.lines().next().unwrap();
        assert!(!first.contains(|c: char| c.is_ascii_alphabetic()), "{line}: {said}");
    }
}

#[test]
fn rules_that_are_written_keep_the_language() {
    let folder = with_chinese_rules();
    let ranked = folder.run("placings rank tied.csv --by 'score desc' --tier W=1 --language zh --save-rules s.toml");
    assert!(ranked.stderr.starts_with("提示"), "{}", ranked.stderr);
    assert_eq!(folder.run("placings run s.toml tied.csv").stderr, ranked.stderr);
    for command in ["init table.csv", "presets race"] {
        let checked = folder.run(&format!("placings {command} --language zh > r.toml && placings check r.toml"));
        assert!(checked.stderr.contains("规则没有错误"), "{command}: {}", checked.stderr);
    }
    assert!(folder.output("placings presets --language zh").lines().all(|line| !line.is_ascii()));
}

#[test]
fn strict_stops_at_a_notice_that_may_change_who_wins() {
    let folder = Folder::with(&[RULES, TABLE, TIED, ("titled.csv", &format!("Title\n{}", TABLE.1))]);
    assert!(folder.run("placings run rules.toml tied.csv").stderr.starts_with("notice (may change who wins): "));
    for command in [
        "run rules.toml tied.csv -o out.csv",
        "rank tied.csv --by 'score desc' --tier W=1 -o out.csv",
        "cutoffs rules.toml tied.csv",
        "explain rules.toml tied.csv Al",
        "diff rules.toml table.csv tied.csv --id name",
        "check rules.toml tied.csv",
    ] {
        folder.output(&format!("placings {command} && rm -f out.csv"));
        folder.fails(&format!("placings {command} --strict --quiet"), 1, "Al and Bo");
        assert!(!folder.path("out.csv").exists());
    }
    assert_eq!(folder.output("placings run rules.toml titled.csv --strict"), RANKED);
}

#[test]
fn released_rules_keep_their_language() {
    let folder = Folder::with(&[TABLE, ("r.toml", include_str!("../released/format-1-languages.toml"))]);
    let done = folder.run("placings run r.toml table.csv --strict");
    assert_eq!(done.stdout, "名次,name,score\n1,Bo,10\n2,Al,9\n");
    assert!(done.stderr.starts_with("提示：") && done.stderr.contains("Bo"), "{}", done.stderr);
}
