"""The mouse tools, on the real canvas."""

import math

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.svm import SVC

from playground import LinearKernel, PolynomialBasis
from playground.graphics.coordinates import Box
from playground.methods import CSvm, LeastSquares
from tests.scenes import labelled, real_rows, regression, sampled, svm
from tests.user import LEFT, MIDDLE, PLAIN, RIGHT

LINE = LeastSquares(PolynomialBasis(1))
HARD = CSvm(LinearKernel(), math.inf)
THREE = svm([(-1, -1), (1, -1), (-1, 1)], [-1, 1, 1], method=HARD)


def test_the_first_screen_shows_a_fit(user):
    x, t = user.workspace.xy.T
    assert user.fit.weights == pytest.approx(np.polyfit(x, t, 3)[::-1])
    assert user.sees("fit", (0.6, np.polyval(np.polyfit(x, t, 3), 0.6)))
    assert user.sees("truth", (0.25, 1))
    (points,) = user.items(pg.ScatterPlotItem)
    assert user.held_by(points) == pytest.approx(user.workspace.xy)
    assert isinstance(user.item("y(x)"), pg.PlotCurveItem)
    xs, ys = user.held_by(user.item("y(x)")).T
    assert ys == pytest.approx(np.polyval(np.polyfit(x, t, 3), xs), abs=1e-3)
    assert xs.min() < 0 < 1 < xs.max()
    assert "20 points" in user.contents.status.facts
    assert "β_ML" in user.contents.status.facts
    assert len(user.contents.equations.equations) == 2


def test_clicks_add_points_and_the_line_goes_through_them(user):
    user.start_from(regression([], [], method=LINE))
    assert user.frame.notice.name == "empty"
    user.click((0.2, -1))
    user.click((0.8, 1))
    assert user.workspace.xy == pytest.approx(np.array([(0.2, -1), (0.8, 1)]))
    assert user.frame.notice is None
    assert user.sees("series0", (0.2, -1))
    assert user.sees("fit", (0.5, 0))
    assert not user.sees("fit", (0.5, 0.5))


def test_the_fit_follows_a_drag_which_is_one_undo_step(user):
    user.start_from(regression([0.2, 0.8], [0, 0], method=LINE))
    start = user.workspace
    user.press((0.8, 0))
    for t in (0.4, 0.8, 1.2):
        user.move((0.8, t))
        user.settle()
        assert user.sees("fit", (0.5, t / 2))
        xs, ys = user.held_by(user.item("y(x)")).T
        assert ys == pytest.approx(t * (xs - 0.2) / 0.6)
        (points,) = user.items(pg.ScatterPlotItem)
        assert user.held_by(points) == pytest.approx(np.array([(0.2, 0), (0.8, t)]))
        assert user.workspace.view == start.view
    user.release((0.8, 1.2))
    user.keys("Ctrl+Z")
    assert user.workspace == start
    assert user.sees("fit", (0.5, 0))
    user.keys("Ctrl+Shift+Z")
    assert user.sees("fit", (0.5, 0.6))


def test_undo_in_the_middle_of_a_drag_ends_it(user):
    start = user.workspace
    user.press((0.6, 1.2))
    user.move((0.7, 1.2))
    user.keys("Ctrl+Z")
    user.move((0.9, 1.2))
    user.release((0.9, 1.2))
    assert user.workspace == start


def test_the_svm_draws_regions_boundary_margins_and_rings(user):
    user.start_from(THREE)
    assert user.sees("ink", (0.5, -1.5))
    assert user.held_by(user.item("y(x) = 0")).sum(axis=1) == pytest.approx(-1)
    margins = user.held_by(user.item("y(x) = ±1")).sum(axis=1) + 1
    assert np.abs(margins) == pytest.approx(1)
    assert margins.min() < 0 < margins.max()
    rings = user.item("support vector")
    assert user.held_by(rings) == pytest.approx(THREE.xy)
    sizes = [spot.size() for spot in rings.points()]
    assert sizes[0] > sizes[1] == sizes[2]
    pixels = user.pixels()
    for place, warmer in (((-2, -1.7), False), ((2, 1.5), True)):
        at = user.pixel(place).toPoint()
        red, _, blue = pixels[at.y(), at.x()]
        assert (red > blue) == warmer
    mapping = user.canvas.mapping
    across, up = (
        mapping.rect.width() / mapping.box.width,
        mapping.rect.height() / mapping.box.height,
    )
    assert across == pytest.approx(up)


