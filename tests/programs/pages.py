"""What the tests of pages share."""

import random
import subprocess

from conftest import ROOT

PHONE = {"width": 390, "height": 800}
ROWS = ".view:not([hidden]) .results>tbody>tr:not(.why,.section)"


def race(runners):
    chance = random.Random(1)
    lines = ["bib,name,gender,age,time"]
    for bib in range(1, runners + 1):
        seconds = 7500 + int(chance.gammavariate(7, 1100))
        clock = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        lines.append(f"{bib},Runner {bib:05} Surname,{chance.choice('FM')},{chance.randint(18, 79)},{clock}")
    return "\n".join(lines) + "\n"


def search(page):
    return page.get_by_role("searchbox")


def column(page, number):
    return page.locator(f"{ROWS}>td:nth-child({number})")


def sheets(page, folder):
    """The text of each sheet that the page prints."""
    page.pdf(path=folder / "print.pdf", format="A4", prefer_css_page_size=True)
    done = subprocess.run(["pdftotext", "-layout", folder / "print.pdf", "-"], capture_output=True, check=True)
    return done.stdout.decode().split("\f")[:-1]


def serious_faults(page):
    """What axe-core finds."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    found = page.evaluate("axe.run({ preload: false, iframes: false })")["violations"]
    return [(it["id"], it["nodes"][0]["html"]) for it in found if it["impact"] in ("serious", "critical")]


def is_uncovered(locator):
    """Whether it is what a finger would touch at its own centre."""
    return locator.evaluate(
        """it => {
            const { x, y, width, height } = it.getBoundingClientRect();
            return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def cut_off(page, scrolling="none"):
    """What reaches past the side of the window, other than within the elements that are meant to scroll."""
    return page.evaluate(
        """(scrolling) => [...document.querySelectorAll("body *")]
            .filter((it) => it.checkVisibility() && !it.parentElement.closest(scrolling))
            .filter((it) => it.getBoundingClientRect().right > innerWidth + 1)
            .map((it) => it.outerHTML.slice(0, 80))""",
        scrolling,
    )
