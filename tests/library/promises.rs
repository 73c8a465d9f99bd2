//! What docs/compatibility.md promises. A release may add to these tests, and changes none of them.

use crate::{run, written};
use placings::*;
use std::fmt::{Debug, Display};

#[test]
fn format_1_keeps_its_meaning() {
    let table = "\
        a,Red,10 pts,9,1:00,5/3/2000,senior,yes,\n\
        b,Red,9,9,1:00,4/3/2000,senior,yes,\n\
        c,Blue,9,9,1:00,4/3/2000,senior,yes,\n\
        d,Blue,8,WD,0:50,4/3/2000,senior,yes,Silver\n\
        e,Green,10,10,1:00,4/3/2000,senior,no,\n\
        trial,Green,99,99,,,,,\n\
        f,Green,5,5,1:00,4/3/2010,junior,yes,\n\
        g,Green,1,1,1:00,4/3/1980,junior,yes,\n\
        h,Blue,2,2,1:00,4/3/2010,junior,yes,\n";
    // The teams have 37, 26 and 30. Of three juniors the top 60% is one, who has the gold. Among the seniors, a's gold
    // fills the cap for Red and d's override that for Blue, so the second silver passes over b and c.
    let expected = "\
        f 1 2 5 5 16 Gold\n\
        g 3 2 1 1 46 -\n\
        h 2 3 2 2 16 None\n\
        a 1 1 10 pts 9 25 Gold\n\
        c 2.5 3 9 9 26 Mention\n\
        d 4 3 8 WD 26 Silver\n\
        e - 2 10 10 26 -\n";
    let results = run(include_str!("../released/format-1.toml"), table);
    assert_eq!(written(&results, results.default_format().unwrap()), expected);
}

#[test]
fn several_tables_keep_their_meaning() {
    let files =
        [("r1.csv", "club,name,a,b\nSenior\nRed,Al,3,\n,Bo,1,2\n"), ("r2.csv", "club,name,a,b\nSenior\nRed,Al,5,4\n")];
    let results = crate::try_tables(
        include_str!("../released/format-1-tables.toml"),
        &files,
        &[("fees", "name,fee\nAl,1\nBo,2\nBo,3\n")],
    )
    .unwrap();
    // Al's marks are 3, 0, 5 and 4, of which the best three make 12. Bo has 1 and 2, and an added row for r2.
    let expected = [
        "Place,name,fee,total,prize\n1,Al,1,12,Cup\n2,Bo,3,3,\n",
        "Senior\n\nname  r1 mark  r2 mark\n----  -------  -------\nAl          3        5\nBo          1\n",
    ];
    assert_eq!(
        [written(&results, Format::Csv), written(&results.view("First tries").unwrap(), Format::Table)],
        expected
    );
}

#[test]
fn matches_and_choices_keep_their_meaning() {
    // All have one win. On goals among them a is first, and then b beat c. Each wants its home match first, and there are two places.
    let results =
        run(include_str!("../released/format-1-matches.toml"), "home,away,score\na,b,2-1\nb,c,1-0\nc,a,2-1\n");
    assert_eq!(written(&results, Format::Line), "1 a Home 1 a - 2 b Home 2 b - 3 c Next 3 c Next\n");
}

#[test]
fn handouts_keep_their_meaning() {
    let results =
        run(include_str!("../released/format-1-handouts.toml"), "name,team,a\nAl,x,1\nBo,y,3\nCy,y,2\nDi,z,0\n");
    assert_eq!(crate::certificates::texts(&results), ["x {2}", "y {10}"]);
    crate::assert_has(&written(&results, Format::Certificates), &["2 slips on 1 sheet", "size:2794e-1mm 2159e-1mm"]);
    assert!(results.explain_published(0).unwrap().reasons.iter().map(|it| &it.column).eq(["rank"]));
}

