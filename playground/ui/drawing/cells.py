"""Rows of numbers and small matrices. They change in every frame, so they are plain text."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from playground.graphics.figures import Cell, Row
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.look.theme import Theme

_CAPTION_SIZE = 0.85
# A matrix's inverse is marked at its top corner.
_RAISED = "⁻¹"


class PlacedCell(NamedTuple):
    cell: Cell
    # Of the number or the matrix, without its caption.
    box: QRectF
    columns: Sequence[float]


class CellLayout:
    """Until `forget`, a cell keeps the most room that it has needed, so that nothing jumps."""

    def __init__(self, theme: Theme, size: float, entry_size: float) -> None:
        self._theme, self._size = theme, size
        self._entry_font = theme.font(entry_size)
        self._metrics = QFontMetricsF(theme.font(size)), QFontMetricsF(self._entry_font)
        self._widest: dict[tuple[int, int, int], float] = {}

    def forget(self) -> None:
        self._widest.clear()

    def _kept(self, key: tuple[int, int, int], width: float) -> float:
        self._widest[key] = width = max(width, self._widest.get(key, 0))
        return width

    def _measured(self, cell: Cell, row: int, place: int) -> PlacedCell:
        plain, entries = self._metrics
        if isinstance(cell.content, str):
            width = self._kept((row, place, -1), plain.horizontalAdvance(cell.content))
            return PlacedCell(cell, QRectF(0, 0, width, plain.height()), ())
        gap = self._theme.px(7)
        columns = [
            self._kept((row, place, n), max(map(entries.horizontalAdvance, column)) + gap)
            for n, column in enumerate(cell.content)
        ]
        height = len(cell.content[0]) * entries.lineSpacing() + self._theme.px(2)
        return PlacedCell(cell, QRectF(0, 0, sum(columns) + gap / 2, height), columns)

    def _room(self, placed: PlacedCell) -> float:
        caption = text_size(placed.cell.caption, self._theme, _CAPTION_SIZE).width()
        return max(placed.box.width(), caption) + self._theme.px(5)

    def _wrapped(self, cells: list[PlacedCell], width: float) -> list[list[PlacedCell]]:
        lines: list[list[PlacedCell]] = [[]]
        used = 0.0
        for placed in cells:
            if lines[-1] and used + self._room(placed) > width:
                # A sign goes down with what follows it.
                is_sign = len(lines[-1]) > 1 and lines[-1][-1].cell.content in tuple("=≠+−×")
                lines.append([lines[-1].pop()] if is_sign else [])
                used = sum(map(self._room, lines[-1]))
            lines[-1].append(placed)
            used += self._room(placed)
        return lines

    def arrange(self, rows: Sequence[Row], area: QRectF) -> tuple[list[PlacedCell], float]:
        """Centred and wrapped, from the top of `area`. Also returns where they end."""
        theme, top, every = self._theme, area.top(), []
        for index, row in enumerate(rows):
            cells = [self._measured(cell, index, place) for place, cell in enumerate(row)]
            for line in self._wrapped(cells, area.width()):
                height = max(placed.box.height() for placed in line)
                left, bottom = area.center().x() - sum(map(self._room, line)) / 2, top + height
                for placed in line:
                    box, room = placed.box, self._room(placed)
                    drop = 0 if placed.cell.content == _RAISED else (height - box.height()) / 2
                    box.moveTo(round(left + (room - box.width()) / 2), round(top + drop))
                    bottom = max(bottom, box.bottom() + theme.px(14) * bool(placed.cell.caption))
                    left += room
                top = bottom + theme.px(3)
            every += cells
            top += theme.px(2)
        return every, top

    def _draw_matrix(self, painter: QPainter, placed: PlacedCell) -> None:
        theme, box, tick = self._theme, placed.box, self._theme.px(3)
        painter.setFont(self._entry_font)
        painter.setPen(theme.colour("ink"))
        left = box.left() + tick / 2
        for column, width in zip(placed.cell.content, placed.columns, strict=True):
            area = QRectF(left, box.top(), width, box.height())
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, "\n".join(column))
            left += width
        painter.setPen(QPen(theme.colour("muted"), theme.scale))
        for x, inward in ((box.left(), tick), (round(box.right()), -tick)):
            ticks = [QLineF(x, y, x + inward, y) for y in (box.top(), round(box.bottom()))]
            painter.drawLines([QLineF(ticks[0].p1(), ticks[1].p1()), *ticks])

    def draw(self, painter: QPainter, cells: Sequence[PlacedCell]) -> None:
        theme = self._theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for placed in cells:
            cell, box = placed.cell, placed.box
            middle = box.center().x()
            if isinstance(cell.content, str):
                look = cell.colour, (0.5, 0), self._size, cell.colour != "ink"
                draw_text(painter, middle, box.top(), cell.content, theme, *look)
            else:
                self._draw_matrix(painter, placed)
            if cell.caption:
                caption = cell.caption, theme, "muted", (0.5, 0), _CAPTION_SIZE
                draw_text(painter, middle, box.bottom(), *caption)
