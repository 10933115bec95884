"""The buttons that choose the class or output to edit."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QButtonGroup, QToolButton, QWidget

from playground.graphics.marks import CLASS_SHAPES, series
from playground.limits import MAX_CLASSES
from playground.scene.scene import Workspace
from playground.text import shortened
from playground.ui.controls.buttons import literal
from playground.ui.drawing.markers import marker_icon
from playground.ui.drawing.text import as_html
from playground.ui.look.theme import Theme


class SeriesButtons(QButtonGroup):
    """`place` makes a button of a given name in `row`."""

    def __init__(
        self,
        place: Callable[[str], QToolButton],
        commands: Mapping[str, QAction],
        theme: Theme,
        row: QWidget,
    ) -> None:
        super().__init__(row)
        self._theme = theme
        self._shown: object = None
        for k in range(MAX_CLASSES):
            button = place(f"series{k}")
            button.setCheckable(True)
            button.clicked.connect(commands[f"series{k}"].trigger)
            self.addButton(button, k)

    def show_workspace(self, workspace: Workspace) -> None:
        names = workspace.series if len(workspace.series) > 1 else ()
        self.button(workspace.active).setChecked(True)
        if names == self._shown:
            return
        self._shown = names
        for k, button in enumerate(self.buttons()):
            button.setVisible(k < len(names))
            if k < len(names):
                name = shortened(names[k], 60)
                button.setIcon(marker_icon(CLASS_SHAPES[k], series(k), self._theme))
                button.setText(literal(name))
                button.setToolTip(as_html(f"{name} ({k + 1})"))
                button.setAccessibleName(name)
