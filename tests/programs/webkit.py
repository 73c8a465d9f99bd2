"""WebKit, Safari's engine, through WebDriver. It has just what the tests of the app ask of a page."""

import json
import os
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class Session:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/session"
        self.address += "/" + self.ask("", {"capabilities": {}})["sessionId"]
        self.ask("/timeouts", {"script": 60_000})

    def ask(self, path, body=None):
        request = urllib.request.Request(self.address + path, None if body is None else json.dumps(body).encode())
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=90) as answer:
            return json.load(answer)["value"]

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.ask("/execute/sync", {"script": script, "args": arguments})

    def wait_for(self, function, *arguments):
        for _ in range(300):
            if found := self.run(function, *arguments):
                return found
            time.sleep(0.1)
        raise AssertionError(f"{arguments} never came: {self.run('() => document.body.innerText')}")

    def click(self, words):
        find = """(words) => [...(document.querySelector('dialog[open]') ?? document)
            .querySelectorAll('button:enabled')]
            .find((it) => it.offsetParent && it.textContent.includes(words) && !it.closest('[aria-busy=true]'))"""
        self.ask(f"/element/{self.wait_for(find, words)[ELEMENT]}/click", {})

    def press(self, key):
        keys = [{"type": way, "value": key} for way in ["keyDown", "keyUp"]]
        self.ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": keys}]})

    def expect_text(self, selector, words):
        self.wait_for("(it, words) => document.querySelector(it)?.textContent.includes(words)", selector, words)

    def pick(self, path):
        chooser = self.wait_for("() => document.querySelector('input[type=file]')")
        self.ask(f"/element/{chooser[ELEMENT]}/value", {"text": str(path)})


@contextmanager
def webkit(driver, screen):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [screen, "--auto-servernum", driver, f"--port={port}"]
    process = subprocess.Popen(command, start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield Session(port)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
