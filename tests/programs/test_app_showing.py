"""The board, the prize-giving, the picture and the private look-up, from the app."""

import base64
import csv
import io
import re

import pytest
from conftest import installed
from pages import PHONE, cut_off, serious_faults
from PIL import Image
from playwright.sync_api import expect
from webkit import webkit

from app import APP, App, file

BROWSERS = pytest.mark.parametrize("browser", ["chromium", "firefox"])
HALL = {"width": 1920, "height": 1080}
TABLE = "Name,House,Score,Phone\nAmara,Red,88,07700900123\nBen,Blue,88,07700900124\nChloe,Red,82,\nDiego,Blue,60,\n"
RULES = 'title = "Quiz"\npublish = ["name", "house", "score"]\n[rank]\nby = "score desc"\n'
NAMES = ["Maria de los Ángeles Fernández de Córdoba y Álvarez de Toledo", "欧阳娜娜", "عبد الرحمن بن محمد"]
LINES = """() => [...document.querySelectorAll('.board li')].sort((a, b) => a.ariaPosInSet - b.ariaPosInSet)
    .map((row) => [...row.querySelectorAll('bdi, [role=img]')].map((it) => it.textContent).join(' ').trim())"""


def opened(visit, browser, request, **options):
    return App(visit(APP, request.getfixturevalue(browser), **{"viewport": HALL, **options})).settle()


def expect_lines(page, lines):
    for _ in range(100):
        if page.evaluate(LINES) == lines:
            break
        page.wait_for_timeout(100)
    assert page.evaluate(LINES) == lines


@BROWSERS
def test_the_board_follows_the_typing_can_be_held_and_outlasts_reloads(visit, browser, request):
    app = opened(visit, browser, request).type_in("quiz", ["Owls", "Foxes", "Larks"], "3")
    app.click("Show on a big screen")
    with app.page.context.expect_page() as popup:
        app.button("second window").click()
    board = popup.value
    app.page.bring_to_front()

    def enter(keys):
        app.go("Results", "Enter").page.locator(".slip input").first.focus()
        app.page.keyboard.type(keys, delay=30)
        app.settle().wait_until_kept()

    enter("9\n7\n5\n")
    expect_lines(board, ["1 Owls 9", "2 Foxes 7", "3 Larks 5"])
    app.click("Hold the board")
    enter("1\n2\n8\n")
    app.page.reload()
    board.reload()
    app = App(app.page).settle()
    expect_lines(board, ["1 Owls 9", "2 Foxes 7", "3 Larks 5"])
    app.click("Release")
    second = ["1 ▲2 Larks 13", "2 ▼1 Owls 10", "3 ▼1 Foxes 9"]
    expect_lines(board, second)
    board.reload()
    enter("oops\n")
    app.click("Keep it").expect_text("keeps the last good standings")
    expect_lines(board, second)
    app.click("Undo")
    enter("6\n")
    expect_lines(board, ["1 ▲1 Owls 16", "2 ▼1 Larks 13", "3 Foxes 9"])


@pytest.mark.parametrize("viewport", [HALL, PHONE])
def test_a_long_board_turns_by_pages_stays_awake_and_cuts_no_name(visit, viewport):
    rows = "".join(f"{NAMES[at] if at < 3 else f'Pupil {at}'},Red,{900 - at},0\n" for at in range(300))
    app = App(visit(APP, viewport=viewport, reduced_motion="reduce")).settle()
    app.start("Name,House,Score,Phone\n" + rows, RULES).accept_all().go("Hand out", "Big screen")
    app.page.evaluate("() => { navigator.wakeLock.request = async () => void (window.isAwake = true); }")
    page = app.choose("Turn the page", "Turn the page every 5 seconds").click("Fill this screen").page
    expect(page.locator(".board-turn")).to_contain_text("1 / ")
    is_whole = "all => all.every((it) => it.scrollWidth <= it.clientWidth + 1)"
    assert page.locator(".board-who").evaluate_all(is_whole) and page.evaluate("isAwake")
    expect(page.locator(".board li").first).to_have_css("transition-duration", "0s")
    assert serious_faults(page) == []
    expect(page.locator(".board-turn")).to_contain_text("2 / ")
    page.reload()
    expect(page.locator(".board li").first).to_contain_text("900")
    page.get_by_role("button", name="Close").click()
    expect(page.locator(".board")).to_have_count(0)


