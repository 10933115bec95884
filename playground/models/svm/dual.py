"""The dual solver: Newton's method on working sets, until all points meet the KKT conditions."""

import math
from dataclasses import dataclass

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.runtime import checkpoint
from playground.models.status import Status
from playground.models.svm.gaussians import GaussianSum, GaussianSums
from playground.models.svm.newton import STATS, Unbounded, minimise
from playground.models.svm.polynomials import EPS
from playground.models.svm.problem import TOLERANCE, Conditions, Function, Problem, Sums
from playground.models.svm.starts import Guess, Q, balanced, coarsened, refined, same_rows

_AIM = 1e-9  # far inside the tolerance, so that the start leaves no trace in the answer
_MOST_ROUNDS = 400
_LARGEST_SET = 2800


@dataclass(frozen=True, eq=False)
class Solution:
    """Certified multipliers."""

    problem: Problem
    multipliers: Floats
    values: Floats  # Σ βₘ k(xₙ, xₘ) at every point, without the bias
    conditions: Conditions
    violation: float
    function: Function

    @property
    def bias(self) -> float:
        return sum(self.conditions.biases) / len(self.conditions.biases)

    @property
    def scale(self) -> float:
        """The factor that puts a ν-SVM's margins at ±1."""
        return 1.0 if self.problem.total is None else 1 / self.conditions.unit

    @property
    def squared_norm(self) -> float:
        """‖w‖²."""
        if (weights := self.function.weights) is not None:
            return float(weights @ weights)
        return max(float(self.problem.per_point(self.multipliers) @ self.values), 0.0)

    def at(self, points: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return (self.function.at(points) + self.bias) * self.scale

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        with np.errstate(all="ignore"):
            field = self.function.grid(xs, ys, self.bias)
            return field if self.scale == 1 else np.multiply(field, self.scale, out=field)


class Unsolved(Exception):
    def __init__(self, status: Status) -> None:
        self.status = status


def solve(problem: Problem, start: Solution | None) -> Solution:
    """The certified solution, or `Unsolved`."""
    # Overflow ends as a number that is not finite, which no certificate passes.
    with np.errstate(all="ignore"):
        sums = problem.sums()
        if start and (guess := _resumed(problem, sums, start)):
            try:
                return _certified(problem, sums, guess, patient=False)
            except Unsolved:
                sums = problem.sums()  # only a cold start may give the verdict
        return _certified(problem, sums, _cold(problem, sums), patient=True)


def _resumed(problem: Problem, sums: Sums, start: Solution) -> Guess | None:
    old = start.problem
    copies = len(problem.targets) // len(problem.points)
    if (
        old.points.shape[1] != problem.points.shape[1]
        or len(old.targets) != copies * len(old.points)
        or type(old.kernel) is not type(problem.kernel)
        or (old.total is None) != (problem.total is None)
    ):
        return None
    origins, twins = same_rows(old.points, problem.points)
    if 2 * np.count_nonzero(origins < 0) > len(origins):
        return None
    old_bound, bound = float(old.upper.max()), float(problem.upper.max())
    sizes = np.abs(start.multipliers)
    factor = 1.0
    if bound != old_bound and sizes.max() >= min(bound, old_bound):
        factor = bound / sizes.max()
    if not 0.1 < factor < 10:
        return None
    if isinstance(sums, GaussianSums) and isinstance(start.function, GaussianSum):
        sums.resume(start.function, twins, factor)
    rows = origins if copies == 1 else np.concatenate([origins, origins + len(old.points)])
    multipliers = start.multipliers[rows]
    if factor != 1:
        multipliers = np.where(
            sizes[rows] == old_bound, np.copysign(bound, multipliers), factor * multipliers
        )
    multipliers[problem.per_multiplier(origins < 0)] = 0
    urgency = start.conditions.excess[rows]
    changed = problem.per_multiplier(twins < 0) | ((old.upper[rows] > 0) != (problem.upper > 0))
    urgency[changed] = np.inf
    return Guess(np.minimum(np.maximum(multipliers, problem.lower), problem.upper), urgency)


def _cold(problem: Problem, sums: Sums) -> Guess:
    if merged := coarsened(problem, sums.reach):
        coarse, cells = merged
        coarse_sums = coarse.sums()
        try:
            rough = _descend(coarse, coarse_sums, _cold(coarse, coarse_sums), Q["loose"], True)
        except Unsolved:
            pass
        else:
            return refined(
                problem, coarse, Guess(rough.multipliers, rough.conditions.excess), cells
            )
    count = len(problem.targets)
    scattered = np.arange(count) * 0.6180339887498949 % 1  # no order of the rows is favoured
    return Guess(np.zeros(count), -scattered)


def _certified(problem: Problem, sums: Sums, guess: Guess, patient: bool) -> Solution:
    solution = _descend(problem, sums, guess, _AIM, patient)
    if not solution.violation <= TOLERANCE:
        raise Unsolved(Status.BEYOND_PRECISION)
    return solution


def _descend(problem: Problem, sums: Sums, guess: Guess, aim: float, patient: bool) -> Solution:
    multipliers = balanced(problem, guess)
    unit = problem.unit
    best = math.inf
    stalls = 0
    for done in range(_MOST_ROUNDS):
        checkpoint()
        values, rounding = sums.evaluate(problem.per_point(multipliers), 10 * aim * abs(unit))
        now = Conditions.of(problem, multipliers, values)
        unit = now.unit
        worst = float(now.excess.max())
        if not math.isfinite(worst):
            raise Unsolved(Status.BEYOND_PRECISION)
        if not isinstance(rounding, float):
            rounding = problem.per_multiplier(rounding)
        noise = float(np.max(rounding))
        tolerance = max(aim * unit, 0.1 * noise)
        stalls = 0 if worst < 0.5 * best else stalls + 1
        best = min(best, worst)
        if STATS["log"]:
            print(
                f"N {len(multipliers)} round {done} worst {worst:.2g} noise {noise:.1g} free {now.free.sum()} viol {(now.excess > tolerance).sum()}"
            )
        if done and (
            worst <= tolerance
            or (stalls >= 3 and worst < 1e4 * noise and worst < 1e-2 * unit)
            or (stalls >= 3 and worst < 10 * noise)
        ):
            if problem.total is not None and not unit * TOLERANCE > noise:
                raise Unsolved(Status.ZERO_MARGIN)
            violation = max(float((now.excess + rounding).max()), 0.0) / unit
            return Solution(problem, multipliers, values, now, violation, sums.function())
        rows = _working_set(
            problem, multipliers, now, guess.urgency if done == 0 else now.excess, stalls, tolerance
        )
        lower, upper = problem.lower[rows], problem.upper[rows]
        members = np.array(
            [np.ones(len(rows))] if problem.total is None else [upper > 0, upper <= 0], float
        )
        STATS["rounds"] += 1
        if STATS["log"]:
            print("  W", len(rows))
        try:
            multipliers[rows] = minimise(
                sums.block(problem.points_of(rows)),
                now.residuals[rows],
                multipliers[rows],
                lower,
                upper,
                members,
                max(0.3 * tolerance, 1e-13 * worst),
                sums.capacity * (problem.unit if problem.total is None else math.inf),
            )
        except Unbounded:
            raise Unsolved(Status.BEYOND_PRECISION) from None
        multipliers = _tidied(problem, multipliers, rows)
    raise Unsolved(Status.NOT_CONVERGED)


def _working_set(
    problem: Problem,
    multipliers: Floats,
    now: Conditions,
    urgency: Floats,
    stalls: int,
    tolerance: float,
) -> Indices:
    """The free multipliers, and the most urgent of those that can rise and that can fall."""
    if len(multipliers) <= Q["small"]:
        return np.arange(len(multipliers))
    free = now.free.nonzero()[0]
    quota = int(Q["q"] + Q["qf"] * len(free) + min(np.count_nonzero(urgency > tolerance) // 2, 60))
    most = min(int(600 * 1.3**stalls), _LARGEST_SET)
    quota = min(quota, most // 4)
    can_rise = multipliers < problem.upper
    parts = [_largest(np.abs(now.residuals), free, most)]
    for members, _ in problem.groups():
        for side in (can_rise, ~can_rise):
            parts.append(_largest(urgency, (side & ~now.free & members).nonzero()[0], quota))
    return np.concatenate(parts)


def _largest(scores: Floats, rows: Indices, count: int) -> Indices:
    if len(rows) <= count:
        return rows
    return rows[scores[rows].argpartition(-count)[-count:]]


def _tidied(problem: Problem, multipliers: Floats, rows: Indices) -> Floats:
    """Put multipliers that only rounding keeps from a bound on it, and restore the sums."""
    own = multipliers[rows]
    dust = 64 * EPS * np.abs(own).max()
    for bound in (problem.lower[rows], problem.upper[rows]):
        np.copyto(own, bound, where=np.abs(own - bound) <= dust)
    multipliers[rows] = own
    return multipliers
