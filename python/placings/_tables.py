"""Whatever is given as a table, as the module takes it."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeGuard

from . import _native

if TYPE_CHECKING:
    import pandas


class Stream(Protocol):
    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...  # noqa: ANN401


File = str | os.PathLike[str]
Table = File | Sequence[File] | Stream | Sequence[Mapping[str, Any]]

START = datetime(1970, 1, 1)
MICROSECOND = timedelta(microseconds=1)
# The most that the module takes as units and places.
DIGITS = 38


def is_pandas(table: object) -> TypeGuard["pandas.DataFrame"]:
    return "pandas" in sys.modules and isinstance(table, sys.modules["pandas"].DataFrame)


def plain(value: Any) -> object:  # noqa: ANN401
    """One value as `frame.rs` takes it."""
    if value is None or isinstance(value, str | int | float):
        return value
    name = type(value).__name__
    if name in ("NAType", "NaTType"):
        return None
    if name in ("float16", "float32"):
        return float(str(value))
    if name in ("datetime64", "timedelta64"):
        return plain(value.astype(f"{name}[us]").item())
    if isinstance(value, Decimal):
        exponent = value.as_tuple().exponent
        if not isinstance(exponent, int):
            return None if value.is_nan() else float(value)
        whole, _, fraction = (f"{value:f}" if abs(exponent) <= 1000 else str(value)).partition(".")
        return (
            ("number", int(whole + fraction), len(fraction))
            if len(whole + fraction) <= DIGITS and abs(exponent) <= DIGITS
            else f"{whole}.{fraction}".rstrip(".")
        )
    if isinstance(value, datetime):
        moment = value.astimezone(UTC).replace(tzinfo=None) if value.tzinfo else value
        return "date", (moment - START) // MICROSECOND, 6
    if isinstance(value, date):
        return plain(datetime.combine(value, time()))
    if isinstance(value, time):
        return plain(datetime.combine(START, value.replace(tzinfo=None)) - START)
    if isinstance(value, timedelta):
        return "time", value // MICROSECOND, 6
    if getattr(value, "shape", None) == ():
        return plain(value.item())
    return (str(value),) if isinstance(value, Iterable) and not isinstance(value, bytes) else str(value)


def of_pandas(table: "pandas.DataFrame") -> _native.Frame:
    """Column by column, since Arrow has no type for one of Python's objects, in which kinds may be mixed."""
    import pandas
    import pyarrow

    frame = _native.Frame()
    for name, column in table.items():
        kind = column.dtype.categories.dtype if isinstance(column.dtype, pandas.CategoricalDtype) else column.dtype
        if (
            pandas.api.types.is_object_dtype(kind)
            or pandas.api.types.is_complex_dtype(kind)
            or isinstance(kind, pandas.PeriodDtype | pandas.IntervalDtype | pandas.SparseDtype)
        ):
            frame.add_list(str(name), list(map(plain, column)))
        else:
            frame.add_stream(pyarrow.table({str(name): pyarrow.array(column, from_pandas=True)}).__arrow_c_stream__())
    return frame


def source_of(table: Any) -> _native.Frame | list[Path]:  # noqa: ANN401
    if isinstance(table, str | os.PathLike):
        return [Path(table)]
    if is_pandas(table):
        return of_pandas(table)
    frame = _native.Frame()
    if hasattr(table, "__arrow_c_stream__"):
        # Older versions of Polars need the argument.
        frame.add_stream(table.__arrow_c_stream__(None))
    elif isinstance(table, Sequence) and all(isinstance(path, str | os.PathLike) for path in table):
        return list(map(Path, table))
    elif isinstance(table, Sequence) and all(isinstance(row, Mapping) for row in table):
        for name in dict.fromkeys(name for row in table for name in row):
            frame.add_list(str(name), [plain(row.get(name)) for row in table])
    else:
        raise TypeError(f"a table is a path, a frame or a list of dicts, and not {type(table).__name__}")
    return frame
