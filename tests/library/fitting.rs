//! What the columns of a table are for, and which presets fit it.

use super::*;

const MANY: &str = "[expects]\nmarks = { many = true }\n[columns]\nall = 'sum(marks)'";

fn plain(files: &[(&str, &str)]) -> Table {
    let files = files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect();
    Table::from_files(files, &Rules::parse("", "").unwrap(), &ReadOptions::default()).unwrap()
}

/// The headers that a role of many takes.
fn taken(table: &str) -> String {
    Rules::parse("rules.toml", MANY).unwrap().roles(&plain(&[("t.csv", table)]))[0].columns.join(",")
}

fn fitting(table: &Table) -> Vec<&'static str> {
    table.fitting_presets().iter().map(|fit| fit.preset).collect()
}

#[test]
fn a_header_tells_what_is_no_result() {
    let headers = "S/N,Roll No.,StudentID,Age,Class,Parent phone,Total (300),Average,%,Position in class,Maths rank,\
        序号,准考证号,年龄,班级,总分,平均分,语文班排,年级名次";
    for header in headers.split(',') {
        assert_eq!(taken(&format!("name,a,{header},b\nAl,7,12,9\nBo,4,15,8\n")), "a,b", "{header}");
    }
}

#[test]
fn one_such_word_in_a_header_does_not() {
    let headers = "Class test,Language,Number theory,Round No. 3,Ice Age,Total Recall,Overall impression,Form,\
        Name that place,Rock and Roll,Judge 1,1号评委,综合,语文总分";
    for header in headers.split(',') {
        let table = format!("name,a,{header},b\nAl,7,12,9\nBo,4,15,8\nCy,5,3,1\n");
        assert_eq!(taken(&table), format!("a,{header},b"));
    }
}

#[test]
fn cells_tell_it_under_any_header() {
    let table = "Lfd,Kennung,name,a,b,c,Summe,Schnitt,Platz\n\
        1,20417,Al,31,40,55,126,42,3\n2,20102,Bo,45,38,71,154,51.33,1\n3,20988,Cy,22,absent,64,86,43,5\n\
        4,20350,Di,39,27,80,146,48.67,2\n5,20771,Ed,18,44,29,91,30.33,4\n";
    assert_eq!(taken(table), "a,b,c");
}

#[test]
fn a_total_may_come_first_or_be_of_some_columns_only() {
    let table = "name,G,a,b,ab,c\nAl,126,31,40,71,55\nBo,154,45,38,83,71\nCy,121,22,35,57,64\nDi,146,39,27,66,80\n";
    assert_eq!(taken(table), "a,b,c");
}

#[test]
fn points_with_jokers_in_them_are_a_total() {
    assert_eq!(taken("Table,Team,Players,R1,R2,Points\n4,Owls,6,7,8,22\n2,Larks,4,9,5,23\n"), "R1,R2");
    assert_eq!(taken("Team,Essay,Talk,Exam score\nOwls,7,8,22\nLarks,9,5,23\n"), "Essay,Talk,Exam score");
    assert_eq!(taken("Team,Players,Points\nOwls,6,22\nLarks,4,23\n"), "Points");
}

#[test]
fn a_subtotal_may_have_a_joker_in_it_or_be_named_after_its_subjects() {
    let rows = "A,9,9,8,35,9\nB,10,9,8,27,7\nC,8,6,7,29,6\nD,8,8,10,34,9\n";
    assert_eq!(taken(&format!("team,Music,Sport,Art,Half time,Film\n{rows}")), "Music,Sport,Art,Film");
    let more = "E,10,8,5,33,6\nF,10,5,8,23,8\nG,9,5,5,19,5\n";
    assert_eq!(taken(&format!("team,Music,Sport,Art,HT,Film\n{rows}{more}")), "Music,Sport,Art,Film");
    let sheet = "姓名,语文,数学,英语,生物,地理,物理,语数外,政史地\n林海,90,80,70,61,62,63,250,77\n";
    assert_eq!(taken(sheet), "语文,数学,英语,生物,地理,物理,政史地");
}

