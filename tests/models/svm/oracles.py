"""Checks of a fit that share no code with the solver."""

import math

import mpmath
import numpy as np
from scipy.optimize import linprog

from playground.models.kernels import GaussianKernel, LinearKernel, RadialKernel
from playground.models.svm import SvrFit


def _extended(values):
    return np.asarray(values, np.longdouble)


def _exact(values):
    return np.frompyfunc(mpmath.mpf, 1, 1)(np.asarray(values, float))


def kernel_sums(kernel, points, weights, lift=_extended):
    """Σₘ weightsₘ k(xₙ, xₘ), from the kernel's formula, with the numbers that `lift` makes."""
    support = np.flatnonzero(weights)
    inputs = lift(points)
    if isinstance(kernel, LinearKernel):  # the same machine, as Σ aₙtₙ = 0
        inputs = inputs - lift(points.mean(axis=0))
    sums = lift(np.zeros(len(points)))
    for source, weight in zip(inputs[support], lift(weights[support]), strict=True):
        if isinstance(kernel, RadialKernel):
            squares = ((inputs - source) ** 2).sum(axis=1) / lift([kernel.sigma]) ** 2
            exp = np.exp if lift is _extended else np.frompyfunc(mpmath.exp, 1, 1)
            column = exp(-squares / 2 if isinstance(kernel, GaussianKernel) else -(squares**0.5))
        elif isinstance(kernel, LinearKernel):
            column = inputs @ source
        else:
            column = (inputs @ source + kernel.offset) ** kernel.degree
        sums = sums + column * weight
    return sums


def _discrepancies(fit, lift):
    if isinstance(fit, SvrFit):
        points, weights, unit = fit.x[:, None], fit.coefficients, np.ptp(fit.t) / 2 or 1.0
        # The least and the greatest y that each point's coefficient allows.
        least = np.where(weights == fit.C, -np.inf, np.where(weights < 0, 1, -1) * fit.epsilon)
        most = np.where(weights == -fit.C, np.inf, np.where(weights > 0, -1, 1) * fit.epsilon)
        targets, values = fit.t, fit.predict(fit.x)
    else:
        points, weights, unit = fit.points, fit.multipliers * fit.labels, 1.0
        least = np.where(weights == np.maximum(fit.labels * fit.bounds, 0), -np.inf, 0)
        most = np.where(weights == np.minimum(fit.labels * fit.bounds, 0), np.inf, 0)
        targets, values = fit.labels, fit.decision(points)
    sums = kernel_sums(fit.kernel, points, weights, lift)
    anchor = np.abs(values - targets).argmin()
    y = sums - sums[anchor] + lift(values[[anchor]])
    errors = (y - lift(targets)).astype(float)
    violation = ((least - errors).max() + (errors - most).max()) / 2  # with the best bias
    sizes = unit + np.abs(values - targets) + 1e-8 * np.abs(targets)
    mismatch = np.maximum(np.abs(y.astype(float) - values), np.abs(fit.values - values)) / sizes
    return violation / unit, mismatch.max(), weights


def assert_optimal(fit):
    """The multipliers are feasible and meet the KKT conditions, and y(x) is theirs."""
    assert fit.status == "ok", fit.status
    assert 0 <= fit.violation <= 1e-6
    violation, mismatch, weights = _discrepancies(fit, _extended)
    if violation > fit.violation + 1e-12 or mismatch > 1e-5:  # perhaps this check's own rounding
        with mpmath.workdps(120):
            violation, mismatch, _ = _discrepancies(fit, _exact)
    assert violation <= 1e-6, f"the KKT violation is {violation:.2g}, not {fit.violation:.2g}"
    assert mismatch <= 1e-5, f"y(x) is off by {mismatch:.2g}"
    bounds = fit.C if isinstance(fit, SvrFit) else fit.bounds
    assert (np.abs(weights) <= bounds).all()
    assert abs(math.fsum(weights)) <= 1e-12 * np.abs(weights).sum(), "Σ aₙtₙ is not zero"
    assert np.array_equal(fit.support, np.flatnonzero(weights))
    assert np.array_equal(fit.bounded, np.abs(weights) == bounds)
    if not isinstance(fit, SvrFit):
        assert fit.multipliers.min() >= 0
    if getattr(fit, "nu", None):
        assert math.isclose(fit.multipliers.sum() / fit.C, fit.nu * len(weights), rel_tol=1e-9)


def _plain_features(kernel, points, whole):
    """Monomials of standardised inputs: with a constant, they span the kernel's functions."""
    degree = getattr(kernel, "degree", 1)
    homogeneous = getattr(kernel, "offset", 1) == 0 and degree > 1
    inputs = points if homogeneous else points - points[0]
    inputs = inputs if homogeneous else inputs - inputs.mean(axis=0)
    extents, wholes = np.abs(inputs).max(axis=0), np.ptp(whole, axis=0)
    x, y = (inputs / np.where(extents > 1e-14 * wholes, extents, np.inf)).T
    totals = [degree] if homogeneous else range(1, degree + 1)
    return np.column_stack([x**i * y ** (total - i) for total in totals for i in range(total + 1)])


def widest_gap(kernel, points, labels):
    """By a linear programme: the greatest least tₙy(xₙ), for weights in [−1, 1]."""
    signed = labels[:, None] * np.column_stack([_plain_features(kernel, points, points), labels**2])
    result = linprog(
        c=[0] * signed.shape[1] + [-1],
        A_ub=np.column_stack([-signed, labels**2]),
        b_ub=0 * labels,
        bounds=[(-1, 1)] * (signed.shape[1] - 1) + [(None, None), (None, 1)],
    )
    return (signed @ result.x[:-1]).min() if result.success else math.nan


def assert_inseparable(fit):
    """The witnesses' means coincide in feature space, and a linear programme agrees."""
    assert fit.status == "not_separable", fit.status
    points, labels = fit.points[fit.witnesses], fit.labels[fit.witnesses]
    weights = fit.witness_weights
    assert weights.min() > 0
    assert np.allclose([weights[labels > 0].sum(), weights[labels < 0].sum()], 1, rtol=1e-12)
    if isinstance(fit.kernel, RadialKernel):
        assert len(points) == 2
        assert np.array_equal(*points)
        return
    features = _plain_features(fit.kernel, points, fit.points)
    assert len(points) <= features.shape[1] + 2
    assert np.abs((weights * labels) @ features).max() < 1e-11, "the witnesses' means differ"
    assert not widest_gap(fit.kernel, fit.points, fit.labels) > 1e-11, "the classes are separable"
