"""The linear algebra of a Newton step, for a Gram matrix held whole, as a thin factor or sparse.

The unknowns are a working set's multipliers and then a bias for each group, whose rows of `edge`
(the groups' members, scaled like the Gram matrix) form a border. Rounding can make a solve raise
LinAlgError.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.cholesky import Band, Cholesky, KeptFactor
from playground.models.kernels import BaseKernel, RadialKernel
from playground.models.kernels.blocks import (
    gram_matrix,
    pivoted_cholesky,
    share_within,
    sparse_triangle,
)
from playground.models.kernels.polynomials import PolynomialSums
from playground.models.kernels.sums import Sums
from playground.models.runtime import checkpoint
from playground.models.svm.solver.problem import DualProblem

# The sizes and shares here are about where two ways take the same time, on one core.
_SMALL = 150  # unknowns, for numpy's general solver against scipy's Cholesky
_FEWEST_SPARSE = 400
SPARSE_SHARE, _BAND_SHARE = 0.12, 0.8  # of the Gram matrix's entries that are not zero
SPARSE_LEVEL = 1e-13  # entries below it count as zero, and the next round mends that
MOST_FREE = 3000  # in a matrix that is held whole: with half as many others, it takes 160 MB
_MOST_PASSES = 8  # of iterative refinement
_BATCH = 2000  # rows between checkpoints
_STEADY = 1e-7  # with a smaller eigenvalue, rounding spoils the solves with another set's factor


def system_for(problem: DualProblem, sums: Sums, rows: Indices, precision: float) -> "System":
    """For these multipliers. The Gram matrix may be off by `precision`: the next round mends it."""
    kernel, members, owners = problem.kernel, problem.members(rows), problem.points_of(rows)
    if isinstance(sums, PolynomialSums):
        features = sums.features(owners)
        if len(rows) > 2 * sums.rank + 100:
            return Factored(features, members)
        return Whole.of_features(features, members)
    points = problem.points.take(owners, axis=0)
    if len(rows) > 200 and len(rows) > 1.5 * sums.rank + 150:
        level = min(max(precision, 1e-13), 1e-6)
        factor, _ = pivoted_cholesky(kernel, points, int(2 * sums.rank), np.max, level)
        return Factored(factor.T, members)
    if len(rows) > _FEWEST_SPARSE and isinstance(kernel, RadialKernel):
        share = share_within(kernel.reach(SPARSE_LEVEL), points)
        if share < SPARSE_SHARE or len(rows) > 1.5 * MOST_FREE:
            return Sparse(kernel, points, members)
    return Whole.of_kernel(kernel, points, members)


class System(ABC):
    def __init__(self, diagonal: Floats, members: Floats, band: Band | None = None) -> None:
        """`members` has a row of ones and zeros for each group."""
        self.members, self._size, self._band = members, len(diagonal), band
        # The Gram matrix's typical size, but never so small that its square would underflow.
        self.scale = max(float(diagonal.sum()) / len(diagonal) or 1.0, 1e-100)
        self.diagonal = np.maximum(diagonal, 1e-6 * self.scale)  # what the damping is relative to
        self._edge = np.zeros((len(members), self._size + len(members)))
        self._edge[:, : self._size] = self.scale * members
        self._kept: KeptFactor | None = None

    @abstractmethod
    def times(self, vector: Floats) -> Floats: ...

    @abstractmethod
    def block(self, rows: Indices, columns: Indices) -> Floats: ...

    def solve(self, rows: Indices, added: Floats, right: Floats) -> Floats:
        """With these rows and columns alone, and their part of `added` on the diagonal."""
        if len(rows) <= _SMALL:
            matrix = self.block(rows, rows)
            matrix.reshape(-1)[:: len(rows) + 1] += added[rows]
            return np.asarray(np.linalg.solve(matrix, right))
        kept = self._kept
        if kept and max(added[rows[0]], kept.least_pivot / 100) < _STEADY * self.scale:
            kept = None
        if kept is None or (solved := kept.solve(rows, added, right)) is None:
            self._kept = kept = None  # two factors may not fit in memory
            free = rows[: -len(self._edge)]
            base, ends = self._band.of(free) if self._band else (free, None)
            self._kept = KeptFactor(self.block, base, added, ends)
            solved = self._kept.solve(rows, added, right)
        assert solved is not None
        return solved

    def _bordered_block(self, gram: Floats, rows: Indices, columns: Indices) -> Floats:
        """The block, from one that is right but for the border, whose indices come last."""
        if count := np.count_nonzero(rows[-2:] >= self._size):
            gram[-count:] = self._edge[rows[-count:, None] - self._size, columns]
        if count := np.count_nonzero(columns[-2:] >= self._size):
            gram[:, -count:] = self._edge[columns[-count:] - self._size, rows[:, None]]
        return gram


class Whole(System):
    def __init__(self, matrix: Floats, members: Floats, band: Band | None = None) -> None:
        """`matrix` is the Gram matrix, with room for the border."""
        size = members.shape[1]
        super().__init__(matrix.diagonal()[:size], members, band)
        matrix[size:], matrix[:, size:] = self._edge, self._edge.T
        self._matrix = matrix

    @staticmethod
    def of_features(features: Floats, members: Floats) -> "Whole":
        padded = np.concatenate([features, np.zeros((len(members), features.shape[1]))])
        return Whole(padded @ padded.T.copy(), members)

    @staticmethod
    def of_kernel(kernel: BaseKernel, points: Floats, members: Floats) -> "Whole":
        matrix = np.empty((len(points) + len(members),) * 2)
        gram_matrix(kernel, points, out=matrix[: len(points), : len(points)])
        reach = kernel.reach(SPARSE_LEVEL)
        is_banded = len(points) > _FEWEST_SPARSE and share_within(reach, points) < _BAND_SHARE
        return Whole(matrix, members, Band(points, reach) if is_banded else None)

    def times(self, vector: Floats) -> Floats:
        if len(vector) > 400 and 4 * len(rows := vector.nonzero()[0]) < len(vector):
            return vector[rows] @ self._matrix.take(rows, axis=0)
        return self._matrix @ vector

    def block(self, rows: Indices, columns: Indices) -> Floats:
        return self._matrix.take(rows, axis=0).take(columns, axis=1)


class Sparse(System):
    """Only the pairs within a narrow kernel's reach are held."""

    def __init__(self, kernel: RadialKernel, points: Floats, members: Floats) -> None:
        super().__init__(np.ones(len(points)), members, Band(points, kernel.reach(SPARSE_LEVEL)))
        self._kernel, self._points = kernel, points
        self._upper = sparse_triangle(kernel, points, SPARSE_LEVEL)
        self._lower = self._upper.T

    def times(self, vector: Floats) -> Floats:
        head = vector[: self._size]
        product = head + self._upper @ head + self._lower @ head
        return np.concatenate([product, self._edge @ vector]) + vector[self._size :] @ self._edge

    def block(self, rows: Indices, columns: Indices) -> Floats:
        a, b = (self._points.take(each, axis=0, mode="clip") for each in (rows, columns))
        return self._bordered_block(self._kernel.gram(a, b), rows, columns)


