"""Paint any list of marks."""

import math
from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from playground.graphics.marks import Area, Arrow, Dots, Handle, Image, Label, Line, Mark, Rule
from playground.models.arrays import Floats
from playground.ui.drawing.dots import draw_dots
from playground.ui.drawing.images import draw_image
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.strokes import draw_area, draw_line, pen
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.theme import Theme

_SIDES = {"centre": (0, 0), "above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}
_HANDLE_RADIUS = 7


def draw_marks(painter: QPainter, marks: Iterable[Mark], mapping: Mapping, theme: Theme) -> None:
    rect, box = mapping.rect, mapping.box
    painter.save()
    painter.setClipRect(rect.toRect(), Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for mark in marks:
        match mark:
            case Line():
                colour = theme.colour(mark.colour, mark.strength)
                stroke = pen(colour, mark.width * theme.scale, mark.dash)
                draw_line(painter, mapping.to_pixels(mark.xy), rect, stroke)
            case Rule():
                across = [(box.left, mark.y), (box.right, mark.y)]
                ends = across if mark.x is None else [(mark.x, box.bottom), (mark.x, box.top)]
                stroke = pen(theme.colour(mark.colour), mark.width * theme.scale, mark.dash)
                draw_line(painter, mapping.to_pixels(np.array(ends, float)), rect, stroke)
            case Area():
                colour = theme.translucent(mark.colour, mark.opacity)
                draw_area(painter, mapping.to_pixels(mark.xy), colour)
            case Dots():
                draw_dots(painter, mark, mapping.to_pixels(mark.xy), rect, theme)
            case Arrow():
                _draw_arrow(painter, mark, mapping.to_pixels(mark.xy), rect, theme)
            case Image():
                draw_image(painter, mark, mapping, theme)
            case Label():
                _draw_label(painter, mark, mapping, theme)
            case Handle():
                _draw_handle(painter, mark, mapping, theme)
    painter.restore()


def _draw_arrow(painter: QPainter, arrow: Arrow, ends: Floats, rect: QRectF, theme: Theme) -> None:
    tail, tip = ends
    length = math.dist(tail, tip)
    if not length > 0.5:
        return
    head = min(length, (6 + 2.5 * arrow.width) * theme.scale)
    back = (tail - tip) * head / length
    side = 0.38 * np.array([-back[1], back[0]])
    colour = theme.colour(arrow.colour)
    shaft = np.array([tail, tip + 0.8 * back])
    draw_line(painter, shaft, rect, pen(colour, arrow.width * theme.scale))
    draw_area(painter, np.array([tip, tip + back + side, tip + back - side]), colour)


def _draw_label(painter: QPainter, label: Label, mapping: Mapping, theme: Theme) -> None:
    at, rect = mapping.to_point((label.at[0], label.at[1])), mapping.rect
    if not (math.isfinite(at.x() + at.y()) and rect.adjusted(-2, -2, 2, 2).contains(at)):
        return
    size, (dx, dy) = text_size(label.text, theme), _SIDES[label.side]
    half_width, half_height = size.width() / 2 + 2, size.height() / 2
    x = at.x() + dx * (half_width + theme.px(6))
    y = at.y() + dy * (half_height + theme.px(5))
    x = min(max(x, rect.left() + half_width), rect.right() - half_width)
    y = min(max(y, rect.top() + half_height), rect.bottom() - half_height)
    backing = QRectF(x - half_width, y - half_height, 2 * half_width, 2 * half_height)
    painter.fillRect(backing, theme.translucent("paper", 0.65))
    draw_text(painter, x, y, label.text, theme, label.colour, (0.5, 0.5))


def _grip(handle: Handle, mapping: Mapping) -> QPointF | None:
    # A handle outside the plot waits at its edge, where it can still be caught.
    return mapping.inside(mapping.to_point(handle.at)) if np.isfinite(handle.at).all() else None


def _draw_handle(painter: QPainter, handle: Handle, mapping: Mapping, theme: Theme) -> None:
    if (centre := _grip(handle, mapping)) is not None:
        radius = _HANDLE_RADIUS * theme.scale
        painter.setPen(pen(theme.colour(handle.colour), 2.2 * theme.scale))
        painter.setBrush(theme.colour("paper"))
        painter.drawEllipse(centre, radius, radius)
        painter.drawEllipse(centre, radius / 6, radius / 6)


def handle_at(
    marks: Iterable[Mark], mapping: Mapping, pixel: QPointF, theme: Theme
) -> Handle | None:
    nearest, least = None, (_HANDLE_RADIUS + 5) * theme.scale
    for mark in marks:
        if isinstance(mark, Handle) and (centre := _grip(mark, mapping)) is not None:
            distance = math.hypot(centre.x() - pixel.x(), centre.y() - pixel.y())
            if distance <= least:
                nearest, least = mark, distance
    return nearest
