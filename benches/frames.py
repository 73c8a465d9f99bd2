"""The Python package beside Polars, frame to frame; and a workbook in and out, beside the fastest way in Python.

`frames.py TOOL SOURCE TARGET` is one run in a process of its own, and prints its seconds.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import placings
import polars as pl
import polars_jobs
from measure import Judge, measure
from tables import numbered

RULES = Path(__file__).resolve().parent / "rules/by-school.toml"
WORKBOOK_ROWS = 200_000


def once(tool: str, source: Path, target: Path) -> float:
    frame = pl.read_parquet(source).rechunk() if source.suffix == ".parquet" else None
    start = time.perf_counter()
    if frame is None:
        polars_jobs.exam(pl.read_excel(source, engine="calamine").lazy(), True).collect().write_excel(target)
        return time.perf_counter() - start
    ranked = (
        polars_jobs.exam(frame.lazy(), True).collect() if tool == "polars" else placings.run(RULES, frame).to_polars()
    )
    taken = time.perf_counter() - start
    ranked.write_parquet(target, compression="lz4")
    return taken


def in_process(tool: str, source: Path, target: Path) -> float:
    return float(
        subprocess.run(
            [sys.executable, "-W", "ignore", __file__, tool, source, target], capture_output=True, check=True
        ).stdout
    )


def check_agreement(frames: list[pl.DataFrame]) -> None:
    own, theirs = (
        frame.select(pl.col("id", "rank").cast(pl.Int64), pl.col("award").cast(pl.String)) for frame in frames
    )
    if not (own["rank"].equals(theirs["rank"]) and own.sort("id").equals(theirs.sort("id"))):
        sys.exit("placings and Polars disagree")


def report(program: str, folder: Path, rows: int, runs: int, judge: Judge) -> None:
    def line(job: str, pairs: list[list[float]], target: float) -> None:
        own, peer = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {job} | {own:.2f} s | {peer:.2f} s | {judge(peer / own, target, at_least=True)} |", flush=True)

    print("\n| job | placings | peer | ratio |\n|---|--:|--:|--:|")
    source, outputs = folder / "frame.parquet", {tool: folder / f"{tool}.parquet" for tool in ["placings", "polars"]}
    numbered(rows).write_parquet(source, compression="lz4")
    pairs = [[in_process(tool, source, target) for tool, target in outputs.items()] for _ in range(runs)]
    check_agreement([pl.read_parquet(target) for target in outputs.values()])
    line(f"by school, a frame of {rows:,} rows", pairs, 1.5)

    source, own, theirs = (folder / f"{name}.xlsx" for name in ["workbook", "placings", "polars"])
    numbered(WORKBOOK_ROWS).write_excel(source)
    pairs = []
    for _ in range(runs):
        own.unlink(missing_ok=True)
        taken = measure([program, "run", "-q", str(RULES), str(source), "-o", str(own)])[0]
        pairs.append([taken.seconds, in_process("polars", source, theirs)])
    check_agreement([pl.read_excel(path, infer_schema_length=None) for path in (own, theirs)])
    line(f"by school, a workbook of {WORKBOOK_ROWS:,} rows", pairs, 5)


if __name__ == "__main__":
    print(once(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
