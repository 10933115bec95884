"""The chosen columns of a table as points."""

from dataclasses import dataclass

import numpy as np

from playground.files.errors import FileError, excerpt
from playground.files.tables.choice import Columns, check_columns
from playground.files.tables.grid import batches
from playground.files.tables.labels import NO_CLASS, read_classes
from playground.files.tables.layout import ragged_row
from playground.files.tables.numbers import Fault, Kind, kind_of
from playground.files.tables.options import Unclear
from playground.files.tables.table import Column, Table, folded
from playground.files.tables.traits import held_out_column
from playground.methods import Task
from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.text import tr, translatable

_YES = {"1", "1.0", "true", "yes"}
_NO = {"0", "0.0", "false", "no", ""}
_NOT_A_FLAG = translatable(
    "Line {line}: “{value}” in column “{column}” must be 0, 1, true or false."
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
    markers: tuple[str, ...]  # those of its columns


def extract(table: Table, columns: Columns) -> Dataset:
    table.check_doubt()
    check_columns(table, columns)
    is_svm = columns.task == "svm"
    used = columns.inputs + columns.targets
    numeric = [table.columns[c] for c in (columns.inputs if is_svm else used)]
    _check_ragged_rows(table, used)
    if faulty := [(column.numbers.fault, column) for column in numeric if column.numbers.fault]:
        fault, column = min(faulty, key=lambda pair: pair[0].row)
        raise _refusal(table, column, fault)

    values = np.column_stack([column.numbers.values for column in numeric])
    names = tuple(column.name for column in numeric)
    complete: Mask = np.isfinite(values.sum(axis=1))
    classes = np.zeros(table.rows, dtype=np.intp)
    class_names: tuple[str, ...] = ()
    if is_svm:
        classes, class_names = read_classes(table, table.columns[columns.targets[0]], complete)
        complete &= classes != NO_CLASS
        if len(numeric) == 1:
            values = np.column_stack([values, np.zeros(table.rows)])
            names += ("x₂",)
    if not complete.any():
        chosen = ", ".join(f"“{excerpt(table.names[c])}”" for c in used)
        message = tr("No row has a value in each of the columns {names}.", names=chosen)
        raise Unclear(message, "columns")
    return Dataset(
        columns.task,
        frozen(values[complete]),
        frozen(classes[complete]),
        class_names,
        names,
        tuple(table.lines[row] for row in np.flatnonzero(~complete).tolist()),
        frozen(_held_out(table, used)[complete]),
        tuple(dict.fromkeys(marker for c in used for marker in table.columns[c].markers)),
    )


def _refusal(table: Table, column: Column, fault: Fault) -> FileError:
    """Only the file can mend a slip such as 4o. A word may be a marker, or a second header."""
    if not column.is_numeric:
        fault = fault._replace(remedy="columns")
    elif kind_of(cell := column.cells[fault.row]) is Kind.WORD and not cell[0].isdigit():
        fault = fault._replace(remedy=fault.remedy or "missing")
    return table.error(column, fault)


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
                if not column.is_dated
            )
            is_skipped = table.ragged[row] <= max(used)
            if not (is_skipped or (in_place and table.ragged[row] >= last)):
                raise ragged_row(table.lines[row], table.ragged[row], len(table.columns))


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
