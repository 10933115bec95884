"""Which task a table is for, and which of its columns are the inputs and the targets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from playground.files.errors import FileError
from playground.files.tables import traits
from playground.files.tables.table import Table, folded
from playground.files.tables.traits import CLASS, INPUT, OUTPUT, TARGET, Evidence, is_named
from playground.limits import MAX_OUTPUTS
from playground.methods import Task
from playground.text import listed, shortened, tr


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
    preferred: Task | None = None,
) -> Columns:
    """Columns by name or by number from 1. Whatever is not given is the evident choice.

    The `preferred` task decides where a column of a few numbers may or may not be labels.
    """
    if not table.columns:
        table.check_doubt()
    xs = [_find(table, key) for key in inputs or ()]
    ts = [_find(table, key) for key in targets or ()]
    data = _data_columns(table)
    free = [c for c in data if c not in xs + ts]
    evidence = {c: traits.label_evidence(table, c, data) for c in data}
    task = task or _evident_task(table, xs, ts, free, evidence, preferred)

    if task == "svm":
        ts = ts or _svm_labels(table, xs, free, evidence)
        xs = xs or _svm_inputs(table, [c for c in free if c not in ts])
    else:
        xs = xs or _regression_input(table, free, evidence, needed=1 if ts else 2)
        ts = ts or _regression_targets(table, [c for c in free if c not in xs], evidence)
    columns = Columns(task, tuple(xs), tuple(ts))
    check_columns(table, columns)
    return columns


def likeliest_labels(table: Table) -> tuple[int, Evidence]:
    data = _data_columns(table)
    evidence = {c: traits.label_evidence(table, c, data) for c in data}
    best = _best_label(table, data, evidence)
    return best, evidence[best]


def has_choice(table: Table, preferred: Task | None = None) -> bool:
    """Whether the table could reasonably be read in another way than the evident one."""
    try:
        table.check_doubt()
        chosen = choose_columns(table, preferred=preferred)
    except FileError:
        return True
    used = {*chosen.inputs, *chosen.targets}
    _, evidence = likeliest_labels(table)
    if len(used) > 3 or not all(c in used or _is_of_no_use(table, c) for c in _positions(table)):
        return True
    if chosen.task == "svm":
        return evidence < (Evidence.LIKELY if preferred == "svm" else Evidence.SURE)
    x = table.columns[chosen.inputs[0]]
    may_be_index = len(used) > 2 and traits.counts_rows(x) and not is_named(x, INPUT)
    return evidence > Evidence.NONE or may_be_index


def check_columns(table: Table, columns: Columns) -> None:
    used = columns.inputs + columns.targets
    for position in used:
        if not 0 <= position < len(table.columns):
            raise _no_such_column(table, str(position + 1))
        if used.count(position) > 1:
            name = shortened(table.names[position])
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
    shown = [f"{c} “{shortened(name)}”" for c, name in enumerate(table.names, start=1)]
    return FileError(
        tr(
            "There is no column “{column}”. The columns are {names}.",
            column=shortened(key),
            names=listed(shown, 12),
        )
    )


def _positions(table: Table) -> range:
    return range(len(table.columns))


def _is_of_no_use(table: Table, position: int) -> bool:
    """Whether nobody would choose the column. An identifier that repeats may yet be labels."""
    column = table.columns[position]
    is_key = traits.is_identifier(table, position) and not (
        2 * len(column.levels) <= table.rows and traits.could_be_classes(column)
    )
    return is_key or traits.is_blank(column) or position == traits.held_out_column(table)


def _data_columns(table: Table) -> list[int]:
    """The columns that hold data. Each kind of other column is passed over while two remain."""
    columns, held_out = table.columns, traits.held_out_column(table)
    data = [c for c in _positions(table) if c != held_out]
    # Points are exported so, and may well lie on a level line.
    is_export = len(data) == 3 and table.names[2] == "class"
    for others in (
        {c for c in data if traits.is_blank(columns[c])},
        {c for c in data if traits.is_constant(columns[c]) and not is_export},
        {c for c in data if traits.is_identifier(table, c)},
        {c for c in data if columns[c].role == "aside"},
    ):
        if len(rest := [c for c in data if c not in others]) >= 2:
            data = rest
    return data


def _best_label(table: Table, among: list[int], evidence: dict[int, Evidence]) -> int:
    def merit(c: int) -> tuple[int, ...]:
        column = table.columns[c]
        named = is_named(column, CLASS) + is_named(column, CLASS, TARGET)
        fewness = 0 if evidence[c] else -len(column.levels)
        return evidence[c], column.role == "labels", named, fewness, c

    return max(among, key=merit)


def _evident_task(
    table: Table,
    xs: list[int],
    ts: list[int],
    free: list[int],
    evidence: dict[int, Evidence],
    preferred: Task | None,
) -> Task:
    if len(xs) > 1:
        return "svm"
    if len(ts) > 1 or not (ts or free):
        return "regression"
    label = ts[0] if ts else _best_label(table, free, evidence)
    column, strength = table.columns[label], evidence.get(label, Evidence.NONE)
    if xs and not ts and any(table.columns[c].is_measured for c in free if c != label):
        return "regression"
    if xs and column.is_numeric and not (is_named(column, CLASS) or column.role == "labels"):
        return "regression"
    if strength >= Evidence.LIKELY:
        return "svm"
    if ts and not column.is_numeric:
        return "svm" if traits.could_be_classes(column) else "regression"
    if ts and strength:
        return preferred or "svm"
    return (preferred or "regression") if strength is Evidence.POSSIBLE else "regression"


def _svm_labels(
    table: Table, xs: list[int], free: list[int], evidence: dict[int, Evidence]
) -> list[int]:
    last = len(table.columns) - 1
    # The points may all be of one class so far.
    column = table.columns[last]
    one_class = len(column.levels) == 1 and (not column.is_numeric or column.levels < {-1, 0, 1})
    if one_class and last not in xs and not any(evidence[c] for c in free):
        return [last]
    return [_best_label(table, free, evidence)] if free else []


def _as_inputs(table: Table, free: list[int], needed: int = 1) -> list[int]:
    """The numeric columns, x or x₁ first. If they are too few, extraction will say why."""
    numeric = [c for c in free if table.columns[c].is_measured]
    usable = numeric if len(numeric) >= needed else free
    named = [c for c in usable if is_named(table.columns[c], INPUT)]
    named.sort(key=lambda c: (len(table.names[c]), folded(table.names[c])))
    return named + [c for c in usable if c not in named]


def _svm_inputs(table: Table, free: list[int]) -> list[int]:
    inputs = _as_inputs(table, free)
    if len(inputs) > 2 and not is_named(first := table.columns[inputs[0]], INPUT):
        inputs = inputs[traits.counts_rows(first) :]
    return inputs[:2]


def _regression_input(
    table: Table, free: list[int], evidence: dict[int, Evidence], needed: int
) -> list[int]:
    free = [c for c in free if table.columns[c].role != "target"] or free
    inputs = _as_inputs(table, free, needed - any(c.role == "target" for c in table.columns))
    if inputs and is_named(table.columns[inputs[0]], INPUT):
        return inputs[:1]
    # In a dated table the input is the date, and no other column may stand in for it unasked.
    dated = [c for c in free if table.columns[c].is_dated]
    dated.sort(key=lambda c: not table.columns[c].is_numeric)
    measured = [c for c in inputs if evidence[c] < Evidence.SURE]
    return (dated or (measured if len(measured) >= needed else inputs))[:1]


def _regression_targets(table: Table, free: list[int], evidence: dict[int, Evidence]) -> list[int]:
    columns = table.columns
    targets = [c for c in free if columns[c].is_measured] or free[:1]
    for better in (
        {c for c in free if columns[c].role == "target" or folded(columns[c].name) == "target"},
        {c for c in free if not is_named(columns[c], INPUT, traits.UNCERTAINTY)},
        {c for c in free if not evidence[c] or is_named(columns[c], OUTPUT, TARGET)},
    ):
        targets = [c for c in targets if c in better] or targets
    return targets if len(targets) <= MAX_OUTPUTS else targets[:1]
