"""The first view of three presets in Polars, tuned. `polars_presets.py JOB TARGET SOURCE...` prints its time.

Each job is given its columns and their types, and the presets' usual values. It refuses what the preset refuses, but it
takes names just as they are typed, and looks for nothing to give a notice of.
"""

import sys
import time
from pathlib import Path

import polars as pl

SCALE = [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]
BEST = 3
FULL_MARKS = 100


def header(source: str) -> list[str]:
    with open(source, encoding="utf-8") as file:
        return file.readline().strip().split(",")


def first_of_run(*keys: str) -> pl.Expr:
    """The place of each row's tie, in rows that are sorted by the keys."""
    starts = pl.any_horizontal(pl.col(key).ne_missing(pl.col(key).shift()) for key in keys)
    return pl.when(starts).then(pl.int_range(1, pl.len() + 1)).forward_fill()


def race_series(sources: list[str]) -> pl.LazyFrame:
    def race(at: int, source: str) -> pl.LazyFrame:
        def part(start: int, length: int) -> pl.Expr:
            return pl.col("time").str.slice(start, length).cast(pl.Int32, strict=False)

        hours = pl.col("time").str.head(-6).cast(pl.Int32, strict=False).fill_null(0)
        place = (hours * 3600 + part(-5, 2) * 60 + part(-2, 2)).rank("min")
        points = pl.lit(pl.Series([*SCALE, 1], dtype=pl.Int8)).gather(place.clip(upper_bound=len(SCALE) + 1) - 1)
        rows = pl.scan_csv(source, schema={"name": pl.String, "time": pl.String}, null_values="DNF")
        return rows.select("name", race=pl.lit(at, pl.UInt8), points=points)

    results = pl.concat(race(at, source) for at, source in enumerate(sources)).collect()
    # A pivot refuses a runner who is twice in one race.
    grid = results.pivot("race", index="name", values="points").lazy()
    races = {str(at): Path(source).stem for at, source in enumerate(sources)}
    best_first = pl.concat_arr(pl.col(*races).fill_null(0)).arr.sort(descending=True)
    nth = [pl.col("best_first").arr.get(at).cast(pl.Int64) for at in range(len(races))]
    # The total and then the countback, as the digits of one number.
    key = pl.sum_horizontal(digit * 32**power for power, digit in enumerate(reversed([pl.col("total"), *nth])))
    total = pl.sum_horizontal(nth[:BEST]).replace(0, None)
    grid = grid.with_columns(best_first=best_first).with_columns(total=total).with_columns(key=key)
    rank = pl.when(pl.col("total").is_not_null()).then(first_of_run("key"))
    return grid.sort("key", descending=True).rename(races).select(rank.alias("rank"), "name", *races.values(), "total")


def exam(sources: list[str]) -> pl.LazyFrame:
    subjects = header(sources[0])[3:]
    schema = {"number": pl.Int32(), "name": pl.String(), "class": pl.String()} | dict.fromkeys(subjects, pl.Int16())
    pupils = pl.read_csv(sources[0], schema=schema, null_values="absent")
    if pupils.select(pl.any_horizontal(pl.col(subjects).max() > FULL_MARKS)).item():
        sys.exit("a mark is above the full marks")
    sat_any = pl.any_horizontal(pl.col(subjects).is_not_null())
    rows = pupils.lazy().with_columns(total=pl.when(sat_any).then(pl.sum_horizontal(subjects)))
    rows = rows.with_columns(class_place=pl.col("total").rank("min", descending=True).over("class"))
    year_place = pl.when(pl.col("total").is_not_null()).then(first_of_run("total"))
    rows = rows.sort("total", descending=True, nulls_last=True).with_columns(year_place=year_place)
    return rows.select("year_place", "class_place", "class", "number", "name", *subjects, "total")


def fair(sources: list[str]) -> pl.LazyFrame:
    criteria = header(sources[0])[4:]
    named = {"judge": pl.Categorical(), "entry": pl.Categorical(), "category": pl.Categorical()}
    rows = pl.scan_csv(sources[0], schema={"Timestamp": pl.String()} | named | dict.fromkeys(criteria, pl.Int16()))
    pair = pl.col("judge").to_physical().cast(pl.UInt64) * 2**32 + pl.col("entry").to_physical()
    total = pl.sum_horizontal(criteria, ignore_nulls=False)
    sheets = rows.select(*named, total=total).filter(pair.is_last_distinct()).collect()
    if sheets["total"].has_nulls():
        sys.exit("a criterion is blank")

    def shown(mean: pl.Expr) -> pl.Expr:
        """In floats a half may come out a hair short."""
        return (mean + 1e-11 * mean.sign()).round(2)

    lean = (pl.col("total") - pl.col("score")).mean().over("judge")
    rows = sheets.lazy().with_columns(score=pl.col("total").mean().over("entry"))
    rows = rows.with_columns(adjusted=pl.col("total") - lean)
    entries = rows.group_by("entry").agg(
        pl.col("category", "score").first(), pl.col("adjusted").mean(), judges=pl.len()
    )
    entries = entries.with_columns(shown(pl.col("score", "adjusted"))).sort("score", descending=True)
    place = pl.col("score").rank("min", descending=True).over("category")
    entries = entries.with_columns(rank=first_of_run("score"), place=place)
    prizes = {1: "1st", 2: "2nd", 3: "3rd"}
    return entries.select(
        *["rank", "place", "entry", "category", "judges", "score", "adjusted"],
        prize=pl.col("place").replace_strict(prizes, default=None),
        overall_prize=pl.when(pl.col("rank") == 1).then(pl.lit("Best in show")),
    )


JOBS = {"race-series": race_series, "exam": exam, "fair": fair}

if __name__ == "__main__":
    start = time.perf_counter()
    JOBS[sys.argv[1]](sys.argv[3:]).sink_csv(sys.argv[2], engine="streaming")
    print(time.perf_counter() - start)
