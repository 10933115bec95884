"""Typeset equations, with the book's numbers."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from playground.graphics.figures import Equation
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.look.theme import Theme

ROW_HEIGHT = 46
_TYPE_PIXELS = 18
_GAP = 28
# Below this share of its size a formula is hard to read.
_LEGIBLE, _LEGIBLE_ON_A_SLIDE = 0.7, 0.8
_NUMBER_SIZE = 0.88
_lock = threading.Lock()


class _Typeset(NamedTuple):
    svg: bytes
    # These two have the baseline at y = 0.
    bounds: QRectF
    terms: list[tuple[str, QRectF]]


def _terms_in(node: Any, x: float, y: float) -> Iterator[tuple[str, QRectF]]:
    """Of one of ziamath's nodes, whose own y runs upwards. Glyphs and rules have no element."""
    if hasattr(node, "element"):
        if name := node.element.get("class"):
            left, right, low, high = node.bbox
            yield name, QRectF(x + left, y - high, right - left, high - low)
        for (across, down), child in zip(node.nodexy, node.nodes, strict=False):
            yield from _terms_in(child, x + across, y + down)


@cache
def _typeset(latex: str) -> _Typeset:
    with _lock:
        import ziamath

        # QtSvg cannot draw SVG 2's symbols.
        ziamath.config.svg2 = False
        # Left to itself it sets this one Greek letter upright.
        latex = re.sub(r"(?<!\\boldsymbol\{)\\phi", r"\\mathit{\\phi}", latex)
        formula = ziamath.Latex(latex, size=_TYPE_PIXELS, inline=True, color="#000001")
        svg = formula.svgxml()
        bounds = QRectF(*map(float, svg.attrib["viewBox"].split()))
        return _Typeset(ElementTree.tostring(svg), bounds, list(_terms_in(formula.node, 0, 0)))


def typeset(latex: str) -> bytes:
    """Black SVG. This takes tens of milliseconds, so the window calls it on another thread."""
    return _typeset(latex).svg


def _bounds(latex: str) -> QRectF:
    return _typeset(latex).bounds


def extent_in_ems(latex: str) -> QRectF:
    """With the baseline at y = 0."""
    box = _bounds(latex)
    return QRectF(box.topLeft() / _TYPE_PIXELS, box.size() / _TYPE_PIXELS)


def term_boxes(equation: Equation, box: QRectF) -> list[tuple[str, QRectF]]:
    """Where each term is, when the formula is drawn in `box`."""
    _, bounds, terms = _typeset(equation.latex)
    scale = box.width() / bounds.width()
    origin = box.topLeft() - bounds.topLeft() * scale
    return [(name, QRectF(origin + at.topLeft() * scale, at.size() * scale)) for name, at in terms]


def _number_width(equation: Equation, theme: Theme) -> float:
    text = f"({equation.number})"
    return text_size(text, theme, _NUMBER_SIZE).width() + theme.px(10) if equation.number else 0


def formula_size(equation: Equation, theme: Theme, width: float, height: float = 1e9) -> QSizeF:
    natural = _bounds(equation.latex).size() * theme.scale
    room = max(width - _number_width(equation, theme), 1)
    return natural * min(1, room / natural.width(), height / natural.height())


