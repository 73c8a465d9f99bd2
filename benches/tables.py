"""Seeded tables for the benchmark. Each is made once and kept."""

from collections.abc import Callable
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


def with_numbers(rows: pl.DataFrame) -> pl.DataFrame:
    """Ids of 15 digits, which a peer can read as integers."""
    return rows.with_columns(pl.col("id").str.replace("EX", "10").cast(pl.Int64))


def numbered(rows: int) -> pl.DataFrame:
    return with_numbers(exam(rows))


def as_saved(rows: int) -> pl.DataFrame:
    random = np.random.default_rng(SEED)

    def pick(names: list[str]) -> pl.Series:
        return pl.Series(names).gather(random.integers(0, len(names), rows))

    def marks() -> pl.Series:
        cents = bell(random, rows, 6_200, 1_500, 10_000)
        typed = (cents // 100).cast(pl.String) + "." + (cents % 100).cast(pl.String).str.zfill(2)
        return typed.set(pl.Series(random.random(rows) < 0.01), "absent")

    names = pick(LAST_NAMES) + ", " + pick(FIRST_NAMES)
    return with_numbers(pl.DataFrame({"id": ids(random, rows), "name": names, "coursework": marks(), "exam": marks()}))


def subjects(rows: int) -> pl.DataFrame:
    random = np.random.default_rng(SEED + 1)
    marks = {subject: bell(random, rows, 60, 15, 100) for subject in ["maths", "english", "science"]}
    return exam(rows).select("id", "school", **marks)


def season(rows: int) -> pl.DataFrame:
    """Ten races, each of which a runner misses one time in five."""
    random = np.random.default_rng(SEED)
    cells = pl.Series(np.sort(random.permutation(rows * 5 // 4)[:rows]))
    runners = rows // 8
    race, name = "race " + (cells // runners).cast(pl.String), ids(random, runners).gather(cells % runners)
    return pl.DataFrame({"race": race, "name": name, "points": random.integers(1, 100, rows)})


def scores(rows: int) -> pl.DataFrame:
    return exam(rows).drop("school")


def entries(rows: int) -> pl.DataFrame:
    return exam(rows).select("id", "school").sample(fraction=1, shuffle=True, seed=SEED)


MAKERS: dict[str, Callable[[int], pl.DataFrame]] = {
    "as-saved": as_saved,
    "join": scores,
    "entries": entries,
    **dict.fromkeys(["plain-sum", "standard-scores", "unfold", "split"], subjects),
    **dict.fromkeys(["complete", "across"], season),
}


def table(folder: Path, job: str, rows: int) -> Path:
    make = MAKERS.get(job, numbered)
    path = folder / f"{make.__name__}-{rows}{'' if job == 'files' else '.csv'}"
    if not path.exists():
        unfinished = path.with_suffix(".part")
        if job == "files":
            unfinished.mkdir(exist_ok=True)
            for number, part in enumerate(make(rows).iter_slices(1_000)):
                part.write_csv(unfinished / f"{number}.csv")
        else:
            make(rows).write_csv(unfinished, line_terminator="\r\n" if make is as_saved else "\n")
        unfinished.rename(path)
    return path
