"""What must be impossible in the app: a wrong result, something private handed out, lost work, and a dead end."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from app import APP, MEDALS, QUIZ, App, file, parts, workbook

ENTRIES = (
    "Bib,Name,Gender,Age,Address,Medical notes\n"
    "1,Al Roe,M,30,1 Mill Lane,asthma\n2,Bea Lin,F,41,2 Elm Row,\n3,Cy Ito,M,52,3 Oak Way,\n4,Di Cho,F,19,4 Ash End,\n"
)
TIMES = "Bib,Chip Time\n2,19:00\n1,20:00\n4,21:00\n3,22:00\n"
ROUNDS = "Team,Round 1,Round 2\nOwls,5,9\nLarks,4,7\nWrens,8,2\n"
MARKS = "Name,Homework,Test\nAl,90,30\nBea,20,80\nCy,60,50\n"
TWO_TIES = "Name,Class,Score\nAnn Lee,9A,9\nBo Chan,9B,9\nCy Ito,9A,5\nDi Cho,9B,5\n"
CUP = "[rank]\nby = 'score desc'\n[award]\nties = 'stop'\ntiers = [{ name = 'Cup', count = 1 }]\n"


def race(app):
    return app.drop(file("Finish times.csv", TIMES), file("Entries.csv", ENTRIES)).click("That’s right")


def paste(app, text):
    app.go("Tables").click("Paste cells").type("Copy the cells", text.replace(",", "\t"))
    return app.click("Use these cells")


@pytest.mark.parametrize("name", ["Finish times corrected.csv", "Finish times (1).csv", "Finish times.csv", None])
def test_a_corrected_table_is_asked_about_and_replaces_the_old(app, name):
    corrected = TIMES.replace("19:00", "DQ")
    race(app).drop(file(name, corrected)) if name else paste(race(app), corrected)
    expect(app.page.get_by_label("A new version of Finish times.csv")).to_be_checked()
    assert app.click("Cancel").go("Results").column("Name")[0] == "Bea Lin"
    app.drop(file(name, corrected)) if name else paste(app, corrected)
    assert app.click("Use it so").column("Name") == ["Al Roe", "Di Cho", "Cy Ito", "Bea Lin"]
    assert app.column("overall prize") == ["1st", "1st", "2nd", ""]
    app.expect_text("change the place or prize of 4 entrants")


def test_another_file_of_the_same_name_can_be_a_further_race(app):
    may, june = "Name,Time\nAl Roe,20:00\nBea Lin,21:00\n", "Name,Time\nAl Roe,20:30\nBea Lin,20:10\n"
    app.example("race-series").drop(file("results.csv", may))
    assert app.column("Name") == ["Al Roe", "Bea Lin"]
    assert app.drop(file("results.csv", june)).click("Use it so").column("total") == ["45", "45"]
    app.go("Tables").click("Move up").go("Results")
    assert app.page.get_by_role("grid").get_by_role("columnheader").all_inner_texts()[2:4] == ["results 2", "results"]


def test_a_later_round_counts_or_is_asked_about(app):
    app.drop(file("quiz.csv", ROUNDS)).click("That’s right")
    app.drop(file("late.csv", "Team,Round 3\nWrens,9\nOwls,1\nLarks,2\n")).click("Use it so")
    assert app.column("total") == ["19", "15", "13"]


def test_a_joined_column_that_a_sum_leaves_out_holds_the_handouts_up(app):
    app.own_rule(ROUNDS).drop(file("late.csv", "Team,Round 3\nWrens,9\nOwls,1\nLarks,2\n")).click("Use it so")
    assert app.codes() == ["uncounted"]
    expect(app.go("Hand out").button("Save the results page")).to_be_disabled()
    assert app.click("Count it").go("Results").column("Total") == ["19", "15", "13"]


def test_a_new_sheet_of_a_new_version_is_asked_about(app):
    def book(**sheets):
        return file("exam.xlsx", workbook({name: [["Name", "Maths", "Art"], *rows] for name, rows in sheets.items()}))

    first, second = [["Al Roe", 50, 60], ["Bo Lin", 70, 20]], [["Cy Ito", 90, 90], ["Di Cho", 10, 15]]
    app.page.locator("[data-job=exam] button").first.click()
    app.drop(book(A=first)).drop(book(A=first, B=second)).expect_text("More rows of results")
    assert app.click("Use it so").column("total") == ["180", "110", "90", "25"]


@pytest.mark.parametrize("order", [1, -1])
def test_times_and_entries_are_joined_the_right_way_round(app, order):
    app.drop(*[file("a.csv", ENTRIES), file("b.csv", TIMES + "99,23:00\n")][::order]).expect_text("has the Bib 99")
    assert app.click("Keep such rows").column("Bib") == ["2", "1", "4", "3", "99"]


@pytest.mark.parametrize(("weight", "total"), [("0,3", "57"), ("30 %", "57"), ("1/3", "60")])
def test_a_weight_means_what_it_does_in_a_cell(app, weight, total):
    app.own_rule(MARKS).add_step("weighted").type("Value", weight, app.card("columns Total 2"))
    assert dict(zip(app.column("Name"), app.column("Total 2"), strict=True))["Al"] == total


def test_a_share_in_place_of_a_mark_is_asked_about_and_nothing_goes_out_meanwhile(app):
    app.start(rules="[values]\nmark = 50\n[award]\ntiers = [{ name = 'A', when = 'score >= mark' }]\n").go("Questions")
    app.box("mark").fill("85%")
    app.box("mark").press("Enter")
    app.expect_text("Out of date")
    app.page.get_by_role("navigation").get_by_role("button", name="Hand out").click()
    expect(app.button("Save the results page")).to_be_disabled()
    app.page.go_back()
    expect(app.box("mark")).to_have_value("85%")
    assert app.click(re.compile("^Use 85$")).column("award") == ["A", "A", "", "", ""]


def test_a_mark_in_a_step_is_asked_about_too(app):
    app.own_rule(QUIZ).add_step("grades")
    app.box("Score", app.card("award 0")).fill("85%")
    app.page.keyboard.press("Enter")
    assert app.click(re.compile("^Use 85$")).column("Grade") == ["Pass", "Pass", "", "", ""]


def test_a_decision_settles_its_own_tie_by_name_and_no_other(app):
    app.start(TWO_TIES, CUP).click("Put them in an order", "Bo Chan", "Record this")
    assert (app.column("Name"), app.column("rank")) == (
        ["Bo Chan", "Ann Lee", "Cy Ito", "Di Cho"],
        ["1", "2", "3", "3"],
    )
    app.page.get_by_role("gridcell", name="Ann Lee").click()
    app.expect_text("lost the play-off to Bo Chan")
    app.click("Close").page.get_by_role("gridcell", name="Di Cho").click()
    app.page.get_by_text("Decide this tie").click()
    assert app.click("Put them in an order", "Di Cho", "Record this").column("rank") == ["1", "2", "3", "4"]


def test_lots_are_drawn_once(app):
    app.start("Name,Score\n" + "".join(f"Entrant {at},9\n" for at in range(12)), CUP)
    first = app.click("Draw lots").column("Name")
    assert app.click("Undo", "Draw lots").column("Name") == first != sorted(first)
    app.click("Undo").wait_until_kept()
    app.page.reload()
    assert App(app.page).settle().click("Draw lots").column("Name") == first


def test_an_opened_rule_has_none_of_the_last_rules_matches(app):
    app.start(MARKS, "[rank]\nby = 'score desc'\n").choose("Choose the column", "Homework")
    assert app.column("Name") == ["Al", "Cy", "Bea"]
    app.drop(file("other.toml", "[rank]\nby = 'score asc'\n")).click("Replace it")
    assert app.codes() == ["missing_column"]


def test_a_mark_follows_the_column_that_is_ranked_by_and_an_idle_setting_is_marked(app):
    rules = "[values]\nbonus = 5\n[rank]\nby = ['homework desc', 'test + bonus desc']\n"
    app.start(MARKS, rules + "[award]\ntiers = [{ name = 'A', when = 'homework >= 70' }]\n")
    app.choose("Homework", "Test", place=app.card("rank 0"))
    assert (app.column("Name"), app.column("award")) == (["Bea", "Cy", "Al"], ["A", "", ""])
    app.card("rank 0").get_by_label("Remove this", exact=True).last.click()
    app.go("Questions").expect_text("so it has no effect")


def test_a_tie_break_by_one_subject_leaves_that_subject_in_the_total(app):
    totals = app.example("exam").column("total")
    app.go("Steps").button("Add a tie-break", app.card("rank 0")).click()
    app.page.get_by_role("menuitemradio").filter(has_text=re.compile("^maths", re.IGNORECASE)).click()
    assert app.column("total") == totals


def test_only_what_is_ticked_is_in_any_file_and_later_columns_stay_private(app):
    def handed_out():
        book = b"".join(parts(app.save("Save a workbook")).values())
        return app.save("Save the results page") + book + app.download(lambda: app.choose("Save this list", "CSV"))

    race(app).go("Hand out")
    assert not re.search(b"Mill Lane|asthma", handed_out())
    app.tick("Address")
    assert b"Mill Lane" in handed_out()
    later = ENTRIES.replace("notes\n", "notes,Club\n").replace("asthma", "asthma,Otters")
    app.tick("Address").drop(file("Entries.csv", later)).click("Use it so").accept_all().go("Hand out")
    assert not re.search(b"Mill Lane|asthma|Otters", handed_out())
    assert b"asthma" in b"".join(parts(app.save("Save my own workbook")).values())


def test_a_notice_that_may_change_who_wins_holds_the_handouts_until_its_facts_are_accepted(app):
    app.start(QUIZ + "Fay,9B,\n").go("Hand out")
    expect(app.button("Save a workbook")).to_be_disabled()
    app.accept_all().type("Title", "Another title")
    expect(app.button("Save a workbook")).to_be_enabled()
    assert app.drop(file("quiz.csv", QUIZ + "Gus,9B,\n")).click("Use it so").codes() == ["unranked"]


def test_a_damaged_new_version_changes_nothing(app):
    app.start().go("Tables").pick("Bring a new version", file("quiz.xlsx", b"PK\x03\x04" + bytes(99)))
    app.expect_text("damaged")
    assert app.go("Results").column("Score")[0] == "88"


def test_whatever_erases_work_asks_first_and_back_stays_in_the_app(app):
    app.start().click("My work", "Forget this work", "Cancel")
    app.go("Results", "Hand out", "Job").click("Remove Quiz", "Cancel")
    for screen in ["handout", "results", "steps"]:
        app.page.go_back()
        expect(app.page.locator("main")).to_have_attribute("data-screen", screen)
    assert app.rules() == MEDALS
    app.page.go_forward()
    expect(app.page.locator("main")).to_have_attribute("data-screen", "results")


def test_comments_and_line_endings_stay_and_another_encoding_is_refused(app):
    rules = MEDALS.replace("top = 3 },", "top = 3 },  # the plate").replace("\n", "\r\n")
    app.start(rules=rules).click("Remove this prize").go("Questions").type("Title", "").go("Text")
    app.page.locator(".cm-content").press("Control+End")
    app.page.keyboard.type("# The end.")
    kept = [line for line in rules.split("\r\n") if "title" not in line and "Gold" not in line]
    assert app.rules() == "\r\n".join(kept) + "# The end."
    app.drop(file("old.toml", "title = 'Rentrée'".encode("cp1252"))).expect_text("UTF-8")


def test_saved_work_can_be_picked_on_any_device_and_has_the_matched_columns(app):
    app.start(MARKS, "[rank]\nby = 'score desc'\n").choose("Choose the column", "Test")
    assert 'score = "Test"' in app.rules()
    assert app.click("My work").page.locator("dialog input[type=file]").get_attribute("accept") is None
    assert "work.json" in zipfile.ZipFile(io.BytesIO(app.save("Save as a file"))).namelist()


def test_a_row_can_be_left_out_and_the_header_picked(app):
    app.own_rule("Name,Set,Mark\nMs Ito,all,10\nName,Class,Score\nAl,9A,5\nSir,,99\nBo,9B,7\n").go("Tables")
    app.page.get_by_role("gridcell", name="Class").click()
    app.click("This row is the header").go("Job").click("My own rule", "Replace it").go("Tables")
    app.page.get_by_role("gridcell", name="Sir").click()
    assert app.click("Not an entrant").go("Results").column("Name") == ["Bo", "Al"]


def test_removing_a_step_marks_those_that_rest_on_it_and_renaming_carries_through(app):
    app.own_rule(MARKS).add_step("prizes").type("Its name", "All marks", app.card("columns Total"))
    assert app.column("All marks") == ["120", "110", "100"]
    app.click("Remove this step", place=app.card("columns All marks"))
    expect(app.card("rank 0")).to_have_class(re.compile("broken"))
    expect(app.card("award 0")).to_have_class(re.compile("waiting"))


def test_arrow_keys_in_a_list_change_nothing(visit):
    app = App(visit(APP)).settle().own_rule(MARKS)
    before = app.rules()
    app.button("highest first").press("Enter")
    for key in ["ArrowDown", "ArrowUp", "ArrowDown", "Escape"]:
        app.page.keyboard.press(key)
    assert app.rules() == before


def test_a_preview_of_very_many_certificates_has_only_the_first(app):
    table = "Name,Score\n" + "".join(f"Entrant {at},{at}\n" for at in range(4000))
    app.start(table, "[certificate]\ntext = '{name}'\n").go("Hand out", "Certificates").expect_text("first 40 of 4,000")
    expect(app.page.frame_locator("iframe").locator(".sheet")).to_have_count(40)


def test_a_figure_is_rounded_on_the_screen_and_winners_are_marked(app):
    app.start(MARKS, "[columns]\nthird = 'homework / 27'\n[rank]\nby = 'third desc'\n")
    assert app.column("third") == ["3.33", "2.22", "0.741"]
    expect(app.page.locator(".grid .medal")).to_have_text(["1", "2", "3"])


def test_a_tie_break_in_questions_serves_the_class_place_too(app):
    marks = "Name,Class,Maths,Art\nAl Roe,9A,50,70\nBea Lin,9A,70,50\nCy Ito,9B,10,10\n"
    app.example("exam").drop(file("marks.csv", marks)).go("Rule")
    app.page.get_by_text("Order and tie-breaks").click()
    app.choose("Add a tie-break", "Maths").go("Results")
    assert [app.column(it) for it in ["Name", "class place"]] == [["Bea Lin", "Al Roe", "Cy Ito"], ["1", "2", "1"]]


def test_a_prize_that_is_removed_leaves_the_lists(app):
    app.example("fair").go("Steps").click("Remove this step", place=app.card("award 1"))
    assert "overall_prize" not in app.rules() and app.codes() == []


def test_a_name_in_two_columns_is_published_from_the_start(app):
    app.drop(file("10k.csv", "First name,Surname,Sex,Age,Time\nAl,Roe,M,30,40:00\nBea,Lin,F,41,41:00\n"))
    assert b"Roe" in app.click("That’s right").accept_all().go("Hand out").save("Save the results page")


def test_a_word_for_an_absence_can_count_as_zero(app):
    app.start("Name,Work,Exam\nAl,missing,9\nBo,2,5\n", "[rank]\nby = 'work + exam desc'\n")
    assert app.click("as 0").column("Name") == ["Al", "Bo"]


def test_a_total_over_the_sheets_ranks_each_entrant_once(app):
    months = {"May": [9, 7, 1], "June": [2, 8, 4]}
    sheets = {
        name: [["Member", "Score"], *zip(["Al Roe", "Bea Lin", "Cy Ito"], own, strict=True)]
        for name, own in months.items()
    }
    app.own_rule(workbook(sheets), "year.xlsx").add_step("sum-rows").click("Rank by it").go("Results")
    assert [app.column(it) for it in ["Member", "June"]] == [["Bea Lin", "Al Roe", "Cy Ito"], ["8", "2", "4"]]
