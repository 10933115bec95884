"""Inputs of the kinds that hang or mislead other solvers."""

import math
from functools import partial
from itertools import permutations

import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn.svm import SVC

from playground import fit_multiclass, fit_svr
from playground.models.kernels import (
    BaseKernel,
    ExponentialKernel,
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
)
from playground.models.runtime import watched
from playground.models.svm import fit_nu_svm, fit_svm
from tests.models.svm.oracles import assert_inseparable, assert_optimal
from tests.models.svm.samples import every_kernel, grid_points, moons

LINEAR = LinearKernel()
XOR = np.array([(0, 0), (1, 1), (0, 1), (1, 0)]), [-1, -1, 1, 1]


def effort(fit):
    """The result of `fit`, and how many checkpoints it passed."""
    passed = []
    with watched(lambda: passed.append(None)):
        return fit(), len(passed)


def test_three_points():
    fit = fit_svm([(1, 1), (3, 1), (1, 3)], [-1, 1, 1], LINEAR, math.inf)
    assert fit.multipliers == approx([1, 0.5, 0.5], abs=1e-9)
    assert fit.weights == approx([1, 1], abs=1e-9)
    assert (fit.bias, fit.margin, fit.primal, fit.dual) == approx((-3, 0.5**0.5, 1, 1), abs=1e-8)


def test_five_points_in_every_order():
    rows = [(-1, -4, -1), (-4, 5, -1), (9, 12, 1), (7, 12, 1), (6, 7, 1)]
    for table in map(np.array, permutations(rows)):
        fit = fit_svm(table[:, :2], table[:, 2], LINEAR, math.inf)
        assert (*fit.weights, fit.bias) == approx((3 / 16, 1 / 16, -9 / 16), abs=1e-9)


def test_xor_is_not_separable_by_a_line():
    fit, steps = effort(lambda: fit_svm(*XOR, LINEAR, math.inf))
    assert_inseparable(fit)
    assert fit.witness_weights == approx([0.5] * 4)
    assert steps < 20
    assert_optimal(fit_svm(*XOR, PolynomialKernel(2), math.inf))


@every_kernel
def test_one_position_with_both_labels(kernel):
    points, labels = [(3, 0), (0.0, 1), (-2, 0), (-0.0, 1)], [1, 1, -1, -1]
    fit = fit_svm(points, labels, kernel, math.inf)
    assert_inseparable(fit)
    assert list(fit.witnesses) == [1, 3]
    assert_optimal(fit_svm(points, labels, kernel, 10, start=fit))


def test_without_free_multipliers_the_bias_is_the_middle_of_its_interval():
    fit = fit_svm([(0, 0), (1, 0)], [-1, 1], LINEAR, 0.1)
    assert list(fit.multipliers) == [0.1, 0.1]
    assert fit.bounded.all()
    assert fit.bias == approx(-0.05)


@every_kernel
@pytest.mark.parametrize("C", [1000, math.inf])
def test_a_support_vector_clicked_twice(kernel, C):
    points, labels = moons(30, noise=0.05)
    points[labels > 0, 1] -= 1
    once = fit_svm(points, labels, kernel, C)
    row = once.support[0]
    for start in (None, once):
        twice = fit_svm([*points, points[row]], [*labels, labels[row]], kernel, C, start)
        assert twice.decision(points) == approx(once.values, abs=1e-7)
        assert twice.multipliers[row] == twice.multipliers[-1] == approx(once.multipliers[row] / 2)


@every_kernel
def test_many_coincident_points_share_exactly(kernel):
    points, labels = moons(600)
    fit = fit_svm(points.round(), labels, kernel, 0.1)
    assert_optimal(fit)
    kinds = np.column_stack([fit.points, labels])
    assert len(np.unique(kinds, axis=0)) == len(np.unique(np.c_[kinds, fit.multipliers], axis=0))


