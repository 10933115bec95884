"""Decimal arithmetic for penalised polynomials and typed terms that float64 cannot resolve.

A penalty acts on the weights of xʲ, and on raw years at degree 20 their terms cancel to fifty
digits. There are few of them, so the extra digits cost about a millisecond a solve.
"""

import math
from contextlib import AbstractContextManager
from decimal import Context, Decimal, localcontext

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.regression.features import Numbers, StandIn
from playground.models.regression.lazy import lazy
from playground.models.regression.subproblem import first_zero, scattered
from playground.models.runtime import checkpoint

_SPARE_DIGITS = 25
_SMALLEST = 1e-300


def _decimals(values: Floats) -> Numbers:
    return np.asarray(np.frompyfunc(Decimal, 1, 1)(values))


def _floats(values: Numbers) -> Floats:
    return values.astype(float)


def _arithmetic(digits: int) -> AbstractContextManager[Context]:
    return localcontext(Context(prec=digits, traps=[]))


class PreciseColumns:
    """The reduced columns of Φ and their products, to as many digits as have been asked for."""

    def __init__(self, stand_in: StandIn, triangle: Floats, largest_norm: float) -> None:
        self._stand_in, self._triangle, self._largest_norm = stand_in, triangle, largest_norm
        self._known: _Columns | None = None

    def _resolving(self, least: float) -> "_Columns":
        """Columns whose products still resolve a singular value as small as `least`."""
        spread = math.log10(self._largest_norm or 1) - math.log10(max(_SMALLEST, least))
        digits = _SPARE_DIGITS + 2 * math.ceil(max(spread, 0))
        known = self._known
        if known is None or known.digits < digits:
            known = self._known = _Columns(self._stand_in, self._triangle, digits + 10)
        return known

    def subproblem(self, targets: Floats, active: Indices, damping: Floats) -> "PreciseSubproblem":
        # φ₀ is never small, so it needs no damping.
        least = damping[active > 0].min(initial=1)
        columns = self._resolving(least)
        return PreciseSubproblem(columns, targets, active, np.maximum(damping, _SMALLEST))

    def graded(self, least_singular_value: float) -> Floats:
        """L with LLᵀ = ΦΦᵀ: well conditioned but for its columns' falling scales.

        In that form float64 holds even the smallest singular values to full relative accuracy.
        """
        known = self._resolving(least_singular_value)
        with _arithmetic(known.digits):
            rest = known.columns @ known.columns.T
            factor = np.zeros(rest.shape)
            rows = np.arange(len(rest))
            for k in range(len(factor)):
                checkpoint()
                pivot = rest.diagonal().argmax()
                column = rest[pivot] / rest[pivot, pivot].sqrt()
                factor[rows, k] = _floats(column)
                others = np.arange(len(rows)) != pivot
                rows, column = rows[others], column[others]
                rest = rest[others][:, others] - np.outer(column, column)
        return factor


class _Columns:
    def __init__(self, stand_in: StandIn, triangle: Floats, digits: int) -> None:
        self.digits = digits
        size = stand_in.size
        with _arithmetic(digits):
            self.change = stand_in.from_weights(_decimals)
            factor = _decimals(triangle)
            # Both factors are upper triangular, which saves most of the products.
            self.columns = np.zeros(factor.shape, dtype=object)
            for i in range(len(factor)):
                self.columns[i, i:] = factor[i, i:] @ self.change[i:, i:]
            self.gram = np.zeros((size, size), dtype=object)
            for j in range(size):
                checkpoint()
                products = self.columns[: j + 1, j] @ self.columns[: j + 1, j:]
                self.gram[j, j:] = self.gram[j:, j] = products
        order = stand_in.order
        self.change, self.columns = self.change[:, order], self.columns[:, order]
        self.gram = self.gram[np.ix_(order, order)]


class PreciseSubproblem:
    """A `Subproblem` by Cholesky's method, with digits enough for the squared condition number."""

    rounding = 0.0

    def __init__(self, known: _Columns, targets: Floats, active: Indices, damping: Floats) -> None:
        checkpoint()
        self._known, self._active = known, active
        with _arithmetic(known.digits):
            self._targets = _decimals(targets)
            factor = known.gram[np.ix_(active, active)] + np.diag(_decimals(damping) ** 2)
            for i in range(len(active)):
                row = factor[i, i:] - factor[:i, i] @ factor[:i, i:]
                factor[i, i:] = row * (1 / row[0].sqrt())
            self._triangle = factor
            self._projected = self._forward(known.columns[:, active].T @ self._targets)

    def _forward(self, values: Numbers) -> Numbers:
        """T⁻ᵀ · values."""
        result, triangle = values.copy(), self._triangle
        for i in range(len(result)):
            result[i] = (result[i] - triangle[:i, i] @ result[:i]) / triangle[i, i]
        return result

    def _backward(self, values: Numbers) -> Numbers:
        """T⁻¹ · values."""
        result, triangle = values.copy(), self._triangle
        for i in reversed(range(len(result))):
            result[i] = (result[i] - triangle[i, i + 1 :] @ result[i + 1 :]) / triangle[i, i]
        return result

    def _weights(self, slope: Floats | None) -> Numbers:
        held_back = 0 if slope is None else self._forward(_decimals(slope))
        return self._backward(self._projected - held_back)

    @property
    def minimum(self) -> float:
        with _arithmetic(self._known.digits):
            return max(float(np.sum(self._targets**2) - np.sum(self._projected**2)) / 2, 0)

    @lazy
    def _root(self) -> Numbers:
        with _arithmetic(self._known.digits):
            return self._backward(np.eye(len(self._active), dtype=object))

    @lazy
    def root(self) -> Floats:
        return _floats(self._root)

    def root_coefficients(self) -> Floats:
        with _arithmetic(self._known.digits):
            return _floats(self._known.change[:, self._active] @ self._root)

    def weights(self, slope: Floats | None = None) -> Floats:
        with _arithmetic(self._known.digits):
            return _floats(self._weights(slope))

    def advance(self, start: Numbers, slope: Floats) -> tuple[Numbers, int | None]:
        # Weights that cancel each other reach zero in an order that float64 cannot tell.
        with _arithmetic(self._known.digits):
            return first_zero(_decimals(start), self._weights(slope), slope)

    def solution(self, slope: Floats | None = None) -> tuple[Floats, Floats]:
        with _arithmetic(self._known.digits):
            weights = self._weights(slope)
            coefficients = _floats(self._known.change[:, self._active] @ weights)
        return scattered(_floats(weights), self._active, len(coefficients)), coefficients

    def pull(self, slope: Floats) -> tuple[Floats, float]:
        columns = self._known.columns
        with _arithmetic(self._known.digits):
            residual = self._targets - columns[:, self._active] @ self._weights(slope)
            return _floats(residual @ columns), math.hypot(*_floats(residual))

    def substitutes(self) -> tuple[Floats, Floats]:
        gram, count = self._known.gram, len(self._active)
        others = np.setdiff1d(np.arange(len(gram)), self._active)
        imitations, misses = np.zeros((count, len(gram))), np.zeros(len(gram))
        imitations[np.arange(count), self._active] = 1
        with _arithmetic(self._known.digits):
            shares = self._forward(gram[np.ix_(self._active, others)])
            imitations[:, others] = _floats(self._backward(shares))
            misses[others] = _floats(gram[others, others] - (shares * shares).sum(axis=0))
        return imitations, misses
