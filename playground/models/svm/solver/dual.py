"""From a dual problem to its certified solution: merge, start, descend, tidy."""

from dataclasses import replace

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels import LinearKernel
from playground.models.kernels.blocks import diagonal
from playground.models.kernels.polynomials import PolynomialSums
from playground.models.kernels.sums import KernelSum, Sums
from playground.models.status import Status
from playground.models.svm.solver.admm import admm_start
from playground.models.svm.solver.descent import ROUGH, descend, rule_for, try_alone
from playground.models.svm.solver.last_digits import best_rounded
from playground.models.svm.solver.problem import (
    AIM,
    ENOUGH,
    TOLERANCE,
    DualProblem,
    DualSolution,
    Unsolved,
    assess,
)
from playground.models.svm.solver.rows import coincident
from playground.models.svm.solver.starts import FEW, Guess, coarsened, refined, resumed, scattered
from playground.models.svm.solver.ties import least_norm, snapped
from playground.models.svm.solver.working_sets import LOW_RANK

_FAINT = 1e-3  # a range of y, in its unit, below which the aim of 1e-9 is coarse


@np.errstate(all="ignore")  # overflow ends as a number that is not finite, which is not certified
def solve(
    problem: DualProblem, start: DualSolution | None, suspects: Indices | None = None
) -> DualSolution:
    """The certified solution, or `Unsolved`. A cold hard margin tries the `suspects` first."""
    if len(problem.points) > problem.kernel.most_points:
        raise Unsolved(Status.TOO_MANY_POINTS)
    start = start and (start.merged or start)
    if (kinds := coincident(problem.points, problem.tags)) is None:
        solution = _solve_distinct(problem, start, suspects)
    else:
        solution = _solve_merged(problem, start, suspects, *kinds)
    if solution.violation > ENOUGH:
        solution = best_rounded(solution, None if kinds is None else kinds[1])
    if not solution.violation <= TOLERANCE:
        raise Unsolved(Status.BEYOND_PRECISION)
    return solution


def _solve_merged(
    problem: DualProblem,
    start: DualSolution | None,
    suspects: Indices | None,
    firsts: Indices,
    kinds: Indices,
) -> DualSolution:
    """Coincident points are solved as one, and share its multiplier as they do its bound."""
    rows = problem.multipliers_of(kinds, len(firsts))
    lower, upper = (np.bincount(rows, end).astype(float) for end in (problem.lower, problem.upper))
    distinct = replace(problem.restricted(firsts), lower=lower, upper=upper)
    try:
        merged = _solve_distinct(distinct, start, None if suspects is None else kinds[suspects])
    except Unsolved as failure:
        failure.culprits = firsts[failure.culprits]
        raise
    is_full = merged.multipliers == distinct.lower + distinct.upper
    parts = np.nan_to_num((problem.upper - problem.lower) / problem.bound, nan=1.0)  # ∞ / ∞
    shares = (merged.multipliers / np.bincount(rows, parts))[rows] * parts
    shares = shares.clip(problem.lower, problem.upper)
    multipliers = np.where(is_full[rows], problem.lower + problem.upper, shares)
    if isinstance(merged.function, KernelSum):  # its allowance covers the division's rounding
        values = merged.values[kinds]
        shared = replace(merged, problem=problem, multipliers=multipliers, values=values)
    else:
        shared = assess(problem, problem.sums(), multipliers, AIM * merged.conditions.unit)
    return replace(shared, merged=merged)


def _solve_distinct(
    problem: DualProblem, start: DualSolution | None, suspects: Indices | None
) -> DualSolution:
    """Where C is tiny, y hardly shows which multipliers are right. A larger C's are scaled down."""
    solution = _solve_from(problem, start, suspects)
    if np.ptp(solution.values) > _FAINT * problem.unit or not (factor := _magnification(problem)):
        return solution
    lower, upper = problem.lower * factor, problem.upper * factor
    large = replace(problem, lower=lower, upper=upper, bound=problem.bound * factor)
    multipliers = _solve_from(large, None, None).multipliers / factor
    return _preferring(multipliers, solution, problem.sums())


def _magnification(problem: DualProblem) -> float:
    """A large power of two by which the bounds can grow, with the solution in proportion; or 0.

    That holds while y varies by less than any two targets differ. The free multipliers then share
    one target, which the bias absorbs.
    """
    kernel, points = problem.kernel, problem.points
    points = points - points[0] * isinstance(kernel, LinearKernel)
    lengths = diagonal(kernel, points)
    squares = lengths + lengths[0] - 2 * kernel.gram(points[:1], points)  # ‖φₙ − φ₀‖²
    reach = squares.max() + 1e-6 * lengths.max()  # no less than rounding could hide
    gap = np.diff(np.unique(problem.targets)).min(initial=problem.unit)
    room = gap / (2 * reach * (problem.upper - problem.lower).sum())
    is_large = problem.total is None and 1 / _FAINT < room < 1e200 / problem.bound
    return float(2 ** np.floor(np.log2(room))) if is_large else 0.0


def _solve_from(
    problem: DualProblem, start: DualSolution | None, suspects: Indices | None
) -> DualSolution:
    """Near the limit of precision, the way taken can decide the verdict. The cold one's stands."""
    sums = problem.sums()
    if start and (guess := resumed(problem, sums, start)):
        # A small problem's Newton steps are cheap enough, however far the start is.
        if not guess.is_close and len(problem.points) > 3 * FEW:
            guess = admm_start(problem) or guess
        try:
            solution = _tidied(descend(rule_for(problem, sums), guess), sums)
            if _is_clear(solution, sums):
                return solution
        except Unsolved as failure:
            if failure.is_clear:
                raise
        sums = problem.sums()
    if suspects is not None:
        try_alone(problem, np.unique(suspects))
    return _tidied(descend(rule_for(problem, sums), _cold_start(problem, sums)), sums)


def _is_clear(solution: DualSolution, sums: Sums) -> bool:
    """Whether any other start would also end here."""
    if not solution.floor(sums) <= ENOUGH * solution.conditions.unit:
        return False
    if not isinstance(sums, PolynomialSums):
        return True
    # ‖w − w*‖² is at most twice the duality gap. Far out, explicit features magnify a small doubt.
    doubts = np.maximum(solution.conditions.excess + solution.noise, 0)
    return not 0 < solution.squared_norm < 100 * float(doubts @ np.abs(solution.multipliers))


def _cold_start(problem: DualProblem, sums: Sums) -> Guess:
    if guess := admm_start(problem):
        return guess
    if not (merged := coarsened(problem, sums.width)):
        return scattered(problem)
    coarse, cells = merged
    coarse_sums = coarse.sums()
    try:
        rough = descend(rule_for(coarse, coarse_sums, ROUGH), _cold_start(coarse, coarse_sums))
    except Unsolved:
        return scattered(problem)
    return refined(problem, rough, cells, sparse=sums.rank >= LOW_RANK)


def _tidied(solution: DualSolution, sums: Sums) -> DualSolution:
    if isinstance(sums, PolynomialSums):
        solution = _preferring(least_norm(solution, sums), solution, sums)
    return _preferring(snapped(solution), solution, sums)


def _preferring(multipliers: Floats | None, solution: DualSolution, sums: Sums) -> DualSolution:
    """The solution with these multipliers instead, if they are about as well certified."""
    if multipliers is None:
        return solution
    other = assess(solution.problem, sums, multipliers, AIM * solution.conditions.unit)
    return other if other.violation <= max(solution.violation, 100 * AIM) else solution
