"""Undo and redo."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from playground.methods import TASKS
from playground.scene.scene import Scene, Workspace

# The oldest steps are forgotten past this: 100 steps at 100,000 points, 20,000 at 200.
_BUDGET_BYTES = 180_000_000


def _new_bytes(old: Workspace, new: Workspace) -> int:
    """What `new` holds and does not share with `old`."""
    shared, points = set(map(id, old.stored_columns)), new.points
    size = sum(column.values.nbytes for column in new.stored_columns if id(column) not in shared)
    if points is not old.points:
        size += points.values.nbytes + 2 * len(points)
        if new.table is not None and not np.may_share_memory(points.origins, old.points.origins):
            size += points.origins.nbytes + 2 * len(new.table)
    return size


class _Step(NamedTuple):
    before: Scene
    after: Scene

    @property
    def size(self) -> int:
        return 4000 + sum(_new_bytes(self.before.of(task), self.after.of(task)) for task in TASKS)


class History:
    """A scene and the steps that led to it. Panning and zooming are not steps."""

    def __init__(
        self, scene: Scene, objection: Callable[[Scene], str | None] | None = None
    ) -> None:
        """`objection` says why a scene may not be recorded, if it may not."""
        self.scene, self._objection = scene, objection
        self._done: deque[_Step] = deque()
        self._undone: list[_Step] = []
        self._size = 0
        self._gesture: object = None

    @property
    def has_rules(self) -> bool:
        return self._objection is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def last_step(self) -> object:
        return self._done[-1] if self._done else None

    def follows(self, step: object) -> bool:
        """Whether the scene descends from a `last_step`, which undo has not taken back."""
        return step is None or any(done is step for done in self._done)

    def record(self, scene: Scene, gesture: object = None) -> None:
        """Make `scene` current. Successive edits with the same `gesture` form one step."""
        if scene == self.scene:
            return
        if reason := self._objection and self._objection(scene):
            raise ValueError(reason)
        before = self.scene
        if gesture is not None and gesture == self._gesture:
            before = self._pop().before
        self.scene, self._gesture = scene, None
        self._undone.clear()
        if scene != before:
            self._push(_Step(before, scene))
            self._gesture = gesture

    def undo(self) -> None:
        if self._done:
            step = self._pop()
            self._undone.append(step)
            self._travel(step.after, step.before)

    def redo(self) -> None:
        if self._undone:
            step = self._undone.pop()
            self._push(step)
            self._travel(step.before, step.after)

    def _push(self, step: _Step) -> None:
        self._done.append(step)
        self._size += step.size
        while self._size > _BUDGET_BYTES:
            self._size -= self._done.popleft().size

    def _pop(self) -> _Step:
        step = self._done.pop()
        self._size -= step.size
        return step

    def _travel(self, origin: Scene, destination: Scene) -> None:
        # The axes stay where they are, unless the step itself moved them.
        scene = destination
        for task in TASKS:
            if origin.of(task).view == destination.of(task).view:
                kept = replace(destination.of(task), view=self.scene.of(task).view)
                scene = replace(scene, **{task: kept})
        self.scene, self._gesture = scene, None
