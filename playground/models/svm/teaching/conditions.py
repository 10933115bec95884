"""What the KKT conditions of a solved machine say about its points and its bias."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices, Mask
from playground.models.svm.classifier import SvmFit
from playground.models.svm.solver.problem import TOLERANCE


def denoised(values: ArrayLike, scale: ArrayLike = 1.0) -> Floats:
    """Zero for whatever the certificate cannot tell from zero.

    It vouches for each y(xₙ) to `TOLERANCE`; `scale` is what that error has been multiplied by.
    """
    return np.where(np.abs(values) <= np.multiply(TOLERANCE, scale), 0.0, values)


def heights(fit: SvmFit) -> Floats:
    """tₙy(xₙ): exactly 1 on the margin, and exactly 0 on the boundary."""
    raw = fit.labels * fit.values
    return np.where(denoised(raw - 1) == 0, 1.0, denoised(raw))


def margin_errors(fit: SvmFit) -> Indices:
    """The rows with ξₙ > 0."""
    return np.flatnonzero(denoised(fit.slack))


@dataclass(frozen=True, eq=False)
class BiasEvidence:
    # The b that would put each point on its margin: one term of (7.18).
    estimates: Floats
    # 0 < aₙ < Cₙ, so b is the estimate.
    free: Mask
    # b is at least the estimate.
    floors: Mask
    # b is at most the estimate.
    ceilings: Mask

    @classmethod
    def of(cls, fit: SvmFit) -> Self:
        free = (fit.multipliers > 0) & ~fit.bounded
        below = (fit.labels > 0) != fit.bounded
        return cls(fit.labels - fit.values + fit.bias, free, below & ~free, ~below & ~free)

    def tightest(self, among: Mask | bool = True) -> Indices:
        """The rows of the highest floor and the lowest ceiling, of those that exist."""
        sides = (self.floors & among, self.estimates), (self.ceilings & among, -self.estimates)
        ends = [np.where(side, key, -np.inf).argmax() for side, key in sides if side.any()]
        return np.array(ends, np.intp)


def deciding_rows(fit: SvmFit) -> Indices:
    """The support vectors, and any other point at an end of the interval that b is taken from."""
    evidence, needed = BiasEvidence.of(fit), fit.multipliers > 0
    # A ν-SVM also has ρ to find, so each class places its own margin.
    groups: list[Mask | bool] = [True] if fit.nu is None else [fit.labels > 0, fit.labels < 0]
    for group in groups:
        if not (evidence.free & group).any():
            needed[evidence.tightest(group)] = True
    return np.flatnonzero(needed)
