"""Lines and polygons, in pixels. Qt strokes slowly, so it is given only what shows."""

import numpy as np
from pyqtgraph.functions import arrayToQPath
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from playground.models.arrays import Floats, Mask

_DASHES = {"dashed": [4.0, 3.0], "dotted": [1.0, 2.2]}
# Straightening moves a curve by about an eighth of this squared: 0.05 pixels.
_BEND_STEP = 0.6
# Past this total length, antialiased strokes would miss the frame.
_HAIRLINE_PIXELS = 80_000


def pen(colour: QColor, width: float, dash: str = "solid") -> QPen:
    stroke = QPen(colour, width)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    if dash in _DASHES:
        stroke.setDashPattern(_DASHES[dash])
    return stroke


def _clipped(pixels: Floats, rect: QRectF) -> tuple[Floats, Floats, Mask]:
    """The visible segments' starts and ends, and which of them begin a stroke."""
    low, high = (rect.left() - 8, rect.top() - 8), (rect.right() + 8, rect.bottom() + 8)
    starts, ends = pixels[:-1], pixels[1:]
    steps = ends - starts
    with np.errstate(all="ignore"):
        a, b = (low - starts) / steps, (high - starts) / steps
    near, far = np.minimum(a, b), np.maximum(a, b)
    enter = np.maximum(np.maximum(near[:, 0], near[:, 1]), 0)
    leave = np.minimum(np.minimum(far[:, 0], far[:, 1]), 1)
    shown = np.flatnonzero(enter < leave)
    starts, steps = starts[shown], steps[shown]
    begins = enter[shown] > 0
    begins[:1] = True
    begins[1:] |= np.diff(shown) > 1
    return starts + enter[shown, None] * steps, starts + leave[shown, None] * steps, begins


def _path(starts: Floats, ends: Floats, begins: Mask) -> tuple[QPainterPath, float]:
    """A path without the vertices that barely bend, and its length."""
    steps = ends - starts
    lengths = np.hypot(steps[:, 0], steps[:, 1])
    turns = np.abs(np.diff(np.arctan2(steps[:, 1], steps[:, 0])))
    bends = np.sqrt(np.minimum(turns, 2 * np.pi - turns) * (lengths[:-1] + lengths[1:]) / 2)
    kept = np.ones((len(steps), 2), bool)
    kept[:, 0] = begins
    kept[:-1, 1] = begins[1:] | (np.diff(np.cumsum(bends) // _BEND_STEP, prepend=0) > 0)
    joins_next = np.ones_like(kept)
    joins_next[:-1, 1] = ~begins[1:]
    vertices = np.stack([starts, ends], axis=1)[kept]
    path = arrayToQPath(*vertices.T, connect=joins_next[kept], finiteCheck=False)
    return path, float(lengths.sum())


def draw_line(painter: QPainter, pixels: Floats, rect: QRectF, stroke: QPen) -> None:
    starts, ends, begins = _clipped(pixels, rect)
    if not len(starts):
        return
    path, length = _path(starts, ends, begins)
    crowded = length > _HAIRLINE_PIXELS
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not crowded)
    painter.strokePath(path, QPen(stroke.color(), 1) if crowded else stroke)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_area(painter: QPainter, pixels: Floats, colour: QColor) -> None:
    real = ~np.isnan(pixels[:, 0] + pixels[:, 1])
    if not real.any():
        return
    vertices = pixels[real].clip(-1e6, 1e6)
    path = arrayToQPath(*vertices.T, connect=np.roll(real, -1)[real], finiteCheck=False)
    # The steps on a pale edge cannot be seen.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, colour.alphaF() > 0.2)
    painter.fillPath(path, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
