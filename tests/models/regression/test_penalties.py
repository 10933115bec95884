"""The lasso and the other exponents."""

import itertools
import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import minimize
from sklearn.linear_model import Lasso

from playground.models.regression import (
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
    fit_regression,
)
from playground.models.status import Status
from tests.models.regression.samples import BISHOP_T, BISHOP_X, EVERY_BASIS, kind, sine, years
from tests.stress.regression_problems import Exact, Problem, arithmetic, check_optimality

SMALL_BASES = [PolynomialBasis(5), GaussianBasis(5), SigmoidBasis(5), SplineBasis(5)]


def objective(weights, design, t, lam, q):
    return np.square(t - weights @ design.T).sum(-1) / 2 + lam / 2 * (np.abs(weights) ** q).sum(-1)


@pytest.mark.parametrize(
    ("lam", "least", "used"),
    [(1e-2, 0.3143887849, 5), (1e-4, 0.1717250001, 7), (1e-6, 0.1523159958, 9)],
)
def test_the_lasso_on_bishops_points(lam, least, used):
    fit = fit_regression(BISHOP_X, BISHOP_T, PolynomialBasis(9), lam, q=1)
    assert fit.objective == pytest.approx(least, abs=1e-10)
    assert np.count_nonzero(fit.weights) == used


@pytest.mark.parametrize("q", [1, 2])
def test_one_point(q):
    assert_allclose(fit_regression([0.4], [1], PolynomialBasis(0), 1, q).weights, [0.5])
    assert_allclose(fit_regression([0.4], [1], PolynomialBasis(0), 1, q, False).weights, [1])


@pytest.mark.parametrize("basis", SMALL_BASES, ids=kind)
@pytest.mark.parametrize("lam", [1e-5, 1e-2, 1])
def test_the_lasso_is_the_best_of_all_sign_patterns(basis, lam):
    x, t = sine(12)
    design = basis.design(x)
    signs = np.array(list(itertools.product([-1, 0, 1], repeat=basis.size)))
    used = np.abs(signs)
    hessians = (design.T @ design) * used[:, None] * used[..., None]
    hessians += np.eye(basis.size) * (1 - used[:, None])
    right = used * (design.T @ t) - lam / 2 * signs
    candidates = np.linalg.solve(hessians, right[..., None])[..., 0]
    best = candidates[objective(candidates, design, t, lam, 1).argmin()]
    assert_allclose(fit_regression(x, t, basis, lam, q=1).weights, best, rtol=1e-6, atol=0)


@pytest.mark.parametrize("penalize_bias", [True, False])
def test_the_lasso_matches_scikit_learn(penalize_bias):
    x, t = sine(60)
    basis = GaussianBasis(12, 0.05)
    peer = Lasso(0.8 / (2 * 60), fit_intercept=not penalize_bias, tol=1e-13, max_iter=100_000)
    peer.fit(basis.design(x), t + 2)
    fit = fit_regression(x, t + 2, basis, 0.8, 1, penalize_bias)
    assert_allclose(fit.weights, peer.coef_ + peer.intercept_ * np.eye(13)[0], atol=1e-8)


def test_a_tied_lasso_gives_one_answer_from_every_start():
    # On 0 and 1 every power is the same column.
    arguments = [0, 1, 1], [0, 2, 3], PolynomialBasis(4), 0.1, 1
    expected = fit_regression(*arguments).weights
    for power in range(1, 5):
        start = fit_regression(BISHOP_X, BISHOP_X**power, PolynomialBasis(4), 1e-3, 1)
        assert_allclose(fit_regression(*arguments, start=start).weights, expected, atol=0)


def test_a_tie_between_two_bumps_is_settled_the_same_way_from_a_ridge():
    arguments = [0.3, 0.6], [17_000, -8_000], GaussianBasis(83)
    expected = fit_regression(*arguments, 3e-11, 1, False).weights
    fit = fit_regression(*arguments, 3e-11, 1, False, start=fit_regression(*arguments, 1e-3))
    assert_allclose(fit.weights, expected, atol=0)


@pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)
@pytest.mark.parametrize("q", [1.3, 2.5, 4])
def test_smooth_penalties_match_a_general_optimiser(basis, q):
    x, t = sine(25)
    fit = fit_regression(x, t, basis, 0.2, q)
    peer = minimize(objective, np.full(basis.size, 0.1), (basis.design(x), t, 0.2, q), tol=1e-9)
    assert fit.objective <= peer.fun + 1e-12
    assert_allclose(fit.weights, peer.x, atol=1e-3)


@pytest.mark.parametrize("step", [-1e-7, -1e-16, 3e-16, 1e-12, 1e-7])
def test_exponents_next_to_one_are_nearly_the_lasso(step):
    fit = fit_regression(BISHOP_X, BISHOP_T, PolynomialBasis(9), 1e-4, 1 + step)
    assert fit.objective == pytest.approx(0.1717250001, abs=1e-7)


