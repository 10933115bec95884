"""With balanced class weights each point has a bound of its own."""

import numpy as np
from pytest import approx
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from playground import GaussianKernel
from playground.methods import CSvm
from playground.models.svm.teaching.ascent import ascend
from tests.panels.svm import duals
from tests.scenes import labelled, real_rows, sheet_of, svm, value_in

KEPT = (duals.T < 0) | (np.arange(40) < 16)
X, T = duals.X[KEPT], duals.T[KEPT]
LOPSIDED = svm(X, T, method=CSvm(GaussianKernel(1.0), 1, "balanced"))
BOUNDS = np.where(T < 0, 28 / 40, 28 / 16)
ORACLE = SVC(C=1, gamma=0.5, class_weight="balanced", tol=1e-10).fit(X, T)
SIGNED = ORACLE.dual_coef_[0]
SQUARED_NORM = SIGNED @ rbf_kernel(ORACLE.support_vectors_, gamma=0.5) @ SIGNED
CHARGE = BOUNDS @ np.maximum(1 - T * ORACLE.decision_function(X), 0)


def test_the_climb_ends_at_the_weighted_optimum_which_always_lies_between_its_curves():
    optimum = SQUARED_NORM / 2 + CHARGE
    sheet = sheet_of(LOPSIDED, "ascent", step=2000)
    assert [value_in(sheet, "primal"), value_in(sheet, "dual")] == approx([optimum] * 2, rel=1e-4)
    run = ascend(X, T, GaussianKernel(1.0), BOUNDS)
    assert (run.multipliers <= BOUNDS).all()
    assert run.dual.max() - 1e-5 < optimum < run.primal.min() + 1e-5


def test_the_conditions_have_a_ceiling_for_each_class():
    sheet = sheet_of(LOPSIDED, "multipliers")
    allowed = real_rows(labelled(sheet.figures[0].marks, "what the conditions allow").xy)
    assert np.unique(allowed[:, 1]) == approx([0, 0.7, 1.75])
    assert dict(sheet.values)["Cₙ"] == "0.7, 1.75"


def test_the_total_error_is_weighted_and_least_for_the_fit():
    sheet = sheet_of(LOPSIDED, "error_function")
    assert value_in(sheet, "Σ ξₙCₙ/C") == approx(CHARGE, rel=5e-3)
    scales, totals = sheet.figures[1].marks[-2].xy.T
    assert (scales[totals.argmin()], totals.min()) == approx((1, CHARGE + SQUARED_NORM / 2))


def test_formulas_name_each_points_bound():
    for key in ("duality", "ascent", "multipliers", "error_function"):
        assert any("C_n" in each.latex for each in sheet_of(LOPSIDED, key).equations), key
        assert not any("C_n" in each.latex for each in sheet_of(duals.MOONS, key).equations), key


def test_removing_the_other_points_is_not_offered_as_it_would_change_the_weights():
    sheet = sheet_of(LOPSIDED, "sparsity")
    assert not sheet.actions[0].enabled
    assert "class weights" in sheet.lesson
