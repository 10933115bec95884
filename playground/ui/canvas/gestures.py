"""What a press, the moves after it and the release do. Each gesture is one undo step."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF

from playground.graphics.coordinates import Box
from playground.graphics.marks import Placed
from playground.models.arrays import Floats, Indices
from playground.scene import edits
from playground.scene.scene import Workspace
from playground.solutions import CurveSolution, Solution
from playground.ui.drawing.mapping import Mapping
from playground.ui.state.store import NO_ROWS, Store

_DRAG_THRESHOLD = 4
_SPRAY_SPACING = 9


def look_at(store: Store, view: Box) -> None:
    if view.drawable:
        store.navigate(lambda workspace: workspace.but(view=view))


def adding(xy: Floats, label: int, solution: Solution | None) -> edits.Edit:
    def add(workspace: Workspace) -> Workspace:
        others = None
        outputs = len(workspace.columns) - 1
        if (
            isinstance(solution, CurveSolution)
            and solution.ok
            and len(solution.outputs) == outputs > 1
        ):
            # The other outputs get targets on their own curves, which therefore do not move.
            others = solution.curves(solution.problem.scaling.to_model(xy)[:, 0])
        return edits.add_points(workspace, xy, label, others)

    return add


class Gesture:
    def __init__(self, store: Store, mapping: Mapping, start: QPointF) -> None:
        self.store, self.mapping, self.start = store, mapping, start
        self.last = start
        self.is_drag = False
        self.token = store.begin_gesture()

    @property
    def is_alive(self) -> bool:
        return self.store.gesture is self.token

    def move(self, position: QPointF) -> None:
        self.is_drag |= (position - self.start).manhattanLength() >= _DRAG_THRESHOLD
        if self.is_drag and self.is_alive:
            self.drag(position)
            self.last = position

    def release(self) -> None:
        if self.is_alive:
            if not self.is_drag:
                self.click()
            self.store.end_gesture()

    def edit(self, edit: edits.Edit) -> None:
        self.store.edit(edit, self.token)

    def drag(self, position: QPointF) -> None:
        pass

    def click(self) -> None:
        pass


class Pan(Gesture):
    def drag(self, position: QPointF) -> None:
        (x0, y0), (x1, y1) = self.mapping.to_data(self.start), self.mapping.to_data(position)
        look_at(self.store, self.mapping.box.shifted(x0 - x1, y0 - y1))


class Place(Gesture):
    """Feeds the mouse's position to a handle or a pressable plot."""

    def __init__(
        self, store: Store, mapping: Mapping, start: QPointF, placed: Placed, at_once: bool = False
    ) -> None:
        super().__init__(store, mapping, start)
        self._placed = placed
        if at_once:
            self.drag(start)

    def move(self, position: QPointF) -> None:
        self.is_drag = True
        super().move(position)

    def drag(self, position: QPointF) -> None:
        x, y = self.mapping.to_data(self.mapping.inside(position))
        self.edit(lambda workspace: self._placed(workspace, x, y))


class Move(Gesture):
    """Drags points. If the mouse does not move, `on_click` is the edit instead."""

    def __init__(
        self,
        store: Store,
        mapping: Mapping,
        start: QPointF,
        rows: Indices,
        on_click: edits.Edit | None = None,
    ) -> None:
        super().__init__(store, mapping, start)
        self._rows, self._on_click = rows, on_click
        self._origins = store.workspace.xy[rows]

    def drag(self, position: QPointF) -> None:
        now = self.mapping.to_data(self.mapping.inside(position))
        xy = self._origins + np.subtract(now, self.mapping.to_data(self.start))
        self.edit(lambda workspace: edits.move_points(workspace, self._rows, xy))

    def click(self) -> None:
        if self._on_click:
            self.edit(self._on_click)


class Add(Move):
    """Adds a point at the press, and then carries it."""

    def __init__(self, store: Store, mapping: Mapping, start: QPointF, add: edits.Edit) -> None:
        super().__init__(store, mapping, start, NO_ROWS)
        count = len(store.workspace.points)
        self.edit(add)
        self._rows = np.arange(count, len(store.workspace.points))
        self._origins = store.workspace.xy[self._rows]


class Spray(Gesture):
    """Points come with distance, not with time, so none can arrive after the release."""

    def __init__(
        self,
        store: Store,
        mapping: Mapping,
        start: QPointF,
        radius: float,
        label: int,
        solution: Solution | None,
    ) -> None:
        super().__init__(store, mapping, start)
        self._radius, self._label, self._solution = radius, label, solution
        self._random = np.random.default_rng(len(store.workspace.points))
        self._travelled = 0.0
        self._spray(start, 4)

    def drag(self, position: QPointF) -> None:
        self._travelled += QLineF(self.last, position).length()
        count, self._travelled = divmod(self._travelled, _SPRAY_SPACING)
        self._spray(position, int(count))

    def _spray(self, position: QPointF, count: int) -> None:
        places = []
        for along, reach, turn in self._random.random((count, 3)).tolist():
            offset = QLineF.fromPolar(self._radius * math.sqrt(reach), 360 * turn).p2()
            pixel = QLineF(self.last, position).pointAt(along) + offset
            if self.mapping.rect.contains(pixel):
                places.append(self.mapping.to_data(pixel))
        if places:
            self.edit(adding(np.array(places), self._label, self._solution))


class Erase(Gesture):
    def __init__(self, store: Store, mapping: Mapping, start: QPointF, radius: float) -> None:
        super().__init__(store, mapping, start)
        self._radius = radius
        self.drag(start)

    def drag(self, position: QPointF) -> None:
        """Erase along the whole stroke since the last event, however fast the mouse went."""
        offsets = self.mapping.to_pixels(self.store.workspace.xy) - (self.last.x(), self.last.y())
        stroke = np.array([position.x() - self.last.x(), position.y() - self.last.y()])
        along = np.clip(offsets @ stroke / max(stroke @ stroke, 1e-9), 0, 1)
        rows = np.flatnonzero(np.hypot(*(offsets - np.outer(along, stroke)).T) <= self._radius)
        if len(rows):
            self.edit(lambda workspace: edits.remove_points(workspace, rows))


class BoxSelect(Gesture):
    def __init__(self, store: Store, mapping: Mapping, start: QPointF, extend: bool) -> None:
        super().__init__(store, mapping, start)
        self._kept = store.selection if extend else NO_ROWS
        store.select(self._kept)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.start, self.last).normalized()

    def drag(self, position: QPointF) -> None:
        box = QRectF(self.start, position).normalized()
        x, y = self.mapping.to_pixels(self.store.workspace.xy).T
        inside = (x >= box.left()) & (x <= box.right()) & (y >= box.top()) & (y <= box.bottom())
        self.store.select(np.concatenate([self._kept, np.flatnonzero(inside)]))
