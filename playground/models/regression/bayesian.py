"""Bayesian linear regression (§3.3), with the prior N(0, α⁻¹I) (3.52)."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, finite, frozen
from playground.models.regression.bases import Basis, inputs
from playground.models.regression.curve import Curve, shaped
from playground.models.regression.declarations import ALPHA_PARAMETER, BETA_PARAMETER
from playground.models.regression.design import Design, checked_data
from playground.models.regression.features import blocks, combine
from playground.models.regression.lazy import lazy
from playground.models.regression.subproblem import EPSILON
from playground.models.runtime import numerical
from playground.models.status import Status
from playground.text import tr


@dataclass(frozen=True, eq=False)
class BayesianFit(Curve):
    """The posterior N(m_N, S_N) (3.49), with m_N in `weights`. The outputs share α, β and S_N."""

    alpha: float
    beta: float
    # ln p(t | α, β) (3.86), summed over the outputs.
    log_evidence: float
    # The effective number of parameters (3.91).
    gamma: float
    # S_N = root · rootᵀ. It is triangular with a positive diagonal, so it is unique and continuous.
    root: Floats = field(repr=False)
    _root_coefficients: Floats = field(repr=False)

    @lazy
    @numerical
    def covariance(self) -> Floats:
        """S_N (3.54)."""
        return frozen(self.root @ self.root.T)

    def _spread(self, x: Floats) -> Floats:
        """φ(x)ᵀ · root, of shape (len(x), M)."""
        return combine(self._design.features, x, self._root_coefficients)

    @numerical
    def variance(self, x: ArrayLike) -> Floats:
        """The predictive variance σ²_N(x) (3.59), noise included."""
        x = inputs("x", x)
        variance = np.full(len(x), 1 / self.beta)
        for block in blocks(len(x), self.basis.size):
            variance[block] += np.square(self._spread(x[block])).sum(axis=1)
        return variance

    @numerical
    def equivalent_kernel(self, x: ArrayLike, x_other: ArrayLike) -> Floats:
        """k(x, x′) (3.62), of shape (len(x), len(x_other)). A single number counts as one point."""
        x, x_other = inputs("x", x), inputs("x_other", x_other)
        if len(x) > len(x_other):
            return self.equivalent_kernel(x_other, x).T
        coefficients = self.beta * self._root_coefficients @ self._spread(x).T
        return combine(self._design.features, x_other, coefficients).T

    @numerical
    def draw(self, x: ArrayLike, normals: ArrayLike) -> Floats:
        """Curves with weights m_N + root · normals, for standard normals of shape (M, count).

        The result has shape (len(x), count), or (len(x), K, count) for K outputs.
        """
        x, normals = inputs("x", x), finite("normals", normals)
        if normals.ndim != 2 or len(normals) != self.basis.size:
            raise ValueError(tr("normals must have one row for each weight."))
        departures = combine(self._design.features, x, self._root_coefficients @ normals)
        if self.t.ndim == 2:
            departures = departures[:, None, :]
        return self.predict(x)[..., None] + departures


@numerical
def fit_bayesian(
    x: ArrayLike, t: ArrayLike, basis: Basis, alpha: float, beta: float
) -> BayesianFit:
    """The posterior over the weights, for t of shape (N,) or (N, K). With no points, the prior."""
    alpha = ALPHA_PARAMETER.checked("alpha", alpha) or 0.0
    beta = BETA_PARAMETER.checked("beta", beta) or 0.0
    design = Design(*checked_data(x, t, basis))
    size, outputs = design.size, design.targets.shape[1]
    # The mode is ridge regression with λ = α/β (3.55).
    damping = math.sqrt(alpha / beta)
    if design.columns_in_range:
        ridge = design.subproblem(design.targets, np.arange(size), np.full(size, damping))
        weights, coefficients = ridge.solution()
        shrinkage = damping * ridge.root
        log_evidence = float(
            outputs * np.log(shrinkage.diagonal()).sum()
            + design.t.size / 2 * math.log(beta / (2 * math.pi))
            - beta * (ridge.minimum + design.unexplained.sum() / 2)
        )
        # Where only the prior holds a direction, it must stand clear of the rounding of Φ.
        blur = ridge.rounding * (design.norms @ np.abs(ridge.root)).max()
        if math.isfinite(log_evidence + coefficients.sum()) and blur < 1e13 * EPSILON:
            gamma = max(size - float(np.square(shrinkage).sum()), 0.0)
            return BayesianFit(
                Status.OK,
                shaped(design, weights),
                design,
                shaped(design, coefficients),
                alpha,
                beta,
                log_evidence,
                gamma,
                frozen(ridge.root / math.sqrt(beta)),
                frozen(ridge.root_coefficients() / math.sqrt(beta)),
            )
    mean = shaped(design, np.full((size, outputs), np.nan))
    root = frozen(np.full((size, size), np.nan))
    return BayesianFit(
        Status.BEYOND_PRECISION, mean, design, mean, alpha, beta, math.nan, math.nan, root, root
    )
