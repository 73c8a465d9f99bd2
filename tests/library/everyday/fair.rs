use proptest::collection::vec;
use proptest::prelude::*;

use super::fraction::Fraction;
use super::{NAMES, assert_rows, place, preset, refused};
use crate::testing::for_all;
use crate::{assert_has, column, csv, notices, written};
use placings::Format;

const JUDGES: [&str; 4] = ["Stern", "Sunny", "Level", "Late"];

#[derive(Clone, Copy, Debug)]
struct Sheet {
    judge: usize,
    entry: usize,
    marks: [i32; 2],
}

fn category(entry: usize) -> &'static str {
    ["Biology", "Physics"][entry % 2]
}

/// The sheets that count.
struct Fair(Vec<Sheet>);

impl Fair {
    fn mean(&self, is_in: impl Fn(&Sheet) -> bool, less: impl Fn(&Sheet) -> Fraction) -> Option<Fraction> {
        let sheets = self.0.iter().filter(|sheet| is_in(sheet));
        Fraction::mean(sheets.map(|sheet| Fraction::new(sheet.marks[0] + sheet.marks[1], 1).minus(less(sheet))))
    }

    fn score(&self, entry: usize) -> Option<Fraction> {
        self.mean(|sheet| sheet.entry == entry, |_| Fraction::new(0, 1))
    }

    fn lean(&self, judge: usize) -> Option<Fraction> {
        self.mean(|sheet| sheet.judge == judge, |sheet| self.score(sheet.entry).unwrap())
    }

    fn adjusted(&self, entry: usize) -> Option<Fraction> {
        self.mean(|sheet| sheet.entry == entry, |sheet| self.lean(sheet.judge).unwrap())
    }

    fn entry_row(&self, entry: usize, adjust: bool) -> Option<String> {
        let key = |entry| Some(if adjust { self.adjusted(entry) } else { self.score(entry) }?.rounded(2));
        let rank = place(&key(entry)?, (0..NAMES.len()).filter_map(key));
        let rivals = (0..NAMES.len()).filter(|other| category(*other) == category(entry));
        let in_category = place(&key(entry)?, rivals.filter_map(key));
        let judges = self.0.iter().filter(|sheet| sheet.entry == entry).count();
        let [score, adjusted] = [self.score(entry)?, self.adjusted(entry)?].map(|it| it.to_places(2));
        let best = if rank == 1 { "Best in show" } else { "" };
        let prize = ["1st", "2nd", "3rd"].get(in_category - 1).unwrap_or(&"");
        Some(format!("{},{rank},{in_category},{judges},{score},{adjusted},{prize},{best}", NAMES[entry]))
    }

    fn judge_row(&self, judge: usize) -> Option<String> {
        let entries = self.0.iter().filter(|sheet| sheet.judge == judge).count();
        Some(format!("{},{entries},{}", JUDGES[judge], self.lean(judge)?.to_places(2)))
    }
}

#[test]
fn it_agrees_with_a_plain_model() {
    let sheet = (0..JUDGES.len(), 0..9usize, [5..9i32, 5..9i32]);
    let sheets = vec(sheet.prop_map(|(judge, entry, marks)| Sheet { judge, entry, marks }), 1..30);
    for_all(60, (sheets, any::<bool>()), |(sheets, adjust)| {
        let line = |Sheet { judge, entry, marks: [a, b] }: &Sheet| {
            format!("{},{},{},{a},{b}\n", JUDGES[*judge], NAMES[*entry], category(*entry))
        };
        let table = format!("judge,entry,category,Method,Display\n{}", String::from_iter(sheets.iter().map(line)));
        let results = preset("fair", &[("adjust", &adjust.to_string())], &table, &[]);
        let is_last = |at: &usize| {
            sheets[at + 1..].iter().all(|later| (later.judge, later.entry) != (sheets[*at].judge, sheets[*at].entry))
        };
        let fair = Fair((0..sheets.len()).filter(is_last).map(|at| sheets[at]).collect());
        let headings = ["entry", "rank", "place", "judges", "score", "adjusted", "prize", "overall_prize"];
        assert_rows(&results, "Results", &headings, (0..NAMES.len()).filter_map(|entry| fair.entry_row(entry, adjust)));
        let judges = (0..JUDGES.len()).filter_map(|judge| fair.judge_row(judge));
        assert_rows(&results, "Judges", &["judge", "entries", "lean"], judges);
    });
}

