"""Rules and settings as the library takes them, which is as text."""

import json
import os
from collections.abc import Mapping
from datetime import timedelta
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from ._tables import plain

Rules = str | os.PathLike[str] | Mapping[str, Any]


def as_typed(value: object) -> str:
    """As a cell would have it."""
    if isinstance(value, list | tuple):
        return ",".join(map(as_typed, value))
    if isinstance(value, timedelta):
        minutes, seconds = divmod(abs(value), timedelta(minutes=1))
        sign = "-" if value < timedelta() else ""
        return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds.seconds:02}.{seconds.microseconds:06}".rstrip(
            "0"
        ).rstrip(".")
    if isinstance(value, Decimal):
        return f"{value:f}"
    simple = plain(value)
    if isinstance(simple, float):
        return as_typed(Decimal(f"{simple:.15g}"))
    return str(simple).lower() if isinstance(simple, bool) else str(value)


def as_setting(value: object) -> str:
    """A list goes as JSON, so that no sign within a value can part it."""
    return json.dumps(list(map(as_typed, value))) if isinstance(value, list | tuple) else as_typed(value)


def toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(pairs(value)) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    if isinstance(value, Integral | Real | Decimal) or isinstance(plain(value), bool):
        return as_typed(value)
    return json.dumps(as_typed(value), ensure_ascii=False).replace("\x7f", "\\u007f")


def pairs(table: Mapping[Any, object]) -> list[str]:
    return [f"{toml(str(key))} = {toml(value)}" for key, value in table.items() if value is not None]


def form_of(rules: Rules) -> tuple[str, str]:
    """As for the command, a file wins over a preset of its name."""
    if isinstance(rules, Mapping):
        return "text", "\n".join(pairs(rules))
    if not isinstance(rules, str) or os.path.isfile(rules):
        return "path", os.fspath(rules)
    if not rules or any(sign in rules for sign in "=[\n"):
        return "text", rules
    return "path" if any(sign in rules for sign in "./\\") else "preset", rules
