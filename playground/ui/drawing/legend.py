"""A legend that flows across a given width."""

from collections.abc import Iterable

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QFontMetricsF, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from playground.graphics.marks import Area, Arrow, Dots, Line, Mark, Rule
from playground.text import shortened
from playground.ui.drawing.markers import Marker, marker
from playground.ui.drawing.strokes import pen
from playground.ui.drawing.text import as_html, text_size
from playground.ui.look.theme import Theme

_TYPE = 0.92
_ROW, _KEY_WIDTH = 18, 17
# The side of pyqtgraph's ItemSample.
_SAMPLE = 20
# More than any row holds.
_MOST_LETTERS = 300
_Entry = Line | Area | Dots | Arrow | Rule


def _fitted(label: str, room: float, theme: Theme) -> str:
    """Whole, unless wider than a row. Then it loses its middle, as names often share a start."""
    text, room = shortened(label, _MOST_LETTERS), room - theme.px(_KEY_WIDTH + 8)
    if text_size(text, theme, _TYPE).width() <= room:
        return text
    return QFontMetricsF(theme.font(_TYPE)).elidedText(text, Qt.TextElideMode.ElideMiddle, room)


def _entries(marks: Iterable[Mark], room: float, theme: Theme) -> list[tuple[str, _Entry]]:
    entries: dict[str, _Entry] = {}
    for mark in marks:
        if isinstance(mark, _Entry) and mark.label:
            # A class keeps its entry with no points; a kind of ring appears only when in use.
            unused = isinstance(mark, Dots) and not (mark.filled or len(mark.xy))
            if not unused:
                entries.setdefault(mark.label, mark)
    return [(_fitted(label, room, theme), mark) for label, mark in entries.items()]


def _flow(texts: Iterable[str], room: float, theme: Theme) -> tuple[list[QPointF], QSizeF]:
    """The top left corner of each entry, and the size of the whole."""
    corners, row = [], theme.px(_ROW)
    x = y = width = 0.0
    for text in texts:
        needed = theme.px(34) + text_size(text, theme, _TYPE).width()
        if x and x + needed > room + theme.px(8):
            x, y = 0, y + row
        corners.append(QPointF(round(x), y))
        x += needed
        width = max(width, x - theme.px(6))
    return corners, QSizeF(width, y + row if corners else 0)


def legend_size(marks: Iterable[Mark], room: float, theme: Theme) -> QSizeF:
    return _flow((text for text, _ in _entries(marks, room, theme)), room, theme)[1]


def _key(mark: _Entry, theme: Theme) -> Marker:
    """The symbol that stands for a mark: its marker, a patch or a short line."""
    if isinstance(mark, Dots):
        return marker(mark.shape, mark.colour, 9 if mark.filled else 11, mark.filled, theme)
    path = QPainterPath(QPointF(-_KEY_WIDTH / 2, 0))
    if isinstance(mark, Area):
        path.addRect(-_KEY_WIDTH / 2, -5, _KEY_WIDTH, 10)
        fill = theme.translucent(mark.colour, max(mark.opacity, 0.2))
        return Marker(path, 1, QPen(Qt.PenStyle.NoPen), QBrush(fill))
    path.lineTo(_KEY_WIDTH / 2, 0)
    colour = theme.colour(mark.colour, mark.strength if isinstance(mark, Line) else 1.0)
    dash = "solid" if isinstance(mark, Arrow) else mark.dash
    width = min(mark.width, 2.2 if dash == "solid" else 1.5)
    return Marker(path, 1, pen(colour, width, dash), QBrush())


class Legend(pg.LegendItem):  # type: ignore[misc]
    def __init__(self, theme: Theme, parent: QGraphicsItem) -> None:
        self._theme, self._size = theme, QSizeF(0, 0)
        self._shown: tuple[list[str], list[Marker], float] | None = None
        super().__init__(
            size=(0, 0),
            labelTextColor=theme.colour("ink"),
            labelTextSize=f"{theme.font(_TYPE).pixelSize()}px",
        )
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations, False)
        self.setParentItem(parent)

    def boundingRect(self) -> QRectF:
        return QRectF(QPointF(), self._size)

    def set_marks(self, marks: Iterable[Mark], room: float) -> QSizeF:
        """Name the marks that have a label, in rows no wider than `room`. Returns its size."""
        theme, entries = self._theme, _entries(marks, room, self._theme)
        texts = [text for text, _ in entries]
        # A sample is scaled as a whole.
        keys = [_key(mark, Theme(theme.dark)) for _, mark in entries]
        if (texts, keys, room) == self._shown:
            return self._size
        self._shown = texts, keys, room
        self.prepareGeometryChange()
        corners, self._size = _flow(texts, room, theme)
        self._show_entries(len(entries))
        for (sample, label), text, key, corner in zip(
            self.items[: len(keys)], texts, keys, corners, strict=True
        ):
            middle = corner + QPointF(3 + theme.px(_KEY_WIDTH) / 2, theme.px(_ROW) / 2)
            sample.item.setData(**key._asdict())
            sample.setPos(middle - QPointF(_SAMPLE, _SAMPLE) * theme.scale / 2)
            sample.update()
            if label.text != (html := as_html(text)):
                label.setText(html)
            size = label.itemRect().size()
            left = corner.x() + 3 + theme.px(_KEY_WIDTH + 4)
            label.setGeometry(QRectF(QPointF(left, round(middle.y() - size.height() / 2)), size))
        return self._size

    def _show_entries(self, count: int) -> None:
        while len(self.items) < count:
            self.addItem(pg.ScatterPlotItem(antialias=True), "")
            sample, label = self.items[-1]
            # pyqtgraph's grid of columns would waste the little room that a panel has.
            self.layout.removeItem(sample)
            self.layout.removeItem(label)
            sample.setScale(self._theme.scale)
            label.item.document().setDocumentMargin(0)
            for part in (sample, label.item):
                part.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
            label.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        for index, (sample, label) in enumerate(self.items):
            sample.setVisible(index < count)
            label.setVisible(index < count)
