"""What the tables of points and of places share: cells to type in, and columns that fit."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView

from playground.dates import date_text, parse_date
from playground.models.arrays import Floats
from playground.scene.scene import Workspace
from playground.text import measured, number
from playground.ui.controls.scales import parse_number
from playground.ui.controls.tables import RowsModel, RowsView
from playground.ui.view_context import ViewContext

_MEASURED_ROWS = 40
_LONGEST_CELL = 24
# A class is named in full, and the table scrolls.
_LONGEST_NAME = 100
_PADDING = 7
_HEADING_LINES = 3
_WORD_END = re.compile(r"(?<=[_. ])")
_DISPLAY = int(Qt.ItemDataRole.DisplayRole)


def parse_coordinate(workspace: Workspace, column: int, text: str) -> float:
    return parse_date(text) if workspace.is_date(column) else parse_number(text)


def exact_text(workspace: Workspace, column: int, value: float) -> str:
    """What a cell's editor starts with."""
    return date_text(value) if workspace.is_date(column) else repr(float(value))


def close_text(workspace: Workspace, column: int, value: float) -> str:
    """Six digits, or more where the view is so close that it takes more."""
    if workspace.is_date(column):
        return date_text(value)
    extent = workspace.view.height if column else workspace.view.width
    return max(number(value, 6), measured(value, extent), key=len)


def coordinate_text(workspace: Workspace, column: int, value: float, extent: float) -> str:
    """With the detail that it takes to tell apart the points, which span `extent`."""
    if not workspace.is_date(column):
        return measured(value, extent)
    # A little over the usual step, as a month has 28 to 31 days.
    return date_text(value, 105 * extent / max(len(workspace.points) - 1, 100))


def telling_rows(values: Floats) -> list[int]:
    """The rows to measure a column's width by: the first few, and the extremes."""
    filled = np.flatnonzero(np.isfinite(values))
    ends = filled[[values[filled].argmin(), values[filled].argmax()]] if len(filled) else filled
    return [*ends.tolist(), *range(min(len(values), _MEASURED_ROWS))]


def _wrapped(name: str, fits: Callable[[str], bool]) -> str:
    """Names such as bill_length_mm and bill_depth_mm would look alike if they were cut short."""
    lines = [""]
    for word in _WORD_END.split(name):
        if lines[-1] and not fits(lines[-1] + word) and len(lines) < _HEADING_LINES:
            lines.append("")
        lines[-1] += word
    return "\n".join(lines)


class TypedModel(RowsModel):
    def __init__(self) -> None:
        super().__init__()
        # Each heading, as it is broken into lines.
        self._wrapped: dict[str, str] = {}

    def wrap_headers(self, wrapped: dict[str, str]) -> None:
        if wrapped != self._wrapped:
            self._wrapped = wrapped
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.headers) - 1)

    def headerData(self, section: int, side: Qt.Orientation, role: int = _DISPLAY) -> Any:
        name = super().headerData(section, side, role)
        return self._wrapped.get(name, name)


class TypedTable(RowsView):
    def __init__(self, context: ViewContext, model: TypedModel) -> None:
        super().__init__(context, model)
        self._model = model
        self.setEditTriggers(
            QAbstractItemView.EditTrigger.DoubleClicked
            | QAbstractItemView.EditTrigger.EditKeyPressed
            | QAbstractItemView.EditTrigger.AnyKeyPressed
        )
        self.setFont(context.theme.font(0.92))

    def claims(self, event: QKeyEvent) -> bool:
        """A digit or a minus sign begins a number here; it is no shortcut."""
        commanding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        is_letter = bool(event.text()) and event.text().isprintable()
        return is_letter and not event.modifiers() & commanding

    def event(self, event: QEvent) -> bool:
        is_asking = event.type() == QEvent.Type.ShortcutOverride
        if is_asking and isinstance(event, QKeyEvent) and self.claims(event):
            event.accept()
            return True
        return super().event(event)

    def fit_columns(self, samples: Sequence[Sequence[str]], stretching: int) -> None:
        """Each as wide as its name and its `samples`. The first few share what is spare."""
        advance = self.fontMetrics().horizontalAdvance
        widths = [
            max([advance(name[:_LONGEST_CELL]), *(advance(text[:_LONGEST_NAME]) for text in texts)])
            + _PADDING
            for name, texts in zip(self.lines.headers, samples, strict=True)
        ]
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * self.frameWidth()
        # Long names are wrapped before any value is cut.
        for column in range(stretching):
            texts = (*samples[column], *_WORD_END.split(self.lines.headers[column]))
            least = max(advance(text[:_LONGEST_CELL]) for text in texts) + _PADDING
            excess = -(-max(sum(widths) - room, 0) // (stretching - column))
            widths[column] = max(widths[column] - excess, least)
        spare = max(room - sum(widths), 0) // stretching
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + spare * (column < stretching))

        def wrapped(column: int, name: str) -> str:
            return _wrapped(name, lambda line: advance(line) + _PADDING <= self.columnWidth(column))

        names = self.lines.headers[:stretching]
        self._model.wrap_headers({name: wrapped(n, name) for n, name in enumerate(names)})
