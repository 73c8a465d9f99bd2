"""The results page, as entrants use it."""

import json
import re

import pytest
from conftest import ROOT
from pages import PHONE, ROWS, column, cut_off, is_uncovered, race, search, serious_faults, sheets
from playwright.sync_api import expect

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
BY_SCORE = "[rank]\nby = 'score desc'\n"


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_search_filter_sort_and_reason(write, visit, browser, request):
    page = visit(write(RULES, TABLE), request.getfixturevalue(browser))
    expect(page.locator(ROWS)).to_have_count(5)
    search(page).fill("zoe & ")
    expect(page.locator(ROWS)).to_have_text(["1Zoë & CoYear 990Gold"])
    search(page).fill("")
    page.get_by_label("class").select_option(label="Year 9")
    expect(page.locator("details.group:visible")).to_have_count(1)
    page.get_by_role("button", name="score").click()
    expect(column(page, 4)).to_have_text(["70", "85", "90"])
    page.locator(ROWS).first.click()
    expect(page.locator(".first p").last).to_have_text(
        "No awardBehind the last listed with Silver by 15 on score, 70 to 85."
    )
    expect(page.locator(".why dl")).to_be_hidden()
    page.get_by_role("button", name="Al", exact=True).press("Enter")
    expect(page.locator(".why")).to_have_count(0)


def test_names_stay_text(write, visit):
    page = visit(write(RULES, TABLE))
    expect(page.locator("h1")).to_have_text("Heat <i>one</i>")
    page.locator(ROWS).first.click()
    expect(page.locator(".first")).to_contain_text(f"Ahead of {NASTY}")
    search(page).fill(NASTY)
    expect(column(page, 2)).to_have_text([NASTY])
    assert set(page.locator("b, i").all_text_contents()) == {"Gold", "Silver"}


def test_what_is_left_out_is_nowhere(write, visit):
    path = write(RULES, TABLE)
    page = visit(path)
    for row in page.locator(ROWS).all():
        row.click()
    expect(page.locator(".why").nth(3)).to_contain_text("details that are not shown here")
    for secret in ["secret", "7770", "Withheld", "66.625", "6.625"]:
        assert secret not in path.read_text()
        assert secret not in page.content()


def test_the_table_reads_without_javascript(write, visit):
    page = visit(write("race", race(450)), java_script_enabled=False)
    expect(page.locator("#view .results>tbody>tr")).to_have_count(450)
    expect(page.locator("#view .find")).to_be_hidden()


def test_a_large_page_is_small_and_gives_the_reasons_of_explain(placings, write, visit):
    path = write("race", race(50_000))
    assert path.stat().st_size < 10_000_000
    page = visit(path)
    search(page).fill("runner 43210")
    page.locator(ROWS).click()
    (told,) = json.loads(placings("explain", "race", "table.csv", "Runner 43210 Surname", "--format", "json"))
    # The page does not list all who are level.
    for reason in (reason for reason in told["reasons"] if not reason["decided"].startswith("Level")):
        for text in [reason["outcome"], reason["decided"], *(tier["text"] for tier in reason["tiers"])]:
            expect(page.locator(".why")).to_contain_text(text)
    page.get_by_role("link", name="Age groups").click()
    search(page).fill("43210")
    expect(page.locator(ROWS)).to_contain_text(["Runner 43210 Surname"])


def test_an_exact_id_or_name_comes_first(write, visit):
    page = visit(write("race", race(2000) + "2001,Ann Leeson,F,30,2:00:00\n2002,Ann Lee,F,30,9:00:00\n"))
    search(page).fill("12")
    expect(page.locator(ROWS).first).to_contain_text("Runner 00012 Surname")
    search(page).fill("ann lee")
    expect(page.locator(ROWS)).to_contain_text(["Ann Lee", "Ann Leeson"])


