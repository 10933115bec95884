"""A panel's plots and 3D pictures."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from playground.graphics.coordinates import Box
from playground.graphics.figures import Plot, Space
from playground.graphics.marks import Area, Arrow, Dots, Label, Line, Mark
from playground.ui.drawing.axes import axis_margins
from playground.ui.drawing.chart import Chart, FramedChart
from playground.ui.drawing.items import Medium
from playground.ui.drawing.labels import TextItem
from playground.ui.drawing.legend import legend_size
from playground.ui.drawing.mapping import Mapping
from playground.ui.look.theme import Theme

_TITLE_HEIGHT = 18


def _legend_room(area: QRectF, theme: Theme) -> float:
    return area.width() - theme.px(8)


def plot_mapping(plot: Plot, area: QRectF, theme: Theme) -> Mapping:
    legend = legend_size(plot.marks, _legend_room(area, theme), theme)
    heading = legend.height() + (theme.px(_TITLE_HEIGHT) if plot.title else 0)
    rect = area.adjusted(0, heading, 0, 0).marginsRemoved(axis_margins(plot.x, plot.y, theme))
    width, height = max(rect.width(), 8), max(rect.height(), 8)
    box = Box(plot.x.low, plot.x.high, plot.y.low, plot.y.high)
    if plot.equal:
        aspect = abs(box.width / box.height)
        width, height = max(min(width, height * aspect), 8), max(min(height, width / aspect), 8)
    left = rect.left() + max(rect.width() - width, 0) / 2
    return Mapping(box, QRectF(QRectF(left, rect.top(), width, height).toRect()))


class PlotChart(FramedChart):
    def __init__(self, theme: Theme, medium: Medium = "screen") -> None:
        super().__init__(theme, medium)
        self.marks = self.add_layer()
        self.title = TextItem(theme, self)

    def set_plot(self, plot: Plot) -> None:
        area, theme = self.rect(), self.theme
        mapping, middle = plot_mapping(plot, area, theme), area.center().x()
        self.title.setVisible(bool(plot.title))
        title = plot.title
        if plot.beside:
            metrics = QFontMetricsF(theme.font())
            title = metrics.elidedText(title, Qt.TextElideMode.ElideMiddle, area.width())
        self.title.write(title)
        self.title.place(QPointF(middle, 0), (0.5, 0))
        size = self.legend.set_marks(plot.marks, _legend_room(area, theme))
        top = theme.px(_TITLE_HEIGHT) if plot.title else 0
        self.legend.setPos(round(middle - size.width() / 2), top + 2)
        self.set_axes(plot.x, plot.y, mapping.rect)
        self.marks.set_marks(plot.marks, mapping)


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


class SpaceChart(Chart):
    def __init__(self, theme: Theme, medium: Medium = "screen") -> None:
        super().__init__(theme, medium)
        self.marks = self.add_layer()

    def set_space(self, space: Space, turn: tuple[float, float]) -> None:
        area = self.rect()
        size = self.legend.set_marks(space.marks, _legend_room(area, self.theme))
        self.legend.setPos(round(area.center().x() - size.width() / 2), 0)
        rect = QRectF(0, size.height(), max(area.width(), 8), max(area.height() - size.height(), 8))
        self.set_plot_rect(rect)
        box = Box(-1, 1, -1, 1).with_aspect(rect.width() / rect.height())
        self.marks.set_marks(projected(space, turn), Mapping(box, rect))
