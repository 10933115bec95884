"""The weights, in a strip under the canvas. Hovering one shows its basis function."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from playground.graphics.figures import Pointer
from playground.solutions.readout import Weights, weight_captions
from playground.text import number, subscript, tr
from playground.ui.drawing.text import draw_text
from playground.ui.view_context import ViewContext

_ROW, _NARROWEST, _WIDEST = 17, 57, 96
_CAPTION, _ROOMY, _LETTER = 40, 80, 8


def _text(value: float, digits: int, is_roomy: bool) -> str:
    size = abs(value)
    if digits:
        return number(value, digits)
    return number(value, 4 if is_roomy or 1 <= size < 1e6 else 3 if 0.01 <= size < 1 else 2)


class WeightCells(QWidget):
    """In one line, or with `wraps` in as many as its width asks for."""

    def __init__(self, context: ViewContext, wraps: bool = False) -> None:
        super().__init__()
        self._store, self._theme, self._wraps = context.store, context.theme, wraps
        self.weights: Weights | None = None
        self._shape: object = None
        self.setMouseTracking(True)
        policy = self.sizePolicy()
        policy.setHeightForWidth(wraps)
        self.setSizePolicy(policy)

    def show_weights(self, weights: Weights | None) -> None:
        self.weights = weights
        shape = weights and weights.values.shape, self.narrowest
        if shape != self._shape:
            self._shape = shape
            self.updateGeometry()
        self.update()

    @property
    def count(self) -> int:
        return self.weights.values.shape[1] if self.weights else 0

    @property
    def _line_height(self) -> int:
        return (1 + len(self.weights.values if self.weights else ())) * self._theme.px(_ROW)

    def _across(self, width: int) -> int:
        fitting = (width - self.indent) // self.narrowest if self._wraps else self.count
        return max(min(fitting, self.count), 1)

    def heightForWidth(self, width: int) -> int:
        return -(-self.count // self._across(width)) * self._line_height if self._wraps else -1

    @property
    def indent(self) -> int:
        """The room for the rows' captions."""
        return self._theme.px(_CAPTION) if self.weights and any(self.weights.captions) else 0

    @property
    def narrowest(self) -> int:
        """Of a cell. A number with many digits may also have a sign, a point and an exponent."""
        digits = max(self.weights.digits, default=0) if self.weights else 0
        return self._theme.px(max(_NARROWEST, _LETTER * (digits + 6) if digits else 0))

    def cell(self, j: int) -> QRectF:
        count = self._across(self.width())
        width = min(
            (self.width() - self.indent) / count, max(self._theme.px(_WIDEST), self.narrowest)
        )
        line, place = divmod(j, count)
        left = (self.width() + self.indent - count * width) / 2 + place * width
        return QRectF(left, line * self._line_height, width, self._line_height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, weights, step = self._theme, self.weights, self._theme.px(_ROW)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("chrome" if self._wraps else "paper"))
            for k, caption in enumerate(weights.captions if weights else ()):
                draw_text(
                    painter, self.cell(0).left(), (k + 1) * step, caption, theme, "muted", (1, 0)
                )
            for j, column in enumerate(weights.values.T.tolist() if weights else ()):
                cell = self.cell(j)
                if weights is None or not cell.intersects(QRectF(event.rect())):
                    continue
                if j == self._store.pointer.weight:
                    painter.fillRect(cell, theme.colour("accent", 0.15))
                x = cell.center().x()
                draw_text(painter, x, cell.top(), f"w{subscript(j)}", theme, "muted", (0.5, 0))
                for k, value in enumerate(column):
                    colour = weights.colours[k] if len(set(weights.colours)) > 1 else "ink"
                    text = _text(value, weights.digits[k], cell.width() >= theme.px(_ROOMY))
                    size = 0.88 if len(text) > 6 and cell.width() < theme.px(72) else 1
                    y = cell.top() + (k + 1) * step
                    draw_text(painter, x, y, text, theme, colour, (0.5, 0), size, not value)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        j = next((j for j in range(self.count) if self.cell(j).contains(event.position())), -1)
        column = self.weights.values[:, j : j + 1] if self.weights and j >= 0 else None
        found = column is not None and column.size > 0
        self.setToolTip(
            "\n".join(map(repr, column[:, 0].tolist())) if column is not None and found else ""
        )
        self._store.point_at(Pointer(weight=j if found else None))

    def leaveEvent(self, event: QEvent) -> None:
        self._store.point_at(Pointer())


class WeightStrip(QScrollArea):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context = context
        self.cells = WeightCells(context)
        self.setAccessibleName(tr("Weights"))
        self.setWidget(self.cells)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        context.store.changed.connect(self._make_room)
        context.pipeline.updated.connect(self._show_frame)
        self._make_room()

    def _make_room(self) -> None:
        # The room depends on the scene alone, so that the canvas keeps its size during a drag.
        workspace, bar = self._context.store.workspace, self.horizontalScrollBar().sizeHint()
        each = len(weight_captions(workspace.method, workspace.units))
        rows = (1 + each * len(workspace.series)) * self._context.theme.px(_ROW)
        has_weights = each > 0
        self.setFixedHeight(rows + bar.height() if has_weights else 0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_weights else Qt.FocusPolicy.NoFocus)

    def _show_frame(self) -> None:
        frame = self._context.pipeline.frame
        self.cells.show_weights(frame.readout.weights if frame else None)
        self.cells.setMinimumWidth(self.cells.count * self.cells.narrowest + self.cells.indent)
