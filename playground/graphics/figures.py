"""Plots, 3D pictures, tables, equations and the board that a derivation is written on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playground.graphics.coordinates import Box, Scaling
from playground.graphics.marks import Mark, Placed
from playground.models.arrays import Floats, Indices


@dataclass(frozen=True)
class Pointer:
    """What the mouse is over, in any view; all views highlight it."""

    # A place on the canvas, in the model's units.
    cursor: tuple[float, float] | None = None
    # A row of the workspace's points.
    row: int | None = None
    # The index j of a weight and its basis function.
    weight: int | None = None
    # The name of a term in a derivation's formula.
    term: str | None = None


@dataclass(frozen=True)
class Axis:
    """From `low` at the left or bottom to `high`; it may run backwards."""

    label: str
    low: float
    high: float
    # Coordinates are log₁₀ of the values, and the ticks read as powers of ten.
    log: bool = False
    whole: bool = False
    # (position, text) pairs instead of numbers; () for none.
    ticks: tuple[tuple[float, str], ...] | None = None
    # Coordinates are decimal years, and the ticks read as dates.
    dates: bool = False

    @classmethod
    def around(cls, label: str, *values: ArrayLike, padding: float = 0.08, **options: Any) -> Self:
        """An axis that holds every finite value."""
        flat = np.concatenate([np.ravel(np.asarray(part, float)) for part in values])
        flat = np.clip(flat[np.isfinite(flat)], -1e100, 1e100) if len(flat) else flat
        flat = flat if len(flat) else np.zeros(1)
        box = Box.around(np.column_stack([flat, flat]), padding)
        return cls(label, box.left, box.right, **options)


def nearest_row(x: Axis, y: Axis, xy: Floats, rows: Indices, *place: float) -> Pointer:
    """For a plot's `hover`: the row whose dot is nearest to `place`, if it is within reach."""
    distances = np.hypot(*((xy - place) / (x.high - x.low, y.high - y.low)).T)
    is_near = distances.min(initial=1) < 0.07
    return Pointer(row=int(rows[distances.argmin()])) if is_near else Pointer()


@dataclass(frozen=True, eq=False)
class Plot:
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    title: str = ""
    # Equal scales: the plot's frame takes the shape of its ranges.
    equal: bool = False
    # The share of the panel's height, beside its other figures.
    height: int = 2
    # Called for a click and then for each move of the drag, unless a handle is hit.
    press: Placed | None = None
    hover: Callable[[float, float], Pointer] | None = None
    # Two such plots in turn share a row.
    beside: bool = False


@dataclass(frozen=True, eq=False)
class Space:
    """A 3D picture that the user can turn, with z up. Lines, areas, dots, arrows and labels."""

    marks: Sequence[Mark]
    # The ball that stays in view.
    centre: tuple[float, float, float] = (0.0, 0.0, 0.0)
    radius: float = 1.0
    # The first viewpoint, in degrees.
    azimuth: float = -60.0
    elevation: float = 20.0
    height: int = 3


@dataclass(frozen=True, eq=False)
class ListingColumn:
    name: str
    values: NDArray[Any]
    # When given, `values` index these words.
    words: Sequence[str] = ()
    digits: int = 3


@dataclass(frozen=True, eq=False)
class Listing:
    """A sortable table. Only the cells in sight are ever formatted."""

    columns: Sequence[ListingColumn]
    # The row of the workspace's points behind each line: links selection and hovering.
    rows: Indices | None = None
    # Each line is the weight wⱼ with j its index: links hovering.
    of_weights: bool = False
    height: int = 2


@dataclass(frozen=True)
class Equation:
    """Typesetting is slow and cached, so numbers that change in a drag go in a sheet's values.

    `\\class{name}{…}` marks a term that the mouse can point at.
    """

    latex: str
    # The book's number, such as "3.15".
    number: str = ""

    def under(self, scaling: Scaling) -> "Equation":
        """In terms of the input that the model sees."""
        return Equation(scaling.renamed(self.latex), self.number)


@dataclass(frozen=True)
class Cell:
    """One piece of an equation that is written in numbers: a sign, a number or a matrix."""

    # Text, or the columns of a matrix.
    content: str | tuple[tuple[str, ...], ...]
    # Written beneath it.
    caption: str = ""
    # The term of the formula that it stands for.
    term: str = ""
    colour: str = "ink"


Row = Sequence[Cell]


@dataclass(frozen=True, eq=False)
class Board:
    """A derivation as far as its current line, which is worked out on the scene."""

    # The title and the first line's number of every derivation, and which of them this is.
    contents: Sequence[tuple[str, str]]
    derivation: int
    # All its lines, the later ones too.
    equations: Sequence[Equation]
    current: int
    why: str
    # Edits: (workspace, a line's number), and (workspace, how many lines to move on).
    go_to: Callable[[Any, str], Any]
    step: Callable[[Any, int], Any]
    sides: Sequence[Row] = ()
    written: Sequence[Row] = ()
    # The user has broken a condition, and the sides show it.
    is_broken: bool = False
    # What the term under the mouse stands for, or else what has been broken.
    note: str = ""
    lit: str | None = None
    height: int = 1


Figure = Plot | Space | Listing | Board
