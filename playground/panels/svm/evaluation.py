"""How well a classifier does: its confusion matrix, and its ROC curve as a threshold moves."""

from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.layers import point_size
from playground.graphics.marks import Area, Dots, Handle, Image, Label, Line, Mark, curve
from playground.graphics.thinning import evenly
from playground.limits import MAX_CLASSES
from playground.models.arrays import Floats, Indices, Mask
from playground.models.evaluation import Roc, confusion
from playground.models.parameters import Choice, Number, Settings
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.confusion import Cell, ConfusionPlot, percent
from playground.panels.sheet import Sheet
from playground.scene.choices import hold_out
from playground.scene.notices import Action
from playground.scene.scene import SvmWorkspace
from playground.scene.split import Split
from playground.solutions.classification import crosses, in_sight
from playground.solutions.contest import Contest
from playground.text import counted, hint, tr, translatable

KEY = "evaluation"
_RULE = r"\mathbf{x}\to\mathcal{C}_k\;\Leftrightarrow\;s_k(\mathbf{x})>\theta,\quad s_k="
_MOST_CORNERS = 1200
_THRESHOLD = Number(
    translatable("Threshold"),
    translatable("A point gets the positive class where its score is above this. The fit uses 0."),
    symbol="θ",
    slider=(-3, 3),
    limits=(-1e300, 1e300),
)
_POINTS = Choice(
    translatable("Judge"),
    translatable("Only held-out points show how the fit does on new ones."),
    {
        "held_out": translatable("The held-out points"),
        "training": translatable("The training points"),
    },
)


class Options(Settings, frozen=True):
    threshold: Annotated[float, _THRESHOLD] = 0.0
    points: Annotated[str, _POINTS] = "held_out"
    # The class that the ROC curve is about; unless it was fitted, the last that was.
    positive: int = MAX_CLASSES
    # The true and the assigned class of the cell that was clicked.
    cell: Cell | None = None


def _setting(workspace: SvmWorkspace, **options: object) -> SvmWorkspace:
    return workspace.with_options(KEY, **options)


def _click(
    matrix: ConfusionPlot, before: Cell | None, workspace: SvmWorkspace, x: float, y: float
) -> SvmWorkspace:
    cell = matrix.cell_at(x, y)
    return _setting(workspace, cell=None if cell == before else cell)


def _slide(roc: Roc, workspace: SvmWorkspace, x: float, y: float) -> SvmWorkspace:
    nearest = np.square(roc.rates - (x, y)).sum(axis=1).argmin()
    return _setting(workspace, threshold=float(roc.thresholds[nearest]))


def _roc_plot(roc: Roc, now: Floats, fitted: Floats) -> Plot:
    corners, slide = roc.rates[evenly(len(roc.rates), _MOST_CORNERS)], partial(_slide, roc)
    marks: list[Mark] = [
        Area(np.vstack([corners, [1, 0]]), "highlight", 0.1),
        Line(curve([0, 1], [0, 1]), "muted", 1.0, "dotted"),
        Line(corners, "highlight"),
        Label((1, 0), tr("ROC area {value}", value=f"{roc.area:.3f}"), side="above"),
        Dots(fitted[None], "ink", size=7.0),
        Handle("threshold", (now[0], now[1]), slide, is_place=True),
    ]
    ticks = (0, "0"), (0.5, "0.5"), (1, "1")
    x, y = (
        Axis(name, -0.05, 1.05, ticks=ticks) for name in (tr("false positive rate"), tr("recall"))
    )
    return Plot(x, y, marks, height=4, press=slide)


def _rates(scores: Floats, is_positive: Mask, threshold: float) -> Floats:
    passes = scores > threshold
    return np.array([passes[~is_positive].mean(), passes[is_positive].mean()])


def _moved_boundary(context: SvmContext, positive: int, threshold: float) -> list[Mark]:
    viewport, (xs, ys) = context.viewport, context.viewport.grid()
    contest = context.cached("grid", Contest.on_grid, context.solution, positive, xs, ys)
    contours = Contours(xs, ys, contest.scores)
    marks: list[Mark] = []
    if context.workspace.shown.regions:
        box = viewport.box.stretched((1 + 1 / len(xs), 1 + 1 / len(ys)), viewport.box.centre)
        marks.append(Image(contest.assigned(threshold).astype(float), box, "classes", smooth=True))
    return [
        *marks,
        Line(contours.lines([0]), "muted", 1.4, "dotted", label=tr("the fit's boundary")),
        Line(contours.lines([threshold]), "accent", 2.6, label=tr("boundary at θ")),
    ]


