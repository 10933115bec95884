"""Contours of the error over two chosen weights, and the options that choose them."""

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from playground.graphics.coordinates import Box
from playground.graphics.marks import joined
from playground.models.arrays import Floats
from playground.models.parameters import Number, Settings
from playground.models.regression import IdentityBasis
from playground.models.regression.surface import ErrorSurface
from playground.panels.context import Unavailable
from playground.scene.notices import setting
from playground.text import tr, translatable

_ARC_POINTS = 33
_WHICH = translatable("The index j of the weight on this axis. Past the last, the last is used.")
ACROSS, UP = (
    Number(label, _WHICH, symbol="j", slider=(0, 1), limits=(0, 100), scale="whole", unit="weights")
    for label in (translatable("Across"), translatable("Up"))
)


class TwoWeights(Settings, frozen=True):
    across: Annotated[int, ACROSS] = 0
    up: Annotated[int, UP] = 1

    def pair(self, size: int) -> tuple[int, int]:
        """Two different indices among `size` weights."""
        if size < 2:
            line = setting("two_weights", tr("Fit a straight line"), ("basis",), IdentityBasis)
            raise Unavailable("one_weight", tr("This picture needs two weights."), line)
        across, up = min(self.across, size - 1), min(self.up, size - 1)
        if across != up:
            return across, up
        return (across, up + 1) if up + 1 < size else (across - 1, up)


def contours(surface: ErrorSurface, rises: ArrayLike, box: Box) -> Floats:
    """One `Line`'s coordinates: where the error is each of `rises` above its floor, near `box`.

    Ellipses; pairs of parallel lines in a trough; nothing on a plain.
    """
    if not len(surface.slopes):
        return np.empty((0, 2))
    # In units of the box, so that a long thin ellipse spends its points where they are seen.
    scale = np.array([box.width, box.height])
    _, steepness, (short, long) = np.linalg.svd(surface.slopes * scale)
    middle = (box.centre - surface.centre) / scale @ long
    ends = np.array([middle - 0.75, middle + 0.75])
    strokes = []
    for radius in np.sqrt(2 * np.ravel(np.asarray(rises, float))):
        along, aside = ends, np.full(2, radius / steepness[0])
        if len(steepness) == 2 and radius < 1e6 * steepness[1] * np.abs(ends).max():
            reach = radius / steepness[1]
            if not reach or ends[0] > reach or ends[1] < -reach:
                continue
            first, last = np.arcsin(np.clip(ends / reach, -1, 1))
            angles = np.linspace(first, last, _ARC_POINTS)
            along, aside = reach * np.sin(angles), radius / steepness[0] * np.cos(angles)
        for side in (short, -short):
            strokes.append(surface.centre + (np.outer(along, long) + np.outer(aside, side)) * scale)
    return joined(strokes)


def even_rises(surface: ErrorSurface, through: ArrayLike, count: int = 5) -> Floats:
    """Levels whose contours are evenly spaced, the last passing `through` a pair of weights."""
    return surface.rise(through) * np.square(np.arange(1, count + 1) / count)
