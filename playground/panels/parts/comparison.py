"""The canvas's fit beside the pinned ones: a small picture of each, and one table of errors."""

import dataclasses
import math
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, NamedTuple

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Listing, ListingColumn, Plot
from playground.graphics.marks import CLASS_SHAPES, Area, Dots, Line, Mark, rectangle, series
from playground.graphics.thinning import thinned
from playground.graphics.viewport import Viewport
from playground.limits import MAX_PINS
from playground.models.parameters import Number, Settings, Switch
from playground.models.validation import FOLDS
from playground.panels.context import Context
from playground.panels.sheet import Sheet
from playground.scene import pins
from playground.scene.notices import Action, Notice
from playground.scene.points import Points
from playground.scene.scene import Workspace
from playground.solutions import Solution
from playground.solutions.validation import CrossValidation
from playground.text import hint, tr, translatable

KEY = "comparison"
TITLE = translatable("Comparing models")

_ERRORS = {
    "regression": Equation(r"E_\mathrm{RMS}=\sqrt{2E_D/N}", "1.3"),
    "svm": Equation(r"E=\frac{1}{N}\sum_n I(\hat{t}_n\neq t_n)"),
}
# In pixels, for the marks' detail.
_SMALL = 200, 140
_SHRUNK = 0.55
_OVERLAID = Switch(
    translatable("Draw the pins on the canvas too"),
    translatable("Each pin's curve or boundary, over the canvas's own fit."),
)
_CHOSEN = Number(
    translatable("Chosen pin"),
    translatable("The one that the buttons change. A click on its picture chooses it too."),
    slider=(1, MAX_PINS),
    scale="whole",
)


class Options(Settings, frozen=True):
    overlaid: Annotated[bool, _OVERLAID] = True
    chosen: Annotated[int, _CHOSEN] = 1


class _Scores(NamedTuple):
    """NaN where there is none, or none yet."""

    training: float = math.nan
    test: float = math.nan
    validated: float = math.nan
    log_evidence: float = math.nan
    kept: float = math.nan


def _tested(solution: Solution, fresh: Points | None) -> float:
    """On its own held-out points, which it has never seen; or else on more from the sample."""
    points = solution.problem.points
    if not points.held_out.any() and fresh and fresh.values.shape[1] == points.values.shape[1]:
        return solution.error_on(fresh)
    return solution.error_on(points.only(points.held_out))


def _kept(solution: Solution) -> float:
    if (sparse := solution.pulls) is not None:
        return len(sparse.support)
    weights = solution.all_weights
    return len(solution.rows) if weights is None else int(weights.any(axis=1).sum())


def _scoring(solution: Solution, fresh: Points | None) -> Iterator[_Scores]:
    if not solution.ok or not len(solution.rows):
        yield _Scores()
        return
    scores = _Scores(
        solution.error_on(solution.training),
        _tested(solution, fresh),
        log_evidence=solution.log_evidence,
        kept=_kept(solution),
    )
    yield scores
    mean_loss = CrossValidation(solution.problem).error(solution.problem.method)
    yield scores._replace(validated=solution.as_error(mean_loss))


def _shrunk(mark: Mark) -> Mark:
    if isinstance(mark, Dots):
        return dataclasses.replace(mark, size=_SHRUNK * mark.size, label="")
    if isinstance(mark, Line):
        return dataclasses.replace(mark, width=max(_SHRUNK * mark.width, 1.0), label="")
    return dataclasses.replace(mark, label="") if isinstance(mark, Area) else mark


def _picturing(solution: Solution, view: Box, shown: Any) -> Iterator[tuple[Box, list[Mark]]]:
    """In the fit's own units."""
    problem = solution.problem
    box = problem.scaling.box_to_model(view)
    layers = solution.layers(Viewport(box, *_SMALL), shown)
    dots: list[Mark] = []
    points = solution.training
    for k in range(points.values.shape[1] - 1):
        xy = problem.scaling.to_model(points.xy(k))
        for label in np.unique(points.classes).tolist():
            own = xy[points.classes == label]
            look = series(k + label), CLASS_SHAPES[k + label], 8.0
            dots.append(Dots(own[thinned(own, box, 50, 35)], *look))
    # At this size the dots would hide a curve.
    marks = sorted([*layers.under, *dots], key=lambda mark: isinstance(mark, Line))
    yield box, [_shrunk(mark) for mark in (*marks, *layers.over)]


