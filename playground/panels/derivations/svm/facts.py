"""The quantities of §7.1 on the current scene, for a w, b and a that the user may have moved."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.marks import Line, Mark
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats, Indices
from playground.models.kernels.blocks import summed
from playground.models.parameters import Number
from playground.models.svm import SvmFit
from playground.models.svm.solver.problem import TOLERANCE
from playground.panels.context import SvmContext
from playground.panels.derivations.facts import Facts, Options
from playground.panels.derivations.numerals import cleaned
from playground.text import tr, translatable

_SCALE = Number(
    translatable("Scale"),
    translatable("Multiply both w and b by this. The boundary stays where it is."),
    symbol="κ",
    slider=(0.25, 4),
    scale="log",
)
_SHIFT = Number(
    translatable("Move b"),
    translatable("Add this to b. At ±1 the boundary reaches a margin."),
    slider=(-1.5, 1.5),
)
_RAISE = Number(
    translatable("Raise aₙ"),
    translatable("Change the multiplier of point n alone, by this share of the largest one."),
    slider=(-1.5, 1.5),
)
_SLACK = Number(
    translatable("Multiply ξ by"),
    translatable("Give every point this share of the slack that it needs."),
    slider=(0, 2),
)
_LAMBDA = Number(
    translatable("Regularisation"),
    translatable("The weight of ‖w‖² in (7.19). It changes the minimum, but not where it lies."),
    symbol="λ",
    slider=(0.01, 100),
    scale="log",
)
RAISING_A = ("point", "raised")
# In the units of y. A difference of two values that the certificate vouches for stays within it.
NOISE = 4 * TOLERANCE
# Up to this many support vectors, a double sum over them is taken term by term.
_FEW = 300
_CELL_PIXELS = 6


class MarginOptions(Options, frozen=True):
    departures = ("scale", "shift", "raised", "slack")

    scale: Annotated[float, _SCALE] = 1.0
    shift: Annotated[float, _SHIFT] = 0.0
    raised: Annotated[float, _RAISE] = 0.0
    slack: Annotated[float, _SLACK] = 1.0
    lam: Annotated[float, _LAMBDA] = 0.5


def _field(fit: SvmFit, viewport: Viewport) -> Floats:
    return fit.decision_grid(*viewport.grid(_CELL_PIXELS))


class MarginFacts(Facts[SvmContext, MarginOptions]):
    """One side of a line comes from the solver, and the other from the features or the kernel.

    w and b are the fit's, shifted and then scaled. Raising a multiplier leaves them alone.
    """

    def __init__(self, context: SvmContext, options: MarginOptions) -> None:
        super().__init__(context, options)
        self.fit = fit = context.fit_as(SvmFit)
        self.t, self.kernel, self.scale = fit.labels, fit.kernel, options.scale
        self.b = self.scale * (fit.bias + options.shift)
        self.w = None if fit.weights is None else self.scale * fit.weights
        self.norm = self.scale / fit.margin
        # Of the objectives, in which each y(xₙ) is weighted by its multiplier.
        self.objective_noise = NOISE * float(fit.multipliers.sum())

    @property
    def xy(self) -> Floats:
        return self.fit.points

    def _telling_point(self) -> int:
        return int(self.fit.multipliers.argmax())

    # Without the solver's own y.

    def phi(self, points: Floats) -> Floats:
        features = self.kernel.features(points)
        assert features is not None
        return features

    def kernel_sum(self, points: Floats, a: Floats) -> Floats:
        """Σ aₘtₘk(x, xₘ)."""
        rows = a.nonzero()[0]
        return summed(self.kernel, points, self.xy[rows], (a * self.t)[rows])

    def kernel_sum_at(self, rows: Indices) -> Floats:
        """Of the fit's multipliers, at its own points. Of very many, the solver's is taken."""
        if len(rows) * len(self.fit.support) > _FEW**2:
            return self.fit.values[rows] - self.fit.bias
        return self.kernel_sum(self.xy[rows], self.fit.multipliers)

    def dot(self, points: Floats) -> Floats:
        """wᵀφ(x), through (7.8) where the features are not explicit."""
        if self.w is None:
            return self.scale * self.kernel_sum(points, self.fit.multipliers)
        return self.phi(points) @ self.w

    @cached_property
    def dots(self) -> Floats:
        """wᵀφ(xₙ) at every point."""
        if self.w is None or self.count > _FEW**2 // len(self.w):
            return self.scale * self.kernel_sum_at(np.arange(self.count))
        return self.dot(self.xy)

    @cached_property
    def heights(self) -> Floats:
        """tₙ(wᵀφ(xₙ) + b)."""
        return self.t * (self.dots + self.b)

    @cached_property
    def gaps(self) -> Floats:
        """tₙy(xₙ) − 1: exactly 0 on the margin."""
        return cleaned(self.heights - 1, NOISE * self.scale)

    @cached_property
    def squared_norm(self) -> float:
        if self.w is not None:
            return float(self.w @ self.w)
        support = self.fit.support
        return self.scale * float((self.fit.multipliers * self.t)[support] @ self.dots[support])

    @cached_property
    def nearest(self) -> int:
        """The point with the least tₙy(xₙ); of those that tie, the first."""
        return int((self.gaps <= self.gaps.min() + NOISE).argmax())

    @cached_property
    def slack(self) -> Floats:
        return self.options.slack * np.maximum(-self.gaps, 0)

    # The multipliers.

    @cached_property
    def rise(self) -> float:
        return self.options.raised * float(self.fit.multipliers.max())

    @cached_property
    def a(self) -> Floats:
        a = self.fit.multipliers.copy()
        a[self.n] += self.rise
        return a

    @cached_property
    def pulling(self) -> Indices:
        """The points whose multiplier is not zero, a raised one first."""
        rows = self.a.nonzero()[0]
        return rows[np.argsort(rows != self.n, kind="stable")] if self.rise else rows

    @cached_property
    def pulled(self) -> Floats:
        """Σₘ aₘtₘk(xₙ, xₘ) at each of `pulling`."""
        beside = self.kernel.gram(self.xy[self.pulling], self.xy[[self.n]])[:, 0]
        return self.kernel_sum_at(self.pulling) + self.rise * float(self.t[self.n]) * beside

    @cached_property
    def support_point(self) -> int:
        """The point n, or else the support vector nearest to it."""
        support = self.fit.support
        if self.fit.multipliers[self.n] > 0:
            return self.n
        return int(support[np.square(self.xy[support] - self.xy[self.n]).sum(axis=1).argmin()])

    # On the canvas.

    @cached_property
    def field(self) -> Floats:
        return self.context.cached("field", _field, self.fit, self.viewport)

    def contours(self, field: Floats) -> Contours:
        return Contours(*self.viewport.grid(_CELL_PIXELS), field)

    @cached_property
    def y_contours(self) -> Contours:
        return self.contours(self.scale * (self.field + self.options.shift))

    def levels(self, values: Iterable[float]) -> Floats:
        return self.y_contours.lines(values)

    def kernel_field(self, n: int) -> Floats:
        """k(x, xₙ)."""
        places = np.stack(np.meshgrid(*self.viewport.grid(_CELL_PIXELS)), axis=2)
        return self.kernel.gram(places.reshape(-1, 2), self.xy[[n]]).reshape(places.shape[:2])

    def control_marks(self, controls: tuple[str, ...]) -> list[Mark]:
        marks = super().control_marks(controls)
        if self.options.shift:
            marks.append(Line(self.levels([0]), "fit", 2.4, label=tr("moved boundary")))
        if self.options.shift or self.scale != 1:
            marks.append(Line(self.levels([-1, 1]), "fit", 1.6, "dashed", label=tr("moved ±1")))
        return marks