#[test]
fn a_blank_criterion_is_refused_unless_the_sheet_was_sent_again() {
    let table = "judge,entry,Method,Display\nStern,Ants,6,\nStern,Mould,7,5\nSunny,Ants,9,8\n";
    assert_has(&refused("fair", table, &[]), &["The sheet of Stern for Ants lacks a mark", "line 2"]);
    assert_eq!(column(&preset("fair", &[], &format!("{table}Stern,Ants,6,7\n"), &[]), "score"), "15.00|12.00");
}

#[test]
fn an_entry_has_one_category() {
    for (first, second) in [("Biology", "Physics"), ("Biology", ""), ("", "Biology")] {
        let table = format!("judge,entry,category,Method,Display\nStern,Ants,{first},6,7\nSunny,Ants,{second},9,8\n");
        assert_has(&refused("fair", &table, &[]), &["Ants is not in the category `Biology` on every sheet"]);
    }
}

#[test]
fn a_mark_far_above_the_rest_is_told() {
    let told = |mark: u8| {
        let others = "Stern,Mould,3,2\nSunny,Ants,2,3\nSunny,Mould,1,3\nLate,Ants,2,2\n";
        notices(&preset("fair", &[], &format!("judge,entry,Method,Display\nStern,Ants,{mark},1\n{others}"), &[]))
    };
    assert_has(&told(77), &["(may change who wins): The sheet of Stern for Ants has a mark far above", "line 2"]);
    assert!(!told(10).contains("far above"));
}

#[test]
fn the_winners_are_listed_by_category_with_their_makers() {
    let table = "judge,Project,Pupil,category,Method,Display\nStern,Kites,Bo Chen,Physics,9,9\n\
        Stern,Ants,,Biology,6,7\nSunny,Ants,Ada Lund,Biology,9,8\nSunny,Mould,Cy Dell,Biology,2,2\n";
    let results = preset("fair", &[("prizes", "1")], table, &[]);
    assert_eq!(column(&results, "made by"), "Bo Chen|Ada Lund|Cy Dell");
    assert_eq!(column(&results.view("Winners").unwrap(), "Project"), "Ants|Kites");
    assert_has(&crate::certificates::texts(&results)[0], &["presented to Ada Lund", "Ants"]);
    let nameless = preset("fair", &[], "judge,entry,Method,Display\nStern,Ants,6,7\n", &[]);
    assert!(!csv(&nameless).contains("made by"));
}

#[test]
fn forms_are_read_as_they_are_saved_and_nothing_private_is_shown() {
    let microsoft = "ID,Start time,Completion time,Email,Name,Project title,Creativity (1-10),Method (1-10),Comments\n\
        1,11/14/26 10:01:00,11/14/26 10:03:00,s@example.org,Stern,Ants,6,7,Untidy\n\
        2,11/14/26 10:05:00,11/14/26 10:06:00,u@example.org,Sunny,Ants,9,8,\n";
    let wenjuanxing = "序号,提交答卷时间,所用时间,来源,来源详情,来自IP,1、评委姓名：,2、作品名称：,3、创新性,4、科学性,总分\n\
        1,2026/11/14 10:01:00,35秒,微信,N/A,192.0.2.1(北京),王老师,蚂蚁,6,7,13\n\
        2,2026/11/14 10:05:00,48秒,微信,N/A,192.0.2.7(北京),李老师,蚂蚁,9,8,17\n";
    for table in [microsoft, wenjuanxing] {
        let results = preset("fair", &[], table, &[]);
        assert_eq!(column(&results, "score"), "15.00");
        let page = written(&results, Format::Html);
        assert!(["example.org", "10:01:00", "Untidy", "192.0.2"].iter().all(|private| !page.contains(private)));
    }
}
