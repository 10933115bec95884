"""The dual climbed a pair at a time, while the boundary settles and the gap closes."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.figures import Axis, Plot
from playground.graphics.layers import point_size, support_rings
from playground.graphics.marks import Area, Dots, Label, Line, Mark, Rule, bars, curve, series
from playground.graphics.thinning import evenly
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats
from playground.models.fits import Pulls
from playground.models.kernels import Kernel
from playground.models.parameters import Number, Settings
from playground.models.status import Status
from playground.models.svm import SvmFit
from playground.models.svm.teaching.ascent import MOST_STEPS, Ascent, ascend
from playground.models.svm.teaching.conditions import denoised
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.dual import dual_equations
from playground.panels.parts.steps import along, go_to_step, steps_axis, traced_steps
from playground.panels.sheet import Playback, Sheet
from playground.scene import edits
from playground.scene.notices import Action, Notice
from playground.scene.scene import SvmWorkspace
from playground.text import hint, number, subscript, tr, translatable

_MOST_POINTS = 200
_FEW_POINTS = 40
_CELL_PIXELS = 5
_STEP = Number(
    translatable("Step"),
    translatable("How many pairs have been moved."),
    slider=(0, MOST_STEPS),
    scale="whole",
)
_SPEED = Number(
    translatable("Steps a second"),
    translatable("How fast it plays."),
    slider=(0.5, 200),
    scale="log",
)


class Options(Settings, frozen=True):
    step: Annotated[int, _STEP] = 0
    speed: Annotated[float, _SPEED] = 4.0


def _climbing(points: Floats, labels: Floats, kernel: Kernel, bounds: Floats) -> Iterator[Ascent]:
    yield ascend(points, labels, kernel, bounds)


def _keep_few(workspace: SvmWorkspace) -> SvmWorkspace:
    rows = workspace.points.training_rows
    classes = workspace.points.classes[rows]
    sides = (rows[classes == k] for k in np.unique(classes))
    surplus = [np.delete(side, evenly(len(side), _FEW_POINTS // 2)) for side in sides]
    return edits.remove_points(workspace, np.concatenate([rows[:0], *surplus]))


def _progress(context: SvmContext, run: Ascent, step: int) -> Plot:
    steps = np.union1d(traced_steps(run.last, 120), [step])
    marks: list[Mark] = [Rule(x=float(along(step)), colour="accent")]
    levels = []
    for values, colour, name in (
        (run.primal, "fit", tr("primal")),
        (run.dual, "truth", tr("dual")),
    ):
        xy = curve(along(steps), np.log10(values[steps]))
        xy[~np.isfinite(xy[:, 1])] = np.nan
        levels.append(xy[:, 1])
        marks.append(Line(xy[steps >= step], colour, 1.0, strength=0.4))
        marks.append(Line(xy[steps <= step], colour, 2.0, label=name))
        marks.append(Dots(xy[steps == step], colour, size=8.0))
    x, y = context.held("progress", (steps_axis(run.last), Axis.around("", *levels, log=True)))
    return Plot(x, y, marks, height=5, press=partial(go_to_step, "ascent", run.last))


def _multipliers(context: SvmContext, run: Ascent, step: int) -> Plot:
    a, places = run.multipliers[step], np.arange(len(run.labels))
    y = context.held("multipliers", Axis("aₙ", 0, 1.1 * float(run.multipliers.max()) or 1))
    marks: list[Mark] = [
        Rule(y=bound, dash="dashed") for bound in np.unique(run.bounds) if math.isfinite(bound)
    ]
    for sign, k in zip((-1, 1), context.solution.classes.tolist(), strict=True):
        own = (run.labels == sign) & (a > 0)
        marks.append(Area(bars(places[own], a[own]), series(k), 0.9))
    if step < run.last:
        pair = run.pairs[step]
        marks.insert(0, Area(bars(pair, y.high, max(1, len(a) / 80)), "accent", 0.25))
        marks.append(Dots(curve(pair, run.multipliers[step + 1, pair]), "accent", "diamond", 8.0))
    name = tr("the points (◆: after the next step)")
    return Plot(Axis(name, -0.6, len(a) - 0.4, ticks=()), y, marks, height=3)


def _boundary(run: Ascent, step: int, viewport: Viewport) -> list[Mark]:
    if step == 0:
        return []
    xs, ys = viewport.grid(_CELL_PIXELS)
    contours = Contours(xs, ys, run.decision_grid(step, xs, ys))
    return [
        Line(contours.lines([-1, 1]), "ink", 1.0, "dashed", 0.7, "y(x) = ±1"),
        Line(contours.lines([0]), "ink", 2.4, label="y(x) = 0"),
    ]


def _goal(fit: SvmFit, viewport: Viewport) -> list[Mark]:
    if fit.status != Status.OK:
        return []
    xs, ys = viewport.grid(_CELL_PIXELS)
    xy = Contours(xs, ys, fit.decision_grid(xs, ys)).lines([0])
    return [Line(xy, "truth", 1.0, label=tr("optimum"))]


def _rings(context: SvmContext, run: Ascent, step: int) -> list[Mark]:
    # A run of earlier points may still be showing; its rings go where the points are now.
    if len(run.points) != len(context.points):
        return []
    a, points = run.multipliers[step], context.points
    rings = support_rings(points, Pulls(np.flatnonzero(a), a, a == run.bounds))
    if step < run.last:
        ends = points[run.pairs[step]]
        rings.append(Line(ends, "accent", 1.5, "dotted"))
        rings.append(
            Dots(ends, "accent", "circle", point_size(len(a)) + 20, False, tr("next pair"))
        )
    return rings


def _lesson(run: Ascent, step: int) -> str:
    if step == 0 < run.last:
        return hint(
            tr("Press Play."),
            before=tr("One aₙ moving alone would upset Σ aₙtₙ = 0, so they move in pairs."),
        )
    if step < run.last:
        if math.isinf(run.primal[step]):
            return tr("This w does not yet part the classes, so a hard margin has no primal value.")
        return tr("Each step raises the dual, and the optimum lies between it and the primal.")
    return {
        "optimum": tr("No pair can raise the dual any further: the gap has closed at the optimum."),
        "unbounded": tr("Two points share a place but not a class, so the dual has no top."),
        "imprecise": tr("The steps stop here, as the next needs more digits than numbers have."),
        "out_of_steps": tr("The steps stop here, short of the top: pairs can be a slow way up."),
    }[run.ending]


def _values(context: SvmContext, run: Ascent, step: int) -> list[tuple[str, str]]:
    primal, dual = run.primal[step], run.dual[step]
    gap = float(denoised(primal - dual, run.multipliers[step].sum()))
    is_current = step < run.last and len(run.points) == len(context.rows)
    pair = context.rows[run.pairs[step]] + 1 if is_current else ()
    return [
        (tr("primal"), number(primal, 5) if math.isfinite(primal) else tr("none yet")),
        (tr("step"), f"{step} / {run.last}"),
        (tr("dual"), number(dual, 5)),
        (tr("next pair"), ", ".join(f"a{subscript(n)}" for n in pair) or "–"),
        (tr("gap"), number(gap, 2)),
    ]


def _no_top(context: SvmContext) -> Notice | None:
    notice = context.solution.notice
    if notice is None or notice.name != Status.NOT_SEPARABLE:
        return None
    text = tr("No boundary separates these points, so the dual climbs for ever.")
    return Notice("unbounded", text, notice.remedies, is_problem=False)


def _few_points(context: SvmContext) -> Notice | None:
    if len(context.rows) <= _MOST_POINTS:
        return None
    text = tr("The steps can be followed for up to {limit} points.", limit=_MOST_POINTS)
    keep = Action("keep_few", tr("Keep {n} points", n=_FEW_POINTS), _keep_few)
    return needs.unmet("too_many", text, keep)


def sheet(context: SvmContext, options: Options) -> Sheet:
    fit = context.fit_as(SvmFit)
    equations = dual_equations(fit)
    run = context.study(_climbing, context.points, context.labels, fit.kernel, fit.bounds).complete
    if run is None:
        waiting = Plot(steps_axis(0), Axis("", 0, 1), [Label((0.3, 0.5), "…")], height=5)
        empty = Plot(Axis(" ", 0, 1, ticks=()), Axis("aₙ", 0, 1), (), height=3)
        values = [(name, "…") for name in (tr("primal"), tr("step"), tr("dual"))]
        playback = Playback("step", options.speed, 0)
        return Sheet(equations, [waiting, empty], values, hides_fit=True, playback=playback)
    step = min(options.step, run.last)
    goal = context.cached("goal", _goal, fit, context.viewport)
    return Sheet(
        equations,
        [_progress(context, run, step), _multipliers(context, run, step)],
        _values(context, run, step),
        _lesson(run, step),
        [*goal, *context.cached("boundary", _boundary, run, step, context.viewport)],
        _rings(context, run, step),
        hides_fit=True,
        playback=Playback("step", options.speed, run.last),
        notice=_no_top(context),
    )


PANEL = Panel(
    "ascent",
    translatable("Climbing the dual"),
    "7.1",
    5,
    sheet,
    Options,
    needs=(needs.two_classes, needs.c_svm, _few_points),
)
