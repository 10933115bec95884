"""Maximum likelihood and ridge."""

import math
import subprocess
import sys
import tracemalloc

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import norm
from sklearn.linear_model import Ridge

from playground.models.regression import (
    GaussianBasis,
    PolynomialBasis,
    SplineBasis,
    fit_regression,
)
from playground.models.status import Status
from tests.models.regression.samples import BISHOP_T, BISHOP_X, EVERY_BASIS, GRID, kind, sine, years

FILIP = [
    -1467.4896142298,
    -2772.17959193342,
    -2316.37108160893,
    -1127.97394098372,
    -354.478233703349,
    -75.1242017393757,
    -10.8753180355343,
    -1.06221498588947,
    -0.0670191154593408,
    -0.00246781078275479,
    -4.02962525080404e-05,
]
PONTIUS = [0.673565789473684e-3, 0.732059160401003e-6, -0.316081871345029e-14]


def powers(x, degree):
    return mpmath.matrix([[mpmath.mpf(value) ** j for j in range(degree + 1)] for value in x])


def floats(column):
    return np.array([float(value) for value in column])


@pytest.mark.parametrize(
    ("degree", "weights"),
    [
        (0, [0.19]),
        (1, [0.82, -1.27]),
        (3, [0.31, 7.99, -25.43, 17.37]),
        (9, [0.35, 232.37, -5321.83, 48568.31]),
    ],
)
def test_bishops_table(degree, weights):
    fit = fit_regression(BISHOP_X, BISHOP_T, PolynomialBasis(degree))
    assert_allclose(fit.weights[:4], weights, atol=0.005)
    assert (fit.beta == math.inf) == (degree == 9)


@pytest.mark.parametrize(("name", "certified"), [("filip", FILIP), ("pontius", PONTIUS)])
def test_nist_certified_weights(public_data, name, certified):
    x, t = np.loadtxt(public_data / f"nist-{name}.csv", delimiter=",", skiprows=1).T
    fit = fit_regression(x, t, PolynomialBasis(len(certified) - 1))
    assert_allclose(fit.weights, certified, rtol=1e-11)


def test_too_few_points_give_the_least_norm():
    fit = fit_regression([0, 1], [2, 3], PolynomialBasis(2))
    assert_allclose(fit.weights, [2, 0.5, 0.5])
    assert (fit.rank, fit.underdetermined, fit.beta) == (2, True, math.inf)


def test_the_error_never_rises_with_the_degree_far_from_zero():
    x, t = np.arange(1000, 1011), sine(11)[1]
    errors = [fit_regression(x, t, PolynomialBasis(degree)).error for degree in range(11)]
    assert (np.diff(errors) <= 1e-14).all()
    assert errors[-1] < 1e-25


@pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)
@pytest.mark.parametrize("count", [4, 40])
def test_the_pseudo_inverse_and_its_numbers(basis, count):
    x, t = sine(count)
    fit = fit_regression(x, t, basis)
    design = fit.basis.design(x)
    assert_allclose(fit.weights, np.linalg.pinv(design) @ t, rtol=1e-7, atol=1e-8)
    assert_allclose(fit.predict(GRID), fit.basis.design(GRID) @ fit.weights, atol=1e-8)
    assert fit.rank == np.linalg.matrix_rank(design)
    assert fit.condition == pytest.approx(np.linalg.cond(design))
    if count > basis.size:
        deviation = np.sqrt(np.mean((t - design @ fit.weights) ** 2))
        assert fit.rms == pytest.approx(deviation)
        assert fit.beta == pytest.approx(deviation**-2)
        assert fit.log_likelihood == pytest.approx(norm.logpdf(t, fit.values, deviation).sum())


@pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)
@pytest.mark.parametrize("penalize_bias", [True, False])
def test_ridge_matches_scikit_learn(basis, penalize_bias):
    x, t = sine(30)
    fit = fit_regression(x, t, basis, 0.01, penalize_bias=penalize_bias)
    peer = Ridge(0.01, fit_intercept=not penalize_bias, solver="svd").fit(basis.design(x), t)
    assert_allclose(fit.weights, peer.coef_ + peer.intercept_ * np.eye(basis.size)[0], atol=1e-10)


