"""The pen, the highlighter and the large pointer."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from playground.graphics.coordinates import Box, Pair
from playground.ui.drawing.mapping import Mapping
from playground.ui.look.theme import Theme
from playground.ui.panels.pictures import Pictures
from playground.ui.state.stage import Stage

_PEN_WIDTH, _HIGHLIGHTER_WIDTH, _POINTER_SIDE = 3, 18, 52
_YELLOW = "#f0e442"


@dataclass
class _Stroke:
    """In the units of the picture that it began on, so that it stays by what it marks."""

    view: QWidget
    pen: QPen
    points: list[Pair]


class _Pointer(QWidget):
    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(theme.px(_POINTER_SIDE), theme.px(_POINTER_SIDE))
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = self._theme, self._theme.px(4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("warn"), width))
            painter.setBrush(theme.translucent("warn", 0.14))
            painter.drawEllipse(self.rect().adjusted(width, width, -width, -width))

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """The window's own events come first, whichever widget holds the mouse."""
        if isinstance(event, QMouseEvent):
            self.follow(event.globalPosition().toPoint())
        return False

    def follow(self, on_screen: QPoint) -> None:
        self.move(self.mapToParent(self.mapFromGlobal(on_screen)) - self.rect().center())


class Ink(QWidget):
    """A clear sheet over the pictures. It takes the mouse only while a pen is in hand."""

    def __init__(self, stage: Stage, theme: Theme, pictures: Pictures, parent: QWidget) -> None:
        super().__init__(parent)
        self._stage, self._theme, self._pictures = stage, theme, pictures
        self.strokes: list[_Stroke] = []
        self._drawing: _Stroke | None = None
        # Wide smooth lines are too slow to draw again under every frame of a drag.
        self._picture, self._drawn_for = QPixmap(), list[object]()
        self.pointer = _Pointer(theme, parent)
        self.setCursor(Qt.CursorShape.CrossCursor)
        stage.changed.connect(self._take_tool)
        stage.ink_cleared.connect(self.clear)
        pictures.moved.connect(self.cover)
        self.hide()

    def cover(self) -> None:
        parent = self.parentWidget()
        assert parent
        self.setGeometry(QRect(self._pictures.mapTo(parent, QPoint()), self._pictures.size()))

    def _take_tool(self) -> None:
        tool, self._drawing = self._stage.tool, None
        writes = tool in ("pen", "highlighter")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not writes)
        self.cover()
        self.setVisible(writes or bool(self.strokes))
        self.raise_()
        self.pointer.setVisible(tool == "pointer")
        self.pointer.raise_()
        self.pointer.follow(self.cursor().pos())
        if window := self.window().windowHandle():
            window.removeEventFilter(self.pointer)
            if tool == "pointer":
                window.installEventFilter(self.pointer)

    def clear(self) -> None:
        self.strokes = []
        self._take_tool()
        self.update()

    def _area(self, view: QWidget) -> QRect:
        return QRect(self.mapFromGlobal(view.mapToGlobal(QPoint())), view.size())

    def _mapping(self, view: QWidget) -> Mapping:
        """A picture without axes counts in shares of its size."""
        area = QRectF(self._area(view))
        own: Mapping | None = getattr(view, "mapping", None)
        if own is None:
            return Mapping(Box(0, 1, 0, 1), area)
        return Mapping(own.box, own.rect.translated(area.topLeft()))

    def _pen(self) -> QPen:
        theme = self._theme
        if self._stage.tool == "pen":
            pen = QPen(theme.colour("warn"), theme.px(_PEN_WIDTH))
        else:
            yellow = QColor(_YELLOW)
            yellow.setAlphaF(0.35 if theme.dark else 0.45)
            pen = QPen(yellow, theme.px(_HIGHLIGHTER_WIDTH))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def mousePressEvent(self, event: QMouseEvent) -> None:
        view = self._pictures.view_at(event.globalPosition().toPoint()) or self._pictures
        self._drawing = _Stroke(view, self._pen(), [])
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if stroke := self._drawing:
            stroke.points.append(self._mapping(stroke.view).to_data(event.position()))
            last = self._pixels(stroke.view, stroke.points[-2:]).boundingRect().toAlignedRect()
            reach = stroke.pen.width()
            self.update(last.adjusted(-reach, -reach, reach, reach))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drawing:
            self.strokes.append(self._drawing)
            self._drawing = None

    def _pixels(self, view: QWidget, points: list[Pair]) -> QPolygonF:
        # After a deep zoom, a stroke may lie farther off than Qt can draw.
        pixels = self._mapping(view).to_pixels(np.array(points)).clip(-1e5, 1e5)
        return QPolygonF([QPointF(x, y) for x, y in pixels.tolist()])

    def _draw(self, painter: QPainter, stroke: _Stroke) -> None:
        """It may run on over another picture, but panning does not carry it there."""
        line = self._pixels(stroke.view, stroke.points)
        if stroke.view.isVisible() and line.boundingRect().toAlignedRect().adjusted(
            -1, -1, 1, 1
        ).intersects(self._area(stroke.view)):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke.pen)
            if len(stroke.points) > 1:
                painter.drawPolyline(line)
            else:
                painter.drawPoints(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        views, density = dict.fromkeys(each.view for each in self.strokes), self.devicePixelRatioF()
        state = [self.size(), density, self.strokes[-1:], len(self.strokes)]
        state += [view.isVisible() and self._mapping(view) for view in views]
        if state != self._drawn_for:
            self._drawn_for, self._picture = state, QPixmap(self.size() * density)
            self._picture.setDevicePixelRatio(density)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                for stroke in self.strokes:
                    self._draw(painter, stroke)
            self.update()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self._drawing:
                self._draw(painter, self._drawing)