def test_a_click_adds_the_chosen_class_and_a_right_click_the_other(user):
    user.start_from(svm([], [], method=CSvm(LinearKernel(), 1)))
    user.click((-1, 0))
    assert user.frame.notice.name == "one_class"
    user.click((1, 0), button=RIGHT)
    user.click((1, 1), modifiers=Qt.ShiftModifier)
    user.push(user.contents.toolbar.buttons["series1"])
    user.click((2, -1))
    assert user.workspace.points.classes.tolist() == [0, 1, 1, 1]
    oracle = SVC(kernel="linear", C=1, tol=1e-9).fit(user.workspace.xy, [0, 1, 1, 1])
    assert user.fit.weights == pytest.approx(oracle.coef_[0], abs=1e-5)


def test_multipliers_at_c_look_different(user):
    user.start_from(svm([(0, 0), (1, 0)], [-1, 1], method=CSvm(LinearKernel(), 0.1)))
    at_c = labelled(user.frame.layers.over, "support vector at its bound")
    free = labelled(user.frame.layers.over, "support vector")
    assert (len(at_c.xy), len(free.xy)) == (2, 0)
    assert at_c.shape != free.shape


def test_a_support_vector_clicked_twice_keeps_the_boundary_and_twins_look_alike(user):
    before = user.start_from(THREE).solution.fit
    user.click(user.pixel((-1, -1)) + QPointF(2, 1))
    assert user.workspace.xy[3].tolist() == [-1, -1]
    assert user.fit.weights == pytest.approx(before.weights)
    rings = labelled(user.frame.layers.over, "support vector")
    assert rings.size[0] == rings.size[3]


def test_inseparable_points_get_a_verdict_a_remedy_and_no_stale_boundary(user):
    user.start_from(THREE)
    user.click((1, 1))
    assert user.contents.banners.verdict.label.text() == "No line separates these points."
    assert not user.sees("ink", (0.5, -1.5))
    assert not user.items(pg.PlotCurveItem)
    assert len(labelled(user.frame.layers.over, "in conflict").xy) >= 3
    user.push("soft_margin")
    assert user.fit.status == "ok"
    assert not user.contents.banners.verdict.isVisible()


def test_one_place_with_both_classes_names_the_two_points(user):
    user.start_from(THREE)
    user.click((1, -1))
    assert user.frame.notice.text == "Points 2 and 4 share a place but not a class."


def test_nothing_arrives_after_a_fast_brush_stroke(user):
    start = user.workspace
    user.keys("B")
    user.press((0, 0))
    for x in np.tile([0.9, 0.1], 20):
        user.move((x, 1))
    user.release((0.1, 1))
    sprayed = user.workspace.points
    assert len(sprayed) > 1000
    QTest.qWait(50)
    assert user.workspace.points is sprayed
    assert len(user.fit.x) == len(sprayed)
    user.keys("Ctrl+Z")
    assert user.workspace == start


def test_erasing_an_old_point_and_undoing_brings_back_exactly_that_point(user):
    user.start_from(regression([], []))
    for x in (0.1, 0.3, 0.5, 0.7, 0.9, 1.0):
        user.click((x, x))
    six = user.workspace.points
    user.keys("E")
    user.click((0.1, 0.1))
    assert np.array_equal(user.workspace.xy, six.values[1:])
    user.keys("Ctrl+Z")
    assert user.workspace.points == six
    user.drag((0.2, 0.2), (0.8, 0.8), steps=1)
    assert user.workspace.xy[:, 0] == pytest.approx([0.1, 0.9, 1.0])


