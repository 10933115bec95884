"""A panel's table."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from playground.graphics.figures import Listing, Pointer
from playground.models.arrays import Indices
from playground.text import tr
from playground.ui.controls.tables import Index, RowsModel, RowsView
from playground.ui.drawing.sheet import TABLE_TYPE, cell_text, column_shares
from playground.ui.drawing.text import text_size
from playground.ui.look.theme import Theme
from playground.ui.state.store import NO_ROWS
from playground.ui.view_context import ViewContext


class _Model(RowsModel):
    def __init__(self) -> None:
        super().__init__()
        self.table = Listing(())
        self.order: Indices = NO_ROWS

    def text(self, line: int, column: int) -> str:
        return cell_text(self.table.columns[column], int(self.order[line]))


class _Cells(QStyledItemDelegate):
    """One call for each cell, where Qt's own delegate asks the model seven questions."""

    def __init__(self, model: _Model, theme: Theme) -> None:
        super().__init__(model)
        self._model = model
        self._ink, self._chosen = theme.colour("ink"), theme.colour("accent", 0.22)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, self._chosen)
        painter.setPen(self._ink)
        text = self._model.text(index.row(), index.column())
        painter.drawText(QRectF(option.rect), Qt.AlignmentFlag.AlignCenter, text)


class TableView(RowsView):
    def __init__(self, context: ViewContext) -> None:
        self._model, self._theme = _Model(), context.theme
        super().__init__(context, self._model)
        self.setAccessibleName(tr("Table"))
        self.setFont(context.theme.font(TABLE_TYPE))
        self.setItemDelegate(_Cells(self._model, context.theme))
        self.setMinimumHeight(context.theme.px(66))
        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        header.geometriesChanged.connect(self._share_width)

    @property
    def figure(self) -> Listing:
        return self._model.table

    def show_figure(self, table: Listing) -> None:
        model, header = self._model, self.horizontalHeader()
        count = len(table.columns[0].values) if table.columns else 0
        order, by = np.arange(count), header.sortIndicatorSection()
        if self.store.gesture is not None and count == model.count:
            # Lines keep their places during a drag.
            order = model.order
        elif 0 <= by < len(table.columns):
            descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            order = np.argsort(table.columns[by].values, kind="stable")[:: -1 if descending else 1]
        names = [column.name for column in table.columns]
        renamed = names != model.headers
        with self.updating():
            model.table, model.order = table, order
            model.rows = None if table.rows is None else table.rows[order]
            model.reshape(names, count)
        if renamed:
            self._share_width()

    def _sort(self) -> None:
        self.show_figure(self._model.table)

    def _share_width(self) -> None:
        shares = column_shares(self._model.table, self._theme)
        stretch = max(0.85, self.viewport().width() / max(sum(shares), 1))
        for index, (column, share) in enumerate(zip(self.figure.columns, shares, strict=True)):
            # Numbers can spare some room. Rather than cut a word, the table scrolls.
            words = (
                text_size(text, self._theme, TABLE_TYPE) for text in (column.name, *column.words)
            )
            least = max(size.width() for size in words) + self._theme.px(8)
            self.setColumnWidth(index, int(max(share * stretch, least)))

    def pointer_at(self, line: int) -> Pointer:
        if self._model.table.of_weights:
            return Pointer(weight=int(self._model.order[line]))
        return super().pointer_at(line)
