"""Saving the answers as one file, with a last look at them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QWidget,
)
from shiboken6 import isValid

from playground.limits import MAX_NAME
from playground.scene.exercise import Goal
from playground.scene.hand_in import HandIn
from playground.solutions.marking import Mark, mark
from playground.text import shortened, tr
from playground.ui.classroom.course import Course
from playground.ui.classroom.feedback import FOR_PRACTICE
from playground.ui.drawing.text import plain_label


class HandInDialog(QDialog):
    """Goals are marked as `check` will. A prediction's mark would give its answer away."""

    def __init__(self, course: Course, save: Callable[[HandIn], None], parent: QWidget) -> None:
        super().__init__(parent)
        assert course.lesson
        self._course, self._save = course, save
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Hand in"))
        hand_in = course.hand_in
        self.name = QLineEdit(hand_in.name, maxLength=MAX_NAME)
        self.exercises = QListWidget()
        self.exercises.setAccessibleName(tr("Exercises"))
        self._titles: list[str] = []
        for row, (key, n) in enumerate(course.lesson.exercises.items()):
            step, answer = course.lesson.steps[n], hand_in.answer_to(key)
            self._titles.append(f"{n + 1}. {shortened(course.worded(step.title), 60)}")
            self.exercises.addItem("")
            if isinstance(step.exercise, Goal) and answer.scene:
                self._say(row, "…")
                course.queue.run(partial(mark, step, answer), partial(self._say_mark, row))
            else:
                self._say(row, tr("not answered") if answer.guess is None else tr("answered"))
        buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.save_button = buttons.addButton(tr("Save the hand-in…"), roles.AcceptRole)
        buttons.addButton(tr("Cancel"), roles.RejectRole)
        form = QFormLayout(self)
        form.addRow(tr("Your name"), self.name)
        form.addRow(self.exercises)
        form.addRow(plain_label(tr("A goal is marked as you left its scene."), wrap=True))
        form.addRow(plain_label(tr(FOR_PRACTICE), wrap=True))
        form.addRow(buttons)
        self.name.textEdited.connect(self._sign)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(self._hand_in)
        # A file that was slow to open may yet bring another lesson.
        course.ending.connect(self.reject)
        self.save_button.setEnabled(bool(hand_in.name))
        self.resize(480, 400)

    def _say(self, row: int, state: str) -> None:
        self.exercises.item(row).setText(f"{self._titles[row]} – {state}")

    def _say_mark(self, row: int, mark: Mark) -> None:
        if isValid(self):
            self._say(row, tr("goal met") if mark.is_right else tr("goal not met"))

    def _sign(self, name: str) -> None:
        self._course.sign(name.strip())
        self.save_button.setEnabled(bool(name.strip()))

    def _hand_in(self) -> None:
        self._save(self._course.hand_in)