def test_arabic_is_found_as_it_is_typed_and_turns_no_number_round(write, visit):
    rules = "[rank]\nby = 'score desc'\nwithin = 'group'\n[output]\ncolumns = ['rank', 'name', 'group', 'score']"
    page = visit(write(rules, "name,group,score\nأَحْمَد,30-39,5\nإيمان,30-39,4\nفاطمة,30-39,3\n"), viewport=PHONE)
    for typed, rank in [("احمد", "1"), ("ايمان", "2"), ("فاطمه", "3")]:
        search(page).fill(typed)
        expect(column(page, 1)).to_have_text([rank])
    page.locator(ROWS).click()
    in_order = page.evaluate(
        """() => {
            const [texts, found] = [document.createTreeWalker(document.querySelector(".results"), 4), []];
            while (texts.nextNode()) {
                const [text, at] = [texts.currentNode, texts.currentNode.data.indexOf("30-39")];
                const left = (offset) => {
                    const range = new Range();
                    range.setStart(text, at + offset);
                    range.setEnd(text, at + offset + 1);
                    return range.getBoundingClientRect().left;
                };
                if (at >= 0) found.push(left(0) < left(4));
            }
            return found;
        }"""
    )
    assert in_order == [True] * 3


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1200, "height": 700}])
def test_a_search_after_scrolling_shows_its_matches(write, visit, viewport):
    page = visit(write("race", race(2000)), viewport=viewport)
    page.evaluate("scrollTo(0, 3000)")
    assert is_uncovered(search(page))
    assert viewport == PHONE or is_uncovered(page.get_by_role("button", name="bib"))
    search(page).fill("runner 01")
    assert is_uncovered(page.locator(ROWS).first)


def test_every_column_sorts_by_value_on_a_phone_too(write, visit):
    rules = f"[input]\ntypes.born = 'date dmy'\n{BY_SCORE}[columns]\ntwice = 'time + time'\n"
    rules += "[award]\ntiers = [{ name = 'Gold', top = 1 }, { name = 'Bronze', top = 2 }]"
    table = "name;score;time;born\nn10;1.000,5;59:59;2/1/2001\nN9;-3;1:00:00;1/2/2000\nÄ;20;9:00;1/3/2001\n"
    page = visit(write(rules, table))
    for heading, names in [("name", "Ä N9 n10"), ("score", "N9 Ä n10"), ("time", "Ä n10 N9"), ("born", "N9 n10 Ä")]:
        page.get_by_role("button", name=heading).click()
        expect(column(page, 2)).to_have_text(names.split())
    page.set_viewport_size(PHONE)
    page.get_by_label("Sort by").select_option(label="By award ↓")
    expect(column(page, 2)).to_have_text(["Ä", "n10", "N9"])


def test_an_entrant_a_search_and_a_filter_have_links(write, visit):
    path = write("race", race(400))
    page = visit(path)
    page.get_by_label("gender", exact=True).first.select_option(label="F")
    search(page).fill("runner 003")
    found = page.locator(ROWS).all_text_contents()
    link = page.get_by_role("link", name="Copy a link to this list").get_attribute("href")
    expect(visit(path.as_uri() + link).locator(ROWS)).to_have_text(found)
    assert page.url.endswith(link)
    page.locator(ROWS).nth(3).click()
    other = visit(path.as_uri() + page.get_by_role("link", name="Copy a link to this result").get_attribute("href"))
    expect(other.locator(ROWS)).to_have_text([found[3]])
    expect(other.locator(".why")).to_be_visible()
    other.get_by_role("link", name="Show everyone").click()
    expect(other.locator(ROWS)).to_have_count(100)


def test_views_are_tabs_and_sections_keep_their_headings(write, visit):
    views = "[[output]]\nname = 'All'\n[[output]]\nname = 'By <class>'\nsplit = 'class'\nhide = 'class'"
    page = visit(write(BY_SCORE + views, "name,class,score\n" + "".join(f"n{n}x,c{n % 3},{n}\n" for n in range(900))))
    expect(page.locator("#view-2")).to_be_hidden()
    page.get_by_role("link", name="By <class>").click()
    expect(page.locator("#view")).to_be_hidden()
    expect(page.locator("#view-2 .section")).to_have_text(["c0"])
    search(page).fill("n5x")
    expect(page.locator("#view-2 .results tbody tr")).to_have_text(["c2", "895n5x5"])
    page.locator(ROWS).click()
    expect(page.locator(".why")).to_contain_text("Behind n6x by 1 on score, 5 to 6")
    page.reload()
    expect(page.locator(ROWS)).to_have_text(["895n5x5"])


@pytest.mark.parametrize("preset", ["imo", "race", "scholarship", "group-stage", "admissions", "sailing"])
def test_a_phone_shows_it_all_and_axe_finds_nothing(write, visit, preset):
    table, flags = next(ROOT.glob(f"examples/{preset}*.csv"), ROOT / "examples" / preset), []
    if preset == "admissions":
        table, flags = table / "applicants.csv", [f"--table=programmes={table}/programmes.csv"]
    page = visit(write(preset, table, *flags), viewport=PHONE)
    for row in page.locator(ROWS).all():
        row.locator("button").click()
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    assert cut_off(page) == []
    for scheme, width in [("light", 390), ("dark", 1200)]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert serious_faults(page) == []


