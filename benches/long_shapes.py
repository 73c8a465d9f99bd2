"""Shapes that a plain method would take the square of their size for: wide rows and long chains."""

import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import Judge, Measure, measure, median

PRESETS = Path(__file__).resolve().parent.parent / "presets"
Job = tuple[str, str]


def dropped(columns: int) -> Job:
    rules = f"[columns]\ntotal = 'sum_highest(5, c0..c{columns - 1})'\n[rank]\nby = 'total desc'\n"
    header = "id" + "".join(f",c{at}" for at in range(columns)) + "\n"
    rows = (
        f"e{row}" + "".join(f",{(row + 1) * (at + 7) ** 2 % 101}" for at in range(columns)) for row in range(10_000)
    )
    return rules + "[output]\nmark_dropped = true\n", header + "\n".join(rows) + "\n"


def series(events: int) -> Job:
    rows = (f"e{who},Race {at},{(who + 1) * (at + 7) ** 2 % 101}\n" for at in range(events) for who in range(100))
    return (PRESETS / "series.toml").read_text(), "entrant,event,points\n" + "".join(rows)


def bouncing(award: str, rows: int) -> Job:
    """Two programmes are full. A newcomer puts out the last at one, who puts out the last at the other, and so on."""
    seats = rows // 4
    lines = ["id,programme,score,school", f"new,0,{5 * seats},0"]
    for at in range(2 * seats):
        lines += [f"e{at},{at % 2},{at},{at % 7}", f"e{at},{1 - at % 2},{10 * seats + at},{at % 7}"]
    rules = "[rank]\nby = 'score desc'\nwithin = 'programme'\n[award]\none_per = 'id'\nholds = 'In'\n"
    return rules + award.replace("SEATS", str(seats)).replace("HALF", str(seats // 2)), "\n".join(lines) + "\n"


def wins(matches: int) -> Job:
    rules = (
        "[unfold]\ninto.team = ['home', 'away']\ninto.goals = ['for', 'against']\n[rank]\neach = 'team'\n"
        "by = 'head_to_head(goals - opponent(goals)) desc'\namong_tied = 'again'\n"
    )
    return rules, "home,away,for,against\n" + "".join(f"T{at},T{at + 1},1,0\n" for at in range(matches))


CAPPED = "limit = { school = HALF }\ntiers = [{ name = 'In', count = SEATS }]"
TWO_TIERS = "tiers = [{ name = 'In', count = HALF }, { name = 'In', count = HALF }]"

# The smaller size, the rules and table of a size, and the format. No format means that it is past a limit.
SHAPES: dict[str, tuple[int, Callable[[int], Job], str | None]] = {
    "dropped-csv": (20, dropped, "csv"),
    "dropped-markdown": (20, dropped, "markdown"),
    "dropped-page": (20, dropped, "html"),
    "series-page": (100, series, "html"),
    "capped-chain": (60_000, partial(bouncing, CAPPED), "csv"),
    "two-tier-chain": (60_000, partial(bouncing, TWO_TIERS), "csv"),
    "chain-of-wins": (5_000, wins, None),
}


@dataclass
class LongShapes:
    program: str
    folder: Path
    runs: int
    judge: Judge

    def seconds(self, name: str, size: int) -> float:
        _, make, format = SHAPES[name]
        paths = [self.folder / "long.toml", self.folder / "long.csv"]
        for path, text in zip(paths, make(size), strict=True):
            path.write_text(text)
        command = [self.program, "run", "-q", *map(str, paths), "--format", format or "csv"]
        return median([measure(command)[0] if format else refusal(command) for _ in range(self.runs)]).seconds

    def report(self, names: list[str]) -> None:
        print("\n| shape | sizes | times | ratio |\n|---|--:|--:|--:|")
        for name in names:
            small = SHAPES[name][0]
            few, many = self.seconds(name, small), self.seconds(name, 10 * small)
            ratio = self.judge(many / few, 15)
            print(f"| {name} | {small:,}, {10 * small:,} | {few:.3f} s, {many:.3f} s | {ratio} |", flush=True)


def refusal(command: list[str]) -> Measure:
    """The time that it takes to be refused."""
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode == 0 or b"passes the limit" not in done.stderr:
        sys.exit(f"this should pass a limit: {' '.join(command)}")
    return Measure(time.perf_counter() - start, 0)
