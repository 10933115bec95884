"""The shapes of markers, in the form that pyqtgraph's scatter plots take."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QIcon, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from playground.ui.look.theme import Theme

# How often a pattern of corners repeats around the centre, and its (radius, degrees from "up").
_POLYGONS = {
    "triangle": (3, [(0.74, 0)]),
    "down": (3, [(0.74, 180)]),
    "square": (4, [(0.63, 45)]),
    "diamond": (4, [(0.66, 0)]),
    "star": (5, [(0.75, 0), (0.32, 36)]),
    "plus": (4, [(0.62, -17), (0.62, 17), (0.26, 45)]),
    "cross": (4, [(0.66, 35), (0.66, 55), (0.17, 90)]),
}

# pyqtgraph cuts a symbol off at its `size`, so that is this many times the marker's.
_ROOM = 2


class Marker(NamedTuple):
    """`size` scales the symbol and the pen alike."""

    symbol: QPainterPath
    size: float
    pen: QPen
    brush: QBrush


@cache
def _symbol(shape: str) -> QPainterPath:
    path = QPainterPath()
    if shape == "circle":
        path.addEllipse(QPointF(), 0.5 / _ROOM, 0.5 / _ROOM)
        return path
    repeats, pattern = _POLYGONS[shape]
    corners = [
        (radius / _ROOM, math.radians(degrees + 360 * turn / repeats))
        for turn in range(repeats)
        for radius, degrees in pattern
    ]
    path.addPolygon(QPolygonF([QPointF(r * math.sin(a), -r * math.cos(a)) for r, a in corners]))
    path.closeSubpath()
    return path


# pyqtgraph knows its sprites by the identity of pen and brush, so these must be kept.
@lru_cache(maxsize=1024)
def marker(shape: str, colour: str, pixels: int, filled: bool, theme: Theme) -> Marker:
    ink, size = theme.colour(colour), _ROOM * pixels
    if not filled:
        outline = QPen(ink, theme.scale * (1.0 if colour == "muted" else 1.4) / size)
    elif pixels >= theme.px(6):
        # A rim keeps overlapping points apart.
        outline = QPen(theme.colour("paper"), 0.7 * theme.scale / size)
    else:
        outline = QPen(Qt.PenStyle.NoPen)
    return Marker(_symbol(shape), size, outline, QBrush(ink) if filled else QBrush())


def marker_image(look: Marker, side: int, density: float = 1.0) -> QImage:
    """One marker in the middle of a clear square, for icons and crowds."""
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(look.size * density, look.size * density)
        painter.setPen(look.pen)
        painter.setBrush(look.brush)
        painter.drawPath(look.symbol)
    return image


def marker_icon(shape: str, colour: str, theme: Theme) -> QIcon:
    look = marker(shape, colour, 42, True, Theme(theme.dark))
    # A triangle reaches further up than down.
    return QIcon(QPixmap.fromImage(marker_image(look, 68).copy(2, 0, 64, 64)))
