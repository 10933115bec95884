"""Qt's input widgets, adjusted to a window in which keys are shortcuts and drags are undo steps."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSizePolicy, QSlider, QStyle

from playground.ui.look.theme import Theme
from playground.ui.state.store import Store

_MOST_LINES = 5


class NumberBox(QLineEdit):
    # The user has finished typing this, for the scene that is still on the canvas.
    typed = Signal(str)

    def __init__(self, store: Store, theme: Theme) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignRight)
        self._store, self._epoch = store, store.epoch
        self._shown = ""
        self.setFixedWidth(theme.px(68))
        self.textEdited.connect(self._note_epoch)
        self.editingFinished.connect(self._finish)
        # The keys then work as shortcuts again.
        self.returnPressed.connect(self.clearFocus)

    def _note_epoch(self) -> None:
        self._epoch = self._store.epoch

    @property
    def _is_being_typed(self) -> bool:
        return self.isModified() and self._epoch == self._store.epoch

    def _finish(self) -> None:
        is_wanted = self._is_being_typed
        self.setModified(False)
        if is_wanted:
            self.typed.emit(self.text())

    def show_text(self, text: str) -> None:
        self._shown = text
        if not self._is_being_typed and self.text() != text:
            self.setText(text)
            self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setModified(False)
            self.setText(self._shown)
            self.clearFocus()
        else:
            super().keyPressEvent(event)


class TextBox(QPlainTextEdit):
    """One paragraph, which wraps and grows. Enter finishes it, and Escape gives it up."""

    finished = Signal()
    abandoned = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(3)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._hold_lines)
        self._hold_lines(QSizeF(0, 1))

    def _hold_lines(self, size: QSizeF) -> None:
        lines = min(max(round(size.height()), 1), _MOST_LINES)
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + 9)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys, text = QKeySequence.StandardKey, self.document()
            if event.key() == Qt.Key.Key_Escape or any(map(event.matches, (keys.Undo, keys.Redo))):
                # Until something is typed, these keys are the scene's.
                event.setAccepted(text.isModified() or text.isRedoAvailable())
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finished.emit()
        else:
            super().keyPressEvent(event)
            return
        # The keys then work as shortcuts again, unless a slip is still to be mended.
        if not self.document().isModified():
            self.clearFocus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # Its own menu, or a look at another window, is part of typing.
        reasons = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason
        if event.reason() not in reasons:
            self.finished.emit()


class ComboBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setMaxVisibleItems(24)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past a control must not change it.
        event.ignore()


def fill_box(box: QComboBox, entries: Iterable[tuple[str, str]], chosen: str) -> None:
    """With keys and their names."""
    box.clear()
    for key, name in entries:
        box.addItem(name, key)
    box.setCurrentIndex(max(box.findData(chosen), 0))


class Slider(QSlider):
    """Jumps to a click, and makes everything from press to release one gesture."""

    def __init__(self, store: Store, theme: Theme) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._store = store
        self.gesture: object = None
        self._grab = 0
        groove, radius = theme.px(2), theme.px(7)
        self._grip = 2 * radius
        faint, blue, ink = (theme.colour(role).name() for role in ("faint", "highlight", "ink"))
        self.setFixedHeight(self._grip + 2)
        self.setStyleSheet(
            f"::groove {{height: {2 * groove}px; border-radius: {groove}px; background: {faint}}}"
            f"::sub-page {{border-radius: {groove}px; background: {blue}}}"
            f"::handle {{width: {self._grip}px; margin: {groove - radius}px 0;"
            f"border-radius: {radius}px; background: {blue}}}"
            f"::handle:focus {{background: {ink}}}"
        )

    @property
    def _span(self) -> int:
        return self.width() - self._grip

    def _along(self, event: QMouseEvent) -> int:
        return round(event.position().x() - self._grip / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.gesture = self._store.begin_gesture()
        here = QStyle.sliderPositionFromValue(0, self.maximum(), self.value(), self._span)
        offset = self._along(event) - here
        self.setSliderDown(True)
        self._grab = offset if abs(offset) <= self._grip / 2 else 0
        if abs(offset) > self._grip / 2:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            place = self._along(event) - self._grab
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), place, self._span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._let_go()

    def hideEvent(self, event: QEvent) -> None:
        self._let_go()

    def _let_go(self) -> None:
        self.setSliderDown(False)
        gesture, self.gesture = self.gesture, None
        if gesture is self._store.gesture:
            self._store.end_gesture()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
