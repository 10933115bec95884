"""A panel's plots and 3D pictures on the screen."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from playground.graphics.figures import Axis, Plot, Pointer, Space
from playground.text import tr
from playground.ui.canvas.gestures import Place
from playground.ui.drawing.figures import PlotChart, SpaceChart, plot_mapping
from playground.ui.drawing.handles import handle_at
from playground.ui.drawing.labels import TextItem
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.view import ChartView
from playground.ui.view_context import ViewContext

_DEGREES_PER_PIXEL = 0.6
_KEY_TURNS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-15, 0),
    Qt.Key.Key_Right: QPointF(15, 0),
    Qt.Key.Key_Up: QPointF(0, -15),
    Qt.Key.Key_Down: QPointF(0, 15),
}


class PlotView(ChartView):
    def __init__(self, context: ViewContext) -> None:
        chart = PlotChart(context.theme)
        super().__init__(chart)
        self.chart = chart
        self._store, self._theme = context.store, context.theme
        self.figure = Plot(Axis("", 0, 1), Axis("", 0, 1), ())
        self._gesture: Place | None = None
        self.setMinimumHeight(context.theme.px(96))

    @property
    def mapping(self) -> Mapping:
        return plot_mapping(self.figure, QRectF(self.rect()), self._theme)

    def show_figure(self, plot: Plot) -> None:
        if plot is not self.figure:
            self.figure = plot
            self.setAccessibleName(plot.title or f"{plot.y.label} / {plot.x.label}")
            self.redraw()

    def fill_chart(self) -> None:
        self.chart.set_plot(self.figure)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot, mapping, at = self.figure, self.mapping, event.position()
        if handle := handle_at(plot.marks, mapping, at, self._theme):
            self._gesture = Place(self._store, mapping, at, handle.drag)
        elif plot.press and mapping.rect.contains(at):
            self._gesture = Place(self._store, mapping, at, plot.press, at_once=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            self._gesture.move(event.position())
            return
        plot, mapping, at = self.figure, self.mapping, event.position()
        inside = mapping.rect.contains(at)
        self._store.point_at(
            plot.hover(*mapping.to_data(at)) if plot.hover and inside else Pointer()
        )
        if handle_at(plot.marks, mapping, at, self._theme):
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif plot.press and inside:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._let_go()

    def hideEvent(self, event: QEvent) -> None:
        self._let_go()

    def _let_go(self) -> None:
        gesture, self._gesture = self._gesture, None
        if gesture:
            gesture.release()

    def leaveEvent(self, event: QEvent) -> None:
        self._store.point_at(Pointer())


class SpaceView(ChartView):
    def __init__(self, context: ViewContext) -> None:
        chart = SpaceChart(context.theme)
        super().__init__(chart)
        self.chart = chart
        self._hint = TextItem(context.theme, chart, 0.85)
        self._hint.write(tr("drag to turn"), "muted")
        self.figure = Space(())
        # Degrees of azimuth and elevation that the user has added.
        self.turn = (0.0, 0.0)
        self._last = QPointF()
        self.setAccessibleName(tr("3D picture"))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(context.theme.px(140))

    def show_figure(self, space: Space) -> None:
        self.figure = space
        self.redraw()

    def fill_chart(self) -> None:
        self.chart.set_space(self.figure, self.turn)
        self._hint.place(QPointF(self.width() - 4, self.height() - 2), (1, 1))

    def _turn_by(self, pixels: QPointF) -> None:
        first = self.figure.elevation
        elevation = min(90, max(-90, first + self.turn[1] + pixels.y() * _DEGREES_PER_PIXEL))
        self.turn = self.turn[0] - pixels.x() * _DEGREES_PER_PIXEL, elevation - first
        self.redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._turn_by(event.position() - self._last)
        self._last = event.position()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEY_TURNS:
            self._turn_by(_KEY_TURNS[event.key()])
        else:
            super().keyPressEvent(event)
