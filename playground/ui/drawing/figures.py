"""A panel's plots and 3D pictures."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from playground.graphics.coordinates import Box
from playground.graphics.figures import Plot, Space
from playground.graphics.marks import Area, Arrow, Dots, Label, Line, Mark
from playground.text import tr
from playground.ui.drawing.axes import axis_margins, draw_axes
from playground.ui.drawing.legend import Legend
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.marks import draw_marks
from playground.ui.drawing.text import draw_text
from playground.ui.theme import Theme

_TITLE_HEIGHT = 18


def _layout(plot: Plot, area: QRectF, theme: Theme) -> tuple[Mapping, Legend]:
    legend = Legend(plot.marks, area.width() - theme.px(8), theme)
    heading = legend.height + (theme.px(_TITLE_HEIGHT) if plot.title else 0)
    rect = area.adjusted(0, heading, 0, 0).marginsRemoved(axis_margins(plot.x, plot.y, theme))
    width, height = max(rect.width(), 8), max(rect.height(), 8)
    box = Box(plot.x.low, plot.x.high, plot.y.low, plot.y.high)
    if plot.equal:
        aspect = abs(box.width / box.height)
        width, height = max(min(width, height * aspect), 8), max(min(height, width / aspect), 8)
    left = rect.left() + max(rect.width() - width, 0) / 2
    return Mapping(box, QRectF(QRectF(left, rect.top(), width, height).toRect())), legend


def plot_mapping(plot: Plot, area: QRectF, theme: Theme) -> Mapping:
    return _layout(plot, area, theme)[0]


def draw_plot(painter: QPainter, plot: Plot, area: QRectF, theme: Theme) -> None:
    mapping, legend = _layout(plot, area, theme)
    top = area.top()
    if plot.title:
        draw_text(painter, area.center().x(), top, plot.title, theme, anchor=(0.5, 0))
        top += theme.px(_TITLE_HEIGHT)
    legend.draw(painter, QPointF(area.center().x() - legend.width / 2 + theme.px(4), top + 2))
    draw_marks(painter, plot.marks, mapping, theme)
    draw_axes(painter, mapping.rect, plot.x, plot.y, theme)


def projected(space: Space, turn: tuple[float, float]) -> list[Mark]:
    """The marks as seen from the first viewpoint plus `turn`, scaled to the unit disc."""
    azimuth, elevation = np.radians([space.azimuth + turn[0], space.elevation + turn[1]])
    across = [-math.sin(azimuth), math.cos(azimuth), 0]
    rise, level = math.sin(elevation), math.cos(elevation)
    up = [-rise * math.cos(azimuth), -rise * math.sin(azimuth), level]
    camera = np.array([across, up]).T / space.radius
    flat: list[Mark] = []
    for mark in space.marks:
        if isinstance(mark, Label):
            flat.append(replace(mark, at=tuple(np.subtract(mark.at, space.centre) @ camera)))
        elif isinstance(mark, Line | Area | Dots | Arrow):
            flat.append(replace(mark, xy=(mark.xy - space.centre) @ camera))
    return flat


def draw_space(
    painter: QPainter, space: Space, area: QRectF, theme: Theme, turn: tuple[float, float]
) -> None:
    legend = Legend(space.marks, area.width() - theme.px(8), theme)
    legend.draw(painter, QPointF(area.center().x() - legend.width / 2, area.top()))
    rect = area.adjusted(0, legend.height, 0, 0)
    if rect.height() > 1 and rect.width() > 1:
        box = Box(-1, 1, -1, 1).with_aspect(rect.width() / rect.height())
        draw_marks(painter, projected(space, turn), Mapping(box, rect), theme)


def draw_turning_hint(painter: QPainter, area: QRectF, theme: Theme) -> None:
    corner = area.right() - 4, area.bottom() - 2
    draw_text(painter, *corner, tr("drag to turn"), theme, "muted", (1, 1), 0.85)
