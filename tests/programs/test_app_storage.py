"""That nothing is lost: in the browser's store, and in saved work of each format."""

import io
import json
import os
import signal
import subprocess
import zipfile

from conftest import ROOT, installed
from playwright.sync_api import expect

from app import APP, MEDALS, App, file, parts

RANKS = ["1", "2", "3", "3", "5"]
STORED = """new Promise((resolve) => (indexedDB.open("placings 2").onsuccess = ({ target }) =>
    (target.result.transaction("parts").objectStore("parts").count()
        .onsuccess = ({ target }) => resolve(target.result))))"""


def test_an_entry_outlasts_a_killed_browser_until_it_is_forgotten(driver, tmp_path):
    def restarted():
        program = installed("chromium", "chromium-browser")
        browser = driver.chromium.launch_persistent_context(tmp_path / "profile", executable_path=program)
        browser.pages[0].goto(APP.as_uri())
        return App(browser.pages[0]).settle()

    app = restarted().type_in("quiz", ["Owls", "Foxes", "Newts"])
    for score, totals in [("7", ["7", "0", "0"]), ("9", ["9", "7", "0"])]:
        listed = subprocess.run(["ps", "-ewwo", "pid=,args="], capture_output=True, text=True, check=True).stdout
        own = [int(line.split()[0]) for line in listed.splitlines() if f"user-data-dir={tmp_path}" in line]
        app.page.keyboard.type(f"{score}\n")
        app.page.wait_for_selector("[data-taken=kept]")
        with app.page.context.expect_event("close"):
            os.killpg(os.getpgid(own[0]), signal.SIGKILL)
        app = restarted()
        assert app.column("total") == totals
    app.click("My work", "Forget this work", "Forget it")
    expect(app.button("Undo")).to_be_disabled()
    assert app.page.evaluate(STORED) == 0
    app.page.context.close()


