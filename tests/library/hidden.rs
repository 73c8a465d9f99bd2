//! What `[output]` hides has no part in a page, a workbook, or what is shown to a room.

mod names;
mod shapes;

use crate::testing::for_all;
use crate::{assert_has, bytes, run, try_with, written};
use placings::{ErrorKind, Format, Results, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use std::cell::Cell;

/// Each column but the id, and the cells that it may hold.
const COLUMNS: [(&str, &[&str]); 8] = [
    ("group", &["a", "A", "b"]),
    ("team", &["x", "y", "z"]),
    ("score", &["1", "2", "3", "3.0", "4", "5", "", "DNF"]),
    ("extra", &["1", "2", "0:03", ""]),
    ("reserved", &["yes", "no"]),
    ("official", &["yes", "yes", "no"]),
    ("override", &["", "", "", "", "", "Gold", "Rest"]),
    ("listed", &["yes", "yes", "no"]),
];

fn rules() -> impl Strategy<Value = (String, Vec<&'static str>)> {
    let by = select(&[
        "'score desc'",
        "['score desc', 'extra asc']",
        "['total desc', 'extra asc']",
        "['score desc', 'countback(extra within team) asc']",
        "['team_score desc', 'score desc']",
    ]);
    let ranking = subsequence(&["within = 'group'", "only = 'official'", "method = 'ordinal'"], 0..=2);
    let award = subsequence(
        &["eligible = 'official'", "fixed = 'override'", "limit = { team = 1 }", "field = 10", "otherwise = 'Rest'"],
        0..=5,
    );
    let tiers = subsequence(
        &[
            "{ name = 'Gold', count = 1, when = 'reserved' }",
            "{ name = 'Silver', count = 2, ties = 'exclude' }",
            "{ name = 'Silver', top = '70%' }",
            "{ name = 'Mention', when = 'score >= mean(score within group)' }",
        ],
        0..=3,
    );
    let shown = subsequence(
        &["rank", "group", "team", "score", "extra", "reserved", "official", "override", "total", "team_score"],
        0..=9,
    );
    let output = subsequence(&["only = 'listed'", "order = 'id'"], 0..=2);
    (by, ranking, award, tiers, shown, output).prop_map(|(by, ranking, award, tiers, shown, output)| {
        let award =
            award.join("\n").replace("fixed = 'override'", "fixed = \"if(override = 'Rest', 'otherwise', override)\"");
        let rules = format!(
            "[columns]\ntotal = 'score / 3 + coalesce(extra, 0)'\nteam_score = 'sum_highest(2, score within team)'\n\
             [rank]\nby = {by}\n{}\n[award]\nties = 'split'\n{award}\ntiers = [{{ name = 'Gold', top = '30%' }}, {}]\n\
             [output]\ncolumns = {:?}\n{}",
            ranking.join("\n"),
            tiers.join(", "),
            [&["id", "award"], &shown[..]].concat(),
            output.join("\n"),
        );
        (rules, shown)
    })
}

fn decide(rules: &str, rows: &[[&str; 8]]) -> Option<Results> {
    let lines = rows.iter().enumerate().map(|(id, row)| format!("e{id},{}\n", row.join(",")));
    let table = format!("id,{}\n{}", COLUMNS.map(|(name, _)| name).join(","), String::from_iter(lines));
    try_with(rules, table, &Default::default())
        .inspect_err(|error| assert_eq!(error.kind(), ErrorKind::Tie, "{error}"))
        .ok()
}

/// All that may be published.
fn public(results: &Results) -> (Vec<Vec<String>>, Vec<(String, u64)>) {
    let fields = results.cutoffs().rows().iter().map(|cutoff| (cutoff.group.to_lowercase(), cutoff.field)).collect();
    (results.rows().collect(), fields)
}

/// All that the board, the picture, the text and the prize-giving are given.
fn for_a_room(results: &Results) -> String {
    serde_json::json!([results.show(usize::MAX).unwrap(), results.ceremonies().unwrap()]).to_string()
}

/// What the organiser is told of the rows that are shown.
fn private(results: &Results) -> String {
    let rows = (0..results.row_count()).map(|at| results.explain_source_row(results.source_row(at).unwrap()).unwrap());
    format!("{:?} {:?}", Vec::from_iter(rows), results.cutoffs())
}

#[test]
fn runs_that_show_the_same_publish_the_same() {
    let row = || COLUMNS.map(|(_, cells)| select(cells));
    let edits = vec((any::<Index>(), 0..COLUMNS.len(), any::<Index>()), 20);
    // Pairs in which the organiser's reasons differ, and so there was something to give away.
    let (telling, telling_rows) = (Cell::new(0), Cell::new(0));
    for_all(400, (rules(), vec(row(), 1..9), edits), |((rules, shown), mut rows, edits)| {
        let Some(first) = decide(&rules, &rows) else { return };
        let published = |results: &Results| {
            ([Format::Html, Format::Xlsx].map(|format| bytes(results, format)), for_a_room(results))
        };
        let (expected, mut told) = (published(&first), private(&first));
        // Each edit that changes nothing public is kept, so the tables drift far apart.
        for (row, column, cell) in edits {
            let (mut edited, row, (name, cells)) = (rows.clone(), row.index(rows.len()), COLUMNS[column]);
            let is_hidden_row = rules.contains("'listed'") && rows[row][7] == "no";
            edited[row][column] = *cell.get(cells);
            if edited == rows || (shown.contains(&name) && !is_hidden_row) {
                continue;
            }
            let Some(other) = decide(&rules, &edited).filter(|other| public(other) == public(&first)) else { continue };
            rows = edited;
            if std::mem::replace(&mut told, private(&other)) != told {
                if is_hidden_row { &telling_rows } else { &telling }.update(|count| count + 1);
            }
            assert!(published(&other) == expected, "{rules}\n{rows:?}");
        }
    });
    assert!(telling.get() > 200 && telling_rows.get() > 50, "{telling:?} {telling_rows:?}");
}

#[test]
fn a_reserved_place_an_override_and_a_cap_look_alike() {
    let rules = Rules::preset("scholarship").unwrap().text().split("[[output]]").next().unwrap().to_owned()
        + "[output]\ncolumns = ['rank', 'id', 'outcome']";
    let table = std::fs::read_to_string("examples/scholarship.csv").unwrap();
    // The same list by other means: nobody is capped or has a reserved place, and a committee has said it all.
    let results = run(&rules, table);
    let rows = results.rows().map(|row| format!("{},,,,-{},,{}\n", row[1], row[0], row[2]));
    let other = run(&rules, "id,school,dept,seats,score,reserved,override\n".to_owned() + &String::from_iter(rows));
    assert_ne!(private(&results), private(&other));
    for format in [Format::Html, Format::Xlsx] {
        assert!(bytes(&results, format) == bytes(&other, format));
    }
    insta::assert_snapshot!(String::from_iter(
        [0, 2, 9].map(|at| format!("{}\n", results.explain_published(at).unwrap()))
    ));
}

#[test]
fn a_countback_does_not_list_hidden_rows() {
    let rules =
        "[rank]\nby = ['score desc', 'countback(best within team) desc']\n[output]\nonly = \"name != 'Hidden'\"";
    let results = run(rules, "name,team,score,best\nAl,x,9,1\nBo,y,9,2\nHidden,x,1,77.125\n");
    assert!(!written(&results, Format::Html).contains("77.125"));
    assert_has(&results.explain("Al").unwrap()[0].to_string(), &["77.125 to 2"]);
}

#[test]
fn a_list_of_winners_keeps_its_cut_offs() {
    let rules = "[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', top = 1 }, { name = 'Silver', top = '50%' }]\n\
                 [output]\nonly = 'award is not blank'";
    let results = run(rules, "name,score\nAl,9\nBo,8\nCy,7\nDi,6.125\nEd,5\nFay,4\n");
    assert_has(
        &written(&results, Format::Html),
        &["<td data-label=\"Awarded\">2<td data-label=\"Last in\">7<", "field of 6"],
    );
    insta::assert_snapshot!(results.explain_published(1).unwrap());
}

#[test]
fn a_shown_cell_keeps_its_meaning() {
    let rules = "[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', top = 1 }]";
    let published = run(rules, "name;score\nAl;2,500\nBo;1,250\n").explain_published(1).unwrap();
    assert_has(&published.to_string(), &["cut-off for Gold by 1.25 on score, 1,250 to 2,500"]);
}

#[test]
fn joins_grids_and_sections_publish_only_what_they_show() {
    let rules = "[input]\nsource = 'race'\n[[join]]\ntable = 'members'\non = 'name'\n[columns]\nwon = 'by_place(place, 6, 4, 2)'\ntotal = 'sum_highest(1, won within name)'\n\
[[rank]]\nby = ['total desc', 'fee desc']\neach = 'name'\n[[rank]]\nname = 'place'\nby = 'time asc'\nwithin = 'race'\n\
[award]\ntiers = [{ name = 'Cup', count = 'cups' }]\n\
[[output]]\nname = 'Grid'\nonly = 'listed'\neach = 'name'\ncolumns = ['rank', 'name', 'won', 'total', 'award']\nacross = { race = 'won' }\nmark_dropped = true\n\
[[output]]\nname = 'Races'\nonly = 'listed'\nsplit = 'race'\ncolumns = ['place', 'name', 'won']";
    let telling = Cell::new(0);
    for_all(
        60,
        (vec(1..4u8, 6), vec(1..3u8, 3), vec((vec(1..4u8, 6), vec(1..3u8, 3), 1..9u8), 8)),
        |(times, fees, others)| {
            let decide = |times: &[u8], fees: &[u8], scale: u8, folder: &str| {
                let race = |times: &[u8]| {
                    format!("name,time\nAl,{}\nBo,{}\nCy,{}\n", times[0] * scale, times[1] * scale, times[2] * scale)
                };
                let members = format!(
                    "name,fee,cups,listed\nAl,{},1,y\nBo,{},1,y\nCy,{},1,n\n",
                    fees[0] * scale,
                    fees[1] * scale,
                    fees[2] * scale
                );
                let files = [
                    (&*format!("{folder}/r1.csv"), &*race(&times[..3])),
                    (&*format!("{folder}/r2.csv"), &*race(&times[3..])),
                ];
                crate::try_tables(rules, &files, &[("members", &members)]).unwrap()
            };
            let shown = |results: &Results| {
                Vec::from_iter(results.views().map(|view| written(&results.view(view).unwrap(), Format::Table)))
            };
            let first = decide(&times, &fees, 1, "a");
            for (other_times, other_fees, scale) in others {
                let all = [decide(&times, &other_fees, scale, "b"), decide(&other_times, &fees, scale, "b")];
                for other in all.iter().filter(|other| shown(other) == shown(&first)) {
                    telling.update(|count| count + 1);
                    assert_eq!(for_a_room(other), for_a_room(&first));
                    assert!(
                        [Format::Html, Format::Xlsx]
                            .into_iter()
                            .all(|format| bytes(other, format) == bytes(&first, format))
                    );
                }
            }
        },
    );
    assert!(telling.get() > 200, "{telling:?}");
}

#[test]
fn a_grid_tells_its_countback_but_not_which_empty_cells_were_rows() {
    let rules = Rules::preset("series").unwrap().text().to_owned();
    let [with_row, without] =
        ["Bo,2,\n", ""].map(|row| run(&rules, format!("entrant,event,points\nAl,1,6\nAl,2,4\nBo,1,5\n{row}Bo,3,5\n")));
    assert!(bytes(&with_row, Format::Html) == bytes(&without, Format::Html));
    assert_has(
        &with_row.explain_published(1).unwrap().to_string(),
        &["Level with Al on total (10), and behind them on the best result, 5 to 6"],
    );
}

#[test]
fn views_that_a_reader_cannot_match_are_not_put_together() {
    let rules = "[rank]\nby = 'score desc'\n[[output]]\nname = 'Places'\ncolumns = ['rank', 'name']\n[[output]]\nname = 'Scores'\ncolumns = ['score']\norder = 'seat'";
    let [one, other] =
        ["Al,9,1\nBo,5,2\n", "Al,9,2\nBo,5,1\n"].map(|rows| run(rules, format!("name,score,seat\n{rows}")));
    for results in [one, other] {
        assert_has(&results.explain_published(0).unwrap().to_string(), &["not shown here"]);
    }
    let by_name = run(&rules.replace("['score']", "['name', 'score']"), "name,score,seat\nAl,9,2\nBo,5,1\n");
    assert_has(&by_name.explain_published(0).unwrap().to_string(), &["Ahead of Bo by 4 on score, 9 to 5"]);
}
