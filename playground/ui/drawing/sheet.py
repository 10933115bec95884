"""A whole panel as one picture, for export."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from playground.graphics.figures import Board, Figure, Listing, ListingColumn, Plot, Space
from playground.panels.sheet import Sheet
from playground.text import number, tr
from playground.ui.drawing.board import print_board
from playground.ui.drawing.figures import PlotChart, SpaceChart
from playground.ui.drawing.formulas import column_height, draw_column
from playground.ui.drawing.items import Medium
from playground.ui.drawing.printing import on_paper, print_chart
from playground.ui.drawing.rich_text import Paragraph
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.drawing.values import ValueGrid
from playground.ui.look.theme import Theme

TABLE_TYPE = 0.9


def cell_text(column: ListingColumn, line: int) -> str:
    value = column.values[line]
    if column.words:
        return column.words[int(value)]
    return number(float(value), 12 if column.values.dtype.kind in "iu" else column.digits)


def column_shares(table: Listing, theme: Theme) -> list[float]:
    """The widths that the columns would like, which do not depend on their numbers."""

    def widest(column: ListingColumn) -> float:
        typical = "0000" if column.values.dtype.kind in "iu" else "−0.0" + "0" * column.digits
        texts = [column.name + "  ", *(column.words or [typical])]
        return max(text_size(text, theme, TABLE_TYPE).width() for text in texts) + theme.px(8)

    return [widest(column) for column in table.columns]


def _draw_table(painter: QPainter, table: Listing, area: QRectF, theme: Theme) -> None:
    step, shares, left = theme.px(19), column_shares(table, theme), area.left()
    count = len(table.columns[0].values) if table.columns else 0
    room = max(int(area.height() / step) - 1, 1)
    shown = count if count <= room else room - 1
    for column, share in zip(table.columns, shares, strict=True):
        width = share / sum(shares) * area.width()
        for line, text in enumerate([column.name, *(cell_text(column, n) for n in range(shown))]):
            x, y = left + width / 2, area.top() + (line + 0.5) * step
            draw_text(painter, x, y, text, theme, "ink", (0.5, 0.5), TABLE_TYPE)
        left += width
    if shown < count:
        more = tr("… and {n} more", n=f"{count - shown:,}")
        y = area.top() + (shown + 1.5) * step
        draw_text(painter, area.center().x(), y, more, theme, "muted", (0.5, 0.5), TABLE_TYPE)
    painter.setPen(QPen(theme.colour("faint"), 1))
    painter.drawLine(QLineF(area.left(), area.top() + step, area.right(), area.top() + step))


def _boxes(sheet: Sheet, area: QRectF) -> Iterator[tuple[Figure, QRectF]]:
    top, total = area.top(), sum(row[0].height for row in sheet.rows)
    for row in sheet.rows:
        width, height = area.width() / len(row), area.height() * row[0].height / total
        for across, figure in enumerate(row):
            yield figure, QRectF(area.left() + across * width, top, width, height)
        top += height


def print_sheet(
    painter: QPainter,
    title: str,
    sheet: Sheet,
    area: QRectF,
    theme: Theme,
    medium: Medium,
    turn: tuple[float, float],
) -> Iterator[None]:
    """In short steps, like `print_chart`."""
    gap = theme.px(8)
    area = area.adjusted(gap, gap, -gap, -gap)
    heading = Paragraph(title, area.width(), theme, bold=True)
    heading.draw(painter, area.topLeft())
    area.setTop(area.top() + heading.height)
    draw_column(painter, sheet.equations, area, theme)
    area.setTop(area.top() + column_height(sheet.equations, area.width(), theme) + gap)
    yield

    sentence = Paragraph(sheet.notice.text if sheet.notice else sheet.lesson, area.width(), theme)
    area.setBottom(area.bottom() - sentence.height)
    sentence.draw(painter, area.bottomLeft())

    values = ValueGrid(theme)
    area.setBottom(area.bottom() - values.height(sheet.values, area.width()) - gap)
    values.draw(painter, sheet.values, area.translated(0, area.height() + gap / 2))
    yield from print_figures(painter, sheet, area, theme, medium, turn)


def print_figures(
    painter: QPainter,
    sheet: Sheet,
    area: QRectF,
    theme: Theme,
    medium: Medium,
    turn: tuple[float, float] = (0.0, 0.0),
) -> Iterator[None]:
    for figure, box in _boxes(sheet, area):
        if isinstance(figure, Plot):
            with on_paper(PlotChart(theme, medium), box) as plot:
                plot.set_plot(figure)
                yield from print_chart(painter, plot)
        elif isinstance(figure, Space):
            with on_paper(SpaceChart(theme, medium), box) as space:
                space.set_space(figure, turn)
                yield from print_chart(painter, space)
        elif isinstance(figure, Board):
            print_board(painter, figure, box, theme)
        else:
            _draw_table(painter, figure, box, theme)
