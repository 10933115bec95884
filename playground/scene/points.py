"""The user's points."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from playground.limits import MAX_CLASSES, MAX_MAGNITUDE, MAX_POINTS
from playground.models.arrays import Floats, Indices, Mask, finite, frozen
from playground.scene.split import Split
from playground.text import tr

NO_ORIGIN = -1


class Points:
    """An immutable table. A row of `values` is (x, t₁ … t_K) in regression and (x₁, x₂) in an SVM.

    `classes` index the workspace's class names. Rows that are `held_out` are tested, not fitted.
    `origins` are their rows in the workspace's table, or NO_ORIGIN for points that were added.
    Points from different rows may yet be equal.
    """

    def __init__(
        self,
        values: ArrayLike,
        classes: ArrayLike = 0,
        held_out: ArrayLike = False,
        origins: ArrayLike = NO_ORIGIN,
    ) -> None:
        self.values: Floats = finite(tr("A point"), values)
        if self.values.ndim != 2 or self.values.shape[1] < 2:
            raise ValueError(tr("Every point needs at least two coordinates."))
        count = len(self.values)
        if count > MAX_POINTS:
            raise ValueError(tr("A scene holds at most {limit} points.", limit=f"{MAX_POINTS:,}"))
        if np.abs(self.values).max(initial=0) > MAX_MAGNITUDE:
            raise ValueError(tr("Coordinates must lie between −1e100 and 1e100."))
        given = np.broadcast_to(classes, count)
        if count and not 0 <= given.min() <= given.max() < MAX_CLASSES:
            raise ValueError(tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES))
        self.classes = frozen(given.astype(np.int8))
        self.held_out: Mask = frozen(np.broadcast_to(held_out, count).astype(bool))
        # Not copied, so that all the steps of a drag share them.
        self.origins: Indices = np.broadcast_to(np.asarray(origins, np.intp), count)

    def __len__(self) -> int:
        return len(self.values)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Points)
            and np.array_equal(self.values, other.values)
            and np.array_equal(self.classes, other.classes)
            and np.array_equal(self.held_out, other.held_out)
        )

    def __repr__(self) -> str:
        return f"Points({self.values!r}, {self.classes!r}, {self.held_out!r})"

    @cached_property
    def training_rows(self) -> Indices:
        return frozen(np.flatnonzero(~self.held_out))

    def xy(self, output: int = 0) -> Floats:
        """Where the rows lie on the canvas."""
        return self.values[:, : 2 + output : 1 + output]

    def added(self, values: ArrayLike, label: int = 0) -> "Points":
        new = Points(values, label)
        return Points(
            np.vstack([self.values, new.values]),
            np.concatenate([self.classes, new.classes]),
            np.concatenate([self.held_out, new.held_out]),
            np.concatenate([self.origins, new.origins]),
        )

    def only(self, rows: Indices | Mask) -> "Points":
        return Points(
            self.values[rows], self.classes[rows], self.held_out[rows], self.origins[rows]
        )

    def without(self, rows: Indices) -> "Points":
        return self.only(np.delete(np.arange(len(self)), rows))

    def with_values(self, rows: Indices, columns: list[int], values: ArrayLike) -> "Points":
        changed = self.values.copy()
        changed[rows[:, None], columns] = values
        return Points(changed, self.classes, self.held_out, self.origins)

    def with_class(self, rows: Indices, label: int) -> "Points":
        classes = self.classes.copy()
        classes[rows] = label
        return Points(self.values, classes, self.held_out, self.origins)

    def with_held_out(self, rows: Indices, held: bool) -> "Points":
        held_out = self.held_out.copy()
        held_out[rows] = held
        return Points(self.values, self.classes, held_out, self.origins)

    def split_by(self, split: Split) -> "Points":
        return Points(self.values, self.classes, split.held_out(self.classes), self.origins)
