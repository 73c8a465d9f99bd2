"""Times three presets from files to first view, beside Polars; and the search for near names."""

import sys
from dataclasses import dataclass
from pathlib import Path

import entrants
import polars as pl
from measure import Judge, Measure, measure, median

HERE = Path(__file__).resolve().parent
# For each preset, the column that tells its entrants apart.
PRESETS = {"race-series": "name", "exam": "number", "fair": "entry"}
JOBS = [*PRESETS, "near-names"]


@dataclass
class WholeJobs:
    program: str
    folder: Path
    runs: int
    judge: Judge

    def output(self, tool: str) -> Path:
        return self.folder / f"out-{tool}.csv"

    def own(self, rules: str, sources: list[Path]) -> Measure:
        self.output("placings").unlink(missing_ok=True)
        return measure([self.program, "run", rules, *map(str, sources), "-o", str(self.output("placings"))])[0]

    def peer(self, job: str, sources: list[Path]) -> Measure:
        self.output("polars").unlink(missing_ok=True)
        script = [sys.executable, str(HERE / "polars_presets.py"), job]
        taken, said = measure([*script, str(self.output("polars")), *map(str, sources)])
        return Measure(float(said), taken.peak_bytes)

    def check_agreement(self, job: str) -> None:
        """Both have the same cells, and the same places from top to bottom. Tied rows may be in any order."""
        own, peer = (pl.read_csv(self.output(tool), null_values="absent") for tool in ["placings", "polars"])
        if not (
            own.columns == peer.columns
            and own.to_series(0).equals(peer.to_series(0))
            and own.sort(PRESETS[job]).equals(peer.sort(PRESETS[job]))
        ):
            sys.exit(f"{job}: placings and polars disagree; see {self.folder}")

    def presets(self, jobs: list[str], rows: int) -> None:
        print("\n| job | rows | placings | Polars | Polars / placings | peak MB of each | placings / Polars |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        for job in jobs:
            sources = entrants.files(self.folder, job, rows)
            rounds = [(self.own(job, sources), self.peer(job, sources)) for _ in range(self.runs)]
            own, peer = (median(list(measures)) for measures in zip(*rounds, strict=True))
            self.check_agreement(job)
            lead = self.judge(peer.seconds / own.seconds, 2, at_least=True)
            times = f"{own.seconds:.3f} s | {peer.seconds:.3f} s | {lead}"
            peaks = f"{own.peak_bytes / 1e6:,.0f} / {peer.peak_bytes / 1e6:,.0f}"
            memory = self.judge(own.peak_bytes / peer.peak_bytes, 1)
            print(f"| {job} | {rows:,} | {times} | {peaks} | {memory} |", flush=True)

    def near_names(self, names: int) -> None:
        """It is the whole run that is timed, so the search itself takes less."""
        rules = str(HERE / "rules" / "near-names.toml")
        sizes = [entrants.files(self.folder, "near-names", size) for size in [names // 10, names]]
        rounds = [[self.own(rules, sources) for sources in sizes] for _ in range(self.runs)]
        few, many = (median(list(measures)) for measures in zip(*rounds, strict=True))
        print(f"\n| job | {names // 10:,} names | {names:,} names, in seconds | ratio | peak MB |")
        print("|---|--:|--:|--:|--:|")
        seconds, ratio = self.judge(many.seconds, 2 * names / 1e6), self.judge(many.seconds / few.seconds, 15)
        print(f"| near names | {few.seconds:.3f} s | {seconds} | {ratio} | {many.peak_bytes / 1e6:,.0f} |", flush=True)

    def report(self, jobs: list[str], rows: int) -> None:
        if presets := [job for job in jobs if job in PRESETS]:
            self.presets(presets, rows)
        if "near-names" in jobs:
            self.near_names(rows)
