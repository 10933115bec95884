"""The item for a handle, and finding the handle under the mouse."""

import math
from collections.abc import Iterable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath

from playground.graphics.marks import Handle, Mark
from playground.ui.drawing.items import Medium
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.strokes import pen
from playground.ui.look.theme import Theme

_HANDLE_RADIUS = 7


def _grip(handle: Handle, mapping: Mapping) -> QPointF | None:
    # A handle outside the plot waits at its edge, where it can still be caught.
    return mapping.inside(mapping.to_point(handle.at)) if np.isfinite(handle.at).all() else None


class HandleItem(pg.TargetItem):  # type: ignore[misc]
    """It never moves itself: a drag edits the scene, and the next frame brings its new place."""

    def __init__(self, theme: Theme, medium: Medium) -> None:
        rings = QPainterPath()
        rings.setFillRule(Qt.FillRule.WindingFill)
        for radius in (1, 1 / 6):
            rings.addEllipse(QPointF(), radius, radius)
        size = _HANDLE_RADIUS * theme.scale
        super().__init__(size=size, symbol=rings, brush=theme.colour("paper"), movable=False)
        self._theme = theme

    def set_mark(self, handle: Handle, mapping: Mapping) -> bool:
        if (centre := _grip(handle, mapping)) is None:
            return False
        self.setPen(pen(self._theme.colour(handle.colour), 2.2 * self._theme.scale))
        self.setPos(centre)
        return True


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
