"""The weights against ln λ, and where each is exactly zero."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress
from typing import Annotated

import numpy as np

from playground.graphics.figures import Axis, Plot, Pointer
from playground.graphics.marks import Dots, Label, Line, Mark, Rule, curve, joined, rectangle
from playground.models.arrays import Floats
from playground.models.parameters import Settings, Switch
from playground.models.regression import RegressionFit
from playground.models.regression.selection import Data, Family, LambdaGrid, lambda_grid
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import sweeps
from playground.panels.parts.penalties import lambda_equation, least_squares_of, other_exponent
from playground.panels.parts.terms import term_curves, term_shapes
from playground.panels.sheet import Sheet
from playground.text import hint, number, subscript, tr, translatable

_COMPRESS = Switch(
    translatable("Compress large weights"),
    translatable("The scale is linear near zero and logarithmic far from it."),
)


class Options(Settings, frozen=True):
    compress: Annotated[bool, _COMPRESS] = True


@dataclass(frozen=True, eq=False)
class _Paths:
    grid: LambdaGrid
    # One row for each λ.
    weights: Floats
    # For each weight, a bar at the height j over each stretch of ln λ in which it is zero.
    zeros: list[Floats]
    largest: float
    # The compressed scale is linear below this.
    unit: float


def _zero_bars(logs: Floats, weights: Floats) -> list[Floats]:
    edges = np.r_[logs[0], (logs[1:] + logs[:-1]) / 2, logs[-1]]
    changes = np.diff((weights == 0).T.astype(int), prepend=0, append=0)
    (rows, starts), (_, ends) = np.nonzero(changes > 0), np.nonzero(changes < 0)
    bars = [
        rectangle(edges[start], edges[end], j - 0.4, j + 0.4)
        for j, start, end in zip(rows, starts, ends, strict=True)
    ]
    return [joined(compress(bars, rows == j)) for j in range(weights.shape[1])]


def _trace(family: Family, data: Data) -> Iterator[_Paths]:
    grid = lambda_grid(family, data, 100 if family.q >= 1 else 50)
    weights = np.array([fit.weights for fit in family.fits(data, grid.lams)])
    peaks = np.abs(np.nan_to_num(weights)).max(axis=0)
    largest = max(float(peaks.max()), 1e-200) if peaks.any() else 1.0
    unit = 10.0 ** round(math.log10(peaks[peaks > 1e-9 * largest].min(initial=largest)))
    yield _Paths(grid, weights, _zero_bars(grid.logs, weights), largest, unit)


def _heights(weights: Floats, unit: float | None) -> Floats:
    return weights if unit is None else np.arcsinh(weights / unit)


def _weight_axis(paths: _Paths, unit: float | None) -> Axis:
    axis = Axis.around("wⱼ", _heights(paths.weights, unit), 0, padding=0.12)
    if unit is None:
        return axis
    decades = max(math.floor(math.log10(paths.largest / unit)), 0) + 1
    stride = math.ceil(decades / 4)
    sizes = unit * 10.0 ** np.arange(stride - 1, decades + 1, stride)
    values = np.r_[0, sizes, -sizes]
    texts = (number(value, 1) for value in values)
    return replace(axis, ticks=tuple(zip(_heights(values, unit).tolist(), texts, strict=True)))


def _lines(paths: _Paths, unit: float | None, chosen: int | None) -> list[Mark]:
    logs, heights = paths.grid.logs, _heights(paths.weights, unit)
    lines = term_curves(logs, heights, chosen is not None, "w")
    if chosen is not None and chosen < heights.shape[1]:
        lines.append(Line(curve(logs, heights[:, chosen]), "accent", 3.0))
    return lines


def _nearest_path(paths: _Paths, unit: float | None, x: float, y: float) -> Pointer:
    weights = paths.weights[np.abs(paths.grid.logs - x).argmin()]
    return Pointer(weight=int(np.abs(_heights(weights, unit) - y).argmin()))


def _lesson(paths: _Paths | None) -> str:
    if paths is None:
        return hint(tr("Drag the marker to set λ."))
    is_zero = paths.weights[paths.grid.logs.argsort()] == 0
    changes = np.diff(is_zero.astype(int), axis=0)
    if not (changes > 0).any():
        return hint(
            tr("Drag the marker."),
            before=tr("As λ grows, w shrinks as a whole, but drops no weight."),
        )
    if (changes < 0).any():
        return hint(
            tr("Drag the marker."),
            before=tr("As λ grows, weights drop to exactly zero, though some return."),
        )
    return hint(
        tr("Drag the marker."),
        before=tr("As λ grows, weights drop to exactly zero, and stay there."),
    )


def sheet(context: RegressionContext, options: Options) -> Sheet:
    fit = context.output_fit(RegressionFit)
    size, chosen = fit.basis.size, context.pointer.weight
    paths = context.study(_trace, sweeps.family_of(fit), (context.x, context.t)).complete
    x = sweeps.lambda_axis(context, paths.grid if paths else None, fit.lam)
    at = math.log(fit.lam) if fit.lam else x.low
    zero = fit.weights == 0

    y, hover = Axis("wⱼ", -1, 1), None
    lines: list[Mark] = [Rule(y=0)]
    strip: list[Mark] = [Rule(x=at, colour="accent", width=1.5)]
    if paths:
        unit = paths.unit if options.compress else None
        unit, y = context.held("weights", (unit, _weight_axis(paths, unit)))
        hover = partial(_nearest_path, paths, unit)
        lines += _lines(paths, unit, chosen)
        if fit.lam:
            lines.append(Dots(curve(at, _heights(fit.weights[~zero], unit)), "ink", size=5.0))
        strip[:0] = term_shapes(paths.zeros)
        if paths.weights.all():
            middle = (x.low + x.high) / 2, (size - 1) / 2
            strip.append(Label(middle, tr("nowhere"), "muted", "centre"))
    lines.append(Dots(curve(at, np.zeros(int(zero.any()))), "ink", "diamond", 12.0, filled=False))
    strip.append(Dots(curve(at, np.flatnonzero(zero)), "ink", "diamond", 7.0))

    figures = [
        replace(sweeps.lambda_plot(x, y, lines, fit.lam), hover=hover, height=4),
        Plot(
            replace(x, label="", ticks=()),
            Axis("j", size - 0.4, -0.6, whole=True),
            strip,
            tr("Where wⱼ is held at exactly zero"),
            press=sweeps.set_log_lambda,
            hover=lambda _, j: Pointer(weight=min(max(round(j), 0), size - 1)),
        ),
    ]
    values = [
        ("ln λ", sweeps.log_lambda_text(fit.lam)),
        ("q", number(fit.q)),
        (tr("exact zeros"), tr("{part} of {whole}", part=int(zero.sum()), whole=size)),
    ]
    if chosen is not None and chosen < size:
        values.append((f"w{subscript(chosen)}", number(fit.weights[chosen], 4)))
    equations = [lambda_equation(least_squares_of(context))]
    return Sheet(equations, figures, values, _lesson(paths), actions=[other_exponent(fit.q)])


PANEL = Panel(
    "paths", translatable("Weight paths"), "3.1.4", 2, sheet, Options, needs=needs.LEAST_SQUARES_FIT
)
