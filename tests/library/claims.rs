//! Every sentence of a published reason is true of the whole contest, whatever the page hides.

mod choices;
mod head_to_head;
mod told;

use std::cell::RefCell;
use std::collections::BTreeSet;

use placings::{ErrorKind, Format, Results, Rules, Verdict};
use proptest::collection::vec;
use proptest::sample::{select, subsequence};

use crate::testing::for_all;
use crate::{column, run, try_tables, written};

const AWARDS: [&str; 4] = ["Gold", "Silver", "Mention", ""];

/// All that is known of one entrant.
#[derive(Clone, Debug, Default)]
struct Entrant {
    id: String,
    group: &'static str,
    /// Where the score alone does not say it.
    rank: i64,
    team: &'static str,
    score: i64,
    is_rural: bool,
    is_official: bool,
    is_listed: bool,
    /// Empty for none, as is `award`.
    fixed: &'static str,
    award: String,
    /// What the organiser is told of each tier.
    verdicts: Vec<(String, Verdict)>,
}

/// One entrant, and the tier that a sentence is about unless it names one.
struct Subject<'a> {
    all: &'a [Entrant],
    own: &'a Entrant,
    tier: &'a str,
}

impl Subject<'_> {
    fn holders(&self, tier: &str) -> impl Iterator<Item = &Entrant> {
        self.all.iter().filter(move |it| it.award == tier)
    }

    fn last_listed(&self, tier: &str) -> Option<i64> {
        self.holders(tier).filter(|it| it.is_listed).map(|it| it.score).min()
    }

    /// The score, if somebody with it took the tier by rank.
    fn by_rank(&self, tier: &str, score: &str) -> Option<i64> {
        self.holders(tier).filter(|it| it.fixed.is_empty()).map(|it| it.score).find(|it| *it == number(score))
    }

    /// Whether that is the `last` score, and the entrant is so far below it.
    fn is_short(&self, last: Option<i64>, score: &str, gap: &str) -> bool {
        last == Some(number(score)) && number(score) - self.own.score == number(gap) && number(gap) > 0
    }

    fn is_own(&self, score: &str) -> bool {
        number(score) == self.own.score
    }

    fn placed_above(&self) -> i64 {
        self.holders("Gold").count() as i64
    }

    fn had(&self, tier: &str, verdict: Verdict) -> bool {
        self.own.verdicts.contains(&(tier.to_owned(), verdict))
    }

    fn leads_those_below(&self, tier: &str) -> bool {
        let place = |award: &str| AWARDS.iter().position(|it| *it == award);
        self.all.iter().all(|it| !it.is_listed || place(&it.award) <= place(tier) || it.score < self.own.score)
    }

    fn field(&self) -> i64 {
        self.all.iter().filter(|it| it.is_official).count() as i64
    }

    fn score_of(&self, id: &str) -> i64 {
        self.all.iter().find(|it| it.id.eq_ignore_ascii_case(id)).unwrap().score
    }

    fn level(&self) -> impl Iterator<Item = &Entrant> {
        self.all.iter().filter(|it| it.score == self.own.score && it.id != self.own.id)
    }
}

fn number(text: &str) -> i64 {
    text.parse().unwrap()
}

