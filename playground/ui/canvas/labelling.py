"""Writing, moving and removing the labels on the canvas."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from playground.graphics.coordinates import Pair
from playground.limits import MAX_LABEL_LETTERS
from playground.scene.edits import Edit
from playground.scene.labels import CanvasLabel, with_label
from playground.scene.scene import Workspace
from playground.text import shortened, tr
from playground.ui.canvas.gestures import Gesture
from playground.ui.drawing.mapping import Mapping
from playground.ui.state.store import Store
from playground.ui.view_context import ViewContext


def writing(index: int, text: str = "", at: Pair = (0, 0)) -> Edit:
    """Without text, the label goes."""

    def write(workspace: Workspace) -> Workspace:
        label = CanvasLabel(text, *at) if text else None
        return workspace.but(labels=with_label(workspace.labels, index, label))

    return write


class CarryLabel(Gesture):
    def __init__(
        self,
        store: Store,
        mapping: Mapping,
        start: QPointF,
        index: int,
        on_click: Callable[[], None],
    ) -> None:
        super().__init__(store, mapping, start)
        self._index, self._label, self._on_click = index, store.workspace.labels[index], on_click

    def drag(self, position: QPointF) -> None:
        label, mapping = self._label, self.mapping
        place = mapping.inside(mapping.to_point((label.x, label.y)) + position - self.start)
        self.edit(writing(self._index, label.text, mapping.to_data(place)))

    def click(self) -> None:
        self._on_click()


class LabelBox(QLineEdit):
    """Enter or a click elsewhere finishes the label, and Escape gives up the typing."""

    def __init__(self, context: ViewContext, canvas: QWidget) -> None:
        super().__init__(canvas, maxLength=MAX_LABEL_LETTERS)
        self._store, self._canvas = context.store, canvas
        # The label's index and place, and the epoch and the labels that they are of.
        self._editing: tuple[int, Pair, object] | None = None
        # The click that finishes a label must not also add a point.
        self.was_clicked_away = False
        self.setAccessibleName(tr("Label"))
        self.setPlaceholderText(tr("Label"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFont(context.theme.prose.font())
        self.setFixedWidth(context.theme.px(220))
        self._store.changed.connect(self._follow_scene)
        self.hide()

    @property
    def _subject(self) -> object:
        return self._store.epoch, self._store.workspace.labels

    def begin(self, index: int, at: Pair, mapping: Mapping) -> None:
        labels = self._store.workspace.labels
        self._editing = index, at, self._subject
        self.setText(labels[index].text if index < len(labels) else "")
        self.adjustSize()
        box, room = self.rect(), self._canvas.rect()
        box.moveCenter(mapping.to_point(at).toPoint())
        self.move(max(min(box.left(), room.width() - box.width()), 0), max(box.top(), 0))
        self.selectAll()
        self.show()
        self.setFocus()

    def _end(self, keeps: bool) -> None:
        editing, self._editing = self._editing, None
        if editing:
            if self.hasFocus():
                self._canvas.setFocus()
            self.hide()
            if keeps:
                text = shortened(self.text(), MAX_LABEL_LETTERS)
                self._store.edit(writing(editing[0], text, editing[1]))

    def _follow_scene(self) -> None:
        if self._editing and self._editing[2] != self._subject:
            self._end(keeps=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self._end(keeps=event.key() != Qt.Key.Key_Escape)
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # Its own menu, or a look at another window, is part of typing.
        reasons = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason
        if event.reason() not in reasons:
            is_click = event.reason() == Qt.FocusReason.MouseFocusReason
            self.was_clicked_away = is_click and self._canvas.hasFocus()
            self._end(keeps=True)
