"""Kernel sums Σ βₙ k(x, xₙ) through explicit features, for the linear and polynomial kernels."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels import double_double
from playground.models.kernels.definitions import (
    EPS,
    LinearKernel,
    PolynomialKernel,
    monomials,
    powers_of,
)

_BATCH = 4096


@lru_cache(maxsize=32)
def _terms(kernel: LinearKernel | PolynomialKernel, dimensions: int) -> tuple[Indices, Floats]:
    """Each monomial's exponents, and its factor in the kernel."""
    terms = kernel.terms(dimensions)
    return np.array(list(terms)), np.array(list(terms.values()))


@dataclass(frozen=True, eq=False)
class Polynomial:
    """Σ coefficient × monomial of (x − origin)."""

    origin: Floats
    exponents: Indices
    coefficients: Floats
    weights: Floats  # w, of the book's features
    values: Floats  # at its own points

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

    # Past this Σ |βₙ| k(xₙ, xₙ), the weights' last digits move y by a hundredth.
    capacity = 0.02 / EPS
    width = np.inf

    def __init__(self, kernel: LinearKernel | PolynomialKernel, points: Floats) -> None:
        self._points = points
        self._exponents, self._factors = _terms(kernel, points.shape[1])
        self._roots = np.sqrt(self._factors)
        centre = np.full(len(points), 1 / len(points)) @ points
        # As Σ β = 0, moving the origin changes only the bias of a linear machine.
        self._origin = centre if isinstance(kernel, LinearKernel) else np.zeros_like(centre)
        table = monomials(np.vstack([points, centre]) - self._origin, self._exponents)
        self._table, self._centre = table[:, :-1], table[:, -1:]
        self.rank = len(table)
        self._sizes = np.abs(self._table)
        self._steps = 2.0 + int(self._exponents.max())  # roundings on the way to a term

    def features(self, rows: Indices, *, centred: bool = True) -> Floats:
        """φ, less that of the points' centre: this keeps the Gram matrix's entries small."""
        return (self._table.take(rows, axis=1) - centred * self._centre).T * self._roots

    def evaluate(self, weights: Floats, allowance: float) -> tuple[Polynomial, Floats | float]:
        """The sum and its rounding errors, with twice the digits if those pass `allowance`."""
        gross = self._steps * self._factors * (self._sizes @ np.abs(weights))
        coefficients = self._factors * (self._table @ weights)
        rounding = EPS * gross @ self._sizes
        if rounding.max() > allowance:
            rows = weights.nonzero()[0]
            coefficients = self._factors * double_double.moments(
                self._points[rows], self._origin, self._exponents, weights[rows]
            )
            errors = double_double.ERROR * gross + EPS * self._steps * np.abs(coefficients)
            rounding = errors @ self._sizes
        values = coefficients @ self._table
        if np.abs(values).max() <= allowance and (np.abs(coefficients) <= 1e-9 * gross).all():
            # The terms cancel: w = 0. What is left of it would draw a boundary out of nothing.
            rounding = rounding + np.abs(values)
            coefficients, values = np.zeros_like(gross), np.zeros_like(values)
        w = np.divide(coefficients, self._roots, out=np.zeros_like(gross), where=self._roots > 0)
        return Polynomial(self._origin, self._exponents, coefficients, w, values), rounding

    def resolution(self, weights: Floats) -> float:
        """How far the last digits of these weights can move the sums at their own points."""
        gross = self._factors * (self._sizes @ np.abs(weights))
        return 4 * EPS * float((gross @ self._sizes[:, weights != 0]).max(initial=0))
