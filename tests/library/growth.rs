//! Ten times the work gives about ten times the page. The benchmark has the times.

use crate::{assert_has, run, written};
use placings::{Format, Results};

fn assert_grows_in_step(small: usize, results: impl Fn(usize) -> Results) {
    let [few, many] = [small, 10 * small].map(|size| written(&results(size), Format::Html).len());
    assert!(many <= 11 * few, "{few} bytes, and then {many}");
}

#[test]
fn a_page_with_a_long_countback() {
    assert_grows_in_step(200, |rows| {
        let table = String::from_iter((0..rows).map(|row| format!("e{row},{},{}\n", row % 2, row * 7 % 1000)));
        run("[rank]\nby = ['countback(points within g) desc', 'points desc']", format!("id,g,points\n{table}"))
    });
}

#[test]
fn a_page_with_many_tiers() {
    for hidden in ["", "[output]\nonly = 'score > 0'"] {
        assert_grows_in_step(40, |count| {
            let tiers = String::from_iter((0..count).map(|tier| format!("{{ name = 'T{tier}', count = 1 }},")));
            let table = String::from_iter((0..count).map(|row| format!("{row}\n")));
            run(&format!("[rank]\nby = 'score desc'\n[award]\ntiers = [{tiers}]\n{hidden}"), format!("score\n{table}"))
        });
    }
}

#[test]
fn a_countback_that_is_settled_late_says_where() {
    let table =
        String::from_iter((0..80).map(|row| format!("{},{}\n", ["Al", "Bo"][row % 2], if row == 0 { 1 } else { 5 })));
    let results =
        run("[rank]\nby = 'countback(points within name) desc'\neach = 'name'", format!("name,points\n{table}"));
    assert_has(&results.explain("Al").unwrap()[0].to_string(), &["Behind Bo on the 40th best result, 1 to 5"]);
}

#[test]
fn lines_are_right_far_into_a_file() {
    for line_end in ["\n", "\r\n", "\r"] {
        // Rows of an odd length put a line end across every kind of border.
        let rows = String::from_iter((0..9000).map(|row| format!("x,{row:04}{line_end}")));
        let explanations = run("[rank]\nby = 'score asc'", format!("name,score{line_end}{rows}")).explain("x").unwrap();
        assert!(explanations.iter().map(|explanation| explanation.line).eq(2..9002));
    }
}