def test_a_box_selects_points_to_move_relabel_and_delete(user):
    user.start_from(svm([(-1, -1), (-1, 1), (1, 0), (2, 0)], [-1, -1, -1, 1]))
    user.push(user.contents.toolbar.buttons["select"])
    user.drag((-2, -2), (0, 1.5))
    assert user.store.selection.tolist() == [0, 1]
    rings = [user.held_by(item) for item in user.canvas.attention.rings.marks]
    assert rings == [pytest.approx(user.workspace.xy[:2])] * 2
    user.drag((-1, 1), (-1.5, 1.5))
    assert user.workspace.xy[:3] == pytest.approx(np.array([(-1.5, -0.5), (-1.5, 1.5), (1, 0)]))
    user.keys("L")
    assert user.workspace.points.classes.tolist() == [1, 1, 0, 1]
    user.keys("1")
    assert user.workspace.points.classes.tolist() == [0, 0, 0, 1]
    user.keys("Right")
    assert -1.5 < user.workspace.xy[0, 0] < -1.4
    user.keys("T")
    assert len(user.fit.points) == 2
    assert "of 2 held out" in user.contents.status.facts
    user.keys("Del")
    assert user.workspace.xy.tolist() == [[1, 0], [2, 0]]


def test_delete_takes_the_hovered_point(user):
    user.start_from(THREE)
    user.hover((1, -1))
    tip = user.canvas.attention.tip
    assert tip.isVisible()
    assert tip.text.toPlainText().splitlines() == [
        *("Point 2 · +1", "x₁ = 1", "x₂ = −1", "y(x) = 1", "aₙ = 0.5")
    ]
    user.keys("Del")
    assert user.workspace.xy.tolist() == [[-1, -1], [-1, 1]]
    assert not tip.isVisible()


def test_pan_zoom_and_fit_are_no_undo_steps_and_survive_undo(user):
    user.click((0.5, 1))
    home = user.canvas.mapping.box
    user.drag((0.5, 0), (0.7, 0.5), button=MIDDLE)
    assert user.workspace.view.centre == pytest.approx(home.shifted(-0.2, -0.5).centre)
    pixel = user.pixel((0.3, 0.2))
    user.scroll(pixel, 3)
    assert user.canvas.mapping.to_data(pixel) == pytest.approx((0.3, 0.2))
    assert user.workspace.view.width == pytest.approx(home.width / 1.2**3)
    zoomed = user.workspace.view
    user.keys("Ctrl+Z")
    assert (len(user.workspace.points), user.workspace.view) == (20, zoomed)
    user.keys("F")
    pixels, rect = user.canvas.mapping.to_pixels(user.workspace.xy), user.canvas.mapping.rect
    assert all(rect.contains(x, y) for x, y in pixels)
    assert (np.ptp(pixels, axis=0) > 0.7 * np.array(rect.size().toTuple())).all()


@pytest.mark.parametrize("notches", [-10, 10])
def test_curves_and_contours_are_recomputed_for_any_zoom(user, notches):
    user.start_from(THREE)
    for _ in range(5):
        user.scroll((0.5, -1.5), notches)
    box, boundary = user.canvas.mapping.box, labelled(user.frame.layers.under, "y(x) = 0")
    xy = real_rows(boundary.xy)
    assert np.abs(xy.sum(axis=1) + 1).max() < 1e-4 * box.width
    assert np.ptp(xy[:, 1]) > 0.5 * box.height
    user.keys("Ctrl+1")
    for _ in range(5):
        user.scroll((0.5, 0), notches)
    x = labelled(user.frame.layers.under, "y(x)").xy[:, 0]
    assert (x[0], x[-1]) == pytest.approx((user.workspace.view.left, user.workspace.view.right))
    assert len(x) > 400


def test_a_wild_curve_moves_no_axis_and_is_drawn_where_it_shows(user):
    x = np.linspace(0.4, 0.6, 21)
    user.start_from(
        regression(x, np.resize([0.5, -0.5], 21), method=LeastSquares(PolynomialBasis(20)))
    )
    assert np.abs(labelled(user.frame.layers.under, "y(x)").xy).max() > 1e12
    assert user.workspace.view == regression().view
    assert not user.sees("fit", (0.1, 1.5), within=20)
    assert user.sees("fit", (0.5, 0.5), within=12)


