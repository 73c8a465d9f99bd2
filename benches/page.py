"""The results page of a large race: its size, and how long a reader waits in Chromium."""

import random
import shutil
import statistics
import subprocess
from pathlib import Path
from typing import Literal

from measure import Judge
from playwright.sync_api import Browser, sync_playwright

RUNNERS = 50_000
# Each is timed on a page that has just opened, from the event until the browser has drawn the result.
ACTIONS = {
    "a search for one name": "type('runner 43210')",
    "a search that nearly all match": "type('1')",
    "a sort by name": "sort('name')",
    "a sort by age": "sort('age')",
    "a sort by time": "sort('time')",
}
TIMED = """async () => {
    const view = document.querySelector(".view");
    const type = (value) =>
        Object.assign(view.querySelector("input"), { value }).dispatchEvent(new Event("input", { bubbles: true }));
    const sort = (name) => [...view.querySelectorAll("th button")].find((it) => it.textContent === name).click();
    await new Promise((done) => setTimeout(done, 1000));
    const start = performance.now();
    ACTION;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


def race() -> str:
    chance = random.Random(1)
    lines = ["bib,name,gender,age,time"]
    for bib in range(1, RUNNERS + 1):
        seconds = 7500 + int(chance.gammavariate(7, 1100))
        clock = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        lines.append(f"{bib},Runner {bib:05} Surname,{chance.choice('FM')},{chance.randint(18, 79)},{clock}")
    return "\n".join(lines)


def in_new_pages(
    browser: Browser, address: str, timed: str, runs: int, wait_until: Literal["commit", "load"] = "load"
) -> float:
    """The median of what the script `timed` gives, each time in a page that has just been opened."""
    times = []
    for _ in range(runs):
        page = browser.new_page()
        page.goto(address, wait_until=wait_until)
        times.append(float(page.evaluate(timed)))
        page.close()
    return statistics.median(times)


def report(program: str, folder: Path, runs: int, judge: Judge) -> None:
    path = folder.resolve() / "race.html"
    subprocess.run([program, "run", "-q", "race", "-o", path], input=race(), text=True, check=True)
    print(f"\n| a race of {RUNNERS:,} | figure |\n|---|--:|\n| size in MB | {judge(path.stat().st_size / 1e6, 10)} |")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, action in ACTIONS.items():
            taken = in_new_pages(browser, path.as_uri(), TIMED.replace("ACTION", action), runs)
            print(f"| {name}, in ms | {judge(taken, 200)} |", flush=True)