def _score_formula(context: SvmContext, positive: int) -> Equation:
    classes = context.solution.classes
    if len(classes) == 2:
        score = "y" if positive == classes[1] else "-y"
    elif context.workspace.method.strategy == "one_vs_rest":
        score = r"y_k-\mathrm{max}_{j\neq k}\,y_j"
    else:
        score = r"\mathrm{min}_{j\neq k}\,y_{kj}"
    return Equation(_RULE + score)


def _title(count: int, is_held_out: bool) -> str:
    if is_held_out:
        return counted("{n} held-out point", "{n} held-out points", count)
    return counted("{n} training point", "{n} training points", count)


def _lesson(is_held_out: bool, has_curve: bool) -> str:
    if not has_curve:
        return tr("An ROC curve needs judged points both of the positive class and of others.")
    if is_held_out:
        return hint(
            tr("Point at a cell to find its points, and drag θ to trade one mistake for the other.")
        )
    return tr("The fit has seen these points, so it may do worse on new ones.")


def _cell_points(context: SvmContext, rows: Indices) -> list[Mark]:
    size = point_size(len(context.workspace.points)) + 13
    xy = in_sight(context.solution.inputs[rows], context.viewport, size)
    return [Dots(xy, "accent", "circle", size, False, tr("in the cell"))]


def sheet(context: SvmContext, options: Options) -> Sheet:
    solution, workspace, threshold = context.solution, context.workspace, options.threshold
    fitted, held_out, names = solution.classes.tolist(), workspace.points.held_out, workspace.series
    positive = options.positive if options.positive in fitted else fitted[-1]
    is_held_out = options.points == "held_out" and bool(held_out.any())
    rows = np.flatnonzero(held_out == is_held_out)
    contest = context.cached("contest", Contest.at_points, solution, positive)
    every_true, every_assigned = workspace.points.classes, contest.assigned(threshold)
    true, assigned = every_true[rows].astype(np.intp), every_assigned[rows]

    counts = confusion(true, assigned, len(names))
    classes = sorted({*fitted, *np.flatnonzero(counts.sum(axis=1)).tolist()})
    matrix = ConfusionPlot(counts, classes, names)
    cell = matrix.cell_named(context.pointer.term) or options.cell
    title = _title(len(rows), is_held_out)
    figures = [matrix.plot(title, cell, partial(_click, matrix, options.cell))]
    scores, is_positive = contest.scores[rows], true == positive
    if roc := context.cached("roc", Roc.of, scores, is_positive):
        figures.append(_roc_plot(roc, *(_rates(scores, is_positive, at) for at in (threshold, 0))))

    underlay = _moved_boundary(context, positive, threshold) if threshold else []
    overlay: list[Mark] = []
    if threshold and workspace.shown.mistakes:
        overlay.append(crosses(solution.inputs, every_assigned != every_true, context.viewport))
    if cell:
        overlay += _cell_points(context, rows[(true == cell[0]) & (assigned == cell[1])])

    # The rule is learnt from the training points, like the fit that it is compared with.
    largest = int(np.bincount(context.classes).argmax())
    values = [
        (tr("error"), percent(len(rows) - counts.trace(), len(rows))),
        (
            tr("error if always the largest class"),
            percent(len(rows) - counts[largest].sum(), len(rows)),
        ),
        (tr("positive class"), names[positive]),
    ]
    following = fitted[(fitted.index(positive) + 1) % len(fitted)]
    actions = [
        Action(
            "next_class",
            tr("Next positive class"),
            partial(_setting, positive=following, threshold=0),
        ),
        Action("fitted", tr("Back to θ = 0"), partial(_setting, threshold=0), bool(threshold)),
    ]
    if not held_out.any():
        split = partial(hold_out, split=Split(30, workspace.split.seed))
        # A class keeps its last point for training.
        can_split = len(rows) > len(fitted)
        actions.append(Action("hold_out", tr("Hold out 30%"), split, can_split))
    return Sheet(
        [_score_formula(context, positive)],
        figures,
        values,
        _lesson(is_held_out, roc is not None),
        underlay,
        overlay,
        hides_fit=bool(threshold),
        actions=actions,
        idle_options=() if held_out.any() else ("points",),
    )


PANEL = Panel(
    KEY, translatable("Confusion matrix and ROC"), "7.1.1", 3, sheet, Options, needs=(needs.solved,)
)
