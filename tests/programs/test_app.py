"""The app's main paths in three browsers, by keyboard, on a phone, and in each language."""

import calendar
import re

import pytest
from conftest import installed
from pages import PHONE, cut_off, serious_faults
from playwright.sync_api import expect
from webkit import webkit

from app import APP, COLUMN, MEDALS, QUIZ, App, file, opened, workbook

SHEETS = {
    "Scores": [["Spring quiz"], ["Team", "Round 1", "Round 2"], ["Owls", 5, 9], ["Larks", 4, 7], ["Wrens", 8, 6]],
    "Costs": [["Item", "Paid by"], ["Pens", "Jo"]],
}
CORRECTED = "Team,Round 1,Round 2\nOwls,5,9\nLarks,9,7\nWrens,8,6\n"


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_from_a_workbook_to_certificates(visit, browser, request, tmp_path):
    (tmp_path / "Spring quiz.xlsx").write_bytes(workbook(SHEETS))
    app = App(visit(APP, request.getfixturevalue(browser), viewport={"width": 1400, "height": 900})).settle()
    app.pick("Choose files", tmp_path / "Spring quiz.xlsx").expect_text("3 teams played 2 rounds")
    app.click("That’s right").expect_text("Not used")
    app.go("Steps").add_step("prizes")
    assert app.column("Prize") == ["Gold", "Gold", "Bronze"]
    app.click("Put them in an order", "Wrens", "Record this")
    assert app.column("Team") == ["Wrens", "Owls", "Larks"]
    app.drop(file("corrected.csv", CORRECTED)).click("Use it so").expect_text("place or prize of 3 entrants")
    app.wait_until_kept()
    app.page.reload()
    app = App(app.page).settle().go("Hand out", "Certificates")
    expect(app.page.frame_locator("iframe").locator("body")).to_contain_text("Larks")
    if browser == "chromium":
        assert opened(app.click("Results", place=app.page.locator(".tabs").first).save("Save a workbook"))["Table"][1][
            :2
        ] == [1, "Larks"]


def test_the_same_in_webkit_from_the_disk(tmp_path):
    (tmp_path / "Spring quiz.xlsx").write_bytes(workbook(SHEETS))
    (tmp_path / "corrected.csv").write_text(CORRECTED)
    has_column = (
        f"(heading, cells) => String(({COLUMN})(document.querySelector('.grid') ?? document.head, heading)) === cells"
    )
    with webkit(installed("WebKitWebDriver"), installed("xvfb-run")) as page:
        page.ask("/url", {"url": APP.as_uri()})
        page.pick(tmp_path / "Spring quiz.xlsx")
        page.wait_for(has_column, "total", "14,14,11")
        for words in ["That’s right", "Steps", "Add a step", "Prizes", "Put them in an order", "Wrens", "Record this"]:
            page.click(words)
        page.wait_for(has_column, "Team", "Wrens,Owls,Larks")
        page.click("Tables")
        page.pick(tmp_path / "corrected.csv")
        page.click("Use it so")
        page.wait_for(has_column, "Team", "Larks,Wrens,Owls")
        page.wait_for("() => document.querySelector('[data-storage=kept]')")
        page.ask("/refresh", {})
        page.click("Next: hand out")
        page.wait_for("() => document.querySelector('iframe')?.contentDocument.body?.innerText.includes('Larks')")
        page.run(
            "() => { const usual = URL.createObjectURL; URL.createObjectURL = (blob) => usual(window.saved = blob); }"
        )
        page.run("() => { HTMLAnchorElement.prototype.click = () => {}; }")
        page.click("Save a workbook")
        assert page.wait_for("async () => window.saved && (await saved.text()).slice(0, 2)") == "PK"


def test_results_are_searched_sorted_filtered_and_explained(app):
    app.start().go("Results").box("Find a name").fill("chlo")
    assert app.column("Name") == ["Chloe"]
    app.box("Find a name").fill("")
    assert app.choose("Filter", "Class").choose("Show only", "9B").column("Name") == ["Ben", "Diego"]
    assert app.click(re.compile("^Score$")).column("Name") == ["Diego", "Ben"]
    app.page.get_by_role("gridcell", name="Diego").click()
    app.expect_text("Level with Chloe")


