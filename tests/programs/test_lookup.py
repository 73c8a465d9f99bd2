"""The private look-up and its cards, as a parent meets them."""

import csv
import functools
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import zxingcpp
from conftest import installed
from PIL import Image
from playwright.sync_api import expect
from webkit import webkit

NAMES = ["Maria de los Ángeles Fernández de Córdoba y Álvarez de Toledo", "欧阳娜娜", "عبد الرحمن", "<b>Al</b>"]


@pytest.fixture
def address(tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/page.html"
    server.shutdown()


@pytest.fixture
def codes(placings, tmp_path, address):
    rows = "".join(f"{name},8A,{61 + at}\n" for at, name in enumerate(NAMES))
    (tmp_path / "marks.csv").write_text("Name,Class,Maths\n" + rows)
    files = ["-o", "page.html", "--codes", "codes.csv", "--cards", "cards.html"]
    placings("lookup", "exam", "marks.csv", *files, "--address", address)
    with (tmp_path / "codes.csv").open(encoding="utf-8-sig") as table:
        return {row["name"]: row["code"] for row in csv.DictReader(table)}


def test_a_printed_qr_code_opens_its_own_slip(codes, address, visit, tmp_path):
    visit(tmp_path / "cards.html").pdf(path=tmp_path / "cards.pdf", format="A4")
    subprocess.run(["pdftoppm", "-r", "150", "-png", "-singlefile", "cards.pdf", "cards"], cwd=tmp_path, check=True)
    links = {found.text for found in zxingcpp.read_barcodes(Image.open(tmp_path / "cards.png"))}
    assert links == {f"{address}#{code}" for code in codes.values()}
    for at, name in enumerate(NAMES):
        page = visit(next(link for link in links if codes[name] in link))
        expect(page.locator("article")).to_have_text(f"{name}Class8AMaths{61 + at}total{61 + at}")
        assert page.url == address


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_a_code_is_typed_in_any_way_and_a_wrong_one_opens_nothing(codes, visit, tmp_path, browser, request):
    page, code = visit(tmp_path / "page.html", request.getfixturevalue(browser)), codes["欧阳娜娜"]
    for typed, place, words in [
        (code[:-1], "[role=alert]", "16 letters"),
        (code[:-1] + ("2" if code[-1] == "3" else "3"), "[role=alert]", "opens nothing"),
        (code.lower().replace("-", " ").replace("0", "o").replace("1", "l"), "article", "欧阳娜娜"),
    ]:
        page.fill("#code", typed)
        page.keyboard.press("Enter")
        expect(page.locator(place)).to_contain_text(words)
    page.click("#again")
    assert "62" not in page.inner_text("main") and page.input_value("#code") == ""


def test_a_link_opens_in_webkit(codes, address):
    with webkit(installed("WebKitWebDriver"), installed("xvfb-run")) as page:
        page.ask("/url", {"url": f"{address}#{codes['欧阳娜娜']}"})
        page.expect_text("article", "Maths62")
