"""Weka's ARFF, through scipy's reader."""

import csv
import html
import io
import re
from itertools import islice

from playground.files.errors import FileError
from playground.files.tables.grid import batches, tidy
from playground.files.tables.limits import SPARE_ROWS, check_size
from playground.files.tables.options import ReadOptions
from playground.files.tables.table import Role, Table, make_columns
from playground.models.runtime import checkpoint
from playground.text import shortened, tr

_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")


def is_arff(lines: list[str]) -> bool:
    content = (line for line in map(str.strip, islice(lines, SPARE_ROWS)) if line[:1] not in "%")
    return next(content, "").lower().startswith("@relation")


class _Feed(io.StringIO):
    """Hands scipy the lines, and keeps the count of them that its errors and rows lack."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__()
        self._lines = enumerate(map(str.strip, lines), start=1)
        self._attributes = 0
        self._in_data = False
        self.line = 0
        self.rows: list[int] = []

    def __next__(self) -> str:  # type: ignore[override]
        checkpoint()
        self.line, text = next(pair for pair in self._lines if pair[1][:1] not in "%")
        if self._in_data:
            self.rows.append(self.line)
            # scipy would drop the values that are too many.
            values = _QUOTED.sub("", text).rstrip(",").count(",") + 1
            if values > self._attributes or text.startswith("{"):
                raise ValueError
        else:
            self._attributes += text.lower().startswith("@attribute")
            self._in_data = text.lower().startswith("@data")
        check_size(len(self.rows), self._attributes)
        # scipy keeps labels as ASCII.
        return text.encode("ascii", "xmlcharrefreplace").decode() + "\n"


def read_arff(lines: list[str], options: ReadOptions) -> Table:
    from scipy.io import arff

    feed = _Feed(lines)
    try:
        records, declared = arff.loadarff(feed)
    except FileError:
        raise
    except NotImplementedError:
        raise FileError(
            tr("ARFF with string attributes cannot be read. Remove them, or save it as CSV.")
        ) from None
    except (ValueError, OSError, LookupError, StopIteration, AssertionError, csv.Error):
        if not feed.rows:
            raise FileError(
                tr("The ARFF declarations up to line {line} cannot be read.", line=feed.line)
            ) from None
        raise FileError(
            tr(
                "Line {line}: “{value}” is not a value of the declared kind for each attribute. "
                "Sparse ARFF is not read.",
                line=feed.line,
                value=shortened(lines[feed.line - 1].strip()),
            )
        ) from None
    if not feed.rows or len(declared.names()) < 2:
        raise FileError(tr("No rows of numbers were found."))
    cells = [
        tuple(_text(value) for batch in batches(records[name].tolist()) for value in batch)
        for name in declared.names()
    ]
    # By Weka's convention the last attribute is the one to predict.
    roles: list[Role] = ["aside" if kind == "nominal" else "" for kind in declared.types()]
    roles[-1] = "labels" if roles[-1] else "target"
    names = [_text(name.strip("'\"").encode()) for name in declared.names()]
    columns = make_columns(
        names, cells, ",", ReadOptions(missing=options.missing, decimal="."), roles
    )
    return Table(columns, tuple(feed.rows))


def _text(value: object) -> str:
    if isinstance(value, bytes):
        return tidy(html.unescape(value.decode()))
    return "?" if value is None or value != value else tidy(str(value))
