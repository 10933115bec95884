"""The one dual problem behind every machine, and its KKT conditions."""

import math
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from playground.models.arrays import Floats, Indices, Mask
from playground.models.kernels import BaseKernel
from playground.models.kernels.sums import Function, Sums, sums_at
from playground.models.status import Status

# Three levels of the largest KKT violation.
TOLERANCE = 1e-6  # the most in a fit that is `ok`
ENOUGH = 2e-7  # where further digits come only slowly
AIM = 1e-9  # otherwise, so that the start leaves no trace in the answer

_Value = TypeVar("_Value", bound=np.generic)


@dataclass(frozen=True, eq=False)
class DualProblem:
    """Minimise ½ βᵀKβ − targetsᵀβ, with lower ≤ β ≤ upper and a fixed sum of β in each group.

    β is signed (aₙtₙ for a classifier), and one of its bounds is zero. A point has one multiplier,
    or two for regression: then multipliers n and N + n both belong to point n.
    """

    kernel: BaseKernel
    points: Floats
    tags: Floats  # of each point: its label, or its t
    targets: Floats
    lower: Floats
    upper: Floats
    bound: float  # C: the width of the bounds, for a single point without a weight
    # None: one group, whose sum is 0. Otherwise the positive and the negative multipliers are a
    # group each, with sums ±total, and their biases differ by twice the margin's height ρ.
    total: float | None = None
    unit: float = 1.0  # of y, in which violations are measured

    def groups(self) -> list[tuple[Mask | bool, float]]:
        """The members of each group, and their sum."""
        if self.total is None:
            return [(True, 0.0)]
        return [(self.upper > 0, self.total), (self.upper <= 0, -self.total)]

    def members(self, rows: Indices) -> Floats:
        """For each group, which of these multipliers belong to it, as ones and zeros."""
        if self.total is None:
            return np.ones((1, len(rows)))
        return np.array([self.upper[rows] > 0, self.upper[rows] <= 0], np.float64)

    def sums(self) -> Sums:
        return sums_at(self.kernel, self.points)

    def restricted(self, points: Indices) -> "DualProblem":
        """The problem of these points alone."""
        rows = self.multipliers_of(points, len(self.points))
        return replace(
            self,
            points=self.points.take(points, axis=0),
            tags=self.tags[points],
            targets=self.targets[rows],
            lower=self.lower[rows],
            upper=self.upper[rows],
        )

    def per_point(self, multipliers: Floats) -> Floats:
        count = len(self.points)
        if len(multipliers) == count:
            return multipliers
        return multipliers[:count] + multipliers[count:]

    def per_multiplier(self, values: NDArray[_Value]) -> NDArray[_Value]:
        return values if len(values) == len(self.targets) else np.concatenate([values, values])

    def multipliers_of(self, rows: Indices, count: int) -> Indices:
        """The multipliers that belong to these rows, in a problem like this of `count` points."""
        return (
            rows if len(self.targets) == len(self.points) else np.concatenate([rows, rows + count])
        )

    def points_of(self, rows: Indices) -> Indices:
        return rows % len(self.points)


@dataclass(frozen=True, eq=False)
class Conditions:
    """How far some multipliers are from the KKT conditions."""

    biases: tuple[float, ...]
    unit: float
    residuals: Floats  # target − y
    free: Mask
    # How much each multiplier violates its condition; negative where there is room to spare.
    excess: Floats

    @staticmethod
    def of(problem: DualProblem, multipliers: Floats, values: Floats) -> "Conditions":
        residuals = problem.targets - problem.per_multiplier(values)
        can_rise, can_fall = multipliers < problem.upper, multipliers > problem.lower
        free = can_rise & can_fall
        biases = []
        for members, _ in problem.groups():
            pinned = residuals[free & members]
            if len(pinned):
                biases.append(float(pinned.sum()) / len(pinned))  # (7.18), (7.37)
            else:  # the middle of the interval that the conditions leave, or its only end
                floors, ceilings = residuals[can_rise & members], residuals[can_fall & members]
                least = floors.max() if len(floors) else ceilings.min()
                biases.append(float(least + (ceilings.min() if len(ceilings) else least)) / 2)
        if problem.total is None:
            residuals -= biases[0]
            unit = problem.unit
        else:
            residuals -= np.where(problem.upper > 0, *biases)
            unit = (biases[1] - biases[0]) / 2
        excess = residuals * (2.0 * can_rise - 1)
        np.abs(excess, out=excess, where=free)
        return Conditions(tuple(biases), unit, residuals, free, excess)


@dataclass(frozen=True, eq=False)
class DualSolution:
    """Multipliers, and how well they meet the KKT conditions."""

    problem: DualProblem
    multipliers: Floats
    values: Floats  # Σ βₘ k(xₙ, xₘ) at every point, without the bias
    conditions: Conditions
    bias: float
    worst: float  # the largest excess
    noise: float  # the rounding in the values that matter to the conditions
    violation: float  # both together, in the problem's unit
    function: Function
    # The same with coincident points as one, which is what the solver works on.
    merged: "DualSolution | None" = None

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

    def floor(self, sums: Sums) -> float:
        """The excess that rounding alone may leave, in the values and in the free multipliers."""
        free = self.problem.per_point(self.multipliers * self.conditions.free)
        return self.noise + sums.resolution(free)

    def at(self, points: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return (self.function.at(points) + self.bias) * self.scale

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        with np.errstate(all="ignore"):
            field = self.function.grid(xs, ys, self.bias)
            return field if self.scale == 1 else np.multiply(field, self.scale, out=field)


class Unsolved(Exception):
    """A verdict, with what lets the next fit reach it again quickly.

    `culprits` are rows whose hard margin, on their own, is already beyond precision. `nearest` is
    the ν-SVM whose margin has no height. A verdict `is_clear` if no other start could change it.
    """

    def __init__(
        self,
        status: Status,
        culprits: Indices | None = None,
        nearest: DualSolution | None = None,
        is_clear: bool = False,
    ) -> None:
        self.status, self.nearest, self.is_clear = status, nearest, is_clear
        self.culprits = np.empty(0, np.intp) if culprits is None else culprits


def assess(problem: DualProblem, sums: Sums, multipliers: Floats, aim: float) -> DualSolution:
    """The multipliers with their certificate. y is evaluated well enough to tell an `aim`."""
    function, rounding = sums.evaluate(problem.per_point(multipliers), 10 * aim)
    values = function.values
    conditions = Conditions.of(problem, multipliers, values)
    unit, worst = conditions.unit, float(conditions.excess.max())
    if problem.total is not None:  # rescaling will round the free multipliers once more
        rounding = rounding + sums.resolution(multipliers * conditions.free) / 8
    if isinstance(rounding, float):
        noise, doubt = rounding, worst + rounding
    else:
        rounding = problem.per_multiplier(rounding)
        doubts = conditions.excess + rounding
        noise, doubt = float((rounding * (doubts > 0)).max()), float(doubts.max())
    bias = sum(conditions.biases) / len(conditions.biases)
    if abs(bias) <= AIM * unit and abs(bias) <= AIM * np.abs(values).max():
        # Symmetry makes it zero. Far from the points, its rounding error would decide the class.
        bias, doubt = 0.0, doubt + abs(bias)
    violation = max(doubt, 0.0) / unit if unit > 0 else math.inf
    return DualSolution(
        problem, multipliers, values, conditions, bias, worst, noise, violation, function
    )
