"""The editor's page for a step's exercise."""

import math
import secrets

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QWidget,
)

from playground.limits import MAX_CHOICES, MAX_CONDITIONS, MAX_TEXT
from playground.scene.exercise import RELATIONS, Condition, Exercise, Goal, Prediction
from playground.scene.lesson import check_length
from playground.scene.rules import freedoms
from playground.scene.scene import Scene, Workspace
from playground.solutions.goals import Judgement, demand, reading
from playground.solutions.measures import MEASURES
from playground.text import tr, translatable
from playground.ui.classroom.exercise_views import typed_number
from playground.ui.classroom.feedback import FOR_PRACTICE
from playground.ui.classroom.referee import Referee
from playground.ui.classroom.tick_list import TickList
from playground.ui.controls.inputs import ComboBox, fill_box
from playground.ui.drawing.text import plain_label

KINDS = {
    "": translatable("None"),
    "choice": translatable("A prediction, with choices"),
    "number": translatable("A prediction of a number"),
    "goal": translatable("A goal"),
}


def _kind_of(exercise: Exercise | None) -> str:
    if isinstance(exercise, Prediction):
        return "choice" if exercise.choices else "number"
    return "goal" if exercise else ""


def _written(value: float) -> str:
    return repr(value).removesuffix(".0")


def _read(box: QLineEdit) -> float:
    value = typed_number(box.text().removesuffix("%") or "0")
    if value is None:
        raise ValueError(tr("“{text}” is not a number.", text=box.text()))
    return value


def _paragraph_box() -> QPlainTextEdit:
    box = QPlainTextEdit(tabChangesFocus=True)
    box.setFixedHeight(3 * box.fontMetrics().lineSpacing())
    return box


def _words(box: QPlainTextEdit) -> str:
    check_length(box.toPlainText())
    return box.toPlainText()


def _row(*widgets: QWidget) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return row


