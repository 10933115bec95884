"""Messages, and the buttons that go with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from playground.methods.base.verdict import Remedy
from playground.scene.edits import Edit, set_value
from playground.scene.tuning import Path


@dataclass(frozen=True, eq=False)
class Action:
    """A button that makes one undoable edit."""

    name: str
    label: str
    edit: Edit
    enabled: bool = True


@dataclass(frozen=True, eq=False)
class Notice:
    """A message, with a stable `name` for tests and scripts, and its one-click remedies."""

    name: str
    text: str
    remedies: Sequence[Action] = ()
    is_problem: bool = True


def applying(remedy: Remedy) -> Action:
    return Action(
        remedy.name, remedy.label, partial(set_value, path=remedy.path, value=remedy.value)
    )


def setting(name: str, label: str, path: Path, value: Any) -> Action:
    """A button that sets one parameter of the method, or switches it to a kind."""
    return applying(Remedy(name, label, ("method", *path), value))
