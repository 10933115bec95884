"""Markers: true shapes in vector files, sprites on the screen, and stamped pixels in a crowd."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pyqtgraph.functions import ndarray_from_qimage
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from playground.graphics.marks import Dots
from playground.models.arrays import Floats
from playground.ui.drawing.strokes import is_raster
from playground.ui.theme import Theme

_CROWD = 1500
_PREMULTIPLIED = QImage.Format.Format_ARGB32_Premultiplied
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


def _outline(shape: str, size: float) -> QPainterPath:
    path = QPainterPath()
    if shape == "circle":
        path.addEllipse(QPointF(), size / 2, size / 2)
        return path
    repeats, pattern = _POLYGONS[shape]
    corners = [
        (size * radius, math.radians(degrees + 360 * turn / repeats))
        for turn in range(repeats)
        for radius, degrees in pattern
    ]
    path.addPolygon(QPolygonF([QPointF(r * math.sin(a), -r * math.cos(a)) for r, a in corners]))
    path.closeSubpath()
    return path


def _take_style(painter: QPainter, colour: str, size: float, filled: bool, theme: Theme) -> None:
    ink = theme.colour(colour)
    painter.setBrush(ink if filled else Qt.BrushStyle.NoBrush)
    if not filled:
        painter.setPen(QPen(ink, theme.scale * (1.0 if colour == "muted" else 1.4)))
    elif size >= 6 * theme.scale:
        # A rim keeps overlapping points apart.
        painter.setPen(QPen(theme.colour("paper"), 0.7 * theme.scale))
    else:
        painter.setPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=512)
def _sprite(
    shape: str, colour: str, size: float, filled: bool, theme: Theme, density: float
) -> QImage:
    side = 2 * math.ceil((0.76 * size + theme.scale) * density) + 1
    image = QImage(side, side, _PREMULTIPLIED)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(density, density)
        _take_style(painter, colour, size, filled, theme)
        painter.drawPath(_outline(shape, size))
    return image


def _blit(painter: QPainter, sprite: QImage, cells: NDArray[np.intp]) -> None:
    fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
    fragments.resize(len(cells))
    fields = fragments.ndarray()
    fields[:, :2] = cells + 0.5
    fields[:, 2:] = 0, 0, sprite.width(), sprite.height(), 1, 1, 0, 1
    first, count = fragments.drawargs()
    painter.drawPixmapFragments(first, count, QPixmap.fromImage(sprite))


def _stamp(painter: QPainter, sprite: QImage, cells: NDArray[np.intp]) -> None:
    side = sprite.width()
    left, top = int(cells[:, 0].min()), int(cells[:, 1].min())
    width, height = int(cells[:, 0].max()) - left + side, int(cells[:, 1].max()) - top + side
    taken = np.zeros(width * height, bool)
    taken[(cells[:, 1] - top) * width + cells[:, 0] - left] = True
    corners = np.flatnonzero(taken)
    pixels = ndarray_from_qimage(sprite).view(np.uint32).ravel()
    layer = np.zeros(width * height, np.uint32)
    # The most opaque pixels go last, and so win where markers overlap.
    for index in np.argsort(pixels)[np.count_nonzero(pixels < 0x20000000) :].tolist():
        layer[index // side * width + index % side :][corners] = pixels[index]
    image = QImage(layer.data, width, height, _PREMULTIPLIED)
    painter.drawImage(left - side // 2, top - side // 2, image)


def draw_dots(painter: QPainter, dots: Dots, pixels: Floats, rect: QRectF, theme: Theme) -> None:
    x, y, reach = pixels[:, 0], pixels[:, 1], theme.px(16)
    shown = (x > rect.left() - reach) & (x < rect.right() + reach)
    shown &= (y > rect.top() - reach) & (y < rect.bottom() + reach)
    pixels = pixels[shown]
    if not len(pixels):
        return
    if isinstance(dots.size, np.ndarray):
        sizes = np.round(dots.size[shown])
        groups = [(size, pixels[sizes == size]) for size in set(sizes.tolist())]
    else:
        groups = [(dots.size, pixels)]
    painter.save()
    to_device = painter.deviceTransform()
    as_sprites = is_raster(painter)
    if as_sprites:
        # Sprites land on whole device pixels.
        painter.setWorldTransform(to_device.inverted()[0], combine=True)
    for size, places in groups:
        size *= theme.scale
        if as_sprites:
            density = to_device.m11()
            sprite = _sprite(dots.shape, dots.colour, size, dots.filled, theme, density)
            cells = np.floor(places * density + (to_device.dx(), to_device.dy())).astype(np.intp)
            (_stamp if len(cells) > _CROWD else _blit)(painter, sprite, cells)
        else:
            _take_style(painter, dots.colour, size, dots.filled, theme)
            outline = _outline(dots.shape, size)
            for place in places.tolist():
                painter.drawPath(outline.translated(*place))
    painter.restore()
