"""What the pyqtgraph items of a plot hold, for each kind of mark and axis."""

import math
from typing import get_args

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Plot
from playground.graphics.marks import Area, Arrow, Dots, Handle, Image, Label, Line, Mark, Rule
from playground.ui.drawing.figures import PlotChart, plot_mapping
from playground.ui.drawing.marks import ITEMS
from playground.ui.drawing.view import ChartView
from playground.ui.look.theme import Theme
from tests.scenes import frame_of

UNIT = Axis("", 0, 1)


class Easel(ChartView):
    def __init__(self, theme):
        chart = PlotChart(theme)
        super().__init__(chart)
        self.chart = chart
        self.resize(380, 300)

    def fill_chart(self):
        self.chart.set_plot(self.figure)

    def draw(self, plot):
        self.figure = plot
        self.mapping = plot_mapping(plot, QRectF(self.rect()), self.chart.theme)
        return self.grab().toImage()

    def item_for(self, mark, x=UNIT, y=UNIT):
        self.draw(Plot(x, y, [mark]))
        (item,) = self.chart.marks.marks
        return item

    def place(self, pixel):
        return pytest.approx(self.mapping.to_data(pixel))


@pytest.fixture
def new_easel(qapp):
    easels = []
    yield lambda scale=1.0: easels.append(Easel(Theme(scale=scale))) or easels[-1]
    for easel in easels:
        delete(easel)


@pytest.fixture
def easel(new_easel):
    return new_easel()


def ticks_drawn(axis):
    """Each tick's text, and its distance along the axis."""
    image = QImage(1, 1, QImage.Format_RGB32)
    with QPainter(image) as painter:
        _, ticks, texts = axis.generateDrawSpecs(painter)
    along = 1 if axis.orientation == "left" else 0
    return {text: start[along] for (_, start, _), (_, _, text) in zip(ticks, texts, strict=True)}


def test_every_kind_of_mark_has_a_pyqtgraph_item():
    assert set(ITEMS) == set(get_args(Mark))
    assert all(issubclass(item, pg.GraphicsItem) for item in ITEMS.values())


def test_a_line_that_leaves_by_far_is_cut_near_the_frame(easel):
    item = easel.item_for(Line(np.array([(0.5, -1e12), (0.5, 1e12), (np.nan, 0), (9, 9), (8, 8)])))
    x, y = item.getData()
    rect = easel.mapping.rect
    assert x == pytest.approx(rect.center().x())
    assert y == pytest.approx([rect.bottom(), rect.top()], abs=9)


def test_an_area_inside_another_is_a_hole(easel):
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (np.nan, np.nan)])
    path = easel.item_for(Area(0.5 + np.vstack([0.4 * square, 0.1 * square]))).getPath()
    inside = [path.contains(easel.mapping.to_point((x, 0.5))) for x in (0.05, 0.2, 0.5)]
    assert inside == [False, True, False]


def test_a_rule_crosses_the_plot_whichever_way_the_last_one_did(easel):
    for rule in (Rule(x=0.25), Rule(y=0), Rule(x=0)):
        item, rect = easel.item_for(rule), easel.mapping.rect
        box = item.sceneBoundingRect()
        if rule.x is None:
            assert (box.left(), box.right()) == pytest.approx((rect.left(), rect.right()))
            assert easel.place(box.center()) == (0.5, rule.y)
        else:
            assert (box.top(), box.bottom()) == pytest.approx((rect.top(), rect.bottom()))
            assert easel.place(box.center()) == (rule.x, 0.5)
    assert not any(easel.item_for(Rule(x=x)).isVisible() for x in (1e12, math.inf, math.nan))


def test_an_arrows_head_lies_at_its_tip_and_points_there(easel):
    head = easel.item_for(Arrow(np.array([(0.5, 0.2), (0.5, 0.8)]))).head
    box = head.sceneBoundingRect()
    assert easel.place(QPointF(box.center().x(), box.top())) == (0.5, 0.8)
    far = easel.item_for(Arrow(np.array([(0.5, 0.2), (0.5, 1e12)])))
    assert far.isVisible()
    assert not far.head.isVisible()


def test_a_handle_outside_waits_at_the_edge(easel):
    assert easel.place(easel.item_for(Handle("a", (7, 0.25), print)).pos()) == (1, 0.25)
    assert not easel.item_for(Handle("a", (math.nan, 0), print)).isVisible()


def test_a_label_is_plain_text_and_stays_inside(easel):
    item = easel.item_for(Label((1, 0.5), "<b>&amp;</b>"))
    assert item.toPlainText() == "<b>&amp;</b>"
    assert easel.mapping.rect.contains(item.sceneBoundingRect())
    assert not easel.item_for(Label((2, 0.5), "outside")).isVisible()


@pytest.mark.parametrize("scale", [1, 1.5])
def test_dots_have_their_own_sizes_and_those_out_of_sight_are_left_out(new_easel, scale):
    easel = new_easel(scale)
    xy = np.array([(0.2, 0.2), (np.nan, 0), (5, 5), (0.8, 0.4)])
    for sizes in ([10, 1, 1, 20], [20, 1, 1, 10]):
        spots = easel.item_for(Dots(xy, size=np.array(sizes))).points()
        assert [easel.place(spot.pos()) for spot in spots] == [(0.2, 0.2), (0.8, 0.4)]
        widths = [spot.size() * spot.symbol().boundingRect().width() for spot in spots]
        assert widths == pytest.approx([scale * sizes[0], scale * sizes[3]])


