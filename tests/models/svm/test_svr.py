import math

import numpy as np
import pytest
from pytest import approx
from sklearn.svm import SVR

from playground.models.kernels import GaussianKernel, LinearKernel
from playground.models.svm import fit_svr
from tests.models.svm.oracles import assert_optimal
from tests.models.svm.samples import every_kernel, libsvm_settings, wave


@every_kernel
@pytest.mark.parametrize(("count", "C", "epsilon"), [(15, 10, 0.1), (60, 1, 0), (600, 0.5, 0.2)])
def test_matches_scikit_learn(kernel, count, C, epsilon):
    x, t = wave(count)
    fit = fit_svr(x, t + 5, kernel, C, epsilon)
    peer = SVR(C=C, epsilon=epsilon, tol=1e-9, **libsvm_settings(kernel)).fit(x[:, None], t + 5)
    places = np.linspace(-1, 1, 21)
    assert fit.predict(places) == approx(peer.predict(places[:, None]), abs=2e-4)
    assert fit.values == approx(kernel.gram(x, x) @ fit.coefficients + fit.bias, abs=1e-9)
    assert fit.primal == approx(fit.dual, rel=1e-8)
    assert_optimal(fit)


def test_two_points_get_the_flattest_line_whose_tube_holds_them():
    fit = fit_svr([0, 2], [1, 4], LinearKernel(), 100, 0.5)
    assert (*fit.coefficients, fit.bias, fit.primal) == approx((-0.5, 0.5, 1.5, 0.5))


@every_kernel
@pytest.mark.parametrize(
    ("x", "t", "epsilon", "level"),
    [([3], [2], 0.1, 2), ([0, 1, 2], [7, 7, 7], 0, 7), ([0, 1, 2], [0, 1, 0.2], 2, 0.5)],
)
def test_a_tube_that_holds_everything_needs_no_support(kernel, x, t, epsilon, level):
    fit = fit_svr(x, t, kernel, 1, epsilon)
    assert not len(fit.support)
    assert fit.predict([-1, 5]) == approx([level, level])


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1e9, 0), (1, 1e7)])
def test_the_units_of_t_do_not_matter(scale, offset):
    x, t = wave(80)
    plain = fit_svr(x, t, GaussianKernel(0.3), 50, 0.1)
    fit = fit_svr(x, scale * t + offset, GaussianKernel(0.3), 50 * scale, 0.1 * scale)
    assert (fit.values - offset) / scale == approx(plain.values, abs=1e-6)
    assert list(fit.support) == list(plain.support)


@every_kernel
def test_a_start_never_changes_the_answer(kernel):
    x, t = wave(200)
    fit = None
    for end, C, epsilon in [(199, 1, 0.1), (200, 1, 0.1), (200, 1.2, 0.1), (190, 1.2, 0.12)]:
        t[3] += 0.3
        fit = fit_svr(x[:end], t[:end], kernel, C, epsilon, fit)
        assert fit.values == approx(fit_svr(x[:end], t[:end], kernel, C, epsilon).values, abs=1e-6)


def test_coincident_points_share_their_coefficient():
    x, t = wave(20)
    fit = fit_svr(np.tile(x, 3), np.tile(t, 3), GaussianKernel(), 1, 0.1)
    assert_optimal(fit)
    thirds = fit_svr(x, t, GaussianKernel(), 3, 0.1).coefficients / 3
    assert fit.coefficients == approx(np.tile(thirds, 3), abs=1e-7)


def test_no_points():
    fit = fit_svr([], [], LinearKernel(), 1, 0.1)
    assert fit.status == "empty"
    assert np.isnan(fit.predict([0, 1])).all()


@pytest.mark.parametrize(
    ("name", "value"), [("x", [[0], [1]]), ("t", [1]), ("C", math.inf), ("epsilon", -1)]
)
def test_invalid_arguments_are_named(name, value):
    valid = {"x": [0, 1], "t": [0, 1], "kernel": LinearKernel(), "C": 1, "epsilon": 0.1}
    with pytest.raises(ValueError, match=f"^{name} must"):
        fit_svr(**valid | {name: value})
