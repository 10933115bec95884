"""The canvas widget: it shows the scene and turns the mouse and keys into gestures."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)

from playground.graphics.figures import Pointer
from playground.graphics.marks import Handle
from playground.scene import edits
from playground.text import tr
from playground.ui.canvas import gestures
from playground.ui.canvas.hover import Attention
from playground.ui.canvas.labelling import CarryLabel, LabelBox, writing
from playground.ui.drawing.canvas import CanvasChart, model_mapping, plot_rect, user_mapping
from playground.ui.drawing.handles import handle_at
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.view import ChartView
from playground.ui.view_context import ViewContext

_HIT_PIXELS = 9
_TWIN_PIXELS = 4
_TOOL_RADII = {"brush": 26, "erase": 16}
# An edit waits this long for its frame, so that the point and the fit move in one paint.
_FRAME_WAIT_MILLISECONDS = 14
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class Canvas(ChartView):
    painted = Signal()
    headroom_changed = Signal(int)
    menu_wanted = Signal(QPointF)

    def __init__(self, context: ViewContext) -> None:
        chart = CanvasChart(context.theme)
        super().__init__(chart)
        self.chart, self.attention = chart, Attention(chart)
        self._store, self._pipeline, self._theme = context.store, context.pipeline, context.theme
        self._gesture: gestures.Gesture | None = None
        self._mouse: QPointF | None = None
        self._nudging: object = None
        self.label_box = LabelBox(context, self)
        self.setAccessibleName(tr("Canvas"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(240, 180)
        self._overdue = QTimer(self, singleShot=True, interval=_FRAME_WAIT_MILLISECONDS)
        self._overdue.timeout.connect(self._repaint_now)
        self._store.changed.connect(self._repaint_with_frame)
        self._store.attended.connect(self._repaint_with_frame)
        self._pipeline.updated.connect(self._repaint_now)
        # What the legend's room was measured for, and the scene's last edit at that time.
        self._measured: tuple[object, object] = None, None
        if self._theme.is_slide:
            self._pipeline.updated.connect(self._make_headroom)

    @property
    def mapping(self) -> Mapping:
        return user_mapping(self._store.workspace, self._area, self._theme)

    @property
    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, self.chart.headroom, 0, 0)

    def _repaint_with_frame(self) -> None:
        if self._pipeline.is_current:
            self.redraw()
        elif not self._overdue.isActive():
            self._overdue.start()

    def _repaint_now(self) -> None:
        self._overdue.stop()
        self.redraw()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        # pyqtgraph also calls this, with no event, while the view is being built.
        if event:
            self._ask_for_size()
            if self._theme.is_slide:
                self._make_headroom()

    def _ask_for_size(self) -> None:
        rect = plot_rect(self._area, self._theme)
        self._pipeline.resize((int(rect.width()), int(rect.height())))

    def _make_headroom(self) -> None:
        """A slide's large legend would hide points. Once editing begins, the axes keep still."""
        store, frame = self._store, self._pipeline.frame
        if frame is None or store.gesture is not None:
            return
        subject = store.epoch, frame.request.workspace.panel, self.width()
        needed = self.chart.legend_height(store.workspace, frame)
        if subject != self._measured[0]:
            self._measured = subject, store.history.last_step
        elif needed < self.chart.headroom or store.history.last_step is not self._measured[1]:
            return
        if needed != self.chart.headroom:
            self.chart.headroom = needed
            self.headroom_changed.emit(needed)
            self._ask_for_size()

    def fill_chart(self) -> None:
        store, frame, gesture = self._store, self._pipeline.frame, self._gesture
        self.chart.set_scene(store.workspace, frame, self._pipeline.is_slow)
        self.attention.set_points(store, frame, self.mapping)
        outline = QPainterPath()
        if isinstance(gesture, gestures.BoxSelect):
            outline.addRect(gesture.rect)
        elif self._mouse is not None and store.tool in _TOOL_RADII:
            outline.addEllipse(self._mouse, self._radius, self._radius)
        self.attention.tool.setPath(outline)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    @property
    def _radius(self) -> float:
        return self._theme.px(_TOOL_RADII.get(self._store.tool, _HIT_PIXELS))

    def _hit(self, position: QPointF, every_output: bool = False) -> tuple[int, int, float] | None:
        """The nearest point within reach: its row, its output and its distance."""
        workspace, mapping, nearest = self._store.workspace, self.mapping, None
        reach = float(self._theme.px(_HIT_PIXELS))
        others = range(len(workspace.columns) - 1) if every_output else ()
        for output in dict.fromkeys([workspace.output, *others]) if len(workspace.points) else ():
            distances = mapping.distances(workspace.points.xy(output), position)
            row = int(distances.argmin())
            if distances[row] < reach:
                reach = float(distances[row])
                nearest = row, output, reach
        return nearest

    def _handle(self, position: QPointF) -> tuple[Handle, Mapping] | None:
        frame = self._pipeline.frame
        if frame is None or frame.request.workspace.panel != self._store.workspace.panel:
            return None
        mapping = model_mapping(self.mapping, frame)
        handle = handle_at(frame.layers.over, mapping, position, self._theme)
        return (handle, mapping) if handle else None

    def _label_at(self, position: QPointF | None) -> int | None:
        """The topmost. A point beneath it comes first, or it could not be reached."""
        labels = self._store.workspace.labels
        if position is None or not labels or self._hit(position):
            return None
        items = reversed(list(enumerate(self.chart.labels.marks))[: len(labels)])
        hits = (
            n
            for n, item in items
            if item.isVisible() and item.sceneBoundingRect().contains(position)
        )
        return next(hits, None)

    def write_label(self, index: int | None = None) -> None:
        """Edit this label, or the one under the mouse, or else begin one there or in the middle."""
        if not self.isVisible():
            self._store.inform(tr("Labels go on the canvas, which is not in sight."))
            return
        labels, mapping, mouse = self._store.workspace.labels, self.mapping, self._mouse
        index = self._label_at(mouse) if index is None else index
        if index is None:
            at = mapping.rect.center() if mouse is None else mapping.inside(mouse)
            self.label_box.begin(len(labels), mapping.to_data(at), mapping)
        else:
            self.label_box.begin(index, (labels[index].x, labels[index].y), mapping)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.label_box.was_clicked_away:
            self.label_box.was_clicked_away = False
        elif self._gesture is None or not self._gesture.is_alive:
            self._gesture = self._begin(event)

    def _begin(self, event: QMouseEvent) -> gestures.Gesture | None:
        store, mapping, at = self._store, self.mapping, event.position()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        right = event.button() == Qt.MouseButton.RightButton
        middle = event.button() == Qt.MouseButton.MiddleButton
        if not (right or middle) and (grabbed := self._handle(at)):
            return gestures.Place(store, grabbed[1], at, grabbed[0].drag)
        if not middle and (index := self._label_at(at)) is not None:
            if right or store.tool == "erase":
                store.edit(writing(index))
                return None
            return CarryLabel(store, mapping, at, index, partial(self.write_label, index))
        if middle or store.tool == "pan" or not mapping.rect.contains(at):
            return gestures.Pan(store, mapping, at)
        if store.tool == "erase":
            return gestures.Erase(store, mapping, at, self._radius)

        hit = self._hit(at, every_output=store.tool != "brush")
        if hit and hit[1] != store.workspace.output:
            store.navigate(lambda workspace: workspace.but(active=hit[1]))
        rows = np.array([hit[0]] if hit else [], np.intp)
        if store.tool == "select":
            if hit and hit[0] not in store.selection:
                store.select(np.concatenate([store.selection, rows]) if shift else rows)
            if right:
                self.menu_wanted.emit(event.globalPosition())
                return None
            if hit:
                return gestures.Move(store, mapping, at, store.selection)
            return gestures.BoxSelect(store, mapping, at, shift)

        workspace, frame = store.workspace, self._pipeline.frame
        if right and workspace.task == "regression":
            return gestures.Erase(store, mapping, at, self._radius)
        label = (workspace.active + (right or shift)) % len(workspace.series)
        solution = frame.solution if frame else None
        if store.tool == "brush":
            return gestures.Spray(store, mapping, at, self._radius, label, solution)
        is_twin = hit and hit[2] <= _TWIN_PIXELS
        xy = workspace.xy[rows] if is_twin else np.array([mapping.to_data(at)])
        add = gestures.adding(xy, label, solution)
        if hit:
            return gestures.Move(store, mapping, at, rows, on_click=add)
        return gestures.Add(store, mapping, at, add)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        if self._gesture:
            self._gesture.move(self._mouse)
        else:
            self._hover(self._mouse)
        if self._gesture or self._store.tool in _TOOL_RADII:
            self._repaint_with_frame()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._gesture and event.buttons() == Qt.MouseButton.NoButton:
            gesture, self._gesture = self._gesture, None
            gesture.release()
            # No tooltip over the new fit until the mouse moves again.
            self._store.point_at(Pointer(self._cursor_at(event.position())))
            self._repaint_with_frame()

    def _cursor_at(self, position: QPointF) -> tuple[float, float] | None:
        mapping = self.mapping
        x, y = self._store.workspace.units.to_model(mapping.to_data(position)).tolist()
        return (x, y) if mapping.rect.contains(position) else None

    def _hover(self, position: QPointF) -> None:
        store, mapping = self._store, self.mapping
        inside = mapping.rect.contains(position)
        hit = self._hit(position) if inside and store.tool not in _TOOL_RADII else None
        store.point_at(Pointer(self._cursor_at(position), hit[0] if hit else None))
        grabs = hit or store.tool == "pan" or not inside or self._handle(position)
        can_grab = grabs or self._label_at(position) is not None
        self.setCursor(Qt.CursorShape.OpenHandCursor if can_grab else Qt.CursorShape.CrossCursor)

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        self._store.point_at(Pointer())
        self.redraw()

    def zoom(self, factor: float, position: QPointF | None = None) -> None:
        """In regression, zooming over an axis stretches that axis alone."""
        mapping = self.mapping
        at = mapping.rect.center() if position is None else position
        free = self._store.workspace.task == "regression"
        only_y, only_x = at.x() < mapping.rect.left(), at.y() > mapping.rect.bottom()
        factors = (1 if free and only_y else 1 / factor, 1 if free and only_x else 1 / factor)
        if self._gesture is None:
            gestures.look_at(self._store, mapping.box.stretched(factors, mapping.to_data(at)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.2 ** float(np.clip(event.angleDelta().y() / 120, -10, 10)), event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(max(0.1, 1 + event.value()), event.position())
            return True
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows nudge the selection, or else pan."""
        if event.key() not in _ARROWS or self._gesture:
            super().keyPressEvent(event)
            return
        store, mapping, rows = self._store, self.mapping, self._store.selection
        box, rect = mapping.box, mapping.rect
        fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        pixels = 1 if fine else 6 if len(rows) else 40
        per_pixel = box.width / rect.width(), box.height / rect.height()
        step = pixels * np.multiply(_ARROWS[event.key()], per_pixel)
        if not len(rows):
            gestures.look_at(store, box.shifted(*step.tolist()))
            return
        if store.gesture is None or store.gesture is not self._nudging:
            self._nudging = store.begin_gesture()
        store.edit(lambda w: edits.move_points(w, rows, w.xy[rows] + step), self._nudging)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and self._store.gesture is self._nudging:
            self._store.end_gesture()
