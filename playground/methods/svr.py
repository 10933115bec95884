"""Support vector regression (§7.1.4)."""

from typing import Annotated

from playground.graphics.figures import Equation
from playground.methods.base.kernels import KernelRegression
from playground.models.arrays import Floats
from playground.models.svm import SvrFit, fit_svr
from playground.models.svm.settings import EPSILON_PARAMETER, FINITE_C_PARAMETER
from playground.text import tr, translatable

_PREDICTION = Equation(r"y(x)=\sum_n(a_n-\hat{a}_n)\,k(x,x_n)+b", "7.64")


class SupportVectorRegression(KernelRegression[SvrFit], frozen=True, tag="svr"):
    title, abbreviation = translatable("Support vector regression"), "SVR"
    function = fit_svr
    reported = ("coefficients", "bias", "support", "primal", "dual", "violation")
    multiplier_columns = {"a - a_hat": "coefficients", "y": "values"}  # noqa: RUF012

    C: Annotated[float, FINITE_C_PARAMETER] = 10.0
    epsilon: Annotated[float, EPSILON_PARAMETER] = 0.15

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> SvrFit:
        start = start if isinstance(start, SvrFit) else None
        return fit_svr(inputs, targets, self.kernel, self.C, self.epsilon, start)

    def equations(self) -> list[Equation]:
        return [_PREDICTION, Equation(self.kernel.formula)]

    def band(self, fit: SvrFit, xs: Floats) -> tuple[float, str]:
        return fit.epsilon, tr("ε-tube")
