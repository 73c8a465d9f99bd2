//! Folders, joined files, settings and views, in each command.

use crate::watch::Watching;
use crate::{Folder, RULES};

fn races() -> Folder {
    let folder = Folder::with(&[RULES]);
    folder.output("mkdir races races/old");
    folder.write("races/r10.csv", "name,score\nAl,3\n");
    folder.write("races/r2.csv", "name,score\nBo,5\n");
    folder.write("races/clubs.csv", "name,club\nAl,Red\nBo,Blue\nCy,Red\n");
    ["races/.r1.csv", "races/~$r2.xlsx", "races/notes.pdf", "races/old/r0.csv"]
        .iter()
        .for_each(|name| folder.write(name, "x"));
    folder
}

const JOIN: &str = "--source race --join races/clubs.csv --on name";
const RANKED: &str = "rank,race,name,score,club,award\n1,r2,Bo,5,Blue,Gold\n2,r10,Al,3,Red,\n";

#[test]
fn a_folder_leaves_out_what_is_joined_or_written() {
    let folder = races();
    for _ in 0..2 {
        assert_eq!(
            folder.output(&format!("placings run rules.toml races {JOIN} -o races/out.csv && cat races/out.csv")),
            RANKED
        );
    }
    assert_eq!(
        folder.output(&format!("placings run rules.toml races {JOIN} > races/out.csv && cat races/out.csv")),
        RANKED
    );
    folder.fails("placings run rules.toml races/old/none races/r2.csv", 1, "races/old/none");
    folder.fails("placings run rules.toml races/r2.csv -", 2, "standard input");
}

#[test]
fn no_input_is_overwritten() {
    let folder = races();
    for command in [
        "run rules.toml races",
        "cutoffs rules.toml races",
        "rank races --by 'score desc'",
        "diff rules.toml races races --id name",
    ] {
        for file in ["races/r2.csv", "races/clubs.csv"] {
            let before = folder.read(file);
            folder.fails(&format!("placings {command} {JOIN} -o {file}"), 1, "would be overwritten");
            assert_eq!(folder.read(file), before);
        }
    }
}

#[test]
fn every_command_takes_several_tables() {
    let folder = races();
    let explained = folder.output(&format!("placings explain rules.toml races/r2.csv races/r10.csv {JOIN} Al"));
    assert!(explained.contains("from races/r10.csv, line 2; and races/clubs.csv, line 2"), "{explained}");
    assert!(folder.output(&format!("placings cutoffs rules.toml races {JOIN}")).contains("Gold,2,1,1,1,5,3"));
    folder.output(&format!("placings check rules.toml races {JOIN}"));
    let by_flags =
        folder.output(&format!("placings rank races --by 'score desc' --tier Gold=1 {JOIN} --save-rules saved.toml"));
    assert_eq!([&by_flags, &folder.output("placings run saved.toml races --table clubs=races/clubs.csv")], [RANKED; 2]);
    folder.fails("placings run saved.toml races/r2.csv", 1, "--table clubs=FILE");
    folder.fails("placings run rules.toml races/r2.csv --table clubs=races/clubs.csv", 1, "use no table of that name");
    let started = folder.output(&format!(
        "placings init races {JOIN} > init.toml && placings run init.toml races --table clubs=races/clubs.csv"
    ));
    assert!(started.starts_with("rank,race,name,score,club,award\n1,r2,Bo"), "{started}");
}

#[test]
fn settings_and_views() {
    let folder = Folder::with(&[("t.csv", "entrant,event,points\nAl,1,9\nBo,1,5\nBo,2,5\n")]);
    assert_eq!(
        folder.output("placings run series t.csv --set best=1 --view 'by event'"),
        "rank,entrant,1,2,total\n1,Al,9,,9\n2,Bo,5,5,5\n"
    );
    let changes = folder.output("placings diff series t.csv --new-set best=1 --ranks --id entrant");
    assert_eq!(changes, "id,column,before,after,change\nAl,rank,2,1,up\nBo,rank,1,2,down\n");
    folder.fails("placings run series t.csv --view teams", 1, "`Results` or `By event`");
    folder.write("t.csv", "entrant,event,points\nAl,1,9\nal,1,5\n");
    let grid = "[[output]]\nname = 'A'\n[[output]]\nname = 'B'\neach = 'entrant'\n\
        columns = ['entrant', 'points']\nacross = { event = 'points' }";
    folder.write("grid.toml", grid);
    folder.fails("placings check grid.toml t.csv", 1, "one cell for both");
}

#[test]
fn watching_follows_a_folder_and_a_joined_file() {
    let folder = races();
    let watching = Watching::start(&folder, &format!("placings run rules.toml races {JOIN} -o races/out.csv --watch"));
    let until = |is_done: &dyn Fn(String) -> bool| {
        while !(watching.next_run().contains("Wrote") && is_done(folder.read("races/out.csv"))) {}
    };
    until(&|out| out == RANKED);
    folder.write("races/r3.csv", "name,score\nCy,9\n");
    until(&|out| out.contains("1,r3,Cy,9,Red"));
    folder.write("races/clubs.csv", "name,club\nAl,Red\nBo,Blue\nCy,Green\n");
    until(&|out| out.contains("Cy,9,Green"));
    folder.output("rm races/r3.csv");
    until(&|out| out == RANKED);
}

#[test]
fn init_names_the_preset_that_fits() {
    let folder = Folder::with(&[("t.csv", "学号,姓名,语文,数学\n7,林海,90,80\n9,周岚,60,85\n")]);
    let done = folder.run("placings init t.csv");
    assert!(done.stdout.contains("placings run exam") && done.stderr.contains("placings run exam"), "{}", done.stderr);
    assert_eq!(folder.run("placings init -q t.csv").stderr, "");
}

#[test]
fn a_cure_in_the_rules_of_a_preset_says_once_how_to_get_them() {
    let folder = Folder::with(&[("t.csv", "id,score\nAl,9\nAl,8\nBo,7\nBo,6\n")]);
    let told = |line: &str| folder.run(line).stderr.matches("placings presets awards > rules.toml").count();
    assert_eq!(told("placings run awards t.csv"), 1);
    assert_eq!(told("placings presets awards > r.toml && placings run r.toml t.csv"), 0);
}

#[test]
fn a_key_with_two_headers_is_given_its_flags() {
    let folder = races();
    folder.write("clubs.csv", "Club member,club\nAl,Red\nBo,Blue\n");
    let (run, flags) =
        ("placings run rules.toml races/r2.csv --join clubs.csv", "--on name --column \"name=Club member\"");
    folder.fails(&format!("{run} --on \"name=Club member\""), 1, flags);
    assert!(folder.output(&format!("{run} {flags} -q")).contains("Bo,5,Blue"));
}

#[test]
fn a_pattern_that_the_shell_has_left_is_expanded() {
    let files = [("a [1].csv", "name,score\nAl,1\n"), ("b [1].CSV", "name,score\nBo,2\n"), ("~$b [1].csv", "locked")];
    let folder = Folder::with(&files);
    assert_eq!(folder.output("placings rank '* [1].csv' --by 'score desc'"), "rank,name,score\n1,Bo,2\n2,Al,1\n");
    folder.fails("placings rank '*.xlsx' --by 'score desc'", 1, "*.xlsx");
    folder.fails("placings rank '*.csv' --by 'score desc' -o 'a [1].csv'", 1, "a [1].csv");
}
