"""The maximum margin classifier: hard (§7.1) or soft (§7.1.1)."""

import math
from typing import Annotated, Any

from playground.methods.base.margin import MarginMethod
from playground.methods.base.verdict import Remedy, Verdict
from playground.models.arrays import Floats
from playground.models.class_weights import CLASS_WEIGHT_PARAMETER
from playground.models.kernels import LinearKernel
from playground.models.status import Status
from playground.models.svm import C_PARAMETER, SvmFit, fit_svm
from playground.text import number, tr, translatable

_SOFT_C = 10.0


class CSvm(MarginMethod, frozen=True, tag="c_svm"):
    title, abbreviation = translatable("Maximum margin (C)"), "SVM"
    function = fit_svm

    C: Annotated[float, C_PARAMETER] = _SOFT_C
    class_weight: Annotated[str, CLASS_WEIGHT_PARAMETER] = "none"

    def applies(self, name: str) -> bool:
        return name != "class_weight" or math.isfinite(self.C)

    @property
    def weighting(self) -> str | None:
        """The class weights that have an effect, if any."""
        return None if self.class_weight == "none" or math.isinf(self.C) else self.class_weight

    def fit(
        self, inputs: Floats, targets: Floats, start: object = None, weights: Floats | None = None
    ) -> SvmFit:
        """One machine among several is given its points' `weights`, as it sees only two classes."""
        start = start if isinstance(start, SvmFit) else None
        own = self.weighting if weights is None else None
        return fit_svm(
            inputs, targets, self.kernel, self.C, start, class_weight=own, sample_weight=weights
        )

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        if not self.weighting:
            del arguments["class_weight"]
        return arguments

    def details(self, fit: SvmFit, n: int) -> list[str]:
        if not fit.is_weighted:
            return super().details(fit, n)
        at_bound = " = Cₙ" if fit.bounded[n] else ""
        return [f"aₙ = {number(fit.multipliers[n])}{at_bound}", f"Cₙ = {number(fit.bounds[n])}"]

    def settings_report(self) -> dict[str, Any]:
        return {"hard_margin": math.isinf(self.C)}

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        usual = super().verdict(status, targets)
        if self.C <= _SOFT_C or status == Status.TOO_MANY_POINTS:
            return usual
        text, is_hard = usual.text, math.isinf(self.C)
        if status == Status.NOT_SEPARABLE and isinstance(self.kernel, LinearKernel):
            text = tr("No line separates these points.")
        elif status == Status.NOT_SEPARABLE:
            text = tr("No boundary of this kernel separates these points.")
        elif status == Status.BEYOND_PRECISION and is_hard:
            text = tr("If there is a margin, it is too thin for 64-bit numbers to resolve.")
        label = tr("Use a soft margin") if is_hard else tr("Lower C")
        return Verdict(text, [Remedy("soft_margin", label, ("method", "C"), _SOFT_C)])
