"""A prediction and a goal, as a student meets them on the card."""

import math

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from playground.graphics.markup import escaped
from playground.limits import MAX_CHOICES
from playground.scene.exercise import Goal, Prediction
from playground.scene.lesson import Step
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom import feedback
from playground.ui.classroom.course import Course
from playground.ui.classroom.rich_label import RichLabel
from playground.ui.controls.scales import parse_number
from playground.ui.look.theme import Theme


def typed_number(text: str) -> float | None:
    try:
        value = parse_number(text)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


class _ExerciseView(QWidget):
    def __init__(self, course: Course, theme: Theme, typesetting: JobQueue) -> None:
        super().__init__()
        self._course, self._theme, self._typesetting = course, theme, typesetting
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(theme.px(4))

    def _label(self, tint: str = "") -> RichLabel:
        label = RichLabel(self._theme, self._typesetting, tint)
        self._column.addWidget(label)
        return label


class PredictionView(_ExerciseView):
    """The question; after the commitment, what to try; after the reveal, the answer."""

    def __init__(self, course: Course, theme: Theme, typesetting: JobQueue) -> None:
        super().__init__(course, theme, typesetting)
        self._prediction: Prediction | None = None
        self.question = self._label("highlight")
        grid, self._group = QGridLayout(), QButtonGroup(self)
        grid.setColumnStretch(1, 1)
        self.choices = [QRadioButton() for _ in range(MAX_CHOICES)]
        self.choice_labels = [RichLabel(theme, typesetting) for _ in self.choices]
        for n, (button, label) in enumerate(zip(self.choices, self.choice_labels, strict=True)):
            side = theme.px(14)
            button.setStyleSheet(f"::indicator {{width: {side}px; height: {side}px}}")
            button.setFont(theme.font())
            self._group.addButton(button, n)
            label.clicked.connect(button.click)
            label.clicked.connect(button.setFocus)
            grid.addWidget(button, n, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label, n, 1)
        self._column.addLayout(grid)
        self.committed, self.to_try = self._label(), self._label("truth")
        self.outcome = self._label("truth")
        self.number = QLineEdit(maxLength=30, placeholderText=tr("A number"))
        self.number.setAccessibleName(tr("Your prediction"))
        self.button = QPushButton()
        row = QHBoxLayout()
        for widget in (self.number, self.button):
            row.addWidget(widget)
        self._column.addLayout(row)
        self._group.idToggled.connect(self._offer_commitment)
        self.number.textChanged.connect(self._offer_commitment)
        self.button.clicked.connect(self._go_on)

    def show_step(self, step: Step, prediction: Prediction) -> None:
        if prediction != self._prediction or self._course.guess is not None:
            self._forget_draft()
        self._prediction, guess = prediction, self._course.guess
        is_open = guess is None
        is_revealed = not is_open and self._course.answer.revealed
        self.question.show_markup(
            feedback.headed(tr("Predict."), step.as_markup(prediction.question))
        )
        offered = prediction.choices if is_open else ()
        for n, (button, label) in enumerate(zip(self.choices, self.choice_labels, strict=True)):
            label.show_markup(step.as_markup(offered[n]) if n < len(offered) else "")
            button.setVisible(n < len(offered))
            button.setAccessibleName(label.text())
        self.number.setVisible(is_open and not prediction.choices)
        committed = to_try = outcome = ""
        if guess is not None:
            committed = feedback.commitment(step, prediction, guess, is_revealed)
            if is_revealed:
                outcome = feedback.outcome(step, prediction, guess)
            elif step.to_try:
                to_try = feedback.headed(tr("Try it."), step.as_markup(step.to_try))
        is_right = guess is not None and prediction.is_right(guess)
        self.committed.show_markup(committed)
        self.to_try.show_markup(to_try)
        self.outcome.show_markup(outcome, "truth" if is_right else "fit")
        self.button.setText(tr("Commit") if is_open else tr("Reveal the answer"))
        self.button.setHidden(is_revealed)
        self._offer_commitment()

    def _forget_draft(self) -> None:
        self.number.clear()
        self._group.setExclusive(False)
        for button in self.choices:
            button.setChecked(False)
        self._group.setExclusive(True)

    @property
    def _drafted(self) -> float | None:
        if self._prediction and self._prediction.choices:
            return float(self._group.checkedId()) if self._group.checkedButton() else None
        return typed_number(self.number.text())

    def _offer_commitment(self) -> None:
        self.button.setEnabled(self._course.guess is not None or self._drafted is not None)

    def _go_on(self) -> None:
        # So that a second click or key press does not reveal what has not been tried.
        self.button.clearFocus()
        if self._course.guess is not None:
            self._course.reveal()
        elif (guess := self._drafted) is not None:
            self._course.commit(guess)

    def proceed(self) -> None:
        """Go to the answer's field; or, if that has been filled in, press the button."""
        if not self.button.isEnabled():
            (self.number if self.number.isVisible() else self.choices[0]).setFocus()
        elif self.button.isVisible():
            self.button.click()

    def event(self, event: QEvent) -> bool:
        # Space ticks the choice that has the focus, and does not turn the slide.
        is_key = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        if is_key and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._course.guess is None:
            self.button.click()
        else:
            super().keyPressEvent(event)


class GoalView(_ExerciseView):
    def __init__(self, course: Course, theme: Theme, typesetting: JobQueue) -> None:
        super().__init__(course, theme, typesetting)
        self._shown: tuple[Step, Goal] | None = None
        self._freedoms = ""
        self.task, self.standing = self._label("highlight"), self._label()
        self.obstacle = self._label("warn")
        self.success, self.freedoms = self._label("truth"), self._label()
        self.hint = self._label("series1")
        self.button = QPushButton(tr("Hint"))
        self.button.setCheckable(True)
        self._column.addWidget(self.button)
        self.button.toggled.connect(self._show_judgement)
        course.referee.judged.connect(self._show_judgement)

    def show_step(self, step: Step, goal: Goal) -> None:
        is_same = self._shown and self._shown[1].key == goal.key
        self._shown = step, goal
        self.button.setChecked(bool(is_same) and self.button.isChecked())
        task = step.as_markup(step.to_try)
        self.task.show_markup(feedback.headed(tr("Goal."), task))
        self._freedoms = feedback.freedoms_line(goal, step.scene.workspace)
        self._show_judgement()

    def _show_judgement(self) -> None:
        shown = self._course.step and self._course.step.exercise
        if (
            not (self._shown and isinstance(shown, Goal))
            or shown.conditions != self._shown[1].conditions
        ):
            return
        (step, goal), judgement = self._shown, self._course.referee.judgement
        is_met = bool(judgement and judgement.is_met)
        self.standing.show_markup(feedback.standing(goal, judgement))
        # The controls below must not move under the mouse.
        is_drag = self._course.referee.is_drag
        self.standing.setMinimumHeight(self.standing.height() if is_drag else 0)
        if is_drag:
            return
        self.obstacle.show_markup(escaped(judgement.obstacle) if judgement else "")
        success = feedback.headed(tr("Goal met."), step.as_markup(goal.reason))
        self.success.show_markup(success if is_met else "")
        self.freedoms.show_markup("" if is_met else self._freedoms)
        has_hint = bool(goal.hint) and not is_met
        self.hint.show_markup(
            step.as_markup(goal.hint) if has_hint and self.button.isChecked() else ""
        )
        self.button.setVisible(has_hint)

    def proceed(self) -> None:
        if self.button.isVisible():
            self.button.click()
