"""The row of tasks, tools and classes, and the way to the lessons and ideas."""

from collections.abc import Mapping
from functools import partial
from itertools import chain

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from playground.methods import TASKS
from playground.panels import open_panel
from playground.text import tr
from playground.ui.controls.buttons import literal
from playground.ui.controls.series_buttons import SeriesButtons
from playground.ui.controls.tools import TOOLS
from playground.ui.view_context import ViewContext

_STYLE = Qt.ToolButtonStyle
# Room for most titles, so that the buttons beside it stay where they are.
_IDEAS_WIDTH = 220


class Toolbar(QWidget):
    def __init__(self, context: ViewContext, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self._store, self._theme, self._commands = context.store, context.theme, commands
        self._state: object = None
        theme = context.theme
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(theme.px(8), 3, theme.px(8), 4)
        self._row.setSpacing(1)
        self.buttons: dict[str, QToolButton] = {}
        for task in TASKS:
            button = self._button(task, _STYLE.ToolButtonTextOnly)
            button.setFont(theme.font(1.05, bold=True))
            button.setMinimumWidth(theme.px(64))
        self._row.addSpacing(theme.px(10))
        for tool in TOOLS:
            self._button(tool)
        self._row.addSpacing(theme.px(10))
        place = partial(self._button, is_command=False)
        self._series = SeriesButtons(place, commands, theme, self)
        self._button("add_class")
        self._row.addStretch(1)
        for name in ("undo", "redo", "fit", "pin", "clear"):
            self._button(name)
        self._row.addSpacing(theme.px(10))
        self.ideas = self._button("ideas", _STYLE.ToolButtonTextBesideIcon, is_command=False)
        self.ideas.setObjectName("ideas")
        self.ideas.setCheckable(True)
        self.ideas.setIcon(commands["ideas"].icon())
        self.ideas.setToolTip(commands["ideas"].toolTip())
        self.ideas.setAccessibleName(commands["ideas"].iconText())
        self.ideas.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.ideas.clicked.connect(commands["ideas"].trigger)
        self._row.setStretchFactor(self.ideas, 100)
        self._button("close_panel")
        chosen = theme.colour("highlight", 0.45 if theme.dark else 0.22)
        self.setStyleSheet(
            f"QToolButton {{border: 1px solid transparent; border-radius: 4px; padding: 3px}}"
            f"QToolButton#ideas {{border-color: {theme.colour('faint').name()}}}"
            f"QToolButton#ideas:hover, QToolButton#ideas:focus,"
            f"QToolButton:hover, QToolButton:focus {{border-color: {theme.colour('muted').name()}}}"
            f"QToolButton:checked {{background: {chosen.name()}}}"
        )
        self._store.changed.connect(self._show_scene)

    def _button(
        self,
        name: str,
        style: Qt.ToolButtonStyle = _STYLE.ToolButtonIconOnly,
        is_command: bool = True,
    ) -> QToolButton:
        button = self.buttons[name] = QToolButton(autoRaise=True)
        if is_command:
            button.setDefaultAction(self._commands[name])
            button.setAccessibleName(button.defaultAction().iconText())
        button.setToolButtonStyle(style)
        button.setIconSize(QSize(20, 20) * self._theme.scale)
        self._row.addWidget(button)
        return button

    def minimumSizeHint(self) -> QSize:
        # The names give way instead of holding the window wide.
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: object) -> None:
        self._show_scene()

    def _name_panel(self) -> None:
        """The button bears the open panel's title, and the cross beside it closes the panel."""
        panel, closer = open_panel(self._store.workspace), self.buttons["close_panel"]
        self.ideas.setText(literal(tr(panel.title)) if panel else self.ideas.accessibleName())
        closer.setVisible(panel is not None)
        self.ideas.setToolButtonStyle(_STYLE.ToolButtonTextBesideIcon)
        taken = closer.sizeHint().width() + self._row.spacing() if panel else 0
        width = max(self._theme.px(_IDEAS_WIDTH) - taken, self.ideas.sizeHint().width())
        self.ideas.setMaximumWidth(width)

    def _show_scene(self) -> None:
        workspace, width = self._store.workspace, self.width()
        self._series.show_workspace(workspace)
        state = workspace.task, workspace.series, workspace.panel, width
        if state == self._state:
            return
        self._state = state
        self.buttons["add_class"].setVisible(workspace.task == "svm")
        self._name_panel()
        self._drop_names([self.buttons[f"series{k}"] for k in range(len(workspace.series))])

    def _drop_names(self, classes: list[QToolButton]) -> None:
        """Group by group, until the row fits. A name is whole or absent: cut ones look alike."""
        groups = [self.buttons[tool] for tool in TOOLS], classes, [self.ideas]
        for button in chain(*groups):
            button.setToolButtonStyle(_STYLE.ToolButtonTextBesideIcon)
        for group in groups:
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                return
            for button in group:
                button.setToolButtonStyle(_STYLE.ToolButtonIconOnly)
