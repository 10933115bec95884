"""Things to draw, as plain data. Coordinates are (n, 2) arrays, or (n, 3) in a `Space`.

Sizes are pixels at the normal type size. Colours are roles that the theme fills in:
"ink", "muted", "faint", "paper", "fit", "truth", "accent", "warn", and `series(k)`.
A mark with a `label` appears in the legend.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from playground.graphics.coordinates import Box
from playground.models.arrays import Floats

Shape = Literal["circle", "triangle", "square", "diamond", "down", "plus", "cross", "star"]
CLASS_SHAPES: tuple[Shape, ...] = ("circle", "triangle", "square", "diamond", "down", "plus")
SERIES_COUNT = 7
# A palette of two colours, translucent at its ends and clear in its middle.
Tints = tuple[str, str]
_BREAK = np.full((1, 3), np.nan)
# An edit that depends on a place: (workspace, x, y) → workspace.
Placed = Callable[[Any, float, float], Any]


def series(index: int) -> str:
    """The colour of a class, an output or any other numbered thing."""
    return f"series{index % SERIES_COUNT}"


@dataclass(frozen=True, eq=False)
class Line:
    """A polyline. A row that is not finite breaks it, so one mark can hold many strokes."""

    xy: Floats
    colour: str = "ink"
    width: float = 2.0
    dash: Literal["solid", "dashed", "dotted"] = "solid"
    # Below 1 the colour fades towards the paper.
    strength: float = 1.0
    label: str = ""


@dataclass(frozen=True, eq=False)
class Area:
    """Translucent polygons, separated by NaN rows; one inside another is a hole."""

    xy: Floats
    colour: str = "fit"
    opacity: float = 0.15
    label: str = ""


@dataclass(frozen=True, eq=False)
class Dots:
    xy: Floats
    colour: str = "ink"
    shape: Shape = "circle"
    size: float | Floats = 9.0
    filled: bool = True
    label: str = ""


@dataclass(frozen=True, eq=False)
class Arrow:
    """From the first row of `xy` to the second."""

    xy: Floats
    colour: str = "ink"
    width: float = 2.0
    label: str = ""


@dataclass(frozen=True, eq=False)
class Label:
    """Plain text, drawn to one `side` of the position `at` and kept inside the plot."""

    at: tuple[float, ...]
    text: str
    colour: str = "ink"
    side: Literal["centre", "above", "below", "left", "right"] = "right"
    # The user's own words stand out, and stay exactly as typed.
    is_users: bool = False


@dataclass(frozen=True, eq=False)
class Rule:
    """A line right across the plot, at the given x or else the given y."""

    x: float | None = None
    y: float | None = None
    colour: str = "muted"
    width: float = 1.0
    dash: Literal["solid", "dashed", "dotted"] = "solid"
    label: str = ""


@dataclass(frozen=True, eq=False)
class Image:
    """Cells that fill `box`; row 0 lies along `box.bottom`, and NaN is left blank.

    With the "classes" palette a value is a class's index, or −1 for "contested". "neutral"
    diverges in colours that no class has.
    """

    values: Floats
    box: Box
    palette: Literal["sequential", "diverging", "neutral", "classes"] | Tints = "sequential"
    limits: tuple[float, float] = (0.0, 1.0)
    # Write each value in its cell, where it fits.
    numbers: bool = False
    smooth: bool = False


@dataclass(frozen=True, eq=False)
class Handle:
    """A grip that the user can drag. One drag is one undo step."""

    key: str
    at: tuple[float, float]
    drag: Placed
    colour: str = "accent"
    # It also shows where something is, so paper gets a dot in its place.
    is_place: bool = False


Mark = Line | Area | Dots | Arrow | Label | Rule | Image | Handle


def curve(x: ArrayLike, y: ArrayLike) -> Floats:
    """Coordinates from x and y. Each column of a two-dimensional y becomes a stroke of its own."""
    xs, ys = np.asarray(x, float), np.asarray(y, float)
    if ys.ndim < 2:
        return np.column_stack(np.broadcast_arrays(xs, ys))
    strokes = np.full((ys.shape[1], len(xs) + 1, 2), np.nan)
    strokes[:, :-1, 0], strokes[:, :-1, 1] = xs, ys.T
    return strokes.reshape(-1, 2)


def segments(starts: Floats, ends: Floats) -> Floats:
    """Separate strokes from each row of `starts` to the same row of `ends`."""
    a, b = np.broadcast_arrays(starts, ends)
    return np.stack([a, b, np.full(a.shape, np.nan)], axis=1).reshape(-1, a.shape[1])


def joined(strokes: Iterable[Floats]) -> Floats:
    """Several strokes or polygons as one mark's coordinates."""
    parts = [part for xy in strokes for part in (xy, _BREAK[:, : xy.shape[1]])]
    return np.concatenate(parts) if parts else np.empty((0, 2))


def between(x: Floats, low: ArrayLike, high: ArrayLike) -> Floats:
    """The polygon between two curves; several, where the curves have gaps."""
    below, above = curve(x, low), curve(x, high)
    is_gap = np.isnan(below[:, 1] + above[:, 1])
    if not is_gap.any():
        return np.vstack([below, above[::-1]])
    ends = np.flatnonzero(np.diff(np.r_[True, is_gap, True])).reshape(-1, 2)
    return joined(np.vstack([below[a:b], above[a:b][::-1]]) for a, b in ends)


def bars(x: ArrayLike, heights: ArrayLike, width: float = 0.8) -> Floats:
    """Polygons that rise from zero."""
    feet = curve(x, heights)
    corners = np.array([[-0.5, 0], [-0.5, 1], [0.5, 1], [0.5, 0], [np.nan, np.nan]])
    across = feet[:, :1] + width * corners[:, 0]
    return np.stack([across, feet[:, 1:] * corners[:, 1]], axis=2).reshape(-1, 2)


def rectangle(left: float, right: float, bottom: float, top: float) -> Floats:
    return curve([left, right, right, left, left], [bottom, bottom, top, top, bottom])
