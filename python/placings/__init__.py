"""Exact ranks, awards and a display order from a results table and short rules."""

from ._messages import Error, Message, Notice, TieError
from ._result import Explanation, Result
from ._run import rank, run

__all__ = ["Error", "Explanation", "Message", "Notice", "Result", "TieError", "rank", "run"]
