"""Level sets of a field on a grid, as the coordinates of marks."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from playground.graphics.marks import joined
from playground.models.arrays import Floats


class Contours:
    """`field` has the shape (len(ys), len(xs))."""

    def __init__(self, xs: Floats, ys: Floats, field: Floats) -> None:
        from contourpy import contour_generator

        self._generator: Any = contour_generator(
            xs, ys, field, line_type="ChunkCombinedNan", fill_type="ChunkCombinedOffset"
        )

    def lines(self, levels: Iterable[float]) -> Floats:
        chunks = (self._generator.lines(level)[0][0] for level in levels)
        return joined(chunk for chunk in chunks if chunk is not None)

    def region(self, low: float, high: float) -> Floats:
        (xy,), (offsets,) = self._generator.filled(low, high)
        return joined([] if xy is None else np.split(xy, offsets[1:-1]))
