"""The quantities of §3.1 on the current scene, for weights that the user may have moved."""

import math
from functools import cached_property
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from playground.graphics.marks import Handle, Label, Line, Mark, curve
from playground.models.arrays import Floats
from playground.models.parameters import Number
from playground.models.regression import BayesianFit, RegressionFit, fit_regression
from playground.models.regression.curve import Curve
from playground.models.regression.factor import factorise, upper_factor
from playground.models.regression.features import combine
from playground.models.regression.lms import LmsRun, run_lms
from playground.panels.context import RegressionContext
from playground.panels.derivations.facts import Facts, Options
from playground.scene.scene import Workspace
from playground.text import subscript, tr, translatable

_WEIGHT = Number(
    translatable("Weight"),
    translatable("The index of a weight and its basis function. Unless set, it is the middle one."),
    symbol="j",
    slider=(0, 1),
    limits=(0, 100),
    scale="whole",
    unit="weights",
    optional=True,
)
_NUDGE = Number(
    translatable("Move wⱼ"),
    translatable("Take one weight off its optimum. At 1 the curve moves half the targets' range."),
    slider=(-1, 1),
)
_PRECISION = Number(
    translatable("Multiply β by"),
    translatable("Take the noise precision off its most likely value."),
    slider=(0.1, 10),
    scale="log",
)
_STEPS = Number(
    translatable("Steps"),
    translatable("How many points have been presented so far, starting from w = 0."),
    symbol="τ",
    slider=(0, 100),
    limits=(0, 10_000),
    scale="whole",
)
_RATE = Number(
    translatable("Multiply η by"),
    translatable("At 1 no step overshoots its point, and up to 2 none makes its error larger."),
    slider=(0.05, 2),
)
MOVING_W = ("weight", "nudge")


class CurveOptions(Options, frozen=True):
    departures = ("nudge", "precision")

    weight: Annotated[int | None, _WEIGHT] = None
    nudge: Annotated[float, _NUDGE] = 0.0
    precision: Annotated[float, _PRECISION] = 1.0
    steps: Annotated[int, _STEPS] = 3
    rate: Annotated[float, _RATE] = 1.0


def log_normal(misses: ArrayLike, precision: float) -> Floats:
    """ln N(t | y, 1/precision), given t − y."""
    return np.asarray((np.log(precision / (2 * math.pi)) - precision * np.square(misses)) / 2)


def _square_factor(fit: Curve) -> Floats:
    factor = factorise(fit.basis, fit.x, fit.t.reshape(len(fit.x), -1))
    return np.pad(factor, ((0, factor.shape[1] - len(factor)), (0, 0)))


