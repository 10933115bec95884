"""Choosing C (or ν) and the kernel's width or degree by cross-validation (§1.3)."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Image, Line, Mark, Rule, between, curve
from playground.methods import CSvm, NuSvm
from playground.models.arrays import Floats, Indices
from playground.models.class_weights import balanced
from playground.models.kernels import Kernel, RadialKernel
from playground.models.parameters import Settings, declared
from playground.models.validation import FOLDS
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.error_map import ErrorMap, SettingsGrid, strength_of
from playground.panels.sheet import Sheet
from playground.scene.notices import Action, Notice, setting
from playground.scene.scene import SvmWorkspace
from playground.solutions import ClassSolution
from playground.solutions.validation import validating
from playground.text import hint, number, tr, translatable

_ERROR = Equation(
    r"E_\mathrm{CV}=\frac{1}{N}\sum_{s}\sum_{n\in\mathcal{F}_s}"
    r"I\left(\hat{t}_{-s}(\mathbf{x}_n)\neq t_n\right)"
)
_BALANCED_ERROR = Equation(
    r"E_\mathrm{CV}=\frac{1}{K}\sum_{s}\sum_{n\in\mathcal{F}_s}"
    r"\frac{1}{N_{t_n}}I\left(\hat{t}_{-s}(\mathbf{x}_n)\neq t_n\right)"
)


class Options(Settings, frozen=True):
    paused: bool = False


def _shape_of(kernel: Kernel) -> float:
    """The kernel's σ or degree."""
    return float(getattr(kernel, "sigma", getattr(kernel, "degree", 1)))


def _position(value: float, values: Sequence[float]) -> float:
    """Where a setting falls among the cells; past the end, it waits at the edge."""
    logs = np.log(values)
    logs = np.concatenate([[1.5 * logs[0] - logs[1] / 2], logs, [1.5 * logs[-1] - logs[-2] / 2]])
    places = np.clip(np.arange(-1, len(values) + 1), -0.5, len(values) - 0.5)
    order = np.argsort(logs)
    return float(np.interp(np.log(value), logs[order], places[order]))


def _axis(name: str, values: Sequence[float]) -> Axis:
    low, high = (-0.5, len(values) - 0.5)[:: 1 if values[0] < values[-1] else -1]
    return Axis(name, low, high, ticks=tuple((k, number(value)) for k, value in enumerate(values)))


def _choose(grid: SettingsGrid, workspace: SvmWorkspace, column: float, row: float) -> SvmWorkspace:
    last = len(grid.kernels) - 1, len(grid.strengths) - 1
    return workspace.but(method=grid.method(*np.clip(np.round([row, column]), 0, last).astype(int)))


def _previewed(errors: Floats) -> Floats:
    """For each cell that is not yet known, the error of the nearest that is; NaN for the others."""
    known, unknown = np.argwhere(~np.isnan(errors)), np.argwhere(np.isnan(errors))
    preview = np.full(errors.shape, np.nan)
    if len(known):
        nearest = known[np.square(unknown[:, None] - known).sum(axis=2).argmin(axis=1)]
        preview[tuple(unknown.T)] = errors[tuple(nearest.T)]
    return np.where(np.isfinite(preview), preview, np.nan)


def _plot(
    context: SvmContext,
    grid: SettingsGrid,
    errors: Floats,
    best: tuple[int, int] | None,
    title: str,
) -> Plot:
    method = _method(context)
    x = _axis("C" if grid.kind is CSvm else "ν", grid.strengths)
    across = _position(strength_of(method), grid.strengths)
    percents = np.where(np.isfinite(errors), 100 * errors, np.nan)
    guessing = 100 * (1 - 1 / len(context.solution.classes))
    failed = np.argwhere(np.isinf(errors))[:, ::-1].astype(float)
    marks: list[Mark]
    if len(grid.kernels) == 1:
        y = context.held("errors", Axis.around(tr("error, %"), percents, 0, guessing))
        xy = curve(np.arange(len(grid.strengths)), percents[0])
        marks = [
            Rule(x=across, colour="accent", width=1.5, label=tr("current")),
            Line(xy, "fit"),
            Dots(xy, "fit"),
            Dots(xy[[best[1]] if best else []], "ink", "square", 18.0, False, tr("best")),
        ]
    else:
        shapes = [_shape_of(kernel) for kernel in grid.kernels]
        y = _axis("σ" if isinstance(method.kernel, RadialKernel) else "d", shapes)
        box = Box(-0.5, len(grid.strengths) - 0.5, -0.5, len(shapes) - 0.5)
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2
        here = np.array([[across, _position(_shape_of(method.kernel), shapes)]])
        marks = [
            Area(between(np.array([box.left, box.right]), box.bottom, box.top), "muted", 0.2),
            Image(percents.round(1), box, "diverging", (-guessing, guessing), numbers=True),
            Image(100 * _previewed(errors), box, "diverging", (-guessing, guessing)),
            Dots(here, "accent", "circle", 28.0, False, tr("current")),
            Line(corners + best[::-1] if best else corners[:0], "ink", 2.0, label=tr("best")),
        ]
    marks.append(Dots(failed, "muted", "cross", 12.0, label=tr("no fit") if len(failed) else ""))
    return Plot(x, y, marks, title, press=partial(_choose, grid))


def _percent(share: float) -> str:
    if np.isinf(share):
        return tr("no fit")
    return "…" if np.isnan(share) else number(100 * share) + "%"


