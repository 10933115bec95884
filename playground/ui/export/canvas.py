"""The canvas on paper, with its legend outside the plot."""

from dataclasses import replace
from functools import partial
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.frames.canvas import point_marks
from playground.frames.frame import Frame, FrameBuilder, finished_frame
from playground.frames.printed import printed
from playground.ui.drawing.canvas import CanvasChart, legend_entries, plot_rect
from playground.ui.drawing.chart import Chart
from playground.ui.drawing.items import Medium
from playground.ui.drawing.legend import legend_size
from playground.ui.drawing.printing import on_paper, print_chart
from playground.ui.drawing.rich_text import Paragraph
from playground.ui.export.painting import Painting, elsewhere
from playground.ui.look.theme import Theme

LegendPlace = Literal["below", "above", "none"]


def plot_size(area: QRectF, theme: Theme) -> tuple[int, int]:
    # In whole pixels, as the chart will be: a frame is computed for this very size.
    rect = plot_rect(QRectF(area.toRect()), theme)
    return int(rect.width()), int(rect.height())


def print_canvas(
    painter: QPainter,
    frame: Frame,
    builder: FrameBuilder,
    area: QRectF,
    theme: Theme,
    medium: Medium,
    legend: LegendPlace = "below",
    with_panel: bool = True,
    crowd_density: float = 0,
) -> Painting[None]:
    """The frame's marks decide how much room the plot gets, so `builder` makes it again to fit."""
    area, across = QRectF(area), plot_rect(area, theme)
    for_paper = partial(printed, with_panel=with_panel)
    workspace, first = frame.request.workspace, for_paper(frame)
    notice = first.notice
    verdict = Paragraph(notice.text if notice else "", across.width(), theme, 1, "warn", bold=True)
    verdict.draw(painter, across.topLeft())
    area.setTop(area.top() + verdict.height)

    room = area.width() - theme.px(16)
    entries = [] if legend == "none" else legend_entries(point_marks(workspace), first.layers)
    size = legend_size(entries, room, theme)
    if legend == "above":
        top = area.top()
        area.setTop(top + size.height())
    else:
        top = area.bottom() - size.height()
        area.setBottom(top)
    with on_paper(Chart(theme, medium), area) as key:
        key.legend.set_marks(entries, room)
        # Centred on the plot, as far as the margin allows.
        left = min(across.center().x() - size.width() / 2, area.right() - size.width())
        key.legend.setPos(round(left - area.left()), round(top - area.top()))
        yield from print_chart(painter, key)

    if (wanted := plot_size(area, theme)) != frame.request.size:
        request = replace(frame.request, size=wanted)
        frame = yield from elsewhere(partial(finished_frame, request, builder))
    with on_paper(CanvasChart(theme, medium), area) as chart:
        chart.set_scene(workspace, for_paper(frame))
        chart.legend.hide()
        yield None
        yield from print_chart(painter, chart, crowd_density)
