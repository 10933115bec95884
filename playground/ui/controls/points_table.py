"""A table in which to type exact coordinates. Its last row adds a point."""

from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, Qt

from playground.frames.frame import Frame
from playground.models.arrays import Floats
from playground.scene import edits
from playground.scene.scene import Workspace
from playground.solutions import ClassSolution
from playground.text import number, shortened, tr
from playground.ui.controls.tables import Index
from playground.ui.controls.typed_table import (
    TypedModel,
    TypedTable,
    coordinate_text,
    exact_text,
    parse_coordinate,
    telling_rows,
)
from playground.ui.drawing.text import as_html
from playground.ui.state.store import Store
from playground.ui.view_context import ViewContext

_ROLE = Qt.ItemDataRole


def _class_named(workspace: Workspace, text: str) -> int:
    def plain(name: str) -> str:
        return name.strip().replace("−", "-").removeprefix("+").casefold()

    for index, name in enumerate(workspace.series):
        if plain(name) == plain(text):
            return index
    names = ", ".join(workspace.series)
    raise ValueError(
        tr("“{text}” is not a class. The classes are {names}.", text=text, names=names)
    )


def _results(workspace: Workspace) -> dict[str, str]:
    """The headings between the coordinates and the test box, and what they mean."""
    fitted = {"y(x)": tr("The fitted value")}
    if workspace.task == "regression":
        return fitted | {"t − y": tr("The residual")}
    return {tr("Class"): tr("Class")} | (fitted if len(workspace.series) == 2 else {})


def _fitted(frame: Frame, output: int) -> Floats | None:
    solution = frame.solution
    if isinstance(solution, ClassSolution) and frame.readout.facts and len(solution.classes) == 2:
        return solution.decisions[0]
    return frame.readout.fitted.get(output)


class _PointsModel(TypedModel):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._workspace = store.workspace
        # Coordinates typed so far in the last row.
        self.draft: dict[int, float] = {}
        self._extents: Floats = np.zeros(0)
        # y(xₙ) of the edited output, while the frame is of these points.
        self._fitted: Floats | None = None

    def show_workspace(self, workspace: Workspace, frame: Frame | None) -> None:
        points = workspace.points
        if points is not self._workspace.points or not len(self._extents):
            columns = points.values.T
            self._extents = np.array([np.ptp(c) if len(c) else 0.0 for c in columns])
        names = [shortened(name, 30) for name in workspace.columns]
        names += _results(workspace)
        self._workspace, self._fitted = workspace, None
        if frame and frame.request.workspace.points == points:
            self._fitted = _fitted(frame, workspace.output)
        self.reshape([*names, tr("Test")], len(points) + 1)
        self.rows = np.arange(len(points))

    def _is_class(self, column: int) -> bool:
        return self._workspace.task == "svm" and column == len(self._workspace.columns)

    def text(self, line: int, column: int) -> str:
        workspace, width = self._workspace, len(self._workspace.columns)
        points, target = workspace.points, 1 + workspace.output
        if line >= len(points):
            if column in self.draft:
                return exact_text(workspace, column, self.draft[column]).removesuffix(".0")
            return "…" * (column < width)
        if column < width:
            value = points.values[line, column]
            return coordinate_text(workspace, column, value, self._extents[column])
        if self._is_class(column):
            return workspace.series[int(points.classes[line])]
        if self._fitted is None or column == len(self.headers) - 1:
            return ""
        if workspace.task == "svm":
            return number(self._fitted[line])
        if column == width:
            return coordinate_text(workspace, target, self._fitted[line], self._extents[target])
        return number(points.values[line, target] - self._fitted[line])

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags, column = super().flags(index), index.column()
        is_point = index.row() < len(self._workspace.points)
        if column < len(self._workspace.columns) or (is_point and self._is_class(column)):
            return flags | Qt.ItemFlag.ItemIsEditable
        is_test = is_point and column == len(self.headers) - 1
        return flags | Qt.ItemFlag.ItemIsUserCheckable if is_test else flags

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        row, column, points = index.row(), index.column(), self._workspace.points
        if role == _ROLE.CheckStateRole and column == len(self.headers) - 1 and row < len(points):
            return Qt.CheckState.Checked if points.held_out[row] else Qt.CheckState.Unchecked
        if role == _ROLE.EditRole and row < len(points):
            if column < points.values.shape[1]:
                return exact_text(self._workspace, column, points.values[row, column])
            return self.text(row, column)
        return super().data(index, role)

    def headerData(self, section: int, side: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.ToolTipRole and section < len(self.headers):
            names = [as_html(shortened(name, 60)) for name in self._workspace.columns]
            names += _results(self._workspace).values()
            return [*names, tr("Ticked points are held out: tested, but not fitted.")][section]
        return super().headerData(section, side, role)

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        row, column = index.row(), index.column()
        rows = np.array([row])

        def typed(workspace: Workspace) -> Workspace:
            width = len(workspace.columns)
            if role == _ROLE.CheckStateRole:
                return edits.toggle_held_out(workspace, rows)
            if column >= width:
                return edits.relabel(workspace, rows, _class_named(workspace, value))
            coordinate = parse_coordinate(workspace, column, value)
            if row < len(workspace.points):
                return edits.set_coordinates(workspace, rows, [column], np.array([[coordinate]]))
            self.draft[column] = coordinate
            if len(self.draft) < width:
                return workspace
            values = np.array([[self.draft.pop(n) for n in range(width)]])
            xy = values[:, [0, 1 + workspace.output]]
            return edits.add_points(workspace, xy, workspace.active, values[:, 1:])

        if value != "":
            self._store.edit(typed)
        return True


class PointsTable(TypedTable):
    def __init__(self, context: ViewContext) -> None:
        self._points, self._pipeline = _PointsModel(context.store), context.pipeline
        super().__init__(context, self._points)
        self.setAccessibleName(tr("Points"))
        self._numbering: object = None
        context.store.changed.connect(self._show_scene)
        context.pipeline.updated.connect(self._show_scene)

    def showEvent(self, event: QEvent) -> None:
        self._show_scene()

    def _show_scene(self) -> None:
        if not self.isVisible():
            return
        workspace = self.store.workspace
        with self.updating():
            if (self.store.epoch, workspace.columns) != self._numbering:
                # What was being typed was meant for other points.
                self._numbering, self._points.draft = (self.store.epoch, workspace.columns), {}
                self.reset()
            self._points.show_workspace(workspace, self._pipeline.frame)
        if self.store.gesture is None:
            self.fit_columns(self._samples(workspace), len(workspace.columns))

    def _samples(self, workspace: Workspace) -> list[list[str]]:
        samples = [
            ["−0.000", *(self._points.text(row, column) for row in telling_rows(values))]
            for column, values in enumerate(workspace.points.values.T)
        ]
        # Not the results' own texts, which would make the columns jump with every fit.
        first = list(workspace.series) if workspace.task == "svm" else samples[1 + workspace.output]
        return [*samples, first, *[["−0.000"]] * (len(_results(workspace)) - 1), []]
