"""Typing a basis and a true curve in the window."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from playground import CustomBasis
from playground.scene import edits
from tests.scenes import labelled, real_rows, regression

TERMS = "method.basis.terms"


@pytest.fixture
def field(user):
    user.pick("method.basis", "Your own terms")
    user.activate()
    return user.field(TERMS)


def use_preset(user, field, index):
    menu = field.presets.menu()
    menu.popup(user.window.pos())
    QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(menu.actions()[index]).center())
    user.settle()


def test_typed_terms_are_fitted_and_undone_in_one_step(user, field):
    user.type_into(TERMS, "x, sin 2πx")
    x, t = user.workspace.xy.T
    expected = np.linalg.lstsq(np.c_[np.ones(20), x, np.sin(2 * np.pi * x)], t)[0]
    assert user.fit.weights == pytest.approx(expected)
    user.keys("Ctrl+Z")
    assert (user.fit.basis, field.box.toPlainText()) == (CustomBasis(), "x; x^2")


def test_a_slip_stays_to_be_mended_and_the_fit_stays_too(user, field):
    field.box.setFocus()
    user.type_into(TERMS, "x; <b>sin(x")
    assert field.box.hasFocus() and QApplication.activeModalWidget() is None
    assert field.slip.isVisible() and field.slip.text().startswith("“<b>sin(x”: ")
    assert field.slip.textFormat() == Qt.PlainText
    user.click((0.5, 0.5))
    user.slide("method.lam", 0.3)
    assert (user.fit.basis, field.box.toPlainText()) == (CustomBasis(), "x; <b>sin(x")
    user.type_into(TERMS, "x; sin(x)")
    assert (user.fit.basis.terms, field.slip.isVisible()) == ("x; sin(x)", False)


def test_leaving_the_box_takes_the_text_and_escape_gives_it_up(user, field):
    for key in (Qt.Key_Escape, Qt.Key_Tab):
        field.box.setFocus()
        QTest.keyClicks(field.box, "; exp x")
        QTest.keyClick(field.box, key)
    assert user.fit.basis.terms == "x; x^2; exp x"


def test_the_presets_and_a_box_that_shows_all_of_them(user, field):
    height = field.box.height()
    use_preset(user, field, 1)
    assert user.fit.basis.terms == "x; x^2; sin(2*pi*x); cos(2*pi*x)"
    use_preset(user, field, 0)
    assert (user.fit.basis.size, user.fit.rank) == (7, 7)
    assert user.fit.predict([0.2]) == pytest.approx(user.fit.predict([1.2]))
    assert field.box.height() > height and field.box.verticalScrollBar().maximum() == 0


def test_typed_terms_come_back_after_another_basis(user, field):
    user.type_into(TERMS, "exp x")
    user.pick("method.basis", "Gaussian")
    user.pick("method.basis", "Your own terms")
    use_preset(user, field, 2)
    assert user.fit.basis.terms == "exp x"


def test_undo_is_the_scenes_until_something_is_typed(user, field):
    field.box.setFocus()
    QTest.keyClicks(field.box, "2")
    QTest.keySequence(field.box, QKeySequence("Ctrl+Z"))
    assert (field.box.toPlainText(), user.fit.basis) == ("x; x^2", CustomBasis())
    QTest.keyClick(field.box, Qt.Key_Escape)
    field.box.setFocus()
    QTest.keySequence(field.box, QKeySequence("Ctrl+Z"))
    assert user.fit.basis.kind() == "polynomial"


def test_a_command_first_takes_in_half_typed_terms(user, field):
    field.box.setFocus()
    field.box.selectAll()
    QTest.keyClicks(field.box, "sin(x)")
    QTest.keySequence(field.box, QKeySequence("Ctrl+2"))
    assert user.store.scene.task == "svm"
    assert user.store.scene.regression.method.basis.terms == "sin(x)"


def test_unfinished_typing_never_reaches_a_scene_that_is_opened(user):
    user.pick("sample.shape", "Your own curve")
    user.activate()
    user.field("sample.curve").box.setFocus()
    QTest.keyClicks(user.field("sample.curve").box, "+1")
    edited = edits.remove_points(regression(), np.array([0]))
    user.start_from(edited)
    assert user.workspace == edited


def test_a_term_that_is_undefined_at_a_point_is_named_until_the_point_goes(user, field):
    user.type_into(TERMS, "x; log x")
    user.click((-0.03, 0))
    assert "“log x” is undefined at x = −0.03" in user.settle().notice.text
    assert "(point 21)" in user.frame.notice.text
    user.keys("Ctrl+Z")
    x, y = labelled(user.settle().layers.under, "y(x)").xy.T
    assert np.array_equal(np.isnan(y), x <= 0)


def true_curve(frame):
    return real_rows(labelled(frame.layers.under, "true curve").xy).T


def test_a_samples_true_curve_is_typed(user):
    user.pick("sample.shape", "Your own curve")
    user.type_into("sample.noise", "0")
    x, y = true_curve(user.type_into("sample.curve", "x² −"))
    assert y == pytest.approx(x * np.sin(4 * np.pi * x))
    user.type_into("sample.curve", "sqrt(x - 0.5)")
    assert "“sqrt(x - 0.5)” is undefined at x = " in user.field("sample.curve").slip.text()
    x, y = true_curve(user.type_into("sample.curve", "x² − 0.5"))
    assert y == pytest.approx(x**2 - 0.5)
    assert user.fit.weights == pytest.approx([-0.5, 0, 1, 0], abs=1e-9)
