"""A start for narrow Gaussians, by Mehrotra's interior-point method on all the points at once.

Where classes overlap, thousands of points lie close to the margins, and working sets find out only
slowly which of them are free. The number of steps here hardly depends on that.
"""

import numpy as np

from playground.models.arrays import Floats, Mask
from playground.models.svm.solver.bands import Banded, Nodes
from playground.models.svm.solver.problem import DualProblem, Sums
from playground.models.svm.solver.starts import Guess
from playground.models.svm.solver.working_sets import LOW_RANK

_OUTSKIRTS = 0.001  # the share of points at each side that is left out, to keep the lattice small
_FEWEST_CONTESTED = 500
_WORK_FOR_EACH = 1.2e6  # multiplications in a step that a contested point is worth
_MOST_WORK = 1.5e9  # scipy holds the GIL during a step
_BOUNDS = 0.5, 1e5  # below, few multipliers are free; above, rounding spoils the steps
_MOST_STEPS = 50
_LAST_GAP = 1e-9  # between primal and dual, for each multiplier and relative to C
_DAMPING = 1e-8
_SIDES = np.array([[1.0], [-1.0]])  # how a step changes the room to the lower and the upper bound


def from_inside(problem: DualProblem, sums: Sums) -> Guess | None:
    """Nearly the solution of a soft margin with two inputs, if this is the quick way to it."""
    count, dimensions = problem.points.shape
    if (
        dimensions != 2
        or count < 6 * _FEWEST_CONTESTED
        or sums.rank < LOW_RANK
        or problem.total is not None
        or not _BOUNDS[0] <= problem.bound <= _BOUNDS[1]
    ):
        return None
    low, high = np.quantile(problem.points, [_OUTSKIRTS, 1 - _OUTSKIRTS], axis=0)
    axes = (low - high).argsort()
    nodes = Nodes.covering((high - low)[axes] / sums.reach, error=1.6e-5 / problem.bound)
    if not nodes.work <= _MOST_WORK:
        return None
    rows = ((problem.points >= low) & (problem.points <= high)).all(axis=1).nonzero()[0]
    rows = rows[problem.points[rows, axes[0]].argsort()]
    part = problem.restricted(rows)
    places = (part.points - low)[:, axes] / sums.reach
    if _contested(places, part.upper > 0) < max(_FEWEST_CONTESTED, nodes.work / _WORK_FOR_EACH):
        return None
    if (end := _follow_path(part, Banded(places, nodes))) is None:
        return None
    room, forces = end
    firmness = forces.max(axis=0)
    held = room.min(axis=0) < 10 * firmness * room.sum(axis=0)
    nearer = np.where(room[0] < room[1], part.lower, part.upper)
    guess = Guess(np.zeros(count), np.full(count, np.inf))
    guess.multipliers[rows] = np.where(held, nearer, part.lower + room[0])
    guess.urgency[rows] = -firmness
    return guess


def _contested(places: Floats, positive: Mask) -> int:
    """How many points are in the minority of their own square, half a σ wide."""
    across, up = (2 * places).astype(np.intp).T
    cells = across * (up.max() + 1) + up
    return int(np.minimum(np.bincount(cells, positive), np.bincount(cells, ~positive)).sum())


def _follow_path(problem: DualProblem, gram: Banded) -> tuple[Floats, Floats] | None:
    """Each multiplier's room to its two bounds, and those bounds' own Lagrange multipliers."""
    room = np.tile((problem.upper - problem.lower) / 2, (2, 1))
    forces = np.ones_like(room)
    residuals = problem.targets - gram.times(problem.lower + room[0])
    for _ in range(_MOST_STEPS):
        gap = float((room * forces).mean())
        if not gap > _LAST_GAP * problem.bound:
            break
        ratios = forces / room
        added = ratios.sum(axis=0) + _DAMPING
        try:
            gram.factorise(added)
        except np.linalg.LinAlgError:
            break
        surplus = (problem.lower + room[0]).sum()
        for_bias = gram.solve(np.ones(len(added)))
        wanted = np.zeros_like(room)
        for predicting in (True, False):
            right = residuals + wanted[0] - wanted[1]
            step = gram.solve(right)
            moves = _SIDES * (step - for_bias * ((step.sum() + surplus) / for_bias.sum()))
            pushes = wanted - forces - ratios * moves
            length = 0.995 / max(0.995, -(moves / room).min(), -(pushes / forces).min())
            if predicting:
                hoped = ((room + length * moves) * (forces + length * pushes)).mean()
                wanted = (gap * (hoped / gap) ** 3 - moves * pushes) / room
        room += length * moves
        forces += length * pushes
        residuals -= length * (right - added * moves[0])
    return (room, forces) if gap < 1000 * _LAST_GAP * problem.bound else None
