"""Seeded hard regression problems, each checked against decimal arithmetic on the raw design.

python -m tests.stress.regression_problems COUNT [FIRST_SEED]
"""

import math
import sys
import time
import warnings
from collections import Counter
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext

import numpy as np

from playground.models.regression import (
    Basis,
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
    TanhBasis,
    fit_bayesian,
    fit_regression,
    maximize_evidence,
    run_lms,
)
from playground.models.runtime import watched
from playground.models.status import Status

EPSILON = np.finfo(float).eps
SECONDS_ALLOWED = 10
decimals = np.frompyfunc(Decimal, 1, 1)


@dataclass(frozen=True)
class Problem:
    x: np.ndarray
    t: np.ndarray
    basis: Basis
    lam: float
    q: float
    penalize_bias: bool

    @property
    def powers(self):
        return isinstance(self.basis, IdentityBasis | PolynomialBasis)

    def fit(self, start=None):
        arguments = self.x, self.t, self.basis, self.lam, self.q, self.penalize_bias
        return fit_regression(*arguments, start=start)

    def __str__(self):
        return (
            f"N={len(self.x)} x={self.x.min():.3g}+{np.ptp(self.x):.3g} "
            f"|t|={np.abs(self.t).max():.3g} {self.basis} lam={self.lam:.3g} q={self.q:.5g} "
            f"penalize_bias={self.penalize_bias}"
        )


def generate(seed):
    random = np.random.default_rng(seed)

    def pick(*options):
        return options[random.integers(len(options))]

    def scale():
        return pick(1.0, 1.0, 10 ** random.uniform(-6, 6))

    def offset():
        return pick(0.0, 0.0, 0.0, 2000.0, pick(-1, 1) * 10 ** random.uniform(-6, 6))

    count = pick(1, 2, 3, 5, 10, 10, 21, 25, 40, 60, 60, 200)
    u = pick(
        random.random(count),
        random.random(count),
        np.linspace(0, 1, count),
        np.linspace(-1, 1, count),
        random.integers(pick(1, 2, 3, 8), size=count) / pick(1, 4),  # repeated inputs
        random.integers(3, size=count) / 2 + 1e-5 * random.normal(size=count),  # clusters
        np.r_[random.random(count - 1), 100],  # an outlier
    )
    curve = pick(np.sin(2 * np.pi * u), np.sin(2 * np.pi * u), 1 - 2 * u, 1.0 * (u > 0.5), 0 * u)
    t = (curve + pick(0, 1e-6, 0.3, 0.3) * random.normal(size=count)) * scale() + offset()
    unit, origin = scale(), offset()
    bases = pick(1, 2, 5, 9, 9, 15, 25, 25, 40, 100 if count < 200 else 9)
    width = pick(None, unit * 10 ** random.uniform(-2.3, 0.3))
    span = pick(None, None, (origin, origin + unit), (origin + 3 * unit, origin + 4 * unit))
    basis = pick(
        pick(IdentityBasis(), PolynomialBasis(20), PolynomialBasis(9)),
        PolynomialBasis(int(random.integers(21))),
        GaussianBasis(bases, width, span),
        pick(SigmoidBasis, TanhBasis)(bases, width, span),
        SplineBasis(bases, int(random.integers(6)), span),
    )
    lam = pick(0.0, math.exp(-30), math.exp(5), *np.exp(random.uniform(-30, 5, 5)))
    near_one = 1 + pick(-1, 1) * 10 ** random.uniform(-4, -1)
    q = pick(1.0, 1.0, 2.0, 0.3, 4.0, near_one, random.uniform(0.3, 1), *random.uniform(1, 4, 2))
    return Problem(origin + unit * u, t, basis, float(lam), float(q), pick(True, True, False))


def eliminate(matrix, right):
    """The solution and the log-determinant of a positive definite system of decimals."""
    work = np.column_stack([matrix, right])
    for k in range(len(work)):
        work[k + 1 :, k:] -= np.outer(work[k + 1 :, k] / work[k, k], work[k, k:])
    solution = work[:, -1]
    for k in reversed(range(len(work))):
        solution[k] = (solution[k] - work[k, k + 1 : -1] @ solution[k + 1 :]) / work[k, k]
    return solution, sum(float(pivot.ln(Context(prec=20))) for pivot in work.diagonal())


