"""The list of a lesson's steps, to jump to."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from playground.text import shortened, tr
from playground.ui.classroom.course import Course
from playground.ui.look.theme import Theme

_MARGIN = 8


class StepList(QListWidget):
    """It drops over the window in as many columns as it needs. Typing a number finds that step."""

    def __init__(self, course: Course, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        assert course.lesson
        self._course = course
        self.setWindowFlag(Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setAccessibleName(tr("Steps"))
        self.setFont(theme.prose.font())
        self.setWrapping(True)
        self.setSpacing(2)
        self.setViewportMargins(*[_MARGIN] * 4)
        for n, step in enumerate(course.lesson.steps, 1):
            self.addItem(f"{n}  {shortened(course.worded(step.title), 44)}    ")
        self.setCurrentRow(course.index)
        room, row = parent.size() * 0.96, self.sizeHintForRow(0) + 4
        edge = 8 + 2 * _MARGIN + self.horizontalScrollBar().sizeHint().height()
        columns = -(-self.count() // max((room.height() - edge) // row, 1))
        width = columns * (self.sizeHintForColumn(0) + 4) + edge
        box = QRect(0, 0, min(width, room.width()), -(-self.count() // columns) * row + edge)
        box.moveCenter(parent.mapToGlobal(parent.rect().center()))
        self.setGeometry(box)
        self.itemClicked.connect(self._jump)
        self.setFocus()

    def _jump(self, item: QListWidgetItem) -> None:
        self.close()
        self._course.go_to(self.row(item))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._jump(self.currentItem())
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.rect().contains(event.position().toPoint()):
            super().mousePressEvent(event)
        else:
            self.close()
