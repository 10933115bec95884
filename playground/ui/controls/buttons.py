"""Buttons."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QGridLayout, QPushButton, QToolButton, QWidget

from playground.scene.notices import Action
from playground.ui.look.theme import Theme
from playground.ui.state.store import Store


def literal(text: str) -> str:
    """For a menu or a button, where & would mark a key."""
    return text.replace("&", "&&")


def check_box(name: str, theme: Theme) -> QCheckBox:
    box = QCheckBox(name)
    side = theme.px(14)
    box.setStyleSheet(f"QCheckBox::indicator {{width: {side}px; height: {side}px}}")
    if theme.dark:
        # Fusion derives the outline from this colour, and the usual one would hide it.
        palette = box.palette()
        palette.setColor(QPalette.ColorRole.Window, theme.colour("ink"))
        box.setPalette(palette)
    return box


def icon_button(theme: Theme, icon: str, name: str, slot: Callable[[], object]) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setIcon(theme.icon(icon))
    button.setIconSize(QSize(18, 18) * theme.scale)
    button.setObjectName(icon)
    button.setText(name)
    button.setToolTip(name)
    button.setAccessibleName(name)
    button.clicked.connect(slot)
    return button


class ActionButtons(QWidget):
    def __init__(self, store: Store, columns: int) -> None:
        super().__init__()
        self._store, self._columns = store, columns
        self._actions: Sequence[Action] = ()
        self._buttons: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._labels: list[str] = []
        self._room: int | None = None
        self.hide()

    def show_actions(self, actions: Sequence[Action]) -> None:
        self._actions = actions
        while len(self._buttons) < len(actions):
            self._buttons.append(QPushButton(self))
            self._buttons[-1].clicked.connect(self._act)
        for button, action in zip(self._buttons, actions, strict=False):
            button.setObjectName(action.name)
            button.setEnabled(bool(action.enabled))
        labels = [action.label for action in actions]
        if labels != self._labels:
            self._labels = labels
            self._arrange()

    def fit_to(self, room: int) -> None:
        """From now on buttons share a row only if they fit in this width."""
        if room != self._room:
            self._room = room
            self._arrange()

    def _arrange(self) -> None:
        for button, label in zip(self._buttons, self._labels, strict=False):
            button.setText(literal(label))
        shown = self._buttons[: len(self._labels)]
        # Long labels get a row each.
        em = self.fontMetrics().horizontalAdvance("n")
        widest = 22 * em if self._room is None else self._room / self._columns - 2
        narrow = all(button.sizeHint().width() < widest for button in shown)
        columns = self._columns if narrow else max(1, self._columns - 1)
        for index, button in enumerate(self._buttons):
            self._grid.removeWidget(button)
            button.setVisible(button in shown)
            if button in shown:
                self._grid.addWidget(button, *divmod(index, columns))
        self.setVisible(bool(shown))

    def _act(self) -> None:
        for button, action in zip(self._buttons, self._actions, strict=False):
            if button is self.sender():
                self._store.edit(action.edit)
                return
