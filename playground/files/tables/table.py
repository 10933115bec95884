"""A table's columns, each read as far as it can be. A fault waits until its column is used."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from playground.dates import DateOrder
from playground.files.errors import FileError
from playground.files.tables.dated import UNCLEAR_ORDER, read_dates, with_times
from playground.files.tables.grid import batches
from playground.files.tables.missing import marker_value, without_sentinels
from playground.files.tables.numbers import NO_VALUE, Fault, Numbers, read_numbers
from playground.files.tables.options import ReadOptions, Unclear
from playground.limits import MAX_CLASSES
from playground.text import shortened, tr

# What a format such as ARFF declares a column to be.
Role = Literal["", "labels", "target", "aside"]


def folded(text: str) -> str:
    """What is left of a name or a label when case, spacing and Unicode form do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def commonest_spellings(
    counts: Counter[str], key_of: Mapping[str, float | str | None]
) -> dict[float | str, str]:
    """How most of the cells that share a key spell it, in the alphabet's order."""
    found: dict[float | str, str] = {}
    for cell, _ in counts.most_common():
        if (key := key_of.get(cell)) is not None:
            found.setdefault(key, " ".join(unicodedata.normalize("NFC", cell).split()))
    # In the alphabet "+" comes before "-", which would make it t = −1.
    return dict(sorted(found.items(), key=lambda pair: (pair[0] == "+", label_key(pair[1]))))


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
    # A column of dates as decimal years, in each order of day, month and year that it allows.
    dates: Mapping[DateOrder, Numbers] = field(default_factory=dict, repr=False)

    @property
    def is_numeric(self) -> bool:
        """Whether it holds numbers, or dates that are read as such."""
        return self.numbers.prevail

    @property
    def is_dated(self) -> bool:
        return bool(self.dates)

    @property
    def is_measured(self) -> bool:
        return self.is_numeric and not self.is_dated

    @property
    def markers(self) -> tuple[str, ...]:
        """What was taken for a missing value, and could be a value: −99.99, or NA as a label."""
        words = () if self.is_numeric else sorted(filter(str.isalpha, self.gaps))
        return (*self.sentinels, *words)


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

    @property
    def date_orders(self) -> tuple[DateOrder, ...]:
        """The orders between which some column of dates leaves the choice."""
        unclear = (column.dates for column in self.columns if len(column.dates) > 1)
        return tuple(dict.fromkeys(order for dates in unclear for order in dates))

    def with_date_order(self, order: DateOrder) -> "Table":
        """A column that does not allow this order stays as it is."""
        columns = (replace(c, numbers=c.dates.get(order, c.numbers)) for c in self.columns)
        return replace(self, columns=tuple(columns))

    def preview(self, n: int) -> tuple[tuple[str, ...], ...]:
        """The first `n` rows as the text of their cells."""
        rows = zip(*(column.cells[:n] for column in self.columns), strict=True)
        return tuple(tuple(map(str.strip, row)) for row in rows)

    def error(self, column: Column, fault: Fault) -> FileError:
        value, name = shortened(column.cells[fault.row].strip()), shortened(column.name)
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
        if sentinels:
            emptied = np.isnan(numbers.values) & ~np.isnan(read[c].values)
            gaps |= {cells[c][row] for row in np.flatnonzero(emptied).tolist()}
        levels = _levels(cells[c], numbers, gaps)
        columns.append(
            Column(name, cells[c], numbers, levels, bool(given), role, frozenset(gaps), sentinels)
        )
    return tuple(map(_with_dates, columns, [*columns[1:], None]))


def _with_dates(column: Column, following: Column | None) -> Column:
    def filled(column: Column) -> Sequence[str]:
        has_gaps = len(column.gaps) > 1
        return (
            [c if c not in column.gaps else "" for c in column.cells] if has_gaps else column.cells
        )

    name, cells = folded(column.name), filled(column)
    if not (dates := read_dates(name, cells, column.is_numeric)):
        return column
    if following and next(iter(dates.values())).prevail:
        clock = folded(following.name) if following.is_named else ""
        joined = with_times(cells, clock, filled(following))
        if joined and (timed := read_dates(name, joined, False)):
            column, dates = replace(column, cells=joined), timed
    numbers, *others = dates.values()
    if others:
        differs = ~np.isnan(numbers.values) & (numbers.values != others[0].values)
        numbers = replace(numbers, fault=Fault(int(differs.argmax()), UNCLEAR_ORDER, "date_order"))
    levels = _levels(column.cells, numbers, set(column.gaps))
    return replace(column, numbers=numbers, levels=levels, dates=dates)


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
