"""Only the support vectors count: the terms of y(x) at the cursor, and a button to prove it."""

from functools import partial

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot, Pointer
from playground.graphics.marks import (
    Area,
    Dots,
    Label,
    Line,
    Mark,
    Rule,
    curve,
    joined,
    segments,
    series,
)
from playground.methods import CSvm
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Settings
from playground.models.svm import SvmFit, largest_nu
from playground.models.svm.teaching.conditions import deciding_rows
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Action, Notice
from playground.scene.scene import Problem, SvmWorkspace
from playground.text import counted, hint, number, tr, translatable

_SUM = Equation(
    r"y(\mathbf{x})=\sum_{n\in\mathcal{S}}a_n t_n\,k(\mathbf{x},\mathbf{x}_n)+b", "7.13"
)
_MOST_BARS = 10


def _keep(problem: Problem, fit: SvmFit, kept: Indices, workspace: SvmWorkspace) -> SvmWorkspace:
    if workspace.problem != problem:
        return workspace
    thinned = edits.remove_points(workspace, np.delete(problem.points.training_rows, kept))
    if fit.nu is None:
        return thinned
    # ν is a fraction of N, and it is νN that must stay.
    nu = min(fit.nu * len(fit.points) / len(kept), largest_nu(fit.labels[kept]))
    return edits.set_value(thinned, ("method", "nu"), nu)


def _point_of_bar(rows: Indices, x: float, line: float) -> Pointer:
    bar = round(line) - 1
    return Pointer(row=int(rows[bar])) if 0 <= bar < len(rows) else Pointer()


def _waterfall(
    context: SvmContext, steps: list[tuple[str, float, str]], total: float, rows: Indices
) -> Plot:
    """Each (name, size, colour) starts where the one above it ends; the total comes last."""
    names, sizes, colours = zip(*steps, ("y(x)", total, "ink"), strict=True)
    ends = np.append(np.cumsum(sizes[:-1]), total)
    starts, lines = ends - sizes, np.arange(len(ends))
    # In powers of two, so that the axis seldom moves with the mouse.
    reach = 1.1 * 2.0 ** np.ceil(np.log2(np.clip(np.abs(ends).max(), 2, 1e100)))
    reach = context.held("reach", float(reach))
    links = segments(curve(ends[:-1], lines[:-1]), curve(ends[:-1], lines[1:]))
    marks: list[Mark] = [Rule(x=0), Line(links, "muted", 1.0)]
    boxes: dict[str, list[Floats]] = {colour: [] for colour in colours}
    for line, start, end, colour in zip(lines, starts, ends, colours, strict=True):
        heights = line + np.array([-0.36, -0.36, 0.36, 0.36])
        boxes[colour].append(curve([start, end, end, start], heights))
        on_left = start + end > 0
        beside = (min(start, end) if on_left else max(start, end), float(line))
        marks.append(Label(beside, number(sizes[line]), "muted", "left" if on_left else "right"))
    marks[2:2] = [Area(joined(own), colour, 0.9) for colour, own in boxes.items()]
    y = Axis("", len(ends) - 0.4, -0.6, ticks=tuple(enumerate(names)))
    x = Axis(tr("b and the terms aₙtₙk(x, xₙ), added up"), -reach, reach)
    return Plot(x, y, marks, hover=partial(_point_of_bar, rows))


def _lesson(fit: SvmFit, kept: Indices, is_balanced: bool) -> str:
    if is_balanced and len(kept) < len(fit.points):
        return tr(
            "Only support vectors add a term. But the class weights count every point, so removing "
            "the rest could move the boundary."
        )
    if extra := len(kept) - len(fit.support):
        return counted(
            "With no point to pin the margin, {n} with aₙ = 0 limits b, and stays as well.",
            "With no point to pin the margin, {n} with aₙ = 0 limit b, and stay as well.",
            extra,
        )
    if len(kept) == len(fit.points):
        return hint(
            tr("Point anywhere to see their terms add up."),
            after=tr("Only support vectors are here."),
        )
    if fit.nu is not None:
        return tr("Points with aₙ = 0 add no term: remove them, keeping νN, and nothing moves.")
    return hint(
        tr("Point anywhere."),
        before=tr("Only support vectors add a term, so the rest can be removed."),
    )


def sheet(context: SvmContext, options: Settings) -> Sheet:
    fit = context.fit_as(SvmFit)
    place: Floats = np.array([context.pointer.cursor or context.viewport.box.centre])
    support, total = fit.support, float(fit.decision(place)[0])
    terms = (fit.multipliers * fit.labels)[support] * fit.kernel.gram(place, fit.points[support])[0]
    kept = context.cached("kept", deciding_rows, fit)
    keep = partial(_keep, context.solution.problem, fit, kept)
    method = context.workspace.method
    is_balanced = isinstance(method, CSvm) and method.weighting is not None
    can_remove = len(kept) < len(fit.points) and not is_balanced
    actions = [Action("keep_support", tr("Keep only the support vectors"), keep, can_remove)]
    values = [
        (tr("support vectors"), f"{len(support):,}"),
        ("N", f"{len(fit.points):,}"),
        ("x", "({}, {})".format(*map(number, context.workspace.units.to_user(place[0])))),
        ("y(x)", number(total)),
    ]
    if not abs(terms.sum() + fit.bias - total) <= 1e-3 * max(1, abs(total)):
        text = tr("Here the terms are too large to add up in 64-bit numbers.")
        blank = _waterfall(context, [("b", fit.bias, "muted")], fit.bias, support[:0])
        figure = Plot(blank.x, Axis("", 0, 1, ticks=()), ())
        return Sheet([_SUM], [figure], values, actions=actions, notice=Notice("cancelling", text))

    count = min(len(terms), _MOST_BARS)
    # In the points' order, so that bars do not swap places as the mouse moves.
    largest = np.sort(np.argpartition(-np.abs(terms), count - 1)[:count])
    shown, strongest = support[largest], np.abs(terms).max() or 1.0
    steps = [("b", fit.bias, "muted")]
    # By colour and width: each mark takes time to paint, so those alike are joined.
    ends: dict[tuple[str, int], list[int]] = {}
    for n, term in zip(shown, terms[largest], strict=True):
        colour = "accent" if n == context.hovered else series(context.classes[n])
        steps.append((str(context.rows[n] + 1), term, colour))
        ends.setdefault((colour, round(1 + 3 * abs(term) / strongest)), []).append(n)
    threads = [
        Line(segments(place, fit.points[own]), colour, width, strength=0.2 + 0.2 * width)
        for (colour, width), own in sorted(ends.items())
    ]
    if count < len(terms):
        steps.append((tr("rest"), np.delete(terms, largest).sum(), "muted"))
    probe: list[Mark] = [
        Dots(place, "ink", "cross", 10.0),
        Label(tuple(place[0]), f"y(x) = {number(total)}", side="above"),
    ]
    figure = _waterfall(context, steps, total, context.rows[shown])
    lesson = _lesson(fit, kept, is_balanced)
    return Sheet(
        [_SUM], [figure], values, lesson, threads, probe, [*threads, *probe], actions=actions
    )


PANEL = Panel(
    "sparsity",
    translatable("Sparsity"),
    "7.1",
    7,
    sheet,
    follows_cursor=True,
    needs=needs.TWO_CLASS_SVM,
)
