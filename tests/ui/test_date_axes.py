"""What an axis of dates draws, at every zoom."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from playground.dates import parse_date
from playground.graphics.figures import Axis, Plot
from playground.ui.drawing.figures import PlotChart
from playground.ui.drawing.printing import on_paper
from playground.ui.look.theme import Theme


def drawn(item):
    """Each tick's text, and the box that its letters fill in the chart."""
    image = QImage(8, 8, QImage.Format_RGB32)
    with QPainter(image) as painter:
        _, _, texts = item.generateDrawSpecs(painter)
        metrics = QFontMetricsF(painter.font())
    boxes = (metrics.boundingRect(box, int(flags.value), text) for box, flags, text in texts)
    return [(text[2], item.mapRectToParent(box)) for text, box in zip(texts, boxes, strict=True)]


@pytest.mark.parametrize(
    ("low", "high", "texts", "name"),
    [
        ("1790", "2020", "1800|1850|1900|1950|2000", "t"),
        ("2019-11", "2020-12", "2019-11|2020-01|2020-03|2020-05|2020-07|2020-09|2020-11", "t"),
        ("2020-02-20", "2020-03-12", "2020-02-24|2020-03-02|2020-03-09", "t"),
        (
            "2020-02-28 13:00",
            "2020-02-29 13:00",
            "15:00|18:00|21:00|02-29|03:00|06:00|09:00|12:00",
            "t (2020-02-28)",
        ),
        (
            "2020-01-31 9:59:50",
            "2020-01-31 10:00:25",
            "09:59:50|10:00:00|10:00:10|10:00:20",
            "t (2020-01-31)",
        ),
    ],
)
def test_ticks_stand_at_round_places_in_the_calendar(qapp, low, high, texts, name):
    axis = Axis("t", parse_date(low), parse_date(high), dates=True)
    with on_paper(PlotChart(Theme()), QRectF(0, 0, 500, 300)) as chart:
        chart.set_plot(Plot(axis, Axis("", 0, 1), ()))
        ticks = drawn(chart.x_axis)
        assert "|".join(text for text, _ in ticks) == texts
        assert chart.x_axis.label.toPlainText().strip() == name
        if name == "t":
            frame = chart.box.geometry()
            shares = [(parse_date(text) - axis.low) / (axis.high - axis.low) for text, _ in ticks]
            places = [frame.left() + share * frame.width() for share in shares]
            assert [box.center().x() for _, box in ticks] == pytest.approx(places, abs=1.5)


@pytest.mark.parametrize(("width", "scale"), [(280, 1), (460, 1), (1100, 1), (700, 1.5)])
def test_texts_neither_touch_nor_leave_the_chart(qapp, width, scale):
    rng = np.random.default_rng(width)
    area = QRectF(0, 0, width, 300)
    with on_paper(PlotChart(Theme(scale=scale)), area) as chart:
        for span in np.geomspace(1e-9, 3e4, 150):
            low = rng.uniform(1900, 2100) - span / 2
            axis = Axis("t", low, low + span, dates=True)
            chart.set_plot(Plot(axis, axis if rng.random() < 0.5 else Axis("", 0, 1, ticks=()), ()))
            across, up = drawn(chart.x_axis), drawn(chart.y_axis)
            assert across, axis
            for ticks in (across, up):
                assert all(0 <= box.left() < box.right() <= width for _, box in ticks), axis
                assert not any(a.intersects(b) for (_, a), (_, b) in combinations(ticks, 2)), axis


@pytest.mark.parametrize(
    ("low", "high"), [(-0.5, 1.5), (9999.9, 10_000.1), (-1e100, 1e100), (2021, 2020), (-5, -4.9)]
)
def test_an_axis_may_leave_the_calendar_or_run_backwards(qapp, low, high):
    axis = Axis("t", low, high, dates=True)
    with on_paper(PlotChart(Theme()), QRectF(0, 0, 500, 300)) as chart:
        chart.set_plot(Plot(axis, axis, ()))
        assert min(len(drawn(chart.x_axis)), len(drawn(chart.y_axis))) >= 2
