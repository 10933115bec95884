import numpy as np
import pytest
from sklearn.svm import SVC

from playground import PolynomialKernel
from playground.graphics.marks import Arrow, Line
from playground.methods import CSvm
from tests.panels.svm.duals import GRAM, MOONS, OPTIMUM, THREE, T, X, columns_of
from tests.scenes import real_rows, sampled, sheet_of, value_in


def test_primal_and_dual_meet_and_the_matrix_is_the_kernel():
    sheet = sheet_of(MOONS, "duality")
    assert value_in(sheet, "primal") == value_in(sheet, "dual") == pytest.approx(OPTIMUM, rel=1e-5)
    assert [value_in(sheet, name) for name in ("gap", "unknowns M", "unknowns N")] == [
        0,
        np.inf,
        40,
    ]
    order = np.argsort(T, kind="stable")
    assert sheet.figures[0].marks[0].values == pytest.approx(GRAM[np.ix_(order, order)])


def test_quadratic_weights_are_the_sum_over_the_support_vectors():
    oracle = SVC(C=1, kernel="poly", degree=2, gamma=1, coef0=0, tol=1e-10).fit(X, T)
    u, v = oracle.support_vectors_.T
    weights = np.array([u * u, 2**0.5 * u * v, v * v]) @ oracle.dual_coef_[0]
    sheet = sheet_of(MOONS.but(method=CSvm(PolynomialKernel(2, 0), 1)), "duality", view="weights")
    _, positive, negative, shown = columns_of(sheet).values()
    assert shown == pytest.approx(weights, abs=1e-4)
    assert positive - negative == pytest.approx(shown)
    assert value_in(sheet, "unknowns M") == 3


def test_a_constant_feature_has_no_weight():
    sheet = sheet_of(MOONS.but(method=CSvm(PolynomialKernel(2, 3), 1)), "duality", view="weights")
    names, *_, weights = columns_of(sheet).values()
    assert (names[0], weights[0]) == ("3", 0)
    assert weights[1:].all()


def test_a_large_matrix_is_a_subset_and_says_so():
    plot = sheet_of(sampled(MOONS, "moons", count=1000), "duality").figures[0]
    assert plot.marks[0].values.shape == (200, 200)
    assert "200 of 1,000" in plot.title


def test_the_matrix_is_linked_to_the_points_and_the_arrows_add_up(user):
    user.start_from(THREE.but(panel="duality"))
    user.hover((0, 2), user.panel.views[0])
    assert user.store.pointer.row == 2
    user.hover((3, 1))
    outline = [mark for mark in user.sheet.figures[0].marks if isinstance(mark, Line)][-1]
    assert set(real_rows(outline.xy)[:5, 1]) == {0.5, 1.5}
    user.pick("duality.view", "w as a sum")
    tips = [mark.xy[1] for mark in user.sheet.figures[0].marks if isinstance(mark, Arrow)]
    assert np.array(tips) == pytest.approx(np.array([(-1, -1), (0.5, -0.5), (1, 1), (1, 1)]))


def test_neither_problem_is_shown_without_its_constraints():
    primal, _, constraints = sheet_of(THREE, "duality").equations
    assert r"t_ny(\mathbf{x}_n)\geq 1" in primal.latex
    assert r"a_n\geq 0" in constraints.latex
    assert r"\xi_n=" in sheet_of(MOONS, "duality").equations[0].latex


def test_only_the_bands_along_the_gram_matrix_have_the_classes_colours(user):
    user.start_from(THREE.but(panel="duality"))
    view, edge = user.panel.views[0], -0.54
    assert user.sees("series0", (0, edge), view)
    assert user.sees("series1", (2, edge), view)
    cell = user.pixel((2.3, 2.3), view).toPoint()
    assert view.grab().toImage().pixelColor(cell).saturationF() < 0.15
