//! The same for joined tables, choices and head to head, in one view or two.

use std::cell::Cell;

use placings::{ErrorKind, Format, Results};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::{private, public};
use crate::testing::for_all;
use crate::{bytes, try_tables};

/// A table's name, its header, how each row starts, and the cells that each of its other columns may hold.
pub type Shape = (&'static str, &'static str, &'static [&'static str], &'static [&'static [&'static str]]);

/// The first of `shapes` is the input. A run with one cell changed that shows the same must publish the same.
/// Gives how often the organiser was told something else, and so there was something to give away.
pub fn check(shapes: &[Shape], rules: impl Strategy<Value = String>) -> usize {
    let size = shapes.iter().map(|(_, _, starts, columns)| starts.len() * columns.len()).sum::<usize>();
    let decide = |rules: &str, picks: &[Index]| {
        let mut picks = picks.iter();
        let texts = Vec::from_iter(shapes.iter().map(|(_, header, starts, columns)| {
            let line = |start: &&str| {
                let cells = Vec::from_iter(columns.iter().map(|cells| *picks.next().unwrap().get(cells)));
                format!("{start},{}\n", cells.join(","))
            };
            format!("{header}\n{}", String::from_iter(starts.iter().map(line)))
        }));
        let tables = Vec::from_iter(shapes.iter().zip(&texts).map(|((name, ..), text)| (*name, &**text)));
        let results = try_tables(rules, &tables[..1], &tables[1..]);
        results.inspect_err(|error| assert_eq!(error.kind(), ErrorKind::Tie, "{error}")).ok()
    };
    let shown = |results: &Results| Vec::from_iter(results.views().map(|view| public(&results.view(view).unwrap())));
    let published = |results: &Results| [Format::Html, Format::Xlsx].map(|format| bytes(results, format));
    let telling = Cell::new(0);
    let edits = vec((0..size, any::<Index>()), 16);
    for_all(80, (rules, vec(any::<Index>(), size), edits), |(rules, mut picks, edits)| {
        let Some(first) = decide(&rules, &picks) else { return };
        let (seen, expected, mut told) = (shown(&first), published(&first), private(&first));
        for (at, pick) in edits {
            let mut edited = picks.clone();
            edited[at] = pick;
            let Some(other) = decide(&rules, &edited).filter(|other| shown(other) == seen) else { continue };
            picks = edited;
            telling.update(|count| count + usize::from(std::mem::replace(&mut told, private(&other)) != told));
            assert!(published(&other) == expected, "{rules}");
        }
    });
    telling.get()
}

/// A view that has the columns `always`, some of `others`, and one of the `extras`.
pub fn view(
    name: &'static str,
    always: &'static [&'static str],
    others: &'static [&'static str],
    extras: &'static [&'static str],
) -> impl Strategy<Value = String> {
    (subsequence(others, 0..=others.len()), select(extras)).prop_map(move |(others, extra)| {
        format!("[[output]]\nname = '{name}'\ncolumns = {:?}\n{extra}\n", [always, &others[..]].concat())
    })
}

const YES_OR_NO: &[&str] = &["yes", "yes", "no"];

#[test]
fn with_joins() {
    let shapes: [Shape; 3] = [
        ("marks.csv", "id,score", &["a", "b", "c", "d", "e"], &[&["1", "2", "3", ""]]),
        ("entries", "id,club,age,listed", &["e", "d", "c", "b"], &[&["x", "y"], &["9", "10", "11"], YES_OR_NO]),
        ("clubs", "club,bonus,seats", &["x", "y"], &[&["0", "1", "2"], &["1", "2"]]),
    ];
    let by = select(&["['score desc', 'age asc']", "'total desc'", "['total desc', 'sum(age within club) asc']"]);
    let award = subsequence(&["eligible = 'age < 11'", "limit = { club = 'seats' }"], 0..=2);
    let columns = &["rank", "score", "club", "age", "bonus", "seats", "total"];
    let views = (
        view("One", &["id", "award"], columns, &["", "only = 'listed'", "order = 'id'"]),
        proptest::option::of(view("Two", &["id"], columns, &["", "only = 'listed'", "split = 'club'"])),
    );
    let rules = (by, select(&["", "within = 'club'"]), award, views).prop_map(|(by, within, award, (one, two))| {
        format!(
            "[[join]]\ntable = 'entries'\non = 'id'\nmissing = 'blank'\n[[join]]\ntable = 'clubs'\non = 'club'\nmissing = 'blank'\n\
             [columns]\ntotal = 'score + coalesce(bonus, 0)'\n[rank]\nby = {by}\n{within}\n\
             [award]\nties = 'split'\n{}\ntiers = [{{ name = 'Gold', count = 1 }}, {{ name = 'Silver', top = '70%' }}]\n{one}{}",
            award.join("\n"),
            two.unwrap_or_default()
        )
    });
    let telling = check(&shapes, rules);
    assert!(telling > 30, "{telling}");
}