def _error(
    solution: ClassSolution, is_balanced: bool, test: tuple[Floats, Indices] | None = None
) -> float:
    """On the test points, or else on the training points."""
    if not solution.ok:
        return np.inf
    guesses = solution.classify(test[0]) if test else solution.predictions
    truth = test[1] if test else solution.targets
    return float(np.average(guesses != truth, weights=balanced(truth) if is_balanced else None))


def _method(context: SvmContext) -> CSvm | NuSvm:
    assert isinstance(context.workspace.method, CSvm | NuSvm)
    return context.workspace.method


def _values(
    context: SvmContext, validated: float, best: float, is_balanced: bool
) -> list[tuple[str, str]]:
    solution, test = context.solution, context.test_set()
    is_held_out = context.workspace.points.held_out.any()
    tested = _percent(context.cached("test", _error, solution, is_balanced, test)) if test else "–"
    return [
        (tr("training error"), _percent(context.cached("training", _error, solution, is_balanced))),
        (tr("CV error"), _percent(validated)),
        (tr("held-out error") if is_held_out else tr("test error"), tested),
        (tr("best CV error"), _percent(best)),
    ]


def _finding(shown: ErrorMap) -> str:
    """What the first and the last cell say, which are the stiffest and the most flexible."""
    ends = [0, -1], [0, -1]
    if np.isnan(shown.errors).any() or np.isinf(shown.errors[ends]).any():
        return tr("Each setting is scored on points that its fits have not seen.")
    stiff_will_do, flexible_will_do = shown.rivals()[ends]
    if stiff_will_do and flexible_will_do:
        return tr("Here neither the stiffest nor the most flexible setting clearly fails.")
    if stiff_will_do:
        return tr("Too flexible fails on unseen points. Here the stiffest does not clearly fail.")
    if flexible_will_do:
        return tr("Too stiff fails on unseen points. Here the most flexible does not clearly fail.")
    return tr("Too stiff and too flexible both fail on unseen points.")


def _pausing(paused: bool, workspace: SvmWorkspace) -> SvmWorkspace:
    return workspace.with_options("selection", paused=paused)


def _two_in_each_class(context: SvmContext) -> Notice | None:
    if np.count_nonzero(np.bincount(context.classes) >= 2) >= 2:
        return None
    text = tr("Cross-validation needs at least two points in each of two classes.")
    return needs.unmet("too_few", text)


def sheet(context: SvmContext, options: Options) -> Sheet:
    space, paused = context.workspace, options.paused
    width: Any = declared(RadialKernel)["sigma"]
    grid = SettingsGrid.around(_method(context), context.held("unit", space.extent.unit(width)))
    current = context.cached("map", ErrorMap, space.points, space.units, grid)
    # The canvas's settings need not lie on the grid. They go first, so as not to wait for it.
    own = context.study(validating, space.problem, current.is_balanced, paused=paused)
    validated = own.complete if own.finished and own.complete is not None else np.nan
    progress = context.study(ErrorMap.filling, current, paused=paused)
    errors, earlier = current.errors.copy(), progress.complete
    counts = {"done": int(np.count_nonzero(~np.isnan(errors))), "all": errors.size}
    is_done, shown = counts["done"] == errors.size, current
    folds = min(FOLDS, len(context.rows))
    if is_done and current.is_balanced:
        title = tr("Balanced error in %, by {folds}-fold cross-validation", folds=folds)
    elif is_done:
        title = tr("Error in %, by {folds}-fold cross-validation", folds=folds)
    elif paused:
        title = tr("Stopped after {done} of {all} cells", **counts)
    elif earlier and (earlier.grid, earlier.is_balanced) == (grid, current.is_balanced):
        # The old cells stay until they are replaced, so that a drag does not blank the map.
        errors, shown = np.where(np.isnan(errors), earlier.errors, errors), earlier
        title = tr("Updating: {done} of {all} cells", **counts)
    else:
        title = tr("Cross-validating: {done} of {all} cells", **counts)

    best = shown.best()
    least = shown.errors[best] if best else np.inf if is_done else np.nan
    row, column = best or (0, 0)
    use_best = partial(_choose, grid, column=column, row=row)
    label = tr("Resume") if paused else tr("Stop")
    actions = [
        Action("use_best", tr("Use the best"), use_best, is_done and best is not None),
        Action("pause", label, partial(_pausing, not paused), paused or not is_done),
    ]
    lesson = hint(tr("Click to try a setting."), before=_finding(shown))
    if current.is_balanced:
        lesson = tr(
            "Every error here is the mean of the classes' own, so that ignoring a rare class "
            "does not look good."
        )
        if grid.kind is CSvm and grid.class_weight == "none":
            path = ("class_weight",)
            actions.append(setting("balance", tr("Balance the classes"), path, "balanced"))
    elif is_done and least > errors.min():
        lesson = tr(
            "The best is a stable cell. Those with less error differ only by chance, and need "
            "nearly every point as a support vector."
        )
    plot = _plot(context, grid, errors, best, title)
    equation = _BALANCED_ERROR if current.is_balanced else _ERROR
    values = _values(context, validated, least, current.is_balanced)
    return Sheet([equation], [plot], values, lesson, actions=actions)


PANEL = Panel(
    "selection",
    translatable("Choosing C and σ"),
    "7.1.1",
    2,
    sheet,
    Options,
    needs=(_two_in_each_class, needs.svm),
)
