"""The primal and the dual problem, the Gram matrix, and w as a sum over the points."""

from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import (
    Axis,
    Equation,
    Figure,
    Listing,
    ListingColumn,
    Plot,
    Pointer,
)
from playground.graphics.marks import (
    Area,
    Arrow,
    Image,
    Label,
    Line,
    Mark,
    Rule,
    bars,
    curve,
    joined,
    rectangle,
    series,
)
from playground.graphics.thinning import evenly
from playground.models.arrays import Floats, Indices
from playground.models.kernels import LinearKernel
from playground.models.parameters import Choice, Settings
from playground.models.runtime import checkpoint
from playground.models.svm import SvmFit
from playground.models.svm.teaching.conditions import denoised
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.dual import dual_equations, primal_equation
from playground.panels.parts.linked import selected
from playground.panels.sheet import Sheet
from playground.text import number, tr, translatable

_WEIGHTS = Equation(r"\mathbf{w}=\sum_n a_n t_n\,\boldsymbol{\phi}(\mathbf{x}_n)", "7.8")
_MOST_DRAWN = 200
_MOST_NAMED = 12
_MOST_TICKS = 6
_MOST_ARROWS = 40
_ROWS_AT_ONCE = 4000
# As a share of the matrix's side.
_BAND = 0.025
_RING_PIXELS = 9
_VIEW = Choice(
    translatable("Show"),
    translatable("What the dual is given, or the primal weights that its answer adds up to."),
    {"gram": translatable("Gram matrix"), "weights": translatable("w as a sum")},
)


class Options(Settings, frozen=True):
    view: Annotated[str, _VIEW] = "gram"


def _point_of_line(rows: Indices, column: float, line: float) -> Pointer:
    return Pointer(row=int(rows[min(max(round(line), 0), len(rows) - 1)]))


def _outlines(lines: Indices, count: int) -> Floats:
    """Around each run of neighbouring lines, and the same columns."""
    edges = np.flatnonzero(np.diff(np.isin(np.arange(-1, count + 1), lines))) - 0.5
    across = np.array([0, count, count, 0, 0]) - 0.5
    boxes = [curve(across, run[[0, 0, 1, 1, 0]]) for run in edges.reshape(-1, 2)]
    return joined([*boxes, *(box[:, ::-1] for box in boxes)])


def _gram(context: SvmContext, fit: SvmFit) -> Plot:
    total = len(fit.points)
    order = np.argsort(fit.labels > 0, kind="stable")[evenly(total, _MOST_DRAWN)]
    count, rows = len(order), context.rows[order]
    gram = context.cached("gram", type(fit.kernel).gram, fit.kernel, *[fit.points[order]] * 2)
    largest = context.held("largest", float(gram.max()))
    split, end = np.count_nonzero(fit.labels[order] < 0) - 0.5, count - 0.5
    if count <= _MOST_NAMED:
        ticks = tuple((float(line), str(row + 1)) for line, row in enumerate(rows))
    else:
        ticks = ((split - 0.5) / 2, "t = −1"), ((split + end) / 2, "t = +1")
    marks: list[Mark] = [
        Image(gram, Box(-0.5, end, -0.5, end), "neutral", (-largest, largest), numbers=True),
        Rule(x=split),
        Rule(y=split),
        Line(_outlines(np.flatnonzero(selected(context)[order]), count), "accent", 1.0),
        Line(_outlines(np.flatnonzero(order == context.hovered), count), "accent", 2.0),
    ]
    # A band along two edges gives each line its class's colour.
    edge = -0.5 - _BAND * count
    for k, ends in zip(
        context.solution.classes.tolist(), ((-0.5, split), (split, end)), strict=True
    ):
        band = rectangle(*ends, edge, -0.5)
        marks.append(Area(joined([band, band[:, ::-1]]), series(k), 1.0))
    title = tr("k(xₙ, xₘ) = φ(xₙ)ᵀφ(xₘ), sorted by class")
    if count < total:
        title = tr("k(xₙ, xₘ) for {shown} of {n} points", shown=count, n=f"{total:,}")
    x, y = Axis("", edge, end, ticks=ticks), Axis("", end, edge, ticks=ticks)
    # Numbers need wide cells.
    is_square = count > _MOST_NAMED
    return Plot(x, y, marks, context.named(title), is_square, hover=partial(_point_of_line, rows))


