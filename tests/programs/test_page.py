"""The results page, in headless Chromium."""

import json
import random
import shutil
import subprocess
import time

import pytest
from conftest import ROOT
from playwright.sync_api import expect, sync_playwright

NASTY = "</script><b>x"
RULES = """
title = "Heat <i>one</i>"
[rank]
by = ["score desc", "secret_fee asc"]
within = "class"
[award]
eligible = "secret_fee > 0"
tiers = [{ name = "Gold", top = 1 }, { name = "Silver", top = 2 }]
[output]
columns = ["rank", "name", "class", "score", "award"]
only = "name != 'Withheld'"
"""
TABLE = f"""name,class,score,secret_fee
Zoë & Co,Year 9,90,77701
{NASTY},Year 9,85,77702
Al,year 9,70,77703
Withheld,Year 10,66.625,77704
Bo,Year 10,60,77705
Cy,Year 10,99,-77706
"""
ROWS = ".results tbody tr:not(.why)"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "these tests need Chromium on the path"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a file, and afterwards checks that nothing went wrong and nothing else was asked for."""
    trouble, pages = [], []

    def open_page(path, **options):
        page = browser.new_page(**options)
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


@pytest.fixture
def small(placings, tmp_path):
    (tmp_path / "rules.toml").write_text(RULES)
    (tmp_path / "table.csv").write_text(TABLE)
    placings("run", "rules.toml", "table.csv", "-o", "page.html")
    return tmp_path / "page.html"


def race(folder, runners):
    chance = random.Random(1)
    lines = ["bib,name,gender,age,time"]
    for bib in range(1, runners + 1):
        seconds = 7500 + int(chance.gammavariate(7, 1100))
        clock = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        lines.append(f"{bib},Runner {bib:05} Surname,{chance.choice('FM')},{chance.randint(18, 79)},{clock}")
    (folder / "race.csv").write_text("\n".join(lines))


def test_search_filter_and_reason(small, visit):
    page = visit(small)
    expect(page.locator(ROWS)).to_have_count(5)
    page.fill("#query", "zoe & ")
    expect(page.locator(ROWS)).to_have_text(["1Zoë & CoYear 990Gold"])
    page.fill("#query", "")
    page.get_by_label("class").select_option(label="Year 9")
    expect(page.locator(ROWS)).to_have_count(3)
    expect(page.locator("details:visible")).to_have_count(1)
    page.locator(ROWS).nth(2).click()
    expect(page.locator(".why")).to_contain_text("score 70. Next above: score 85 (rank 2).")
    expect(page.locator(".why")).to_contain_text("of those listed, last in had score 85, 15 more")
    page.locator(ROWS).nth(2).press("Enter")
    expect(page.locator(".why")).to_have_count(0)


def test_names_stay_text(small, visit):
    page = visit(small)
    expect(page.locator("h1")).to_have_text("Heat <i>one</i>")
    page.fill("#query", NASTY)
    page.locator(ROWS).click()
    expect(page.locator(ROWS).locator("td").nth(1)).to_have_text(NASTY)
    assert page.locator("b").all_text_contents() == ["Silver", "Gold", "Silver", "Gold", "Silver"]
    assert page.locator("script").count() == 2


def test_what_is_left_out_is_nowhere(small, visit):
    page = visit(small)
    for row in page.locator(ROWS).all():
        row.click()
    expect(page.locator(".why").nth(3)).to_contain_text("details that are not shown here")
    for secret in ["secret", "7770", "Withheld", "66.625", "6.625"]:
        assert secret not in small.read_text()
        assert secret not in page.content()


def test_the_table_reads_without_javascript(placings, tmp_path, visit):
    race(tmp_path, 450)
    placings("run", "race", "race.csv", "-o", "page.html")
    page = visit(tmp_path / "page.html", java_script_enabled=False)
    expect(page.locator(ROWS)).to_have_count(450)
    expect(page.locator("#find")).to_be_hidden()


def test_a_large_page_is_small_and_gives_the_reasons_of_explain(placings, tmp_path, visit):
    race(tmp_path, 50_000)
    placings("run", "race", "race.csv", "-o", "page.html")
    assert (tmp_path / "page.html").stat().st_size < 10_000_000
    page = visit(tmp_path / "page.html")
    page.fill("#query", "runner 43210")
    page.locator(ROWS).click()
    (told,) = json.loads(placings("explain", "race", "race.csv", "Runner 43210 Surname", "--format", "json"))
    for reason in told["reasons"]:
        for text in [reason["text"].split(" Tied")[0], *(tier["text"] for tier in reason["tiers"])]:
            expect(page.locator(".why")).to_contain_text(text)
    page.fill("#query", "runner 4")
    page.click("#more")
    expect(page.locator(ROWS)).to_have_count(600)


def test_a_live_page_reloads_and_keeps_the_reader_s_place(program, tmp_path, visit):
    race(tmp_path, 150)
    table, path = tmp_path / "race.csv", tmp_path / "page.html"
    with subprocess.Popen([program, "run", "-q", "race", table, "-o", path, "--watch"]) as watcher:
        try:
            for _ in range(300):
                time.sleep(0 if path.exists() else 0.1)
            page = visit(path)
            page.fill("#query", "runner")
            page.locator(ROWS).first.click()
            page.evaluate("scrollTo(0, 900)")
            table.write_text(table.read_text() + "\n151,Runner Late,F,30,9:59:59")
            expect(page.locator(ROWS)).to_have_count(151, timeout=30_000)
            expect(page.locator("#query")).to_have_value("runner")
            expect(page.locator(".why")).to_have_count(1)
            assert page.evaluate("scrollY") == 900
        finally:
            watcher.kill()


def test_views_are_tabs_and_sections_keep_their_headings(placings, tmp_path, visit):
    views = "[[output]]\nname = 'All'\n[[output]]\nname = 'By <class>'\nsplit = 'class'\nhide = 'class'"
    (tmp_path / "rules.toml").write_text(f"[rank]\nby = 'score desc'\n{views}")
    (tmp_path / "t.csv").write_text("name,class,score\n" + "".join(f"n{at}x,c{at % 3},{at}\n" for at in range(900)))
    placings("run", "rules.toml", "t.csv", "-o", "page.html")
    page = visit(tmp_path / "page.html")
    expect(page.locator("#view-2")).to_be_hidden()
    page.get_by_role("link", name="By <class>").click()
    expect(page.locator("#view")).to_be_hidden()
    expect(page.locator("#view-2 .section")).to_have_text(["c0"])
    page.fill("#query-2", "n5x")
    expect(page.locator("#view-2 .results tbody tr")).to_have_text(["c2", "895n5x5"])
    page.click("#view-2 [aria-expanded]")
    expect(page.locator("#view-2 .why")).to_contain_text("Next above: 6")
    page.reload()
    expect(page.locator("#view-2")).to_be_visible()


def test_a_teams_reason_has_its_small_table(placings, tmp_path, visit):
    placings("run", "group-stage", ROOT / "examples/group-stage.csv", "-o", "page.html")
    page = visit(tmp_path / "page.html", viewport={"width": 390, "height": 800})
    page.locator("#view [aria-expanded]", has_text="Cedar").click()
    expect(page.locator(".why .small tr").last).to_have_text("Cedar0-10")
    expect(page.locator(".why")).to_contain_text("Birch 1–0 Cedar")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
