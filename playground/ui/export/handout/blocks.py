"""Texts and displayed equations, as blocks of a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QPainter,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextLine,
)

from playground.graphics.figures import Equation
from playground.ui.drawing.formulas import ROW_HEIGHT, draw_formula, draw_row, formula_size
from playground.ui.drawing.rich_text import in_bold, text_document
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.export.handout.pages import THEME, WIDTH, Block

# In multiples of the figures' type.
BODY_TYPE, SMALL_TYPE = 1.3, 1.08
_LEADING, _PADDING = 4, 8
_FORMULA_SCALE = 1.12
# No page begins or ends with fewer lines of a text.
_FEWEST_LINES = 3


def _lines(document: QTextDocument) -> Iterator[tuple[QTextLine, QPointF]]:
    """Each with the corner of its paragraph."""
    paragraph = document.begin()
    while paragraph.isValid():
        layout = paragraph.layout()
        yield from ((layout.lineAt(n), layout.position()) for n in range(layout.lineCount()))
        paragraph = paragraph.next()


def _paint_lines(
    document: QTextDocument, part: slice, offset: QPointF, painter: QPainter, area: QRectF
) -> None:
    # The document's own drawing cannot be held to some of its lines.
    for line, corner in islice(_lines(document), part.start, part.stop):
        line.draw(painter, area.topLeft() + offset + corner)


def text(
    markup: str,
    size: float = BODY_TYPE,
    colour: str = "ink",
    space_above: float = 8,
    indent: float = 0,
) -> list[Block]:
    """Its formulas must have been typeset. A long one comes in several blocks."""
    if not markup.strip():
        return []
    document = text_document(markup, THEME, size, colour)
    spacing, cursor = QTextBlockFormat(), QTextCursor(document)
    spacing.setLineHeight(_LEADING, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    cursor.select(QTextCursor.SelectionType.Document)
    cursor.mergeBlockFormat(spacing)
    document.setTextWidth(WIDTH - indent - _PADDING * bool(indent))
    bottom = round(document.size().height())
    tops = [*(round(corner.y() + line.y()) for line, corner in _lines(document)), bottom]
    count, blocks = len(tops) - 1, []
    for start, end in pairwise([0, *range(_FEWEST_LINES, count + 1 - _FEWEST_LINES), count]):
        paint = partial(_paint_lines, document, slice(start, end), QPointF(indent, -tops[start]))
        blocks.append(Block(tops[end] - tops[start], paint, 0 if start else space_above))
    return blocks


def kept(blocks: Sequence[Block]) -> list[Block]:
    """On one page with what follows them."""
    return [replace(block, keeps_with_next=True) for block in blocks]


def heading(plain: str, size: float, space_above: float, colour: str = "ink") -> list[Block]:
    return kept(text(in_bold(plain), size, colour, space_above))


def boxed(markups: Sequence[str], colour: str) -> list[Block]:
    """Texts on a tint, with a bar at its left."""

    def paint(inner: Block, above: float, below: float, painter: QPainter, area: QRectF) -> None:
        # A little more, or readers would draw a seam between one block's tint and the next.
        tint = area.adjusted(0, 0, 0, 0 if below else 1)
        painter.fillRect(tint, THEME.colour(colour, 0.08))
        painter.fillRect(tint.adjusted(0, 0, 3 - WIDTH, 0), THEME.colour(colour))
        inner.paint(painter, area.adjusted(0, above, 0, -below))

    inside = [block for markup in markups for block in text(markup, space_above=3, indent=16)]
    blocks = []
    for n, inner in enumerate(inside):
        is_last = n == len(inside) - 1
        above, below = inner.space_above if n else _PADDING, (_PADDING - _LEADING) * is_last
        draw = partial(paint, inner, above, below)
        blocks.append(Block(above + inner.height + below, draw, 0 if n else 8, 0, not is_last))
    return blocks


def displayed(equation: Equation, space_above: float = 8) -> Block:
    """Centred, with its number at the margin."""
    number = f"({equation.number})" if equation.number else ""
    room = (WIDTH - 2 * (text_size(number, THEME, BODY_TYPE).width() + _PADDING)) / _FORMULA_SCALE
    size = formula_size(Equation(equation.latex), THEME, room) * _FORMULA_SCALE

    def paint(painter: QPainter, area: QRectF) -> None:
        box = QRectF(area.topLeft(), size)
        box.moveCenter(area.center())
        draw_formula(painter, equation.latex, box, THEME.colour("ink"))
        draw_text(
            painter, area.right(), box.center().y(), number, THEME, "ink", (1, 0.5), BODY_TYPE
        )

    return Block(max(size.height(), 22), paint, space_above)


def in_a_row(equations: Sequence[Equation]) -> Block:
    return Block(ROW_HEIGHT - 4, lambda painter, area: draw_row(painter, equations, area, THEME), 6)
