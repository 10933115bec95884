"""A table's first rows, with the choice of task and columns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from playground.files.errors import FileError
from playground.files.opening import remarks
from playground.files.tables import Columns, Dataset, Table, choose_columns, extract
from playground.limits import MAX_OUTPUTS
from playground.methods import TASKS, Task
from playground.text import counted, tr
from playground.ui.chores import Chores
from playground.ui.drawing.text import plain_label, shortened
from playground.ui.theme import Theme

_PREVIEW_ROWS = 8


def _evident(table: Table, task: Task | None) -> Columns:
    try:
        return choose_columns(table, task)
    except FileError:
        return Columns(task or "regression", (0,), (len(table.names) - 1,))


class TablePreview(QDialog):
    def __init__(
        self,
        table: Table,
        preferred: Task,
        chores: Chores,
        theme: Theme,
        then: Callable[[Table, Dataset], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._table, self._chores, self._theme, self._then = table, chores, theme, then
        self._dataset: Dataset | None = None
        self._wanted: Columns | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Choose the columns"))
        names, rows = [shortened(name, 24) for name in table.names], table.preview(_PREVIEW_ROWS)
        self._cells = QTableWidget(len(rows), len(names))
        self._cells.setAccessibleName(tr("The first rows"))
        self._cells.setHorizontalHeaderLabels(names)
        self._cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._cells.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._cells.verticalHeader().setDefaultSectionSize(theme.px(22))
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                self._cells.setItem(r, c, QTableWidgetItem(shortened(cell, 24)))
        self._cells.resizeColumnsToContents()

        self._form = QFormLayout()
        self.task = QComboBox()
        self.task.addItems([tr("Regression"), tr("SVM")])
        self._form.addRow(tr("Task"), self.task)
        # The first input, and then the second input and the class, or else the targets.
        self.pickers = [QComboBox() for _ in range(1 + MAX_OUTPUTS)]
        self._labels = [plain_label() for _ in self.pickers]
        for label, picker in zip(self._labels, self.pickers, strict=True):
            picker.addItems([tr("(none)"), *names])
            picker.activated.connect(self._try_choice)
            label.setBuddy(picker)
            self._form.addRow(label, picker)
        self.outcome = plain_label(wrap=True)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Open | standard.Cancel)
        self.open_button = buttons.button(standard.Open)
        self.open_button.setEnabled(False)
        column = QVBoxLayout(self)
        column.addWidget(self._cells, 1)
        column.addLayout(self._form)
        column.addWidget(self.outcome)
        column.addWidget(buttons)
        buttons.accepted.connect(self._finish)
        buttons.rejected.connect(self.reject)
        self.task.activated.connect(self._choose_task)
        self.resize(640, 500)
        chores.run(partial(_evident, table, None), self._show_choice)

    def _choose_task(self, index: int) -> None:
        self.open_button.setEnabled(False)
        self._chores.run(partial(_evident, self._table, TASKS[index]), self._show_choice)

    def _show_choice(self, columns: Columns) -> None:
        if not isValid(self):
            return
        is_svm = columns.task == "svm"
        self.task.setCurrentIndex(TASKS.index(columns.task))
        inputs = (*columns.inputs, -1)[:2] if is_svm else columns.inputs
        chosen = [*inputs, *columns.targets, *[-1] * MAX_OUTPUTS]
        names = [tr("Input x₁"), tr("Input x₂"), tr("Class")] if is_svm else [tr("Input x")]
        names += [] if is_svm else [tr("Target t"), *[tr("Another target")] * (MAX_OUTPUTS - 1)]
        for n, picker in enumerate(self.pickers):
            picker.setCurrentIndex(chosen[n] + 1)
            self._labels[n].setText(names[n] if n < len(names) else "")
            self._form.setRowVisible(picker, n < len(names))
        self._try_choice()

    def _try_choice(self) -> None:
        task, picked = TASKS[self.task.currentIndex()], [p.currentIndex() - 1 for p in self.pickers]
        inputs, targets = (picked[:2], picked[2:3]) if task == "svm" else (picked[:1], picked[1:])
        columns = Columns(task, *(tuple(c for c in part if c >= 0) for part in (inputs, targets)))
        for c in range(self._cells.columnCount()):
            role = "series0" if c in inputs else "series1" if c in targets else "paper"
            for r in range(self._cells.rowCount()):
                if item := self._cells.item(r, c):
                    item.setBackground(self._theme.colour(role, 0.2))
        self._wanted, self._dataset = columns, None
        self.open_button.setEnabled(False)
        show = partial(self._show_outcome, columns)
        self._chores.run(partial(extract, self._table, columns), show, show)

    def _show_outcome(self, columns: Columns, outcome: Dataset | str) -> None:
        if not isValid(self) or columns is not self._wanted:
            return
        if isinstance(outcome, str):
            self.outcome.setText(outcome)
            return
        self._dataset = outcome
        count = counted(
            "{n} point will be loaded.", "{n} points will be loaded.", len(outcome.values)
        )
        self.outcome.setText(" ".join([count, *remarks(self._table, outcome)]))
        self.open_button.setEnabled(True)
        self.open_button.setDefault(True)

    def _finish(self) -> None:
        if self._dataset:
            self._then(self._table, self._dataset)
            self.accept()
