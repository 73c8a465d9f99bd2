//! What an entrant is called, in everything that names one.

use placings::{DiffOptions, Format, Results, WriteOptions};

use crate::certificates::texts;
use crate::{BY_SCORE, assert_has, column, notices, refusal, run, try_tables, written};

const GOLD: &str = "[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Gold', count = 1 }]\n";

fn named(name: &str) -> String {
    format!("[input]\nname = {name}\n{GOLD}")
}

/// What decided the rank of a row of the result, as the page has it.
fn on_page(results: &Results, at: usize) -> String {
    results.explain_published(at).unwrap().reasons.into_iter().find(|it| it.column == "rank").unwrap().decided
}

fn handout_notices(results: &Results, format: Format) -> String {
    results.handout_notices(format).iter().map(|notice| format!("{} {notice}\n", notice.code())).collect()
}

/// What the one row is called, whose cells are `c1`, `c2` and so on.
fn guessed(headers: &str) -> String {
    let cells = Vec::from_iter((1..=headers.split('|').count()).map(|at| format!("c{at}")));
    let table = format!("\"{}\",score\n{},9\n", headers.replace('|', "\",\""), cells.join(","));
    run(BY_SCORE, table).explain_source_row(0).unwrap().entrant
}

#[test]
fn a_person_is_found_by_the_headers() {
    for (headers, expected) in [
        ("Timestamp|Email Address|Class|Your name", "c4"),
        ("Club name|Surname|Forename", "c3 c2"),
        ("Last Name|Middle name|First Name(s)", "c3 c2 c1"),
        ("LastName|firstname", "c2 c1"),
        ("last|first", "c2 c1"),
        ("Name (last)|Name (first)", "c2 c1"),
        ("Family name|Given name|Preferred name", "c2 c1"),
        ("Parent's name|Teacher name|Name of school|Child's full name", "c4"),
        ("Parent first name|Parent last name|Student first name|Student last name", "c3 c4"),
        ("ID|Email|Name|Name of student", "c4"),
        ("Student|Name", "c2"),
        ("Team name|Runner", "c2"),
        ("Student ID|Student's school name|Q3. What is your name?", "c3"),
        ("School|Name (as on the school register)", "c2"),
        ("Name (parent)|Name and surname", "c2"),
        ("Name|Vorname|Verein", "c2 c1"),
        ("Nom|Prénom", "c2 c1"),
        ("Apellidos|Nombre", "c2 c1"),
        ("Keresztnév|Vezetéknév", "c2 c1"),
        ("提交时间|班级名称|家长姓名|1、学生姓名（必填）", "c4"),
        ("指导教师|学校|姓 名", "c3"),
        ("名次|姓名 Name", "c2"),
        ("名|姓", "c2 c1"),
    ] {
        assert_eq!(guessed(headers), expected, "{headers}");
    }
}

#[test]
fn with_no_person_it_is_a_team_and_then_a_number_and_then_the_line() {
    for (headers, expected) in [
        ("No|Choir|Conductor name|Town", "c2"),
        ("Judge name|Category|Project title", "c3"),
        ("Captain|Player 1|Player 2|Team name", "c4"),
        ("学校名称|作品名称|指导老师姓名", "c2"),
        ("Event name|Cake name", "c2"),
        ("Country", "c1"),
        ("Team|Bib", "c2"),
        ("House|Race number", "c2"),
        ("Team|Gender", "line 2"),
        ("Timestamp|Username|Class|Club|School name|E-mail", "line 2"),
        ("First|Second|Complete", "line 2"),
        ("班级|名次|备注", "line 2"),
    ] {
        assert_eq!(guessed(headers), expected, "{headers}");
    }
}

#[test]
fn the_parts_of_a_name_go_as_they_are_spoken() {
    let called = |table: &str| run(BY_SCORE, table).explain_source_row(0).unwrap().entrant;
    assert_eq!(called("名,姓,score\n小明,王,9\n"), "王小明");
    assert_eq!(called("First name,Last name,score\n小明,王,9\n"), "王小明");
    assert_eq!(called("First name,Last name,score\n,Pelé,9\n"), "Pelé");
    assert_eq!(called("Name,Surname,score\nAda Lund,Lund,9\n"), "Ada Lund");
    assert_has(&texts(&run(&named("['名', '姓']"), "姓,名,score\n王,小明,9\n"))[0], &["王小明"]);
    let results = run(&format!("language = 'zh'\n{GOLD}"), "姓,名,score\n王,小明,9\n李,华,8\n");
    assert_has(&on_page(&results, 1), &["王小明"]);
    assert_has(&texts(&results)[0], &["王小明同学："]);
}