/// A sentence with gaps, and what must hold of those.
type Claim = (&'static str, fn(&Subject, &[&str]) -> bool);

#[rustfmt::skip]
const CLAIMS: &[Claim] = &[
    ("This was decided by details that are not shown here", |_, _| true),
    ("The organisers set this, whatever the rank", |s, _| s.own.fixed == s.own.award && !s.own.fixed.is_empty()),
    ("Not eligible", |s, _| !s.own.is_official),
    ("This entry is not marked “official”", |s, _| !s.own.is_official),
    ("Missed the cut-off for _ by _ on score, _ to _",
        |s, g| s.is_own(g[2]) && s.is_short(s.holders(g[0]).map(|it| it.score).min(), g[3], g[1])),
    ("Missed the last open place for _ by _ on score, _ to _",
        |s, g| s.is_own(g[2]) && s.is_short(s.by_rank(g[0], g[3]), g[3], g[1])),
    ("The last listed with _ had score _", |s, g| g[0] == s.tier && s.last_listed(s.tier) == Some(number(g[1]))),
    ("Behind the last listed with _ by _ on score, _ to _",
        |s, g| s.is_own(g[2]) && s.is_short(s.last_listed(g[0]), g[3], g[1])),
    ("All who are listed with _ are ranked higher", |s, g| s.last_listed(g[0]) > Some(s.own.score)),
    ("Nobody listed with less than _ is ranked as high", |s, g| s.leads_those_below(g[0])),
    ("The last to get it by rank had score _", |s, g| s.by_rank(s.tier, g[0]) > Some(s.own.score)),
    ("Passed over for _, as team _ had reached its limit of 1", |s, g| s.had(g[0], Verdict::Capped) && g[1] == s.own.team),
    ("It has 1 place", |s, _| s.tier == "Gold" || (s.tier == "Silver" && s.field() / 2 == 1)),
    ("It has _ places", |s, g| s.tier == "Silver" && number(g[0]) == s.field() / 2),
    ("It reaches to the top _", |s, g| s.tier == "Silver" && number(g[0]) == s.field() / 2),
    ("That is 50% of _ entrant_ (_), rounded down", |s, g| number(g[0]) == s.field() && g[2] == format!("{}.5", s.field() / 2)),
    ("That is 50% of _ entrants", |s, g| number(g[0]) == s.field() && s.field() % 2 == 0),
    ("With _ placed already, that leaves _ place_", |s, g| s.placed_above() == number(g[0])
        && number(g[1]) == (s.field() / 2 - s.placed_above()).max(0)),
    ("The condition for Gold is not met", |s, _| !s.own.is_rural),
    ("This entry is not marked “rural”", |s, _| !s.own.is_rural),
    ("This entry is marked “rural”", |s, _| s.own.is_rural),
    ("For Mention, score must be at least 4", |s, _| s.own.score < 4),
    ("It is _, which is _ short", |s, g| s.is_own(g[0]) && s.is_short(Some(4), "4", g[1])),
    ("Score is _, which is at least 4", |s, g| s.is_own(g[0]) && s.own.score >= 4),
    ("Took _ for _ by rank, with score _",
        |s, g| s.own.fixed.is_empty() && g[1] == s.own.award && s.had(g[1], Verdict::Awarded) && s.is_own(g[2])),
    ("There was no place left for _", |s, g| s.had(g[0], Verdict::NoPlaceLeft)),
    ("_ _ went by the organisers' decision", |s, g| s.all.iter().filter(|it| it.fixed == s.tier).count() as i64 == number(g[0])),
    ("_ entrants were level at the last _ for _", |s, g| s.level().count() as i64 >= number(g[0]) - 1 && s.own.award == g[2]),
    ("The rules give it to them all", |s, _| !s.own.award.is_empty()),
    ("Behind _ by _ on score, _ to _", |s, g| s.is_own(g[2]) && s.is_short(Some(s.score_of(g[0])), g[3], g[1])),
    ("Ahead of _ by _ on score, _ to _",
        |s, g| s.is_own(g[2]) && s.score_of(g[0]) == number(g[3]) && s.own.score - number(g[3]) == number(g[1])),
    ("Level with _ others listed here_", |s, g| s.level().filter(|it| it.is_listed).count() as i64 == number(g[0])),
    ("Level with _ others_", |s, g| s.level().count() as i64 == number(g[0])),
    ("Level with _ on score (_), so the place is shared", |s, g| s.score_of(g[0]) == s.own.score && s.is_own(g[1])),
    ("Level with _, so the place is shared", |s, g| s.score_of(g[0]) == s.own.score),
    ("Nobody else is ranked here", |s, _| s.all.len() == 1),
    ("It goes by score (_)", |s, g| s.is_own(g[0])),
    ("The order is by score (highest first)", |_, _| true),
];

/// What stands in each `_` of `pattern`.
fn gaps<'a>(pattern: &str, sentence: &'a str) -> Option<Vec<&'a str>> {
    let mut parts = pattern.split('_');
    let (mut rest, mut gaps) = (sentence.strip_prefix(parts.next()?)?, Vec::new());
    for part in parts {
        let (gap, after) = if part.is_empty() { (rest, "") } else { rest.split_once(part)? };
        gaps.push(gap);
        rest = after;
    }
    rest.is_empty().then_some(gaps)
}

