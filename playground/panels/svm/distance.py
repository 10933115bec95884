"""Distance from the boundary (Figure 7.1), and the scale of w and b that does not change it."""

import math
from functools import partial
from typing import Annotated, Literal

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.figures import Axis, Equation, Plot, nearest_row
from playground.graphics.marks import Arrow, Dots, Handle, Label, Line, Mark, Rule, curve, segments
from playground.graphics.thinning import scattered, thinning_note
from playground.graphics.viewport import Viewport
from playground.methods.base.margin import vector_text
from playground.models.arrays import Floats
from playground.models.kernels import LinearKernel
from playground.models.parameters import Number, Settings
from playground.models.svm import SvmFit
from playground.panels import needs
from playground.panels.context import SvmContext, Unavailable
from playground.panels.panel import Panel
from playground.panels.parts.side_fits import use_linear_kernel, use_separable_points
from playground.panels.parts.straight import Straight, class_dots, highlight
from playground.panels.sheet import Sheet
from playground.scene.notices import Action
from playground.scene.scene import SvmWorkspace
from playground.scene.tuning import rounded
from playground.text import hint, number, tr, translatable

_KEY = "distance"
_DISTANCE = Equation(
    r"\dfrac{t_ny(\mathbf{x}_n)}{\|\mathbf{w}\|}="
    r"\dfrac{t_n(\kappa\mathbf{w}^\mathrm{T}\boldsymbol{\phi}(\mathbf{x}_n)+\kappa b)}"
    r"{\|\kappa\mathbf{w}\|}",
    "7.2",
)
_KAPPA = Number(
    translatable("Scale"),
    translatable("Multiplies both w and b. At 1 the margin lies at y(x) = ±1."),
    symbol="κ",
    slider=(0.25, 4.0),
    limits=(0.01, 100.0),
    scale="log",
)
# The arrow's length at κ = 1, as a share of the view.
_ARROW = 0.16
# An arrow that ended near the margin would read as ‖w‖ = margin, so they differ by this factor.
_UNLIKE = 1.45


class Options(Settings, frozen=True):
    kappa: Annotated[float, _KAPPA] = 1.0


def _stretch(
    unit: Straight, length: float, space: SvmWorkspace, x: float, y: float
) -> SvmWorkspace:
    kappa = np.clip(unit.distances(np.array([x, y])) / length, *_KAPPA.slider)
    return space.with_options(_KEY, kappa=rounded(float(kappa)))


def _probe(context: SvmContext, fit: SvmFit) -> tuple[Floats, str]:
    """The place whose distance is shown: under the mouse, or else the point nearest the margin."""
    row, cursor = context.pointer.row, context.pointer.cursor
    if row is None and cursor:
        return np.array(cursor), tr("the cursor")
    if row is None or row >= len(context.solution.inputs):
        row = int(context.rows[np.abs(fit.labels * fit.values - 1).round(6).argmin()])
    return context.solution.inputs[row], tr("point {n}", n=row + 1)


def _construction(
    context: SvmContext, fit: SvmFit, line: Straight, probe: Floats, kappa: float
) -> list[Mark]:
    box = context.viewport.box
    support = fit.points[fit.support[scattered(len(fit.support))]]
    usual = _ARROW * min(box.width, box.height)
    shortened = min(usual, fit.margin / _UNLIKE)
    length = context.held("arrow", usual if usual >= _UNLIKE * fit.margin else shortened)
    # Off the middle, where the support vectors crowd.
    along = np.array([line.normal[1], -line.normal[0]])
    tail, foot = line.feet(np.array([box.centre + 1.7 * usual * along, probe]))
    tip = tail + kappa * length * line.normal
    head = tip - min(0.06 * usual, kappa * length / 2) * line.normal
    gap = abs(float(line.distances(probe)))
    corner = min(0.1 * usual, gap) * np.array([np.sign(line.distances(probe)) * line.normal, along])
    return [
        Line(segments(support, line.feet(support)), "ink", 1.6 if len(support) < 20 else 1.0),
        Line(foot + np.array([[1, 0], [1, 1], [0, 1]]) @ corner, "fit", 1.0),
        Line(np.array([probe, foot]), "fit", 2.6, label="|y(x)|/‖w‖"),
        Label(tuple((probe + foot) / 2), number(gap), "fit", _beside(line.normal)),
        Arrow(np.array([tail, head]), "accent", 2.6, tr("direction of w")),
        Label(tuple((tail + tip) / 2), "w" if kappa == 1 else "κw", "accent", _beside(line.normal)),
        Handle("kappa", (tip[0], tip[1]), partial(_stretch, line, length)),
    ]