def test_the_three_views_are_one_rule_with_one_undo(app):
    app.start().choose("highest first", "lowest first").go("Questions").type("Title", "Spring").go("Text")
    app.page.locator(".cm-content").press("Control+End")
    app.page.keyboard.type("[outp")
    app.expect_text("not valid TOML")
    assert app.click("My work").save("Save the rule").decode().endswith("[outp")
    assert app.click("Undo").rules() == MEDALS.replace("desc", "asc").replace("Quiz", "Spring")
    assert app.click("Undo", "Undo").rules() == MEDALS


def test_a_fault_leads_to_its_cell_and_has_its_cure(app):
    app.start(QUIZ.replace("85", "ill")).click("Correct row 3")
    expect(app.page.locator("dialog .sheet [role=gridcell].unfit")).to_have_text("ill")
    assert app.click("Close").click(re.compile("ill")).column("rank") == ["1", "2", "2", "4", ""]


def test_a_table_that_the_rule_asks_for_can_be_typed(app):
    app.page.locator("[data-job=admissions] button").first.click()
    app.drop(file("forms.csv", "Name,Score,Choice 1\nAl,9,Law\nBo,5,Law\n")).click("Type it in")
    asked = app.page.locator("[data-asked]")
    app.type("The programme's name", "Law", asked).type("How many places", "1", asked)
    assert app.column("Name") == ["Al"]


def test_lists_and_slips_are_printed(app):
    app.start().accept_all().go("Hand out")
    for tabs, words in [([], "Quiz"), (["Certificates"], "presented to")]:
        expect(app.go(*tabs).page.frame_locator("iframe").locator("body")).to_contain_text(words)
        app.page.evaluate("frames[0].print = () => (window.printed = frames[0].document.body.innerText)")
        assert words in app.click("Print").page.evaluate("printed")
    shown = app.page.frame_locator("iframe")
    app.click("Change the words").choose("Put in a column", "Class")
    expect(shown.locator(".text").last).to_contain_text(re.compile("Silver.*Diego.*9B", re.DOTALL))
    app.choose("Add another kind", "For everyone who took part").choose("On each sheet", "4")
    expect(shown.locator("header")).to_contain_text("5 certificates on 2 sheets")
    app.choose("Add another kind", "Result slips")
    expect(shown.locator(".marks").first).to_contain_text("NameAmaraClass9AScore88")
    expect(app.tick("For the winners").box("What each one says")).to_have_value(re.compile("{Class}"))


def test_a_job_is_done_by_keyboard_alone(app):
    def press(words):
        for _ in range(300):
            if app.page.evaluate(
                "(words) => document.querySelector('button:focus')?.textContent.includes(words)",
                words,
            ):
                app.page.keyboard.press("Enter")
                return app.settle()
            app.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {words}")

    press("Paste cells").page.keyboard.type(CORRECTED)
    for words in ["Use these cells", "That’s right", "Steps", "highest first", "lowest first", "Add a step", "Prizes"]:
        press(words)
    for words in ["Put them in an order", "Wrens", "Record this"]:
        press(words)
    assert app.column("Team") == ["Wrens", "Owls", "Larks"]
    assert b"Wrens" in press("Next: hand out").download(lambda: press("Save the results page"))


