//! Tests of the command, as a user's shell runs it.
#![cfg(unix)]

mod docs;
mod files;
mod languages;
mod lookup;
mod saved_work;
mod tables;
mod usage;
mod watch;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// An empty folder with `placings` on the path.
struct Folder(tempfile::TempDir);

struct Done {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn shell(&self, line: &str) -> Command {
        let built = Path::new(env!("CARGO_BIN_EXE_placings")).parent().unwrap().display();
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("PATH", format!("{built}:{}", std::env::var("PATH").unwrap()));
        command
    }

    fn run(&self, line: &str) -> Done {
        let output = self.shell(line).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Done { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// The standard output of a line that must succeed.
    #[track_caller]
    fn output(&self, line: &str) -> String {
        let done = self.run(line);
        assert_eq!(done.status, Some(0), "{line}: {}", done.stderr);
        done.stdout
    }

    #[track_caller]
    fn fails(&self, line: &str, status: i32, says: &str) {
        let done = self.run(line);
        assert_eq!((done.status, &*done.stdout), (Some(status), ""), "{line}: {}", done.stderr);
        assert!(done.stderr.contains(says), "{line}: {}", done.stderr);
    }
}

const RULES: (&str, &str) =
    ("rules.toml", "[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', top = 1 }]\n");
const TABLE: (&str, &str) = ("table.csv", "name,score\nAl,9\nBo,10\n");
const RANKED: &str = "rank,name,score,award\n1,Bo,10,Gold\n2,Al,9,\n";
