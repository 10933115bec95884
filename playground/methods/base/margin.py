"""What the support vector classifiers share."""

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.methods.base.kernels import FeatureSpaceClassifier
from playground.models.svm import SvmFit
from playground.text import number, tr

_DECISION = Equation(r"y(\mathbf{x})=\sum_n a_n t_n\,k(\mathbf{x},\mathbf{x}_n)+b", "7.13")


class MarginMethod(FeatureSpaceClassifier[SvmFit], frozen=True):
    switches = ("margins", "support")
    reported = (
        *("multipliers", "bias", "margin", "primal", "dual", "violation", "support"),
        *("weights", "rho"),
    )
    multiplier_columns = {"a": "multipliers", "y": "values", "slack": "slack"}  # noqa: RUF012

    def equations(self) -> list[Equation]:
        return [_DECISION, Equation(self.kernel.formula)]

    def facts(self, fit: SvmFit, scaling: Scaling) -> list[str]:
        if scaling.standardizes:
            return [tr("margin {value} in u", value=number(fit.margin))]
        return [tr("margin {value}", value=number(fit.margin))]

    def details(self, fit: SvmFit, n: int) -> list[str]:
        return [f"aₙ = {number(fit.multipliers[n])}" + (" = C" if fit.bounded[n] else "")]
