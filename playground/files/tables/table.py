"""A table's columns, each read as far as it can be. A fault waits until its column is used."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from playground.files.errors import FileError, excerpt
from playground.files.tables.grid import batches
from playground.files.tables.numbers import NO_VALUE, Fault, Numbers, read_numbers
from playground.limits import MAX_CLASSES
from playground.text import tr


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

    @property
    def is_numeric(self) -> bool:
        return self.numbers.prevail


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    lines: tuple[int, ...] = field(repr=False)  # each row's line in the file
    notes: tuple[str, ...] = ()
    # Rows whose cells may have slipped into other columns, with the number of their cells.
    ragged: Mapping[int, int] = field(default_factory=dict, repr=False)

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
        return FileError(tr(fault.message, line=self.lines[fault.row], value=value, column=name))


def make_columns(
    names: Sequence[str], cells: Sequence[tuple[str, ...]], separator: str
) -> tuple[Column, ...]:
    """Columns whose names all differ. An empty name is made up."""
    columns: list[Column] = []
    taken: set[str] = set()
    for given, texts, numbers in zip(names, cells, read_numbers(cells, separator), strict=True):
        position = len(columns) + 1
        name = unicodedata.normalize("NFC", given.strip()) or tr("Column {number}", number=position)
        while name in taken:
            name = f"{name} ({position})"
        taken.add(name)
        columns.append(Column(name, texts, numbers, _levels(texts, numbers), bool(given)))
    return tuple(columns)


def _levels(cells: tuple[str, ...], numbers: Numbers) -> frozenset[float | str]:
    if numbers.prevail:
        values = np.unique(numbers.values[~np.isnan(numbers.values)])
        return frozenset(values[: MAX_CLASSES + 1].tolist())
    levels: set[str] = set()
    for batch in batches(cells):
        levels |= {label_key(cell) for cell in set(batch) if not NO_VALUE.fullmatch(cell)}
        if len(levels) > MAX_CLASSES:
            break
    return frozenset(sorted(levels)[: MAX_CLASSES + 1])
