"""The relevance vector machine (§7.2), for both tasks."""

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.methods.base.kernels import KernelClassifier, KernelRegression, widen
from playground.methods.base.method import Vectors
from playground.methods.base.verdict import Verdict
from playground.models.arrays import Floats, position_among
from playground.models.kernels import Kernel, RadialKernel
from playground.models.relevance import (
    MOST_KEPT,
    MOST_POINTS,
    RelevanceFit,
    RvmClassifierFit,
    RvmFit,
    fit_rvm,
    fit_rvm_classifier,
)
from playground.models.status import Status
from playground.text import counted, number, tr, translatable

_TITLE = translatable("Relevance vector machine")
_REPORTED = "relevant", "coefficients", "bias", "alphas", "bias_alpha", "log_evidence"
_VECTORS = Vectors(
    translatable("relevance vector"),
    translatable("Relevance vectors"),
    lambda n: counted("{n} relevance vector", "{n} relevance vectors", n),
)


def _details(fit: RelevanceFit, n: int) -> list[str]:
    if (place := position_among(fit.relevant, n)) is None:
        return ["wₙ = 0", "αₙ = ∞"]
    return [f"wₙ = {number(fit.coefficients[place])}", f"αₙ = {number(fit.alphas[place])}"]


def _too_many_kept(status: Status, kernel: Kernel) -> Verdict | None:
    if status != Status.TOO_MANY_POINTS or not isinstance(kernel, RadialKernel):
        return None
    text = tr("So narrow a kernel needs more than {n} relevance vectors.", n=MOST_KEPT)
    return Verdict(text, [widen(kernel)])


class RvmRegression(KernelRegression[RvmFit], frozen=True, tag="rvm"):
    title, abbreviation = _TITLE, "RVM"
    function = fit_rvm
    most_points = MOST_POINTS
    vectors = _VECTORS
    reported = (*_REPORTED, "beta")
    multiplier_columns = {"w": "point_weights", "y": "values"}  # noqa: RUF012

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> RvmFit:
        return fit_rvm(inputs, targets, self.kernel)

    def equations(self) -> list[Equation]:
        model = Equation(r"y(x)=\sum_n w_n\,k(x,x_n)+b", "7.78")
        return [model, Equation(self.kernel.formula)]

    def facts(self, fit: RvmFit, scaling: Scaling) -> list[str]:
        return [tr("a local optimum"), f"β = {number(fit.beta)}"]

    def details(self, fit: RvmFit, n: int) -> list[str]:
        return _details(fit, n)

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        return _too_many_kept(status, self.kernel) or super().verdict(status, targets)


class RvmClassifier(KernelClassifier[RvmClassifierFit], frozen=True, tag="rvm_classifier"):
    title, abbreviation = _TITLE, "RVM"
    function = fit_rvm_classifier
    most_points = MOST_POINTS
    vectors = _VECTORS
    switches = ("support",)
    reported = _REPORTED
    multiplier_columns = RvmRegression.multiplier_columns

    @classmethod
    def kind(cls) -> str:
        """A file needs a tag for each. The command line knows the task."""
        return RvmRegression.kind()

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> RvmClassifierFit:
        return fit_rvm_classifier(inputs, targets, self.kernel)

    def equations(self) -> list[Equation]:
        model = r"p=\sigma(\sum_n w_n\,k(\mathbf{x},\mathbf{x}_n)+b)"
        return [Equation(model, "7.108"), Equation(self.kernel.formula)]

    def facts(self, fit: RvmClassifierFit, scaling: Scaling) -> list[str]:
        return [tr("a local optimum")]

    def details(self, fit: RvmClassifierFit, n: int) -> list[str]:
        return _details(fit, n)

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        return _too_many_kept(status, self.kernel) or super().verdict(status, targets)
