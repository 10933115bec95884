"""Writing a lesson: its steps' order, words and controls."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QTabWidget,
    QWidget,
)

from playground.limits import MAX_TEXT
from playground.scene.lesson import Lesson, Step
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.classroom.course import TOOLS, Course
from playground.ui.classroom.exercise_form import ExerciseForm
from playground.ui.classroom.referee import Referee
from playground.ui.classroom.slide_form import SlideForm
from playground.ui.classroom.tick_list import TickList
from playground.ui.controls.sidebar import control_rows
from playground.ui.drawing.text import plain_label


class LessonEditor(QDialog):
    """Every change goes straight into the draft, which is autosaved."""

    def __init__(
        self, course: Course, referee: Referee, save: Callable[[], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._course = course
        self._is_writing = False
        # What takes back each removal or replacement.
        self._lost: list[Callable[[], None]] = []
        self._shown: Scene | None = None
        self.setWindowTitle(tr("My lesson"))
        self.lesson_title = QLineEdit(maxLength=200, placeholderText=tr("The lesson's title"))
        self.steps, self.controls = QListWidget(), TickList()
        self.title = QLineEdit(maxLength=200)
        self.text, self.to_try = QPlainTextEdit(), QPlainTextEdit()
        self.warning = plain_label(wrap=True)
        self.lesson_title.setAccessibleName(tr("The lesson's title"))
        self.steps.setAccessibleName(tr("Steps"))
        self.markup = QCheckBox(tr("Format **bold**, - lists and $formulas$"))
        self.markup.setToolTip(
            tr("Formulas are in LaTeX. Put \\ before a sign to show it as it is.")
        )
        self.exercise, words = ExerciseForm(referee), QWidget()
        self.slide = SlideForm(course.queue)
        self.pages = QTabWidget()
        self.pages.addTab(words, tr("Words"))
        self.pages.addTab(self.exercise, tr("Exercise"))
        self.pages.addTab(self.slide, tr("Slide"))
        form = QFormLayout(words)
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Text"), self.text)
        form.addRow(tr("To try"), self.to_try)
        form.addRow("", self.markup)
        form.addRow(tr("Controls"), self.controls)
        grid = QGridLayout(self)
        grid.addWidget(self.lesson_title, 0, 0, 1, 6)
        grid.addWidget(self.steps, 1, 0, 1, 2)
        grid.addWidget(self.pages, 1, 2, 1, 4)
        grid.addWidget(self.warning, 2, 0, 1, 6)
        self.buttons: dict[str, QPushButton] = {}
        for n, (name, text, slot) in enumerate((
            ("up", tr("Move up"), self._move_up),
            ("down", tr("Move down"), self._move_down),
            ("add", tr("Add the current scene"), self.add_step),
            ("update", tr("Use the current scene"), self._update_scene),
            ("give", tr("Show this step"), self._give),
            ("rehearse", tr("Try as a student"), self._rehearse),
            ("remove", tr("Remove"), self._remove),
            ("restore", tr("Bring back"), self._restore),
            ("new", tr("New lesson"), self._start_again),
            ("save", tr("Save lesson…"), save),
            ("close", tr("Close"), self.close),
        )):  # fmt: skip
            self.buttons[name] = QPushButton(text, autoDefault=False)
            self.buttons[name].clicked.connect(slot)
            grid.addWidget(self.buttons[name], 3 + n // 6, n % 6)
        for editor in (self.text, self.to_try):
            editor.setTabChangesFocus(True)
            editor.textChanged.connect(self._write)
        self.title.textEdited.connect(self._write)
        self.lesson_title.textEdited.connect(self._write)
        self.controls.itemChanged.connect(self._write)
        self.markup.clicked.connect(self._write)
        self.exercise.edited.connect(self._write)
        self.slide.edited.connect(self._write)
        self.steps.currentRowChanged.connect(self._show_step)
        course.drafted.connect(self._show_draft)
        course.moved.connect(self._follow_lesson)
        course.restaged.connect(self._follow_scene)
        self.resize(860, 560)
        self._show_draft()
        self._follow_lesson()

    @property
    def _step(self) -> Step | None:
        steps, row = self._course.outline.steps, self.steps.currentRow()
        return steps[row] if 0 <= row < len(steps) else None

    def showEvent(self, event: QShowEvent) -> None:
        self._show_step()
        super().showEvent(event)

    def _show_draft(self) -> None:
        if self._is_writing:
            return
        draft, row = self._course.outline, self.steps.currentRow()
        self.lesson_title.setText(draft.title)
        self.warning.clear()
        with QSignalBlocker(self.steps):
            self.steps.clear()
            self.steps.addItems([f"{n}. {step.title}" for n, step in enumerate(draft.steps, 1)])
            self.steps.setCurrentRow(min(max(row, 0), len(draft.steps) - 1))
        self._show_step()

    def _show_step(self) -> None:
        step, self._is_writing = self._step, True
        self.title.setText(step.title if step else "")
        self.text.setPlainText(step.text if step else "")
        self.to_try.setPlainText(step.to_try if step else "")
        self.markup.setChecked(bool(step and step.markup))
        self.controls.clear()
        if step:
            workspace = self._course.drafted_step(step).scene.workspace
            rows = (row for rows in control_rows(workspace).values() for row in rows)
            names = {".".join(path): tr(parameter.label) for path, parameter, _ in rows}
            self.controls.offer({TOOLS: tr("The toolbar")} | names, step.controls)
            self.exercise.show_exercise(step.exercise, workspace)
            self.slide.show_step(self._course.drafted_step(step))
        self._is_writing = False
        self._judge()
        self.pages.setEnabled(step is not None)
        for name in ("up", "down", "update", "give", "rehearse", "remove", "save"):
            self.buttons[name].setEnabled(step is not None)
        self.buttons["restore"].setEnabled(bool(self._lost))

    def _write(self) -> None:
        if self._is_writing:
            return
        steps, row = list(self._course.outline.steps), self.steps.currentRow()
        text, to_try = self.text.toPlainText(), self.to_try.toPlainText()
        too_long = max(len(text), len(to_try)) > MAX_TEXT
        limit = tr("Only the first {limit} letters are kept.", limit=MAX_TEXT)
        self.warning.setText(limit if too_long else "")
        if self._step:
            try:
                exercise = self.exercise.exercise
            except ValueError as error:
                exercise = self._step.exercise
                self.warning.setText(tr("The exercise is not updated yet. {cause}", cause=error))
            steps[row] = replace(
                self._step,
                title=self.title.text(),
                text=text[:MAX_TEXT],
                to_try=to_try[:MAX_TEXT],
                controls=self.controls.ticked,
                markup=self.markup.isChecked(),
                exercise=exercise,
                lead=self.slide.lead.currentData(),
                numbers=self.slide.numbers,
            )
            self.steps.item(row).setText(f"{row + 1}. {self.title.text()}")
        self._is_writing = True
        self._set_steps(steps, row, title=self.lesson_title.text())
        self._is_writing = False
        self._judge()

    def _judge(self) -> None:
        if self._step:
            self.exercise.judge(self._step.exercise, self._course.drafted_step(self._step).scene)

    def _follow_scene(self) -> None:
        """The choices and the goal's standing depend on the scene, which the canvas edits."""
        if self.isVisible() and not self.isActiveWindow():
            self._show_step()

    def _set_steps(self, steps: list[Step], row: int, **changes: Any) -> None:
        try:
            self._course.set_outline(replace(self._course.outline, steps=tuple(steps), **changes))
        except ValueError as error:
            self.warning.setText(str(error))
        self.steps.setCurrentRow(min(row, len(steps) - 1))

    def _move(self, by: int) -> None:
        steps, row = list(self._course.outline.steps), self.steps.currentRow()
        if 0 <= row + by < len(steps):
            steps.insert(row + by, steps.pop(row))
            self._set_steps(steps, row + by)

    def _move_up(self) -> None:
        self._move(-1)

    def _move_down(self) -> None:
        self._move(1)

    def add_step(self) -> None:
        if self._course.add_step():
            self.steps.setCurrentRow(self.steps.count() - 1)
            self.title.setFocus()
            self.title.selectAll()

    def _update_scene(self) -> None:
        steps, row = list(self._course.outline.steps), self.steps.currentRow()
        scene = self._course.current_scene()
        self._lost.append(
            partial(self._put_back, row, self._course.drafted_step(steps[row]), scene)
        )
        steps[row] = replace(steps[row], scene=scene)
        self._set_steps(steps, row)

    def _remove(self) -> None:
        steps, row = list(self._course.outline.steps), self.steps.currentRow()
        self._lost.append(partial(self._put_back, row, self._course.drafted_step(steps.pop(row))))
        self._set_steps(steps, row)

    def _restore(self) -> None:
        self._lost.pop()()
        self._show_step()

    def _put_back(self, row: int, old: Step, successor: Scene | None = None) -> None:
        steps = list(self._course.outline.steps)
        if places := [n for n, step in enumerate(steps) if step.scene is successor]:
            row = places[0]
            steps[row] = replace(steps[row], scene=old.scene)
        else:
            steps.insert(row, old)
        self._set_steps(steps, row)

    def _follow_lesson(self) -> None:
        """Select the step on the canvas, when the user moves to another."""
        course = self._course
        shown = course.step.scene if course.step and course.is_giving_draft else None
        if shown is not None and shown is not self._shown:
            self.steps.setCurrentRow(course.index)
        self._shown = shown

    def _give(self) -> None:
        self._course.begin(self._course.outline, index=self.steps.currentRow())

    def _rehearse(self) -> None:
        self._course.begin(self._course.draft, index=self.steps.currentRow(), rehearsing=True)
        self.close()

    def _start_again(self) -> None:
        draft = self._course.draft
        if draft != Lesson():
            self._lost.append(partial(self._course.replace_draft, draft))
            self._course.replace_draft(Lesson())
            self.warning.setText(
                tr("The old lesson is in File ▸ Earlier work. “Bring back” returns it here.")
            )