#[test]
fn a_total_of_the_table_that_is_out_in_a_few_rows_gets_a_notice() {
    let told = |rules: &str, header: &str, last: &str| {
        let results = run(rules, format!("name,a,b,{header}\nAl,7,8,15\nBo,9,5,14\nCy,4,4,8\nDi,6,7,{last}\n"));
        let own = results.notices().iter().filter(|notice| notice.code() == "derived_column");
        String::from_iter(own.map(|notice| notice.message().to_owned()))
    };
    assert_has(&told(MANY, "总分", "19"), &["`总分` does not add up in 1 row", "Di", "says 19", "come to 13"]);
    let unfolded = "[unfold]\ninto.mark = ['a', 'b']\n[columns]\ntotal = 'sum(mark within name)'";
    assert_has(&told(unfolded, "Total", "19"), &["in 1 row", "Di"]);
    assert_has(&told("[columns]\ntotal = 'a + b'", "Total", "19"), &["Di"]);
    assert_eq!(
        [told(MANY, "总分", "13"), told(MANY, "总分", ""), told("[columns]\ntotal = 'a * b'", "Total", "19")],
        [""; 3]
    );
}

#[test]
fn a_chance_fit_drops_no_round() {
    for table in [
        "team,Music,Sport,Film\nA,3,4,7\nB,2,6,8\nC,5,4,9\n",
        "team,Music,Sport,Film\nA,7,9,8\nB,6,8,7\nC,8,8,8\nD,5,7,6\n",
        "team,Music,Sport,Film\nA,9,8,1\nB,7,6,2\nC,5,4,3\n",
        "team,Music,Sport,Film\nA,1,8,9\nB,2,3,4\nC,3,9,1\nD,4,2,2\n",
        "team,Music,Sport,Film\nA,5,0,5\nB,7,0,7\nC,9,0,9\nD,8,0,8\nE,6,0,6\nF,4,0,4\nG,3,0,3\n",
        "team,R1,R2,R3\nA,31,40,71\nB,45,38,83\nC,22,35,57\nD,39,27,66\n",
    ] {
        assert_eq!(taken(table).split(',').count(), 3, "{table}");
    }
}

#[test]
fn no_round_of_a_random_quiz_is_dropped() {
    let row = proptest::collection::vec(0..=10u8, 4);
    testing::for_all(500, proptest::collection::vec(row, 2..9), |rows| {
        let line = |(team, row): (usize, &Vec<u8>)| format!("t{team},{},{},{},{}\n", row[0], row[1], row[2], row[3]);
        let table = "team,Music,Sport,Film,Food\n".to_owned() + &String::from_iter(rows.iter().enumerate().map(line));
        assert_eq!(taken(&table), "Music,Sport,Film,Food", "{table}");
    });
}

#[test]
fn a_subject_that_only_the_last_rows_sat_is_taken() {
    let rows = String::from_iter((0..300).map(|at| format!("p{at},{},\n", at * 7 % 61)));
    assert_eq!(taken(&format!("name,Maths,Latin\n{rows}Zoe,50,80\n")), "Maths,Latin");
}

const SHEET: &str = "姓名,语文,数学,总分,名次\n林海,90,80,170,1\n周岚,60,85,145,2\n许诺,70,50,120,3\n";

#[test]
fn an_open_range_that_takes_in_a_total_gets_one_notice_and_its_cure() {
    let rules = "[columns]\nall = 'sum(语文..)'\n[rank]\nby = 'all desc'";
    let results = run(rules, SHEET);
    let [notice] = results.notices() else { panic!("{}", notices(&results)) };
    assert_eq!((notice.code(), notice.weight()), ("derived_column", placings::Weight::Result));
    assert_has(notice.message(), &["`总分` (a total)", "`名次` (a rank)"]);
    let [placings::Fix::Replace { span, text, .. }] = notice.fixes() else { panic!("{notice}") };
    let cured = run(&[&rules[..span.start], text, &rules[span.end..]].concat(), SHEET);
    assert_eq!((column(&cured, "all").as_str(), notices(&cured).as_str()), ("170|145|120", ""));
}

#[test]
fn so_does_one_that_is_unfolded_from_stacked_files() {
    let files = [
        ("a.csv", "name,m,e,S,P\nAl,90,80,170,1\nBo,60,85,145,2\nCy,70,50,120,3\n"),
        ("b.csv", "name,m,e,S,P\nDi,85,82,167,1\nEd,80,84,164,2\nFay,40,50,90,3\n"),
    ];
    let results = try_tables("[unfold]\ninto.mark = 'm..'", &files, &[]).unwrap();
    assert_has(&notices(&results), &["`S` (a total) and `P` (a rank)"]);
}

#[test]
fn a_range_that_is_closed_or_only_shown_gets_none() {
    for rules in ["[columns]\nall = 'sum(语文..名次)'", "[output]\ncolumns = ['语文..']"] {
        assert_eq!(notices(&run(rules, SHEET)), "", "{rules}");
    }
}

