"""The app keeps a person's work whatever happens, and saves what the command writes."""

import io
import json
import subprocess
import zipfile

import pytest
from conftest import ROOT, installed
from playwright.sync_api import expect

from app import APP, MEDALS, QUIZ, App, file, parts

RANKS = ["1", "2", "3", "3", "5"]
PRESETS = sorted(path.stem for path in ROOT.glob("presets/*.toml"))
OTHER_FORMATS = ["csv", "tsv", "json", "markdown", "plain", "line"]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_app_saves_what_the_command_writes(app, program, preset):
    (example,) = [path for path in ROOT.glob("examples/*") if path.stem == preset]
    tables = [
        f"--table={path.stem}={path}"
        for path in example.glob("*")
        if f'table = "{path.stem}"' in (ROOT / f"presets/{preset}.toml").read_text()
    ]

    def command(*flags):
        return subprocess.run(
            [program, "run", "-q", preset, example, *tables, *flags], capture_output=True, check=False
        ).stdout

    app.click("Try an example")
    app.page.click(f"[data-preset={preset}]")
    app.click("Next: hand out")
    assert app.save("Save the results page") == command("--format=html")
    assert app.save("Save a workbook") == command("--format=xlsx")
    assert app.save("Save the rule") == (ROOT / f"presets/{preset}.toml").read_bytes()
    for name in OTHER_FORMATS:
        app.field("Another format").select_option(name)
        assert app.save("Save as") == command("--format", name, *["--bom"] * (name == "csv"))
    for view in app.field("List").locator("option").all_text_contents()[1:]:
        app.field("List").select_option(view)
        assert app.save("Save as") == command("--format=line", "--view", view)
    app.click("Certificates")
    if certificates := command("--format=certificates"):
        assert app.save("Save the certificates") == certificates
    else:
        app.expect_text("Nobody on these lists gets a certificate yet")


def test_the_page_is_small_and_may_make_no_request(chromium):
    assert APP.stat().st_size <= 7_000_000
    page = chromium.new_page()
    page.goto(APP.as_uri())
    blocked = """new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:,").then(() => resolve("allowed"), () => {});
    })"""
    assert page.evaluate(blocked) == "connect-src"
    page.close()


def test_work_outlasts_the_browser_until_it_is_forgotten(driver, tmp_path):
    def restarted():
        browser = driver.chromium.launch_persistent_context(
            tmp_path, executable_path=installed("chromium", "chromium-browser")
        )
        browser.pages[0].goto(APP.as_uri())
        return App(browser.pages[0])

    app = restarted().start()
    app.expect_column("rank", RANKS)
    app.wait_until_kept()
    app.page.context.close()
    app = restarted()
    app.expect_column("rank", RANKS)
    app.click("My work", "Forget this work")
    expect(app.button("Undo")).to_be_disabled()
    count = """new Promise((resolve) => (indexedDB.open("placings").onsuccess = ({ target }) =>
        (target.result.transaction("work").objectStore("work").count()
            .onsuccess = ({ target }) => resolve(target.result))))"""
    assert app.page.evaluate(count) == 0
    app.page.context.close()


def test_a_second_tab_overwrites_nothing_in_silence(chromium):
    def tab():
        page = context.new_page()
        page.goto(APP.as_uri())
        return App(page)

    context = chromium.new_context()
    first = tab().start()
    first.expect_column("rank", RANKS)
    first.wait_until_kept()
    second = tab()
    first.field("Title").fill("First")
    first.wait_until_kept()
    second.field("Title").fill("Second")
    second.expect_text("Another tab has changed the work")
    expect(tab().field("Title")).to_have_value("First")
    second.click("Keep this one in its place")
    second.wait_until_kept()
    first.field("Title").fill("Again")
    first.click("Go on with the other tab’s work")
    expect(first.field("Title")).to_have_value("Second")
    context.close()


def test_a_browser_that_cannot_store_says_so(app):
    app.page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0")
    app.start().expect_text("This browser cannot keep your work")
    assert parts(app.save("Save this as a file"))["work.json"]


def test_saved_work_opens_elsewhere(app, visit):
    app.start().expect_column("rank", RANKS)
    app.click("My work")
    saved, other = app.save("Save as a file"), App(visit(APP))
    other.pick("Choose a file", file("quiz.placings", saved))
    other.expect_column("rank", RANKS)
    assert other.rules() == MEDALS


def released(**changes):
    folder, out = ROOT / "tests/released/work-1", io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("work.json", json.dumps(json.loads((folder / "work.json").read_text()) | changes))
        for path in folder.glob("files/*"):
            archive.write(path, f"files/{path.name}")
    return file("old.placings", out.getvalue())


def test_work_of_format_1_keeps_its_meaning(app):
    app.pick("Choose a file", released())
    app.click("Next: hand out")
    expected = 'rank,No,Punkte,name,email\n1,2,"2,5",Zoë,z@example.org\n2,1,"1,250",Al,a@example.org\n3,Total,1,,\n'
    assert app.save("Save as CSV").decode("utf-8-sig") == expected
    app.click("Certificates")
    assert b"data:image/gif" in app.save("Save the certificates")


@pytest.mark.parametrize(
    ("brought", "words"),
    [
        (released(version=2), "saved by a newer placings"),
        (released(sources=[{"id": "gone", "name": "a.csv", "join": None}]), "damaged"),
        (file("cut.placings", released()["buffer"][:200]), "damaged"),
        (file("cut.xlsx", b"PK\x03\x04" + bytes(100)), "damaged"),
        (file("cut.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(1000)), "damaged"),
        (file("photo.png", (ROOT / "docs/results-page.png").read_bytes()), "neither text nor a workbook"),
        (file("empty.csv", ""), "empty"),
    ],
)
def test_a_bad_file_gets_a_clear_message(app, brought, words):
    app.pick("Choose a file", brought)
    expect(app.page.locator(".fault")).to_contain_text(words)


def test_a_file_past_the_limit_is_refused_unread(app, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(201_000_000)
    app.pick("Choose a file", tmp_path / "huge.csv")
    app.expect_text("takes up to 200 MB of tables, and this makes 201 MB")


def test_a_worker_that_dies_starts_again(app):
    app.start().expect_column("rank", RANKS)
    with app.page.expect_worker():
        app.page.workers[-1].evaluate("Blob.prototype.arrayBuffer = () => { throw new WebAssembly.RuntimeError(); }; 0")
        app.go("Tables")
        app.pick("Bring a new version", file("quiz.csv", QUIZ.replace("81", "99")))
    app.expect_column("Name", ["Emil", "Amara", "Ben", "Chloe", "Diego"])
    app.expect_text("▲ gains")


def test_a_long_task_shows_progress_and_can_be_stopped(app):
    app.page.workers[-1].evaluate("Blob.prototype.arrayBuffer = () => new Promise(() => {}); 0")
    app.start()
    app.expect_text("…")
    app.click("Stop")
    app.expect_text("You stopped this")
    app.click("Try again")
    app.expect_column("rank", RANKS)


def test_the_last_of_very_many_rows_can_be_reached(app, tmp_path):
    (tmp_path / "big.csv").write_text("id,score\n" + "".join(f"e{at},{-at}\n" for at in range(300_000)))
    app.pick("Choose a file", tmp_path / "big.csv")
    app.click("Next: choose a rule", "Set up my own rule")
    app.expect_text("e1")
    app.page.get_by_role("grid").press("End")
    expect(app.page.get_by_text("e299999", exact=True)).to_be_in_viewport(ratio=1)