def _choose(slot: int, workspace: Workspace, x: float, y: float) -> Workspace:
    return workspace.with_options(KEY, chosen=slot) if slot else workspace


def _small_plot(
    context: Context[Any, Any], slot: int, solution: Solution | None, name: str, chosen: bool
) -> Plot:
    workspace, drawn = context.workspace, None
    if solution:
        view = workspace.visible(*_SMALL)
        drawn = context.study(_picturing, solution, view, workspace.shown, key=slot).complete
    box, marks = drawn or (context.viewport.box, [])
    if chosen:
        marks = [*marks, Line(rectangle(box.left, box.right, box.bottom, box.top), "accent", 5)]
    x, y = Axis("", box.left, box.right, ticks=()), Axis("", box.bottom, box.top, ticks=())
    equal, press = workspace.task == "svm", partial(_choose, slot)
    return Plot(x, y, marks, name, equal, height=7, press=press, beside=True)


def _table(labels: list[str], scores: list[_Scores], is_svm: bool) -> Listing:
    unit = " %" * is_svm
    names = (tr("training") + unit, tr("test") + unit, tr("CV") + unit, "ln p(t)", tr("kept"))
    columns = [ListingColumn("", np.arange(len(labels)), labels)]
    for name, values in zip(names, np.transpose(scores), strict=True):
        if np.isfinite(values).any() or name != "ln p(t)":
            columns.append(ListingColumn(name, values, digits=6 if name == names[-1] else 3))
    return Listing(columns, height=len(labels) + 1)


def _actions(workspace: Workspace, chosen: int) -> list[Action]:
    can_pin = len(workspace.pins) < MAX_PINS and not pins.is_pinned(workspace)
    actions = [Action("pin", tr("Pin this fit"), partial(pins.toggle_pin, follows=True), can_pin)]
    if workspace.pins:
        slot, pin = chosen - 1, workspace.pins[chosen - 1]
        label = tr("Freeze {n}", n=chosen) if pin.follows else tr("Refit {n} live", n=chosen)
        actions += [
            Action("follow", label, partial(pins.toggle_following, slot=slot)),
            Action("swap", tr("Swap with {n}", n=chosen), partial(pins.swap_with, slot=slot)),
            Action("remove", tr("Remove {n}", n=chosen), partial(pins.remove_pin, slot=slot)),
        ]
    return actions


def sheet(context: Context[Any, Any], options: Options) -> Sheet:
    workspace = context.workspace
    count, names = len(workspace.pins), pins.model_names(workspace)
    chosen = min(options.chosen, count)
    solutions = [context.solution, *context.pinned]
    labels = [tr("now"), *map(str, range(1, count + 1))]
    fresh = None if workspace.points.held_out.any() else context.test_points
    scores = [
        (each and context.study(_scoring, each, fresh, key=slot).latest) or _Scores()
        for slot, each in enumerate(solutions)
    ]
    # Four pins fill the room, and the canvas shows its own fit anyway.
    slots = range(count == MAX_PINS, count + 1)
    figures = [
        _small_plot(context, n, solutions[n], f"{labels[n]}: {names[n]}", n == chosen and count > 1)
        for n in slots
    ]
    failed = [
        f"{label}: {each.verdict.text}"
        for label, each in zip(labels[1:], solutions[1:], strict=True)
        if each and each.verdict
    ]
    if not count:
        lesson = hint(
            tr("Pin this fit, then change the method or a setting, to see both together.")
        )
    elif any(problem.points != workspace.points for problem in workspace.compared):
        lesson = tr("A frozen pin has its own points, so its errors and evidence are of those.")
    else:
        lesson = tr(
            "Training error flatters a flexible model. The test and CV errors are on points that "
            "the fit has not seen."
        )
    tested = tr("held-out points") if workspace.points.held_out.any() else ""
    tested = tr("{n} new points", n=len(fresh)) if fresh else tested
    return Sheet(
        [_ERRORS[workspace.task]],
        [*figures, _table(labels, scores, workspace.task == "svm")],
        [*[(tr("test"), tested)] * bool(tested), (tr("CV"), tr("{n} folds", n=FOLDS))],
        lesson,
        hides_pins=not options.overlaid,
        actions=_actions(workspace, chosen),
        notice=Notice("no_fit", failed[0], is_problem=False) if failed else None,
        idle_options=["overlaid"] * (count < 1) + ["chosen"] * (count < 2),
    )
