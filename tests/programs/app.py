"""The built app, driven as a person would."""

import base64
import io
import re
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


def opened(archive):
    """The rows of each sheet of a workbook."""
    book = openpyxl.load_workbook(io.BytesIO(archive))
    return {sheet.title: [list(row) for row in sheet.iter_rows(values_only=True)] for sheet in book}


IS_SETTLED = """() => !document.querySelector('.progress, [aria-busy=true], [data-tried=false]')
    && (!document.querySelector('[data-current=false]') || document.querySelector('.problems > *, .checks'))"""
COLUMN = """(grid, heading) => {
    const at = [...grid.querySelectorAll('[role=columnheader]')]
        .findIndex((it) => it.innerText.split('\\n')[0] === heading);
    return at < 0 ? null : [...grid.querySelectorAll('.body [role=row]')].map((row) => row.children[at].textContent);
}"""


class App:
    """`decisions` counts what the person has had to choose or type."""

    def __init__(self, page):
        self.page, self.decisions = page, 0
        page.wait_for_selector("main")

    def settle(self):
        # One answer of the worker often leads to the next question, a frame later.
        quiet = f"""async () => {{
            for (let calm = 0; calm < 4; calm = ({IS_SETTLED})() ? calm + 1 : 0)
                await new Promise(requestAnimationFrame);
        }}"""
        self.page.evaluate(
            f"() => Promise.race([({quiet})(), new Promise((_, fail) => setTimeout(fail, 30000, 'busy'))])"
        )
        return self

    def within(self, place=None):
        """The topmost dialog, or else the page; or a part of either."""
        dialogs = self.page.locator("dialog[open]")
        return place or (dialogs.last if dialogs.count() else self.page)

    def button(self, name, place=None):
        return self.within(place).get_by_role("button", name=name).locator("visible=true").first

    def click(self, *names, place=None):
        for name in names:
            self.button(name, place).click()
            self.decisions += 1
            self.settle()
        return self

    def choose(self, opener, *choices, place=None):
        """Opens the list behind a marked word, and chooses from it."""
        self.button(opener, place).click()
        menu = self.page.locator("dialog.menu")
        for choice in choices:
            menu.locator("[role^=menuitem]").filter(has=self.page.get_by_text(choice, exact=True)).first.click()
            self.decisions += 1
            self.settle()
        if menu.count():
            self.page.keyboard.press("Escape")
        return self.settle()

    def box(self, label, place=None):
        return self.within(place).get_by_label(label).locator("visible=true").and_(self.page.locator("input, textarea"))

    def type(self, label, text, place=None, nth=0):
        box = self.box(label, place).nth(nth)
        box.fill(text)
        box.blur()
        self.decisions += 1
        return self.settle()

    def tick(self, label):
        self.within().get_by_label(label).first.click()
        self.decisions += 1
        return self.settle()

    def go(self, *places):
        for place in places:
            self.page.locator("nav, .tabs").get_by_role("button", name=place).first.click()
            self.settle()
        return self

    def pick(self, button, *files, place=None):
        self.button(button, place).locator("xpath=following-sibling::input[1]").set_input_files(list(files))
        self.page.wait_for_timeout(150)
        return self.settle()

    def drop(self, *files):
        """Anywhere on the page."""
        drop = """(files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of files)
                dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt())], name));
            const event = new Event('drop', { bubbles: true });
            document.body.dispatchEvent(Object.defineProperty(event, 'dataTransfer', { value: dataTransfer }));
        }"""
        self.page.evaluate(drop, [[it["name"], base64.b64encode(it["buffer"]).decode()] for it in files])
        self.page.wait_for_timeout(150)
        return self.settle()

    def start(self, table=QUIZ, rules=MEDALS):
        return self.drop(file("quiz.csv", table), file("rules.toml", rules))

    def example(self, preset):
        self.page.locator(f"[data-job={preset}] .link").last.click()
        return self.settle()

    def type_in(self, preset, names, many=None):
        """Starts a job with no file."""
        self.page.locator(f"[data-job={preset}] .link").first.click()
        self.settle().box("Who takes part").fill("\n".join(names))
        if many:
            self.box("a column for each").fill(many)
        return self.click("Start entering")

    def cell(self, row, column):
        return self.page.locator(".sheet .body [role=row]").nth(row).get_by_role("gridcell").nth(column)

    def cells(self):
        """Of the table that is being edited, without its empty last row."""
        texts = "all => all.map((row) => [...row.querySelectorAll('[role=gridcell]')].map((it) => it.textContent))"
        return self.settle().page.locator(".sheet .body [role=row]").evaluate_all(texts)[:-1]

    def card(self, path):
        return self.page.locator(f'[data-path="{path}"]')

    def add_step(self, recipe):
        self.page.locator(".add-step").click()
        self.page.locator(f"[data-recipe={recipe}]").click()
        self.page.wait_for_selector("[data-recipe]", state="detached")
        return self.settle()

    def column(self, heading):
        """Of the grid on show, as far as that is in sight."""
        return self.settle().page.get_by_role("grid").last.evaluate(COLUMN, heading)

    def expect_text(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def codes(self):
        """Of the faults and the checks that are open."""
        return (
            self.settle()
            .page.locator(":is(.problems, .checks) [data-code]")
            .evaluate_all("all => all.map(it => it.dataset.code)")
        )

    def accept_all(self):
        while (
            fine := self.page.locator(".checks").get_by_role(
                "button", name=re.compile("That’s fine|Leave it to the rule")
            )
        ).count():
            fine.first.click()
            self.decisions += 1
            self.settle()
        return self

    def download(self, act):
        # Chromium drops a download if it is the eleventh in a second.
        self.page.wait_for_timeout(100)
        with self.page.expect_download() as download:
            act()
        return download.value.path().read_bytes()

    def save(self, button):
        return self.download(lambda: self.click(button))

    def rules(self):
        return self.click("My work").save("Save the rule").decode()

    def own_rule(self, table, name="table.csv"):
        return self.drop(file(name, table)).click("something else", "My own rule")

    def wait_until_kept(self):
        expect(self.page.locator("[data-storage=kept]")).to_be_visible()
