"""What the support vector classifiers share."""

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.methods.base.kernels import FeatureSpaceClassifier
from playground.models.arrays import Floats
from playground.models.kernels import (
    LinearKernel,
)
from playground.models.svm import SvmFit
from playground.text import number, tr

MODEL = Equation(r"y(\mathbf{x})=\mathbf{w}^\mathrm{T}\boldsymbol{\phi}(\mathbf{x})+b", "7.1")
_OWN_FEATURES = Equation(r"\boldsymbol{\phi}(\mathbf{x})=\mathbf{x}")
_DECISION = Equation(r"y(\mathbf{x})=\sum_n a_n t_n\,k(\mathbf{x},\mathbf{x}_n)+b", "7.13")


def vector_text(vector: Floats, digits: int = 3) -> str:
    return "(" + ", ".join(number(part, digits) for part in vector) + ")"


class MarginMethod(FeatureSpaceClassifier[SvmFit], frozen=True):
    switches = ("margins", "support")
    reported = (
        *("multipliers", "bias", "margin", "primal", "dual", "violation", "support"),
        *("weights", "rho"),
    )
    multiplier_columns = {"a": "multipliers", "y": "values", "slack": "slack"}  # noqa: RUF012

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
