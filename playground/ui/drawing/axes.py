"""A plot's ticks and axis names."""

import math
from functools import lru_cache
from typing import Any, Literal

import pyqtgraph as pg
from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem

from playground.dates import END_YEAR
from playground.graphics.figures import Axis
from playground.text import number, one_line, shortened, superscript
from playground.ui.drawing.date_ticks import date_ticks
from playground.ui.drawing.strokes import pen
from playground.ui.drawing.text import as_html
from playground.ui.look.theme import Theme

_TICK_SIZE = 0.88
# As many letters as fit beside the left axis at that size.
_TICK_LETTERS = 6.5
# Of the left margin, for the axis's name.
_NAME_WIDTH = 18


def round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least * 0.999)


@lru_cache(maxsize=64)
def _ticks(
    axis: Axis, most: int, letters: float | None = None
) -> tuple[tuple[tuple[float, str], ...], str]:
    """The ticks, and the axis's name with any offset that keeps their numbers short."""
    low, high = sorted((axis.low, axis.high))
    name = shortened(axis.label, 60)
    if axis.ticks is not None:
        return tuple(tick for tick in axis.ticks if low <= tick[0] <= high), name
    if axis.dates and (calendar := date_ticks(low, high, most, letters)):
        ticks, left_out = calendar
        return ticks, f"{name} ({left_out})" if left_out else name
    # Years such as −10000 need twice the room.
    is_far = axis.dates and max(-low, high) >= END_YEAR
    step = round_step((high - low) / most * (2 if is_far else 1))
    is_whole = axis.whole or (axis.dates and high - low >= 1)
    step = max(step, 1) if is_whole or (axis.log and high - low >= 2) else step
    places = [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
    if len(places) < 2 and most < 6:
        return _ticks(axis, most + 1, letters)
    if axis.log:
        powers = (f"10{superscript(round(p))}" for p in places)
        texts = list(powers) if step >= 1 else [number(10 ** min(p, 300), 2) for p in places]
        return tuple(zip(places, texts, strict=True)), name
    offset = 0.0
    if places and max(-low, high) > 2e4 * step:
        offset = round(places[0] / (100 * step)) * 100 * step
        name = f"{name} {'−' if offset > 0 else '+'} {number(abs(offset), 13)}"
    texts = [number(round((place - offset) / step) * step, 5) for place in places]
    return tuple(zip(places, texts, strict=True)), name


def axis_margins(x: Axis, y: Axis, theme: Theme) -> QMarginsF:
    """Fixed, so that the frame stays still whatever the ticks say."""
    left = 4 + (_NAME_WIDTH if y.label else 0) + (0 if y.ticks == () else 56 if y.dates else 40)
    bottom = 4 + (17 if x.label else 0) + (0 if x.ticks == () else 18)
    return QMarginsF(theme.px(left), theme.px(6), theme.px(12), theme.px(bottom))


class AxisItem(pg.AxisItem):  # type: ignore[misc]
    """In the plot's own units, with our choice of ticks."""

    def __init__(
        self, side: Literal["left", "bottom"], theme: Theme, parent: QGraphicsItem
    ) -> None:
        self._theme, self._is_left = theme, side == "left"
        self._shown: tuple[Axis, QRectF] | None = None
        self._name = ""
        super().__init__(side, parent=parent)
        self.enableAutoSIPrefix(False)
        # The plot's frame stands in for the axis's own line.
        self.setPen(None)
        self.setTickPen(pen(theme.colour("muted", 0.7), 1))
        self.setTextPen(theme.colour("muted"))
        self.setStyle(
            tickLength=theme.px(4),
            tickTextOffset=2 if self._is_left else 0,
            autoExpandTextSpace=False,
        )
        self.label.setFont(theme.font())
        self.label.document().setDocumentMargin(0)

    def set_axis(self, axis: Axis, strip: QRectF) -> None:
        """`strip` is the margin beside the plot's frame."""
        if (axis, strip) == self._shown:
            return
        self._shown, theme = (axis, strip), self._theme
        if self._is_left:
            ticks, name = _ticks(axis, min(10, max(3, int(strip.height() / theme.px(28)))))
            longest = max((len(text) for _, text in ticks), default=1)
            shrunk = 1 if axis.dates else min(1, _TICK_LETTERS / max(longest, 1))
            self.setTickFont(theme.font(_TICK_SIZE * shrunk))
            self.setWidth(strip.width())
        else:
            font = theme.font(_TICK_SIZE)
            letters = strip.width() / QFontMetricsF(font).horizontalAdvance("0")
            ticks, name = _ticks(axis, min(12, max(3, int(strip.width() / theme.px(52)))), letters)
            self.setTickFont(font)
            self.setHeight(strip.height())
        self.setRange(axis.low, axis.high)
        # pyqtgraph would drop a tick that rounding has put just past the end.
        low, high = sorted((axis.low, axis.high))
        self.setTicks([[(min(max(place, low), high), one_line(text)) for place, text in ticks]])
        if name != self._name:
            self._name = name
            self.setLabel(name and as_html(name), color=theme.colour("ink").name())
        self.setGeometry(strip)
        self.resizeEvent()
        # This also empties the cache, parts of which Qt would keep for an axis that has moved.
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def resizeEvent(self, event: object = None) -> None:
        """Places the name."""
        name, strip = self.label.boundingRect(), self.rect()
        if not self._is_left:
            x, y = (strip.width() - name.width()) / 2, strip.height() - name.height() - 1
        elif (spare := self._theme.px(4 + _NAME_WIDTH) - name.width()) >= 1:
            # A narrow symbol reads best upright.
            self.label.setRotation(0)
            x, y = min(4, spare), (strip.height() - name.height()) / 2
        else:
            self.label.setRotation(-90)
            x, y = 2, (strip.height() + name.width()) / 2
        self.label.setPos(round(x), round(y))

    def boundingRect(self) -> QRectF:
        # pyqtgraph leaves out a tick's text if it reaches beyond this.
        reach = self._theme.px(12 if self._is_left else 120)
        bounds: QRectF = self.rect()
        if self._is_left:
            return bounds.adjusted(-4 * reach, -reach, 1, reach)
        return bounds.adjusted(-reach, -1, reach, 0)

    def generateDrawSpecs(self, painter: QPainter) -> Any:
        line, ticks, texts = super().generateDrawSpecs(painter)
        # A number at the very end leans inwards rather than being cut off.
        end = self.width() + self._theme.px(10)
        for box, _, _ in texts:
            box.moveRight(min(box.right(), end))
            box.moveLeft(max(box.left(), -self.x()))
        return line, ticks, texts

    def paint(self, painter: QPainter, *_: object) -> None:
        # Without pyqtgraph's QPicture between, which a file of another resolution would rescale.
        self.drawPicture(painter, *self.generateDrawSpecs(painter))
