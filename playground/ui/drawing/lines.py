"""The items for lines, areas, rules and arrows."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QBrush, QColor

from playground.graphics.marks import Area, Arrow, Line, Rule
from playground.models.arrays import Floats
from playground.ui.drawing import strokes
from playground.ui.drawing.items import InPixels, Medium
from playground.ui.drawing.mapping import Mapping
from playground.ui.look.theme import Theme

# Past this total length, antialiased strokes would miss the frame.
_HAIRLINE_PIXELS = 150_000


class _Curve(InPixels, pg.PlotCurveItem):  # type: ignore[misc]
    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__(pen=None, antialias=True, skipFiniteCheck=True)
        self._theme, self._medium = theme, medium
        # Qt paints separate segments five to fifteen times faster than it strokes a path.
        self.setSegmentedLineMode("off" if medium == "vector" else "on")

    def _set_stroke(
        self, pixels: Floats, mapping: Mapping, colour: QColor, width: float, dash: str = "solid"
    ) -> bool:
        segments, width = strokes.visible_segments(pixels, mapping.rect), width * self._theme.scale
        if not len(segments.starts):
            return False
        if self._medium == "vector":
            vertices, joins = strokes.polyline(segments)
            self.setData(*vertices.T, connect=joins, pen=strokes.pen(colour, width, dash))
            return True
        if segments.lengths.sum() > _HAIRLINE_PIXELS:
            width, pairs = 0, (segments.starts, segments.ends)
        elif dash in strokes.DASHES:
            pairs = strokes.dashed(segments, *(part * width for part in strokes.DASHES[dash]))
        else:
            pairs = strokes.overlapping(segments, 0.12 * width)
        x, y = np.hstack(pairs).reshape(-1, 2).T
        self.setData(x, y, connect="pairs", pen=strokes.pen(colour, width), antialias=width > 0)
        return True


class LineItem(_Curve):
    def set_mark(self, line: Line, mapping: Mapping) -> bool:
        colour = self._theme.colour(line.colour, line.strength)
        return self._set_stroke(mapping.to_pixels(line.xy), mapping, colour, line.width, line.dash)


class AreaItem(_Curve):
    def set_mark(self, area: Area, mapping: Mapping) -> bool:
        pixels = mapping.to_pixels(area.xy)
        real = ~np.isnan(pixels[:, 0] + pixels[:, 1])
        colour = self._theme.translucent(area.colour, area.opacity)
        self.setData(
            *pixels[real].clip(-1e6, 1e6).T,
            connect="all" if real.all() else np.roll(real, -1)[real],
            fillLevel="enclosed",
            brush=QBrush(colour),
            # The steps on a pale edge cannot be seen.
            antialias=colour.alphaF() > 0.2,
        )
        return bool(real.any())


class ArrowItem(_Curve):
    """The shaft is a curve, which is clipped however far away either end lies."""

    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__(theme, medium)
        self.head = pg.ArrowItem(self, pxMode=False, pen=None)

    def set_mark(self, arrow: Arrow, mapping: Mapping) -> bool:
        tail, tip = mapping.to_pixels(arrow.xy)
        length = math.dist(tail, tip)
        if not length > 0.5:
            return False
        head = min(length, (6 + 2.5 * arrow.width) * self._theme.scale)
        back, colour = (tail - tip) * head / length, self._theme.colour(arrow.colour)
        angle = math.degrees(math.atan2(back[1], back[0]))
        self.head.setStyle(angle=angle, headLen=head, headWidth=0.38 * head, brush=colour)
        self.head.setPos(*tip)
        self.head.setVisible(mapping.rect.adjusted(-head, -head, head, head).contains(*tip))
        return self._set_stroke(np.array([tail, tip + 0.8 * back]), mapping, colour, arrow.width)


class RuleItem(pg.InfiniteLine):  # type: ignore[misc]
    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__()
        self._theme = theme

    def set_mark(self, rule: Rule, mapping: Mapping) -> bool:
        box, theme = mapping.box, self._theme
        through = (box.left, rule.y) if rule.x is None else (rule.x, box.bottom)
        at = mapping.to_point(np.array(through, float))
        if not mapping.shows(at):
            return False
        self.setPen(strokes.pen(theme.colour(rule.colour), rule.width * theme.scale, rule.dash))
        self.setAngle(0 if rule.x is None else 90)
        self.setPos(at)
        # It finds its ends anew.
        self.viewTransformChanged()
        return True
