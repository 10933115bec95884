"""A slide's few numbers, in large type."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from playground.text import tr
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.look.theme import Theme

_ROW, _GAP = 17, 14


class Numbers(QWidget):
    """They flow like words. In a drag each keeps the most room it has needed, so none jumps."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.values: Sequence[tuple[str, str]] = ()
        self._widths: list[tuple[int, int]] = []
        self.setAccessibleName(tr("Current values"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_values(self, values: Sequence[tuple[str, str]], holds: bool) -> None:
        theme, before = self._theme, self.heightForWidth(self.width())
        widths = [
            (
                round(text_size(name, theme).width()) + theme.px(5) * bool(name),
                round(text_size(value, theme, bold=bool(name)).width()),
            )
            for name, value in values
        ]
        if holds and len(widths) == len(self._widths):
            widths = [(a, max(b, c)) for (a, b), (_, c) in zip(widths, self._widths, strict=True)]
        if (values, widths) != (self.values, self._widths):
            self.values, self._widths = values, widths
            self.setAccessibleDescription("; ".join(" ".join(pair).strip() for pair in values))
            self.update()
            if not holds or self.heightForWidth(self.width()) != before:
                self.updateGeometry()

    def boxes(self, width: int) -> list[QRect]:
        """Each caption's, and then its value's."""
        boxes, at, row = [], QPoint(), self._theme.px(_ROW)
        for pair in self._widths:
            for needed, own in ((sum(pair), pair[0]), (pair[1], pair[1])):
                if at.x() and at.x() + needed > width:
                    at = QPoint(0, at.y() + row)
                boxes.append(QRect(at.x(), at.y(), own, row))
                at += QPoint(own, 0)
            at += QPoint(self._theme.px(_GAP), 0)
        return boxes

    def minimumSizeHint(self) -> QSize:
        return QSize(max(map(max, self._widths), default=0), 0)

    def heightForWidth(self, width: int) -> int:
        return self.boxes(width)[-1].bottom() + 1 if self._widths else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, boxes = self._theme, self.boxes(self.width())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("chrome"))
            for (name, value), first, second in zip(
                self.values, boxes[::2], boxes[1::2], strict=True
            ):
                draw_text(painter, first.left(), first.center().y(), name, theme, "muted")
                draw_text(
                    painter, second.left(), second.center().y(), value, theme, bold=bool(name)
                )
