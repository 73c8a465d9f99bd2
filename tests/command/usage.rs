//! Flags, statuses and the small commands.

use crate::{Folder, RANKED, RULES, TABLE};

#[test]
fn statuses_say_what_went_wrong() {
    let folder = Folder::with(&[RULES, TABLE, ("tied.csv", "name,score\nAl,9\nBo,9\n")]);
    folder.fails("placings run rules.toml nothing.csv", 1, "nothing.csv");
    folder.fails("placings run nothing.toml table.csv", 1, "There is no rules file nothing.toml.");
    folder.fails("placings run table.csv rules.toml", 1, "The rules come first");
    folder.fails("placings run rules.toml table.csv --format pdf", 2, "markdown");
    folder.fails("placings run rules.toml table.csv -o out.ods", 2, ".xlsx");
    folder.fails("placings run rules.toml --watch", 2, "standard input");
    folder.fails(
        "placings rank tied.csv --by 'score desc' --tier W=1 --ties stop -o out.csv --save-rules s.toml",
        3,
        "Al (line 2) and Bo",
    );
    assert_eq!(folder.output("ls -A"), "rules.toml\ntable.csv\ntied.csv\n");
}

#[test]
fn fixes_are_worded_as_flags() {
    let tables = [
        ("semi.csv", "name;score\nAl;1.234\n"),
        ("final.csv", "name,final score\nAl,9\n"),
        ("total.csv", "name,score\nAl,9\nTotal,9\n"),
    ];
    let folder = Folder::with(&[&[RULES], &tables[..]].concat());
    folder.fails(
        "placings run rules.toml semi.csv",
        1,
        "use `--decimal .`.\n  help: Read 1,5 as one and a half: use `--decimal ,`.",
    );
    folder.fails("placings run rules.toml final.csv", 1, "`--column \"score=final score\"`");
    folder.fails("placings run rules.toml total.csv --from xlsx", 1, "leave out `--from`");
    folder.fails(
        "placings diff rules.toml total.csv total.csv",
        1,
        "notice (before): Line 3 (`Total`) does not look like an entrant, and was left out. \
         Unless a real entrant was left out, there is nothing to do. Keep such rows as entrants: use `--keep-rows`.",
    );
}

#[test]
fn saved_rules_do_what_the_flags_did() {
    let folder = Folder::with(&[("t.csv", "the group,score\na,1\na,2\na,2\nb,1\n")]);
    let flags = "--by '-score asc' --within 'the group' --method dense --top --tier 'G\"=34%' --tier S=3 --ties exclude --round up";
    let by_flags = folder.output(&format!("placings rank t.csv {flags} --save-rules saved.toml"));
    assert_eq!(by_flags, "rank,the group,score,award\n1,a,2,\"G\"\"\"\n1,a,2,\"G\"\"\"\n2,a,1,S\n1,b,1,\"G\"\"\"\n");
    assert_eq!(folder.output("placings run saved.toml t.csv"), by_flags);
}

#[test]
fn the_format_comes_from_the_flag_then_the_extension_then_the_rules() {
    let folder = Folder::with(&[TABLE, ("r.toml", "[output]\nformat = 'line'\n")]);
    assert_eq!(folder.output("placings run r.toml table.csv"), "Al 9 Bo 10\n");
    assert!(folder.output("placings run r.toml table.csv -o o.MD && cat o.MD").starts_with("| name |"));
    assert!(
        folder
            .output("placings run r.toml table.csv -o o.md --format csv --bom && cat o.md")
            .starts_with("\u{FEFF}name,")
    );
}

#[test]
fn handouts_take_a_title_and_a_background() {
    let rules = "title = 'Own'\n[output]\nformat = 'certificates'\n[certificate]\ntext = '{name}'";
    let folder = Folder::with(&[TABLE, ("r.toml", rules), ("b.gif", "GIF89a")]);
    let written =
        |flags: &str| folder.output(&format!("placings run r.toml table.csv -o o.html {flags} && cat o.html"));
    assert!(written("--format html --title '<Cup>'").contains(">&lt;Cup&gt;</h1>"));
    assert!(written("--background b.gif").contains("url(data:image/gif;base64,R0lGODlh)"));
    assert_eq!(folder.run("placings run r.toml table.csv --format html --background b.gif").status, Some(2));
}

#[test]
fn notices_go_to_standard_error_unless_quiet() {
    let folder = Folder::with(&[RULES, ("t.csv", "Title\nname,score\nAl,9\nBo,10\n")]);
    let (loud, quiet) =
        (folder.run("placings run rules.toml < t.csv"), folder.run("placings run rules.toml - --quiet < t.csv"));
    assert_eq!((&*loud.stdout, &*quiet.stdout, &*quiet.stderr), (RANKED, RANKED, ""));
    assert!(loud.stderr.starts_with("notice: Line 1 (`Title`) is above the header"));
}

#[test]
fn check_takes_rules_alone() {
    let folder = Folder::with(&[RULES, ("cycle.toml", "[columns]\na = 'b'\nb = 'a'\n")]);
    assert_eq!(folder.output("placings check rules.toml"), "");
    folder.fails("placings check cycle.toml", 1, "circle");
    folder.fails("printf 'score\\n1\\nx\\n' | placings check rules.toml", 1, "line 3");
}

#[test]
fn explain_gives_json() {
    let json = Folder::with(&[RULES, TABLE]).output("placings explain rules.toml table.csv al --format json");
    let told: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!((&told[0]["line"], &told[0]["reasons"][0]["value"]), (&2.into(), &"2".into()));
    assert_eq!(told[0]["reasons"][1]["tiers"][0]["verdict"], "no_place_left");
}

#[test]
fn files_for_other_programs() {
    let folder = Folder::with(&[]);
    assert!(folder.output("placings completions bash").contains("--save-rules"));
    assert!(folder.output("placings man").contains(".SS cutoffs"));
    assert!(folder.output("placings schema").contains("never_over"));
    assert_eq!(folder.output("placings --version"), format!("placings {}\n", env!("CARGO_PKG_VERSION")));
}

/// A release may add to this list, and takes nothing from it.
#[test]
fn released_commands_keep_their_flags() {
    let (reading, writing) = ("column from delimiter encoding sheet decimal keep-rows strict", "output format raw bom");
    let commands: [(&str, &[&str]); 11] = [
        ("run", &[reading, writing, "watch"]),
        ("rank", &[reading, writing, "by within method tier top ties round save-rules"]),
        ("explain", &[reading, "format"]),
        ("cutoffs", &[reading, writing]),
        ("diff", &[reading, writing, "new-rules id ranks"]),
        ("check", &[reading]),
        ("init", &[reading]),
        ("presets", &[]),
        ("completions", &[]),
        ("man", &[]),
        ("schema", &[]),
    ];
    let folder = Folder::with(&[]);
    for (command, flags) in commands {
        let help = folder.output(&format!("placings {command} --help"));
        for flag in flags.iter().flat_map(|flags| flags.split(' ')).chain(["quiet", "language"]) {
            assert!(help.split_whitespace().any(|word| word == format!("--{flag}")), "{command} --{flag}");
        }
    }
}
