"""What a person can do in the app: one test or more for each ability, in their order."""

import datetime

import pytest
from pages import PHONE, cut_off, serious_faults
from playwright.sync_api import expect

from app import APP, MEDALS, QUIZ, App, file, parts, workbook

CLASSES = {
    "Read me": [["Marks entered by form tutors"]],
    "9A": [["Spring exams"], ["Pupil", "Maths", "English"], ["Amara", 80, 60], ["Ben", 50, 70], ["Average", 65, 65]],
    "9B": [["Pupil", "Maths", "English"], ["Chloe", 60, 95], ["Diego", 90, "absent"]],
}


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_from_a_workbook_to_certificates(visit, browser, request, tmp_path):
    app = App(visit(APP, request.getfixturevalue(browser)))
    (tmp_path / "exams.xlsx").write_bytes(workbook(CLASSES))
    app.pick("Choose a file", tmp_path / "exams.xlsx")
    expect(app.field("9A")).to_be_checked()
    expect(app.page.get_by_role("columnheader")).to_have_text(["Line", "Pupiltext", "Mathsnumbers", "Englishnumbers"])
    app.expect_text("Line 5 (Average) does not look like an entrant")
    app.tick("9B")
    app.expect_column("Pupil", ["Amara", "Ben", "Chloe", "Diego"])
    app.click("Next: choose a rule", "Set up my own rule")
    app.field("Rank by").select_option(label="A total of several columns…")
    app.field("Weight of Maths").fill("3")
    app.click("Add prizes or grades")
    app.expect_column("total", ["300", "275", "220", ""])
    app.expect_text("Amara comes first.")
    app.expect_text("1 entrant gets it; the last has 275.")
    app.field("Rank separately for each").select_option("sheet")
    app.expect_column("award", ["Gold", "Silver", "Gold", ""])
    app.click("Next: hand out", "Certificates")
    expect(app.page.frame_locator("iframe").locator("h2")).to_have_text(["Amara", "Ben", "Chloe"])
    app.wait_until_kept()
    app.page.reload()
    app.expect_column("award", ["Gold", "Silver", "Gold", ""])


def test_a_folder_and_a_ready_made_rule(app, tmp_path):
    (tmp_path / "races/old").mkdir(parents=True)
    for name, text in {
        "Race 10.csv": "Runner;Finish\nAl;21:00\nBo;20:00\n",
        "Race 2.csv": "Runner,Finish\nAl,19:00\nBo,22:00\nCy,23:00\n",
        "old/Race 1.csv": "Runner,Finish\nZed,1:00\n",
        "notes.docx": "",
    }.items():
        (tmp_path / "races" / name).write_text(text)
    app.button("Choose a folder").locator("xpath=following-sibling::input[1]").set_input_files(tmp_path / "races")
    expect(app.page.get_by_role("group", name="Files").get_by_role("button")).to_have_text(
        ["Race 2.csv", "Race 10.csv"]
    )
    app.click("Next: choose a rule", "Points by place in each race")
    expect(app.field("Name")).to_have_value("Runner")
    app.field("Time").select_option("Finish")
    app.expect_column("total", ["45", "45", "16"])
    app.field("The points for each place").fill("10, 6, 1")
    app.field("How many results count").fill("1")
    app.expect_column("total", ["10", "10", "1"])


def test_a_sheet_that_holds_no_results_is_named(app):
    app.pick("Choose a file", file("exams.xlsx", workbook(CLASSES)))
    app.click("Next: choose a rule", "Year group")
    expect(app.field("Name")).to_have_value("Pupil")
    app.go("Results")
    app.expect_column("Pupil", ["Amara", "Ben", "Diego", "Chloe"])
    app.page.get_by_text("things to check").click()
    app.expect_text("Read me")
    app.expect_text("were used as subjects")
    expect(app.page.locator(".question")).to_have_count(0)


def test_a_role_that_no_header_fills_is_asked_for(app):
    rules = "[expects]\nmark = { about = 'What each pupil scored' }\n[rank]\nby = 'mark desc'\n"
    app.start(rules=rules)
    expect(app.page.locator(".question p")).to_have_text(["Which of your columns is mark?"])
    app.expect_text("What each pupil scored")
    app.field("Mark").select_option("Score")
    app.expect_column("rank", ["1", "2", "3", "3", "5"])