@BROWSERS
def test_a_prize_giving_goes_from_last_to_first_on_a_frozen_result(visit, browser, request):
    app = opened(visit, browser, request).start(TABLE, RULES).accept_all().go("Hand out", "Prize-giving")
    sheet, stage = app.page.frame_locator("iframe").locator("body"), app.page.locator(".stage .above")
    expect(sheet).to_contain_text(re.compile("3rd placeChloe.*1st place · SharedAmara.*Ben"))
    app.click("Start the prize-giving")
    for key, words in [("Space", "3rd place$"), ("PageDown", "3rd place.*ChloeRed82$"), ("PageUp", "3rd place$")]:
        app.page.keyboard.press(key)
        expect(stage).to_have_text(re.compile(words.replace("$", r"\s*$")))
    for _ in range(3):
        stage.click()
    expect(stage.locator("li")).to_have_text(["AmaraRed88", "BenBlue88"])
    height = app.page.evaluate("innerHeight")
    assert all((box := it.bounding_box())["y"] + box["height"] < 0.67 * height for it in stage.locator("li").all())
    app.page.reload()
    expect(stage.locator("li")).to_have_count(2)
    app = App(app.page).click("Close").drop(file("quiz.csv", TABLE.replace("60", "99"))).click("Use it so")
    app.accept_all().go("Hand out").expect_text("still has the earlier winners")
    app.click("Go on from").page.keyboard.press("Space")
    expect(stage.locator(".podium li")).to_have_text(["AmaraRed88", "BenBlue88", "ChloeRed82"])
    app.click("Close", "latest result").choose("Start at a prize", "1st place").page.keyboard.press("Space")
    expect(stage.locator("li")).to_have_text(["DiegoBlue99"])


@BROWSERS
def test_a_list_is_a_sharp_picture_in_pages_and_plain_text(visit, browser, request):
    rows = "".join(f"Pupil {at},Red,{50 - at},\n" for at in range(36))
    app = opened(visit, browser, request).start(TABLE + rows, RULES).accept_all().go("Hand out", "Picture")
    pictures = app.page.locator(".pictures img")
    expect(pictures).to_have_count(2)
    picture = Image.open(io.BytesIO(base64.b64decode(pictures.first.get_attribute("src").split(",")[1])))
    assert picture.width == 1080 and picture.height < 4000 and len(picture.getcolors(1 << 20)) > 100
    text = app.choose("How many", "The first 3").box("The list as text")
    lines = r"Quiz\nResults · .*\d{4} · The first 3 of 40\n\n"
    lines += r"1. Amara \(Red\) – 88\n1. Ben \(Blue\) – 88\n3. Chloe \(Red\) – 82\n"
    expect(text).to_have_value(re.compile(f"^{lines}$"))
    if browser == "chromium":
        assert app.save("Save the picture").startswith(b"\x89PNG")


def test_codes_are_kept_with_the_work_through_undo_corrections_and_the_command(app, visit, placings, tmp_path):
    def codes():
        rows = csv.DictReader(io.StringIO(app.save("Save the codes").decode("utf-8-sig")))
        return {row["name"]: row["code"] for row in rows}

    app.start(TABLE, RULES).accept_all().go("Hand out").type("Title", "Spring").go("Private look-up")
    first = codes()
    app.click("Undo").go("Enter", "Whole table").cell(2, 0).click()
    app.page.keyboard.type("Cloe\n")
    app.accept_all().go("Hand out").choose("Give someone a new code", "Ben").click("Replace it")
    second = codes()
    assert second["Cloe"] == first["Chloe"] and second["Amara"] == first["Amara"] and second["Ben"] != first["Ben"]
    expect(app.click("What one entrant sees").page.frame_locator("iframe").locator("h2")).to_have_text("Amara")
    (tmp_path / "page.html").write_bytes(app.save("Save the look-up page"))
    page = visit(f"{(tmp_path / 'page.html').as_uri()}#{second['Amara']}", viewport=PHONE)
    expect(page.locator("article")).to_have_text("AmaraHouseRedScore88")
    assert (serious_faults(page), cut_off(page)) == ([], [])
    assert second["Ben"] not in app.rules()
    (tmp_path / "day.placings").write_bytes(app.click("My work").save("Save as a file"))
    placings("lookup", "day.placings", "-o", "again.html", "--codes", "codes.csv")
    assert all(code in (tmp_path / "codes.csv").read_text() for code in second.values())


