"""The dual solver: Newton's method on working sets, until all points meet the KKT conditions."""

import math
from dataclasses import replace

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.runtime import checkpoint
from playground.models.status import Status
from playground.models.svm.gaussians import GaussianSum
from playground.models.svm.newton import STATS, Subproblem
from playground.models.svm.polynomials import EPS
from playground.models.svm.problem import TOLERANCE, Conditions, Problem, Solution, Sums
from playground.models.svm.rows import coincident
from playground.models.svm.starts import Guess, Q, balance, coarsened, refined, resumed, scattered

_AIM = 1e-9  # far inside the tolerance, so that the start leaves no trace in the answer
_MOST_ROUNDS = 400
_LARGEST_SET = 2400
_CROWD = 120


class Unsolved(Exception):
    """`culprits` are rows whose hard margin, on their own, is already beyond precision."""

    def __init__(self, status: Status, culprits: Indices | None = None) -> None:
        self.status = status
        self.culprits = np.empty(0, np.intp) if culprits is None else culprits


def solve(problem: Problem, start: Solution | None, suspects: Indices | None = None) -> Solution:
    """The certified solution, or `Unsolved`. A cold hard margin begins with the `suspects`."""
    # Overflow ends as a number that is not finite, which no certificate passes.
    with np.errstate(all="ignore"):
        start = start and (start.merged or start)
        kinds = coincident(problem.points, problem.tags)
        if kinds is None:
            return _solve_distinct(problem, start, suspects)
        firsts, owners = kinds
        try:
            merged = _solve_distinct(
                _restricted(problem, firsts, np.bincount(problem.multipliers_of(owners, len(firsts)))),
                start,
                None if suspects is None else owners[suspects],
            )
        except Unsolved as failure:
            raise Unsolved(failure.status, firsts[failure.culprits]) from None
        return _checked(_shared(problem, merged, owners))


def _restricted(problem: Problem, points: Indices, counts: Indices | int = 1) -> Problem:
    """The problem of these points alone, each standing for a count of coincident ones."""
    rows = problem.multipliers_of(points, len(problem.points))
    return replace(
        problem,
        points=problem.points.take(points, axis=0),
        tags=problem.tags[points],
        targets=problem.targets[rows],
        lower=problem.lower[rows] * counts,
        upper=problem.upper[rows] * counts,
    )


def _shared(problem: Problem, merged: Solution, owners: Indices) -> Solution:
    """Equal shares of the merged multipliers."""
    rows = problem.multipliers_of(owners, len(merged.values))
    full = merged.multipliers == merged.problem.lower + merged.problem.upper
    shares = (merged.multipliers / np.bincount(rows))[rows].clip(problem.lower, problem.upper)
    multipliers = np.where(full[rows], problem.lower + problem.upper, shares)
    if isinstance(merged.function, GaussianSum):  # its allowance covers the division's rounding
        return replace(
            merged,
            problem=problem,
            multipliers=multipliers,
            values=merged.values[owners],
            merged=merged,
        )
    sums = problem.sums()
    return replace(
        _assessed(problem, sums, multipliers, _AIM * merged.conditions.unit)[0], merged=merged
    )


def _solve_distinct(problem: Problem, start: Solution | None, suspects: Indices | None) -> Solution:
    sums = problem.sums()
    if start and (guess := resumed(problem, sums, start)):
        try:
            return _checked(_descend(problem, sums, guess, _AIM))
        except Unsolved:
            sums = problem.sums()  # only a cold start may give the verdict
    if suspects is not None and len(suspects):
        _try_alone(problem, np.unique(suspects))
    return _checked(_descend(problem, sums, _cold(problem, sums), _AIM))


def _try_alone(problem: Problem, rows: Indices) -> None:
    """Raise if these rows' hard margin is beyond precision: more points only make it narrower."""
    if 2 * len(rows) > len(problem.points) or np.ptp(problem.tags[rows]) == 0:
        return
    part = _restricted(problem, rows)
    try:
        _descend(part, part.sums(), scattered(part), 0.1)
    except Unsolved as failure:
        if len(failure.culprits):
            raise Unsolved(failure.status, rows[failure.culprits]) from None


def _neighbours(problem: Problem, row: int) -> Indices:
    nearness = -np.square(problem.points - problem.points[row]).sum(axis=1)
    return _largest(nearness, np.arange(len(nearness)), _CROWD)


def _cold(problem: Problem, sums: Sums) -> Guess:
    if merged := coarsened(problem, sums.reach):
        coarse, cells = merged
        coarse_sums = coarse.sums()
        try:
            return refined(
                problem,
                _descend(coarse, coarse_sums, _cold(coarse, coarse_sums), Q["loose"]),
                cells,
            )
        except Unsolved:
            pass
    return scattered(problem)


def _checked(solution: Solution) -> Solution:
    if not solution.violation <= TOLERANCE:
        raise Unsolved(Status.BEYOND_PRECISION)
    return solution


def _assessed(
    problem: Problem, sums: Sums, multipliers: Floats, aim: float
) -> tuple[Solution, float]:
    """The multipliers with their certificate, and the rounding that it allows for."""
    values, rounding = sums.evaluate(problem.per_point(multipliers), 10 * aim)
    conditions = Conditions.of(problem, multipliers, values)
    if isinstance(rounding, float):
        noise, worst = rounding, float(conditions.excess.max()) + rounding
    else:
        rounding = problem.per_multiplier(rounding)
        doubts = conditions.excess + rounding
        noise, worst = float((rounding * (doubts > 0)).max()), float(doubts.max())
    violation = max(worst, 0.0) / conditions.unit if conditions.unit > 0 else math.inf
    return Solution(problem, multipliers, values, conditions, violation, sums.function()), noise


