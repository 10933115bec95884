import dataclasses
import math
import tracemalloc

import numpy as np
import pytest
from pytest import approx
from sklearn.svm import SVC, NuSVC

from playground.models.kernels import GaussianKernel, LinearKernel, PolynomialKernel
from playground.models.runtime import Cancelled, watched
from playground.models.svm import (
    fit_multiclass,
    fit_nu_svm,
    fit_parzen,
    fit_svm,
    fit_svr,
    largest_nu,
)
from tests.models.svm.oracles import assert_optimal
from tests.models.svm.samples import every_kernel, grid_points, libsvm_settings, moons, wave

XS, YS = np.linspace(-1.5, 2.5, 9), np.linspace(-1, 1.5, 7)


def assert_same_machine(fit, peer):
    """LIBSVM keeps its kernel in single precision, which limits the agreement."""
    expected = peer.decision_function(grid_points(XS, YS)).reshape(len(YS), len(XS))
    assert fit.decision_grid(XS, YS) == approx(expected, abs=2e-4, rel=2e-4)
    assert fit.bias == approx(peer.intercept_[0], abs=2e-4)
    assert list(fit.support) == sorted(peer.support_)
    assert fit.primal == approx(fit.dual, rel=1e-8)
    assert_optimal(fit)


@every_kernel
@pytest.mark.parametrize(("count", "C"), [(40, 10), (300, 0.05), (900, 1)])
def test_matches_scikit_learn(kernel, count, C):
    points, labels = moons(count)
    peer = SVC(C=C, tol=1e-9, **libsvm_settings(kernel)).fit(points, labels)
    assert_same_machine(fit_svm(points, labels, kernel, C), peer)


@every_kernel
@pytest.mark.parametrize(("count", "nu"), [(40, 0.63), (500, 0.45)])
def test_nu_matches_scikit_learn_and_lies_between_its_two_fractions(kernel, count, nu):
    points, labels = moons(count)
    fit = fit_nu_svm(points, labels, kernel, nu)
    peer = NuSVC(nu=nu, tol=1e-10, **libsvm_settings(kernel)).fit(points, labels)
    assert_same_machine(fit, peer)
    assert (fit.slack > 0).mean() <= nu <= len(fit.support) / count
    assert (fit.multipliers * fit.rho).sum() == approx(nu)
    assert fit_svm(points, labels, kernel, fit.C).values == approx(fit.values, abs=1e-6)


def test_nu_at_its_limits():
    points, labels = moons(100)
    labels[:14] = 1
    largest = largest_nu(labels)
    assert largest == 2 * (labels < 0).sum() / 100
    fit = fit_nu_svm(points, labels, LinearKernel(), largest)
    assert_optimal(fit)
    assert fit.bounded[labels < 0].all()
    assert fit_nu_svm(points, labels, LinearKernel(), largest + 1e-6).status == "infeasible_nu"
    assert fit_nu_svm(points, labels, LinearKernel(), 0.05).status == "zero_margin"
    assert fit_nu_svm([], [], LinearKernel(), 0.5).status == "empty"


def test_two_points_under_a_gaussian_have_a_closed_form():
    fit = fit_svm([(0, 0), (0.3, 0.4)], [-1, 1], GaussianKernel(0.5), math.inf)
    a = 1 / (1 - math.exp(-0.5))
    assert (*fit.multipliers, fit.bias, fit.margin) == approx((a, a, 0, (2 * a) ** -0.5), abs=1e-9)


@pytest.mark.parametrize("kernel", [LinearKernel(), PolynomialKernel(3, 2), PolynomialKernel(2, 0)])
def test_weights_are_those_of_the_books_features(kernel):
    points, labels = moons(80)
    fit = fit_svm(points + 3, labels, kernel)
    features = kernel.features(fit.points)
    assert fit.weights == approx((fit.multipliers * labels) @ features, abs=1e-8)
    assert fit.values == approx(features @ fit.weights + fit.bias, abs=1e-8)
    assert fit.slack == approx(np.maximum(1 - labels * fit.values, 0), abs=1e-8)
    assert fit.margin == approx(1 / np.linalg.norm(fit.weights))


@every_kernel
@pytest.mark.parametrize("count", [60, 1500])
@pytest.mark.parametrize("zoom", [1e-9, 1, 30, 1e9])
def test_the_grid_is_the_kernel_sum_at_any_zoom(kernel, count, zoom):
    points, labels = moons(count)
    fit = fit_svm(points, labels, kernel, 0.3)
    xs, ys = 0.4 + zoom * XS, 0.2 + zoom * YS
    expected = kernel.gram(grid_points(xs, ys), points) @ (fit.multipliers * labels) + fit.bias
    assert fit.decision_grid(xs, ys).ravel() == approx(expected, rel=1e-8, abs=1e-9)
    assert fit.decision(grid_points(xs, ys)) == approx(expected, rel=1e-8, abs=1e-9)


