"""Painting charts into an image or a page, on the GUI thread only."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem
from shiboken6 import delete

from playground.ui.drawing.chart import Chart
from playground.ui.drawing.dots import DotsItem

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
