"""What words cost, beside another build: a page full of reasons, and a start that has something to say."""

import statistics
from pathlib import Path

from measure import Judge, wall_time
from page import RUNNERS, race


def medians(commands: list[list[str]], runs: int) -> list[float]:
    """The commands take turns."""
    rounds = [[wall_time(command) for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def report(program: str, other: str, folder: Path, runs: int, judge: Judge) -> None:
    print("\n| job | this build | the other | |\n|---|--:|--:|--:|")
    large, small = folder / "race.csv", folder / "tie.csv"
    large.write_text(race())
    pages = {build: folder / f"race-{at}.html" for at, build in enumerate([program, other])}
    own, theirs = medians([[build, "run", "-q", "race", str(large), "-o", str(pages[build])] for build in pages], runs)
    print(f"| a page of {RUNNERS:,} | {own:.2f} s | {theirs:.2f} s | {judge(own / theirs, 1.2)} times |")
    own, theirs = (page.stat().st_size / 1e6 for page in pages.values())
    print(f"| its size | {own:.2f} MB | {theirs:.2f} MB | {judge(own / theirs, 1)} times |")

    small.write_text("name,score\nAl,1\nBo,1\n")
    for job, flags in [("a start with nothing to say", []), ("a start with a notice", ["--tier", "Gold=1"])]:
        own, theirs = medians([[build, "rank", str(small), "--by", "score desc", *flags] for build in pages], 300)
        print(f"| {job} | {own * 1e3:.2f} ms | {theirs * 1e3:.2f} ms | {judge((own - theirs) * 1e3, 3)} ms more |")
