//! The reasons of every preset's example, as its entrants and its organiser get them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use placings::{Explanation, Format, Language, ReadOptions, Results, RuleOptions, Rules, Table};

use crate::presets::example;
use crate::{assert_has, column, refusal, run, written};

/// Those that say anything in words which none before them has used, so that a snapshot stays short enough to read.
fn telling(all: impl Iterator<Item = Explanation>, seen: &mut HashSet<String>) -> String {
    let is_new = |text: &String| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.chars().all(char::is_lowercase));
        words.filter(|word| seen.insert((*word).to_owned())).count() > 1
    };
    all.map(|explanation| format!("{explanation}\n")).filter(is_new).collect()
}

#[test]
fn every_preset() {
    for name in Rules::preset_names() {
        let (results, mut seen) = (example(name), HashSet::new());
        let published = Vec::from_iter((0..results.row_count()).map(|at| results.explain_published(at).unwrap()));
        for text in published
            .iter()
            .flat_map(|it| &it.reasons)
            .flat_map(|it| [&it.outcome, &it.text].into_iter().chain(it.tiers.iter().map(|tier| &tier.text)))
        {
            let is_call = text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1] == b'(');
            assert!(!is_call && !text.contains(['_', '=', '<', '>', '*']) && !text.contains("blank"), "{name}: {text}");
        }
        let in_full =
            (0..results.row_count()).filter_map(|at| results.explain_source_row(results.source_row(at)?).ok());
        let (published, in_full) =
            (telling(published.into_iter(), &mut seen), telling(in_full.map(without_places), &mut seen));
        insta::assert_snapshot!(name, format!("# On the page\n\n{published}# What only `explain` adds\n\n{in_full}"));
    }
}

fn in_language(rules: Rules, language: &str) -> Rules {
    let mut options = RuleOptions::default();
    options.language = Language::named(language);
    rules.with(&options).unwrap()
}

/// A preset's example, and the names and the text of all its files.
fn example_in(name: &str, language: &str) -> (Results, String) {
    let rules = in_language(Rules::preset(name).unwrap(), language);
    let paths = [".csv", ".txt", ""].map(|extension| format!("examples/{name}{extension}"));
    let files = placings::table_files(paths.iter().find(|path| Path::new(path).exists()).unwrap()).unwrap();
    let join_of = |file: &PathBuf| rules.tables().find(|table| file.ends_with(format!("{table}.csv")));
    let mut options = ReadOptions::default();
    let mut table = Table::from_paths(files.iter().filter(|file| join_of(file).is_none()), &rules, &options).unwrap();
    for (name, file) in files.iter().filter_map(|file| join_of(file).zip(Some(file))) {
        options.table = Some(name.to_owned());
        table = table.with_table(name, Table::from_path(file, &rules, &options).unwrap());
    }
    let text = files.iter().map(|file| format!("{}\n{}\n", file.display(), std::fs::read_to_string(file).unwrap()));
    (rules.apply(&table).unwrap(), text.chain([format!("preset {name}")]).collect())
}

/// What the page and `explain` say of every row of every view, and of every entrant.
fn all_told(results: &Results) -> Vec<Explanation> {
    let mut all = Vec::new();
    for view in results.views().map(|view| results.view(view).unwrap()) {
        for at in 0..view.row_count() {
            let own = view.explain_row(at).unwrap();
            all.extend(view.explain_entrants(&own.entrant).unwrap_or_default());
            all.extend([own, view.explain_published(at).unwrap()]);
            all.extend(view.source_row(at).map(|row| view.explain_source_row(row).unwrap()));
        }
    }
    all
}

fn plain_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

#[test]
fn every_word_comes_from_a_language_or_from_the_user() {
    for name in Rules::preset_names() {
        let (results, tables) = example_in(name, "en-XA");
        // The prose of a preset has most short words, and no reason quotes it.
        let is_prose = |line: &&str| ["#", "title", "text", "help"].iter().any(|start| line.trim().starts_with(start));
        let rules = Rules::preset(name).unwrap();
        let rules = rules.text().lines().filter(|line| !is_prose(line)).flat_map(|line| line.split("about =").next());
        // These are words of formulas, and so a reason that had one would pass for quoting the rules.
        let is_name =
            |word: &String| !["and", "or", "not", "is", "if", "by", "blank", "true", "false"].contains(&&**word);
        let known = HashSet::<_>::from_iter(rules.flat_map(plain_words).filter(is_name).chain(plain_words(&tables)));
        for mut told in all_told(&results) {
            told.reasons.iter_mut().for_each(|reason| reason.rule = None);
            let outcomes = Vec::from_iter(told.reasons.iter().map(|reason| &*reason.outcome));
            let text = format!("{told}{}", outcomes.join("\n"));
            assert!(text.contains(|c| ('ⓐ'..='ⓩ').contains(&c)), "{name}: {text}");
            assert_eq!(plain_words(&text).find(|word| !known.contains(word)), None, "{name}: {text}");
        }
    }
}

