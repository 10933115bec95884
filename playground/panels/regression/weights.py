"""Weights by hand: the error and the likelihood of any w, beside those of w_ML."""

import math
from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Handle, Line, Mark, Rule, bars, curve, segments
from playground.models.arrays import Floats
from playground.models.parameters import Settings, Switch
from playground.models.regression import RegressionFit
from playground.models.regression.columns import curve_with
from playground.models.regression.features import combine
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import maximum_likelihood as ml
from playground.panels.sheet import Sheet
from playground.scene.notices import Action
from playground.scene.scene import RegressionWorkspace
from playground.text import hint, number, subscript, tr, translatable

_ERROR = Equation(
    r"E_D(\mathbf{w})=\tfrac{1}{2}\sum_n\{t_n-\mathbf{w}^\mathrm{T}\boldsymbol{\phi}(x_n)\}^2",
    "3.12",
)
_ANSWER = Switch(
    translatable("Show the answer"),
    translatable("Draw the fitted curve and mark w_ML. Switch it off to make a puzzle."),
)
# More grips would overlap; a press on a bar still sets it.
_MOST_GRIPS = 24
_MOST_RESIDUALS = 200
_LARGEST = 1e300


class Options(Settings, frozen=True):
    answer: Annotated[bool, _ANSWER] = True
    # Any that are missing are zero.
    weights: tuple[float, ...] = ()
    # The index of the weight that was moved last.
    moved: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.moved < 0 or not all(map(math.isfinite, self.weights)):
            raise ValueError(tr("The weights must be finite, and their index at least 0."))


def _set_all(weights: Floats, workspace: RegressionWorkspace) -> RegressionWorkspace:
    return workspace.with_options(PANEL.key, weights=weights)


def _set_one(workspace: RegressionWorkspace, j: int, value: float) -> RegressionWorkspace:
    weights = [*PANEL.options_in(workspace).weights]
    weights += [0.0] * (j + 1 - len(weights))
    weights[j] = min(max(value, -_LARGEST), _LARGEST)
    return workspace.with_options(PANEL.key, weights=weights, moved=j)


def _drag_bar(j: int, workspace: RegressionWorkspace, _: float, y: float) -> RegressionWorkspace:
    return _set_one(workspace, j, y)


def _bars(
    context: RegressionContext, fit: RegressionFit, weights: Floats, j: int, answer: bool
) -> Plot:
    size, places = len(weights), np.arange(len(weights))
    marks: list[Mark] = [
        Rule(y=0),
        Area(bars(places, weights, 0.6), "accent", 0.3),
        Area(bars([j], weights[j], 0.6), "accent", 0.6),
    ]
    if answer:
        ticks = segments(curve(places - 0.4, fit.weights), curve(places + 0.4, fit.weights))
        marks.append(Line(ticks, "fit", 2.5, label="w_ML"))
    if size <= _MOST_GRIPS:
        marks += [Handle(f"w{k}", (k, w), partial(_drag_bar, k)) for k, w in enumerate(weights)]
    reach = max(np.abs(fit.weights).max(), np.abs(weights).max()) or 1.0
    return Plot(
        ml.weight_axis(size),
        context.held("bars", Axis.around("wⱼ", -reach, reach, padding=0.15)),
        marks,
        height=4,
        press=lambda space, at, value: _set_one(space, ml.nearest_index(size, at), value),
        hover=partial(ml.weight_under, size),
    )


