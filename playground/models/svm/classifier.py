"""Two-class machines: the hard and soft margins (§7.1, §7.1.1) and the ν-SVM (7.38)."""

import math
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.models.class_weights import ClassWeight, checked_weights, point_weights
from playground.models.inputs import checked_grid, checked_labels, checked_points, lacking
from playground.models.kernels import BaseKernel, check_kernel
from playground.models.runtime import one_blas_thread
from playground.models.status import Status
from playground.models.svm.hulls import overlap
from playground.models.svm.settings import C_PARAMETER, NU_PARAMETER
from playground.models.svm.solver.dual import solve
from playground.models.svm.solver.problem import DualProblem, DualSolution, Unsolved
from playground.models.svm.solver.rows import same_rows

_NO_ROWS = frozen(np.empty(0, np.intp))
_NO_WEIGHTS = frozen(np.empty(0))


@dataclass(frozen=True, eq=False, kw_only=True)
class SvmFit:
    """Unless the status is `ok`, the numbers are NaN and the multipliers zero."""

    status: Status
    points: Floats
    labels: Floats
    kernel: BaseKernel
    C: float  # for a ν-SVM, the C that gives the same machine
    bounds: Floats  # Cₙ, the most that aₙ may be: C times the point's weight
    multipliers: Floats  # aₙ
    values: Floats  # y(xₙ)
    slack: Floats  # ξₙ
    support: Indices  # the rows with aₙ > 0
    bounded: Mask  # aₙ = Cₙ
    weights: Floats | None  # w, where the features are explicit
    bias: float = math.nan
    margin: float = math.nan  # 1/‖w‖
    primal: float = math.nan
    dual: float = math.nan
    violation: float = math.nan  # of the KKT conditions, with an allowance for rounding
    nu: float | None = None
    rho: float | None = None  # the margin's height where the multipliers are those of (7.38)
    # For `not_separable`: rows, and convex weights in each class, whose means of φ coincide.
    witnesses: Indices = field(default_factory=lambda: _NO_ROWS)
    witness_weights: Floats = field(default_factory=lambda: _NO_WEIGHTS)
    _solution: DualSolution | None = field(default=None, repr=False)
    _nearest: DualSolution | None = field(default=None, repr=False)  # for `zero_margin`
    # Rows that leave no hard margin, whatever other points there are.
    _culprits: Indices = field(default_factory=lambda: _NO_ROWS, repr=False)

    @property
    def is_weighted(self) -> bool:
        """Whether any point's bound is other than C."""
        return math.isfinite(self.C) and bool((self.bounds != self.C).any())

    @one_blas_thread
    def decision(self, points: ArrayLike) -> Floats:
        """y(x) at each point (7.13)."""
        rows = checked_points(points, self.points.shape[1])
        return self._solution.at(rows) if self._solution else np.full(len(rows), np.nan)

    @one_blas_thread
    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """y(x) on a grid, with the shape (len(ys), len(xs))."""
        across, up = checked_grid(self.points, xs, ys)
        if self._solution is None:
            return np.full((len(up), len(across)), np.nan)
        return self._solution.grid(across, up)


def solution_of(start: object) -> DualSolution | None:
    """What an earlier fit of any kind has to offer the solver."""
    return getattr(start, "_solution", None) or getattr(start, "_nearest", None)


@one_blas_thread
def fit_svm(
    points: ArrayLike,
    labels: ArrayLike,
    kernel: BaseKernel,
    C: float = 1.0,
    start: object = None,
    *,
    class_weight: ClassWeight = None,
    sample_weight: ArrayLike | None = None,
) -> SvmFit:
    """The maximum margin classifier for labels ±1. C = inf is the hard margin.

    `start` is any earlier fit. It changes the time taken, never the answer. A point's C is
    multiplied by its `class_weight` ("balanced", or a weight for each label) and `sample_weight`.
    """
    points = checked_points(points)
    labels = checked_labels(labels, len(points))
    check_kernel(kernel)
    C = C_PARAMETER.checked("C", C) or C
    bounds = np.full(len(points), C)
    if (weights := point_weights(labels, class_weight)) is not None:
        bounds *= weights
    if sample_weight is not None:
        bounds *= checked_weights("sample_weight", sample_weight, len(points))
    if status := lacking(labels):
        return _unsolved(status, points, labels, kernel, C, bounds)
    if math.isinf(C):
        return _hard_margin(points, labels, kernel, start)
    try:
        solution = solve(_problem(points, labels, kernel, C, labels, bounds), solution_of(start))
    except Unsolved as failure:
        return _unsolved(failure.status, points, labels, kernel, C, bounds)
    return _solved(solution, labels, C)


def _hard_margin(points: Floats, labels: Floats, kernel: BaseKernel, start: object) -> SvmFit:
    """The likelier outcome is tried first: a solution, or the rows that ruled one out before."""
    suspects, unchanged = _culprits_again(start, points, labels)
    hopeful = isinstance(start, SvmFit) and start.status is Status.OK and math.isinf(start.C)
    proof = None if hopeful else overlap(points, labels, kernel, suspects)
    status, culprits = Status.BEYOND_PRECISION, suspects
    settled = (
        unchanged and isinstance(start, SvmFit) and (start.status, start.kernel) == (status, kernel)
    )
    if not proof and not settled:
        try:
            solution = solve(
                _problem(points, labels, kernel, math.inf, labels), solution_of(start), suspects
            )
        except Unsolved as failure:
            status, culprits = failure.status, failure.culprits
            proof = overlap(points, labels, kernel, suspects) if hopeful else None
        else:
            return _solved(solution, labels, math.inf)
    if not proof:
        return replace(_unsolved(status, points, labels, kernel, math.inf), _culprits=culprits)
    return replace(
        _unsolved(Status.NOT_SEPARABLE, points, labels, kernel, math.inf),
        witnesses=frozen(proof.rows),
        witness_weights=frozen(proof.weights),
        _culprits=proof.rows,
    )


