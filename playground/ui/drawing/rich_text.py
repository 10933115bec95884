"""Wrapped text as a QTextDocument, for the screen and for paper. Formulas stay vectors."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPyTextObject,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextOption,
)

from playground.graphics.markup import Span, escaped, formulas_in, parse
from playground.models.runtime import checkpoint
from playground.text import one_line
from playground.ui.drawing.formulas import draw_formula, extent_in_ems
from playground.ui.drawing.text import with_subscripts
from playground.ui.look.theme import Theme

_FORMULA = QTextFormat.ObjectTypes.UserObject.value + 1
_LATEX = QTextFormat.Property.UserProperty.value + 1
# The formulas' letters are smaller than the text's at the same size.
_ENLARGED = 1.15
_MOST_EMS = QSizeF(60, 6)
# Of each formula that has been tried, with the baseline at y = 0; None if it cannot be shown.
_extents: dict[str, QRectF | None] = {}


def _extent(latex: str) -> QRectF | None:
    try:
        box = extent_in_ems(latex)
    # The typesetter has no error of its own for bad input.
    except Exception:
        return None
    fits = 0 < box.width() <= _MOST_EMS.width() and 0 < box.height() <= _MOST_EMS.height()
    return box if fits else None


def is_typeset(markup: str) -> bool:
    return all(latex in _extents for latex in formulas_in(markup))


def typeset_texts(texts: Iterable[str]) -> None:
    """The slow part of `text_document`, for any thread."""
    for latex in (latex for markup in texts for latex in formulas_in(markup)):
        if latex not in _extents:
            checkpoint()
            _extents[latex] = _extent(latex)


class _Formulas(QPyTextObject):
    """Qt can only centre an object on the line, so each is padded until its baseline is right."""

    def _placed(self, document: QTextDocument, form: QTextFormat) -> tuple[QRectF, float]:
        """The formula's box, from the top left of the object, and the object's height."""
        font, ems = form.toCharFormat().font(), _extents[form.property(_LATEX)]
        assert ems
        em, room = font.pixelSize() * _ENLARGED, document.textWidth() - 2 * font.pixelSize()
        if room > 0:
            em = min(em, room / ems.width())
        middle = QFontMetricsF(font).xHeight() / 4
        half = max(-ems.top() * em - middle, ems.bottom() * em + middle)
        return QRectF(
            0, half + middle + ems.top() * em, ems.width() * em, ems.height() * em
        ), 2 * half

    def intrinsicSize(self, document: QTextDocument, position: int, form: QTextFormat) -> QSizeF:
        box, height = self._placed(document, form)
        return QSizeF(box.width(), height)

    def drawObject(
        self,
        painter: QPainter,
        rect: QRectF | QRect,
        document: QTextDocument,
        position: int,
        form: QTextFormat,
    ) -> None:
        box = self._placed(document, form)[0].translated(rect.topLeft())
        painter.save()
        draw_formula(painter, form.property(_LATEX), box, form.foreground().color())
        painter.restore()


def _insert(cursor: QTextCursor, span: Span, font: QFont, colour: QColor) -> None:
    form = QTextCharFormat()
    form.setFont(font)
    form.setForeground(colour)
    if span.is_bold:
        form.setFontWeight(QFont.Weight.Bold)
    if span.is_formula and _extents.get(span.text):
        form.setObjectType(_FORMULA)
        form.setProperty(_LATEX, span.text)
        form.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertText("\ufffc", form)
    elif span.is_formula:
        cursor.insertText(f"${span.text}$", form)
    else:
        lowered = QTextCharFormat(form)
        lowered.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSubScript)
        # A line must not break inside a short formula.
        text = one_line(span.text).replace(" = ", "\xa0=\xa0")
        for piece, is_subscript in with_subscripts(text):
            cursor.insertText(piece, lowered if is_subscript else form)


def text_document(
    markup: str, theme: Theme, size: float = 1.0, colour: str = "ink", waits: bool = True
) -> QTextDocument:
    """Give it a width with `setTextWidth`. Unless it `waits`, formulas not yet typeset are text."""
    if waits:
        typeset_texts([markup])
    document, font, ink = QTextDocument(), theme.font(size), theme.colour(colour)
    document.setDefaultFont(font)
    document.setDocumentMargin(0)
    document.setUndoRedoEnabled(False)
    document.documentLayout().registerHandler(_FORMULA, _Formulas(document))
    cursor, paragraphs = QTextCursor(document), parse(markup)
    metrics = QFontMetricsF(font)
    indent = max(metrics.horizontalAdvance(f"{each.marker}  ") for each in paragraphs)
    for n, paragraph in enumerate(paragraphs):
        block, spans = QTextBlockFormat(), paragraph.spans
        if paragraph.marker:
            block.setLeftMargin(indent)
            block.setTextIndent(-indent)
            block.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
        (cursor.insertBlock if n else cursor.setBlockFormat)(block)
        if paragraph.marker:
            _insert(cursor, Span(paragraph.marker), font, ink)
            cursor.insertText("\t")
        for span in spans:
            _insert(cursor, span, font, ink)
    return document


def in_bold(plain: str) -> str:
    """As markup."""
    line = one_line(plain).strip()
    return line and f"**{escaped(line)}**"


class Paragraph:
    """Plain text, wrapped to a width. An empty one takes no room."""

    def __init__(
        self,
        text: str,
        width: float,
        theme: Theme,
        size: float = 1.0,
        colour: str = "ink",
        bold: bool = False,
    ) -> None:
        markup = in_bold(text) if bold else escaped(one_line(text))
        self._document = text_document(markup, theme, size, colour)
        self._document.setTextWidth(width)
        self.text_height = self._document.size().height()
        # With a gap below it.
        self.height = self.text_height + theme.px(4) if text else 0.0

    def draw(self, painter: QPainter, corner: QPointF) -> None:
        painter.save()
        painter.translate(corner)
        self._document.drawContents(painter)
        painter.restore()
