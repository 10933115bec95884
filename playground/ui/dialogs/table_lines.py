"""A file's numbered lines, and the controls that say how a table is read from them."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QSpinBox,
    QTableView,
    QWidget,
)

from playground.files.tables import ReadOptions, Table
from playground.files.tables.options import split_markers
from playground.text import one_line, tr
from playground.ui.look.theme import Theme

_DECIMAL_MARKS = (None, ".", ",")
_SHOWN_LETTERS = 200
_Role = Qt.ItemDataRole


class _Lines(QAbstractListModel):
    def __init__(self, table: Table, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.table, self._theme = table, theme

    def rowCount(self, parent: Any = None) -> int:
        return len(self.table.source.lines)

    def data(self, index: Any, role: int = _Role.DisplayRole) -> object:
        table, line = self.table, index.row() + 1
        if role == _Role.DisplayRole:
            return one_line(table.source.lines[line - 1][:_SHOWN_LETTERS].expandtabs())
        if line == table.header_line:
            return self._theme.colour("faint") if role == _Role.BackgroundRole else None
        if role == _Role.ForegroundRole and table.lines:
            is_data = table.lines[0] <= line <= table.lines[-1]
            return None if is_data else self._theme.colour("muted", 0.8)
        return None


class LinesView(QTableView):
    """The header is shaded, and what lies outside the data is grey."""

    def __init__(self, table: Table, theme: Theme) -> None:
        super().__init__()
        self._lines = _Lines(table, theme, self)
        self.setModel(self._lines)
        self.setAccessibleName(tr("The file's lines"))
        font = self.font()
        font.setFamily(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family())
        self.setFont(font)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(theme.px(20))

    def show_table(self, table: Table) -> None:
        self._lines.table = table
        self.viewport().update()

    def reveal(self, line: int) -> None:
        self.scrollTo(self._lines.index(max(line - 1, 0)), QTableView.ScrollHint.PositionAtCenter)


class ReadingForm(QWidget):
    """What the user has not set shows what the reader found."""

    edited = Signal()
    line_chosen = Signal(int)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.options = ReadOptions()
        self._has_layout = True
        self.header_row, self.first_row, self.last_row = QSpinBox(), QSpinBox(), QSpinBox()
        for name in ("header_row", "first_row", "last_row"):
            box = getattr(self, name)
            box.setRange(0 if box is self.header_row else 1, len(table.source.lines))
            box.valueChanged.connect(partial(self._set_line, name))
        self.header_row.setSpecialValueText(tr("(none)"))
        self.missing = QLineEdit()
        self.missing.setPlaceholderText(tr("such as -999, n.d."))
        self.missing.textEdited.connect(self._set_missing)
        self.decimal = QComboBox()
        self.decimal.addItems([tr("Automatic"), tr("Point: 1,234.5"), tr("Comma: 1.234,5")])
        self.decimal.activated.connect(self._set_decimal)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        for label, field in (
            (tr("Header line"), self.header_row),
            (tr("First line of data"), self.first_row),
            (tr("Last line of data"), self.last_row),
            (tr("Counts as missing"), self.missing),
            (tr("Decimal mark"), self.decimal),
        ):
            form.addRow(label, field)
            form.setRowVisible(field, table.source.is_free_form or field is self.missing)

    def show_table(self, table: Table, options: ReadOptions) -> None:
        self.options, self._has_layout = options, bool(table.lines)
        first, last = table.lines[:1] + table.lines[-1:] or (1, len(table.source.lines))
        for box, given, found in (
            (self.header_row, options.header_row, table.header_line),
            (self.first_row, options.first_row, first),
            (self.last_row, options.last_row, last),
        ):
            if box.value() != (line := found if given is None else given):
                with QSignalBlocker(box):
                    box.setValue(line)
        if options.missing is None:
            markers = (marker for column in table.columns for marker in column.markers)
            self.missing.setText(", ".join(dict.fromkeys(markers)))

    def _set_line(self, name: str, line: int) -> None:
        if not self._has_layout and self.options.header_row is None:
            # No header is shown, so none may be guessed.
            self.options = replace(self.options, header_row=0)
        self._set(**{name: line})
        self.line_chosen.emit(line)

    def _set_missing(self, text: str) -> None:
        self._set(missing=split_markers(text))

    def _set_decimal(self, index: int) -> None:
        self._set(decimal=_DECIMAL_MARKS[index])

    def _set(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)
        self.edited.emit()
