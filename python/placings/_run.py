"""The two ways in."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

from . import _native
from ._messages import Notice, raising
from ._result import Result
from ._rules import Rules, as_setting, form_of
from ._tables import Table, is_pandas, source_of


class Reading(TypedDict, total=False):
    """Each is the command's flag of that name; `format` is its `--from`, and `columns` its `--column`."""

    columns: Mapping[str, str]
    source: str
    sheet: str | int
    sheets: str | Sequence[str]
    format: str
    encoding: str
    delimiter: str
    decimal: str
    keep_rows: bool


def snapshot(table: Table) -> Table:
    """A result must not change with the caller's frame, whose memory Arrow would share."""
    return table.copy() if is_pandas(table) else table


def options_of(values: Mapping[str, object], language: str | None, strict: bool, reading: Reading) -> dict[str, Any]:
    if unknown := reading.keys() - Reading.__annotations__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    sheets, sheet = reading.get("sheets") or [], reading.get("sheet")
    options: dict[str, Any] = dict.fromkeys(Reading.__annotations__) | dict(reading)
    options |= {
        "values": [(name, as_setting(value)) for name, value in values.items()],
        "columns": list((reading.get("columns") or {}).items()),
        "sheets": [sheets] if isinstance(sheets, str) else list(sheets),
        "sheet": None if sheet is None else str(sheet),
        "keep_rows": bool(reading.get("keep_rows")),
        "language": language,
        "strict": bool(strict),
    }
    return options


def decide(
    rules: Rules,
    table: Table,
    tables: Mapping[str, Table],
    values: Mapping[str, object],
    language: str | None,
    strict: bool,
    reading: Reading,
) -> Result:
    options = options_of(values, language, strict, reading)
    table, joined = snapshot(table), [(name, snapshot(other)) for name, other in tables.items()]
    with raising():
        native = _native.run(*form_of(rules), source_of(table), [(name, source_of(it)) for name, it in joined], options)
    result = Result(native, table if is_pandas(table) else None)
    for notice in result.notices:
        warnings.warn(str(notice), Notice, stacklevel=3)
    return result


def run(
    rules: Rules,
    table: Table | None = None,
    *,
    tables: Mapping[str, Table] | None = None,
    values: Mapping[str, object] | None = None,
    language: str | None = None,
    strict: bool = False,
    **reading: Unpack[Reading],
) -> Result:
    """Applies rules to a table.

    `rules` is a preset's name, a path, TOML text or a dict. `tables` has those of the rules' joins, by name, and
    `values` changes the rules' `[values]`. `language` is a code such as `"zh"`. With `strict`, a notice that may change
    who wins is an error.

    `rules` may also be the path of work that the app saved, which then needs no `table`.
    """
    if table is None:
        form, table = form_of(rules)
        if form != "path" or not table.lower().endswith(".placings"):
            raise TypeError("run() needs a table, unless it is given a .placings file")
    return decide(rules, table, tables or {}, values or {}, language, strict, reading)


def rank(
    table: Table,
    by: str | Sequence[str],
    *,
    within: str | Sequence[str] | None = None,
    method: str | None = None,
    tiers: Mapping[str, int | str] | None = None,
    top: bool = False,
    ties: str | None = None,
    round: str | None = None,
    language: str | None = None,
    strict: bool = False,
    **reading: Unpack[Reading],
) -> Result:
    """Ranks a table by keys such as `"score desc"`.

    `tiers` has each tier's places, such as `{"Gold": 1, "Silver": "10%"}`; with `top`, those above count too.
    `language` and `strict` are as for `run`.
    """
    listed = [{"name": name, "top" if top else "count": places} for name, places in (tiers or {}).items()]
    award = {"tiers": listed, "ties": ties, "round": round} if listed or ties or round else None
    rules = {"rank": {"by": by, "within": within, "method": method}, "award": award}
    return decide(rules, table, {}, {}, language, strict, reading)
