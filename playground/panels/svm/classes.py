"""Several classes from two-class machines (§7.1.3)."""

from functools import partial
from typing import Any

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.layers import point_size, support_rings
from playground.graphics.marks import (
    CLASS_SHAPES,
    Area,
    Dots,
    Label,
    Line,
    Mark,
    Rule,
    bars,
    between,
    curve,
    segments,
    series,
)
from playground.graphics.viewport import Viewport
from playground.limits import MAX_CLASSES
from playground.models.arrays import Floats
from playground.models.fits import Sparse
from playground.models.multiclass import Machine, MulticlassFit
from playground.models.parameters import Settings
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.names import name_keys, name_ticks
from playground.panels.sheet import Sheet
from playground.scene import choices, edits
from playground.scene.notices import Action, Notice, setting
from playground.scene.scene import SvmWorkspace
from playground.solutions.regions import machine_marks
from playground.text import hint, number, tr, translatable

_KEY = "classes"
_VOTES = Equation(r"\arg\max_k\sum_{j\neq k}\left[y_{kj}(\mathbf{x})>0\right]")
_LARGEST = Equation(r"y(\mathbf{x})=\max_k\,y_k(\mathbf{x})", "7.49")
_CELL_PIXELS = 7

# A machine's classes, as the workspace numbers them: one if it stands against the rest.
Contest = tuple[int, ...]


class Options(Settings, frozen=True):
    # The machine that is shown by itself. One that does not exist means all of them.
    alone: Contest = ()


def _show(contest: Contest, workspace: SvmWorkspace) -> SvmWorkspace:
    return workspace.with_options(_KEY, alone=contest)


def _contest(fit: MulticlassFit[Any], machine: Machine[Any]) -> Contest:
    return tuple(int(fit.classes[k]) for k in (machine.negative, machine.positive) if k is not None)


def _contested(fit: MulticlassFit[Any], viewport: Viewport) -> float:
    xs, ys = ((edges[1:] + edges[:-1]) / 2 for edges in viewport.grid(_CELL_PIXELS))
    return float(fit.regions(xs, ys).ambiguous.mean())


def _names(context: SvmContext) -> list[str]:
    return [context.workspace.class_names[k] for k in context.solution.classes]


def _machines(context: SvmContext, fit: MulticlassFit[Any], ys: Floats, chosen: int | None) -> Plot:
    """A column for each machine, with a dot for each class that it speaks for."""
    count, contests = len(fit.classes), [_contest(fit, machine) for machine in fit.machines]
    # +1 where a machine votes for a class, and −1 where it votes against it.
    ballots = np.zeros((count, len(ys)))
    for column, (machine, y) in enumerate(zip(fit.machines, ys, strict=True)):
        ballots[machine.positive, column] = machine.vote(y)
        if machine.negative is not None:
            ballots[machine.negative, column] = -ballots[machine.positive, column]
    columns = np.arange(len(ys))
    spans = [
        (0, count - 1) if each.negative is None else (each.negative, each.positive)
        for each in fit.machines
    ]
    starts, ends = (curve(columns, side) for side in np.transpose(spans))
    marks: list[Mark] = [Line(segments(starts, ends), "muted", 1.2)]
    if chosen is not None:
        marks.insert(0, Area(between(chosen + np.array([-0.5, 0.5]), -1, count), "accent", 0.2))
    if fit.strategy == "one_vs_rest":
        marks.append(Dots(np.argwhere(ballots.T == 0).astype(float), "muted", size=5))
    for place, k in enumerate(fit.classes.tolist()):
        won, lost = (curve(columns[ballots[place] == sign], place) for sign in (1, -1))
        look = CLASS_SHAPES[k], 12.0
        marks += [Dots(won, series(k), *look), Dots(lost, "paper", *look)]
        marks.append(Dots(lost, series(k), *look, filled=False))

    def choose(workspace: SvmWorkspace, x: float, _: float) -> SvmWorkspace:
        return _show(contests[min(max(round(x), 0), len(contests) - 1)], workspace)

    return Plot(
        Axis(
            hint(tr("(click one to see it alone)"), after=tr("machines")),
            -0.6,
            len(ys) - 0.4,
            ticks=(),
        ),
        Axis("", count - 0.4, -0.6, ticks=name_ticks(_names(context))),
        marks,
        title=tr("A filled mark is a vote at x"),
        press=choose,
    )


