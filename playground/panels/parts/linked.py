"""Plots whose dots are the training points, hovered and selected together with the canvas."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, ListingColumn, Plot, nearest_row
from playground.graphics.marks import CLASS_SHAPES, Dots, Mark, series
from playground.graphics.thinning import thinned
from playground.models.arrays import Floats, Indices, Mask
from playground.panels.context import SvmContext

# Among many points, one dot stands for all that fall in the same cell of a grid this fine.
_CELLS = 96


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
    box = Box(x.low, x.high, y.low, y.high)

    def drawn_of(members: Mask) -> Indices:
        rows = np.flatnonzero(members)
        return rows[thinned(xy[rows], box, _CELLS, _CELLS)]

    looks = looks or [
        (context.classes == k, Dots(xy, series(k), CLASS_SHAPES[k], 8.0))
        for k in context.solution.classes.tolist()
    ]
    marks, drawn = list(under), []
    for members, look in looks:
        drawn.append(drawn_of(members))
        marks.append(
            Dots(xy[drawn[-1]], look.colour, look.shape, look.size, look.filled, look.label)
        )
    chosen = drawn_of(selected(context))
    marks.append(Dots(xy[chosen], "accent", "circle", 15.0, filled=False))
    if (hovered := context.hovered) is not None:
        marks.append(Dots(xy[[hovered]], "accent", "circle", 12.0))
    shown = np.concatenate(drawn)
    hover = partial(nearest_row, x, y, xy[shown], context.rows[shown])
    return Plot(x, y, marks, height=height, hover=hover)
