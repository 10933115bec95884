"""Probabilities for an SVM, from a sigmoid fitted to the y of points that were left out (7.43)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from playground.graphics.figures import Axis, Equation
from playground.graphics.layers import Layers
from playground.graphics.marks import Dots, Line, Mark, Rule, curve
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats
from playground.models.fits import decision_grid
from playground.models.logistic import fit_platt
from playground.models.parameters import Settings
from playground.models.sigmoid import sigmoid
from playground.models.status import Status
from playground.models.validation import folds
from playground.panels import needs
from playground.panels.context import SvmContext, Unavailable
from playground.panels.panel import Panel
from playground.panels.parts.linked import linked_plot
from playground.panels.sheet import Sheet
from playground.scene.shown import SvmShown
from playground.solutions import ClassSolution
from playground.solutions.regions import probability_marks
from playground.text import number, tr, translatable

_EQUATIONS = (Equation(r"p(t=1|\mathbf{x})=\sigma(Ay(\mathbf{x})+B)", "7.43"),)
_POINTS_A_BIN, _MOST_BINS = 10, 10


class _Sigmoid(NamedTuple):
    # Each point's y, from a machine that did not see it. NaN if one of those has no fit.
    unseen: Floats
    slope: float = np.nan
    intercept: float = np.nan


def _calibrating(solution: ClassSolution) -> Iterator[_Sigmoid]:
    points, labels = solution.inputs[solution.rows], solution.labels
    unseen = np.full(len(labels), np.nan)
    for out in folds((labels > 0).astype(np.intp)):
        fit = solution.problem.method.fit(points[~out], labels[~out], solution.fit)
        if fit.status is Status.OK:
            unseen[out] = fit.decision(points[out])
    yield (
        _Sigmoid(unseen, *fit_platt(unseen, labels))
        if np.isfinite(unseen).all()
        else _Sigmoid(unseen)
    )


def _shares(y: Floats, labels: Floats) -> Floats:
    """The mean y and the share of t = +1, among neighbours in y."""
    bins = np.array_split(y.argsort(), min(len(y) // _POINTS_A_BIN, _MOST_BINS) or 1)
    return np.array([(y[rows].mean(), np.mean(labels[rows] > 0)) for rows in bins])


def _layers(
    solution: ClassSolution, viewport: Viewport, shown: SvmShown, slope: float, intercept: float
) -> Layers:
    plain = solution.layers(viewport, replace(shown, regions=False, margins=False))
    if np.isnan(slope):
        return plain
    log_odds = slope * decision_grid(solution.machines[0], *viewport.grid()) + intercept
    shading = probability_marks(log_odds, solution.colours, viewport)
    return Layers([*shading, *plain.under], plain.over)


def sheet(context: SvmContext, options: Settings) -> Sheet:
    labels = context.labels
    progress = context.study(_calibrating, context.solution)
    unseen, slope, intercept = progress.complete or _Sigmoid(np.empty(0))
    if progress.finished and np.isnan(slope):
        text = tr("With a fifth of the points left out there is no fit, so no y is unseen.")
        raise Unavailable("no_fold", text)
    # The study may still be of other points.
    unseen = unseen if len(unseen) == len(labels) else np.full(len(labels), np.nan)
    x = context.held("y", Axis.around(tr("y(xₙ), with xₙ left out"), unseen, [-2, 2]))
    ys = np.linspace(x.low, x.high, 120)
    marks: list[Mark] = [Rule(x=0), Line(curve(ys, sigmoid(slope * ys + intercept)), "ink")]
    if len(labels) >= 3 * _POINTS_A_BIN:
        name = tr("share of +1 among neighbours")
        marks.append(Dots(_shares(unseen, labels), "ink", "diamond", 8.0, False, name))
    plot = linked_plot(context, x, Axis("p(t = +1)", -0.06, 1.06), curve(unseen, labels > 0), marks)
    inputs = context.solution, context.viewport, context.workspace.shown, slope, intercept
    layers = context.cached("layers", _layers, *inputs)
    values = [
        (name, "…" if np.isnan(value) else number(value))
        for name, value in (("A", slope), ("B", intercept))
    ]
    lesson = tr(
        "An SVM gives no probabilities, so a sigmoid is fitted afterwards. It needs unseen points: "
        "training has pushed the others to y = ±1."
    )
    return Sheet(_EQUATIONS, [plot], values, lesson, layers.under, layers.over, hides_fit=True)


PANEL = Panel("platt", translatable("Probabilities"), "7.1.1", 9, sheet, needs=needs.TWO_CLASS_SVM)
