"""Where the solver starts: from an earlier solution, or from that of a coarser problem."""

import math
from dataclasses import dataclass, replace

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.svm.polynomials import EPS
from playground.models.svm.problem import Problem

Q = {"ratio": 2.0, "reach": 1.5, "small": 150, "q": 20, "loose": 0.03, "qf": 0.5, "shrink": 3}


@dataclass(frozen=True, eq=False)
class Guess:
    multipliers: Floats
    # How likely each multiplier is to change: its excess (see Conditions) in the solution that
    # the guess came from, or infinity for a point that was not there.
    urgency: Floats


def same_rows(old: Floats, new: Floats) -> tuple[Indices, Indices]:
    """For each new point, the old row that it came from, and the same if it has not moved.

    −1 stands for none. No old row is given twice.
    """
    shared = min(len(old), len(new))
    differs = old[:shared] != new[:shared]
    moved = (differs[:, 0] | differs[:, -1]).nonzero()[0]
    origins = np.arange(len(new))
    origins[shared:] = -1
    if len(old) == len(new) and 2 * len(moved) <= shared:
        twins = origins.copy()
        twins[moved] = -1
        return origins, twins
    if not len(moved):
        return origins, origins
    if len(old) > len(new):
        cut, gap = moved[0], len(old) - len(new)
        if np.array_equal(old[cut + gap :], new[cut:]):
            origins[cut:] += gap
            return origins, origins
    old_keys, new_keys = (points[:, 0] + math.pi * points[:, -1] for points in (old, new))
    order = old_keys.argsort()
    found = order[np.minimum(old_keys[order].searchsorted(new_keys), len(old) - 1)]
    claimed = np.empty(len(old), np.intp)
    claimed[found] = np.arange(len(new))
    matches = (old[found] == new).all(axis=1) & (claimed[found] == np.arange(len(new)))
    origins = np.where(matches, found, -1)
    return origins, origins


def balanced(problem: Problem, guess: Guess) -> Floats:
    """The guess with the right sum in each group, by changing the likeliest multipliers."""
    multipliers = guess.multipliers.copy()
    for members, total in problem.groups():
        own = multipliers if members is True else multipliers[members]
        missing = total - float(own.sum())
        if abs(missing) <= EPS * float(np.abs(own).max()):
            continue
        bound = problem.upper if missing > 0 else problem.lower
        room = np.abs(bound - multipliers)
        free = (multipliers > problem.lower) & (multipliers < problem.upper) & members
        rows = free.nonzero()[0]
        if len(rows) and room[rows].max() > abs(missing):
            multipliers[rows[room[rows].argmax()]] += missing
            continue
        if abs(missing) <= 4 * EPS * float(np.abs(own).sum()):
            continue
        rows = ((room > 0) & members).nonzero()[0]
        rows = rows[np.argsort(-guess.urgency[rows])]
        filled = np.cumsum(room[rows])
        whole = int(filled.searchsorted(abs(missing), side="right"))
        multipliers[rows[:whole]] = bound[rows[:whole]]
        if whole < len(rows):
            rest = abs(missing) - (filled[whole - 1] if whole else 0)
            multipliers[rows[whole]] += math.copysign(rest, missing)
    return np.minimum(np.maximum(multipliers, problem.lower), problem.upper)


def coarsened(problem: Problem, reach: float) -> tuple[Problem, Indices] | None:
    """The problem with neighbours merged into their centroids, and where each multiplier went.

    A merged multiplier has the sum of its members' bounds, so that sharing it out again gives a
    feasible start with nearly the same y(x). `reach` is the distance over which the kernel varies.
    """
    count = len(problem.targets)
    if count <= Q["small"] or math.isinf(problem.upper.max()):
        return None
    inputs = [problem.per_multiplier(column) for column in problem.points.T]
    axes = inputs if len(inputs) == 2 else [*inputs, problem.targets]
    spans = [_span(axis) for axis in axes]
    widest = max(high - low for low, high in spans[: len(inputs)])
    across = math.sqrt(count / Q["ratio"])
    while True:
        across = max(across, widest / (Q["reach"] * reach))
        if across**2 > 16 * count:
            return None
        cells = (problem.upper > 0).astype(np.intp)
        for axis, (low, high) in zip(axes, spans, strict=True):
            position = (np.clip(axis, low, high) - low) / (high - low or 1.0)
            cells = cells * (int(across) + 1) + (position * across).astype(np.intp)
        occupied = np.bincount(cells) > 0
        merged = np.count_nonzero(occupied)
        if Q["shrink"] * merged <= count or across <= widest / (Q["reach"] * reach):
            break
        across /= 1.3
    if 1.5 * merged > count:
        return None
    cells = (occupied.cumsum() - 1)[cells]
    widths = problem.upper - problem.lower
    room = np.bincount(cells, widths)
    shares = widths / room[cells]
    positive = np.bincount(cells, problem.upper) > 0
    return replace(
        problem,
        points=np.column_stack([np.bincount(cells, shares * axis) for axis in inputs]),
        targets=np.bincount(cells, shares * problem.targets),
        lower=np.where(positive, 0, -room),
        upper=np.where(positive, room, 0),
    ), cells


def _span(values: Floats) -> tuple[float, float]:
    """The range of the values, less any far outliers, which would leave all others in one cell."""
    sample = np.sort(values[:: len(values) // 100 + 1])
    low, high = sample[len(sample) // 10], sample[-1 - len(sample) // 10]
    return max(values.min(), low - 2 * (high - low)), min(values.max(), high + 2 * (high - low))


def refined(problem: Problem, coarse: Problem, guess: Guess, cells: Indices) -> Guess:
    filled = guess.multipliers / (coarse.upper + coarse.lower)  # exactly 0 or 1 at a bound
    return Guess(filled[cells] * (problem.upper + problem.lower), guess.urgency[cells])