class Exact:
    """The normal equations, with digits to spare. Use it inside `arithmetic()`."""

    def __init__(self, problem):
        self.problem = problem
        self.design = self.at(problem.x)
        self.t = decimals(problem.t)

    def at(self, x):
        basis = self.problem.basis.placed(self.problem.x)
        if not self.problem.powers:
            return decimals(basis.design(x))
        return np.cumprod(np.c_[[Decimal(1)] * len(x), *[decimals(x)] * (basis.size - 1)], axis=1)

    def minimise(self, active, curvature, slope, shift=0):
        """The weights that minimise E_D + ½ Σ curvature · w² + slope · w, and ln|Hessian|."""
        columns = self.design[:, active]
        hessian = columns.T @ columns + np.diag(curvature)
        weights = np.full(self.design.shape[1], Decimal(0))
        right = columns.T @ (self.t + shift) - slope
        weights[active], log_determinant = eliminate(hessian, right)
        return weights, log_determinant


def arithmetic(problem):
    return localcontext(Context(prec=900 if problem.powers else 120))


def length(values):
    return math.hypot(*np.asarray(values, dtype=float))


def blur(problem, fit):
    """How far the curve may be off. Bases other than powers are known only to their rounding."""
    rough = length(np.abs(fit.basis.design(problem.x)) @ np.abs(fit.weights))
    return 1e-6 * length(problem.t) + (0 if problem.powers else 300 * EPSILON * rough)


def check_optimality(problem, fit, exact):
    """One exact Newton step from the reported weights must go nowhere."""
    q, size = problem.q, fit.basis.size
    costs = np.full(size, problem.lam / 2)
    costs[0] *= problem.penalize_bias
    if not costs.any():
        if not problem.powers and fit.rank < min(size, len(set(problem.x))):
            residuals = problem.t - fit.basis.design(problem.x) @ fit.weights
            pull = fit.basis.design(problem.x).T @ residuals
            limit = np.linalg.norm(fit.basis.design(problem.x)) * blur(problem, fit)
            assert length(pull) <= limit, "the residuals are not orthogonal to the columns"
            return
        active = np.arange(size)
        curvature = np.full(size, Decimal("1e-500" if problem.powers else "1e-60"))
        slope = 0
    else:
        active = np.flatnonzero((fit.weights != 0) | (costs == 0) | (q == 2))
        w = fit.weights[active]
        sizes = np.where(w == 0, 1, np.abs(w))
        steepness = decimals(q * costs[active]) * decimals(sizes ** ((q - 1) / 3)) ** 3
        curvature = Decimal(max(q - 1, 0)) * steepness / decimals(sizes)
        if q <= 1:
            curvature += Decimal("1e-20") * steepness / decimals(sizes)
        slope = steepness * decimals(np.sign(w)) - curvature * decimals(w)
    weights, _ = exact.minimise(active, curvature, slope)
    values = exact.design @ weights
    allowed = blur(problem, fit)
    assert length(values - decimals(fit.values)) <= allowed, "the curve is not the optimum"
    residuals = exact.t - values
    if problem.powers:
        # Weights that cancel must be right too, unless they are lost in the targets' rounding.
        reach = np.array([length(column) for column in exact.design.T])
        miss = np.abs(weights.astype(float) - fit.weights) * reach
        scale = np.abs(fit.weights * reach).max() + length(problem.t)
        if miss.max() > 1e-4 * scale:
            rounding = (
                EPSILON * length(problem.t) * np.random.default_rng(0).normal(size=len(values))
            )
            shaken = exact.minimise(active, curvature, slope, decimals(rounding))[0]
            doubt = np.abs((shaken - weights).astype(float)) * reach
            assert miss.max() <= 300 * doubt.max(), "the weights are wrong"
    if q >= 1 and costs.any():
        for j in np.setdiff1d(np.arange(size), active):
            pull = float(exact.design[:, j] @ residuals)
            limit = q * costs[j] * 1e-290 ** (q - 1)
            noise = 1e3 * EPSILON * length(exact.design[:, j]) * length(problem.t)
            assert abs(pull) <= limit * (1 + 1e-5) + noise, f"weight {j} should not be zero"
            if problem.powers and q == 1 and abs(pull) > limit * (1 + 1e-5):
                # A high power's rounding excuses any pull, so see what using it would change.
                cost = Decimal(math.copysign(limit, pull))
                more = exact.minimise(np.r_[active, j], np.r_[curvature, 0], np.r_[slope, cost])[0]
                assert length(exact.design @ more - values) <= allowed, f"weight {j} would help"


