"""Maximum likelihood, with any penalty (§3.1)."""

import math
from typing import Annotated, Self

from msgspec.structs import replace

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.methods.base.regression import BasisMethod
from playground.models.arrays import Floats
from playground.models.regression import (
    LAMBDA_PARAMETER,
    PENALIZE_BIAS_PARAMETER,
    Q_PARAMETER,
    RegressionFit,
    fit_regression,
)
from playground.text import number, tr, translatable

_SQUARES = r"\frac{1}{2}\|\mathbf{t}-\boldsymbol{\Phi}\mathbf{w}\|^2"


class LeastSquares(BasisMethod[RegressionFit], frozen=True, tag="least_squares"):
    title = translatable("Least squares")
    function = fit_regression
    reported = (
        *("weights", "rms", "beta", "log_likelihood", "error", "objective"),
        *("rank", "underdetermined", "proved_global"),
    )

    lam: Annotated[float, LAMBDA_PARAMETER] = 0.0
    q: Annotated[float, Q_PARAMETER] = 2.0
    penalize_bias: Annotated[bool, PENALIZE_BIAS_PARAMETER] = True

    def applies(self, name: str) -> bool:
        return self.lam > 0 if name in ("q", "penalize_bias") else super().applies(name)

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> RegressionFit:
        start = start if isinstance(start, RegressionFit) else None
        return fit_regression(inputs, targets, **self.arguments(), start=start)

    def for_points(self, are_own: bool) -> Self:
        # Measurements seldom lie around zero, and a penalty on w₀ would pull the curve there.
        return replace(self, penalize_bias=not are_own)

    @property
    def is_scale_free(self) -> bool:
        return super().is_scale_free or not self.lam

    @property
    def is_linear(self) -> bool:
        return not self.lam or self.q == 2

    @property
    def penalised_sum(self) -> str:
        """Σ|wⱼ|^q over the weights that are charged, in LaTeX."""
        return r"\sum_j|w_j|^q" if self.penalize_bias else r"\sum_{j\geq 1}|w_j|^q"

    @property
    def is_plain_ridge(self) -> bool:
        return self.q == 2 and self.penalize_bias

    def objective(self) -> Equation:
        """What is minimised once λ is above zero."""
        if self.is_plain_ridge:
            return Equation(_SQUARES + r"+\frac{\lambda}{2}\mathbf{w}^\mathrm{T}\mathbf{w}", "3.27")
        return Equation(_SQUARES + r"+\frac{\lambda}{2}" + self.penalised_sum, "3.29")

    def equations(self) -> list[Equation]:
        # In the model's place, as a third could wrap and resize the canvas under a drag of λ.
        model, *basis = super().equations()
        return [self.objective() if self.lam else model, *basis]

    def band(self, fit: RegressionFit, xs: Floats) -> tuple[float, str]:
        return (fit.beta**-0.5 if fit.beta > 0 else math.inf), "± 1/√β"

    def facts(self, fit: RegressionFit, scaling: Scaling) -> list[str]:
        facts = [f"β_ML = {number(fit.beta)}"]
        if fit.underdetermined and not fit.lam:
            sizes = {"rank": fit.rank, "size": fit.basis.size}
            facts.append(tr("underdetermined (rank {rank} of {size}): smallest w shown", **sizes))
        if not fit.proved_global:
            facts.append(tr("a local optimum"))
        return facts
