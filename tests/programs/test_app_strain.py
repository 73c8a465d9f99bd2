"""The app keeps a person's work whatever happens, and saves what the command writes."""

import subprocess

import pytest
from conftest import PRESETS, ROOT, example_files
from playwright.sync_api import expect
from test_app_storage import released

from app import APP, file

# Each with the format in which the command writes it unasked.
FOUNDING = {"awards": "plain", "gang": "plain", "magic-filter": "line"}
RANKS = ["1", "2", "3", "3", "5"]
OTHER_FORMATS = {
    "csv": "CSV",
    "tsv": "TSV",
    "json": "JSON",
    "markdown": "Markdown",
    "plain": "Plain text",
    "line": "One line of text",
}


@pytest.mark.parametrize("preset", PRESETS)
def test_the_app_saves_what_the_command_writes(app, program, tmp_path, preset):
    results, joined = example_files(preset)

    def command(*flags):
        arguments = [program, "run", "-q", tmp_path / "rules.toml", *joined, *results, *flags]
        return subprocess.run(arguments, capture_output=True, check=False).stdout

    def save_as(label):
        return app.download(lambda: app.choose("Save this list", label))

    (tmp_path / "rules.toml").write_text(app.example(preset).accept_all().go("Hand out").rules())
    assert app.save("Save the results page") == command("--format=html")
    assert app.save("Save a workbook") == command("--format=xlsx")
    for name, label in OTHER_FORMATS.items() if preset in FOUNDING else [("csv", "CSV")]:
        assert save_as(label) == command("--format", name, *["--bom"] * (name == "csv"))
    if preset in FOUNDING:
        founding = subprocess.run([program, "run", preset, *results], capture_output=True, check=True).stdout
        assert save_as(OTHER_FORMATS[FOUNDING[preset]]) == founding
    app.go("Certificates")
    if certificates := command("--format=certificates"):
        assert app.save("Save these as a file") == certificates
    else:
        app.expect_text("Nobody gets one of these yet")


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


@pytest.mark.parametrize(
    ("brought", "words"),
    [
        (released(version=3), "saved by a newer placings"),
        (released(sources=[{"id": "gone", "name": "a.csv", "join": None}]), "damaged"),
        (file("cut.placings", released()["buffer"][:200]), "damaged"),
        (file("cut.xlsx", b"PK\x03\x04" + bytes(100)), "damaged"),
        (file("cut.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(1000)), "damaged"),
        (file("photo.png", (ROOT / "docs/results-page.png").read_bytes()), "neither text nor a workbook"),
        (file("empty.csv", ""), "empty"),
    ],
)
def test_a_bad_file_gets_a_clear_message(app, brought, words):
    app.pick("Choose files", brought)
    expect(app.page.locator(".fault")).to_contain_text(words)


def test_a_file_past_the_limit_is_refused_unread(app, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(201_000_000)
    app.pick("Choose files", tmp_path / "huge.csv")
    app.expect_text("takes up to 200 MB of tables, and this makes 201 MB")


def test_a_worker_that_dies_starts_again(app):
    app.start()
    with app.page.expect_worker():
        app.page.workers[-1].evaluate("JSON.parse = () => { throw new WebAssembly.RuntimeError(); }; 0")
        app.choose("highest first", "lowest first")
    assert app.column("Name")[0] == "Emil"


def test_a_long_task_shows_progress_and_can_be_stopped(app):
    app.start().accept_all().go("Hand out")
    app.page.workers[-1].evaluate("onmessage = () => {}; 0")
    app.box("Title").fill("Spring")
    app.box("Title").blur()
    app.click("Stop").expect_text("You stopped this")
    assert b"Spring" in app.click("Try again").save("Save the results page")


def test_the_last_of_very_many_rows_can_be_reached(app, tmp_path):
    (tmp_path / "big.csv").write_text("id,score\n" + "".join(f"e{at},{-at}\n" for at in range(300_000)))
    (tmp_path / "rules.toml").write_text("[rank]\nby = 'score desc'\n")
    app.pick("Choose files", tmp_path / "big.csv", tmp_path / "rules.toml").expect_text("e1")
    app.page.get_by_role("grid").press("End")
    expect(app.page.get_by_text("e299999", exact=True)).to_be_in_viewport(ratio=0.9)
