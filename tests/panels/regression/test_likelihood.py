import math

import numpy as np
import pytest
from scipy.stats import norm

from playground.graphics.marks import Line
from playground.methods import LeastSquares
from tests.scenes import labelled, regression, sheet_of, value_in

SAMPLE = regression(panel="likelihood")
X, T = SAMPLE.xy.T
CUBIC = np.polyfit(X, T, 3)
MISSES = T - np.polyval(CUBIC, X)
SPREAD = np.sqrt(np.mean(MISSES**2))


def test_ln_p_is_the_sum_of_the_log_heights_of_the_dots():
    sheet = sheet_of(SAMPLE, "likelihood")
    heights = labelled(sheet.figures[0].marks, "p(tₙ | xₙ)").xy[:, 1]
    assert heights == pytest.approx(norm.pdf(MISSES, scale=SPREAD))
    assert value_in(sheet, "ln p") == pytest.approx(np.log(heights).sum(), rel=1e-3)
    assert value_in(sheet, "β_ML") == pytest.approx(SPREAD**-2, rel=5e-3)


def test_the_gaussian_stands_at_the_cursor(user):
    user.start_from(SAMPLE)
    user.hover((0.3, -1.2))
    x = user.store.pointer.cursor[0]
    assert x == pytest.approx(0.3, abs=0.005)
    across, t = labelled(user.sheet.underlay, "p(t | x)").xy.T
    density = norm.pdf(t, np.polyval(CUBIC, x), SPREAD)
    assert (across - x) / (across - x).max() == pytest.approx(density / density.max())


def test_dragging_beta_away_lowers_the_likelihood(user):
    user.start_from(SAMPLE)
    best = value_in(user.sheet, "ln p")
    user.drag_handle("beta", (math.log10(4), 0), user.panel.views[1])
    beta = value_in(user.sheet, "β")
    assert beta == pytest.approx(4, rel=0.05)
    expected = norm.logpdf(MISSES, scale=beta**-0.5).sum()
    assert value_in(user.sheet, "ln p") == pytest.approx(expected, abs=0.05)
    user.push("best_beta")
    assert value_in(user.sheet, "ln p") == best > expected


def test_the_bias_identity_holds_only_while_the_bias_is_free(user):
    user.start_from(SAMPLE.but(method=LeastSquares(lam=2.0)))
    user.pick("likelihood.view", "The bias w₀")
    right = T.mean() - np.vander(X, 4, increasing=True).mean(axis=0)[1:] @ user.fit.weights[1:]
    assert value_in(user.sheet, "right of (3.19)") == pytest.approx(right, rel=1e-3)
    stairs = next(mark for mark in user.sheet.figures[0].marks if isinstance(mark, Line))
    assert stairs.xy[-1, 1] == pytest.approx(right)
    assert abs(value_in(user.sheet, "w₀") - right) > 0.01
    user.push("exempt_bias")
    assert value_in(user.sheet, "w₀") == value_in(user.sheet, "right of (3.19)")


def test_interpolation_has_no_best_beta():
    sheet = sheet_of(regression([0, 0.5, 1], [1, 0, 1]), "likelihood")
    assert sheet.notice.name == "no_noise"
    assert value_in(sheet, "ln p") == math.inf
