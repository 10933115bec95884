"""A start for radial kernels, by the alternating direction method of multipliers (ADMM).

Newton's method needs a new factor whenever the free multipliers change much, and far from the
solution they do so at every step. ADMM solves with K + ρI for all the points at every step, so one
factor serves throughout, and a rough one will do: a band for a narrow kernel, or low rank for a
wide one. A few dozen steps find nearly all the multipliers that are at their bounds.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playground.models.arrays import Floats, Indices, Mask
from playground.models.cholesky import Band, Cholesky
from playground.models.kernels import GaussianKernel, RadialKernel
from playground.models.kernels.blocks import cells_of
from playground.models.kernels.definitions import squared_distances
from playground.models.runtime import checkpoint
from playground.models.svm.solver.problem import DualProblem
from playground.models.svm.solver.starts import FEW, Guess

Divide = Callable[[Floats], Floats]  # by the Gram matrix plus a diagonal

_OVER_RELAXATION = 1.8  # 1 is the plain method, and it converges below 2
# These are from a search for the least time on 150 to 20,000 points. The optimum is flat.
_PENALTY = 0.5  # ρ, times a typical multiplier
_LEAST_PENALTY = 1e-5  # a smaller one is lost in the rough factor, and the guess is noise
_CELL = 0.75  # in σ: the spacing of the landmarks
_MIXED = 0.15  # the share of points in a cell's minority at which a typical multiplier is C
_APART = 0.04  # with a smaller share, few points support the machine, and working sets are quicker
_HARD_C = 100.0  # stands for the hard margin's
_DROPPED = 0.01  # the largest entry outside the band, relative to ρ
_RUN, _MOST_RUNS = 10, 5  # steps between looks at the free multipliers, and how many looks
_SETTLED = 0.04  # the share of those that a run changes
# Of a factor. With more entries, a coarser problem is the quicker start.
_MOST_THIN_ENTRIES, _MOST_BAND_ENTRIES = 1_400_000, 32_000_000
_STEP_COLUMNS = 80  # the rest of a step costs as much as so many columns of a factor


def admm_start(problem: DualProblem) -> Guess | None:
    """Multipliers near the solution, if this is the quick way to them."""
    kernel, points = problem.kernel, problem.points
    if len(problem.targets) <= FEW or not isinstance(kernel, RadialKernel):
        return None
    cells = cells_of(points, _CELL * kernel.sigma)
    mixing = _minority_share(problem.per_multiplier(cells), problem.upper > 0)
    is_hard = math.isinf(problem.bound)
    largest = _HARD_C if is_hard else problem.bound / problem.unit
    penalty = _PENALTY / min(largest, 2 + largest * (mixing / _MIXED) ** 2)
    if penalty < _LEAST_PENALTY:
        return None
    # A multiplier that stands for several points is that much larger.
    counts = np.ones(len(points)) if is_hard else (problem.upper - problem.lower) / problem.bound
    added = penalty / problem.per_point(counts)
    band = Band(points, kernel.reach(_DROPPED * min(penalty, 1)))
    order, ends = band.of(np.arange(len(points)))
    # A thin factor's columns cost a little less each than a band's.
    width, rank = float(np.mean(ends - np.arange(len(points)))) + Band.STRIP / 2, cells.max() + 1
    try:
        if isinstance(kernel, GaussianKernel) and rank < 1.3 * width:
            is_soft = not is_hard and problem.total is None
            entries = (rank + _STEP_COLUMNS) * len(counts)
            if not is_soft or mixing < _APART or entries > _MOST_THIN_ENTRIES:
                return None
            divide = _by_landmarks(kernel, points, cells, added)
        elif width * len(points) <= _MOST_BAND_ENTRIES:
            divide = _by_band(kernel, points, order, ends, added)
        else:
            return None
    except np.linalg.LinAlgError:
        return None
    stiffness = penalty / counts
    if len(counts) > len(points):
        divide = _for_pairs(problem, divide, stiffness)
    return _iterate(problem, divide, stiffness)


def _minority_share(cells: Indices, positive: Mask) -> float:
    minorities = np.minimum(np.bincount(cells, positive), np.bincount(cells, ~positive))
    return float(minorities.sum()) / len(cells)


def _by_band(
    kernel: RadialKernel, points: Floats, order: Indices, ends: Indices, added: Floats
) -> Divide:
    """In single precision, which is quicker. The floor keeps clear of slow underflow."""
    centred = (points[order] - np.median(points, axis=0)) / kernel.sigma
    places: NDArray[Any] = centred.astype(np.float32)
    exponent, back = type(kernel)(1.0).exponent, order.argsort()

    def block(a: Indices, b: Indices) -> Floats:
        return np.exp(np.maximum(exponent(squared_distances(places[a], places[b])), -20))

    factor = Cholesky(block, np.arange(len(order)), added[order].astype(np.float32), ends)
    return lambda right: factor.solve(right[order].astype(np.float32))[back].astype(np.float64)


def _by_landmarks(kernel: RadialKernel, points: Floats, cells: Indices, added: Floats) -> Divide:
    """Nyström's approximation K_NM K_MM⁻¹ K_MN on the cells' centroids, and Woodbury's (C.7)."""
    marks = np.column_stack([np.bincount(cells, axis) / np.bincount(cells) for axis in points.T])
    roots = added**-0.5
    design = np.empty((len(points), len(marks)))
    for top in range(0, len(points), FEW):
        checkpoint()
        rows = slice(top, top + FEW)
        np.multiply(kernel.gram(points[rows], marks), roots[rows, None], out=design[rows])
    normal = design.T @ design + kernel.gram(marks, marks)
    # Landmarks that nearly coincide would leave it singular to rounding.
    factor = Cholesky.of(normal, 1e-13 * normal.diagonal().max() + np.zeros(len(marks)))

    def divide(right: Floats) -> Floats:
        scaled = right * roots
        return (scaled - design @ factor.solve(scaled @ design)) * roots

    return divide


def _for_pairs(problem: DualProblem, divide: Divide, stiffness: Floats) -> Divide:
    """For regression, where the kernel sees only the sum of a point's two multipliers."""

    def divide_pairs(right: Floats) -> Floats:
        mean = problem.per_point(right) / 2
        own = (right - problem.per_multiplier(mean)) / stiffness
        return own + problem.per_multiplier(divide(mean)) / 2

    return divide_pairs


def _iterate(problem: DualProblem, divide: Divide, stiffness: Floats) -> Guess | None:
    """One copy of the multipliers keeps the sums, another the bounds, and ρ pulls them together."""
    members = problem.members(np.arange(len(stiffness)))
    totals = np.array([total for _, total in problem.groups()])
    by_biases = np.array([divide(row) for row in members])
    by_sums = np.linalg.pinv(np.nan_to_num(by_biases @ members.T)) @ by_biases
    trial, clipped = np.zeros((2, len(stiffness)))
    free = np.zeros(len(stiffness), bool)
    for _ in range(_MOST_RUNS):
        for _ in range(_RUN):
            checkpoint()
            unbounded = divide(problem.targets + stiffness * (2 * clipped - trial))
            unbounded -= (members.dot(unbounded) - totals).dot(by_sums)
            trial += _OVER_RELAXATION * (unbounded - clipped)
            clipped = np.minimum(np.maximum(trial, problem.lower), problem.upper)
        was_free, free = free, trial == clipped
        if np.count_nonzero(free != was_free) <= _SETTLED * np.count_nonzero(free):
            break
    firmness = stiffness * np.abs(trial - clipped)  # with which each is held at its bound
    return Guess(clipped, -firmness) if np.isfinite(firmness).all() else None
