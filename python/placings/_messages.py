"""Faults and notices."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from . import _native


@dataclass(frozen=True)
class Message:
    """A fault or a notice. It prints with its place and its cure."""

    code: str
    message: str
    help: str | None
    places: list[dict[str, Any]]
    fixes: list[dict[str, Any]]
    text: str = field(repr=False)
    kind: str | None = None
    weight: str | None = None
    phrase: dict[str, Any] | None = field(default=None, repr=False)
    message_parts: list[dict[str, str]] = field(default_factory=list, repr=False)
    help_parts: list[dict[str, str]] = field(default_factory=list, repr=False)
    tie: dict[str, Any] | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.text


class Error(Exception):
    """Bad rules, a bad table, or a file that cannot be read or written."""

    def __init__(self, text: str, faults: list[Message] | None = None) -> None:
        super().__init__(text)
        self.faults = faults or []


class TieError(Error):
    """A tie that a person must settle."""


class Notice(UserWarning):
    """Something that a run went on from, but a person should know."""


@contextmanager
def raising() -> Iterator[None]:
    try:
        yield
    except _native.Failure as failure:
        told = json.loads(str(failure))
        faults = [Message(**fault) for fault in told["faults"]]
        kind = TieError if all(fault.kind == "tie" for fault in faults) else Error
        raise kind(told["text"], faults) from None
