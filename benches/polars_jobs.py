"""The jobs in Polars, tuned: one sort on one packed key, and the streaming engine to write."""

import sys

import polars as pl

TIERS = [("A", 5), ("B", 15), ("C", 35), ("D", 65)]
SCORES = {"score": pl.Int16(), "penalty": pl.Int16()}


def first_of_run(column: pl.Expr) -> pl.Expr:
    """The position at which each row's run of equal values starts; on sorted rows this beats `rank`."""
    return pl.when(column.ne_missing(column.shift())).then(pl.col("at")).forward_fill()


def award(field: pl.Expr) -> pl.Expr:
    names = pl.Enum([name for name, _ in TIERS])
    tier = pl.lit(None, names)
    for name, percent in reversed(TIERS):
        tier = pl.when(pl.col("rank") <= field * percent // 100).then(pl.lit(name, names)).otherwise(tier)
    return tier


def exam(rows: pl.LazyFrame, by_school: bool) -> pl.LazyFrame:
    key = (750 - pl.col("score").cast(pl.Int32)) * 10_000 + pl.col("penalty")
    rank, field = first_of_run(pl.col("key")) + 1, pl.len()
    if by_school:
        read = rows.collect()
        schools = read["school"].unique().cast(pl.String).sort()
        rows = read.lazy().with_columns(pl.col("school").cast(pl.Enum(schools)))
        key = pl.col("school").to_physical().cast(pl.Int64) * (1 << 23) + key
        rank, field = rank - first_of_run(pl.col("school").to_physical()), pl.len().over("school")
    rows = rows.with_columns(key=key).sort("key").with_row_index("at").with_columns(rank=rank)
    return rows.select("rank", "id", "school", "score", "penalty", award=award(field))


def read_exam(sources: list[str], by_school: bool) -> pl.LazyFrame:
    school = pl.Categorical() if by_school else pl.String()
    if len(sources) == 1:
        return pl.scan_csv(sources[0], schema={"id": pl.Int64(), "school": school, **SCORES})
    entries = pl.scan_csv(sources[1], schema={"id": pl.String(), "school": school})
    return pl.scan_csv(sources[0], schema={"id": pl.String(), **SCORES}).join(entries, on="id", how="left")


def as_saved(source: str) -> pl.LazyFrame:
    schema = {"id": pl.Int64, "name": pl.String, "coursework": pl.Float64, "exam": pl.Float64}
    read = pl.read_csv(source, schema=schema, null_values="absent")
    if read["id"].n_unique() != read.height:
        sys.exit("an id is repeated")
    coursework, final = ((pl.col(name) * 100).round().cast(pl.Int32) for name in ("coursework", "exam"))
    rows = read.lazy().with_columns(key=3 * coursework + 7 * final).sort("key", descending=True, nulls_last=True)
    rank = pl.when(pl.col("key").is_not_null()).then(first_of_run(pl.col("key")) + 1)
    rows = rows.with_row_index("at").with_columns(rank=rank)
    return rows.select("rank", *schema, total=pl.col("key") / 1000, award=award(pl.col("key").count()))


def run(job: str, target: str, sources: list[str]) -> None:
    by_school = job != "overall"
    ranked = as_saved(sources[0]) if job == "as-saved" else exam(read_exam(sources, by_school), by_school)
    ranked.sink_csv(target, engine="streaming")
