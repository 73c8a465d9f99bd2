"""What docs/compatibility.md promises of Python. A release may add to this, and changes none of it."""

import dataclasses
import inspect

import placings
from placings import Result

CALLS = {
    placings.run: "rules table * tables values language strict",
    placings.rank: "table by * within method tiers top ties round language strict",
    placings.presets: "table * language",
    Result.view: "self name",
    Result.rows: "self",
    Result.to_pandas: "self",
    Result.to_polars: "self",
    Result.explain: "self who",
    Result.cutoffs: "self",
    Result.diff: "self other * id ranks",
    Result.write: "self path * format raw bom title background logo certificate",
    Result.lookup: "self path * codes cards address ranks replace title logo",
    Result.__arrow_c_stream__: "self requested_schema",
}
FIELDS = {
    placings.Message: "kind code message help places fixes weight phrase message_parts help_parts tie",
    placings.Explanation: "entrant summary reasons",
    placings.Preset: "name title topic about roles runs",
    placings.Role: "name about is_optional is_many columns",
}


def test_calls_keep_their_arguments():
    for call, promised in CALLS.items():
        positional, _, named = (part.split() for part in promised.partition("*"))
        parameters = list(inspect.signature(call).parameters)
        assert parameters[: len(positional)] == positional and set(named) <= set(parameters)


def test_names_stay(root):
    reading = dict.fromkeys(
        ["columns", "source", "sheet", "sheets", "format", "encoding", "delimiter", "decimal", "keep_rows"]
    )
    result = placings.run("medal-table", root / "examples/medal-table.csv", **reading)
    assert (result.columns[0], result.views, result.notices, len(result)) == ("rank", ["Results"], [], 5)
    for kind, promised in FIELDS.items():
        assert set(promised.split()) <= {field.name for field in dataclasses.fields(kind)}
    assert issubclass(placings.TieError, placings.Error) and issubclass(placings.Notice, UserWarning)