def check_start(problem, fit, random):
    """A start from a nearby problem, or from quite another, changes nothing."""
    nudged = problem.t + 0.05 * np.ptp(problem.t) * (np.arange(len(problem.t)) == 0)
    lam, q = (problem.lam, problem.q) if random.random() < 0.6 else (1e-3, 2)
    again = problem.fit(fit_regression(problem.x, nudged, problem.basis, lam, q))
    assert again.status is Status.OK, f"{again.status} from a start"
    assert length(again.values - fit.values) <= blur(problem, fit), "a start changed the curve"
    if problem.powers:
        between = np.linspace(problem.x.min(), problem.x.max(), 20)
        curve = fit.predict(between)
        allowed = 1e-4 * (length(curve) + length(problem.t))
        assert length(again.predict(between) - curve) <= allowed, "a start changed the gaps"
    if problem.q <= 1:
        assert np.array_equal(again.weights != 0, fit.weights != 0), "a start changed the zeros"


def check_bayesian(problem, exact, random):
    alpha, beta = 10 ** random.uniform(-6, 3), 10 ** random.uniform(-2, 4)
    fit = fit_bayesian(problem.x, problem.t, problem.basis, alpha, beta)
    assert fit.status is Status.OK, f"Bayesian fit: {fit.status}"
    size, count, lam = fit.basis.size, len(problem.x), Decimal(alpha) / Decimal(beta)
    weights, log_determinant = exact.minimise(np.arange(size), np.full(size, lam), 0)
    residuals = exact.t - exact.design @ weights
    misfit = beta * float(residuals @ residuals + lam * (weights @ weights))
    evidence = size * math.log(lam) + count * math.log(beta / (2 * math.pi)) - log_determinant
    slack = 1e-6 * (1 + misfit) + 1e-12 * beta * length(problem.t) * length(residuals)
    assert abs(fit.log_evidence - (evidence - misfit) / 2) <= slack, "the evidence is wrong"
    assert length(residuals - decimals(fit.residuals)) <= blur(problem, fit), "m_N is wrong"
    leverage = (beta * fit.variance(problem.x) - 1).sum()
    assert abs(leverage - fit.gamma) <= 1e-5 * (1 + fit.gamma), "γ and the variances disagree"

    best = maximize_evidence(problem.x, problem.t, problem.basis)
    unresolved = best.status is Status.BEYOND_PRECISION and not problem.powers
    assert best.status is Status.OK or unresolved, f"evidence: {best.status}"
    assert best.log_evidence >= fit.log_evidence - slack, "the evidence has a higher point"
    if not best.at_infinity and best.beta * length(problem.t) ** 2 < 1e18:
        there = fit_bayesian(problem.x, problem.t, problem.basis, best.alpha, best.beta)
        assert there.status is Status.OK, f"at the best evidence: {there.status}"
        assert abs(there.log_evidence - best.log_evidence) < 1e-2, "the best evidence is wrong"


def check_lms(problem, random):
    arguments = problem.x, problem.t, problem.basis
    settings = {"lam": problem.lam, "penalize_bias": problem.penalize_bias, "order": "shuffled"}
    run = run_lms(*arguments, 10 ** random.uniform(-4, 1), 300, **settings)
    assert run.status in (Status.OK, Status.DIVERGED), f"LMS: {run.status}"
    assert np.isfinite(run.history_weights).all(), "LMS lost its weights"
    assert np.isfinite(run.history_rms).all(), "LMS lost its error"
    stable = run_lms(*arguments, run.stable_eta, 300, **settings)
    assert stable.status is Status.OK, "LMS diverged at its stable rate"


def check(seed):
    """Raise AssertionError for a wrong or missing answer. Return the fit's processor time."""
    problem, random = generate(seed), np.random.default_rng([seed, 1])
    began = time.thread_time()

    def in_time():
        assert time.thread_time() - began < SECONDS_ALLOWED, "too slow"

    with watched(in_time):
        fit = problem.fit()
        seconds = time.thread_time() - began
        assert fit.status is Status.OK, str(fit.status)
        check_start(problem, fit, random)
    numbers = fit.error, fit.objective, fit.beta, fit.log_likelihood, fit.condition
    assert not np.isnan(numbers).any(), "a number is NaN"
    with arithmetic(problem):
        exact = Exact(problem)
        check_optimality(problem, fit, exact)
        if seed % 4 == 0:
            check_bayesian(problem, exact, random)
    if seed % 4 == 1:
        check_lms(problem, random)
    return seconds


def main(count, first=0):
    warnings.simplefilter("error")
    faults, times = Counter(), {}
    for seed in range(first, first + count):
        try:
            times[seed] = check(seed)
        except Exception as fault:
            faults[str(fault)] += 1
            print(f"seed {seed}: {fault!r}: {generate(seed)}", flush=True)
    slowest = ", ".join(f"{times[s]:.2f} s (seed {s})" for s in sorted(times, key=times.get)[-3:])
    print(f"{count} problems, {faults.total()} faults. Slowest fits: {slowest}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
