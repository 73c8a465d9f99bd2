//! What happens to files and pipes, also when a run fails.

use crate::{Folder, RANKED, RULES, TABLE};

/// About 3 MB, nearly all of it inside quotes that hold line breaks and what look like rows.
fn large_table() -> String {
    let row = |id: usize| {
        format!("{id},\"{}\",{},{}\r\n", "7,\"\"x\"\",1,2\n".repeat(id * id % 13), id * 7 % 41, id * id % 307)
    };
    "id,note,school,score\r\n".to_owned() + &(0..40_000).map(row).collect::<String>()
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let rules = "[input]\nid = 'id'\n[columns]\nshare = 'score / sum(score within school)'\n[rank]\nby = 'share desc'\nwithin = 'school'\n\
        [award]\nties = 'split'\ntiers = [{ name = 'W', top = '5%' }]\n";
    let folder = Folder::with(&[("rules.toml", rules), ("large.csv", &large_table())]);
    let [one, two, eight] = [1, 2, 8]
        .map(|threads| folder.output(&format!("RAYON_NUM_THREADS={threads} placings run rules.toml large.csv 2>&1")));
    assert!(one == two && one == eight && one.contains("the first"), "there should be ties to split");
    assert_eq!(one.matches("\"\"x\"\",1,2").count(), folder.read("large.csv").matches("\"\"x\"\",1,2").count());
    assert!(!one.contains('\r'), "progress must never reach a pipe");
}

#[test]
fn a_killed_or_failed_write_leaves_the_old_file_whole() {
    let folder = Folder::with(&[RULES, ("large.csv", &large_table()), ("out.csv", "earlier")]);
    // At this limit on a file's size a write fails as on a full disk, or the process is killed in mid-write.
    let run = "ulimit -f 100; exec placings run rules.toml large.csv -o out.csv";
    folder.fails(&format!("trap '' XFSZ; {run}"), 1, "out.csv cannot be written");
    assert_eq!(folder.output("cat out.csv; ls -A"), "earlierlarge.csv\nout.csv\nrules.toml\n");
    assert_eq!(folder.run(run).status, None);
    assert_eq!(folder.read("out.csv"), "earlier");
}

#[test]
fn an_input_is_never_overwritten_under_any_name() {
    let folder = Folder::with(&[RULES, TABLE]);
    folder.output("ln -s table.csv soft.csv; ln table.csv hard.csv");
    for rest in
        ["table.csv -o soft.csv", "table.csv -o hard.csv", "table.csv -o rules.toml", "-o table.csv < table.csv"]
    {
        folder.fails(&format!("placings run rules.toml {rest}"), 1, "is an input");
    }
    assert_eq!(folder.read("table.csv"), TABLE.1);
}

#[test]
fn a_replaced_file_keeps_its_link_and_its_mode() {
    let folder = Folder::with(&[RULES, TABLE, ("real.csv", "")]);
    folder.output("chmod 640 real.csv; ln -s real.csv link.csv; umask 022; for o in link new; do placings run rules.toml table.csv -o $o.csv; done");
    assert_eq!(folder.read("real.csv"), RANKED);
    assert_eq!(folder.output("ls -l new.csv real.csv | cut -c1-10"), "-rw-r--r--\n-rw-r-----\n");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let folder = Folder::with(&[RULES, ("large.csv", &large_table())]);
    let done = folder.run("(placings run -q rules.toml large.csv; echo $? >&2) | head -n 1");
    assert_eq!((&*done.stdout, &*done.stderr), ("rank,id,note,school,score,award\n", "0\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    Folder::with(&[RULES, TABLE]).fails("placings run rules.toml table.csv > /dev/full", 1, "No space left");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = Folder::with(&[RULES]);
    std::fs::File::create(folder.path("huge.csv")).unwrap().set_len(4 << 30).unwrap();
    folder.fails("placings run rules.toml huge.csv", 1, "4 GiB");
}

#[test]
fn a_log_that_the_shell_appends_to_keeps_its_lines() {
    let folder = Folder::with(&[RULES, TABLE, ("log", "earlier\n")]);
    for output in ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"] {
        folder.output(&format!("placings run rules.toml table.csv -o {output} log"));
    }
    assert_eq!(folder.read("log"), "earlier\n".to_owned() + &RANKED.repeat(3));
}

#[test]
fn temporary_files_of_killed_runs_go_and_those_of_running_ones_stay() {
    let others = [(".placings-killed.tmp", "half"), (".placings-living.tmp", "half"), (".placings-my notes.tmp", "x")];
    let folder = Folder::with(&[&[RULES, TABLE], &others[..]].concat());
    let living = std::fs::File::open(folder.path(others[1].0)).unwrap();
    living.lock().unwrap();
    folder.output("placings run rules.toml table.csv -o out.csv");
    assert_eq!(others.map(|(name, _)| folder.path(name).exists()), [false, true, true]);
}

#[test]
fn an_extension_that_is_no_format_gets_a_notice() {
    let folder = Folder::with(&[RULES, TABLE]);
    let said = |output: &str| folder.run(&format!("placings run rules.toml table.csv -o {output}")).stderr;
    assert!(said("out.xslx").contains("no format `.xslx`"));
    assert_eq!(folder.read("out.xslx"), RANKED);
    assert_eq!(["out", "out.TXT", "out.CSV", "out.md", "out.dat --format tsv"].map(said).concat(), "");
}

#[test]
fn escape_codes_in_a_name_are_spelt_out() {
    let folder = Folder::with(&[RULES, ("table.csv", "name,score\nA\x1b[2J\u{9b}l,9\n")]);
    for format in ["plain", "line", "markdown", "table"] {
        let shown = folder.output(&format!("placings run rules.toml table.csv --format {format}"));
        assert!(!shown.contains(['\x1b', '\u{9b}']) && shown.contains("1b"), "{shown:?}");
    }
}

#[test]
fn a_large_file_can_be_saved_during_a_run_and_the_output_takes_no_more_room_than_it_needs() {
    let rows = String::from_iter((0..600).map(|row| format!("{},{row}\n", "x".repeat(30_000))));
    let folder = Folder::with(&[("large.csv", &format!("note,score\n{rows}"))]);
    folder.output("placings rank large.csv --by 'score desc' -o whole.csv");
    // The pipe is full, and so the run is still going on, when its input is emptied.
    folder.output(
        "placings rank large.csv --by 'score desc' | { read -r header; : > large.csv; echo $header; cat; } > piped.csv",
    );
    assert!(folder.read("whole.csv") == folder.read("piped.csv") && folder.read("large.csv").is_empty());
    let about = std::fs::metadata(folder.path("whole.csv")).unwrap();
    assert!(about.len() > 18_000_000 && std::os::unix::fs::MetadataExt::blocks(&about) * 512 < about.len() + (1 << 20));
}
