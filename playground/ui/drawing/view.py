"""The widget that holds a chart on the screen."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from playground.ui.drawing.chart import Chart


class ChartView(pg.GraphicsView):  # type: ignore[misc]
    """Its items only draw. The mouse and keys go to the subclass, as in a plain widget."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(background=chart.theme.colour("paper"))
        self.setCentralItem(chart)
        self.setAntialiasing(True)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        # pyqtgraph's own “Export...” command.
        self.scene().contextMenu.pop().setParent(None)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        # Nearly everything moves in every frame, so tracking what did would only cost time.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def fill_chart(self) -> None:
        """Called just before each paint, so that many changes cost one update of the items."""
        raise NotImplementedError

    def redraw(self) -> None:
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.fill_chart()
        super().paintEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
