"""Kernel sums Σ βₙ k(x, xₙ) through explicit features, for the linear and polynomial kernels."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from playground.models.arrays import Floats, Indices
from playground.models.kernels.definitions import (
    LinearKernel,
    PolynomialKernel,
    monomials,
    powers_of,
)
from playground.models.runtime import checkpoint
from playground.models.svm.solver.systems import Factored, System, Whole

EPS = float(np.finfo(np.float64).eps)
_EXTENDED_EPS = float(np.finfo(np.longdouble).eps)  # the same as EPS on some processors
_BATCH = 4096


@lru_cache(maxsize=32)
def _terms(kernel: LinearKernel | PolynomialKernel, dimensions: int) -> tuple[Indices, Floats]:
    """Each monomial's exponents and, in extended precision, its factor in the kernel."""
    exponents = np.array(list(kernel.terms(dimensions)))
    if isinstance(kernel, LinearKernel):
        return exponents, np.ones(dimensions, np.longdouble)
    counts = PolynomialKernel(kernel.degree, 1.0).terms(dimensions)
    lifts = np.longdouble(kernel.offset) ** (kernel.degree - exponents.sum(axis=1))
    return exponents, lifts * [counts[tuple(powers)] for powers in exponents]


@dataclass(frozen=True, eq=False)
class Polynomial:
    """Σ coefficient × monomial of (x − origin)."""

    origin: Floats
    exponents: Indices
    coefficients: Floats
    weights: Floats  # w, of the book's features

    @property
    def at_zero(self) -> float:
        """The value at x = 0 less wᵀφ(0): what moving the origin has added to the bias."""
        return -float(self.coefficients @ self.origin) if self.origin.any() else 0.0

    def at(self, points: Floats) -> Floats:
        values = np.empty(len(points))
        for first in range(0, len(points), _BATCH):
            batch = slice(first, first + _BATCH)
            values[batch] = self.coefficients @ monomials(
                points[batch] - self.origin, self.exponents
            )
        return values

    def grid(self, xs: Floats, ys: Floats, bias: float) -> Floats:
        degree = int(self.exponents.max())
        table = np.zeros((degree + 1, degree + 1))
        table[self.exponents[:, 1], self.exponents[:, 0]] = self.coefficients
        table[0, 0] += bias
        across, up = powers_of(xs - self.origin[0], degree), powers_of(ys - self.origin[1], degree)
        return up.T @ (table @ across)


class PolynomialSums:
    """The sums at fixed points, for changing weights β that add up to zero."""

    # Past this Σ |βₙ| k(xₙ, xₙ), not even extended precision certifies a fit.
    capacity = 1e-5 / _EXTENDED_EPS
    reach = np.inf

    def __init__(self, kernel: LinearKernel | PolynomialKernel, points: Floats) -> None:
        self._points = points
        self._exponents, self._exact_factors = _terms(kernel, points.shape[1])
        self._factors = self._exact_factors.astype(np.float64)
        centre = np.full(len(points), 1 / len(points)) @ points
        # As Σ β = 0, moving the origin changes only the bias of a linear machine.
        self._origin = centre if isinstance(kernel, LinearKernel) else np.zeros_like(centre)
        table = monomials(np.vstack([points, centre]) - self._origin, self._exponents)
        self._table, self._centre = table[:, :-1], table[:, -1:]
        self.rank = len(table)
        self._sizes = np.abs(self._table)
        self._coefficients = np.zeros(len(self._factors))
        self._steps = 2.0 + int(self._exponents.max())  # roundings on the way to a term

    def features(self, rows: Indices) -> Floats:
        """φ less that of the points' centre, which keeps the Gram matrix's entries small."""
        return (self._table.take(rows, axis=1) - self._centre).T * np.sqrt(self._factors)

    def system(self, rows: Indices, members: Floats, precision: float) -> System:
        """For the Gram matrix of these rows, which is exact whatever `precision` is asked."""
        features = self.features(rows)
        if len(rows) > 2 * self.rank + 100:
            return Factored(features, members)
        return Whole(features @ features.T.copy(), members)

    def evaluate(self, weights: Floats, allowance: float) -> tuple[Floats, Floats | float]:
        """The sums and their rounding errors; extended precision if those pass `allowance`."""
        gross = self._steps * self._factors * (self._sizes @ np.abs(weights))
        self._coefficients = self._factors * (self._table @ weights)
        rounding = EPS * gross @ self._sizes
        if rounding.max() > allowance:
            self._coefficients = (self._exact_factors * self._moments(weights)).astype(np.float64)
            errors = _EXTENDED_EPS * gross + EPS * self._steps * np.abs(self._coefficients)
            rounding = errors @ self._sizes
        values = self._coefficients @ self._table
        if (np.abs(self._coefficients) <= 1e-9 * gross).all() and np.abs(values).max() <= allowance:
            # The terms cancel: w = 0. What is left of it would draw a boundary out of nothing.
            self._coefficients = np.zeros_like(gross)
            return np.zeros_like(values), rounding + np.abs(values)
        return values, rounding

    def grain(self, weights: Floats) -> float:
        """How far the last digits of these weights can move the sums at their own points."""
        reach = self._factors * (self._sizes @ np.abs(weights))
        return 4 * EPS * float((reach @ self._sizes[:, weights != 0]).max(initial=0))

    def _moments(self, weights: Floats) -> NDArray[np.longdouble]:
        support = weights.nonzero()[0]
        total = np.zeros(len(self._factors), np.longdouble)
        for first in range(0, len(support), _BATCH):
            checkpoint()
            rows = support[first : first + _BATCH]
            points = self._points[rows].astype(np.longdouble) - self._origin
            terms = monomials(points, self._exponents)
            terms *= weights[rows]
            total += terms.sum(axis=1)
        return total

    def function(self) -> Polynomial:
        """The sum that was last evaluated, as a function of x."""
        roots = np.sqrt(self._factors)
        weights = np.divide(self._coefficients, roots, out=np.zeros_like(roots), where=roots > 0)
        return Polynomial(self._origin, self._exponents, self._coefficients, weights)