def _tally(context: SvmContext, fit: MulticlassFit[Any], ys: Floats) -> tuple[Plot, bool]:
    """Each class's votes or yₖ(x), and whether the votes tie."""
    count = len(fit.classes)
    votes = [(machine, machine.vote(y)) for machine, y in zip(fit.machines, ys, strict=True)]
    if fit.strategy == "one_vs_one":
        picks = [each.positive if vote > 0 else each.negative for each, vote in votes if vote]
        heights = np.bincount(np.array(picks, np.intp), minlength=count).astype(float)
        axis = Axis(tr("votes"), 0, count - 0.6, whole=True)
        is_tied = int(np.count_nonzero(heights == heights.max())) > 1
    else:
        heights, is_tied = ys, False
        reach = 1.1 * max(1.0, *(np.abs(machine.fit.values).max() for machine in fit.machines))
        axis = context.held("heights", Axis("yₖ(x)", -reach, reach))
    marks: list[Mark] = [Rule(y=0)]
    for place, k in enumerate(fit.classes.tolist()):
        height = float(np.clip(heights[place], axis.low, axis.high))
        marks.append(Area(bars([place], height, 0.6), series(k), 0.75))
        if fit.strategy == "one_vs_rest":
            text = number(ys[place], 2)
            marks.append(Label((place, 0), text, side="above" if height < 0 else "below"))
    names = _names(context)
    marks += name_keys(names, fit.classes.tolist(), 0.92 * axis.high + 0.08 * axis.low)
    across = Axis("", -0.6, count - 0.4, ticks=name_ticks(names))
    return Plot(across, axis, marks), is_tied


def _alone(
    context: SvmContext, fit: MulticlassFit[Any], machine: Machine[Any]
) -> tuple[list[Mark], ...]:
    """What goes under the points and over them."""
    own, count = machine.fit, len(fit.points)
    shown = context.solution.applicable(context.workspace.shown)
    colours = ("muted", *map(series, _contest(fit, machine)))[-2:]
    under = context.cached("alone", machine_marks, own, colours, context.viewport, shown)
    over: list[Mark] = []
    for place, k in enumerate(fit.classes.tolist()):
        if machine.negative is not None and place not in (machine.negative, machine.positive):
            unused = fit.points[context.classes == k]
            over.append(Dots(unused, "faint", CLASS_SHAPES[k], point_size(count) + 1))
    if shown.support and isinstance(own, Sparse):
        over += support_rings(fit.points[machine.rows], own, count)
    return under, over


def _several_classes(context: SvmContext) -> Notice | None:
    workspace, present = context.workspace, context.solution.classes.tolist()
    if len(present) > 2:
        return None

    def another(space: SvmWorkspace) -> SvmWorkspace:
        unused = [k for k in range(len(space.class_names)) if k not in present]
        return space.but(active=unused[0]) if unused else edits.add_class(space)

    sample = partial(edits.set_value, path=("sample", "shape"), value="several")
    remedies = [Action("several", tr("Use a sample of several"), sample)]
    if len(every := choices.all_classes(workspace)) > len(workspace.class_names):
        back = partial(choices.choose_classes, names=every[:MAX_CLASSES])
        remedies.insert(0, Action("all_classes", tr("Bring back the other classes"), back))
    if workspace.active not in present:
        text = hint(
            tr("Click the canvas to add a point."),
            after=tr("This panel needs three classes or more."),
        )
    else:
        text = tr("This panel needs points of three to {most} classes.", most=MAX_CLASSES)
        remedies.append(Action("another_class", tr("Add another class"), another))
    return needs.unmet("few_classes", text, *remedies)


