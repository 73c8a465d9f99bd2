use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::fraction::Fraction;
use super::{NAMES, assert_rows, or_blank, place, preset, refused, try_preset};
use crate::testing::for_all;
use crate::{assert_has, column, csv, notices, written};
use placings::{Fix, Format};

const SUBJECTS: [&str; 3] = ["English", "Maths", "Art"];
const ABSENCES: [&str; 7] = ["", "-", "absent", "ABS", "缺考", "请假", "免考"];

#[derive(Clone, Debug)]
struct Pupil {
    name: &'static str,
    class: &'static str,
    marks: Vec<Option<Fraction>>,
    last_place: Option<usize>,
}

/// Few marks, so that totals tie; and those on each side of the bounds for 100 and for 120.
fn pupils() -> impl Strategy<Value = Vec<Pupil>> {
    let mark = select(&[0, 119, 120, 143, 144, 170, 200]).prop_map(|halves| Fraction::new(halves, 2));
    let pupil = (select(&["9A", "9B"]), vec(option::weighted(0.75, mark), 3), option::of(1..20usize));
    vec(pupil, 1..=NAMES.len()).prop_map(|all| {
        let pupil = |((class, marks, last_place), name)| Pupil { name, class, marks, last_place };
        all.into_iter().zip(NAMES).map(pupil).collect()
    })
}

fn sheet(pupils: &[Pupil]) -> String {
    let mut absences = ABSENCES.iter().cycle();
    let mut line = |pupil: &Pupil| {
        let cell =
            |mark: &Option<Fraction>| mark.map_or_else(|| absences.next().unwrap().to_string(), |it| it.to_string());
        format!("{},{},{}\n", pupil.name, pupil.class, Vec::from_iter(pupil.marks.iter().map(cell)).join(","))
    };
    format!("name,class,{}\n{}", SUBJECTS.join(","), String::from_iter(pupils.iter().map(&mut line)))
}

fn pupil_rows(pupils: &[Pupil], rank_absentees: bool) -> Vec<String> {
    let total = |pupil: &Pupil| {
        let sat = Vec::from_iter(pupil.marks.iter().flatten().copied());
        (sat.len() >= if rank_absentees { 1 } else { SUBJECTS.len() }).then(|| Fraction::sum(sat))
    };
    let row = |pupil: &Pupil| {
        let in_year = total(pupil).map(|own| place(&own, pupils.iter().filter_map(total)));
        let classmates = pupils.iter().filter(|other| other.class == pupil.class);
        let in_class = total(pupil).map(|own| place(&own, classmates.filter_map(total)));
        let progress = pupil.last_place.zip(in_year).map(|(last, now)| last as i64 - now as i64);
        [pupil.name.to_owned(), or_blank(total(pupil)), or_blank(in_year), or_blank(in_class), or_blank(progress)]
            .join(",")
    };
    pupils.iter().map(row).collect()
}

fn subject_rows(pupils: &[Pupil], subject: usize) -> Vec<String> {
    let in_subject = |own: Fraction| place(&own, pupils.iter().filter_map(|other| other.marks[subject]));
    let row = |pupil: &Pupil| {
        format!("{},{},{}", SUBJECTS[subject], pupil.name, or_blank(pupil.marks[subject].map(in_subject)))
    };
    pupils.iter().map(row).collect()
}

fn summary_row(pupils: &[Pupil], class: &str, subject: usize) -> Option<String> {
    let of_class = Vec::from_iter(pupils.iter().filter(|pupil| pupil.class == class));
    let marks = Vec::from_iter(of_class.iter().filter_map(|pupil| pupil.marks[subject]));
    let full_marks = if SUBJECTS[subject] == "Maths" { 120 } else { 100 };
    let rate = |percent: i32| {
        let reached = marks.iter().filter(|mark| **mark >= Fraction::new(percent * full_marks, 100)).count();
        or_blank((!marks.is_empty()).then(|| Fraction::new(100 * reached as i32, marks.len() as i32).to_places(1)))
    };
    let mean = or_blank(Fraction::mean(marks.iter().copied()).map(|mean| mean.to_places(2)));
    let (subject, sat, highest) = (SUBJECTS[subject], marks.len(), or_blank(marks.iter().max()));
    (!of_class.is_empty()).then(|| format!("{class},{subject},{sat},{mean},{highest},{},{}", rate(60), rate(85)))
}

