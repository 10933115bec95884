"""The flags that say how a table is read, and the points that they pick."""

import argparse
from typing import Any

from playground.files.opening import remarks
from playground.files.tables import Dataset, Table, choose_columns, extract
from playground.methods import Task


def add_column_flags(group: Any) -> None:
    for name in ("--inputs", "--targets"):
        group.add_argument(name, help="columns, comma-separated, by name or number from 1")


def refuse_column_flags(arguments: argparse.Namespace) -> None:
    if arguments.inputs or arguments.targets:
        raise ValueError("--inputs and --targets choose a table's columns, but this is a scene.")


def _columns(text: str | None) -> list[str] | None:
    return None if text is None else text.split(",")


def chosen_dataset(
    table: Table, arguments: argparse.Namespace, implied: Task | None, preferred: Task | None
) -> tuple[Dataset, list[str]]:
    """The points, and remarks on how they were read.

    The model's flags may rule out all but an `implied` task, or lean towards a `preferred` one.
    """
    inputs, targets = _columns(arguments.inputs), _columns(arguments.targets)
    dataset = extract(table, choose_columns(table, arguments.task or implied, inputs, targets))
    return dataset, remarks(table, dataset)
