"""The dual solver: Newton's method on working sets, until all points meet the KKT conditions."""

import math
from dataclasses import replace

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.polynomials import PolynomialSums
from playground.models.kernels.sums import GaussianSum, GaussianSums
from playground.models.runtime import checkpoint
from playground.models.status import Status
from playground.models.svm.solver.interior import from_inside
from playground.models.svm.solver.problem import (
    TOLERANCE,
    DualProblem,
    DualSolution,
    Sums,
    assessed,
)
from playground.models.svm.solver.rows import coincident
from playground.models.svm.solver.starts import (
    FEW,
    Guess,
    balance,
    coarsened,
    refined,
    resumed,
    scattered,
)
from playground.models.svm.solver.ties import evened, snapped
from playground.models.svm.solver.working_sets import LOW_RANK, improved, largest, working_set

_AIM = 1e-9  # far inside the tolerance, so that the start leaves no trace in the answer
_ROUGH = 0.2  # the aim where a solution is only a start for another problem
_MOST_ROUNDS = 2000
_CROWDS = ((1e-5, 120), (1e-4, 250), (1e-3, 400))  # share of the capacity used, and points to try
_MANY = 3000


class Unsolved(Exception):
    """A verdict, with what lets the next fit reach it again quickly.

    `culprits` are rows whose hard margin, on their own, is already beyond precision. `nearest` is
    the ν-SVM whose margin has no height.
    """

    def __init__(
        self, status: Status, culprits: Indices | None = None, nearest: DualSolution | None = None
    ) -> None:
        self.status, self.nearest = status, nearest
        self.culprits = np.empty(0, np.intp) if culprits is None else culprits


def solve(
    problem: DualProblem, start: DualSolution | None, suspects: Indices | None = None
) -> DualSolution:
    """The certified solution, or `Unsolved`. A cold hard margin tries the `suspects` first."""
    # Overflow ends as a number that is not finite, which no certificate passes.
    with np.errstate(all="ignore"):
        start = start and (start.merged or start)
        kinds = coincident(problem.points, problem.tags)
        if kinds is None:
            return _solve_distinct(problem, start, suspects)
        firsts, owners = kinds
        rows = problem.multipliers_of(owners, len(firsts))
        distinct = problem.restricted(firsts, np.bincount(rows))
        try:
            merged = _solve_distinct(
                distinct, start, None if suspects is None else owners[suspects]
            )
        except Unsolved as failure:
            raise Unsolved(failure.status, firsts[failure.culprits], failure.nearest) from None
        return _checked(replace(_shared(problem, merged, rows), merged=merged))


def _shared(problem: DualProblem, merged: DualSolution, rows: Indices) -> DualSolution:
    """Equal shares of the merged multipliers, of which `rows` names one for each of ours."""
    full = merged.multipliers == merged.problem.lower + merged.problem.upper
    shares = (merged.multipliers / np.bincount(rows))[rows].clip(problem.lower, problem.upper)
    multipliers = np.where(full[rows], problem.lower + problem.upper, shares)
    if isinstance(merged.function, GaussianSum):  # its allowance covers the division's rounding
        values = merged.values[rows[: len(problem.points)]]
        return replace(merged, problem=problem, multipliers=multipliers, values=values)
    return assessed(problem, problem.sums(), multipliers, _AIM * merged.conditions.unit)[0]


def _solve_distinct(
    problem: DualProblem, start: DualSolution | None, suspects: Indices | None
) -> DualSolution:
    sums = problem.sums()
    if start and (guess := _warm(problem, sums, start)):
        try:
            return _certified(problem, sums, guess)
        except Unsolved as failure:
            if failure.status is Status.ZERO_MARGIN:
                raise
            sums = problem.sums()  # the start may be to blame
    if suspects is not None and len(suspects):
        _try_alone(problem, np.unique(suspects))
    return _certified(problem, sums, _cold(problem, sums))


def _try_alone(problem: DualProblem, rows: Indices) -> None:
    """Raise if these rows' hard margin is beyond precision: more points only make it narrower."""
    if 2 * len(rows) > len(problem.points) or np.ptp(problem.tags[rows]) == 0:
        return
    part = problem.restricted(rows)
    try:
        _descend(part, part.sums(), scattered(part), _ROUGH)
    except Unsolved as failure:
        if len(failure.culprits):
            raise Unsolved(failure.status, rows[failure.culprits]) from None


def _try_larger_nu(solution: DualSolution, total: float) -> None:
    """Raise if ‖w‖² at a larger ν shows that there is no margin, as it does long before KKT can."""
    problem = solution.problem
    more = min(1.1 * total, problem.upper.sum(), -problem.lower.sum())
    larger = replace(problem, total=more)
    stretched = (solution.multipliers * (more / total)).clip(problem.lower, problem.upper)
    guess = Guess(stretched, solution.conditions.excess)
    try:
        _descend(larger, larger.sums(), guess, _ROUGH, spare=more - total)
    except Unsolved as failure:
        if failure.status is Status.ZERO_MARGIN:
            raise


def _warm(problem: DualProblem, sums: Sums, start: DualSolution) -> Guess | None:
    # Where the interior-point start pays, another σ frees quite other multipliers.
    rescaled = isinstance(start.function, GaussianSum) and not (
        0.98 < start.function.sigma / sums.reach < 1.02
    )
    return (rescaled and from_inside(problem, sums)) or resumed(problem, sums, start)


