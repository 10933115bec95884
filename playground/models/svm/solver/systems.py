"""The linear algebra of a Newton step, for a Gram matrix held whole or as a thin factor.

The unknowns are the multipliers and then a bias for each group, whose rows of `edge` (the groups'
members, scaled like the Gram matrix) form a border. Rounding can make a solve raise LinAlgError.
"""

import sys

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.svm.solver.cholesky import KeptFactor, factorised, lapack

_SMALL = 50  # up to here, numpy's general solver is as quick as scipy's Cholesky
_WORTH_LOADING = 250
_WORTH_KEEPING = 120
_STEADY = 1e-7  # with less damping, rounding spoils the solves with another set's factor


def _scale(diagonal: Floats) -> float:
    """The Gram matrix's typical size, but never so small that its square would underflow."""
    return max(float(diagonal.sum()) / len(diagonal) or 1.0, 1e-100)


class Whole:
    def __init__(self, gram: Floats, members: Floats) -> None:
        size = len(gram)
        self.diagonal = gram.diagonal().copy()
        self.scale = _scale(self.diagonal)
        self._matrix = np.zeros((size + len(members),) * 2)
        self._matrix[:size, :size] = gram
        self._matrix[size:, :size] = self.scale * members
        self._matrix[:size, size:] = self._matrix[size:, :size].T
        self._border = len(members)
        self._kept: KeptFactor | None = None

    def times(self, vector: Floats) -> Floats:
        if len(vector) > 400 and 4 * len(rows := vector.nonzero()[0]) < len(vector):
            return vector[rows] @ self._matrix.take(rows, axis=0)
        return self._matrix @ vector

    def solve(self, rows: Indices, added: Floats, right: Floats) -> Floats:
        """With these rows and columns alone, and `added` on their diagonal."""
        size = len(rows) - self._border
        if size <= _WORTH_KEEPING or not _wants_scipy(size):
            matrix = self._matrix.take(rows, axis=0).take(rows, axis=1)
            return _solve_bordered(matrix, added, right, self._border)
        if not (self._kept and added[0] > _STEADY * self.scale and self._kept.suits(rows, added)):
            self._kept = KeptFactor(self._matrix, rows[:size], added[:size])
        return self._kept.solve(rows, added, right)


class Factored:
    """The Gram matrix is factor factorᵀ, so its size costs only linear time."""

    def __init__(self, factor: Floats, members: Floats) -> None:
        self.diagonal = np.einsum("ij,ij->i", factor, factor)
        self.scale = _scale(self.diagonal)
        self._factor, self._edge = factor, self.scale * members

    def times(self, vector: Floats) -> Floats:
        return _factored_product(self._factor, self._edge, vector)

    def solve(self, rows: Indices, added: Floats, right: Floats) -> Floats:
        """With these rows and columns alone, and `added` on their diagonal."""
        border, rank = len(self._edge), self._factor.shape[1]
        size = len(rows) - border
        factor, edge = self._factor[rows[:size]], self._edge[:, rows[:size]]
        if size <= max(1.5 * rank, 40):
            matrix = np.zeros((len(rows), len(rows)))
            matrix[:size, :size] = factor @ factor.T
            matrix[size:, :size], matrix[:size, size:] = edge, edge.T
            return _solve_bordered(matrix, added, right, border)
        # The same equations in the primal, whose unknowns are w and the biases.
        roots = added[:size] ** -0.5
        design = np.hstack([factor, edge.T])
        design *= roots[:, None]
        normal = design.T @ design
        ridge = np.concatenate([np.ones(rank), -added[size:]])
        step, missing = np.zeros(len(rows)), right
        # This form loses as many digits as the damping has zeros. Refinement wins them back.
        damping = float(added[:size].mean()) / self.scale
        for done in range(1 + (damping < 1e-5) + (damping < 1e-9) + 2 * (damping < 1e-11)):
            if done:
                missing = right - _factored_product(factor, edge, step) - added * step
            target = missing[:size] * roots
            moments = target @ design
            moments[rank:] -= missing[size:]
            primal = _solve_bordered(normal.copy(), ridge, moments, 0)
            step += np.concatenate([(target - design @ primal) * roots, primal[rank:]])
        return step


System = Whole | Factored


def _factored_product(factor: Floats, edge: Floats, vector: Floats) -> Floats:
    head, tail = vector[: len(factor)], vector[len(factor) :]
    return np.concatenate([factor @ (head @ factor) + tail @ edge, edge @ head])


def _wants_scipy(size: int) -> bool:
    return size > (_SMALL if "scipy.linalg" in sys.modules else _WORTH_LOADING)


def _solve_bordered(matrix: Floats, added: Floats, right: Floats, border: int) -> Floats:
    matrix.reshape(-1)[:: len(matrix) + 1] += added
    size = len(right) - border
    if not _wants_scipy(size):
        return np.asarray(np.linalg.solve(matrix, right), np.float64)
    edge = matrix[size:, :size]
    sides = np.concatenate([edge, right[None, :size]]).T
    solved = lapack().dpotrs(factorised(matrix[:size, :size].T), sides, lower=True)[0]
    reduced = edge @ solved
    tail = np.linalg.solve(reduced[:, :-1] - matrix[size:, size:], reduced[:, -1] - right[size:])
    return np.concatenate([solved[:, -1] - solved[:, :-1] @ tail, tail])
