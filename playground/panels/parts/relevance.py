"""The RVM's sequential algorithm, step by step (§7.2.2), and one αᵢ's evidence (Figure 7.11)."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.layers import Layers, point_size
from playground.graphics.marks import Dots, Label, Line, Mark, Rule, curve
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats
from playground.models.parameters import Number, Settings
from playground.models.relevance import BIAS, RelevanceFit
from playground.panels.context import Context
from playground.panels.parts.steps import along, go_to_step, steps_axis, traced_steps
from playground.panels.sheet import Playback, Sheet
from playground.scene.notices import Action
from playground.scene.scene import Workspace
from playground.solutions import Solution
from playground.text import number, tr, translatable

KEY = "relevance"
TITLE = translatable("Relevance vectors")

_EQUATIONS = (
    Equation(
        r"\lambda(\alpha_i)=\frac{1}{2}\left[\ln\frac{\alpha_i}{\alpha_i+s_i}"
        r"+\frac{q_i^2}{\alpha_i+s_i}\right]",
        "7.97",
    ),
    Equation(r"\alpha_i=s_i^2/(q_i^2-s_i)", "7.101"),
)
_MOST_TRACED, _MOST_STEPS = 60, 1_000_000
_STEP = Number(
    translatable("Step"),
    translatable("How many times an α has been set."),
    slider=(0, _MOST_STEPS),
    scale="whole",
)


class Options(Settings, frozen=True):
    step: Annotated[int, _STEP] = _MOST_STEPS


def _to_end(workspace: Workspace) -> Workspace:
    """Past the last step, so that it stays at the end while a point is dragged."""
    return workspace.with_options(KEY, step=_MOST_STEPS)


def _tracing(fit: RelevanceFit) -> Iterator[Floats]:
    steps = traced_steps(fit.steps, _MOST_TRACED)
    yield curve(steps, [fit.after(step).log_evidence for step in steps])


def _progress(context: Context[Any, Any], fit: RelevanceFit, step: int, now: float) -> Plot:
    trace = context.study(_tracing, fit).complete
    trace = np.empty((0, 2)) if trace is None else trace
    # The first steps gain so much that the rest would look level.
    later = trace[trace[:, 0] >= min(3, fit.steps), 1]
    low = max(later.min(initial=fit.log_evidence), fit.log_evidence - 60) - 1
    y = Axis.around(tr("ln evidence"), [low, fit.log_evidence, now], padding=0.12)
    x, y = context.held("progress", (steps_axis(fit.steps), y))
    heights = np.maximum(trace[:, 1], y.low - 20 * (y.high - y.low))
    marks: list[Mark] = [
        Line(curve(along(trace[:, 0]), heights), "fit"),
        Rule(x=float(along(step)), colour="accent"),
        Dots(curve(along([step]), [now]), "fit", size=8.0),
    ]
    return Plot(x, y, marks, press=partial(go_to_step, KEY, fit.steps))


def _one_alpha(context: Context[Any, Any], name: str, s: float, q: float, alpha: float) -> Plot:
    """In terms of ratios to s, which keep the picture's shape in any units."""
    s, ratio = (s, q * q / s) if s > 0 else (1.0, 0.0)

    def share(logs: Floats) -> Floats:
        heights: Floats = (ratio / (1 + np.exp(logs)) - np.logaddexp(0, -logs)) / 2
        return heights

    peak = -math.log(ratio - 1) if ratio > 1 else None
    now = math.log(alpha / s) if math.isfinite(alpha) else None
    places = [place for place in (peak, now) if place is not None]
    top = 0.0 if peak is None else float(share(np.array([peak]))[0])
    ends = min([0.0, *places]) - 5, max([0.0, *places]) + 6
    depth = max(1.0, 0.3 * top)
    x = Axis("ln αᵢ", ends[0] + math.log(s), ends[1] + math.log(s))
    x, y = context.held("one α", (x, Axis("λ(αᵢ)", -1.5 * depth, top + 0.8 * depth)))
    logs = np.linspace(x.low, x.high, 120)
    marks: list[Mark] = [Rule(y=0), Line(curve(logs, share(logs - math.log(s))), "accent", 2.4)]
    if now is None:
        edge = x.high - 0.02 * (x.high - x.low), 0.0
        marks += [Dots(np.array([edge]), "ink"), Label(edge, "αᵢ = ∞", "ink", "above")]
    else:
        marks.append(Dots(curve([math.log(alpha)], share(np.array([now]))), "ink"))
    return Plot(x, y, marks, name, height=3)


def _name(context: Context[Any, Any], row: int) -> str:
    return tr("the bias") if row == BIAS else tr("point {n}", n=context.rows[row] + 1)


def _what_happened(context: Context[Any, Any], fit: RelevanceFit, step: int) -> str:
    if step == 0:
        return tr("At first every α is ∞, and every weight is 0.")
    changed, replaced = fit.changed_by(step)
    name = _name(context, changed)
    if replaced is not None:
        return tr("Added: {name}, in place of {other}.", name=name, other=_name(context, replaced))
    if not fit.keeps(changed, step):
        return tr("Dropped: {name}.", name=name)
    if fit.keeps(changed, step - 1):
        return tr("Re-estimated: {name}.", name=name)
    return tr("Added: {name}.", name=name)


def _layers(solution: Solution, fit: RelevanceFit, viewport: Viewport, shown: Any) -> Layers:
    return replace(solution, fit=fit).layers(viewport, shown)


def sheet(context: Context[Any, Any], options: Options) -> Sheet:
    fit, workspace = context.fit_as(RelevanceFit), context.workspace
    step = min(options.step, fit.steps)
    now = fit if step == fit.steps else context.cached("now", RelevanceFit.after, fit, step)
    row = context.hovered
    if row is None:
        row = fit.changed_by(max(step, 1))[0] if fit.steps else BIAS
    s, q, alpha = now.factors(row)

    layers = Layers()
    if now is not fit:
        inputs = context.solution, now, context.viewport, workspace.shown
        layers = context.cached("layers", _layers, *inputs)
    ring = workspace.units.to_model(workspace.xy[context.rows[[row] if row != BIAS else []]])
    chosen = Dots(ring, "accent", "circle", point_size(len(context.rows)) + 22, False, "φᵢ")
    if step == fit.steps and context.hovered is None:
        lesson = tr("No α can raise the evidence further. This maximum is local: others may exist.")
    elif q * q > s:
        lesson = tr("Here qᵢ² > sᵢ, so the evidence peaks at a finite αᵢ.")
    else:
        lesson = tr("Here qᵢ² ≤ sᵢ, so the evidence is highest at αᵢ = ∞, without this function.")
    if context.hovered is None and step < fit.steps:
        lesson = f"{_what_happened(context, fit, step)} {lesson}"
    values = [
        (tr("step"), f"{step} / {fit.steps}"),
        ("qᵢ²", number(q * q)),
        (tr("relevance vectors"), str(len(now.relevant))),
        ("sᵢ", number(s)),
    ]
    figures = [
        _one_alpha(context, _name(context, row), s, q, alpha),
        _progress(context, fit, step, now.log_evidence),
    ]
    return Sheet(
        _EQUATIONS,
        figures,
        values,
        lesson,
        layers.under,
        [*layers.over, chosen],
        hides_fit=step < fit.steps,
        actions=[Action("to_end", tr("Go to the end"), _to_end, step < fit.steps)],
        playback=Playback("step", max(2, fit.steps / 20), fit.steps),
    )
