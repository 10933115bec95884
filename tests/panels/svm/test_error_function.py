import numpy as np
import pytest

from playground import LinearKernel
from playground.graphics.marks import Dots, Line
from playground.methods import CSvm
from tests.panels.svm.duals import MOONS, OPTIMUM, ORACLE, THREE, T, X, Z
from tests.scenes import frame_of, labelled, real_rows, sheet_of, value_in


def objective(sheet):
    (line,) = (mark for mark in sheet.figures[1].marks if isinstance(mark, Line))
    return real_rows(line.xy)


def test_the_curves_are_those_of_the_book_with_the_points_on_the_hinge():
    marks = sheet_of(MOONS, "error_function").figures[0].marks
    z, logistic = labelled(marks, "logistic").xy.T
    assert logistic == pytest.approx(np.log2(1 + np.exp(-z)))
    assert labelled(marks, "squared").xy[:, 1] == pytest.approx((z - 1) ** 2)
    dots = np.vstack([mark.xy for mark in marks if isinstance(mark, Dots)])
    assert np.sort(dots[:, 0]) == pytest.approx(np.sort(Z[Z < 3.2]), abs=1e-4)
    assert dots[:, 1] == pytest.approx(np.interp(dots[:, 0], *labelled(marks, "hinge").xy.T))


def test_the_total_is_least_at_the_fit_where_it_is_the_primal_over_c():
    sheet = sheet_of(MOONS, "error_function")
    scales, totals = objective(sheet).T
    hinge = np.maximum(1 - np.outer(scales, Z), 0).sum(axis=1)
    penalty = OPTIMUM / 5 - np.maximum(1 - Z, 0).sum()
    assert totals == pytest.approx(hinge + penalty * scales**2, abs=1e-3)
    assert scales[totals.argmin()] == 1
    assert value_in(sheet, "λ = 1/2C") == 0.1


def test_slack_runs_from_each_margin_error_to_its_own_margin():
    strokes = real_rows(labelled(sheet_of(MOONS, "error_function").underlay, "slack ξₙ").xy)
    assert strokes[::2] == pytest.approx(X[Z < 0.999])
    assert ORACLE.decision_function(strokes[1::2]) == pytest.approx(T[Z < 0.999], abs=0.02)


def test_a_lines_slack_is_perpendicular():
    scene = MOONS.but(method=CSvm(LinearKernel(), 1))
    fit = frame_of(scene).solution.fit
    strokes = real_rows(sheet_of(scene, "error_function").underlay[0].xy)
    lengths = np.hypot(*(strokes[1::2] - strokes[::2]).T)
    assert lengths == pytest.approx(fit.slack[fit.slack > 1e-6] / np.hypot(*fit.weights))
    assert np.abs(fit.decision(strokes[1::2])) == pytest.approx(1)


def test_lambda_changes_nothing_under_a_hard_margin_and_gives_way_to_c(user):
    user.start_from(THREE.but(panel="error_function"))
    slider = user.field("error_function.lam")
    user.slide("error_function.lam", 0.95)
    lam = user.workspace.options["error_function"]["lam"]
    assert lam > 2
    assert objective(user.sheet)[0] == pytest.approx([1, 2 * lam])
    assert user.fit.weights == pytest.approx([1, 1])
    assert slider.isVisible()
    user.push("soften")
    assert value_in(user.sheet, "λ = 1/2C") == 0.5
    with pytest.raises(AssertionError, match="in sight"):
        user.field("error_function.lam")


def test_no_error_function_is_a_hairline():
    marks = sheet_of(MOONS, "error_function").figures[0].marks
    assert min(mark.width for mark in marks if getattr(mark, "label", "")) >= 2