#[test]
fn in_arabic_entrants_read_no_english() {
    for name in Rules::preset_names() {
        let (results, tables) = example_in(name, "ar");
        // The founding presets keep their labels, and a grade or a rule's number is a Latin letter in any language.
        let rules = Rules::preset(name).unwrap();
        let labels = rules.text().split(['\'', '"']).skip(1).step_by(2).filter(|it| it.len() < 3 || name == "gang");
        let known = HashSet::<_>::from_iter(labels.flat_map(plain_words).chain(plain_words(&tables)));
        let mut text = String::new();
        for view in results.views().map(|view| results.view(view).unwrap()) {
            text.extend((0..view.row_count()).map(|at| view.explain_published(at).unwrap().to_string()));
        }
        for format in [Format::Html, Format::Certificates] {
            let mut html = Vec::new();
            if results.write(&mut html, &placings::WriteOptions::new(format)).is_ok() {
                let html = String::from_utf8(html).unwrap();
                let parts = html.split('<').filter(|it| !it.starts_with("script") && !it.starts_with("style"));
                let body = parts.take_while(|it| !it.starts_with("/main")).filter_map(|it| Some(it.split_once('>')?.1));
                text.extend(body.map(|words| format!("{} ", words.replace("&amp;", "&").replace("&quot;", "\""))));
            }
        }
        let left = HashSet::<_>::from_iter(plain_words(&text).filter(|word| word.len() > 1 && !known.contains(word)));
        assert!(left.iter().all(|word| ["pdf", "ects", "icpc", "imo", "ioi"].contains(&&**word)), "{name}: {left:?}");
    }
}

#[test]
fn counts_and_places_in_spanish_and_arabic() {
    let mut text = String::new();
    for code in ["es", "ar"] {
        let language = placings::Language::named(code).unwrap();
        for count in [1usize, 2, 3, 11, 100, 102, 103, 111, 1003] {
            text += &(language.word(&placings::say!("page-entrants", count = count)) + "\n");
        }
        text += &example_in("quiz", code).0.explain_published(2).unwrap().to_string();
        let fault =
            crate::refusal(&format!("language = '{code}'\n[rank]\nby = 'score desc'"), "name,score\nAl,x\nBo,1\n");
        assert!(fault.is_ascii(), "{fault}");
    }
    insta::assert_snapshot!(text);
}

#[test]
fn in_chinese() {
    let rules = "language = 'zh'\n[input]\nid = '姓名'\nblank = ['缺考']\n[columns]\n'总分' = '语文 + 数学'\n\
        [[rank]]\nname = '年级排名'\nby = ['总分 desc', '数学 desc']\n\
        [[rank]]\nname = '班级排名'\nby = '总分 desc'\nwithin = '班级'\n\
        [award]\ntiers = [{ name = '一等奖', top = '25%' }, { name = '二等奖', top = 2 },\n\
        { name = '优秀奖', when = '数学 >= 90' }]";
    let table = "姓名,班级,语文,数学\n林海,一班,98,97\n周岚,一班,88,92\n陈晨,二班,91,89\n何雨,二班,80,86.5\n吴桐,二班,75,缺考\n";
    let results = run(rules, table);
    let told = ["林海", "陈晨", "何雨", "吴桐"].map(|who| results.explain(who).unwrap()[0].to_string());
    insta::assert_snapshot!(told.join("\n"));
}

/// What decided the last of `rankings` for Bo, as the organiser and the page have it.
#[track_caller]
fn assert_decided(rankings: &str, expected: &str) {
    let table = "id,name,club,status,score,scored,let_in\nS1,Al,x,member,12,9,4\nS2,Bo,x,guest,12,5,2\n";
    let results = run(&format!("[input]\nid = 'id'\n{rankings}"), table);
    let at = column(&results, "name").split('|').position(|name| name == "Bo").unwrap();
    for mut told in [results.explain_source_row(1).unwrap(), results.explain_published(at).unwrap()] {
        assert_eq!(told.reasons.pop().unwrap().decided, expected);
    }
}