def draw_formula(painter: QPainter, latex: str, box: QRectF, colour: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    # Qt's PDF and SVG writers would outline the glyphs unless the stroke is plainly invisible.
    unstroked = typeset(latex).replace(b"<svg ", b'<svg stroke="red" stroke-opacity="0" ', 1)
    QSvgRenderer(unstroked.replace(b"#000001", colour.name().encode())).render(painter, box)


def _draw(painter: QPainter, equation: Equation, box: QRectF, right: float, theme: Theme) -> None:
    draw_formula(painter, equation.latex, box, theme.colour("ink"))
    if equation.number:
        text = f"({equation.number})"
        draw_text(painter, right, box.center().y(), text, theme, "muted", (1, 0.5), _NUMBER_SIZE)


def column_height(equations: Sequence[Equation], width: float, theme: Theme) -> float:
    return sum(
        formula_size(equation, theme, width).height() + theme.px(4) for equation in equations
    )


def draw_column(
    painter: QPainter, equations: Sequence[Equation], area: QRectF, theme: Theme
) -> None:
    """One above the other, with their numbers at the right margin."""
    top = area.top() + theme.px(2)
    for equation in equations:
        size = formula_size(equation, theme, area.width())
        left = area.left() + (area.width() - _number_width(equation, theme) - size.width()) / 2
        _draw(
            painter, equation, QRectF(left, top, size.width(), size.height()), area.right(), theme
        )
        top += size.height() + theme.px(4)


def row_share(equations: Sequence[Equation], width: float, theme: Theme) -> float:
    fixed = sum(_number_width(equation, theme) + theme.px(_GAP) for equation in equations)
    # One gap fewer, and a margin at each end, of which a slide can spare little.
    fixed -= theme.px(_GAP - (4 if theme.is_slide else 16))
    natural = sum(
        formula_size(each, theme, 1e9, theme.px(ROW_HEIGHT)).width() for each in equations
    )
    return min(1, max(width - fixed, 1) / max(natural, 1))


def clauses(equation: Equation) -> list[Equation]:
    """Its parts between wide spaces, of which the last has its number."""
    parts = [part.strip() for part in re.split(r"\\q?quad(?![A-Za-z])", equation.latex)]
    brackets = ("{", "}"), (r"\left", r"\right"), (r"\begin", r"\end")
    if not all(part and part.count(a) == part.count(b) for part in parts for a, b in brackets):
        return [equation]
    return [*map(Equation, parts[:-1]), Equation(parts[-1], equation.number)]


def in_rows(equations: Sequence[Equation], width: float, theme: Theme) -> list[Sequence[Equation]]:
    """As many in each row as stay legible there. A slide breaks one up into its clauses."""
    least = _LEGIBLE_ON_A_SLIDE if theme.is_slide else _LEGIBLE
    rows: list[Sequence[Equation]] = []
    # From the end, where the short ones are, which belong together.
    for equation in reversed(equations):
        if rows and row_share([equation, *rows[0]], width, theme) >= least:
            rows[0] = [equation, *rows[0]]
        elif (
            theme.is_slide
            and row_share([equation], width, theme) < least
            and len(parts := clauses(equation)) > 1
        ):
            rows[:0] = in_rows(parts, width, theme)
        else:
            rows.insert(0, [equation])
    return rows


def row_height(equations: Sequence[Equation], width: float, theme: Theme) -> int:
    """Always the same above the canvas, which must keep still. A slide has no room to spare."""
    most = theme.px(ROW_HEIGHT)
    if not theme.is_slide:
        return most
    tallest = max(formula_size(each, theme, 1e9, most).height() for each in equations)
    return min(most, max(round(tallest * row_share(equations, width, theme)), theme.px(16)) + 4)


def draw_row(painter: QPainter, equations: Sequence[Equation], area: QRectF, theme: Theme) -> None:
    """Side by side, shrunk together if they must be."""
    gap, shrink = theme.px(_GAP), row_share(equations, area.width(), theme)
    sizes = [formula_size(equation, theme, 1e9, area.height()) for equation in equations]
    fixed = sum(_number_width(equation, theme) + gap for equation in equations)
    natural = sum(size.width() for size in sizes)
    left = area.center().x() - (natural * shrink + fixed - gap) / 2
    for equation, size in zip(equations, sizes, strict=True):
        size *= shrink
        bounds = _bounds(equation.latex)
        top = area.center().y() + theme.px(6) + bounds.top() * size.height() / bounds.height()
        top = min(max(top, area.top()), area.bottom() - size.height())
        box = QRectF(left, top, size.width(), size.height())
        left = box.right() + _number_width(equation, theme)
        _draw(painter, equation, box, left, theme)
        left += gap
