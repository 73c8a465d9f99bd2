"""The rules that come with placings, and which of them fit a table."""

import json
from dataclasses import dataclass, field
from typing import Unpack

from . import _native
from ._messages import raising
from ._run import Reading, options_of
from ._tables import Table, source_of


@dataclass(frozen=True)
class Role:
    """A column that rules need, and the headers of the table's columns that would fill it."""

    name: str
    about: str | None
    is_optional: bool
    is_many: bool
    columns: list[str]


@dataclass(frozen=True)
class Preset:
    """`runs` says whether it runs on the table's first rows as they are, and is `None` where there is no table."""

    name: str
    title: str
    topic: str
    about: str
    roles: list[Role] = field(repr=False)
    runs: bool | None = None


def presets(table: Table | None = None, *, language: str | None = None, **reading: Unpack[Reading]) -> list[Preset]:
    """The presets that fit a table, best first; with no table, all of them. Their words are in `language`."""
    options = options_of({}, language, False, reading)
    with raising():
        listed = json.loads(_native.presets(None if table is None else source_of(table), options))
    return [Preset(**(own | {"roles": [Role(**role) for role in own["roles"]]})) for own in listed]
