"""What the curve leaves unexplained: against x, and beside the Gaussian noise of (3.8)."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Self

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Plot, Pointer, nearest_row
from playground.graphics.marks import CLASS_SHAPES, Area, Dots, Line, Mark, Rule, curve, series
from playground.graphics.thinning import thinned
from playground.models.arrays import Floats
from playground.models.parameters import Number, Settings
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.sheet import Sheet
from playground.scene.notices import Action
from playground.scene.scene import RegressionWorkspace
from playground.solutions import CurveSolution
from playground.solutions.regression import rms_of
from playground.text import number, tr, translatable

KEY = "residuals"
_NOISE = Equation(r"t=y(x,\mathbf{w})+\epsilon", "3.7")
_PERIOD = Number(
    translatable("Fold at period"),
    translatable("Lay all periods of this length over each other. For dates, 1 is a year."),
    slider=(0.1, 30),
    limits=(1e-100, 1e100),
    scale="log",
    beyond=0,
)
# A residual this small beside the targets is rounding.
_ROUNDING = 1e-11
# Independent noise passes this many standard errors once in a hundred times.
_CLEAR = 2.33
_LEAST_PLACES = 8
_MOST_JOINED = 1500
_CELLS = 110, 60


class Options(Settings, frozen=True):
    period: Annotated[float, _PERIOD] = 0.0


@dataclass(frozen=True, eq=False)
class _Residuals:
    """Of every row, in the user's units."""

    xy: Floats
    # The mean training residual at each distinct x, from the left.
    trace: Floats

    @classmethod
    def of(cls, solution: CurveSolution, output: int, period: float) -> Self:
        x, t = solution.problem.points.xy(output).T
        y = solution.fitted[:, solution.outputs.index(output)]
        residuals = np.where(np.abs(t - y) <= _ROUNDING * np.abs(t).max(), 0, t - y)
        if period:
            # Rounded, so that every January shares its place.
            x = period * (np.round(x / period % 1, 7) % 1)
        # Points that share an x have no order, and a file's own order must not pass for a pattern.
        places, place = np.unique(x[solution.rows], return_inverse=True)
        means = np.bincount(place, residuals[solution.rows]) / np.bincount(place)
        return cls(curve(x, residuals), curve(places, means))

    @property
    def correlation(self) -> float:
        """Between each place's residual and the next one's."""
        centred = self.trace[:, 1] - self.trace[:, 1].mean()
        power = centred @ centred
        return float(centred[1:] @ centred[:-1] / power) if power else math.nan


def _lesson(residuals: _Residuals, rms: float) -> str:
    if not rms:
        return tr("The curve meets every training point, so nothing is left to call noise.")
    if len(residuals.trace) < _LEAST_PLACES:
        return tr("These are too few places to tell a pattern from noise.")
    if residuals.correlation > _CLEAR / math.sqrt(len(residuals.trace)):
        return tr(
            "Neighbouring residuals go together, as independent noise would not: "
            "the curve is missing a pattern."
        )
    return tr("Neighbouring residuals do not clearly go together. Look for outliers, too.")


def _against_x(
    context: RegressionContext, residuals: _Residuals, y: Axis, period: float, colour: str
) -> Plot:
    workspace, xy = context.workspace, residuals.xy
    name, held_out = workspace.columns[0], workspace.points.held_out
    if period:
        x = Axis(tr("place within the period"), -0.04 * period, 1.04 * period)
    else:
        x = Axis(name, workspace.view.left, workspace.view.right, dates=workspace.is_date(0))
    box, trace = Box(x.low, x.high, y.low, y.high), residuals.trace
    first, last = trace[:, 0].searchsorted((x.low, x.high))
    marks: list[Mark] = [Rule(y=0)]
    if not period and last - first <= _MOST_JOINED:
        marks.append(Line(trace[max(first - 1, 0) : last + 1], colour, 1.0, strength=0.55))
    size = 7.0 if last - first <= 100 and len(xy) <= 1000 else 3.0
    shape, drawn = CLASS_SHAPES[workspace.output], []
    for is_held_out, label in ((False, tr("training")), (True, tr("held out"))):
        rows = np.flatnonzero(held_out == is_held_out)
        drawn.append(rows[thinned(xy[rows], box, *_CELLS)])
        look = ("ink", shape, size + 2, False) if is_held_out else (colour, shape, size, True)
        marks.append(Dots(xy[drawn[-1]], *look, label if held_out.any() else ""))
    chosen = xy[context.selection]
    marks.append(Dots(chosen[thinned(chosen, box, *_CELLS)], "accent", "circle", 13.0, False))
    if (row := context.pointer.row) is not None:
        marks.append(Dots(xy[[row]], "accent", size=11.0))
    shown = np.concatenate(drawn)
    return Plot(x, y, marks, height=3, hover=partial(nearest_row, x, y, xy[shown], shown))