def least_over_supports(design, t, lam, q):
    """Reweighted ridge regression from the least-squares weights of every subset."""
    size = design.shape[1]
    used = np.array(list(itertools.product([0, 1], repeat=size)))
    curvature = np.where(used, 1e-12, 1e40)
    for _ in range(100):
        hessians = design.T @ design + curvature[:, None] * np.eye(size)
        weights = np.linalg.solve(hessians, design.T @ t) * used
        curvature = lam * q / 2 * (np.abs(weights) + 1e-40) ** (q - 2)
    return objective(weights, design, t, lam, q).min()


def test_exponents_below_one_nearly_always_match_brute_force():
    random, misses = np.random.default_rng(0), 0
    for seed, basis in enumerate(SMALL_BASES * 15):
        lam, q = math.exp(random.uniform(-8, 1)), random.uniform(0.3, 0.95)
        x, t = sine(15, seed)
        fit = fit_regression(x, t, basis, lam, q)
        excess = fit.objective / least_over_supports(basis.design(x), t, lam, q) - 1
        assert -1e-9 < excess < (1e-9 if fit.proved_global else 0.05)
        misses += excess > 1e-9
    assert misses <= 1


def test_no_place_on_a_grid_beats_a_proved_optimum():
    axis = np.arange(-150, 151) / 50
    grid = np.stack(np.meshgrid(axis, axis), axis=-1)
    proofs = []
    for seed, lam in itertools.product(range(4), [0.01, 0.3, 1, 3, 100]):
        x, t = sine(6, seed)
        fit = fit_regression(x, t, IdentityBasis(), lam, 0.5)
        proofs.append(fit.proved_global)
        if fit.proved_global:
            assert fit.objective <= objective(grid, fit.basis.design(x), t, lam, 0.5).min() + 1e-12
    assert set(proofs) == {True, False}


@pytest.mark.parametrize("lam", [0.1, 1.05, 1.15, 10])
def test_one_weight_is_always_proved(lam):
    # For t = 1 and q = ½ the weight jumps to zero at λ = 2(2/3)^(3/2) = 1.089.
    fit = fit_regression([0], [1], PolynomialBasis(0), lam, 0.5)
    assert fit.proved_global
    assert (fit.weights[0] == 0) == (lam > 1.089)


@pytest.mark.parametrize("q", [0.5, 1, 1.01, 1.5, 4])
@pytest.mark.parametrize(
    ("points", "basis", "lam", "penalize_bias"),
    [
        (years(), PolynomialBasis(20), math.exp(-30), True),
        (years(), PolynomialBasis(9), 1.4, False),
        (sine(40), PolynomialBasis(20), math.exp(-30), True),
        ((sine(3)[0] + 6e5, sine(3)[1]), PolynomialBasis(20), 1e-10, False),
        ((sine(9)[0], 1e-7 * sine(9)[1]), PolynomialBasis(4), 100, False),
        ((np.r_[sine(59)[0], 100], 2000 + sine(60)[1]), PolynomialBasis(20), 2e-11, True),
        (sine(30), GaussianBasis(100, 0.1), math.exp(-30), True),
        (sine(9), GaussianBasis(9, 0.01, (3, 4)), 1e-3, False),
    ],
    ids=["years", "free bias", "degree 20", "offset", "tiny", "outlier", "overlapping", "far"],
)
def test_ill_conditioned_problems_are_exact(points, basis, lam, penalize_bias, q):
    problem = Problem(*points, basis, lam, q, penalize_bias)
    fit = problem.fit()
    assert fit.status is Status.OK
    with arithmetic(problem):
        check_optimality(problem, fit, Exact(problem))


def test_below_one_a_start_changes_no_digit():
    x, t = sine(30)
    arguments = x, t, PolynomialBasis(9), 1e-3, 0.5
    start = fit_regression(x, -t, PolynomialBasis(9), 1e-8, 0.5)
    expected = fit_regression(*arguments).weights
    assert_array_equal(fit_regression(*arguments, start=start).weights, expected)


@pytest.mark.parametrize("q", [0.3, 1, 2])
def test_an_exact_overlap_of_columns_leaves_no_rounding_in_the_curve(q):
    # No point lies under the spline that φ₀ replaces, so on the points the others sum to φ₀.
    x, t = sine(200)
    basis, everywhere = SplineBasis(8, 3, (-1, 1)), np.linspace(-1, 1, 21)
    expected = fit_regression(x, t, basis, 1e-9, q).predict(everywhere)
    fit = fit_regression(x, t, basis, math.exp(-30), q)
    assert_allclose(fit.predict(everywhere), expected, atol=1e-4)
