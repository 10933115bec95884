"""A label for a step's text."""

import math
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel
from shiboken6 import isValid

from playground.graphics.markup import spoken
from playground.ui.background.job_queue import JobQueue
from playground.ui.drawing.rich_text import is_typeset, text_document, typeset_texts
from playground.ui.look.theme import Theme


class RichLabel(QLabel):
    """A formula shows as its text until `queue` has typeset it. An empty label hides."""

    clicked = Signal()

    def __init__(self, theme: Theme, queue: JobQueue, tint: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._theme, self._queue, self._tint = theme, queue, tint
        self._markup = ""
        self.document = text_document("", theme)
        self.setFont(theme.font())
        self.setMargin(theme.px(5) if tint else 0)
        self.setMinimumWidth(1)
        self.hide()

    def show_markup(self, markup: str, tint: str = "") -> None:
        self._tint = tint or self._tint
        self.setHidden(not markup)
        self.update()
        if markup != self._markup:
            self._markup = markup
            self.setText(spoken(markup))
            self._lay_out()
            if not is_typeset(markup):
                self._queue.run(partial(self._typeset_if_wanted, markup), self._lay_out)

    def _typeset_if_wanted(self, markup: str) -> None:
        """Typing, or paging through the steps, leaves a trail of texts that nobody waits for."""
        if markup == self._markup:
            typeset_texts([markup])

    def _lay_out(self, _: None = None) -> None:
        if isValid(self):
            self.document = text_document(self._markup, self._theme, waits=False)
            self.updateGeometry()
            self.update()

    def _wrap(self, width: int) -> None:
        if self.document.textWidth() != (room := max(width - 2 * self.margin(), 1)):
            self.document.setTextWidth(room)

    def heightForWidth(self, width: int) -> int:
        self._wrap(width)
        return math.ceil(self.document.size().height()) + 2 * self.margin()

    def sizeHint(self) -> QSize:
        self._wrap(self._theme.px(480))
        width = math.ceil(self.document.idealWidth()) + 2 * self.margin() + 1
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._wrap(self.width())
        with QPainter(self) as painter:
            if self._tint:
                painter.fillRect(self.rect(), self._theme.colour(self._tint, 0.16))
            painter.translate(self.margin(), self.margin())
            self.document.drawContents(
                painter, QRectF(event.rect().translated(-self.margin(), -self.margin()))
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
