"""Plots whose dots are the training points, hovered and selected together with the canvas."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from playground.graphics.figures import Axis, ListingColumn, Plot, nearest_row
from playground.graphics.marks import CLASS_SHAPES, Dots, Mark, series
from playground.models.arrays import Floats, Indices, Mask
from playground.panels.context import SvmContext

# Among many points, one dot stands for all that fall in the same cell of a grid this fine.
_CELLS = 96
_MANY = 400


def spread(count: int, most: int) -> Indices:
    """At most `most` indices, evenly from all `count`."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)


def selected(context: SvmContext) -> Mask:
    """Which training points are selected."""
    return np.isin(context.rows, context.selection, kind="table")


def naming_columns(
    context: SvmContext, lines: Indices | slice = slice(None)
) -> list[ListingColumn]:
    """n and tₙ."""
    is_positive = (context.labels[lines] > 0).astype(np.intp)
    return [
        ListingColumn("n", context.rows[lines] + 1),
        ListingColumn("tₙ", is_positive, ("−1", "+1")),
    ]


def _distinct(shares: Floats, members: Mask) -> Indices:
    rows = np.flatnonzero(members)
    if len(rows) <= _MANY:
        return rows
    across, up = (shares[rows] * _CELLS).astype(np.intp).T
    owners = np.full((_CELLS + 1, _CELLS + 1), -1)
    owners[across, up] = rows
    return owners[owners >= 0]


def linked_plot(
    context: SvmContext,
    x: Axis,
    y: Axis,
    xy: Floats,
    under: Sequence[Mark],
    height: int = 2,
    looks: Sequence[tuple[Mask, Dots]] = (),
) -> Plot:
    """A dot at `xy` for each training point: as on the canvas, unless `looks` says otherwise."""
    shares = (xy - (x.low, y.low)) / (x.high - x.low, y.high - y.low)
    fits = (shares >= 0) & (shares <= 1)
    inside = fits[:, 0] & fits[:, 1]
    looks = looks or [
        (context.classes == k, Dots(xy, series(k), CLASS_SHAPES[k], 8.0))
        for k in context.solution.classes.tolist()
    ]
    marks, drawn = list(under), []
    for members, look in looks:
        drawn.append(_distinct(shares, members & inside))
        marks.append(
            Dots(xy[drawn[-1]], look.colour, look.shape, look.size, look.filled, look.label)
        )
    chosen = _distinct(shares, selected(context) & inside)
    marks.append(Dots(xy[chosen], "accent", "circle", 15.0, filled=False))
    if (hovered := context.hovered) is not None:
        marks.append(Dots(xy[[hovered]], "accent", "circle", 12.0))
    shown = np.concatenate(drawn)
    hover = partial(nearest_row, x, y, xy[shown], context.rows[shown])
    return Plot(x, y, marks, height=height, hover=hover)
