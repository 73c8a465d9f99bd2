"""The jobs in Polars and DuckDB: peers.py PEER JOB OUTPUT INPUT… prints the seconds that the job took.

The peers get every advantage that leaves ranks and awards right: column types are given, keys are packed into one
integer by hand, tied rows may come in any order, and `absent` need not be written back.
"""

import sys
import time
from collections.abc import Callable

TIERS = [("A", 5), ("B", 15), ("C", 35), ("D", 65)]

Job = Callable[[str, str, list[str]], None]


def polars() -> Job:
    import polars as pl

    def first_of_run(column: pl.Expr) -> pl.Expr:
        """The position at which each row's run of equal values starts; on sorted rows this beats `rank`."""
        return pl.when(column.ne_missing(column.shift())).then(pl.col("at")).forward_fill()

    def award(field: pl.Expr) -> pl.Expr:
        names = pl.Enum([name for name, _ in TIERS])
        tier = pl.lit(None, names)
        for name, percent in reversed(TIERS):
            tier = pl.when(pl.col("rank") <= field * percent // 100).then(pl.lit(name, names)).otherwise(tier)
        return tier

    def exam(sources: list[str], by_school: bool) -> pl.LazyFrame:
        school = pl.Categorical() if by_school else pl.String()
        entries, scores = {"id": pl.String(), "school": school}, {"score": pl.Int16(), "penalty": pl.Int16()}
        if len(sources) == 1:
            rows = pl.scan_csv(sources[0], schema={**entries, **scores})
        else:
            rows = pl.scan_csv(sources[0], schema={"id": pl.String(), **scores})
            rows = rows.join(pl.scan_csv(sources[1], schema=entries), on="id", how="left")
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

    def as_saved(source: str) -> pl.LazyFrame:
        schema = {"id": pl.String, "name": pl.String, "coursework": pl.Float64, "exam": pl.Float64}
        read = pl.read_csv(source, schema=schema, null_values="absent")
        if read["id"].n_unique() != read.height:
            sys.exit("an id is repeated")
        coursework, final = ((pl.col(name) * 100).round().cast(pl.Int32) for name in ("coursework", "exam"))
        rows = read.lazy().with_columns(key=3 * coursework + 7 * final).sort("key", descending=True, nulls_last=True)
        rank = pl.when(pl.col("key").is_not_null()).then(first_of_run(pl.col("key")) + 1)
        rows = rows.with_row_index("at").with_columns(rank=rank)
        return rows.select("rank", *schema, total=pl.col("key") / 1000, award=award(pl.col("key").count()))

    def run(job: str, target: str, sources: list[str]) -> None:
        (as_saved(sources[0]) if job == "as-saved" else exam(sources, job != "overall")).sink_csv(target)

    return run


def duckdb() -> Job:
    import duckdb

    def scan(source: str, columns: str) -> str:
        return f"read_csv('{source}', header=true, auto_detect=false, nullstr='absent', columns={{{columns}}})"

    def run(job: str, target: str, sources: list[str]) -> None:
        database = duckdb.connect(config={"preserve_insertion_order": False})
        database.execute("SET enable_progress_bar = false")
        columns = "'id': 'VARCHAR', 'school': 'VARCHAR', 'score': 'SMALLINT', 'penalty': 'SMALLINT'"
        if job == "as-saved":
            columns = "'id': 'VARCHAR', 'name': 'VARCHAR', 'coursework': 'DECIMAL(5,2)', 'exam': 'DECIMAL(5,2)'"
        read = scan(sources[0], columns)
        if job == "join":
            scores = scan(sources[0], "'id': 'VARCHAR', 'score': 'SMALLINT', 'penalty': 'SMALLINT'")
            entries = scan(sources[1], "'id': 'VARCHAR', 'school': 'VARCHAR'")
            read = f"{scores} AS scores LEFT JOIN {entries} AS entries USING (id)"
        key = "(750 - score::INTEGER) * 10000 + penalty"
        if job == "as-saved":
            database.execute(f"CREATE TABLE t AS SELECT *, 0.3 * coursework + 0.7 * exam AS total FROM {read}")
            if database.execute("SELECT count(DISTINCT id) < count(*) FROM t").fetchall()[0][0]:
                sys.exit("an id is repeated")
            rank = "CASE WHEN total IS NOT NULL THEN rank() OVER (ORDER BY total DESC NULLS LAST) END"
            field, order = "(SELECT count(total) FROM t)", "rank"
        else:
            database.execute(f"CREATE TABLE t AS SELECT * FROM {read}")
            rank, field, order = f"rank() OVER (ORDER BY {key})", "(SELECT count(*) FROM t)", "rank"
        if job in ("by-school", "join"):
            rank = f"rank() OVER (PARTITION BY school ORDER BY {key})"
            field, order = "count(*) OVER (PARTITION BY school)", "school, rank"
        award = " ".join(f"WHEN rank <= n * {percent} // 100 THEN '{name}'" for name, percent in TIERS)
        ranked = f"SELECT {rank} AS rank, *, {field} AS n FROM t"
        database.execute("SET preserve_insertion_order = true")
        database.execute(
            f"COPY (SELECT * EXCLUDE n, CASE {award} END AS award FROM ({ranked}) ORDER BY {order}) TO '{target}'"
        )

    return run


if __name__ == "__main__":
    peer, job_name, output_path, *input_paths = sys.argv[1:]
    run_job = {"polars": polars, "duckdb": duckdb}[peer]()
    start = time.perf_counter()
    run_job(job_name, output_path, input_paths)
    print(time.perf_counter() - start)
