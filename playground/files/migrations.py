"""Bringing a saved file's JSON up to the current format, one version at a time.

A step sees JSON that nothing has checked yet. It leaves alone whatever has an unexpected shape, and
the reader then names the damage.
"""

from collections.abc import Callable, Iterator
from typing import Any

Json = dict[str, Any]


def _objects(value: Any, *path: str) -> Iterator[Json]:
    """The objects at a path of keys, through any lists on the way."""
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            yield from _objects(item.get(path[0]), *path[1:]) if path else [item]


def _workspaces(file: Json) -> Iterator[Json]:
    for task in ("regression", "svm"):
        yield from _objects(file, "scene", task)
        yield from _objects(file, "lesson", "steps", "scene", task)


def _from_version_1(file: Json) -> None:
    """One pin became a list. Without α or β, a Bayesian fit now takes it from the evidence."""
    for workspace in _workspaces(file):
        if (pinned := workspace.pop("pinned", None)) is not None:
            workspace["pins"] = [pinned]
        for method in (*_objects(workspace, "method"), *_objects(workspace, "pins", "method")):
            if method.get("kind") == "bayesian":
                method.setdefault("alpha", 5e-3)
                method.setdefault("beta", 25.0)


_STEPS: tuple[Callable[[Json], None], ...] = (_from_version_1,)
VERSION = len(_STEPS) + 1


def migrate(file: Json, version: int) -> None:
    for step in _STEPS[version - 1 :]:
        step(file)
