//! Shapes whose cost must grow no faster than their size. The benchmark has the times, and these have the results.

use crate::{assert_has, column, run, try_with, written};
use placings::{Format, ReadOptions};

/// Two programmes are full, with `seats` each. A newcomer puts out the last at X, who puts out the last at Y, who puts
/// out the next at X, and so on.
fn bouncing(seats: usize) -> String {
    let entrant = |at: usize| {
        let ([own, other], score) = (if at.is_multiple_of(2) { ["X", "Y"] } else { ["Y", "X"] }, 10 * seats + at);
        format!("e{at},{own},{at},{},1\ne{at},{other},{score},{},1\n", at % 2, (at + 1) % 2)
    };
    let rows = String::from_iter((0..2 * seats).map(entrant));
    format!("id,programme,score,school,odd\n{rows}new,X,{},0,1\n", 5 * seats)
}

#[test]
fn a_chain_of_displacements_goes_to_its_end_under_caps_and_several_tiers() {
    let awards = [
        "limit = { school = 400 }\ntiers = [{ name = 'In', count = 300 }]",
        "limit = { school = 300 }\ntiers = [{ name = 'In', count = 400 }]",
        "limit = { school = 300, id = 1 }\nties = 'split'\ntiers = [{ name = 'In', count = 300 }]",
        "holds = 'In'\ntiers = [{ name = 'In', count = 100 }, { name = 'In', count = 200 }]",
        "holds = 'In'\nties = 'exclude'\ntiers = [{ name = 'In', count = 9, when = 'odd = 1' }, { name = 'In', top = 300 }]",
    ];
    // Everyone ends at their second choice, and the newcomer, who is below all those, is put out last.
    let expected = "Out|In|".repeat(600) + "Out";
    for award in awards {
        let rules = format!(
            "[rank]\nby = 'score desc'\nwithin = 'programme'\n[award]\none_per = 'id'\notherwise = 'Out'\n{award}"
        );
        let results = run(&rules, bouncing(300));
        let mut awards = Vec::from_iter(
            column(&results, "award").split('|').enumerate().map(|(at, it)| (results.source_row(at), it.to_owned())),
        );
        awards.sort_unstable();
        assert_eq!(Vec::from_iter(awards.into_iter().map(|(_, award)| award)).join("|"), expected, "{award}");
    }
}

#[test]
fn a_row_that_comes_too_low_still_gets_room_that_is_made_in_its_round() {
    // In the second round c and d come to x. There d fills a cap of a, of b and of g, so c has a place after all.
    let rules = "[unfold]\ninto.club = 'c1..'\nneeds = 'club'\n[rank]\nby = 'score desc'\nwithin = 'club'\n[award]\n\
one_per = 'id'\nties = 'split'\nlimit = { school = 1, town = 1, age = 1 }\ntiers = [{ name = 'In', count = \"if(club = 'y', 0, 3)\" }]\n\
[output]\nonly = \"award = 'In'\"\norder = 'id'";
    let table = "id,score,school,town,age,c1,c2\na,8,s,u,1,x,\nb,7,r,t,2,x,\nf,6,q,v,3,x,\ng,5,p,w,4,x,\n\
c,3,o,z,5,y,x\nd,9,s,t,4,y,x\n";
    let results = run(rules, table);
    assert_eq!([column(&results, "id"), column(&results, "club")], ["c|d|f", "x|x|x"]);
}

#[test]
fn a_chain_of_wins_is_ranked_up_to_a_limit_and_refused_past_it() {
    for among_tied in ["again", "restart"] {
        let rules = format!(
            "[unfold]\ninto.team = ['home', 'away']\ninto.goals = ['for', 'against']\n[rank]\neach = 'team'\n\
by = 'head_to_head(goals - opponent(goals)) desc'\namong_tied = '{among_tied}'\n[output]\neach = 'team'\ncolumns = ['team']"
        );
        let chain = |matches: usize| {
            "home,away,for,against\n".to_owned()
                + &String::from_iter((0..matches).map(|at| format!("T{at},T{},1,0\n", at + 1)))
        };
        let in_order = Vec::from_iter((0..=200).map(|at| format!("T{at}"))).join("|");
        assert_eq!(column(&run(&rules, chain(200)), "team"), in_order);
        let error = try_with(&rules, chain(5000), &ReadOptions::default()).unwrap_err();
        assert_eq!(error.faults()[0].code(), "limit");
        assert_has(&error.to_string(), &["limit of 250,000 matches", "only once", "`among_tied`"]);
    }
}

#[test]
fn far_cells_of_wide_rows_are_found_and_marked() {
    let mark = |row: usize, at: usize| (at * 7 + row * 3) % 100;
    let line = |cell: &dyn Fn(usize) -> String| String::from_iter((0..100).map(|at| format!(",{}", cell(at)))) + "\n";
    let rows = (0..3).map(|row| format!("\"e,{row}\"{}", line(&|at| format!("\"{}\"", mark(row, at)))));
    let table = format!("id{}{}", line(&|at| format!("c{at}")), String::from_iter(rows));
    let rules = "[columns]\nmean = 'mean_trimmed(10, c0..c99)'\n[output]\nmark_dropped = true";
    let (results, is_dropped) = (run(rules, &table), |mark: usize| !(10..90).contains(&mark));
    let (plain, first) = (written(&results, Format::Csv), results.columns().position(|name| name == "c0").unwrap());
    let markdown = written(&results, Format::Markdown);
    for (row, line) in markdown.lines().skip(2).enumerate() {
        for (at, cell) in line.split('|').skip(1 + first).take(100).enumerate() {
            let own = mark(row, at);
            assert_eq!(cell.trim(), if is_dropped(own) { format!("({own})") } else { own.to_string() });
            assert_eq!(results.column(first + at).unwrap().is_dropped(row), is_dropped(own));
        }
    }
    assert_eq!(markdown.matches('(').count(), 60);
    assert_eq!(written(&results, Format::Csv), plain);
    assert!(run(rules, &table).column(first).unwrap().is_dropped(0), "marks are found when they are first asked for");
}
