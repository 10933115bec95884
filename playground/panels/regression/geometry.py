"""Figure 3.2: the fit y is the orthogonal projection of t on the span S of Φ's columns."""

import math
from functools import partial

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot, Space
from playground.graphics.marks import (
    Area,
    Arrow,
    Dots,
    Label,
    Line,
    Mark,
    Rule,
    bars,
    curve,
    segments,
)
from playground.methods import LeastSquares
from playground.models.arrays import Floats
from playground.models.parameters import Settings
from playground.models.regression import IdentityBasis, RegressionFit
from playground.models.regression.columns import Projection, project
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import maximum_likelihood as ml
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Action
from playground.scene.scene import RegressionWorkspace
from playground.text import hint, number, subscript, tr, translatable

_EQUATIONS = (
    Equation(
        r"\mathbf{y}=\boldsymbol{\Phi}\mathbf{w}_{\mathrm{ML}},\quad "
        r"E_D=\tfrac{1}{2}\|\mathbf{t}-\mathbf{y}\|^2"
    ),
    Equation(r"\boldsymbol{\Phi}^\mathrm{T}(\mathbf{t}-\mathbf{y})=\mathbf{0}"),
)
_ORIGIN = np.zeros(3)
# As shares of the view's width and height.
_THREE_POINTS = np.array([[0.15, 0.2], [0.5, 0.88], [0.85, 0.68]])
_MOST_NAMED_COLUMNS = 4


def _three_points(workspace: RegressionWorkspace) -> RegressionWorkspace:
    view = workspace.view
    xy = (view.left, view.bottom) + _THREE_POINTS * (view.width, view.height)
    line = edits.clear(workspace).but(method=LeastSquares(IdentityBasis()))
    return edits.add_points(line, xy, 0)


def _vector(tip: Floats, name: str, colour: str, width: float, label: str = "") -> list[Mark]:
    beyond = tip * (1 + 0.09 / max(math.hypot(*tip), 1e-9))
    return [
        Arrow(np.array([_ORIGIN, tip]), colour, width, label),
        Label(tuple(beyond), name, colour, "centre"),
    ]


def _subspace(rank: int, low: Floats, high: Floats) -> list[Mark]:
    (left, near, _), (right, far, _) = low, high
    if rank == 1:
        return [Line(np.array([[left, 0, 0], [right, 0, 0]]), "highlight", 5.0, label="S")]
    corners = np.array([[left, near, 0], [right, near, 0], [right, far, 0], [left, far, 0]])
    shares = np.linspace(0, 1, 7)[:, None]
    rulings = [
        segments(a + shares * (b - a), d + shares * (c - d))
        for a, b, c, d in (corners, np.roll(corners, 1, axis=0))
    ]
    name = "S" if rank == 2 else tr("a plane in S")
    return [
        Area(corners, "highlight", 0.16, name),
        Line(np.vstack(rulings), "highlight", 1.0, strength=0.45),
    ]


def _right_angle(t: Floats, y: Floats) -> list[Mark]:
    gap, length = np.linalg.norm(t - y), np.linalg.norm(y)
    if gap < 1e-9:
        return []
    side = min(0.09, gap / 2)
    up, back = side * (t - y) / gap, side * (-y / length if length > 1e-9 else np.eye(3)[0])
    return [
        Line(np.array([y, t]), "ink", 1.8, "dashed", label="t − y"),
        Line(np.array([y + up, y + up + back, y + back]), "ink", 1.2),
    ]


