"""The settings of the current workspace."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from playground.methods import method_choice
from playground.models.parameters import Switch
from playground.scene import edits
from playground.scene.samples import OWN
from playground.scene.scene import Workspace
from playground.scene.tuning import Path, walk
from playground.text import tr, translatable
from playground.ui.controls.form import Form, Row, chain_tab_order
from playground.ui.drawing.text import plain_label
from playground.ui.view_context import ViewContext

_STANDARDIZE = Switch(
    translatable("Standardise the inputs"),
    translatable(
        "Fit on inputs shifted and scaled to zero mean and unit variance, as measured when this "
        "is switched on. The axes keep your units; widths and weights are in the new ones."
    ),
)


def _setter(path: Path, value: Any) -> edits.Edit:
    return lambda workspace: edits.choose(workspace, path, value)


def control_rows(workspace: Workspace) -> dict[str, list[Row]]:
    """The controls that apply, under their headings."""
    idle = {"seed", *{"band", "margins", "support"}.difference(workspace.method.switches)}
    if len(workspace.series) <= 2:
        idle.add("strategy")
    if workspace.sample.shape == OWN:
        idle.add("truth")
    if len(workspace.columns) == 2:
        # The panel on several outputs adds the second.
        idle.add("outputs")
    groups: dict[str, list[Row]] = {
        translatable("Data"): [*walk(workspace.sample, ("sample",))],
        translatable("Model"): [
            (("method",), method_choice(workspace.task), workspace.method),
            *walk(workspace.method, ("method",)),
            (("scaling",), _STANDARDIZE, workspace.scaling is not None),
        ],
        translatable("Show"): [*walk(workspace.shown, ("shown",))],
    }
    return {
        title: [row for row in rows if row[0][-1] not in idle] for title, rows in groups.items()
    }


class Sidebar(QScrollArea):
    def __init__(self, context: ViewContext, lesson_card: QWidget) -> None:
        super().__init__()
        self._store, theme = context.store, context.theme
        self._only: Collection[str] | None = None
        self._shown_for: object = None
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(theme.px(10), 2, theme.px(10), 4)
        column.setSpacing(theme.px(3))
        column.addWidget(lesson_card)
        self.again = QPushButton(theme.icon("again"), tr("Draw again"))
        self.again.setToolTip(tr("Draw the same sample with new randomness."))
        self.again.clicked.connect(self._draw_again)
        self._sections: dict[str, tuple[QWidget, Form]] = {}
        for title in control_rows(self._store.workspace):
            heading, form = plain_label(tr(title)), Form(context, _setter)
            heading.setFont(theme.font(bold=True))
            heading.setContentsMargins(0, theme.px(6), 0, 0)
            column.addWidget(heading)
            column.addWidget(form)
            if not self._sections:
                column.addWidget(self.again)
            self._sections[title] = heading, form
        column.addStretch()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._store.changed.connect(self._show_scene)
        self._show_scene()

    def restrict(self, names: Collection[str] | None) -> None:
        """Show only the controls with these dotted paths, or all."""
        self._only, self._shown_for = names, None
        self._show_scene()

    def _draw_again(self) -> None:
        self._store.edit(edits.draw_again)

    def _show_scene(self) -> None:
        workspace, only = self._store.workspace, self._only
        # Dragging a point changes no control.
        state = workspace.method, workspace.sample, workspace.shown, self._store.gesture
        if self._store.gesture is not None and state == self._shown_for:
            return
        self._shown_for, rearranged = state, False
        for title, rows in control_rows(workspace).items():
            heading, form = self._sections[title]
            rows = [row for row in rows if only is None or ".".join(row[0]) in only]
            rearranged |= form.show_rows(rows)
            heading.setVisible(bool(rows))
        wanted = only is None or any(name.startswith("sample") for name in only)
        self.again.setVisible(wanted and workspace.sample.applies("seed"))
        if rearranged:
            first, *rest = (form.inputs for _, form in self._sections.values())
            # The button anchors the chain at the sidebar's own place in the window's order.
            chain_tab_order([self.again, *first, *(w for inputs in rest for w in inputs)])
            if first:
                chain_tab_order([first[-1], self.again])
