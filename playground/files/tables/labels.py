"""A column of labels as classes. 1 and 1.0 are one class, and so are "Yes" and " yes"."""

import math
from collections import Counter

import numpy as np

from playground.files.tables.grid import batches
from playground.files.tables.numbers import Fault
from playground.files.tables.table import Column, Table, commonest_spellings, label_key
from playground.limits import MAX_CLASSES
from playground.models.arrays import Indices, Mask
from playground.text import tr, translatable

NO_CLASS = -1

_Key = float | str
_EXTRA_CLASS = translatable(
    "Line {line}: “{value}” in column “{column}” is a seventh class, and six is the limit. "
    "Correct it or choose another column of labels."
)


def read_classes(table: Table, column: Column, wanted: Mask) -> tuple[Indices, tuple[str, ...]]:
    """Each row's class, and the sorted names of the classes that the wanted rows have."""
    by_number = column.is_measured and not _has_word_class(column)
    if by_number and column.numbers.fault:
        raise table.error(column, column.numbers.fault)

    key_of: dict[str, _Key | None] = {}
    seen: set[_Key | None] = {None}
    counts: Counter[str] = Counter()
    for rows in batches(np.flatnonzero(wanted).tolist()):
        counts.update(column.cells[row] for row in rows)
        for row in rows:
            if (cell := column.cells[row]) not in key_of:
                key_of[cell] = _key(column, row, by_number)
                seen.add(key_of[cell])
                if len(seen) - 1 > MAX_CLASSES:
                    raise table.error(column, Fault(row, _EXTRA_CLASS, "columns"))

    spelling = commonest_spellings(counts, key_of)
    keys: list[_Key]
    if not column.is_dated and all(isinstance(key, float) for key in spelling):
        numbers = _with_partner(sorted(map(float, spelling)))
        keys = list(numbers)
        names = ("−1", "+1") if numbers == [-1, 1] else tuple(map(_number_name, numbers))
    else:
        keys, names = list(spelling), tuple(spelling.values())
    if len(names) == 1:
        names += (tr("not {label}", label=names[0]),)
    code = {cell: keys.index(key) for cell, key in key_of.items() if key is not None}
    return np.array([code.get(cell, NO_CLASS) for cell in column.cells], dtype=np.intp), names


def _key(column: Column, row: int, by_number: bool) -> _Key | None:
    cell, value = column.cells[row], float(column.numbers.values[row])
    if not math.isnan(value):
        return value
    return None if by_number or cell in column.gaps else label_key(cell)


def _has_word_class(column: Column) -> bool:
    """Whether a word among numeric labels is a class, as in 1, 2, other. Once, it is a slip."""
    if not column.numbers.word_cells:
        return False
    counts: Counter[str] = Counter()
    for rows in batches(np.flatnonzero(np.isnan(column.numbers.values)).tolist()):
        cells = (column.cells[row] for row in rows)
        counts.update(label_key(cell) for cell in cells if cell not in column.gaps)
    return all(count > 1 for count in counts.values())


def _with_partner(labels: list[float]) -> list[float]:
    """A lone +1, −1 or 0 is one half of a well-known pair."""
    if labels in ([1], [-1]):
        return [-1.0, 1.0]
    return [0.0, 1.0] if labels == [0] else labels


def _number_name(label: float) -> str:
    return repr(label + 0.0).removesuffix(".0").replace("-", "−")
