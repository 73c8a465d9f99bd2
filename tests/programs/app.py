"""The built app, driven as a person would."""

import io
import zipfile
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

APP = Path(__file__).resolve().parents[2] / "app/dist/placings.html"
QUIZ = "Name,Class,Score\nAmara,9A,88\nBen,9B,85\nChloe,9A,82\nDiego,9B,82\nEmil,9A,81\n"
MEDALS = """# Agreed by the committee.
title = "Quiz"

[rank]
by = "score desc"  # no tie-break

[award]
eligible = "score > 0"
tiers = [
  { name = "Gold",   top = 1 },  # the cup
  { name = "Silver", top = 3 },
]
"""

expect.set_options(timeout=15_000)


def file(name, content):
    return {"name": name, "mimeType": "", "buffer": content.encode() if isinstance(content, str) else content}


def workbook(sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def parts(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


class App:
    def __init__(self, page):
        self.page = page
        page.wait_for_selector("main")

    def button(self, name):
        return self.page.get_by_role("button", name=name).locator("visible=true").first

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).last

    def tick(self, label):
        self.page.get_by_label(label).first.click()

    def go(self, step):
        self.page.get_by_role("navigation").get_by_role("button", name=step).click()

    def pick(self, button, *files):
        self.button(button).locator("xpath=following-sibling::input[1]").set_input_files(list(files))

    def start(self, table=QUIZ, rules=MEDALS):
        self.pick("Choose a file", file("quiz.csv", table), file("rules.toml", rules))
        return self

    def expect_column(self, heading, cells):
        """Of the grid on show, once that is up to date."""
        grid = self.page.get_by_role("grid").last
        header = grid.get_by_role("columnheader").filter(has_text=heading).first
        number = header.evaluate("it => [...it.parentNode.children].indexOf(it) + 1")
        expect(grid.locator(f"[role=gridcell]:nth-child({number})")).to_have_text(cells)

    def expect_text(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def rules(self):
        self.go("Rule")
        self.click("As text")
        text = "\n".join(self.page.locator(".cm-line").all_text_contents())
        self.click("As a form")
        return text

    def save(self, button):
        # Chromium drops a download if it is the eleventh in a second.
        self.page.wait_for_timeout(100)
        with self.page.expect_download() as download:
            self.click(button)
        return download.value.path().read_bytes()

    def wait_until_kept(self):
        expect(self.page.locator("[data-storage=kept]")).to_be_visible()