def test_another_language_takes_the_presets_words_along_and_leaves_ones_own(app):
    app.example("sports-day").accept_all().go("Hand out").type("Title", "Field day").choose("English", "العربية")
    shown = app.accept_all().page.frame_locator("iframe")
    expect(shown.locator("html")).to_have_attribute("dir", "rtl")
    expect(shown.locator("nav")).not_to_contain_text("Houses")
    expect(shown.locator("h1")).to_have_text("Field day")
    app.choose("العربية", "English").accept_all()
    expect(shown.locator("nav")).to_have_text("HousesEventsFinalists")


def test_each_in_webkit(tmp_path):
    (tmp_path / "quiz.csv").write_text(TABLE)
    (tmp_path / "rules.toml").write_text(RULES + "[certificate]\nstrip = true\ntext = '{name, score}'\n")
    with webkit(installed("WebKitWebDriver"), installed("xvfb-run")) as page:
        page.ask("/url", {"url": APP.as_uri()})
        page.pick(f"{tmp_path / 'quiz.csv'}\n{tmp_path / 'rules.toml'}")
        in_preview = "() => document.querySelector('iframe')?.contentDocument"
        page.click("Hand out")
        page.wait_for(f"{in_preview}.querySelector('.results tbody button')?.textContent")
        page.click("Certificates and slips")
        page.wait_for(f"{in_preview}.querySelector('.strips')?.innerText.includes('Diego')")
        page.click("Picture for a chat")
        assert page.wait_for("() => document.querySelector('.pictures img')?.naturalWidth") == 1080
        for words in ["Private look-up", "What one entrant sees"]:
            page.click(words)
        page.wait_for("() => document.querySelector('iframe')?.contentDocument.body?.innerText.includes('88')")
        for words in ["Prize-giving", "Start the prize-giving"]:
            page.click(words)
        for words in ["3rd place", "Chloe"]:
            page.press(" ")
            page.expect_text(".stage", words)
        for words in ["Close", "Big screen", "Fill this screen"]:
            page.click(words)
        page.expect_text(".board", "Diego")
        for words in ["Close", "second window"]:
            page.click(words)
        (other,) = set(page.ask("/window/handles")) - {page.ask("/window")}
        page.ask("/window", {"handle": other})
        page.expect_text(".board", "Diego")


def test_a_prize_giving_covers_an_open_board_and_takes_keys_from_both_windows(app):
    app.start(TABLE, RULES).accept_all().go("Hand out", "Big screen")
    with app.page.context.expect_page() as popup:
        app.button("second window").click()
    hall = popup.value
    expect(hall.locator(".board")).to_contain_text("Diego")
    app.go("Prize-giving").click("Start the prize-giving").page.keyboard.press("Space")
    expect(hall.locator(".stage h1")).to_have_text("3rd place")
    hall.keyboard.press("PageDown")
    hall.reload()
    for page in [hall, app.page]:
        expect(page.locator(".stage li")).to_have_text(["ChloeRed82"])
    app.click("Close")
    expect(hall.locator(".stage")).to_have_count(0)


def test_a_slip_loses_a_column_by_a_click_and_a_picture_keeps_its_length(app):
    slips = app.example("exam").accept_all().go("Hand out", "Certificates").page.frame_locator("iframe").locator("body")
    expect(slips).to_contain_text("year place")
    app.click("Remove year place")
    expect(slips).not_to_contain_text("year place")
    app.go("Picture").choose("How many", "The first 3").go("Certificates", "Picture").expect_text("The first 3")
