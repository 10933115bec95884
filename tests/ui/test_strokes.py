"""Our clipping, thinning and dashing, against Qt's own stroking of the whole path."""

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from scipy.ndimage import binary_dilation

from playground.graphics.coordinates import Box
from playground.graphics.marks import Line
from playground.ui.drawing.lines import LineItem
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.strokes import pen
from playground.ui.look.theme import Theme

PIXELS = Mapping(Box(0, 200, 150, 0), QRectF(0, 0, 200, 150))
INK = Theme().colour("ink")


def inked(draw):
    image = QImage(200, 150, QImage.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.Antialiasing)
        draw(painter)
    return np.frombuffer(image.constBits(), np.uint8).reshape(150, 200, 4)[..., 0] < 144


def inked_by_item(line, medium="screen"):
    item = LineItem(Theme(), medium)
    assert item.set_mark(line, PIXELS)
    return inked(lambda painter: item.paint(painter, None, None))


@pytest.mark.parametrize("medium", ["screen", "vector"])
@pytest.mark.parametrize("seed", range(10))
def test_a_line_covers_what_qt_would(qapp, seed, medium):
    rng = np.random.default_rng(seed)
    turns = np.linspace(0, 6, 600)[:, None] * rng.uniform(0.5, 2, 2) + rng.uniform(0, 6, 2)
    xy = (100, 75) + np.sin(turns) * rng.uniform(40, 130, 2)
    xy[rng.integers(600, size=3)] = np.nan
    ours = inked_by_item(Line(xy, width=3), medium)
    qts = inked(lambda painter: painter.strokePath(pg.arrayToQPath(*xy.T, "finite"), pen(INK, 3)))
    assert qts.any()
    assert not (ours & ~binary_dilation(qts, iterations=2)).any()
    assert not (qts & ~binary_dilation(ours, iterations=2)).any()


@pytest.mark.parametrize("width", [1.0, 1.2, 1.4, 1.5, 2.2])
@pytest.mark.parametrize(("dash", "period"), [("dashed", 7), ("dotted", 3.2)])
def test_a_line_may_end_exactly_where_a_dash_would_begin(qapp, width, dash, period):
    for count in range(1, int(195 / (period * width))):
        xy = np.array([(0, 75.5), (count * period * width, 75.5)])
        ink = inked_by_item(Line(xy, width=width, dash=dash))
        assert ink[75, 0]
        assert not ink[:, int(xy[1, 0]) + 2 :].any()
