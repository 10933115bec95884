"""Global against local: what has changed since a pinned fit, and how far one point reaches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Label, Line, Mark, Rule, between, curve
from playground.limits import MAX_PINS
from playground.methods import RegressionMethod
from playground.models.arrays import Floats
from playground.models.fits import Regressor
from playground.models.parameters import Settings
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts.maximum_likelihood import input_name, ring
from playground.panels.parts.pins import QUICK_POINTS, curve_of, refitted_rival, rival_pin
from playground.panels.parts.sweeps import tamed
from playground.panels.sheet import Sheet
from playground.scene.notices import Action
from playground.scene.scene import Problem, RegressionWorkspace
from playground.solutions import CurveSolution
from playground.text import hint, number, tr, translatable

_EQUATIONS = (
    Equation(r"\Delta y(x)=y(x)-y_{\mathrm{pinned}}(x)"),
    Equation(r"\delta_n(x)=y(x\,|\,t_n+1)-y(x\,|\,t_n)"),
)
# "Far" is beyond this share of the points' range.
_FAR = 0.25
# A response is local if, far away, it is below this share of its peak.
_LOCAL = 0.1
_Models = tuple[tuple[RegressionMethod[Any], Scaling], ...]


@dataclass(frozen=True, eq=False)
class _Response:
    """δₙ, as one fit less another; a method that is linear in t needs only the first."""

    n: int
    raised: Regressor
    before: Regressor | None
    units: Scaling

    def at(self, user_x: Floats) -> Floats:
        x = self.units.to_model(user_x)[:, 0]
        return self.raised.predict(x) - (self.before.predict(x) if self.before else 0)


def _respond(models: _Models, user_x: Floats, t: Floats, n: int) -> list[_Response]:
    unit, responses = np.eye(1, len(t), n)[0], []
    for method, units in models:
        x = units.to_model(user_x)[:, 0]
        before = None if method.is_linear else method.fit(x, t)
        raised = method.fit(x, t + unit if before else unit, before)
        responses.append(_Response(n, raised, before, units))
    return responses


def _respond_slowly(
    models: _Models, user_x: Floats, t: Floats, n: int
) -> Iterator[list[_Response]]:
    yield _respond(models, user_x, t, n)


def _solved(context: RegressionContext, name: str, pin: Problem | None) -> CurveSolution | None:
    return context.cached(name, CurveSolution.of, pin) if pin else None


def _responses(context: RegressionContext, n: int) -> list[_Response]:
    """Of the current model, and then of the pinned one if it is another."""
    workspace = context.workspace
    both = filter(None, (context.solution, _solved(context, "rival pin", rival_pin(workspace))))
    user_x = workspace.points.values[:, 0]
    solutions = [each for each in both if not each.problem.method.fault(user_x)]
    models = list(dict.fromkeys((each.settings, each.problem.scaling) for each in solutions))
    arguments = tuple(models), workspace.points.values[context.rows, :1], context.t, n
    if len(context.t) <= QUICK_POINTS and all(method.is_linear for method, _ in models):
        return context.cached("responses", _respond, *arguments)
    shown = context.study(_respond_slowly, *arguments).complete or []
    return [response for response in shown if response.n < len(context.t)]


def _chosen_point(context: RegressionContext) -> int:
    """The hovered point, a selected one, or the one nearest the middle."""
    if context.hovered is not None:
        return context.hovered
    selected = np.flatnonzero(np.isin(context.rows, context.selection))
    middle = (context.x.min() + context.x.max()) / 2
    return int(selected[0] if len(selected) else np.abs(context.x - middle).argmin())


def _both(
    context: RegressionContext,
    then: CurveSolution | None,
    now: CurveSolution | None,
    user_x: Floats,
) -> list[Floats]:
    """The edited output's earlier curve and its later one, if there are both."""
    before, after = (curve_of(each, context.workspace.output, user_x) for each in (then, now))
    return [] if before is None or after is None else [before, after]


def _largest(values: Floats) -> float:
    return float(np.abs(values).max()) if len(values) else np.nan


def _filled(xs: Floats, y: Floats, axis: Axis, colour: str, label: str = "") -> list[Mark]:
    room = axis.high - axis.low
    y = np.clip(y, axis.low - room, axis.high + room)
    return [Area(between(xs, 0, y), colour, 0.18), Line(curve(xs, y), colour, label=label)]


