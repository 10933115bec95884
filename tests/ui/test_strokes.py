"""Our clipping, thinning and dashing, against Qt's own stroking of the whole path."""

import numpy as np
import pytest
from pyqtgraph.functions import arrayToQPath, ndarray_from_qimage
from PySide6.QtGui import QColor, QImage, QPainter
from scipy.ndimage import binary_dilation

from playground.ui.drawing.strokes import draw_line, pen

BLACK = QColor("black")


def inked(draw):
    image = QImage(200, 150, QImage.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.Antialiasing)
        draw(painter, image.rect().toRectF())
    return ndarray_from_qimage(image)[..., 0] < 128


@pytest.mark.parametrize("seed", range(10))
def test_a_line_covers_what_qt_would(qapp, seed):
    rng = np.random.default_rng(seed)
    turns = np.linspace(0, 6, 600)[:, None] * rng.uniform(0.5, 2, 2) + rng.uniform(0, 6, 2)
    xy = (100, 75) + np.sin(turns) * rng.uniform(40, 130, 2)
    xy[rng.integers(600, size=3)] = np.nan
    ours = inked(lambda painter, rect: draw_line(painter, xy, rect, pen(BLACK, 3)))
    qts = inked(lambda painter, _: painter.strokePath(arrayToQPath(*xy.T, "finite"), pen(BLACK, 3)))
    assert qts.any()
    assert not (ours & ~binary_dilation(qts, iterations=2)).any()
    assert not (qts & ~binary_dilation(ours, iterations=2)).any()


@pytest.mark.parametrize("width", [1.0, 1.2, 1.4, 1.5, 2.2])
@pytest.mark.parametrize(("dash", "period"), [("dashed", 7), ("dotted", 3.2)])
def test_a_line_may_end_exactly_where_a_dash_would_begin(qapp, width, dash, period):
    for count in range(1, int(195 / (period * width))):
        xy = np.array([(0, 75.5), (count * period * width, 75.5)])
        stroke = pen(BLACK, width, dash)
        ink = inked(
            lambda painter, rect, xy=xy, stroke=stroke: draw_line(painter, xy, rect, stroke)
        )
        assert ink[75, 0]
        assert not ink[:, int(xy[1, 0]) + 2 :].any()
