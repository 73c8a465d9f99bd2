//! Runs what the docs show. Each page gets a folder with the examples in it. A fenced block that names a file after
//! its language is saved as that file, any other `toml` block must be sound rules, and each `$` line of a `console`
//! block must print the lines under it.

use crate::Folder;
use crate::watch::Watching;
use std::fs;

/// Gives the number of commands that were run.
fn follow(page: &str, text: &str) -> usize {
    let (folder, mut commands) = (Folder::with(&[]), 0);
    folder.output(&format!("cp -R '{}/examples' .", env!("CARGO_MANIFEST_DIR")));
    for block in text.split("\n```").skip(1).step_by(2) {
        let (info, body) = block.split_once('\n').unwrap();
        match info.split_once(' ') {
            Some((_, name)) => folder.write(name, &format!("{body}\n")),
            None if info == "toml" => placings::Rules::parse(page, body)
                .and_then(|rules| rules.check())
                .unwrap_or_else(|error| panic!("{error}")),
            None if info == "console" => {
                for step in format!("\n{body}").split("\n$ ").skip(1) {
                    let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
                    assert_eq!(printed(&folder, line, shown).trim_end(), shown, "{page}: {line}");
                    commands += 1;
                }
            }
            None => assert!(
                !body.lines().any(|line| line.starts_with("placings ")),
                "{page} shows a command that is not run:\n{body}"
            ),
        }
    }
    commands
}

fn printed(folder: &Folder, line: &str, shown: &str) -> String {
    if line.ends_with("--watch") {
        return Watching::start(folder, line).next_run();
    }
    // The docs show what a terminal does, where the usual format is `table`.
    let is_table = shown.lines().any(|line| line.starts_with("--") && line.chars().all(|c| c == '-' || c == ' '));
    let done = folder.run(&format!("{{ {line}{}; }} 2>&1", if is_table { " --format table" } else { "" }));
    assert_eq!(done.status == Some(0), !shown.contains("error:"), "{line}: {}", done.stdout);
    done.stdout
}

#[test]
fn the_docs_are_true() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let commands: usize =
        pages.map(|page| follow(&page.display().to_string(), &fs::read_to_string(&page).unwrap())).sum();
    assert!(commands >= 15, "{commands}");
}

#[test]
fn the_list_of_presets_is_whole() {
    let page = fs::read_to_string("docs/presets.md").unwrap();
    placings::Rules::preset_names().for_each(|name| assert!(page.contains(&format!("| `{name}` |")), "{name}"));
}