def test_a_column_is_hidden_in_its_own_list_when_an_earlier_one_has_gone(app):
    views = "[[output]]\nname = 'Clubs'\nonly = 'club is not blank'\n[[output]]\nname = 'All'\n"
    app.start(rules="[expects]\nclub = { optional = true }\n[rank]\nby = 'score desc'\n" + views)
    app.click("Next: hand out")
    app.tick("Class")
    assert app.rules().endswith("name = 'All'\nhide = [\"Class\"]\n")


def test_two_spellings_join_those_that_are_listed_already(app):
    table = "Name,Points\nZoé Marin,25\nTom Vey,30\nZoe Marin,20\n"
    same = "[input]\nsame.name = [['Tom Vey', 'T. Vey']]\n[columns]\ntotal = 'sum(points within name)'\n"
    app.start(
        table, same + "[rank]\nby = 'total desc'\neach = 'name'\n[output]\neach = 'name'\ncolumns = ['name', 'total']\n"
    )
    app.go("Results")
    app.page.get_by_text("to check").click()
    app.page.locator(".notices li .row button").first.click()
    app.expect_column("total", ["45", "30"])
    assert "'T. Vey'], [\"Zo" in app.rules()


def test_pasted_and_dropped_tables_are_joined(app):
    event = """([kind, name, text]) => {
        const data = new DataTransfer();
        name ? data.items.add(new File([text], name)) : data.setData("text/plain", text);
        const options = { dataTransfer: data, clipboardData: data };
        dispatchEvent(name ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
    }"""
    app.page.evaluate(event, ["paste", "", "Bib\tTime\n1\t40:00\n2\t35:00\n9\t50:00\n"])
    app.expect_text("3 rows and 2 columns")
    app.page.evaluate(event, ["drop", "entries.csv", "No,Name,Gender,Age\n1,Al,M,30\n2,Bo,F,41\n"])
    app.tick("More about the same entrants")
    app.click("Next: choose a rule")
    expect(app.page.locator("section", has_text="These fit your columns").locator(".choice")).to_contain_text(
        ["Race results"]
    )
    app.click("Race results", "Keep such rows, with the other table's columns empty")
    app.expect_column("Name", ["Bo", "Al", ""])


def test_a_share_stays_a_share(app):
    app.click("Try an example", "Programming contest")
    app.field("The share that gets gold").fill("30")
    app.expect_text("Write a share")
    app.field("The share that gets gold").fill("25%")
    assert 'gold_share = { value = "25%", about' in app.rules()


def test_a_list_of_settings_may_have_decimal_commas(app):
    app.start(rules="[values]\nscale = [3, 2, 1]\n[columns]\npoints = 'choose(rank, scale)'\n[rank]\nby = 'score desc'")
    app.field("Scale").fill("1,000,500,250")
    expect(app.page.get_by_role("alert")).to_contain_text("1,000")
    app.field("Scale").fill("10; 7,5; 5")
    app.expect_column("points", ["10", "7.5", "5", "5", ""])


def test_the_form_and_the_text_are_one_file_with_one_undo(app):
    app.start()
    app.page.get_by_text("Change the order, the groups or the prizes").click()
    app.field("How many get Gold").fill("2")
    app.click("Add a prize or grade")
    app.tick("None of them gets it")
    edited = MEDALS.replace("top = 1 }", "top = 2 }").replace(
        "3 },\n]\n", '3 },\n  { name = "Merit", count = 1 },\n]\n'
    )
    assert app.rules() == edited + 'ties = "exclude"\n'

    app.click("As text")
    app.page.locator(".cm-content").press("Control+End")
    for typed, offered in [("[output]\nord", "order"), ('"Cla', "Class"), (" & ordi", "ordinal")]:
        app.page.keyboard.type(typed)
        expect(app.page.get_by_role("option").first).to_contain_text(offered)
        app.page.get_by_role("option").first.click()
    app.page.keyboard.type('rnak) desc"')
    expect(app.page.locator(".cm-lintRange-error")).to_have_text(["rnak"])
    app.click("Change rnak to rank")
    app.expect_column("Name", ["Diego", "Ben", "Emil", "Chloe", "Amara"])
    while app.rules() != MEDALS:
        app.page.keyboard.press("Control+z")
    app.click("Redo")
    assert app.rules() == MEDALS.replace("top = 1 }", "top = 2 }")


