"""The one factorisation of the data. Whatever follows it works on at most M rows."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices, finite
from playground.models.parameters import Variant
from playground.models.regression.bases import BASES, Basis, CustomBasis, inputs
from playground.models.regression.factor import factorise, factorise_independent
from playground.models.regression.features import Features, NewtonForm, StandIn
from playground.models.regression.lazy import lazy
from playground.models.regression.precise import PreciseColumns
from playground.models.regression.subproblem import (
    EPSILON,
    RoundedSubproblem,
    Subproblem,
)
from playground.models.regression.typed_form import TypedForm
from playground.text import tr

# Directions in which Φ is smaller than this, relative to its largest, do not count in its rank.
_RANK_CUTOFF = 1e-12
# Up to this condition number, float64 keeps seven digits of a polynomial's curve.
_TRUSTED_CONDITION = 1e9


def checked_data(x: ArrayLike, t: ArrayLike, basis: Basis) -> tuple[Floats, Floats, Basis]:
    """Read-only copies of a caller's points, and the basis placed on them."""
    Variant("", "", BASES).checked("basis", basis)
    x, t = inputs("x", x), finite("t", t)
    if t.ndim not in (1, 2) or len(t) != len(x) or t.shape[1:] == (0,):
        raise ValueError(tr("t must have one number, or one row of numbers, for each x."))
    if fault := basis.fault(x):
        raise ValueError(fault)
    return x, t, basis.placed(x)


@dataclass(frozen=True, eq=False)
class Spectrum:
    """Φ's singular values, largest first, and the targets along its left singular vectors."""

    values: Floats
    left: Floats
    targets: Floats
    # The right singular vectors as columns, unless float64 cannot hold the weights through them.
    directions: Floats | None


