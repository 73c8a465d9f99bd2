//! `run --watch`.

use crate::{Folder, RULES, TABLE};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

pub struct Watching(Child, Receiver<String>);

impl Watching {
    pub fn start(folder: &Folder, line: &str) -> Watching {
        let mut child = folder.shell(&format!("exec {line}")).stderr(Stdio::piped()).spawn().unwrap();
        let (stderr, (sender, lines)) = (BufReader::new(child.stderr.take().unwrap()), channel());
        std::thread::spawn(move || stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line + "\n")));
        Watching(child, lines)
    }

    /// What it says up to the end of its next run.
    pub fn next_run(&self) -> String {
        self.until("Watching for")
    }

    fn until(&self, text: &str) -> String {
        let mut said = String::new();
        while !said.contains(text) {
            said += &self
                .1
                .recv_timeout(Duration::from_secs(60))
                .unwrap_or_else(|_| panic!("it did not run again: {said}"));
        }
        said
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn every_kind_of_save_is_seen_and_a_broken_one_keeps_the_page() {
    let folder = Folder::with(&[RULES, TABLE]);
    let watching = Watching::start(&folder, "placings run rules.toml table.csv -o page.html --watch");
    // On a busy machine one save can show as two, so each step waits for the run that has its outcome.
    let until_page_has =
        |text: &str| while !(watching.next_run().contains("Wrote") && folder.read("page.html").contains(text)) {};
    until_page_has("<html lang=\"en\" dir=\"ltr\" data-stamp=");

    folder.write("table.csv", "name,score\nInPlace,9\n");
    until_page_has("InPlace");
    folder.write("draft", "name,score\nRenamed,9\n");
    folder.output("mv draft table.csv");
    until_page_has("Renamed");

    let good = folder.read("page.html");
    folder.write("table.csv", "name,score\nAl,9\nBo,8O\n");
    while !watching.next_run().contains("`8O` is not a number") {}
    assert_eq!(folder.read("page.html"), good);

    folder.write("rules.toml", "title = 'Mended'\n");
    until_page_has("Mended");
}

const RANK: &str = "[rank]\nby = 'score desc'\n";
const OUTPUT: &str = "[output]\ncolumns = ['rank', 'name']\n";

/// Watches `in/rules.toml` and `in/table.csv`, and has published them once.
fn hiding_scores() -> (Folder, Watching) {
    let folder = Folder::with(&[]);
    fill(&folder, TABLE.1);
    let watching = Watching::start(&folder, "placings run in/rules.toml in/table.csv -o out.csv --watch");
    watching.next_run();
    assert_eq!(folder.read("out.csv"), "rank,name\n1,Bo\n2,Al\n");
    (folder, watching)
}

fn fill(folder: &Folder, table: &str) {
    folder.output("mkdir in");
    folder.write("in/rules.toml", &format!("{RANK}{OUTPUT}"));
    folder.write("in/table.csv", table);
}

#[test]
#[cfg(target_os = "linux")]
fn a_slow_save_is_waited_for() {
    let (folder, watching) = hiding_scores();
    for (name, parts, result) in [
        ("in/table.csv", ["name,score\nAlexandra,9\nBo,1", "0\nCy,11\n"], "rank,name\n1,Cy\n2,Bo\n3,Alexandra\n"),
        ("in/rules.toml", [&RANK.replace("desc", "asc"), OUTPUT], "rank,name\n1,Alexandra\n2,Bo\n3,Cy\n"),
    ] {
        let (before, mut file) = (folder.read("out.csv"), File::create(folder.path(name)).unwrap());
        file.write_all(parts[0].as_bytes()).unwrap();
        assert!(!watching.until(&format!("to finish saving {name}")).contains("Wrote"));
        // Longer than any rest that a closed file is given.
        std::thread::sleep(Duration::from_millis(2500));
        assert_eq!(folder.read("out.csv"), before);
        file.write_all(parts[1].as_bytes()).unwrap();
        drop(file);
        watching.next_run();
        assert_eq!(folder.read("out.csv"), result);
    }
}

#[test]
fn rules_that_are_empty_or_cut_short_publish_nothing_until_they_are_saved_again() {
    let (folder, watching) = hiding_scores();
    let before = folder.read("out.csv");
    for (text, says) in [("", "in/rules.toml is empty"), (RANK, "would now publish the column `score`")] {
        folder.write("in/rules.toml", text);
        assert!(watching.next_run().contains(says));
        assert_eq!(folder.read("out.csv"), before);
    }
    folder.write("in/rules.toml", RANK);
    watching.until("Wrote");
    assert_eq!(folder.read("out.csv"), "rank,name,score\n1,Bo,10\n2,Al,9\n");
}

#[test]
fn rules_that_lose_their_filter_are_held_back() {
    let (folder, watching) = hiding_scores();
    folder.write("in/rules.toml", &format!("{RANK}{OUTPUT}only = 'rank = 1'\n"));
    watching.until("Wrote");
    folder.write("in/rules.toml", &format!("{RANK}{OUTPUT}"));
    watching.until("would now publish more rows");
    assert_eq!(folder.read("out.csv"), "rank,name\n1,Bo\n");
}

#[test]
fn a_folder_may_be_removed_and_made_again() {
    let (folder, watching) = hiding_scores();
    folder.output("rm -r in");
    assert!(watching.next_run().contains("is not there"));
    fill(&folder, "name,score\nCy,1\n");
    watching.until("Wrote");
    assert_eq!(folder.read("out.csv"), "rank,name\n1,Cy\n");
}

#[test]
fn a_table_that_a_timing_system_keeps_adding_to_is_published() {
    let (folder, watching) = hiding_scores();
    let mut file = File::options().append(true).open(folder.path("in/table.csv")).unwrap();
    for _ in 0..1200 {
        file.write_all(b"Cy,11\n").unwrap();
        if watching.1.recv_timeout(Duration::from_millis(50)).is_ok_and(|line| line.contains("Wrote")) {
            break;
        }
    }
    assert!(folder.read("out.csv").starts_with("rank,name\n1,Cy\n"));
}
