//! Work that the app saved, in place of rules and a table.

use std::io::Write;

use super::{Folder, TABLE};

const SAMPLE: &str = "tests/released/work-2";

#[test]
fn it_is_run_explained_and_printed_with_its_corrections() {
    let folder = Folder::with(&[TABLE, ("cut.placings", "PK")]);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("day.placings")).unwrap());
    for name in ["work.json", "files/1", "files/2", "files/3", "files/4"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&std::fs::read(format!("{SAMPLE}/{name}")).unwrap()).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(
        folder.output("placings run day.placings"),
        std::fs::read_to_string(format!("{SAMPLE}/results.csv")).unwrap()
    );
    assert!(folder.output("placings explain day.placings 'Ann Lee'").contains("13"));
    assert!(folder.output("placings run day.placings --format certificates").contains("data:image/gif"));
    folder.output("placings check day.placings");
    folder.fails("placings run day.placings day.placings table.csv", 1, "whole input");
    folder.fails("placings run day.placings --decimal ,", 1, "whole input");
    folder.fails("placings run day.placings -o day.placings", 1, "day.placings");
    folder.fails("placings run cut.placings", 1, "damaged");
    folder.fails("placings run cut.placings --language zh", 1, "损坏");
}
