"""Several targets over the same inputs: one Φ†, and a column of W for each (§3.1.5)."""

from dataclasses import replace

import numpy as np

from playground.graphics.figures import Axis, Equation, Listing, ListingColumn, Plot
from playground.graphics.marks import Area, Label, Line, bars, curve, series
from playground.limits import MAX_OUTPUTS
from playground.models.arrays import Floats
from playground.models.parameters import Settings
from playground.models.regression import RegressionFit
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts.names import name_keys, name_ticks
from playground.panels.sheet import Sheet
from playground.scene.notices import Action
from playground.scene.outputs import add_output, remove_output
from playground.scene.pins import toggle_pin
from playground.scene.points import Points
from playground.scene.samples import OWN, CurveSample
from playground.scene.scene import Problem
from playground.solutions import CurveSolution
from playground.text import hint, number, tr, translatable

_MAXIMUM_LIKELIHOOD = (
    Equation(
        r"\mathbf{W}_\mathrm{ML}=(\mathbf{\Phi}^\mathrm{T}\mathbf{\Phi})^{-1}"
        r"\mathbf{\Phi}^\mathrm{T}\mathbf{T}",
        "3.34",
    ),
    Equation(r"\mathbf{w}_k=\mathbf{\Phi}^\dagger\mathbf{t}_k", "3.35"),
)
_PENALISED = (
    Equation(
        r"\mathbf{w}_k=\arg\min\ \frac{1}{2}\|\mathbf{t}_k-\mathbf{\Phi}\mathbf{w}\|^2"
        r"+\frac{\lambda}{2}\sum_j|w_j|^q"
    ),
)
# A change this small beside the targets is rounding.
_ROUNDING = 1e-9


def _earlier_points(context: RegressionContext) -> tuple[Points, str]:
    """What to compare with, and the title that says so."""
    workspace = context.workspace
    width = len(workspace.columns)
    if workspace.pinned and workspace.pinned.points.values.shape[1] == width:
        return workspace.pinned.points, tr("Edits since the fit was pinned")
    if workspace.sample.shape != OWN:
        drawn = context.cached("sample", CurveSample.draw, workspace.sample)
        if drawn.values.shape[1] == width:
            return drawn, tr("Edits since the sample was drawn")
    return context.held(f"points {width}", workspace.points), hint(tr("Edits during a drag"))


def _changes(now: CurveSolution, before: CurveSolution) -> Floats:
    """The root-mean-square distance between each output's two curves, at the present inputs."""
    if before is now or not before.ok:
        return np.full(len(now.outputs), 0.0 if before.ok else np.nan)
    gaps = now.fit.values.reshape(len(now.rows), -1) - before.curves(now.inputs[now.rows])
    changes = np.sqrt(np.square(gaps).mean(axis=0))
    return np.where(changes <= _ROUNDING * np.abs(now.targets).max(axis=0), 0.0, changes)


def _change_plot(context: RegressionContext, names: list[str], changes: Floats) -> Plot:
    largest = float(np.nan_to_num(changes, posinf=0).max())
    top = context.held("changes", max(1.5 * largest, 0.06 * context.viewport.box.height))
    marks = name_keys(names, range(len(names)), 0.93 * top)
    for k, change in enumerate(changes):
        height = float(np.fmin(change, top)) if change > 0 else 0.0
        marks.append(Area(bars([k], [height], 0.6), series(k), 0.8))
        marks.append(Label((k, height), number(change, 2), "ink", "above"))
    x = Axis("", -0.6, len(names) - 0.4, ticks=name_ticks(names))
    return Plot(x, Axis(tr("curve moved"), 0, top), marks)


def sheet(context: RegressionContext, options: Settings) -> Sheet:
    workspace, solution = context.workspace, context.solution
    fit = context.fit_as(RegressionFit)
    names = list(workspace.series)
    weights = fit.weights.reshape(fit.basis.size, len(names))
    columns = [ListingColumn(name, w, digits=4) for name, w in zip(names, weights.T, strict=True)]
    table = Listing([ListingColumn("j", np.arange(fit.basis.size)), *columns], of_weights=True)

    points, title = _earlier_points(context)
    before = solution
    if points != workspace.points:
        problem = Problem(points, workspace.method, workspace.units)
        before = context.cached("before", CurveSolution.of, problem, warm=True)
    changes, xs = _changes(solution, before), context.viewport.xs
    underlay = [
        Line(curve(xs, before.curves(xs)[:, k]), series(k), 1.3, "dotted", label=tr("before"))
        for k in np.flatnonzero(changes > 0).tolist()
    ]

    values = [
        ("W", f"{fit.basis.size} × {len(names)}"),
        (tr("shared β_ML"), number(fit.beta)),
    ]
    remove = tr("Remove this output")
    if name_ticks(names):
        remove = tr("Remove {name}", name=names[workspace.active])
    actions = [
        Action("add_output", tr("Add an output"), add_output, len(names) < MAX_OUTPUTS),
        Action("remove_output", remove, remove_output, len(names) > 1),
    ]
    if workspace.sample.shape == OWN and not workspace.pinned:
        actions.append(Action("pin_outputs", tr("Pin to compare"), toggle_pin))
    lesson = hint(
        tr("Choose an output in the toolbar and drag a point."),
        before=tr("An output's targets change only its column of W."),
    )
    if len(names) == 1:
        lesson = hint(
            tr("Add an output."),
            before=tr("A further output shares Φ and its factorisation, and adds a column to W."),
        )
    plot = replace(_change_plot(context, names, changes), title=title)
    equations = _PENALISED if fit.lam else _MAXIMUM_LIKELIHOOD
    return Sheet(equations, [table, plot], values, lesson, underlay, actions=actions)


PANEL = Panel(
    "outputs", translatable("Multiple outputs"), "3.1.5", 1, sheet, needs=needs.LEAST_SQUARES_FIT
)
