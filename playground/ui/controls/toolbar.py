"""The row of tasks, tools, classes and panels."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QToolButton, QWidget

from playground.graphics.marks import CLASS_SHAPES, series
from playground.limits import MAX_CLASSES
from playground.methods import TASKS
from playground.panels import panels_of
from playground.panels.panel import Panel
from playground.text import tr
from playground.ui.controls.buttons import literal
from playground.ui.controls.inputs import ComboBox
from playground.ui.controls.tools import TOOLS
from playground.ui.drawing.markers import marker_icon
from playground.ui.drawing.text import as_html, shortened, text_size
from playground.ui.view_context import ViewContext

_STYLE = Qt.ToolButtonStyle
# Below this width, in pixels at the normal type size, the tools lose their names.
_ROOMY = 1240
# What the row needs without those names and without the classes, and for each class's marker.
_CRAMPED, _SERIES_BUTTON = 780, 38


def _entry(panel: Panel) -> str:
    is_appendix = panel.section.isalpha()
    place = tr("App. {letter}", letter=panel.section) if is_appendix else f"§{panel.section}"
    return f"{place}  {tr(panel.title)}"


class Toolbar(QWidget):
    def __init__(self, context: ViewContext, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self._store, self._theme, self._commands = context.store, context.theme, commands
        self._state: object = None
        self._keys: list[str] = []
        theme = context.theme
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(theme.px(8), 3, theme.px(8), 4)
        self._row.setSpacing(1)
        self.buttons: dict[str, QToolButton] = {}
        for task in TASKS:
            button = self._button(task, _STYLE.ToolButtonTextOnly)
            button.setFont(theme.font(1.05, bold=True))
            button.setMinimumWidth(theme.px(64))
        self._row.addSpacing(theme.px(14))
        for tool in TOOLS:
            self._button(tool)
        self._row.addSpacing(theme.px(14))
        self._series = QButtonGroup(self)
        for k in range(MAX_CLASSES):
            button = self._button(f"series{k}", _STYLE.ToolButtonTextBesideIcon, is_command=False)
            button.setCheckable(True)
            self._series.addButton(button, k)
        self._series.idClicked.connect(self._choose_series)
        self._button("add_class")
        self._row.addStretch(1)
        for name in ("undo", "redo", "fit", "pin", "clear"):
            self._button(name)
        self._row.addSpacing(theme.px(10))
        self.panels = ComboBox()
        self.panels.setAccessibleName(tr("Panel"))
        self.panels.setToolTip(tr("Each panel shows one idea of the book, live on these points."))
        self.panels.setMinimumWidth(theme.px(170))
        self.panels.setMaximumWidth(theme.px(340))
        self.panels.activated.connect(self._open_panel)
        self._row.addWidget(self.panels, 100)
        chosen = theme.colour("highlight", 0.45 if theme.dark else 0.22)
        self.setStyleSheet(
            f"QToolButton {{border: 1px solid transparent; border-radius: 4px; padding: 3px}}"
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

    def _choose_series(self, index: int) -> None:
        self._commands[f"series{index}"].trigger()

    def _open_panel(self, index: int) -> None:
        key = self._keys[index]
        self._store.edit(lambda workspace: workspace.but(panel=key))

    def list_panels(self) -> None:
        """Put off until the first fit is on the screen, as it imports every panel."""
        panels = panels_of(self._store.scene.task)
        if self._keys != ["", *panels]:
            self._keys = ["", *panels]
            self.panels.clear()
            self.panels.addItems(["", *(_entry(panel) for panel in panels.values())])
        key = self._store.workspace.panel
        self.panels.setItemText(0, tr("Close the panel") if key else tr("Explore an idea…"))
        self.panels.setCurrentIndex(self._keys.index(key))

    def _show_scene(self) -> None:
        workspace, width = self._store.workspace, self.width() / self._theme.scale
        names = workspace.series if len(workspace.series) > 1 else ()
        state = workspace.task, names, workspace.active, workspace.panel, width
        if state == self._state:
            return
        self._state = state
        widths = [text_size(shortened(name, 60), self._theme).width() for name in names]
        lettering = sum(widths) / self._theme.scale
        # A name is whole or absent: cut ones often look alike.
        are_named = width >= _CRAMPED + _SERIES_BUTTON * len(names) + lettering
        for k, button in enumerate(self._series.buttons()):
            button.setVisible(k < len(names))
            if k < len(names):
                button.setIcon(marker_icon(CLASS_SHAPES[k], series(k), self._theme))
                is_named = are_named or len(names[k]) <= 2
                button.setText(literal(shortened(names[k], 60)) if is_named else "")
                button.setToolTip(as_html(f"{shortened(names[k], 60)} ({k + 1})"))
                button.setAccessibleName(shortened(names[k], 60))
        self._series.button(workspace.active).setChecked(True)
        self.buttons["add_class"].setVisible(workspace.task == "svm")
        crowding = _SERIES_BUTTON * len(names) + are_named * lettering - 100
        named = width >= _ROOMY - 100 + max(crowding, 0)
        for tool in TOOLS:
            style = _STYLE.ToolButtonTextBesideIcon if named else _STYLE.ToolButtonIconOnly
            self.buttons[tool].setToolButtonStyle(style)
        if self._keys:
            self.list_panels()
