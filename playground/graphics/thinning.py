"""Which few of many points to draw."""

import math
from collections.abc import Sequence

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats, Indices
from playground.text import tr

# Up to this many, every dot is drawn.
_FEW = 600
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


def thinned(xy: Floats, box: Box, across: int, up: int) -> Indices:
    """The rows of `xy` that lie in `box`; of a crowd, one for each cell of a grid this fine."""
    x, y = (xy[:, 0] - box.left) / box.width, (xy[:, 1] - box.bottom) / box.height
    rows = np.flatnonzero((x >= 0) & (x <= 1) & (y >= 0) & (y <= 1))
    if len(rows) <= _FEW:
        return rows
    owners = np.full((across + 1, up + 1), -1)
    owners[(x[rows] * across).astype(np.intp), (y[rows] * up).astype(np.intp)] = rows
    return owners[owners >= 0]


def uncrowded(xy: Floats, viewport: Viewport, pixels: float) -> Indices:
    """`thinned` on the canvas, with cells of this side."""
    return thinned(xy, viewport.box, int(viewport.width / pixels), int(viewport.height / pixels))


def evenly(count: int, most: int) -> Indices:
    """At most `most` of `count` rows that are in some order, from the first to the last."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)


def jitter(rows: Indices) -> Floats:
    """A number in [0, 1) for each row, which looks random and never bunches."""
    return rows.astype(np.float64) * _GOLDEN_RATIO % 1


def scattered(count: int, always: Sequence[int] | Indices = ()) -> Indices:
    """A few of `count` rows. Taken evenly, they could fall in step with the order of classes."""
    if count <= _FEW:
        return np.arange(count)
    rows = (jitter(np.arange(_FEW)) * count).astype(np.intp)
    return np.union1d(rows, np.asarray(always, np.intp))


def thinning_note(drawn: Indices, count: int) -> str:
    """For a figure's title; empty if all are drawn."""
    if len(drawn) == count:
        return ""
    return tr("{drawn} of {count} points drawn", drawn=len(drawn), count=f"{count:,}")
