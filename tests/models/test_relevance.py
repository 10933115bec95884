from itertools import pairwise

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import multivariate_normal
from sklearn.datasets import make_moons

import playground as pp
from playground.models.relevance import BIAS, MOST_POINTS

KERNELS = [pp.GaussianKernel(0.15), pp.GaussianKernel(0.6), pp.ExponentialKernel(0.4)]
KERNELS += [pp.PolynomialKernel(4), pp.LinearKernel()]


def sine(count, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.random(count)
    return x, 1 + np.sin(2 * np.pi * x) + 0.2 * rng.normal(size=count)


def moons(count, seed=0):
    points, classes = make_moons(count, noise=0.3, random_state=seed)
    return points, 2.0 * classes - 1


def design(fit, places):
    """With the bias last, so that BIAS indexes it."""
    return np.c_[fit.kernel.gram(places, fit.points), np.ones(len(places))]


def prior_variances(fit):
    variances = np.zeros(len(fit.points) + 1)
    variances[fit.relevant], variances[BIAS] = 1 / fit.alphas, 1 / fit.bias_alpha
    return variances


def factors(phi, variances, noise, t):
    """Each function's s and q by (7.98) and (7.99), and what (7.101) would gain."""
    for i, own in enumerate(phi.T):
        others = np.where(np.arange(len(variances)) == i, 0, variances)
        s, q = own @ np.linalg.solve(np.diag(noise) + (phi * others) @ phi.T, np.c_[own, t])
        best = max(q * q - s, 0) / s**2
        now, top = (q * q * v / (1 + v * s) - np.log1p(v * s) for v in (variances[i], best))
        yield s, q, (top - now) / 2


@pytest.mark.parametrize("count", [8, 70])
@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_regression_ends_at_a_maximum_of_the_evidence(kernel, count):
    x, t = sine(count)
    fit = pp.fit_rvm(x, t, kernel)
    phi, variances = design(fit, x), prior_variances(fit)
    covariance = np.eye(count) / fit.beta + (phi * variances) @ phi.T
    assert fit.log_evidence == pytest.approx(multivariate_normal(cov=covariance).logpdf(t))
    # No common factor of α and β does better.
    assert t @ np.linalg.solve(covariance, t) == pytest.approx(count)
    s, q, gains = np.transpose(list(factors(phi, variances, np.full(count, 1 / fit.beta), t)))
    assert gains.max() < 1e-3
    for row in (0, 5, BIAS, *fit.relevant):
        assert fit.factors(row)[:2] == pytest.approx((s[row], q[row]), rel=1e-4)
        assert 1 / fit.factors(row)[2] == pytest.approx(variances[row])

    places = np.linspace(-1, 2, 31)
    new = design(fit, places)
    shared = (new * variances) @ phi.T
    gain = np.linalg.solve(covariance, shared.T)
    assert fit.predict(places) == pytest.approx(t @ gain, rel=1e-6, abs=1e-7)
    expected = 1 / fit.beta + new**2 @ variances - np.einsum("ij,ji->i", shared, gain)
    assert fit.variance(places) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_classes_end_at_a_maximum_of_the_laplace_approximation(kernel):
    points, labels = moons(70)
    fit = pp.fit_rvm_classifier(points, labels, kernel)
    phi, variances = design(fit, points), prior_variances(fit)
    scaled = (phi * np.sqrt(variances))[:, variances > 0]
    mode = minimize(
        lambda w: np.logaddexp(0, -labels * (scaled @ w)).sum() + w @ w / 2,
        np.zeros(scaled.shape[1]),
        jac=lambda w: w - (labels * expit(-labels * (scaled @ w))) @ scaled,
        tol=1e-10,
    )
    assert fit.probability(points) == pytest.approx(expit(scaled @ mode.x), abs=1e-6)
    noise = 1 / (expit(fit.values) * expit(-fit.values))
    occam = np.linalg.slogdet(np.eye(len(mode.x)) + scaled.T / noise @ scaled)[1] / 2
    assert fit.log_evidence == pytest.approx(-mode.fun - occam, abs=1e-5)
    effective = fit.values + noise * labels * expit(-labels * fit.values)  # (7.117)
    assert max(gain for *_, gain in factors(phi, variances, noise, effective)) < 1e-3
    assert fit.decision_grid(*points.T).diagonal() == pytest.approx(fit.values)


def test_each_step_changes_one_function_and_raises_the_evidence():
    fit = pp.fit_rvm(*sine(40), KERNELS[0])
    models = [fit.after(step) for step in range(fit.steps + 1)]
    assert not len(models[0].relevant)
    assert models[-1].values == pytest.approx(fit.values)
    for step, (before, after) in enumerate(pairwise(models), 1):
        assert after.log_evidence > before.log_evidence
        old, new = (prior_variances(each) * each.beta for each in (before, after))
        changed = np.flatnonzero(~np.isclose(old, new, rtol=1e-9, atol=0))
        assert set(changed) == {row % 41 for row in fit.changed_by(step) if row is not None}


def test_the_order_of_the_points_changes_no_digit():
    order = np.random.default_rng(0).permutation(90)
    for function, (x, t) in ((pp.fit_rvm, sine(90)), (pp.fit_rvm_classifier, moons(90))):
        one, other = function(x, t, KERNELS[0]), function(x[order], t[order], KERNELS[0])
        assert one.log_evidence == other.log_evidence
        assert sorted(order[other.relevant]) == one.relevant.tolist()


@pytest.mark.parametrize("scale", [1e-60, 1, 1e60])
def test_exact_and_constant_targets_are_met(scale):
    x = np.linspace(0, 1, 60)
    for t in (np.sin(6 * x), np.full(60, 3.0), np.zeros(60)):
        fit = pp.fit_rvm(x, scale * t, KERNELS[0])
        assert fit.values / scale == pytest.approx(t, abs=5e-3)
        assert len(fit.relevant) < 20


def test_it_is_as_sparse_and_as_good_as_fastrvm():
    fastrvm = pytest.importorskip("fastrvm", reason="It has no wheel for Windows.")
    (x, t), (new_x, new_t) = sine(300), sine(3000, 1)
    ours = pp.fit_rvm(x, t, pp.GaussianKernel(0.15))
    peer = fastrvm.RVR(gamma=0.5 / 0.15**2, fit_intercept=True).fit(x[:, None], t)
    assert len(ours.relevant) <= peer.n_relevance_ + 2
    assert ours.beta == pytest.approx(peer.beta_, rel=0.05)
    assert np.std(ours.predict(new_x) - new_t) < 1.02 * np.std(peer.predict(new_x[:, None]) - new_t)


def test_too_many_points_are_refused():
    fit = pp.fit_rvm(*sine(MOST_POINTS + 1), KERNELS[0])
    assert (fit.status, fit.steps) == ("too_many_points", 0)
    assert np.isnan([fit.predict(0.5), fit.variance(0.5)]).all()


def test_ripleys_test_points(public_data):
    (points, labels), (new, truth) = (
        np.hsplit(np.loadtxt(public_data / name, delimiter=",", skiprows=1), [2])
        for name in ("ripley.csv", "ripley-test.csv")
    )
    labels, truth, kernel = 2 * labels[:, 0] - 1, 2 * truth[:, 0] - 1, pp.GaussianKernel(0.354)
    fit = pp.fit_rvm_classifier(points, labels, kernel)
    assert len(fit.relevant) == 4
    for each in (fit, pp.fit_logistic(points, labels, kernel, 0.05)):
        assert np.mean(np.sign(each.decision(new)) != truth) < 0.105
