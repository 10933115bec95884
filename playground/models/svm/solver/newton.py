"""The dual on a working set, whose Gram matrix fits in memory.

Proximal steps: each minimises the objective plus (μ/2) Σ Kₙₙ (βₙ − centreₙ)², which is strictly
convex even where K is singular. In the primal that is a smoothed hinge loss, piecewise quadratic,
so Newton's method with an exact line search ends on its exact minimum. The centre then moves
there and the damping μ falls, until a step is a plain solve of the KKT equations.
"""

import math

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.runtime import checkpoint
from playground.models.svm.solver.systems import System

_LEAST_DAMPING = 1e-15
_MOST_STEPS = 400
_MOST_STEPS_AT_A_CENTRE = 80


class _Lost(Exception):
    """Newton's method has not found the damped minimum."""


class Subproblem:
    """Better multipliers than `start`, within the bounds and with the same sum in each group.

    `residuals` are target − y at the start; `members` has a row of ones and zeros for each group.
    Each group's bias is one more unknown, which follows the multipliers in the longer vectors.
    """

    def __init__(
        self,
        system: System,
        residuals: Floats,
        start: Floats,
        lower: Floats,
        upper: Floats,
        members: Floats,
    ) -> None:
        size, border = len(start), len(members)
        self.centre = start
        self._lower, self._upper, self._members = lower, upper, members
        self._system, self._scale = system, system.scale
        self.diagonal = np.maximum(system.diagonal, 1e-6 * system.scale)
        self._errors = np.concatenate([residuals, np.zeros(border)])  # then the sums' errors
        self._residuals = self._errors[:size]
        self._unknowns = np.ones(size + border, bool)
        self._free = self._unknowns[:size]
        self._shift = np.zeros(size)  # of the multipliers from the centre
        self._steps = 0
        self._typical = 1.0  # the size of a multiplier

    def minimise(self, tolerance: float, capacity: float) -> bool:
        """Move the centre to the minimum. False if Σ |βₙ| Kₙₙ passes `capacity` on the way."""
        violations = self._violations()
        worst = float(violations.max())
        if not worst > tolerance:
            return True
        widest = float((self._upper - self._lower).max())
        self._typical = float(np.abs(self.centre).max()) or min(widest, worst / self._scale)
        if not 0 < self._typical * self._scale < math.inf:  # the kernel is out of float64's range
            return False
        # At first, a typical violation moves its multiplier by less than a typical size.
        violations /= worst
        evenness = float(violations @ violations / np.count_nonzero(violations))
        damping = 2 * worst * evenness**0.25 / (self._typical * self._scale)
        least = _LEAST_DAMPING
        overflowing = False
        while self._steps < _MOST_STEPS:
            before = self._steps
            # With less damping than this, the residuals' rounding would decide who is free.
            damping = max(damping, least, 0.01 * tolerance / self._typical / self._scale)
            try:
                exact = self._proximal_step(damping, worst > 30 * tolerance and not overflowing)
            except (np.linalg.LinAlgError, _Lost):
                # Rounding, or too bold a fall, hides the minimum. Go back to the centre.
                self._errors += self._system.times(np.append(self._shift, [0] * len(self._members)))
                self._shift[:] = 0
                least, damping = 10 * least, 30 * damping
                continue
            sizes = np.abs(self.centre)
            self._typical = float(sizes.max()) or self._typical
            overflowing = not sizes @ self.diagonal <= capacity
            if overflowing and exact:
                return False
            earlier, worst = worst, float(self._violations().max())
            if exact and worst <= tolerance:
                break
            damping *= _fall(self._steps - before, exact, worst < 0.1 * earlier)
        return True

    def _violations(self) -> Floats:
        movable = self.centre != np.where(self._residuals > 0, self._upper, self._lower)
        violations: Floats = np.abs(self._residuals) * movable
        return violations

    def _proximal_step(self, damping: float, hurried: bool) -> bool:
        """Move the centre to the damped minimum or, if `hurried`, towards it. True if exactly."""
        size, free, shift, errors = len(self.centre), self._free, self._shift, self._errors
        stiffness = damping * self.diagonal
        below, above = self._lower - self.centre, self._upper - self.centre
        # Each multiplier's shift if y stayed as it is, first without its bounds and then within.
        wish = self._residuals / stiffness
        allowed = np.minimum(np.maximum(wish, below), above)
        # The first step guesses that the free multipliers stay free. Once the centre is a damped
        # minimum, it also guesses that the others stay put, and is taken in full.
        np.logical_and(below, above, out=free)
        trusted = self._steps > 0
        if trusted:
            allowed[:] = 0
        else:
            free |= allowed == wish
        negligible = 1e-11 * self._typical
        for taken in range(_MOST_STEPS_AT_A_CENTRE):
            step = self._newton_step(stiffness, allowed)
            effect = self._system.times(step)
            rate = effect[:size] / stiffness
            ahead = wish - rate
            surprises = np.where(free, ahead, allowed) - np.minimum(np.maximum(ahead, below), above)
            foreseen = np.abs(surprises).max() <= negligible
            length = 1.0
            if not foreseen and (taken or not trusted):
                slope = float((shift - allowed) @ effect[:size] + step[size:] @ errors[size:])
                curvature = float(step[:size] @ effect[:size] - step[size:] @ effect[size:])
                length = line_search(slope, curvature, wish, rate, effect[:size], below, above)
                if taken and not length:  # this direction descends, but rounding hides the gain
                    length = 1.0
                step *= length
                effect *= length
            shift += step[:size]
            errors -= effect
            if foreseen and np.abs(errors[size:]).max() <= negligible * self._scale:
                self._recentre(np.where(free, shift, allowed), below, above)
                return True
            wish = self._residuals / stiffness
            allowed = np.minimum(np.maximum(wish, below), above)
            np.equal(allowed, wish, out=free)
            # Stopping short is safe only while the minimum is plainly near.
            lag = allowed - shift
            if hurried and 1 <= taken <= 3 and length >= 0.4 and 4 * lag @ lag <= shift @ shift:
                self._recentre(allowed, below, above)
                return False
        raise _Lost

    def _recentre(self, move: Floats, below: Floats, above: Floats) -> None:
        """Move the centre, exactly onto the bounds that it reaches."""
        centre = np.minimum(self.centre + move, self._upper)
        np.copyto(centre, self._upper, where=move >= above)
        np.copyto(centre, self._lower, where=(move <= below) | (centre < self._lower))
        self._shift -= centre - self.centre
        self.centre = centre

    def _newton_step(self, stiffness: Floats, allowed: Floats) -> Floats:
        """The step that puts the bounded multipliers on their bounds and solves for the rest."""
        checkpoint()
        self._steps += 1
        size, border = len(stiffness), len(self._members)
        rows = self._unknowns.nonzero()[0]
        count = len(rows) - border
        step = np.zeros(size + border)
        np.subtract(allowed, self._shift, out=step[:size])
        step[rows] = 0
        right = (self._errors - self._system.times(step) if step.any() else self._errors)[rows]
        added = np.zeros(len(rows))
        added[:count] = stiffness[rows[:count]]
        right[:count] -= added[:count] * self._shift[rows[:count]]
        if count == 0 or border > 1:
            for row in count + self._groups_without_free():
                # Nothing pins this bias. If the sum is wrong, let it pass every multiplier's kink.
                wrong = abs(right[row]) > 1e-12 * self._scale * self._typical
                far = np.abs(self._residuals).max() + stiffness.max() * self._typical
                added[row], right[row] = -1.0, wrong * np.sign(right[row]) * far / self._scale
        step[rows] = self._system.solve(rows, added, right)
        return step

    def _groups_without_free(self) -> Indices:
        return np.flatnonzero(self._members @ self._free == 0)


