"""Exponents above 1, by a primal-dual Newton method that stops on the duality gap."""

from dataclasses import dataclass, replace

import numpy as np

from playground.models.arrays import Floats
from playground.models.regression.lasso import solve_lasso
from playground.models.regression.penalised import TOLERANCE, Minimum, Penalised
from playground.models.regression.subproblem import Subproblem
from playground.models.runtime import checkpoint

_WARM_STEPS = 25
_COLD_STEPS = 1000
_POLISHING_STEPS = 60
# Below this exponent, the lasso is a better start than any other fit.
_NEARLY_LASSO = 1.0001
# The gap that is sought, relative to the penalty, and the most that rounding may excuse.
_GAP = 1e-20
_STALLED_GAP = 1e-12
# A penalty this much smaller than the targets' power only chooses among exact fits.
_SLIGHT = 1e-80
# The step lengths that the line search compares, all at once.
_LENGTHS = np.r_[0, 0.5 ** np.arange(40, 3, -1), np.arange(2, 17) / 16, 1.25, 1.5, 2, 2.5, 3]


@dataclass(frozen=True, eq=False)
class _Penalty:
    """Σ strengthⱼ |wⱼ / unit|^q, rounded off within a `corner` of zero that no curve can show."""

    strengths: Floats
    unit: float
    q: float
    corner: Floats

    def value(self, weights: Floats) -> float:
        return float(self.strengths @ self._in_units(np.abs(weights)) ** self.q)

    def _in_units(self, sizes: Floats) -> Floats:
        # An exempt bias may be of any size, and must not overflow.
        return np.minimum(sizes / self.unit, 1e70)

    def _steepness(self, sizes: Floats) -> Floats:
        return self.q / self.unit * self.strengths * self._in_units(sizes) ** (self.q - 1)

    def slope(self, weights: Floats) -> Floats:
        sizes = np.hypot(weights, self.corner)
        return np.asarray(self._steepness(sizes) * (weights / sizes))

    def balancing(self, pull: Floats) -> Floats:
        """The weights at which the slope equals `pull`."""
        ratio = np.fmax(np.abs(pull) * self.unit / (self.q * self.strengths), 0)
        return np.asarray(np.copysign(self.unit * ratio ** (1 / (self.q - 1)), pull))

    def parabola(self, weights: Floats, pull: Floats) -> tuple[Floats, Floats]:
        """The damping and slope of a parabola that touches the penalty at `weights`.

        Its curvature tends to Newton's as `pull` agrees with the slope. Until then, Newton's would
        throw a shrinking weight past zero for q < 2, and crawl towards zero for q > 2.
        """
        q, sizes = self.q, np.hypot(weights, self.corner)
        steepness, direction = self._steepness(sizes), weights / sizes
        ratio = pull / np.maximum(steepness, 1e-300)
        if q < 2:
            bend = 1 - (2 - q) * np.clip(ratio, -1, 1) * direction
        else:
            ratio *= np.sign(weights)
            chord = (1 - ratio) / (1 - np.copysign(np.abs(ratio) ** (1 / (q - 1)), ratio))
            bend = np.where(np.abs(ratio - 1) < 1e-3, q - 1, np.fmin(chord, 1e100))
        return np.sqrt(steepness * bend) / np.sqrt(sizes), steepness * direction * (1 - bend)


def solve_convex(problem: Penalised, start: Floats | None) -> Minimum:
    design, costs, q = problem.design, problem.costs, problem.q
    slight = _SLIGHT * problem.length**2
    if q < _NEARLY_LASSO:
        start = solve_lasso(replace(problem, q=1.0), start).weights
    if start is not None:
        unit = np.abs(start[costs > 0]).max()
        if unit <= problem.reach and costs.max() * unit**q > slight:
            solution = _newton(problem, costs * unit**q, unit, start, None, _WARM_STEPS)
            if solution.converged and np.isfinite(solution.weights).all():
                return solution
    # Start from the ridge whose penalty is about the same at the size that the weights may have.
    unit = np.fmin(problem.length, problem.reach)
    damping = np.sqrt(q * costs) * unit ** (q / 2 - 1)
    ridge = design.subproblem(problem.targets, np.arange(design.size), damping)
    weights = ridge.weights()
    strength = costs.max() * unit**q
    if ridge.minimum < 1e-20 * problem.length**2:
        unit = np.abs(weights[costs > 0]).max()
        strength = max(costs.max() * unit**q, slight)  # the same answer, without underflow
    pull = damping * (damping * weights)
    return _newton(problem, strength * (costs > 0), unit, weights, pull, _COLD_STEPS)