def _staircase(values: Floats, axis: Axis, bins: int) -> Floats:
    """The outline of a histogram whose area is the share of the values that lie on the axis."""
    counts, edges = np.histogram(values, bins, (axis.low, axis.high))
    heights = counts / (len(values) * np.diff(edges))
    return curve(edges.repeat(2), np.r_[0, heights.repeat(2), 0])


def _nearest_residual(values: Floats, reach: float, value: float, _: float) -> Pointer:
    row = int(np.abs(values - value).argmin())
    return Pointer(row=row) if abs(values[row] - value) < reach else Pointer()


def _histogram(context: RegressionContext, values: Floats, x: Axis, colour: str) -> Plot:
    held_out = context.workspace.points.held_out
    # An odd number, so that one bin is centred on zero.
    bins = min(max(round(2.5 * len(values) ** (1 / 3)), 7), 61) | 1
    steps = _staircase(values[~held_out], x, bins)
    marks: list[Mark] = [Area(steps, colour, 0.35)]
    peaks = [steps[:, 1].max()]
    if held_out.any():
        steps = _staircase(values[held_out], x, bins)
        marks.append(Line(steps, "ink", 1.2))
        peaks.append(steps[:, 1].max())
    # A method with no model of the noise gets the Gaussian that suits its residuals best.
    beta, rms = getattr(context.solution.fit, "beta", None), rms_of(values[~held_out])
    spread, name = (rms, "N(0, E_RMS²)") if beta is None else (beta**-0.5, "N(0, 1/β)")
    if spread > 0 and rms > 0:
        xs = np.union1d(np.linspace(x.low, x.high, 60), spread * np.linspace(-4, 4, 81))
        density = np.exp(-0.5 * (xs / spread) ** 2) / (spread * math.sqrt(2 * math.pi))
        marks.append(Line(curve(xs, density), "fit", 2.2, label=name))
        peaks.append(density.max())
    if (row := context.pointer.row) is not None:
        marks.append(Rule(x=values[row], colour="accent", width=1.5))
    top = context.held("density", 1.15 * max(*peaks, 1 / (x.high - x.low)))
    hover = partial(_nearest_residual, values, 0.05 * (x.high - x.low))
    return Plot(x, Axis(tr("density"), 0, top), marks, hover=hover)


def _on_canvas(context: RegressionContext, values: Floats, row: int | None) -> list[Mark]:
    if row is None:
        return []
    t = context.workspace.xy[row, 1]
    return [Line(curve(context.solution.inputs[row], [t, t - values[row]]), "accent", 2.5)]


def _by_year(workspace: RegressionWorkspace, period: float) -> list[Action]:
    if not workspace.is_date(0):
        return []
    label, other = (tr("Unfold"), 0) if period else (tr("Fold at one year"), 1)
    return [
        Action("fold", label, partial(RegressionWorkspace.with_options, panel=KEY, period=other))
    ]


def sheet(context: RegressionContext, options: Options) -> Sheet:
    workspace, row = context.workspace, context.pointer.row
    arguments = context.solution, workspace.output, options.period
    residuals = context.cached("residuals", _Residuals.of, *arguments)
    values, held_out = residuals.xy[:, 1], workspace.points.held_out
    rms, largest = rms_of(values[~held_out]), float(np.abs(values).max())
    reach = max(largest, 2.5 * rms)
    axis = context.held("residual", Axis.around("t − y(x)", -reach, reach, padding=0.05))
    colour = series(workspace.output)
    figures = [
        _against_x(context, residuals, axis, options.period, colour),
        _histogram(context, values, axis, colour),
    ]
    numbers = [("E_RMS", number(rms))]
    if held_out.any():
        numbers.append((tr("held-out E_RMS"), number(rms_of(values[held_out]))))
    numbers.append((tr("correlation of neighbours"), number(residuals.correlation, 2)))
    overlay = _on_canvas(context, values, row)
    lesson, actions = _lesson(residuals, rms), _by_year(workspace, options.period)
    return Sheet([_NOISE], figures, numbers, lesson, overlay=overlay, actions=actions)


PANEL = Panel(
    KEY,
    translatable("Residuals"),
    "3.1.1",
    4,
    sheet,
    Options,
    needs=(needs.solved, needs.points),
)
