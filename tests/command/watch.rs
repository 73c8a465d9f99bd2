//! `run --watch`.

use crate::{Folder, RULES, TABLE};
use std::io::{BufRead, BufReader};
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
        let mut said = String::new();
        while !said.contains("watching for") {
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
        |text: &str| while !(watching.next_run().contains("wrote") && folder.read("page.html").contains(text)) {};
    until_page_has("\"live\":true");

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
