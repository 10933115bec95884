"""What the canvas draws around the mouse: the selection, the hovered point and its values."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsRectItem

from playground.frames.frame import Frame
from playground.frames.predicted import in_a_line, positions
from playground.graphics.layers import point_size
from playground.graphics.marks import Dots
from playground.solutions.predictions import predict
from playground.text import one_line, shortened, tr
from playground.ui.controls.typed_table import close_text
from playground.ui.drawing.chart import Chart, FramedChart
from playground.ui.drawing.labels import TextItem
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.strokes import pen
from playground.ui.drawing.text import as_html
from playground.ui.state.store import Store


def tip_lines(store: Store, frame: Frame | None) -> list[str]:
    workspace, row = store.workspace, store.pointer.row
    if row is None:
        return []
    points = workspace.points
    heading = tr("Point {n}", n=row + 1)
    if workspace.task == "svm":
        heading += f" · {shortened(workspace.series[points.classes[row]], 24)}"
    if points.held_out[row]:
        heading += " · " + tr("held out")
    texts = (close_text(workspace, *each) for each in enumerate(points.values[row]))
    named = zip(workspace.columns, texts, strict=True)
    lines = [heading, *(f"{shortened(name, 24)} = {text}" for name, text in named)]
    if frame and frame.request.workspace.points == points:
        lines += frame.readout.details(row)
    return lines


def _under_the_mouse(store: Store, frame: Frame | None) -> tuple[str, list[Dots]]:
    """The drawn fit's prediction at the cursor, and its place on a curve."""
    workspace, cursor = store.workspace, store.pointer.cursor
    is_free = cursor is not None and store.pointer.row is None and store.gesture is None
    if not (is_free and cursor and frame and frame.solution and frame.predictions):
        return "", []
    fitted = frame.request.workspace
    if (fitted.columns, fitted.series) != (workspace.columns, workspace.series):
        return "", []
    place = workspace.units.to_user(cursor)[None, : workspace.inputs]
    predictions = predict(frame.solution, place)
    line = in_a_line(workspace, frame.solution, predictions) if frame.solution.ok else ""
    is_curve = workspace.task == "regression"
    return line, [Dots(positions(predictions), "ink", size=9, filled=False)] * is_curve


class Tip(QGraphicsPathItem):
    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self._theme = theme = chart.theme
        self._lines: list[str] = []
        self.text = TextItem(theme, self)
        self.text.setColor(theme.colour("ink"))
        self.text.setPos(theme.px(7), theme.px(4))
        self.setPen(pen(theme.colour("faint"), 1))
        self.setBrush(theme.translucent("paper", 0.94))

    def set_lines(self, lines: list[str], at: QPointF, within: QRectF) -> None:
        if lines != self._lines:
            self._lines = lines
            heading, *rest = (as_html(one_line(line)) for line in lines)
            rows = "<br>".join([f"<b>{heading}</b>", *rest])
            self.text.setHtml(f'<div style="line-height:{self._theme.px(17)}px">{rows}</div>')
            padding, outline = self.text.pos(), QPainterPath()
            corner = self.text.boundingRect().bottomRight() + 2 * padding
            outline.addRoundedRect(QRectF(QPointF(), corner), 4, 4)
            self.setPath(outline)
        box, gap = self.path().boundingRect(), self._theme.px(18)
        fits = at.x() + gap + box.width() < within.right()
        left = at.x() + gap if fits else at.x() - gap - box.width()
        top = max(within.top(), min(at.y() + gap, within.bottom() - box.height()))
        self.setPos(round(left), round(top))


class Reading(QGraphicsRectItem):
    """The prediction under the mouse. It keeps below the plot, where it hides no point."""

    def __init__(self, chart: FramedChart) -> None:
        super().__init__(chart)
        self._theme = theme = chart.theme
        self._chart, self.line = chart, ""
        self.text = TextItem(theme, self)
        self.text.setColor(theme.colour("ink"))
        self.text.setPos(theme.px(5), theme.px(2))
        self.setPen(Qt.PenStyle.NoPen)
        self.setBrush(theme.colour("paper"))

    def set_line(self, line: str, plot: QRectF) -> None:
        self.setVisible(bool(line))
        if line and line != self.line:
            self.text.setHtml(as_html(one_line(line)))
        self.line, padding = line, self.text.pos()
        corner = self.text.boundingRect().bottomRight() + 2 * padding
        left = round(max(plot.right() - corner.x() + padding.x(), 0))
        self.setPos(left, round(self._chart.rect().bottom() - corner.y() - 1))
        # Where it comes near the axis's name, it covers all of that.
        name = self.mapRectFromScene(self._chart.x_axis.label.sceneBoundingRect())
        start = min(name.left(), 0) if name.right() > -3 * padding.x() else 0
        self.setRect(QRectF(QPointF(start, padding.y()), corner))


class Attention:
    """Items on top of the canvas's chart, which no exported picture has."""

    def __init__(self, chart: FramedChart) -> None:
        self.rings, self.reading, self.tip = chart.add_layer(), Reading(chart), Tip(chart)
        # The outline of the brush, the eraser or the selecting box.
        self.tool = QGraphicsPathItem(chart)
        self.tool.setPen(pen(chart.theme.colour("muted"), 1, "dashed"))
        self.tool.setBrush(chart.theme.translucent("accent", 0.06))

    def set_points(self, store: Store, frame: Frame | None, mapping: Mapping) -> None:
        xy, row = store.workspace.xy, store.pointer.row
        size, rings, has_tip = point_size(len(xy)), [], False
        if len(store.selection):
            chosen = xy[store.selection]
            rings = [Dots(chosen, "accent", size=size + extra, filled=False) for extra in (4, 6)]
        if row is not None:
            rings.append(Dots(xy[row : row + 1], "highlight", size=size + 16, filled=False))
            at = mapping.to_point(np.asarray(xy[row]))
            if has_tip := store.gesture is None and mapping.rect.contains(at):
                self.tip.set_lines(tip_lines(store, frame), at, mapping.rect)
        line, on_curve = _under_the_mouse(store, frame)
        self.reading.set_line(line, mapping.rect)
        self.rings.set_marks([*rings, *on_curve], mapping)
        self.tip.setVisible(has_tip)