/// Gives the claims that were made.
fn check(results: &Results, all: &[Entrant]) -> Vec<&'static str> {
    let mut made = Vec::new();
    for at in 0..results.row_count() {
        let own = &all[results.source_row(at).unwrap()];
        for reason in results.explain_published(at).unwrap().reasons {
            for tier in &reason.tiers {
                let is_true = match tier.verdict {
                    Verdict::Awarded => own.award == tier.tier,
                    Verdict::NotShown => own.award != tier.tier,
                    // Of an entrant who is not eligible, or has an override, the organiser hears only that.
                    verdict => own.verdicts.is_empty() || own.verdicts.contains(&(tier.tier.clone(), verdict)),
                };
                assert!(is_true, "{tier:?} of {own:?}");
            }
            for (tier, text) in reason.tiers.iter().map(|it| (&*it.tier, &it.text)).chain([("", &reason.text)]) {
                for sentence in text.trim_end_matches('.').split(". ").filter(|it| !it.is_empty()) {
                    let claim =
                        CLAIMS.iter().find_map(|(pattern, holds)| Some((pattern, holds, gaps(pattern, sentence)?)));
                    let (pattern, holds, gaps) = claim.unwrap_or_else(|| panic!("`{sentence}` has no check"));
                    assert!(holds(&Subject { all, own, tier }, &gaps), "`{sentence}` is false of {own:?}");
                    made.push(*pattern);
                }
            }
        }
    }
    made
}

