"""The sidebar, the points table and the weights."""

import math

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from playground.methods import CSvm, method_choice
from playground.models.kernels import KERNELS
from playground.models.regression import BASES
from playground.panels import panels_of
from playground.ui.controls.fields import Field
from playground.ui.dialogs.shortcuts import ShortcutSheet
from tests.scenes import labelled, regression, svm
from tests.slides import SCREENS, present
from tests.user import LEFT


def visible_fields(user):
    return {field.objectName() for field in user.window.findChildren(Field) if field.isVisible()}


def test_bishops_table_appears_under_the_canvas(user):
    user.pick("sample.shape", "Bishop's ten points")
    shown = user.contents.weights.cells.weights.values[0]
    assert shown == pytest.approx([0.31, 7.99, -25.43, 17.37], abs=0.006)
    user.type_into("method.basis.degree", 9)
    assert user.fit.weights[:3] == pytest.approx([0.35, 232.37, -5321.83], rel=2e-3)
    assert "β_ML = ∞" in user.contents.status.facts


def test_hovering_a_weight_draws_its_term(user):
    cells = user.contents.weights.cells
    x, y = labelled(user.hover(cells.cell(2).center(), cells).layers.under, "w₂ φ₂(x)").xy.T
    assert y == pytest.approx(user.fit.weights[2] * x**2)


def test_only_controls_that_apply_are_in_sight(user):
    assert not {"method.q", "method.basis.width", "method.C"} & visible_fields(user)
    user.pick("method.basis", "Gaussian")
    user.slide("method.lam", 0.7)
    assert {"method.q", "method.basis.width", "method.penalize_bias"} <= visible_fields(user)
    assert "method.basis.degree" not in visible_fields(user)
    user.slide("method.lam", 0)
    assert (user.workspace.method.lam, user.field("method.lam").box.text()) == (0, "off")


def test_every_basis_kernel_and_method_can_be_chosen(user):
    for index, kind in enumerate(BASES):
        user.pick("method.basis", index)
        assert (type(user.fit.basis), user.fit.status) == (kind, "ok")
    for task in ("Ctrl+1", "Ctrl+2"):
        user.keys(task)
        for index, kind in enumerate(method_choice(user.workspace.task).kinds):
            user.pick("method", index)
            assert (type(user.workspace.method), user.fit.status) == (kind, "ok")
    user.pick("method", 0)
    for index, kind in enumerate(KERNELS):
        user.pick("method.kernel", index)
        assert (type(user.fit.kernel), user.fit.status) == (kind, "ok")


def test_the_span_stays_put_while_a_point_is_dragged(user):
    user.pick("method.basis", "Gaussian")
    span = user.fit.basis.span
    leftmost = user.workspace.xy[user.workspace.xy[:, 0].argmin()]
    user.drag(leftmost, (0.3, 0))
    assert user.fit.basis.span == span
    user.push(user.field("method.basis.span").from_data)
    assert user.fit.basis.span[0] == user.workspace.xy[:, 0].min()
    user.type_into(user.field("method.basis.span").boxes[1], "2,5")
    assert user.fit.basis.span == (user.workspace.xy[:, 0].min(), 2.5)


def test_the_lasso_gives_exact_zeros(user):
    user.type_into("method.basis.degree", 9)
    user.type_into("method.lam", "−3")
    user.type_into("method.q", 1)
    assert user.workspace.method.lam == math.exp(-3)
    assert 0 < np.count_nonzero(user.fit.weights) < 7


def test_the_end_of_the_c_slider_is_the_hard_margin_and_one_undo_step(user):
    user.keys("Ctrl+2")
    start = user.workspace
    user.slide("method.C", 1)
    assert (user.fit.C, user.field("method.C").box.text()) == (math.inf, "∞")
    user.keys("Ctrl+Z")
    assert user.workspace == start
    assert not user.store.history.can_undo


def test_a_slider_works_from_the_keyboard(user):
    QTest.keyClick(user.field("method.basis.degree").slider, Qt.Key_Right)
    assert user.fit.basis.degree == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [("abc", "not a number"), ("-1", "C must be"), ("nan", "C must be"), ("1,000", "ambiguous")],
)
def test_a_bad_typed_value_is_explained_and_changes_nothing(user, text, cause):
    user.keys("Ctrl+2")
    user.type_into("method.C", text)
    assert cause in user.message.text
    assert (user.workspace.method, user.field("method.C").box.text()) == (CSvm(), "10")


def test_each_workspace_keeps_its_own_points_and_settings(user):
    user.click((0.5, 1))
    first = user.workspace
    user.push(user.contents.toolbar.buttons["svm"])
    user.push(user.contents.toolbar.buttons["clear"])
    assert user.frame.notice.name == "empty"
    user.push(user.contents.toolbar.buttons["regression"])
    assert user.workspace == first


def test_samples_follow_n_noise_and_draw_again(user):
    user.type_into("sample.count", 50)
    user.type_into("sample.noise", 0)
    x, t = user.workspace.xy.T
    assert (len(x), t) == (50, pytest.approx(np.sin(2 * np.pi * x)))
    user.push(user.contents.sidebar.again)
    assert not np.array_equal(user.workspace.xy[:, 0], x)


def test_the_show_switches(user):
    user.push(user.field("shown.residuals").box)
    assert len(labelled(user.frame.layers.under, "residual").xy) == 3 * 20
    band = labelled(user.frame.layers.under, "± 1/√β").xy[:, 1]
    assert band[-1] - band[0] == pytest.approx(2 * user.fit.rms)
    user.push(user.field("shown.truth").box)
    assert not user.sees("truth", (0.25, 1))


