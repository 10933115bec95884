"""A table in which to type exact coordinates. Its last row adds a point."""

from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView

from playground.models.arrays import Floats
from playground.scene import edits
from playground.scene.scene import Workspace
from playground.text import measured, number, tr
from playground.ui.controls.scales import parse_number
from playground.ui.controls.tables import Index, RowsModel, RowsView
from playground.ui.drawing.text import shortened
from playground.ui.state.store import Store
from playground.ui.view_context import ViewContext

_ROLE = Qt.ItemDataRole
_MEASURED_ROWS = 40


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


class _PointsModel(RowsModel):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._workspace = store.workspace
        # Coordinates typed so far in the last row.
        self.draft: dict[int, float] = {}
        self._extents: Floats | None = None

    def show_workspace(self, workspace: Workspace) -> None:
        names = [shortened(name, 14) for name in workspace.columns]
        names += [tr("Class")] if workspace.task == "svm" else []
        self._workspace = workspace
        self._extents = np.ptp(workspace.points.values, axis=0) if len(workspace.points) else None
        self.reshape([*names, tr("Test")], len(workspace.points) + 1)
        self.rows = np.arange(len(workspace.points))

    def text(self, line: int, column: int) -> str:
        points = self._workspace.points
        if line >= len(points):
            is_coordinate = column < points.values.shape[1]
            return number(self.draft[column]) if column in self.draft else "…" * is_coordinate
        if column < points.values.shape[1]:
            return measured(
                points.values[line, column], 0 if self._extents is None else self._extents[column]
            )
        is_last = column == len(self.headers) - 1
        return "" if is_last else self._workspace.series[points.classes[line]]

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags, points = super().flags(index), self._workspace.points
        if index.column() >= points.values.shape[1] and index.row() >= len(points):
            return flags
        is_last = index.column() == len(self.headers) - 1
        return flags | (Qt.ItemFlag.ItemIsUserCheckable if is_last else Qt.ItemFlag.ItemIsEditable)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        row, column, points = index.row(), index.column(), self._workspace.points
        if role == _ROLE.CheckStateRole and column == len(self.headers) - 1 and row < len(points):
            return Qt.CheckState.Checked if points.held_out[row] else Qt.CheckState.Unchecked
        if role == _ROLE.EditRole and row < len(points):
            is_coordinate = column < points.values.shape[1]
            return (
                repr(float(points.values[row, column])) if is_coordinate else self.text(row, column)
            )
        return super().data(index, role)

    def headerData(self, section: int, side: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.ToolTipRole and section == len(self.headers) - 1:
            return tr("Ticked points are held out: tested, but not fitted.")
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
            if row < len(workspace.points):
                points = workspace.points.with_values(rows, [column], parse_number(value))
                return workspace.but(points=points)
            self.draft[column] = parse_number(value)
            if len(self.draft) < width:
                return workspace
            values = np.array([[self.draft.pop(n) for n in range(width)]])
            xy = values[:, [0, 1 + workspace.output]]
            return edits.add_points(workspace, xy, workspace.active, values[:, 1:])

        if value != "":
            self._store.edit(typed)
        return True


class PointsTable(RowsView):
    def __init__(self, context: ViewContext) -> None:
        self._points = _PointsModel(context.store)
        super().__init__(context, self._points)
        self.setAccessibleName(tr("Points"))
        self.setEditTriggers(
            QAbstractItemView.EditTrigger.DoubleClicked
            | QAbstractItemView.EditTrigger.EditKeyPressed
            | QAbstractItemView.EditTrigger.AnyKeyPressed
        )
        self.setFont(context.theme.font(0.92))
        self._numbering: object = None
        context.store.changed.connect(self._show_scene)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            commanding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
            if event.text() and event.text().isprintable() and not event.modifiers() & commanding:
                # A digit or a minus sign begins a number here; it is no shortcut.
                event.accept()
                return True
        return super().event(event)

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
            self._points.show_workspace(workspace)
        if self.store.gesture is None:
            self._fit_columns(workspace)

    def _fit_columns(self, workspace: Workspace) -> None:
        """Each as wide as its name and its longest value; the coordinates share what is spare."""
        model, points, metrics = self._points, workspace.points, self.fontMetrics()
        widths = []
        for column, name in enumerate(model.headers):
            texts = (
                [name, *workspace.series]
                if column == len(model.headers) - 2 and workspace.task == "svm"
                else [name]
            )
            if column < len(workspace.columns):
                values = points.values[:, column]
                ends = (int(values.argmin()), int(values.argmax())) if len(points) else ()
                rows = (*ends, *range(min(len(points), _MEASURED_ROWS)))
                texts += ["−0.000", *(model.text(row, column) for row in rows)]
            widths.append(max(metrics.horizontalAdvance(text[:20]) for text in texts) + 12)
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * self.frameWidth()
        spare = max(room - sum(widths), 0) // len(workspace.columns)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + spare * (column < len(workspace.columns)))
