"""Support vector regression (§7.1.4)."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices, Mask, finite, frozen
from playground.models.inputs import check_one_each, checked_axis
from playground.models.kernels import BaseKernel, check_kernel
from playground.models.runtime import one_blas_thread
from playground.models.status import Status
from playground.models.svm.classifier import solution_of
from playground.models.svm.settings import EPSILON_PARAMETER, FINITE_C_PARAMETER
from playground.models.svm.solver.dual import solve
from playground.models.svm.solver.problem import DualProblem, DualSolution, Unsolved


@dataclass(frozen=True, eq=False, kw_only=True)
class SvrFit:
    """Unless the status is `ok`, the numbers are NaN and the coefficients zero."""

    status: Status
    x: Floats
    t: Floats
    kernel: BaseKernel
    C: float
    epsilon: float
    coefficients: Floats  # aₙ − âₙ
    values: Floats  # y(xₙ)
    support: Indices
    bounded: Mask
    bias: float = math.nan
    primal: float = math.nan
    dual: float = math.nan
    violation: float = math.nan  # of the KKT conditions, in units of at most half the range of t
    _solution: DualSolution | None = field(default=None, repr=False)

    @property
    def multipliers(self) -> Floats:
        """Whichever of aₙ and âₙ is not zero."""
        return np.abs(self.coefficients)

    @one_blas_thread
    def predict(self, x: ArrayLike) -> Floats:
        """y(x) (7.64), in the shape of x."""
        inputs = finite("x", x)
        if self._solution is None:
            return np.full(inputs.shape, np.nan)
        return (self._solution.at(inputs.reshape(-1, 1)) + _middle(self.t)).reshape(inputs.shape)


def _middle(t: Floats) -> float:
    return float(t.min() / 2 + t.max() / 2)


@one_blas_thread
def fit_svr(
    x: ArrayLike, t: ArrayLike, kernel: BaseKernel, C: float, epsilon: float, start: object = None
) -> SvrFit:
    """The flattest curve for errors that cost C for each unit by which they exceed ε (7.55).

    `start` is any earlier fit. It changes the time taken, never the answer.
    """
    x, t = checked_axis("x", x), finite("t", t)
    check_one_each("t", t.shape, len(x))
    check_kernel(kernel)
    C = FINITE_C_PARAMETER.checked("C", C) or C
    epsilon = EPSILON_PARAMETER.checked("epsilon", epsilon) or 0.0
    status = Status.EMPTY
    if len(x):
        try:
            solution = solve(_problem(x, t, kernel, C, epsilon), solution_of(start))
        except Unsolved as failure:
            status = failure.status
        else:
            return _solved(solution, x, t, C, epsilon)
    return SvrFit(
        status=status,
        x=x,
        t=t,
        kernel=kernel,
        C=C,
        epsilon=epsilon,
        coefficients=frozen(np.zeros(len(x))),
        values=frozen(np.full(len(x), np.nan)),
        support=frozen(np.empty(0, np.intp)),
        bounded=frozen(np.zeros(len(x), bool)),
    )


def _problem(x: Floats, t: Floats, kernel: BaseKernel, C: float, epsilon: float) -> DualProblem:
    """(7.61), with aₙ as the first N multipliers and −âₙ as the others."""
    centred = t - _middle(t)
    upper = np.zeros(2 * len(x))
    upper[: len(x)] = C
    targets = np.concatenate([centred - epsilon, centred + epsilon])
    return DualProblem(kernel, x[:, None], t, targets, upper - C, upper, C, unit=_unit(t))


def _unit(t: Floats) -> float:
    """Half the range of t, or less where an outlier would make that too coarse for the rest."""
    half_range = float(t.max() - t.min()) / 2
    middle = len(t) // 2
    deviation = float(np.partition(np.abs(t - np.partition(t, middle)[middle]), middle)[middle])
    return min(half_range, max(10 * deviation, 1e-4 * half_range)) or 1.0


def _solved(solution: DualSolution, x: Floats, t: Floats, C: float, epsilon: float) -> SvrFit:
    coefficients = solution.problem.per_point(solution.multipliers)
    middle = _middle(t)
    values = solution.values + solution.bias
    bounded = np.abs(coefficients) == C
    slack = np.maximum(np.abs(t - middle - values) - epsilon, 0) * bounded
    gain = coefficients @ (t - middle) - epsilon * np.abs(coefficients).sum()
    return SvrFit(
        status=Status.OK,
        x=x,
        t=t,
        kernel=solution.problem.kernel,
        C=C,
        epsilon=epsilon,
        coefficients=frozen(coefficients),
        values=frozen(values + middle),
        support=frozen(coefficients.nonzero()[0]),
        bounded=frozen(bounded),
        bias=solution.bias + solution.function.at_zero + middle,
        primal=solution.squared_norm / 2 + C * float(slack.sum()),
        dual=float(gain) - solution.squared_norm / 2,
        violation=solution.violation,
        _solution=solution,
    )
