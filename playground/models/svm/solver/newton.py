"""The dual on a working set, whose Gram matrix fits in memory.

Proximal steps: each minimises the objective plus (μ/2) Σ Kₙₙ (βₙ − centreₙ)², which is strictly
convex even where K is singular. In the primal that is a smoothed hinge loss, piecewise quadratic,
so Newton's method with an exact line search ends on its exact minimum. The centre then moves
there and the damping μ falls, until a step is a plain solve of the KKT equations.
"""

import math
from enum import Enum, auto

import numpy as np

from playground.models.arrays import Floats
from playground.models.runtime import checkpoint
from playground.models.svm.solver.systems import System

_LEAST_DAMPING = 1e-15  # a few units in the last place of the diagonal
_NEGLIGIBLE = 1e-11  # of a typical multiplier: about what a solve's rounding leaves
# Limits on the effort. A centre usually takes 1 to 10 steps, and a working set 5 to 40.
_MOST_STEPS = 400
_MOST_STEPS_AT_A_CENTRE = 80
_STEPS_FOR_MORE_DIGITS = 10  # at a centre whose violation is already small enough
# These, and the factors in `_fall`, are from a search for the fewest steps in fits and edits.
# The optimum is flat: half or twice any of them changes the count by a few percent.
_EXACT_WITHIN = 10.0  # times the tolerance; further away, a step may stop short of its minimum,
_MOST_HURRIED_STEPS = 6  # but only among its first steps,
_LEAST_LENGTH = 0.25  # if the line search went this far,
_MOST_LAG = 0.1  # and if the squared way left is at most this share of the squared way gone


class Outcome(Enum):
    SOLVED = auto()
    STUCK = auto()  # short of the tolerance
    OVERFLOWED = auto()  # Σ |βₙ| Kₙₙ has passed the capacity


class _Lost(Exception):
    """Newton's method has not found the damped minimum."""