def _space(context: RegressionContext, fit: RegressionFit, seen: Projection) -> Space:
    """In units of ‖t‖, so that the picture has the same size for any data."""
    unit = context.held("unit", math.hypot(*seen.t) or 1.0)
    t, y = seen.t / unit, seen.y / unit
    in_picture = min(fit.basis.size, _MOST_NAMED_COLUMNS) if fit.rank <= 2 else 1
    lengths = np.hypot.reduce(seen.columns[:in_picture], axis=1, keepdims=True) / unit
    to_scale = context.held("to scale", bool(lengths.min() > 0.2 and lengths.max() < 2))
    columns = seen.columns[:in_picture] / unit
    if not to_scale:
        columns = 0.7 * columns / np.maximum(lengths, 1e-300)
    axes = 0.75 * seen.axes
    tips = np.vstack([_ORIGIN, t, y, columns])
    low, high = context.held("plane", (tips.min(axis=0) - 0.14, tips.max(axis=0) + 0.14))
    everything = np.vstack([tips, axes, low * (1, 1, 0), high * (1, 1, 0)])
    centre = (everything.min(axis=0) + everything.max(axis=0)) / 2
    radius = 0.86 * np.linalg.norm(everything - centre, axis=1).max()
    centre, radius = context.held("ball", (centre, radius))

    marks = _subspace(fit.rank, low, high)
    for n, axis in enumerate(axes):
        look = ("ink", 2.0) if n == context.hovered else ("muted", 1.0)
        marks += _vector(axis, f"t{subscript(context.rows[n] + 1)}", *look)
    name = "" if to_scale else tr("direction of φⱼ")
    for j, column in enumerate(columns):
        width = 3.5 if j == context.pointer.weight else 1.8
        marks += _vector(column, f"φ{subscript(j)}", "accent", width, "" if j else name)
    marks += _right_angle(t, y)
    meets = np.linalg.norm(t - y) < 1e-9
    marks += _vector(y, "" if meets else "y", "fit", 2.8)
    marks += _vector(t, "t = y" if meets else "t", "series0", 2.8)
    return Space(marks, tuple(centre), radius, azimuth=-35.0, elevation=24.0, height=6)


def _products(context: RegressionContext, seen: Projection) -> Plot:
    size = len(seen.columns)
    marks: list[Mark] = [
        Rule(y=0),
        Area(bars(np.arange(size), seen.with_targets, 0.5), "series0", 0.5, "Φᵀt"),
        Dots(curve(np.arange(size), seen.with_residuals), "ink", size=7, label="Φᵀ(t − y)"),
    ]
    up = context.held("products", Axis.around("", 0, seen.with_targets, padding=0.2))
    return Plot(ml.weight_axis(size), up, marks, hover=partial(ml.weight_under, size))


def _lesson(fit: RegressionFit, is_penalised: bool) -> str:
    count = len(fit.x)
    if is_penalised:
        return tr("This y is the fit without a penalty, drawn dashed: only it makes a right angle.")
    if fit.rank == count:
        return tr(
            "The columns span all N dimensions, so t lies in S and the curve meets every point."
        )
    if count <= 3:
        return hint(
            tr("Drag a point up."),
            before=tr(
                "Each point's target is one axis, and y follows t as its shadow on S, always "
                "at a right angle."
            ),
        )
    return tr(
        "This is a 3D slice of {n} dimensions, with true lengths and angles: "
        "y is the place in S nearest to t.",
        n=f"{count:,}",
    )


def sheet(context: RegressionContext, options: Settings) -> Sheet:
    fit = ml.refitted(context)
    seen = context.cached("projection", project, fit)
    remedies, count = ml.penalty_remedies(context), len(fit.x)
    underlay = ml.beside_the_fit(context, fit)
    if count <= 30:
        fitted = curve(fit.x, fit.values)
        underlay.append(Line(segments(fitted, curve(fit.x, fit.t)), "ink", 1.4, "dashed"))
        underlay.append(Dots(fitted, "fit", size=8, label="yₙ"))
    is_set_up = (count, fit.basis.size) == (3, 2)
    return Sheet(
        _EQUATIONS,
        [_space(context, fit, seen), _products(context, seen)],
        [
            ("‖t − y‖", number(math.sqrt(2 * fit.error), 4)),
            ("E_D", number(fit.error, 4)),
            ("dim S", str(fit.rank)),
            ("max |Φᵀ(t − y)|", number(np.abs(seen.with_residuals).max(), 1)),
        ],
        _lesson(fit, bool(remedies)),
        underlay,
        actions=[
            Action("three_points", tr("Three points, two bases"), _three_points, not is_set_up),
            *remedies,
        ],
    )


PANEL = Panel(
    "geometry",
    translatable("Geometry of least squares"),
    "3.1.2",
    1,
    sheet,
    needs=needs.LEAST_SQUARES_FIT,
)
