"""Tests that need other programs: Chromium, LibreOffice and a terminal. PLACINGS names the build to test."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def program():
    return str(Path(os.environ.get("PLACINGS", ROOT / "target/release/placings")).resolve())


@pytest.fixture
def placings(program, tmp_path):
    def run(*arguments, status=0):
        done = subprocess.run(
            [program, *map(str, arguments)], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run