#[test]
fn the_usual_preset_comes_first_for_an_ordinary_table() {
    let tables = [
        ("exam", "Name,Class,English,Maths,Science\nAda,9A,85,72,60\nBea,9A,59,absent,91\nCas,9B,70,88,59\n"),
        ("exam", "Roll No,Student,Physics,Chemistry,Total\n101,Ada,85,72,157\n102,Bea,59,66,125\n"),
        ("exam", "Name,Maths,English\nAda,85,72\nBea,59,66\n"),
        (
            "exam",
            "序号,考号,姓名,班级,语文,数学,英语,总分\n1,260101,林海,1班,130,80,77,287\n2,260102,周岚,1班,60,缺考,85,145\n",
        ),
        ("exam", SHEET),
        ("quiz", "Team,Music,Sport,Pictures\nOwls,9,6,8\nLarks,6,9,7\n"),
        ("quiz", "Name,Round 1,Round 2,Round 3\nAda,7,8,\nBea,9,6,\n"),
        ("quiz", "Name,Class,Round 1,Round 2\nAda,9A,7,8\nBea,9B,9,6\n"),
        ("quiz", "Team name,R1,R2,Joker,Tie break\nOwls,9,6,1,1900\nLarks,6,9,2,1850\n"),
        ("quiz", "队名,第一轮,第二轮,第三轮\n雄鹰队,9,6,8\n猛虎队,6,9,7\n"),
        ("sports-day", "Event,Name,House,Result\n100m,Ada,Ruby,13.4\n100m,Bea,Jade,14.0\nLong jump,Cas,Ruby,3.2\n"),
        ("sports-day", "Event,Pupil,House,Time\nTurnip dash,Ada,Ruby,13.4\nTurnip dash,Bea,Jade,14.0\n"),
        (
            "sports-day",
            "项目,组别,姓名,班级,成绩\n100米,男子,林海,1班,13.4\n100米,男子,何川,2班,14.0\n跳远,女子,周岚,1班,3.2\n",
        ),
        (
            "fair",
            "Timestamp,Judge,Project,Method,Display\n2026-11-14 10:01:00,Al,Ants,6,6\n2026-11-14 10:05:00,Bo,Ants,7,6\n",
        ),
        ("fair", "评委,作品名称,创新性,科学性\n王老师,纸桥,6,6\n李老师,纸桥,7,6\n王老师,蚂蚁,8,9\n"),
        ("race", "Bib,Name,Gender,Age,Time\n1,Ada,F,30,20:00\n2,Raf,M,44,21:00\n"),
        ("race", "Runner,Sex,Date of birth,Chip time\nAda,F,1986-06-01,20:00\nRaf,M,1990-01-05,21:00\n"),
        ("race", "号码,姓名,性别,年龄,成绩\n1,林海,男,30,20:00\n2,周岚,女,44,21:00\n"),
        (
            "matches",
            "Date,Home team,Away team,Home goals,Away goals\n2026-03-01,Ashby,Brook,2,0\n2026-03-08,Brook,Ashby,1,1\n",
        ),
        ("matches", "主队,客队,主队进球,客队进球\n一班,二班,2,0\n二班,三班,1,1\n"),
        ("matches", "Round,Home,Away,HG,AG,Venue\n1,Ashby,Brook,2,0,Park\n2,Brook,Ashby,,,Hall\n"),
        ("group-stage", "Group,Home,Away,Home score,Away score\nA,Ashby,Brook,2,0\nB,Carrow,Denby,1,1\n"),
        ("swiss", "Round,White,Black,Result\n1,Ada,Bea,1-0\n1,Cas,Dov,0-1\n2,Dov,Ada,1/2-1/2\n"),
        ("series", "Driver,Round,Points\nAda,1,25\nBea,1,18\nAda,2,18\nBea,2,25\n"),
        ("race-series", "Race,Runner,Time\nMay,Ada,20:00\nMay,Bea,21:00\nJune,Ada,20:10\nJune,Bea,20:05\n"),
        ("cross-country", "Pos,Name,School,Time\n1,Ada,Oak,20:00\n2,Bea,Elm,21:00\n3,Cas,Oak,21:30\n"),
        (
            "race",
            "Pos,Bib,Name,Club,Gender,Age,Gun Time,Chip Time\n1,7,Ada,Oak,F,30,20:03,20:00\n2,9,Raf,Oak,M,44,21:04,21:00\n",
        ),
        ("exam", "Surname,First name,Form,Biology,History,Average\nLund,Ada,9A,85,72,78.5\nCole,Bea,9B,59,66,62.5\n"),
        ("exam", "学号,姓名,性别,语文,数学,总分,班级排名\n1,林海,男,90,80,170,1\n2,周岚,女,60,85,145,2\n"),
        ("quiz", "Table,Team Name,Players,R1,R2,Picture Round,Total\n1,Owls,6,9,6,8,23\n2,Larks,4,6,9,7,22\n"),
        ("quiz", "班级,必答题,抢答题,风险题,总分\n一班,90,60,20,170\n二班,60,90,-10,140\n"),
        ("fair", "Your name,Project title,Category,Idea,Method\nAl,Ants,Bio,6,6\nAl,Moss,Bio,7,6\nBo,Ants,Bio,5,8\n"),
        ("fair", "Judge,Entry,Taste,Look\nAl,Sponge,6,6\nAl,Scones,7,6\n"),
        ("awards", "ID,Name,Score\n1,Ada,85\n2,Bea,59\n"),
        ("league", "Team,Played,Won,Drawn,Lost,Goals for,Goals against\nAshby,2,1,1,0,3,1\nBrook,2,0,1,1,1,3\n"),
        ("medal-table", "Country,Gold,Silver,Bronze,Total\nKenya,4,2,5,11\nPeru,1,0,2,3\n"),
        ("judged", "Name,Criterion,J1,J2,J3\nAda,Technique,7,8,9\nAda,Artistry,6,9,7\n"),
    ];
    let wrong = |(preset, table): &(&str, &str)| {
        let found = fitting(&plain(&[("t.csv", table)]));
        (found.first() != Some(preset)).then(|| format!("{preset} is not the first of {found:?} for\n{table}"))
    };
    assert_eq!(String::from_iter(tables.iter().filter_map(wrong)), "");
}

