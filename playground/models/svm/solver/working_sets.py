"""One round of the dual solver: choose some multipliers, and improve them."""

import math

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.polynomials import EPS
from playground.models.svm.solver.newton import Subproblem
from playground.models.svm.solver.problem import DualSolution, Sums
from playground.models.svm.solver.starts import FEW, lots

LOW_RANK = 500  # below this rank, a large working set's Gram matrix is held as a factor
_FACTOR_ENTRIES = 1_500_000
_MOST_FREE = 2000  # in a Gram matrix that is held whole


def working_set(
    solution: DualSolution, sums: Sums, urgency: Floats, stalls: int, tolerance: float
) -> Indices:
    """The free multipliers, and the most urgent of those that can rise and that can fall.

    The set grows with the number of `stalls`: rounds in a row that have made little progress.
    """
    problem, multipliers, now = solution.problem, solution.multipliers, solution.conditions
    if len(multipliers) <= FEW:
        return np.arange(len(multipliers))
    free = now.free.nonzero()[0]
    violators = int(np.count_nonzero(urgency > tolerance))
    most, extra = min(1000 * 1.3**stalls, _MOST_FREE), min(violators / 2, 60 * 2**stalls)
    if violators + len(free) > 100 and math.isfinite(problem.bound) and sums.rank < LOW_RANK:
        # The set's size matters little here, and too small a set makes the solver zigzag.
        most, extra = _FACTOR_ENTRIES / max(sums.rank, 100), violators / 2 * min(stalls + 1, 3)
    quota = int(min(20 + len(free) / 2 + extra + len(multipliers) / 1000, most / 4))
    if violators > 2 * quota:
        # The worst violators are neighbours, which one change would satisfy together. Draw lots.
        drawn = lots(len(urgency), now.biases[0] * 1e6 % 1)
        urgency = np.where(urgency > tolerance, urgency / drawn, urgency)
    can_rise = multipliers < problem.upper
    parts = [largest(now.excess, free, int(most))]
    for members, _ in problem.groups():
        for side in (can_rise, ~can_rise):
            parts.append(largest(urgency, (side & ~now.free & members).nonzero()[0], quota))
    return np.concatenate(parts)


def largest(scores: Floats, rows: Indices, count: int) -> Indices:
    if len(rows) <= count:
        return rows
    return rows[scores[rows].argpartition(-count)[-count:]]


def improved(
    solution: DualSolution, sums: Sums, rows: Indices, tolerance: float
) -> tuple[Floats, bool]:
    """All the multipliers, with the best values in these rows, and whether those overflowed."""
    problem = solution.problem
    lower, upper, members = problem.lower[rows], problem.upper[rows], problem.members(rows)
    part = Subproblem(
        sums.system(problem.points_of(rows), members, tolerance / (problem.bound * len(rows))),
        solution.conditions.residuals[rows],
        solution.multipliers[rows],
        lower,
        upper,
        members,
    )
    # The ν-SVM's margin grows with its kernel, so that no size of the sums rules out a fit.
    capacity = sums.capacity * problem.unit if problem.total is None else math.inf
    overflowed = not part.minimise(tolerance, capacity)
    # What only rounding keeps from a bound goes onto it.
    size = float(np.abs(part.centre).max())
    dust = max(4 * EPS * size, min(1e-10 * size, 0.1 * tolerance / float(part.diagonal.max())))
    for bound in (lower, upper):
        np.copyto(part.centre, bound, where=np.abs(part.centre - bound) <= dust)
    multipliers = solution.multipliers.copy()
    multipliers[rows] = part.centre
    return multipliers, overflowed
