"""The maximum margin classifier: hard (§7.1) or soft (§7.1.1)."""

import math
from typing import Annotated, Any

from playground.methods.base.margin import MarginMethod
from playground.methods.base.verdict import Remedy, Verdict
from playground.models.arrays import Floats
from playground.models.kernels import LinearKernel
from playground.models.status import Status
from playground.models.svm import C_PARAMETER, SvmFit, fit_svm
from playground.text import tr, translatable

_SOFT_C = 10.0


class CSvm(MarginMethod, frozen=True, tag="c_svm"):
    title = translatable("Maximum margin (C)")
    function = fit_svm

    C: Annotated[float, C_PARAMETER] = _SOFT_C

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> SvmFit:
        start = start if isinstance(start, SvmFit) else None
        return fit_svm(inputs, targets, self.kernel, self.C, start)

    def settings_report(self) -> dict[str, Any]:
        return {"hard_margin": math.isinf(self.C)}

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        usual = super().verdict(status, targets)
        if self.C <= _SOFT_C:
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
