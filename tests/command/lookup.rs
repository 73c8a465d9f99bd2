//! `placings lookup`, and the flags for certificates.

use crate::Folder;

const MARKS: &str = "Name,Class,Maths\nAl,8A,71\nBo,8B,55\n";

#[test]
fn codes_are_made_once_and_no_input_is_written_over() {
    let folder = Folder::with(&[("marks.csv", MARKS)]);
    let line = "placings lookup exam marks.csv -o page.html --codes codes.csv";
    assert!(folder.run(line).stderr.contains("2 entrants have new codes"));
    let first = folder.read("codes.csv");
    assert!(
        folder
            .run(&format!("{line} --ranks --title Autumn --cards cards.html --address a.example"))
            .stderr
            .contains("Everyone keeps")
    );
    assert!(first == folder.read("codes.csv") && folder.read("cards.html").contains("https://a.example"));
    folder.output(&format!("{line} --replace Bo"));
    assert_eq!(
        Vec::from_iter(first.lines().zip(folder.read("codes.csv").lines()).map(|(a, b)| a == b)),
        [true, true, false]
    );
    folder.fails(&format!("{line} --cards ./page.html"), 2, "each need a file of their own");
    folder.fails(&format!("{line} --cards marks.csv"), 1, "marks.csv");
    folder.fails(&format!("{line} --address nowhere"), 1, "not a web address");
    folder.fails(
        "cp marks.csv old.csv; placings lookup exam marks.csv -o page.html --codes old.csv",
        1,
        "not a table of codes",
    );
    assert_eq!([folder.read("marks.csv"), folder.read("old.csv")], [MARKS; 2]);
}

#[test]
fn a_pdf_is_refused_with_the_way_to_one() {
    let folder = Folder::with(&[("marks.csv", MARKS)]);
    for flags in
        ["run exam marks.csv", "run exam marks.csv --format certificates", "lookup exam marks.csv --codes c.csv"]
    {
        folder.fails(&format!("placings {flags} -o x.PDF"), 2, "Save as PDF");
    }
    assert!(!folder.path("x.PDF").exists());
}

#[test]
fn the_other_kinds_of_certificate_are_named() {
    let rules = "[[certificate]]\ntext = 'For {name}'\n[[certificate]]\nname = 'Slips'\ntext = 'Maths {maths}'";
    let folder = Folder::with(&[("marks.csv", MARKS), ("rules.toml", rules)]);
    assert!(folder.run("placings run rules.toml marks.csv --format certificates").stderr.contains("another: Slips"));
    assert!(folder.output("placings run rules.toml marks.csv --certificate slips").contains("<span>71</span>"));
    folder.fails("placings run rules.toml marks.csv --certificate 1 --logo marks.csv", 1, "The logo is not a PNG");
}
