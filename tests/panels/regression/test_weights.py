import numpy as np
import pytest
from scipy.stats import norm

from playground import IdentityBasis, PolynomialBasis
from playground.graphics.marks import Line
from playground.methods import LeastSquares
from playground.panels import check_panels
from tests.scenes import frame_of, labelled, regression, sheet_of, value_in

LINE = regression(method=LeastSquares(IdentityBasis()), panel="weights")
X, T = LINE.xy.T


def error(weights):
    return np.sum((T - np.polyval(weights[::-1], X)) ** 2) / 2


def test_the_error_the_likelihood_and_the_parabola_of_any_weights():
    sheet = sheet_of(regression(), "weights", weights=[0.5, -2], moved=1)
    assert value_in(sheet, "E_D") == pytest.approx(error([0.5, -2]), rel=1e-3)
    misses = T - 0.5 + 2 * X
    expected = norm.logpdf(misses, scale=np.sqrt(np.mean(misses**2))).sum()
    assert value_in(sheet, "ln p") == pytest.approx(expected, rel=1e-3)
    slopes, errors = next(m for m in sheet.figures[1].marks if isinstance(m, Line)).xy.T
    assert errors == pytest.approx([error([0.5, slope]) for slope in slopes])


def test_dragging_a_bar_sliding_down_the_parabola_and_snapping(user):
    user.start_from(LINE)
    bars, parabola = user.panel.views
    user.drag_handle("w1", (1, -1), bars)
    assert user.workspace.options["weights"]["weights"] == pytest.approx([0, -1], abs=0.05)
    best = X @ T / (X @ X)
    user.drag_handle("slide", (best, error([0, best])), parabola)
    assert value_in(user.sheet, "E_D") == pytest.approx(error([0, best]), rel=1e-3)
    user.click((0.3, 1), bars)
    assert value_in(user.sheet, "w₀") == pytest.approx(1, abs=0.05)
    user.push("snap")
    assert user.workspace.options["weights"]["weights"] == pytest.approx(np.polyfit(X, T, 1)[::-1])
    assert value_in(user.sheet, "ln p") == value_in(user.sheet, "ln p at w_ML")
    user.push("zero")
    assert value_in(user.sheet, "E_D") == pytest.approx(T @ T / 2, rel=1e-3)


def test_snapping_is_exact_where_the_terms_cancel():
    workspace = regression(1000 + X, T, method=LeastSquares(PolynomialBasis(9)))
    snapped = sheet_of(workspace, "weights").actions[0].edit(workspace)
    sheet = sheet_of(snapped, "weights")
    assert value_in(sheet, "E_D") == value_in(sheet, "E_D at w_ML")


def test_under_a_penalty_the_answer_is_still_maximum_likelihood(user):
    user.start_from(LINE.but(method=LeastSquares(IdentityBasis(), 5.0)))
    x, y = labelled(user.sheet.underlay, "w_ML, no penalty").xy.T
    assert y == pytest.approx(np.polyval(np.polyfit(X, T, 1), x))
    user.push("penalty_off")
    assert user.fit.lam == 0


def test_the_answer_can_be_hidden():
    frame = frame_of(LINE.with_options("weights", answer=False))
    marks = [*frame.layers.under, *frame.sheet.figures[0].marks]
    assert {getattr(mark, "label", "") for mark in marks} == {"", "your weights"}


def test_a_negative_index_is_refused():
    with pytest.raises(ValueError, match="index"):
        check_panels(LINE.with_options("weights", moved=-1))
