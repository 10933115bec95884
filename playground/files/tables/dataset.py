"""The chosen columns of a table as points."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from playground.files.errors import FileError
from playground.files.tables.choice import Columns, check_columns
from playground.files.tables.grid import batches
from playground.files.tables.kept import classes_named, kept_column, label_column, named_as
from playground.files.tables.labels import NO_CLASS, read_classes
from playground.files.tables.layout import ragged_row
from playground.files.tables.numbers import Fault, Kind, kind_of
from playground.files.tables.options import Unclear
from playground.files.tables.table import Column, Table, folded
from playground.files.tables.traits import held_out_column, is_blank
from playground.limits import MAX_WORDS
from playground.methods import Task
from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.scene import table as scene
from playground.scene.split import Split
from playground.text import shortened, tr, translatable

# The second input of an SVM that has only one. It is zero throughout.
LEVEL_INPUT = "x₂"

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
    table: scene.KeptTable  # every row, and every column that could be chosen instead
    dates: tuple[str, ...]  # the names of the columns of dates
    unkept: tuple[str, ...]  # those of free text or faulty numbers
    split: Split | None = None  # to be made in place of `held_out`


def extract(table: Table, columns: Columns, only: Sequence[str] | None = None) -> Dataset:
    """Of an SVM's classes, `only` these become points."""
    table.check_doubt()
    check_columns(table, columns)
    is_svm = columns.task == "svm"
    used = columns.inputs + columns.targets
    numeric = [table.columns[c] for c in (columns.inputs if is_svm else used)]
    check_ragged_rows(table, used)
    if faulty := [(column.numbers.fault, column) for column in numeric if column.numbers.fault]:
        fault, column = min(faulty, key=lambda pair: pair[0].row)
        raise refusal(table, column, fault)

    values = np.column_stack([column.numbers.values for column in numeric])
    names = tuple(column.name for column in numeric)
    chosen = [scene.Column(column.name, column.numbers.values) for column in numeric]
    complete: Mask = np.isfinite(values.sum(axis=1))
    classes, aside = np.zeros(table.rows, dtype=np.intp), np.zeros(table.rows, bool)
    class_names: tuple[str, ...] = ()
    if is_svm:
        column = table.columns[columns.targets[0]]
        labels = label_column(column)
        aside = aside if only is None else _other_classes(column, labels, only)
        classes, class_names = read_classes(table, column, complete & ~aside)
        complete &= (classes != NO_CLASS) & ~aside
        chosen.append(named_as(labels, column.name, classes, class_names))
        if len(numeric) == 1:
            values = np.column_stack([values, np.zeros(table.rows)])
            names += (scene.distinct([*table.names, LEVEL_INPUT])[-1],)
            chosen.append(scene.Column(names[1], values[:, 1]))
    if not complete.any():
        listed = ", ".join(f"“{shortened(table.names[c])}”" for c in used)
        message = tr("No row has a value in each of the columns {names}.", names=listed)
        raise Unclear(message, "columns")
    held_out = frozen(_held_out(table, used))
    labels_name = table.names[columns.targets[0]] if is_svm else ""
    kept, unkept = _kept_columns(table, chosen, complete | aside)
    return Dataset(
        columns.task,
        frozen(values[complete]),
        frozen(classes[complete]),
        class_names,
        names,
        tuple(table.lines[row] for row in np.flatnonzero(~complete & ~aside).tolist()),
        frozen(held_out[complete]),
        tuple(dict.fromkeys(marker for c in used for marker in table.columns[c].markers)),
        scene.KeptTable(kept, frozen(~complete), held_out, labels_name),
        tuple(c.name for c in table.columns if c.is_dated and c.is_numeric),
        unkept,
    )


def _other_classes(column: Column, labels: scene.Column | None, only: Sequence[str]) -> Mask:
    if labels is None:
        raise FileError(
            tr(
                "Column “{column}” has more than {limit} different values, and so no classes.",
                column=shortened(column.name),
                limit=MAX_WORDS,
            )
        )
    codes = [labels.words.index(word) for word in classes_named(labels.words, only)]
    return ~np.isin(labels.codes, [-1, *codes])


def _kept_columns(
    table: Table, chosen: list[scene.Column], is_sound: Mask
) -> tuple[tuple[scene.Column, ...], tuple[str, ...]]:
    """In the file's order; and the names of those that hold something and cannot be kept."""
    ready = {column.name: column for column in chosen}
    # The cells of a row that is too short may have slipped into other columns.
    slipped = [row for row in table.ragged if not is_sound[row]]
    kept, unkept, flags = [], [], held_out_column(table)
    for position, source in enumerate(table.columns):
        if source.name not in ready and (position == flags or is_blank(source)):
            continue
        column = ready.pop(source.name) if source.name in ready else kept_column(source)
        if column is None:
            unkept.append(source.name)
        else:
            kept.append(column.with_gaps(slipped))
    return (*kept, *ready.values()), tuple(unkept)


def refusal(table: Table, column: Column, fault: Fault) -> FileError:
    """Only the file can mend a slip such as 4o. A word may be a marker, or a second header."""
    if not column.is_numeric:
        fault = fault._replace(remedy="columns")
    elif kind_of(cell := column.cells[fault.row]) is Kind.WORD and not cell[0].isdigit():
        fault = fault._replace(remedy=fault.remedy or "missing")
    return table.error(column, fault)


def check_ragged_rows(table: Table, used: tuple[int, ...]) -> None:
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
