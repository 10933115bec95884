import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal
from sklearn.linear_model import BayesianRidge

from playground.models.regression import (
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    fit_bayesian,
    fit_regression,
    maximize_evidence,
)
from playground.models.status import Status
from tests.models.regression.samples import BISHOP_T, BISHOP_X, EVERY_BASIS, GRID, kind, sine, years


@pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)
@pytest.mark.parametrize("count", [0, 1, 4, 40])
def test_the_closed_forms(basis, count):
    x, t = sine(count)
    alpha, beta = 2.0, 25.0
    fit = fit_bayesian(x, t, basis, alpha, beta)
    design, grid = fit.basis.design(x), fit.basis.design(GRID)
    covariance = np.linalg.inv(alpha * np.eye(basis.size) + beta * design.T @ design)
    eigenvalues = np.linalg.eigvalsh(beta * design.T @ design)
    marginal = np.eye(count) / beta + design @ design.T / alpha
    assert fit.status is Status.OK
    assert_allclose(fit.covariance, covariance, atol=1e-12)
    assert_allclose(fit.weights, beta * covariance @ design.T @ t, atol=1e-10)
    assert_allclose(fit.variance(GRID), 1 / beta + np.diag(grid @ covariance @ grid.T))
    assert_allclose(fit.equivalent_kernel(GRID, x) @ t, fit.predict(GRID), atol=1e-10)
    assert fit.gamma == pytest.approx(np.sum(eigenvalues / (alpha + eigenvalues)))
    expected = multivariate_normal.logpdf(t, cov=marginal) if count else 0
    assert fit.log_evidence == pytest.approx(expected)
    departures = fit.draw(GRID, np.eye(basis.size)) - fit.predict(GRID)[:, None]
    assert_allclose(departures @ departures.T, grid @ covariance @ grid.T, atol=1e-10)


@pytest.mark.parametrize("count", [5, 25])
def test_raw_years(count):
    x, t = years(count)
    fit = fit_bayesian(x, t, PolynomialBasis(12), 0.005, 11.0)
    with mpmath.workdps(200):
        rows = mpmath.matrix([[mpmath.mpf(value) ** j for j in range(13)] for value in [*x, 2001]])
        design, row = rows[:count, :], rows[count, :]
        covariance = (0.005 * mpmath.eye(13) + 11 * design.T * design) ** -1
        variance = 1 / 11 + float((row * covariance * row.T)[0])
        marginal = mpmath.eye(count) / 11 + design * design.T / 0.005
        misfit = (mpmath.matrix(t).T * mpmath.lu_solve(marginal, mpmath.matrix(t)))[0]
        evidence = -(misfit + mpmath.log(mpmath.det(2 * mpmath.pi * marginal))) / 2
    expected = np.array(covariance.tolist(), dtype=float)
    scales = np.sqrt(np.outer(expected.diagonal(), expected.diagonal()))
    assert_allclose(fit.covariance / scales, expected / scales, atol=1e-8)
    assert_allclose(fit.variance(2001), variance, rtol=1e-8)
    assert fit.log_evidence == pytest.approx(float(evidence), abs=1e-7)
    assert_allclose(fit.values, fit_regression(x, t, fit.basis, 0.005 / 11).values, atol=1e-9)


def test_outputs_share_the_covariance_and_add_their_evidence():
    x, t = sine(12)
    fit = fit_bayesian(x, np.c_[t, x], GaussianBasis(), 1, 9)
    alone = [fit_bayesian(x, column, GaussianBasis(), 1, 9) for column in (t, x)]
    normals = np.random.default_rng(0).normal(size=(10, 3))
    assert fit.log_evidence == pytest.approx(sum(each.log_evidence for each in alone))
    for k, each in enumerate(alone):
        assert_allclose(fit.draw(GRID, normals)[:, k], each.draw(GRID, normals))


@pytest.mark.parametrize("basis", [PolynomialBasis(5), GaussianBasis(span=(0, 1))], ids=kind)
def test_drawn_curves_move_smoothly_as_a_point_passes_the_others(basis):
    x, t = sine(4)
    normals = np.random.default_rng(0).normal(size=(basis.size, 3))
    curves = [
        fit_bayesian(np.r_[place, x], np.r_[0, t], basis, 2, 25).draw(GRID, normals)
        for place in np.linspace(-0.1, 1, 400)
    ]
    assert np.abs(np.diff(curves, axis=0)).max() < 0.1


@pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)
def test_the_best_evidence_matches_scikit_learn(basis):
    x, t = sine(60)
    flat = dict.fromkeys(["alpha_1", "alpha_2", "lambda_1", "lambda_2"], 0)
    peer = BayesianRidge(fit_intercept=False, tol=1e-12, lambda_init=1e-3, **flat)
    peer.fit(basis.design(x), t)
    best = maximize_evidence(x, t, basis)
    assert (best.status, best.at_infinity) == (Status.OK, False)
    assert_allclose([best.alpha, best.beta], [peer.lambda_, peer.alpha_], rtol=1e-5)


@pytest.mark.parametrize(
    ("x", "t", "degree"), [(BISHOP_X, BISHOP_T, 3), (BISHOP_X, BISHOP_T, 9), (*years(), 6)]
)
def test_the_maximum_is_global(x, t, degree):
    basis = PolynomialBasis(degree)
    best = maximize_evidence(x, t, basis)
    there = fit_bayesian(x, t, basis, best.alpha, best.beta)
    assert there.log_evidence == pytest.approx(best.log_evidence, abs=1e-7)
    for alpha in 10.0 ** np.arange(-12, 30):
        for beta in 2, 5, 11, 30:
            assert fit_bayesian(x, t, basis, alpha, beta).log_evidence <= best.log_evidence + 1e-7


def test_maxima_at_infinity_are_told():
    noise = maximize_evidence([0, 0, 1, 1], [1, -1, 1, -1], IdentityBasis())
    assert (noise.alpha_at_infinity, noise.beta_at_infinity) == (True, False)
    assert noise.beta == pytest.approx(1)
    line = maximize_evidence(GRID, 1 + 2 * GRID, IdentityBasis())
    assert (line.alpha_at_infinity, line.beta_at_infinity) == (False, True)
    assert line.alpha == pytest.approx(2 / 5, rel=1e-4)
    nothing = maximize_evidence(GRID, 0 * GRID, GaussianBasis())
    assert nothing.alpha_at_infinity and nothing.beta_at_infinity
    assert maximize_evidence([], [], IdentityBasis()).status is Status.EMPTY


def test_a_prior_too_weak_for_float64_is_a_status():
    fit = fit_bayesian(*sine(200), GaussianBasis(100, 0.3), 1e-30, 1e10)
    assert fit.status is Status.BEYOND_PRECISION
    assert np.isnan(fit.variance(GRID)).all()


def test_invalid_arguments_are_named():
    with pytest.raises(ValueError, match=r"^alpha must"):
        fit_bayesian([0], [1], IdentityBasis(), 0, 1)
    with pytest.raises(ValueError, match=r"^beta must"):
        fit_bayesian([0], [1], IdentityBasis(), 1, np.inf)
    with pytest.raises(ValueError, match=r"^normals must"):
        fit_bayesian([0], [1], IdentityBasis(), 1, 1).draw(GRID, np.zeros((3, 1)))
