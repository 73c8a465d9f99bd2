"""Times placings beside Polars and DuckDB, checks that their results agree, and prints each target's outcome."""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import numpy as np
import polars as pl
from tables import table

HERE = Path(__file__).resolve().parent
PEERS = ["polars", "duckdb"]
SPEED_TARGETS = {"overall": 5, "by-school": 5, "as-saved": 3}
SHAPES = ["all-tied", "own-group", "caps", "each", "group-functions", "division", "text-key"]


@dataclass
class Measure:
    seconds: float
    peak_bytes: int


def median(measures: list[Measure]) -> Measure:
    return Measure(statistics.median(m.seconds for m in measures), max(m.peak_bytes for m in measures))


def wall_time(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def warm_up(source: Path) -> None:
    """Reads the input, and touches and frees as much memory as any tool will need.

    The host of a virtual machine takes back memory that has lain idle for a few seconds, and a run would otherwise
    pay for getting it again or not, by what ran before it.
    """
    np.ones(7 * len(source.read_bytes()), np.uint8)


@dataclass
class Bench:
    program: str
    folder: Path
    runs: int
    warm: bool
    misses: int = 0

    def output(self, tool: str) -> Path:
        return self.folder / f"out-{tool}.csv"

    def once(self, tool: str, job: str, rows: int) -> Measure:
        """placings is timed as a whole process; a peer times itself, after its start-up and imports."""
        source, target = table(self.folder, job, rows), self.output(tool)
        target.unlink(missing_ok=True)
        if self.warm:
            warm_up(source)
        command = [sys.executable, str(HERE / "peers.py"), tool, job, str(source), str(target)]
        if tool == "placings":
            command = [self.program, "run", "-q", str(HERE / "rules" / f"{job}.toml"), str(source), "-o", str(target)]
        # A child's peak counts what its parent held at the fork, so a small process stands in between.
        start = time.perf_counter()
        done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True, check=True)
        seconds = time.perf_counter() - start if tool == "placings" else float(done.stdout)
        return Measure(seconds, 1024 * int(done.stderr.split()[-1]))

    def alternate(self, cases: list[tuple[str, str, int]]) -> list[Measure]:
        rounds = [[self.once(*case) for case in cases] for _ in range(self.runs)]
        return [median(list(measures)) for measures in zip(*rounds, strict=True)]

    def judge(self, ratio: float, target: float, at_least: bool = False) -> str:
        met = ratio >= target if at_least else ratio <= target
        self.misses += not met
        return f"{ratio:.2f} ({'at least' if at_least else 'at most'} {target}{'' if met else ': MISSED'})"

    def check_agreement(self, job: str) -> None:
        def outcome(tool: str) -> tuple[pl.Series, pl.DataFrame]:
            rows = pl.read_csv(self.output(tool), infer_schema=False)
            total = [(pl.col("total").cast(pl.Float64) * 1000).round()] if "total" in rows.columns else []
            return rows["rank"], rows.select("id", "rank", "award", *total).sort("id")

        order, results = outcome("placings")
        for peer in PEERS:
            peer_order, peer_results = outcome(peer)
            if not (order.equals(peer_order) and results.equals(peer_results)):
                sys.exit(f"{job}: placings and {peer} disagree; see {self.folder}")

    def main_jobs(self, sizes: list[int]) -> None:
        print("| job | rows | placings | Polars | DuckDB | faster peer / placings | peak MB of each |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        notes = []
        for job, target in SPEED_TARGETS.items():
            seconds = []
            for rows in sizes:
                own, *peers = measures = self.alternate([(tool, job, rows) for tool in ["placings", *PEERS]])
                self.check_agreement(job)
                seconds.append(own.seconds)
                lead = min(peer.seconds for peer in peers) / own.seconds
                verdict = self.judge(lead, target, at_least=True) if rows == sizes[-1] else f"{lead:.1f}"
                times = " | ".join(f"{measure.seconds:.3f} s" for measure in measures)
                peaks = " / ".join(f"{measure.peak_bytes / 1e6:,.0f}" for measure in measures)
                print(f"| {job} | {rows:,} | {times} | {verdict} | {peaks} |", flush=True)
            to_file = self.judge(own.peak_bytes / table(self.folder, job, sizes[-1]).stat().st_size, 2.5)
            to_peer = self.judge(own.peak_bytes / min(peer.peak_bytes for peer in peers), 1)
            notes.append(f"| {job} | {to_file} | {to_peer} | {self.judge(seconds[-1] / seconds[-2], 13)} |")
        print("\n| job | peak / input file | peak / leaner peer | time for ten times the rows |\n|---|--:|--:|--:|")
        print("\n".join(notes))

    def shapes(self, rows: int) -> None:
        print(f"\n| shape | {rows // 10:,} rows | {rows:,} rows | ratio |\n|---|--:|--:|--:|")
        for shape in SHAPES:
            few, many = self.alternate([("placings", shape, rows // 10), ("placings", shape, rows)])
            ratio = self.judge(many.seconds / few.seconds, 15)
            print(f"| {shape} | {few.seconds:.3f} s | {many.seconds:.3f} s | {ratio} |", flush=True)

    def start_up(self) -> None:
        source = str(table(self.folder, "overall", 100))
        commands = [[self.program, "run", "-q", "awards", source], [shutil.which("cat") or "cat", source]]
        rounds = [[wall_time(command) for command in commands] for _ in range(500)]
        own, cat = (statistics.median(times) for times in zip(*rounds, strict=True))
        print(
            f"\n`awards` on 100 rows: {own * 1e3:.2f} ms; `cat`: {cat * 1e3:.2f} ms; ratio {self.judge(own / cat, 3)}"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of placings")
    parser.add_argument("folder", type=Path, help="where the tables and outputs go; it takes about 3 GB")
    parser.add_argument("--runs", type=int, default=5, help="runs to take each median of")
    parser.add_argument("--rows", type=int, default=10_000_000, help="rows of the largest table")
    parser.add_argument("--cold", action="store_true", help="do not warm the input and the memory before each run")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    versions = ", ".join(f"{peer} {version(peer)}" for peer in PEERS)
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores; {versions}\n")
    bench = Bench(arguments.program, arguments.folder, arguments.runs, not arguments.cold)
    bench.main_jobs([100, arguments.rows // 10, arguments.rows])
    bench.shapes(arguments.rows // 10)
    bench.start_up()
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
