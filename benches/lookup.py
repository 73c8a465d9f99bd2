"""How long a parent waits for a private look-up, in Chromium."""

import csv
import functools
import random
import shutil
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import Judge
from page import in_new_pages
from playwright.sync_api import sync_playwright

PUPILS = 5_000
# From the start of the visit until the slip is drawn.
OPENED = """async () => {
    while (!document.querySelector("article h2")) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return performance.now();
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def exam() -> str:
    chance = random.Random(1)
    lines = ["No.,Name,Class,Maths,English,Physics,History,Art"]
    for row in range(PUPILS):
        marks = ",".join(str(chance.randint(20, 100)) for _ in range(5))
        lines.append(f"{10_001 + row},Pupil {row},9-{row % 100 + 1},{marks}")
    return "\n".join(lines)


def report(program: str, folder: Path, runs: int, judge: Judge) -> None:
    path, codes = folder.resolve() / "lookup.html", folder / "codes.csv"
    subprocess.run([program, "lookup", "-q", "exam", "-o", path, "--codes", codes], input=exam(), text=True, check=True)
    with codes.open(encoding="utf-8-sig") as table:
        code = list(csv.DictReader(table))[-1]["code"]
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    places = {"from the disk": path.as_uri(), "over http": f"http://127.0.0.1:{server.server_port}/{path.name}"}
    print(f"\n| a look-up of {PUPILS:,}, in {path.stat().st_size / 1e6:.1f} MB | ms |\n|---|--:|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, address in places.items():
            taken = in_new_pages(browser, f"{address}#{code}", OPENED, runs, wait_until="commit")
            print(f"| {name} | {judge(taken, 1000)} |", flush=True)
    server.shutdown()
