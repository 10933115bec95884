"""A panel is one function from a context and its options to a sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from playground.frames.figures import Sheet
from playground.models.parameters import Settings
from playground.scene.scene import Workspace


@dataclass(frozen=True, eq=False)
class Panel:
    # Saved in scenes: never rename it, or its options, without a migration.
    key: str
    # Translatable.
    title: str
    # The book's section, such as "3.1.2". Panels are listed by it, and then by `rank`.
    section: str
    rank: int
    sheet: Callable[[Any, Any], Sheet]
    # Declared parameters get controls. Other fields are state that handles and buttons set.
    options: type[Settings] = Settings
    # Recompute at every move of the mouse over the canvas.
    follows_cursor: bool = False

    def options_in(self, workspace: Workspace) -> Any:
        return msgspec.convert(workspace.options.get(self.key, {}), self.options)
