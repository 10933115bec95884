"""A panel is one function from a context and its options to a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from playground.models.parameters import Settings
from playground.panels.context import Context, Unavailable
from playground.panels.needs import Need
from playground.panels.sheet import Sheet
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
    # Checked in order before `sheet` is called. The first that is unmet takes the panel's place.
    needs: Sequence[Need] = ()

    def options_in(self, workspace: Workspace) -> Any:
        return msgspec.convert(workspace.options.get(self.key, {}), self.options)

    def show(self, context: Context[Any, Any]) -> Sheet:
        for need in self.needs:
            if notice := need(context):
                return Sheet(notice=notice)
        try:
            sheet = self.sheet(context, self.options_in(context.workspace))
        except Unavailable as reason:
            context.jobs.clear()
            return Sheet(notice=reason.notice)
        units = context.workspace.units
        return replace(sheet, equations=[equation.under(units) for equation in sheet.equations])
