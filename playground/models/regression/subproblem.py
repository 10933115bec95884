"""The step that every penalised solver repeats: damped least squares on some of the weights."""

from typing import Protocol

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.regression.factor import upper_factor
from playground.models.regression.features import Numbers
from playground.models.regression.lazy import lazy

EPSILON = float(np.finfo(float).eps)


class Subproblem(Protocol):
    """Minimise ½‖targets − Φw‖² + ½‖damping · w‖² + slope · w, with the inactive weights at zero.

    T is the triangular factor of the Hessian, TᵀT = ΦᵀΦ + damping², with a positive diagonal.
    Solvers never multiply Φ by weights themselves, as that sum may cancel to nothing.
    """

    @property
    def rounding(self) -> float:
        """The relative change in Φ's columns for which the answers are exact."""

    @property
    def minimum(self) -> float:
        """The least value when there is no slope, summed over the outputs."""

    @property
    def root(self) -> Floats:
        """T⁻¹."""

    def root_coefficients(self) -> Floats:
        """The columns of T⁻¹ as coefficients of the features."""

    def weights(self, slope: Floats | None = None) -> Floats:
        """The active weights at the minimum."""

    def advance(self, start: Numbers, slope: Floats) -> tuple[Numbers, int | None]:
        """`first_zero` on the way from `start` to the minimum, keeping the signs of `slope`."""

    def solution(self, slope: Floats | None = None) -> tuple[Floats, Floats]:
        """All M weights at the minimum, and the coefficients of the features for their curve."""

    def pull(self, slope: Floats) -> tuple[Floats, float]:
        """Φᵀ(t − y) for all M weights at the minimum, and ‖t − y‖."""

    def substitutes(self) -> tuple[Floats, Floats]:
        """The active weights that best imitate each of the M columns, and the squared misses."""


def first_zero(start: Numbers, aim: Numbers, signs: Floats) -> tuple[Numbers, int | None]:
    """Go from `start` towards `aim` until a weight loses its sign: the place, and which weight.

    A sign of 0 marks a weight that may pass through zero.
    """
    crossing = np.flatnonzero(np.where(signs > 0, aim <= 0, aim >= 0) & (signs != 0))
    if not len(crossing):
        return aim, None
    shares = start[crossing] / (start[crossing] - aim[crossing])
    shares = np.where(shares > 0, shares, 0)
    first = shares.argmin()
    return start + shares[first] * (aim - start), int(crossing[first])


def scattered(values: Floats, active: Indices, size: int) -> Floats:
    """`values` in the active rows, and zeros in the others."""
    whole = np.zeros((size, *values.shape[1:]))
    whole[active] = values
    return whole


class RoundedSubproblem:
    """A `Subproblem` in float64, by a QR factorisation. Every damping is positive."""

    rounding = EPSILON

    def __init__(
        self,
        columns: Floats,
        to_coefficients: Floats | None,
        targets: Floats,
        active: Indices,
        damping: Floats,
    ) -> None:
        self._columns, self._to_coefficients, self._active = columns, to_coefficients, active
        count, width = len(active), len(active) + (targets.shape[1] if targets.ndim == 2 else 1)
        # With the damping on top, heavily damped weights keep their relative accuracy.
        stack = np.zeros((count + len(columns), width), order="F")
        np.fill_diagonal(stack[:count], damping)
        stack[count:, :count] = columns[:, active]
        stack[count:, count:] = targets if targets.ndim == 2 else targets[:, None]
        self._stack = stack
        factor = upper_factor(stack)
        self._triangle = factor[:count, :count]
        self._projected = factor[:count, count:] if targets.ndim == 2 else factor[:count, count]
        self._missed = factor[count:, count:]

    @property
    def minimum(self) -> float:
        return float(np.square(self._missed).sum() / 2)

    @property
    def _signs(self) -> Floats:
        return np.sign(self._triangle.diagonal())

    @lazy
    def root(self) -> Floats:
        return np.asarray(np.linalg.inv(self._triangle) * self._signs)

    def condition(self, norms: Floats) -> float:
        """How much the rounding of columns with these norms is magnified in the curve."""
        return float(np.abs(norms @ np.abs(self.root)).max(initial=0))

    def _coefficients(self, weights: Floats) -> Floats:
        return weights if self._to_coefficients is None else self._to_coefficients @ weights

    def root_coefficients(self) -> Floats:
        return self._coefficients(scattered(self.root, self._active, self._columns.shape[1]))

    def _held_back(self, slope: Floats) -> Floats:
        """T⁻ᵀ · slope. Reversed, Tᵀ is upper triangular too, so `solve` only substitutes."""
        return np.asarray(np.linalg.solve(self._triangle.T[::-1, ::-1], slope[::-1])[::-1], float)

    def weights(self, slope: Floats | None = None) -> Floats:
        aim = self._projected if slope is None else self._projected - self._held_back(slope)
        return np.asarray(np.linalg.solve(self._triangle, aim), dtype=float)

    def advance(self, start: Numbers, slope: Floats) -> tuple[Numbers, int | None]:
        return first_zero(start.astype(float), self.weights(slope), slope)

    def solution(self, slope: Floats | None = None) -> tuple[Floats, Floats]:
        weights = scattered(self.weights(slope), self._active, self._columns.shape[1])
        return weights, self._coefficients(weights)

    @lazy
    def _orthogonal(self) -> Floats:
        return np.linalg.qr(self._stack).Q

    def pull(self, slope: Floats) -> tuple[Floats, float]:
        along = np.concatenate([self._held_back(slope), self._missed[0]])
        residual = self._orthogonal[len(self._active) :] @ along
        return residual @ self._columns, float(np.sqrt(along @ along))

    def substitutes(self) -> tuple[Floats, Floats]:
        count = len(self._active)
        span = self._orthogonal[count:, :count] * self._signs
        shares = span.T @ self._columns
        return self.root @ shares, np.square(self._columns - span @ shares).sum(axis=0)