def test_two_rows_of_a_grid_give_the_middle_line_and_the_same_rings_from_any_start():
    points = np.array([(x, y) for y in (0, 2) for x in range(6)], float)
    labels = points[:, 1] - 1
    cold = fit_svm(points, labels, LINEAR, math.inf)
    assert (*cold.weights, cold.bias) == approx((0, 1, -1), abs=1e-9)
    nudged = points.copy()
    nudged[2, 1] = 0.3
    warm = fit_svm(points, labels, LINEAR, math.inf, fit_svm(nudged, labels, LINEAR, math.inf))
    assert warm.multipliers == approx(cold.multipliers, abs=1e-8)
    assert list(warm.support) == list(cold.support)


@every_kernel
@pytest.mark.parametrize(
    ("points", "labels", "status"),
    [([], [], "empty"), ([(0, 1)], [1], "one_class"), ([(0, 1), (1, 1)], [-1, -1], "one_class")],
)
def test_too_little_data_leaves_no_stale_boundary(kernel, points, labels, status):
    fit = fit_svm(points, labels, kernel, start=fit_svm(*XOR, kernel))
    assert fit.status == status
    assert not fit.multipliers.any()
    assert not len(fit.support)
    assert np.isnan([fit.bias, fit.margin, *fit.decision([(0, 0)])]).all()
    assert np.isnan(fit.decision_grid([0, 1], [0])).all()


@pytest.mark.parametrize("kernel", [LINEAR, GaussianKernel()])
@pytest.mark.parametrize("offset", [99999, 1e12])
def test_an_offset_costs_no_accuracy(kernel, offset):
    fit = fit_svm([(1, offset), (2, offset)], [-1, 1], kernel, math.inf)
    assert fit.decision_grid([1, 1.5, 2], [offset])[0] == approx([-1, 0, 1], abs=1e-9)


@pytest.mark.parametrize("C", [1, math.inf])
@pytest.mark.parametrize(("scale", "offset"), [(1000, 0), (1000, 5000), (1, 5000), (1e99, 0)])
def test_degree_seven_in_the_thousands_is_certified_or_says_why_not(C, scale, offset):
    points, labels = moons(60)
    fit, steps = effort(lambda: fit_svm(scale * points + offset, labels, PolynomialKernel(7), C))
    assert steps < 3000
    if fit.status != "beyond_precision":
        assert_optimal(fit)


@pytest.mark.parametrize("kernel", [LINEAR, PolynomialKernel(4), GaussianKernel(0.3)])
def test_verdicts_on_many_overlapping_points_are_prompt_and_more_so_in_a_drag(kernel):
    points, labels = moons(5000)
    fit, steps = effort(lambda: fit_svm(points, labels, kernel, math.inf))
    points[0] += 0.01
    dragged, further_steps = effort(lambda: fit_svm(points, labels, kernel, math.inf, fit))
    assert steps < 1500
    assert further_steps < 5
    if isinstance(kernel, GaussianKernel):
        assert fit.status == dragged.status == "beyond_precision"
    else:
        assert_inseparable(dragged)


def test_a_verdict_does_not_outlive_its_cause():
    points, labels = np.array([(0, 0), (1e-9, 0), (3, 0), (-3, 0)]), [-1, 1, 1, -1]
    close = fit_svm(points, labels, GaussianKernel(), math.inf)
    assert close.status == "beyond_precision"
    assert_optimal(fit_svm(points, labels, GaussianKernel(1e-9), math.inf, close))
    assert_optimal(fit_svm(points, [1, 1, -1, -1], GaussianKernel(), math.inf, close))
    points[1, 0] = 0.1
    assert_optimal(fit_svm(points, labels, GaussianKernel(), math.inf, close))


def test_when_the_best_w_is_zero_the_margin_is_unbounded():
    turns = np.arange(300) * 2.4
    labels = np.where(np.arange(300) % 3, -1, 1)
    points = np.column_stack([np.cos(turns), np.sin(turns)]) * (2 - labels[:, None])
    fit = fit_svm(points, labels, LINEAR)
    assert_optimal(fit)
    assert fit.values == approx(-1, abs=1e-8)
    assert fit.margin == math.inf
    assert not fit.weights.any()


