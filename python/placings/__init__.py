"""Exact ranks, awards and a display order from a results table and short rules."""

from ._messages import Error, Message, Notice, TieError
from ._presets import Preset, Role, presets
from ._result import Explanation, Result
from ._run import rank, run

__all__ = [
    "Error",
    "Explanation",
    "Message",
    "Notice",
    "Preset",
    "Result",
    "Role",
    "TieError",
    "presets",
    "rank",
    "run",
]
