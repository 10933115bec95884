"""The item for heat maps and class regions."""

import math
from functools import cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, qGray

from playground.graphics.marks import SERIES_COUNT, Image, Tints, series
from playground.models.arrays import Floats
from playground.text import number
from playground.ui.drawing.items import Medium
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.text import text_size
from playground.ui.look.theme import Theme

_NUMBER_SIZE = 0.82
# The level of NaN.
_BLANK = 255
_DEEPEST_TINT = 0.34


@cache
def _colours(palette: str | Tints, theme: Theme) -> NDArray[np.uint8]:
    """RGBA for each of the 256 levels, which pyqtgraph would stretch a shorter table over."""
    if isinstance(palette, tuple):
        shares = np.linspace(-1, 1, 255).tolist()
        colours = [theme.translucent(palette[s > 0], _DEEPEST_TINT * abs(s)) for s in shares]
    elif palette == "classes":
        tints = [theme.translucent(series(k), 0.15) for k in range(SERIES_COUNT)]
        colours = [theme.translucent("ink", 0.18), *tints]
    elif palette == "diverging":
        strengths = np.linspace(-1, 1, 255).tolist()
        colours = [theme.colour("series0" if s < 0 else "fit", abs(s)) for s in strengths]
    elif palette == "neutral":
        strengths = np.linspace(-0.6, 0.6, 255).tolist()
        colours = [theme.colour("accent" if s < 0 else "muted", abs(s)) for s in strengths]
    else:
        colours = [
            QColor(*rgb) for rgb in pg.colormap.get("viridis").getLookupTable(nPts=255).tolist()
        ]
    table = np.zeros((_BLANK + 1, 4), np.uint8)
    table[: len(colours)] = np.array([colour.getRgb() for colour in colours])
    return table


class ImageItem(pg.ImageItem):  # type: ignore[misc]
    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__(axisOrder="row-major")
        self._theme, self._medium, self._is_smooth = theme, medium, False
        # Each cell's place in the plot, its text and that text's colour.
        self.numbers: list[tuple[QRectF, str, str]] = []

    def set_mark(self, image: Image, mapping: Mapping) -> bool:
        box, colours = image.box, _colours(image.palette, self._theme)
        first = mapping.to_point((box.left, box.bottom))
        last = mapping.to_point((box.right, box.top))
        target = QRectF(first, last).normalized()
        if not image.values.size or max(target.width(), target.height()) > 30_000:
            return False
        values = image.values[
            :: 1 if first.y() < last.y() else -1, :: 1 if first.x() < last.x() else -1
        ]
        low, high = image.limits
        with np.errstate(all="ignore"):
            scaled = (values - low) * (254 / (high - low or 1))
        exact = values + 1 if image.palette == "classes" else np.clip(scaled, 0, 254).round()
        levels = np.nan_to_num(exact, nan=_BLANK).astype(np.uint8)
        cells = levels
        if self._medium == "vector" and not image.smooth:
            # Readers blur an image that they enlarge, so it comes about as fine as the page.
            for axis, side in enumerate((target.height(), target.width())):
                cells = cells.repeat(math.ceil(side / levels.shape[axis]), axis)
        self.setImage(cells, autoLevels=False, lut=colours, rect=target)
        self._is_smooth, self.numbers = image.smooth, []
        if image.numbers:
            self._write_numbers(values, colours[levels], target, high)
        return True

    def _write_numbers(
        self, values: Floats, fills: NDArray[np.uint8], target: QRectF, high: float
    ) -> None:
        width, height = target.width() / values.shape[1], target.height() / values.shape[0]
        room = text_size("−0.00", self._theme, _NUMBER_SIZE)
        if width < room.width() or height < 0.85 * room.height():
            return
        roomy = width >= 1.6 * room.width()
        for (row, column), value in np.ndenumerate(values):
            cell = QRectF(
                target.left() + column * width, target.top() + row * height, width, height
            )
            brief = round(value, 2) if abs(value) < 1e3 and high >= 0.1 else value
            text = number(value) if roomy else number(brief, 2 if abs(value) < 1e3 else 1)
            is_pale = qGray(*fills[row, column, :3].tolist()) > 100
            self.numbers.append((cell, text, "black" if is_pale else "white"))

    def paint(self, painter: QPainter, *arguments: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self._is_smooth)
        # A PDF would otherwise hold a JPEG, which tints the cells.
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        super().paint(painter, *arguments)
        # A text item for each of some hundred cells could not follow a drag.
        painter.setTransform(self.transform().inverted()[0], combine=True)
        painter.setFont(self._theme.font(_NUMBER_SIZE))
        for cell, text, colour in self.numbers:
            painter.setPen(colour)
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)
