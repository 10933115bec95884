import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.special import expit
from sklearn.calibration import CalibratedClassifierCV
from sklearn.datasets import make_moons
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

import playground as pp
from playground.models.logistic import MOST_POINTS

RADIAL = [pp.GaussianKernel(0.6), pp.GaussianKernel(0.05), pp.ExponentialKernel(0.7)]
EXPLICIT = [pp.LinearKernel(), pp.PolynomialKernel(3), pp.PolynomialKernel(2, 0)]
PLACES = np.random.default_rng(1).normal(0, 2, (30, 2))


def moons(count, noise=0.35, seed=0):
    points, classes = make_moons(count, noise=noise, random_state=seed)
    return points, 2.0 * classes - 1


def peer(features, labels, lam):
    C = 1 / (2 * lam) if lam else np.inf
    return LogisticRegression(C=C, solver="newton-cholesky", tol=1e-13).fit(features, labels)


@pytest.mark.parametrize("lam", [1e-4, 0.05, 30])
@pytest.mark.parametrize("kernel", EXPLICIT, ids=repr)
def test_explicit_features_give_scikit_learns_weights(kernel, lam):
    points, labels = moons(150)
    fit = pp.fit_logistic(points, labels, kernel, lam)
    expected = peer(kernel.features(points), labels, lam)
    assert fit.weights == pytest.approx(expected.coef_[0], abs=1e-6)
    assert fit.bias == pytest.approx(expected.intercept_[0], abs=1e-6)
    shares = expected.predict_proba(kernel.features(PLACES))[:, 1]
    assert fit.probability(PLACES) == pytest.approx(shares, abs=1e-7)


@pytest.mark.parametrize("count", [12, 150, 900])
@pytest.mark.parametrize("lam", [1e-3, 2])
@pytest.mark.parametrize("kernel", RADIAL, ids=repr)
def test_any_kernel_gives_the_one_stationary_point(kernel, lam, count):
    points, labels = moons(count)
    fit = pp.fit_logistic(points, labels, kernel, lam)
    coefficients = labels * expit(-labels * fit.values) / (2 * lam)
    assert coefficients.sum() * lam == pytest.approx(0, abs=1e-9)
    everywhere = np.r_[points, PLACES]
    expected = kernel.gram(everywhere, points) @ coefficients + fit.bias
    assert fit.decision(everywhere) == pytest.approx(expected, abs=1e-6)
    assert (fit.pulls > 0).all()
    norm = coefficients @ kernel.gram(points, points) @ coefficients
    assert fit.objective == pytest.approx(np.logaddexp(0, -labels * fit.values).sum() + lam * norm)


@pytest.mark.parametrize("kernel", RADIAL + EXPLICIT, ids=repr)
def test_neither_a_start_nor_a_grid_changes_the_answer(kernel):
    points, labels = moons(400)
    start = pp.fit_logistic(*moons(50, 0.05, 3), pp.PolynomialKernel(5), 1e-6)
    cold, warm = (pp.fit_logistic(points, labels, kernel, 1e-3, s) for s in (None, start))
    assert warm.decision(PLACES) == pytest.approx(cold.decision(PLACES), abs=1e-6)
    grid = cold.decision_grid(*PLACES.T)
    assert grid.diagonal() == pytest.approx(cold.decision(PLACES), abs=1e-9)


@pytest.mark.parametrize("seed", range(60))
def test_without_a_penalty_there_is_a_fit_exactly_where_no_boundary_parts_the_classes(seed):
    """Whole coordinates put points right on the boundary, which leaves no fit either."""
    rng = np.random.default_rng(seed)
    kernel, count = EXPLICIT[seed % 3], rng.integers(4, 40)
    points = rng.integers(-2, 3, (count, 2)).astype(float)
    labels = np.r_[-1, 1, np.sign(points[2:, 0] + rng.normal(0, rng.choice([0.1, 2]), count - 2))]
    signed = labels[:, None] * np.c_[kernel.features(points), np.ones(count)]
    best = linprog(-signed.sum(axis=0), -signed, np.zeros(count), bounds=(-1, 1))
    fit = pp.fit_logistic(points, labels, kernel, 0)
    assert fit.status == ("separable" if best.fun < -1e-6 else "ok")
    if fit.status == "ok":
        assert expit(-labels * fit.values) @ signed == pytest.approx(0, abs=1e-8)


def test_without_a_penalty_a_radial_kernel_needs_both_classes_at_every_place():
    points, labels = [[0, 0]] * 3 + [[1, 0]] * 4, [1, 1, -1, 1, -1, -1, -1]
    fit = pp.fit_logistic(points, labels, RADIAL[0], 0)
    assert fit.probability([[0, 0], [1, 0]]) == pytest.approx([2 / 3, 1 / 4])
    assert pp.fit_logistic([*points, [5, 5]], [*labels, 1], RADIAL[0], 0).status == "separable"


def test_units_and_offsets_cost_no_accuracy():
    points, labels = moons(100)
    expected = peer(points, labels, 0).decision_function(points)
    fit = pp.fit_logistic(points * [1e-4, 1e5] + [1, 1e9], labels, pp.LinearKernel(), 0)
    assert fit.values == pytest.approx(expected, abs=1e-6)


def test_only_a_kernel_without_explicit_features_has_a_limit():
    points, labels = moons(MOST_POINTS + 1)
    assert pp.fit_logistic(points, labels, RADIAL[0], 1).status == "too_many_points"
    assert pp.fit_logistic(points, labels, EXPLICIT[1], 1).status == "ok"


@pytest.mark.parametrize("noise", [0.02, 0.4])
def test_platts_sigmoid_is_scikit_learns(noise):
    machine = SVC(gamma=2).fit(*moons(60, noise))
    points, labels = (part[:70] for part in moons(90, noise, 5))
    slope, intercept = pp.fit_platt(machine.decision_function(points), labels)
    expected = CalibratedClassifierCV(FrozenEstimator(machine)).fit(points, labels)
    ours = expit(slope * machine.decision_function(PLACES) + intercept)
    assert ours == pytest.approx(expected.predict_proba(PLACES)[:, 1], abs=1e-5)
