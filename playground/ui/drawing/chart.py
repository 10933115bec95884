"""A plot as one graphics item, which a view on the screen or a page can hold."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsRectItem

from playground.graphics.figures import Axis
from playground.ui.drawing.axes import AxisItem, axis_margins
from playground.ui.drawing.items import Medium
from playground.ui.drawing.legend import Legend
from playground.ui.drawing.marks import Layer
from playground.ui.drawing.strokes import pen
from playground.ui.look.theme import Theme


class Chart(pg.GraphicsWidget):  # type: ignore[misc]
    """Layers of marks in a view box, and their legend. Put it in a view before filling it."""

    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__()
        self.theme, self._medium = theme, medium
        self.box = pg.ViewBox(self, enableMouse=False, enableMenu=False, invertY=True)
        self.layers: list[Layer] = []
        self.legend = Legend(theme, self)

    def add_layer(self) -> Layer:
        """Above those added so far."""
        layer = Layer(self.theme, self._medium)
        layer.setZValue(len(self.layers))
        self.layers.append(layer)
        self.box.addItem(layer, ignoreBounds=True)
        return layer

    def set_plot_rect(self, rect: QRectF) -> None:
        """The view box shows this part of the chart, and counts in the chart's own pixels."""
        if rect != self.box.geometry():
            self.box.setGeometry(rect)
            self.box.setRange(rect, padding=0)
            self.box.updateMatrix()


class _Frame(QGraphicsRectItem):
    """The view box would clip half of its own border."""

    def paint(self, painter: QPainter, *arguments: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        super().paint(painter, *arguments)


class FramedChart(Chart):
    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__(theme, medium)
        self.x_axis, self.y_axis = AxisItem("bottom", theme, self), AxisItem("left", theme, self)
        self._frame = _Frame(self)
        self._frame.setPen(pen(theme.colour("muted", 0.7), 1))

    def set_axes(self, x: Axis, y: Axis, rect: QRectF) -> None:
        margins = axis_margins(x, y, self.theme)
        left, bottom = margins.left(), margins.bottom()
        self.set_plot_rect(rect)
        self._frame.setRect(rect)
        self.x_axis.set_axis(x, QRectF(rect.left(), rect.bottom(), rect.width(), bottom))
        self.y_axis.set_axis(y, QRectF(rect.left() - left, rect.top(), left, rect.height()))
