//! Logs of corrections: over the file that they were made for, and over its later versions.

use std::collections::BTreeMap;
use std::sync::Arc;

use placings::editing::{Correction, Logged, Original, OriginalFile, Sheet, Stamp, corrected_input};
use placings::{Error, Fix, Language, Rules, Table};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{assert_has, column};

pub struct Edited {
    pub rules: Rules,
    file: OriginalFile,
    log: Vec<Correction>,
}

impl Edited {
    pub fn new(rules: Rules, text: &str, is_typed: bool) -> Edited {
        Edited {
            file: OriginalFile::read("marks.csv", text.into(), is_typed, &rules, false).unwrap(),
            rules,
            log: Vec::new(),
        }
    }

    fn plain(text: &str) -> Edited {
        Edited::new(Rules::parse("rules", "").unwrap(), text, false)
    }

    fn log(&self) -> Vec<&Correction> {
        self.log.iter().collect()
    }

    /// As the app's page has it.
    pub fn sheet(&self) -> Sheet {
        Sheet::new(Arc::new(Original::unpacked(&self.file.table(None).unwrap().packed()).unwrap()), &self.log())
    }

    pub fn edit(&mut self, edit: impl FnOnce(&Sheet, &Stamp) -> Result<Vec<Correction>, Error>) -> &mut Edited {
        let stamp = Stamp { at: "2026-06-01T14:00:00+08:00".into(), ..Stamp::default() };
        self.log.extend(edit(&self.sheet(), &stamp).unwrap());
        self
    }

    pub fn set(&mut self, row: usize, column: usize, text: &str) -> &mut Edited {
        self.edit(|sheet, stamp| sheet.typed(&[(row, column, text.into())], stamp))
    }

    fn version(&mut self, text: &str) -> &mut Edited {
        let new = Edited::new(self.rules.clone(), text, false).file;
        self.log = self.sheet().carried_over(&self.log(), new.table(None).unwrap(), None);
        self.file = new;
        self
    }

    pub fn table(&self) -> Result<Table, Error> {
        corrected_input(&[(&self.file, self.log())], &self.rules)
    }

    fn text(&self) -> String {
        let table = self.table().unwrap();
        let rows = (0..).map_while(|row| table.row(row)).map(|cells| cells.join(","));
        Vec::from_iter([Vec::from_iter(table.columns()).join(",")].into_iter().chain(rows)).join(" ")
    }

    fn codes(&self) -> Vec<String> {
        self.table().unwrap().notices().iter().map(|notice| notice.code().to_owned()).collect()
    }
}

#[test]
fn a_correction_follows_its_entrant_to_a_new_version() {
    let mut edited = Edited::plain("No,Name,Mark\n1,Ann,5\n2,Bo,6\n");
    edited.set(0, 2, "9").version("Marks\n\nname;mark;no\nAl;1;1\nBo;7;2\nANN;5;3\n");
    assert_eq!(edited.text(), "name,mark,no Al,1,1 Bo,7,2 ANN,9,3");
    assert_eq!(edited.codes(), ["above_header"]);
}

#[test]
fn where_both_changed_a_cell_the_person_chooses() {
    for (choice, now, later) in [(0, "9", vec!["changed_cell"]), (1, "7", vec![])] {
        let mut edited = Edited::plain("Name,Mark\nAnn,5\nBo,6\n");
        let notices = edited.set(0, 1, "9").version("Name,Mark\nBo,6\nAnn,7\n").table().unwrap().notices();
        assert_has(notices[0].message(), &["Ann", "`5`", "`9`", "`7`"]);
        assert_eq!((notices[0].places()[0].line, edited.text()), (Some(3), "Name,Mark Bo,6 Ann,9".into()));
        let Fix::SetCell { value, .. } = &notices[0].fixes()[choice] else { panic!() };
        assert_eq!((edited.set(1, 1, value).text(), edited.codes()), (format!("Name,Mark Bo,6 Ann,{now}"), vec![]));
        assert_eq!(edited.version("Name,Mark\nAnn,3\n").codes(), later);
    }
}

