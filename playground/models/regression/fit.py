"""Maximum likelihood and penalised least squares (§3.1.1, §3.1.4, §3.1.5)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats
from playground.models.regression.bases import Basis
from playground.models.regression.concave import solve_concave
from playground.models.regression.convex import solve_convex
from playground.models.regression.curve import Curve, shaped
from playground.models.regression.declarations import (
    LAMBDA_PARAMETER,
    PENALIZE_BIAS_PARAMETER,
    Q_PARAMETER,
)
from playground.models.regression.design import Design, checked_data
from playground.models.regression.lasso import solve_lasso
from playground.models.regression.lazy import lazy
from playground.models.regression.penalised import Minimum, Penalised
from playground.models.runtime import checkpoint, numerical
from playground.models.status import Status
from playground.text import tr


@dataclass(frozen=True, eq=False)
class RegressionFit(Curve):
    """The minimum of E_D + (λ/2) Σ|wⱼ|^q (3.29). Unless the status is ok, the weights are NaN."""

    lam: float
    q: float
    penalize_bias: bool
    # False for an optimum with q < 1 that may be only a local one.
    proved_global: bool

    @lazy
    @numerical
    def objective(self) -> float:
        if not self.lam:
            return self.error
        penalised = self.weights[0 if self.penalize_bias else 1 :]
        return self.error + self.lam / 2 * float(np.sum(np.abs(penalised) ** self.q))

    @lazy
    def beta(self) -> float:
        """β_ML (3.21), shared by the outputs. It is infinite when the curve meets every point."""
        if self.status is not Status.OK:
            return math.nan
        design = self._design
        spanned = not self.lam and self.rank == len(design.triangle)
        if design.negligible(design.unexplained.sum() if spanned else 2 * self.error):
            return math.inf
        return self.t.size / (2 * self.error) if self.error else math.inf

    @property
    def log_likelihood(self) -> float:
        """ln p(t | w, β_ML) (3.11)."""
        return self.t.size / 2 * (math.log(self.beta) - math.log(2 * math.pi) - 1)

    @property
    @numerical
    def rank(self) -> int:
        return self._design.rank

    @property
    def underdetermined(self) -> bool:
        """Whether the points alone leave some of the weights open."""
        return self.rank < self.basis.size

    @lazy
    @numerical
    def condition(self) -> float:
        """The ratio of the largest to the smallest of Φ's min(N, M) singular values."""
        design = self._design
        if not len(self.x):
            return math.nan
        if not design.columns_in_range or len(design.columns) < min(len(self.x), design.size):
            return math.inf
        return float(design.spectrum.values[0] / design.spectrum.values[-1])


@numerical
def fit_regression(
    x: ArrayLike,
    t: ArrayLike,
    basis: Basis,
    lam: float = 0.0,
    q: float = 2.0,
    penalize_bias: bool = True,
    start: RegressionFit | None = None,
) -> RegressionFit:
    """Fit t, of shape (N,) or (N, K). With λ = 0 and too few points, the weights have least norm.

    `start` is any earlier fit. It changes the time taken, never the answer.
    """
    if start is not None and not isinstance(start, Curve):
        raise ValueError(tr("start must be an earlier fit or None."))
    (lam,), q, penalize_bias = _checked_penalty([lam], q, penalize_bias)
    return _fit(Design(*checked_data(x, t, basis)), lam, q, penalize_bias, start)


@numerical
def penalty_path(
    x: ArrayLike,
    t: ArrayLike,
    basis: Basis,
    lams: Iterable[float],
    q: float = 2.0,
    penalize_bias: bool = True,
) -> Iterator[RegressionFit]:
    """`fit_regression` at each λ in turn, from one factorisation. Falling λ is quickest."""
    lams, q, penalize_bias = _checked_penalty(lams, q, penalize_bias)
    design = Design(*checked_data(x, t, basis))
    fit_next = numerical(_fit)
    ridges = design.ridges(np.array(lams), penalize_bias) if q == 2 and len(lams) > 4 else {}

    def fits() -> Iterator[RegressionFit]:
        fit = None
        for lam in lams:
            if lam in ridges:
                yield _result(design, lam, q, penalize_bias, Minimum(*ridges[lam]))
            else:
                yield (fit := fit_next(design, lam, q, penalize_bias, fit))

    return fits()


def _checked_penalty(
    lams: Iterable[float], q: float, penalize_bias: bool
) -> tuple[list[float], float, bool]:
    if not np.iterable(lams):
        raise ValueError(tr("{name} must be an array of real numbers.", name="lams"))
    return (
        [LAMBDA_PARAMETER.checked("lam", lam) or 0.0 for lam in lams],
        Q_PARAMETER.checked("q", q) or 0.0,
        PENALIZE_BIAS_PARAMETER.checked("penalize_bias", penalize_bias),
    )


def _fit(
    design: Design, lam: float, q: float, penalize_bias: bool, start: Curve | None
) -> RegressionFit:
    checkpoint()
    costs = np.full(design.size, lam / 2)
    costs[0] *= penalize_bias
    plain = design.in_range and not lam and design.rank == design.size
    solvable = len(design.x) and (plain or design.columns_in_range)
    solution = _solve(design, costs, q, start) if solvable else None
    return _result(design, lam, q, penalize_bias, solution)


def _result(
    design: Design, lam: float, q: float, penalize_bias: bool, solution: Minimum | None
) -> RegressionFit:
    status = Status.BEYOND_PRECISION if len(design.x) else Status.EMPTY
    if solution and np.isfinite([solution.weights, solution.coefficients]).all():
        status = Status.OK if solution.converged else Status.NOT_CONVERGED
    if solution is None or status is not Status.OK:
        unknown = np.full((design.size, design.targets.shape[1]), np.nan)
        solution = Minimum(unknown, unknown, proved_global=False)
    weights, coefficients = shaped(design, solution.weights), shaped(design, solution.coefficients)
    return RegressionFit(
        status, weights, design, coefficients, lam, q, penalize_bias, solution.proved_global
    )


def _solve(design: Design, costs: Floats, q: float, start: Curve | None) -> Minimum:
    """The solution for all outputs, one in each column."""
    if not costs.any():
        return Minimum(*design.least_squares(design.targets))
    if q == 2:
        ridge = design.subproblem(design.targets, np.arange(design.size), np.sqrt(2 * costs))
        return Minimum(*ridge.solution())
    usable = start and start.status is Status.OK and len(start.weights) == design.size
    guesses = list(start.weights.reshape(design.size, -1).T) if start and usable else []
    solutions = [
        _solve_output(Penalised(design, targets, costs, q), guesses[k] if guesses[k:] else None)
        for k, targets in enumerate(design.targets.T)
    ]
    return Minimum(
        np.column_stack([solution.weights for solution in solutions]),
        np.column_stack([solution.coefficients for solution in solutions]),
        all(solution.converged for solution in solutions),
        all(solution.proved_global for solution in solutions),
    )


def _solve_output(problem: Penalised, guess: Floats | None) -> Minimum:
    if not problem.length:
        weights = np.zeros(problem.design.size)
        if not problem.costs[0]:
            weights[0] = problem.targets[0] / problem.design.triangle[0, 0]
        return Minimum(weights, weights)
    if math.isclose(problem.q, 1, rel_tol=1e-13):
        return solve_lasso(problem, guess)
    return solve_concave(problem) if problem.q < 1 else solve_convex(problem, guess)
