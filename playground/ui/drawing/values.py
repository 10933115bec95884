"""A panel's current values, in two columns where they fit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.ui.drawing.text import draw_text, text_size
from playground.ui.look.theme import Theme

_ROW = 19


class ValueGrid:
    """A value that once needed a whole row keeps it, so that nothing jumps during a drag."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._wide: set[tuple[str, int]] = set()

    def _cells(
        self, values: Sequence[tuple[str, str]], width: float
    ) -> list[tuple[float, int, str, str]]:
        cells, slot, theme = [], 0, self._theme
        for name, value in values:
            room = text_size(value, theme, bold=True).width()
            needed = text_size(name, theme).width() + max(room, theme.px(50)) + theme.px(14)
            if needed > width / 2:
                self._wide.add((name, int(width)))
            wide = (name, int(width)) in self._wide
            slot += slot % 2 if wide else 0
            cells.append((slot % 2 * width / 2, slot // 2, name, value))
            slot += 2 if wide else 1
        return cells

    def height(self, values: Sequence[tuple[str, str]], width: float) -> int:
        return (self._cells(values, width)[-1][1] + 1) * self._theme.px(_ROW) if values else 0

    def draw(self, painter: QPainter, values: Sequence[tuple[str, str]], area: QRectF) -> None:
        theme = self._theme
        for left, row, name, value in self._cells(values, area.width()):
            x, y = area.left() + left, area.top() + (row + 0.5) * theme.px(_ROW)
            draw_text(painter, x, y, name, theme, "muted")
            x += text_size(name, theme).width() + theme.px(6)
            excess = text_size(value, theme, bold=True).width() / max(area.right() - x, 1)
            size = 1 if excess <= 1 else max(0.6, round(0.96 / excess, 2))
            draw_text(painter, x, y, value, theme, size=size, bold=True)
