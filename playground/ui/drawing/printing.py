"""Painting charts and paragraphs into an image or a page, on the GUI thread only."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPalette, QTextDocument
from PySide6.QtWidgets import QStyleOptionGraphicsItem
from shiboken6 import delete

from playground.text import one_line
from playground.ui.drawing.chart import Chart
from playground.ui.drawing.dots import DotsItem
from playground.ui.drawing.text import as_html
from playground.ui.look.theme import Theme

C = TypeVar("C", bound=Chart)


@contextmanager
def on_paper(chart: C, area: QRectF) -> Iterator[C]:
    """Puts the chart at `area` of a page, in the unseen view that pyqtgraph's items need."""
    view = pg.GraphicsView()
    try:
        view.addItem(chart)
        chart.setGeometry(QRectF(area.toRect()))
        yield chart
    finally:
        delete(view)


def print_chart(painter: QPainter, chart: Chart, crowd_density: float = 0) -> Iterator[None]:
    """Item by item, pausing after each: a whole crowd at once would freeze the window.

    With a `crowd_density`, a crowd of dots becomes an image that is so many times as fine.
    """
    option = QStyleOptionGraphicsItem()
    inside = chart.mapRectToScene(chart.box.geometry())
    for item in chart.scene().items(Qt.SortOrder.AscendingOrder):
        if not item.isVisible():
            continue
        if crowd_density and isinstance(item, DotsItem):
            item.condense(crowd_density)
            yield
        option.exposedRect = item.boundingRect()
        for _ in item.batches() if isinstance(item, DotsItem) else [None]:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            if chart.box.isAncestorOf(item):
                painter.setClipRect(inside)
            painter.setTransform(item.sceneTransform())
            item.paint(painter, option, None)
            painter.restore()
            yield


class Paragraph:
    """Plain text, wrapped to a width. An empty one takes no room."""

    def __init__(
        self, text: str, width: float, theme: Theme, size: float = 1.0, bold: bool = False
    ) -> None:
        self._theme, self._document = theme, QTextDocument()
        self._document.setDefaultFont(theme.font(size, bold))
        self._document.setDocumentMargin(0)
        self._document.setHtml(as_html(one_line(text)))
        self._document.setTextWidth(width)
        self.height = self._document.size().height() + theme.px(4) if text else 0.0

    def draw(self, painter: QPainter, corner: QPointF, colour: str = "ink") -> None:
        context, palette = QAbstractTextDocumentLayout.PaintContext(), QPalette()
        palette.setColor(QPalette.ColorRole.Text, self._theme.colour(colour))
        context.palette = palette
        painter.save()
        painter.translate(corner)
        self._document.documentLayout().draw(painter, context)
        painter.restore()
