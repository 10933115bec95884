"""Sums of monomials to about twice float64's digits, by the same arithmetic on every processor.

A number is a pair (high, low) of floats, whose sum is never formed.
"""

import math

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.definitions import EPS
from playground.models.runtime import checkpoint

_BATCH = 512
_SPLITTER = 2.0**27 + 1  # parts 53 bits into halves whose products are exact
ERROR = (_BATCH * EPS) ** 2  # of a moment, relative to the sum of its terms' sizes

Pair = tuple[Floats, Floats]


def moments(points: Floats, origin: Floats, exponents: Indices, weights: Floats) -> Floats:
    """Σ weightₙ × monomial of (xₙ − origin), for each row of `exponents`."""
    parts: list[Floats] = [np.zeros(len(exponents))]
    for first in range(0, len(points), _BATCH):
        checkpoint()
        batch = slice(first, first + _BATCH)
        high, low = _powers(_difference(points[batch].T, origin[:, None]), int(exponents.max()))
        terms = weights[batch], np.zeros(1)
        for axis, powers in enumerate(exponents.T):
            terms = _product(terms, (high[powers, axis], low[powers, axis]))
        parts += _row_sums(terms)
    table = np.column_stack(parts)
    if not np.isfinite(np.abs(table).sum()):  # fsum would raise
        return np.full(len(exponents), np.nan)
    return np.array([math.fsum(row) for row in table.tolist()])


def _difference(a: Floats, b: Floats) -> Pair:
    high = a - b
    taken = high - a
    return high, (a - (high - taken)) - (b + taken)


def _halves(a: Floats) -> Pair:
    scaled = _SPLITTER * a
    high = scaled - (scaled - a)
    return high, a - high


def _product(a: Pair, b: Pair) -> Pair:
    high = a[0] * b[0]
    (a1, a2), (b1, b2) = _halves(a[0]), _halves(b[0])
    lost = ((a1 * b1 - high) + a1 * b2 + a2 * b1) + a2 * b2
    return high, lost + (a[0] * b[1] + a[1] * b[0])


def _powers(base: Pair, degree: int) -> Pair:
    high, low = np.zeros((2, degree + 1, *base[0].shape))
    high[0], high[1], low[1] = 1, *base
    for power in range(1, degree):
        high[power + 1], low[power + 1] = _product((high[power], low[power]), base)
    return high, low


def _row_sums(terms: Pair) -> Pair:
    """Rounded to one unit, the terms add up exactly. What that leaves out is small."""
    high, low = terms
    pivot = np.ldexp(2.0, np.frexp(np.abs(high).sum(axis=1, keepdims=True))[1])
    rounded = (high + pivot) - pivot
    return rounded.sum(axis=1), (high - rounded + low).sum(axis=1)
