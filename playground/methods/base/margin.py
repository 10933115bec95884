"""What the support vector classifiers share."""

import math
from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.methods.base.classifier import ClassifierMethod
from playground.methods.base.features import Feature
from playground.methods.base.verdict import Remedy, Verdict, plain_reason
from playground.models.arrays import Floats
from playground.models.kernels import (
    KERNEL_PARAMETER,
    GaussianKernel,
    Kernel,
    LinearKernel,
    PolynomialKernel,
)
from playground.models.status import Status
from playground.models.svm import SvmFit
from playground.text import number, tr

MODEL = Equation(r"y(\mathbf{x})=\mathbf{w}^\mathrm{T}\boldsymbol{\phi}(\mathbf{x})+b", "7.1")
_OWN_FEATURES = Equation(r"\boldsymbol{\phi}(\mathbf{x})=\mathbf{x}")
_DECISION = Equation(r"y(\mathbf{x})=\sum_n a_n t_n\,k(\mathbf{x},\mathbf{x}_n)+b", "7.13")


def vector_text(vector: Floats, digits: int = 3) -> str:
    return "(" + ", ".join(number(part, digits) for part in vector) + ")"


def kernel_remedies(kernel: Kernel) -> list[Remedy]:
    gaussian = Remedy(
        "gaussian", tr("Use the Gaussian kernel"), ("method", "kernel"), GaussianKernel
    )
    return [gaussian] if isinstance(kernel, PolynomialKernel) else []


class MarginMethod(ClassifierMethod[SvmFit], frozen=True):
    switches = ("margins", "support")
    reported = (
        *("multipliers", "bias", "margin", "primal", "dual", "violation", "support"),
        *("weights", "rho"),
    )
    multiplier_columns = {"a": "multipliers", "y": "values", "slack": "slack"}  # noqa: RUF012

    kernel: Annotated[Kernel, KERNEL_PARAMETER] = GaussianKernel(sigma=0.8)

    def needs_standardizing(self, inputs: Floats) -> bool:
        return super().needs_standardizing(inputs) or self.kernel.is_strained_by(inputs)

    def equations(self) -> list[Equation]:
        if isinstance(self.kernel, LinearKernel):
            return [MODEL, _OWN_FEATURES]
        return [_DECISION, Equation(self.kernel.formula)]

    def facts(self, fit: SvmFit, scaling: Scaling) -> list[str]:
        if scaling.standardizes:
            return [tr("margin {value} in u", value=number(fit.margin))]
        facts = [tr("margin {value}", value=number(fit.margin))]
        if isinstance(self.kernel, LinearKernel) and fit.weights is not None:
            facts += [f"w = {vector_text(fit.weights)}", f"b = {number(fit.bias)}"]
        return facts

    def details(self, fit: SvmFit, n: int) -> list[str]:
        return [f"aₙ = {number(fit.multipliers[n])}" + (" = C" if fit.bounded[n] else "")]

    def features(self) -> list[Feature]:
        terms = zip(self.kernel.feature_names(2), self.kernel.terms(2).items(), strict=True)
        own = [
            Feature.monomial(name, powers, math.sqrt(square)) for name, (powers, square) in terms
        ]
        return [*own, Feature.monomial("b", (0, 0))] if own else []

    def weights(self, fit: SvmFit) -> Floats:
        return np.vstack([super().weights(fit), [fit.bias]])

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        return Verdict(plain_reason(status), kernel_remedies(self.kernel))
