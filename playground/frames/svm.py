"""The SVM canvas."""

from collections.abc import Sequence

import numpy as np

from playground.frames.contours import Contours
from playground.frames.figures import Equation
from playground.frames.layers import Layers, Readout, point_size, position_among, support_rings
from playground.frames.marks import Area, Dots, Image, Line, Mark, joined, series
from playground.frames.solution import Solution
from playground.frames.viewport import Viewport
from playground.models.arrays import Floats, Indices
from playground.models.svm import MulticlassFit, SvmFit
from playground.scene.scene import SvmShown
from playground.text import counted, number, tr

_DECISION = Equation(r"y(\mathbf{x})=\sum_n a_n t_n\,k(\mathbf{x},\mathbf{x}_n)+b", "7.13")
_REGION_OPACITY = 0.13


def layers(solution: Solution, viewport: Viewport, shown: SvmShown) -> Layers:
    fit, inputs = solution.fit, solution.inputs[solution.rows]
    if not solution.ok:
        size = point_size(len(inputs)) + 16
        proof = Dots(inputs[fit.witnesses], "warn", "circle", size, False, tr("in conflict"))
        return Layers(over=[proof])
    if isinstance(fit, SvmFit):
        under = machine_marks(fit, [series(k) for k in solution.classes.tolist()], viewport, shown)
        multipliers, bounded = fit.multipliers, fit.bounded
    else:
        under = _several_classes(fit, viewport, shown)
        multipliers, bounded = _largest_multipliers(fit, len(inputs))
    support = fit.support
    rings = support_rings(
        inputs[support], multipliers[support], np.flatnonzero(bounded[support]), len(inputs)
    )
    return Layers(under, rings if shown.support else ())


def machine_marks(
    fit: SvmFit, colours: Sequence[str], viewport: Viewport, shown: SvmShown
) -> list[Mark]:
    """One machine's regions, margins and boundary. `colours` are those of t = −1 and t = +1."""
    xs, ys = viewport.grid()
    contours = Contours(xs, ys, fit.decision_grid(xs, ys))
    marks: list[Mark] = []
    if shown.regions:
        negative, positive = colours
        inside = contours.region(0, np.inf)
        everywhere = np.column_stack([xs[[0, -1, -1, 0]], ys[[0, 0, -1, -1]]])
        marks.append(Area(joined([everywhere, inside]), negative, _REGION_OPACITY))
        marks.append(Area(inside, positive, _REGION_OPACITY))
    if shown.margins:
        marks.append(Line(contours.lines([-1, 1]), "ink", 1.4, "dashed", 0.7, "y(x) = ±1"))
    return [*marks, Line(contours.lines([0]), "ink", 2.4, label="y(x) = 0")]


def _several_classes(fit: MulticlassFit, viewport: Viewport, shown: SvmShown) -> list[Mark]:
    xs, ys = viewport.grid()
    regions = fit.regions(xs, ys)
    winner = np.asarray(fit.classes)[regions.winner]
    marks: list[Mark] = []
    if shown.regions:
        cells = np.where(regions.ambiguous, -1.0, winner)
        box = viewport.box.stretched((1 + 1 / len(xs), 1 + 1 / len(ys)), viewport.box.centre)
        marks.append(Image(cells, box, "classes", smooth=True))
        if regions.ambiguous.any():
            marks.append(Area(np.empty((0, 2)), "ink", 0.18, tr("no clear winner")))
    boundaries, margins = [], []
    for machine, field in zip(fit.machines, regions.fields, strict=True):
        contours = Contours(xs, ys, field)
        # A pair's machine decides nothing where a third class wins outright.
        pair = machine.positive, machine.negative
        idle = ~regions.ambiguous & (regions.winner != pair[0]) & (regions.winner != pair[1])
        idle &= machine.negative is not None
        boundaries.append(_except_in(contours.lines([0]), idle, xs, ys))
        if shown.margins:
            margins.append(_except_in(contours.lines([-1, 1]), idle, xs, ys))
    marks.append(Line(joined(margins), "ink", 1.0, "dashed", 0.45, "y(x) = ±1"))
    return [*marks, Line(joined(boundaries), "ink", 2.2, label="y(x) = 0")]


def _except_in(xy: Floats, cells: np.ndarray, xs: Floats, ys: Floats) -> Floats:
    column = np.searchsorted(xs, xy[:, 0]).clip(max=len(xs) - 1)
    row = np.searchsorted(ys, xy[:, 1]).clip(max=len(ys) - 1)
    return np.where(cells[row, column, None], np.nan, xy)


def _largest_multipliers(fit: MulticlassFit, count: int) -> tuple[Floats, np.ndarray]:
    multipliers, bounded = np.zeros(count), np.zeros(count, bool)
    for machine in fit.machines:
        multipliers[machine.rows] = np.maximum(multipliers[machine.rows], machine.fit.multipliers)
        bounded[machine.rows] |= machine.fit.bounded
    return multipliers, bounded


def ghost(
    solution: Solution, grid: tuple[Floats, Floats], own: tuple[Floats, Floats]
) -> list[Mark]:
    """A pinned fit's boundaries on `grid`, which is `own` in that fit's units."""
    fit = solution.fit
    fields = [fit.decision_grid(*own)] if isinstance(fit, SvmFit) else fit.regions(*own).fields
    xy = joined(Contours(*grid, field).lines([0]) for field in fields)
    return [Line(xy, "accent", 2.2, "dashed", label=tr("pinned"))]


def training_predictions(solution: Solution) -> Indices:
    fit = solution.fit
    if isinstance(fit, SvmFit):
        return solution.class_at(fit.values)
    return np.asarray(fit.predictions)


def readout(solution: Solution) -> Readout:
    fit, points = solution.fit, solution.problem.points
    equations = [_DECISION, Equation(solution.problem.method.kernel.formula)]  # type: ignore[union-attr]
    if not solution.ok:
        return Readout(equations)
    facts = [counted("{n} support vector", "{n} support vectors", len(fit.support))]
    if isinstance(fit, SvmFit):
        facts.append(tr("margin {value}", value=number(fit.margin)))
    wrong = np.count_nonzero(training_predictions(solution) != points.classes[solution.rows])
    facts.append(counted("{n} mistake", "{n} mistakes", int(wrong)))
    if (held := points.held_out).any():
        missed = np.count_nonzero(solution.classify(solution.inputs[held]) != points.classes[held])
        facts.append(tr("{wrong} of {n} held out wrong", wrong=missed, n=np.count_nonzero(held)))

    def details(row: int) -> list[str]:
        n = position_among(solution.rows, row)
        if n is None or not isinstance(fit, SvmFit):
            return []
        return [
            f"y(x) = {number(fit.values[n])}",
            f"aₙ = {number(fit.multipliers[n])}" + (" = C" if fit.bounded[n] else ""),
        ]

    return Readout(equations, facts, None, details)
