"""A legend that flows across a given width."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from playground.graphics.marks import Area, Arrow, Dots, Line, Mark, Rule
from playground.ui.drawing.dots import draw_dots
from playground.ui.drawing.strokes import pen
from playground.ui.drawing.text import draw_text, shortened, text_size
from playground.ui.theme import Theme

_TYPE = 0.92
_Entry = Line | Area | Dots | Arrow | Rule


class Legend:
    def __init__(self, marks: Iterable[Mark], width: float, theme: Theme) -> None:
        entries: dict[str, _Entry] = {}
        for mark in marks:
            if isinstance(mark, _Entry) and mark.label:
                # A class keeps its entry with no points; a kind of ring appears only when in use.
                unused = isinstance(mark, Dots) and not (mark.filled or len(mark.xy))
                if not unused:
                    entries.setdefault(shortened(mark.label, 40), mark)
        self._theme = theme
        self._row = theme.px(18)
        self._placed: list[tuple[float, float, str, _Entry]] = []
        x = y = self.width = 0.0
        for text, mark in entries.items():
            needed = theme.px(34) + text_size(text, theme, _TYPE).width()
            if x and x + needed > width + theme.px(8):
                x, y = 0, y + self._row
            self._placed.append((x, y, text, mark))
            x += needed
            self.width = max(self.width, x)
        self.height = y + self._row if entries else 0.0

    def draw(self, painter: QPainter, corner: QPointF) -> None:
        theme = self._theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for x, y, text, mark in self._placed:
            key = QRectF(corner.x() + x + 3, corner.y() + y, theme.px(17), self._row)
            middle = key.center().y()
            if isinstance(mark, Dots):
                small = replace(mark, size=9.0 if mark.filled else 11.0)
                draw_dots(painter, small, np.array([[key.center().x(), middle]]), key, theme)
            elif isinstance(mark, Area):
                fill = theme.translucent(mark.colour, max(mark.opacity, 0.2))
                painter.fillRect(key.adjusted(0, theme.px(4), 0, -theme.px(4)), fill)
            else:
                colour = theme.colour(mark.colour, getattr(mark, "strength", 1.0))
                width = min(mark.width, 2.2 if getattr(mark, "dash", "solid") == "solid" else 1.5)
                painter.setPen(pen(colour, width * theme.scale, getattr(mark, "dash", "solid")))
                painter.drawLine(QLineF(key.left(), middle, key.right(), middle))
            draw_text(painter, key.right() + theme.px(4), middle, text, theme, size=_TYPE)
