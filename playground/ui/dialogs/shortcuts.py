"""The sheet of keyboard shortcuts and mouse gestures."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from playground.text import tr
from playground.ui.controls.keys import key_name
from playground.ui.drawing.text import plain_label
from playground.ui.look.theme import Theme


class ShortcutSheet(QDialog):
    def __init__(self, actions: Iterable[QAction], theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Keyboard and mouse"))
        rows = [
            (tr("Click"), tr("Add a point")),
            (tr("Drag"), tr("Move a point")),
            (tr("Right-click"), tr("Classes: add the next one")),
            (tr("Shift+click"), tr("Classes: add the next one")),
            (tr("Right-click"), tr("Regression: erase")),
            (tr("Wheel or pinch"), tr("Zoom")),
            (tr("Drag an axis"), tr("Pan")),
            (tr("Arrow keys"), tr("Move the selection, or pan")),
            ("1 … 6", tr("Choose a class or output")),
            (",", tr("Previous line")),
            (".", tr("Next line")),
            (tr("Space"), tr("Presenting: go on")),
        ]
        rows += [
            (key_name(action.shortcut()), action.iconText())
            for action in actions
            if action.text() and not action.shortcut().isEmpty()
        ]
        grid, height = QGridLayout(self), -(-len(rows) // 2)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(3)
        for n, (keys, meaning) in enumerate(rows):
            column, row = divmod(n, height)
            label = plain_label(keys)
            label.setFont(theme.font(bold=True))
            grid.addWidget(label, row, 2 * column, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(plain_label(meaning), row, 2 * column + 1)
