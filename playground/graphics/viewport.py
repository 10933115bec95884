"""The part of the plane that a frame is computed for."""

from dataclasses import dataclass

import numpy as np

from playground.graphics.coordinates import Box
from playground.models.arrays import Floats

_CURVE_STEP_PIXELS = 2
_CELL_PIXELS = 3.5
_MOST_CELLS = 512


@dataclass(frozen=True)
class Viewport:
    # In the model's units.
    box: Box
    width: int
    height: int

    @property
    def xs(self) -> Floats:
        """Where to evaluate a curve."""
        return np.linspace(self.box.left, self.box.right, self.width // _CURVE_STEP_PIXELS + 2)

    def grid(self, cell_pixels: float = _CELL_PIXELS) -> tuple[Floats, Floats]:
        """Where to evaluate a field."""
        cell = max(cell_pixels, self.width / _MOST_CELLS, self.height / _MOST_CELLS)
        box = self.box
        return (
            np.linspace(box.left, box.right, int(self.width / cell) + 2),
            np.linspace(box.bottom, box.top, int(self.height / cell) + 2),
        )

    def tamed(self, y: Floats) -> Floats:
        """Heights pulled in from far outside the view, where they would only slow painting."""
        box = self.box
        return np.clip(y, box.bottom - 20 * box.height, box.top + 20 * box.height)