class CurveFacts(Facts[RegressionContext, CurveOptions]):
    """One side of a line comes from the fit, and the other from the basis as the book writes it."""

    def __init__(self, context: RegressionContext, options: CurveOptions) -> None:
        super().__init__(context, options)
        self.fit = context.output_fit(Curve)
        self.x, self.t, self.basis = self.fit.x, self.fit.t, self.fit.basis
        size = self.basis.size
        self.j = size // 2 if options.weight is None else min(options.weight, size - 1)
        self.unit = np.eye(size)[self.j]
        self.xs, self.at = self.viewport.xs, float(self.place[0])
        if not np.isfinite(self.phi(self.at)).all():
            # A typed function, such as ln x, need not exist away from the points.
            self.at = float(self.x[np.abs(self.x - self.at).argmin()])

    @cached_property
    def xy(self) -> Floats:
        return np.column_stack([self.x, self.t])

    def _telling_point(self) -> int:
        """Far enough from the curve to show it, and near enough to have a density."""
        return int(np.abs(np.abs(self.fit.residuals) - 1.3 * self.fit.rms).argmin())

    @property
    def probe(self) -> Floats:
        return np.array([self.at, self.y_at])

    @cached_property
    def penalised(self) -> RegressionFit:
        assert isinstance(self.fit, RegressionFit)
        return self.fit

    @cached_property
    def posterior(self) -> BayesianFit:
        assert isinstance(self.fit, BayesianFit)
        return self.fit

    @cached_property
    def joint(self) -> RegressionFit:
        """Of all the outputs."""
        return self.context.fit_as(RegressionFit)

    @cached_property
    def unpenalised(self) -> RegressionFit:
        return self.context.cached("unpenalised", fit_regression, self.x, self.t, self.basis)

    # Sizes.

    @cached_property
    def spread(self) -> float:
        return float(np.ptp(self.t) or np.abs(self.t).max() or 1)

    @cached_property
    def noise(self) -> float:
        """In the units of t."""
        return 1e-7 * self.spread + 1e-13 * float(np.abs(self.t).max())

    @cached_property
    def error_noise(self) -> float:
        return self.noise * float(np.abs(self.residuals).sum() + self.count * self.noise)

    @cached_property
    def norms(self) -> Floats:
        """Of Φ's columns. One that all but vanishes at every point counts as 1."""
        norms = np.hypot.reduce(self.triangle, axis=0)
        return np.where(norms > (0 if self.basis.is_powers else 1e-6), norms, 1.0)

    @cached_property
    def weight_noise(self) -> Floats:
        return self.noise * math.sqrt(self.count) / self.norms

    @cached_property
    def gradient_noise(self) -> Floats:
        """Of Φᵀ times a vector of targets."""
        return self.noise * math.sqrt(self.count) * self.norms

    # Φ, through Φ = QR. Sums over all the points then cost nothing more.

    def factor_of(self, fit: Curve) -> Floats:
        """R of [Φ t], square."""
        return self.context.cached(f"factor {fit.t.ndim}", _square_factor, fit)

    @cached_property
    def triangle(self) -> Floats:
        return self.factor_of(self.fit)[: self.basis.size, : self.basis.size]

    @cached_property
    def gram(self) -> Floats:
        """ΦᵀΦ, to be shown and multiplied by, but never solved with."""
        return self.triangle.T @ self.triangle

    def moments(self, fit: Curve) -> Floats:
        """Φᵀt, with a column for each output."""
        return self.triangle.T @ self.factor_of(fit)[: self.basis.size, self.basis.size :]

    def damped(self, fit: Curve, lam: float) -> Floats:
        """[R z], where RᵀR = λI + ΦᵀΦ and Rᵀz = Φᵀt."""
        factor, size = self.factor_of(fit), self.basis.size
        damping = math.sqrt(lam) * np.eye(size, len(factor))
        return upper_factor(np.vstack([factor, damping]))[:size]

    def solved(self, fit: Curve, lam: float = 0.0) -> Floats:
        """(λI + ΦᵀΦ)⁻¹Φᵀt, with a column for each output."""
        triangle, targets = np.hsplit(self.damped(fit, lam), [self.basis.size])
        return np.asarray(np.linalg.solve(triangle, targets), float)

    def phi(self, x: ArrayLike) -> Floats:
        """φ(x), or a row of it for each of several x."""
        return self.basis.design(x).reshape(*np.shape(x), -1)

    @cached_property
    def column(self) -> Floats:
        """φⱼ(xₙ) at every point."""
        return combine(self.basis, self.x, self.unit)

    # The weights, and what follows from them.

    @cached_property
    def _full_change(self) -> float:
        """Of wⱼ, at a nudge of 1."""
        height = float(np.abs(self.column).max())
        is_visible = height > (0 if self.basis.is_powers else 1e-6)
        return self.spread / 2 / (height if is_visible else 1)

    @cached_property
    def change(self) -> float:
        return self.options.nudge and self.options.nudge * self._full_change

    @cached_property
    def w(self) -> Floats:
        return np.asarray(self.fit.weights + self.change * self.unit)

    def y(self, x: ArrayLike) -> Floats:
        x = np.atleast_1d(np.asarray(x, float))
        moved = self.change * combine(self.basis, x, self.unit) if self.change else 0
        return self.fit.predict(x) + moved

    def strokes(self, heights: Floats) -> Floats:
        """Curves across the view, broken where a typed function has a pole."""
        xy = curve(self.xs, self.viewport.tamed(heights.reshape(len(self.xs), -1)))
        poles = np.r_[self.basis.poles_between(self.xs), False, False]
        xy[np.resize(poles, len(xy))] = np.nan
        return xy

    @cached_property
    def y_at(self) -> float:
        return float(self.y(self.at)[0])

    @cached_property
    def residuals(self) -> Floats:
        """tₙ − y(xₙ), from the fit."""
        return self.fit.residuals - (self.change * self.column if self.change else 0)

    @cached_property
    def sums(self) -> Floats:
        """wᵀφ(xₙ), term by term."""
        return combine(self.basis, self.x, self.w)

    @cached_property
    def error(self) -> float:
        """E_D, from the fit."""
        return float(self.residuals @ self.residuals / 2)

    @cached_property
    def summed_error(self) -> float:
        """E_D, term by term."""
        return float(np.square(self.t - self.sums).sum() / 2)

    @cached_property
    def beta(self) -> float:
        fit = self.fit
        assert isinstance(fit, RegressionFit | BayesianFit)
        return fit.beta * self.options.precision

    def budget(self, weights: Floats) -> float:
        """Σ |wⱼ|^q over the penalised weights."""
        fit = self.penalised
        return float((np.abs(weights[0 if fit.penalize_bias else 1 :]) ** fit.q).sum())

    def doubt(self, x: ArrayLike) -> Floats:
        """φ(x)ᵀ S_N φ(x)."""
        fit, size = self.posterior, self.basis.size
        triangle = self.damped(fit, fit.alpha / fit.beta)[:, :size]
        return np.asarray(np.square(np.linalg.solve(triangle.T, self.phi(x).T)).sum(0) / fit.beta)

    # Sequential learning.

    def _run(self, name: str, eta: float, steps: int) -> LmsRun:
        arguments = self.x, self.t, self.basis, eta, steps, 0.0, True, "shuffled"
        return self.context.cached(name, run_lms, *arguments, warm=True)

    @cached_property
    def eta(self) -> float:
        return self.options.rate * self._run("start", 1.0, 0).stable_eta

    @cached_property
    def before(self) -> LmsRun:
        return self._run("before", self.eta, self.options.steps)

    @cached_property
    def after(self) -> LmsRun:
        return self._run("after", self.eta, self.options.steps + 1)

    @property
    def presented(self) -> int:
        return self.before.next_row or 0

    def _grip(self) -> float:
        """Where wⱼ moves the curve well, and its handle is farthest from every point."""
        xs = np.linspace(self.x.min(), self.x.max(), 30)
        heights = np.nan_to_num(np.abs(self.phi(xs)[:, self.j]))
        xs = xs[heights >= heights.max() / 2]
        gaps = (curve(xs, self.fit.predict(xs))[:, None] - self.xy[self.drawn]) / self.pixel
        return float(xs[np.square(gaps).sum(axis=2).min(axis=1).argmax()])

    def control_marks(self, controls: tuple[str, ...]) -> list[Mark]:
        marks = super().control_marks(controls)
        if "nudge" not in controls:
            return marks
        x = self.context.held(f"grip {self.j}", self._grip())
        rest, rise = self.fit.predict(x)[0], self._full_change * self.phi(x)[self.j]

        def move(workspace: Workspace, _: float, y: float) -> Workspace:
            return self.choosing(workspace, nudge=np.clip((y - rest) / (rise or 1), -1, 1).round(2))

        at = np.array([x, rest + self.options.nudge * rise])
        name = Label(tuple(at + (8, 12) * self.pixel), f"w{subscript(self.j)}", "accent")
        if self.change:
            moved = self.strokes(self.y(self.xs))
            marks.append(Line(moved, "ink", 2.0, label=tr("with wⱼ moved")))
        return [*marks, Handle("nudge", tuple(at), move, is_place=True), name]