def test_standardising_keeps_the_axes_and_stays_fixed_during_a_drag(user):
    user.keys("Ctrl+2")
    user.push(user.field("scaling").box)
    scaling = user.workspace.scaling
    assert user.fit.points.std(axis=0) == pytest.approx([1, 1])
    ring = user.workspace.xy[user.fit.support[0]]
    user.drag(ring, (0, 1.9))
    assert user.workspace.scaling == scaling
    assert user.sees("series0", (0, 1.9)) or user.sees("series1", (0, 1.9))


def test_a_third_class_can_be_added(user):
    user.start_from(svm([(-1, 0), (1, 0)], [-1, 1]))
    user.push(user.contents.toolbar.buttons["add_class"])
    user.click((0, 1.5))
    assert user.fit.predictions.tolist() == [0, 1, 2]
    user.pick("method.strategy", "One against the rest")
    assert [machine.negative for machine in user.fit.machines] == [None] * 3


def test_an_infeasible_nu_is_explained_and_mended(user):
    user.start_from(svm([(-1, 0), (1, 0), (1, 1), (2, 0), (2, 1)], [-1, 1, 1, 1, 1]))
    user.pick("method", "ν-SVM")
    user.type_into("method.nu", 0.9)
    assert "about 0.4 here" in user.frame.notice.text
    user.push("lower_nu")
    assert user.fit.status == "ok"


def type_in_cell(user, row, column, text):
    table = user.contents.points
    index = table.model().index(row, column)
    table.scrollTo(index)
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
    QTest.mouseDClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
    user.type_into(table.findChild(QLineEdit), text)


def test_the_points_table_takes_exact_coordinates(user):
    user.start_from(svm([(-1, 0), (1, 0)], [-1, 1]))
    tabs = user.contents.tabs.tabBar()
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
    type_in_cell(user, 1, 1, "0.123456789012")
    assert user.store.selection.tolist() == [1]
    type_in_cell(user, 2, 0, "3")
    assert len(user.workspace.points) == 2
    type_in_cell(user, 2, 1, "−2")
    type_in_cell(user, 2, 2, "1")
    assert user.workspace.xy.tolist() == [[-1, 0], [1, 0.123456789012], [3, -2]]
    assert user.workspace.points.classes.tolist() == [0, 1, 1]
    type_in_cell(user, 0, 0, "inf")
    assert "infinity" in user.message.text
    assert user.workspace.xy[0, 0] == -1


def tab_stops(user):
    user.activate()
    user.contents.toolbar.buttons["regression"].setFocus()
    seen = []
    while (widget := QApplication.focusWidget()) not in seen:
        seen.append(widget)
        QTest.keyClick(widget, Qt.Key_Tab)
    return seen


@pytest.mark.parametrize("task", ["regression", "svm"])
def test_tab_goes_from_toolbar_to_sidebar_to_canvas_to_panel_and_all_have_names(user, task):
    user.start_from(user.store.scene.of(task))
    user.pick("method", 1)
    for key in panels_of(task):
        user.start_from(user.workspace.but(panel=key))
        stops, contents = tab_stops(user), user.contents
        parts = [contents.toolbar, contents.tabs, contents.canvas, contents.weights, contents.panel]
        order = [next(n for n, p in enumerate(parts) if p is w or p.isAncestorOf(w)) for w in stops]
        assert order == sorted(order), key
        heights = [
            w.mapTo(contents, w.rect().center()).y()
            for w in stops
            if contents.sidebar.isAncestorOf(w)
        ]
        assert heights == sorted(heights)
        for widget in stops:
            assert widget.accessibleName() or (
                isinstance(widget, QAbstractButton) and widget.text()
            )


def test_the_shortcut_sheet_lists_every_shortcut(user):
    user.keys("F1")
    (sheet,) = (w for w in user.window.findChildren(QWidget) if w.inherits("QDialog"))
    texts = {label.text() for label in sheet.findChildren(QWidget) if label.inherits("QLabel")}
    assert {"Ctrl+Z", "Undo", "F5", "Present", "PgDown", "Next step"} <= texts


@pytest.mark.parametrize("size", SCREENS)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_shortcut_sheet_fits_the_screen_at_any_text_size(new_user, size, language):
    user = new_user(home=None, size=size)
    user.menu(f"language_{language}")
    for enlarge in (lambda: None, lambda: present(user, size), lambda: user.keys(*["Ctrl+="] * 3)):
        enlarge()
        user.keys("F1")
        sheet = user.visible(ShortcutSheet, None)
        assert sheet.width() <= size[0]
        # With a title bar.
        assert sheet.height() + 30 <= size[1]
        assert min(label.font().pixelSize() for label in sheet.findChildren(QLabel)) >= 12
        sheet.close()


def test_a_refusal_takes_no_clicks_and_goes_with_the_next_edit(user):
    user.type_into("method.basis.degree", "abc")
    QTest.mouseClick(user.contents.banners.message.label, LEFT)
    assert (len(user.workspace.points), user.message.name) == (20, "refused")
    user.click((0.5, 0))
    assert user.message is None


@pytest.mark.parametrize("first", [0, 1.7e9])
def test_the_points_table_tells_values_apart_and_cuts_none_off(user, first):
    x = first + np.linspace(-0.7, 3, 5)
    user.start_from(regression(x, np.outer(-x, [1, 1e-3, 2, 3])))
    user.contents.tabs.setCurrentIndex(1)
    table = user.contents.points
    for column in range(5):
        texts = [table.lines.text(row, column) for row in range(5)]
        assert len(set(texts)) == 5
        assert (
            max(map(table.fontMetrics().horizontalAdvance, texts)) < table.columnWidth(column) - 6
        )
