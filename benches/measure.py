"""Timing a process, and judging a figure against its target."""

import statistics
import subprocess
import time
from dataclasses import dataclass


@dataclass
class Measure:
    seconds: float
    peak_bytes: int


def median(measures: list[Measure]) -> Measure:
    return Measure(statistics.median(m.seconds for m in measures), max(m.peak_bytes for m in measures))


def measure(command: list[str]) -> tuple[Measure, bytes]:
    """Also gives the standard output."""
    # A child's peak counts what its parent held at the fork, so a small process stands in between.
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True)
    return Measure(time.perf_counter() - start, 1024 * int(done.stderr.split()[-1])), done.stdout


def wall_time(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


@dataclass
class Judge:
    misses: int = 0

    def __call__(self, ratio: float, target: float, at_least: bool = False) -> str:
        met = ratio >= target if at_least else ratio <= target
        self.misses += not met
        return f"{ratio:.2f} ({'at least' if at_least else 'at most'} {target}{'' if met else ': MISSED'})"
