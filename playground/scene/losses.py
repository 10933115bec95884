"""The one rule for when a change of scene loses something that a person made."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.methods import TASKS, Task
from playground.scene.lesson import Document
from playground.scene.points import Points
from playground.scene.samples import is_as_drawn
from playground.scene.scene import Scene, Workspace

# Erasing or changing up to this many points is a correction, and not a loss.
_FEW = 2


class Loss(NamedTuple):
    document: Document
    # Only settings are lost: the points are a sample's, a lesson's or a saved file's.
    is_minor: bool = False


def changed_tasks(one: Scene, other: Scene) -> list[Task]:
    """The workspaces that differ in more than where the user is looking, the shown one first."""
    return [
        task
        for task in sorted(TASKS, key=lambda task: task != one.task)
        if one.of(task).but(view=other.of(task).view, active=0) != other.of(task).but(active=0)
    ]


def has_made_points(workspace: Workspace, given: Scene) -> bool:
    """Whether the points are neither those that the user was given nor an untouched sample."""
    points = workspace.points
    if not len(points) or points == given.of(workspace.task).points:
        return False
    return not is_as_drawn(points, workspace.sample)


def _row_hashes(points: Points, width: int) -> NDArray[np.uint64]:
    hashes = (2 * points.classes + points.held_out).astype(np.uint64)
    for column in points.values.T[:width]:
        hashes = (hashes ^ column.view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(32)
    return np.sort(hashes)


def _count_gone(old: Points, new: Points) -> int:
    """How many rows of `old` are not in `new`. A new column takes none away; a lost one, all."""
    width = old.values.shape[1]
    if new.values.shape[1] < width or not len(new):
        return len(old)
    ours, theirs = _row_hashes(old, width), _row_hashes(new, width)
    # Each of several twins needs a twin of its own.
    rank = np.arange(len(ours)) - np.searchsorted(ours, ours)
    matches = np.searchsorted(theirs, ours, "right") - np.searchsorted(theirs, ours)
    return int(np.count_nonzero(rank >= matches))


class _Run(NamedTuple):
    """The changes since a point was last added or dragged."""

    start: Scene
    is_reported: bool = False


class LossWatch:
    """Follows one scene through its changes, whichever command made them, undo included."""

    def __init__(self, given: Scene) -> None:
        self._given = given
        self._runs: dict[Task, _Run | None] = {}

    def replace(self, before: Scene, scene: Scene) -> list[Loss]:
        """Something was opened in the scene's place, which loses settings too."""
        touched = changed_tasks(before, self._given)
        tasks = [task for task in changed_tasks(before, scene) if task in touched]
        self._runs.clear()
        for task in tasks:
            workspace = before.of(task)
            if workspace.points != scene.of(task).points and self._is_made(workspace):
                return [Loss(before.showing(workspace))]
        return [Loss(before.showing(before.of(tasks[0])), is_minor=True)] if tasks else []

    def edit(self, before: Scene, scene: Scene, is_drag: bool) -> list[Loss]:
        fuller = ((task, self._lost_in(before, scene.of(task), is_drag)) for task in TASKS)
        return [
            Loss(lost.showing(lost.of(task)))
            for task, lost in fuller
            if lost and self._is_made(lost.of(task))
        ]

    def _is_made(self, workspace: Workspace) -> bool:
        return has_made_points(workspace, self._given)

    def _lost_in(self, before: Scene, new: Workspace, is_drag: bool) -> Scene | None:
        task, old = new.task, before.of(new.task)
        if old.points == new.points:
            return None
        # By identity, as choosing the same sample again, or sliding back to it, also redraws it.
        is_redrawn = old.sample is not new.sample
        is_move = is_drag and not is_redrawn and len(old.points) == len(new.points)
        gone = 0 if is_move else _count_gone(old.points, new.points)
        if not gone:
            self._runs[task] = None
            return None
        is_removal = gone == len(old.points) - len(new.points)
        is_bulk = gone > len(old.points) / 2 or (gone > _FEW and not is_removal)
        if is_bulk or is_redrawn:
            self._runs[task] = _Run(before, is_reported=True) if is_removal else None
            return before
        # Small changes add up, so that erasing or undoing a point at a time is noticed too.
        run = self._runs.get(task) or _Run(before)
        if run.is_reported and is_removal and _count_gone(old.points, run.start.of(task).points):
            run = _Run(before)
        is_due = not run.is_reported and _count_gone(run.start.of(task).points, new.points) > _FEW
        self._runs[task] = _Run(run.start, run.is_reported or is_due)
        return run.start if is_due else None
