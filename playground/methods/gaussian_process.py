"""Gaussian process regression (§6.4), with θ and β from the evidence until they are set."""

import dataclasses
from typing import Annotated, Any, Self

from msgspec.structs import replace

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.methods.base.kernels import KernelRegression, use_gaussian_kernel, widen
from playground.methods.base.regression import (
    BASIS_PARAMETER,
    NOISE_PARAMETER,
    BasisMethod,
    RegressionMethod,
)
from playground.methods.base.verdict import Remedy, Verdict, too_many
from playground.models.arrays import Floats, Mask
from playground.models.gaussian_process import (
    AMPLITUDE_PARAMETER,
    MOST_POINTS,
    BasisKernel,
    GpFit,
    fit_gp,
)
from playground.models.kernels import BaseKernel, GaussianKernel
from playground.models.parameters import Switch
from playground.models.regression import Basis, PolynomialBasis
from playground.models.status import Status
from playground.text import number, tr, translatable

_AMPLITUDE = dataclasses.replace(AMPLITUDE_PARAMETER, optional=True)
_FROM_BASIS = Switch(
    translatable("Make the kernel from a basis"),
    translatable("With k = φ(x)ᵀφ(x′) and θ = 1/α, this is Bayesian linear regression."),
)
_MEAN = Equation(r"m(x)=\mathbf{k}^\mathrm{T}\mathbf{C}^{-1}\mathbf{t}", "6.66")


class GaussianProcess(KernelRegression[GpFit], frozen=True, tag="gp"):
    title, abbreviation = translatable("Gaussian process"), "GP"
    function = fit_gp
    reported = ("log_evidence", "amplitude", "beta")

    from_basis: Annotated[bool, _FROM_BASIS] = False
    basis: Annotated[Basis, BASIS_PARAMETER] = PolynomialBasis(degree=3)
    amplitude: Annotated[float | None, _AMPLITUDE] = None
    beta: Annotated[float | None, NOISE_PARAMETER] = None

    @property
    def covariance(self) -> BaseKernel:
        return BasisKernel(self.basis) if self.from_basis else self.kernel

    @property
    def _like(self) -> RegressionMethod[Any]:
        """It asks of the inputs what any method with its basis, or its kernel, does."""
        return BasisMethod(self.basis) if self.from_basis else KernelRegression(self.kernel)

    def applies(self, name: str) -> bool:
        if name in ("kernel", "basis"):
            return self.from_basis == (name == "basis")
        return self._like.applies(name)

    def needs_standardizing(self, inputs: Floats) -> bool:
        return self._like.needs_standardizing(inputs)

    def fault(self, inputs: Floats) -> str | None:
        return self.basis.fault(inputs) if self.from_basis else None

    def poles_between(self, xs: Floats) -> Mask:
        return self._like.poles_between(xs)

    @property
    def is_scale_free(self) -> bool:
        return self._like.is_scale_free

    @property
    def is_linear(self) -> bool:
        return True

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> GpFit:
        return fit_gp(inputs, targets, **self.arguments())

    def arguments(self) -> dict[str, Any]:
        return {"kernel": self.covariance, "amplitude": self.amplitude, "beta": self.beta}

    def settled(self, fit: GpFit) -> Self:
        basis = fit.kernel.basis if isinstance(fit.kernel, BasisKernel) else self.basis
        return replace(self, basis=basis, amplitude=fit.amplitude, beta=fit.beta)

    def equations(self) -> list[Equation]:
        return [_MEAN, Equation(self.covariance.formula, "6.54" * self.from_basis)]

    def facts(self, fit: GpFit, scaling: Scaling) -> list[str]:
        found = (("θ", self.amplitude, fit.amplitude), ("β", self.beta, fit.beta))
        return [f"{name} = {number(value)}" for name, given, value in found if given is None]

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        if status == Status.TOO_MANY_POINTS and isinstance(self.kernel, GaussianKernel):
            return too_many(MOST_POINTS, widen(self.kernel))
        if status == Status.TOO_MANY_POINTS:
            return too_many(MOST_POINTS, use_gaussian_kernel())
        usual = super().verdict(status, targets)
        if self.beta is None:
            return usual
        noise = Remedy("evidence", tr("Set β by the evidence"), ("method", "beta"), None)
        return Verdict(usual.text, [noise])