#[test]
fn a_correction_never_lands_on_somebody_else() {
    let mut namesakes = Edited::plain("Name,Class,Mark\nLi Wei,9A,5\nLi Wei,9B,5\n");
    namesakes.set(1, 2, "9").version("Name,Class,Mark\nLi Wei,9B,5\nLi Wei,9A,5\n");
    assert_eq!(namesakes.text(), "Name,Class,Mark Li Wei,9B,9 Li Wei,9A,5");
    let first = "Event,Name,Mark\n100m,Ann,5\n100m,Bo,5\n";
    for later in
        ["Event,Name,Mark\n200m,Ann,5\n", "Event,Name,Mark\n100m,Ann,5\n100m,Ann,5\n", "Event,Name,Time\n100m,Ann,5\n"]
    {
        let mut edited = Edited::plain(first);
        edited.set(0, 2, "9").version(later);
        assert_eq!((edited.text().contains('9'), edited.codes()), (false, vec!["lost_correction".into()]));
        assert!(edited.version(first).text().contains("Ann,9"));
    }
}

#[test]
fn a_version_may_have_taken_the_corrections_over() {
    let mut edited = Edited::plain("Name,R1\nAnn Le,5\nBo,6\n");
    edited.set(0, 0, "Ann Lee").set(0, 1, "8").set(2, 0, "Cy").set(2, 1, "4").set(3, 0, "Bo");
    edited
        .edit(|sheet, stamp| sheet.column_renamed(1, "Music", stamp))
        .edit(|sheet, stamp| sheet.column_added("Film", None, stamp));
    edited.set(1, 2, "3").version("Name,Music,Film\nCy,4,1\nAnn Lee,5,1\nBo,6,3\n");
    assert_eq!((edited.text(), edited.codes()), ("Name,Music,Film Cy,4,1 Ann Lee,8,1 Bo,6,3 Bo,,".into(), vec![]));
}

#[test]
fn a_total_stays_out_and_a_typed_row_stays_in_and_each_fault_has_its_line() {
    let rules = Rules::parse("rules", "[rank]\nby = 'mark desc'").unwrap();
    let mut edited = Edited::new(rules.clone(), "Name,Mark\nAnn,5\n\nBo,6\nCy,1\nTotal,12\n", false);
    edited.set(0, 1, "9").set(3, 0, "Total").set(3, 1, "7");
    assert_eq!(column(&rules.apply(&edited.table().unwrap()).unwrap(), "Name"), "Ann|Total|Bo|Cy");
    let error = rules.apply(&edited.set(1, 1, "6x6").set(3, 1, "7x7").table().unwrap()).unwrap_err();
    let rows = error.faults().iter().map(|fault| edited.sheet().row_on(fault.line().unwrap()));
    assert_eq!(Vec::from_iter(rows), [Some(1), Some(3)]);
}

#[test]
fn a_column_that_the_rules_need_can_be_added() {
    let mut edited =
        Edited::new(Rules::parse("rules", "[rank]\nby = 'bonus desc'").unwrap(), "Name,Mark\nAnn,5\nBo,6\n", false);
    assert_eq!(edited.table().unwrap_err().faults()[0].code(), "missing_column");
    assert!(edited.sheet().column_added("mark", None, &Stamp::default()).is_err());
    edited.edit(|sheet, stamp| sheet.column_added("Bonus", Some(0), stamp)).set(1, 1, "2");
    assert_eq!(edited.text(), "Name,Bonus,Mark Ann,,5 Bo,2,6");
}

#[test]
fn each_change_can_be_taken_back_and_the_jury_sees_both() {
    let mut edited = Edited::plain("Name,A,B\nAnn,5,1\nBo,6,2\n");
    edited.set(0, 1, "9").set(2, 0, "Cy").edit(|sheet, stamp| Ok(sheet.row_left_out(1, true, stamp)));
    edited
        .edit(|sheet, stamp| sheet.column_renamed(1, "Art", stamp))
        .edit(|sheet, stamp| Ok(sheet.column_left_out(2, stamp)));
    assert_eq!(edited.text(), "Name,Art Ann,9 Cy,");
    for entry in [0, 1, 3, 4, 5] {
        let log = edited.log.clone();
        edited.edit(|sheet, stamp| sheet.taken_back(&Vec::from_iter(&log), entry, stamp));
    }
    assert_eq!(edited.text(), "Name,A,B Ann,5,1 Bo,6,2");
    let (sheet, log) = (edited.sheet(), edited.log());
    let jury = Logged::table(
        sheet.history(&log, Language::default()).map(|own| ("marks".into(), own)).collect(),
        Language::default(),
    )
    .unwrap();
    assert_eq!(jury.row(0).unwrap(), ["2026-06-01 14:00:00", "marks", "Ann", "A", "Corrected", "5", "9", ""]);
    assert_eq!((jury.row_count(), &jury.row(6).unwrap()[5..7]), (11, &["9".to_owned(), "5".into()][..]));
}

