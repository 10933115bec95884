"""Support vector regression: the ε-insensitive error, the slacks and the multipliers (§7.1.4)."""

from dataclasses import replace
from functools import partial

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot, Pointer, nearest_row
from playground.graphics.marks import Area, Dots, Handle, Line, Mark, between, curve, segments
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Settings
from playground.models.svm import SvrFit
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.scene import RegressionWorkspace
from playground.scene.tuning import rounded
from playground.text import hint, number, tr, translatable

_EQUATIONS = (
    Equation(r"E_\varepsilon(y-t)=\max(0,\ |y-t|-\varepsilon)", "7.51"),
    Equation(r"C\sum_nE_\varepsilon(y(x_n)-t_n)+\frac{1}{2}\|\mathbf{w}\|^2", "7.52"),
)
_MOST_DRAWN = 1000


def _set_epsilon(workspace: RegressionWorkspace, x: float, _: float) -> RegressionWorkspace:
    return edits.set_value(workspace, ("method", "epsilon"), rounded(min(abs(x), 1e100), 3))


def _on_law(
    context: RegressionContext,
    fit: SvrFit,
    axes: tuple[Axis, Axis],
    law: Floats,
    heights: Floats,
    drawn: Indices,
) -> tuple[list[Mark], partial[Pointer]]:
    """The tube, the line that the points must lie on, and the points."""
    xy, y = curve(fit.t - fit.values, heights), axes[1]
    shown, is_support, is_bounded = xy[drawn], fit.coefficients[drawn] != 0, fit.bounded[drawn]
    marks: list[Mark] = [
        Area(between(fit.epsilon * np.array([-1, 1]), y.low, y.high), "fit", 0.13),
        Line(law, "fit", 1.8),
        Dots(shown[~is_support], "muted", size=6.0, label=tr("inside")),
        Dots(shown[is_support & ~is_bounded], "series0", size=8.0, label=tr("on the edge")),
        Dots(shown[is_bounded], "warn", "square", 7.0, label=tr("at C")),
    ]
    if (hovered := context.hovered) is not None:
        marks.append(Dots(xy[[hovered]], "accent", size=16.0, filled=False))
    return marks, partial(nearest_row, *axes, shown, context.rows[drawn])


def _slacks(fit: SvrFit, slack: Floats, drawn: Indices) -> list[Mark]:
    marks: list[Mark] = []
    for side, name in ((1, tr("slack above")), (-1, tr("slack below"))):
        rows = drawn[(side * fit.coefficients[drawn] > 0) & (slack[drawn] > 0)]
        edges = curve(fit.x[rows], fit.values[rows] + side * fit.epsilon)
        strokes = segments(edges, curve(fit.x[rows], fit.t[rows]))
        width = 2.0 if len(drawn) <= 150 else 1.0
        marks.append(Line(strokes, "warn" if side > 0 else "series3", width, label=name))
    return marks


def sheet(context: RegressionContext, options: Settings) -> Sheet:
    fit = context.fit_as(SvrFit)
    residuals, epsilon, bound = fit.t - fit.values, fit.epsilon, fit.C
    slack = np.maximum(np.abs(residuals) - epsilon, 0) * fit.bounded
    stride = 1 + (len(fit.x) - 1) // _MOST_DRAWN
    drawn = np.arange(0, len(fit.x), stride)

    widest = max(1.2 * float(np.abs(residuals).max()), 2 * epsilon)
    reach = context.held("reach", widest if widest > 1e-100 else 1.0)
    x = Axis(tr("residual t − y(x)"), -reach, reach)
    far = reach + epsilon
    corners = np.array([-far, -epsilon, epsilon, far])
    cost = Axis(tr("error"), -0.12 * reach, reach)
    law = curve(corners, [reach, 0, 0, reach])
    marks, hover = _on_law(context, fit, (x, cost), law, slack, drawn)
    marks.append(Handle("epsilon", (epsilon, 0.8 * reach), _set_epsilon))
    title = tr("1 point in {n} is drawn", n=stride) if stride > 1 else ""
    error = Plot(Axis("", -reach, reach, ticks=()), cost, marks, title, hover=hover)

    ticks = ((-bound, "−C"), (0.0, "0"), (bound, "C"))
    pull = Axis("aₙ − âₙ", -1.2 * bound, 1.2 * bound, ticks=ticks)
    stairs = curve(corners[[0, 1, 1, 2, 2, 3]], np.repeat([-bound, 0, bound], 2))
    marks, hover = _on_law(context, fit, (x, pull), stairs, fit.coefficients, drawn)
    unnamed = [replace(mark, label="") if isinstance(mark, Dots) else mark for mark in marks]
    multipliers = Plot(x, pull, unnamed, hover=hover)

    values = [
        (tr("primal"), number(fit.primal, 6)),
        (tr("dual"), number(fit.dual, 6)),
        (tr("total slack"), number(slack.sum())),
        (tr("gap"), number(abs(fit.primal - fit.dual), 1)),
    ]
    lesson = hint(
        tr("Drag the grip to set ε."),
        before=tr(
            "Points inside the tube cost nothing and have no pull, and none pulls harder than C."
        ),
    )
    return Sheet(_EQUATIONS, [error, multipliers], values, lesson, _slacks(fit, slack, drawn))


PANEL = Panel("svr", translatable("The ε-tube"), "7.1.4", 1, sheet, needs=(needs.svr, needs.solved))
