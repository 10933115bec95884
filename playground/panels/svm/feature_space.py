"""Contours of y(x) (Figure 7.2), and a view of feature space in which the boundary is a plane.

The points are lifted to (x₁, x₂, z), where z is a linear function of φ(x) chosen so that y(x) is
linear in those three coordinates. The plane drawn is therefore the fit's own.
"""

import math
from dataclasses import dataclass
from itertools import product
from typing import Annotated

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.coordinates import Box
from playground.graphics.figures import Equation, Space
from playground.graphics.marks import Area, Arrow, Label, Line, Mark, joined, series
from playground.graphics.thinning import scattered, thinning_note
from playground.graphics.viewport import Viewport
from playground.methods import CSvm
from playground.methods.base.margin import MODEL, vector_text
from playground.models.arrays import Floats
from playground.models.kernels import PolynomialKernel
from playground.models.parameters import Number, Settings
from playground.models.svm import SvmFit
from playground.panels import needs
from playground.panels.context import SvmContext, Unavailable
from playground.panels.panel import Panel
from playground.panels.parts.straight import class_dots, highlight
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Action
from playground.scene.scene import SvmWorkspace
from playground.text import number, tr, translatable

_QUADRATIC = (
    Equation(r"z=q_1x_1^2+q_2\sqrt{2}\,x_1x_2+q_3x_2^2"),
    Equation(r"y(\mathbf{x})=v_1x_1+v_2x_2+v_3z+b"),
)
_ALONG_W = Equation(r"z=y(\mathbf{x})/\|\mathbf{w}\|")
_LIFT = Number(
    translatable("Lift"),
    translatable("Raises the points from the flat canvas, at 0, to their full height z."),
    slider=(0.0, 1.0),
)
_MOST_LEVELS = 6
# Half the sides of the box that the picture fills.
_ROOM = np.array([1.0, 1.0, 0.8])
_CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
_EDGES = np.array([(a, a | bit) for a in range(8) for bit in (1, 2, 4) if not a & bit])


class Options(Settings, frozen=True):
    lift: Annotated[float, _LIFT] = 1.0


@dataclass(frozen=True, eq=False)
class FeatureMap:
    """x → (x₁, x₂, z), under which y(x) = `slopes` · (x₁, x₂, z) + `bias`."""

    fit: SvmFit
    slopes: Floats
    bias: float
    # The unit vector that z measures along, among the features x₁², √2 x₁x₂ and x₂².
    direction: Floats | None = None

    def __call__(self, points: Floats) -> Floats:
        if self.direction is None:
            return np.column_stack([points, self.fit.decision(points) * self.fit.margin])
        return np.column_stack([points, PolynomialKernel(2, 0).features(points) @ self.direction])


def feature_map(fit: SvmFit) -> FeatureMap:
    kernel = fit.kernel
    if not (isinstance(kernel, PolynomialKernel) and kernel.degree == 2):
        return FeatureMap(fit, np.array([0, 0, 1 / fit.margin]), 0.0)
    assert fit.weights is not None
    weights = dict(zip(kernel.terms(2), fit.weights.tolist(), strict=True))
    linear = [weights.get(powers, 0) * math.sqrt(2 * kernel.offset) for powers in ((1, 0), (0, 1))]
    square = np.array([weights[powers] for powers in ((2, 0), (1, 1), (0, 2))])
    # The sign that makes a bowl open upwards.
    steepness = math.copysign(math.hypot(*square), square[0] + square[2])
    direction = square / steepness if steepness else np.array([1, 0, 1]) / math.sqrt(2)
    bias = fit.bias + weights.get((0, 0), 0) * kernel.offset
    return FeatureMap(fit, np.array([*linear, steepness]), bias, direction)


def _web(centre: Floats, radius: float) -> Floats:
    """Rings and spokes on a disc of the canvas."""
    turn = np.exp(2j * np.pi * np.arange(49) / 48)
    radii = np.linspace(0, radius, 13)
    strokes = [*np.outer(radii[2::2], turn), *np.outer(turn[:-1:4], radii)]
    return joined(centre + np.column_stack([each.real, each.imag]) for each in strokes)


def _lifted(mapped: FeatureMap, strokes: Floats) -> Floats:
    real = np.isfinite(strokes[:, 0])
    raised = np.full((len(strokes), 3), np.nan)
    raised[real] = mapped(strokes[real])
    return raised


def _boundary(fit: SvmFit, centre: Floats, radius: float) -> Floats:
    xs, ys = centre[:, None] + np.linspace(-radius, radius, 64)
    xy = Contours(xs, ys, fit.decision_grid(xs, ys)).lines([0])
    return np.where((np.hypot(*(xy - centre).T) <= radius)[:, None], xy, np.nan)


def _plane(mapped: FeatureMap, middle: Floats, half: Floats) -> Floats:
    """The polygon in which y = 0 cuts a box."""
    values = (middle + half * _CORNERS) @ mapped.slopes + mapped.bias
    a, b = _EDGES[(values[_EDGES[:, 0]] > 0) != (values[_EDGES[:, 1]] > 0)].T
    cuts = _CORNERS[a] + (values[a] / (values[a] - values[b]))[:, None] * (
        _CORNERS[b] - _CORNERS[a]
    )
    if not len(cuts):
        return np.empty((0, 3))
    flat = np.delete(cuts - cuts.mean(axis=0), np.abs(mapped.slopes * half).argmax(), axis=1)
    polygon: Floats = middle + half * cuts[np.arctan2(flat[:, 1], flat[:, 0]).argsort()]
    return polygon