#[test]
fn what_decided_is_a_fact_and_no_formula() {
    let then = |key: &str| format!("[rank]\nby = ['score desc', \"{key}\"]");
    let level = |rest: &str| format!("Level with Al on score (12), and {rest}.");
    assert_decided(&then("if(id = 'S1', 0, 1) asc"), &level("put behind them by the organisers' decision"));
    assert_decided(&then("if(status = 'member', 0, 1) asc"), &level("behind them on status, guest to member"));
    assert_decided(&then("scored > 6 and let_in > 3 desc"), &level("behind them on a tie-break"));
    assert_decided(&then("2 * scored - let_in desc"), &level("behind them on a tie-break, 8 to 14"));
    assert_decided("[rank]\nby = '2 * scored - let_in desc'", "Behind Al by 6 on the overall result, 8 to 14.");
    assert_decided(
        "[columns]\npoints = 'score'\ngoal_difference = 'scored - let_in'\n[rank]\nby = ['points desc', 'goal_difference desc']",
        "Level with Al on 12 points, and behind them on goal difference, +3 to +5.",
    );
    let drawn = ["asc", "desc"].map(|way| {
        let results = run(&then(&format!("draw('seed', name) {way}")), "name,score\nAl,12\nBo,12\n");
        results.explain_source_row(1).unwrap().reasons.remove(0).decided
    });
    let sides = ["ahead of", "behind"].map(|side| level(&format!("{side} them in the lottery")));
    assert_eq!(HashSet::from(drawn), HashSet::from(sides));
}

#[test]
fn a_helper_is_looked_through() {
    let club_place = "[[rank]]\nname = 'club_place'\nby = 'scored desc'\nwithin = 'club'\n[[rank]]\nname = 'last'\n";
    assert_decided(&format!("{club_place}by = 'club_place asc'\nwithin = 'club'"), "Behind Al by 4 on scored, 5 to 9.");
    // Across clubs, the better place need not have the better result.
    assert_decided(
        &format!("{club_place}by = 'club_place asc'"),
        "Behind Al by 1 on the place within the club, 2 to 1.",
    );
    assert_decided(
        "[columns]\nis_ok = 'scored >= 6'\n[rank]\nby = 'score desc'\nonly = 'is_ok'",
        "Not ranked. Scored is 5, which is under 6.",
    );
    let summary = &example("sailing").explain_source_row(0).unwrap().summary;
    assert!(summary.starts_with("rank ") && !summary.contains("row"), "{summary}");
}

/// A path is spelled otherwise on Windows.
fn without_places(mut explanation: Explanation) -> Explanation {
    explanation.places.clear();
    explanation
}

#[track_caller]
fn assert_working(formula: &str, row: &str, expected: &str) {
    let results = run(&format!("[columns]\nf = \"{formula}\""), format!("a,b,c\n{row}\n"));
    assert_eq!(results.explain_source_row(0).unwrap().reasons[0].text, expected);
}

#[test]
fn a_formula_is_told_in_steps() {
    assert_working(
        "if(a < 20, 'Under 20', a < 30, '20-29', a < 40, '30-39', '40+')",
        "35,,",
        "A (35) belongs in 30-39.",
    );
    assert_working("band(a, 0, 1, 10, 5)", "12,,", "A (12) is in the band that gives 5.");
    assert_working(
        "round((a + b) / c, 1)",
        "1,1,3",
        "A (1) plus b (1) makes 2. 2 divided by c (3) makes about 0.667. About 0.667 rounded to 1 decimal place is 0.7.",
    );
    assert_working(
        "if(a > b and c is blank, a - b, 0)",
        "5,2,",
        "A is 5, which is over b (2). There is no value for c. A (5) minus b (2) makes 3.",
    );
    assert_working("if(a = 0, 0, b / a)", "0,2,", "A is 0. So it is 0.");
    assert_working("sum_lowest(3, a..c)", "1,,2", "There is none. There are too few results: 2, where it takes 3.");
    assert_working("a * 2 + b", "1,DNF,", "There is none. B is DNF.");
    assert_working("coalesce(a, b) + coalesce(c, 0)", ",2,", "B (2) plus 0 (no c) makes 2.");
}

