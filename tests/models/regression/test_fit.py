"""What holds for every basis and exponent."""

import dataclasses
import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from playground.models.regression import (
    GaussianBasis,
    PolynomialBasis,
    fit_bayesian,
    fit_regression,
    maximize_evidence,
    penalty_path,
    predict_path,
    run_lms,
)
from playground.models.runtime import Cancelled, watched
from playground.models.status import Status
from tests.models.regression.samples import EVERY_BASIS, GRID, kind, sine, years
from tests.stress.regression_problems import check

PENALTIES = [(0, 2), (0.01, 0.5), (0.01, 1), (0.01, 1.5), (0.01, 2), (0.01, 4)]
every_penalty = pytest.mark.parametrize(("lam", "q"), PENALTIES)
every_basis = pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)


@every_basis
@pytest.mark.parametrize("t", [np.empty(0), np.empty((0, 2))])
def test_no_points(basis, t):
    for fit in fit_regression([], t, basis, 1, 1), *penalty_path([], t, basis, [1] * 5):
        assert fit.status is Status.EMPTY
        assert fit.predict(GRID).shape == (len(GRID), *t.shape[1:])
        assert np.isnan(fit.predict(GRID)).all()
        assert np.isnan([fit.rms, fit.beta, fit.log_likelihood, fit.condition]).all()
        assert fit.rank == 0


@every_penalty
@pytest.mark.parametrize("basis", [*EVERY_BASIS, GaussianBasis(9, 0.01, (50, 60))], ids=kind)
def test_degenerate_points_give_a_finite_fit(basis, lam, q):
    for x, t in [([2], [3]), ([2] * 4, [1, 2, 4, 5]), (GRID, 0 * GRID + 3), (GRID, 0 * GRID)]:
        fit = fit_regression(x, t, basis, lam, q, penalize_bias=False)
        assert fit.status is Status.OK
        assert np.isfinite(fit.predict(GRID)).all()
        assert_allclose(fit.values, np.mean(t), atol=1e-7)


@every_penalty
@pytest.mark.parametrize("points", [sine(20), years(20)], ids=["unit", "years"])
def test_outputs_are_independent(points, lam, q):
    x, t = points
    targets, basis = np.c_[t, np.cos(t), 0 * t], PolynomialBasis(6)
    fit = fit_regression(x, targets, basis, lam, q)
    alone = [fit_regression(x, column, basis, lam, q) for column in targets.T]
    assert_allclose(fit.weights.T, [each.weights for each in alone], rtol=1e-7)
    assert_allclose(fit.values.T, [each.values for each in alone], atol=1e-8)
    assert fit.objective == pytest.approx(sum(each.objective for each in alone))
    assert 1 / fit.beta == pytest.approx(np.mean([each.rms**2 for each in alone]))


@every_basis
@every_penalty
def test_any_start_gives_the_same_answer(basis, lam, q):
    x, t = sine(20)
    expected = fit_regression(x, t, basis, lam, q).weights
    for start in [
        fit_regression(x, t + 0.1 * x, basis, lam, q),
        fit_regression(x[:3], 1e30 * np.c_[t, t][:3], basis),
        fit_regression(x, 1e-90 * t, basis),
        fit_regression(x, 0 * t, basis),
        fit_regression(x, t, PolynomialBasis(15)),
        fit_regression([], [], basis),
    ]:
        fit = fit_regression(x, t, basis, lam, q, start=start)
        assert_allclose(fit.weights, expected, rtol=1e-7, atol=1e-9)


@pytest.mark.parametrize("q", [0.5, 1, 1.5, 2])
@pytest.mark.parametrize("penalize_bias", [True, False])
@pytest.mark.parametrize(
    ("points", "basis"),
    [
        (sine(15), PolynomialBasis(9)),
        (sine(15), PolynomialBasis(0)),
        (sine(1), PolynomialBasis(3)),
        (years(15), PolynomialBasis(6)),
        ((sine(15)[0], np.c_[sine(15)]), GaussianBasis(24)),
    ],
)
def test_a_path_equals_its_fits(points, basis, q, penalize_bias):
    lams = [*np.exp(np.linspace(5, -30, 6)), 0]
    path = list(penalty_path(*points, basis, lams, q, penalize_bias))
    for lam, step, curve in zip(lams, path, predict_path(path, points[0]), strict=True):
        fit = fit_regression(*points, basis, lam, q, penalize_bias)
        assert (step.lam, step.status) == (lam, Status.OK)
        assert_allclose(step.weights, fit.weights, atol=1e-7 * np.abs(fit.weights).max())
        assert_allclose(curve, fit.values, atol=1e-7)


def test_results_are_frozen_and_own_their_data():
    x, t = sine(10)
    fit = fit_regression(x, t, GaussianBasis(3))
    expected = t - fit.predict(x)
    x[:], t[:] = 0, 0
    assert_allclose(fit.residuals, expected)
    for array in fit.x, fit.t, fit.weights, fit.values, fit.residuals:
        assert not array.flags.writeable
    with pytest.raises(dataclasses.FrozenInstanceError):
        fit.values = t


@pytest.mark.parametrize(
    "wrong",
    [
        {"x": [0, math.nan]},
        {"x": [[0, 1], [2, 3]]},
        {"x": ["a", "b"]},
        {"t": [1]},
        {"t": 1},
        {"t": [[], []]},
        {"t": [1, math.inf]},
        {"basis": "polynomial"},
        {"lam": -1},
        {"lam": math.nan},
        {"q": 0.2},
        {"penalize_bias": "no"},
        {"start": 3},
    ],
    ids=str,
)
def test_invalid_arguments_are_named(wrong):
    with pytest.raises(ValueError, match=f"^{next(iter(wrong))} must"):
        fit_regression(**{"x": [0, 1], "t": [1, 2], "basis": PolynomialBasis()} | wrong)


def test_a_path_checks_its_arguments_before_the_first_fit():
    with pytest.raises(ValueError, match="lam must"):
        penalty_path([0], [1], PolynomialBasis(), [1, -1], 2)


@pytest.mark.parametrize(
    "work",
    [
        lambda: fit_regression(*sine(50_000), GaussianBasis(50)),
        lambda: fit_regression(*sine(50), GaussianBasis(50), 1e-5, 0.5),
        lambda: fit_regression(*sine(50), GaussianBasis(50), 1e-5, 1),
        lambda: fit_regression(*sine(50), GaussianBasis(50), 1e-5, 1.01),
        lambda: fit_bayesian(*years(), PolynomialBasis(20), 1, 1),
        lambda: maximize_evidence(*sine(50), GaussianBasis(50)),
        lambda: run_lms(*sine(50), GaussianBasis(), 0.1, 1_000_000),
    ],
)
def test_long_work_can_be_cancelled(work):
    patience = iter(range(6))

    def watcher():
        if next(patience, None) is None:
            raise Cancelled

    with watched(watcher), pytest.raises(Cancelled):
        work()


@pytest.mark.parametrize("seed", [*range(100), 2678, 4465, 5877, 5921, 6345])
def test_hard_problems(seed):
    check(seed)