def test_a_crowd_of_points_is_painted_in_the_right_places(user):
    x = np.linspace(0, 0.4, 5000)
    user.start_from(regression(np.append(x, 0.9), np.append(0 * x, 1.3), method=LINE))
    assert user.sees("series0", (0.9, 1.3), within=0)
    assert not user.sees("series0", (0.9, 1.2))
    (points,) = user.items(pg.ScatterPlotItem)
    for place, alpha in (((0.9, 1.3), 255), ((0.2, 0), 255), ((0.9, 0), 0)):
        cell = points.crowd.mapFromScene(user.pixel(place))
        assert points.crowd.image[int(cell.y()), int(cell.x()), 3] == alpha


def test_editing_one_output_leaves_the_others_alone(user):
    before = user.start_from(sampled(regression(), "sine", outputs=2)).solution.fit.weights
    x, t = user.workspace.points.xy(1)[0]
    user.drag((x, t), (x + 0.1, t + 0.5))
    user.click((0.6, 1.5))
    assert user.workspace.active == 1
    assert user.fit.weights[:, 0] == pytest.approx(before[:, 0])
    assert user.fit.weights[:, 1] != pytest.approx(before[:, 1], rel=0.01)


@pytest.mark.parametrize(
    ("workspace", "start", "end", "on_ghost", "role"),
    [
        (regression([0.2, 0.8], [0, 0], method=LINE), (0.8, 0), (0.8, 1), (0.6, 0), "fit"),
        (THREE, (-1, -1), (-2, -1.8), (0.5, -1.5), "ink"),
    ],
)
def test_a_pinned_fit_stays_as_a_ghost(user, workspace, start, end, on_ghost, role):
    user.start_from(workspace)
    user.keys("P")
    user.drag(start, end)
    assert user.sees("accent", on_ghost, within=6)
    assert not user.sees(role, on_ghost)
    user.keys("P")
    assert user.sees("accent", on_ghost, within=6) and len(user.workspace.pins) == 2
    user.keys("Shift+P")
    assert not user.sees("accent", on_ghost, within=6)


def test_after_select_all_the_arrows_nudge_the_points_and_not_the_last_control(user):
    before = user.workspace
    user.activate()
    user.field("method.basis.degree").slider.setFocus()
    QTest.keyClick(user.window.focusWidget(), Qt.Key_A, Qt.ControlModifier)
    QTest.keyClick(user.window.focusWidget(), Qt.Key_Up)
    user.settle()
    assert user.workspace.method == before.method
    assert (user.workspace.xy[:, 1] > before.xy[:, 1]).all()


def test_a_drag_reuses_the_items_and_leaves_the_other_class_alone(user, monkeypatch):
    user.start_from(THREE)
    items, fed = set(user.canvas.scene().items()), []
    for name in ("−1", "+1"):
        item = user.item(name)

        def note(*arguments, name=name, set_mark=item.set_mark):
            fed.append(name)
            return set_mark(*arguments)

        monkeypatch.setattr(item, "set_mark", note)
    user.drag((-1, -1), (-1.5, -1.2))
    assert set(fed) == {"−1"}
    assert user.held_by(user.item("−1")) == pytest.approx(np.array([(-1.5, -1.2)]))
    assert set(user.canvas.scene().items()) == items