#[test]
fn it_agrees_with_a_plain_model() {
    for_all(50, (pupils(), any::<bool>()), |(mut pupils, rank_absentees)| {
        // A column with no mark at all would not be taken for a subject.
        pupils[0].marks = [61, 72, 93].map(|mark| Some(Fraction::new(mark, 1))).into();
        let earlier = pupils.iter().filter_map(|it| Some(format!("{},{},{}\n", it.last_place?, it.class, it.name)));
        let previous = format!("year_place,class,name\n20,9A,Zainab\n{}", String::from_iter(earlier));
        let joined = [("papers", "subject,full_marks\nMaths,120\n"), ("previous", &previous)];
        let results = preset("exam", &[("rank_absentees", &rank_absentees.to_string())], &sheet(&pupils), &joined);

        let headings = ["name", "total", "year_place", "class_place", "progress"];
        assert_rows(&results, "Pupils", &headings, pupil_rows(&pupils, rank_absentees));
        let places = (0..3).flat_map(|subject| subject_rows(&pupils, subject));
        assert_rows(&results, "Subjects", &["subject", "name", "place"], places);
        let summary = ["9A", "9B"].map(|class| [0, 1, 2].map(|subject| summary_row(&pupils, class, subject)));
        let headings = ["class", "subject", "sat", "mean", "highest", "pass_rate", "excellent_rate"];
        assert_rows(&results, "Summary", &headings, summary.into_iter().flatten().flatten());
    });
}

#[test]
fn namesakes_in_one_class_stay_two_pupils() {
    let with_numbers =
        preset("exam", &[], "学号,姓名,班级,语文,数学\n260101,林海,1班,90,80\n260102,林海,1班,60,70\n", &[]);
    assert_eq!(column(&with_numbers, "total"), "170|130");
    assert!(with_numbers.notices().iter().all(|notice| notice.code() == "took_columns"), "{}", notices(&with_numbers));
    let without = preset("exam", &[], "姓名,班级,语文,数学\n林海,1班,90,80\n林海,1班,60,70\n", &[]);
    assert_eq!(column(&without, "total"), "170|130");
    assert_has(&notices(&without), &["林海"]);
}

#[test]
fn an_earlier_list_gives_progress() {
    let header = "学号,姓名,班级,语文,数学,年级排名\n";
    let first = "1001,林海,1班,90,80,9\n1002,林海,1班,60,70,9\n1003,周岚,1班,75,75,9\n1004,许诺,2班,50,40,9\n";
    let earlier = csv(&preset("exam", &[], &format!("{header}{first}"), &[]));
    assert!(!earlier.contains("progress"), "{earlier}");
    // 许诺 has left, 何川 has joined, and 周岚 has changed class.
    let second = "1001,林海,1班,50,50,9\n1002,林海,1班,95,95,9\n1003,周岚,2班,75,75,9\n1005,何川,2班,70,60,9\n";
    for previous in [earlier.clone(), earlier.replace("year_place", "年级排名")] {
        let results = preset("exam", &[], &format!("{header}{second}"), &[("previous", &previous)]);
        assert_eq!([column(&results, "学号"), column(&results, "progress")], ["1002|1003|1005|1001", "2|0||-3"]);
        assert!(results.notices().iter().all(|notice| notice.code() == "took_columns"), "{}", notices(&results));
    }
}

#[test]
fn namesakes_who_cannot_be_told_apart_get_no_progress() {
    let previous = "year_place,class,name\n1,9A,Sam Lee\n2,9A,Sam Lee\n3,9B,Sam Lee\n4,9A,Ada Lund\n";
    let table = "name,class,Maths,Art\nSam Lee,9A,91,68\nSam Lee,9B,80,70\nAda Lund,9C,70,65\n";
    let results = preset("exam", &[], table, &[("previous", previous)]);
    assert_eq!(column(&results, "progress"), "|1|1");
    assert_has(&notices(&results), &["belongs to Sam Lee (line 2", "a different `class` for Ada Lund"]);
}

#[test]
fn a_mark_goes_by_its_own_paper() {
    let table = "name,Maths,Art\nAda,130,70\nBoris,90,101\n";
    let error = refused("exam", table, &[("papers", "科目,满分\nMaths,150\n")]);
    assert_has(&error, &["Art is out of 100", "Boris has 101", "line 3"]);
    assert!(!error.contains("Ada"), "{error}");
    let misspelt = preset("exam", &[("full_marks", "150")], table, &[("papers", "subject,full_marks\nMath,140\n")]);
    assert_has(&notices(&misspelt), &["papers.csv", "Math"]);
}

#[test]
fn percentages_are_marks() {
    let results = preset("exam", &[], "name,Maths,Art\nAda,85%,70%\nBoris,59%,60%\n", &[]);
    assert_eq!(column(&results, "total"), "155|119");
    assert_eq!(column(&results.view("Summary").unwrap(), "pass_rate"), "50.0|100.0");
}

