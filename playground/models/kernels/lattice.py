"""Gaussian sums in time linear in the number of points.

Along each axis the kernel is the convolution of two narrower bells, and the trapezoid rule on
nodes σ/3 apart gives that integral to the last digit. So a sum over any number of sources is a
small table of coefficients on a lattice, and matrix products make it and evaluate it.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from playground.models.arrays import Floats
from playground.models.kernels.definitions import bells
from playground.models.runtime import checkpoint

_SPACING = 0.36  # in σ; the rule's error is 2 exp(−π² / 2 spacing²)
_BORDER = 6.1  # in σ, past the sources: a bell has fallen to exp(−border²)
_INNER_BORDER = 4.3  # enough for targets among the sources: exp(−2 border²)
_MOST_NODES = 600
_BATCH_ENTRIES = 40_000


@dataclass(frozen=True, eq=False)
class Lattice:
    sigma: float
    step: float
    low: Floats  # the box in which sources may lie
    high: Floats
    nodes: tuple[Floats, ...]  # a column for each axis
    table: Floats  # (nodes along x₁, nodes along x₂), or one column for one input

    @staticmethod
    def around(points: Floats, sigma: float) -> "Lattice | None":
        """An empty lattice for sources among these points, unless it would be too large."""
        # A step of few binary digits makes every node exact, however far from the origin.
        mantissa, exponent = math.frexp(_SPACING * sigma)
        step = math.ldexp(math.floor(mantissa * 64), exponent - 6)
        low = np.array([column.min() for column in points.T]) - sigma / 4
        high = np.array([column.max() for column in points.T]) + sigma / 4
        first, last = (low - _BORDER * sigma) / step, (high + _BORDER * sigma) / step
        if not (max(last - first) < _MOST_NODES and max(*-first, *last) < 2.0**46):
            return None
        nodes = tuple(
            step * np.arange(math.floor(a), math.ceil(b) + 1)[:, None]
            for a, b in zip(first, last, strict=True)
        )
        shape = len(nodes[0]), len(nodes[1]) if len(nodes) == 2 else 1
        return Lattice(sigma, step, low, high, nodes, np.zeros(shape))

    @property
    def cost(self) -> float:
        """The work for one source or target, in kernel evaluations."""
        return 0.7 * sum(self.table.shape) + self.table.size / 70

    def holds(self, points: Floats) -> bool:
        return bool(((points >= self.low) & (points <= self.high)).all())

    def plus(self, sources: Floats, weights: Floats) -> "Lattice":
        table = np.zeros_like(self.table)
        for batch in self._batches(len(sources)):
            across, *up = self._bells(self.nodes, sources[batch])
            table += across @ (up[0] * weights[batch] if up else weights[None, batch]).T
        table *= self._node_weight ** len(self.nodes)
        return replace(self, table=self.table + table)

    @property
    def _node_weight(self) -> float:
        return self.step / self.sigma * math.sqrt(2 / math.pi)

    def features(self, points: Floats) -> Floats:
        """For one input: φ, with φ(x)ᵀφ(x′) = k(x, x′) if either place is in the box."""
        return math.sqrt(self._node_weight) * bells(points, self.nodes[0], self.sigma**2)

    def times(self, factor: float) -> "Lattice":
        return replace(self, table=self.table * factor)

    def at(self, points: Floats, *, inside: bool = False) -> Floats:
        """The sum at any points. If they are `inside` the box, fewer nodes are needed."""
        spare = int((_BORDER - _INNER_BORDER) * self.sigma / self.step) if inside else 0
        kept = slice(spare, -spare or None)
        nodes = tuple(axis[kept] for axis in self.nodes)
        table = self.table[(kept,) * len(nodes)]
        values = np.empty(len(points))
        for batch in self._batches(len(points)):
            across, *up = self._bells(nodes, points[batch])
            partial = table.T @ across
            values[batch] = np.einsum("ij,ij->j", partial, up[0]) if up else partial[0]
        return values

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        across = bells(self.nodes[0], xs[:, None], self.sigma**2)
        up = bells(self.nodes[1], ys[:, None], self.sigma**2)
        return up.T @ (self.table.T @ across)

    def _bells(self, nodes: tuple[Floats, ...], points: Floats) -> list[Floats]:
        checkpoint()
        return [bells(at, points[:, axis, None], self.sigma**2) for axis, at in enumerate(nodes)]

    def _batches(self, count: int) -> list[slice]:
        size = max(128, _BATCH_ENTRIES // max(self.table.shape))
        return [slice(first, first + size) for first in range(0, count, size)]
