import numpy as np
import pytest

from playground import PolynomialBasis, SplineBasis, fit_regression
from playground.graphics.figures import Pointer
from playground.graphics.marks import Line
from playground.methods import LeastSquares
from playground.scene import edits
from playground.scene.pins import toggle_pin
from tests.scenes import labelled, regression, sheet_of, value_in

X = np.linspace(0, 1, 21)
T = np.sin(6 * X)
UNIT = np.eye(len(X))[4]
AT_POINT = Pointer(row=4)


def first_line(plot):
    return next(mark for mark in plot.marks if isinstance(mark, Line)).xy.T


def test_the_response_is_the_fit_of_a_unit_target():
    sheet = sheet_of(regression(X, T), "locality", AT_POINT)
    x, y = first_line(sheet.figures[1])
    assert y == pytest.approx(np.polyval(np.polyfit(X, UNIT, 3), x))
    design = np.vander(X, 4)
    leverage = (design @ np.linalg.pinv(design))[4, 4]
    assert value_in(sheet, "δₙ(xₙ)") == pytest.approx(leverage, rel=5e-3)


def test_the_lasso_is_not_linear_in_t_so_it_is_fitted_twice():
    basis = PolynomialBasis(5)
    sheet = sheet_of(regression(X, T, method=LeastSquares(basis, 0.3, 1)), "locality", AT_POINT)
    x, y = first_line(sheet.figures[1])
    raised, plain = (fit_regression(X, t, basis, 0.3, 1).predict(x) for t in (T + UNIT, T))
    assert y == pytest.approx(raised - plain)


def test_steps_are_local_where_the_pinned_polynomial_is_not():
    steps = LeastSquares(SplineBasis(5, 0, (0, 1)))
    sheet = sheet_of(toggle_pin(regression(X, T)).but(method=steps), "locality", AT_POINT)
    assert value_in(sheet, "|δₙ| far away") < 1e-12
    x, y = labelled(sheet.figures[1].marks, "pinned model").xy.T
    assert y == pytest.approx(np.polyval(np.polyfit(X, UNIT, 3), x))


def test_a_change_of_units_is_no_change_of_the_curve():
    pinned = toggle_pin(edits.fit_view(regression(2000 + 10 * X, T)))
    assert value_in(sheet_of(edits.standardize(pinned, True), "locality"), "largest |Δy|") < 1e-9


def test_pin_move_pin_again_and_unpin(user):
    user.start_from(regression(X, T, panel="locality"))
    user.push("pin")
    user.drag((X[10], T[10]), (X[10], 1.2))
    x, change = first_line(user.sheet.figures[0])
    now, then = np.polyfit(*user.workspace.xy.T, 3), np.polyfit(X, T, 3)
    assert change == pytest.approx(np.polyval(now - then, x))
    assert np.abs(change).max() > 0.05
    user.push("pin")
    assert value_in(user.sheet, "largest |Δy|") == 0
    user.push("unpin")
    assert user.workspace.pinned is None


def test_the_hovered_point_is_the_one_that_rises(user):
    user.start_from(regression(X, T, panel="locality"))
    assert user.hover((X[3], T[3])).sheet.figures[1].title == "If point 4 rose by 1"


def test_pinning_again_replaces_only_a_pin_of_the_same_model():
    def pinned(workspace, degree):
        workspace = workspace.but(method=LeastSquares(PolynomialBasis(degree)))
        return sheet_of(workspace, "locality").actions[0].edit(workspace)

    workspace = regression(X, T)
    for degree in (1, 2, 2, 1):
        workspace = pinned(workspace, degree)
    assert [pin.method.basis.degree for pin in workspace.pins] == [2, 1]
    for degree in (3, 4, 5):
        workspace = pinned(workspace, degree)
    assert [pin.method.basis.degree for pin in workspace.pins] == [1, 3, 4, 5]