def test_storing_an_entry_writes_no_table_again(app):
    app.start("Name,Score\n" + "".join(f"Pupil {row},{row}\n" for row in range(5000))).go("Enter", "Whole table")
    app.wait_until_kept()
    app.page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        window.written = 0;
        IDBObjectStore.prototype.put = function (value, key) {
            written += value.byteLength ?? JSON.stringify(value).length;
            return put.call(this, value, key);
        };
    }""")
    app.page.keyboard.press("Tab")
    app.page.keyboard.type("9999\n")
    assert app.column("Name")[0] == "Pupil 0"
    app.wait_until_kept()
    assert 100 < app.page.evaluate("written") < 2000


def test_a_second_tab_loses_nothing(chromium):
    def tab():
        page = context.new_page()
        page.goto(APP.as_uri())
        return App(page).settle()

    context = chromium.new_context()
    first = tab().type_in("quiz", ["Owls", "Foxes", "Newts"])
    first.wait_until_kept()
    second = tab()
    first.page.keyboard.type("7\n")
    first.wait_until_kept()
    # A person's coming back to a tab brings it up to date.
    second.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(second.page.locator(".slip h2")).to_contain_text("Foxes")
    first.page.keyboard.type("8\n")
    first.wait_until_kept()
    second.page.locator(".slip input").press_sequentially("9\n")
    second.expect_text("Not kept: Foxes")
    second.click("Keep both").wait_until_kept()
    third = tab()
    for name, totals in [("Quiz results", ["8", "7", "0"]), ("Quiz results (second tab)", ["9", "7", "0"])]:
        assert (
            third.go("Job").click("Quiz", place=third.page.locator(f"[data-competition='{name}']")).column("total")
            == totals
        )
    context.close()


def test_a_full_store_is_told_at_once_and_the_entry_is_kept_when_there_is_room(app):
    app.type_in("quiz", ["Owls", "Foxes"]).wait_until_kept()
    app.page.evaluate("""() => {
        const put = (window.put = IDBObjectStore.prototype.put);
        IDBObjectStore.prototype.put = function (value, key) {
            if (this.name === "heads") throw new DOMException("", "QuotaExceededError");
            return put.call(this, value, key);
        };
    }""")
    app.page.keyboard.type("7\n")
    app.expect_text("Not kept: Owls")
    assert app.page.evaluate(STORED) == 1
    assert b'"new": "7"' in parts(app.save("Save as a file"))["work.json"]
    app.go("Job").click("New competition").expect_text("Leave work that is not kept?")
    app.page.evaluate("IDBObjectStore.prototype.put = put; 0")
    app.click("Cancel", "Try again").wait_until_kept()
    app.page.reload()
    assert App(app.page).go("Results").column("total") == ["7", "0"]


def test_it_asks_to_be_kept_and_says_when_it_was_last_saved_as_a_file(app):
    app.page.evaluate("navigator.storage.persist = async () => (window.asked = true); 0")
    app.type_in("quiz", ["Owls", "Foxes"]).expect_text("not yet been saved as a file")
    assert app.page.evaluate("window.asked")
    app.save("Save as a file")
    app.expect_text("Saved as a file on")
    app.page.locator(".slip input").press_sequentially("7\n")
    app.go("Hand out").expect_text("and changed since. A browser may erase what it keeps: Safari")
    app.click("My work").expect_text("any other web page that you open from this computer’s disk")


def test_saved_work_opens_elsewhere(app, visit):
    assert app.start().column("rank") == RANKS
    app.click("My work")
    saved, other = app.save("Save as a file"), App(visit(APP))
    other.pick("Choose files", file("quiz.placings", saved))
    assert other.column("rank") == RANKS
    assert other.rules() == MEDALS


def released(sample=1, **changes):
    folder, out = ROOT / f"tests/released/work-{sample}", io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("work.json", json.dumps(json.loads((folder / "work.json").read_text()) | changes))
        for path in folder.glob("files/*"):
            archive.write(path, f"files/{path.name}")
    return file("old.placings", out.getvalue())


def test_work_of_format_1_keeps_its_meaning(app):
    app.pick("Choose files", released())
    app.accept_all().go("Hand out")
    expected = 'rank,No,Punkte,name,email\n1,2,"2,5",Zoë,z@example.org\n2,1,"1,250",Al,a@example.org\n3,Total,1,,\n'
    assert app.download(lambda: app.choose("Save this list", "CSV")).decode("utf-8-sig") == expected
    app.go("Certificates")
    assert b"data:image/gif" in app.save("Save these as a file")


def test_such_work_keeps_back_the_personal_columns_that_were_not_picked(app):
    app.pick("Choose files", released(picked=[])).accept_all().go("Hand out")
    assert b"example.org" not in app.save("Save the results page")


def test_such_work_opens_from_the_browsers_store_too(app):
    folder = ROOT / "tests/released/work-1"
    store = """([saved, files]) => new Promise((resolve) => (indexedDB.open("placings").onsuccess = ({ target }) => {
        const writing = target.result.transaction("work", "readwrite");
        for (const [id, bytes] of files) writing.objectStore("work").put(new Blob([new Uint8Array(bytes)]), id);
        writing.objectStore("work").put(saved, "saved");
        writing.oncomplete = () => resolve();
    }))"""
    files = [[path.name, list(path.read_bytes())] for path in folder.glob("files/*")]
    app.page.evaluate(store, [json.loads((folder / "work.json").read_text()), files])
    app.page.reload()
    assert App(app.page).settle().go("Results").column("name") == ["Zoë", "Al", ""]
    app.page.reload()
    assert App(app.page).settle().go("Job").page.locator("[data-competition]").count() == 1


def test_work_of_format_2_keeps_its_meaning_and_is_saved_as_it_was(app):
    folder = ROOT / "tests/released/work-2"
    app.pick("Choose files", released(2)).go("Results").accept_all().go("Hand out")
    saved = app.download(lambda: app.choose("Save this list", "CSV")).decode("utf-8-sig")
    assert saved == (folder / "results.csv").read_text()
    old, new = (
        json.loads(it)
        for it in [(folder / "work.json").read_text(), parts(app.click("My work").save("Save as a file"))["work.json"]]
    )
    assert new.keys() == old.keys()
    assert [it | {"id": ""} for it in new["sources"]] == [it | {"id": ""} for it in old["sources"]]
