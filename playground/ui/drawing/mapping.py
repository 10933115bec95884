"""Between a plot's coordinates and pixels."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from playground.graphics.coordinates import Box, Pair
from playground.models.arrays import Floats

# Far enough to keep a line's direction, near enough to keep a pixel's precision.
_FARTHEST = 1e12


@dataclass(frozen=True)
class Mapping:
    """Items get pixels from this: Qt's own transforms fail at scales such as 1e-100."""

    box: Box
    rect: QRectF

    def to_pixels(self, xy: Floats | Pair) -> Floats:
        box, rect = self.box, self.rect
        with np.errstate(all="ignore"):
            pixels = np.subtract(xy, (box.left, box.top), dtype=float)
            pixels[..., 0] *= rect.width() / box.width
            pixels[..., 1] *= -rect.height() / box.height
        pixels += (rect.left(), rect.top())
        return pixels.clip(-_FARTHEST, _FARTHEST, out=pixels)

    def to_point(self, xy: Floats | Pair) -> QPointF:
        return QPointF(*self.to_pixels(xy))

    def to_data(self, pixel: QPointF) -> Pair:
        box, rect = self.box, self.rect
        return (
            box.left + (pixel.x() - rect.left()) / rect.width() * box.width,
            box.top - (pixel.y() - rect.top()) / rect.height() * box.height,
        )

    def shows(self, pixel: QPointF) -> bool:
        """Whether it lies in the plot or on its frame."""
        is_finite = math.isfinite(pixel.x() + pixel.y())
        return is_finite and self.rect.adjusted(-2, -2, 2, 2).contains(pixel)

    def inside(self, pixel: QPointF) -> QPointF:
        """The nearest pixel of the plot."""
        rect = self.rect
        return QPointF(
            min(max(pixel.x(), rect.left()), rect.right()),
            min(max(pixel.y(), rect.top()), rect.bottom()),
        )

    def distances(self, xy: Floats, pixel: QPointF) -> Floats:
        offsets = self.to_pixels(xy) - (pixel.x(), pixel.y())
        squares: Floats = np.einsum("ij,ij->i", offsets, offsets)
        return np.sqrt(squares)
