"""The functions in which a curve is solved and evaluated: the basis, or a stand-in for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from playground.models.arrays import Floats, Indices
from playground.models.runtime import checkpoint

# Numbers in one block of points: it stays in the cache, and takes a few milliseconds at most.
_BLOCK = 2**15

# Floats, or decimals that would lose digits as floats.
Numbers = NDArray[Any]


class Features(Protocol):
    @property
    def size(self) -> int: ...

    def fill(self, x: Floats, rows: Floats) -> None: ...


class StandIn(Features, Protocol):
    """Features that span a basis's curves, where the basis itself would lose digits."""

    @property
    def rank(self) -> int:
        """So many come first and are independent at the points. The rest are zero there."""

    @property
    def order(self) -> Indices:
        """The column of `from_weights` that belongs to each weight."""

    def to_weights(self) -> Floats:
        """The matrix that turns coefficients of these features into weights of the basis."""

    def from_weights(self, convert: Callable[[Floats], Numbers]) -> Numbers:
        """Its inverse, upper triangular until put in `order`, in the arithmetic of `convert`."""


def blocks(count: int, size: int) -> Iterator[slice]:
    """Slices that cover `count` points with `size` numbers each."""
    step = max(_BLOCK // size, 8 * size)
    for first in range(0, count, step):
        checkpoint()
        yield slice(first, min(first + step, count))


def rows_of(features: Features, x: Floats) -> Floats:
    """The features at `x`, of shape (M, N)."""
    rows = np.empty((features.size, len(x)))
    features.fill(x, rows)
    return rows


def combine(features: Features, x: Floats, coefficients: Floats) -> Floats:
    """The curves at `x` with the given (M,) or (M, K) coefficients."""
    curves = np.empty((len(x), *coefficients.shape[1:]))
    with np.errstate(over="ignore", invalid="ignore"):
        for block in blocks(len(x), features.size):
            np.matmul(rows_of(features, x[block]).T, coefficients, out=curves[block])
    return curves


@dataclass(frozen=True, eq=False)
class NewtonForm:
    """The polynomials ψ₀ = 1, ψₖ₊₁ = ψₖ · (x − nodeₖ) · gainₖ, which span the same curves as xʲ.

    Each node is the point where ψₖ is largest (Leja's order), and the gain makes that value 1. This
    is Gaussian elimination with pivoting, free of cancellation: the columns are well conditioned
    for any offset, scale or clustering, and exactly zero once the distinct points are used up.
    """

    nodes: Floats
    gains: Floats
    rank: int

    @classmethod
    def through(cls, x: Floats, size: int) -> Self:
        nodes, gains = np.zeros(size - 1), np.ones(size - 1)
        if not len(x):
            return cls(nodes, gains, 0)
        heights, factor = np.ones(len(x)), np.empty(len(x))
        node, gain = x[x.argmin()], 1.0
        for k in range(size - 1):
            nodes[k] = node
            np.subtract(x, node, out=factor)
            factor *= gain
            heights *= factor
            highest = np.abs(heights, out=heights).argmax()
            if heights[highest] == 0:
                nodes[k:] = node
                return cls(nodes, gains, k + 1)
            node = x[highest]
            gain = gains[k] = 1 / heights[highest]
        return cls(nodes, gains, size)

    @property
    def size(self) -> int:
        return len(self.nodes) + 1

    def fill(self, x: Floats, rows: Floats) -> None:
        rows[0] = 1
        np.subtract(x, self.nodes[:, None], out=rows[1:])
        rows[1:] *= self.gains[:, None]
        for k in range(2, self.size):
            rows[k] *= rows[k - 1]

    @property
    def order(self) -> Indices:
        return np.arange(self.size)

    def to_weights(self) -> Floats:
        rows = np.eye(self.size)
        for k, (node, gain) in enumerate(zip(self.nodes, self.gains, strict=True)):
            rows[k + 1] = rows[k] * (-node * gain)
            rows[k + 1, 1:] += rows[k, :-1] * gain
        return rows.T

    def from_weights(self, convert: Callable[[Floats], Numbers]) -> Numbers:
        nodes, gains = convert(self.nodes), convert(self.gains)
        rows = np.eye(self.size, dtype=nodes.dtype)
        for j in range(1, len(rows)):
            rows[j, 1 : j + 1] = rows[j - 1, :j] / gains[:j]
            rows[j, :j] += rows[j - 1, :j] * nodes[:j]
        return rows.T