def _pin_again(workspace: RegressionWorkspace) -> RegressionWorkspace:
    """It replaces a pin of the same model. Those of other models stay, to compare with."""
    own = workspace.method, workspace.units
    others = (pin for pin in workspace.pins if (pin.method, pin.scaling) != own)
    return workspace.but(pins=(*others, workspace.problem)[-MAX_PINS:])


def _lesson(far_away: float, peak: float) -> str:
    if far_away > _LOCAL * peak:
        return hint(
            tr("Pin the fit, then move the point."),
            before=tr("When the ringed point moves, the curve changes far from it too."),
        )
    if far_away <= _LOCAL * peak:
        return hint(
            tr("Pin the fit, then move the point."),
            before=tr("When the ringed point moves, far from it the curve hardly changes."),
        )
    return hint(tr("Pin the fit, then move the ringed point to see how far the change reaches."))


def sheet(context: RegressionContext, options: Settings) -> Sheet:
    workspace, viewport, x = context.workspace, context.viewport, context.x
    n, is_pinned = _chosen_point(context), workspace.pinned is not None
    # Until a slow fit is ready, the point before stays the subject.
    fits = _responses(context, n)
    n = fits[0].n if fits else n
    # Curves are drawn across the view, but measured across the points: beyond them all run wild.
    xs, among = viewport.xs[::2], np.linspace(x.min(), x.max(), 101)
    user_x, drawn = workspace.units.to_user(np.r_[xs, among, x[n]][:, None]), len(xs)
    across = Axis(input_name(context), viewport.box.left, viewport.box.right)

    changes: list[Mark] = [Rule(y=0)]
    underlay: list[Mark] = []
    curves = _both(context, _solved(context, "pin", workspace.pinned), context.solution, user_x)
    change = curves[1] - curves[0] if curves else np.empty(0)
    largest = _largest(change[drawn:])
    reach = np.fmax(largest, 0.15 * viewport.box.height)
    rival = rival_pin(workspace)
    # While the rival is the newest pin, Δy is already the gap between the two models.
    refitted = refitted_rival(context) if rival is not workspace.pinned else None
    rivals = _both(context, _solved(context, "rival pin", rival), refitted, user_x)
    change_axis = context.held("change", Axis.around("Δy", -reach, reach))
    if curves:
        changes += _filled(xs, change[:drawn], change_axis, "fit")
        edges = (viewport.tamed(y[:drawn]) for y in curves)
        underlay.append(Area(between(xs, *edges), "fit", 0.18))
    else:
        missing = tr("The pin has no curve for this output") if is_pinned else tr("Nothing pinned")
        changes.append(Label((viewport.box.centre[0], 0), missing, "muted", "above"))

    if rivals:
        moved = tamed((rivals[1] - rivals[0])[:drawn], change_axis)
        changes.append(Line(curve(xs, moved), "accent", dash="dashed"))
    responses = [response.at(user_x) for response in fits]
    own = responses[0] if responses else np.full(len(user_x), np.nan)
    measured = (response[drawn:] for response in responses)
    response_axis = context.held("response", Axis.around("δₙ", 0, *measured, padding=0.2))
    moves: list[Mark] = [Rule(y=0), Rule(x=x[n], dash="dotted")]
    moves += _filled(xs, own[:drawn], response_axis, "fit", tr("now") if responses[1:] else "")
    moves += [
        Line(curve(xs, other[:drawn]), "accent", dash="dashed", label=tr("pinned model"))
        for other in responses[1:]
    ]
    moves.append(Dots(curve([x[n]], own[-1]), "ink"))
    far = np.abs(among - x[n]) > _FAR * np.ptp(x)

    far_away = _largest(own[drawn:-1][far])
    title = tr("If point {n} rose by 1", n=context.rows[n] + 1)
    return Sheet(
        _EQUATIONS,
        [
            Plot(across, change_axis, changes, tr("Change since the pin")),
            Plot(across, response_axis, moves, title),
        ],
        [
            ("δₙ(xₙ)", number(own[-1])),
            (tr("|δₙ| far away"), number(far_away, 2)),
            (tr("largest |Δy|"), number(largest)),
        ],
        _lesson(far_away, _largest(own[drawn:])),
        underlay,
        [ring(context, n, "fit")],
        actions=[
            Action("pin", tr("Pin again") if is_pinned else tr("Pin this fit"), _pin_again),
            Action("unpin", tr("Unpin"), lambda space: space.but(pins=space.pins[:-1]), is_pinned),
        ],
    )


PANEL = Panel(
    "locality",
    translatable("Global against local"),
    "3.1",
    2,
    sheet,
    needs=(needs.solved, needs.points),
)
