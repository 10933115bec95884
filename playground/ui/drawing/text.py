"""Text. It is always plain, except that the book's symbols such as E_RMS get their subscripts."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QStaticText, QTextOption, QTransform
from PySide6.QtWidgets import QLabel

from playground.text import one_line
from playground.ui.look.theme import Theme

_SYMBOL = re.compile(r"(?<![A-Za-z])([EwWβmSN])_(RMS|ML|MAP|D|W|N|S)(?![A-Za-z_])")


def has_subscripts(text: str) -> bool:
    return bool(_SYMBOL.search(text))


def with_subscripts(text: str) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is a subscript."""
    for n, piece in enumerate(_SYMBOL.split(text)):
        yield piece, n % 3 == 2


def as_html(text: str) -> str:
    escaped = _SYMBOL.sub(r"\1<sub>\2</sub>", html.escape(text))
    # A line must not break inside a short formula.
    escaped = escaped.replace(" = ", "&nbsp;=&nbsp;")
    return f'<span style="white-space:pre-wrap">{escaped}</span>'


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    return label


@lru_cache(maxsize=2048)
def _lay_out(text: str, theme: Theme, size: float, bold: bool) -> tuple[QStaticText, QFont]:
    text = one_line(text)
    has_symbols = has_subscripts(text)
    layout, font = (
        QStaticText(as_html(text) if has_symbols else text),
        theme.font(size, bold),
    )
    layout.setTextFormat(Qt.TextFormat.RichText if has_symbols else Qt.TextFormat.PlainText)
    unwrapped = QTextOption()
    unwrapped.setWrapMode(QTextOption.WrapMode.NoWrap)
    layout.setTextOption(unwrapped)
    layout.prepare(QTransform(), font)
    return layout, font


def text_size(text: str, theme: Theme, size: float = 1.0, bold: bool = False) -> QSizeF:
    return _lay_out(text, theme, size, bold)[0].size()


def draw_text(
    painter: QPainter,
    x: float,
    y: float,
    text: str,
    theme: Theme,
    colour: str = "ink",
    anchor: tuple[float, float] = (0.0, 0.5),
    size: float = 1.0,
    bold: bool = False,
) -> None:
    """`anchor` is the place in the text's box, from (0, 0) at its top left, that goes at (x, y)."""
    layout, font = _lay_out(text, theme, size, bold)
    box = layout.size()
    painter.setFont(font)
    painter.setPen(theme.colour(colour))
    corner = QPointF(round(x - anchor[0] * box.width()), round(y - anchor[1] * box.height()))
    painter.drawStaticText(corner, layout)
