"""One definite answer where the multipliers are not unique.

When the points on the margins have dependent features, as on a grid, many sets of multipliers give
the same w. The set of least norm does not depend on the start, and keeps the data's symmetries.
"""

import numpy as np

from playground.models.arrays import Floats
from playground.models.kernels.polynomials import PolynomialSums
from playground.models.runtime import checkpoint
from playground.models.svm.solver.newton import line_search
from playground.models.svm.solver.problem import DualSolution


def least_norm(solution: DualSolution, sums: PolynomialSums) -> Floats | None:
    """The multipliers of least norm with the same w and the same sums, if there is a choice."""
    problem, now = solution.problem, solution.conditions
    rows = (np.abs(now.residuals) <= 1e-8 * now.unit).nonzero()[0]
    if len(rows) < 3:
        return None
    features = sums.features(problem.points_of(rows))
    columns = np.hstack([features, problem.members(rows).T])
    columns /= np.maximum(np.abs(columns).max(axis=0), 1e-300)
    basis, strengths, _ = np.linalg.svd(columns, full_matrices=False)
    basis = basis[:, strengths > 1e-13 * strengths[0]]
    if basis.shape[1] == len(rows):
        return None

    # The answer is a clipped linear function of the features. Newton's method finds which.
    lower, upper, given = problem.lower[rows], problem.upper[rows], solution.multipliers[rows]
    wanted = given @ basis
    trial = basis @ wanted
    resolution = 1e-13 * float(np.linalg.norm(given))
    for _ in range(60):
        checkpoint()
        clipped = trial.clip(lower, upper)
        gradient = clipped @ basis - wanted
        if np.abs(gradient).max() <= resolution:
            for bound in (lower, upper):
                np.copyto(clipped, bound, where=np.abs(clipped - bound) <= 10 * resolution)
            multipliers = solution.multipliers.copy()
            multipliers[rows] = clipped
            return multipliers
        free = basis[clipped == trial]
        step = np.linalg.solve(free.T @ free + 1e-10 * np.eye(len(wanted)), gradient)
        rate = basis @ step
        trial = trial - rate * line_search(-gradient @ step, 0.0, trial, rate, rate, lower, upper)
    return None


def snapped(solution: DualSolution) -> Floats | None:
    """The multipliers with those that miss a bound by a hair put on it, if there are any.

    A point that only touches the margin is otherwise left with 1e-11, and counts as support.
    """
    problem, rows = solution.problem, solution.conditions.free.nonzero()[0]
    given, lower, upper = solution.multipliers[rows], problem.lower[rows], problem.upper[rows]
    room = np.minimum(given - lower, upper - given)
    largest = float(np.abs(solution.multipliers).max())
    is_near = room <= 1e-7 * largest
    if not is_near.any():
        return None
    moved = np.where(is_near, np.where(given - lower <= upper - given, lower, upper), given)
    multipliers = solution.multipliers.copy()
    multipliers[rows] = moved
    # In each group, the multiplier with most room restores the sum.
    for (members, total), inside in zip(problem.groups(), problem.members(rows), strict=True):
        drift = float(np.sum(multipliers * members)) - total
        spare = room * inside * ~is_near
        if spare.max() > abs(drift):
            multipliers[rows[spare.argmax()]] -= drift
        elif abs(drift) > 1e-13 * largest:
            return None
    return multipliers