def _axes(context: SvmContext, lift: float) -> list[Mark]:
    """Along the edges of the box that the first viewpoint leaves clear."""
    tails = _ROOM * [(-1, -1, -lift), (1, -1, -lift), (-1, -1, -lift)]
    spans = np.diag(_ROOM * (2, 2, 1 + lift))
    marks: list[Mark] = []
    for name, tail, span in zip(map(context.named, ("x₁", "x₂", "z")), tails, spans, strict=True):
        marks.append(Arrow(np.array([tail, tail + span]), "muted", 1.0))
        marks.append(Label(tuple(tail + span), name, "muted", "above" if span[2] else "below"))
    return marks


def _space(context: SvmContext, mapped: FeatureMap, lift: float) -> Space:
    fit = mapped.fit
    drawn = scattered(len(fit.points))
    note = thinning_note(drawn, len(fit.points))
    points = mapped(fit.points[drawn])
    centre = np.array(Box.around(points).centre)
    radius = 1.05 * float(np.hypot(*(points[:, :2] - centre).T).max()) or 1.0
    centre, radius = context.held("disc", (centre, radius))
    web = _lifted(mapped, _web(centre, radius))
    heights = np.append(points[:, 2], web[np.isfinite(web[:, 2]), 2])
    span = Box.around(np.column_stack([heights, heights]), 0.03)
    # Held for the kernel only: another one's z has quite another size.
    span = context.held(f"heights {fit.kernel}", span)
    middle, half = np.append(centre, span.centre[0]), np.array([radius, radius, span.width / 2])

    def shown(xyz: Floats) -> Floats:
        placed: Floats = (xyz - middle) / half * _ROOM * (1, 1, lift)
        return placed

    plane, dots = shown(_plane(mapped, middle, half)), shown(points)
    marks = _axes(context, lift)
    layers = class_dots(context, dots, fit.labels[drawn])
    lower, upper = layers if mapped.slopes[2] > 0 else layers[::-1]
    marks += [
        Line(shown(web), "muted", 1.0, strength=0.45, label=note),
        lower,
        Area(plane, "accent", 0.18 * lift, tr("the plane y = 0")),
        Line(np.vstack([plane, plane[:1]]), "accent", 1.0, strength=lift),
        Line(
            shown(_lifted(mapped, _boundary(fit, centre, radius))), "ink", 2.0, label=tr("boundary")
        ),
        upper,
        highlight(context, dots, context.rows[drawn]),
    ]
    return Space(marks, radius=1.5, azimuth=-65, elevation=12 + 38 * (1 - lift))


def _step(fit: SvmFit) -> float:
    """A power of two, so that the margins are among the contours unless those are far apart."""
    reach = max(float(np.abs(fit.values).max()), 1e-6)
    return float(2.0 ** math.ceil(math.log2(reach / _MOST_LEVELS)))


def _contours(fit: SvmFit, viewport: Viewport, step: float) -> list[Floats]:
    """Below zero, and above it."""
    xs, ys = viewport.grid(5)
    contours = Contours(xs, ys, fit.decision_grid(xs, ys))
    levels = step * np.arange(1, _MOST_LEVELS + 1)
    return [contours.lines(sign * levels) for sign in (-1, 1)]


def _use_circles(workspace: SvmWorkspace) -> SvmWorkspace:
    circles = edits.set_value(workspace, ("sample", "shape"), "circles")
    return circles.but(
        method=CSvm(PolynomialKernel(2, 1), 100.0, strategy=workspace.method.strategy)
    )


def _circles() -> Action:
    return Action("circles", tr("Circles and the quadratic kernel"), _use_circles)


def sheet(context: SvmContext, options: Options) -> Sheet:
    fit, circles = context.fit_as(SvmFit), _circles()
    if math.isinf(fit.margin):
        raise Unavailable("no_boundary", tr("Here w = 0, so there is no plane to draw."), circles)
    mapped, step = feature_map(fit), context.held("step", _step(fit))
    contours = context.cached("contours", _contours, fit, context.viewport, step)
    underlay = [
        Line(xy, series(k), 1.0, label=label)
        for xy, k, label in zip(
            contours, context.solution.classes.tolist(), ("y(x) < 0", "y(x) > 0"), strict=True
        )
    ]
    features = len(fit.weights) if fit.weights is not None else math.inf
    values = [(tr("features"), number(features)), (tr("contour step"), number(step))]
    model = [] if MODEL in context.workspace.method.equations() else [MODEL]
    if mapped.direction is None:
        equations = [*model, _ALONG_W]
        values.append(("‖w‖", number(1 / fit.margin)))
        lesson = tr(
            "Height is each point's position along w in feature space. There the boundary is "
            "flat, however it bends on the canvas."
        )
    else:
        equations = [*model, *_QUADRATIC]
        for name, vector in (("q", mapped.direction), ("v", mapped.slopes)):
            values.append((name, vector_text(vector, 2)))
        values.append(("b", number(mapped.bias)))
        lesson = tr(
            "Lifted by quadratic features, the points meet a boundary that is flat. Seen from "
            "above, its cut is the curve on the canvas."
        )
    space = _space(context, mapped, options.lift)
    return Sheet(equations, [space], values, lesson, underlay, actions=[circles])


PANEL = Panel(
    "feature_space",
    translatable("Feature space"),
    "7.1",
    9,
    sheet,
    Options,
    needs=[needs.offering(need, lambda _: _circles()) for need in needs.TWO_CLASS_SVM],
)
