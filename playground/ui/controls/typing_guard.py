"""No shortcut of a window takes a key from the text field that has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

_FIELDS = QLineEdit, QAbstractSpinBox, QPlainTextEdit, QTextEdit
_KEYS = QKeySequence.StandardKey
# Which keys these are differs between platforms: on Linux, Ctrl+D deletes and Ctrl+E moves.
_EDITING = [
    key
    for key in _KEYS
    if key.name.startswith(("MoveTo", "Select", "Delete", "Backspace", "Cut", "Copy", "Paste"))
    # A single line has no use for pages, so a presenter's clicker still works from it.
    and not key.name.endswith("Page")
]


class TypingGuard(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        # A filter on the whole application would put Python in the way of every event.
        if new and isinstance(new, _FIELDS):
            new.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        is_undoing = event.matches(_KEYS.Undo) or event.matches(_KEYS.Redo)
        if isinstance(field, QLineEdit) and (is_undoing or event.key() == Qt.Key.Key_Escape):
            # Until something is typed into a box, these keys are the scene's.
            is_typing = field.isModified() or field.isRedoAvailable()
            event.setAccepted(is_typing)
            return is_typing or is_undoing
        if any(map(event.matches, _EDITING)):
            event.accept()
            return True
        # The field itself claims letters, and the page keys if it has several lines.
        return False
