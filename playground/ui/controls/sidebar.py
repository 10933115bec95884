"""The settings of the current workspace."""

import dataclasses
from collections.abc import Collection, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from playground.files.samples import REAL_SAMPLES
from playground.methods import Task, method_choice
from playground.models.parameters import Choice, Parameter, Settings, Switch, declared
from playground.scene import choices, edits
from playground.scene.history import History
from playground.scene.samples import OWN
from playground.scene.scene import SvmWorkspace, Workspace
from playground.scene.tuning import Path, walk, with_value
from playground.text import counted, tr, translatable
from playground.ui.background.job_queue import JobQueue
from playground.ui.controls.form import Form, Row, chain_tab_order
from playground.ui.controls.table_choice import (
    ClassChoice,
    ColumnChoice,
    has_class_choice,
    has_column_choice,
)
from playground.ui.drawing.text import plain_label
from playground.ui.state.store import Store
from playground.ui.view_context import ViewContext

if TYPE_CHECKING:
    from playground.files.tables import Dataset

_STANDARDIZE = Switch(
    translatable("Standardise the inputs"),
    translatable(
        "Fit on inputs shifted and scaled to zero mean and unit variance, as measured when this "
        "is switched on. The axes keep your units; widths and weights are in the new ones."
    ),
)


# No form makes these two, which show the user's own words. A lesson's step can still name them.
_COLUMNS = Parameter(translatable("Columns"), "")
_CLASSES = Parameter(translatable("Classes to keep"), "")
_SHAPE = ("sample", "shape")
# The rows that follow the sample's form, each in a widget of its own.
_APART = ("columns", "classes", "split")


@cache
def _data_list(kind: type[Settings], task: Task) -> Choice:
    """The drawn samples, and then the real ones."""
    shapes = declared(kind)["shape"]
    assert isinstance(shapes, Choice)
    real = {key: sample.title for key, sample in REAL_SAMPLES.items() if sample.task == task}
    return Choice(shapes.label, shapes.help, {**shapes.options, **real})


def _real_key(workspace: Workspace) -> str | None:
    key = workspace.table.sample if workspace.table is not None else ""
    return key if key in REAL_SAMPLES and REAL_SAMPLES[key].task == workspace.task else None


def _read_sample(key: str) -> "Dataset":
    # The readers are imported here, on the files thread, and not at start-up.
    from playground.files.opening import real_sample

    return real_sample(key)


def _load(store: Store, history: History, dataset: "Dataset") -> None:
    """Unless the user has gone elsewhere while it was being read."""
    from playground.files.opening import loaded

    if store.history is history and store.scene.task == dataset.task:
        store.edit(partial(loaded, dataset=dataset))


def _data_rows(workspace: Workspace) -> list[Row]:
    sample = workspace.sample
    _, *settings = walk(sample, ("sample",))
    shape = _real_key(workspace) or sample.shape
    rows = [(_SHAPE, _data_list(type(sample), workspace.task), shape), *settings]
    rows += [(("columns",), _COLUMNS, None)] * has_column_choice(workspace)
    rows += [(("classes",), _CLASSES, None)] * has_class_choice(workspace)
    # A sample has fresh test points of its own. The Data menu holds out a share of any points.
    if workspace.split.percent or (sample.shape == OWN and len(workspace.points) > 1):
        rows += walk(workspace.split, ("split",))
    return rows


@cache
def _renamed(parameter: Parameter, label: str) -> Parameter:
    return dataclasses.replace(parameter, label=label)


def _shown_rows(workspace: Workspace) -> Iterator[Row]:
    for path, parameter, value in walk(workspace.shown, ("shown",)):
        is_vectors = path[-1] == "support"
        yield (
            path,
            _renamed(parameter, workspace.method.vectors.title) if is_vectors else parameter,
            value,
        )


def control_rows(workspace: Workspace) -> dict[str, list[Row]]:
    """The controls that apply, under their headings."""
    idle = {"seed", *{"band", "margins", "support"}.difference(workspace.method.switches)}
    if not workspace.method.applies("scaling"):
        idle.add("scaling")
    if len(workspace.series) <= 2:
        idle.add("strategy")
    if workspace.sample.shape == OWN:
        idle.add("truth")
    if len(workspace.columns) == 2:
        # The panel on several outputs adds the second.
        idle.add("outputs")
    groups: dict[str, list[Row]] = {
        translatable("Data"): _data_rows(workspace),
        translatable("Model"): [
            (("method",), method_choice(workspace.task), workspace.method),
            *walk(workspace.method, ("method",)),
            (("scaling",), _STANDARDIZE, workspace.scaling is not None),
        ],
        translatable("Show"): [*_shown_rows(workspace)],
    }
    return {
        title: [row for row in rows if row[0][-1] not in idle] for title, rows in groups.items()
    }


