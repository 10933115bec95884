"""The chosen columns of a table as points."""

import unicodedata
from collections import Counter
from dataclasses import dataclass

import numpy as np

from playground.files.errors import FileError, excerpt
from playground.files.tables.choice import Columns, Task, check_columns, held_out_column
from playground.files.tables.grid import batches
from playground.files.tables.layout import ragged_row
from playground.files.tables.numbers import NO_VALUE, Fault, Kind, kind_of
from playground.files.tables.table import Column, Table, folded
from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.scene.limits import MAX_CLASSES
from playground.text import tr, translatable

_NO_CLASS = -1
_YES = {"1", "1.0", "true", "yes"}
_NO = {"0", "0.0", "false", "no", ""}
_NOT_A_FLAG = translatable(
    "Line {line}: “{value}” in column “{column}” must be 0, 1, true or false."
)
_EXTRA_CLASS = translatable(
    "Line {line}: “{value}” in column “{column}” is a seventh class, and six is the limit. "
    "Correct it or choose another column of labels."
)


@dataclass(frozen=True, eq=False)
class Dataset:
    task: Task
    values: Floats  # [x, t₁ … t_K] or [x₁, x₂] in each row
    classes: Indices  # into class_names, whose first is t = −1; zeros for regression
    class_names: tuple[str, ...]  # empty for regression
    names: tuple[str, ...]
    skipped_lines: tuple[int, ...]  # dropped for a missing value
    held_out: Mask


def extract(table: Table, columns: Columns) -> Dataset:
    check_columns(table, columns)
    is_svm = columns.task == "svm"
    used = columns.inputs + columns.targets
    numeric = [table.columns[c] for c in (columns.inputs if is_svm else used)]
    _check_ragged_rows(table, used)
    if faulty := [(column.numbers.fault, column) for column in numeric if column.numbers.fault]:
        fault, column = min(faulty, key=lambda pair: pair[0].row)
        raise table.error(column, fault)

    values = np.column_stack([column.numbers.values for column in numeric])
    names = tuple(column.name for column in numeric)
    complete = ~np.isnan(values).any(axis=1)
    classes = np.zeros(table.rows, dtype=np.intp)
    class_names: tuple[str, ...] = ()
    if is_svm:
        classes, class_names = _classes(table, table.columns[columns.targets[0]])
        complete &= classes != _NO_CLASS
        if len(numeric) == 1:
            values = np.column_stack([values, np.zeros(table.rows)])
            names += ("x₂",)
    if not complete.any():
        chosen = ", ".join(f"“{excerpt(table.names[c])}”" for c in used)
        raise FileError(tr("No row has a value in each of the columns {names}.", names=chosen))
    return Dataset(
        columns.task,
        frozen(values[complete]),
        frozen(classes[complete]),
        class_names,
        names,
        tuple(table.lines[row] for row in np.flatnonzero(~complete).tolist()),
        frozen(_held_out(table, used)[complete]),
    )


def _check_ragged_rows(table: Table, used: tuple[int, ...]) -> None:
    """Refuse a row of the wrong length, unless only a last, unused column of text is affected."""
    last = len(table.columns) - 1
    ends_in_remarks = last not in used and not table.columns[last].is_numeric
    for batch in batches(list(table.ragged)):
        for row in batch:
            in_place = ends_in_remarks and all(
                kind_of(column.cells[row])
                in (Kind.MISSING, Kind.NUMBER if column.is_numeric else Kind.WORD)
                for column in table.columns
            )
            is_skipped = table.ragged[row] <= max(used)
            if not (is_skipped or (in_place and table.ragged[row] >= last)):
                raise ragged_row(table.lines[row], table.ragged[row], len(table.columns))


def _classes(table: Table, column: Column) -> tuple[Indices, tuple[str, ...]]:
    """Each row's class, and the sorted names of the classes."""
    by_number = column.is_numeric and not _has_word_class(column)
    if by_number and column.numbers.fault:
        raise table.error(column, column.numbers.fault)

    spellings: dict[str, float | str | None] = {}
    first_seen: dict[float | str, str] = {}
    for batch in batches(range(table.rows)):
        for row in batch:
            cell = column.cells[row]
            if cell in spellings:
                continue
            value = float(column.numbers.values[row])
            is_word = not (by_number or NO_VALUE.fullmatch(cell))
            key = value if not np.isnan(value) else folded(cell) if is_word else None
            spellings[cell] = key
            if key is not None and key not in first_seen:
                first_seen[key] = " ".join(unicodedata.normalize("NFC", cell).split())
                if len(first_seen) > MAX_CLASSES:
                    raise table.error(column, Fault(row, _EXTRA_CLASS))

    if by_number:
        numbers = _with_partner(sorted(map(float, first_seen)))
        keys: list[float | str] = list(numbers)
        names = ("−1", "+1") if numbers == [-1, 1] else tuple(map(_class_name, numbers))
    else:
        keys = sorted(first_seen, key=lambda key: (key == "+", folded(first_seen[key])))
        names = tuple(first_seen[key] for key in keys)
    codes = {cell: _NO_CLASS if key is None else keys.index(key) for cell, key in spellings.items()}
    return np.fromiter(map(codes.__getitem__, column.cells), np.intp, table.rows), names


def _has_word_class(column: Column) -> bool:
    """Whether a word among numeric labels is a class, as in 1, 2, other. Once, it is a slip."""
    if not column.numbers.word_cells:
        return False
    unread = np.flatnonzero(np.isnan(column.numbers.values)).tolist()
    counts: Counter[str] = Counter()
    for batch in batches(unread):
        counts.update(folded(column.cells[row]) for row in batch)
    return all(count > 1 or NO_VALUE.fullmatch(word) for word, count in counts.items())


def _with_partner(labels: list[float]) -> list[float]:
    """A lone +1, −1 or 0 is one half of a well-known pair."""
    if labels in ([1], [-1]):
        return [-1.0, 1.0]
    return [0.0, 1.0] if labels == [0] else labels


def _class_name(label: float) -> str:
    return repr(label + 0.0).removesuffix(".0").replace("-", "−")


def _held_out(table: Table, used: tuple[int, ...]) -> Mask:
    position = held_out_column(table)
    if position is None or position in used:
        return np.zeros(table.rows, dtype=np.bool_)
    column = table.columns[position]
    flags: dict[str, bool] = {}
    for cell in dict.fromkeys(column.cells):
        if folded(cell) not in _YES | _NO:
            raise table.error(column, Fault(column.cells.index(cell), _NOT_A_FLAG))
        flags[cell] = folded(cell) in _YES
    return np.fromiter(map(flags.__getitem__, column.cells), np.bool_, table.rows)