class Design:
    """‖t − Φw‖² = ‖targets − columns · w‖² + unexplained, for each output.

    `triangle` is R of the features' QR factorisation. It equals `columns` except for polynomials
    and typed terms, whose features are a stand-in, with coefficients of their own.
    """

    def __init__(self, x: Floats, t: Floats, basis: Basis) -> None:
        self.x, self.t, self.basis, self.size = x, t, basis, basis.size
        outputs = t if t.ndim == 2 else t[:, None]
        self.stand_in: StandIn | None = None
        if isinstance(basis, CustomBasis):
            self.stand_in, factor = TypedForm.factorised(basis.functions, x, outputs)
            rows = self.stand_in.rank
        elif basis.is_powers:
            self.stand_in = NewtonForm.through(x, self.size)
            factor, rows = factorise(self.stand_in, x, outputs), self.stand_in.rank
        else:
            factor, rows = factorise_independent(basis, x, outputs)
        self.features: Features = self.stand_in or basis
        self.triangle = factor[:rows, : self.size]
        self.targets = factor[:rows, self.size :]
        self.unexplained: Floats = np.square(factor[rows:, self.size :]).sum(axis=0)
        self.power = float(np.square(factor[:, self.size :]).sum())  # ‖t‖²
        self.in_range = math.isfinite(self.power + factor.sum())

    @lazy
    def to_coefficients(self) -> Floats | None:
        stand_in = self.stand_in
        return stand_in.from_weights(np.asarray)[:, stand_in.order] if stand_in else None

    @lazy
    def columns(self) -> Floats:
        change = self.to_coefficients
        return self.triangle if change is None else self.triangle @ change

    @lazy
    def norms(self) -> Floats:
        if self.stand_in:  # squares of high powers may overflow
            return np.asarray(np.hypot.reduce(self.columns, axis=0, initial=0))
        return np.asarray(np.linalg.norm(self.columns, axis=0))

    @property
    def columns_in_range(self) -> bool:
        return self.in_range and bool(self.norms.max() < 1e280)

    def negligible(self, squared_error: float) -> bool:
        """Whether a sum of squared residuals is no more than the rounding of the targets."""
        return squared_error <= (32 * EPSILON) ** 2 * self.power

    @lazy
    def _precise(self) -> PreciseColumns:
        assert self.stand_in
        return PreciseColumns(self.stand_in, self.triangle, self.norms.max())

    def subproblem(
        self, targets: Floats, active: Indices, damping: Floats, precise: bool = False
    ) -> Subproblem:
        """Damped least squares on the `active` weights, with as many digits as it needs."""
        if not (precise and self.stand_in):
            norms = self.norms[active]
            # Damping below the rounding of a column would let that rounding fit the noise.
            least = np.maximum(damping, 32 * EPSILON * norms + 1e-290)
            rounded = RoundedSubproblem(self.columns, self.to_coefficients, targets, active, least)
            if not self.stand_in or rounded.condition(norms) < _TRUSTED_CONDITION:
                return rounded
        return self._precise.subproblem(targets, active, damping)

    @lazy
    def _least_singular_value(self) -> float:
        """A close lower bound on the least singular value of Φ that is not zero."""
        assert self.stand_in
        rank = self.stand_in.rank
        inverse = self.stand_in.to_weights()[:, :rank] @ np.linalg.inv(self.triangle[:, :rank])
        return float(1 / (rank * np.abs(inverse).max()))

    @lazy
    def spectrum(self) -> Spectrum:
        left, values, right = np.linalg.svd(self.columns, full_matrices=False)
        if not self.stand_in or values[0] < _TRUSTED_CONDITION * values[-1]:
            return Spectrum(values, left, left.T @ self.targets, right.T)
        graded = self._precise.graded(self._least_singular_value)
        left, values, _ = np.linalg.svd(graded)
        return Spectrum(values, left, left.T @ self.targets, None)

    @lazy
    def rank(self) -> int:
        if self.stand_in:
            return self.stand_in.rank
        if not len(self.triangle) or not self.in_range:
            return 0
        # An inverse is much cheaper than singular values, and usually settles it.
        if len(self.triangle) == self.size and self.triangle.diagonal().all():
            bound = np.linalg.norm(self.triangle) * np.linalg.norm(np.linalg.inv(self.triangle))
            if bound * _RANK_CUTOFF < 1:
                return self.size
        values = self.spectrum.values
        return int(np.count_nonzero(values > _RANK_CUTOFF * values[0]))

    def least_squares(self, targets: Floats) -> tuple[Floats, Floats]:
        """Φ†T (3.34) for reduced targets: as weights, and as coefficients of the features."""
        if self.rank == self.size:
            coefficients = np.asarray(np.linalg.solve(self.triangle, targets), dtype=float)
            weights = self.stand_in.to_weights() @ coefficients if self.stand_in else coefficients
            return weights, coefficients
        if self.stand_in:
            # The least norm is the limit of ridge regression as λ → 0.
            damping = np.full(self.size, 1e-10 * self._least_singular_value)
            ridge = self.subproblem(targets, np.arange(self.size), damping, precise=True)
            return ridge.solution()
        spectrum, rank = self.spectrum, self.rank
        assert spectrum.directions is not None
        along = spectrum.left[:, :rank].T @ targets / spectrum.values[:rank, None]
        weights = spectrum.directions[:, :rank] @ along
        return weights, weights

    def ridges(self, lams: Floats, penalize_bias: bool) -> dict[float, tuple[Floats, Floats]]:
        """Ridge weights and coefficients from one SVD, at those λ that it resolves."""
        if not (len(self.x) and self.columns_in_range):
            return {}
        # Only the first row involves w₀, so an exempt bias fits that row exactly (3.19).
        first = 0 if penalize_bias else 1
        left, values, right = np.linalg.svd(self.columns[first:, first:], full_matrices=False)
        lams = lams[np.sqrt(lams) * _TRUSTED_CONDITION > 100 * self.norms.max()]
        filters = values / (values**2 + lams[:, None])
        weights = np.zeros((len(lams), self.size, self.targets.shape[1]))
        weights[:, first:] = right.T @ (filters[:, :, None] * (left.T @ self.targets[first:]))
        if not penalize_bias:
            weights[:, 0] = (self.targets[0] - self.columns[0] @ weights) / self.columns[0, 0]
        change = self.to_coefficients
        coefficients = weights if change is None else change @ weights
        return dict(zip(lams.tolist(), zip(weights, coefficients, strict=True), strict=True))