/// What a person would keep on paper: by name, what was typed over which value of the file, and who is left out.
#[derive(Clone, Default)]
struct Paper {
    typed: BTreeMap<(String, usize), String>,
    added: Vec<String>,
    out: Vec<String>,
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_undos_versions_and_reloads_give_the_tables_of_a_plain_model(
        steps in proptest::collection::vec((0..9u8, 0..40usize, 1..3usize, 0..5u8, any::<[u8; 6]>()), 1..40),
    ) {
        let version = |marks: [u8; 6]| {
            let mut rows = Vec::from_iter(["Ann", "Bo", "Cy", "Di", "Eve", "Fay"].into_iter().zip(marks).filter(|(_, mark)| mark % 7 > 0));
            rows.sort_by_key(|(_, mark)| *mark);
            Vec::from_iter(rows.into_iter().map(|(name, mark)| [name.to_owned(), (mark % 2).to_string(), (mark % 3).to_string()]))
        };
        let text = |rows: &[[String; 3]]| String::from_iter(["Name,A,B\n".to_owned()].into_iter().chain(rows.iter().map(|row| row.join(",") + "\n")));
        let (mut filed, mut paper, mut past) = (version([1, 2, 3, 4, 5, 6]), Paper::default(), Vec::new());
        let mut edited = Edited::plain(&text(&filed));
        for (step, (kind, row, column, mark, marks)) in steps.into_iter().enumerate() {
            let names = Vec::from_iter(filed.iter().map(|row| row[0].clone()).chain(paper.added.clone()));
            let (row, mark) = (row % names.len().max(1), if mark == 4 { String::new() } else { mark.to_string() });
            if kind < 7 {
                past.push((filed.clone(), paper.clone(), edited.log.clone()));
            }
            match kind {
                0..4 if !names.is_empty() => {
                    edited.set(row, column, &mark);
                    match filed.get(row).map_or("", |row| &row[column]) == mark {
                        true => paper.typed.remove(&(names[row].clone(), column)),
                        false => paper.typed.insert((names[row].clone(), column), mark),
                    };
                }
                4 if !names.is_empty() => {
                    let is_out = !paper.out.contains(&names[row]);
                    edited.edit(|sheet, stamp| Ok(sheet.row_left_out(row, is_out, stamp)));
                    paper.out.retain(|name| *name != names[row]);
                    paper.out.extend(is_out.then(|| names[row].clone()));
                }
                5 => {
                    paper.added.push(format!("Late {step}"));
                    edited.set(names.len(), 0, &format!("Late {step}"));
                }
                6 => {
                    filed = version(marks);
                    edited.version(&text(&filed));
                }
                7 => {
let Some(before) = past.pop() else { continue };
                    edited = Edited::plain(&text(&before.0));
                    (filed, paper, edited.log) = before;
                }
                _ => edited.log = serde_json::from_str(&serde_json::to_string(&edited.log).unwrap()).unwrap(),
            }
            let rows = filed.iter().cloned().chain(paper.added.iter().map(|name| [name.clone(), String::new(), String::new()]));
            let corrected = |row: [String; 3]| [0, 1, 2].map(|at| paper.typed.get(&(row[0].clone(), at)).unwrap_or(&row[at]).clone());
            let expected = text(&Vec::from_iter(rows.filter(|row| !paper.out.contains(&row[0])).map(corrected)));
            prop_assert_eq!(edited.text(), expected.trim_end().replace('\n', " "));
        }
    }
}
