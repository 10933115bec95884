"""Which task a table is for, and which of its columns are the inputs and the targets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from playground.files.errors import FileError, excerpt
from playground.files.tables.table import Column, Table, folded
from playground.limits import MAX_CLASSES, MAX_OUTPUTS
from playground.methods import Task
from playground.text import tr

_HELD_OUT = re.compile(r"held[_ -]?out")
_IDENTIFIER = re.compile(
    r"(.*[_ .])?id|index|idx|#|no\.?|nr\.?|obs|row|row[_ .]?names?|unnamed: 0|번호|순번|연번"
)
_INPUT = re.compile(r"x_?\d*")
_OUTPUT = re.compile(r"[ty]_?\d+")
_CLASS = re.compile(r"labels?|class|category|species|group|클래스|레이블|라벨|분류|범주")
_TARGET = re.compile(r"t|target")


@dataclass(frozen=True)
class Columns:
    """Positions count from 0. For an SVM, the one target is the column of labels."""

    task: Task
    inputs: tuple[int, ...]
    targets: tuple[int, ...]


def choose_columns(
    table: Table,
    task: Task | None = None,
    inputs: Sequence[str | int] | None = None,
    targets: Sequence[str | int] | None = None,
) -> Columns:
    """Columns by name or by number from 1. Whatever is not given is the evident choice."""
    xs = [_find(table, key) for key in inputs or ()]
    ts = [_find(table, key) for key in targets or ()]
    free = [c for c in _candidates(table) if c not in xs + ts]
    label = _best_label(table, ts[:1] or free)
    task = task or _evident_task(table, xs, ts, free, label)

    if task == "svm":
        if not ts:
            ts = [label] if label is not None else _fewest_values(table, free)
        xs = xs or _svm_inputs(table, [c for c in free if c not in ts])
    else:
        xs = xs or _as_inputs(table, free, needed=1 if ts else 2)[:1]
        ts = ts or _regression_targets(table, [c for c in free if c not in xs])
    columns = Columns(task, tuple(xs), tuple(ts))
    check_columns(table, columns)
    return columns


def has_choice(table: Table) -> bool:
    """Whether the table could reasonably be read in another way than the evident one."""
    try:
        chosen = choose_columns(table)
    except FileError:
        return True
    used = {*chosen.inputs, *chosen.targets}
    if len(used) > 3 or not used.issuperset(_candidates(table)):
        return True
    if chosen.task == "regression":
        return False
    # A few whole numbers may as well be doses or ratings, and the task a regression.
    label = table.columns[chosen.targets[0]]
    rivals = any(_label_merit(table, c) for c in chosen.inputs)
    doubtful = label.is_numeric and (len(label.levels) != 2 or rivals)
    return doubtful and chosen.targets[0] < max(used) and not _is_named(label, _CLASS, _TARGET)


def held_out_column(table: Table) -> int | None:
    return next((c for c, column in enumerate(table.columns) if _is_named(column, _HELD_OUT)), None)


def check_columns(table: Table, columns: Columns) -> None:
    used = columns.inputs + columns.targets
    for position in used:
        if not 0 <= position < len(table.columns):
            raise _no_such_column(table, str(position + 1))
        if used.count(position) > 1:
            name = excerpt(table.names[position])
            raise FileError(tr("Column “{column}” is chosen twice.", column=name))
    if columns.task == "svm":
        if len(columns.inputs) not in (1, 2) or len(columns.targets) != 1:
            raise FileError(tr("An SVM needs one or two input columns and one column of labels."))
    elif len(columns.inputs) != 1 or not 1 <= len(columns.targets) <= MAX_OUTPUTS:
        raise FileError(
            tr(
                "Regression needs one input column and from one to {limit} target columns.",
                limit=MAX_OUTPUTS,
            )
        )


def _find(table: Table, key: str | int) -> int:
    text = str(key).strip()
    if isinstance(key, str):
        if text in table.names:
            return table.names.index(text)
        matches = [c for c, name in enumerate(table.names) if folded(name) == folded(text)]
        if matches:
            return matches[0]
    if re.fullmatch(r"\d{1,4}", text) and 1 <= int(text) <= len(table.columns):
        return int(text) - 1
    raise _no_such_column(table, text)


def _no_such_column(table: Table, key: str) -> FileError:
    shown = [f"{c} “{excerpt(name)}”" for c, name in enumerate(table.names[:12], start=1)]
    names = ", ".join(shown) + (", …" if len(table.names) > len(shown) else "")
    return FileError(
        tr(
            "There is no column “{column}”. The columns are {names}.",
            column=excerpt(key),
            names=names,
        )
    )


def _is_named(column: Column, *patterns: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(folded(column.name)) for pattern in patterns)


def _candidates(table: Table) -> list[int]:
    """The columns that hold data, without identifiers and side remarks while two others remain."""
    usable = [c for c in range(len(table.columns)) if c != held_out_column(table)]
    filled = [c for c in usable if not _is_blank(table.columns[c])]
    data = [c for c in filled if not _is_identifier(table, c)]
    return next((group for group in (data, filled) if len(group) >= 2), usable)


def _is_blank(column: Column) -> bool:
    filled = column.numbers.numeric_cells + column.numbers.word_cells
    return filled == 0 or (not column.is_named and 4 * filled < len(column.cells))


def _is_identifier(table: Table, position: int) -> bool:
    column = table.columns[position]
    row_names = position == 0 and not column.is_named and table.columns[1].is_named
    if not (row_names or _is_named(column, _IDENTIFIER)):
        return False
    values = column.numbers.values
    if column.is_numeric and (values % 1 > 0).any():
        return False
    # A class_id repeats, and so may pandas' index, which has no name.
    return row_names or len(column.levels) > MAX_CLASSES or len(column.levels) == table.rows


def _label_merit(table: Table, position: int) -> tuple[int, ...]:
    """How much the column looks like labels. It is empty if the column does not."""
    column = table.columns[position]
    levels, count = column.levels, len(column.levels)
    called_class = _is_named(column, _CLASS)
    named = called_class or _is_named(column, _TARGET)
    if column.is_numeric:
        whole = all(float(level).is_integer() for level in levels)
        usual = levels <= {-1, 0, 1} or levels == {1, 2}
        repeats = count >= 2 and 2 * count <= table.rows
        fits = whole and 0 < count <= MAX_CLASSES and (called_class or usual or repeats)
        fits = fits and not _is_named(column, _INPUT, _OUTPUT)
    else:
        filled = table.rows - column.cells.count("")
        two_points = table.rows == position == 2
        repeats = 2 <= count <= MAX_CLASSES and (count < filled or two_points)
        repeats = repeats and 2 * filled > table.rows
        fits = called_class or repeats or (named and 0 < count <= MAX_CLASSES)
    if not fits:
        return ()
    return named, not column.is_numeric, count > 1, levels == {-1, 1}, position


def _best_label(table: Table, among: list[int]) -> int | None:
    labels = [c for c in among if _label_merit(table, c)]
    return max(labels, key=lambda c: _label_merit(table, c), default=None)


def _evident_task(
    table: Table, xs: list[int], ts: list[int], free: list[int], label: int | None
) -> Task:
    if len(xs) > 1:
        return "svm"
    if len(ts) > 1 or label is None:
        return "regression"
    column = table.columns[label]
    others = [c for c in free if c != label and table.columns[c].is_numeric]
    if xs and not ts and others:
        return "regression"
    if not column.is_numeric or _is_named(column, _CLASS):
        return "svm"
    # Text that is not passed over as an identifier may be an input with faults.
    return "svm" if not xs and len(others) >= 2 else "regression"


def _fewest_values(table: Table, free: list[int]) -> list[int]:
    return sorted(free, key=lambda c: (len(table.columns[c].levels), -c))[:1]


def _as_inputs(table: Table, free: list[int], needed: int = 1) -> list[int]:
    """The numeric columns, x or x₁ first. If they are too few, extraction will say why."""
    numeric = [c for c in free if table.columns[c].is_numeric]
    usable = numeric if len(numeric) >= needed else free
    named = [c for c in usable if _is_named(table.columns[c], _INPUT)]
    named.sort(key=lambda c: (len(table.names[c]), folded(table.names[c])))
    return named + [c for c in usable if c not in named]


def _svm_inputs(table: Table, free: list[int]) -> list[int]:
    inputs = _as_inputs(table, free)
    if len(inputs) > 2 and not _is_named(first := table.columns[inputs[0]], _INPUT):
        values = first.numbers.values
        if values[0] in (0, 1) and (np.diff(values) == 1).all():
            return inputs[1:3]  # the first only counts the rows
    return inputs[:2]


def _regression_targets(table: Table, free: list[int]) -> list[int]:
    numeric = [c for c in free if table.columns[c].is_numeric]
    targets = [c for c in numeric if not _is_named(table.columns[c], _INPUT)] or numeric or free[:1]
    return targets if len(targets) <= MAX_OUTPUTS else targets[:1]
