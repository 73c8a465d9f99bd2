"""How long a person waits in the app, in Chromium, and the longest that the page freezes meanwhile."""

import random
import shutil
import statistics
import string
import time
from collections.abc import Callable
from pathlib import Path

import typing_in
import xlsxwriter  # type: ignore[import-untyped]
from measure import Judge
from playwright.sync_api import Page, sync_playwright

APP = Path(__file__).resolve().parents[1] / "app/dist/placings.html"
RULES = """[values]
weight = 2
[columns]
total = "weight * exam + coursework"
[rank]
by = "total desc"
[award]
tiers = [{ name = "Gold", top = "5%" }, { name = "Silver", top = "15%" }]
"""
WATCH = """window.longest = 0;
new PerformanceObserver((all) => all.getEntries().forEach((it) => (longest = Math.max(longest, it.duration))))
    .observe({ type: "longtask", buffered: true });
new MutationObserver(() => document.querySelector("main") && (window.opened ??= performance.now()))
    .observe(document, { childList: true, subtree: true });"""
# From Enter until the first row of the results and every open preview have changed, and the browser has drawn that.
CHANGE = """async ([field, value]) => {
    const frame = () => new Promise(requestAnimationFrame);
    const shown = () => [".opens", "[data-path^=columns] table"].map((it) => document.querySelector(it).textContent);
    Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    await frame();
    const [before, start] = [shown(), performance.now()];
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    while (shown().some((text, at) => text === before[at]) || document.querySelector("[aria-busy=true]")) await frame();
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
}"""
# The time that 95% of frames keep within while the list moves.
SCROLL = """async () => {
    const [grid, times] = [document.querySelector(".grid"), []];
    for (let last = await new Promise(requestAnimationFrame); times.length < 200; last += times.at(-1)) {
        grid.scrollTop += 60;
        times.push((await new Promise(requestAnimationFrame)) - last);
    }
    return times.sort((a, b) => a - b)[190];
}"""


def marks(path: Path, rows: int) -> Path:
    chance = random.Random(1)
    lines = (f"Pupil {row},{chance.randint(0, 100)},{chance.randint(0, 1000) / 10}\n" for row in range(rows))
    path.write_text("name,coursework,exam\n" + "".join(lines))
    return path


def exam(path: Path, rows: int) -> Path:
    chance, book = random.Random(1), xlsxwriter.Workbook(path)
    sheet = book.add_worksheet()
    sheet.write_row(0, 0, ["No.", "Name", "Class", "Maths", "English", "Physics", "History", "Art"])
    for row in range(rows):
        name = " ".join("".join(chance.choices(string.ascii_lowercase, k=6)).title() for _ in range(2))
        sheet.write_row(
            row + 1, 0, [1001 + row, name, f"9-{row % 40 + 1}", *(chance.randint(20, 100) for _ in range(5))]
        )
    book.close()
    return path


def settle(page: Page) -> None:
    page.wait_for_selector(".opens", timeout=120_000)
    page.wait_for_selector(".progress", state="detached", timeout=120_000)
    page.wait_for_timeout(500)


def report(folder: Path, runs: int, judge: Judge) -> None:
    (folder / "app.toml").write_text(RULES)
    print("\n| in the app | ms |\n|---|--:|")
    with sync_playwright() as playwright:
        browser, freezes = playwright.chromium.launch(executable_path=shutil.which("chromium")), []

        def visit(use: Callable[[Page], float]) -> float:
            page = browser.new_page()
            page.add_init_script(WATCH)
            page.goto(APP.as_uri())
            page.wait_for_selector("main")
            figure = use(page)
            freezes.append(page.evaluate("longest"))
            page.close()
            return figure

        def bring(page: Page, *files: Path) -> float:
            # Nobody drops a file in the instant that the page opens.
            page.wait_for_timeout(1000)
            start = time.perf_counter()
            page.locator("input[multiple]").first.set_input_files(files)
            page.wait_for_selector(".opens", timeout=120_000)
            taken = 1000 * (time.perf_counter() - start)
            settle(page)
            return taken

        def change(page: Page, rows: int) -> float:
            bring(page, marks(folder / "app.csv", rows), folder / "app.toml")
            for preview in page.locator(".effect:visible").all():
                preview.click()
            settle(page)
            field, times = page.locator('[data-path="values weight"] input').last.element_handle(), []
            for run in range(runs):
                times.append(float(page.evaluate(CHANGE, [field, str(3 + run)])))
                settle(page)
            return statistics.median(times)

        def million(page: Page) -> float:
            taken = bring(page, marks(folder / "app.csv", 1_000_000), folder / "app.toml")
            print(f"| a million rows, from the file to the result | {taken:,.0f} |")
            return float(page.evaluate(SCROLL))

        def typed(page: Page, rows: int, corrections: int) -> float:
            bring(page, typing_in.work(folder / "app.placings", rows, corrections))
            key, entry = typing_in.entries(page, runs)
            size = f"{rows:,} rows and {corrections:,} corrections"
            print(f"| a key, {size} | {judge(key, 16)} |")
            print(
                f"| an entry, until it is stored and ranked, {size} | {judge(entry, 100 if rows <= 2_000 else 1000)} |"
            )
            return statistics.median(typing_in.reopening(page) for _ in range(runs))

        def shown(page: Page) -> float:
            bring(page, typing_in.work(folder / "app.placings", 2_000, 100))
            typing_in.entries(page, 1)
            return typing_in.board(page, runs)

        opening = statistics.median(visit(lambda page: page.evaluate("opened")) for _ in range(runs))
        print(f"| opening | {judge(opening, 1000)} |")
        book = exam(folder / "exam.xlsx", 2_000)
        proposal = statistics.median(visit(lambda page: bring(page, book)) for _ in range(runs))
        print(f"| a workbook of 2,000 rows, to its proposed job and results | {judge(proposal, 1000)} |")
        print(f"| a changed setting, 2,000 rows | {judge(visit(lambda page: change(page, 2_000)), 100)} |")
        print(f"| a changed setting, 100,000 rows | {judge(visit(lambda page: change(page, 100_000)), 1000)} |")
        print(f"| the 95th centile of a frame while scrolling those | {judge(visit(million), 34)} |")
        visit(lambda page: typed(page, 2_000, 100))
        visit(lambda page: typed(page, 100_000, 100))
        print(f"| opening the app with that log | {judge(visit(lambda page: typed(page, 2_000, 10_000)), 1000)} |")
        print(f"| an entry, until the board shows it, 2,000 rows | {judge(visit(shown), 200)} |")
        print(f"| the longest freeze | {judge(max(freezes), 200)} |")
