import math

import mpmath
import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn.gaussian_process import GaussianProcessRegressor, kernels

import playground as pp
from playground import GaussianKernel
from playground.models.gaussian_process import MOST_POINTS, evidence_by_width

PEERS = {
    pp.GaussianKernel(0.2): kernels.RBF(0.2, "fixed"),
    pp.GaussianKernel(0.004): kernels.RBF(0.004, "fixed"),
    pp.ExponentialKernel(0.3): kernels.Matern(0.3, "fixed", nu=0.5),
    pp.LinearKernel(): kernels.DotProduct(0, "fixed"),
    pp.PolynomialKernel(3, 4): kernels.DotProduct(2, "fixed") ** 3,
}
PLACES = np.linspace(-2, 3, 41)


def sine(count, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.random(count)
    return x, np.sin(2 * np.pi * x) + 0.2 * rng.normal(size=count)


@pytest.mark.parametrize("count", [1, 3, 30, 300, 1100])
@pytest.mark.parametrize("kernel", PEERS, ids=repr)
def test_it_is_scikit_learns_process(kernel, count):
    x, t = sine(count)
    fit = pp.fit_gp(x, t, kernel, 1.7, 20)
    peer = GaussianProcessRegressor(1.7 * PEERS[kernel], alpha=1 / 20, optimizer=None)
    mean, covariance = peer.fit(x[:, None], t).predict(PLACES[:, None], return_cov=True)
    assert fit.predict(PLACES) == pytest.approx(mean, rel=1e-7, abs=1e-8)
    assert fit.covariance(PLACES) == pytest.approx(covariance, rel=1e-6, abs=1e-7)
    assert fit.variance(PLACES) == pytest.approx(covariance.diagonal() + 1 / 20, rel=1e-6)
    assert fit.log_evidence == pytest.approx(peer.log_marginal_likelihood_value_, rel=1e-8)


def test_with_no_points_it_is_the_prior():
    fit = pp.fit_gp([], [], pp.GaussianKernel(1), 3, 4)
    assert (fit.predict([5]).tolist(), fit.variance([5]).tolist()) == ([0], [3.25])
    assert fit.covariance([0, 1])[0, 1] == pytest.approx(3 * math.exp(-0.5))
    assert fit.log_evidence == 0


@pytest.mark.parametrize("basis", [pp.PolynomialBasis(9), pp.GaussianBasis(9), pp.SplineBasis(5)])
@pytest.mark.parametrize("count", [4, 60])
def test_the_kernel_of_a_basis_gives_bayesian_linear_regression(basis, count):
    x, t = sine(count)
    process = pp.fit_gp(x, t, pp.BasisKernel(basis), 1 / 5e-3, 11.1)
    linear = pp.fit_bayesian(x, t, basis, 5e-3, 11.1)
    assert process.predict(PLACES) == pytest.approx(linear.predict(PLACES), rel=1e-9, abs=1e-9)
    assert process.variance(PLACES) == pytest.approx(linear.variance(PLACES), rel=1e-9)
    assert process.log_evidence == pytest.approx(linear.log_evidence)


@pytest.mark.parametrize("count", [12, 150])
@pytest.mark.parametrize("kernel", [pp.GaussianKernel(0.2), pp.PolynomialKernel(3, 4)], ids=repr)
def test_the_evidence_sets_what_is_left_to_it(kernel, count):
    x, t = sine(count)
    fit = pp.fit_gp(x, t, kernel)
    free = kernels.ConstantKernel() * PEERS[kernel] + kernels.WhiteKernel(0.1)
    peer = GaussianProcessRegressor(free, alpha=0).fit(x[:, None], t)
    assert fit.log_evidence >= peer.log_marginal_likelihood_value_ - 1e-7
    at_ours = peer.log_marginal_likelihood(np.log([fit.amplitude, 1 / fit.beta]))
    assert fit.log_evidence == pytest.approx(at_ours, abs=1e-6)
    held = pp.fit_gp(x, t, kernel, beta=5)
    assert held.beta == 5
    for factor in (0.99, 1.01):
        assert pp.fit_gp(x, t, kernel, held.amplitude * factor, 5).log_evidence < held.log_evidence


@pytest.mark.parametrize("count", [5, 40, 400])
def test_points_on_an_exact_curve_get_a_fit_from_the_evidence(count):
    x = np.linspace(0, 1, count)
    fit = pp.fit_gp(x, np.sin(6 * x), pp.GaussianKernel(0.2))
    assert np.abs(fit.values - np.sin(6 * x)).max() < (0.2 if count == 5 else 1e-3)


@pytest.mark.parametrize("sigma", [0.3, 3])
def test_it_is_right_up_to_the_limit_of_precision_and_then_says_so(sigma):
    x, t = sine(70)
    kernel, beta = pp.GaussianKernel(sigma), 1e-7 / np.finfo(float).eps / 70
    with mpmath.workdps(40):
        gram = mpmath.matrix(70)
        for i, j in np.ndindex(70, 70):
            gram[i, j] = mpmath.exp(-((mpmath.mpf(x[i]) - x[j]) ** 2) / 2 / mpmath.mpf(sigma) ** 2)
        exact = gram * mpmath.lu_solve(gram + mpmath.eye(70) / beta, mpmath.matrix(t))
    assert pp.fit_gp(x, t, kernel, 1, beta).values == pytest.approx(
        np.float64(exact).ravel(), abs=1e-6
    )
    assert pp.fit_gp(x, t, kernel, 1, 1e16).status == "beyond_precision"


def test_only_a_kernel_without_few_features_has_a_limit():
    x, t = sine(MOST_POINTS + 1)
    refused = pp.fit_gp(x, t, pp.ExponentialKernel(0.2))
    assert refused.status == "too_many_points"
    assert np.isnan([refused.predict(0.5), refused.variance(0.5)]).all()
    fit = pp.fit_gp(x, t, pp.GaussianKernel(0.2))
    assert fit.beta == pytest.approx(25, rel=0.1)


def test_the_evidence_by_width_is_the_best_even_where_that_has_no_noise():
    x, t = np.array([0.1, 0.2, 0.3, 0.9]), np.array([0.5, 0.95, 0.9, -0.6])
    trace, best = evidence_by_width(x, t, GaussianKernel, 0.05, 1.0)
    for sigma, height in trace[::3]:
        gram = GaussianKernel(float(f"{sigma:.3g}")).gram(x, x)
        tried = [
            multivariate_normal.logpdf(t, cov=amplitude * gram + np.eye(4) / beta)
            for amplitude in np.geomspace(0.01, 100, 17)
            for beta in np.geomspace(0.5, 1e5, 17)
        ]
        assert max(tried) - 1e-4 <= height < max(tried) + 0.3
    assert best.log_evidence >= trace[:, 1].max()


@pytest.mark.parametrize("amplitude", [1e-30, 1e30])
def test_the_noise_is_chosen_at_either_limit_of_the_amplitude(amplitude):
    fit = pp.fit_gp(*sine(20), pp.LinearKernel(), amplitude)
    assert fit.amplitude == amplitude
    assert 0 < fit.beta < math.inf
