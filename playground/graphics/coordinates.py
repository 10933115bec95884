"""Rectangles of the plane, and the change of units that standardising makes."""

import math
import re
from typing import Self

import msgspec
import numpy as np

from playground.limits import MAX_MAGNITUDE
from playground.models.arrays import Floats
from playground.text import tr

Pair = tuple[float, float]


def _drawable(low: float, high: float) -> bool:
    # A narrower range would give neighbouring pixels the same float64.
    size = max(abs(low), abs(high))
    return size <= 100 * MAX_MAGNITUDE and high - low >= max(size * 1e-12, 1 / MAX_MAGNITUDE)


def _padded(values: Floats, fraction: float) -> Pair:
    low, high = float(values.min()), float(values.max())
    if _drawable(low, high):
        return low - fraction * (high - low), high + fraction * (high - low)
    room = max(1.0, abs(low) * 1e-3)
    return low - room, high + room


class Box(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, xy: Floats, padding: float = 0.1) -> Self:
        return cls(*_padded(xy[:, 0], padding), *_padded(xy[:, 1], padding))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Pair:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def drawable(self) -> bool:
        return _drawable(self.left, self.right) and _drawable(self.bottom, self.top)

    def holds(self, xy: Floats) -> bool:
        return bool(((xy >= (self.left, self.bottom)) & (xy <= (self.right, self.top))).all())

    def shifted(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.right + dx, self.bottom + dy, self.top + dy)

    def stretched(self, factors: Pair, about: Pair) -> "Box":
        (fx, fy), (x, y) = factors, about
        return Box(
            x + (self.left - x) * fx,
            x + (self.right - x) * fx,
            y + (self.bottom - y) * fy,
            y + (self.top - y) * fy,
        )

    def with_aspect(self, aspect: float) -> "Box":
        """The smallest box around this one whose width is `aspect` times its height."""
        ratio = aspect * self.height / self.width
        return self.stretched((max(ratio, 1), max(1 / ratio, 1)), self.centre)


class Scaling(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Model units = (the user's units − shift) / scale, for the canvas's two axes."""

    shift: Pair = (0.0, 0.0)
    scale: Pair = (1.0, 1.0)

    def __post_init__(self) -> None:
        shifts = all(abs(shift) <= MAX_MAGNITUDE for shift in self.shift)
        if not (shifts and all(1 / MAX_MAGNITUDE <= scale < math.inf for scale in self.scale)):
            raise ValueError(tr("A scaling needs finite shifts and positive scales."))

    @classmethod
    def standardizing(cls, inputs: Floats) -> Self:
        """Zero mean and unit variance for each of one or two input columns."""
        shift, scale = [0.0, 0.0], [1.0, 1.0]
        for axis, column in enumerate(inputs.T if len(inputs) else ()):
            shift[axis] = float(column.mean())
            if _drawable(column.min(), column.max()):
                scale[axis] = max(float(column.std()), 1 / MAX_MAGNITUDE)
        return cls((shift[0], shift[1]), (scale[0], scale[1]))

    @property
    def pairs(self) -> tuple[Pair, Pair]:
        return self.shift, self.scale

    @property
    def standardizes(self) -> bool:
        return self != UNSCALED

    @property
    def symbol(self) -> str:
        """What formulas call the input that the model sees."""
        return "u" if self.standardizes else "x"

    def renamed(self, formula: str) -> str:
        """LaTeX or plain text with that letter for x, leaving words such as exp alone."""
        return re.sub(r"(?<![a-zA-Z\\])x(?![a-zA-Z])", self.symbol, formula)

    def to_model(self, xy: Floats | Pair) -> Floats:
        """For positions on the canvas, or for rows of inputs."""
        columns = np.shape(xy)[-1]
        moved: Floats = (np.asarray(xy) - self.shift[:columns]) / self.scale[:columns]
        return moved

    def to_user(self, xy: Floats | Pair) -> Floats:
        columns = np.shape(xy)[-1]
        moved: Floats = np.asarray(xy) * self.scale[:columns] + self.shift[:columns]
        return moved

    def box_to_model(self, box: Box) -> Box:
        (dx, dy), (sx, sy) = self.shift, self.scale
        return box.shifted(-dx, -dy).stretched((1 / sx, 1 / sy), (0, 0))


UNSCALED = Scaling()
