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
from playground.models.svm.linear import solve_bordered

_LEAST_DAMPING = 1e-15
_MOST_STEPS = 400
_MOST_STEPS_AT_A_CENTRE = 80
STATS = {"steps": 0, "cubes": 0.0, "rounds": 0, "log": None}
P = {
    "mu0": 2.0,
    "f1": 1e-4,
    "f2": 0.05,
    "f3": 0.1,
    "cap": 3.0,
    "inex": 0.4,
    "fin": 0.15,
    "pw": 0.5,
    "near": 30,
    "hard": 10, "f4": 0.4, "f0": 0.01,
    "th": 1.0,
}


class _Lost(Exception):
    """Newton's method has not found the damped minimum."""


class Subproblem:
    """Better multipliers than `start`, within the bounds and with the same sum in each group.

    `residuals` are target − y at the start; `members` has a row of ones and zeros for each group.
    Each group's bias is one more unknown, which follows the multipliers in the longer vectors.
    """

    def __init__(
        self,
        gram: Floats,
        residuals: Floats,
        start: Floats,
        lower: Floats,
        upper: Floats,
        members: Floats,
    ) -> None:
        size, border = len(start), len(members)
        self.centre = start
        self._lower, self._upper, self._members = lower, upper, members
        self._scale = float(gram.trace()) / size or 1.0
        self.diagonal = np.maximum(gram.diagonal(), 1e-6 * self._scale)
        self._system = np.zeros((size + border, size + border))
        self._system[:size, :size] = gram
        self._system[size:, :size] = self._scale * members
        self._system[:size, size:] = self._system[size:, :size].T
        self._errors = np.concatenate([residuals, np.zeros(border)])  # then the sums' errors
        self._residuals = self._errors[:size]
        self._unknowns = np.ones(size + border, bool)
        self._free = self._unknowns[:size]
        self._shift = np.zeros(size)  # of the multipliers from the centre
        self._steps = 0

    def minimise(self, tolerance: float, capacity: float) -> bool:
        """Move the centre to the minimum. False if Σ |βₙ| Kₙₙ passes `capacity` on the way."""
        violations = self._violations()
        worst = float(violations.max())
        self._typical = float(np.abs(self.centre).max()) or min(
            float((self._upper - self._lower).max()), worst / self._scale
        )
        if not worst > tolerance:
            return True
        spread = math.sqrt(violations @ violations / np.count_nonzero(violations))
        damping = P["mu0"] * math.sqrt(spread * worst) / (self._typical * self._scale)
        least = _LEAST_DAMPING
        overflowing = False
        while self._steps < _MOST_STEPS:
            before = self._steps
            # With less damping than this, the residuals' rounding would decide who is free.
            damping = max(damping, least, 0.01 * tolerance / (self._typical * self._scale))
            hurried = worst > P["near"] * tolerance and not overflowing
            try:
                exact = self._proximal_step(damping, tolerance, hurried)
            except (np.linalg.LinAlgError, _Lost):
                # Rounding, or too bold a fall, hides the minimum. Go back to the centre.
                self._errors += self._shift @ self._system[: len(self._shift)]
                self._shift[:] = 0
                least, damping = 10 * least, 10 * damping
                continue
            sizes = np.abs(self.centre)
            self._typical = float(sizes.max()) or self._typical
            overflowing = not sizes @ self.diagonal <= capacity
            if overflowing and exact:
                return False
            earlier, worst = worst, float(self._violations().max())
            if exact and worst <= tolerance:
                break
            taken = self._steps - before
            if taken > P["hard"]:
                damping *= P["f4"]
            elif not exact:
                damping *= P["fin"]
            elif taken == 1 and worst < 0.1 * earlier:
                damping *= P["f1"]
            else:
                damping *= P["f0"] if taken == 1 else P["f2"] if taken <= 3 else P["f3"]
        return True

    def _violations(self) -> Floats:
        open_ = self.centre != np.where(self._residuals > 0, self._upper, self._lower)
        return np.abs(self._residuals) * open_

    def _proximal_step(self, damping: float, tolerance: float, hurried: bool) -> bool:
        """Move the centre to the damped minimum or, if `hurried`, towards it. True if exactly."""
        size, free, shift, errors = len(self.centre), self._free, self._shift, self._errors
        stiffness = damping * self.diagonal
        below, above = self._lower - self.centre, self._upper - self.centre
        # Each multiplier's shift if y stayed as it is, first without its bounds and then within.
        wish = self._residuals / stiffness
        allowed = np.minimum(np.maximum(wish, below), above)
        # The first step guesses that the free multipliers stay free.
        np.logical_and(below, above, out=free)
        trusted = self._steps > 0
        if trusted:
            allowed = np.zeros(size)
        else:
            free |= allowed == wish
        for taken in range(_MOST_STEPS_AT_A_CENTRE):
            step = self._newton_step(stiffness, allowed)
            effect = self._system @ step
            rate = effect[:size] / stiffness
            ahead = wish - rate
            reached = np.minimum(np.maximum(ahead, below), above)
            surprises = np.where(free, ahead, allowed) - reached
            exact = np.abs(surprises * self.diagonal).max() <= 0.01 * tolerance and self._balances(
                errors[size:] - effect[size:], surprises
            )
            length = 1.0
            if not exact and (taken or not trusted):
                if not taken:
                    allowed = np.minimum(np.maximum(wish, below), above)
                slope = (shift - allowed) @ effect[:size] + step[size:] @ errors[size:]
                curvature = step[:size] @ effect[:size] - step[size:] @ effect[size:]
                length = _line_search(slope, curvature, wish, rate, effect[:size], below, above)
                step *= length
                effect *= length
            if STATS["log"]:
                print(f"   mu {damping:.1e} F {free.sum()} len {length:.3g} worst 0")
            shift += step[:size]
            errors -= effect
            if exact:
                allowed = np.where(free, shift, allowed)
                break
            wish = self._residuals / stiffness
            allowed = np.minimum(np.maximum(wish, below), above)
            np.equal(allowed, wish, out=free)
            if (
                hurried
                and taken
                and length >= P["inex"]
                and np.abs(allowed - shift).max() <= P["th"] * self._typical
            ):
                break
        else:
            raise _Lost
        centre = np.minimum(self.centre + allowed, self._upper)
        np.copyto(centre, self._upper, where=allowed >= above)
        np.copyto(centre, self._lower, where=(allowed <= below) | (centre < self._lower))
        shift -= centre - self.centre
        self.centre = centre
        return bool(exact)

    def _balances(self, errors: Floats, surprises: Floats) -> bool:
        """Whether the sums would be right, to rounding."""
        return bool(
            np.abs(errors).max() / self._scale + np.abs(surprises).max() <= 1e-11 * self._typical
        )

    def _newton_step(self, stiffness: Floats, allowed: Floats) -> Floats:
        """The step that puts the bounded multipliers on their bounds and solves for the rest."""
        checkpoint()
        self._steps += 1
        size, border = len(stiffness), len(self._members)
        rows = self._unknowns.nonzero()[0]
        count = len(rows) - border
        STATS["steps"] += 1
        step = np.zeros(size + border)
        np.subtract(allowed, self._shift, out=step[:size])
        step[rows] = 0
        band = self._system.take(rows, axis=0)
        right = self._errors[rows] - band @ step
        matrix = band.take(rows, axis=1)
        diagonal = matrix.reshape(-1)[:: len(rows) + 1]
        own = stiffness[rows[:count]]
        diagonal[:count] += own
        right[:count] -= own * self._shift[rows[:count]]
        if count == 0 or border > 1:
            for row in count + self._groups_without_free():
                # Nothing pins this bias. If the sum is wrong, let it pass every multiplier's kink.
                wrong = abs(right[row]) > 1e-12 * self._scale * self._typical
                far = np.abs(self._residuals).max() + stiffness.max() * self._typical
                diagonal[row], right[row] = -1.0, wrong * np.sign(right[row]) * far / self._scale
        step[rows] = solve_bordered(matrix, right, border)
        return step

    def _groups_without_free(self) -> Indices:
        return (self._members @ self._free == 0).nonzero()[0]


def _line_search(
    slope: float,
    curvature: float,
    wish: Floats,
    rate: Floats,
    effect: Floats,
    below: Floats,
    above: Floats,
) -> float:
    """The least point in [0, 1] of a convex piecewise quadratic, from its slope at every kink."""
    if slope >= 0:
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
