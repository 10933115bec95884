"""The places to predict at, with what the fit says there. The last row takes a new one."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import (
    QAction,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QAbstractItemDelegate, QGridLayout, QPushButton, QVBoxLayout, QWidget

from playground.frames.frame import Frame
from playground.frames.predicted import Result, explanation, results
from playground.scene import places
from playground.scene.scene import Workspace
from playground.text import shortened, tr
from playground.ui.controls.tables import Index
from playground.ui.controls.typed_table import (
    TypedModel,
    TypedTable,
    close_text,
    exact_text,
    parse_coordinate,
    telling_rows,
)
from playground.ui.drawing.text import as_html, plain_label
from playground.ui.view_context import ViewContext

_ROLE = Qt.ItemDataRole
_DELETING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class _PlacesModel(TypedModel):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._store, self._muted = context.store, context.theme.colour("muted")
        self._workspace = context.store.workspace
        self.inputs = places.place_inputs(self._workspace)
        self.results: list[Result] = []
        self._is_current = False

    def show_places(self, workspace: Workspace, frame: Frame | None) -> None:
        self._workspace, self.inputs = workspace, places.place_inputs(workspace)
        if frame and frame.solution and frame.predictions:
            self.results = results(frame.request.workspace, frame.solution, frame.predictions)
        # Results stay through a drag of the points, but never beside other places.
        self._is_current = bool(
            frame
            and frame.predictions
            and frame.request.workspace.columns == workspace.columns
            and np.array_equal(frame.predictions.inputs, self.inputs, equal_nan=True)
        )
        names = [shortened(name, 30) for name in places.input_names(workspace)]
        self.reshape([*names, *(result.name for result in self.results)], len(self.inputs) + 1)

    def text(self, line: int, column: int) -> str:
        workspace, width = self._workspace, self.inputs.shape[1]
        if column >= width:
            is_known = self._is_current and line < len(self.inputs)
            return self.results[column - width].text(line) if is_known else ""
        if line >= len(self.inputs):
            return tr("type…")
        if math.isnan(value := self.inputs[line, column]):
            return "…"
        return close_text(workspace, column, value)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_input = index.column() < self.inputs.shape[1]
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if is_input else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role == _ROLE.ForegroundRole and row >= len(self.inputs):
            return self._muted
        if role == _ROLE.EditRole and row < len(self.inputs) and column < self.inputs.shape[1]:
            value = self.inputs[row, column]
            return "" if math.isnan(value) else exact_text(self._workspace, column, value)
        return super().data(index, role)

    def headerData(self, section: int, side: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.ToolTipRole and section < len(self.headers):
            return as_html(self.headers[section])
        return super().headerData(section, side, role)

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        row, column = index.row(), index.column()
        if value.strip() and value != self.data(index, _ROLE.EditRole):
            self._store.edit(
                lambda w: places.type_place(w, row, column, parse_coordinate(w, column, value))
            )
        return True


class PlacesTable(TypedTable):
    def __init__(self, context: ViewContext, paste: Callable[[QMimeData | None], None]) -> None:
        self.places = _PlacesModel(context)
        super().__init__(context, self.places)
        self._paste = paste
        self.setAccessibleName(tr("Places to predict at"))
        self.setSelectionBehavior(TypedTable.SelectionBehavior.SelectItems)
        self.clicked.connect(self._edit_if_empty)

    def _edit_if_empty(self, index: Index) -> None:
        is_input = bool(index.flags() & Qt.ItemFlag.ItemIsEditable)
        if is_input and not self.places.data(index, _ROLE.EditRole):
            self.edit(index)

    def start_typing(self) -> None:
        self.setCurrentIndex(self.places.index(self.places.count - 1, 0))
        self.scrollToTop()
        self.setFocus()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click below the rows starts a new place. A drag that ends there keeps its selection."""
        super().mouseReleaseEvent(event)
        is_below = not self.indexAt(event.position().toPoint()).isValid()
        if is_below and not self.selectionModel().hasSelection():
            self.setCurrentIndex(self.places.index(self.places.count - 1, 0))
            self.edit(self.currentIndex())

    def claims(self, event: QKeyEvent) -> bool:
        """Here these keys are about the places, and must not replace or erase the points."""
        keys = (QKeySequence.StandardKey.Paste, QKeySequence.StandardKey.SelectAll)
        is_deleting = event.key() in _DELETING and not event.modifiers()
        return super().claims(event) or is_deleting or any(map(event.matches, keys))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste(QGuiApplication.clipboard().mimeData())
        elif event.key() in _DELETING:
            chosen = np.zeros(self.places.count, bool)
            for run in self.selectionModel().selection().toList():
                chosen[run.top() : run.bottom() + 1] = True
            self.clearSelection()
            self.store.edit(partial(places.remove_places, rows=np.flatnonzero(chosen[:-1])))
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter and Tab go on to the next input, so that place after place can be typed."""
        hints, at = QAbstractItemDelegate.EndEditHint, self.currentIndex()
        goes_on = hint in (hints.SubmitModelCache, hints.EditNextItem)
        super().closeEditor(editor, hints.NoHint if goes_on else hint)
        if goes_on and at.isValid() and self.places.data(at, _ROLE.EditRole):
            width = self.places.inputs.shape[1]
            self.setCurrentIndex(
                self.places.index(*divmod(at.row() * width + at.column() + 1, width))
            )

    def show_places(self, workspace: Workspace, frame: Frame | None) -> None:
        model, at = self.places, self.currentIndex()
        row, column = at.row(), at.column()
        with self.updating():
            model.show_places(workspace, frame)
        if row >= 0 and not self.currentIndex().isValid():
            self.setCurrentIndex(model.index(min(row, model.count - 1), column))
        if self.store.gesture is None:
            rows = [*telling_rows(model.inputs[:, 0]), model.count - 1]
            samples = [
                ["−0.00", *(model.text(r, c) for r in rows)] for c in range(len(model.headers))
            ]
            self.fit_columns(samples, workspace.inputs)


class PlacesPane(QWidget):
    def __init__(
        self,
        context: ViewContext,
        commands: Mapping[str, QAction],
        paste: Callable[[QMimeData | None], None],
    ) -> None:
        super().__init__()
        self._store, self._pipeline = context.store, context.pipeline
        self._epoch = self._store.epoch
        self.table, self.note = PlacesTable(context, paste), plain_label(wrap=True)
        self.note.setFont(context.theme.font(0.9))
        self._buttons: list[tuple[QPushButton, QAction]] = []
        foot, px = QGridLayout(), context.theme.px
        foot.setContentsMargins(px(8), px(4), px(8), px(6))
        foot.setSpacing(px(4))
        foot.addWidget(self.note, 0, 0, 1, 2)
        labels = {
            "open_places": tr("Open…"),
            "paste_places": tr("Paste"),
            "fit": tr("Bring into view"),
            "clear_places": tr("Clear"),
            "predictions.csv": tr("Export with the results…"),
        }
        for n, (name, label) in enumerate(labels.items()):
            button = QPushButton(label)
            button.setObjectName(f"places.{name}")
            button.setToolTip(commands[name].iconText())
            button.clicked.connect(commands[name].trigger)
            foot.addWidget(button, 1 + n // 2, n % 2, 1, 1 + (n == len(labels) - 1))
            self._buttons.append((button, commands[name]))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.table, 1)
        column.addLayout(foot)
        self._store.changed.connect(self._show_scene)
        self._pipeline.updated.connect(self._show_scene)

    def showEvent(self, event: QEvent) -> None:
        self._show_scene()

    def _show_scene(self) -> None:
        if not self.isVisible():
            return
        if self._epoch != self._store.epoch:
            # What was being typed was meant for other points.
            self._epoch = self._store.epoch
            self.table.reset()
        frame = self._pipeline.frame
        self.table.show_places(self._store.workspace, frame)
        if frame and frame.solution and frame.predictions:
            self.note.setText(
                explanation(frame.request.workspace, frame.solution, frame.predictions)
            )
        for button, command in self._buttons:
            button.setEnabled(command.isEnabled())
