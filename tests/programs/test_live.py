"""A page that is open while `--watch` rewrites it."""

import functools
import subprocess
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from pages import ROWS, search
from playwright.sync_api import expect

RULES = "[input]\nid = 'id'\n[rank]\nby = 'score desc'\n"
WIDE = "".join(f",column {at}" for at in range(30))


def row(number, score):
    return f"{number},王 Lee,{score}" + ",1234" * 30 + "\n"


@pytest.fixture(params=["file", "http"])
def address(request, program, tmp_path):
    (tmp_path / "rules.toml").write_text(RULES)
    (tmp_path / "t.csv").write_text(f"id,name,score{WIDE}\n" + "".join(row(n, 1000 - n) for n in range(90)))
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    command = [program, "run", "-q", "rules.toml", "t.csv", "-o", "page.html", "--watch"]
    with subprocess.Popen(command, cwd=tmp_path) as watcher:
        try:
            for _ in range(300):
                time.sleep(0 if (tmp_path / "page.html").exists() else 0.1)
            on_server = f"http://127.0.0.1:{server.server_port}/page.html"
            yield on_server if request.param == "http" else (tmp_path / "page.html").as_uri()
        finally:
            watcher.kill()
            server.shutdown()


def add_leaders(folder):
    with (folder / "t.csv").open("a") as table:
        table.write("".join(row(n, 2000 + n) for n in range(90, 95)))


def test_an_update_disturbs_nothing(address, tmp_path, visit):
    page = visit(address)
    search(page).fill("lee ")
    own = page.locator(ROWS).filter(has=page.locator("td:nth-child(2)", has_text="40")).first
    own.click()
    page.evaluate("scrollBy(300, 0)")
    search(page).evaluate("it => it.focus({ preventScroll: true })")
    typing = page.context.new_cdp_session(page)
    typing.send("Input.imeSetComposition", {"text": "王", "selectionStart": 1, "selectionEnd": 1})
    page.evaluate("addEventListener('compositionend', () => (window.isComposed = true)); window.isComposed = false")
    own.scroll_into_view_if_needed()
    page.evaluate("scrollBy(300, 0)")
    state = "[scrollX, document.activeElement.value, document.activeElement.selectionStart, window.isComposed]"
    before, top, shown_time = page.evaluate(state), own.bounding_box()["y"], page.inner_text("#updated")
    assert before[0] > 0 and before[1:] == ["lee 王", 5, False] and shown_time.startswith("Last updated")

    watch = """window.changes = 0;
        new MutationObserver(() => changes++)
            .observe(document.querySelector("main"), { childList: true, subtree: true })"""
    page.evaluate(watch)
    page.wait_for_timeout(4500)
    assert page.evaluate("changes") == 0

    add_leaders(tmp_path)
    expect(page.locator(ROWS)).to_have_count(95, timeout=30_000)
    expect(page.locator(".why strong")).to_have_text(["Rank: 46th of 95"])
    assert page.evaluate(state) == before
    assert abs(own.bounding_box()["y"] - top) < 2
    assert page.inner_text("#updated") != shown_time


def test_firefox_updates_in_place(address, tmp_path, visit, firefox):
    page = visit(address, firefox)
    page.evaluate("window.isSame = true")
    add_leaders(tmp_path)
    expect(page.locator(ROWS)).to_have_count(95, timeout=30_000)
    assert page.evaluate("window.isSame")


def test_a_new_column_keeps_the_readers_place(address, tmp_path, visit):
    page = visit(address)
    own = page.locator(ROWS).filter(has=page.locator("td:nth-child(2)", has_text="60")).first
    own.click()
    top, lines = own.bounding_box()["y"], (tmp_path / "t.csv").read_text().splitlines()
    leaders = [row(n, 2000 + n).strip() for n in range(90, 95)]
    (tmp_path / "t.csv").write_text("".join(f"{line},club\n" for line in lines + leaders))
    expect(page.locator(".why strong")).to_have_text(["Rank: 66th of 95"], timeout=30_000)
    assert abs(own.bounding_box()["y"] - top) < 2


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_the_page_is_a_board_that_shows_who_moved(address, tmp_path, visit, browser, request):
    page = visit(address, request.getfixturevalue(browser))
    page.get_by_role("link", name="Show as a board").click()
    expect(page.locator(".board li").first).to_contain_text("1000")
    add_leaders(tmp_path)
    moved = page.locator(".board li").filter(has_text="1000").get_by_role("img")
    expect(moved).to_have_text("▼5", timeout=30_000)
    page.reload()
    expect(moved).to_have_text("▼5")
