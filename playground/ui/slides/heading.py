"""A slide's title, its place in the lesson, and the lecturer's buttons."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QMenu, QToolButton, QWidget

from playground.text import shortened, tr
from playground.ui.drawing.text import plain_label
from playground.ui.look.theme import Theme
from playground.ui.slides.pager import settle_layouts

_LONGEST_TITLE = 90


class Heading(QWidget):
    def __init__(self, commands: Mapping[str, QAction], menu: QMenu, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.title = plain_label(wrap=True)
        self.title.setFont(theme.prose.font(1.05, bold=True))
        self.title.setMinimumWidth(1)
        self._buttons = QWidget()
        self._row = QHBoxLayout(self._buttons)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self.back = self._button(commands["previous_step"], "previous")
        self.position = self._button(None)
        self.position.setObjectName("steps")
        self.position.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.position.setToolTip(commands["steps"].toolTip())
        self.position.clicked.connect(commands["steps"].trigger)
        self.forward = self._button(commands["next_step"], "next")
        self._row.addStretch()
        for name in ("pen", "highlighter", "pointer"):
            self._button(commands[name])
        more = self._button(None)
        more.setObjectName("menus")
        more.setIcon(theme.icon("menu"))
        more.setToolTip(tr("Menus"))
        more.setAccessibleName(more.toolTip())
        more.clicked.connect(lambda: menu.popup(more.mapToGlobal(more.rect().bottomLeft())))
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(0)
        self._box.addWidget(self.title, 1)
        self._box.addWidget(self._buttons)

    def _button(self, action: QAction | None, icon: str = "") -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setIconSize(QSize(16, 16) * self._theme.scale)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if action:
            button.setFixedWidth(self._theme.px(21))
            if icon:
                action.setIcon(self._theme.icon(icon))
                action.setIconVisibleInMenu(False)
            button.setDefaultAction(action)
            button.setObjectName(action.objectName())
            button.setAccessibleName(action.iconText())
        self._row.addWidget(button)
        return button

    def set_wide(self, is_wide: bool) -> None:
        directions = QBoxLayout.Direction
        self._box.setDirection(directions.LeftToRight if is_wide else directions.BottomToTop)

    def show_title(self, title: str, is_step: bool) -> None:
        self.title.setText(shortened(title, _LONGEST_TITLE))
        self.title.setVisible(bool(title))
        for button in (self.back, self.position, self.forward):
            button.setVisible(is_step)

    def show_position(self, step: int, steps: int, part: int, parts: int) -> None:
        """A dot stands for each part, or a count for many."""
        dots = "".join("●" if n == part else "○" for n in range(parts))
        more = "" if parts < 2 else f" {dots}" if parts <= 3 else f" ({part + 1})…"
        self.position.setText(f"{step + 1}/{steps}{more}")
        self.position.setAccessibleName(self.position.text())
        settle_layouts(self)
