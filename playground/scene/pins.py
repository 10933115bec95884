"""The fits that are kept to compare with, and their names."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from playground.limits import MAX_PINS
from playground.methods import Method
from playground.models.parameters import Interval, Text
from playground.scene.edits import W, changed
from playground.scene.points import Points
from playground.scene.scene import Problem, Workspace
from playground.scene.tuning import in_words, walk
from playground.text import shortened, tr

_MOST_WORDS = 3
_TEXT_LETTERS = 24


def is_pinned(workspace: Workspace) -> bool:
    return workspace.problem in workspace.compared


def _following(problem: Problem) -> Problem:
    width = problem.points.values.shape[1]
    return replace(problem, points=Points(np.empty((0, width))), follows=True)


def toggle_pin(workspace: W, follows: bool = False) -> W:
    """Pin the canvas's fit, or take its pin away."""
    problem, compared = workspace.problem, workspace.compared
    if problem in compared:
        return remove_pin(workspace, compared.index(problem))
    if len(compared) == MAX_PINS:
        raise ValueError(tr("A scene holds at most {limit} pinned fits.", limit=MAX_PINS))
    return changed(workspace, pins=(*workspace.pins, _following(problem) if follows else problem))


def remove_pin(workspace: W, slot: int) -> W:
    return changed(workspace, pins=workspace.pins[:slot] + workspace.pins[slot + 1 :])


def toggle_following(workspace: W, slot: int) -> W:
    """Freeze a pin on the present points, or let it follow them."""
    pins = [
        pin if n != slot else problem if pin.follows else _following(pin)
        for n, (pin, problem) in enumerate(zip(workspace.pins, workspace.compared, strict=True))
    ]
    return changed(workspace, pins=tuple(pins))


def swap_with(workspace: W, slot: int) -> W:
    """A pin's settings go to the canvas, and the canvas's fit takes the pin's place."""
    if slot >= len(workspace.pins):
        return workspace
    pin, own, pins = workspace.pins[slot], workspace.problem, list(workspace.pins)
    pins[slot] = _following(own) if pin.follows else own
    scaling = pin.scaling if pin.scaling.standardizes else None
    return changed(workspace, method=pin.method, scaling=scaling, pins=tuple(pins))


def _words(method: Method[Any]) -> list[str]:
    words = [method.abbreviation or tr(method.title)]
    for _, parameter, value in walk(method):
        if value is not None and not isinstance(parameter, Interval):
            written = in_words(parameter, value)[1]
            words.append(
                shortened(written, _TEXT_LETTERS) if isinstance(parameter, Text) else written
            )
    return list(filter(None, words))


def model_names(workspace: Workspace) -> list[str]:
    """Of the canvas's fit and then of each pin: the settings in which they differ."""
    problems = workspace.problem, *workspace.compared
    every = [_words(p.method) + [tr("standardised")] * p.scaling.standardizes for p in problems]
    shared = set.intersection(*map(set, every))
    kinds = {type(problem.method) for problem in problems}
    names = []
    for problem, words in zip(problems, every, strict=True):
        # Where a method occurs once, its title says enough.
        is_alone = sum(type(other.method) is type(problem.method) for other in problems) == 1
        own = [word for word in words if word not in shared]
        own = words[:1] if is_alone and len(kinds) > 1 else own or words[1:]
        names.append(", ".join(own[:_MOST_WORDS]))
    return names
