"""The dual on a working set, whose Gram matrix fits in memory.

Proximal steps: each minimises the objective plus (μ/2) Σ Kₙₙ (βₙ − centreₙ)², which is strictly
convex even where K is singular. In the primal that is a smoothed hinge loss, piecewise quadratic,
so Newton's method with an exact line search ends on its exact minimum. The centre then moves
there and μ falls, until a step is a plain solve of the KKT equations.
"""

import numpy as np

from playground.models.arrays import Floats, Mask
from playground.models.runtime import checkpoint
from playground.models.svm.linear import solve_bordered

_LEAST_DAMPING = 1e-14
_MOST_STEPS = 600
STATS = {"steps": 0, "cubes": 0.0, "rounds": 0, "log": None}
P = {"mu0": 0.3, "f1": 1e-3, "f2": 0.03, "f3": 0.1, "cap": 1.0, "inexact": 0}


class Unbounded(Exception):
    """The multipliers have grown past what the arithmetic can certify."""


def minimise(
    gram: Floats,
    residuals: Floats,
    start: Floats,
    lower: Floats,
    upper: Floats,
    members: Floats,
    tolerance: float,
    capacity: float,
) -> Floats:
    """Better multipliers than `start`, within the bounds and with the same sum in each group.

    `residuals` are target − y at the start; `members` has a row of ones and zeros for each group.
    """
    size, border = len(start), len(members)
    diagonal = gram.diagonal()
    scale = float(diagonal.sum()) / size or 1.0
    diagonal = np.maximum(diagonal, 1e-6 * scale)
    system = np.zeros((size + border, size + border))
    system[:size, :size] = gram
    system[size:, :size] = scale * members
    system[:size, size:] = system[size:, :size].T

    errors = np.concatenate([residuals, np.zeros(border)])  # and the constraints' errors
    residuals = errors[:size]
    chosen = np.ones(size + border, bool)  # the unknowns of a step: free multipliers, and biases
    free = chosen[:size]
    centre = start
    worst = _violation(residuals, centre, lower, upper)
    typical = float(np.abs(start).max()) or min(float((upper - lower).max()), 10 * worst / scale)
    damping = min(max(P["mu0"] * worst / (typical * scale), _LEAST_DAMPING), P["cap"])
    steps = 0
    while worst > tolerance and steps < _MOST_STEPS:
        stiffness = damping * diagonal
        below, above = lower - centre, upper - centre
        shift = np.zeros(size + border)
        moved = shift[:size]
        wish = residuals / stiffness
        allowed = np.minimum(np.maximum(wish, below), above)
        # The first step guesses that the free multipliers stay free.
        np.logical_or(allowed == wish, (below < 0) & (above > 0), out=free)
        taken = 0
        while True:
            checkpoint()
            taken += 1
            step = np.zeros(size + border)
            np.subtract(allowed, moved, out=step[:size], where=~free)
            right = errors - system @ step
            right[:size] -= stiffness * moved
            rows = chosen.nonzero()[0]
            STATS["steps"] += 1
            STATS["cubes"] += len(rows) ** 3
            try:
                step[rows] = _newton_step(system, right, rows, stiffness, members, free, residuals)
            except np.linalg.LinAlgError:
                break
            effect = system @ step
            rate = effect[:size] / stiffness
            ahead = wish - rate
            reached = np.minimum(np.maximum(ahead, below), above)
            miss = reached - moved - step[:size]
            exact = float(np.abs(miss * diagonal).max()) <= 0.01 * tolerance or not (
                np.where(free, reached != ahead, reached != allowed).any()
            )
            exact = exact and abs(errors[size:] - effect[size:]).max() <= 1e-9 * scale * typical
            length = 1.0
            if not exact:
                slope = (moved - allowed) @ effect[:size] + step[size:] @ errors[size:]
                curvature = step[:size] @ effect[:size] - step[size:] @ effect[size:]
                length = _line_search(slope, curvature, wish, rate, effect[:size], below, above)
                step *= length
                effect *= length
            if STATS["log"]:
                print(f"   mu {damping:.1e} F {len(rows)} len {length:.3g} worst {worst:.2g}")
            shift += step
            errors -= effect
            if exact or taken > 60:
                break
            wish = residuals / stiffness
            allowed = np.minimum(np.maximum(wish, below), above)
            np.equal(allowed, wish, out=free)
        steps += taken
        if not (len(rows) and taken <= 60 and "exact" in locals() and exact):
            errors += system @ shift
            damping *= 30
            continue
        centre = np.where(
            free,
            np.minimum(np.maximum(centre + moved, lower), upper),
            np.where(allowed == below, lower, upper),
        )
        sizes = np.abs(centre)
        typical = float(sizes.max())
        if sizes @ diagonal > capacity:
            raise Unbounded
        worst = _violation(residuals, centre, lower, upper)
        fall = P["f1"] if taken == 1 else P["f2"] if taken <= 3 else P["f3"]
        damping = max(damping * fall, _LEAST_DAMPING)
    return centre


def _violation(residuals: Floats, multipliers: Floats, lower: Floats, upper: Floats) -> float:
    blocked = multipliers == np.where(residuals > 0, upper, lower)
    return float(np.where(blocked, 0, np.abs(residuals)).max())


def _newton_step(
    system: Floats,
    right: Floats,
    rows: Floats,
    stiffness: Floats,
    members: Floats,
    free: Mask,
    residuals: Floats,
) -> Floats:
    border = len(members)
    count = len(rows) - border
    matrix = system.take(rows, axis=0).take(rows, axis=1)
    diagonal = matrix.reshape(-1)[:: len(rows) + 1]
    diagonal[:count] += stiffness[rows[:count]]
    right = right[rows]
    if count == 0 or border > 1:
        for group in np.flatnonzero(members @ free == 0):
            # Nothing pins this bias. If the sum is wrong, let it pass every multiplier's kink.
            scale = system[len(free) + group].max()
            diagonal[count + group] = -1.0
            wrong = (
                abs(right[count + group])
                > 1e-13
                * np.abs(system[len(free) + group]).max()
                * (np.abs(residuals) / stiffness).min()
            )
            right[count + group] = (
                np.sign(right[count + group]) * wrong * 2 * np.abs(residuals).max() / scale
            )
    return solve_bordered(matrix, right, border)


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
    enter, leave = np.minimum(first, second), np.maximum(first, second)
    rows = ((leave > 0) & (enter < 1)).nonzero()[0]
    bends = (rate * effect)[rows]
    kinks = np.concatenate([np.maximum(enter[rows], 0), np.minimum(leave[rows], 1), (0.0, 1.0)])
    order = kinks.argsort()
    kinks = kinks[order]
    curvatures = np.concatenate([bends, -bends, (curvature, 0.0)])[order].cumsum()[:-1]
    slopes = (curvatures * (kinks[1:] - kinks[:-1])).cumsum() + slope
    piece = int((slopes > 0).argmax())
    if not slopes[piece] > 0:
        return 1.0
    before = slopes[piece - 1] if piece else slope
    return float(kinks[piece] - before / curvatures[piece])
