"""Fewer dots that look like the whole crowd."""

import numpy as np

from playground.graphics.coordinates import Box
from playground.models.arrays import Floats, Indices

# Up to this many, every dot is drawn.
_FEW = 600


def thinned(xy: Floats, box: Box, across: int, up: int) -> Indices:
    """The rows of `xy` that lie in `box`; of a crowd, one for each cell of a grid this fine."""
    x, y = (xy[:, 0] - box.left) / box.width, (xy[:, 1] - box.bottom) / box.height
    rows = np.flatnonzero((x >= 0) & (x <= 1) & (y >= 0) & (y <= 1))
    if len(rows) <= _FEW:
        return rows
    owners = np.full((across + 1, up + 1), -1)
    owners[(x[rows] * across).astype(np.intp), (y[rows] * up).astype(np.intp)] = rows
    return owners[owners >= 0]