def screens(app):
    """Goes through every screen by what is the same in each language. Its table has no English in it."""
    page = app.page
    book = workbook(
        {
            "一": [["队名", "第一轮", "第二轮"], ["甲队", 5, 9], ["乙队", 4, 7], ["丙队", 8, 6], ["丁队", 1, None]],
            "二": [["备注"]],
        }
    )

    def click(selector, at=0):
        page.locator(selector).locator("visible=true").nth(at).click()

    for step in [
        lambda: None,
        lambda: app.drop(file("一.xlsx", book)),
        lambda: click(".proposal .primary"),
        lambda: click(".tabs button", 1),
        lambda: click(".step .pick", 2),
        lambda: page.keyboard.press("Escape") or click(".add-step"),
        lambda: click("[data-recipe=prizes]"),
        lambda: click("[data-code=tie] button"),
        lambda: click(".tabs button", 2),
        lambda: click("nav button", 1),
        lambda: app.drop(file("二.csv", "队名,第三轮\n甲队,1\n乙队,1\n丙队,2\n丁队,3\n")),
        lambda: click("dialog .primary"),
        lambda: click(".grid .opens"),
        lambda: page.keyboard.press("Escape") or click(".outcome .tabs button", -1),
        lambda: click("nav button", 3),
        lambda: click(".entrants button", -1),
        lambda: page.keyboard.type("4\n"),
        lambda: click(".slip .notice button") or click(".find .add"),
        lambda: click(".tabs button", 1),
        lambda: click(".tools-row .add", 1),
        lambda: page.keyboard.press("Escape") or click(".tabs button", 2),
        lambda: click("nav button", 5),
        *(lambda at=at: click(".handouts button", at) for at in range(1, 6)),
        lambda: click("[data-storage]"),
        lambda: page.keyboard.press("Escape") or click(".tools .quiet", 3),
    ]:
        step()
        page.wait_for_timeout(100)
        yield app.settle()


@pytest.mark.parametrize(
    ("locale", "scheme", "viewport"),
    [
        ("en-GB", "light", {"width": 1300, "height": 800}),
        ("en-GB", "dark", PHONE),
        ("zh-CN", "light", PHONE),
        ("zh-CN", "dark", {"width": 1300, "height": 800}),
    ],
)
def test_every_screen_fits_and_axe_finds_nothing(visit, locale, scheme, viewport):
    for at, app in enumerate(screens(App(visit(APP, locale=locale, color_scheme=scheme, viewport=viewport)))):
        assert (serious_faults(app.page), cut_off(app.page, ".grid, .small, .charts, .picture, .menu")) == ([], []), at


def test_on_a_phone_the_name_and_the_total_are_in_sight(visit):
    app = App(visit(APP, viewport=PHONE)).settle().example("exam").go("Results")
    for part in ["name", "total"]:
        app.page.locator(".grid").scroll_into_view_if_needed()
        expect(app.page.locator(f".body .{part}").first).to_be_in_viewport(ratio=0.95)


def test_it_follows_the_browsers_language_until_another_is_picked(visit):
    app = App(visit(APP, locale="zh-CN")).settle().example("exam")
    assert 'language = "zh"' in app.click("我的文件").save("保存规则").decode()
    app.choose("语言", "English").wait_until_kept()
    app.page.reload()
    expect(app.page.get_by_role("navigation")).to_contain_text("Hand out")


OWN_WORDS = """() => {
    const [shown, all] = [NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT, []];
    const walker = document.createTreeWalker(document.getElementById('app'), shown);
    while (walker.nextNode()) {
        const node = walker.currentNode, element = node.nodeType === 1 ? node : node.parentElement;
        if (element.closest('[translate=no], .editor, textarea, noscript')) continue;
        if (node.nodeType !== 1) all.push(node.data);
        else all.push(...['aria-label', 'title', 'placeholder'].map((it) => node.getAttribute(it) ?? ''));
    }
    return all.join(' ');
}"""


def test_in_a_made_up_language_no_english_is_left(visit):
    """Any plain word on a screen must be one of the rule's own text, of a preset's, or of a file's name."""
    page = visit(APP)
    page.evaluate("localStorage.setItem('placings language', 'en-XA')")
    page.reload()
    app = App(page).settle()
    presets = "".join(path.read_text() for path in APP.parents[2].glob("presets/*.toml"))
    described = " ".join(re.findall(r"(?m)^(?:title|topic|about) = .*", presets))
    own = (APP.parents[2] / "presets/quiz.toml").read_text()
    for at, _ in enumerate(screens(app)):
        allowed = set(re.findall("[a-z]{2,}", (described if at == 0 else own).lower())) | {"xlsx", "csv", "and"}
        # Each language is offered under its own name.
        allowed.add("english")
        # The browser words the time of a change.
        allowed |= {"am", "pm", "sept", *map(str.lower, calendar.month_abbr)}
        assert set(re.findall("[a-z]{2,}", page.evaluate(OWN_WORDS).lower())) - allowed == set(), at