def _other_strategy(context: SvmContext) -> Action:
    if context.workspace.method.strategy == "one_vs_one":
        return setting("strategy", tr("Use one against the rest"), ("strategy",), "one_vs_rest")
    return setting("strategy", tr("Use one against one"), ("strategy",), "one_vs_one")


def _lesson(in_pairs: bool, has_grey: bool) -> str:
    if in_pairs and has_grey:
        return hint(
            tr("Move over the canvas."),
            before=tr("Each pair's machine votes, and in grey the votes tie."),
        )
    if in_pairs:
        return hint(
            tr("Move over the canvas."), before=tr("Each pair's machine votes, and most votes win.")
        )
    if has_grey:
        return tr("In grey no class claims the place, or several do: the largest yₖ(x) decides.")
    return hint(tr("Move over the canvas."), before=tr("The class with the largest yₖ(x) wins."))


def sheet(context: SvmContext, options: Options) -> Sheet:
    workspace, fit = context.workspace, context.fit_as(MulticlassFit)
    in_pairs = fit.strategy == "one_vs_one"
    row, cursor = context.pointer.row, context.pointer.cursor
    is_on_point = row is not None and row < len(context.solution.inputs)
    place = context.solution.inputs[row] if is_on_point else cursor or context.viewport.box.centre
    x = np.array([place])
    ys = np.array([machine.fit.decision(x)[0] for machine in fit.machines])
    contests = [_contest(fit, machine) for machine in fit.machines]
    chosen = contests.index(options.alone) if options.alone in contests else None
    tally, is_tied = _tally(context, fit, ys)
    under, over = ([], []) if chosen is None else _alone(context, fit, fit.machines[chosen])
    probe: list[Mark] = []
    if not (cursor or is_on_point):
        probe = [Dots(x, "accent", "cross", 12), Label(tuple(place), "x", "accent")]

    names, count = workspace.class_names, len(fit.classes)
    share = context.cached("contested", _contested, fit, context.viewport)
    pairs, singles = f"K(K−1)/2 = {count * (count - 1) // 2}", f"K = {count}"
    rule = tr("a tie-break") if is_tied else tr("most votes")
    values = [
        (tr("machines"), pairs if in_pairs else singles),
        (tr("instead of"), singles if in_pairs else pairs),
        (tr("contested share of the view"), f"{100 * share:.1f}%"),
        (tr("class at x"), names[fit.predict(x)[0]]),
        (tr("chosen by"), rule if in_pairs else tr("largest yₖ(x)")),
    ]
    if chosen is not None:
        pair = [names[k] for k in contests[chosen]]
        text = tr("{a} against {b}", a=pair[-1], b=pair[0] if in_pairs else tr("the rest"))
        under = [*under, Line(np.empty((0, 2)), "paper", label=text)]
        lesson = tr("One machine knows only two sides, yet it answers everywhere in the plane.")
    else:
        lesson = _lesson(in_pairs, has_grey=share > 0 and workspace.shown.regions)
    following = [*contests, ()][0 if chosen is None else chosen + 1]
    actions = [
        Action("next_machine", tr("Next machine"), partial(_show, following)),
        Action("all_machines", tr("All machines"), partial(_show, ()), chosen is not None),
        _other_strategy(context),
    ]
    return Sheet(
        [_VOTES if in_pairs else _LARGEST],
        [_machines(context, fit, ys, chosen), tally],
        values,
        lesson,
        under,
        [*over, *probe],
        probe,
        hides_fit=chosen is not None,
        actions=actions,
    )


PANEL = Panel(
    _KEY,
    translatable("Several classes"),
    "7.1.3",
    1,
    sheet,
    Options,
    follows_cursor=True,
    needs=(_several_classes, needs.offering(needs.solved, _other_strategy)),
)