def test_results_are_searched_sorted_filtered_and_explained(app):
    app.start(QUIZ + "Zoë <b>,9B,9\n").go("Results")
    app.page.get_by_role("searchbox").fill("zoe")
    app.expect_column("Name", ["Zoë <b>"])
    app.page.get_by_role("searchbox").fill("")
    app.field("Filter by").select_option("Class")
    app.field("Show only").select_option("9B")
    app.click("Score")
    app.expect_column("Score", ["9", "82", "85"])
    app.page.get_by_role("grid").press("ArrowDown")
    app.page.get_by_role("grid").press("Enter")
    expect(app.page.get_by_role("dialog", name="Diego")).to_contain_text("Level with Chloe on Score (82)")
    app.page.keyboard.press("Escape")
    app.click("Cut-offs")
    expect(app.page.locator(".charts text:not(.tick)")).to_have_text(["Gold: last in 88", "Silver: last in 82"])


def test_a_result_that_is_out_of_date_cannot_go_out(app):
    app.start().click("As text")
    app.expect_column("rank", ["1", "2", "3", "3", "5"])
    app.page.locator(".cm-content").press("Control+End")
    app.page.keyboard.type("nonsense")
    app.expect_text("Out of date")
    expect(app.button("Next: hand out")).to_be_disabled()
    app.go("Hand out")
    expect(app.button("Save a workbook")).to_be_disabled()
    expect(app.button("Print")).to_be_disabled()


def test_files_are_checked_again_when_the_rules_take_a_range_of_them(app):
    rules = "[columns]\ntotal = 'sum(p1, p3)'\n[rank]\nby = 'total desc'\n"
    tables = file("a.csv", "name,p1,p2,p3\nAl,1,2,3\n"), file("b.csv", "name,p1,p3,p2\nBo,1,4,2\n")
    app.pick("Choose a file", *tables, file("rules.toml", rules))
    app.expect_column("total", ["5", "4"])
    app.click("As text")
    app.page.locator(".cm-content").fill(rules.replace("p1, p3", "p1..p3"))
    app.expect_text("The columns from p1 to p3 include p2")


def test_a_fault_leads_to_its_cell_and_has_its_cure(app):
    app.start(QUIZ + "".join(f"p{at},9C,{'ill' if at == 700 else 1}\n" for at in range(900)))
    app.click("quiz.csv, line 707, column Score")
    expect(app.page.locator(".marked")).to_have_text(["ill"])
    expect(app.page.locator(".marked")).to_be_in_viewport()
    app.page.keyboard.press("Escape")
    app.click("Count ill as no result")
    app.expect_text("905 rows")
    assert 'blank = ["ill"]' in app.rules()


def test_what_may_change_who_wins_comes_first_and_is_marked(app):
    app.start(QUIZ.replace("Emil,9A,81", "Emil,9A,absent")).go("Results")
    app.page.get_by_text("2 things to check: 1 may change who wins").click()
    first, second = app.page.locator(".notices li").all()
    expect(first.locator(".weighty")).to_have_text("May change who wins")
    expect(first.locator("bdi").first).to_have_text("Chloe")
    expect(second.locator(".weighty")).to_have_count(0)
    shown = app.page.inner_text(".notices")
    assert [sign for sign in ["`", "..", "[award]", "--"] if sign in shown] == []


def test_a_missing_table_is_asked_for_with_no_word_of_flags(app):
    app.pick("Choose a file", file("forms.csv", "id,score,choice1\nA,9,Law\nB,8,Law\n"))
    app.click("Next: choose a rule", "Admissions")
    expect(app.button("Choose the file for programmes")).to_be_visible()
    assert "--" not in app.page.inner_text("main")
    app.pick("Choose the file for programmes", file("seats.csv", "programme,seats\nLaw,1\n"))
    app.expect_column("id", ["A"])


@pytest.mark.parametrize(
    ("choice", "silver"), [("All of them", "Ben Chloe Diego"), ("None of them", "Ben"), ("Put Diego", "Ben Diego")]
)
def test_a_tie_is_settled_in_the_rules(app, placings, tmp_path, choice, silver):
    app.start(rules=MEDALS + 'ties = "stop"\n')
    app.expect_text("Chloe (line 4) and Diego (line 5) tie")
    expect(app.button("Put Diego")).to_contain_text("Chloe: rank 4 of 5, no award")
    app.click(choice, "Next: hand out")
    (tmp_path / "rules.toml").write_bytes(app.save("Save the rule"))
    (tmp_path / "quiz.csv").write_text(QUIZ)
    written = placings("run", "rules.toml", "quiz.csv", "--bom")
    assert app.save("Save as CSV").decode() == written
    assert [line.split(",")[1] for line in written.splitlines() if "Silver" in line] == silver.split()


