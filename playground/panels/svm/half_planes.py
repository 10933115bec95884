"""The hard margin of one input in the (w, b) plane, where each point allows a half-plane."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Box, Pair
from playground.graphics.figures import Axis, Equation, Plot, Pointer
from playground.graphics.layers import point_size
from playground.graphics.marks import (
    Area,
    Arrow,
    Dots,
    Handle,
    Label,
    Line,
    Mark,
    Rule,
    between,
    curve,
)
from playground.graphics.thinning import evenly
from playground.limits import MAX_MAGNITUDE
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Choice, Settings
from playground.models.svm.teaching.lagrange import Corner, conflict, lowest_corner
from playground.panels import needs
from playground.panels.context import SvmContext, Unavailable
from playground.panels.panel import Panel
from playground.panels.parts.straight import Straight
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Action, Notice
from playground.scene.scene import SvmWorkspace
from playground.text import hint, number, tr, translatable

_KEY = "half_planes"
_EQUATIONS = (
    Equation(r"\min\;\frac{1}{2}w^2\quad\text{s.t.}\;\;t_n(w\,x_n+b)\geq 1", "7.6, 7.5"),
    Equation(r"\nabla\frac{1}{2}w^2=\sum_na_n\nabla g_n,\quad g_n=t_n(w\,x_n+b)-1"),
)
_MOST_LINES, _MOST_SHADED = 60, 12
# A constraint that misses by less than this is met.
_ROUNDING = 1e-6
# Shares of the plot: how near the mouse finds a line, the grip clicks onto the optimum, and the
# length of the longest gradient.
_REACH, _SNAP, _ARROW = 0.04, 0.02, 0.27
# Equal scales are given up where they would stretch one axis by more than this.
_MOST_STRETCH = 3
# The inputs are measured from their middle once it is this many times their range from zero.
_FAR = 5
# As shares of the view's width and height.
_SIX_POINTS = np.array([[0.1, 0.4], [0.25, 0.7], [0.4, 0.5], [0.7, 0.6], [0.8, 0.3], [0.92, 0.75]])
_INPUT = Choice(
    translatable("Input"),
    translatable("The machine sees only this coordinate of each point."),
    {"first": translatable("x₁, across"), "second": translatable("x₂, up")},
)


class Options(Settings, frozen=True):
    input: Annotated[str, _INPUT] = "first"
    # The user's own (w, b). With None it follows the optimum.
    trial: Pair | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.trial and not all(abs(part) <= MAX_MAGNITUDE for part in self.trial):
            raise ValueError(tr("trial must be two numbers from −1e100 to 1e100."))


@dataclass(frozen=True, eq=False)
class _Plane:
    """Its upright axis is y at x = `origin`, which is b unless the inputs are far from zero."""

    box: Box
    origin: float
    is_equal: bool

    def place(self, w: float, b: float) -> Floats:
        return np.array([w, b + w * self.origin])

    def edges(self, x: Floats, labels: Floats, ws: Floats) -> Floats:
        """A column for each point: the heights at which its constraint is just met."""
        return labels - np.outer(ws, x - self.origin)

    @property
    def ends(self) -> Floats:
        return np.array([self.box.left, self.box.right])

    def side(self, x: float, label: float, is_allowed: bool) -> Floats:
        """The half-plane that one point allows, or rules out."""
        box, lean = self.box, x - self.origin
        # With corners where the edge leaves the plot, it can be cut to the plot's size.
        exits = (label - np.array([box.bottom, box.top])) / lean if lean else self.ends
        ws = np.sort(np.append(exits.clip(*self.ends), self.ends))
        heights = (label - ws * lean).clip(box.bottom, box.top)
        return between(ws, heights, box.top if (label > 0) == is_allowed else box.bottom)


def _framed(x: Floats, corner: Corner | None, witnesses: Indices) -> _Plane:
    deciding = corner.edges if corner else x[witnesses]
    middle, extent = float(deciding.mean()), float(np.ptp(x)) or 1.0
    origin = float(f"{middle:.9g}") if abs(middle) > _FAR * extent else 0.0
    reach = 3 / (float(np.ptp(deciding)) or extent)
    ws = corner.w * np.array([-0.4, 2.2]) if corner else np.array([-reach, reach])
    heights = np.outer(ws, origin - deciding).ravel()
    box = Box(ws.min(), ws.max(), min(heights.min(), -1) - 0.6, max(heights.max(), 1) + 0.6)
    is_equal = 1 / _MOST_STRETCH < box.width / box.height < _MOST_STRETCH
    return _Plane(box.with_aspect(1) if is_equal else box, origin, is_equal)


def _try(
    plane: _Plane, corner: Corner | None, workspace: SvmWorkspace, w: float, y: float
) -> SvmWorkspace:
    size = plane.box.width, plane.box.height
    if corner and math.hypot(*(plane.place(corner.w, corner.b) - (w, y)) / size) < _SNAP:
        return workspace.with_options(_KEY, trial=None)
    trial = np.clip([w, y - w * plane.origin], -MAX_MAGNITUDE, MAX_MAGNITUDE)
    return workspace.with_options(_KEY, trial=trial)


def _nearest_edge(
    plane: _Plane, x: Floats, t: Floats, rows: Indices, w: float, y: float
) -> Pointer:
    gaps = np.abs(plane.edges(x, t, np.array([w]))[0] - y)
    gaps /= np.hypot(plane.box.height, (x - plane.origin) * plane.box.width)
    return Pointer(row=int(rows[gaps.argmin()])) if gaps.min() < _REACH else Pointer()


def _optimum(plane: _Plane, corner: Corner, colours: list[str]) -> list[Mark]:
    """The feasible wedge, the level line that touches it, and the balance of the gradients."""
    at, box = plane.place(corner.w, corner.b), plane.box
    far = np.array([box.right if corner.w > 0 else box.left])
    mouth = curve(far[[0, 0]], plane.edges(corner.edges, np.array([-1.0, 1.0]), far)[0])
    marks: list[Mark] = [
        Area(np.vstack([at, mouth]), "truth", 0.3, tr("feasible")),
        Rule(x=corner.w, colour="ink", width=1.4, dash="dotted"),
    ]
    # Only on equal scales is a gradient perpendicular to its line.
    if plane.is_equal:
        pulls = corner.w**2 / 2 * curve(corner.edges - plane.origin, 1) * [[-1], [1]]
        arrows = np.vstack([pulls, pulls.sum(axis=0)])
        tips = at + arrows * _ARROW * box.width / np.hypot(*arrows.T).max()
        marks.append(Line(tips[[0, 2, 1]], "muted", 1.0, "dashed"))
        looks = zip(tips, [*colours, "ink"], ("aₙ∇gₙ", "aₙ∇gₙ", "∇½w²"), strict=True)
        for tip, colour, name in looks:
            marks += [
                Arrow(np.array([at, tip]), colour, 2.6),
                Label(tuple(tip), name, colour, "right" if corner.w > 0 else "left"),
            ]
    return [*marks, Dots(at[None], "ink", "star", 15.0, label=tr("optimum"))]


def _plot(
    context: SvmContext, x: Floats, corner: Corner | None, deciding: Indices, trial: Pair | None
) -> Plot:
    labels, colours = context.labels, context.solution.colours
    plane = context.held("plane", _framed(x, corner, deciding))
    box, hovered = plane.box, context.hovered
    bold = deciding[evenly(len(deciding), _MOST_SHADED)]
    drawn = np.union1d(np.argsort(x)[evenly(len(x), _MOST_LINES)], bold)

    def edges(rows: Indices) -> Floats:
        return curve(plane.ends, plane.edges(x[rows], labels[rows], plane.ends))

    # In grey, as the classes' colours would mix to the green of what is feasible.
    marks: list[Mark] = [
        Area(plane.side(x[n], labels[n], is_allowed=False), "muted", 0.06, tr("ruled out"))
        for n in (drawn if len(x) <= _MOST_SHADED else bold)
    ]
    levels = np.arange(-8, 9) * (corner.w / 2 if corner else box.width / 6)
    uprights = curve([box.bottom, box.top], np.tile(levels, (2, 1)))[:, ::-1]
    marks.append(Line(uprights, "muted", 1.0, "dotted", label=tr("levels of ½w²")))
    for sign, colour in zip((-1, 1), colours, strict=True):
        marks.append(Line(edges(drawn[labels[drawn] == sign]), colour, 1.0, strength=0.7))
        marks.append(Line(edges(bold[labels[bold] == sign]), colour, 2.8))
    if hovered is not None:
        marks.append(Area(plane.side(x[hovered], labels[hovered], is_allowed=True), "accent", 0.15))
        marks.append(Line(edges(np.array([hovered])), "accent", 3.0))
    if corner:
        marks += _optimum(plane, corner, colours)
    drag = partial(_try, plane, corner)
    if trial:
        marks.append(Handle("trial", tuple(plane.place(*trial)), drag, is_place=True))
    name = "b"
    if plane.origin:
        name = f"b {'+' if plane.origin > 0 else '−'} {number(abs(plane.origin), 9)} w"
    title = ""
    if len(drawn) < len(x):
        title = tr("{drawn} of {count} points drawn", drawn=len(drawn), count=f"{len(x):,}")
    return Plot(
        Axis("w", box.left, box.right),
        Axis(name, box.bottom, box.top),
        marks,
        title,
        equal=plane.is_equal,
        press=drag,
        hover=partial(_nearest_edge, plane, x[drawn], labels[drawn], context.rows[drawn]),
    )


def _machine(context: SvmContext, axis: int, w: float, b: float, colour: str) -> list[Mark]:
    """On the canvas, where one input makes the boundary parallel to the other axis."""
    if not w or not math.isfinite(b / w):
        return []
    unit, box = np.eye(2)[axis], context.viewport.box
    line, margin = Straight(-b / w * unit, math.copysign(1, w) * unit), 1 / abs(w)
    y = context.named("w x + b")
    negative, positive = context.solution.colours
    return [
        Area(line.band(box, -math.inf, 0), negative, 0.1),
        Area(line.band(box, 0, math.inf), positive, 0.1),
        Line(line.parallels(box, -margin, margin), colour, 1.4, "dashed", label=y + " = ±1"),
        Line(line.parallels(box, 0), colour, 2.4, label=y + " = 0"),
    ]


def _six_points(workspace: SvmWorkspace) -> SvmWorkspace:
    view, emptied = workspace.view, edits.clear(workspace)
    xy = (view.left, view.bottom) + _SIX_POINTS * (view.width, view.height)
    placed = edits.add_points(edits.add_points(emptied, xy[:3], 0), xy[3:], 1)
    return placed.with_options(_KEY, input="first", trial=None)


def _infeasible(context: SvmContext, axis: int, witnesses: Indices) -> Notice:
    own, *others = (context.rows[witnesses] + 1).tolist()
    if len(others) == 1:
        text = tr(
            "No (w, b) is feasible: points {a} and {b} have the same input but not the same class, "
            "so their half-planes do not meet.",
            a=own,
            b=others[0],
        )
    else:
        text = tr(
            "No (w, b) is feasible: on this input point {n} lies between {a} and {b} of the other "
            "class, so their three half-planes share no place.",
            n=own,
            a=others[0],
            b=others[1],
        )
    remedies = [Action("six_points", tr("Use six separable points"), _six_points)]
    if lowest_corner(context.points[:, 1 - axis], context.labels):
        other = list(_INPUT.options)[1 - axis]
        switch = partial(SvmWorkspace.with_options, panel=_KEY, input=other, trial=None)
        remedies.insert(0, Action("other_input", tr("Use the other input"), switch))
    return Notice("infeasible", text, remedies, is_problem=False)


def _lesson(is_trial: bool, is_feasible: bool) -> str:
    if not is_trial:
        return tr(
            "Each point rules out one side of its line. Only the bold lines, the support vectors', "
            "touch the optimum and have aₙ > 0."
        )
    if is_feasible:
        return hint(
            tr("Move it towards w = 0 to widen the margin."),
            after=tr("This (w, b) meets every constraint."),
        )
    return hint(
        tr("Drag it into the green."),
        after=tr("This (w, b) breaks the constraints of the points ringed in red."),
    )


def sheet(context: SvmContext, options: Options) -> Sheet:
    axis, labels, points = list(_INPUT.options).index(options.input), context.labels, context.points
    x, size = points[:, axis], point_size(len(points))
    corner = lowest_corner(x, labels)
    if corner and not max(abs(corner.w), abs(corner.b)) <= MAX_MAGNITUDE / 100:
        raise Unavailable("too_thin", tr("The margin is too thin for this picture."))
    deciding = np.flatnonzero(corner.multipliers) if corner else conflict(x, labels)
    current = options.trial or ((corner.w, corner.b) if corner else None)
    w, b = current or (math.nan, math.nan)
    broken = labels * (w * x + b) < 1 - _ROUNDING if options.trial else np.zeros(len(x), bool)
    role = tr("support vector") if corner else tr("in conflict")
    overlay = [
        Dots(points[deciding], "ink", "circle", size + 12, False, role),
        Dots(points[broken], "warn", "circle", size + 6, False, tr("constraint broken")),
    ]
    n = context.hovered
    values = [
        ("w", number(w)),
        ("b", number(b)),
        ("½w²", number(w * w / 2)),
        (tr("margin"), number(1 / abs(w) if w else math.inf)),
        ("gₙ", number(math.nan if n is None else round(labels[n] * (w * x[n] + b) - 1, 6))),
        ("aₙ", number(corner.multipliers[n] if corner and n is not None else math.nan)),
    ]
    settle = partial(SvmWorkspace.with_options, panel=_KEY, trial=None)
    back = Action("optimum", tr("Go to the optimum"), settle, bool(options.trial))
    return Sheet(
        _EQUATIONS,
        [_plot(context, x, corner, deciding, current)],
        values,
        _lesson(bool(options.trial), not broken.any()),
        _machine(context, axis, w, b, "accent" if options.trial else "ink") if current else [],
        overlay,
        hides_fit=True,
        actions=[back] if corner else [],
        notice=None if corner else _infeasible(context, axis, deciding),
    )


PANEL = Panel(
    _KEY, translatable("The SVM's constraints"), "E", 2, sheet, Options, needs=[needs.two_classes]
)