#[test]
fn entrants_keep_their_meaning() {
    let marks =
        "No.,Pupil,Form,Art,Latin,Total\n1,Al,A,1,1,2\n2,Bo,A,40,absent,40\n3,Bo,B,30,20,50\n4,Al B,A,35,35,70\n";
    let joined = [("fines", "name,fine\nAl,3\nAl B,4\n"), ("earlier", "name,class,was\nBo,B,3\nBo,A,1\n")];
    let rules = include_str!("../released/format-1-entrants.toml");
    let results = crate::try_tables(rules, &[("marks.csv", marks)], &joined).unwrap();
    // Al's second row counts, under the first spelling, and both fines are Al's.
    let expected = "rank,Pupil,Form,total,missed,fine,was,line\n1,Al,A,63,0,7,,3\n2,Bo,B,50,0,,3,2\n3,Bo,A,40,1,,1,1\n";
    assert_eq!(written(&results, Format::Csv), expected);
    let art = "Pupil,mark,z\nBo,40,1.22\nBo,30,-1.22\nAl,35,0.00\n";
    assert_eq!(written(&results.view("Art").unwrap(), Format::Csv), art);
    let too_high = crate::try_tables(rules, &[("marks.csv", &marks.replace("35,35,70", "135,35,170"))], &joined);
    crate::assert_has(&too_high.unwrap_err().to_string(), &["Al has too much"]);
}

#[test]
fn files_and_decisions_keep_their_meaning() {
    let rules = Rules::parse("rules", include_str!("../released/format-1-files.toml")).unwrap();
    let files = [
        ("old.csv", "Pupil;Art\nAl;0\n"),
        ("homes.csv", "Pupil;Address\nAl;1 Mill Lane\n"),
        ("latin.csv", "Who;Lat\nBo;4\nAl;5\nCy;1\nDi;2\nEd;1\nTotal;1\nFay;0\n"),
        ("art 1.csv", "Pupil;Art\nPupil;Art\nAl;4,5\nBo;5,5\nCy;3\nDi;2\nEd;1\nTotal;1\nFay;0\n"),
    ];
    let files = files.map(|(name, text)| (name.to_owned(), text.as_bytes().into()));
    let results = rules.apply(&Table::from_files(files.into(), &rules, &ReadOptions::default()).unwrap()).unwrap();
    let expected = "rank,Pupil,Art,Latin,total,award\n1,Al,\"4,5\",5,9.5,Cup\n1,Bo,\"5,5\",4,9.5,Cup\n\
        3,Di,2,2,4,\n4,Cy,3,1,4,\n5,Total,1,1,2,\n6,Ed,1,1,2,\n7,Fay,0,0,0,\n";
    assert_eq!(written(&results, Format::Csv), expected);
}

#[test]
fn names_stay() {
    let presets = "awards cross-country ects gang gradebook icpc imo ioi kaggle korea-5 league magic-filter \
        medal-table race scholarship series judged purse race-series sailing year-group admissions group-stage matches swiss \
        exam fair quiz sports-day panel";
    presets.split(' ').for_each(|name| assert!(Rules::preset_names().any(|known| known == name), "{name}"));
    {
        use Format::*;
        for format in [Table, Csv, Tsv, Plain, Line, Json, Jsonl, Markdown, Xlsx, Html, Certificates] {
            let name = format!("{format:?}").to_lowercase();
            assert!(Format::named(&name) == Some(format) && Format::names().any(|known| known == name));
        }
    }
    use InputFormat::*;
    for format in [Counted, Csv, Tsv, Spaced, Xlsx, Xls, Ods, Json, Jsonl, Html] {
        let name = format!("{format:?}").to_lowercase();
        assert!(InputFormat::named(&name) == Some(format) && InputFormat::names().any(|known| known == name));
    }
}

type AnyError = Box<dyn std::error::Error + Send + Sync>;

