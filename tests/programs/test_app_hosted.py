"""The folder for a static host: installed, with no network, and across an update."""

import functools
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from conftest import ROOT, installed
from playwright.sync_api import expect

from app import APP, App

SITE = """import { writeSite } from "./app/site.js";
import { readFileSync } from "node:fs";
writeSite(readFileSync(0, "utf8"), process.argv[1]);"""


class Host:
    """It serves from a folder below its root, as a project's page is served."""

    def __init__(self, folder):
        self.folder, self.asked, self.is_up = folder / "app", [], True
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def parse_request(self):
                return super().parse_request() and host.is_up and not host.asked.append(self.requestline)

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server.server_port}/app/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def publish(self, version):
        page = APP.read_text().replace("<html ", f'<html data-version="{version}" ', 1)
        subprocess.run(
            ["node", "--input-type=module", "-e", SITE, self.folder], input=page.encode(), cwd=ROOT, check=True
        )


@pytest.fixture
def host(tmp_path):
    made = Host(tmp_path)
    made.publish("1")
    yield made
    made.server.shutdown()


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_it_works_with_no_network_and_an_update_waits_for_the_person(host, browser, request):
    page = request.getfixturevalue(browser).new_page()

    def reloaded(version):
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-version", version)
        return App(page).settle()

    page.goto(host.address)
    App(page).expect_text("opens on this device with no network")
    host.is_up = False
    app = reloaded("1").type_in("quiz", ["Owls", "Foxes"])
    page.keyboard.type("7\n")
    app.wait_until_kept()

    host.publish("2")
    host.is_up = True
    page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    expect(app.go("Job").button("Use the new version")).to_be_visible()
    assert not app.go("Enter").page.locator(".hosted").count()
    app = reloaded("1")
    page.keyboard.type("9\n")
    host.is_up = False
    app.settle().go("Job").button("Use the new version").click()
    expect(page.locator("html")).to_have_attribute("data-version", "2")
    assert App(page).settle().go("Enter").column("total") == ["9", "7"]
    own = [f"GET /app/{name} HTTP/1.1" for name in ["", *(path.name for path in host.folder.iterdir())]]
    assert set(host.asked) <= set(own)
    page.close()


def test_chromium_would_install_it(host, driver, tmp_path):
    context = driver.chromium.launch_persistent_context(tmp_path / "profile", executable_path=installed("chromium"))
    page = context.pages[0]
    page.goto(host.address)
    App(page).expect_text("opens on this device with no network")
    session = context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert page.evaluate("fetch('worker.js').then(() => 'sent', () => 'refused')") == "refused"
    context.close()