@every_kernel
@pytest.mark.parametrize("count", [50, 700])
def test_a_run_of_edits_always_equals_a_cold_fit(kernel, count):
    random = np.random.default_rng(count)
    points, labels = moons(count)
    C, fit = 2.0, None
    for edit in ["none", "move", "add", "remove", "relabel", "C", "twin", "far", "thin", "shuffle"]:
        row = 0 if fit is None else random.choice(fit.support)
        if edit in ("move", "far"):
            points[row] += 0.1 if edit == "move" else 4
        elif edit in ("add", "twin"):
            points = np.vstack([points, points[row] + 0.1 * (edit == "add")])
            labels = np.append(labels, labels[row])
        elif edit in ("remove", "thin"):
            gone = row if edit == "remove" else slice(None, None, 7)
            points, labels = np.delete(points, gone, axis=0), np.delete(labels, gone)
        elif edit == "shuffle":
            order = random.permutation(len(points))
            points, labels = points[order], labels[order]
        labels[row if edit == "relabel" else []] *= -1
        C *= 1.3 if edit == "C" else 1
        fit, cold = fit_svm(points, labels, kernel, C, fit), fit_svm(points, labels, kernel, C)
        assert fit.decision_grid(XS, YS) == approx(cold.decision_grid(XS, YS), abs=1e-6), edit
        assert fit.values == approx(cold.values, abs=1e-6), edit
        assert list(fit.support) == list(cold.support), edit
    assert_optimal(fit)


def test_any_fit_of_any_kind_may_be_the_start():
    points, labels = moons(60)
    kernel = GaussianKernel()
    fitters = [
        lambda start: fit_svm(points, labels, kernel, 3, start),
        lambda start: fit_svm(points[:, :1], labels, kernel, 3, start),
        lambda start: fit_svm(points, -labels, GaussianKernel(0.2), math.inf, start),
        lambda start: fit_svm(points, labels, LinearKernel(), math.inf, start),
        lambda start: fit_svm(points[:0], labels[:0], kernel, 1, start),
        lambda start: fit_nu_svm(points, labels, kernel, 0.5, start),
        lambda start: fit_svr(*wave(30), kernel, 1, 0.1, start),
    ]
    colds = [fitter(None) for fitter in fitters]
    for start in [*colds, fit_parzen(points, labels, 0.1), fit_multiclass(points, labels, kernel)]:
        for fitter, cold in zip(fitters, colds, strict=True):
            warm = fitter(start)
            assert warm.status == cold.status
            assert warm.values == approx(cold.values, abs=1e-6, nan_ok=True)


def test_results_are_frozen_and_own_their_data():
    points, labels = moons(30)
    fit = fit_svm(points, labels, LinearKernel())
    before = fit.decision(fit.points)
    points[:], labels[:] = 0, 0
    assert list(fit.decision(fit.points)) == list(before)
    arrays = [value for value in vars(fit).values() if isinstance(value, np.ndarray)]
    assert not any(array.flags.writeable for array in arrays)
    with pytest.raises(dataclasses.FrozenInstanceError):
        fit.bias = 0


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"points": [(0, math.nan), (1, 1)]}, "points"),
        ({"points": [0, 1]}, "points"),
        ({"points": [(0, 0, 0), (1, 1, 1)]}, "points"),
        ({"labels": [0, 1]}, "labels"),
        ({"labels": [1]}, "labels"),
        ({"kernel": "linear"}, "kernel"),
        ({"C": 0}, "C"),
        ({"C": math.nan}, "C"),
    ],
)
def test_invalid_arguments_are_named(change, named):
    valid = {"points": [(0, 0), (1, 1)], "labels": [-1, 1], "kernel": LinearKernel()}
    with pytest.raises(ValueError, match=f"^{named} must"):
        fit_svm(**valid | change)


@pytest.mark.parametrize("after", [0, 5, 30])
def test_a_cancelled_fit_stops_and_leaves_its_start_usable(after):
    points, labels = moons(800)
    start = fit_svm(points, labels, GaussianKernel(0.4))
    before = start.decision(points)
    remaining = iter(range(after))

    def watcher():
        if next(remaining, None) is None:
            raise Cancelled

    with watched(watcher), pytest.raises(Cancelled):
        fit_svm(points, labels, GaussianKernel(0.4), 5, start)
    assert list(start.decision(points)) == list(before)
    assert_optimal(fit_svm(points, labels, GaussianKernel(0.4), 1.1, start))


def test_twenty_thousand_points_need_no_square_matrix():
    points, labels = moons(20_000, noise=0.2)
    tracemalloc.start()
    try:
        fit = fit_svm(points, labels, GaussianKernel(0.5))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 100e6
    rows = np.append(fit.support[~fit.bounded[fit.support]], np.arange(100))
    sums = fit.kernel.gram(points[rows], points) @ (fit.multipliers * labels)
    assert fit.values[rows] == approx(sums + fit.bias, abs=1e-9)
    assert (labels * fit.values)[~fit.bounded].min() > 1 - 1e-8
    assert (labels * fit.values)[fit.support].max() < 1 + 1e-8
