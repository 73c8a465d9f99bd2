"""What a run gives."""

import html
import json
import os
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native
from ._messages import Message, Notice, raising
from ._rules import as_typed

if TYPE_CHECKING:
    import pandas
    import polars

SHOWN_ROWS = 20


@dataclass(frozen=True)
class Explanation:
    """Why one entrant came out as it did. It prints as the command's `explain` does."""

    entrant: str
    summary: str
    reasons: list[dict[str, Any]] = field(repr=False)
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass
class Capsule:
    held: object

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.held


def _picture(path: str | os.PathLike[str] | None) -> bytes | None:
    return None if path is None else Path(path).read_bytes()


class Result:
    """The table to show, and the record of how it was decided. Its rows and columns are those of its first view."""

    def __init__(self, native: _native.Results, frame: "pandas.DataFrame | None") -> None:
        self._native, self._frame = native, frame

    @property
    def columns(self) -> list[str]:
        return self._native.columns()

    @property
    def notices(self) -> list[Message]:
        return [Message(**notice) for notice in json.loads(self._native.notices())]

    @property
    def views(self) -> list[str]:
        return self._native.views()

    def view(self, name: str) -> "Result":
        """The same result with just this view."""
        with raising():
            return Result(self._native.view(name), self._frame)

    def __len__(self) -> int:
        return self._native.row_count()

    def rows(self) -> list[list[str]]:
        """Each cell as it would be written."""
        return self._native.rows(len(self))

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        with raising():
            return self._native.stream(False)[1]

    def to_polars(self) -> "polars.DataFrame":
        import polars

        return polars.DataFrame(self)

    def to_pandas(self) -> "pandas.DataFrame":
        """A pandas input's columns keep their dtypes, and its index follows its rows."""
        import pandas
        import pyarrow

        with raising():
            sources, stream = self._native.stream(self._frame is not None)
        arrays = pyarrow.table(Capsule(stream)).columns
        nullable = {pyarrow.int64(): pandas.Int64Dtype(), pyarrow.bool_(): pandas.BooleanDtype()}
        made = (array.to_pandas(types_mapper=nullable.get, date_as_object=False) for array in arrays)
        if self._frame is None:
            whole: pandas.DataFrame = pandas.concat(made, axis=1, keys=self.columns)
            return whole
        own, rows = self._frame.reset_index(drop=True), arrays[-1].cast("int64").fill_null(-1).to_numpy()
        if arrays[-1].null_count:
            # A row that the rules added has no label, and a plain integer cannot be missing.
            parts = (part.convert_dtypes() if part.dtype.kind in "iub" else part for _, part in own.items())
            own = pandas.concat(parts, axis=1)
            index = pandas.Index([self._frame.index[row] if row >= 0 else None for row in rows], dtype=object)
        else:
            index = self._frame.index.take(rows)
        own = own.reindex(rows).reset_index(drop=True)
        columns = [next(made) if source is None else own.iloc[:, source] for source in sources]
        whole = pandas.concat(columns, axis=1, keys=self.columns)
        return whole.set_axis(index)

    def explain(self, who: object) -> list[Explanation]:
        """One for each entrant whose id is `who`; where the rules have no id, each that has it in any cell."""
        with raising():
            told = json.loads(self._native.explain(as_typed(who)))
        return [Explanation(own["entrant"], own["summary"], own["reasons"], text) for own, text in told]

    def cutoffs(self) -> list[dict[str, Any]]:
        """Where each tier ended, in each group."""
        with raising():
            return list(json.loads(self._native.cutoffs()))

    def diff(self, other: "Result", *, id: str | Sequence[str] = (), ranks: bool = False) -> list[dict[str, str]]:
        """Who gains and loses from this result to `other`."""
        with raising():
            return list(json.loads(self._native.diff(other._native, [id] if isinstance(id, str) else list(id), ranks)))

    def write(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        raw: bool = False,
        bom: bool = False,
        title: str | None = None,
        background: str | os.PathLike[str] | None = None,
        logo: str | os.PathLike[str] | None = None,
        certificate: str | None = None,
    ) -> None:
        """The format is `format`, or else that of the file's ending."""
        format = format or (None if certificate is None else "certificates")
        pictures = [_picture(background), _picture(logo)]
        with raising():
            notices = json.loads(self._native.write(Path(path), format, (raw, bom, title, certificate), pictures))
        for notice in notices:
            warnings.warn(str(Message(**notice)), Notice, stacklevel=2)

    def lookup(
        self,
        path: str | os.PathLike[str],
        *,
        codes: str | os.PathLike[str],
        cards: str | os.PathLike[str] | None = None,
        address: str | None = None,
        ranks: bool = False,
        replace: str | Sequence[str] = (),
        title: str | None = None,
        logo: str | os.PathLike[str] | None = None,
    ) -> int:
        """Writes a page on which each entrant reads only their own results, and gives the number of new codes.

        The file `codes` is made or added to. Keep it private, and use it again next time.
        """
        files = (Path(path), Path(codes), None if cards is None else Path(cards))
        replaced = [replace] if isinstance(replace, str) else list(replace)
        with raising():
            return self._native.lookup(files, replaced, (ranks, title, address, _picture(logo)))

    def __repr__(self) -> str:
        rows = [[repr(cell)[1:-1] if not cell.isprintable() else cell for cell in row] for row in self._head()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join([*lines, self._size()])

    def _repr_html_(self) -> str:
        def line(tag: str, row: list[str]) -> str:
            # A notebook reads what stands between dollar signs as a formula.
            cells = (html.escape(cell).replace("$", "<span>$</span>") for cell in row)
            return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"

        header, *rows = self._head()
        body = "".join(line("td", row) for row in rows)
        return f"<table><thead>{line('th', header)}</thead><tbody>{body}</tbody></table><p>{self._size()}</p>"

    def _head(self) -> list[list[str]]:
        return [self.columns, *self._native.rows(SHOWN_ROWS)]

    def _size(self) -> str:
        return self._native.size(SHOWN_ROWS)