def test_a_new_version_keeps_the_rules_and_shows_who_gains(app):
    app.start().expect_column("rank", ["1", "2", "3", "3", "5"])
    app.go("Tables")
    app.pick("Bring a new version", file("quiz (2).csv", QUIZ.replace("81", "86")))
    rows = app.page.get_by_role("region", name="What the new version changes").locator("tbody tr")
    expect(rows.filter(has_text="award")).to_have_text(
        ["Chloe▼ losesawardSilvernone", "Diego▼ losesawardSilvernone", "Emil▲ gainsawardnoneSilver"]
    )
    assert app.rules() == MEDALS


def test_nothing_personal_goes_out_until_it_is_picked(app):
    header = ["Name", "Contact", "Col 3", "Col 4", "DOB", "Held on", "Score"]
    today, born = datetime.date.today(), datetime.date(2011, 3, 4)
    rows = [
        [f"p{at}", "x@example.org" if at == 33 else "", "+44 7700 900123", born, "4 Mar", today, at] for at in range(40)
    ]
    app.pick("Choose a file", file("marks.xlsx", workbook({"Marks": [header, *rows]})))
    app.click("Next: choose a rule", "Set up my own rule", "Add prizes or grades", "Next: hand out")
    secrets = [b"example.org", b"7700", b"2011", b"4 Mar"]
    saved = [app.save("Save the results page"), app.save("Save as CSV"), *parts(app.save("Save a workbook")).values()]
    assert [secret for secret in secrets for content in saved if secret in content] == []
    shown = app.page.frame_locator("iframe").locator(".results th")
    expect(shown).to_have_text(["rank", "Name", "Held on", "Score", "award"])
    app.tick("Contact")
    app.tick("Held on")
    expect(shown).to_have_text(["rank", "Name", "Contact", "Score", "award"])
    assert b"x@example.org" in app.save("Save as CSV")


def test_lists_and_slips_are_printed(app):
    app.start().click("Next: hand out")
    for clicks, words in [([], "Quiz"), (["Certificates"], "presented to")]:
        app.click(*clicks)
        expect(app.page.frame_locator("iframe").locator("body")).to_contain_text(words)
        app.page.evaluate("frames[0].print = () => (window.printed = frames[0].document.body.innerText)")
        app.click("Print")
        assert words in app.page.evaluate("printed")
    app.tick("My own words")
    app.field("Who gets one").select_option(label="Everyone")
    app.field("On each sheet").select_option("4")
    expect(app.page.frame_locator("iframe").locator("header")).to_contain_text("5 slips on 2 sheets")


@pytest.mark.parametrize(("scheme", "viewport"), [("light", {"width": 1300, "height": 800}), ("dark", PHONE)])
def test_every_screen_fits_and_axe_finds_nothing(visit, scheme, viewport):
    app = App(visit(APP, color_scheme=scheme, viewport=viewport))
    for step, sign in [
        (lambda: None, "Drop your spreadsheet"),
        (lambda: app.pick("Choose a file", file("quiz.csv", QUIZ + "Average,,80\n")), "Amara"),
        (lambda: app.click("Next: choose a rule"), "These fit your columns"),
        (lambda: app.click("Set up my own rule", "Add prizes or grades"), "Bronze: 2"),
        (lambda: app.tick("Stop, and let me decide"), "Draw lots"),
        (lambda: app.click("All of them get it", "As text"), "[rank]"),
        (lambda: app.go("Results") or app.page.get_by_text("Emil").click(), "How this was worked out"),
        (lambda: app.click("Close", "Cut-offs"), "the tallest bar"),
        (lambda: app.click("Next: hand out"), "What others see"),
        (lambda: app.click("Certificates"), "My own words"),
        (lambda: app.click("My work"), "Forget this work"),
    ]:
        step()
        app.expect_text(sign)
        expect(app.page.locator(".progress")).to_have_count(0)
        assert (serious_faults(app.page), cut_off(app.page, ".grid, .small, .charts")) == ([], []), sign
