"""The one rule for when a change of scene loses something that a person made."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from playground.methods import TASKS, Task
from playground.models.arrays import Floats
from playground.scene.choices import is_as_split, whole_table
from playground.scene.lesson import Document
from playground.scene.points import Points
from playground.scene.samples import is_as_drawn
from playground.scene.scene import Scene, Workspace
from playground.scene.split import Split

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


def holds_all(new: Workspace, old: Workspace) -> bool:
    """Whether every row and column of `old` is still there, on the canvas or in the table."""
    ours, theirs = whole_table(old), whole_table(new)
    return all(
        column.name in theirs.named and column.says_the_same(theirs.named[column.name])
        for column in ours.columns
    ) and (np.array_equal(ours.held_out, theirs.held_out) or is_as_split(old, ours))


def has_made_points(workspace: Workspace, given: Scene) -> bool:
    """Whether it has rows, places or labels that the user was not given."""
    return _has_made_rows(workspace, given) or bool(
        _words(workspace) - _words(given.of(workspace.task))
    )


def _words(workspace: Workspace) -> set[str]:
    return {label.text for label in workspace.labels}


def _has_made_rows(workspace: Workspace, given: Scene) -> bool:
    """Whether it has rows or places that the user was not given, and no sample gives back."""
    points, start = workspace.points, given.of(workspace.task)
    if workspace.places not in ((), start.places):
        return True
    if workspace.table is not None:
        table = whole_table(workspace)
        is_sample = table.sample and not table.is_edited and is_as_split(workspace, table)
        return bool(len(table)) and not (is_sample or holds_all(start, workspace))
    if not len(points) or points == start.points:
        return False
    if points == points.split_by(workspace.split):
        points = points.split_by(Split())
    return not is_as_drawn(points, workspace.sample)


def _places_gone(old: Workspace, new: Workspace) -> int:
    if not old.places or old.places is new.places:
        return 0
    theirs = {column.name: column.values for column in new.places}
    if not all(column.name in theirs for column in old.places):
        return old.place_count
    return _unmatched(
        _hashes(np.zeros(old.place_count), [column.values for column in old.places]),
        _hashes(np.zeros(new.place_count), [theirs[column.name] for column in old.places]),
    )


def _hashes(marks: NDArray[Any], columns: Iterable[Floats]) -> NDArray[np.uint64]:
    """Sorted, one for each row."""
    hashes = marks.astype(np.uint64)
    for column in columns:
        hashes = (hashes ^ column.view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(32)
    return np.sort(hashes)


def _unmatched(ours: NDArray[np.uint64], theirs: NDArray[np.uint64]) -> int:
    # Each of several twins needs a twin of its own.
    rank = np.arange(len(ours)) - np.searchsorted(ours, ours)
    matches = np.searchsorted(theirs, ours, "right") - np.searchsorted(theirs, ours)
    return int(np.count_nonzero(rank >= matches))


def _count_gone(old: Points, new: Points) -> int:
    """How many rows of `old` are not in `new`. A new column takes none away; a lost one, all."""
    width = old.values.shape[1]
    if new.values.shape[1] < width or not len(new):
        return len(old)
    return _unmatched(
        *(_hashes(2 * each.classes + each.held_out, each.values.T[:width]) for each in (old, new))
    )


def has_other_data(old: Workspace, new: Workspace) -> bool:
    """A quick test for whether a change is worth judging."""
    has_other_rows = old.points is not new.points or old.table is not new.table
    return has_other_rows or old.places != new.places or old.labels != new.labels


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
            old, new = before.of(task), scene.of(task)
            is_same = (old.points, old.table, old.places) == (new.points, new.table, new.places)
            if (not is_same and self._is_made(old)) or self._words_gone(old, new):
                return [Loss(before.showing(old))]
        return [Loss(before.showing(before.of(tasks[0])), is_minor=True)] if tasks else []

    def edit(self, before: Scene, scene: Scene, is_drag: bool) -> list[Loss]:
        losses = []
        for task in TASKS:
            old, new = before.of(task), scene.of(task)
            lost = self._lost_in(before, new, is_drag)
            if lost and self._is_made(lost.of(task)):
                losses.append(Loss(lost.showing(lost.of(task))))
            # Rewording a label is a correction.
            elif len(new.labels) < len(old.labels) and self._words_gone(old, new):
                losses.append(Loss(before.showing(old)))
        return losses

    def _is_made(self, workspace: Workspace) -> bool:
        return _has_made_rows(workspace, self._given)

    def _words_gone(self, old: Workspace, new: Workspace) -> set[str]:
        return _words(old) - _words(new) - _words(self._given.of(old.task))

    def _lost_in(self, before: Scene, new: Workspace, is_drag: bool) -> Scene | None:
        task, old = new.task, before.of(new.task)
        if _places_gone(old, new) > _FEW:
            return before
        if old.table is not new.table or old.split is not new.split:
            if holds_all(new, old):
                self._runs[task] = None
                return None
            if old.table is not None:
                self._runs[task] = None
                return before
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
