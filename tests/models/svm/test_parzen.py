import math
from itertools import combinations

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize
from scipy.special import log_ndtr, logsumexp, ndtr

from playground.models.kernels import LinearKernel
from playground.models.svm import fit_parzen, fit_svm
from tests.models.svm.samples import moons


def log_error(points, labels, sigma, weights, bias):
    return logsumexp(log_ndtr(-labels * (points @ weights + bias) / sigma)) - math.log(len(points))


def searched(points, labels, sigma):
    """The least log error, by a fine grid over all lines and a simplex search from its best."""
    angles, biases = np.linspace(0, 2 * np.pi, 150), np.linspace(-1.5, 1.5, 80) * (1 + 2 * sigma)
    along = np.column_stack([np.cos(angles), np.sin(angles)]) @ points.T
    errors = ndtr(-labels * (along[:, None] + biases[:, None]) / sigma).sum(axis=2)
    return min(
        minimize(
            lambda line: log_error(
                points, labels, sigma, [np.cos(line[0]), np.sin(line[0])], line[1]
            ),
            (angles[cell // len(biases)], biases[cell % len(biases)]),
            method="Nelder-Mead",
        ).fun
        for cell in errors.ravel().argsort()[:2]
    )


def scrambled(seed, count):
    random = np.random.default_rng(seed)
    points = random.uniform(-1, 1, (count, 2))
    rule = points.prod(axis=1) if seed % 2 else points[:, 0]
    return points, np.where(rule + 0.4 * random.normal(size=count) > 0, 1.0, -1.0)


def separable():
    points, labels = moons(60, noise=0.1)
    points[labels > 0] += (0.5, -1.5)
    return points, labels


@pytest.mark.parametrize("sigma", [1, 0.2, 0.04])
@pytest.mark.parametrize("seed", range(6))
def test_no_line_is_better(seed, sigma):
    points, labels = scrambled(seed, 30)
    fit = fit_parzen(points, labels, sigma)
    assert fit.log_error <= searched(points, labels, sigma) + 1e-9
    if fit.status == "ok":
        assert np.linalg.norm(fit.weights) == approx(1)
        assert fit.log_error == approx(log_error(points, labels, sigma, fit.weights, fit.bias))


@pytest.mark.parametrize("seed", range(8))
def test_a_tiny_sigma_finds_the_fewest_mistakes(seed):
    points, labels = scrambled(seed, 40)
    fewest = len(points)
    for pair in combinations(range(len(points)), 2):  # a line can pass these two on any side
        (dx, dy), others = np.subtract(*points[list(pair)]), np.delete(np.arange(40), pair)
        wrong = (labels[others] * ((points[others] - points[pair[0]]) @ (-dy, dx)) < 0).sum()
        fewest = min(fewest, wrong, len(others) - wrong)
    assert fit_parzen(points, labels, 1e-8).log_error == approx(math.log(fewest / 40))


def test_the_limit_is_the_widest_margin():
    points, labels = separable()
    svm = fit_svm(points, labels, LinearKernel(), math.inf)
    widest = np.append(svm.weights, svm.bias) * svm.margin
    fit = None
    for sigma in 10.0 ** -np.arange(1, 9):
        fit = fit_parzen(points, labels, sigma, fit)
        assert np.append(fit.weights, fit.bias) == approx(widest, abs=100 * sigma**2 + 1e-8)
        limit = log_error(points, labels, sigma, widest[:2], widest[2])
        assert fit.log_error <= limit * (1 - 1e-8)
    assert fit.log_error == approx(-0.5 * (svm.margin / 1e-8) ** 2)


@pytest.mark.parametrize("sigma", [1e-8, 0.1, 100])
def test_two_points_far_from_the_origin_get_their_bisector(sigma):
    fit = fit_parzen([(1, 99999), (2, 99999)], [-1, 1], sigma)
    assert fit.weights == approx([1, 0], abs=1e-7)
    assert fit.weights @ (1.5, 99999) + fit.bias == approx(0, abs=1e-7)
    assert fit.log_error == approx(log_ndtr(-0.5 / sigma))


def test_opposite_labels_at_one_place_cost_one_error_and_move_nothing():
    points, labels = separable()
    fit = fit_parzen([*points, (0, 0), (0, 0)], [*labels, 1, -1], 1e-6)
    assert fit.weights == approx(fit_parzen(points, labels, 1e-6).weights)
    assert fit.log_error == approx(math.log(1 / 62))


@pytest.mark.parametrize(
    ("points", "labels", "status"),
    [
        ([], [], "empty"),
        ([(0, 0)], [1], "one_class"),
        ([(0, 0), (0, 0)], [1, -1], "no_boundary"),
        ([(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)], [1, -1, -1, -1, -1], "no_boundary"),
    ],
)
def test_without_a_best_line(points, labels, status):
    fit = fit_parzen(points, labels, 0.3)
    assert fit.status == status
    assert np.isnan([*fit.weights, fit.bias]).all()


def test_sigma_must_be_positive():
    with pytest.raises(ValueError, match="sigma must"):
        fit_parzen(*separable(), 0)