def _class_sums(fit: SvmFit) -> Floats:
    """Σ aₙφ(xₙ) over t = +1, and over t = −1."""
    sums = np.zeros((2, len(fit.kernel.feature_names(2))))
    for rows in np.array_split(fit.support, 1 + len(fit.support) // _ROWS_AT_ONCE):
        checkpoint()
        sides = np.array([fit.labels[rows] > 0, fit.labels[rows] < 0])
        sums += (sides * fit.multipliers[rows]) @ fit.kernel.features(fit.points[rows])
    return sums


def _arrows(context: SvmContext, fit: SvmFit, weights: Floats) -> Plot:
    """The terms of (7.8) laid head to tail."""
    support = fit.support
    terms = (fit.multipliers * fit.labels)[support, None] * fit.points[support]
    path = np.vstack([np.zeros(2), terms.cumsum(axis=0)])
    marks: list[Mark] = [Rule(x=0, colour="faint"), Rule(y=0, colour="faint")]
    if len(support) > _MOST_ARROWS:
        label = context.named(tr("running sum of aₙtₙxₙ"))
        marks.append(Line(path[evenly(len(path), _MOST_DRAWN)], "muted", 1.0, label=label))
    else:
        for k, n in enumerate(support):
            width = 3.5 if n == context.hovered else 1.5
            marks.append(
                Arrow(path[k : k + 2], series(context.classes[n]), width, context.named("aₙtₙxₙ"))
            )
    marks.append(Arrow(np.array([np.zeros(2), weights]), "ink", 2.5, "w"))
    box = context.held("arrows", Box.around(path).with_aspect(1.25))
    return Plot(
        Axis("w₁", box.left, box.right), Axis("w₂", box.bottom, box.top), marks, "", True, 5
    )


def _weights(context: SvmContext, fit: SvmFit, weights: Floats) -> list[Figure]:
    positive, negative = context.cached("class_sums", _class_sums, fit)
    # The weight of a constant feature is a multiple of Σ aₙtₙ, and so only rounding (7.9).
    is_constant = np.ravel(np.asarray(fit.kernel.features(np.zeros((1, 2))))) != 0
    weights = np.where(is_constant, denoised(weights, positive), weights)
    names = [context.named(name) for name in fit.kernel.feature_names(2)]
    columns = [
        ListingColumn("φⱼ", np.arange(len(weights)), names),
        ListingColumn("Σ₊ aₙφⱼ", positive, digits=4),
        ListingColumn("Σ₋ aₙφⱼ", negative, digits=4),
        ListingColumn("wⱼ = Σ₊ − Σ₋", weights, digits=4),
    ]
    if isinstance(fit.kernel, LinearKernel):
        return [_arrows(context, fit, weights), Listing(columns)]
    names = names if len(weights) <= _MOST_TICKS else []
    x = Axis("φⱼ", -0.6, len(weights) - 0.4, ticks=tuple(enumerate(names)))
    y = context.held("weights", Axis.around("wⱼ", weights, 0, padding=0.2))
    sizes = Area(bars(np.arange(len(weights)), weights), "highlight", 0.7)
    return [Plot(x, y, [sizes, Rule(y=0)]), Listing(columns)]


def sheet(context: SvmContext, options: Options) -> Sheet:
    fit = context.fit_as(SvmFit)
    count, weights = len(fit.points), fit.weights
    # The gap is the sum of the complementary products.
    gap = float(denoised(fit.primal - fit.dual, fit.multipliers.sum()))
    values = [
        (tr("primal"), number(fit.primal, 6)),
        (tr("unknowns M"), "∞" if weights is None else str(len(weights))),
        (tr("dual"), number(fit.dual, 6)),
        (tr("unknowns N"), f"{count:,}"),
        (tr("gap"), number(gap, 2)),
    ]
    if fit.nu is not None:
        values.append((tr("equivalent C"), number(fit.C)))
    equations = [primal_equation(fit), *dual_equations(fit)]
    if options.view == "weights" and weights is not None:
        lesson = tr("The N multipliers give back the M weights: w is a sum of support vectors.")
        return Sheet([*equations[1:], _WEIGHTS], _weights(context, fit, weights), values, lesson)
    clear_of_ring = 0, _RING_PIXELS * context.viewport.box.height / context.viewport.height
    names = [
        Label(tuple(place + clear_of_ring), str(row + 1), side="above")
        for place, row in (
            zip(fit.points, context.rows, strict=True) if count <= _MOST_NAMED else ()
        )
    ]
    lesson = tr("Both problems reach the same value, yet the dual sees only this matrix, never φ.")
    idle = ["view"] if weights is None else []
    return Sheet(equations, [_gram(context, fit)], values, lesson, overlay=names, idle_options=idle)


PANEL = Panel(
    "duality", translatable("Primal and dual"), "7.1", 4, sheet, Options, needs=needs.TWO_CLASS_SVM
)