/// The public surface as programs use it. It is never run: a break fails to compile.
const _: fn(&str, Error) -> Result<(), AnyError> = |text, error| {
    fn is_shared(_: &(impl Debug + Send + Sync + 'static)) {}
    fn is_shown(_: &(impl Clone + Debug + Display)) {}
    fn is_data(_: &(impl Clone + Debug + Eq)) {}

    let [saved, _] = [placings::SavedWork::from_path(text)?, placings::SavedWork::from_bytes(text, text.as_bytes())?];
    let _: (Table, Option<&[u8]>, bool) =
        (saved.table(&saved.rules()?)?, saved.background(), placings::SavedWork::is_named(text));
    let _: Table = placings::SavedWork::or_files(&[text.into()], &saved.rules()?, &ReadOptions::default())?;
    let _ = |fix| if let placings::Fix::SetCell { value, .. } = fix { value } else { String::new() };
    is_shared(&saved);

    let [rules, ..] = [Rules::parse(text, text)?, Rules::from_path(text)?, Rules::preset(text)?];
    let _: (Option<&str>, &str, ()) = (rules.title(), rules.text(), rules.check()?);
    let mut reading = ReadOptions::default();
    (reading.format, reading.delimiter, reading.decimal, reading.keep_rows) =
        (Some(InputFormat::Csv), Some(';'), Some(','), true);
    (reading.encoding, reading.sheet, reading.columns) =
        (None::<String>, None::<String>, Vec::<(String, String)>::new());
    let [table, ..] = [
        Table::from_path(text, &rules, &reading.clone())?,
        Table::from_reader(text, text.as_bytes(), &rules, &reading)?,
        Table::from_rows([text], vec![[String::new()]])?,
    ];
    let _: (Vec<&str>, usize, String) = (table.columns().collect(), table.row_count(), Rules::starter(&table));

    let results: Results = rules.apply(&table)?;
    let _: (Vec<&str>, Vec<Vec<String>>, usize) =
        (results.columns().collect(), results.rows().collect(), results.rows().len());
    let notice: &Notice = &results.notices()[0];
    let (mut writing, mut comparing) = (WriteOptions::new(Format::Csv), DiffOptions::default());
    (writing.format, [writing.raw, writing.bom, writing.color, writing.live]) = (Format::Tsv, [true; 4]);
    (comparing.id, comparing.ranks) = (vec![notice.message().to_owned()], true);
    let (cutoffs, diff): (Cutoffs, Diff) = (results.cutoffs(), results.diff(&results, &comparing.clone())?);
    results
        .write(Vec::new(), &writing.clone())
        .and(cutoffs.write(std::io::stdout(), &writing))
        .and(diff.write(Vec::new(), &writing))?;

    let row: Cutoff = cutoffs.rows()[0].clone();
    let _: ([String; 3], [u64; 2]) = ([row.award, row.group, row.tier], [row.field, row.awarded]);
    let _: [Option<String>; 3] = [row.quota, row.last_in, row.first_out];
    let _: [Option<u64>; 4] = [row.places, row.tied, row.if_excluded, row.if_included];
    let Change { id, column, before, after, kind, .. } = diff.changes()[0].clone();
    let _: ([String; 4], &str) = ([id, column, before, after], diff.summary());
    is_data(&[kind, ChangeKind::Up, ChangeKind::Down, ChangeKind::Added, ChangeKind::Removed]);

    let explanation: Explanation = results.explain(text)?.remove(0);
    serde_json::to_string(&explanation)?;
    let Explanation { entrant, line, summary, reasons, .. } = explanation.clone();
    let Reason { column, value, group, out_of, text, tiers, .. } = reasons[0].clone();
    let TierReason { tier, verdict, text: why, .. } = tiers[0].clone();
    let _: ([String; 7], usize, Option<String>, Option<u64>) =
        ([entrant, summary, column, value, text, tier, why], line, group, out_of);
    is_data(&[
        verdict,
        Verdict::Awarded,
        Verdict::ConditionFailed,
        Verdict::Capped,
        Verdict::LostTie,
        Verdict::NoPlaceLeft,
    ]);

    let fault: &Fault = &error.faults()[error.omitted()];
    let _: (&str, [Option<&str>; 3], Option<usize>) =
        (fault.message(), [fault.help(), fault.file(), fault.column()], fault.line());
    let kinds = [
        ErrorKind::Rules,
        ErrorKind::Table,
        ErrorKind::Io(std::io::ErrorKind::Other),
        ErrorKind::Tie,
        ErrorKind::NotFound,
    ];
    is_data(&(kinds, error.kind(), fault.kind(), &cutoffs, &diff, &explanation, notice));
    is_shown(&error);
    is_shown(fault);
    is_shown(notice);
    is_shown(&explanation);
    is_shared(&(rules.clone(), table.clone(), results));
    Ok(())
};

/// What was added for bindings.
const _: fn(&str, Error, Results) -> Result<(), AnyError> = |text, error, results| {
    fn is_serialized(_: &impl serde::Serialize) {}

    let (rules, reading) = (Rules::preset(text)?, ReadOptions::default());
    let [number, ..]: [Option<Number>; 3] =
        [Number::from_decimal(1i128, 2u32), Number::from_f64(0.5), Some(1i64.into())];
    let number = number.ok_or("no number")?;
    let _: (Option<(i128, u32)>, f64, String) = (number.to_decimal(), number.to_f64(), number.to_string());
    let cells = [Cell::Number, Cell::Time, Cell::Date].map(|cell| cell(number.clone()));
    let [table, ..] = [
        Table::from_bytes(text, Vec::<u8>::new(), &rules, &reading)?,
        Table::from_columns(text, [(text, cells), (text, [Cell::Blank, Cell::Flag(true), Cell::Text(text.into())])])?,
    ];
    let Place { file, sheet, line, column, span, .. } = table.place(0).ok_or("no row")?;
    let _: ([Option<String>; 3], Option<usize>, Option<[usize; 2]>) =
        ([file, sheet, column], line, span.map(|span: Span| [span.start, span.end]));

    let column: ResultColumn = results.column(0).ok_or("no column")?;
    let _: (&str, Option<usize>, Option<Cell>) = (column.name(), column.source_column(), column.get(0));
    use ColumnKind::{Category, Date, Flag, Text, Time, Whole};
    let _ = [Whole, ColumnKind::Number, Time, Date, Flag, Text, Category(&[String::new()])].contains(&column.kind());
    let _: (usize, Option<Vec<String>>, Option<usize>) = (results.row_count(), results.row(0), results.source_row(0));
    let _: ([Explanation; 2], Verdict) =
        ([results.explain_source_row(0)?, results.explain_published(0)?], Verdict::NotShown);

    let terms = |fix: &Fix| match fix.clone() {
        Fix::SetOption { option, value, .. } => value.or(Some(option.to_owned())),
        Fix::ClearOption { option, .. } => Some(option.to_owned()),
        Fix::MapColumn { name, header, .. } => header.or(Some(name)),
        Fix::AddRule { section, key, value, .. } => Some([section, &key, &value].concat()),
        Fix::Replace { span: Span { .. }, text, .. } => Some(text),
        _ => None,
    };
    let (fault, notice) = (&error.faults()[0], &results.notices()[0]);
    let _: ([&str; 2], Option<&str>) = ([fault.code(), notice.code()], notice.help());
    let _: ([&[Place]; 2], [&[Fix]; 2]) = ([fault.places(), notice.places()], [fault.fixes(), notice.fixes()]);
    let _: [String; 3] = [error.worded(terms), fault.worded(terms), notice.worded(terms)];
    let (cutoffs, diff) = (results.cutoffs(), results.diff(&results, &DiffOptions::default())?);
    is_serialized(&(&error, fault, notice, error.kind(), &cutoffs, &cutoffs.rows()[0], &diff, &diff.changes()[0]));
    Ok(())
};

/// What was added for several tables and views.
const _: fn(&str, Rules, Fix) -> Result<(), AnyError> = |text, rules, fix| {
    let (mut options, mut reading) = (RuleOptions::default(), ReadOptions::default());
    (options.values, options.sheets) = (Vec::<(String, String)>::new(), Vec::<String>::new());
    (options.source, options.joins, reading.table) =
        (None::<String>, Vec::<(String, Vec<String>)>::new(), None::<String>);
    let rules: Rules = rules.with(&options.clone())?;
    let files: Vec<std::path::PathBuf> = table_files(text)?;
    let table: Table = Table::stack([Table::from_paths(&files, &rules, &reading)?], &rules)?;
    let results: Results = rules.apply(&table.clone().with_table(text, table.clone()))?.view(text)?;
    let _: ([Vec<&str>; 2], String) =
        ([rules.tables().collect(), results.views().collect()], Rules::starter_with(&table, &options));
    let ReasonTable { caption, headings, rows, note, .. } = results.explain_source_row(0)?.reasons[0].tables[0].clone();
    let _: ([String; 2], Vec<String>, Vec<Vec<String>>) = ([caption, note], headings, rows);
    let Explanation { places, settings, .. } = results.explain_source_row(0)?;
    let _: (Vec<Place>, Vec<String>, Option<String>) =
        (places, settings, if let Fix::GiveTable { name, .. } = fix { Some(name) } else { None });
    Ok(())
};

/// What was added for handouts.
const _: fn(&str, Results, WriteOptions) -> Result<(), AnyError> = |text, results, mut writing| {
    (writing.title, writing.background, writing.updated) =
        (None::<String>, None::<Vec<u8>>, None::<std::time::SystemTime>);
    results.write(Vec::new(), &writing)?;
    let Explanation { leading, rows, reasons, .. } = results.explain_entrants(text)?.remove(0);
    let Reason { outcome, decided, rule, .. } = reasons[0].clone();
    let _: (Vec<String>, Option<ReasonTable>, [String; 2], Option<String>) = (leading, rows, [outcome, decided], rule);
    Ok(())
};

/// What was added for the app.
const _: fn(&str, Rules, Results) -> Result<(), AnyError> = |text, rules, results| {
    let table: Table = Table::from_files(vec![(String::new(), Vec::<u8>::new())], &rules, &ReadOptions::default())?;
    let _: (Option<Vec<String>>, Vec<ColumnKind>, Vec<Notice>, Vec<String>) =
        (table.row(0), table.kinds(), table.notices(), Table::sheets(&[]));
    let _: (Vec<(&str, bool)>, Vec<&'static str>, String) =
        (rules.columns(), Rules::functions().collect(), Rules::spelled(text));
    let fill = |_: usize, _: std::ops::Range<usize>, cells: &mut ColumnCells| cells.extend([Cell::Blank]);
    let _: Table = Table::from_blocks(text, &[text], 0usize, fill)?;
    let _: (Option<usize>, Option<u32>) = (table.column_named(text), results.column(0).and_then(|it| it.code(0usize)));
    let _: Table = table.with_names(&[(String::new(), String::new())])?;
    let _: Vec<std::path::PathBuf> = tables_among(vec![std::path::PathBuf::new()]);
    let _: Vec<(String, std::ops::Range<usize>)> = results.sections();
    let _: Option<Vec<usize>> = results.sorted(0, true);
    let column = results.column(0).ok_or("no column")?;
    let _: (Explanation, String, &str, bool) =
        (results.explain_row(0)?, results.cutoffs().to_html(), column.name_in_rules(), column.is_dropped(0));
    Ok(())
};

const _: fn(&Rules) -> String = Rules::reading_key;
const _: fn(&str) -> Result<Vec<String>, Error> = |typed| RuleOptions::list(typed, &[typed]);

/// What was added for languages.
const _: fn(&str, Rules, Error, Notice, Fix) -> Option<()> = |text, rules, error, notice, fix| {
    let (language, mut options) = (Language::named(text)?, RuleOptions::default());
    (options.language, options.strict) = (Some(Language::default()), true);
    let _: (Vec<&'static str>, &'static str) = (Language::names().collect(), language.name());
    let _: [Phrase; 4] = [placings::say!("id", count = 1usize), text.into(), String::new().into(), Phrase::default()];
    let _: (String, String) = (language.word(&Phrase::default()), notice.printed(|_: &Fix| None::<String>));
    let _: [Language; 3] = [rules.language(), notice.language(), error.in_language(language).language()];
    let _: bool = [Weight::Result, Weight::Information].contains(&notice.weight());
    let _: (String, &str, String) = match fix {
        Fix::SetJoin { table, key, value, .. } => (table, key, value),
        Fix::EditRule { section, key, .. } => (section.to_owned(), key, String::new()),
        _ => return None,
    };
    Some(())
};

/// What was added for roles and names.
const _: fn(Rules, Table, Results, placings::Change) -> Option<()> = |rules, table, results, change| {
    let _: [Option<&str>; 2] = [rules.topic(), rules.about()];
    let placings::Fit { preset, roles, runs, .. } = table.fitting_presets().pop()?;
    let _: (&'static str, bool, [Vec<placings::FilledRole>; 2]) = (preset, runs, [roles, rules.roles(&table)]);
    let placings::FilledRole { name, about, is_optional, is_many, columns, .. } = rules.roles(&table).pop()?;
    let _: (String, Option<String>, [bool; 2], Vec<String>) = (name, about, [is_optional, is_many], columns);
    let _: (Vec<Notice>, Option<String>) = (results.handout_notices(Format::Html), change.name);
    let _: String = Rules::starter_with(&table, &RuleOptions::default());
    Some(())
};

/// What was added for editing rules.
const _: fn(Draft, Formula, serde_json::Value) -> Result<(), Error> = |mut draft, formula, json| {
    let _: (Draft, String, String) = (Draft::new("")?, Draft::text_of("name", b"")?, Draft::name_key(""));
    let _: (serde_json::Value, serde_json::Value) = (draft.outline(), Draft::value_like(&json, "")?);
    let _: (Vec<serde_json::Value>, [Formula; 2]) = (Draft::values("")?, [Formula::parse("")?, Formula::amount("")?]);
    let DraftPart { path, start, makes, uses, .. } = draft.parts().remove(0);
    let _: (usize, [Vec<String>; 2], [String; 2]) = (start, [makes, uses], [draft.to_string(), formula.to_string()]);
    let other = || vec![PathStep::Key(String::new()), PathStep::Index(0)];
    draft.edit(&[
        Edit::Set { path, value: json },
        Edit::Remove { path: other() },
        Edit::Swap { path: other(), with: 1 },
    ])?;
    let _: (String, Vec<Formula>, Option<Vec<String>>) = match formula {
        Formula::Name { name: text } | Formula::Number { text } | Formula::Text { text } => (text, Vec::new(), None),
        Formula::Range { first, last } => (last.unwrap_or(first), Vec::new(), None),
        Formula::Operation { operators, parts } => (String::new(), parts, Some(operators)),
        Formula::Call { function, parts, within } => (function, parts, within),
        Formula::Flag { value: true } | Formula::Blank => return Ok(()),
        _ => return Ok(()),
    };
    draft.rename("old", "new")
};

/// What was added for several tables, for ties, and for showing a run step by step.
const _: fn(Rules, Table, Results, Error) -> Result<(), Error> = |rules, table, results, error| {
    let survey = Survey::new([table]);
    let SurveyedColumn { header, kind, is_result, is_total, is_name, examples, .. } = survey.columns(0)[0].clone();
    let _: (String, &str, [bool; 3], Vec<String>) = (header, kind, [is_result, is_total, is_name], examples);
    let KeyMatch { ours, theirs, matched, rows, .. } = survey.keys(0, 1).remove(0);
    let _: ([String; 2], [usize; 2]) = ([ours, theirs], [matched, rows]);
    let Proposal { preset, uses, .. } = survey.proposals().remove(0);
    let _: (&'static str, Vec<TableUse>) = (preset, survey.arrange(&rules));
    let _: (Vec<String>, Option<KeyMatch>, usize) = match survey.place(&rules, &uses).remove(0) {
        TableUse::Results { merge } => (merge, None, 0),
        TableUse::Joined { key } => (Vec::new(), Some(key), 0),
        TableUse::Asked { table } => (vec![table], None, 0),
        TableUse::Version { of } => (Vec::new(), None, of),
        TableUse::Unused => (Vec::new(), None, 0),
        _ => return Ok(()),
    };

    let Overview { rows_kept, rows, mut columns, mut gatherings, .. } = results.overview()?;
    let Gathering { each, count, agreeing, .. } = gatherings.remove(0);
    let ColumnFacts { name, header, kind, role, filled, ties, values, .. } = columns.remove(0);
    let ColumnFacts { is_new, is_used, is_vacant, is_of_parts, .. } = columns.remove(0);
    let Publishable { entries, headers, is_published, looks_personal, .. } = results.publishable()?.remove(0);
    let _: ([usize; 5], [String; 2], &str, Option<String>) =
        ([rows_kept, rows, count, filled, ties], [name, header], kind, role);
    let _: [Vec<String>; 6] = [each, agreeing, values, entries, headers, rules.usual_publish()];
    let _: [bool; 7] =
        [is_new, is_used, is_vacant, is_of_parts, is_published, looks_personal, RuleOptions::default().own_use];
    let _: (Vec<Vec<String>>, Vec<placings::Change>) =
        (results.first_rows(&["name"], 1)?, results.changes_to(&results));

    let _: [Option<&Tie>; 2] = [error.faults()[0].tie(), results.notices()[0].tie()];
    let Tie { rank, id, entrants, names, may_share, .. } = results.ties_of(0).remove(0);
    let _: (String, [Vec<String>; 2], Vec<Vec<String>>, bool) = (rank, [id, names], entrants, may_share);
    Ok(())
};

/// What was added for the private look-up and for kinds of certificate.
const _: fn(Results, placings::SavedWork) -> Result<(), Error> = |results, work| {
    let (mut codes, mut options) =
        (placings::Codes::from_bytes("name", Vec::new())?, placings::LookupOptions::default());
    (options.ranks, options.title, options.address, options.logo) =
        (true, None::<String>, None::<String>, None::<Vec<u8>>);
    let lookup: placings::Lookup = results.lookup(&mut codes, &options)?;
    let _: (usize, String, Vec<String>) = (lookup.new_codes(), codes.to_csv(), results.certificate_kinds());
    let _: ([placings::Codes; 2], Option<&[u8]>) = ([work.codes()?, Default::default()], work.logo());
    let placings::WriteOptions { logo, certificate, .. } = placings::WriteOptions::new(Format::Certificates);
    let _: (Option<Vec<u8>>, Option<String>) = (logo, certificate);
    codes.replace("who").and(lookup.write_page(Vec::new())).and(lookup.write_cards(Vec::new()))
};

#[test]
fn codes_stay() {
    let manual = include_str!("../../docs/library.md");
    for code in include_str!("../released/codes.txt").split_whitespace() {
        // A test beside the codes holds the manual to them.
        assert!(manual.contains(&format!("`{code}`")), "{code}");
    }
}
