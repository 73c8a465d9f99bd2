"""Tests that need other programs: browsers, LibreOffice and a terminal. PLACINGS names the build to test."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from app import APP, App

ROOT = Path(__file__).resolve().parents[2]
PRESETS = sorted(path.stem for path in ROOT.glob("presets/*.toml"))


def example_files(preset):
    """The files of a preset's example that hold results, and those that it joins."""
    (example,) = [path for path in ROOT.glob("examples/*") if path.stem == preset]
    files, rules = sorted(example.glob("*")) or [example], (ROOT / f"presets/{preset}.toml").read_text()
    joined = [path for path in files if f'table = "{path.stem}"' in rules]
    return [path for path in files if path not in joined], joined


@pytest.fixture(scope="session")
def program():
    return str(Path(os.environ.get("PLACINGS", ROOT / "target/debug/placings")).resolve())


@pytest.fixture
def placings(program, tmp_path):
    def run(*arguments, status=0):
        done = subprocess.run(
            [program, *map(str, arguments)], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


@pytest.fixture
def write(placings, tmp_path):
    """Runs rules, or a preset, on a table, and gives the file that it wrote."""

    def run(rules, table, *flags):
        if "\n" in rules:
            (tmp_path / "rules.toml").write_text(rules)
            rules = "rules.toml"
        if isinstance(table, str):
            (tmp_path / "table.csv").write_text(table)
            table = "table.csv"
        placings("run", rules, table, "-o", "page.html", *flags)
        return tmp_path / "page.html"

    return run


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"these tests need {names[0]} on the path"
    return path


@pytest.fixture(scope="session")
def driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(driver):
    return driver.chromium.launch(executable_path=installed("chromium", "chromium-browser"))


@pytest.fixture(scope="session")
def firefox(driver):
    """An ordinary Firefox, through WebDriver BiDi."""
    return driver.firefox.launch(channel="moz-firefox", executable_path=installed("firefox-esr", "firefox"))


@pytest.fixture
def visit(chromium):
    """Opens a file or an address, and afterwards checks that nothing went wrong and nothing else was asked for."""
    trouble, pages = [], []

    def open_page(where, browser=chromium, **options):
        address = where if isinstance(where, str) else where.as_uri()
        own = (address.split("#")[0], "data:", "blob:")
        page = browser.new_page(**options)
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda request: request.url.startswith(own) or trouble.append(request.url))
        page.goto(address)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


@pytest.fixture
def app(visit):
    return App(visit(APP, viewport={"width": 1500, "height": 1000})).settle()
