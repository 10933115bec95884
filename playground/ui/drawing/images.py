"""Heat maps and class regions."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from pyqtgraph import colormap
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, qGray

from playground.graphics.marks import SERIES_COUNT, Image, series
from playground.text import number
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.text import text_size
from playground.ui.theme import Theme

_NUMBER_SIZE = 0.82


@cache
def _colours(palette: str, theme: Theme) -> NDArray[np.uint32]:
    """ARGB for each level, and then nothing for NaN."""
    if palette == "classes":
        tints = [theme.translucent(series(k), 0.15) for k in range(SERIES_COUNT)]
        colours = [theme.translucent("ink", 0.18), *tints]
    elif palette == "diverging":
        strengths = np.linspace(-1, 1, 255).tolist()
        colours = [theme.colour("series0" if s < 0 else "fit", abs(s)) for s in strengths]
    else:
        colours = [
            QColor(*rgb) for rgb in colormap.get("viridis").getLookupTable(nPts=255).tolist()
        ]
    return np.array([*(colour.rgba() for colour in colours), 0], np.uint32)


def draw_image(painter: QPainter, image: Image, mapping: Mapping, theme: Theme) -> None:
    if not image.values.size:
        return
    box, colours = image.box, _colours(image.palette, theme)
    first, last = mapping.to_point((box.left, box.bottom)), mapping.to_point((box.right, box.top))
    target = QRectF(first, last).normalized()
    if max(target.width(), target.height()) > 30_000:
        return
    values = image.values[
        :: 1 if first.y() < last.y() else -1, :: 1 if first.x() < last.x() else -1
    ]
    low, high = image.limits
    with np.errstate(all="ignore"):
        scaled = (values - low) * (254 / (high - low or 1))
    levels = values + 1 if image.palette == "classes" else np.clip(scaled, 0, 254).round()
    pixels = np.ascontiguousarray(colours[np.nan_to_num(levels, nan=-1).astype(np.intp)])
    rows, columns = pixels.shape
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, image.smooth)
    painter.drawImage(
        target, QImage(pixels.data, columns, rows, QImage.Format.Format_ARGB32).copy()
    )
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)

    width, height = target.width() / columns, target.height() / rows
    room = text_size("−0.00", theme, _NUMBER_SIZE)
    if image.numbers and width >= room.width() and height >= 0.85 * room.height():
        painter.setFont(theme.font(_NUMBER_SIZE))
        roomy = width >= 1.6 * room.width()
        for (row, column), value in np.ndenumerate(values):
            painter.setPen("black" if qGray(int(pixels[row, column])) > 100 else "white")
            cell = QRectF(
                target.left() + column * width, target.top() + row * height, width, height
            )
            brief = round(value, 2) if abs(value) < 1e3 and high >= 0.1 else value
            text = number(value) if roomy else number(brief, 2 if abs(value) < 1e3 else 1)
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)