@pytest.mark.parametrize(
    ("count", "lam"), [(30, 0), (8, 0), (30, math.exp(-30)), (8, 1e-3), (30, math.exp(5))]
)
def test_raw_years_at_degree_twenty(count, lam):
    x, t = years(count)
    fit = fit_regression(x, t, PolynomialBasis(20), lam)
    between = np.linspace(x.min(), x.max(), 9)
    with mpmath.workdps(400):
        design = powers(x, 20)
        hessian = design.T * design + (lam or mpmath.mpf(10) ** -200) * mpmath.eye(21)
        weights = mpmath.lu_solve(hessian, design.T * mpmath.matrix(t))
        assert_allclose(fit.weights, floats(weights), rtol=1e-8)
        assert_allclose(fit.predict(between), floats(powers(between, 20) * weights), rtol=1e-8)


@pytest.mark.parametrize(("low", "high"), [(0, 1), (1990, 2020), (-1e4, 1e4), (0, 1e-4)])
def test_the_condition_number_is_that_of_the_raw_powers(low, high):
    x = np.linspace(low, high, 15)
    with mpmath.workdps(200):
        values = mpmath.svd_r(powers(x, 12), compute_uv=False)
    fit = fit_regression(x, x, PolynomialBasis(12))
    assert fit.condition == pytest.approx(float(max(values) / min(values)), rel=1e-6)


def test_a_far_outlier_costs_no_rank():
    x, t = sine(30)
    x[0] = 1e6
    fit = fit_regression(x, t, PolynomialBasis(9))
    with mpmath.workdps(300):
        design = powers(x, 9)
        values = design * mpmath.lu_solve(design, mpmath.matrix(t))
    assert_allclose(fit.values, floats(values), atol=1e-12)
    assert fit.rank == 10


def test_repeated_inputs_leave_no_rounding_in_the_weights():
    basis, lam = GaussianBasis(9, 0.2, (0, 1)), math.exp(-30)
    t = sine(50)[1] + 1
    row = basis.design([0.3])[0]
    fit = fit_regression(np.full(50, 0.3), t, basis, lam)
    assert_allclose(fit.weights, row * t.mean() / (row @ row), rtol=1e-7)


def test_points_on_the_curve_have_infinite_precision():
    x = sine(500)[0]
    assert fit_regression(x, 3 - 2 * x, PolynomialBasis(5)).beta == math.inf
    assert fit_regression(x, 3 - 2 * x + 1e-9 * np.cos(99 * x), PolynomialBasis(5)).beta < 1e19


@pytest.mark.parametrize("basis", [PolynomialBasis(6), GaussianBasis(), SplineBasis()], ids=kind)
@pytest.mark.parametrize("shape", ["plain", "noiseless", "outlier"])
def test_many_points_lose_no_digits(basis, shape):
    x, t = sine(20_001)
    if shape == "noiseless":
        t = basis.design(x).sum(axis=1)
    if shape == "outlier":
        x[1] = 2.5
    fit = fit_regression(x, t, basis)
    assert_allclose(fit.values, basis.design(x) @ np.linalg.lstsq(basis.design(x), t)[0], atol=1e-8)
    assert (fit.beta == math.inf) == (shape == "noiseless")


def test_the_largest_problem_fits_in_little_memory():
    x, t = sine(100_000)
    tracemalloc.start()
    try:
        fit = fit_regression(x, t, GaussianBasis(100), 1e-3)
        assert fit.rms == pytest.approx(0.3, abs=0.01)
        assert tracemalloc.get_traced_memory()[1] < 15e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("lam", [0, 1])
def test_overflow_is_a_status(lam):
    fit = fit_regression([1e100, 2e100, 3e100], [1, 2, 4], PolynomialBasis(20), lam)
    assert fit.status is Status.BEYOND_PRECISION
    assert np.isnan(fit.predict([1])).all()


def test_least_squares_and_ridge_do_not_import_scipy():
    script = (
        "import sys; from playground.models.regression import *\n"
        "for kind in BASES:\n"
        "    for lam in 0, 1: fit_regression([0, 1, 2], [1, 0, 2], kind(), lam).condition\n"
        "assert 'scipy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
