"""A derivation on the screen: stepping through it, and pointing at its terms."""

import math
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from playground.graphics.figures import Board, Equation, Pointer
from playground.scene.edits import Edit
from playground.text import tr
from playground.ui.controls.buttons import icon_button
from playground.ui.controls.inputs import ComboBox
from playground.ui.drawing.board import BoardLayout
from playground.ui.drawing.formulas import draw_formula, term_boxes
from playground.ui.drawing.text import draw_text
from playground.ui.view_context import ViewContext

_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}
_STRIP_HEIGHT, _WIDEST_STOP, _GAP = 20, 46, 5


def _draw_cached(painter: QPainter, latex: str, box: QRectF, colour: QColor) -> None:
    """Drawing glyph outlines is too slow to repeat with every frame."""
    density = painter.device().devicePixelRatioF()
    size = box.size() * density
    key, pixmap = f"{latex} {size.width()} {density} {colour.name()}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(math.ceil(size.width()), math.ceil(size.height()))
        pixmap.setDevicePixelRatio(density)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as own:
            draw_formula(own, latex, QRectF(QPointF(), box.size()), colour)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(box.topLeft().toPoint(), pixmap)


class _Lines(QWidget):
    """A strip with every line's number, and the board beneath it."""

    def __init__(self, context: ViewContext, resized: Callable[[], None]) -> None:
        super().__init__()
        self._store, self._theme, self._resized = context.store, context.theme, resized
        self.arrangement = BoardLayout(context.theme)
        self.top = context.theme.px(_STRIP_HEIGHT + _GAP)
        self.setAccessibleName(tr("Derivation"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def stops(self) -> list[tuple[str, QRectF]]:
        """The strip's numbers."""
        board, theme = self.arrangement.board, self._theme
        equations = board.equations if board else ()
        width = min(self.width() / max(len(equations), 1), theme.px(_WIDEST_STOP))
        left = (self.width() - width * len(equations)) / 2
        return [
            (equation.number, QRectF(left + n * width, 0, width, theme.px(_STRIP_HEIGHT)))
            for n, equation in enumerate(equations)
        ]

    def _line_at(self, at: QPointF) -> str | None:
        earlier = [
            (equation.number, QRectF(0, self.top + box.top(), self.width(), box.height()))
            for equation, box in self.arrangement.earlier
        ]
        return next((number for number, box in self.stops() + earlier if box.contains(at)), None)

    def _term_at(self, at: QPointF) -> str | None:
        """The innermost."""
        at -= QPointF(0, self.top)
        terms = self.arrangement.terms()
        hits = [(box.width() * box.height(), name) for name, box in terms if box.contains(at)]
        return min(hits)[1] if hits else None

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, board = self._theme, self.arrangement.board
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("paper"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for n, (number, box) in enumerate(self.stops()):
                ahead = n - board.current if board else 0
                if not ahead:
                    painter.setPen(theme.colour("ink" if self.hasFocus() else "highlight"))
                    painter.setBrush(theme.colour("highlight"))
                    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), theme.px(4), theme.px(4))
                colour = "muted" if ahead > 0 else "ink" if ahead else "paper"
                x, y = box.center().x(), box.center().y()
                draw_text(painter, x, y, number, theme, colour, (0.5, 0.5), 0.88)
            painter.translate(0, self.top)
            self.arrangement.draw(painter, _draw_cached)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._store.point_at(Pointer(term=self._term_at(event.position())))
        if self._line_at(event.position()):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def leaveEvent(self, event: QEvent) -> None:
        self._store.point_at(Pointer())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if number := self._line_at(event.position()):
            self.go_to(number)

    def go_to(self, number: str) -> None:
        if board := self.arrangement.board:
            self._move(lambda workspace: board.go_to(workspace, number))

    def step(self, lines: int) -> None:
        if board := self.arrangement.board:
            self._move(lambda workspace: board.step(workspace, lines))

    def _move(self, edit: Edit) -> None:
        # The term that was under the mouse is about to be somewhere else.
        self._store.point_at(Pointer())
        self._store.edit(edit)

    def _point_at_next_term(self) -> None:
        current = self.arrangement.current
        names = dict.fromkeys(name for name, _ in term_boxes(*current)) if current else ()
        cycle, now = [None, *names], self._store.pointer.term
        following = cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else None
        self._store.point_at(Pointer(term=following))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        board = self.arrangement.board
        if event.key() in _STEPS:
            self.step(_STEPS[event.key()])
        elif board and event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(board.equations[0 if event.key() == Qt.Key.Key_Home else -1].number)
        elif event.key() == Qt.Key.Key_Space:
            self._point_at_next_term()
        else:
            super().keyPressEvent(event)


class BoardView(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context, theme = context, context.theme
        self.figure: Board | None = None
        self.lines = _Lines(context, self._arrange)
        self.back = self._button("previous", tr("Previous line"), ",", -1)
        self.forward = self._button("next", tr("Next line"), ".", 1)
        self.chooser = ComboBox()
        self.chooser.setAccessibleName(tr("Derivation"))
        self.chooser.activated.connect(self._choose)
        self._contents: object = None
        # A slide that is too low for the whole card leaves out the working, and keeps the result.
        self._is_brief = False
        self.bar = QWidget()
        row = QHBoxLayout(self.bar)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(theme.px(4))
        row.addWidget(self.chooser, 1)
        row.addWidget(self.back)
        row.addWidget(self.forward)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(theme.px(_GAP))
        self._column.addWidget(self.bar)
        self._column.addWidget(self.lines, 1)
        self.inputs: list[QWidget] = [self.chooser, self.back, self.forward, self.lines]
        context.typesetter.progressed.connect(self._arrange)

    def _button(self, icon: str, name: str, key: str, lines: int) -> QToolButton:
        button = icon_button(self._context.theme, icon, name, lambda: self.lines.step(lines))
        button.setObjectName(f"{icon}_line")
        button.setAutoRaise(False)
        button.setMinimumWidth(self._context.theme.px(34))
        button.setToolTip(f"{name} ( {key} )")
        # Unlike a button's own shortcut, this neither waits for an animation nor takes the focus.
        QShortcut(QKeySequence(key), self, button.click)
        return button

    def _choose(self, index: int) -> None:
        if self.figure:
            self.lines.go_to(self.figure.contents[index][1])

    def show_figure(self, board: Board) -> None:
        self.figure = board
        if board.contents != self._contents:
            self._contents = board.contents
            self.chooser.clear()
            self.chooser.addItems([title for title, _ in board.contents])
        self.chooser.setCurrentIndex(board.derivation)
        place = board.derivation, board.current
        self.back.setEnabled(place != (0, 0))
        self.forward.setEnabled(place != (len(board.contents) - 1, len(board.equations) - 1))
        self.lines.setAccessibleDescription(_in_words(board))
        self._arrange()

    def _is_ready(self, equation: Equation) -> bool:
        return self._context.typesetter.has([equation])

    def _kept_of(self, board: Board) -> Board:
        return replace(board, written=()) if self._is_brief else board

    def _arrange(self) -> None:
        board, lines = self.figure, self.lines
        if board is None:
            return
        is_dragging = self._context.store.gesture is not None
        is_slide, layout = self._context.theme.is_slide, lines.arrangement
        if not is_dragging:
            self._is_brief = False
        layout.arrange(self._kept_of(board), lines.width(), self._is_ready, holds=is_dragging)
        if is_slide and not is_dragging and layout.card.height() > lines.height() - lines.top:
            self._is_brief = True
            layout.arrange(self._kept_of(board), lines.width(), self._is_ready)
        layout.fit(lines.height() - lines.top)
        # Ordered after those in sight, so that the next step need not wait.
        self._context.typesetter.has(board.equations[board.current + 1 :][:1])
        if not is_slide:
            above = self.bar.sizeHint().height() + self._column.spacing() + lines.top
            self.setMinimumHeight(round(above + layout.card.height()))
            self.setMaximumHeight(round(above + layout.whole_height))
        lines.update()


def _in_words(board: Board) -> str:
    """For a screen reader."""
    equation = board.equations[board.current]
    cells = (cell for row in board.sides for cell in row)
    sides = " ".join(
        cell.content if isinstance(cell.content, str) else "; ".join(map(", ".join, cell.content))
        for cell in cells
    )
    return f"({equation.number}) {board.why} {sides}. {board.note}"
