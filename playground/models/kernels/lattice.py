"""Gaussian sums in time linear in the number of points.

Along each axis the kernel is the convolution of two narrower bells, and the trapezoid rule on
nodes σ/3 apart gives that integral to the last digit. So a sum over any number of sources is a
small table of coefficients on a lattice, and matrix products make it and evaluate it.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from playground.models.arrays import Floats
from playground.models.kernels.definitions import bells
from playground.models.runtime import checkpoint

_SPACING = 0.36  # in σ; the rule's error is 2 exp(−π² / 2 spacing²)
_BORDER = 6.1  # in σ, past the sources: a bell has fallen to exp(−border²)
_INNER = slice(5, -5)  # nodes: 4.3σ is enough for targets among the sources, by exp(−2 border²)
_MOST_NODES = 600
_BATCH_ENTRIES = 40_000
_KEPT_BATCHES = 64  # at most 40 MB for all fits together


@dataclass(frozen=True, eq=False)
class Nodes:
    sigma: float
    axes: tuple[Floats, ...]  # a column for each

    def bells(self, points: Floats) -> list[Floats]:
        checkpoint()
        return [bells(at, points[:, n, None], self.sigma**2) for n, at in enumerate(self.axes)]

    def batches(self, count: int) -> list[slice]:
        size = max(128, _BATCH_ENTRIES // max(map(len, self.axes)))
        return [slice(first, first + size) for first in range(0, count, size)]


@lru_cache(maxsize=_KEPT_BATCHES)
def _kept_bells(nodes: Nodes, points: bytes) -> list[Floats]:
    """A solver asks for the same points in every round, and an edit changes few batches."""
    return nodes.bells(np.frombuffer(points).reshape(-1, len(nodes.axes)))


@dataclass(frozen=True, eq=False)
class Lattice:
    step: float
    low: Floats  # the box in which sources may lie
    high: Floats
    nodes: Nodes
    inner: Nodes  # as many fewer at each end as targets in the box can do without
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
        axes = tuple(
            step * np.arange(math.floor(a), math.ceil(b) + 1)[:, None]
            for a, b in zip(first, last, strict=True)
        )
        inner = Nodes(sigma, tuple(axis[_INNER] for axis in axes))
        table = np.zeros((len(axes[0]), len(axes[1]) if len(axes) == 2 else 1))
        return Lattice(step, low, high, Nodes(sigma, axes), inner, table)

    def cost(self, kept: int = 0) -> float:
        """The work for one source or target, in kernel evaluations; less among `kept` points."""
        is_kept = 0 < len(self.inner.batches(kept)) <= _KEPT_BATCHES
        return (0.15 if is_kept else 0.7) * sum(self.table.shape) + self.table.size / 100

    def holds(self, points: Floats) -> bool:
        return bool(((points >= self.low) & (points <= self.high)).all())

    def plus(self, sources: Floats, weights: Floats) -> "Lattice":
        table = np.zeros_like(self.table)
        for batch in self.nodes.batches(len(sources)):
            across, *up = self.nodes.bells(sources[batch])
            table += across @ (up[0] * weights[batch] if up else weights[None, batch]).T
        table *= self._node_weight ** len(self.low)
        return replace(self, table=self.table + table)

    @property
    def _node_weight(self) -> float:
        return self.step / self.nodes.sigma * math.sqrt(2 / math.pi)

    def features(self, points: Floats) -> Floats:
        """For one input: φ, with φ(x)ᵀφ(x′) = k(x, x′) if either place is in the box."""
        return math.sqrt(self._node_weight) * self.nodes.bells(points)[0].T

    def times(self, factor: float) -> "Lattice":
        return replace(self, table=self.table * factor)

    def at(self, points: Floats, *, own: bool = False) -> Floats:
        """The sum at any points, or more quickly at those in the box that are asked for again."""
        nodes = self.inner if own else self.nodes
        table = self.table[(_INNER,) * len(self.low)] if own else self.table
        values = np.empty(len(points))
        for batch in nodes.batches(len(points)):
            checkpoint()
            part = points[batch]
            across, *up = _kept_bells(nodes, part.tobytes()) if own else nodes.bells(part)
            partial = table.T @ across
            values[batch] = np.einsum("ij,ij->j", partial, up[0]) if up else partial[0]
        return values

    def grid(self, xs: Floats, ys: Floats) -> Floats:
        across = bells(self.nodes.axes[0], xs[:, None], self.nodes.sigma**2)
        up = bells(self.nodes.axes[1], ys[:, None], self.nodes.sigma**2)
        return up.T @ (self.table.T @ across)