@pytest.mark.parametrize("kernel", [LINEAR, GaussianKernel(1)])
@pytest.mark.parametrize("count", [990, 999, 1000, 1001])
def test_a_margin_without_height_is_found_again_at_once_and_left_when_nu_rises(kernel, count):
    points, labels = moons(count)
    fit = fit_nu_svm(points, labels, kernel, 0.03)
    lower, steps = effort(lambda: fit_nu_svm(points, labels, kernel, 0.02, fit))
    assert fit.status == lower.status == "zero_margin"
    assert steps < 20
    assert np.isnan(lower.decision(points)).all()
    assert_optimal(fit_nu_svm(points, labels, kernel, 0.5, lower))


def test_many_overlapping_points_leave_no_margin_below_some_nu():
    points, labels = moons(4000)
    fit = fit_nu_svm(points, labels, GaussianKernel(0.7), 0.1)
    assert fit.status == "zero_margin"
    assert fit_nu_svm(points, labels, GaussianKernel(0.7), 0.3, fit).status == "ok"


@pytest.mark.parametrize("scale", [1e-300, 1e-100, 1e-40, 1e100])
@pytest.mark.parametrize(
    "kernel", [LINEAR, PolynomialKernel(3, 0), GaussianKernel(1e-100), GaussianKernel(1e100)]
)
def test_the_ends_of_the_number_range_give_a_fit_or_a_status(scale, kernel):
    points, labels = moons(10)
    fits = [fit_svm(scale * points, labels, kernel, C) for C in (1e-100, 1e100, math.inf)]
    for fit in [*fits, fit_nu_svm(scale * points, labels, kernel, 0.5)]:
        assert fit.status != "not_converged"
        assert np.isfinite(fit.decision(fit.points)).all() == (fit.status == "ok")


def test_a_far_outlier_does_not_loosen_a_regression_of_the_other_points():
    x = np.linspace(0, 1, 110)
    t = np.sin(6 * x) + np.random.default_rng(3).normal(0, 0.6, 110)
    kernel, t[40] = GaussianKernel(0.26), 50
    near = fit_svr(x, t, kernel, 98, 0.3)
    t[40] = 1e6
    for start in (None, fit_svr(x, t, kernel, 97.99, 0.3002)):
        assert fit_svr(x, t, kernel, 98, 0.3, start).values == pytest.approx(near.values, abs=1e-6)


@pytest.mark.parametrize("earlier_c", [None, 3, 30])
def test_a_point_that_only_touches_the_margin_has_a_multiplier_of_exactly_zero(earlier_c):
    points, labels = [(-0.028, 1.6505), (0.168, -0.913), (0.168, -0.913)], [-1, 1, -1]
    kernel = PolynomialKernel(2, 0.9)
    start = earlier_c and fit_svm(points, labels, kernel, earlier_c)
    assert fit_svm(points, labels, kernel, 10, start).multipliers.tolist() == [0, 10, 10]


@pytest.mark.parametrize("kernel", [LINEAR, PolynomialKernel(3), GaussianKernel(1)])
@pytest.mark.parametrize("C", [1e-7, 1e-9, 1e-14, 1e-100])
def test_a_tiny_c_leaves_no_doubt_of_the_support_vectors(kernel, C):
    points, labels = np.array([(-0.3, 0.6), (0.2, -0.4), (0.2, -0.4)]), [-1, 1, -1]
    apart = fit_svm([*points[:2], (2, -2)], labels, kernel, C)
    for start in (None, apart):
        assert fit_svm(points, labels, kernel, C, start).multipliers.tolist() == [0, C, C]


@every_kernel
@pytest.mark.parametrize("C", [1e-9, 1e-30])
def test_below_some_c_the_multipliers_only_shrink_in_proportion(kernel, C):
    points, labels = moons(60)
    labels[:20] = 1
    usual = SVC(C=1e-3, kernel=kernel.gram, tol=1e-12).fit(points, labels)
    fit = fit_svm(points, labels, kernel, C)
    assert_optimal(fit)
    assert list(fit.support) == sorted(usual.support_)
    assert fit.multipliers[usual.support_] / C == approx(1e3 * abs(usual.dual_coef_[0]), abs=1e-3)
    x, t = points[:, 0], points[:, 1].round()
    tiny, small = (fit_svr(x, t, kernel, each, 0.1) for each in (C, 1e-4))
    assert list(tiny.support) == list(small.support)
    difference = tiny.coefficients / C - small.coefficients / 1e-4
    assert kernel.gram(x, x) @ difference == approx(0, abs=1e-3)  # 1e-7 in the larger y


