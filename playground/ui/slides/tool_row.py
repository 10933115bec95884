"""What a slide keeps of the toolbar: the tools, undo, and the classes or outputs."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from playground.graphics.marks import CLASS_SHAPES, series
from playground.limits import MAX_CLASSES
from playground.text import shortened
from playground.ui.controls.tools import TOOLS
from playground.ui.drawing.markers import marker_icon
from playground.ui.drawing.text import as_html
from playground.ui.view_context import ViewContext

_BUTTONS_A_ROW, _SIDE = 8, 25


class ToolRow(QWidget):
    def __init__(self, context: ViewContext, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self._store, self._theme = context.store, context.theme
        self._state: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(1)
        self._grid.setColumnStretch(_BUTTONS_A_ROW, 1)
        for name in (*TOOLS, "undo"):
            button = self._button(name)
            button.setDefaultAction(commands[name])
            button.setAccessibleName(commands[name].iconText())
        self._series = QButtonGroup(self)
        for k in range(MAX_CLASSES):
            button = self._button(f"series{k}")
            button.setCheckable(True)
            button.setIcon(marker_icon(CLASS_SHAPES[k], series(k), self._theme))
            button.clicked.connect(commands[f"series{k}"].trigger)
            self._series.addButton(button, k)
        self._store.changed.connect(self._show_scene)
        self._show_scene()

    def _button(self, name: str) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setObjectName(name)
        button.setIconSize(QSize(17, 17) * self._theme.scale)
        button.setFixedSize(QSize(_SIDE, _SIDE) * self._theme.scale)
        self._grid.addWidget(button, *divmod(self._grid.count(), _BUTTONS_A_ROW))
        return button

    def _show_scene(self) -> None:
        workspace = self._store.workspace
        names = workspace.series if len(workspace.series) > 1 else ()
        if (names, workspace.active) != self._state:
            self._state = names, workspace.active
            for k, button in enumerate(self._series.buttons()):
                button.setVisible(k < len(names))
                if k < len(names):
                    button.setAccessibleName(shortened(names[k], 60))
                    button.setToolTip(as_html(f"{button.accessibleName()} ({k + 1})"))
            self._series.button(workspace.active).setChecked(True)
