"""The ν-SVM (7.38)."""

import math
from typing import Annotated

import numpy as np

from playground.methods.base.margin import MarginMethod
from playground.methods.base.verdict import Remedy, Verdict
from playground.models.arrays import Floats
from playground.models.status import Status
from playground.models.svm import NU_PARAMETER, SvmFit, fit_nu_svm
from playground.text import number, tr, translatable


class NuSvm(MarginMethod, frozen=True, tag="nu_svm"):
    title = translatable("ν-SVM")
    function = fit_nu_svm

    nu: Annotated[float, NU_PARAMETER] = 0.3

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> SvmFit:
        start = start if isinstance(start, SvmFit) else None
        return fit_nu_svm(inputs, targets, self.kernel, self.nu, start)

    def _largest_nu(self, classes: Floats) -> float:
        """Twice the smaller side's share, in the most lopsided machine, rounded down."""
        sizes = np.unique(classes, return_counts=True)[1]
        total = sizes.min() + sizes.max() if self.strategy == "one_vs_one" else sizes.sum()
        limit = 2 * int(sizes.min()) / int(total)
        step = 10.0 ** (math.floor(math.log10(limit)) - 1)
        return float(f"{math.floor(limit / step) * step:.2g}")

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        largest = self._largest_nu(targets)
        if status == Status.INFEASIBLE_NU:
            text = tr(
                "Each class must carry half of ν, so ν cannot exceed twice the smaller class's "
                "share of the points, about {limit} here.",
                limit=number(largest),
            )
            return Verdict(text, [Remedy("lower_nu", tr("Lower ν"), ("method", "nu"), largest)])
        if status == Status.ZERO_MARGIN:
            text = tr(
                "ν is too small for this overlap: the margin has no width, or too little for "
                "64-bit numbers to resolve."
            )
            larger = min(largest, round(self.nu + 0.15, 2))
            return Verdict(text, [Remedy("raise_nu", tr("Raise ν"), ("method", "nu"), larger)])
        return super().verdict(status, targets)