def _beside(direction: Floats) -> Literal["above", "right"]:
    return "above" if abs(direction[0]) > abs(direction[1]) else "right"


def _field(fit: SvmFit, viewport: Viewport) -> Contours:
    xs, ys = viewport.grid()
    return Contours(xs, ys, fit.decision_grid(xs, ys))


def _ramp(context: SvmContext, fit: SvmFit, kappa: float, y_probe: float) -> Plot:
    """κy(x) against the distance: the points slide up and down, and never sideways."""
    drawn = scattered(len(fit.values))
    title = thinning_note(drawn, len(fit.values))
    xy, rows = curve(fit.values[drawn] * fit.margin, kappa * fit.values[drawn]), context.rows[drawn]
    reach = max(float(np.abs(fit.values).max()), 1.5) * np.array([-1, 1])
    x = context.held("distances", Axis.around(tr("signed distance y(x)/‖w‖"), reach * fit.margin))
    y = context.held("heights", Axis.around("κy(x)", 1.5 * reach))
    ends, unit = np.array([x.low, x.high]), fit.margin / kappa
    steps = segments(curve([-unit, unit], 0), curve([-unit, unit], [-1, 1]))
    marks = [
        Rule(y=0, colour="faint"),
        Rule(x=0, colour="ink", width=2),
        *(Rule(y=side, colour="accent", dash="dashed", label="κy(x) = ±1") for side in (-1, 1)),
        Line(steps, "accent", 1.6),
        Line(curve(ends, ends / unit), "muted", 1.2, label=tr("slope ‖κw‖")),
        *class_dots(context, xy, fit.labels[drawn]),
        Dots(curve([y_probe * fit.margin], kappa * y_probe), "fit", size=15, filled=False),
        highlight(context, xy, rows),
    ]
    return Plot(x, y, marks, title, hover=partial(nearest_row, x, y, xy, rows))


def sheet(context: SvmContext, options: Options) -> Sheet:
    fit, kappa, box = context.fit_as(SvmFit), options.kappa, context.viewport.box
    if math.isinf(fit.margin):
        text = tr("Here w = 0, so there is no boundary to measure from.")
        raise Unavailable("no_boundary", text, use_separable_points())
    probe, name = _probe(context, fit)
    y = float(fit.decision(probe[None])[0])
    reset = Action(
        "canonical", tr("Back to κ = 1"), lambda s: s.with_options(_KEY, kappa=1.0), kappa != 1
    )
    if isinstance(fit.kernel, LinearKernel) and (line := Straight.of(fit)):
        levels = line.parallels(box, -fit.margin / kappa, fit.margin / kappa)
        overlay, actions = _construction(context, fit, line, probe, kappa), [reset]
        lesson = hint(
            tr("Change κ."),
            before=tr(
                "With κ the lines κy(x) = ±1 move, but the boundary and every distance stay."
            ),
        )
    else:
        field = context.cached("field", _field, fit, context.viewport)
        levels = field.lines([-1 / kappa, 1 / kappa])
        overlay, actions = [], [reset, use_linear_kernel()]
        lesson = tr(
            "κ moves the ±1 contours and no distance. With this kernel the distances lie in "
            "feature space, not on the canvas."
        )
    values = [
        (tr("x is"), name),
        ("|y(x)|/‖w‖", number(abs(y) * fit.margin)),
        ("κy(x)", number(kappa * y)),
        ("‖κw‖", number(kappa / fit.margin)),
        (tr("margin"), number(fit.margin)),
        ("κb", number(kappa * fit.bias)),
    ]
    if isinstance(fit.kernel, LinearKernel) and fit.weights is not None:
        values.append(("κw", vector_text(kappa * fit.weights)))
    underlay = [Line(levels, "accent", 1.8, label="κy(x) = ±1")]
    figure = _ramp(context, fit, kappa, y)
    return Sheet([_DISTANCE], [figure], values, lesson, underlay, overlay, actions=actions)


PANEL = Panel(
    _KEY,
    translatable("Distance and scale"),
    "7.1",
    2,
    sheet,
    Options,
    follows_cursor=True,
    needs=(
        needs.two_classes,
        needs.svm,
        needs.offering(needs.solved, lambda _: use_separable_points()),
    ),
)