class WorkingSetProblem:
    """Better multipliers than `start`, within the bounds and with the same sum in each group.

    `residuals` are target − y at the start. Each group's bias is one more unknown, which
    follows the multipliers in the longer vectors.
    """

    def __init__(
        self, system: System, residuals: Floats, start: Floats, lower: Floats, upper: Floats
    ) -> None:
        size, border = len(start), len(system.members)
        self.centre = start
        self._lower, self._upper, self._members = lower, upper, system.members
        self._system, self._scale = system, system.scale
        self._errors = np.concatenate([residuals, np.zeros(border)])  # then the sums' errors
        self._residuals = self._errors[:size]
        self._unknowns = np.ones(size + border, bool)
        self._free = self._unknowns[:size]
        self._padded_shift = np.zeros(size + border)
        self._shift = self._padded_shift[:size]  # of the multipliers from the centre
        self._steps = 0
        self._typical = 1.0  # the size of a multiplier

    def minimise(self, tolerance: float, enough: float, capacity: float) -> Outcome:
        """Move the centre to a violation within `tolerance` or, if that is slow, `enough`."""
        violations = self._violations()
        worst = float(violations.max())
        if not worst > tolerance:
            return Outcome.SOLVED
        widest = float((self._upper - self._lower).max())
        self._typical = float(np.abs(self.centre).max()) or min(widest, worst / self._scale)
        if not 0 < self._typical * self._scale < math.inf:  # the kernel is out of float64's range
            return Outcome.OVERFLOWED
        # At first, a typical violation moves its multiplier by less than a typical size.
        violations /= worst
        evenness = float(violations @ violations / np.count_nonzero(violations))
        damping = 2 * worst * evenness**0.5 / (self._typical * self._scale)
        # A poor start may be past the capacity already. Only growth shows that the solution is.
        capacity = max(capacity, 2 * float(np.abs(self.centre) @ self._system.diagonal))
        least = _LEAST_DAMPING
        is_exact, is_overflowing = True, False
        while self._steps < (_MOST_STEPS if is_exact else 2 * _MOST_STEPS):
            before = self._steps
            # With less damping than this, the residuals' rounding would decide who is free.
            damping = max(damping, least, 0.01 * tolerance / self._typical / self._scale)
            # Only an exact step's centre has the residuals that we hold, so none other may be last.
            hurried = worst > _EXACT_WITHIN * max(tolerance, enough) and before < _MOST_STEPS
            is_enough = is_exact and worst <= enough
            most = _STEPS_FOR_MORE_DIGITS if is_enough else _MOST_STEPS_AT_A_CENTRE
            try:
                is_exact = self._proximal_step(damping, hurried and not is_overflowing, most)
            except (np.linalg.LinAlgError, _Lost):
                if is_enough:
                    break
                # Rounding, or too bold a fall, hides the minimum. Go back to the centre.
                self._errors += self._system.times(self._padded_shift)
                self._shift[:] = 0
                least, damping = 10 * least, 30 * damping
                continue
            sizes = np.abs(self.centre)
            self._typical = float(sizes.max()) or self._typical
            is_overflowing = not sizes @ self._system.diagonal <= capacity
            earlier, worst = worst, float(self._violations().max())
            if is_exact and (is_overflowing or worst <= tolerance):
                return Outcome.OVERFLOWED if is_overflowing else Outcome.SOLVED
            damping *= _fall(self._steps - before, is_exact, worst < 0.1 * earlier)
        return Outcome.STUCK

    def _violations(self) -> Floats:
        movable = self.centre != np.where(self._residuals > 0, self._upper, self._lower)
        violations: Floats = np.abs(self._residuals) * movable
        return violations

    def _proximal_step(self, damping: float, hurried: bool, most: int) -> bool:
        """Move the centre to the damped minimum or, if `hurried`, towards it. True if exactly."""
        size, free, shift, errors = len(self.centre), self._free, self._shift, self._errors
        added = np.zeros(len(errors))
        stiffness = np.multiply(damping, self._system.diagonal, out=added[:size])
        below, above = self._lower - self.centre, self._upper - self.centre
        # Each multiplier's shift if y stayed as it is, first without its bounds and then within.
        trial = self._residuals / stiffness
        clipped = np.minimum(np.maximum(trial, below), above)
        # The first step guesses that the free multipliers stay free. Once the centre is a damped
        # minimum, it also guesses that the others stay put, and is taken in full.
        np.logical_and(below, above, out=free)
        trusted = self._steps > 0
        if trusted:
            clipped[:] = 0
        else:
            free |= clipped == trial
        negligible = _NEGLIGIBLE * self._typical
        for taken in range(most):
            step = self._newton_step(added, clipped)
            effect = self._system.times(step)
            move, turn, pull = step[:size], step[size:], effect[:size]
            rate = pull / stiffness
            ahead = trial - rate
            # The step has reached the minimum if no multiplier changes sides on the way.
            surprises = np.where(free, ahead, clipped) - np.minimum(np.maximum(ahead, below), above)
            foreseen = np.count_nonzero(np.abs(surprises) <= negligible) == size
            length = 1.0
            if not foreseen and (taken or not trusted):
                slope = float((shift - clipped).dot(pull) + turn.dot(errors[size:]))
                curvature = float(move.dot(pull) - turn.dot(effect[size:]))
                length = line_search(slope, curvature, trial, rate, pull, below, above)
                if taken and not length:  # this direction descends, but rounding hides the gain
                    length = 1.0
                step *= length
                effect *= length
            shift += move
            errors -= effect
            if foreseen and np.abs(errors[size:]).max() <= negligible * self._scale:
                self._recentre(np.where(free, shift, clipped), below, above)
                return True
            trial = self._residuals / stiffness
            clipped = np.minimum(np.maximum(trial, below), above)
            np.equal(clipped, trial, out=free)
            # Stopping short is safe only while the minimum is plainly near.
            lag = clipped - shift
            is_early = hurried and taken <= _MOST_HURRIED_STEPS and length >= _LEAST_LENGTH
            if is_early and lag.dot(lag) <= _MOST_LAG * shift.dot(shift):
                self._recentre(clipped, below, above)
                return False
        raise _Lost

    def _recentre(self, move: Floats, below: Floats, above: Floats) -> None:
        """Move the centre, exactly onto the bounds that it reaches."""
        centre = np.minimum(self.centre + move, self._upper)
        np.copyto(centre, self._upper, where=move >= above)
        np.copyto(centre, self._lower, where=(move <= below) | (centre < self._lower))
        self._shift -= centre - self.centre
        self.centre = centre

    def _newton_step(self, added: Floats, clipped: Floats) -> Floats:
        """The step that puts the bounded multipliers on their bounds and solves for the rest."""
        checkpoint()
        self._steps += 1
        size, border = len(clipped), len(self._members)
        rows = self._unknowns.nonzero()[0]
        count = len(rows) - border
        step = np.zeros(size + border)
        np.subtract(clipped, self._shift, out=step[:size])
        step[rows] = 0
        right = self._errors - added * self._padded_shift
        if np.count_nonzero(step):
            right -= self._system.times(step)
        right = right[rows]
        if count == 0 or border > 1:
            for group in np.flatnonzero(self._members @ self._free == 0):
                # Nothing pins this bias. If the sum is wrong, let it pass every multiplier's kink.
                row, added = count + group, added.copy()
                wrong = abs(right[row]) > 1e-12 * self._scale * self._typical
                far = np.abs(self._residuals).max() + added.max() * self._typical
                added[size + group] = -1.0
                right[row] = wrong * np.sign(right[row]) * far / self._scale
        step[rows] = self._system.solve(rows, added, right)
        return step


def _fall(steps: int, exact: bool, converging: bool) -> float:
    """The damping's next factor: the easier a minimum was to find, the bolder."""
    if steps > 10:
        return 0.4
    if not exact:
        return 0.2
    if steps == 1:
        return 1e-4 if converging else 0.05
    return 0.05 if steps <= 3 else 0.15


def line_search(
    slope: float,
    curvature: float,
    trial: Floats,
    rate: Floats,
    effect: Floats,
    below: Floats,
    above: Floats,
) -> float:
    """The least point in [0, 1] of a convex piecewise quadratic, from its slope at every kink."""
    if not slope < 0:
        return 0.0
    first, second = (trial - below) / rate, (trial - above) / rate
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
