"""The jobs in Polars and DuckDB: peers.py PEER JOB OUTPUT INPUT… prints the seconds that the job took.

The peers get every advantage that leaves ranks and awards right: column types are given, ids of digits are integers,
keys are packed into one integer by hand, tied rows may come in any order, and `absent` need not be written back.
"""

import sys
import time
from collections.abc import Callable

import polars_jobs

Job = Callable[[str, str, list[str]], None]


def polars() -> Job:
    return polars_jobs.run


def duckdb() -> Job:
    import duckdb

    def scan(source: str, columns: str) -> str:
        return f"read_csv('{source}', header=true, auto_detect=false, nullstr='absent', columns={{{columns}}})"

    def run(job: str, target: str, sources: list[str]) -> None:
        database = duckdb.connect(config={"preserve_insertion_order": False})
        database.execute("SET enable_progress_bar = false")
        columns = "'id': 'BIGINT', 'school': 'VARCHAR', 'score': 'SMALLINT', 'penalty': 'SMALLINT'"
        if job == "as-saved":
            columns = "'id': 'BIGINT', 'name': 'VARCHAR', 'coursework': 'DECIMAL(5,2)', 'exam': 'DECIMAL(5,2)'"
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
        award = " ".join(f"WHEN rank <= n * {percent} // 100 THEN '{name}'" for name, percent in polars_jobs.TIERS)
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
