"""The neighbours of a local optimum for q < 1: one weight added, dropped or exchanged."""

from dataclasses import dataclass

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.regression.penalised import Penalised
from playground.models.regression.subproblem import Subproblem


@dataclass(frozen=True, eq=False)
class Optimum:
    """A local optimum. A zero weight is always at one, as the penalty is vertical there."""

    active: Indices
    weights: Floats
    # The penalty's slope at each active weight.
    slope: Floats
    objective: float
    step: Subproblem


def best_moves(problem: Penalised, at: Optimum, wanted: int) -> Floats:
    """Rows of weights after the most promising moves, with the others refitted to suit."""
    q, size, cost = problem.q, problem.design.size, problem.costs.max()
    active, count, costs = at.active, len(at.active), problem.costs[at.active]
    unused = np.ones(size, dtype=bool)
    unused[active] = False
    others = np.flatnonzero(unused)
    imitations, misses = at.step.substitutes()
    # Axis 0 is the weight that leaves and axis 1 the one that enters. The last of each is "none".
    shares = np.zeros((count + 1, len(others) + 1))
    shares[:-1, :-1] = imitations[:, others]
    miss = np.append(misses[others], 1)
    pull = np.append(at.step.pull(at.slope)[0][others], 0)
    inverse = np.zeros((count + 1, count))
    inverse[:-1] = at.step.root @ at.step.root.T
    stiffness = np.append(1 / inverse.diagonal(), 0)[:, None]
    leaving = np.append(at.weights, 0)[:, None]
    curvature = miss + stiffness * shares**2
    entering = (pull + stiffness * shares * leaving) / curvature
    # The newcomer's own penalty holds it back, here by half at most.
    entering *= 1 - np.fmin(q * cost * np.abs(entering) ** (q - 2) / curvature, 0.5)
    removed = leaving - entering * shares

    weights = at.weights - entering[:, :, None] * shares[:-1].T
    weights -= (stiffness * removed)[:, :, None] * inverse[:, None, :]
    weights[np.arange(count), :, np.arange(count)] = 0

    # The objective after each move, but for a constant.
    objectives = entering * (miss * entering / 2 - pull) + stiffness * removed**2 / 2
    objectives += np.abs(weights) ** q @ costs - weights @ at.slope + cost * np.abs(entering) ** q
    objectives[-1, -1] = objectives[:-1][costs == 0] = np.inf
    objectives[:, :-1][entering[:, :-1] == 0] = np.inf
    order = np.argsort(objectives, axis=None)[:wanted]
    rows, columns = np.unravel_index(order[np.isfinite(objectives.flat[order])], entering.shape)
    starts = np.zeros((len(rows), size + 1))
    starts[:, active] = weights[rows, columns]
    starts[np.arange(len(rows)), np.append(others, size)[columns]] = entering[rows, columns]
    return starts[:, :-1]
