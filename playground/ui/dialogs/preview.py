"""A table's first rows, with the choice of its lines, task and columns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from playground.dates import DateOrder
from playground.files.errors import FileError
from playground.files.opening import remarks
from playground.files.tables import (
    Columns,
    Dataset,
    ReadOptions,
    Table,
    Unclear,
    choose_columns,
    extract,
)
from playground.limits import MAX_OUTPUTS
from playground.methods import TASKS, Task
from playground.text import counted, shortened, tr, translatable
from playground.ui.background.job_queue import JobQueue
from playground.ui.dialogs.table_lines import LinesView, ReadingForm
from playground.ui.drawing.text import plain_label
from playground.ui.look.theme import Theme

_PREVIEW_ROWS = 8
_DATE_ORDERS: dict[DateOrder, str] = {
    "dmy": translatable("Day, month, year"),
    "mdy": translatable("Month, day, year"),
    "ymd": translatable("Year, month, day"),
}


def _evident(table: Table, task: Task | None, preferred: Task) -> Columns:
    try:
        return choose_columns(table, task, preferred=preferred)
    except FileError:
        return Columns(task or preferred, (0,), (len(table.names) - 1,))


def _read(table: Table, options: ReadOptions | None) -> tuple[Table, ReadOptions, list[str]]:
    """The table with these options. Each doubt is settled the likelier way, and passed on."""
    table = table if options is None else table.source.read(options)
    doubts = []
    while table.doubt and table.doubt.likelier:
        doubts.append(str(table.doubt))
        options = table.doubt.likelier
        table = table.source.read(options)
    return table, options or ReadOptions(), doubts


class TablePreview(QDialog):
    def __init__(
        self,
        table: Table,
        preferred: Task,
        queue: JobQueue,
        theme: Theme,
        then: Callable[[Table, Dataset], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._table, self._queue, self._theme, self._then = table, queue, theme, then
        self._dataset: Dataset | None = None
        self._wanted: Columns | None = None
        self._preferred = preferred
        self._doubts: list[str] = []
        self._is_reading = self._is_users_choice = False
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Choose the columns"))
        self.lines, self.reading = LinesView(table, theme), ReadingForm(table)
        self._cells = QTableWidget()
        self._cells.setAccessibleName(tr("The first rows"))
        self._cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._cells.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._cells.verticalHeader().setDefaultSectionSize(theme.px(22))

        self._form = QFormLayout()
        self.task = QComboBox()
        self.task.addItems([tr("Regression"), tr("Classification")])
        self._form.addRow(tr("Task"), self.task)
        # The first input, and then the second input and the class, or else the targets.
        self.pickers = [QComboBox() for _ in range(1 + MAX_OUTPUTS)]
        self._labels = [plain_label() for _ in self.pickers]
        for label, picker in zip(self._labels, self.pickers, strict=True):
            picker.activated.connect(self._pick)
            label.setBuddy(picker)
            self._form.addRow(label, picker)
        self.date_order = QComboBox()
        self.date_order.setPlaceholderText(tr("Choose…"))
        self.date_order.activated.connect(self._try_choice)
        self._form.addRow(tr("Order in dates"), self.date_order)
        self._form.setRowVisible(self.date_order, False)
        self.outcome = plain_label(wrap=True)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Open | standard.Cancel)
        self.open_button = buttons.button(standard.Open)
        self.open_button.setEnabled(False)
        forms = QHBoxLayout()
        forms.setSpacing(theme.px(24))
        forms.addLayout(self._form, 1)
        forms.addWidget(self.reading, 1)
        self._form.setSpacing(theme.px(6))
        column = QVBoxLayout(self)
        column.addWidget(self.lines, 1)
        column.addWidget(self._cells, 1)
        column.addLayout(forms)
        column.addWidget(self.outcome)
        column.addWidget(buttons)
        self.lines.setVisible(table.source.is_free_form)
        self.setTabOrder(self.date_order, self.reading.header_row)
        self.task.setFocus()
        buttons.accepted.connect(self._finish)
        buttons.rejected.connect(self.reject)
        self.task.activated.connect(self._choose_task)
        self.reading.edited.connect(self._read_again)
        self.reading.line_chosen.connect(self.lines.reveal)
        self.resize(720, 580 if table.source.is_free_form else 480)
        self._start_reading(None)

    def _withdraw(self) -> None:
        self._wanted = self._dataset = None
        self.open_button.setEnabled(False)

    def _read_again(self) -> None:
        self._withdraw()
        if not self._is_reading:
            self._start_reading(self.reading.options)

    def _start_reading(self, options: ReadOptions | None) -> None:
        self._is_reading = True
        show = partial(self._show_table, self.reading.options)
        self._queue.run(partial(_read, self._table, options), show, show)

    def _show_table(
        self, asked: ReadOptions, found: tuple[Table, ReadOptions, list[str]] | str
    ) -> None:
        if not isValid(self):
            return
        self._is_reading = False
        if asked is not self.reading.options:
            self._read_again()
            return
        if isinstance(found, str):
            found = (
                Table((), (), doubt=Unclear(found, "rows"), source=self._table.source),
                asked,
                [],
            )
        before, (table, options, self._doubts) = self._table, found
        self._table = table
        self.reading.show_table(table, options)
        self.lines.show_table(table)
        if options.last_row != asked.last_row:
            self.lines.reveal(table.lines[-1] if table.lines else 1)
        elif asked == ReadOptions() and table.lines:
            self.lines.reveal(table.lines[0])
        self._show_cells()
        self._offer_date_orders()
        if not table.columns:
            self._show_choice(table, Columns(self._preferred, (), ()))
        elif self._is_users_choice and len(before.columns) == len(table.columns):
            self._try_choice()
        else:
            self._propose(None)

    def _show_cells(self) -> None:
        names = [shortened(name, 24) for name in self._table.names]
        rows = self._table.preview(_PREVIEW_ROWS)
        self._cells.setVisible(bool(names))
        self._cells.setRowCount(len(rows))
        self._cells.setColumnCount(len(names))
        self._cells.setHorizontalHeaderLabels(names)
        self._cells.setVerticalHeaderLabels([str(n) for n in self._table.lines[: len(rows)]])
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                self._cells.setItem(r, c, QTableWidgetItem(shortened(cell, 24)))
        self._cells.resizeColumnsToContents()
        for picker in self.pickers:
            picked = picker.currentIndex()
            picker.clear()
            picker.addItems([tr("(none)"), *names])
            picker.setCurrentIndex(picked)
        for box in (self.task, *self.pickers):
            box.setEnabled(bool(names))

    def _offer_date_orders(self) -> None:
        chosen = self.date_order.currentData()
        self.date_order.clear()
        for order in self._table.date_orders:
            self.date_order.addItem(tr(_DATE_ORDERS[order]), order)
        self.date_order.setCurrentIndex(self.date_order.findData(chosen))
        self._form.setRowVisible(self.date_order, bool(self._table.date_orders))

    def _ordered_table(self) -> Table:
        order = self.date_order.currentData()
        return self._table.with_date_order(order) if order else self._table

    def _choose_task(self, index: int) -> None:
        self._is_users_choice = True
        self._propose(TASKS[index])

    def _pick(self) -> None:
        self._is_users_choice = True
        self._try_choice()

    def _propose(self, task: Task | None) -> None:
        self._withdraw()
        work = partial(_evident, self._table, task, self._preferred)
        self._queue.run(work, partial(self._show_choice, self._table))

    def _show_choice(self, table: Table, columns: Columns) -> None:
        if not isValid(self) or table is not self._table:
            return
        is_svm = columns.task == "svm"
        self.task.setCurrentIndex(TASKS.index(columns.task))
        inputs = (*columns.inputs, -1)[:2] if is_svm else columns.inputs
        chosen = [*inputs, *columns.targets, *[-1] * len(self.pickers)]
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
        self._withdraw()
        if self._is_reading:
            return
        self._wanted = columns
        show = partial(self._show_outcome, columns)
        self._queue.run(partial(extract, self._ordered_table(), columns), show, show)

    def _show_outcome(self, columns: Columns, outcome: Dataset | str) -> None:
        if not isValid(self) or columns is not self._wanted:
            return
        if isinstance(outcome, str):
            advice = [] if self._table.columns else [tr("Set the lines that hold the table.")]
            self.outcome.setText(" ".join([outcome, *advice]))
            return
        self._dataset = outcome
        count = counted(
            "{n} point will be loaded.", "{n} points will be loaded.", len(outcome.values)
        )
        self.outcome.setText(" ".join([*self._doubts, count, *remarks(self._table, outcome)]))
        self.open_button.setEnabled(True)
        self.open_button.setDefault(True)

    def _finish(self) -> None:
        if self._dataset:
            self._then(self._ordered_table(), self._dataset)
            self.accept()