#[test]
fn every_function_has_words() {
    let help = refusal("[columns]\nf = 'zzzzzzzz(a)'", "a\n1\n");
    let calls = [
        "if(a > 0, b)",
        "sum(a, b)",
        "mean(a, b)",
        "min(a, b)",
        "max(a, b)",
        "count(a, b)",
        "sum_highest(1, a, b)",
        "sum_lowest(1, a, b)",
        "highest(2, a, b)",
        "lowest(a, a, b)",
        "round(a)",
        "floor(a, 1)",
        "ceil(a, -1)",
        "abs(-a)",
        "coalesce(a, b)",
        "contains(t, '1')",
        "contains(t, '1', '2')",
        "without(t, '1')",
        "years('2000-01-01', d)",
        "draw('seed', t)",
        "band(a, 0, 'x')",
        "choose(a, 5, 6)",
        "by_place(rank, 5, 6)",
        "median(a, b)",
        "stdev(a, b)",
        "stdevp(a, b)",
        "mean_trimmed(1, a, b, a)",
        "first(a, b)",
        "list(a, b)",
        "sqrt(b)",
        "power(a, b)",
        "ln(b)",
        "log10(b)",
        "ordinal(a)",
        "piece(t, '-', 1)",
        "to_number(piece(t, '-', 1))",
        "to_time('1:0' & a)",
        "count_blank(a, b)",
        "standard(a within all)",
        "row()",
    ];
    let told_elsewhere = ["countback(", "opponent(", "head_to_head("];
    for name in help.split("help: use").nth(1).unwrap().split('`').skip(1).step_by(2) {
        assert!(calls.iter().chain(&told_elsewhere).any(|call| call.starts_with(&format!("{name}("))), "{name}");
    }
    let formulas = String::from_iter(calls.iter().enumerate().map(|(at, call)| format!("f{at} = \"{call}\"\n")));
    let results = run(&format!("[columns]\n{formulas}[rank]\nby = 'a desc'"), "a,b,t,d\n1,2,1-2,2026-03-04\n");
    let reasons = results.explain_source_row(0).unwrap().reasons;
    insta::assert_snapshot!(String::from_iter(
        calls.iter().zip(reasons).map(|(call, reason)| format!("{call:28} {}\n", reason.text))
    ));
}

#[test]
fn a_team_hears_what_settled_its_tie_and_why_it_has_no_score() {
    // Ash scores 1 + 4 + 5 + 7 + 11 and Oak 2 + 3 + 6 + 8 + 9; their sixth runners take 12 and 10.
    let order = ["Ash", "Oak", "Oak", "Ash", "Ash", "Oak", "Ash", "Oak", "Oak", "Elm", "Oak", "Ash", "Ash"];
    let rows = order.iter().enumerate().map(|(at, team)| format!("R{at},{team},16:{:02}\n", at));
    let results =
        run(Rules::preset("cross-country").unwrap().text(), "name,team,time\n".to_owned() + &String::from_iter(rows));
    let told = ["Ash", "Elm"].map(|team| results.explain_entrants(team).unwrap()[0].to_string());
    assert_has(&told[1], &["There are too few finishers: 1, where it takes 5"]);
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn an_entrant_of_several_rows_is_told_once() {
    let series = example("series");
    let told = series.explain_entrants("kestrel").unwrap();
    assert_eq!((told.len(), series.explain("kestrel").unwrap().len()), (1, 4));
    assert!(told[0].to_string().starts_with("Kestrel: rank 2 of 4\n"));
    assert_eq!(example("admissions").explain_entrants("A4").unwrap().len(), 1);
    let page = written(&series, Format::Html);
    assert_has(&page, &["4 entrants<"]);
    assert!(!page.contains("not shown here"));
    let by_row = run("[rank]\nby = 'sum(points within team) desc'\neach = 'team'", "team,points\nx,1\nX,2\ny,2\n");
    assert_has(&written(&by_row, Format::Html), &["2 entrants in 3 rows"]);
}

#[test]
fn a_page_of_many_blocks_is_the_same_on_any_number_of_threads() {
    let rows = String::from_iter((0..8300).map(|row| format!("e{row},{}\n", row * 37 % 5000)));
    let [one, several] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| written(&run("[rank]\nby = 'score desc'", format!("name,score\n{rows}")), Format::Html))
    });
    assert!(one == several && one.matches("Behind ").count() < 10);
}

#[test]
fn a_view_says_which_reasons_it_has() {
    let rules = "[columns]\ntotal = 'a + b'\n[rank]\nby = 'total desc'\n[output]\nreasons = ";
    for (reasons, columns) in [("true", "total rank"), ("false", ""), ("['Rank']", "rank")] {
        let results = run(&format!("{rules}{reasons}"), "a,b\n1,2\n3,4\n");
        let told =
            Vec::from_iter(results.explain_published(0).unwrap().reasons.into_iter().map(|reason| reason.column));
        assert_eq!(told.join(" "), columns);
        let page = written(&results, Format::Html);
        assert_eq!(
            [" plus b", "Ahead of "].map(|words| page.contains(words)),
            ["total", "rank"].map(|it| columns.contains(it))
        );
        assert_eq!(results.explain_source_row(0).unwrap().reasons.len(), 2);
    }
    assert_has(&refusal(&format!("{rules}['totl']"), "a,b\n1,2\n"), &["has no reason", "did you mean `total`"]);
}
