"""The panels. Each module of `regression` and `svm` is one, and defines `PANEL`."""

import importlib
import pkgutil
from functools import cache

from playground.methods import Task
from playground.panels.panel import Panel
from playground.scene.scene import Workspace
from playground.text import shortened, tr


@cache
def panels_of(task: Task) -> dict[str, Panel]:
    package = importlib.import_module(f"{__name__}.{task}")
    names = (module.name for module in pkgutil.iter_modules(package.__path__))
    modules = (importlib.import_module(f"{package.__name__}.{name}") for name in names)
    found: list[Panel] = [module.PANEL for module in modules]
    return {panel.key: panel for panel in sorted(found, key=lambda p: (p.section, p.rank))}


def open_panel(workspace: Workspace) -> Panel | None:
    return panels_of(workspace.task)[workspace.panel] if workspace.panel else None


def check_panels(workspace: Workspace) -> None:
    """Raise ValueError unless every panel that the workspace names exists, with valid options."""
    for key in filter(None, {workspace.panel, *workspace.options}):
        if key not in panels_of(workspace.task):
            known = ", ".join(panels_of(workspace.task))
            raise ValueError(
                tr(
                    "There is no panel “{key}”. The panels are {known}.",
                    key=shortened(key),
                    known=known,
                )
            )
        panels_of(workspace.task)[key].options_in(workspace)
