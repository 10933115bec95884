import math

import numpy as np
import pytest

from playground import GaussianBasis
from playground.methods import LeastSquares
from playground.scene import edits
from tests.scenes import labelled, regression, sampled, sheet_of, value_in

BASIS = GaussianBasis(9, 0.1, (0, 1))
SINE = sampled(regression(method=LeastSquares(BASIS, 0.5)), "sine", count=25, noise=0.3)


def curves(lam, x, sets=20):
    rows = []
    for stream in range(2, 2 + sets):
        inputs, t = SINE.sample.draw_more(25, stream).values.T
        design = BASIS.design(inputs)
        rows.append(np.linalg.solve(lam * np.eye(10) + design.T @ design, design.T @ t))
    return np.array(rows) @ BASIS.design(x).T


def parts(lam):
    x, t = SINE.sample.draw_more(1000, 1).values.T
    y = curves(lam, x)
    return {
        "bias²": np.mean((y.mean(axis=0) - np.sin(2 * np.pi * x)) ** 2),
        "variance": y.var(axis=0).mean(),
        "test error": np.mean((y - t) ** 2),
    }


@pytest.mark.parametrize("standardised", [False, True])
def test_the_values_and_the_curves_follow_the_books_sums(standardised):
    sheet = sheet_of(edits.standardize(SINE, standardised), "bias_variance", sets=20)
    for name, value in parts(0.5).items():
        assert value_in(sheet, name) == pytest.approx(value, rel=5e-3)
        for log, height in labelled(sheet.figures[0].marks, name).xy[10:45:15]:
            assert height == pytest.approx(parts(math.exp(log))[name])
    total = sum(value_in(sheet, name) for name in ("bias²", "variance", "noise"))
    assert total == pytest.approx(value_in(sheet, "test error"), rel=0.05)


def test_the_canvas_has_twenty_fits_and_the_mean_of_all():
    underlay = sheet_of(SINE, "bias_variance", sets=30).underlay
    x, mean = labelled(underlay, "their mean").xy.T
    expected = curves(0.5, x, 30)
    assert mean == pytest.approx(expected.mean(axis=0))
    drawn = labelled(underlay, "20 of the 30 fits").xy[:, 1].reshape(20, -1)[:, :-1]
    assert drawn == pytest.approx(expected[:20])


def test_a_click_on_a_larger_lambda_trades_variance_for_bias(user):
    own = regression([0, 1], [0, 1], method=SINE.method, panel="bias_variance")
    user.start_from(own.with_options("bias_variance", sets=10))
    user.push("use_sample")
    before = user.sheet
    user.click((3, 0.01), user.panel.views[0])
    assert math.log(user.workspace.method.lam) == pytest.approx(3, abs=0.1)
    assert value_in(user.sheet, "bias²") > value_in(before, "bias²")
    assert value_in(user.sheet, "variance") < value_in(before, "variance")
