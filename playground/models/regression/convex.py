"""Exponents above 1, by a primal-dual Newton method with a line search."""

import numpy as np

from playground.models.arrays import Floats
from playground.models.regression.penalised import TOLERANCE, Penalised, Solution
from playground.models.regression.subproblem import EPSILON
from playground.models.runtime import checkpoint

_WARM_STEPS = 25
_COLD_STEPS = 500
# The step lengths that the line search compares, all at once.
_LENGTHS = np.r_[0, 0.5 ** np.arange(40, 3, -1), np.arange(2, 17) / 16, 1.25, 1.5, 2, 2.5, 3]


def solve_convex(problem: Penalised, start: Floats | None) -> Solution:
    if start is not None and 0 < np.abs(start[problem.costs > 0]).max() <= problem.reach:
        solution = _newton(problem, start, _WARM_STEPS)
        if solution.converged:
            return solution
    return _newton(problem, None, _COLD_STEPS)


def _newton(problem: Penalised, start: Floats | None, most_steps: int) -> Solution:
    """At the optimum the error's pull Φᵀ(t − y) equals the penalty's slope, weight by weight."""
    design, targets, costs, q = problem.design, problem.targets, problem.costs, problem.q
    everything = np.arange(design.size)
    length = np.linalg.norm(targets)
    # Where each weight would settle alone, if all of the targets lay along its column.
    alone = np.fmin(length / design.norms, (length * design.norms / (q * costs)) ** (1 / (q - 1)))
    # |w| is rounded off within a distance of zero that changes nothing in float64.
    corner = np.maximum(1e-17 * np.fmin(length / design.norms, problem.reach), 1e-290)

    def slope_at(weights: Floats) -> Floats:
        sizes = np.hypot(weights, corner)
        return np.asarray(q * costs * sizes ** (q - 1) * (weights / sizes))

    weights = np.fmin(alone, problem.reach) if start is None else start
    foreseen = np.zeros(design.size) if start is None else slope_at(start)
    pull: Floats | None = None
    precise = False
    for _ in range(most_steps):
        checkpoint()
        sizes = np.hypot(weights, corner)
        steepness = q * costs * sizes ** (q - 1)
        # Newton's curvature is q − 1 of the secant's. For q < 2 it overshoots a weight that is
        # heading for zero, so it is trusted only as far as the last pull agreed with the slope.
        agreement = np.clip(np.nan_to_num(foreseen / steepness), -1, 1) * (weights / sizes)
        bend = 1 - (2 - q) * (agreement if q < 2 else 1)
        damping = np.sqrt(steepness * bend) / np.sqrt(sizes)
        slope = steepness * (weights / sizes) * (1 - bend)
        if pull is None and start is None:
            slope = np.zeros(design.size)
        step = design.subproblem(targets, everything, damping, precise)
        precise = not step.rounding
        aim = step.weights(slope)
        foreseen = damping * (damping * aim) + slope
        miss = np.abs(foreseen - slope_at(aim))
        noise = 0 if design.newton else EPSILON * design.norms * np.sqrt(2 * step.minimum)
        if (miss <= TOLERANCE * np.abs(foreseen) + 1e-3 * noise).all():
            weights, coefficients = step.solution(slope)
            # Inside the rounded corner, the pull tells a weight's true size.
            tiny = np.sign(foreseen) * np.abs(foreseen / (q * costs)) ** (1 / (q - 1))
            inside = (np.fmax(np.abs(weights), np.abs(tiny)) < 1e4 * corner) & (costs > 0)
            return Solution(np.where(inside, tiny, weights), coefficients)
        if pull is None:
            weights, pull = aim, foreseen
            continue
        # The pull changes linearly along the step, so the objective's derivative needs no Φ.
        move, change = aim - weights, foreseen - pull
        lengths = _LENGTHS[:, None]
        rates = (slope_at(weights + lengths * move) - pull - lengths * change) @ move
        rising = max(int(np.argmax(rates > 0)), 1) if rates[-1] > 0 else len(rates) - 1
        taken = _LENGTHS[rising] if rates[0] < 0 else 1
        if 0.9 < taken < 1.3:
            weights, pull = aim, foreseen
        else:
            weights, pull = weights + taken * move, pull + taken * change
    return Solution(weights, weights, converged=False)
