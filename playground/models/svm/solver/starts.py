"""Where the solver starts: from an earlier solution, or from that of a coarser problem."""

import math
from dataclasses import dataclass, replace

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.definitions import EPS
from playground.models.kernels.sums import KernelSum, KernelSums, Sums
from playground.models.svm.solver.problem import TOLERANCE, DualProblem, DualSolution
from playground.models.svm.solver.rows import same_rows

FEW = 150  # so many multipliers are solved at once, without working sets or coarser problems
_WIDEST_CELL = 1.5  # in units of the kernel's width
_MOST_SHARING = 700  # free multipliers, above which the first Newton steps would be slow
_MANY_FREE = 300  # from here on, a new start is quicker than Newton steps after a change of σ
_FEW_EDITS = 20  # points moved, added or removed


@dataclass(frozen=True, eq=False)
class Guess:
    multipliers: Floats
    # How likely each multiplier is to change: its excess (see Conditions) in the solution that
    # the guess came from, or infinity for a point that was not there.
    priority: Floats
    is_close: bool = False  # whether it solves a problem much like this one


def lots(count: int, seed: float = 0.0) -> Floats:
    """Numbers in (0, 1] that are evenly spread over any run of rows."""
    return 1 - (np.arange(count, dtype=np.float64) * 0.6180339887498949 + seed) % 1


def scattered(problem: DualProblem) -> Guess:
    """All multipliers zero, with a priority that favours no order of the rows."""
    count = len(problem.targets)
    return Guess(np.zeros(count), -lots(count))


def resumed(problem: DualProblem, sums: Sums, start: DualSolution) -> Guess | None:
    """An earlier solution carried over to this problem, unless the two are too unlike."""
    old = start.problem
    if (
        old.points.shape[1] != problem.points.shape[1]
        or len(old.targets) * len(problem.points) != len(problem.targets) * len(old.points)
        or type(old.kernel) is not type(problem.kernel)
        or (old.total is None) != (problem.total is None)
    ):
        return None
    origins, twins = same_rows(old.points, old.tags, problem.points, problem.tags)
    if 2 * np.count_nonzero(origins < 0) > len(origins):
        return None
    rows = problem.multipliers_of(origins, len(old.points))
    multipliers = start.multipliers[rows]
    factor = 1.0
    if problem.total and old.total and problem.total < old.total and start.violation > TOLERANCE:
        factor = problem.total / old.total  # a margin without height stays so
        multipliers *= factor
    else:
        bounds = problem.lower + problem.upper
        full = (multipliers == (old.lower + old.upper)[rows]) & (multipliers * bounds > 0)
        largest = old.bound if full.any() else min(float(np.abs(multipliers).max()), old.bound)
        if problem.bound != old.bound and largest >= min(problem.bound, old.bound):
            factor = problem.bound / largest
            if not 0.05 < factor < 20:
                return None
        multipliers = np.where(full, bounds, factor * multipliers)
    multipliers[problem.per_multiplier(origins < 0)] = 0
    if isinstance(sums, KernelSums) and isinstance(start.function, KernelSum):
        sums.resume(start.function, twins, factor)
    priority = start.conditions.excess[rows]
    priority[problem.per_multiplier((twins < 0) | (old.tags[origins] != problem.tags))] = np.inf
    edits = int(np.count_nonzero(twins < 0)) + max(len(old.points) - len(twins), 0)
    is_close = edits <= _FEW_EDITS and 0.5 < factor < 2
    if old.kernel != problem.kernel:  # another σ frees quite other multipliers, if many are free
        widths = [getattr(each.kernel, "sigma", 1.0) for each in (old, problem)]
        is_close &= (
            max(widths) < 1.2 * min(widths) and int(start.conditions.free.sum()) < _MANY_FREE
        )
    return Guess(
        np.minimum(np.maximum(multipliers, problem.lower), problem.upper), priority, is_close
    )


