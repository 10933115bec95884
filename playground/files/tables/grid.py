"""Rows of cells, as every format gives them, before anyone knows which row is the header."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from playground.files.tables.limits import MAX_COLUMNS, SPARE_ROWS, check_size
from playground.models.runtime import checkpoint
from playground.text import one_line

Row = tuple[str, ...]

# Ends a fraction that a workbook holds as a number, so that its decimal point is beyond doubt.
# No other cell ends in a space. A subclass of str would burden the garbage collector.
STORED = " "

_Item = TypeVar("_Item")
_BATCH = 4096
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\u200e\u200f\ufeff]")


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty. Cells hold no line break or NUL."""

    rows: list[Row]
    lines: list[int]
    separator: str = ""
    begins_quoted: bool = False  # most rows do, as when R writes row names
    text: Sequence[str] = ()  # the file's lines, which show how names are aligned


def collect(numbered_rows: Iterable[tuple[int, Row]], separator: str = "") -> Grid:
    """Gather (line, row) pairs, and stop as soon as they pass a limit."""
    rows: list[Row] = []
    lines: list[int] = []
    cells = 0
    for line, row in numbered_rows:
        if not any(row):
            continue
        if len(row) > MAX_COLUMNS:
            check_size(0, len(trimmed(row)))
            row = row[:MAX_COLUMNS]
        rows.append(row)
        lines.append(line)
        cells += len(row)
        if not len(rows) % 256:
            checkpoint()
            check_size(len(rows), cells // len(rows), SPARE_ROWS)
    return Grid(rows, lines, separator)


def trimmed(row: Row) -> Row:
    """The row without its empty cells at the end."""
    end = len(row)
    while end and not row[end - 1]:
        end -= 1
    return row[:end]


def tidy(cell: str) -> str:
    """The cell on one line, without what cannot be seen."""
    if cell.isprintable():
        return cell.strip()
    return one_line(_INVISIBLE.sub("", cell)).strip()


def batches(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    """Slices short enough that no call on one keeps other threads waiting."""
    for start in range(0, len(items), _BATCH):
        checkpoint()
        yield items[start : start + _BATCH]