#[test]
fn runners_who_come_again_make_a_series() {
    let race =
        |first: &str| format!("Name,Gender,Age,Time\n{first}1,F,30,20:00\n{first}2,M,41,21:00\n{first}3,F,52,22:00\n");
    let best = |second| fitting(&plain(&[("1.csv", &race("Al")), ("2.csv", &race(second))]))[0];
    assert_eq!([best("Al"), best("Bo")], ["race-series", "race"]);
    let chinese = [("1.csv", "姓名,成绩\n林海,20:00\n周岚,21:00\n"), ("2.csv", "姓名,成绩\n周岚,20:10\n林海,21:05\n")];
    assert_eq!(fitting(&plain(&chinese))[0], "race-series");
}

#[test]
fn a_fit_says_how_each_role_is_filled_and_whether_it_runs() {
    let fits = plain(&[("t.csv", "学号,姓名,语文,数学,总分\n7,林海,130,80,210\n9,周岚,60,85,145\n")]).fitting_presets();
    let filled = fits[0].roles.iter().filter(|role| !role.columns.is_empty());
    let filled = Vec::from_iter(filled.map(|role| format!("{}={}", role.name, role.columns.join("+"))));
    assert_eq!(filled, ["name=姓名", "number=学号", "subjects=语文+数学"]);
    assert!(!fits[0].runs, "130 is more than full marks");
}

#[test]
fn nothing_fits_a_table_with_no_results() {
    assert_eq!(fitting(&plain(&[("t.csv", "name,belt\nAl,red\nBo,black\n")])), [""; 0]);
}

#[test]
fn each_preset_is_near_the_top_for_its_own_example() {
    let no_rules = Rules::parse("", "").unwrap();
    let mut wrong = String::new();
    for name in Rules::preset_names() {
        let rules = Rules::preset(name).unwrap();
        let example = [format!("examples/{name}.csv"), format!("examples/{name}")];
        // The others are counted text, which has no headers to go by.
        let Some(path) = example.iter().find(|path| std::path::Path::new(path).exists()) else { continue };
        let mut files = placings::table_files(path).unwrap();
        files.retain(|file| rules.tables().all(|table| file.file_stem().unwrap() != table));
        let found = fitting(&Table::from_paths(files, &no_rules, &ReadOptions::default()).unwrap());
        if !found.iter().take(3).any(|own| *own == name) {
            wrong += &format!("{name}: {found:?}\n");
        }
    }
    assert_eq!(wrong, "");
}

#[test]
fn starter_rules_name_the_preset_and_add_up_only_results() {
    let table =
        "Roll No,Forename,Surname,Maths,English,Total,Rank\n101,Ada,Lund,85,72,157,1\n102,Bea,Cole,59,66,125,2\n";
    let starter = Rules::starter(&plain(&[("t.csv", table)]));
    let lines =
        ["`placings run exam FILE`", "\nname = [\"Forename\", \"Surname\"]", "\"sum(Maths, English)\"", "Total desc"];
    assert_has(&starter, &lines);
    assert_eq!(run(&starter, table).explain("101").unwrap()[0].summary, "rank 1 of 2, award Gold");
}
