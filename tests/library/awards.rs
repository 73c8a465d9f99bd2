//! Corners of rankings and awards that the random contests do not reach.

use crate::{BY_SCORE, assert_has, column, notices, refusal, run};

#[test]
fn a_team_counts_once_in_the_field_ranked_or_not() {
    let rules = "[rank]\nby = 'score desc'\neach = 'team'\nonly = 'counts'\n[award]\nfield = 'true'\ntiers = [{ name = 'Cup', top = '50%' }]";
    let results = run(rules, "team,score,counts\nA,9,y\nA,9,n\nB,8,y\nB,8,y\nC,,y\nC,,y\nD,1,y\n,5,y\n");
    assert_eq!(results.cutoffs().rows()[0].field, 4);
    assert_eq!([column(&results, "team"), column(&results, "award")], ["A|B|B|D|A|C|C|", "Cup|Cup|Cup|||||"]);
}

#[test]
fn what_an_award_reads_must_agree_within_a_team() {
    let rules =
        "[rank]\nby = 'score desc'\neach = 'team'\n[award]\neligible = 'paid'\ntiers = [{ name = 'Cup', top = 1 }]";
    assert_has(&refusal(rules, "team,score,paid\nA,9,y\nA,9,n\n"), &["line 3", "`A` is one entrant", "paid", "line 2"]);
}

#[test]
fn one_written_row_must_speak_for_all() {
    let rules = "[output]\neach = 'runner'\ncolumns = ['runner', 'club']";
    assert_eq!(column(&run(rules, "runner,club\nAnn,Hill\nann,HILL\n"), "club"), "Hill");
    assert_has(
        &refusal(rules, "runner,club\nAnn,Hill\nAnn,Dale\n"),
        &["line 3", "`club` is Dale here and Hill on line 2"],
    );
}

#[test]
fn overrides_may_pass_places_and_caps_with_a_notice() {
    let rules =
        format!("{BY_SCORE}[award]\nfixed = 'set'\nlimit = {{ school = 1 }}\ntiers = [{{ name = 'In', count = 1 }}]");
    let results = run(&rules, "id,score,school,set\na,9,X,\nb,8,Y,in\nc,,Y,In\nd,7,Z,otherwise\n");
    assert_eq!(column(&results, "award"), "|In||In");
    assert_has(
        &notices(&results),
        &["to 2, which is more than its 1 place", "decision for c passes the cap for school `Y`"],
    );
}

#[test]
fn caps_are_whole_and_a_mistyped_one_is_noticed() {
    let rules = format!("{BY_SCORE}[award]\nlimit = {{ dept = 'seats' }}\ntiers = [{{ name = 'In', top = '100%' }}]");
    assert_has(&refusal(&rules, "score,dept,seats\n9,M,1.5\n"), &["line 2", "1.5", "whole number"]);
    assert_has(&notices(&run(&rules, "score,dept,seats\n9,M,1\n8,M,11\n")), &["1 on line 2 and 11 on line 3"]);
}

#[test]
fn notices_of_one_kind_are_summed_up() {
    let table: String = (0..2000).map(|group| format!("{group},1\n{group},1\n")).collect();
    let results = run(
        &format!("{BY_SCORE}within = 'g'\n[award]\ntiers = [{{ name = 'W', top = 1 }}]"),
        format!("g,score\n{table}"),
    );
    assert_eq!(results.notices().len(), 6);
    assert_has(&notices(&results), &["There are 1,995 more notices of this kind."]);
}

#[test]
fn a_declared_column_is_grouped_by_its_type() {
    let rules = format!("[input]\ntypes.weight = 'number'\n{BY_SCORE}within = 'weight'");
    assert_eq!(column(&run(&rules, "weight,score\n52.50,1\n52.25,2\n52.5,3\n"), "rank"), "1|1|2");
}

#[test]
fn ratios_that_differ_far_down_are_told_apart() {
    let results = run("[rank]\nby = 'a / b desc'", "a,b\n1,3\n333333333333333333333334,1e24\n2,6\n1e30,7\n");
    assert_eq!([column(&results, "rank"), column(&results, "b")], ["1|2|3|3", "7|1e24|3|6"]);
}

#[test]
fn every_fault_is_listed_up_to_twenty() {
    let table: String = (0..25).map(|row| format!("{},x{row}\n{},1\n", 2 * row, 2 * row + 1)).collect();
    let error = crate::try_with(
        &format!("[input]\nid = 'id'\n{BY_SCORE}"),
        format!("id,score\n{table}0,1\n,1\n"),
        &Default::default(),
    )
    .unwrap_err();
    assert_eq!((error.faults().len(), error.omitted()), (20, 7));
    assert_eq!(
        (error.faults()[1].file(), error.faults()[1].line(), error.faults()[1].column()),
        (Some("table.csv"), Some(4), Some("score"))
    );
}

#[test]
fn ties_are_numbered_alike_across_the_jobs_of_a_large_group() {
    let table = (0..140_001).fold("score\n".to_owned(), |table, row| table + &format!("{}\n", row / 3));
    for (method, last) in
        [("competition", "139999"), ("dense", "46667"), ("modified", "140001"), ("fractional", "140000")]
    {
        let results = run(&format!("{BY_SCORE}method = '{method}'\n[output]\nonly = 'score = 0'"), &table);
        assert_eq!(column(&results, "rank"), [last; 3].join("|"));
    }
}
