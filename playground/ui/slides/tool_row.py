"""What a slide keeps of the toolbar: the tools, undo, and the classes or outputs."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from playground.ui.controls.series_buttons import SeriesButtons
from playground.ui.controls.tools import TOOLS
from playground.ui.view_context import ViewContext

_BUTTONS_A_ROW, _SIDE = 8, 25


class ToolRow(QWidget):
    def __init__(self, context: ViewContext, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self._store, self._theme = context.store, context.theme
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(1)
        self._grid.setColumnStretch(_BUTTONS_A_ROW, 1)
        for name in (*TOOLS, "undo"):
            button = self._button(name)
            button.setDefaultAction(commands[name])
            button.setAccessibleName(commands[name].iconText())
        self._series = SeriesButtons(self._button, commands, self._theme, self)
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
        self._series.show_workspace(self._store.workspace)
