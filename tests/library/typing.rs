//! Typing results in: the empty table of each preset, finding an entrant, and what is remarked on.

use placings::editing::{Blank, Considered, Desk, Digits, Form, Query};
use placings::{Language, Rules};

use crate::corrections::Edited;

fn described(form: &Form) -> String {
    let column = |own: &placings::editing::FormColumn| {
        format!("{}: {:?}{}", own.header, own.part, if own.holds_amounts { "#" } else { "" })
    };
    Vec::from_iter(form.columns.iter().map(column)).join(", ")
}

#[test]
fn each_preset_has_an_empty_table_that_fills_its_roles() {
    let mut all = String::new();
    for name in Rules::preset_names() {
        for language in ["en", "zh"].map(|code| Language::named(code).unwrap()) {
            let rules = Rules::preset(name).unwrap();
            let Blank { mut form, spare } = Blank::of(&rules, language);
            let needed = described(&form);
            form.columns.extend(spare.into_iter().map(|own| own.column));
            let headers = Vec::from_iter(form.columns.iter().map(|own| &*own.header));
            let matches = String::from_iter(
                form.columns.iter().filter(|own| own.is_many).map(|own| format!("{} = '{}'\n", own.key, own.header)),
            );
            let rules = Rules::parse(name, &format!("{}\n[match]\n{matches}", rules.text())).unwrap();
            let edited = Edited::new(rules, &headers.join(","), true);
            assert_eq!(edited.table().unwrap().row_count(), 0, "{name}");
            assert_eq!(described(&Form::of(&edited.rules, &edited.sheet())), described(&form), "{name}");
            if language == Language::default() {
                all += &format!("{name}: {needed} |{}\n", &described(&form)[needed.len()..].trim_start_matches(','));
            }
        }
    }
    insta::assert_snapshot!(all);
}

const DAY: &str = "Event,Name,House,Result\n100m,Ann Leeson,Red,\"13,2\"\n100m,Bo Lin,Blue,\n100m,Cy Roe,Red,\"14,0\"\n\
                   Shot,Di Annan,Blue,\"6,50\"\nShot,Ann Leeson,Red,\"7,10\"\n";

fn at_desk<T>(work: impl FnOnce(&Desk) -> T) -> T {
    let rules = Rules::preset("sports-day").unwrap();
    let [day, list] = [DAY, "Bib,Name,House\n7,Eve Satō,Green\n17,Ann Leeson,Red\n"]
        .map(|text| Edited::new(rules.clone(), text, true).sheet());
    let [form, list_form] = [&day, &list].map(|sheet| Form::of(&rules, sheet));
    work(&Desk { sheet: &day, form: &form, others: vec![(&list, &list_form)], language: Language::default() })
}

#[test]
fn an_entrant_is_found_by_a_number_or_a_few_letters_in_any_table() {
    let find = |text: &str| {
        let query =
            Query { text: text.into(), occasion: vec![(0, "100M".into())], columns: vec![3], after: None, most: 9 };
        let found = at_desk(|desk| desk.find(&query));
        assert_eq!((found.waiting, found.done), (1, 2));
        Vec::from_iter(found.candidates.iter().map(|own| format!("{} {:?}", own.name, own.row))).join(", ")
    };
    assert_eq!(find(""), "Bo Lin Some(1), Di Annan None, Eve Satō None, Ann Leeson Some(0), Cy Roe Some(2)");
    assert_eq!(find("ann"), "Ann Leeson Some(0), Di Annan None");
    assert_eq!([find("sato"), find("sáto")], ["Eve Satō None"; 2]);
    assert_eq!(find("7"), "Eve Satō None, Ann Leeson Some(0)");
    assert_eq!(at_desk(|desk| desk.entrants()).len(), 5);
}

#[test]
fn what_is_typed_is_set_beside_the_others() {
    let consider =
        |event: &str, column, typed| at_desk(|desk| desk.consider(None, column, &[(0, event.into())], typed));
    let remarks = |Considered { unfit, remark, .. }| (unfit.is_some(), remark.is_some());
    let all = ["13.9", "16", "31.4", "1.39", "DNF", "缺席", "foul", "13..9", "1:75"]
        .map(|typed| remarks(consider("100m", 3, typed)));
    let [fine, far, unfit] = [(false, false), (false, true), (true, false)];
    assert_eq!(all, [fine, fine, far, far, fine, fine, fine, unfit, unfit]);
    assert_eq!([consider("Shot", 3, "6.80").text, consider("", 2, " red ").text], ["6,80", "Red"]);
    let near = [(2, "Rde"), (2, "Gren"), (2, "Gold"), (1, "Ann Leesom")]
        .map(|(column, typed)| consider("", column, typed).near);
    assert_eq!(near.map(Option::unwrap_or_default), ["Red", "Green", "", "Ann Leeson"]);
    assert_eq!([remarks(consider("", 2, "10.20")), remarks(consider("", 2, "Gold"))], [far, fine]);
    assert_eq!(consider("100m", 3, "13。9").text, "13,9");
    let digits = ["100m", "Shot", "Skipping"].map(|event| at_desk(|desk| desk.digits(3, &[(0, event.into())])));
    assert_eq!(digits, [Digits::Tenths, Digits::Hundredths, Digits::FirstMeasure].map(Some));
}

#[test]
fn a_copied_block_is_pasted_as_it_was_and_runs_no_formula() {
    let sheet = Edited::new(Rules::parse("rules", "").unwrap(), "a,b\n=1+1,-5\n\"x\ty\",\n", true).sheet();
    assert_eq!(sheet.copied(0..=1, 0..=1), "'=1+1\t-5\n\"x\ty\"\t");
    assert_eq!(placings::editing::pasted_cells(&sheet.copied(0..=1, 0..=1)), [["=1+1", "-5"], ["x\ty", ""]]);
}

#[test]
fn the_start_of_a_teams_name_and_a_score_below_zero_are_asked_about() {
    let edited =
        Edited::new(Rules::preset("matches").unwrap(), "Home,Away,Home goals,Away goals\nReal Ale,Owls,1,2\n", true);
    let (sheet, language) = (edited.sheet(), Language::default());
    let desk = Desk { sheet: &sheet, form: &Form::of(&edited.rules, &sheet), others: Vec::new(), language };
    assert_eq!(
        ["real", "ale", "eal"].map(|typed| desk.consider(None, 1, &[], typed).near.unwrap_or_default()),
        ["Real Ale", "Real Ale", ""]
    );
    assert_eq!(["-52", "5"].map(|typed| desk.consider(None, 2, &[], typed).unfit.is_some()), [true, false]);
}

#[test]
fn one_time_with_a_point_is_remarked_on_and_does_not_change_how_digits_are_read() {
    let rules = Rules::preset("race").unwrap();
    let table = "Name,Gender,Age,Time\nAl,M,30,17:58\nBo,M,31,19:20\nCy,M,32,19.24\nDi,F,33,18:42\n";
    let sheet = Edited::new(rules.clone(), table, true).sheet();
    let desk = Desk { sheet: &sheet, form: &Form::of(&rules, &sheet), others: vec![], language: Language::default() };
    assert_eq!(desk.digits(3, &[]), Some(Digits::Seconds));
    assert!(desk.consider(Some(2), 3, &[], "19.24").remark.unwrap().contains("seconds"));
}