#[test]
fn the_rules_give_a_column_a_list_or_an_expression() {
    let table = "Who's it (in full),a,b,name,score\nAda Lund,Ada,Lund,x,9\nBo Ek,Bo,Ek,y,7\n";
    for (name, expected) in [
        ("\"Who's it (in full)\"", "Ada Lund"),
        ("['b', 'a']", "Lund Ada"),
        ("\"b & ', ' & a\"", "Lund, Ada"),
        ("\"if(score > 8, a, b)\"", "Ada"),
        ("'short'\n[columns]\nshort = \"a & '!'\"", "Ada!"),
    ] {
        let results = run(&named(name), table);
        assert_eq!(on_page(&results, 1), format!("Behind {expected} by 2 on score, 7 to 9."));
        assert_eq!(results.explain(expected).unwrap()[0].entrant, expected);
        assert_has(&texts(&results)[0], &[&format!("presented to {expected} Score")]);
        assert_eq!([Format::Html, Format::Certificates].map(|format| handout_notices(&results, format)), ["", ""]);
    }
}

#[test]
fn a_name_that_is_wrongly_given_is_refused() {
    let table = "name,score\nAda,9\n";
    assert_has(&refusal(&named("'nmae'"), table), &["nmae", "`name`"]);
    assert_has(&refusal(&named("[]"), table), &["this list is empty"]);
    assert_has(&refusal(&named("\"name & ' ' &\""), table), &["rules.toml:2"]);
    assert_has(&refusal(&named("\"to_number(name)\""), table), &["Ada"]);
}

#[test]
fn a_name_may_be_joined_or_missing_and_a_blank_one_gives_way_to_the_id() {
    let rules = format!("[input]\nid = 'bib'\nname = 'who'\n[[join]]\ntable = 'entries'\non = 'bib'\n{GOLD}");
    let tables = ([("t.csv", "bib,score\n7,9\n8,9\n")], [("entries", "bib,who\n7,Ada\n8,\n")]);
    assert_has(&notices(&try_tables(&rules, &tables.0, &tables.1).unwrap()), &["Ada and bib 8 "]);
    let optional = format!("[expects]\nwho = {{ optional = true }}\n{}", named("'who'"));
    assert_has(&texts(&run(&optional, "Surname,Forename,score\nLund,Ada,9\n"))[0], &["Ada Lund"]);
}

#[test]
fn a_notice_says_what_a_number_is_and_shows_a_control_character() {
    assert_has(&notices(&run(GOLD, "bib,score\n7,9\n8,9\n")), &["Bib 7 and bib 8 tie"]);
    assert_has(&notices(&run(GOLD, "name,score\nde Vries,9\nA\u{1b}[2J,9\n")), &["de Vries and A\\u{1b}[2J tie"]);
}

#[test]
fn a_fault_names_people_too() {
    let rules = named("\"a & '-' & b\"").replace("count = 1", "count = 1, ties = 'stop'");
    assert_has(&refusal(&rules, "a,b,score\nAda,Lund,9\nBo,Ek,9\n"), &["Ada-Lund (line 2) and Bo-Ek (line 3)"]);
}

const TEAMS: &str =
    "code,crew,name,score\nT1,Otters,Ada,5\nT1,Otters,Bo,4\nT2,Herons,Cy,6\nT2,Herons,Di,3\nT3,Voles,Ed,2\n";

#[test]
fn an_entrant_of_several_rows_has_one_name_and_counts_once() {
    let rules = "[columns]\ntotal = 'sum(score within code)'\n[rank]\nby = 'total desc'\neach = 'code'\ncalled = 'crew'\n\
                 [award]\ntiers = [{ name = 'Gold', count = 1 }]\n";
    let results = run(rules, TEAMS);
    assert_has(&notices(&results), &["Otters and Herons "]);
    assert_has(&on_page(&results, 4), &["Behind Herons by 7"]);
    assert_has(&results.explain("Ed").unwrap()[0].to_string(), &["score for Voles is 2, from 2 (Ed)"]);
    assert_eq!(
        Vec::from_iter(results.explain_entrants("otters").unwrap().into_iter().map(|it| it.entrant)),
        ["Otters"]
    );
    let hidden = run(&format!("{rules}[output]\ncolumns = ['name', 'award']"), TEAMS);
    let to = |text: &String| text.split("presented to ").nth(1).unwrap().split(' ').next().unwrap().to_owned();
    assert_eq!(Vec::from_iter(texts(&hidden).iter().map(to)), ["Otters", "Herons"]);
    assert_has(&notices(&run(&rules.replace("called = 'crew'", ""), TEAMS)), &["T1 and T2 "]);
}

#[test]
fn a_group_is_no_part_of_its_entrants_names() {
    let rules = "[rank]\nby = 'score desc'\nwithin = 'pool'\neach = ['pool', 'side']";
    assert_has(&on_page(&run(rules, "pool,side,score\nA,Oak,2\nA,Elm,1\n"), 1), &["Behind Oak by"]);
}

