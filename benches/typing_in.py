"""How long a person who types results into the app waits: for a key to show, and for an entry to count."""

import json
import statistics
import zipfile
from pathlib import Path

from playwright.sync_api import Page

# From the key until the page has been laid out with it. The wait for the screen's next frame is not counted.
KEY = """async ([selector, text]) => {
    const [field, start] = [document.querySelector(selector), performance.now()];
    Object.assign(field, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
    await Promise.resolve().then(() => {}).then(() => {});
    document.body.offsetHeight;
    return performance.now() - start;
}"""
# From Enter until the entry is on the disk, the first row of the standings has it, and the browser has drawn that.
ENTRY = """async (mark) => {
    const [field, start] = [document.querySelector(".slip input"), performance.now()];
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    const has = (selector) => document.querySelector(selector)?.textContent.includes(mark);
    while (!has("[data-taken=kept]") || !has(".outcome .opens")) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
}"""
# From the start of a reload until the standings and the entrants are there.
OPENED = """async () => {
    const has = (selector) => document.querySelector(selector);
    while (!has(".opens") || !has(".entering")) await new Promise(requestAnimationFrame);
    return performance.now();
}"""
# The clock's time at which the board has drawn a mark. The two windows share no other clock.
ON_BOARD = """(mark) => void (window.drawn = (async () => {
    while (!document.querySelector(".board")?.textContent.includes(mark)) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return Date.now();
})())"""
ENTER = """() => {
    const start = Date.now();
    document.querySelector(".slip input").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    return start;
}"""
RULES = '[columns]\ntotal = "sum(first, second)"\n[rank]\nby = "total desc"\n'


def work(path: Path, rows: int, corrections: int) -> Path:
    """A first round in a file, which has so many corrections, and a second round to come."""

    def name(row: int) -> str:
        return f"Pupil {row}"

    log = [
        {
            "action": "set",
            "entrant": [["name", name(at % rows)]],
            "column": "first",
            "filed": "1",
            "new": str(2 + at % 97),
        }
        for at in range(corrections)
    ]
    source = {"id": "1", "name": "marks.csv", "corrections": log}
    kept = {
        "format": "placings work",
        "version": 2,
        "rules": RULES,
        "origin": "file",
        "picked": [],
        "sources": [source],
    }
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("work.json", json.dumps(kept))
        archive.writestr("files/1", "name,first,second\n" + "".join(f"{name(row)},1,\n" for row in range(rows)))
    return path


def entries(page: Page, runs: int) -> tuple[float, float]:
    """The medians for the slower kind of key, and for an entry. The page must hold a `work`."""
    page.get_by_role("button", name="What you are entering").click()
    page.get_by_role("menuitemradio", name="second").click()
    letters, digits, taken = [], [], []
    for run in range(runs):
        page.locator(".entering [type=search]").focus()
        letters += [float(page.evaluate(KEY, [".entering [type=search]", text])) for text in ["1", "12", f"12{run}"]]
        page.keyboard.press("Enter")
        digits.append(float(page.evaluate(KEY, [".slip input", str(7000 + 1000 * run)])))
        taken.append(float(page.evaluate(ENTRY, str(7000 + 1000 * run))))
        page.wait_for_selector(".progress", state="detached", timeout=120_000)
        page.wait_for_timeout(500)
    return max(map(statistics.median, [letters, digits])), statistics.median(taken)


def reopening(page: Page) -> float:
    page.reload()
    return float(page.evaluate(OPENED))


def board(page: Page, runs: int) -> float:
    """The median from Enter until a second window has drawn the entry. It follows `entries`."""
    page.get_by_role("button", name="Show on a big screen").click()
    with page.context.expect_page() as popup:
        page.get_by_role("button", name="second window").click()
    popup.value.wait_for_selector(".board li")
    page.locator("nav").get_by_role("button", name="Enter").first.click()
    times = []
    for run in range(runs):
        mark = str(50_000 + 1000 * run)
        page.locator(".entering [type=search]").fill(f"13{run}")
        page.keyboard.press("Enter")
        page.locator(".slip input").fill(mark)
        page.wait_for_timeout(1000)
        # These pupils have 1 mark from the first round.
        popup.value.evaluate(ON_BOARD, str(int(mark) + 1))
        start = page.evaluate(ENTER)
        times.append(float(popup.value.evaluate("drawn") - start))
    popup.value.close()
    return statistics.median(times)
