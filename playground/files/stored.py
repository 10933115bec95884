"""Points and tables as the plain values that a scene's file holds."""

from typing import Any

import msgspec
import numpy as np

from playground.limits import MAX_KEPT_CELLS, MAX_KEPT_ROWS, MAX_OUTPUTS
from playground.models.arrays import Mask, frozen
from playground.scene.points import NO_ORIGIN, Points
from playground.scene.table import Column, KeptTable
from playground.text import tr


class _SavedPoints(msgspec.Struct, forbid_unknown_fields=True):
    coordinates: int
    values: list[list[float]]
    classes: list[int] = []
    held_out: list[int] = []
    origins: list[int] = []


class _SavedColumn(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    values: list[float | None]
    words: list[str] = []


class SavedTable(msgspec.Struct, forbid_unknown_fields=True):
    columns: tuple[Column, ...]
    labels: str = ""
    waiting: list[int] = []
    held_out: list[int] = []
    sample: str = ""
    edited: bool = False


def _mask(rows: list[int], count: int) -> Mask | None:
    if rows and not 0 <= min(rows) <= max(rows) < count:
        return None
    mask = np.zeros(count, bool)
    mask[rows] = True
    return frozen(mask)


def to_points(saved: Any) -> Points:
    table = msgspec.convert(saved, _SavedPoints)
    count, width = len(table.values), table.coordinates
    if not 2 <= width <= 1 + MAX_OUTPUTS or set(map(len, table.values)) - {width}:
        raise ValueError(tr("Every point must have the stated number of coordinates."))
    held_out = _mask(table.held_out, count)
    if len(table.classes) not in (0, count) or held_out is None:
        raise ValueError(tr("The classes and held-out rows do not match the points."))
    known = [row for row in table.origins if row != NO_ORIGIN]
    taken = _mask(known, MAX_KEPT_ROWS)
    if len(table.origins) not in (0, count) or taken is None or taken.sum() < len(known):
        raise ValueError(tr("The points do not match the table that they were chosen from."))
    values = np.reshape(table.values, (count, width))
    return Points(values, table.classes or 0, held_out, table.origins or NO_ORIGIN)


def to_column(saved: Any) -> Column:
    column = msgspec.convert(saved, _SavedColumn)
    return Column(column.name, np.array(column.values, float), column.words)


def to_table(saved: SavedTable) -> KeptTable:
    count = len(saved.columns[0]) if saved.columns else 0
    waiting, held_out = _mask(saved.waiting, count), _mask(saved.held_out, count)
    is_too_large = count > MAX_KEPT_ROWS or count * len(saved.columns) > MAX_KEPT_CELLS
    if waiting is None or held_out is None or is_too_large:
        raise ValueError(tr("The table is too large, or lacks a row that is named."))
    return KeptTable(saved.columns, waiting, held_out, saved.labels, saved.sample, saved.edited)


def plain(value: Points | Column | KeptTable) -> dict[str, Any]:
    """Its fields, with the long ones as arrays."""
    if isinstance(value, Column):
        words = {"words": list(value.words)} if value.words else {}
        return {"name": value.name, **words, "values": value.values}
    if isinstance(value, KeptTable):
        return {
            "columns": value.columns,
            "labels": value.labels,
            "waiting": np.flatnonzero(value.waiting),
            "held_out": np.flatnonzero(value.held_out),
            **({"sample": value.sample, "edited": value.is_edited} if value.sample else {}),
        }
    return {
        "coordinates": value.values.shape[1],
        "values": value.values,
        "classes": value.classes.tolist() if value.classes.any() else [],
        "held_out": np.flatnonzero(value.held_out).tolist(),
        **({"origins": value.origins} if (value.origins != NO_ORIGIN).any() else {}),
    }
