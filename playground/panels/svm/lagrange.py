"""Appendix E's example: the highest place on f that a straight constraint allows."""

import math
from functools import partial
from typing import Annotated, Literal

import numpy as np

from playground.graphics.coordinates import Box, Pair
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Arrow, Dots, Handle, Label, Line, Mark, curve, joined
from playground.models.arrays import Floats
from playground.models.parameters import Choice, Number, Settings
from playground.models.svm.teaching.lagrange import Constraint, height, slope
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.straight import Straight
from playground.panels.sheet import Sheet
from playground.scene.notices import Action
from playground.scene.scene import SvmWorkspace
from playground.text import hint, number, tr, translatable

_KEY = "lagrange"
_PROBLEM = r"\max\;f=1-x_1^2-x_2^2\quad\text{s.t.}\;\;"
_STATIONARY = Equation(r"L=f+\lambda g,\quad\nabla f+\lambda\nabla g=0", "E.4, E.3")
_KKT = Equation(r"g\geq 0,\quad\lambda\geq 0,\quad\lambda g=0", "E.9–11")
_REACH = 1.8
_WINDOW = Box(-_REACH, _REACH, -_REACH, _REACH)
_ANGLES = np.linspace(0, 2 * np.pi, 97)
_CIRCLE = curve(np.cos(_ANGLES), np.sin(_ANGLES))
_CONTOURS = joined(math.sqrt(1 - f) * _CIRCLE for f in (0.75, 0, -1, -2, -3, -4, -5))
# Both gradients are drawn at this share of their length.
_ARROW = 0.4
# The grips lie this far along the line from its middle.
_GRIP = 1.3
# The point clicks onto the optimum from this near.
_SNAP = 0.04
_RELATION = Choice(
    translatable("Constraint"),
    translatable("Whether x must lie on the line, or only on one side of it."),
    {"equality": translatable("Equality"), "inequality": translatable("Inequality")},
)
_LEVEL = Number(
    translatable("Level"),
    translatable("The constant that g subtracts. It shifts the line."),
    symbol="c",
    slider=(-1.5, 1.5),
)
_ANGLE = Number(
    translatable("Angle"),
    translatable("The direction of ∇g, in degrees. It turns the line about the summit of f."),
    slider=(-180, 180),
    scale="whole",
)


