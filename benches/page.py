"""The results page of a large race: its size, and how long a reader waits in Chromium."""

import random
import shutil
import statistics
import subprocess
from pathlib import Path

from measure import Judge
from playwright.sync_api import sync_playwright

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


def report(program: str, folder: Path, runs: int, judge: Judge) -> None:
    path = folder.resolve() / "race.html"
    subprocess.run([program, "run", "-q", "race", "-o", path], input=race(), text=True, check=True)
    print(f"\n| a race of {RUNNERS:,} | figure |\n|---|--:|\n| size in MB | {judge(path.stat().st_size / 1e6, 10)} |")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, action in ACTIONS.items():
            times = []
            for _ in range(runs):
                page = browser.new_page()
                page.goto(path.as_uri())
                times.append(page.evaluate(TIMED.replace("ACTION", action)))
                page.close()
            print(f"| {name}, in ms | {judge(statistics.median(times), 200)} |", flush=True)