@pytest.mark.parametrize(
    "view",
    [
        Box(1e9 - 1, 1e9 + 1, -1, 1),
        Box(1, 1 + 2e-12, -1e-100, 1e-100),
        Box(-1e100, 1e100, 1e50, 1e50 + 2e38),
    ],
)
def test_the_points_and_the_fit_are_in_place_at_any_scale(user, view):
    assert view.drawable
    shares = np.array([(0.25, 0.25), (0.75, 0.75)])
    xy = (view.left, view.bottom) + shares * (view.width, view.height)
    user.start_from(regression(*xy.T, method=LeastSquares(PolynomialBasis(0)), view=view))
    rect = user.canvas.mapping.rect
    (points,) = user.items(pg.ScatterPlotItem)
    x, y = points.getData()
    assert x == pytest.approx(rect.left() + shares[:, 0] * rect.width(), abs=0.5)
    assert y == pytest.approx(rect.bottom() - shares[:, 1] * rect.height(), abs=0.5)
    assert user.item("y(x)").getData()[1] == pytest.approx(rect.center().y(), abs=0.5)
    assert all(user.sees("series0", place, within=0) for place in xy)
    assert user.sees("fit", rect.center())


def test_a_stale_fit_is_veiled_and_loses_its_rings_but_the_points_stay_clear(user, monkeypatch):
    user.start_from(THREE)
    assert not user.canvas.chart.veil.isVisible()
    monkeypatch.setattr(user.window.pipeline, "is_slow", True)
    assert not user.sees("ink", (0.5, -1.5))
    assert user.sees("series0", (-1, -1), within=0)
    assert user.item("y(x) = 0").isVisible()
    assert user.canvas.chart.veil.isVisible()
    assert not user.canvas.chart.over.marks


def test_the_brush_and_the_selecting_box_show_their_outlines(user):
    def outline():
        user.settle()
        return user.canvas.attention.tool.path().boundingRect()

    user.keys("B")
    user.hover((0.5, 1))
    assert outline().center().toTuple() == pytest.approx(user.pixel((0.5, 1)).toTuple())
    assert outline().width() == pytest.approx(52)
    user.push(user.contents.toolbar.buttons["select"])
    user.press((0.6, 1.5))
    user.move((0.9, 1))
    assert (outline().topLeft(), outline().bottomRight()) == tuple(
        map(user.pixel, [(0.6, 1.5), (0.9, 1)])
    )
    user.release((0.9, 1))
    assert outline().isEmpty()


def test_users_names_stay_text_on_the_axes_and_in_the_legend_and_the_tip(user):
    x, y, first, second = "<b>a</b>", "&lt; <br> b", "<i>", "<img src=x>"
    user.start_from(THREE.but(columns=(x, y), class_names=(first, second)))
    user.hover((1, -1))
    chart = user.canvas.chart
    assert [axis.label.toPlainText().strip() for axis in (chart.x_axis, chart.y_axis)] == [x, y]
    assert [label.item.toPlainText() for _, label in chart.legend.items[:2]] == [first, second]
    tip = user.canvas.attention.tip.text.toPlainText().splitlines()
    assert tip[:3] == [f"Point 2 · {second}", f"{x} = 1", f"{y} = −1"]


def test_the_second_click_of_a_double_click_adds_a_point_too(user):
    at = user.pixel((0.5, 1))
    user.click(at)
    second = QMouseEvent(QEvent.MouseButtonDblClick, at, at, LEFT, LEFT, PLAIN)
    QApplication.sendEvent(user.canvas.viewport(), second)
    user.release(at)
    assert len(user.workspace.points) == 22


def test_a_pinch_zooms(user):
    at, width = user.pixel((0.5, 0)), user.workspace.view.width
    pad = QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(Qt.ZoomNativeGesture, pad, 2, at, at, at, 0.25, QPointF())
    QApplication.sendEvent(user.canvas.viewport(), pinch)
    assert user.workspace.view.width == pytest.approx(width / 1.25)


def test_the_plots_leave_dropped_files_to_the_window(user):
    user.open_panel("bases")
    for view in (user.canvas, *user.panel.views):
        assert not (view.acceptDrops() or view.viewport().acceptDrops())


def test_after_a_drag_the_reading_is_of_the_place_where_it_ended(user):
    user.start_from(THREE)
    user.hover((-1, -1))
    user.drag((-1, -1), (-2, -1.8))
    assert user.store.pointer.cursor == pytest.approx((-2, -1.8), abs=0.02)
