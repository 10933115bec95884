"""What a goal lets the student change. The window and the marking both ask here."""

import math
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from playground.limits import MAX_GOAL_POINTS
from playground.methods import TASKS, Task, method_choice
from playground.models.arrays import Floats
from playground.models.parameters import Number, Parameter, Settings, Variant, declared
from playground.scene import choices, edits
from playground.scene.points import Points
from playground.scene.samples import OWN, is_as_drawn
from playground.scene.scene import Workspace
from playground.scene.tuning import rescaled, walk
from playground.text import shortened, tr, translatable

ADD, MOVE, REMOVE, RELABEL = "points.add", "points.move", "points.remove", "points.relabel"
COUNT, COLUMNS, SCALING = "sample.count", "columns", "scaling"
_DATA = {
    ADD: translatable("add points"),
    MOVE: translatable("move points"),
    REMOVE: translatable("remove points"),
    RELABEL: translatable("change points' classes"),
    COUNT: translatable("change the sample's size"),
    COLUMNS: translatable("choose the input columns"),
    SCALING: translatable("standardise the inputs"),
}


def _settings(
    path: str, parameter: Parameter, value: object = None
) -> Iterator[tuple[str, Parameter]]:
    """Each by its path, from here down: for the kind of `value`, or without one for every kind."""
    yield path, parameter
    if isinstance(parameter, Variant):
        for kind in [type(value)] if isinstance(value, Settings) else parameter.kinds:
            for name, below in declared(kind).items():
                yield from _settings(f"{path}.{name}", below, getattr(value, name, None))


def _name(parameter: Parameter) -> str:
    symbol = parameter.symbol if isinstance(parameter, Number) else ""
    return f"{tr(parameter.label)} {symbol}".strip()


def _is_fixed(setting: str) -> str:
    return tr("In this exercise “{setting}” may not be changed.", setting=setting)


def freedoms(start: Workspace) -> dict[str, str]:
    """All that a goal on this workspace could let change, each as words that follow “You may”."""
    sample, points = start.sample, start.points
    applies = {
        RELABEL: start.task == "svm",
        # Another size would bring other held-out points.
        COUNT: sample.applies("count") and not start.split.percent and is_as_drawn(points, sample),
        COLUMNS: len(choices.number_columns(start)) > len(start.columns),
    }
    settings = _settings("method", method_choice(start.task), start.method)
    named = {path: tr("change “{setting}”", setting=_name(each)) for path, each in settings}
    return named | {path: tr(label) for path, label in _DATA.items() if applies.get(path, True)}


def allows(may_change: Collection[str], path: str) -> bool:
    """A path frees all that is below it."""
    return any(f"{path}.".startswith(f"{free}.") for free in may_change)


def freedom_names(start: Workspace, may_change: Collection[str]) -> list[str]:
    """Leaving out what is free only as a part of something else."""
    free = {path: name for path, name in freedoms(start).items() if allows(may_change, path)}
    return [name for path, name in free.items() if path.rpartition(".")[0] not in free]


def free_controls(task: Task, may_change: Collection[str]) -> set[str]:
    """The path of every control that a student could come to need."""
    paths = (*dict(_settings("method", method_choice(task))), COUNT, COLUMNS, SCALING)
    return {path for path in paths if allows(may_change, path)}


def check_freedoms(may_change: Collection[str]) -> None:
    """Only the spelling: which of them apply changes as the step's scene is edited."""
    settings = (path for task in TASKS for path, _ in _settings("method", method_choice(task)))
    if unknown := set(may_change).difference(settings, _DATA, ["points"]):
        raise ValueError(tr("A goal cannot let “{name}” change.", name=shortened(min(unknown))))


def _is_close(a: Any, b: Any) -> bool:
    """Numbers that were computed, and not copied, may differ in their last bits."""
    if isinstance(a, tuple) and isinstance(b, tuple):
        return all(map(_is_close, a, b))
    if isinstance(a, float) and isinstance(b, float):
        return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-300)
    return bool(a == b)


def _changed_setting(given: Workspace, now: Workspace, may_change: Collection[str]) -> str | None:
    """Only a setting that has an effect counts, whether it had one at the start or has one now."""
    if type(given.method) is not type(now.method):
        return None if allows(may_change, "method") else _is_fixed(_name(method_choice(now.task)))
    before, after = ({path: rest for path, *rest in walk(w.method)} for w in (given, now))
    for path, (parameter, _) in (before | after).items():
        if allows(may_change, ".".join(("method", *path))):
            continue
        old: object = given.method
        new: object = now.method
        for name in path:
            old, new = getattr(old, name, None), getattr(new, name, None)
        if type(old) is not type(new) or not (isinstance(old, Settings) or _is_close(old, new)):
            return _is_fixed(_name(parameter))
    return None


