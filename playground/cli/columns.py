"""The flags that say how a table is read, and the points that they pick."""

import argparse
import csv
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from playground.dates import DATE_ORDERS
from playground.files.opening import remarks
from playground.files.tables import (
    Columns,
    Dataset,
    ReadOptions,
    Table,
    Unclear,
    choose_columns,
    extract,
    has_choice,
)
from playground.files.tables.choice import likeliest_labels
from playground.files.tables.kept import label_column, word_key
from playground.files.tables.options import OptionName, split_markers
from playground.files.tables.traits import Evidence, could_be_classes
from playground.limits import MAX_CLASSES
from playground.methods import Task
from playground.scene.split import Split
from playground.scene.tuning import rounded
from playground.text import shortened

_OPTIONS = [option.name for option in fields(ReadOptions)]
_ADVICE: dict[OptionName, str] = {
    "rows": "--header-row, --first-row and --last-row say where the table is.",
    "header_row": "Say which with --header-row: that line, or 0 for no header.",
    "last_row": "Say where the data end with --last-row.",
    "missing": "--missing names a marker for gaps; --first-row and --last-row say where data are.",
    "decimal": "Or name the decimal mark with --decimal.",
    "date_order": "Say which with --date-order: dmy, mdy or ymd.",
    "columns": "--inputs and --targets choose the columns.",
}


