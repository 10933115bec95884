"""A table's columns, each read as far as it can be. A fault waits until its column is used."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

import numpy as np

from playground.files.errors import FileError, excerpt
from playground.files.tables.grid import batches
from playground.files.tables.missing import marker_value, without_sentinels
from playground.files.tables.numbers import NO_VALUE, Fault, Numbers, read_numbers
from playground.files.tables.options import ReadOptions, Unclear
from playground.limits import MAX_CLASSES
from playground.text import tr

# What a format such as ARFF declares a column to be.
Role = Literal["", "labels", "target", "aside"]

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"\d{{4}}([-/]\d\d?\b|\. ?\d\d?\.|[- ]?[qmw]\d|년|[- ]{_MONTH})"
    r"|\d\d?([-/.]\d\d?[-/.]\d\d|/\d{4}|:\d\d)"
    rf"|(\d\d?[- ])?{_MONTH}[- ,]+\d|\d\d?[- ]{_MONTH}$",
    re.IGNORECASE,
)


def folded(text: str) -> str:
    """What is left of a name or a label when case, spacing and Unicode form do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def label_key(cell: str) -> str:
    """What two spellings of one class have in common."""
    return folded(cell).rstrip(".") or cell


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: tuple[str, ...] = field(repr=False)
    numbers: Numbers = field(repr=False)
    levels: frozenset[float | str]  # its different values, counted no further than the class limit
    is_named: bool
    role: Role
    # The texts that mean "no value" if the column is read as labels, and the numbers that do.
    gaps: frozenset[str]
    sentinels: tuple[str, ...]

    @property
    def is_numeric(self) -> bool:
        return self.numbers.prevail

    @property
    def markers(self) -> tuple[str, ...]:
        """What was taken for a missing value, and could be a value: −99.99, or NA as a label."""
        words = () if self.is_numeric else sorted(filter(str.isalpha, self.gaps))
        return (*self.sentinels, *words)

    @property
    def is_dated(self) -> bool:
        """Whether it holds dates or times of day."""
        if self.is_numeric:
            return False
        cells = list(islice((cell for cell in self.cells if cell not in self.gaps), 20))
        return 2 * sum(bool(_DATE.match(cell)) for cell in cells) > len(cells)


@dataclass(frozen=True, eq=False)
class Source:
    """A file's lines, and the way to read them with other options."""

    lines: Sequence[str] = field(repr=False)
    reader: Callable[[ReadOptions], "Table"]
    is_free_form: bool = False  # no format fixes its header, rows and decimal mark

    def read(self, options: ReadOptions | None = None) -> "Table":
        """If the layout is not found, the table has no columns, and its doubt says why."""
        try:
            table = self.reader(options or ReadOptions())
        except Unclear as error:
            table = Table((), (), doubt=error.with_traceback(None))
        return replace(table, source=self)


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    lines: tuple[int, ...] = field(repr=False)  # each row's line in the file
    notes: tuple[str, ...] = ()
    # Rows whose cells may have slipped into other columns, with the number of their cells.
    ragged: Mapping[int, int] = field(default_factory=dict, repr=False)
    header_line: int = 0
    # What the user must settle before the table is used.
    doubt: Unclear | None = None
    source: Source = Source((), lambda options: Table((), ()))

    def check_doubt(self) -> None:
        if self.doubt:
            raise Unclear(str(self.doubt), self.doubt.remedy)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def rows(self) -> int:
        return len(self.lines)

    def preview(self, n: int) -> tuple[tuple[str, ...], ...]:
        """The first `n` rows as the text of their cells."""
        rows = zip(*(column.cells[:n] for column in self.columns), strict=True)
        return tuple(tuple(map(str.strip, row)) for row in rows)

    def error(self, column: Column, fault: Fault) -> FileError:
        value, name = excerpt(column.cells[fault.row].strip()), excerpt(column.name)
        message = tr(fault.message, line=self.lines[fault.row], value=value, column=name)
        return Unclear(message, fault.remedy) if fault.remedy else FileError(message)


def make_columns(
    names: Sequence[str],
    cells: Sequence[tuple[str, ...]],
    separator: str,
    options: ReadOptions,
    roles: Sequence[Role] = (),
) -> tuple[Column, ...]:
    """Columns whose names all differ. An empty name is made up."""
    words = {folded(marker) for marker in options.missing or () if marker_value(marker) is None}
    marked = [
        _matching(texts, lambda cell: folded(cell) in words) if words else set() for texts in cells
    ]
    blanked = [
        ["" if cell in gaps else cell for cell in texts] if gaps else texts
        for texts, gaps in zip(cells, marked, strict=True)
    ]
    read = read_numbers(blanked, separator, options.decimal)
    columns: list[Column] = []
    taken: set[str] = set()
    for c, given in enumerate(names):
        role = roles[c] if c < len(roles) else ""
        name = unicodedata.normalize("NFC", given.strip()) or tr("Column {number}", number=c + 1)
        while name in taken:
            name = f"{name} ({c + 1})"
        taken.add(name)
        numbers, sentinels = without_sentinels(read[c], options.missing)
        gaps = {"", *marked[c]}
        if numbers.word_cells and (options.missing is None or numbers.prevail):
            gaps |= _matching(cells[c], NO_VALUE.fullmatch)
        if numbers.word_cells and sentinels:
            emptied = np.isnan(numbers.values) & ~np.isnan(read[c].values)
            gaps |= {cells[c][row] for row in np.flatnonzero(emptied).tolist()}
        levels = _levels(cells[c], numbers, gaps)
        columns.append(
            Column(name, cells[c], numbers, levels, bool(given), role, frozenset(gaps), sentinels)
        )
    return tuple(columns)


def _matching(cells: tuple[str, ...], test: Callable[[str], object]) -> set[str]:
    return {cell for batch in batches(cells) for cell in set(batch) if test(cell)}


def _levels(cells: tuple[str, ...], numbers: Numbers, gaps: set[str]) -> frozenset[float | str]:
    if numbers.prevail:
        values = np.unique(numbers.values[~np.isnan(numbers.values)])
        return frozenset(values[: MAX_CLASSES + 1].tolist())
    levels: set[str] = set()
    for batch in batches(cells):
        levels |= set(map(label_key, set(batch) - gaps))
        if len(levels) > MAX_CLASSES:
            break
    return frozenset(sorted(levels)[: MAX_CLASSES + 1])
