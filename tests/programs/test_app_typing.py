"""Results that are typed into the app, and corrections over a file."""

import csv
import io
import random
import re
from collections import Counter
from fractions import Fraction

import pytest
from conftest import PRESETS
from playwright.sync_api import expect

from app import APP, QUIZ, App, file, opened, workbook

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
ANIMALS = [
    "Owls",
    "Foxes",
    "Total Recall",
    "Badgers",
    "大熊猫",
    "Herons",
    "Newts",
    "Voles",
    "Kites",
    "Stoats",
    "Pike",
    "Wrens",
]


def handed_out(app):
    app.go("Results").accept_all().go("Hand out")
    return app.download(lambda: app.choose("Save this list", "CSV"))


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_quiz_is_run_on_a_phone_with_the_digits_and_one_tap_for_each_score(visit, placings, tmp_path):
    app = App(visit(APP, **PHONE)).settle().type_in("quiz", ANIMALS, many="6")
    chance, totals = random.Random(25), Counter()
    # The keys are tapped where they first were, so none may move, or lie below the screen.
    keys = {key.inner_text(): key.bounding_box() for key in app.page.locator(".keypad button").all()}
    assert all(box["y"] + box["height"] < PHONE["viewport"]["height"] for box in keys.values())
    for number in range(6):
        for team in ANIMALS:
            score = chance.randint(0, 12)
            totals[team] += score
            for key in [*str(score), "Next"]:
                app.page.touchscreen.tap(keys[key]["x"] + 9, keys[key]["y"] + 9)
            if team == "Newts":
                expect(app.page.locator("[data-taken=kept]")).to_contain_text(f"Newts · Round {number + 1}: {score}")
                assert int(app.column("total")[0]) == max(totals.values())
    content = handed_out(app)
    assert {row["Team"]: int(row["total"]) for row in rows_of(content)} == totals
    (tmp_path / "quiz.placings").write_bytes(app.click("My work").save("Save as a file"))
    placings("run", "quiz.placings", "--bom", "-o", "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == content


def test_a_sports_day_is_run_by_keyboard_alone(app):
    keys, chance, points = app.page.keyboard, random.Random(8), Counter()

    def reach(selector, key="Tab"):
        wanted = app.page.locator(selector).first
        for _ in range(60):
            if wanted.evaluate("it => it === document.activeElement"):
                return
            keys.press(key)
        pytest.fail(f"{selector} cannot be reached")

    pupils = {"Ann Lee": "Red", "Bo Lin": "Blue", "Cy Roe": "Green", "Di Fox": "Red", "Eve Ng": "Blue"}
    reach("[data-job=sports-day] .link")
    keys.press("Enter")
    reach("textarea")
    keys.type("\n".join(f"{name}, {house}" for name, house in pupils.items()))
    reach("text=Start entering results")
    keys.press("Enter")
    app.settle()
    events = {"100m": 1300, "200m": 2800, "400m": 10500, "800m": 24000, "Sack race": 2000}
    for event, least in (events | {"Long jump": 400, "Shot put": 700, "Javelin": 2000}).items():
        if event != "100m":
            reach("button:has-text('Add an event')", "Shift+Tab")
            keys.press("Enter")
        keys.type(f"{event}\n")
        results = dict(zip(pupils, chance.sample(range(least, least + 99), len(pupils)), strict=True))
        for name in chance.sample(sorted(pupils), len(pupils)):
            typed = results[name] if event in events else f"{results[name] / 100:.2f}"
            if (event, name) == ("Javelin", "Gus Orr"):
                keys.type("Gus Orr\nGren\n\n")
            else:
                keys.type(f"{name[:3]}\n")
            keys.type(f"{typed}\n")
        order = sorted(results, key=results.get, reverse=event not in events)
        for name, worth in zip(order, [8, 6, 4, 3, 2, 1], strict=False):
            points[pupils[name]] += worth
        assert dict(zip(app.column("House"), map(Fraction, app.column("points")), strict=True)) == points
        if event == "Shot put":
            pupils["Gus Orr"] = "Green"
    app.go("Whole table")
    assert {row[3][:3] for row in app.cells() if row[0] == "400m"} == {"1:0"}


def test_a_slip_asks_before_it_overwrites_and_remarks_on_what_looks_wrong(app):
    keys = app.type_in("quiz", ANIMALS[:4]).page.keyboard
    keys.type("7\n8\n6..5\n")
    app.expect_text("“6..5” is not a number")
    keys.type("\n66\n")
    app.expect_text("66 is far from the others")
    app.click("Change", place=app.page.locator(".taken"))
    keys.type("6\n")
    app.type("Why", "misread").click("Replace it")
    keys.type("absent\n")
    app.click("Add a round", "Add")
    keys.type("1\n")
    assert (app.column("Team")[:3], app.column("total")) == (["Owls", "Foxes", "Total Recall"], ["8", "8", "6", "0"])
    record = opened(app.go("Changes").save("Save the record"))
    assert ["Results", "Total Recall", "Round 1", "Corrected", "66", "6", "misread"] in [
        [str(cell) for cell in row[1:]] for row in next(iter(record.values()))
    ]


def test_a_result_that_was_typed_and_left_waits_on_every_screen_and_over_a_reload(app):
    app.type_in("quiz", ANIMALS[:2], "2").page.keyboard.type("7\n8\n3\n9")
    app.wait_until_kept()
    app.page.reload()
    app = App(app.page).settle().go("Results")
    app.expect_text("Typed, but not recorded: Foxes · Round 2: 9")
    app.click("Go back to it").page.keyboard.press("Enter")
    assert app.column("total") == ["17", "10"] and not app.page.locator(".unfinished").count()


def test_a_match_begins_with_a_tap_on_each_team(app):
    app.type_in("matches", ANIMALS[:3]).click("Foxes", "Owls").page.keyboard.type("2\n1\n")
    assert app.column("points") == ["3", "0"] and app.button("Total Recall").is_visible()


def test_a_name_with_no_house_is_asked_about_unless_a_space_can_only_part_them(app):
    app.type_in("sports-day", ["Ann Lee, Red", "Bo Lin"]).expect_text("“Bo Lin” has no House")
    app.box("Who takes part").fill("Ann Lee, Red\nBo Lin Red\n张伟 二班\nCy Roe,")
    app.click("Start entering").choose("Table:", "Entrants")
    assert app.cells() == [["Ann Lee", "Red"], ["Bo Lin", "Red"], ["张伟", "二班"], ["Cy Roe", ""]]


@pytest.mark.parametrize("preset", PRESETS)
def test_each_job_starts_with_no_file(app, preset):
    app.type_in(preset, ANIMALS[:4]).go("Whole table")
    assert len(app.page.locator(".sheet [role=columnheader]").all()) > 2
    # What is left to mend is what has yet to be typed, and never the empty table's own headers.
    assert not {"missing_column", "bad_option", "repeated_column", "missing_id", "empty_table"} & set(app.codes())


def test_the_table_behaves_as_a_spreadsheet(app):
    keys = app.start().go("Enter", "Whole table").page.keyboard
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for text, key in [("Amy", "Tab"), ("9C", "Tab"), ("70", "Enter")]:
        keys.type(text)
        keys.press(key)
    keys.type("Benn")
    keys.press("Escape")
    keys.press("F2")
    keys.type("ji\n")
    assert app.cells()[:3] == [["Amy", "9C", "70"], ["Benji", "9B", "85"], ["Chloe", "9A", "82"]]
    for key in ["ArrowUp", "Shift+ArrowUp", "Shift+End", "Control+c", "Control+ArrowDown", "Control+v"]:
        keys.press(key)
    assert app.cells()[5:] == [["Amy", "9C", "70"], ["Benji", "9B", "85"]]
    keys.press("Delete")
    assert app.cells()[5:] == [["", "", ""]] * 2
    keys.press("Control+z")
    keys.press("Control+z")
    assert len(app.cells()) == 5
    app.page.evaluate("navigator.clipboard.writeText('a\\tb\\tc\\td')")
    keys.press("Control+v")
    app.expect_text("1 more column")
    assert len(app.cells()) == 5


def test_an_input_method_keeps_its_keys_and_its_text(app):
    app.start().go("Enter", "Whole table")
    method = app.page.context.new_cdp_session(app.page)
    method.send("Input.imeSetComposition", {"text": "zhang", "selectionStart": 5, "selectionEnd": 5})
    method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    app.page.set_viewport_size({"width": 1400, "height": 900})
    app.settle()
    method.send("Input.insertText", {"text": "张伟"})
    app.page.keyboard.press("Enter")
    assert [row[0] for row in app.cells()[:2]] == ["张伟", "Ben"]


def test_a_fault_leads_to_its_cell_and_the_correction_outlasts_a_new_version(app):
    assert app.start(QUIZ.replace("85", "8.8分")).codes() == ["bad_cell"]
    app.click("Correct row 3")
    expect(app.page.locator("dialog .sheet [role=gridcell].unfit")).to_have_text("8.8分")
    app.page.keyboard.type("99\n")
    expect(app.page.locator("dialog .corrected")).to_have_text("99")
    assert app.click("Done").column("Name")[0] == "Ben"
    rows = [["Name", "Class", "Score"], ["Zoe", "9B", 1], ["Ben", "9B", 2], ["Amara", "9A", 88]]
    app.go("Tables").pick("Bring a new version", file("final.xlsx", workbook({"Marks": rows}))).click("Use it so")
    assert (app.codes(), app.column("Score")) == (["changed_cell"], ["99", "88", "1"])
    assert (app.click("Take the file’s").codes(), app.column("Score")) == ([], ["88", "2", "1"])
    assert (app.click("Undo", "Keep the correction").codes(), app.column("Score")) == ([], ["99", "88", "1"])
    saved = opened(app.go("Enter", "Changes").save("Save this table"))
    assert next(iter(saved.values()))[-2:] == [["Ben", "9B", 99], ["Amara", "9A", 88]]
    assert app.click("Take it back").column("Score") == ["88", "2", "1"]


def test_a_renamed_column_keeps_its_part_and_an_added_one_is_asked_about(app):
    app.type_in("quiz", ANIMALS[:2], many="2").page.keyboard.type("1\n2\n5\n1\n")
    for old, new in [("Team", "Crew"), ("Round 2", "Music")]:
        app.go("Whole table").click(old, place=app.page.locator(".sheet")).type("Its header", new).click("Rename it")
    assert (app.column("Crew"), app.column("Music"), app.column("total")) == (ANIMALS[:2], ["5", "1"], ["6", "3"])
    app.click("Music", place=app.page.locator(".sheet")).click("Leave this column out")
    assert app.column("total") == ["2", "1"]
    app.go("Changes").click("Take it back").go("Results").click("Count it")
    assert app.column("total") == ["6", "3"]


def test_a_further_race_is_one_step_and_shows_who_moved(app):
    app.type_in("race-series", ["Ann Lee", "Bo Lin"]).page.keyboard.type("ann\n2531\nbo\n2600\n")
    assert app.go("Whole table").cells() == [["Ann Lee", "25:31"], ["Bo Lin", "26:00"]]
    app.go("Job").click("Add a race").pick(
        "choose its file", file("May.csv", "Name,Time\nBo Lin,20:00\nCy Roe,21:00\n")
    )
    expect(app.page.locator(".changes")).to_contain_text("Bo Lin")
    app.click("Add a race", "Type it in").page.keyboard.type("cy\n1900\n")
    assert app.column("total") == ["45", "45", "25"]


def test_a_competition_is_copied_for_next_time_and_an_earlier_exam_gives_the_progress(app):
    marks = [
        ["Name", "Class", "Maths", "Art"],
        ["Ann Lee", "9A", 50, 60],
        ["Bo Lin", "9B", 70, 80],
        ["Cy Roe", "9A", 9, 9],
    ]
    app.page.locator("[data-job=exam] > button").click()
    app.settle().drop(file("Autumn.xlsx", workbook({"Marks": marks})))
    app.wait_until_kept()
    app.go("Job").click("Copy for next time").go("Enter").page.keyboard.type("90\n10\n20\n")
    assert (app.column("Name"), app.column("progress")) == (["Ann Lee", "Cy Roe", "Bo Lin"], ["1", "1", "-2"])
    app.go("Job").click("New competition").type_in("exam", ["Cy Roe", "Bo Lin"]).page.keyboard.type("9\n5\n")
    app.go("Rule").page.locator("[data-asked=previous] summary").click()
    assert app.choose("Choose an earlier competition", "Autumn").column("progress") == ["2", "-1"]
    assert app.go("Job").page.locator("[data-competition]").count() == 3
    assert app.click("Autumn", place=app.page.locator("[data-competition=Autumn]")).column("total") == [
        "150",
        "110",
        "18",
    ]


def test_random_edits_undos_versions_and_reloads_give_the_table_of_a_plain_model(app):
    chance, keys = random.Random(2025), app.page.keyboard

    def version():
        return [[name, "9A", str(chance.randint(1, 3))] for name in chance.sample(ANIMALS[3:9], 5)]

    def text(rows):
        return "".join(",".join(row) + "\n" for row in [["Name", "Class", "Score"], *rows])

    def shown():
        rows = filed + [[name, "", ""] for name in added]
        return [[name, typed.get((name, 1), group), typed.get((name, 2), score)] for name, group, score in rows]

    filed, added, typed, past, done = version(), [], {}, [], Counter()
    app.start(text(filed), "[rank]\nby = 'score desc'").go("Enter", "Whole table")
    for step in range(60):
        kind, before = chance.choice(["type"] * 5 + ["add", "undo", "undo", "version", "reload"]), (filed, added, typed)
        row, column = chance.randrange(len(shown())), chance.randint(1, 2)
        if kind == "type":
            name, new = (
                shown()[row][0],
                str(chance.choice([it for it in range(1, 5) if str(it) != shown()[row][column]])),
            )
            app.cell(row, column).click(force=True)
            keys.type(f"{new}\n")
            is_filed = row < len(filed) and filed[row][column] == new
            typed = {key: it for key, it in typed.items() if key != (name, column)} | (
                {} if is_filed else {(name, column): new}
            )
        elif kind == "add":
            app.cell(len(shown()), 0).click(force=True)
            keys.type(f"Late {step}\n")
            added = [*added, f"Late {step}"]
        elif kind == "version":
            filed = version()
            app.go("Tables").pick("Bring a new version", file(f"v{step}.csv", text(filed))).click("Use it so")
            app.go("Enter", "Whole table")
        elif kind == "reload":
            app.wait_until_kept()
            app.page.reload()
            past = []
        elif past:
            app.click("Undo")
            filed, added, typed = past.pop()
        past += [before] if kind in ("type", "add", "version") else []
        done[kind] += 1
        assert App(app.page).cells() == shown(), (step, kind)
        assert sorted(zip(app.column("Name"), app.column("Score"), strict=True)) == sorted(
            (it[0], it[2]) for it in shown()
        )
    assert min(done.values()) > 2 and len(done) == 5


def test_a_race_is_typed_by_bib_from_a_pasted_list_in_another_order(app):
    app.page.locator("[data-job=race] .link").first.click()
    app.settle().tick("Bib").tick("Age").box("Who takes part").fill("Bib\tName\tSex\tAge\n7\tAl\tM\t30\n12\tZoë\tF\t41")
    app.click("Start entering").box("Find by name").fill("12")
    app.page.keyboard.type("\n1842\n", delay=50)
    assert app.go("Whole table").cells() == [["Al", "7", "M", "30", ""], ["Zoë", "12", "F", "41", "18:42"]]
    assert re.search(r'(?s)publish = [^]]*"Bib"', app.rules())


def test_an_entry_list_gets_a_column_for_its_results(app):
    app.drop(file("entries.csv", "Bib,Name,Sex,Age\n7,Al,M,30\n12,Bo,F,41\n")).click("something else")
    app.page.locator("[data-job=race] button").first.click()
    app.settle().click("no results yet").page.locator(".slip input").focus()
    app.page.keyboard.type("1842\n")
    assert app.go("Whole table").cells()[0] == ["7", "Al", "M", "30", "18:42"]


def test_a_result_in_the_place_of_a_house_is_asked_about(app):
    app.type_in("sports-day", ["Sofía Muñoz, Red"]).page.keyboard.type("100m\n")
    app.settle().box("Find by name").fill("Zed")
    app.page.keyboard.type("\n10.20\n", delay=80)
    app.expect_text("wrong box")
