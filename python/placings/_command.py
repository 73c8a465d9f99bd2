"""The `placings` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python would only note a Ctrl-C, and the command never comes back to look.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["placings", *sys.argv[1:]])
