"""Takes the guide's pictures from the built app. Run `.ci/run` first, and then this with target/venv's Python."""

import io
import re
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

GUIDE = Path(__file__).resolve().parent
ROOT = GUIDE.parents[1]
sys.path.insert(0, str(ROOT / "tests/programs"))

from app import APP, App, file  # noqa: E402

TEAMS = {
    "en": ["Owls", "Foxes", "Herons", "Badgers", "Otters"],
    "zh": ["雄鹰队", "猛虎队", "飞燕队", "海豚队", "骏马队"],
}
PUPILS = {
    "en": ["Ann, Red", "Bo, Blue", "Cy, Green", "Di, Red"],
    "zh": ["小明，一班", "小红，二班", "小刚，三班", "小丽，一班"],
}
MARKS = "姓名,班级,语文,数学,英语\n" + "".join(
    f"小{name},{'一二'[at % 2]}班,{95 - at * 7 % 23},{98 - at * 11 % 31},{92 - at * 5 % 19}\n"
    for at, name in enumerate("明红刚丽军芳强云")
)


class Camera:
    def __init__(self, browser: Browser, language: str) -> None:
        self.browser, self.language = browser, language
        source = "".join(path.read_text() for path in (ROOT / "locales" / language / "app").iterdir())
        self.words = dict(re.findall(r"(?m)^([\w-]+) = (.*)", source))

    def fresh(self) -> App:
        page = self.browser.new_page(viewport={"width": 1200, "height": 660}, locale=self.language)
        page.goto(APP.as_uri())
        return App(page).settle()

    def press(self, app: App, *ids: str) -> App:
        for own in ids:
            app.click(self.words[own])
        return app

    def typed(self, preset: str, names: list[str], rounds: str = "") -> App:
        app = self.fresh()
        app.page.locator(f"[data-job={preset}] .link").first.click()
        app.settle().page.locator("textarea").fill("\n".join(names))
        if rounds:
            app.page.get_by_placeholder("1").fill(rounds)
        return self.press(app, "setup-start")

    def accepted(self, app: App) -> App:
        self.press(app, "stop-results")
        fine = app.page.get_by_role("button", name=re.compile(f"{self.words['accept']}|{self.words['tie-as-rule']}"))
        while fine.count():
            fine.first.click()
            app.settle()
        return app

    def take(self, app: App, name: str) -> None:
        app.settle().page.wait_for_timeout(1000)
        path = GUIDE / self.language / "pictures" / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        Image.open(io.BytesIO(app.page.screenshot())).quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)

    def live_events(self) -> None:
        teams, pupils = TEAMS[self.language], PUPILS[self.language]
        app = self.typed("quiz", teams, "3")
        app.page.keyboard.type("7\n9\n6\n8\n5\n9\n4\n", delay=80)
        self.take(app, "quiz")
        app.page.keyboard.type("8\n6\n7\n", delay=80)
        self.take(self.press(self.accepted(app), "stop-handout", "handout-board", "board-here"), "board")
        app.page.keyboard.press("Escape")
        self.press(app.settle(), "handout-prizes", "prizes-start")
        while not app.page.locator(".podium").count():
            app.page.keyboard.press("Space")
        self.take(app, "podium")
        app = self.typed("sports-day", pupils)
        app.page.keyboard.type(f"{'100米' if self.language == 'zh' else '100m'}\n")
        for pupil, time in zip(pupils, ["14.2", "13.8", "15.1"], strict=False):
            app.settle().page.get_by_role("searchbox").first.fill(pupil[:2])
            app.page.keyboard.type(f"\n{time}\n", delay=80)
        self.take(app, "sports-day")
        app = self.typed("matches", teams[:4])
        for home, away in [(0, 1), (2, 3), (0, 2)]:
            app.click(teams[home], teams[away]).page.keyboard.type(f"{away}\n{home}\n", delay=80)
        self.take(app, "league")

    def from_files(self) -> None:
        self.take(self.fresh(), "start")
        for preset in ["race", "fair"]:
            app = self.accepted(self.fresh().example(preset))
            self.take(app, preset)
        self.take(self.press(app, "stop-handout", "handout-certificates"), "certificate")
        marks = MARKS if self.language == "zh" else (ROOT / "examples/exam.csv").read_text()
        app = self.press(
            self.fresh().drop(file("期中考试.csv" if self.language == "zh" else "Autumn exam.csv", marks)),
            "proposal-yes",
        )
        self.take(self.press(app, "view-steps"), "rule")
        self.take(self.accepted(app), "exam")
        self.press(app, "stop-enter", "view-cells").cell(1, 2).click()
        app.page.keyboard.type("74\n")
        self.take(app, "correcting")
        self.press(self.accepted(app), "stop-handout", "handout-lookup")
        self.take(app.type(self.words["lookup-address"], "school.example/results.html"), "look-up")


with sync_playwright() as playwright:
    chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for code in TEAMS:
        camera = Camera(chromium, code)
        camera.live_events()
        camera.from_files()