#[test]
fn namesakes_are_told_apart_and_nobody_else_is() {
    let table = "no,name,class,score\n11,Li Wei,9A,9\n12,li wei,9B,9\n13,Bo,9A,9\n";
    let with_id = run(&format!("[input]\nid = 'no'\n{GOLD}"), table);
    assert_has(&notices(&with_id), &["Li Wei (no 11), li wei (no 12) and Bo "]);
    let by_class = run(GOLD, table);
    assert_has(&notices(&by_class), &["Li Wei (9A), li wei (9B) and Bo "]);
    assert_has(&texts(&by_class)[1], &["li wei Class 9B"]);
    assert_eq!(with_id.explain("Li Wei").unwrap().len(), 2);
    assert_eq!(by_class.explain("li wei (9b)").unwrap()[0].line, 3);
    let table = "name,class,score\nLi Wei,9A,9\nLi Wei,9B,8\nBo,9B,7\n";
    assert_has(&on_page(&run(GOLD, table), 2), &["Behind Li Wei (9B) by"]);
    assert_has(&on_page(&run(&format!("{GOLD}[output]\nhide = 'class'"), table), 2), &["Behind Li Wei by"]);
    assert_has(&on_page(&run(&format!("{BY_SCORE}within = 'class'"), table), 2), &["Behind Li Wei by"]);
    assert_has(&notices(&run(GOLD, "name,score\nBo,9\nBo,9\n")), &["Bo (line 2) and Bo (line 3) "]);
}

#[test]
fn one_runners_rows_go_by_their_occasion() {
    let rules = "[columns]\ntotal = 'sum(score within house)'\n[rank]\nby = 'score desc'\nonly = \"round = 'Heat'\"";
    let results = run(rules, "name,house,round,score\nAda,Red,Heat,9\nAda,Red,Final,8\nBo,Red,Heat,7\n");
    assert_has(&results.explain("Bo").unwrap()[0].to_string(), &["Behind Ada by", "8 (Ada, Final) and 7 (Bo)"]);
}

#[test]
fn no_name_is_cut_short() {
    let long = "The effect of ".to_owned() + &"very ".repeat(40) + "cold water on cress";
    let results = run(GOLD, format!("project,score\n{long},9\nMagnets,9\nKites,1\n"));
    for text in [notices(&results), on_page(&results, 1), texts(&results).concat()] {
        assert_has(&text, &[&long]);
    }
}

#[test]
fn a_page_uses_what_it_shows_and_a_certificate_the_whole_name() {
    let table = "id,Forename,Surname,club,score\nk1,Ada,Lund,Oak,9\nk2,Bo,Ek,Elm,7\n";
    for name in ["", "name = ['forename', 'surname']", "name = \"forename & ' ' & surname\""] {
        for (hidden, rival) in
            [("'surname'", "Ada"), ("'forename', 'surname'", "k1"), ("'id..surname'", "the next above")]
        {
            let results = run(&format!("[input]\nid = 'id'\n{name}\n{GOLD}[output]\nhide = [{hidden}]"), table);
            assert_has(&on_page(&results, 1), &[&format!("Behind {rival} ")]);
            assert!(!written(&results, Format::Html).contains("Lund"));
            assert_has(&texts(&results)[0], &["Ada Lund"]);
        }
    }
}

#[test]
fn a_guess_is_told_only_where_a_handout_relies_on_it() {
    let results = run(GOLD, "Surname,Forename,score\nLund,Ada,9\n");
    assert_eq!([notices(&results), handout_notices(&results, Format::Csv)], ["", ""]);
    for format in [Format::Html, Format::Certificates] {
        assert_has(&handout_notices(&results, format), &["guessed_name", "`Forename` and `Surname`", "[input]"]);
    }
    let by_bib = run(GOLD, "bib,score\n7,9\n");
    assert_eq!(handout_notices(&by_bib, Format::Html), "");
    assert_has(&handout_notices(&by_bib, Format::Certificates), &["No column is headed as a name", "`bib`"]);
    let nameless = run(GOLD, "Timestamp,Class,score\n2026-03-01 09:40:11,9A,9\n");
    assert_has(&handout_notices(&nameless, Format::Certificates), &["line in the table"]);
    assert_has(&texts(&nameless)[0], &["presented to Line 2 "]);
}

#[test]
fn a_comparison_names_those_who_gain_and_lose() {
    let changes = |input: &str, format| {
        let [before, after] = [(9, 7), (7, 9)].map(|(ada, bo)| {
            run(&format!("[input]\n{input}\n{GOLD}"), format!("bib,runner,score\n1,Ada,{ada}\n2,Bo,{bo}\n"))
        });
        let mut bytes = Vec::new();
        before.diff(&after, &DiffOptions::default()).unwrap().write(&mut bytes, &WriteOptions::new(format)).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    assert_eq!(
        changes("id = 'bib'\nname = 'runner'", Format::Csv),
        "id,column,before,after,change,name\n1,award,Gold,,down,Ada\n2,award,,Gold,up,Bo\n"
    );
    assert_eq!(
        changes("name = 'runner'", Format::Csv),
        "id,column,before,after,change\nAda,award,Gold,,down\nBo,award,,Gold,up\n"
    );
    assert!(
        changes("id = 'bib'", Format::Table).contains("Ada") && !changes("id = 'bib'", Format::Csv).contains("Ada")
    );
}

#[test]
fn a_bye_is_looked_for_in_the_name() {
    let rules = format!("[input]\nname = 'side'\nnobody = 'BYE'\n{BY_SCORE}");
    assert_eq!(column(&run(&rules, "pool,side,score\nA,Oak,2\nA,BYE,0\n"), "side"), "Oak");
}