def balance(problem: DualProblem, multipliers: Floats, priority: Floats) -> None:
    """Give each group its right sum, by changing the multipliers that are likeliest to change."""
    for members, total in problem.groups():
        rounding = 16 * EPS * float(np.abs(multipliers).sum())  # of the sum
        free = (multipliers > problem.lower) & (multipliers < problem.upper) & members
        rows = free.nonzero()[0]
        if 0 < len(rows) <= 4:
            # Rounding must not leave the only free multipliers just off a bound, to fix the bias.
            few, widths = multipliers[rows], problem.lower[rows] + problem.upper[rows]
            ends = np.where(few / widths > 0.5, widths, 0)
            if np.abs(few - ends).max() <= rounding * (1000 if len(rows) == 1 else 1):
                multipliers[rows] = ends
        missing = total - float((multipliers if members is True else multipliers * members).sum())
        if abs(missing) <= rounding:
            continue
        bound = problem.upper if missing > 0 else problem.lower
        room = np.where(members, np.abs(bound - multipliers), 0)
        if not room[rows].sum() > abs(missing):
            rows = room.nonzero()[0]
        rows = rows[np.argsort(-priority[rows])]
        filled = np.cumsum(room[rows])
        whole = int(filled.searchsorted(abs(missing) + rounding, side="right"))
        multipliers[rows[:whole]] = bound[rows[:whole]]
        rest = abs(missing) - (filled[whole - 1] if whole else 0)
        if whole < len(rows) and rest > rounding:
            multipliers[rows[whole]] += math.copysign(rest, missing)


def coarsened(problem: DualProblem, width: float) -> tuple[DualProblem, Indices] | None:
    """The problem with neighbours merged into their centroids, and where each multiplier went.

    A merged multiplier has the sum of its members' bounds, so that sharing it out again gives a
    feasible start with nearly the same y(x). `width` is the distance over which the kernel varies.
    """
    count = len(problem.targets)
    if count <= FEW or math.isinf(problem.upper.max()):
        return None
    inputs = [problem.per_multiplier(column) for column in problem.points.T]
    axes = inputs if len(inputs) == 2 else [*inputs, problem.targets]
    spans = [_span(axis) for axis in axes]
    widest = max(high - low for low, high in spans[: len(inputs)])
    across = math.sqrt(count / 2)
    fewest = widest / (_WIDEST_CELL * width)
    while True:
        across = max(across, fewest)  # cells along each axis
        if across**2 > 16 * count:
            return None
        cells = (problem.upper > 0).astype(np.intp)
        for axis, (low, high) in zip(axes, spans, strict=True):
            position = (np.clip(axis, low, high) - low) / (high - low or 1.0)
            cells = cells * (int(across) + 1) + (position * across).astype(np.intp)
        occupied = np.bincount(cells) > 0
        merged = np.count_nonzero(occupied)
        if 3 * merged <= count or across <= fewest:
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
        targets=np.asarray(np.bincount(cells, shares * problem.targets), np.float64),
        lower=np.where(positive, 0, -room),
        upper=np.where(positive, room, 0),
    ), cells


def _span(values: Floats) -> tuple[float, float]:
    """The range of the values, less any far outliers, which would leave all others in one cell."""
    sample = np.sort(values[:: len(values) // 100 + 1])
    low, high = sample[len(sample) // 10], sample[-1 - len(sample) // 10]
    return max(values.min(), low - 2 * (high - low)), min(values.max(), high + 2 * (high - low))


def refined(problem: DualProblem, rough: DualSolution, cells: Indices, sparse: bool) -> Guess:
    """Share out the multipliers of a coarsened problem.

    Equal shares keep y(x) best. If that frees too many and the guess must be `sparse`, the members
    of a cell are filled one by one.
    """
    bounds = problem.upper + problem.lower
    filled = (rough.multipliers / (rough.problem.upper + rough.problem.lower))[cells]
    rows = rough.conditions.free[cells].nonzero()[0]
    if sparse and len(rows) > _MOST_SHARING:
        rows = rows[cells[rows].argsort(kind="stable")]
        widths = np.abs(bounds[rows])
        before = widths.cumsum() - widths
        before -= before[cells[rows].searchsorted(cells[rows])]
        filled[rows] = ((np.abs(rough.multipliers[cells[rows]]) - before) / widths).clip(0, 1)
    return Guess(filled * bounds, rough.conditions.excess[cells])
