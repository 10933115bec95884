"""What commands are given, when they apply, and what those do that take more than one call."""

import time
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QMenu, QWidget

from playground.frames.predicted import positions
from playground.models.arrays import Indices
from playground.scene import choices, edits
from playground.scene.scene import Workspace
from playground.scene.split import Split
from playground.text import tr
from playground.ui.background.pipeline import Pipeline
from playground.ui.canvas.canvas import Canvas
from playground.ui.classroom.authoring import Authoring
from playground.ui.classroom.course import Course
from playground.ui.controls.buttons import literal
from playground.ui.documents.open_save import OpenSave
from playground.ui.documents.predicting import Predicting
from playground.ui.export.exporting import Exporting
from playground.ui.gallery.exploring import Exploring
from playground.ui.look.appearance import Appearance
from playground.ui.state.stage import Stage
from playground.ui.state.store import NO_ROWS, Store

_ENTRIES_A_MENU = 20
_USUAL_TEST_PERCENT = 30


@dataclass(frozen=True)
class CommandContext:
    """What commands and their predicates are given."""

    store: Store
    pipeline: Pipeline
    course: Course
    authoring: Authoring
    open_save: OpenSave
    exporting: Exporting
    predicting: Predicting
    exploring: Exploring
    appearance: Appearance
    stage: Stage
    canvas: Canvas
    # To close, and to be the parent of dialogs.
    window: QWidget

    @property
    def workspace(self) -> Workspace:
        return self.store.workspace

    @property
    def chosen(self) -> Indices:
        """The selection, or else the point under the mouse."""
        selection, row = self.store.selection, self.store.pointer.row
        return selection if len(selection) or row is None else np.array([row])


# Predicates.


def has_weights(c: CommandContext) -> bool:
    return c.workspace.method.weight_count > 0


def has_multipliers(c: CommandContext) -> bool:
    return bool(c.workspace.method.multiplier_columns)


def has_places(c: CommandContext) -> bool:
    return bool(c.workspace.places)


def has_classes(c: CommandContext) -> bool:
    return c.workspace.task == "svm"


def has_choice(c: CommandContext) -> bool:
    return len(c.chosen) > 0


def in_lesson(c: CommandContext) -> bool:
    return c.course.lesson is not None


def is_presenting(c: CommandContext) -> bool:
    return c.appearance.is_presenting


def keys_advance(c: CommandContext) -> bool:
    return is_presenting(c) and (in_lesson(c) or c.workspace.panel.endswith("derivations"))


def arrows_advance(c: CommandContext) -> bool:
    return keys_advance(c) and not len(c.store.selection)


# What takes more than one call.


def list_recent(c: CommandContext, menu: QMenu) -> None:
    for path in c.open_save.recent:
        menu.addAction(literal(path.name), partial(c.open_save.open, path))


def list_earlier(c: CommandContext, menu: QMenu) -> None:
    page = menu
    for n, entry in enumerate(c.open_save.autosave.earlier()):
        when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.time))
        if n and n % _ENTRIES_A_MENU == 0:
            page = menu.addMenu(tr("{time} and before", time=when))
        page.addAction(
            literal(f"{when}   {entry.label}"), partial(c.open_save.recover, entry.source)
        )


def select_all(c: CommandContext) -> None:
    c.store.select(np.arange(len(c.workspace.points)))
    # So that the arrow keys nudge the selection, not the last control used.
    c.canvas.setFocus()


def relabel(c: CommandContext) -> None:
    label = (int(c.workspace.points.classes[c.chosen[0]]) + 1) % len(c.workspace.series)
    c.store.edit(partial(edits.relabel, rows=c.chosen, label=label))


def choose_series(index: int, c: CommandContext) -> None:
    """Choose the class or output to edit. Selected points take that class."""
    if index < len(c.workspace.series):
        c.store.navigate(lambda workspace: workspace.but(active=index))
        if has_classes(c) and len(c.store.selection):
            c.store.edit(partial(edits.relabel, rows=c.store.selection, label=index))


def fit_view(c: CommandContext) -> None:
    """The places are taken in too."""
    frame, also = c.pipeline.frame, None
    if frame and frame.predictions and frame.request.workspace.columns == c.workspace.columns:
        also = positions(frame.predictions)
    c.store.navigate(partial(edits.fit_view, also=also))


def toggle_split(c: CommandContext) -> None:
    split = c.workspace.split
    percent = 0 if split.percent else _USUAL_TEST_PERCENT
    c.store.edit(partial(choices.hold_out, split=Split(percent, split.seed)))


def advance(direction: int, c: CommandContext) -> None:
    c.stage.advanced.emit(direction, True)


def escape(c: CommandContext) -> None:
    if not c.exporting.queue.is_idle:
        c.exporting.cancel()
    elif c.pipeline.is_slow:
        c.pipeline.cancel()
    elif c.stage.tool:
        c.stage.take(None)
    elif len(c.store.selection):
        c.store.select(NO_ROWS)
    elif c.stage.is_filled:
        c.stage.set_filled(False)
    elif c.appearance.is_presenting:
        c.appearance.toggle_presenting()
    c.exploring.cancel()
    c.store.announced.emit(None)


def show_shortcuts(c: CommandContext) -> None:
    from playground.ui.dialogs.shortcuts import ShortcutSheet

    ShortcutSheet(c.window.actions(), c.appearance.theme, c.window).show()


def about(c: CommandContext) -> None:
    from importlib.metadata import version

    c.store.inform(
        tr(
            "PRML Playground {version}. Symbols and equation numbers follow C. M. Bishop, "
            "Pattern Recognition and Machine Learning (2006). It uses Qt {qt} and PySide6, "
            "© The Qt Company, under the GNU LGPL, version 3.",
            version=version("prml-playground"),
            qt=qVersion(),
        )
    )


def handout(c: CommandContext) -> None:
    course = c.course
    if course.lesson:
        lesson = course.draft if course.is_giving_draft else course.lesson
        c.exporting.handout(lesson.worded(course.worded))