def _culprits_again(start: object, points: Floats, labels: Floats) -> tuple[Indices, bool]:
    """Where the rows that ruled out an earlier fit are now, and whether they are as they were."""
    if (
        not isinstance(start, SvmFit)
        or not len(start._culprits)
        or start.points.shape[1] != points.shape[1]
    ):
        return _NO_ROWS, False
    origins, twins = same_rows(start.points, start.labels, points, labels)
    guilty = np.zeros(len(start.points) + 1, bool)  # the last stands for "no old row"
    guilty[start._culprits] = True
    intact = np.count_nonzero(guilty[twins] & (start.labels[twins] == labels))
    return guilty[origins].nonzero()[0], intact == len(start._culprits)


@one_blas_thread
def fit_nu_svm(
    points: ArrayLike, labels: ArrayLike, kernel: BaseKernel, nu: float, start: object = None
) -> SvmFit:
    """The ν-SVM, rescaled so that its margins are at y = ±1."""
    points = checked_points(points)
    labels = checked_labels(labels, len(points))
    check_kernel(kernel)
    nu = NU_PARAMETER.checked("nu", nu) or nu
    status, nearest = lacking(labels), None
    if status is None and nu > (largest := _largest_nu(labels)) * (1 + 1e-15):
        status = Status.INFEASIBLE_NU
    if status is None:
        # The multipliers of (7.38), times N: their bound is then 1 for any number of points.
        total = min(nu * len(labels), round(largest * len(labels))) / 2
        problem = _problem(points, labels, kernel, 1.0, np.zeros(len(labels)), total=total)
        try:
            solution = solve(problem, solution_of(start))
        except Unsolved as failure:
            status, nearest = failure.status, failure.nearest
        else:
            height = solution.conditions.unit
            with np.errstate(all="ignore"):
                fit = _solved(solution, labels, 1 / height)
            if 0 < fit.margin < math.inf and math.isfinite(fit.primal + fit.dual):
                return replace(fit, nu=nu, rho=height / len(labels))
            status = Status.BEYOND_PRECISION  # rescaling has left float64's range
    return replace(
        _unsolved(status, points, labels, kernel, math.nan), nu=nu, rho=math.nan, _nearest=nearest
    )


def largest_nu(labels: ArrayLike) -> float:
    """Each class must supply half of Σ aₙ = ν, so ν is at most twice the smaller one's share."""
    return _largest_nu(checked_labels(labels))


def _largest_nu(labels: Floats) -> float:
    return (len(labels) - abs(float(labels.sum()))) / max(len(labels), 1)


def _problem(
    points: Floats,
    labels: Floats,
    kernel: BaseKernel,
    bound: float,
    targets: Floats,
    bounds: Floats | None = None,
    total: float | None = None,
) -> DualProblem:
    bounds = labels * (bound if bounds is None else bounds)
    return DualProblem(
        kernel, points, labels, targets, np.minimum(bounds, 0), np.maximum(bounds, 0), bound, total
    )


def _unsolved(
    status: Status,
    points: Floats,
    labels: Floats,
    kernel: BaseKernel,
    C: float,
    bounds: Floats | None = None,
) -> SvmFit:
    unknown = frozen(np.full(len(points), np.nan))
    features = kernel.features(points[:0])
    return SvmFit(
        status=status,
        points=points,
        labels=labels,
        kernel=kernel,
        C=C,
        bounds=frozen(np.full(len(points), C) if bounds is None else bounds),
        multipliers=frozen(np.zeros(len(points))),
        values=unknown,
        slack=unknown,
        support=_NO_ROWS,
        bounded=frozen(np.zeros(len(points), bool)),
        weights=None if features is None else frozen(np.full(features.shape[1], np.nan)),
    )


def _solved(solution: DualSolution, labels: Floats, C: float) -> SvmFit:
    problem, function, scale = solution.problem, solution.function, solution.scale
    multipliers = np.abs(solution.multipliers) * scale
    values = (solution.values + solution.bias) * scale
    bounds = (problem.upper - problem.lower) * scale
    bounded = multipliers == bounds
    # Elsewhere the certificate shows that the slack is zero but for rounding.
    slack = np.maximum(1 - labels * values, 0) * bounded
    squared_norm = solution.squared_norm * scale * scale
    return SvmFit(
        status=Status.OK,
        points=problem.points,
        labels=labels,
        kernel=problem.kernel,
        C=C,
        bounds=frozen(bounds),
        multipliers=frozen(multipliers),
        values=frozen(values),
        slack=frozen(slack),
        support=frozen(multipliers.nonzero()[0]),
        bounded=frozen(bounded),
        weights=None if function.weights is None else frozen(function.weights * scale),
        bias=(solution.bias + function.at_zero) * scale,
        margin=1 / math.sqrt(squared_norm) if squared_norm > 0 else math.inf,
        primal=squared_norm / 2 + (float(bounds @ slack) if math.isfinite(C) else 0.0),
        dual=float(multipliers.sum()) - squared_norm / 2,
        violation=solution.violation,
        _solution=solution,
    )
