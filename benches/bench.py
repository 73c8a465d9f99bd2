"""Times placings beside Polars and DuckDB, checks that their results agree, and prints each target's outcome."""

import argparse
import filecmp
import os
import platform
import shutil
import statistics
import sys
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import long_shapes
import polars as pl
import whole_jobs
from contests import Contests
from measure import Judge, Measure, measure, median, wall_time
from reports import Reports
from tables import table

HERE = Path(__file__).resolve().parent
PEERS = ["polars", "duckdb"]
PARTS = ["peers", "jobs", "shapes", "tables", "contests", "long", "reports", "page", "app", "python"]
SPEED_TARGETS = {"overall": 5, "by-school": 5, "as-saved": 4}
SHAPES = ["all-tied", "own-group", "caps", "each", "group-functions", "division", "text-key"]
TABLE_JOBS = ["join", "files", "standard-scores", "unfold", "complete", "split", "across"]


@dataclass
class Bench:
    program: str
    folder: Path
    runs: int
    judge: Judge
    # Other builds of placings, by the name of the tool.
    builds: dict[str, str]

    def output(self, tool: str) -> Path:
        return self.folder / f"out-{tool}.csv"

    def once(self, tool: str, job: str, rows: int) -> Measure:
        """placings is timed as a whole process; a peer times itself, after its start-up and imports."""
        source, target = table(self.folder, job, rows), self.output(tool)
        target.unlink(missing_ok=True)
        joined = [table(self.folder, "entries", rows)] if job == "join" else []
        command = [sys.executable, str(HERE / "peers.py"), tool, job, *map(str, [target, source, *joined])]
        if tool in PEERS:
            taken, said = measure(command)
            return Measure(float(said), taken.peak_bytes)
        rules = str(HERE / "rules" / f"{'overall' if job == 'files' else job}.toml")
        command = [self.builds.get(tool, self.program), "run", "-q", rules, str(source), "-o", str(target)]
        return measure(command + [f"--table=entries={path}" for path in joined])[0]

    def alternate(self, cases: list[tuple[str, str, int]]) -> list[Measure]:
        rounds = [[self.once(*case) for case in cases] for _ in range(self.runs)]
        return [median(list(measures)) for measures in zip(*rounds, strict=True)]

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
                times = " | ".join(f"{taken.seconds:.3f} s" for taken in measures)
                peaks = " / ".join(f"{taken.peak_bytes / 1e6:,.0f}" for taken in measures)
                print(f"| {job} | {rows:,} | {times} | {verdict} | {peaks} |", flush=True)
            to_file = self.judge(own.peak_bytes / table(self.folder, job, sizes[-1]).stat().st_size, 2.5)
            to_peer = self.judge(own.peak_bytes / min(peer.peak_bytes for peer in peers), 1)
            notes.append(f"| {job} | {to_file} | {to_peer} | {self.judge(seconds[-1] / seconds[-2], 13)} |")
        print("\n| job | peak / input file | peak / leaner peer | time for ten times the rows |\n|---|--:|--:|--:|")
        print("\n".join(notes))

    def shapes(self, rows: int, shapes: list[str]) -> None:
        print(f"\n| shape | {rows // 10:,} rows | {rows:,} rows | ratio |\n|---|--:|--:|--:|")
        for shape in shapes:
            few, many = self.alternate([("placings", shape, rows // 10), ("placings", shape, rows)])
            ratio = self.judge(many.seconds / few.seconds, 15)
            print(f"| {shape} | {few.seconds:.3f} s | {many.seconds:.3f} s | {ratio} |", flush=True)

    def several_tables(self, rows: int) -> None:
        own, *peers = self.alternate([(tool, "join", 5 * rows) for tool in ["placings", *PEERS]])
        self.check_agreement("join")
        lead = self.judge(min(peer.seconds for peer in peers) / own.seconds, 2, at_least=True)
        print("\n| job | placings | beside | ratio |\n|---|--:|--:|--:|")
        beside = ", ".join(f"{name} {peer.seconds:.3f} s" for name, peer in zip(PEERS, peers, strict=True))
        print(f"| join, {5 * rows:,} rows | {own.seconds:.3f} s | {beside} | {lead} |")
        for job, plain, target in [("files", "overall", 3), ("standard-scores", "plain-sum", 5)]:
            own, other = self.alternate([("placings", job, rows), ("plain", plain, rows)])
            self.check_files() if job == "files" else self.check_standard_scores()
            ratio = self.judge(own.seconds / other.seconds, target)
            print(f"| {job}, {rows:,} rows | {own.seconds:.3f} s | {plain} {other.seconds:.3f} s | {ratio} |")

    def table_growth(self, rows: int, jobs: list[str]) -> None:
        print("\n| job | rows | times | ratio | peak MB | ratio |\n|---|--:|--:|--:|--:|--:|")
        for job in jobs:
            size = 5 * rows if job == "join" else rows
            few, many = self.alternate([("placings", job, size), ("placings", job, 10 * size)])
            times = f"{few.seconds:.2f} s, {many.seconds:.2f} s | {self.judge(many.seconds / few.seconds, 15)}"
            peaks = f"{few.peak_bytes / 1e6:,.0f}, {many.peak_bytes / 1e6:,.0f}"
            ratio = self.judge(many.peak_bytes / few.peak_bytes, 15)
            print(f"| {job} | {size:,}, {10 * size:,} | {times} | {peaks} | {ratio} |", flush=True)

    def check_files(self) -> None:
        if not filecmp.cmp(self.output("placings"), self.output("plain"), shallow=False):
            sys.exit(f"many files and one disagree; see {self.folder}")

    def check_standard_scores(self) -> None:
        """Polars works in floats, so its totals agree to nine places, and its ranks once they are rounded."""
        marks = [pl.col(subject) for subject in ["maths", "english", "science"]]
        total = pl.sum_horizontal(((mark - mark.mean()) / mark.std()).over("school") for mark in marks)
        rows = pl.read_csv(self.output("placings")).with_columns(theirs=total)
        rank = pl.col("theirs").round(11).rank("min", descending=True).over("school")
        if rows.filter(((pl.col("theirs") - pl.col("total")).abs() > 1e-9) | (rank != pl.col("rank"))).height:
            sys.exit(f"standard scores: placings and polars disagree; see {self.folder}")

    def against(self, rows: int) -> None:
        """Each job beside another build. The two take turns at going first, and the ratio is the median over pairs."""
        print("\n| job | rows | this build | the other | ratio |\n|---|--:|--:|--:|--:|")
        for job, size in [(job, rows) for job in SPEED_TARGETS] + [(shape, rows // 10) for shape in SHAPES]:
            turns = [["placings", "other"][:: 1 if run % 2 else -1] for run in range(self.runs)]
            pairs = [{tool: self.once(tool, job, size).seconds for tool in turn} for turn in turns]
            if not filecmp.cmp(self.output("placings"), self.output("other"), shallow=False):
                sys.exit(f"{job}: the builds disagree; see {self.folder}")
            own, other = (statistics.median(pair[tool] for pair in pairs) for tool in ["placings", "other"])
            ratio = self.judge(statistics.median(pair["placings"] / pair["other"] for pair in pairs), 1.05)
            print(f"| {job} | {size:,} | {own:.3f} s | {other:.3f} s | {ratio} |", flush=True)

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
    parser.add_argument("folder", type=Path, help="where the tables and outputs go; it takes about 12 GB")
    parser.add_argument("--runs", type=int, default=5, help="runs to take each median of")
    parser.add_argument("--rows", type=int, default=10_000_000, help="rows of the largest table")
    parser.add_argument("--only", choices=PARTS, help="run just this part")
    jobs = [*whole_jobs.JOBS, *SHAPES, *TABLE_JOBS, *long_shapes.SHAPES]
    parser.add_argument("--job", choices=jobs, nargs="+", default=[], help="just time these")
    parser.add_argument("--against", metavar="PROGRAM", help="just time each job beside another build of placings")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    versions = ", ".join(f"{peer} {version(peer)}" for peer in PEERS if find_spec(peer))
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores; {versions}\n")
    judge, builds = Judge(), {"other": arguments.against}
    bench = Bench(arguments.program, arguments.folder, arguments.runs, judge, builds)
    parts = ["against"] if arguments.against else [arguments.only] if arguments.only else PARTS
    if arguments.job:
        parts = []

    def chosen(part: str, jobs: list[str]) -> list[str]:
        return [job for job in jobs if part in parts or job in arguments.job]

    if "against" in parts:
        import words

        bench.against(arguments.rows)
        words.report(arguments.program, arguments.against, arguments.folder, arguments.runs, judge)
    if "peers" in parts:
        bench.main_jobs([100, arguments.rows // 10, arguments.rows])
        bench.start_up()
    if jobs := chosen("jobs", whole_jobs.JOBS):
        whole_jobs.WholeJobs(arguments.program, arguments.folder, arguments.runs, judge).report(
            jobs, arguments.rows // 10
        )
    if jobs := chosen("shapes", SHAPES):
        bench.shapes(arguments.rows // 10, jobs)
    if "tables" in parts:
        bench.several_tables(arguments.rows // 10)
    if jobs := chosen("tables", TABLE_JOBS):
        bench.table_growth(arguments.rows // 10, jobs)
    if jobs := chosen("long", list(long_shapes.SHAPES)):
        long_shapes.LongShapes(arguments.program, arguments.folder, arguments.runs, judge).report(jobs)
    if "contests" in parts:
        Contests(arguments.program, arguments.folder, arguments.runs, judge).report(arguments.rows // 10)
    if "reports" in parts:
        reports = Reports(arguments.program, arguments.folder, arguments.runs, judge)
        reports.growth()
        reports.memory()
    # These three need a browser or the Python package, which the other parts can do without.
    if "page" in parts:
        import lookup
        import page

        page.report(arguments.program, arguments.folder, arguments.runs, judge)
        lookup.report(arguments.program, arguments.folder, arguments.runs, judge)
    if "app" in parts:
        import app

        app.report(arguments.folder, arguments.runs, judge)
    if "python" in parts:
        import frames

        frames.report(arguments.program, arguments.folder, arguments.rows, arguments.runs, judge)
    return 1 if judge.misses else 0


if __name__ == "__main__":
    sys.exit(main())