def test_a_crowd_looks_like_its_dots_one_by_one(easel):
    xy, sizes = np.array([(0.203, 0.307), (0.707, 0.603)]), np.array([9, 21])
    few, many = (
        easel.draw(Plot(UNIT, UNIT, [Dots(xy.repeat(n, 0), "fit", "triangle", sizes.repeat(n))]))
        for n in (1, 1000)
    )
    (item,) = easel.chart.marks.marks
    assert item.crowd.isVisible()
    a, b = (np.frombuffer(image.constBits(), np.uint8).astype(int) for image in (few, many))
    assert np.abs(a - b).max() < 32


@pytest.mark.parametrize(("y", "upper"), [(UNIT, 1), (Axis("", 1, 0), 0)])
def test_a_heat_map_has_its_rows_the_right_way_up_and_its_numbers(easel, y, upper):
    values = np.array([[-1.0, 0.0], [1.0, np.nan]])
    item = easel.item_for(Image(values, Box(0, 1, 0, 1), "diverging", (-1, 1), True), y=y)
    assert item.sceneBoundingRect() == easel.mapping.rect
    assert item.image[0].tolist() == [[0, 127], [254, 255]][upper]
    cell = next(cell for cell, text, _ in item.numbers if text == "−1")
    assert easel.place(cell.center()) == (0.25, 0.25)


def test_class_regions_have_their_classes_colours(easel):
    regions = Image(np.array([[0.0, 1, 2, np.nan]]), Box(0, 1, 0, 1), "classes")
    image = easel.draw(Plot(UNIT, UNIT, [regions]))
    for k, role in enumerate(["series0", "series1", "series2", "paper"]):
        colour = image.pixelColor(easel.mapping.to_point(((k + 0.5) / 4, 0.5)).toPoint())
        assert colour.getRgb() == pytest.approx(Theme().colour(role, 0.15).getRgb(), abs=2)


@pytest.mark.parametrize(
    ("axis", "shares", "name"),
    [
        (Axis("x", -0.3, 0.3), {"−0.2": 1 / 6, "0": 0.5, "0.2": 5 / 6}, "x"),
        (Axis("x", 2, 0, whole=True), {"0": 1, "1": 0.5, "2": 0}, "x"),
        (Axis("C", -1, 1, log=True), {"10⁻¹": 0, "10⁰": 0.5, "10¹": 1}, "C"),
        (
            Axis("", 0, 4, ticks=((1, "<b>"), (4, "W" * 9), (5, "out"))),
            {"<b>": 0.25, "W" * 9: 1},
            "",
        ),
        (Axis("x", 1e9 - 1, 1e9 + 1, whole=True), {"−1": 0, "0": 0.5, "1": 1}, "x − 1000000000"),
    ],
)
def test_ticks(easel, axis, shares, name):
    easel.resize(330, 190)
    easel.draw(Plot(axis, axis, ()))
    rect, chart = easel.mapping.rect, easel.chart
    across = {text: share * rect.width() for text, share in shares.items()}
    up = {text: (1 - share) * rect.height() for text, share in shares.items()}
    assert ticks_drawn(chart.x_axis) == pytest.approx(across, abs=0.01)
    assert ticks_drawn(chart.y_axis) == pytest.approx(up, abs=0.01)
    assert chart.x_axis.label.toPlainText().strip() == name


def test_a_legend_flows_into_rows_above_the_plot_and_forgets_old_names(easel):
    names = [f"the curve number {n}" for n in range(5)]
    for count, rows in ((5, 3), (2, 1)):
        easel.draw(Plot(UNIT, UNIT, [Rule(0.5, label=name) for name in names[:count]]))
        labels = [label.item for _, label in easel.chart.legend.items if label.isVisible()]
        boxes = [label.sceneBoundingRect() for label in labels]
        assert [label.toPlainText() for label in labels] == names[:count]
        assert len({box.top() for box in boxes}) == rows
        assert all(QRectF(0, 0, 380, easel.mapping.rect.top()).contains(box) for box in boxes)


def test_reused_items_keep_nothing_of_earlier_plots(new_easel):
    reused = new_easel()
    for name in BUNDLED_LESSONS:
        for step in bundled_lesson(name).steps:
            sheet = frame_of(step.scene.workspace).sheet
            for plot in sheet.figures if sheet else ():
                if isinstance(plot, Plot):
                    assert reused.draw(plot) == new_easel().draw(plot), step.title


def test_the_wheel_is_left_to_the_panel_around_a_plot(easel):
    at = QPointF(100, 100)
    turn = QWheelEvent(
        at, at, QPoint(), QPoint(0, 120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(easel.viewport(), turn)
    assert not turn.isAccepted()


@pytest.mark.parametrize("scale", [1, 1.4])
@pytest.mark.parametrize(
    ("name", "is_upright"),
    [("t", True), ("x₂", True), ("w₁", True), ("ill", True), ("WW", False), ("accel", False)],
)
def test_an_axis_name_is_upright_if_it_fits_beside_the_numbers(new_easel, scale, name, is_upright):
    easel = new_easel(scale)
    easel.draw(Plot(UNIT, Axis(name, 0, 1), []))
    assert easel.chart.y_axis.label.rotation() == (0 if is_upright else -90)