class Factored(System):
    """The Gram matrix is factor factorᵀ, so its size costs only linear time."""

    def __init__(self, factor: Floats, members: Floats) -> None:
        super().__init__(np.einsum("ij,ij->i", factor, factor), members)
        # With a column for each bias, this is the design matrix of the primal.
        self._rank = factor.shape[1]
        self._design = np.empty((self._size, self._rank + len(members)))
        for first in range(0, self._size, _BATCH):
            checkpoint()
            self._design[first : first + _BATCH, : self._rank] = factor[first : first + _BATCH]
        self._design[:, self._rank :] = self.scale * members.T
        self._counted = np.zeros(self._size, bool)  # the rows whose products are in `_products`
        self._products = np.zeros((self._design.shape[1],) * 2)

    def times(self, vector: Floats) -> Floats:
        moments = vector[: self._size] @ self._design
        sums = moments[self._rank :].copy()
        moments[self._rank :] = vector[self._size :]
        return np.concatenate([self._design @ moments, sums])

    def block(self, rows: Indices, columns: Indices) -> Floats:
        a, b = (
            self._design.take(each, 0, mode="clip")[:, : self._rank] for each in (rows, columns)
        )
        return self._bordered_block(a @ b.T, rows, columns)

    def solve(self, rows: Indices, added: Floats, right: Floats) -> Floats:
        rank, size = self._rank, len(rows) - len(self._edge)
        if size <= max(1.5 * rank, 40):
            return super().solve(rows, added, right)
        # The same equations in the primal, whose unknowns are w and the biases.
        free, ridge = rows[:size], np.concatenate([np.ones(rank), -added[self._size :]])
        design, stiffness = self._design.take(free, axis=0), added[free]
        damping = float(stiffness[0] / self.diagonal[free[0]])
        divide = _divider(self._products_of(free) / damping, ridge)
        step, primal, least = right[:size] / stiffness, np.zeros(len(ridge)), math.inf
        # A pass loses as many digits as the damping has zeros, and the next wins them back.
        for done in range(_MOST_PASSES):
            checkpoint()
            missing = step @ design - ridge * primal
            missing[rank:] -= right[size:]
            error = max(
                np.abs(missing[:rank]).max() * self.scale**0.5, np.abs(missing[rank:]).max()
            )
            if done and not 1e-7 * damping * self.scale * np.abs(step).max() < error < least / 2:
                break
            change, least = divide(missing), error if done else math.inf
            primal += change
            step -= design @ change / stiffness
        return np.concatenate([step, primal[rank:]])

    def _products_of(self, free: Indices) -> Floats:
        """Σ φφᵀ / Kₙₙ over these rows of the design, from the last such sum if few have changed."""
        wanted = np.zeros(self._size, bool)
        wanted[free] = True
        if 2 * np.count_nonzero(wanted != self._counted) > len(free):
            self._counted[:], self._products[:] = False, 0
        for sign, changed in ((1, wanted & ~self._counted), (-1, self._counted & ~wanted)):
            rows = changed.nonzero()[0]
            for first in range(0, len(rows), _BATCH):
                checkpoint()
                batch = rows[first : first + _BATCH]
                part = self._design.take(batch, axis=0) * self.diagonal[batch, None] ** -0.5
                self._products += sign * (part.T @ part)
        self._counted = wanted
        return self._products


def _divider(matrix: Floats, added: Floats) -> Callable[[Floats], Floats]:
    """What solves with a positive definite matrix that has `added` on its diagonal."""
    if len(matrix) <= _SMALL:
        return partial(np.linalg.solve, matrix + np.diag(added))
    return Cholesky.of(matrix, added).solve
