"""What the items of all kinds of mark share."""

from typing import Any, Literal, Protocol

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF

from playground.ui.drawing.mapping import Mapping
from playground.ui.look.theme import Theme

# The screen needs speed; a file needs true shapes, and a vector file also whole paths.
Medium = Literal["screen", "bitmap", "vector"]
_EVERYWHERE = QRectF(-1e5, -1e5, 2e5, 2e5)
_ACROSS_AND_DOWN = pg.Point(1, 0), pg.Point(0, 1)


class MarkItem(Protocol):
    """A pyqtgraph item that draws one mark after another of the same type."""

    def __init__(self, theme: Theme, medium: Medium) -> None: ...

    def set_mark(self, mark: Any, mapping: Mapping) -> bool:
        """Take the mark's data, in pixels, and say whether any of it is in sight."""


class InPixels:
    """Spares pyqtgraph measuring an item in every frame: its view box only clips."""

    def boundingRect(self) -> QRectF:
        return _EVERYWHERE

    def pixelVectors(self) -> tuple[QPointF, QPointF]:
        return _ACROSS_AND_DOWN