def _line(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a line's number, counted from 1")
    return int(text)


def _data_line(text: str) -> int:
    return _line(text.lstrip("0"))


def _class_list(text: str) -> list[str]:
    names = [name.strip() for row in csv.reader(text.splitlines()) for name in row]
    if not 2 <= len(set(map(word_key, names))) <= MAX_CLASSES:
        raise argparse.ArgumentTypeError("give two to six classes, comma-separated")
    return names


def _share(text: str) -> float:
    with suppress(ValueError):
        share = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if 0 <= share < 1:
            return share
    raise argparse.ArgumentTypeError("give a share from 0 to below 1, such as 0.3")


def _seed(text: str) -> int:
    if not (text.isdecimal() and int(text[:12]) <= 2**31):
        raise argparse.ArgumentTypeError(f"give a whole number from 0 to {2**31}")
    return int(text)


def add_column_flags(group: Any) -> None:
    add = group.add_argument
    for name in ("--inputs", "--targets"):
        add(name, help="columns, comma-separated, by name or number from 1")
    add("--header-row", type=_line, metavar="LINE", help="the line of the names, or 0 for none")
    add("--first-row", type=_data_line, metavar="LINE", help="the first line of data")
    add("--last-row", type=_data_line, metavar="LINE", help="the last line of data")
    add(
        "--missing",
        type=split_markers,
        metavar="MARKERS",
        help="what stands for a missing value, comma-separated; '' keeps -999 and a class NA",
    )
    add("--date-order", choices=DATE_ORDERS, help="of day, month and year, if no row tells")
    add("--decimal", choices=(".", ","), metavar="MARK", help="the decimal mark: . or ,")
    add("--classes", type=_class_list, metavar="A,B", help="use only these classes' rows")
    add(
        "--test-share",
        type=_share,
        metavar="SHARE",
        help="hold out this share, such as 0.3, of the rows and of each class",
    )
    add("--seed", type=_seed, metavar="N", help="which rows are held out; 0 unless given")
    add("--predict", type=Path, metavar="TABLE", help="predict at this table's input columns")


def asked_split(arguments: argparse.Namespace) -> Split | None:
    if arguments.test_share is None:
        if arguments.seed is not None:
            raise ValueError("--seed chooses the rows that --test-share holds out. Give both.")
        return None
    return Split(rounded(100 * arguments.test_share, 12), arguments.seed or 0)


def _given(arguments: argparse.Namespace, names: list[str]) -> list[str]:
    return ["--" + n.replace("_", "-") for n in names if getattr(arguments, n) is not None]


def refuse_column_flags(arguments: argparse.Namespace) -> None:
    if flags := _given(arguments, ["inputs", "targets", "date_order", *_OPTIONS]):
        raise ValueError(f"{flags[0]} says how a table is read, but this is a scene.")


def _columns(text: str | None) -> list[str] | None:
    return None if text is None else text.split(",")


def chosen_dataset(
    table: Table, arguments: argparse.Namespace, implied: Task | None, preferred: Task | None
) -> tuple[Dataset, list[str]]:
    """The points, and remarks on how they were read.

    The model's flags may rule out all but an `implied` task, or lean towards a `preferred` one.
    """
    table = _with_options(table, arguments)
    inputs, targets = _columns(arguments.inputs), _columns(arguments.targets)
    task = arguments.task or implied or ("svm" if arguments.classes else None)
    if arguments.classes and task != "svm":
        raise ValueError("--classes does not apply to a regression.")
    try:
        if arguments.classes and not targets:
            targets = _column_holding(table, arguments.classes)
        columns = choose_columns(table, task, inputs, targets, preferred)
        if not (task or inputs or targets):
            _check_task(table, preferred)
        elif task == "svm" and not arguments.classes:
            _check_labels(table, columns, arguments)
        dataset = replace(extract(table, columns, arguments.classes), split=asked_split(arguments))
    except Unclear as error:
        raise ValueError(f"{error} {_ADVICE[error.remedy]}") from None
    notes = remarks(table, dataset)
    if dataset.markers and arguments.missing is None:
        notes.append("--missing '' keeps such values.")
    if not (inputs and arguments.targets) and has_choice(table, columns.task):
        notes.append(_describe(table, columns))
    return dataset, notes


def _column_holding(table: Table, classes: list[str]) -> list[str] | None:
    """The one column that has all these classes, if there is just one."""
    wanted = set(map(word_key, classes))
    labels = (column for column in map(label_column, table.columns) if column is not None)
    names = [column.name for column in labels if wanted <= set(map(word_key, column.words))]
    return names if len(names) == 1 else None


def _with_options(table: Table, arguments: argparse.Namespace) -> Table:
    table = _read_again(table, arguments)
    return table.with_date_order(arguments.date_order) if arguments.date_order else table


def _read_again(table: Table, arguments: argparse.Namespace) -> Table:
    flags = _given(arguments, _OPTIONS)
    if not flags:
        return table
    if not table.source.is_free_form and flags != ["--missing"]:
        flag = next(flag for flag in flags if flag != "--missing")
        raise ValueError(f"{flag} does not apply, as this file's format settles it.")
    return table.source.read(ReadOptions(*(getattr(arguments, name) for name in _OPTIONS)))


def _quoted(table: Table, *positions: int) -> str:
    return ", ".join(f"“{shortened(table.names[c])}”" for c in positions)


def _check_task(table: Table, preferred: Task | None) -> None:
    """Refuse to guess between a regression and an SVM."""
    label, evidence = likeliest_labels(table)
    if evidence is (Evidence.LIKELY if preferred == "regression" else Evidence.POSSIBLE):
        raise ValueError(
            f"Column {_quoted(table, label)} has few values, which may or may not be classes. "
            "Add --task svm or --task regression."
        )


def _check_labels(table: Table, columns: Columns, arguments: argparse.Namespace) -> None:
    """A kernel or C on a regression table must not make classes of its measurements."""
    (label,) = columns.targets
    column = table.columns[label]
    is_unasked = not (arguments.task or arguments.method or arguments.targets)
    is_faint = likeliest_labels(table) == (label, Evidence.FAINT)
    is_curve = len(columns.inputs) == 1 and len(column.levels) == table.rows > 2
    if column.is_numeric and (
        not could_be_classes(column) or (is_unasked and (is_faint or is_curve))
    ):
        raise ValueError(
            f"An SVM needs classes, and column {_quoted(table, label)} does not look like them. "
            "For regression with a kernel use --method svr; or name the classes with --targets."
        )


def _describe(table: Table, columns: Columns) -> str:
    task = "an SVM" if columns.task == "svm" else "a regression"
    return (
        f"Read as {task} from {_quoted(table, *columns.inputs)} to "
        f"{_quoted(table, *columns.targets)}; --task, --inputs and --targets choose otherwise."
    )