class _ConditionRow(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.measure, self.of, self.relation = ComboBox(), ComboBox(), ComboBox()
        self.value = QLineEdit(maxLength=30)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget, name, share in (
            (self.measure, tr("Measure"), 8),
            (self.of, tr("Class"), 3),
            (self.relation, tr("Relation"), 2),
            (self.value, tr("Value"), 3),
        ):
            widget.setAccessibleName(name)
            widget.setSizePolicy(self.measure.sizePolicy())
            layout.addWidget(widget, share)
        for box in (self.measure, self.of, self.relation):
            box.activated.connect(self._show_parts)
            box.activated.connect(self.edited)
        self.value.textEdited.connect(self.edited)

    def show_condition(self, condition: Condition | None, start: Workspace, is_first: bool) -> None:
        shown = condition or Condition("", "<=", 0)
        measures = [
            (key, tr(one.label, name="…") + f" ({one.unit})" * bool(one.unit))
            for key, one in MEASURES.items()
            if start.task in one.tasks or key == shown.measure
        ]
        fill_box(self.measure, measures if is_first else [("", "–"), *measures], shown.measure)
        classes = dict.fromkeys(filter(None, (*start.series, shown.of)))
        fill_box(self.of, ((name, name) for name in classes), shown.of or start.series[-1])
        signs = ((key, sign) for key, (sign, _) in RELATIONS.items())
        fill_box(self.relation, signs, shown.relation)
        self.value.setText(_written(shown.value))
        self._show_parts()

    def _show_parts(self) -> None:
        measure = MEASURES.get(self.measure.currentData())
        self.of.setVisible(bool(measure and measure.is_of_a_class))
        for widget in (self.relation, self.value):
            widget.setEnabled(measure is not None)

    @property
    def condition(self) -> Condition:
        key = self.measure.currentData()
        of = self.of.currentData() if MEASURES[key].is_of_a_class else ""
        return Condition(key, self.relation.currentData(), _read(self.value), of)


class ExerciseForm(QWidget):
    edited = Signal()

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee = referee
        self._goal: Goal | None = None
        # An answer to one kind means nothing to another, so each has a key of its own.
        self._keys: dict[str, str] = {}
        self.kind = ComboBox()
        self.question, self.hint, self.reason = (_paragraph_box() for _ in range(3))
        self.answer, self.tolerance = QLineEdit(maxLength=30), QLineEdit(maxLength=30)
        self.choices = [QLineEdit(maxLength=MAX_TEXT) for _ in range(MAX_CHOICES)]
        self.right = QButtonGroup(self)
        self.shows_panel = QCheckBox(tr("Show the panel before the commitment"))
        self.conditions = [_ConditionRow() for _ in range(MAX_CONDITIONS)]
        self.may_change, self.verdict = TickList(), plain_label(wrap=True)
        self.may_change.setAccessibleName(tr("Students may"))
        self._advice = plain_label(wrap=True)
        self._form = QFormLayout(self)
        self._form.setVerticalSpacing(4)
        self._kinds_of_rows: dict[QWidget, tuple[str, ...]] = {}
        self._lay_out()
        self.kind.activated.connect(self._note_edit)
        lines = self.answer, self.tolerance, *self.choices
        for signal in (
            *(box.textChanged for box in (self.question, self.hint, self.reason)),
            *(line.textEdited for line in lines),
            *(row.edited for row in self.conditions),
            *(self.right.idClicked, self.shows_panel.clicked, self.may_change.itemChanged),
        ):
            signal.connect(self._note_edit)
        referee.judged.connect(self._show_judgement)

    def _lay_out(self) -> None:
        def add(label: str, widget: QWidget, *kinds: str) -> None:
            self._form.addRow(label, widget)
            self._kinds_of_rows[widget] = kinds

        add(tr("Exercise"), self.kind, *KINDS)
        add(tr("Question"), self.question, "choice", "number")
        for n, choice in enumerate(self.choices):
            right = QRadioButton(tr("right"))
            self.right.addButton(right, n)
            choice.setAccessibleName(tr("Choice {n}", n=n + 1))
            add(choice.accessibleName(), _row(choice, right), "choice")
        add(tr("Answer"), self.answer, "number")
        add(tr("Tolerance (±)"), self.tolerance, "number")
        add("", self.shows_panel, "choice", "number")
        for n, row in enumerate(self.conditions):
            add(tr("and") if n else tr("Condition"), row, "goal")
        add("", self.verdict, "goal")
        add(tr("Students may"), self.may_change, "goal")
        add(tr("Hint"), self.hint, "goal")
        add(tr("Reason"), self.reason, "choice", "number", "goal")
        add("", self._advice, "choice", "number", "goal")
        self._form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)

    def _show_rows(self) -> None:
        kind = self.kind.currentData()
        for widget, kinds in self._kinds_of_rows.items():
            self._form.setRowVisible(widget, kind in kinds)
        if kind == "goal":
            advice = tr("“To try” states the task.")
        else:
            advice = tr("“To try” is hidden until the student commits, but “Text” is not.")
        self._advice.setText(f"{advice} {tr(FOR_PRACTICE)}")

    def _note_edit(self) -> None:
        self._show_rows()
        self.edited.emit()

    def show_exercise(self, exercise: Exercise | None, start: Workspace) -> None:
        kind = _kind_of(exercise)
        self._keys = {kind: exercise.key} if exercise else {}
        fill_box(self.kind, ((key, tr(name)) for key, name in KINDS.items()), kind)
        prediction = exercise if isinstance(exercise, Prediction) else Prediction(key="new")
        choices = prediction.choices or (tr("Yes"), tr("No"))
        self.question.setPlainText(prediction.question)
        for n, line in enumerate(self.choices):
            line.setText(choices[n] if n < len(choices) else "")
            line.setCursorPosition(0)
        self.right.button(int(prediction.answer) if prediction.choices else 0).setChecked(True)
        self.answer.setText(_written(0 if prediction.choices else prediction.answer))
        self.tolerance.setText(_written(prediction.tolerance))
        self.shows_panel.setChecked(prediction.shows_panel)
        goal = exercise if isinstance(exercise, Goal) else None
        conditions = iter(goal.conditions if goal else ())
        for n, row in enumerate(self.conditions):
            row.show_condition(next(conditions, None), start, is_first=not n)
        self.may_change.offer(freedoms(start), goal.may_change if goal else ())
        self.hint.setPlainText(goal.hint if goal else "")
        self.reason.setPlainText(exercise.reason if exercise else "")
        self._show_rows()

    @property
    def exercise(self) -> Exercise | None:
        """Raises ValueError while the fields do not make one."""
        if not (kind := self.kind.currentData()):
            return None
        key, reason = self._keys.setdefault(kind, secrets.token_hex(4)), _words(self.reason)
        if kind == "goal":
            conditions = tuple(
                row.condition for row in self.conditions if row.measure.currentData()
            )
            may_change, hint = self.may_change.ticked, _words(self.hint)
            return Goal(
                key=key, conditions=conditions, may_change=may_change, hint=hint, reason=reason
            )
        filled = [n for n, line in enumerate(self.choices) if line.text() and kind == "choice"]
        if kind == "choice" and self.right.checkedId() not in filled:
            raise ValueError(tr("A prediction's answer must be one of its choices."))
        return Prediction(
            key=key,
            question=_words(self.question),
            choices=tuple(self.choices[n].text() for n in filled),
            answer=filled.index(self.right.checkedId()) if filled else _read(self.answer),
            tolerance=0 if filled else _read(self.tolerance),
            reason=reason,
            shows_panel=self.shows_panel.isChecked(),
        )

    def judge(self, exercise: Exercise | None, start: Scene) -> None:
        """Tell the author how the goal stands before the student has done anything."""
        self._goal = exercise if isinstance(exercise, Goal) else None
        if self._goal:
            self._referee.ask(self._goal, start, start)
        else:
            self._referee.dismiss()
        self._show_judgement()

    def _show_judgement(self) -> None:
        goal, judgement = self._goal, self._referee.judgement
        self.verdict.setText(_at_the_start(goal, judgement) if goal and judgement else "…")


def _at_the_start(goal: Goal, judgement: Judgement) -> str:
    pairs = list(zip(goal.conditions, judgement.values, strict=True))
    values = ", ".join(reading(condition, value) for condition, value in pairs)
    lacking = [demand(condition) for condition, value in pairs if math.isnan(value)]
    if judgement.is_met:
        return "⚠ " + tr("Already met at the start ({values}).", values=values)
    said = [tr("Not met at the start ({values}).", values=values), judgement.obstacle]
    if lacking and not judgement.obstacle:
        said.append(tr("This scene has no value for: {demand}.", demand=lacking[0]))
    if not goal.may_change:
        said.append(tr("Tick what may be changed."))
    return " ".join(filter(None, said))
