"""The lasso, q = 1, exactly: an active-set search over the signs of the weights."""

import math

import numpy as np

from playground.models.arrays import Floats
from playground.models.regression.penalised import TOLERANCE, Minimum, Penalised
from playground.models.regression.subproblem import Subproblem
from playground.models.runtime import checkpoint

_STEPS_PER_WEIGHT = 200


def solve_lasso(problem: Penalised, start: Floats | None) -> Minimum:
    if start is not None and np.abs(start[1:]).max(initial=0) <= problem.reach:
        solution, unique = _search(problem, start)
        # Among equally good answers, always give the one that is found from zero.
        if solution.converged and unique:
            return solution
    return _search(problem, np.zeros(problem.design.size))[0]


def _search(problem: Penalised, start: Floats) -> tuple[Minimum, bool]:
    """The solution, and whether it is clearly the only one.

    With the signs fixed the problem is least squares. A weight leaves when it reaches zero, and
    enters when the error pulls on it harder than it costs; the objective falls at every step.
    """
    design, costs = problem.design, problem.costs
    free = costs == 0
    weights = start.astype(object if design.stand_in else float)
    signs = np.where(free, 0, np.sign(start))
    visited: set[bytes] = set()
    precise = False
    slack = 4.0
    for _ in range(_STEPS_PER_WEIGHT * design.size):
        checkpoint()
        used = free | (signs != 0)
        active = np.flatnonzero(used)
        step = problem.on(active, precise)
        slope = (costs * signs)[active]
        weights[active], leaving = step.advance(weights[active], slope)
        if leaving is not None:
            weights[active[leaving]] = signs[active[leaving]] = 0
            continue
        pull, residual = step.pull(slope)
        noise = step.rounding * residual * design.norms
        excess = np.where(used, -np.inf, np.abs(pull) - costs)
        # Only rounding can lead back to the same signs.
        repeated = signs.tobytes() in visited
        visited.add(signs.tobytes())
        slack *= 2 if repeated else 1
        violations = excess - TOLERANCE * costs - slack * noise
        if violations.max() > 0:
            entering = np.where(violations > 0, excess, 0).argmax()
            signs[entering] = np.sign(pull[entering])
            precise |= repeated
            continue
        doubt = (1e3 if design.stand_in else 4) * slack * noise
        clear = bool((excess + 100 * TOLERANCE * costs + doubt < 0).all())
        if design.stand_in and step.rounding and not clear:
            precise = True
            visited.clear()
            continue
        whole, coefficients = step.solution(slope)
        unique = clear and _needed(problem, step, design.norms[active], slope, whole[active])
        # The slack may cover the rounding of the targets, but no more.
        converged = slack * residual <= 1e3 * max(residual, math.hypot(*problem.targets))
        return Minimum(whole, coefficients, converged), unique
    return Minimum(start, start, converged=False), False


def _needed(
    problem: Penalised, step: Subproblem, norms: Floats, slope: Floats, weights: Floats
) -> bool:
    """Whether each active weight is clear of zero, and the others cannot stand in for it."""
    root = np.abs(step.root)
    if step.rounding * (norms @ root).max(initial=0) > 1e-3:
        return False
    # How far the weights would move if the costs, or the targets, changed in their last digits.
    doubt = 1e-14 * root @ (np.abs(slope) @ root) + 1e-12 * problem.length / norms
    return bool((np.abs(weights) > doubt).all())