def _descend(problem: Problem, sums: Sums, guess: Guess, aim: float) -> Solution:
    """Improve the guess until its violation is below `aim`, or rounding stops the progress."""
    multipliers, urgency = guess.multipliers, guess.urgency
    unit = problem.unit
    least, stalls = math.inf, 0
    wary = math.isinf(problem.bound)
    for done in range(_MOST_ROUNDS):
        checkpoint()
        balance(problem, multipliers, urgency)
        solution, noise = _assessed(problem, sums, multipliers, aim * abs(unit))
        now = solution.conditions
        unit, worst = now.unit, float(now.excess.max())
        if not math.isfinite(worst + noise):
            raise Unsolved(Status.BEYOND_PRECISION)
        tolerance = max(aim * unit, 0.1 * noise)
        stalls = 0 if worst < 0.5 * least else stalls + 1
        least = min(least, worst)
        if STATS["log"]:
            print(
                f"N {len(multipliers)} round {done} worst {worst:.2g} noise {noise:.1g} unit {unit:.2g} free {now.free.sum()} viol {(now.excess > tolerance).sum()}"
            )
        finished = worst <= tolerance or (
            stalls >= 3
            and worst < sums.grain(problem.per_point(multipliers * now.free)) + 10 * noise
        )
        if problem.total is not None:
            resolved = noise / TOLERANCE  # the lowest margin that a certificate is possible for
            if abs(unit) + 100 * worst * (not finished) <= resolved:
                raise Unsolved(Status.ZERO_MARGIN)
            if worst > 0.005 * resolved and unit < resolved:
                tolerance = max(tolerance, 0.005 * resolved)
        if finished:
            return solution
        if stalls > (8 if len(multipliers) <= Q["small"] else 60):
            break
        if wary and np.abs(multipliers).sum() > 1e-5 * sums.capacity:
            # The margin is closing. Where it is tightest, a small crowd may show that quickly.
            wary = False
            _try_alone(problem, _neighbours(problem, int(np.abs(multipliers).argmax())))
        if done:
            urgency = now.excess
        rows = _working_set(problem, multipliers, now, urgency, stalls, tolerance)
        if len(rows) < len(multipliers):
            outside = now.excess.copy()
            outside[rows] = -np.inf
            # While others may yet join the set, an exact answer for this one would be wasted.
            if -outside.max() < Q["safe"] * worst:
                tolerance = max(tolerance, Q["eta"] * worst)
        STATS["rounds"] += 1
        if STATS["log"]:
            print("  W", len(rows))
        multipliers = multipliers.copy()
        multipliers[rows] = _improved(solution, sums, rows, max(0.3 * tolerance, 1e-13 * worst))
    raise Unsolved(Status.NOT_CONVERGED)


def _improved(solution: Solution, sums: Sums, rows: Indices, tolerance: float) -> Floats:
    """The best values of these multipliers while the others stay as they are."""
    problem = solution.problem
    lower, upper = problem.lower[rows], problem.upper[rows]
    members = (
        np.ones((1, len(rows)))
        if problem.total is None
        else 1.0 * np.array([upper > 0, upper <= 0])
    )
    part = Subproblem(
        sums.block(problem.points_of(rows)),
        solution.conditions.residuals[rows],
        solution.multipliers[rows],
        lower,
        upper,
        members,
    )
    if not part.minimise(tolerance, sums.capacity * problem.unit):
        support = solution.multipliers != 0
        support[rows] = part.centre != 0
        raise Unsolved(Status.BEYOND_PRECISION, problem.points_of(support.nonzero()[0]))
    # What only rounding keeps from a bound goes onto it.
    multipliers = part.centre
    largest = float(np.abs(multipliers).max())
    dust = max(
        4 * EPS * largest, min(1e-10 * largest, 0.1 * tolerance / float(part.diagonal.max()))
    )
    for bound in (lower, upper):
        np.copyto(multipliers, bound, where=np.abs(multipliers - bound) <= dust)
    return multipliers


def _working_set(
    problem: Problem,
    multipliers: Floats,
    now: Conditions,
    urgency: Floats,
    stalls: int,
    tolerance: float,
) -> Indices:
    """The free multipliers, and the most urgent of those that can rise and that can fall."""
    if len(multipliers) <= Q["small"]:
        return np.arange(len(multipliers))
    free = now.free.nonzero()[0]
    quota = Q["q"] + Q["qf"] * len(free) + min(np.count_nonzero(urgency > tolerance) // 2, Q["qv"])
    most = int(min(Q["most"] * 1.3**stalls, _LARGEST_SET))
    quota = min(int(quota), most // 4)
    can_rise = multipliers < problem.upper
    parts = [_largest(now.excess, free, most)]
    for members, _ in problem.groups():
        for side in (can_rise, ~can_rise):
            parts.append(_largest(urgency, (side & ~now.free & members).nonzero()[0], quota))
    return np.concatenate(parts)


def _largest(scores: Floats, rows: Indices, count: int) -> Indices:
    if len(rows) <= count:
        return rows
    return rows[scores[rows].argpartition(-count)[-count:]]
