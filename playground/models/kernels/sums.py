"""Kernel sums Σ βₙ k(x, xₙ) for the Gaussian kernel, by whichever way is quickest."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.definitions import GaussianKernel, bells
from playground.models.kernels.lattice import Lattice
from playground.models.kernels.polynomials import EPS
from playground.models.runtime import checkpoint
from playground.models.svm.solver.systems import Factored, System, Whole

_BATCH_ENTRIES = 16_000  # so that temporary arrays stay in the cache
_GRID_BATCH = 512
_ROUNDING = 2 * EPS  # of a sum, relative to the sum of its terms' sizes
_FEW_POINTS = 400  # below this a lattice does not repay its making


def _summed(targets: Floats, sources: Floats, weights: Floats, sigma: float) -> Floats:
    """Term by term."""
    values = np.zeros(len(targets))
    width = max(1, min(len(targets), 2048))
    height = _BATCH_ENTRIES // width
    for left in range(0, len(targets), width):
        batch = np.asfortranarray(targets[left : left + width])
        for top in range(0, len(sources), height):
            checkpoint()
            terms = bells(sources[top : top + height], batch, 2 * sigma**2)
            values[left : left + width] += weights[top : top + height] @ terms
    return values


@dataclass(frozen=True, eq=False)
class GaussianSum:
    """The sum as a function of x, and what is known of it at its own points."""

    sigma: float
    points: Floats
    heights: Floats  # β
    values: Floats
    drift: float  # the rounding that updates have added to `values` and `lattice`
    lattice: Lattice | None

    weights = None  # there is no finite w
    at_zero = 0.0

    def at(self, points: Floats) -> Floats:
        support = self.heights.nonzero()[0]
        if self.lattice and self.lattice.cost < len(support):
            return self.lattice.at(points)
        return _summed(points, self.points[support], self.heights[support], self.sigma)

    def grid(self, xs: Floats, ys: Floats, bias: float) -> Floats:
        support = self.heights.nonzero()[0]
        if self.lattice and max(self.lattice.table.shape) < len(support):
            field = self.lattice.grid(xs, ys)
            field += bias
            return field
        field = self._partial_grid(support[:_GRID_BATCH], xs, ys, bias)
        for first in range(_GRID_BATCH, len(support), _GRID_BATCH):
            field += self._partial_grid(support[first : first + _GRID_BATCH], xs, ys, 0.0)
        return field

    def _partial_grid(self, rows: Indices, xs: Floats, ys: Floats, bias: float) -> Floats:
        """The kernel is a product over the axes, so this is one matrix product."""
        checkpoint()
        rows = np.append(rows, 0)  # the last term becomes the bias
        across = bells(self.points[rows, :1], xs[:, None], 2 * self.sigma**2)
        up = bells(self.points[rows, 1:], ys[:, None], 2 * self.sigma**2)
        up *= self.heights[rows, None]
        across[-1], up[-1] = 1, bias
        return up.T @ across


class GaussianSums:
    """The sums at fixed points, updated from the weights that have changed."""

    # Past this Σ |βₙ|, rounding alone is larger than a certificate allows.
    capacity = 1e-5 / _ROUNDING

    def __init__(self, kernel: GaussianKernel, points: Floats) -> None:
        self.reach = self._sigma = kernel.sigma
        self._points = points
        self._known: GaussianSum | None = None

    @cached_property
    def rank(self) -> int:
        """About how many columns a factor of the Gram matrix needs, if the points fill a disc."""
        counts = [min(2.0 * float(np.ptp(axis)) / self._sigma + 8, 1e9) for axis in self._points.T]
        return int(0.5 * counts[0] * counts[1] if len(counts) == 2 else 1.4 * counts[0])

    def system(self, rows: Indices, members: Floats, precision: float) -> System:
        """For the Gram matrix of these rows, whose entries may be off by `precision`."""
        points = self._points.take(rows, axis=0)
        if len(rows) > 200 and len(rows) > 1.5 * self.rank + 150:
            return Factored(self._factor(np.asfortranarray(points), precision), members)
        return Whole(self._gram(points), members)

    def _factor(self, points: Floats, precision: float) -> Floats:
        """Pivoted Cholesky. The solver's next round corrects for what it leaves out."""
        columns = np.empty((min(len(points), 2 * self.rank), len(points)))
        remaining = np.ones(len(points))
        for done, column in enumerate(columns):
            checkpoint()
            pivot = remaining.argmax()
            if remaining[pivot] < min(max(precision, 1e-13), 1e-6):
                return columns[:done].T.copy()
            column[:] = bells(points[pivot, None], points, 2 * self._sigma**2)[0]
            column -= columns[:done, pivot] @ columns[:done]
            column /= math.sqrt(remaining[pivot])
            remaining -= column * column
        return columns.T.copy()

    def _gram(self, points: Floats) -> Floats:
        gram = np.empty((len(points), len(points)))
        height = max(8, _BATCH_ENTRIES // len(points))
        for top in range(0, len(points), height):
            checkpoint()
            strip = bells(points[top : top + height], points[top:], 2 * self._sigma**2)
            gram[top : top + height, top:] = strip
            gram[top:, top : top + height] = strip.T
        return gram

    def resume(self, old: GaussianSum, twins: Indices, factor: float) -> None:
        """Carry on from `factor` times an earlier sum, whose rows here are `twins` (−1: new)."""
        new = (twins < 0).nonzero()[0]
        gone = old.heights != 0
        gone[twins[twins >= 0]] = False
        if old.sigma != self._sigma or 4 * (len(new) + np.count_nonzero(gone)) > len(twins):
            return
        if old.lattice and not old.lattice.holds(self._points[new]):
            return
        heights, values = old.heights[twins], old.values[twins]
        lattice, drift = old.lattice, old.drift
        if len(new):
            heights[new], values[new] = 0, old.at(self._points[new])
        if gone.any():
            sources, weights = old.points[gone], -old.heights[gone]
            values += _summed(self._points, sources, weights, self._sigma)
            lattice = lattice and lattice.plus(sources, weights)
            drift += _ROUNDING * (np.abs(weights).sum() + np.abs(values).max())
        if factor != 1:
            drift = factor * (drift + EPS * np.abs(heights).sum())
            heights, values = heights * factor, values * factor
            lattice = lattice and lattice.times(factor)
        self._known = GaussianSum(self._sigma, self._points, heights, values, drift, lattice)

    def evaluate(self, weights: Floats, allowance: float) -> tuple[Floats, Floats | float]:
        """The sums and their rounding errors, estimated more closely if they pass `allowance`."""
        gross = float(np.abs(weights).sum())
        self._known = self._updated(weights, gross, allowance) or self._afresh(weights)
        rounding = _ROUNDING * gross
        if rounding > max(allowance, 1e-7):
            return self._known.values, self._known.drift + _ROUNDING * self._afresh(
                np.abs(weights)
            ).values
        return self._known.values, self._known.drift + rounding

    def grain(self, weights: Floats) -> float:
        """How far the last digits of these weights can move the sums at their own points."""
        return EPS * float(np.abs(weights).sum())

    def _updated(self, weights: Floats, gross: float, allowance: float) -> GaussianSum | None:
        known = self._known
        if known is None:
            return None
        change = weights - known.heights
        rows = change.nonzero()[0]
        if not len(rows):
            return known
        change = change[rows]
        drift = known.drift + _ROUNDING * (np.abs(change).sum() + np.abs(known.values).max())
        if drift > allowance or len(rows) >= np.count_nonzero(weights):
            return None
        sources = self._points[rows]
        lattice = known.lattice and known.lattice.plus(sources, change)
        if lattice and lattice.cost < len(rows):
            values = lattice.at(self._points, inside=True)
        else:
            values = known.values + _summed(self._points, sources, change, self._sigma)
        return GaussianSum(self._sigma, self._points, weights.copy(), values, drift, lattice)

    def _afresh(self, weights: Floats) -> GaussianSum:
        rows = weights.nonzero()[0]
        sources = self._points.take(rows, axis=0)
        lattice = None
        if len(self._points) > _FEW_POINTS and len(rows) > 50:
            lattice = Lattice.around(self._points, self._sigma)
        if lattice and lattice.cost < len(rows):
            lattice = lattice.plus(sources, weights[rows])
            values = lattice.at(self._points, inside=True)
        else:
            lattice, values = None, _summed(self._points, sources, weights[rows], self._sigma)
        return GaussianSum(self._sigma, self._points, weights.copy(), values, 0.0, lattice)

    def function(self) -> GaussianSum:
        """The sum that was last evaluated."""
        assert self._known is not None
        return self._known
