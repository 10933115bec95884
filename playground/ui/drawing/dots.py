"""The item for dots: sprites on the screen, one image in a crowd, and true shapes in files."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray

from playground.graphics.marks import Dots
from playground.models.arrays import Floats, Indices
from playground.ui.drawing.items import InPixels, Medium
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.markers import Marker, marker, marker_image
from playground.ui.look.theme import Theme

# A scatter plot takes a few microseconds for each dot, and ten times that in a file.
_CROWD = 1500
_BATCH = 250
_FAINTEST_ALPHA = 32


@lru_cache(maxsize=256)
def _stamp(
    shape: str, colour: str, pixels: int, filled: bool, theme: Theme, density: float
) -> tuple[Indices, Indices, NDArray[np.uint32]]:
    """A marker's pixels, faintest first: their columns and rows from its centre, and RGBA."""
    look = marker(shape, colour, pixels, filled, theme)
    reach = math.ceil(look.size * density / 2)
    image = marker_image(look, 2 * reach + 1, density)
    rgba = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)
    order = np.argsort(rgba[:, 3])[np.count_nonzero(rgba[:, 3] < _FAINTEST_ALPHA) :]
    rows, columns = np.divmod(order, image.width())
    return columns - reach, rows - reach, rgba.view(np.uint32)[order, 0]


class DotsItem(InPixels, pg.ScatterPlotItem):  # type: ignore[misc]
    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__()
        self._theme, self._is_export = theme, medium != "screen"
        self.setExportMode(self._is_export)
        # The look and the sizes of the spots that it holds.
        self._held: object = None
        self.crowd = pg.ImageItem(axisOrder="row-major")
        self.crowd.setParentItem(self)
        self.crowd.hide()

    def set_mark(self, dots: Dots, mapping: Mapping) -> bool:
        places, rect, reach = mapping.to_pixels(dots.xy), mapping.rect, self._theme.px(16)
        x, y = places.T
        shown = (x > rect.left() - reach) & (x < rect.right() + reach)
        shown &= (y > rect.top() - reach) & (y < rect.bottom() + reach)
        # Whole pixels keep the sprites few, and a ring centred on its dot.
        sizes = np.maximum(np.rint(np.multiply(dots.size, self._theme.scale)), 1).astype(np.intp)
        self._dots, self._x, self._y = dots, x[shown], y[shown]
        self._sizes = np.broadcast_to(sizes, shown.shape)[shown]
        if not len(self._sizes):
            return False
        is_crowd = len(self._sizes) > _CROWD and not self._is_export
        self.crowd.setVisible(is_crowd)
        if is_crowd:
            self._held = None
            self.clear()
            self._set_crowd(self.getViewWidget().devicePixelRatioF())
        elif not self._is_export:
            self._set_spots(slice(None))
        return True

    def batches(self) -> Iterator[None]:
        """For a file it holds a few dots at a time, so that the window can work in between."""
        for first in range(0, len(self._sizes), _BATCH):
            self._set_spots(slice(first, first + _BATCH))
            yield

    def condense(self, density: float) -> None:
        """For a file too, show a crowd as one image, with this many pixels to each of its own."""
        if len(self._sizes) > _CROWD:
            self._set_crowd(density)
            self.crowd.show()
            self._sizes = self._sizes[:0]

    def _marker(self, size: int) -> Marker:
        dots = self._dots
        return marker(dots.shape, dots.colour, size, dots.filled, self._theme)

    def _set_spots(self, part: slice) -> None:
        sizes, x, y = self._sizes[part], self._x[part], self._y[part]
        first = self._marker(int(sizes[0]))
        before, self._held = self._held, (first, sizes.tobytes())
        if self._held == before:
            # Moving the spots where they lie spares looking up each one's sprite again.
            for held, new in zip(self.getData(), (x, y), strict=True):
                held[:] = new
            self.update()
            return
        style = first._asdict()
        if (sizes != sizes[0]).any():
            looks = [self._marker(size) for size in sizes.tolist()]
            style |= {"size": [look.size for look in looks], "pen": [look.pen for look in looks]}
        self.setData(x, y, **style)

    def _set_crowd(self, density: float) -> None:
        dots, sizes = self._dots, self._sizes
        reach = math.ceil(self._marker(int(sizes.max())).size * density / 2)
        x, y = (_cells(places, density) for places in (self._x, self._y))
        left, top = int(x.min()) - reach, int(y.min()) - reach
        width, height = int(x.max()) + reach + 1 - left, int(y.max()) + reach + 1 - top
        centres, layer = (y - top) * width + x - left, np.zeros(width * height, np.uint32)
        for size in np.flatnonzero(np.bincount(sizes)).tolist():
            taken = np.zeros(len(layer), bool)
            taken[centres[sizes == size]] = True
            corners = np.flatnonzero(taken) - reach * (width + 1)
            across, down, colours = _stamp(
                dots.shape, dots.colour, size, dots.filled, self._theme, density
            )
            # The most opaque pixels go last, and so win where markers overlap.
            offsets = (down + reach) * width + across + reach
            for offset, colour in zip(offsets.tolist(), colours, strict=True):
                layer[offset:][corners] = colour
        self.crowd.setImage(layer.view(np.uint8).reshape(height, width, 4), autoLevels=False)
        self.crowd.setRect(*(side / density for side in (left, top, width, height)))


def _cells(places: Floats, density: float) -> Indices:
    return np.floor(places * density).astype(np.intp)
