"""What changes when the command talks to a terminal."""

import contextlib
import os
import pty
import select
import subprocess
import time

TABLE = b"name,score\nAl,9\nBo,10\n"
RANK = ["rank", "--by", "score desc", "--tier", "Gold=1"]


def on_terminal(program, wait_for_progress=False, table=TABLE, flags=(), **environment):
    """Holding the table back makes a run as long as is needed, on any machine."""
    screen, terminal = pty.openpty()
    environment = {"TERM": "xterm", **environment}
    with subprocess.Popen(
        [program, *RANK, *flags], stdin=subprocess.PIPE, stdout=terminal, stderr=terminal, env=environment
    ) as run:
        os.close(terminal)
        if wait_for_progress:
            select.select([screen], [], [], 30)
        run.communicate(table)
    shown = b""
    with contextlib.suppress(OSError):
        while piece := os.read(screen, 4096):
            shown += piece
    os.close(screen)
    return shown.decode()


def test_a_terminal_gets_a_table_in_colour(program):
    assert "mGold\x1b[0m" in on_terminal(program)
    assert "   1  Bo       10  Gold\r\n" in on_terminal(program, NO_COLOR="1")


def test_a_long_run_shows_progress_and_wipes_it(program):
    progress, _, table = on_terminal(program, wait_for_progress=True, NO_COLOR="1").rpartition("\r\x1b[K")
    assert "Reading…" in progress
    assert table.startswith("rank  name")


def test_a_pipe_never_gets_progress(program):
    with subprocess.Popen(
        [program, *RANK], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        time.sleep(1.5)
        assert run.communicate(TABLE) == (b"rank,name,score,award\n1,Bo,10,Gold\n2,Al,9,\n", b"")


def test_a_terminal_gets_no_escape_code_in_any_format(program):
    table = "name,score\n£\x1b[2J\x9bé,9\n".encode()
    for flags in [("--format", "csv"), ("--format", "json"), ("-o", "/dev/stdout")]:
        shown = on_terminal(program, table=table, flags=flags, TERM="dumb")
        assert "\x1b" not in shown
        assert "£" in shown
        assert "\\u{9b}é" in shown
