//! What the rules of those presets rest on, apart from them.

use crate::{assert_has, column, csv, notices, refusal, run, try_tables, written};
use placings::{Format, Rules};

const MARKS: &str = "name,a,b\nAda,3,4\nBoris,5,1\n";
const KEEP: &str = "[unfold]\ninto.mark = 'a..b'\nlabel = 'paper'\nkeep = true\n";
const WHOLE: &str = "[[output]]\nname = 'Whole'\n";
const PARTS: &str = "[[output]]\nname = 'Parts'\ncolumns = ['name', 'paper', 'mark']\n";

#[test]
fn whole_rows_and_their_parts_each_have_their_own_columns() {
    let rules = format!(
        "{KEEP}[input]\nid = 'name'\ntypes.mark = 'number'\n\
        [columns]\ntotal = 'a + b'\nshout = \"name & '!'\"\n[[rank]]\nby = 'total desc'\n\
        [[rank]]\nname = 'place'\nby = 'mark desc'\nwithin = 'paper'\n\
        [award]\nrank = 'place'\ntiers = [{{ name = 'Top', count = 1 }}]\n\
        {WHOLE}columns = ['rank', 'shout', 'a..b', 'total']\n\
        [[output]]\nname = 'Parts'\ncolumns = ['paper', 'place', 'shout', 'mark', 'award']\n"
    );
    Rules::parse("rules", &rules).unwrap().check().unwrap();
    let results = run(&rules, MARKS);
    assert_eq!(csv(&results), "rank,shout,a,b,total\n1,Ada!,3,4,7\n2,Boris!,5,1,6\n");
    let parts = "paper,place,shout,mark,award\na,1,Boris!,5,Top\na,2,Ada!,3,\nb,1,Ada!,4,Top\nb,2,Boris!,1,\n";
    assert_eq!(csv(&results.view("Parts").unwrap()), parts);
    assert_has(&written(&results, Format::Html), &["Whole", "Parts", "Top"]);
    assert_has(&refusal(&rules, format!("{MARKS}Ada,1,1\n")), &["Ada", "lines 2 and 4"]);
}

#[test]
fn kept_rows_and_parts_are_not_mixed() {
    let refused = |rest: String| refusal(&format!("{KEEP}{rest}"), MARKS);
    assert_has(&refused(format!("{PARTS}{WHOLE}")), &["the first view shows the parts"]);
    assert_has(&refused(WHOLE.to_owned()), &["no view shows the parts"]);
    assert_has(&refused(format!("{WHOLE}{PARTS}[[output]]\nname = 'More'\n")), &["follows one of the parts"]);
    let ranked = format!("[rank]\nby = 'a desc'\n{WHOLE}columns = 'rank'\n{PARTS}order = 'rank'\n");
    assert_has(&refused(ranked), &["`rank` is worked out on whole rows"]);
    let unseen = format!("[rank]\nby = 'row() desc'\n{WHOLE}{PARTS}order = 'rank'\n");
    assert_has(&refused(unseen), &["`rank` is worked out on whole rows"]);
}

#[test]
fn a_notice_may_stop_the_run() {
    let rules = "[columns]\ntotal = 'a + b'\n[[notice]]\nwhen = 'total > 6'\ntext = '{name} has {total}'\n\
        help = 'Add it up again'\nweight = 'error'";
    assert_has(&refusal(rules, MARKS), &["Ada has 7", "line 2", "Add it up again"]);
    assert_eq!(notices(&run(rules, "name,a,b\nAda,3,3\n")), "");
}

#[test]
fn a_countback_may_run_either_way() {
    let rules = "[rank]\nby = \"countback(a, b) asc if game = 'golf'\"\nwithin = 'game'";
    let results = run(rules, "name,game,a,b\nAl,golf,3,5\nBo,golf,4,3\nCy,golf,3,\nDi,darts,3,5\nEd,darts,5,4\n");
    assert_eq!(column(&results, "name"), "Ed|Di|Bo|Al|Cy");
    assert_has(&results.explain("Di").unwrap()[0].to_string(), &["Behind Ed on the 2nd best result, 3 to 4"]);
    assert_has(&refusal("[rank]\nby = 'a asc if b > 1'", MARKS), &["only a countback"]);
}

#[test]
fn namesakes_are_matched_one_to_one() {
    let rules = "[[join]]\ntable = 'old'\non = 'name'\napart = ['id', 'form']\nmissing = 'blank'\nspare = 'ignore'\n\
        [output]\ncolumns = ['name', 'was']";
    let was =
        |ours: &str, theirs: &str| column(&try_tables(rules, &[("t.csv", ours)], &[("old", theirs)]).unwrap(), "was");
    assert_eq!(was("name,id\nAl,1\nAl,2\nBo,3\n", "name,id,was\nAl,02,x\nal,1,y\nBo,9,z\n"), "y|x|z");
    assert_eq!(was("name,id,form\nAl,1,A\nAl,2,B\n", "name,id,form,was\nAl,7,B,x\nAl,8,A,y\n"), "y|x");
    assert_eq!(was("name,form\nAl,A\nAl,B\n", "name,form,was\nAl,B,x\n"), "|x");
    assert_eq!(was("name,form\nAl,A\nAl,B\n", "name,was\nAl,x\n"), "|");
}

#[test]
fn phrases_are_taken_out_only_whole() {
    let rules = "[columns]\nbare = \"without(text, 'men', 'year #', 'year #/#', '男子')\"\nhas = \"contains(text, 'x', 'WOM')\"";
    let results =
        run(rules, "id,text\n1,MEN 100m\n2,Women\n3,Year 5/6 relay\n4,Year 100m\n5,男子跳远\n6,Year 10\n7,\n");
    assert_eq!(column(&results, "bare"), "100m|women|relay|m|跳远||");
    assert_eq!(column(&results, "has"), "false|true|false|false|false|false|false");
}

#[test]
fn braces_with_several_columns_give_their_headings() {
    let rules = "[rank]\nby = 'a desc'\n[certificate]\ntext = '{name}: {a..b} and {rank, a}'";
    assert_has(
        &written(&run(rules, "name,a,b\nAda,3,\n"), Format::Certificates),
        &[">A\u{A0}3<", ">Rank\u{A0}1 · A\u{A0}3<"],
    );
    assert_has(&refusal(&rules.replace("rank, a", "rank, c"), MARKS), &["no column `c`"]);
}
