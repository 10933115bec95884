"""The current step's words, and the buttons that move through the lesson."""

from collections.abc import Callable

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from playground.scene.exercise import Goal, Prediction
from playground.scene.lesson import Step
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom.course import Course
from playground.ui.classroom.exercise_views import GoalView, PredictionView
from playground.ui.classroom.feedback import FOR_PRACTICE, headed
from playground.ui.classroom.rich_label import RichLabel
from playground.ui.controls.buttons import check_box, icon_button
from playground.ui.controls.keys import with_native_keys
from playground.ui.drawing.text import plain_label
from playground.ui.look.theme import Theme


class LessonCard(QWidget):
    def __init__(self, course: Course, theme: Theme, typesetting: JobQueue) -> None:
        super().__init__()
        self._course, self._theme = course, theme
        self._buttons = QHBoxLayout()
        self._buttons.setSpacing(0)
        self.back = self._button("previous", tr("Previous step"), course.back)
        self.position = plain_label()
        self._buttons.addWidget(self.position)
        self.forward = self._button("next", tr("Next step"), course.forward)
        self._buttons.addStretch()
        self.hand_in = self._button("hand_in", tr("Hand in…"), course.hand_in_wanted.emit)
        self.reset = self._button("reset", tr("Reset this step"), course.reset_step)
        self.leave = self._button("close", tr("Leave the lesson"), course.leave)
        self.title = plain_label(wrap=True)
        self.title.setFont(theme.font(1.2, bold=True))
        self.title.setMinimumWidth(1)
        self.text = RichLabel(theme, typesetting)
        self.to_try = RichLabel(theme, typesetting, "truth")
        self.prediction = PredictionView(course, theme, typesetting)
        self.goal = GoalView(course, theme, typesetting)
        self.note = plain_label(wrap=True)
        self.note.setFont(theme.font(0.85))
        self.note.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.all_controls = check_box(tr("Show all controls"), theme)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2, 0, 0)
        column.addLayout(self._buttons)
        words = self.title, self.text, self.to_try, self.prediction, self.goal, self.note
        for widget in (*words, self.all_controls):
            column.addWidget(widget)
        course.moved.connect(self._show_step)
        course.answered.connect(self._show_step)
        course.proceeding.connect(self._proceed)
        self._show_step()

    def _button(self, icon: str, name: str, slot: Callable[[], None]) -> QToolButton:
        button = icon_button(self._theme, icon, name, slot)
        self._buttons.addWidget(button)
        return button

    def _show_step(self) -> None:
        course, step = self._course, self._course.step
        if step and course.lesson:
            count = len(course.lesson.steps)
            self.position.setText(f"{course.index + 1} / {count}")
            self.back.setEnabled(course.index > 0)
            self.forward.setEnabled(course.index + 1 < count)
            self.hand_in.setVisible(course.has_exercises and not self._theme.is_slide)
            self._show_words(step.worded(course.worded).worded(with_native_keys))
        self.setHidden(step is None)

    def _show_words(self, step: Step) -> None:
        exercise = step.exercise
        self.title.setText(step.title)
        # A slide is short of room, and by then the text has been read.
        is_past = self._theme.is_slide and self._course.guess is not None
        self.text.show_markup("" if is_past else step.as_markup(step.text))
        to_try = headed(tr("Try it."), step.as_markup(step.to_try))
        self.to_try.show_markup(to_try if step.to_try and not exercise else "")
        if isinstance(exercise, Prediction):
            self.prediction.show_step(step, exercise)
        elif isinstance(exercise, Goal):
            self.goal.show_step(step, exercise)
        self.prediction.setVisible(isinstance(exercise, Prediction))
        self.goal.setVisible(isinstance(exercise, Goal))
        editing = tr("You are editing this step's start, so nothing is locked.")
        self.note.setText(editing if self._course.is_giving_draft else tr(FOR_PRACTICE))
        self.note.setVisible(exercise is not None and not self._theme.is_slide)

    def _proceed(self) -> None:
        for view in (self.prediction, self.goal):
            if view.isVisible():
                view.proceed()
