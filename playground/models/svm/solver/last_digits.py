"""The best last digits for the free multipliers, where rounding them is all that stops a fit.

With a salary as an input, a linear kernel is about 1e10, and one unit in a multiplier's last place
moves y by 1e-5. Some whole numbers of units in several multipliers nearly cancel, though. Finding
them is a closest vector problem, for which a reduced lattice basis gives a good answer.
"""

from dataclasses import replace

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.polynomials import PolynomialSums
from playground.models.runtime import checkpoint
from playground.models.svm.solver.problem import AIM, ENOUGH, DualSolution, assess

_MOST_FREE = 16  # the reduction's time grows with about the fourth power of this
_MOST_UNITS = 2000  # of a change, which then leaves the multipliers' sum right to 5e-13
_LOVASZ = 0.75  # the usual factor in the condition for an exchange


def best_rounded(solution: DualSolution, kinds: Indices | None) -> DualSolution:
    """The better of this solution and a nearby one. Points of one of the `kinds` stay alike."""
    problem, sums = solution.problem, solution.problem.sums()
    # A ν-SVM's multipliers are rescaled, and so rounded again.
    if not isinstance(sums, PolynomialSums) or problem.total is not None:
        return solution
    rows = solution.conditions.free.nonzero()[0]
    points = problem.points_of(rows)
    _, firsts, owners, counts = np.unique(
        points if kinds is None else kinds[points],
        return_index=True,
        return_inverse=True,
        return_counts=True,
    )
    if not 1 < len(firsts) <= _MOST_FREE:
        return solution
    features = sums.features(points[firsts], centred=False)
    units = np.spacing(np.abs(solution.multipliers[rows[firsts]]))
    effects = (features - features.mean(axis=0)) @ features.T * (units * counts)
    price = ENOUGH * problem.unit / _MOST_UNITS  # of one unit, which keeps the changes small
    basis = np.vstack([effects, price * np.eye(len(units))])
    wanted = np.concatenate([solution.conditions.residuals[rows[firsts]], 0 * units])
    if not np.isfinite(basis).all():
        return solution
    changes = _closest_vector(basis, wanted)
    multipliers = solution.multipliers.copy()
    multipliers[rows] += (changes.clip(-_MOST_UNITS, _MOST_UNITS) * units)[owners]
    other = assess(
        problem, sums, multipliers.clip(problem.lower, problem.upper), AIM * problem.unit
    )
    is_better = other.violation < solution.violation
    return replace(other, merged=solution.merged) if is_better else solution


def _closest_vector(basis: Floats, wanted: Floats) -> Floats:
    """Whole numbers z with basis @ z near `wanted`: LLL reduction, then Babai's nearest plane."""
    size = basis.shape[1]
    # The last column is `wanted`, rotated along. The rows below `size` record the combinations.
    table = np.vstack(
        [np.linalg.qr(np.column_stack([basis, wanted]), "r")[:size], np.eye(size, size + 1)]
    )

    def shorten(column: int) -> None:
        for earlier in reversed(range(column)):
            if times := np.rint(table[earlier, column] / table[earlier, earlier]):
                table[:, column] -= times * table[:, earlier]

    k = 1
    for _ in range(50 * size * size):
        if k == size:
            break
        checkpoint()
        shorten(k)
        a, b = table[k - 1 : k + 1, k]
        if a * a + b * b >= _LOVASZ * table[k - 1, k - 1] ** 2:
            k += 1
            continue
        table[:, [k - 1, k]] = table[:, [k, k - 1]]
        table[k - 1 : k + 1] = np.array([[a, b], [-b, a]]) / np.hypot(a, b) @ table[k - 1 : k + 1]
        k = max(k - 1, 1)
    shorten(size)
    return -table[size:, size]
