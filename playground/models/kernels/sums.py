"""Sums Σ βₙ k(x, xₙ) of any kernel, kept up to date while a solver changes the weights β."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.blocks import (
    NEGLIGIBLE,
    cells_of,
    diagonal,
    share_within,
    summed,
    summed_on_grid,
)
from playground.models.kernels.definitions import (
    EPS,
    BaseKernel,
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
    RadialKernel,
)
from playground.models.kernels.lattice import Lattice
from playground.models.kernels.polynomials import Polynomial, PolynomialSums

_ROUNDING = 2 * EPS  # of a sum, relative to the sum of its terms' sizes
_FEW_POINTS, _FEW_TERMS = 400, 50  # below these a lattice does not repay its making


@dataclass(frozen=True, eq=False)
class KernelSum:
    """The sum as a function of x, and what is known of it at its own points."""

    kernel: BaseKernel
    points: Floats
    heights: Floats  # β
    values: Floats
    drift: float  # the rounding that updates have added to `values` and `lattice`
    lattice: Lattice | None

    weights = None  # there is no explicit w
    at_zero = 0.0

    def at(self, points: Floats) -> Floats:
        support = self.heights.nonzero()[0]
        if self.lattice and self.lattice.cost() < len(support):
            return self.lattice.at(points)
        return summed(self.kernel, points, self.points[support], self.heights[support])

    def grid(self, xs: Floats, ys: Floats, bias: float) -> Floats:
        rows = self.heights.nonzero()[0]
        if self.lattice and max(self.lattice.table.shape) < len(rows):
            field = self.lattice.grid(xs, ys)
            field += bias
            return field
        return summed_on_grid(self.kernel, xs, ys, self.points[rows], self.heights[rows], bias)


class KernelSums:
    """The sums at fixed points, updated from the weights that have changed."""

    # Past this Σ |βₙ| k(xₙ, xₙ), rounding alone is ten times what a certificate allows.
    capacity = 1e-5 / _ROUNDING

    def __init__(self, kernel: BaseKernel, points: Floats) -> None:
        self._kernel, self._points = kernel, points
        # The distance over which the kernel varies, if there is one.
        self.width = kernel.sigma if isinstance(kernel, RadialKernel) else math.inf
        self._largest = float(diagonal(kernel, points).max())  # no k(x, x′) is larger
        self._rounding = _ROUNDING * self._largest
        self._known: KernelSum | None = None

    @cached_property
    def rank(self) -> float:
        """About how many columns a factor of the Gram matrix needs, for an error of 1e-10.

        To that level a Gaussian holds frequencies up to 6.8/σ, which take 15 samples in a square
        2σ wide, or 4.4 along a line. The edge of the points' region adds to that.
        """
        if not isinstance(self._kernel, GaussianKernel):
            return math.inf
        counts = np.bincount(cells_of(self._points, 2 * self.width))
        inside = float(np.minimum(counts, 15 if self._points.shape[1] == 2 else 4.4).sum())
        return inside + 6 * math.sqrt(inside)

    def resume(self, old: KernelSum, twins: Indices, factor: float) -> None:
        """Carry on from `factor` times an earlier sum, whose rows here are `twins` (−1: new)."""
        new = (twins < 0).nonzero()[0]
        gone = old.heights != 0
        gone[twins[twins >= 0]] = False
        if old.kernel != self._kernel or 4 * (len(new) + np.count_nonzero(gone)) > len(twins):
            return
        if old.lattice and not old.lattice.holds(self._points[new]):
            return
        heights, values = old.heights[twins], old.values[twins]
        lattice, drift = old.lattice, old.drift
        if len(new):
            heights[new], values[new] = 0, old.at(self._points[new])
        if gone.any():
            sources, weights = old.points[gone], -old.heights[gone]
            values += summed(self._kernel, self._points, sources, weights)
            lattice = lattice and lattice.plus(sources, weights)
            drift += self._rounding * np.abs(weights).sum() + _ROUNDING * np.abs(values).max()
        if factor != 1:
            drift = factor * (drift + self.resolution(heights))
            heights, values = heights * factor, values * factor
            lattice = lattice and lattice.times(factor)
        self._known = KernelSum(self._kernel, self._points, heights, values, drift, lattice)

    def evaluate(self, weights: Floats, allowance: float) -> tuple[KernelSum, Floats | float]:
        """The sum and its rounding errors, estimated more closely if they pass `allowance`."""
        known = self._known = self._updated(weights, allowance) or self._afresh(weights)
        rounding = self._rounding * float(np.abs(weights).sum())
        if rounding > max(allowance, 1e-7) and isinstance(self._kernel, RadialKernel):
            return known, known.drift + _ROUNDING * self._afresh(np.abs(weights)).values
        return known, known.drift + rounding

    def resolution(self, weights: Floats) -> float:
        """How far the last digits of these weights can move the sums at their own points."""
        return EPS * self._largest * float(np.abs(weights).sum())

    def _updated(self, weights: Floats, allowance: float) -> KernelSum | None:
        known = self._known
        if known is None:
            return None
        change = weights - known.heights
        rows = change.nonzero()[0]
        if not len(rows):
            return known
        change = change[rows]
        drift = known.drift + self._rounding * np.abs(change).sum()
        drift += _ROUNDING * np.abs(known.values).max()
        if drift > allowance or len(rows) >= np.count_nonzero(weights):
            return None
        sources = self._points[rows]
        lattice = known.lattice and known.lattice.plus(sources, change)
        if lattice and lattice.cost(len(weights)) < len(rows):
            values = lattice.at(self._points, own=True)
        else:
            values = known.values + summed(self._kernel, self._points, sources, change)
        return KernelSum(self._kernel, self._points, weights.copy(), values, drift, lattice)

    def _afresh(self, weights: Floats) -> KernelSum:
        rows = weights.nonzero()[0]
        sources = self._points.take(rows, axis=0)
        if lattice := self._lattice_for(len(rows)):
            lattice = lattice.plus(sources, weights[rows])
            values = lattice.at(self._points, own=True)
        else:
            values = summed(self._kernel, self._points, sources, weights[rows])
        return KernelSum(self._kernel, self._points, weights.copy(), values, 0.0, lattice)

    def _lattice_for(self, terms: int) -> Lattice | None:
        """An empty lattice, where that is quicker than the terms in reach."""
        kernel, points = self._kernel, self._points
        if isinstance(kernel, GaussianKernel) and len(points) > _FEW_POINTS and terms > _FEW_TERMS:
            known = self._known and self._known.lattice
            lattice = known.times(0) if known else Lattice.around(points, kernel.sigma)
            # Tiles take in about half as much again as the reach.
            share = share_within(1.5 * kernel.reach(NEGLIGIBLE), points)
            if lattice and lattice.cost(len(points) if known else 0) < terms * share:
                return lattice
        return None


Sums = KernelSums | PolynomialSums
Function = KernelSum | Polynomial


def sums_at(kernel: BaseKernel, points: Floats) -> Sums:
    if isinstance(kernel, LinearKernel | PolynomialKernel):
        return PolynomialSums(kernel, points)
    return KernelSums(kernel, points)