class Sidebar(QScrollArea):
    def __init__(self, context: ViewContext, files: JobQueue) -> None:
        super().__init__()
        self._store, self._files, theme = context.store, files, context.theme
        self._is_slide = theme.is_slide
        self._only: Collection[str] | None = None
        self._shown_for: object = None
        self._tab_order: list[QWidget] = []
        content = QWidget()
        self._column = column = QVBoxLayout(content)
        column.setContentsMargins(theme.px(10), 2, theme.px(10), 4)
        column.setSpacing(theme.px(3))
        self.again = QPushButton(theme.icon("again"), tr("Draw again"))
        self.again.setToolTip(tr("Draw the same sample with new randomness."))
        self.again.clicked.connect(self._draw_again)
        self.credit, self.waiting = plain_label(wrap=True), plain_label(wrap=True)
        self.credit.setFont(theme.font(0.85))
        self.waiting.setFont(theme.font(0.85))
        self.waiting.setToolTip(tr("They lack a chosen value, or their class is set aside."))
        self.columns, self.classes = ColumnChoice(context), ClassChoice(context)
        self._split = Form(context, self._setter)
        self._sections: dict[str, tuple[QWidget, Form]] = {}
        for title in control_rows(self._store.workspace):
            heading, form = plain_label(tr(title)), Form(context, self._setter)
            heading.setFont(theme.font(bold=True))
            heading.setContentsMargins(0, theme.px(6), 0, 0)
            column.addWidget(heading)
            column.addWidget(form)
            if not self._sections:
                table = self.credit, self.columns, self.classes, self.waiting
                for widget in (self.again, *table, self._split):
                    column.addWidget(widget)
            self._sections[title] = heading, form
        column.addStretch()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._store.changed.connect(self._show_scene)
        self._show_scene()

    def add_above(self, *widgets: QWidget) -> None:
        for place, widget in enumerate(widgets):
            self._column.insertWidget(place, widget)

    def add_below(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._column.insertWidget(self._column.count() - 1, widget)

    def restrict(self, names: Collection[str] | None) -> None:
        """Show only the controls with these dotted paths, or all."""
        self._only, self._shown_for = names, None
        self._show_scene()

    def _setter(self, path: Path, value: Any) -> edits.Edit:
        def edit(workspace: Workspace) -> Workspace:
            if path[0] == "split":
                return choices.hold_out(workspace, with_value(workspace.split, path[1:], value))
            if path == _SHAPE and value in REAL_SAMPLES:
                store = self._store
                self._files.run(partial(_read_sample, value), partial(_load, store, store.history))
                return workspace
            return edits.choose(workspace, path, value)

        return edit

    def _draw_again(self) -> None:
        self._store.edit(edits.draw_again)

    def _show_scene(self) -> None:
        workspace, only, gesture = self._store.workspace, self._only, self._store.gesture
        # Dragging a point changes no control.
        state = workspace.method, workspace.sample, workspace.shown, workspace.split, gesture
        if gesture is not None and state == self._shown_for:
            return
        self._shown_for = state
        apart: dict[str, Row] = {}
        is_bare = self._is_slide and only is not None
        for title, rows in control_rows(workspace).items():
            heading, form = self._sections[title]
            rows = [row for row in rows if only is None or ".".join(row[0]) in only]
            apart |= {row[0][0]: row for row in rows if row[0][0] in _APART}
            form.show_rows(row for row in rows if row[0][0] not in _APART)
            heading.setVisible(bool(rows) and not is_bare)
            form.setVisible(bool(rows))
        self._split.show_rows([apart["split"]] if "split" in apart else [])
        self._split.setVisible("split" in apart)
        self._show_table(workspace, apart)
        wanted = only is None or any(name.startswith("sample") for name in only)
        if is_bare and only is not None:
            wanted = "sample.seed" in only
        self.again.setVisible(wanted and workspace.sample.applies("seed"))
        self._chain()

    def _show_table(self, workspace: Workspace, names: Collection[str]) -> None:
        key = _real_key(workspace)
        self.credit.setText(tr(REAL_SAMPLES[key].credit) if key else "")
        self.credit.setVisible(key is not None)
        if "columns" in names:
            self.columns.show_workspace(workspace)
        if "classes" in names and isinstance(workspace, SvmWorkspace):
            self.classes.show_workspace(workspace)
        self.columns.setVisible("columns" in names)
        self.classes.setVisible("classes" in names)
        waiting = 0 if workspace.table is None else int(workspace.table.waiting.sum())
        self.waiting.setText(
            counted("{n} row waits in the table.", "{n} rows wait in the table.", waiting)
        )
        self.waiting.setVisible(waiting > 0 and ("columns" in names or "classes" in names))

    def _chain(self) -> None:
        first, *rest = (form.inputs for _, form in self._sections.values())
        table = [*self.columns.pickers, *self.classes.boxes, *self._split.inputs]
        order = [self.again, *first, *table, *(widget for inputs in rest for widget in inputs)]
        if order != self._tab_order:
            self._tab_order = order
            # The button anchors the chain at the sidebar's own place in the window's order.
            chain_tab_order(order)
            if first:
                chain_tab_order([first[-1], self.again])
