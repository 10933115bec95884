"""The geometry of lines, in pixels. Qt strokes slowly, so it is given only what shows."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen

from playground.models.arrays import Floats, Indices, Mask

# A dash and a gap, in line widths.
DASHES = {"dashed": (4.0, 3.0), "dotted": (1.0, 2.2)}
# Straightening moves a curve by about an eighth of this squared: 0.05 pixels.
_BEND_STEP = 0.6


def pen(colour: QColor, width: float, dash: str = "solid") -> QPen:
    """Unlike pyqtgraph's pens it is not cosmetic, and so keeps its width in any file."""
    stroke = QPen(colour, width)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    if dash in DASHES:
        stroke.setDashPattern(DASHES[dash])
    return stroke


class Segments(NamedTuple):
    starts: Floats
    ends: Floats
    # Which of them begin a stroke.
    begins: Mask

    @property
    def lengths(self) -> Floats:
        lengths: Floats = np.hypot(*(self.ends - self.starts).T)
        return lengths


def visible_segments(pixels: Floats, rect: QRectF) -> Segments:
    """A polyline's parts in and just around `rect`, without the vertices that barely bend."""
    segments = _clipped(pixels, rect)
    return _straightened(segments) if len(segments.starts) else segments


def _clipped(pixels: Floats, rect: QRectF) -> Segments:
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
    return Segments(
        starts + enter[shown, None] * steps, starts + leave[shown, None] * steps, begins
    )


def _straightened(segments: Segments) -> Segments:
    starts, ends, begins = segments
    steps, lengths = ends - starts, segments.lengths
    angles = np.arctan2(steps[:, 1], steps[:, 0])
    turns = np.abs(angles[1:] - angles[:-1])
    bends = np.sqrt(np.minimum(turns, 2 * np.pi - turns) * (lengths[:-1] + lengths[1:]) / 2)
    levels = np.concatenate([[0], bends.cumsum() // _BEND_STEP])
    cuts = np.ones(len(steps) + 1, bool)
    cuts[1:-1] = begins[1:] | (levels[1:] > levels[:-1])
    return Segments(starts[cuts[:-1]], ends[cuts[1:]], begins[cuts[:-1]])


def dashed(segments: Segments, dash: float, gap: float) -> tuple[Floats, Floats]:
    """The starts and ends of the dashes, each one straight chord."""
    (starts, ends, begins), lengths = segments, segments.lengths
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


def overlapping(segments: Segments, by: float) -> tuple[Floats, Floats]:
    """Starts and ends that reach a little further, which hides the joints."""
    starts, ends, _ = segments
    overlap = (ends - starts) * (by / np.maximum(segments.lengths, 1e-9))[:, None]
    return starts - overlap, ends + overlap


def polyline(segments: Segments) -> tuple[Floats, Mask]:
    """The strokes' vertices, and which of them are joined to the next."""
    starts, ends, begins = segments
    kept = np.column_stack([begins, np.ones_like(begins)])
    joins = np.column_stack([np.ones_like(begins), ~np.roll(begins, -1)])
    return np.stack([starts, ends], axis=1)[kept], joins[kept]