#[test]
fn a_large_table_is_checked_as_a_small_one_is() {
    let line = |at: usize| format!("Pupil {at},{},{}\n", at * 37 % 101, at * 11 % 97);
    let table = format!("name,Maths,Art\n{}", String::from_iter((0..9000).map(line)));
    let results = preset("exam", &[], &table, &[("papers", "subject,full_marks\nMusic,50\n")]);
    assert_has(&notices(&results), &["Music"]);
    assert_eq!(column(&results.view("Summary").unwrap(), "sat"), "9000|9000");
    let error = refused("exam", &format!("{table}Ada,50,100.5\nBoris,50,100.5\n"), &[]);
    assert_has(&error, &["Art is out of 100", "Ada has 100.5", "line 9003"]);
}

#[test]
fn a_page_has_every_view_and_nothing_private() {
    let results =
        preset("exam", &[], "name,email,Maths,Art\nAda,ada@example.org,85,70\nBoris,b@example.org,59,60\n", &[]);
    assert_eq!(Vec::from_iter(results.views()), ["Pupils", "Subjects", "Summary"]);
    let page = written(&results, Format::Html);
    assert_has(&page, &["Pupils", "Subjects", "Summary", "72.00"]);
    assert!(!page.contains("example.org"));
}

#[test]
fn a_paper_out_of_more_is_one_error_with_a_cure() {
    let error = try_preset("exam", &[], "name,Maths,Art\nAda,110,70\nBoris,115,60\nChen,101,65\n", &[]).unwrap_err();
    let [fault] = error.faults() else { panic!("{error}") };
    assert!(matches!(fault.fixes(), [Fix::GiveTable { name, .. }] if name == "papers"), "{error}");
    assert_has(&error.to_string(), &["Ada has 110", "`subject` and `full_marks`"]);
}

#[test]
fn a_header_may_say_what_its_paper_is_out_of() {
    let headers = "语文（120分）,Maths /120,Art (out of 50),English (2),Art/Design,Music (2025)";
    let results =
        preset("exam", &[], &format!("name,{headers}\nAda,71,110,30,61,59,62\nBoris,72,70,29,58,60,57\n"), &[]);
    assert_eq!(column(&results.view("Summary").unwrap(), "pass_rate"), ["50.0"; 6].join("|"));
    assert_has(&notices(&results), &["Maths /120 is taken to be out of 120"]);
    assert_has(&refused("exam", "name,Maths (50),Art\nAda,51,70\nBoris,40,60\n", &[]), &["is out of 50"]);
}

#[test]
fn each_pupil_has_a_slip() {
    let (table, previous) = ("name,class,Maths,Art\nAda,9A,85,absent\nBoris,9A,59,60\n", "year_place,name\n5,Boris\n");
    let results = preset("exam", &[], table, &[("previous", previous)]);
    let slips = written(&results, Format::Certificates);
    let cells = slips.replace("</small><bdi>", " ").replace("</bdi></span><span><small>", " · ");
    assert_has(&cells, &["2 slips", "Maths 85 · Art absent", "total 119 · class place 1 · year place 1 · progress 4"]);
    assert_eq!(written(&results.view("Summary").unwrap(), Format::Certificates), slips);
}

#[test]
fn cheating_is_left_to_the_teacher() {
    assert_has(
        &refused("exam", "姓名,语文,数学\n林海,作弊,80\n周岚,60,70\n许诺,55,75\n", &[]),
        &["作弊", "Type 0", "a dash"],
    );
    let results = preset("exam", &[], "姓名,语文,数学,备注\n林海,90,80,语文作弊\n周岚,60,70,进步很大\n", &[]);
    assert_has(&notices(&results), &["`语文作弊`, but remarks change no marks"]);
    assert!(!notices(&results).contains("进步很大") && !written(&results, Format::Html).contains("作弊"));
}

#[test]
fn subjects_come_in_the_order_of_the_table() {
    let results = preset("exam", &[], "name,Maths,Art,Latin\nAda,85,70,64\n", &[]);
    assert_eq!(column(&results.view("Subjects").unwrap(), "subject"), "Maths|Art|Latin");
}

#[test]
fn one_who_sat_nothing_lacks_every_subject() {
    let results = preset("exam", &[], "name,Maths,Art\nAda,85,70\nBoris,absent,absent\nChen,55,64\n", &[]);
    assert_has(&notices(&results), &["has no result in `Maths` and `Art`"]);
}

#[test]
fn a_name_may_be_in_two_columns() {
    for (table, name) in
        [("姓,名,语文,数学\n林,海,90,80\n", "林海"), ("Surname,First name,Maths,Art\nLund,Ada,85,70\n", "Ada Lund")]
    {
        assert_has(&written(&preset("exam", &[], table, &[]), Format::Certificates), &[name]);
    }
    assert_eq!(column(&preset("exam", &[], "First name,Maths,Art\nAda,85,70\n", &[]), "total"), "155");
}
