"""The places to predict at. They are drawn and saved, and never fitted."""

from collections.abc import Sequence

import numpy as np

from playground.limits import MAX_PLACE_CELLS, MAX_POINTS
from playground.models.arrays import Floats, Indices
from playground.scene.edits import W, changed, exact
from playground.scene.scene import Workspace
from playground.scene.table import Column, distinct
from playground.text import tr


def input_names(workspace: Workspace) -> tuple[str, ...]:
    return distinct(workspace.columns[: workspace.inputs])


def inputs_among(places: Sequence[Column], names: Sequence[str]) -> Floats:
    named = {column.name: column.values for column in places}
    gaps = np.full(len(places[0]) if places else 0, np.nan)
    return np.column_stack([named.get(name, gaps) for name in names])


def place_inputs(workspace: Workspace) -> Floats:
    """A row for each place, in the user's units, with NaN where it lacks one of the inputs."""
    return inputs_among(workspace.places, input_names(workspace))


def set_places(workspace: W, columns: Sequence[Column]) -> W:
    count = len(columns[0]) if columns else 0
    if count > MAX_POINTS or count * len(columns) > MAX_PLACE_CELLS:
        raise ValueError(
            tr(
                "A scene holds at most {rows} places to predict at, with {cells} values in all.",
                rows=f"{MAX_POINTS:,}",
                cells=f"{MAX_PLACE_CELLS:,}",
            )
        )
    return changed(workspace, places=tuple(columns) if count else ())


def add_places(workspace: W, columns: Sequence[Column]) -> W:
    """After those that are there."""
    old, new = ({c.name: c.values for c in part} for part in (workspace.places, columns))
    above, below = np.full(workspace.place_count, np.nan), np.full(len(columns[0]), np.nan)
    joined = [Column(n, np.append(old.get(n, above), new.get(n, below))) for n in old | new]
    return set_places(workspace, joined)


def type_place(workspace: W, row: int, position: int, value: float) -> W:
    """Set one input of one place. The row after the last is a new place."""
    name, count = input_names(workspace)[position], workspace.place_count
    value = float(exact(workspace, [position], np.array([[value]]))[0, 0])
    if row >= count:
        return add_places(workspace, [Column(name, [value])])
    columns = {column.name: column for column in workspace.places}
    column = columns[name] if name in columns else Column(name, np.full(count, np.nan))
    columns[name] = column.with_numbers(np.array([row]), [value])
    return set_places(workspace, list(columns.values()))


def remove_places(workspace: W, rows: Indices) -> W:
    kept = np.ones(workspace.place_count, bool)
    kept[rows] = False
    return set_places(workspace, [column.resized(kept, 0) for column in workspace.places])
