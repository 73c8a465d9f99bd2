"""A frame gives what the same table does as a file, and ranks are pandas' own."""

from datetime import date, datetime, timedelta
from decimal import Decimal

import pandas as pd
import placings
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

pytestmark = pytest.mark.filterwarnings("ignore::placings.Notice")

BIG = 2**63
DAY = datetime(2026, 3, 1)


def clock(seconds):
    return f"{int(seconds) // 3600}:{int(seconds) // 60 % 60:02}:{seconds % 60:06.3f}"


# Each type, and for each of its values what a file would have.
WHOLE = [(number, str(number)) for number in (0, 1, 2, 100)]
TIMES = [(timedelta(seconds=seconds), clock(seconds)) for seconds in (1, 59, 60, 90_000)]
MOMENTS = [(DAY + timedelta(hours=hours), str(DAY + timedelta(hours=hours))) for hours in (-25, 0, 1, 9000)]
WORDS = [(word, f'"{word}"') for word in ("a", "A", "b, c", "é", "n9", "n10")]
TYPES = {
    **dict.fromkeys([pa.int8(), pa.int16(), pa.int32(), pa.uint8(), pa.uint16(), pa.uint32()], WHOLE),
    pa.int64(): [(number, str(number)) for number in (-BIG, -1, BIG - 2, BIG - 1)],
    pa.uint64(): [(number, str(number)) for number in (0, 2 * BIG - 2, 2 * BIG - 1)],
    pa.float64(): [
        (0.1 + 0.2, "0.3"),
        (0.3, "0.3"),
        (1 / 3, "0.333333333333333"),
        (-1e20, "-1" + "0" * 20),
        (float("nan"), ""),
    ],
    pa.float32(): [(0.1, "0.1"), (16.7, "16.7"), (-2.0, "-2"), (float("nan"), "")],
    pa.decimal128(30, 20): [(Decimal(text), text) for text in ("0.1", "0.10000000000000000001", "-7")],
    pa.bool_(): [(True, "true"), (False, "false")],
    pa.date32(): [(day, str(day)) for day in (date(1969, 12, 31), date(2024, 2, 29), date(2024, 3, 1))],
    **{pa.timestamp(unit): MOMENTS for unit in ("ms", "us", "ns")},
    **{pa.duration(unit): TIMES for unit in ("ms", "us", "ns")},
    **dict.fromkeys([pa.string(), pa.large_string(), pa.string_view(), pa.dictionary(pa.int8(), pa.string())], WORDS),
}
FORMS = {
    "arrow": lambda table: table,
    "polars": pl.DataFrame,
    "pandas": lambda table: table.to_pandas(
        types_mapper=lambda kind: pd.ArrowDtype(kind) if pa.types.is_integer(kind) else None
    ),
    "dicts": lambda table: table.to_pylist(),
}


@st.composite
def tables(draw):
    """In chunks, each a slice of a longer array."""
    kinds = draw(st.lists(st.sampled_from(list(TYPES)), min_size=2, max_size=2))
    pairs = st.tuples(*(st.sampled_from([*TYPES[kind], (None, "")]) for kind in kinds))
    batches, lines = [], []
    for rows in draw(st.lists(st.lists(pairs, min_size=2, max_size=6), min_size=1, max_size=3)):
        ids = pa.array([f"e{len(lines) + at - 1}" for at in range(len(rows))])
        arrays = [pa.array([row[at][0] for row in rows], kind) for at, kind in enumerate(kinds)]
        batches.append(pa.record_batch([ids, *arrays], names=["id", "key", "group"]).slice(1))
        lines += [f"e{len(lines) + at},{key},{group}" for at, ((_, key), (_, group)) in enumerate(rows[1:])]
    return pa.Table.from_batches(batches), "\n".join(["id,key,group", *lines])


@pytest.mark.parametrize("form", FORMS)
@given(tables(), st.booleans())
def test_a_frame_gives_the_result_of_its_file(tmp_path_factory, form, both, has_groups):
    (table, text), path = both, tmp_path_factory.getbasetemp() / "table.csv"
    path.write_text(text)
    # A file does not say what a column holds.
    kinds = {name: table[name].type for name in ("key", "group")}
    types = {
        name: "text" if TYPES[kind] is WORDS else "flag"
        for name, kind in kinds.items()
        if TYPES[kind] is WORDS or kind == pa.bool_()
    }
    rules = {
        "input": {"types": types},
        "rank": {
            "by": ["key desc"] if has_groups else ["key desc", "group asc"],
            "within": "group" if has_groups else None,
        },
        "award": {"tiers": [{"name": "Top", "top": "50%"}]},
        "output": {"order": "id"},
    }
    frame = FORMS[form](table)
    from_frame, from_file = (pa.table(placings.run(rules, source)) for source in (frame, path))
    assert (
        from_frame.select(["id", "rank", "award"]).to_pydict() == from_file.select(["id", "rank", "award"]).to_pydict()
    )
    if form == "arrow":
        assert str(from_frame.select(table.column_names).to_pydict()) == str(table.to_pydict())
        assert from_frame.select(table.column_names).schema == table.schema
    elif form == "polars":
        assert placings.run(rules, frame).to_polars().select(frame.columns).equals(frame)
    elif form == "pandas":
        pd.testing.assert_frame_equal(placings.run(rules, frame).to_pandas()[frame.columns], frame)


METHODS = {"competition": "min", "dense": "dense", "modified": "max", "fractional": "average", "ordinal": "first"}


@pytest.mark.parametrize("method", METHODS)
@given(
    st.lists(st.tuples(st.sampled_from("xy"), st.none() | st.integers(-3, 3)), min_size=1, max_size=20), st.booleans()
)
def test_ranks_agree_with_pandas(method, rows, ascending):
    frame = pd.DataFrame(rows, columns=["group", "score"]).astype({"score": float})
    ranked = placings.rank(frame, f"score {'asc' if ascending else 'desc'}", within="group", method=method).to_pandas()
    theirs = frame.groupby("group")["score"].rank(method=METHODS[method], ascending=ascending)
    pd.testing.assert_series_equal(
        ranked["rank"].astype(float).sort_index(), theirs, check_names=False, check_index_type=False
    )
    assert ranked["rank"].dtype == ("float64" if (theirs % 1 > 0).any() else "Int64")
