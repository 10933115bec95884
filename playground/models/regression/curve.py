"""What least squares, penalised and Bayesian fits have in common: a curve through the points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, frozen
from playground.models.regression.bases import Basis, inputs
from playground.models.regression.design import Design
from playground.models.regression.features import combine
from playground.models.regression.lazy import lazy
from playground.models.runtime import numerical
from playground.models.status import Status


@dataclass(frozen=True, eq=False)
class Curve:
    """Numbers other than the weights are worked out when first read, on the reader's thread."""

    status: Status
    weights: Floats
    _design: Design = field(repr=False)
    _coefficients: Floats = field(repr=False)

    @property
    def basis(self) -> Basis:
        return self._design.basis

    @property
    def x(self) -> Floats:
        return self._design.x

    @property
    def t(self) -> Floats:
        return self._design.t

    @numerical
    def predict(self, x_new: ArrayLike) -> Floats:
        """y(x) (3.3), from a well-conditioned form where Σ wⱼφⱼ(x) would cancel."""
        return combine(self._design.features, inputs("x_new", x_new), self._coefficients)

    @lazy
    def _values(self) -> Floats:
        return frozen(self.predict(self.x))

    @property
    def values(self) -> Floats:
        """y(xₙ)."""
        return self._values

    @lazy
    def residuals(self) -> Floats:
        """tₙ − y(xₙ)."""
        return frozen(self.t - self.values)

    @lazy
    @numerical
    def error(self) -> float:
        """E_D (3.12), summed over the outputs."""
        return float(np.square(self.residuals).sum() / 2)

    @property
    def rms(self) -> float:
        """E_RMS (1.3), over all points and outputs."""
        return math.sqrt(2 * self.error / self.t.size) if self.t.size else math.nan


@numerical
def predict_path(fits: Sequence[Curve], x_new: ArrayLike) -> Floats:
    """The predictions of the fits of one `penalty_path`, one in each row, by a single product."""
    if len({id(fit._design) for fit in fits}) != 1:
        return np.array([fit.predict(x_new) for fit in fits])
    x_new, first = inputs("x_new", x_new), fits[0]
    coefficients = np.column_stack([fit._coefficients for fit in fits])
    curves = combine(first._design.features, x_new, coefficients)
    return curves.reshape(len(x_new), len(fits), *first.t.shape[1:]).swapaxes(0, 1)


def shaped(design: Design, columns: Floats) -> Floats:
    """An (M, K) array, read-only, without its second axis if the targets had none."""
    return frozen(columns.reshape(design.size, *design.t.shape[1:]))