def _fixed_parts(points: Points, may_change: Collection[str]) -> Floats:
    """Of each training point, in order."""
    coordinates = points.values * (not allows(may_change, MOVE))
    classes = points.classes * (not allows(may_change, RELABEL))
    return np.column_stack([coordinates, classes])[points.training_rows]


def _changed_points(given: Points, now: Points, may_change: Collection[str]) -> str | None:
    if given == now:
        return None
    if given.only(given.held_out) != now.only(now.held_out):
        return tr("In this exercise the held-out points must stay as they are.")
    may_add, may_remove = allows(may_change, ADD), allows(may_change, REMOVE)
    old, new = _fixed_parts(given, may_change), _fixed_parts(now, may_change)
    if len(new) > len(old) and not may_add:
        return tr("In this exercise points may not be added.")
    if may_remove:
        rest = iter(old.tolist())
        is_kept = may_add or all(row in rest for row in new.tolist())
    else:
        # The order matters, as it decides the folds of cross-validation.
        is_kept = np.array_equal(old, new[: len(old)])
    if is_kept:
        return None
    if len(new) < len(old) and not may_remove:
        return tr("In this exercise the given points may not be removed.")
    if len(new) >= len(old) and np.array_equal(old[:, :-1], new[: len(old), :-1]):
        return tr("In this exercise the given points must keep their classes.")
    return tr("In this exercise the given points may not be moved or replaced.")


def with_chosen_data(start: Workspace, now: Workspace, may_change: Collection[str]) -> Workspace:
    """The start, with the sample's size and the input columns of `now` where those are free."""
    inputs = now.columns[: now.inputs]
    if now.sample.count != start.sample.count and allows(may_change, COUNT):
        sample = replace(start.sample, count=min(now.sample.count, MAX_GOAL_POINTS))
        if COUNT in freedoms(start):
            # Another machine's sine may differ in the last bits.
            drawn = sample.draw()
            is_same = drawn.values.shape == now.points.values.shape and np.allclose(
                drawn.values, now.points.values, rtol=0, atol=1e-11
            )
            points = Points(now.points.values, drawn.classes) if is_same else drawn
            return start.but(sample=sample, points=points)
    if inputs != start.columns[: start.inputs] and allows(may_change, COLUMNS):
        spare = set(choices.number_columns(start)).difference(start.columns[start.inputs :])
        if len(spare.intersection(inputs)) == len(inputs):
            for position, name in enumerate(inputs):
                start = choices.choose_column(start, position, name)
    return start


def _changed_model(given: Workspace, now: Workspace, may_change: Collection[str]) -> str | None:
    scalings = (now.scaling, given.scaling)
    if not _is_close(*(scaling and scaling.pairs for scaling in scalings)):
        # Choosing another kind may standardise by itself.
        if not any(allows(may_change, path) for path in (SCALING, "method.basis", "method.kernel")):
            return _is_fixed(tr("Standardise the inputs"))
        measured = edits.standardize(given, now.scaling is not None)
        # It may have been measured on points that have changed since.
        are_points_free = any(allows(may_change, each) for each in (ADD, MOVE, REMOVE, COUNT))
        if not (are_points_free or _is_close(measured.units.pairs, now.units.pairs)):
            return _is_fixed(tr("Standardise the inputs"))
        given = given.but(method=rescaled(given.method, given.units, now.units, now.inputs))
    return _changed_setting(given, now, may_change)


def is_untried(start: Workspace, now: Workspace) -> bool:
    """Whether nothing has been changed that could tell a prediction's outcome."""
    telling = ("points", "method", "scaling", "sample", "panel", "options", "shown", "places")
    return all(getattr(start, name) == getattr(now, name) for name in telling)


def breach(start: Workspace, now: Workspace, may_change: Collection[str]) -> str | None:
    """Why `now` cannot come from `start` by what may be changed, if it cannot.

    The view, the panel, the pins and all else that leaves the fit alone are always free.
    """
    if len(now.points) > MAX_GOAL_POINTS:
        return tr("A goal takes at most {limit} points.", limit=f"{MAX_GOAL_POINTS:,}")
    given = with_chosen_data(start, now, may_change)
    # Erasing the last point lets go of the sample.
    if now.sample not in (given.sample, replace(given.sample, shape=OWN)):
        return tr("In this exercise the sample may not be changed or drawn again.")
    if (now.columns, now.series) != (given.columns, given.series):
        return tr("In this exercise the columns and classes must stay as they are.")
    if fault := _changed_points(given.points, now.points, may_change):
        return fault
    fault = _changed_model(given, now, may_change)
    if fault and allows(may_change, COLUMNS):
        # Any choice of columns, even of the first ones again, starts widths and units afresh.
        return _changed_model(edits.begun(given), now, may_change)
    return fault
