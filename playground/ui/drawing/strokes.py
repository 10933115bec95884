"""Lines and polygons, in pixels. Qt strokes slowly, so it is given only what shows."""

import numpy as np
from pyqtgraph.functions import arrayToQPath
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen

from playground.models.arrays import Floats, Indices, Mask

_DASHES = {"dashed": [4.0, 3.0], "dotted": [1.0, 2.2]}
# Straightening moves a curve by about an eighth of this squared: 0.05 pixels.
_BEND_STEP = 0.6
# Past this total length, antialiased strokes would miss the frame.
_HAIRLINE_PIXELS = 150_000


def is_raster(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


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


def _straightened(starts: Floats, ends: Floats, begins: Mask) -> tuple[Floats, Floats, Mask]:
    """The same strokes without the vertices that barely bend."""
    steps = ends - starts
    lengths = np.hypot(steps[:, 0], steps[:, 1])
    angles = np.arctan2(steps[:, 1], steps[:, 0])
    turns = np.abs(angles[1:] - angles[:-1])
    bends = np.sqrt(np.minimum(turns, 2 * np.pi - turns) * (lengths[:-1] + lengths[1:]) / 2)
    levels = np.concatenate([[0], bends.cumsum() // _BEND_STEP])
    cuts = np.ones(len(steps) + 1, bool)
    cuts[1:-1] = begins[1:] | (levels[1:] > levels[:-1])
    return starts[cuts[:-1]], ends[cuts[1:]], begins[cuts[:-1]]


def _dashes(
    starts: Floats, ends: Floats, begins: Mask, lengths: Floats, dash: float, gap: float
) -> tuple[Floats, Floats]:
    """Each dash as one straight chord."""
    reached = np.concatenate([[0], lengths.cumsum()])
    stroke_ends = np.append(reached[:-1][begins][1:], reached[-1])
    first = np.arange(0, reached[-1], dash + gap)
    # Rounding can put the last one at the very end.
    first = first[first < reached[-1]]
    last = np.minimum(first + dash, stroke_ends[np.searchsorted(stroke_ends, first, "right")])

    def place(along: Floats, n: Indices) -> Floats:
        share = (along - reached[n]) / np.maximum(lengths[n], 1e-9)
        places: Floats = starts[n] + share[:, None] * (ends[n] - starts[n])
        return places

    return (
        place(first, np.searchsorted(reached, first, "right") - 1),
        place(last, np.searchsorted(reached, last) - 1),
    )


def _draw_segments(painter: QPainter, starts: Floats, ends: Floats, stroke: QPen) -> None:
    lines = PrimitiveArray(QLineF, 4)
    lines.resize(len(starts))
    fields = lines.ndarray()
    fields[:, :2], fields[:, 2:] = starts, ends
    painter.setPen(stroke)
    painter.drawLines(*lines.drawargs())


def draw_line(painter: QPainter, pixels: Floats, rect: QRectF, stroke: QPen) -> None:
    starts, ends, begins = _clipped(pixels, rect)
    if not len(starts):
        return
    starts, ends, begins = _straightened(starts, ends, begins)
    if not is_raster(painter):
        kept = np.column_stack([begins, np.ones_like(begins)])
        joins = np.column_stack([np.ones_like(begins), ~np.roll(begins, -1)])
        vertices = np.stack([starts, ends], axis=1)[kept]
        painter.strokePath(arrayToQPath(*vertices.T, connect=joins[kept]), stroke)
        return
    # Qt paints separate segments five to fifteen times faster than it strokes a path.
    steps = ends - starts
    lengths = np.hypot(steps[:, 0], steps[:, 1])
    colour, width = stroke.color(), stroke.widthF()
    if lengths.sum() > _HAIRLINE_PIXELS:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        _draw_segments(painter, starts, ends, QPen(colour, 0))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    elif pattern := stroke.dashPattern():
        dash, gap = (part * width for part in pattern)
        _draw_segments(
            painter, *_dashes(starts, ends, begins, lengths, dash, gap), pen(colour, width)
        )
    else:
        # A slight overlap hides the joints.
        overlap = steps * (0.12 * width / np.maximum(lengths, 1e-9))[:, None]
        _draw_segments(painter, starts - overlap, ends + overlap, stroke)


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
