"""Seeded tables for the benchmark. Each is made once and kept."""

from pathlib import Path

import numpy as np
import polars as pl

SEED = 2026
SCHOOLS = 2_000
LAST_NAMES = ["Okafor", "Müller", "Tanaka", "García", "Novak", "Lindqvist", "Haddad", "Nguyen", "Silva", "Kowalski"]
FIRST_NAMES = ["Amara", "Zoë", "Kenji", "Lucia", "Tomas", "Ingrid", "Omar", "Linh", "Émile", "Marta", "Ravi", "Noor"]


def ids(random: np.random.Generator, rows: int) -> pl.Series:
    """Distinct ids of 15 characters, in no order."""
    return "EX" + pl.Series(random.permutation(rows) + 2_026_000_000_000).cast(pl.String)


def bell(random: np.random.Generator, rows: int, mean: int, spread: int, most: int) -> pl.Series:
    return pl.Series(random.normal(mean, spread, rows).round().clip(0, most).astype(np.int64))


def exam(rows: int) -> pl.DataFrame:
    random = np.random.default_rng(SEED)
    return pl.DataFrame(
        {
            "id": ids(random, rows),
            "school": "School " + pl.Series(random.integers(1, SCHOOLS + 1, rows)).cast(pl.String).str.zfill(4),
            "score": bell(random, rows, 430, 100, 750),
            "penalty": random.integers(0, 10_000, rows),
        }
    )


def as_saved(rows: int) -> pl.DataFrame:
    random = np.random.default_rng(SEED)

    def pick(names: list[str]) -> pl.Series:
        return pl.Series(names).gather(random.integers(0, len(names), rows))

    def marks() -> pl.Series:
        cents = bell(random, rows, 6_200, 1_500, 10_000)
        typed = (cents // 100).cast(pl.String) + "." + (cents % 100).cast(pl.String).str.zfill(2)
        return typed.set(pl.Series(random.random(rows) < 0.01), "absent")

    names = pick(LAST_NAMES) + ", " + pick(FIRST_NAMES)
    return pl.DataFrame({"id": ids(random, rows), "name": names, "coursework": marks(), "exam": marks()})


def table(folder: Path, job: str, rows: int) -> Path:
    saved = job == "as-saved"
    path = folder / f"{'saved' if saved else 'exam'}-{rows}.csv"
    if not path.exists():
        unfinished = path.with_suffix(".part")
        (as_saved if saved else exam)(rows).write_csv(unfinished, line_terminator="\r\n" if saved else "\n")
        unfinished.rename(path)
    return path