#[test]
fn with_choices() {
    let (scores, first, later): (&[&str], &[&str], &[&str]) =
        (&["1", "2", "3", "4"], &["Art", "Law"], &["Art", "Law", "Maths", ""]);
    let columns = Vec::leak(vec![scores, &["x", "y"], first, later]);
    let shapes: [Shape; 2] = [
        ("forms.csv", "id,score,school,choice1,choice2", &["a", "b", "c", "d", "e"], columns),
        ("programmes", "programme,seats", &["Art", "Law", "Maths"], &[&["1", "2"]]),
    ];
    let award = subsequence(&["limit = { school = 1 }", "otherwise = 'Out'"], 0..=2);
    let holds = select(&["'Offer'", "['Offer', 'Waiting']"]);
    let columns = &["rank", "programme", "choice", "score", "school", "seats"];
    let views = (
        view("One", &["id", "award"], columns, &["", "only = \"award = 'Offer'\"", "order = 'id'"]),
        proptest::option::of(view("Two", &["id", "programme"], columns, &["", "only = \"award = 'Waiting'\""])),
    );
    let rules = (award, holds, views).prop_map(|(award, holds, (one, two))| {
        format!(
            "[unfold]\ninto.programme = 'choice1..'\nnumber = 'choice'\nneeds = 'programme'\n\
             [[join]]\ntable = 'programmes'\non = 'programme'\n[rank]\nby = 'score desc'\nwithin = 'programme'\n\
             [award]\none_per = 'id'\nprefer = 'choice'\nholds = {holds}\nties = 'split'\n{}\n\
             tiers = [{{ name = 'Offer', count = 'seats' }}, {{ name = 'Waiting', count = 1 }}]\n{one}{}",
            award.join("\n"),
            two.unwrap_or_default()
        )
    });
    let telling = check(&shapes, rules);
    assert!(telling > 30, "{telling}");
}

#[test]
fn with_head_to_head() {
    let fixtures = &["A,B", "A,C", "A,D", "B,C", "B,D", "C,D"];
    let shapes: [Shape; 1] =
        [("games.csv", "home,away,result,listed", fixtures, &[&["1-0", "2-0", "0-1", "1-2", "1-1", "0-0"], YES_OR_NO])];
    let ranking = subsequence(&["among_tied = 'again'", "meetings = 1"], 0..=2);
    let table = &["each = 'team'", "each = 'team'\nonly = \"team != 'D'\""];
    let games = &["against", "goals", "conceded", "earned", "points", "rank"];
    let views = (
        view("Table", &["rank", "team"], &["points", "award"], table),
        proptest::option::of(view("Games", &["team"], games, &["", "only = 'listed'", "order = 'team'"])),
    );
    let rules = (ranking, views).prop_map(|(ranking, (one, two))| {
        format!(
            "[unfold]\ninto.team = ['home', 'away']\ninto.goals = 'result'\n\
             [columns]\nagainst = 'opponent(team)'\nconceded = 'opponent(goals)'\n\
             earned = 'if(goals > conceded, 2, goals = conceded, 1, 0)'\npoints = 'sum(earned within team)'\n\
             [rank]\neach = 'team'\nby = ['points desc', 'head_to_head(earned) desc', 'head_to_head(goals) desc']\n{}\n\
             [award]\ntiers = [{{ name = 'Up', count = 2 }}]\n{one}{}",
            ranking.join("\n"),
            two.unwrap_or_default()
        )
    });
    let telling = check(&shapes, rules);
    assert!(telling > 30, "{telling}");
}