def _cold(problem: DualProblem, sums: Sums) -> Guess:
    if guess := from_inside(problem, sums):
        return guess
    if not (merged := coarsened(problem, sums.reach)):
        return scattered(problem)
    coarse, cells = merged
    coarse_sums = coarse.sums()
    try:
        rough = _descend(coarse, coarse_sums, _cold(coarse, coarse_sums), _ROUGH)
    except Unsolved:
        return scattered(problem)
    return refined(problem, rough, cells, sparse=sums.rank >= LOW_RANK)


def _certified(problem: DualProblem, sums: Sums, guess: Guess) -> DualSolution:
    solution = _checked(_descend(problem, sums, guess, _AIM))
    if isinstance(sums, PolynomialSums) and (even := evened(solution, sums)) is not None:
        solution = _preferring(even, solution, sums)
    if (exact := snapped(solution)) is not None:
        solution = _preferring(exact, solution, sums)
    return solution


def _preferring(multipliers: Floats, solution: DualSolution, sums: Sums) -> DualSolution:
    """The solution with these multipliers instead, if they are about as well certified."""
    other = assessed(solution.problem, sums, multipliers, _AIM * solution.conditions.unit)[0]
    return other if other.violation <= max(solution.violation, 100 * _AIM) else solution


def _checked(solution: DualSolution) -> DualSolution:
    if not solution.violation <= TOLERANCE:
        raise Unsolved(Status.BEYOND_PRECISION)
    return solution


def _descend(
    problem: DualProblem, sums: Sums, guess: Guess, aim: float, spare: float = 0.0
) -> DualSolution:
    """Improve the guess until its violation is below `aim`, or rounding stops the progress.

    With `spare`, what matters is whether the ν-SVM whose total is that much less has a margin.
    """
    multipliers, urgency, unit = guess.multipliers, guess.urgency, problem.unit
    least, stalls = math.inf, 0
    crowds = list(_CROWDS) if math.isinf(problem.bound) else []
    doubtful = len(multipliers) > _MANY and isinstance(sums, GaussianSums)
    for done in range(_MOST_ROUNDS):
        checkpoint()
        balance(problem, multipliers, urgency)
        solution, noise = assessed(problem, sums, multipliers, aim * abs(unit))
        now = solution.conditions
        unit, worst = now.unit, float(now.excess.max())
        if not math.isfinite(worst + noise):
            raise Unsolved(Status.BEYOND_PRECISION)
        least, stalls = (worst, 0) if worst < 0.5 * least else (least, stalls + 1)
        tolerance = max(aim * unit, 0.1 * noise)
        finished = worst <= tolerance or (
            stalls >= 3
            and worst < sums.grain(problem.per_point(multipliers * now.free)) + 10 * noise
        )
        if problem.total is not None:
            # The lowest margin that a certificate is possible for.
            lowest = noise / TOLERANCE * (1 - spare / problem.total)
            # The least ‖w‖² is convex in the total, with the slope 4ρ. So any ‖w‖² bounds that ρ.
            if spare and solution.squared_norm + 2 * problem.total * noise <= 4 * spare * lowest:
                raise Unsolved(Status.ZERO_MARGIN, nearest=solution)
            if aim == _ROUGH:
                tolerance = max(tolerance, (30 if spare else 1000) * lowest)
                finished |= worst <= tolerance
            elif abs(unit) + (0 if finished else worst) <= lowest:
                raise Unsolved(Status.ZERO_MARGIN, nearest=solution)
            elif doubtful and abs(unit) < 1000 * lowest and worst < 1e5 * lowest:
                doubtful = False
                _try_larger_nu(solution, problem.total)
            elif worst > 0.3 * lowest and unit < lowest:
                tolerance = max(tolerance, 0.3 * lowest)
        if finished:
            return solution
        if stalls > (12 if len(multipliers) <= FEW else 60):
            break
        if crowds and np.abs(multipliers).sum() > crowds[0][0] * sums.capacity:
            # The margin is closing. Where it is tightest, a small crowd may show that quickly.
            _try_alone(problem, _crowd(solution, crowds.pop(0)[1]))

        urgency = now.excess if done else urgency
        rows = working_set(solution, sums, urgency, stalls, tolerance)
        if done or not guess.close:
            outside = now.excess.copy()
            outside[rows] = -np.inf
            # While others may yet join the set, an exact answer for this one would be wasted.
            if -outside.max() < 0.5 * worst:
                tolerance = max(tolerance, 0.03 * worst)
        multipliers, overflowed = improved(
            solution, sums, rows, max(0.3 * tolerance, 1e-13 * worst)
        )
        if overflowed:
            raise Unsolved(Status.BEYOND_PRECISION, problem.points_of(multipliers.nonzero()[0]))
    # Is underflow or rounding to blame? No weight is left at zero, so that every point counts.
    grain = sums.grain(np.abs(problem.per_point(multipliers)) + 1e-300)
    blurred = not 1e-90 < grain <= TOLERANCE * abs(unit)
    raise Unsolved(Status.BEYOND_PRECISION if blurred else Status.NOT_CONVERGED)


def _crowd(solution: DualSolution, count: int) -> Indices:
    """The points around the largest multiplier."""
    points = solution.problem.points
    nearness = -np.square(points - points[np.abs(solution.multipliers).argmax()]).sum(axis=1)
    return largest(nearness, np.arange(len(nearness)), count)
