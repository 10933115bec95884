"""Logistic regression, with the SVM's kernels (§7.1.2)."""

from typing import Annotated

from playground.graphics.figures import Equation
from playground.methods.base.kernels import FeatureSpaceClassifier
from playground.methods.base.verdict import Remedy, Verdict, too_many
from playground.models.arrays import Floats
from playground.models.kernels import PolynomialKernel
from playground.models.logistic import LAMBDA_PARAMETER, MOST_POINTS, LogisticFit, fit_logistic
from playground.models.status import Status
from playground.text import number, tr, translatable

# λ = 1/2C, for the SVM's first C.
_USUAL_LAMBDA = 0.05
_ERROR = Equation(r"\sum_n\ln(1+e^{-y_n t_n})+\lambda\|\mathbf{w}\|^2", "7.47")


class Logistic(FeatureSpaceClassifier[LogisticFit], frozen=True, tag="logistic"):
    title = translatable("Logistic regression")
    function = fit_logistic
    reported = ("bias", "objective", "weights", "pulls")
    multiplier_columns = {"a / C": "pulls", "y": "values"}  # noqa: RUF012

    lam: Annotated[float, LAMBDA_PARAMETER] = _USUAL_LAMBDA

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> LogisticFit:
        return fit_logistic(inputs, targets, self.kernel, self.lam, start)

    def equations(self) -> list[Equation]:
        return [_ERROR, Equation(self.kernel.formula)]

    def details(self, fit: LogisticFit, n: int) -> list[str]:
        return [tr("pull σ(−tₙyₙ) = {value}", value=number(fit.pulls[n]))]

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        penalise = Remedy("penalise", tr("Raise λ"), ("method", "lam"), _USUAL_LAMBDA)
        if status == Status.SEPARABLE:
            text = tr(
                "A boundary parts these classes, so the likelihood rises for ever as w grows. "
                "Without a penalty there is no solution."
            )
            return Verdict(text, [penalise])
        if status == Status.TOO_MANY_POINTS:
            label, path = tr("Use a polynomial kernel"), ("method", "kernel")
            return too_many(MOST_POINTS, Remedy("polynomial", label, path, PolynomialKernel))
        usual = super().verdict(status, targets)
        return Verdict(usual.text, [penalise]) if self.lam < _USUAL_LAMBDA else usual