def test_a_teams_reason_has_its_small_table(write, visit):
    page = visit(write("group-stage", ROOT / "examples/group-stage.csv"), viewport=PHONE)
    page.get_by_role("button", name="Cedar").click()
    expect(page.locator(".why .small").nth(1).locator("tr").last).to_have_text("Cedar0-10")
    expect(page.locator(".why")).to_contain_text("Birch 1–0 Cedar")


def test_the_chart_marks_only_cut_offs_on_its_own_key(write, visit):
    page = visit(write("imo", ROOT / "examples/imo.csv"))
    expect(page.locator("#view svg text:not(.tick)")).to_have_text([re.compile("^(Gold|Silver|Bronze)")] * 3)
    expect(page.locator("#view .cutoffs")).to_contain_text("Mention", ignore_case=True)


@pytest.mark.parametrize("count", [8, 22, 60])
def test_print_loses_no_column_and_names_the_filter(write, visit, tmp_path, count):
    rules = "[rank]\nby = 'q1 desc'\nwithin = 'class'\n[award]\ntiers = [{ name = 'Laureate', top = 1 }]"
    header = "name,class," + ",".join(f"q{at}" for at in range(1, count))
    rows = [f"Pupil {n},9{'AB'[n % 2]}," + ",".join(f"{n}.{at:02}" for at in range(1, count)) for n in range(500)]
    page = visit(write(rules, "\n".join([header, *rows])))
    page.get_by_label("class").select_option(label="9B")
    printed = sheets(page, tmp_path)
    assert re.search(r"Found 250 of 500 for class \W?9B", printed[0])
    assert "Laureate" in printed[0]
    assert {f"{n}.{at:02}" for n in (1, 499) for at in range(1, count)} <= set("".join(printed).split())
    expect(page.locator(ROWS)).to_have_count(100)


def test_the_focus_is_neither_hidden_nor_lost(write, visit):
    page = visit(write("race", race(250)))
    page.locator(f"{ROWS} button").nth(60).focus()
    for _ in range(30):
        page.keyboard.press("Shift+Tab")
        assert is_uncovered(page.locator(":focus"))
    page.get_by_role("button", name="Show more").press("Enter")
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()
    expect(page.locator(f"{ROWS} button").nth(100)).to_be_focused()


def test_a_link_outlasts_a_correction_to_another_cell(write, visit):
    table = "name,club,score\nAl,Harriers,9\nBo,Striders,7\nBo,Harriers,5\n"
    page = visit(write("[rank]\nby = 'score desc'\n", table))
    page.locator(ROWS).first.click()
    link = page.locator(".why .send").evaluate("it => it.href")
    write("[rank]\nby = 'score desc'\n", table.replace("Al,Harriers,9", "Al,Rovers,6"))
    expect(visit(link).locator(ROWS)).to_have_text(["2AlRovers6"])


def test_a_number_is_found_by_its_heading_and_the_youngest_come_first(write, visit):
    rows = "".join(f"{bib},Runner,F,{age},{time}\n" for bib, age, time in [(112, 25, "12:12"), (12, 17, "19:00")])
    page = visit(write("race", "bib,name,gender,age,time\n" + rows))
    search(page).fill("bib 12")
    expect(page.locator(ROWS)).to_have_text([re.compile("19:00")])
    expect(page.get_by_label("age group").first.locator("option")).to_have_text(
        [re.compile("Any"), "Under 20", "20-29"]
    )


def test_on_a_phone_the_name_and_the_total_share_a_line_and_no_word_is_broken(write, visit):
    names = ["Featherstonehaugh-Cholmondeley", "欧阳娜娜", "Al"]
    rows = "".join(f"{name},{at},5,5,5,5,5\n" for at, name in enumerate(names))
    page = visit(write("quiz", "Team,Round 1,Round 2,Round 3,Round 4,Round 5,Round 6\n" + rows), viewport=PHONE)
    for line in page.locator(ROWS).all():
        name, total = line.locator("button").bounding_box(), line.locator("td").last.bounding_box()
        assert abs(name["y"] - total["y"]) < 4 and total["x"] + total["width"] <= PHONE["width"] and name["height"] < 50
    assert page.locator("[data-medal]").all_inner_texts() == ["1", "2", "3"]


def test_a_search_that_finds_nobody_leads_to_the_list_that_has_them(write, visit):
    page = visit(write("sports-day", ROOT / "examples/sports-day.csv"))
    page.get_by_role("searchbox").fill("omar")
    page.get_by_role("link", name="Found in Events").click()
    expect(page.locator(".view:not([hidden]) .results tbody tr").first).to_contain_text("Omar Leith")