@pytest.mark.parametrize("scale", [1e-20, 1e10, 1e30])
def test_a_nu_svm_of_a_homogeneous_kernel_does_not_depend_on_the_scale(scale):
    points, labels = moons(10)
    usual, scaled = (
        fit_nu_svm(factor * points, labels, PolynomialKernel(2, 0), 0.9) for factor in (1, scale)
    )
    assert (usual.status, scaled.status) == ("ok", "ok")
    np.testing.assert_allclose(scaled.values, usual.values, atol=1e-6)
    assert scaled.margin == pytest.approx(usual.margin * scale**2, rel=1e-6, abs=0)


def test_a_nu_svm_whose_multipliers_overflow_is_beyond_precision():
    points, labels = moons(10)
    fit = fit_nu_svm(1e-80 * points, labels, PolynomialKernel(2, 0), 1)
    assert fit.status == "beyond_precision"


def table(path):
    cells = np.loadtxt(path, str, delimiter=",", skiprows=1)
    return cells[:, :2].astype(float), 2.0 * np.unique(cells[:, 2], return_inverse=True)[1] - 1


def test_age_and_salary_in_their_own_units(public_data):
    fit = fit_svm(*table(public_data / "tables" / "age-salary-linear.csv"), LINEAR, 10)
    assert_optimal(fit)
    assert (*fit.weights, fit.bias, fit.primal) == approx(
        (0.14605, 2.8316e-5, -7.9434, 20.7856), rel=2e-5
    )


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("copies", "C"), [(1, 10), (3, 10), (1, 300)])
def test_the_multipliers_last_digits_do_not_stop_a_line_through_salaries(seed, copies, C):
    random = np.random.default_rng(seed)
    points = np.column_stack([random.integers(20, 65, 40), 1000 * random.integers(20, 150, 40)])
    labels = np.sign(points @ (0.1, 3e-5) - 6.8 + random.normal(size=40))
    assert_optimal(fit_svm(points.repeat(copies, axis=0), labels.repeat(copies), LINEAR, C))


def assert_prompt_and_certified(points, labels, kernel, C):
    fit, steps = effort(lambda: fit_svm(points, labels, kernel, C))
    assert fit.status == "ok"
    assert steps < 5000
    y = kernel.gram(points[::10], points) @ (fit.multipliers * labels) + fit.bias
    heights, multipliers = labels[::10] * y, fit.multipliers[::10]
    assert heights[multipliers < C].min() > 1 - 1e-6
    assert heights[multipliers > 0].max() < 1 + 1e-6


def test_diamonds(public_data):
    points, labels = table(public_data / "diamonds-part.csv")
    points = (points - points.mean(axis=0)) / points.std(axis=0)
    assert_prompt_and_certified(points, labels, GaussianKernel(1.7), 10)


@pytest.mark.parametrize(("sigma", "C"), [(1.7, 10), (3, 100), (0.8, 1)])
def test_a_minority_scattered_along_a_thin_band_leaves_thousands_of_points_on_the_margin(sigma, C):
    random = np.random.default_rng(0)
    along = random.exponential(size=4000)
    points = np.column_stack([along, along * (1 + 0.2 * random.normal(size=4000))]).round(2)
    labels = np.where(random.uniform(size=4000) < 0.26, -1.0, 1.0)
    assert_prompt_and_certified(points, labels, GaussianKernel(sigma), C)


@pytest.mark.parametrize(
    "kernel", [GaussianKernel(0.02), GaussianKernel(0.06), ExponentialKernel(0.02)]
)
@pytest.mark.parametrize("machine", ["soft", "hard", "nu", "svr"])
def test_narrow_kernels_on_many_points(kernel, machine):
    points, labels = moons(900)
    fitter = {
        "soft": lambda: fit_svm(points, labels, kernel, 10),
        "hard": lambda: fit_svm(2 * points, labels, kernel, math.inf),
        "nu": lambda: fit_nu_svm(points, labels, kernel, 0.4),
        "svr": lambda: fit_svr(10 * points[:, 0], points[:, 1], kernel, 1, 0.1),
    }[machine]
    assert_optimal(fitter())