def _parabola(
    context: RegressionContext,
    fit: RegressionFit,
    weights: Floats,
    j: int,
    misses: Floats,
    answer: bool,
) -> Plot:
    """E_D along one weight, on a scale fine enough to find its lowest point by hand."""
    column = combine(fit.basis, fit.x, np.eye(len(weights))[j])
    curvature, slope, error = column @ column, -(column @ misses), misses @ misses / 2
    is_flat = not curvature > 1e-20
    best = weights[j] if is_flat else weights[j] - slope / curvature
    # At the least, far enough to move the curve by an eighth of the view.
    reach = 1.0 if is_flat else context.viewport.box.height / 8 * np.sqrt(len(column) / curvature)
    reach = max(reach, 1.3 * abs(best - weights[j]))
    name = f"w{subscript(j)}"
    across = context.held(name, Axis.around(name, best - reach, best + reach, padding=0))
    steps = np.linspace(across.low, across.high, 49) - weights[j]
    errors = error + steps * (slope + curvature * steps / 2)
    slide = lambda space, value, _: _set_one(space, j, value)  # noqa: E731
    marks: list[Mark] = [
        *([Rule(y=fit.error, colour="fit", dash="dashed")] if answer else []),
        Line(curve(weights[j] + steps, errors), "ink", 1.6),
        Dots(curve([best], error + slope * (best - weights[j]) / 2), "ink", size=6),
        Handle("slide", (weights[j], float(error)), slide, is_place=True),
    ]
    up = context.held(f"error {j}", Axis.around("E_D", 0, errors))
    return Plot(across, up, marks, height=3, press=slide)


def _lesson(is_best: bool, is_penalised: bool) -> str:
    if is_penalised:
        return hint(
            tr("Drag the bars."),
            before=tr(
                "w_ML has the least E_D, and the penalised fit gives up some of it for "
                "smaller weights."
            ),
        )
    if is_best:
        return tr(
            "At w_ML every weight is at the bottom of its parabola: "
            "no move lowers E_D or raises ln p."
        )
    return hint(
        tr("Drag the bars."),
        before=tr("Whatever lowers E_D raises ln p, so least squares is maximum likelihood."),
    )


def sheet(context: RegressionContext, options: Options) -> Sheet:
    fit, xs = ml.refitted(context), context.viewport.xs
    size, count = fit.basis.size, len(fit.x)
    weights = np.r_[options.weights, np.zeros(size)][:size]
    j, is_best = min(options.moved, size - 1), np.array_equal(weights, fit.weights)
    heights = context.cached("heights", curve_with, fit, weights, fit.x)
    misses = fit.t - heights
    error = float(np.nan_to_num(misses @ misses / 2, nan=np.inf, posinf=np.inf))
    beta = fit.beta if is_best else count / (2 * error) if error else math.inf

    is_known = options.answer or is_best
    underlay = ml.beside_the_fit(context, fit) if options.answer else []
    if count <= _MOST_RESIDUALS:
        gaps = segments(curve(fit.x, fit.t), curve(fit.x, context.viewport.tamed(heights)))
        underlay.append(Line(gaps, "accent", 1.0, strength=0.6))
    own = curve(xs, curve_with(fit, weights, xs))
    underlay.append(Line(own, "accent", 2.8, label=tr("your weights")))
    remedies = ml.penalty_remedies(context)
    return Sheet(
        [_ERROR, ml.LOG_LIKELIHOOD],
        [
            _bars(context, fit, weights, j, options.answer),
            _parabola(context, fit, weights, j, misses, is_known),
        ],
        [
            ("E_D", number(error, 4)),
            (tr("E_D at w_ML"), number(fit.error, 4) if is_known else "?"),
            ("ln p", number(ml.log_likelihood(count, error, beta), 4)),
            (tr("ln p at w_ML"), number(fit.log_likelihood, 4) if is_known else "?"),
            (f"w{subscript(j)}", number(weights[j], 4)),
            ("β = N/2E_D", number(beta)),
        ],
        _lesson(is_best, bool(remedies)),
        underlay,
        hides_fit=not options.answer,
        actions=[
            Action("snap", tr("Snap to the best w"), partial(_set_all, fit.weights), not is_best),
            Action("zero", tr("Set all to zero"), partial(_set_all, np.empty(0)), any(weights)),
            *remedies,
        ],
    )


PANEL: Panel = Panel(
    "weights",
    translatable("Weights by hand"),
    "3.1.1",
    1,
    sheet,
    Options,
    needs=needs.LEAST_SQUARES_FIT,
)
