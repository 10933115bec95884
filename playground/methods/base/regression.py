"""Methods that fit a curve."""

import dataclasses
from typing import Annotated, ClassVar, Self, TypeVar

import numpy as np
from msgspec.structs import replace

from playground.graphics.figures import Equation
from playground.methods.base.features import Feature
from playground.methods.base.method import Method
from playground.models.arrays import Floats, Mask
from playground.models.fits import Regressor, Uncertain
from playground.models.parameters import Variant
from playground.models.regression import BASES, BETA_PARAMETER, Basis, CustomBasis, PolynomialBasis
from playground.models.regression.curve import Curve
from playground.text import translatable

R = TypeVar("R", bound=Regressor)
C = TypeVar("C", bound=Curve)

_LINEAR_MODEL = Equation(r"y(x,\mathbf{w})=\sum_{j=0}^{M-1}w_j\,\phi_j(x)", "3.3")
NOISE_PARAMETER = dataclasses.replace(BETA_PARAMETER, optional=True)
BASIS_PARAMETER = Variant(
    translatable("Basis"), translatable("The functions φⱼ that are added up."), BASES
)


class RegressionMethod(Method[R], frozen=True):
    """It fits x of shape (N,) to t of shape (N,), or (N, K) if it `shares_outputs`."""

    task = "regression"
    inputs = 1
    # Otherwise it fits the chosen output alone.
    shares_outputs: ClassVar[bool] = False

    @property
    def is_linear(self) -> bool:
        """Whether, once settled, its curve is linear in the targets."""
        return False

    def band(self, fit: R, xs: Floats) -> tuple[Floats | float, str] | None:
        """Its half-width and its name."""
        return (np.sqrt(fit.variance(xs)), "± σ(x)") if isinstance(fit, Uncertain) else None

    def poles_between(self, xs: Floats) -> Mask:
        """Which neighbours among the sorted `xs` its curve must not join."""
        return np.zeros(len(xs) - 1, bool)


class BasisMethod(RegressionMethod[C], frozen=True):
    """A weighted sum of basis functions (3.3)."""

    shares_outputs = True
    switches = ("band",)

    basis: Annotated[Basis, BASIS_PARAMETER] = PolynomialBasis(degree=3)

    def applies(self, name: str) -> bool:
        # Typed terms are functions of x in the data's own units.
        return name != "scaling" or not isinstance(self.basis, CustomBasis)

    def needs_standardizing(self, inputs: Floats) -> bool:
        return self.applies("scaling") and super().needs_standardizing(inputs)

    def fault(self, inputs: Floats) -> str | None:
        return self.basis.fault(inputs)

    def poles_between(self, xs: Floats) -> Mask:
        return self.basis.poles_between(xs)

    def settled(self, fit: C) -> Self:
        return replace(self, basis=fit.basis)

    @property
    def is_scale_free(self) -> bool:
        return not self.basis.is_powers

    def equations(self) -> list[Equation]:
        return [_LINEAR_MODEL, Equation(self.basis.formula, self.basis.equation)]

    @property
    def weight_count(self) -> int:
        return self.basis.size

    @np.errstate(all="ignore")
    def digits_needed(self, fit: C) -> list[int]:
        """For each output's weights to give its curve, where typed terms cancel; otherwise 0."""
        weights = self.weights(fit)
        if not (isinstance(self.basis, CustomBasis) and len(fit.x)):
            return [0] * weights.shape[1]
        reach = np.abs(self.basis.design(fit.x[:: 1 + len(fit.x) // 50])).max(axis=0)
        cancelled = np.log10(reach @ np.abs(weights) / np.ptp(fit.t, axis=0))
        return [int(3 + lost) for lost in np.ceil(np.nan_to_num(cancelled, posinf=0)).clip(1, 14)]

    def features(self) -> list[Feature]:
        if self.basis.is_powers:
            return [Feature.monomial(str(j), (j,)) for j in range(self.basis.size)]
        return [Feature(str(j), text) for j, text in enumerate(["1", *self.basis.expressions()])]
