"""The dual climbed one pair of multipliers at a time, with every step kept for teaching."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels import Kernel, LinearKernel
from playground.models.kernels.definitions import EPS
from playground.models.kernels.sums import sums_at
from playground.models.runtime import checkpoint
from playground.models.svm.solver.problem import TOLERANCE

MOST_STEPS = 2000
# The steps stop before rounding can reach this share of the margin's height.
_MOST_ROUNDING = 1e-4

Ending = Literal["optimum", "unbounded", "imprecise", "out_of_steps"]


@dataclass(frozen=True, eq=False)
class Ascent:
    """Row s of each array is the state after s steps."""

    points: Floats
    labels: Floats
    kernel: Kernel
    # Cₙ, the most that each aₙ may be.
    bounds: Floats
    multipliers: Floats
    # The two points that the next step moves; the last state has none.
    pairs: Indices
    dual: Floats
    # Of a feasible machine along this w; infinite while a hard margin has none.
    primal: Floats
    # For points measured from `origin`.
    biases: Floats
    origin: Floats
    ending: Ending

    @property
    def last(self) -> int:
        return len(self.pairs)

    def decision_grid(self, step: int, xs: Floats, ys: Floats) -> Floats:
        """y(x) after `step` steps, with the shape (len(ys), len(xs))."""
        signed, origin = self.multipliers[step] * self.labels, self.origin
        function, _ = sums_at(self.kernel, self.points - origin).evaluate(signed, 0.0)
        return function.grid(xs - origin[0], ys - origin[1], self.biases[step])


def ascend(points: Floats, labels: Floats, kernel: Kernel, C: float | Floats) -> Ascent:
    """Start from a = 0, with one bound C or one for each point.

    It builds the Gram matrix, so it is for a few hundred points at most.
    """
    bounds = np.full(len(labels), C, float)
    # As Σ aₙtₙ = 0, a shift changes no step of a linear machine, and it saves digits.
    origin = points.mean(axis=0) * isinstance(kernel, LinearKernel)
    gram = kernel.gram(points - origin, points - origin)
    signed, pairs, ending = _climb(gram, labels, bounds)
    sums = signed @ np.nan_to_num(gram)
    squared_norms = np.maximum((signed * sums).sum(axis=1), 0)
    biases, primal = _primal(sums, squared_norms, labels, bounds)
    sizes = np.abs(signed)
    dual = sizes.sum(axis=1) - squared_norms / 2
    return Ascent(
        points, labels, kernel, bounds, sizes, pairs, dual, primal, biases, origin, ending
    )


def _climb(gram: Floats, labels: Floats, bounds: Floats) -> tuple[Floats, Indices, Ending]:
    """Every state of aₙtₙ, the pairs between them, and why it stopped."""
    lower, upper = np.minimum(labels * bounds, 0), np.maximum(labels * bounds, 0)
    lengths = gram.diagonal()
    distances = np.maximum(lengths[:, None] + lengths - 2 * gram, 0)  # ‖φₙ − φₘ‖²
    divisors, rounding = np.maximum(distances, 1e-200), EPS * lengths.max()
    signed, slopes = np.zeros(len(labels)), labels.copy()
    states, pairs = [signed.copy()], []
    ending: Ending = "out_of_steps"
    for done in range(MOST_STEPS):
        if done % 16 == 0:
            checkpoint()
        # The point that most wants to rise, and the partner with which it gains most.
        rising = int(np.where(signed < upper, slopes, -np.inf).argmax())
        pulls = np.maximum(slopes[rising] - slopes, 0) * (signed > lower)
        if pulls.max() <= TOLERANCE:
            ending = "optimum"
            break
        falling = int((pulls * pulls / divisors[rising]).argmax())
        headroom, legroom = upper[rising] - signed[rising], signed[falling] - lower[falling]
        distance = distances[rising, falling]
        stride = min(pulls[falling] / distance if distance > 0 else math.inf, headroom, legroom)
        if not rounding * (np.abs(signed).sum() + 2 * stride) <= _MOST_ROUNDING:
            is_twin = np.array_equal(gram[rising], gram[falling]) and math.isinf(stride)
            ending = "unbounded" if is_twin and rounding < _MOST_ROUNDING else "imprecise"
            break
        signed[rising] = upper[rising] if stride == headroom else signed[rising] + stride
        signed[falling] = lower[falling] if stride == legroom else signed[falling] - stride
        slopes -= stride * (gram[rising] - gram[falling])
        states.append(signed.copy())
        pairs.append((rising, falling))
    return np.array(states), np.array(pairs, np.intp).reshape(-1, 2), ending


def _best_biases(kinks: Floats, labels: Floats, weights: Floats) -> Floats:
    """For each row of tₙ − wᵀφₙ, the middle of the b with the least weighted slack."""
    # The slope in b rises by a point's weight at its kink, from minus that of all the positives.
    order = kinks.argsort(axis=1)
    checkpoint()
    slopes = weights[order].cumsum(axis=1) / weights[labels > 0].sum() - 1
    ends = np.column_stack([(slopes > level).argmax(axis=1) for level in (-1e-9, 1e-9)])
    middles: Floats = np.take_along_axis(kinks, np.take_along_axis(order, ends, 1), 1).mean(axis=1)
    return middles


def _primal(
    sums: Floats, squared_norms: Floats, labels: Floats, bounds: Floats
) -> tuple[Floats, Floats]:
    """For each state, the best b for its w, and the value of a feasible machine along that w."""
    is_soft = np.isfinite(bounds).all()
    checkpoint()
    biases = _best_biases(labels - sums, labels, bounds if is_soft else np.ones(len(labels)))
    checkpoint()
    soft = np.full(len(sums), np.inf)
    if is_soft:
        slack = np.maximum(1 - labels * (sums + biases[:, None]), 0)
        soft = squared_norms / 2 + slack @ bounds
    # A w that parts the classes needs no slack once it is scaled to put the nearest at ±1.
    top, bottom = sums[:, labels > 0].min(axis=1), sums[:, labels < 0].max(axis=1)
    parts = top - bottom > _MOST_ROUNDING
    hard = np.full(len(sums), np.inf)
    hard[parts] = 2 * squared_norms[parts] / (top - bottom)[parts] ** 2
    return np.where(hard < soft, -(top + bottom) / 2, biases), np.minimum(hard, soft)
