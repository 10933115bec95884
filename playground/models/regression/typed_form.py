"""A well-conditioned stand-in for typed terms, which may have any size and repeat each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.expressions import Term
from playground.models.expressions.tree import monomial, rounding_error
from playground.models.regression.factor import factorise, upper_factor
from playground.models.regression.features import NewtonForm, Numbers
from playground.models.regression.subproblem import EPSILON

# A term counts in the rank when what the others leave of it is this many times its rounding.
_CLEAR_OF_ROUNDING = 4e3
# The size of a term's rounding is judged on about this many points.
_SAMPLE = 200
# A smaller term counts as zero, as the square of its weight would overflow.
_LEAST = 1e-140


@dataclass(frozen=True, eq=False)
class _Columns:
    """The Newton form in place of the powers 1, x, …, xᵈ, and then the other terms as they are."""

    newton: NewtonForm
    # The factor that each power was typed with.
    factors: Floats
    others: Sequence[Term]
    # The j of each column's weight.
    weights: Indices

    @classmethod
    def of(cls, terms: Sequence[Term], x: Floats) -> Self:
        powers = {0.0: (0, 1.0)}
        for j, term in enumerate(terms, 1):
            factor, power = monomial(term.tree) or (0, 0)
            if 1e-100 < abs(factor) < 1e100:
                powers.setdefault(power, (j, factor))
        size = next(k for k in range(len(powers) + 1) if k not in powers)
        first, factors = zip(*(powers[k] for k in range(size)), strict=True)
        rest = [j for j in range(1, len(terms) + 1) if j not in first]
        others = [terms[j - 1] for j in rest]
        return cls(
            NewtonForm.through(x, size), np.array(factors), others, np.array([*first, *rest])
        )

    @property
    def size(self) -> int:
        return len(self.weights)

    def fill(self, x: Floats, rows: Floats) -> None:
        self.newton.fill(x, rows[: self.newton.size])
        for row, term in zip(rows[self.newton.size :], self.others, strict=True):
            row[:] = term(x)

    def rounding(self, x: Floats, factor: Floats) -> Floats:
        """The length of each column's rounding error."""
        sample = x[:: 1 + len(x) // _SAMPLE]
        errors: Floats = EPSILON * np.hypot.reduce(factor[:, : self.size], axis=0, initial=0)
        for k, term in enumerate(self.others, self.newton.size):
            length = np.hypot.reduce(rounding_error(term.tree, sample), initial=0)
            errors[k] = np.fmax(errors[k], length * np.sqrt(len(x) / max(len(sample), 1)))
        return np.maximum(errors, _LEAST)


def _imitation(factor: Floats, among: list[int], k: int) -> tuple[Floats, float]:
    """The shares of some independent columns that come closest to column k, and the miss."""
    n, triangle = len(among), upper_factor(factor[:, [*among, k]])
    shares = np.linalg.solve(triangle[:n, :n], triangle[:n, n])
    return np.asarray(shares, float), float(np.abs(triangle[n:, n]).sum())


def _eliminate(
    columns: _Columns, factor: Floats, rounding: Floats
) -> tuple[list[int], Floats, Floats]:
    """The independent columns; and for each other one, its shares of those and what it may miss."""
    kept, lengths = list(range(columns.newton.rank)), np.hypot.reduce(factor, axis=0, initial=0)
    shares, slack = np.zeros((columns.size, columns.size)), np.zeros(columns.size)
    for k in range(columns.newton.size, columns.size if kept else 0):
        share, miss = _imitation(factor, kept, k)
        doubt = _CLEAR_OF_ROUNDING * (rounding[k] + np.abs(share) @ rounding[kept])
        if miss > doubt:
            kept.append(k)
            continue
        # Shares that only imitate rounding would draw weight to a term that is not there.
        needed = np.array(kept)[np.abs(share) * lengths[kept] > doubt].tolist()
        fewer, miss = _imitation(factor, needed, k)
        if miss <= 2 * doubt:
            shares[needed, k] = fewer
        else:
            shares[kept, k] = share
        slack[k] = 2 * doubt
    return kept, shares, slack


@dataclass(frozen=True, eq=False)
class TypedForm:
    """As in the Newton form, the first `rank` features are independent at the points.

    Each of the rest is a term less its imitation by those, and so is zero at every point.
    """

    _columns: _Columns
    # The column behind each feature.
    _sources: Indices
    _shares: Floats
    _slack: Floats
    rank: int

    @classmethod
    def factorised(cls, terms: Sequence[Term], x: Floats, t: Floats) -> tuple[Self, Floats]:
        """The form, and R of the QR factorisation of [its features | t]."""
        columns = _Columns.of(terms, x)
        factor, size = factorise(columns, x, t), columns.size
        kept, shares, slack = _eliminate(columns, factor, columns.rounding(x, factor))
        sources = np.array(kept + [k for k in range(size) if k not in kept])
        if len(kept) < size and len(x):
            factor = upper_factor(np.hstack([factor[:, kept], factor[:, size:]]))
            factor = np.insert(factor, [len(kept)] * (size - len(kept)), 0, axis=1)
        return cls(columns, sources, shares, slack, len(kept)), factor

    @property
    def size(self) -> int:
        return self._columns.size

    @property
    def order(self) -> Indices:
        return np.argsort(self._columns.weights[self._sources])

    def fill(self, x: Floats, rows: Floats) -> None:
        self._columns.fill(x, rows)
        if self.rank < self.size:
            rest = self._sources[self.rank :]
            left = rows[rest] - self._shares[:, rest].T @ rows
            rows[: self.rank] = rows[self._sources[: self.rank]]
            rows[self.rank :] = np.where(np.abs(left) <= self._slack[rest, None], 0, left)

    def to_weights(self) -> Floats:
        columns, powers = self._columns, self._columns.newton.size
        change = np.eye(self.size) - self._shares
        change[:powers] = columns.newton.to_weights() / columns.factors[:, None] @ change[:powers]
        return change[np.ix_(np.argsort(columns.weights), self._sources)]

    def from_weights(self, convert: Callable[[Floats], Numbers]) -> Numbers:
        columns, powers = self._columns, self._columns.newton.size
        change = convert(np.eye(self.size) + self._shares)
        change[:powers, :powers] = columns.newton.from_weights(convert) * convert(columns.factors)
        return change[np.ix_(self._sources, self._sources)]