#[test]
fn each_published_claim_is_true() {
    let mostly = || select(&[true, true, true, false]);
    let fixed = select(&["", "", "", "", "", "", "", "Gold", "Silver"]);
    let row = (select(&["x", "y", "z", "w"]), 1..9i64, select(&[true, false]), mostly(), mostly(), fixed);
    let award = subsequence(&["eligible = 'official'", "fixed = 'fixed'", "limit = { team = 1 }"], 0..=3);
    let reserved = select(&["", "{ name = 'Gold', count = 1, when = 'rural' },"]);
    let columns = ["rank", "score", "team", "rural", "official", "fixed"];
    let shown = proptest::prop_oneof![subsequence(columns.to_vec(), 0..=5), subsequence(columns.to_vec(), 6)];
    let made = RefCell::new(BTreeSet::new());
    let cases = (vec(row, 1..10), award, reserved, shown, mostly());
    for_all(600, cases, |(rows, award, reserved, shown, lists_all)| {
        let has_overrides = award.contains(&"fixed = 'fixed'");
        let takes_all = !award.contains(&"eligible = 'official'");
        let entrant = |(at, &(team, score, is_rural, is_official, is_listed, fixed))| {
            let (id, is_listed, fixed) =
                (format!("e{at}"), is_listed || lists_all, if has_overrides { fixed } else { "" });
            Entrant {
                id,
                team,
                score,
                is_rural,
                is_official: is_official || takes_all,
                is_listed,
                fixed,
                ..Entrant::default()
            }
        };
        let mut all = Vec::from_iter(rows.iter().enumerate().map(entrant));
        let line = |it: &Entrant| {
            format!(
                "{},{},{},{},{},{},{}\n",
                it.id, it.team, it.score, it.is_rural, it.is_official, it.is_listed, it.fixed
            )
        };
        let table = format!("name,team,score,rural,official,listed,fixed\n{}", String::from_iter(all.iter().map(line)));
        let rules = format!(
            "[rank]\nby = 'score desc'\n[award]\n{}\ntiers = [{{ name = 'Gold', count = 1 }}, {reserved}\n\
             {{ name = 'Silver', top = '50%' }}, {{ name = 'Mention', when = 'score >= 4' }}]\n[output]\ncolumns = {:?}\n{}",
            award.join("\n"),
            [&["name", "award"], &shown[..]].concat(),
            if lists_all { "" } else { "only = 'listed'" },
        );
        // With a join, the input has just the names, and all else comes from the other table.
        let names = format!("name,seat\n{}", String::from_iter(all.iter().map(|it| format!("{},1\n", it.id))));
        let results = match all.len() % 2 == 0 {
            true => {
                let rules = format!("[[join]]\ntable = 'entries'\non = 'name'\n{rules}");
                try_tables(&rules, &[("names.csv", &names)], &[("entries", &table)])
            }
            false => try_tables(&rules, &[("table.csv", &table)], &[]),
        };
        let results = match results {
            Err(error) if error.kind() == ErrorKind::Tie => return,
            results => results.unwrap(),
        };
        for (row, entrant) in all.iter_mut().enumerate() {
            let full = results.explain_source_row(row).unwrap().reasons.pop().unwrap();
            (entrant.award, entrant.verdicts) =
                (full.value, full.tiers.into_iter().map(|it| (it.tier, it.verdict)).collect());
        }
        made.borrow_mut().extend(check(&results, &all));
    });
    let unmade = Vec::from_iter(CLAIMS.iter().map(|(pattern, _)| pattern).filter(|it| !made.borrow().contains(*it)));
    assert!(unmade.is_empty(), "never tried: {unmade:?}");
}

#[test]
fn a_place_that_went_to_the_last_is_not_said_to_have_gone_higher() {
    let rules = Rules::preset("scholarship").unwrap().text().split("[[output]]").next().unwrap().to_owned();
    for columns in ["'rank'", "'rank', 'score'"] {
        let rules = format!("{rules}[output]\ncolumns = ['id', 'outcome', {columns}]");
        let results = run(&rules, std::fs::read("examples/scholarship.csv").unwrap());
        let at = column(&results, "id").split('|').position(|id| id == "A06").unwrap();
        let outcome = results.explain_published(at).unwrap().reasons.pop().unwrap();
        assert_eq!(outcome.tiers[0].text, "This was decided by details that are not shown here.");
    }
}

#[test]
fn a_tier_that_the_view_leaves_out_is_not_said_to_have_gone_to_nobody() {
    let rules = "[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', count = 1 }, { name = 'Silver', count = 2 }]\n\
                 [output]\nonly = \"award = 'Gold'\"";
    let page = written(&run(rules, "name,score\nAl,9\nBo,8\nCy,7\n"), Format::Html);
    assert!(page.contains("\"Awarded\">1<") && !page.contains("\"Awarded\">0<"));
}

#[test]
fn first_and_list_are_not_worked_out_in_the_order_of_the_view() {
    let rules = "[columns]\nopener = 'first(score within team)'\nall = 'list(name within team)'\n\
                 [rank]\nby = ['first(score within team) desc', 'score desc']";
    let results = run(rules, "name,team,score\nAl,x,1\nBo,x,9\nCy,y,5\n");
    assert_eq!(column(&results, "name"), "Cy|Bo|Al");
    for at in 0..3 {
        let told = results.explain_published(at).unwrap().to_string();
        assert!(!told.contains("Bo, Al") && !told.contains('9'), "{told}");
    }
}
