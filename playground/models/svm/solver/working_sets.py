"""One round of the solver: choose some multipliers, and improve them."""

import math

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.blocks import cells_of, share_within
from playground.models.kernels.definitions import EPS
from playground.models.kernels.sums import KernelSums, Sums
from playground.models.status import Status
from playground.models.svm.solver.newton import Outcome, WorkingSetProblem
from playground.models.svm.solver.problem import ENOUGH, DualSolution, Unsolved
from playground.models.svm.solver.starts import FEW, lots
from playground.models.svm.solver.systems import MOST_FREE, SPARSE_LEVEL, SPARSE_SHARE, system_for

# Each of these holds the memory of a round to about 200 MB.
_MOST_THIN_ENTRIES = 12_000_000
_MOST_BAND_ENTRIES = 16_000_000
_MOST_PAIRS = 4_000_000
# These, and the shares below, are from a search for the least time on 150 to 20,000 points.
LOW_RANK = 500  # below this rank, a large working set's Gram matrix is held as a factor
_CROWDED = 2500  # multipliers, above which a point's neighbours say little that it does not
_CELL = 0.5  # in σ, within which points are such neighbours
_PROMOTION = 30.0  # of the priority of a cell's first


def working_set(
    solution: DualSolution, sums: Sums, priority: Floats, stalls: int, tolerance: float
) -> Indices:
    """The free multipliers, and the most urgent of those that can rise and that can fall."""
    problem, multipliers, now = solution.problem, solution.multipliers, solution.conditions
    if len(multipliers) <= FEW:
        return np.arange(len(multipliers))
    free = now.free.nonzero()[0]
    violators = int(np.count_nonzero((priority > tolerance) & ~now.free))
    quota, most_free = _quota(solution, sums, free, violators, stalls)
    is_cheap = len(multipliers) < 3 * FEW or 2 * sums.rank < len(multipliers) <= most_free
    if is_cheap and len(free) + 2 * quota > 0.6 * len(multipliers):
        return np.arange(len(multipliers))
    can_rise = multipliers < problem.upper
    if violators > 2 * quota:
        # The worst violators are neighbours, which one change would satisfy together. Draw lots.
        drawn = lots(len(priority), now.biases[0] * 1e6 % 1)
        priority = np.where(priority > tolerance, priority / drawn, priority)
    if (violators > 20 or stalls) and len(multipliers) > _CROWDED and math.isfinite(sums.width):
        cells = problem.per_multiplier(cells_of(problem.points, _CELL * sums.width))
        priority = _spread(np.where(now.free, -np.inf, priority), 2 * cells + can_rise)
    chosen = np.zeros(len(multipliers), bool)
    if len(free) > most_free:
        # Take those around the worst: a change there is felt least by the others.
        free = free[nearest(problem.points[problem.points_of(free)], now.excess[free], most_free)]
    chosen[free] = True
    chosen[largest(priority, (~now.free).nonzero()[0], 3 * quota // 2)] = True
    # A group's sum is fixed, so none of its multipliers can rise unless another can fall.
    for members, _ in problem.groups():
        for side in (can_rise, ~can_rise):
            chosen[largest(priority, (side & ~now.free & members).nonzero()[0], quota // 2)] = True
    return chosen.nonzero()[0]


def _quota(
    solution: DualSolution, sums: Sums, free: Indices, violators: int, stalls: int
) -> tuple[int, int]:
    """How many multipliers to take from each bound, and the most free ones that memory allows."""
    problem = solution.problem
    most_free, extra = float(MOST_FREE), min(violators, 100 * 2 ** min(stalls, 10))
    if violators + len(free) > 100 and math.isfinite(problem.bound) and sums.rank < LOW_RANK:
        # The set's size matters little here, and too small a set makes the solver zigzag.
        most_free = _MOST_THIN_ENTRIES / max(sums.rank, 100)
        extra = (violators + len(free) // 2) * min(stalls + 1, 3) // 2
    elif len(free) > MOST_FREE:
        points = problem.points[problem.points_of(free)]
        share = share_within(problem.kernel.reach(SPARSE_LEVEL), points) + 1 / len(free)
        if share < SPARSE_SHARE:  # a band then holds about √share of the entries
            most_free = math.sqrt(min(_MOST_BAND_ENTRIES / share**0.5, _MOST_PAIRS / share))
    quota = 20 + 0.25 * len(free) + extra + len(solution.multipliers) / 1000
    return int(min(quota, most_free / 5 / len(problem.groups()))), int(most_free)


def _spread(priority: Floats, cells: Indices) -> Floats:
    """Promote the first of each cell, so that y is held everywhere that it is near a margin."""
    first = np.full(cells.max() + 1, -np.inf)
    np.maximum.at(first, cells, priority)
    promoted = np.maximum(priority * _PROMOTION, priority / _PROMOTION)
    return np.where(priority == first[cells], promoted, priority)


def largest(scores: Floats, rows: Indices, count: int) -> Indices:
    if len(rows) <= count:
        return rows
    return rows[scores[rows].argpartition(-count)[-count:]]


def nearest(points: Floats, scores: Floats, count: int) -> Indices:
    """The rows of the points around the one with the highest score."""
    nearness = -np.square(points - points[scores.argmax()]).sum(axis=1)
    return largest(nearness, np.arange(len(points)), count)


def worthwhile(solution: DualSolution, sums: Sums, rows: Indices, tolerance: float) -> float:
    """The violation to reach within these rows, where `tolerance` itself would be wasted work."""
    if len(rows) == len(solution.multipliers):
        # A rough factor has half the rank, and the next round may need few of the rows.
        is_costly = len(rows) > _CROWDED and solution.worst > 0.01 * solution.conditions.unit
        return max(tolerance, 1e-3 * solution.worst * is_costly)
    now = solution.conditions
    outside = now.excess.copy()
    outside[rows] = -np.inf
    is_settled = 10 * np.count_nonzero((now.excess > tolerance) & ~now.free) < now.free.sum()
    may_join = not is_settled and -outside.max() < 0.5 * solution.worst
    return max(tolerance, 0.03 * solution.worst * may_join)


def improve(
    solution: DualSolution, sums: Sums, rows: Indices, tolerance: float
) -> tuple[Floats, bool]:
    """All the multipliers, with the best values in these rows, and whether that fell short."""
    problem, now = solution.problem, solution.conditions
    tolerance = max(0.3 * tolerance, 1e-13 * solution.worst)  # a round gains 13 digits at most
    lower, upper = problem.lower[rows], problem.upper[rows]
    system = system_for(problem, sums, rows, precision=tolerance / (problem.bound * len(rows)))
    part = WorkingSetProblem(system, now.residuals[rows], solution.multipliers[rows], lower, upper)
    # The ν-SVM's margin grows with its kernel, so that no size of the sums rules out a fit.
    capacity = sums.capacity * problem.unit if problem.total is None else math.inf
    outcome = part.minimise(tolerance, ENOUGH * now.unit / 2, capacity)
    # What only rounding keeps from a bound goes onto it.
    size = float(np.abs(part.centre).max())
    slip = max(4 * EPS * size, min(1e-10 * size, 0.1 * tolerance / float(system.diagonal.max())))
    for bound in (lower, upper):
        np.copyto(part.centre, bound, where=np.abs(part.centre - bound) <= slip)
    multipliers = solution.multipliers.copy()
    multipliers[rows] = part.centre
    if outcome is Outcome.OVERFLOWED:
        # Among a polynomial's features, even a multiplier lost in rounding may be to blame.
        support = problem.points_of(multipliers.nonzero()[0])
        raise Unsolved(Status.BEYOND_PRECISION, support if isinstance(sums, KernelSums) else None)
    return multipliers, outcome is Outcome.STUCK
