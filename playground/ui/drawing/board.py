"""A derivation's board: the earlier lines, and under them the current one on its card."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from playground.graphics.figures import Board, Equation
from playground.ui.drawing.cells import CellLayout, PlacedCell
from playground.ui.drawing.formulas import draw_formula, formula_size, term_boxes
from playground.ui.drawing.rich_text import Paragraph
from playground.ui.drawing.text import draw_text
from playground.ui.look.theme import Theme

_EARLIER_SIZE, _NOTE_SIZE, _NUMBER_SIZE = 0.8, 0.92, 0.88
_PADDING, _NUMBER_WIDTH, _NOTE_LINES = 7, 42, 2
FormulaPainter = Callable[[QPainter, str, QRectF, QColor], None]


class PlacedLine(NamedTuple):
    equation: Equation
    box: QRectF


class BoardLayout:
    """`arrange` lays out the card; `fit` then adds as many earlier lines as there is room for."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._sides, self._written = CellLayout(theme, 1.1, 1.0), CellLayout(theme, 0.95, 0.88)
        self._state: object = None
        self._shape: list[int] = []
        self._note_height = 0.0
        self.board: Board | None = None
        # The card's contents are measured from its own top.
        self.card = QRectF()
        self.current: PlacedLine | None = None
        self.earlier: list[PlacedLine] = []
        self._candidates: list[PlacedLine] = []
        self.cells: tuple[list[PlacedCell], list[PlacedCell]] = [], []
        self._why_top = self._note_top = 0.0
        # Most frames of a drag bring the same words.
        self._paragraph = lru_cache(maxsize=4)(partial(Paragraph, theme=theme.prose))
        self._rule: float | None = None

    def _line(self, equation: Equation, top: float, share: float = 1.0) -> PlacedLine:
        theme, bare = self._theme, Equation(equation.latex)
        room = self.card.width() - theme.px(2 * _PADDING + _NUMBER_WIDTH)
        size = formula_size(bare, theme, room / share) * share
        return PlacedLine(equation, QRectF(QPointF(theme.px(_PADDING + 1), top), size))

    def _words(self, board: Board) -> tuple[Paragraph, Paragraph]:
        """Why the line holds, and the note."""
        width = self.card.width() - 2 * self._theme.px(_PADDING)
        size = 1 if self._theme.is_slide else _NOTE_SIZE
        colour = "accent" if board.lit else "warn" if board.is_broken else "muted"
        note = self._paragraph(board.note, width, size=size, colour=colour)
        return self._paragraph(board.why, width), note

    def arrange(
        self, board: Board, width: float, is_ready: Callable[[Equation], bool], holds: bool = False
    ) -> None:
        """With `holds`, as during a drag, nothing is given less room than it had."""
        theme, equation = self._theme, board.equations[board.current]
        if (equation, width) != self._state:
            self._state, holds = (equation, width), False
            self._note_height = theme.px(15 * _NOTE_LINES)
        shape = [len(row) for row in (*board.sides, *board.written)]
        if not holds or shape != self._shape:
            self._sides.forget()
            self._written.forget()
        self._shape, least = shape, self.card.height() * holds
        self.board, self.card = board, QRectF(0, 0, width, 0)
        padding = theme.px(_PADDING)
        inner = self.card.adjusted(padding, 0, -padding, 0)
        self.current = self._line(equation, padding) if is_ready(equation) else None
        top = self.current.box.bottom() if self.current else theme.px(32)
        self._why_top = top + theme.px(5)
        why, note = self._words(board)
        top = self._why_top + why.text_height + padding
        sides, top = self._sides.arrange(board.sides, inner.translated(0, top))
        self._rule = top if board.written else None
        top += theme.px(5) * bool(board.written)
        written, top = self._written.arrange(board.written, inner.translated(0, top))
        self.cells, self._note_top = (sides, written), top
        if board.note:
            needed = note.text_height
            self._note_height = max(self._note_height, needed)
            self._note_top += (self._note_height - needed) / 2
            top += self._note_height + theme.px(3)
        self.card.setHeight(max(round(top), least))
        self._candidates = []
        for earlier in reversed(board.equations[: board.current]):
            if not is_ready(earlier):
                break
            self._candidates.insert(0, self._line(earlier, 0, _EARLIER_SIZE))

    def _height_of(self, lines: Sequence[PlacedLine]) -> float:
        steps = (round(line.box.height()) + self._theme.px(7) for line in lines)
        return self.card.height() + sum(steps)

    @property
    def whole_height(self) -> float:
        return self._height_of(self._candidates)

    def fit(self, height: float) -> None:
        self.earlier = list(self._candidates)
        while self.earlier and self._height_of(self.earlier) > height:
            del self.earlier[0]
        # Room too small for one more line is shared out, so the card stays by its controls.
        spare = max(min(height, self.whole_height) - self._height_of(self.earlier), 0)
        top = 0.0
        for line in self.earlier:
            line.box.moveTop(top + self._theme.px(2))
            top += self._height_of([line]) - self.card.height() + spare // len(self.earlier)
        self.card.moveTop(top)

    def terms(self) -> list[tuple[str, QRectF]]:
        """Every place where a term is written, as a symbol or in numbers."""
        own = term_boxes(*self.current) if self.current else []
        own += [
            (each.cell.term, each.box) for part in self.cells for each in part if each.cell.term
        ]
        boxes = [(name, box.translated(self.card.topLeft())) for name, box in own]
        boxes += [term for line in self.earlier for term in term_boxes(*line)]
        margins = QMarginsF(1.5, 2, 1.5, 2) * self._theme.scale
        return [(name, box.marginsAdded(margins)) for name, box in boxes]

    def _draw_line(
        self, painter: QPainter, line: PlacedLine, colour: str, formula: FormulaPainter
    ) -> None:
        theme, right = self._theme, self.card.width() - self._theme.px(_PADDING)
        formula(painter, line.equation.latex, line.box, theme.colour(colour))
        number = f"({line.equation.number})"
        draw_text(
            painter, right, line.box.center().y(), number, theme, colour, (1, 0.5), _NUMBER_SIZE
        )

    def draw(self, painter: QPainter, formula: FormulaPainter = draw_formula) -> None:
        theme, board = self._theme, self.board
        if board is None:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self.card, theme.colour("highlight", 0.08))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("accent", 0.26))
        for name, box in self.terms() if board.lit else ():
            if name == board.lit:
                painter.drawRoundedRect(box, theme.px(3), theme.px(3))
        for line in self.earlier:
            self._draw_line(painter, line, "muted", formula)
        painter.save()
        painter.translate(self.card.topLeft())
        if self.current:
            self._draw_line(painter, self.current, "ink", formula)
        (why, note), padding = self._words(board), theme.px(_PADDING)
        why.draw(painter, QPointF(padding, round(self._why_top)))
        self._sides.draw(painter, self.cells[0])
        self._written.draw(painter, self.cells[1])
        if self._rule is not None:
            painter.setPen(QPen(theme.colour("faint"), theme.scale))
            y = round(self._rule)
            painter.drawLine(QPointF(padding, y), QPointF(self.card.width() - padding, y))
        note.draw(painter, QPointF(padding, round(self._note_top)))
        painter.restore()


def print_board(painter: QPainter, board: Board, area: QRectF, theme: Theme) -> None:
    """A card that is taller than the page is drawn smaller."""
    layout = BoardLayout(theme)
    layout.arrange(board, area.width(), lambda equation: True)
    layout.fit(area.height())
    shrink = min(1, area.height() / layout.card.height())
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(shrink, shrink)
    layout.draw(painter)
    painter.restore()
