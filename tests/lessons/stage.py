"""A step of a built-in lesson, and the things that its "try" asks a student to do."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import pytest

from playground.files.opening import bundled_lesson
from playground.graphics.marks import Handle
from playground.models.parameters import Choice, Number, Variant, declared
from playground.panels import open_panel
from playground.scene import edits
from playground.scene.exercise import Goal
from playground.scene.lesson import Step
from playground.scene.scene import Workspace
from playground.solutions import solve
from playground.solutions.goals import judge
from playground.ui.controls.sidebar import control_rows
from tests.scenes import frame_of, value_in


@cache
def steps_of(lesson):
    return {step.title: step for step in bundled_lesson(lesson).steps}


def about(lesson, title):
    """Marks the test of one step's claims, and gives it that step as `stage`."""

    def mark(test):
        test.title = title
        return pytest.mark.parametrize("stage", [(lesson, title)], ids=[""], indirect=True)(test)

    return mark


def titles_tested_in(namespace):
    return [test.title for name, test in namespace.items() if name.startswith("test_step_")]


def sidebar_of(workspace):
    rows = (row for group in control_rows(workspace).values() for row in group)
    return {".".join(path): parameter for path, parameter, _ in rows}


@dataclass(frozen=True)
class Stage:
    """Only what the step shows, by the name that its "try" uses, can be pressed or set."""

    step: Step
    workspace: Workspace

    @cached_property
    def frame(self):
        return frame_of(self.workspace)

    @cached_property
    def fit(self):
        return solve(self.workspace.problem).fit

    @property
    def pinned(self):
        return solve(self.workspace.pinned).fit

    @property
    def xy(self):
        return self.workspace.xy

    @property
    def options(self):
        return open_panel(self.workspace).options_in(self.workspace)

    @property
    def panel_controls(self):
        """The panel's options and buttons, as a step names them."""
        panel = open_panel(self.workspace)
        if panel is None:
            return set()
        names = *declared(panel.options), *(action.name for action in self.frame.sheet.actions)
        return {f"{panel.key}.{name}" for name in names}

    def is_on_the_slide(self, name):
        named = self.panel_controls.intersection(self.step.controls)
        return not named or f"{self.workspace.panel}.{name}" in named

    @property
    def board(self):
        (board,) = self.frame.sheet.figures
        return board

    @property
    def sides(self):
        """The numbers on a derivation's board, by their captions."""
        rows = *self.board.sides, *self.board.written
        cells = (cell for row in rows for cell in row if cell.caption)
        return {cell.caption: _numbers(cell.content) for cell in cells}

    @property
    def answer(self):
        """The words of a prediction's right choice."""
        return self.step.exercise.choices[int(self.step.exercise.answer)]

    def accepts(self, number):
        return self.step.exercise.is_right(number)

    @property
    def meets_goal(self):
        """It is a fault of the test to get here by breaking the goal's rules."""
        judgement = judge(
            self.step.exercise, self.step.scene, self.step.scene.showing(self.workspace)
        )
        assert not judgement.obstacle
        return judgement.is_met

    def text(self, name):
        return dict(self.frame.sheet.values)[name]

    def value(self, name):
        return value_in(self.frame.sheet, name)

    def percent(self, name):
        return float(self.text(name).removesuffix("%"))

    def edited(self, edit, *arguments):
        return Stage(self.step, edit(self.workspace, *arguments))

    def with_options(self, **changes):
        return Stage(self.step, self.workspace.with_options(self.workspace.panel, **changes))

    def with_method(self, method):
        return Stage(self.step, self.workspace.but(method=method))

    def press(self, label):
        assert f"“{label}”" in self.step.to_try
        (action,) = (action for action in self.frame.sheet.actions if action.label == label)
        assert action.enabled
        assert self.is_on_the_slide(action.name)
        return self.edited(action.edit)

    def play(self, position=None):
        assert "Press Play" in self.step.to_try
        playback = self.frame.sheet.playback
        return self.with_options(**{playback.option: position or playback.last})

    def set(self, label, shown):
        """`shown` reads as in the control. A goal leaves it to the student."""
        asked = re.sub("[“”]", "", self.step.to_try).replace("−", "-")
        assert isinstance(self.step.exercise, Goal) or f"{label} to {shown}" in asked
        sidebar, panel = sidebar_of(self.workspace), open_panel(self.workspace)
        controls = {name: sidebar[name] for name in self.step.controls if name in sidebar}
        options = declared(panel.options) if panel else {}
        ((name, parameter),) = (
            item for item in {**controls, **options}.items() if _name(item[1]) == label
        )
        value = _value(parameter, shown)
        if name in options:
            assert self.is_on_the_slide(name)
            return self.with_options(**{name: value})
        return self.edited(edits.set_value, tuple(name.split(".")), value)

    def move(self, rows, by):
        rows = np.atleast_1d(rows)
        return self.edited(edits.move_points, rows, self.xy[rows] + by)

    def add(self, x, y):
        return self.edited(edits.add_points, np.array([[x, y]]), self.workspace.active)

    def erase(self, *rows):
        return self.edited(edits.remove_points, np.array(rows))

    def drag_handle(self, key, x, y):
        sheet = self.frame.sheet
        marks = [*sheet.overlay, *(mark for figure in sheet.figures for mark in figure.marks)]
        (handle,) = (mark for mark in marks if isinstance(mark, Handle) and mark.key == key)
        return self.edited(handle.drag, x, y)


def _numbers(text):
    entries = np.char.strip(np.char.replace(text, "−", "-"), "()")
    return np.char.replace(entries, "⋮", "nan").astype(float).T.squeeze()


def _is_ln(parameter):
    return isinstance(parameter, Number) and parameter.scale == "ln"


def _name(parameter):
    return f"ln {parameter.symbol}" if _is_ln(parameter) else parameter.label


def _value(parameter, shown):
    if isinstance(parameter, Choice):
        return {title: key for key, title in parameter.options.items()}[shown]
    if isinstance(parameter, Variant):
        return {kind.title: kind for kind in parameter.kinds}[shown]
    return math.exp(shown) if _is_ln(parameter) else shown
