"""Fits to many data sets (Figure 3.5), and their bias and variance against ln λ (Figure 3.6)."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Axis, Equation
from playground.graphics.marks import Line, Mark, curve
from playground.models.arrays import Floats
from playground.models.parameters import Number, Settings
from playground.models.regression import RegressionFit
from playground.models.regression.selection import (
    Data,
    Decomposition,
    Family,
    LambdaGrid,
    decompose,
    lambda_grid,
)
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import sweeps
from playground.panels.sheet import Sheet
from playground.scene.notices import Notice
from playground.scene.samples import CurveSample, Kinship
from playground.text import hint, number, tr, translatable

_EQUATIONS = (
    Equation(r"(\mathrm{bias})^2=\frac{1}{N}\sum_n\{\bar{y}(x_n)-h(x_n)\}^2", "3.46"),
    Equation(r"\mathrm{variance}=\frac{1}{NL}\sum_{n,l}\{y^{(l)}(x_n)-\bar{y}(x_n)\}^2", "3.47"),
)
# Both as in the book.
_TEST_POINTS, _MOST_DRAWN = 1000, 20
# A sweep that takes longer than this many seconds shows what it has so far.
_PATIENCE = 0.7
_PILOT_SETS = 12
# A curve rises if it grows by this factor, and by this share of the plot's height.
_RISE, _VISIBLE = 1.2, 0.01
_UNKNOWN = np.array([np.nan])
_PENDING = Decomposition(0, _UNKNOWN, _UNKNOWN, _UNKNOWN, math.nan)
_SETS = Number(
    translatable("Data sets"),
    translatable("How many data sets of the same size are drawn and fitted."),
    symbol="L",
    slider=(2, 200),
    limits=(2, 1000),
    scale="whole",
)


class Options(Settings, frozen=True):
    sets: Annotated[int, _SETS] = 100


@dataclass(frozen=True)
class _Source:
    """The sample's generator, for one output and in the model's units."""

    sample: CurveSample
    units: Scaling
    output: int
    sets: int

    def _draw(self, count: int, stream: int) -> Data:
        x, t = self.units.to_model(self.sample.draw_more(count, stream).xy(self.output)).T
        return x, t

    def data_sets(self) -> Iterator[Data]:
        count = len(self.sample.draw())
        return (self._draw(count, 2 + index) for index in range(self.sets))

    def truth(self, x: Floats) -> Floats:
        return self.sample.truth(self.units.to_user(x[:, None])[:, 0])[:, self.output]

    def decompose(self, paths: Iterator[list[RegressionFit]]) -> Iterator[Decomposition]:
        test = self._draw(_TEST_POINTS, 1)
        return decompose(paths, test, self.truth(test[0]))

    def along(self, family: Family, grid: LambdaGrid) -> Iterator[Decomposition]:
        return self.decompose(family.fits(data, grid.lams) for data in self.data_sets())


@dataclass(frozen=True, eq=False)
class _Ensemble:
    xs: Floats
    # One column for each data set.
    curves: Floats
    parts: Decomposition


def _at_one_lambda(source: _Source, family: Family, lam: float, xs: Floats) -> Iterator[_Ensemble]:
    curves = []

    def fitted(data: Data) -> list[RegressionFit]:
        fits = family.fits(data, [lam])
        curves.append(fits[0].predict(xs))
        return fits

    *_, parts = source.decompose(map(fitted, source.data_sets()))
    yield _Ensemble(xs, np.column_stack(curves), parts)


def _valley(source: _Source, family: Family) -> LambdaGrid:
    """Where the test error is low enough to be seen, judged from a few data sets."""
    grid = lambda_grid(family, next(source.data_sets()), 8)
    *_, pilot = islice(source.along(family, grid), _PILOT_SETS)
    seen = grid.logs[pilot.test_error <= _error_axis(pilot).high]
    low = min(max(math.floor(seen.min(initial=grid.high)) - 1, grid.low), grid.high - 6)
    return LambdaGrid.across(low, grid.high, 40 if family.q == 2 else 16)


def _sweep(source: _Source, family: Family) -> Iterator[tuple[LambdaGrid, Decomposition]]:
    began = time.monotonic()
    grid = _valley(source, family)
    for parts in source.along(family, grid):
        if parts.sets == source.sets or time.monotonic() - began > _PATIENCE:
            yield grid, parts


def _error_axis(parts: Decomposition) -> Axis:
    """Close enough to show the minimum: variance can exceed it by many powers of ten."""
    errors = parts.test_error[np.isfinite(parts.test_error)]
    top = max(2.2 * errors.min(), 0.2 * errors[0]) if len(errors) else 0.0
    return Axis(tr("squared error"), 0, float(top) if 1e-100 < top < 1e200 else 1.0)


def _curves(logs: Floats, parts: Decomposition, y: Axis) -> list[Mark]:
    def line(values: Floats) -> Floats:
        return curve(logs, sweeps.tamed(values, y))

    total = parts.bias_squared + parts.variance
    return [
        Line(line(parts.bias_squared), "highlight", label=tr("bias²")),
        Line(line(parts.variance), "fit", label=tr("variance")),
        Line(line(total), "series3", dash="dashed", label=tr("sum")),
        Line(line(parts.test_error), "ink", label=tr("test error")),
    ]


def _largest_rise(values: Floats, y: Axis) -> tuple[int, int] | None:
    """The indices between which a curve grows by the largest factor, if it can be seen to."""
    floors = np.fmin.accumulate(values)
    is_rise = (values > _RISE * floors) & (values - floors > _VISIBLE * y.high) & (floors < y.high)
    if not is_rise.any():
        return None
    top = int(np.where(is_rise, values / floors, 0).argmax())
    return int(np.nanargmin(values[: top + 1])), top


def _lesson(logs: Floats, parts: Decomposition, x: Axis, y: Axis) -> str:
    """It is read off the curves, as variance need not fall with λ, nor bias rise."""
    seen = np.array([k for k in logs.argsort() if x.low <= logs[k] <= x.high], np.intp)
    logs, variance, bias = logs[seen], parts.variance[seen], parts.bias_squared[seen]
    if rise := _largest_rise(variance, y):
        first, last = rise
        return tr(
            "Here variance does not simply fall as λ grows: it is {factor} times as large at "
            "ln λ = {high} as at {low}. Test error ≈ bias² + variance + noise.",
            factor=number(variance[last] / variance[first], 2),
            high=number(round(logs[last], 1)),
            low=number(round(logs[first], 1)),
        )
    if _largest_rise(variance[::-1], y) and _largest_rise(bias, y):
        return hint(
            tr("Drag the marker."),
            before=tr(
                "A larger λ makes the fits agree, but their mean leaves the true curve. Test "
                "error ≈ bias² + variance + noise."
            ),
        )
    return hint(
        tr("Drag the marker to set λ."), before=tr("Test error ≈ bias² + variance + noise.")
    )


def _on_canvas(context: RegressionContext, source: _Source, fits: _Ensemble) -> list[Mark]:
    xs, tamed = fits.xs, context.viewport.tamed
    drawn = fits.curves[:, :_MOST_DRAWN]
    name = tr("{part} of the {whole} fits", part=drawn.shape[1], whole=fits.curves.shape[1])
    truth = tr("true curve") if context.kinship is Kinship.ALL else tr("the sample's curve")
    return [
        Line(curve(xs, tamed(drawn)), "fit", 1.0, strength=0.45, label=name),
        Line(curve(xs, source.truth(xs)), "truth", 1.8, label=truth),
        Line(curve(xs, tamed(fits.curves.mean(axis=1))), "highlight", 2.8, label=tr("their mean")),
    ]


def sheet(context: RegressionContext, options: Options) -> Sheet:
    workspace = context.workspace
    fit = context.output_fit(RegressionFit)
    source = _Source(workspace.sample, workspace.units, workspace.output, options.sets)
    family = sweeps.family_of(fit)
    fits = context.study(_at_one_lambda, source, family, fit.lam, context.viewport.xs).complete
    swept = context.study(_sweep, source, family).latest

    grid, parts = swept or (None, _PENDING)
    y = context.held("error", _error_axis(parts)) if grid else _error_axis(parts)
    logs = grid.logs if grid else _UNKNOWN
    marks = _curves(logs, parts, y)
    x = sweeps.lambda_axis(context, grid, fit.lam)
    plot = sweeps.lambda_plot(x, y, marks, fit.lam)

    now = fits.parts if fits else _PENDING
    values = [
        (tr("bias²"), number(now.bias_squared[0])),
        (tr("variance"), number(now.variance[0])),
        (tr("noise"), number(now.noise)),
        (tr("test error"), number(now.test_error[0])),
        ("ln λ", sweeps.log_lambda_text(fit.lam)),
        (tr("data sets"), str(parts.sets)),
    ]
    lesson = _lesson(logs, parts, x, y)
    notice = None
    if fits and math.isnan(now.variance[0]):
        notice = Notice("unsolved_set", tr("At this λ some of the data sets have no exact fit."))
    elif workspace.sample.shape == "outliers":
        lesson = tr(
            "Outliers pull one way, so the true curve is not the mean of t: here bias², variance "
            "and noise do not add up to the test error."
        )
    underlay = _on_canvas(context, source, fits) if fits else []
    return Sheet(_EQUATIONS, [plot], values, lesson, underlay, notice=notice)


PANEL = Panel(
    "bias_variance",
    translatable("Bias and variance"),
    "3.2",
    1,
    sheet,
    Options,
    needs=(needs.sample, *needs.LEAST_SQUARES_FIT),
)
