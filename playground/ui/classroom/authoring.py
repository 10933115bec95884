"""Opening the lesson editor, which is imported and built only when it is first wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from playground.ui.classroom.course import Course
from playground.ui.classroom.referee import Referee

if TYPE_CHECKING:
    from playground.ui.classroom.editor import LessonEditor


class Authoring(QObject):
    def __init__(self, course: Course, save: Callable[[], None], window: QWidget) -> None:
        super().__init__(window)
        self._course, self._save, self._window = course, save, window
        self._referee = Referee(course.queue, self)
        self.editor: LessonEditor | None = None

    def open_editor(self) -> "LessonEditor":
        from playground.ui.classroom.editor import LessonEditor

        if self.editor is None:
            self.editor = LessonEditor(self._course, self._referee, self._save, self._window)
        self.editor.show()
        self.editor.raise_()
        return self.editor

    def add_step(self) -> None:
        self.open_editor().add_step()

    def adopt_lesson(self) -> None:
        self._course.adopt_lesson()
        self.open_editor()

    def rebuild_editor(self) -> None:
        if editor := self.editor:
            self.editor = None
            if editor.isVisible():
                self.open_editor()
            editor.deleteLater()
