"""The sheet of keyboard shortcuts and mouse gestures."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from playground.text import tr
from playground.ui.controls.keys import key_name
from playground.ui.drawing.text import plain_label
from playground.ui.look.theme import Theme

_GAP, _LEADING, _TITLE_BAR = 12, 2, 40
_SMALLEST_SCALE = 0.85
_Rows = Sequence[tuple[str, str]]


def _size(rows: _Rows, theme: Theme, columns: int) -> QSize:
    height, width = -(-len(rows) // columns), _GAP
    for first in range(0, len(rows), height):
        keys, meanings = zip(*rows[first : first + height], strict=True)
        for texts, font in ((keys, theme.font(bold=True)), (meanings, theme.font())):
            width += max(map(QFontMetrics(font).horizontalAdvance, texts)) + _GAP + 1
    # Hangul comes from another font, whose lines may be higher.
    line = QFontMetrics(theme.font()).size(0, " ".join(rows[0])).height()
    return QSize(width, height * (line + _LEADING) + 2 * _GAP + _TITLE_BAR)


def _largest_that_fits(rows: _Rows, theme: Theme, room: QSize) -> tuple[Theme, int]:
    """The type, at most the window's, and the number of columns."""
    while True:
        for columns in (2, 3):
            if room.expandedTo(_size(rows, theme, columns)) == room:
                return theme, columns
        if theme.scale <= _SMALLEST_SCALE:
            return theme, 2
        theme = replace(theme, scale=theme.scale - 0.05)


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
        theme, columns = _largest_that_fits(rows, theme, parent.size())
        grid, height = QGridLayout(self), -(-len(rows) // columns)
        grid.setContentsMargins(*[_GAP] * 4)
        grid.setHorizontalSpacing(_GAP)
        grid.setVerticalSpacing(_LEADING)
        for n, (keys, meaning) in enumerate(rows):
            column, row = divmod(n, height)
            left, right = plain_label(keys), plain_label(meaning)
            left.setFont(theme.font(bold=True))
            right.setFont(theme.font())
            grid.addWidget(left, row, 2 * column, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(right, row, 2 * column + 1)
