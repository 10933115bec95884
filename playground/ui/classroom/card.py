"""The current step's words, and the buttons that move through the lesson."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from playground.text import tr
from playground.ui.classroom.course import Course
from playground.ui.controls.buttons import check_box, icon_button
from playground.ui.drawing.text import as_html, plain_label
from playground.ui.look.theme import Theme


class LessonCard(QWidget):
    def __init__(self, course: Course, theme: Theme) -> None:
        super().__init__()
        self._course, self._theme = course, theme
        self._buttons = QHBoxLayout()
        self._buttons.setSpacing(0)
        self.back = self._button("previous", tr("Previous step"), course.back)
        self.position = plain_label()
        self._buttons.addWidget(self.position)
        self.forward = self._button("next", tr("Next step"), course.forward)
        self._buttons.addStretch()
        self.reset = self._button("reset", tr("Reset this step"), course.reset_step)
        self.leave = self._button("close", tr("Leave the lesson"), course.leave)
        self.title = plain_label(wrap=True)
        self.title.setFont(theme.font(1.2, bold=True))
        self.text = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.to_try = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText, margin=theme.px(6))
        palette = self.to_try.palette()
        palette.setColor(self.to_try.backgroundRole(), theme.colour("truth", 0.16))
        self.to_try.setPalette(palette)
        self.to_try.setAutoFillBackground(True)
        self.all_controls = check_box(tr("Show all controls"), theme)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2, 0, 0)
        column.addLayout(self._buttons)
        for label in (self.title, self.text, self.to_try):
            label.setMinimumWidth(1)
            column.addWidget(label)
        column.addWidget(self.all_controls)
        course.moved.connect(self._show_step)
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
            self.title.setText(course.worded(step.title))
            self.text.setText(as_html(course.worded(step.text)))
            self.to_try.setText(f"<b>{tr('Try it.')}</b> {as_html(course.worded(step.to_try))}")
            self.to_try.setVisible(bool(step.to_try))
        self.setHidden(step is None)
