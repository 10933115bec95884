"""A4 pages that blocks flow down, with a running head and a number."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QIODevice, QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPageSize, QPainter, QPdfWriter, QPen

from playground.text import shortened
from playground.ui.drawing.text import draw_text
from playground.ui.export.painting import Painting
from playground.ui.look.theme import Theme


class _Searchable(Theme):
    """A PDF holds “fi” as one sign, and a search for “fit” then finds nothing."""

    def font(self, size: float = 1.0, bold: bool = False) -> QFont:
        font = super().font(size, bold)
        font.setFeature(QFont.Tag("liga"), 0)
        return font


THEME = _Searchable()
# A scatter plot ignores the painter's scale, so it is this that makes a figure's type 7 points.
_DOTS_AN_INCH = 136
BODY = QRectF(96, 100, 932, 1400)
WIDTH = BODY.width()
_MARGIN_TYPE = 1.1


@dataclass(frozen=True)
class Block:
    """What no page break goes through."""

    height: float
    paint: Callable[[QPainter, QRectF], Painting[None] | None]
    # Dropped at the top of a page.
    space_above: float = 10
    # How much taller it becomes if the page has the room.
    stretch: float = 0
    keeps_with_next: bool = False


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks) + sum(block.space_above for block in blocks[1:])


def pdf_writer(device: QIODevice, title: str) -> QPdfWriter:
    pdf = QPdfWriter(device)
    pdf.setResolution(_DOTS_AN_INCH)
    pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    pdf.setPageMargins(QMarginsF())
    pdf.setTitle(shortened(title, 200))
    pdf.setCreator("PRML Playground")
    return pdf


def _bound_runs(blocks: Sequence[Block]) -> Iterator[Sequence[Block]]:
    """Those that keep together; of a run that is longer than a page, each by itself."""
    start = 0
    for end, block in enumerate(blocks, 1):
        if end == len(blocks) or not block.keeps_with_next:
            run, start = blocks[start:end], end
            yield from [run] if _height(run) <= BODY.height() else ([each] for each in run)


class Pages:
    """A page is painted once it is full, when its figures can share the room that is left."""

    def __init__(self, pdf: QPdfWriter, painter: QPainter, title: str) -> None:
        self._pdf, self._painter = pdf, painter
        metrics, head = QFontMetricsF(THEME.font(_MARGIN_TYPE)), shortened(title, 200)
        self._head = metrics.elidedText(head, Qt.TextElideMode.ElideRight, WIDTH)
        self._number = 0
        self._waiting: list[Block] = []

    def _fits(self, blocks: Sequence[Block]) -> bool:
        return _height([*self._waiting, *blocks]) <= BODY.height()

    def add(self, blocks: Sequence[Block]) -> Painting[None]:
        """On one page, unless that would leave most of this one empty."""
        filled = _height(self._waiting) + sum(block.stretch for block in self._waiting)
        if not self._fits(blocks) and filled > BODY.height() / 2:
            yield from self.finish_page()
        for run in _bound_runs(blocks):
            if not self._fits(run):
                yield from self.finish_page()
            self._waiting += run

    def _begin_page(self) -> None:
        painter, rule = self._painter, BODY.top() - 20
        self._number += 1
        if self._number > 1:
            self._pdf.newPage()
            draw_text(
                painter, BODY.left(), rule - 4, self._head, THEME, "muted", (0, 1), _MARGIN_TYPE
            )
            painter.setPen(QPen(THEME.colour("faint"), 1))
            painter.drawLine(QLineF(BODY.left(), rule, BODY.right(), rule))

    def finish_page(self) -> Painting[None]:
        blocks, self._waiting = self._waiting, []
        if not blocks:
            return
        self._begin_page()
        painter, top = self._painter, BODY.top() - blocks[0].space_above
        share = (BODY.height() - _height(blocks)) / (sum(block.stretch for block in blocks) or 1)
        for block in blocks:
            yield None
            height = round(block.height + block.stretch * min(max(share, 0), 1))
            area = QRectF(BODY.left(), top + block.space_above, WIDTH, height)
            painter.save()
            try:
                yield from block.paint(painter, area) or ()
            finally:
                painter.restore()
            top = area.bottom()
        x, y = BODY.center().x(), BODY.bottom() + 30
        draw_text(painter, x, y, str(self._number), THEME, "muted", (0.5, 0.5), _MARGIN_TYPE)