class Options(Settings, frozen=True):
    relation: Annotated[str, _RELATION] = "equality"
    level: Annotated[float, _LEVEL] = 1.0
    angle: Annotated[int, _ANGLE] = 45
    # x is the allowed place nearest to this one. With None it follows the optimum.
    place: Pair | None = (1.0, 0.0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.place and not all(abs(part) <= 10 for part in self.place):
            raise ValueError(tr("place must be two numbers from −10 to 10."))

    @property
    def constraint(self) -> Constraint:
        return Constraint.at(self.angle, self.level, self.relation == "inequality")


def _slide(workspace: SvmWorkspace, *place: float) -> SvmWorkspace:
    g = PANEL.options_in(workspace).constraint
    x = g.nearest_allowed(np.clip(place, -_REACH, _REACH))
    return workspace.with_options(_KEY, place=None if math.dist(x, g.optimum) < _SNAP else x)


def _set_level(workspace: SvmWorkspace, level: float, _: float = 0.0) -> SvmWorkspace:
    return workspace.with_options(_KEY, level=round(float(np.clip(level, *_LEVEL.slider)), 2))


def _shift(workspace: SvmWorkspace, *place: float) -> SvmWorkspace:
    return _set_level(workspace, PANEL.options_in(workspace).constraint.normal @ place)


def _turn(workspace: SvmWorkspace, x: float, y: float) -> SvmWorkspace:
    """The grip keeps its place on the line, and swings round to the mouse."""
    ahead = math.atan2(_GRIP, PANEL.options_in(workspace).level / math.sqrt(2))
    degrees = round(math.degrees(math.atan2(y, x) - ahead))
    return workspace.with_options(_KEY, angle=(degrees + 180) % 360 - 180)


def _beyond(direction: Floats) -> Literal["above", "below", "left", "right"]:
    if abs(direction[0]) > abs(direction[1]):
        return "right" if direction[0] > 0 else "left"
    return "above" if direction[1] > 0 else "below"


def _gradient(x: Floats, gradient: Floats, name: str, colour: str) -> list[Mark]:
    tip = x + _ARROW * gradient
    return [
        Arrow(np.array([x, tip]), colour, 3.0),
        Label(tuple(tip), name if gradient.any() else f"{name} = 0", colour, _beyond(gradient)),
    ]


def _plane(context: SvmContext, g: Constraint, x: Floats, uphill: Floats, is_on_line: bool) -> Plot:
    line = Straight(g.foot(np.zeros(2)), g.normal / math.sqrt(2))
    along = np.array([-line.normal[1], line.normal[0]])
    marks: list[Mark] = [Line(_CONTOURS, "highlight", 1.0, strength=0.45)]
    if g.is_inequality:
        marks.insert(0, Area(line.band(_WINDOW, 0, math.inf), "truth", 0.14, "g ≥ 0"))
    marks += [
        Line(math.hypot(*x) * _CIRCLE, "highlight", 2.0, label=tr("contours of f")),
        Dots(np.zeros((1, 2)), "highlight", "plus", 8.0),
        Line(line.parallels(_WINDOW, 0), "truth", 2.6, label="g = 0"),
        *_gradient(x, slope(x), "∇f", "highlight"),
    ]
    tips = x + _ARROW * np.array([slope(x), uphill * is_on_line])
    if is_on_line:
        marks += _gradient(x, g.normal, "∇g", "truth")
        marks.append(Line(tips if uphill.any() else tips[:0], "fit", 1.2, "dotted"))
    marks.append(Arrow(np.array([x, tips[1]]), "fit", 3.0, tr("uphill along the line")))
    for key, side, name, drag in (
        ("shift", -1, hint(tr("shift")), _shift),
        ("turn", 1, hint(tr("turn")), _turn),
    ):
        grip = line.anchor + side * _GRIP * along
        marks.append(Label(tuple(grip), name, "truth", _beyond(line.normal)))
        marks.append(Handle(key, (grip[0], grip[1]), drag, "truth"))
    marks.append(Handle("x", (x[0], x[1]), _slide, is_place=True))
    across, up = (Axis(context.named(name), -_REACH, _REACH) for name in ("x₁", "x₂"))
    return Plot(across, up, marks, equal=True, height=5, press=_slide)


def _optima(context: SvmContext, g: Constraint, x: Floats) -> Plot:
    """The greatest f for each level. Its slope is −λ."""
    levels = np.linspace(*_LEVEL.slider, 61)
    best = [height(Constraint(g.normal, level, g.is_inequality).optimum) for level in levels]
    steps = np.array([-0.7, 0.7])
    tangent = curve(g.level + steps, height(g.optimum) - g.multiplier * steps)
    marks: list[Mark] = [
        Line(curve(levels, best), "highlight", label=tr("greatest f")),
        Line(tangent, "ink", 1.6, "dashed", label=tr("slope −λ")),
        Dots(curve([g.level], height(x)), "accent", label=context.named(tr("f at x"))),
    ]
    return Plot(Axis("c", -1.6, 1.6), Axis("f", -0.6, 1.3), marks, press=_set_level)


def _formula(g: Constraint) -> str:
    sizes = ("" if abs(part) == 1 else number(abs(part)) + " " for part in g.normal)
    terms = [*(size + name for size, name in zip(sizes, ("x₁", "x₂"), strict=True))]
    signed = zip([*g.normal, -g.level], [*terms, number(abs(g.level))], strict=True)
    text = "".join(f" {'+' if value > 0 else '−'} {term}" for value, term in signed if value)
    return text[3:] if text.startswith(" + ") else "−" + text[3:]


def _lesson(g: Constraint, is_best: bool, is_on_line: bool) -> str:
    if not is_best and not is_on_line:
        return hint(
            tr("Drag it along ∇f, and f rises."),
            after=tr("Here g > 0, so x is free to move any way."),
        )
    if not is_best and g.is_inequality and g.level < 0:
        return hint(
            tr("Drag x off the line, and f rises."), after=tr("∇f points into the allowed side.")
        )
    if not is_best:
        return hint(
            tr("Slide x that way, and f rises."), after=tr("Part of ∇f lies along the line.")
        )
    if g.is_inequality and g.level < 0:
        return tr("The summit of f is allowed, so the constraint is inactive: g > 0 and λ = 0.")
    if not g.level:
        return tr("The line passes through the summit of f, so it costs nothing: g = 0 and λ = 0.")
    if g.is_inequality:
        return tr("The constraint is active: it holds x back from the summit, g = 0 and λ > 0.")
    return tr("∇f and ∇g are parallel, so no slide raises f. Raising c changes f at the rate −λ.")


def sheet(context: SvmContext, options: Options) -> Sheet:
    g = options.constraint
    x = g.nearest_allowed(np.array(options.place)) if options.place else g.optimum
    is_best, is_on_line = math.dist(x, g.optimum) < 1e-9, abs(g(x)) < 1e-9
    uphill = (slope(x) - slope(x) @ g.normal * g.normal / 2).round(9)
    residual = (slope(x) + g.multiplier * g.normal).round(9)
    values = [
        ("g =", _formula(g)),
        ("x", "({}, {})".format(*map(number, x.round(9)))),
        ("f(x)", number(round(height(x), 9))),
        ("g(x)", number(round(g(x), 9))),
        ("λ", number(g.multiplier)),
        ("‖∇f + λ∇g‖", number(math.hypot(*residual))),
    ]
    equations = [Equation(_PROBLEM + (r"g\geq 0" if g.is_inequality else "g=0")), _STATIONARY]
    settle = partial(SvmWorkspace.with_options, panel=_KEY, place=None)
    return Sheet(
        [*equations, _KKT] if g.is_inequality else equations,
        [_plane(context, g, x, uphill, is_on_line), _optima(context, g, x)],
        [(context.named(name), context.named(text)) for name, text in values],
        context.named(_lesson(g, is_best, is_on_line)),
        hides_canvas=True,
        hides_fit=True,
        actions=[Action("optimum", tr("Go to the optimum"), settle, not is_best)],
    )


PANEL: Panel = Panel(_KEY, translatable("Lagrange multipliers"), "E", 1, sheet, Options)
