"""Tables whose lines are points: selected and hovered together with the canvas."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from playground.graphics.figures import Pointer
from playground.models.arrays import Indices
from playground.ui.state.store import NO_ROWS
from playground.ui.view_context import ViewContext

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = int(Qt.ItemDataRole.DisplayRole)
_ALIGNMENT = int(Qt.ItemDataRole.TextAlignmentRole)
# Qt takes time for each separate run of selected lines; past this only those in sight are marked.
_MOST_RUNS = 200


class RowsModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.headers: list[str] = []
        self.count = 0
        # The row of the points behind each line, if lines are points.
        self.rows: Indices | None = None

    def reshape(self, headers: list[str], count: int) -> None:
        """Lines come and go at the end, so that the view keeps its place and its open editor."""
        if headers != self.headers:
            self.beginResetModel()
            self.headers, self.count = headers, count
            self.endResetModel()
        elif count > self.count:
            self.beginInsertRows(_ROOT, self.count, count - 1)
            self.count = count
            self.endInsertRows()
        elif count < self.count:
            self.beginRemoveRows(_ROOT, count, self.count - 1)
            self.count = count
            self.endRemoveRows()

    def text(self, line: int, column: int) -> str:
        raise NotImplementedError

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headers)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.text(index.row(), index.column())
        return Qt.AlignmentFlag.AlignCenter if role == _ALIGNMENT else None

    def headerData(self, section: int, side: Qt.Orientation, role: int = _DISPLAY) -> Any:
        is_named = role == _DISPLAY and side == Qt.Orientation.Horizontal
        return self.headers[section] if is_named and section < len(self.headers) else None


class RowsView(QTableView):
    def __init__(self, context: ViewContext, model: RowsModel) -> None:
        super().__init__()
        self.store, self.lines = context.store, model
        self._is_updating = False
        self._marked = NO_ROWS
        model.setParent(self)
        self.setModel(model)
        self.setMouseTracking(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(context.theme.px(21))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setHighlightSections(False)
        # A header that shares the selection asks about every line of a column, each time it paints.
        self.horizontalHeader().setSelectionModel(QItemSelectionModel(model, self))
        self.selectionModel().selectionChanged.connect(self._share_selection)
        self.verticalScrollBar().valueChanged.connect(self._mark_selection)
        self.store.attended.connect(self._follow_selection)

    def reset(self) -> None:
        super().reset()
        self._marked = NO_ROWS

    @contextmanager
    def updating(self) -> Iterator[None]:
        """Around a change of the model, which is not the user's choice of lines."""
        self._is_updating = True
        try:
            yield
        finally:
            self._is_updating = False
        self._mark_selection()
        self.viewport().update()

    def _selected_lines(self) -> Indices:
        rows, selection = self.lines.rows, self.store.selection
        if rows is None or not len(selection):
            return NO_ROWS
        return np.flatnonzero(np.isin(rows, selection))

    def _follow_selection(self) -> None:
        before = self._marked
        if self.isVisible() and not self._is_updating:
            self._mark_selection()
            if len(self._marked) and not np.array_equal(before, self._marked):
                self.scrollTo(self.lines.index(int(self._marked[0]), 0))

    def _mark_selection(self) -> None:
        lines = self._selected_lines()
        if np.count_nonzero(np.diff(lines) > 1) > _MOST_RUNS:
            top = self.rowAt(0)
            lines = lines[(lines >= top) & (lines < top + _MOST_RUNS)]
        if self._is_updating or np.array_equal(lines, self._marked):
            return
        self._marked, chosen, last = lines, QItemSelection(), len(self.lines.headers) - 1
        for run in np.split(lines, np.flatnonzero(np.diff(lines) > 1) + 1) if len(lines) else ():
            chosen.select(self.lines.index(int(run[0]), 0), self.lines.index(int(run[-1]), last))
        self._is_updating = True
        self.selectionModel().select(chosen, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._is_updating = False

    def _share_selection(self) -> None:
        rows = self.lines.rows
        if self._is_updating or rows is None:
            return
        runs = [
            np.arange(r.top(), r.bottom() + 1) for r in self.selectionModel().selection().toList()
        ]
        lines = np.unique(np.concatenate([NO_ROWS, *runs]))
        self._marked = lines[lines < len(rows)]
        self._is_updating = True
        self.store.select(rows[self._marked])
        self._is_updating = False

    def pointer_at(self, line: int) -> Pointer:
        rows = self.lines.rows
        return Pointer(row=int(rows[line])) if rows is not None and line < len(rows) else Pointer()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        line = self.rowAt(round(event.position().y()))
        self.store.point_at(self.pointer_at(line) if line >= 0 else Pointer())

    def leaveEvent(self, event: QEvent) -> None:
        self.store.point_at(Pointer())