def test_the_exponential_kernel_refuses_too_many_points_at_once():
    (points, labels), kernel = moons(5001), ExponentialKernel(1)
    for fitter in (
        partial(fit_svm, points, labels, kernel),
        partial(fit_svm, points, labels, kernel, math.inf),
        partial(fit_nu_svm, points, labels, kernel, 0.5),
        partial(fit_svr, *points.T, kernel, 1, 0.1),
    ):
        fit, steps = effort(fitter)
        assert (fit.status, steps) == ("too_many_points", 0)
    assert fit_svm(points[1:], np.sign(points[1:, 0]), kernel, 10).status == "ok"


class CauchyKernel(BaseKernel, frozen=True):
    def gram(self, a, b):
        return 5 / (1 + cdist(a, b, "sqeuclidean"))


@pytest.mark.parametrize("count", [40, 700])
def test_a_kernel_needs_only_its_gram_matrix(count):
    (points, labels), kernel = moons(count), CauchyKernel()
    fit = fit_svm(points, labels, kernel, 2)
    peer = SVC(C=2, kernel=kernel.gram, tol=1e-9).fit(points, labels)
    xs, ys = np.linspace(-1, 2, 5), np.linspace(-1, 1, 4)
    expected = peer.decision_function(grid_points(xs, ys))
    assert fit.decision_grid(xs, ys).ravel() == approx(expected, abs=1e-3)
    assert fit_nu_svm(points, labels, kernel, 0.5, fit).status == "ok"
    assert fit_svr(*points.T, kernel, 1, 0.1).status == "ok"
    assert fit_svm([(0, 0), (0, 0)], [-1, 1], kernel, math.inf).status == "not_separable"


@pytest.mark.parametrize(
    ("seed", "scale", "nu"), [(5, 3, 0.15), (6, 2, 0.1), (6, 3, 0.15), (12, 2, 0.1), (12, 3, 0.2)]
)
def test_at_the_limit_of_precision_the_start_does_not_decide_a_nu_svms_verdict(seed, scale, nu):
    points, labels = moons(60, noise=0.4, seed=seed)
    fit = partial(fit_nu_svm, scale * points, labels, PolynomialKernel(7, 1))
    assert fit(nu, fit(0.9 * nu)).status == fit(nu, fit(1.05 * nu)).status == fit(nu).status


@pytest.mark.parametrize("kernel", [LINEAR, GaussianKernel(0.15), ExponentialKernel(0.03)])
@pytest.mark.parametrize("classes", [2, 3, 5])
@pytest.mark.parametrize("strategy", ["one_vs_one", "one_vs_rest"])
def test_among_symmetric_classes_the_start_decides_no_place(kernel, classes, strategy):
    labels = np.arange(classes).repeat(3)
    places = np.exp(2j * np.pi * labels / classes) * np.tile([1, 1.2 + 0.1j, 1.2 - 0.1j], classes)
    points, axis = np.column_stack([places.real, places.imag]), np.linspace(-4, 4, 41)
    fit = partial(fit_multiclass, labels=labels, kernel=kernel, C=10, strategy=strategy)
    expected = fit(points).regions(axis, axis)
    for row in range(4):
        moved = points.copy()
        moved[row] += 0.03
        regions = fit(points, start=fit(moved)).regions(axis, axis)
        assert np.array_equal(regions.winner, expected.winner)
        assert np.array_equal(regions.ambiguous, expected.ambiguous)


def test_two_symmetric_classes_share_the_far_field_from_any_start():
    points = np.array([(-1, 0.1), (-1.2, 0), (-1.1, -0.13), (1, 0.1), (1.2, 0), (1.1, -0.13)])
    fit = partial(fit_svm, labels=np.sign(points[:, 0]), kernel=GaussianKernel(0.15), C=10)
    for shift in 0.03 * np.eye(6)[:, :, None]:
        warm = fit(points, start=fit(points + shift))
        assert warm.bias == 0
        assert np.sign(warm.decision([(-3, 0), (3, 0), (0, 50)])).tolist() == [-1, 1, 0]