def _newton(
    problem: Penalised,
    strengths: Floats,
    unit: float,
    weights: Floats,
    pull: Floats | None,
    most_steps: int,
) -> Minimum:
    """At the optimum, the error's pull Φᵀ(t − y) equals the penalty's slope, weight by weight."""
    design, reach = problem.design, problem.reach
    corner = np.maximum(1e-20 * np.fmin(problem.length / design.norms, unit), 1e-290)
    penalty = _Penalty(strengths, unit, problem.q, corner)
    everything = np.arange(design.size)
    foreseen = penalty.slope(weights) if pull is None else pull
    precise, stalls, polished, least_gap = False, 0, 0, np.inf
    certified: Minimum | None = None
    for count in range(most_steps + _POLISHING_STEPS):
        checkpoint()
        damping, slope = penalty.parabola(weights, foreseen)
        step = design.subproblem(problem.targets, everything, damping, precise)
        precise = not step.rounding
        aim = step.weights(slope)
        if not np.isfinite(aim).all():
            return certified or Minimum(aim, aim)
        # The parabola's slope at its minimum is the pull there, with none of the cancellation.
        foreseen = damping * (damping * aim) + slope
        noise = step.rounding * np.sqrt(2 * step.minimum) * design.norms
        wanted = penalty.slope(aim)
        excused = noise * min(1 + stalls / 4, 100) + 1e-13 * np.abs(foreseen)
        miss = foreseen - wanted - np.clip(foreseen - wanted, -excused, excused)
        # By convexity, each term is at least that weight's share of the duality gap.
        distance = np.abs(np.clip(penalty.balancing(wanted + miss), -reach, reach) - aim)
        gap = float(np.abs(miss) @ distance)
        # The curve is within √(2 · gap) of the optimum, and need not be closer than its rounding.
        blur = step.rounding * (design.norms @ np.abs(aim))
        if gap <= min(_GAP * 10.0**stalls, _STALLED_GAP) * penalty.value(aim) + blur**2:
            if design.stand_in and not precise and (noise > 1e-2 * np.abs(wanted).max()).any():
                precise = True
            else:
                certified = _solution(penalty, step, slope, foreseen)
                # The weight of a high power can be too small for the gap, yet shape the curve.
                balanced = np.abs(miss) <= TOLERANCE * np.abs(foreseen)
                unseen = distance * design.norms <= 1e-13 * problem.length
                if not design.stand_in or (balanced | unseen).all():
                    return certified
        polished += certified is not None
        if polished > _POLISHING_STEPS or count - polished >= most_steps:
            break
        stalls = min(stalls + 1, 300) if gap > least_gap / 2 else stalls // 2
        least_gap = min(least_gap, gap)
        length = 1.0
        if pull is not None and not certified:
            length = _step_length(penalty, weights, aim, pull, foreseen)
        if pull is None or length == 1:
            weights, pull = aim, foreseen
        else:
            weights, pull = weights + length * (aim - weights), pull + length * (foreseen - pull)
    return certified or Minimum(weights, weights, converged=False)


def _solution(penalty: _Penalty, step: Subproblem, slope: Floats, pull: Floats) -> Minimum:
    weights, coefficients = step.solution(slope)
    # Near the rounded corner, the pull tells a weight's size better than the solve does.
    tiny = penalty.balancing(pull)
    near = np.fmax(np.abs(weights), np.abs(tiny)) < 1e6 * penalty.corner
    return Minimum(np.where(near & (penalty.strengths > 0), tiny, weights), coefficients)


def _step_length(
    penalty: _Penalty, weights: Floats, aim: Floats, pull: Floats, foreseen: Floats
) -> float:
    """How far to go towards `aim`. The pull changes linearly on the way, so Φ is not needed."""
    move, lengths = aim - weights, _LENGTHS[:, None]
    rates = (penalty.slope(weights + lengths * move) - pull - lengths * (foreseen - pull)) @ move
    if not rates[0] < 0:
        return 1.0
    length = float(_LENGTHS[np.argmax(rates > 0) if rates[-1] > 0 else -1])
    return 1.0 if 0.9 < length < 1.3 else length