def _fall(steps: int, exact: bool, converging: bool) -> float:
    """The damping's next factor: the easier a minimum was to find, the bolder."""
    if steps > 10:
        return 0.4
    if not exact:
        return 0.15
    if steps == 1:
        return 1e-4 if converging else 0.01
    return 0.05 if steps <= 3 else 0.1


def line_search(
    slope: float,
    curvature: float,
    wish: Floats,
    rate: Floats,
    effect: Floats,
    below: Floats,
    above: Floats,
) -> float:
    """The least point in [0, 1] of a convex piecewise quadratic, from its slope at every kink."""
    if not slope < 0:
        return 0.0
    first, second = (wish - below) / rate, (wish - above) / rate
    enter = np.maximum(np.minimum(first, second), 0)
    leave = np.minimum(np.maximum(first, second), 1)
    rows = (enter < leave).nonzero()[0]
    bends = (rate * effect)[rows]
    kinks = np.concatenate([enter[rows], leave[rows], (0.0, 1.0)])
    order = kinks.argsort()
    kinks = kinks[order]
    curvatures = np.concatenate([bends, -bends, (curvature, 0.0)])[order].cumsum()[:-1]
    gains = (curvatures * (kinks[1:] - kinks[:-1])).cumsum()
    piece = int((gains > -slope).argmax())
    if not gains[piece] > -slope:
        return 1.0
    return float(kinks[piece] - (slope + (gains[piece - 1] if piece else 0)) / curvatures[piece])
