"""Sequential learning: the least-mean-squares rule, one point at a time."""

import math
from dataclasses import replace
from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Arrow, Dots, Line, Mark, Rule, curve
from playground.models.parameters import Choice, Number
from playground.models.regression import (
    ETA_PARAMETER,
    ORDER_PARAMETER,
    STEPS_PARAMETER,
    LmsRun,
    RegressionFit,
)
from playground.models.regression.surface import error_surface
from playground.models.status import Status
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import maximum_likelihood as ml
from playground.panels.parts.error_surface import TwoWeights, contours, even_rises
from playground.panels.parts.lms_runs import Learning, learn, usable_eta
from playground.panels.sheet import Playback, Sheet
from playground.scene.notices import Action, Notice, setting
from playground.scene.scene import RegressionWorkspace
from playground.scene.tuning import rounded
from playground.text import hint, number, subscript, tr, translatable

_STEP = r"+\eta\,(t_n-\mathbf{w}^{(\tau)\mathrm{T}}\boldsymbol{\phi}_n)\,\boldsymbol{\phi}_n"
_RULE = Equation(r"\mathbf{w}^{(\tau+1)}=\mathbf{w}^{(\tau)}" + _STEP, "3.23")
_DECAYING_RULE = Equation(
    r"\mathbf{w}^{(\tau+1)}=(1-\tfrac{\eta\lambda}{N})\mathbf{w}^{(\tau)}" + _STEP
)
_ETA = replace(
    ETA_PARAMETER,
    help=translatable("How far each point moves the weights. Unless set, no step overshoots."),
    optional=True,
)
_SPEED = Number(
    translatable("Speed"), translatable("Steps a second."), slider=(1, 10_000), scale="log"
)
_VIEW = Choice(
    translatable("Show"),
    translatable("The error after each step, or the path of two weights over its contours."),
    {"error": translatable("The error curve"), "path": translatable("The path of two weights")},
)
_LAST_STEP = int(max(STEPS_PARAMETER.limits or STEPS_PARAMETER.slider))


class Options(TwoWeights, frozen=True):
    view: Annotated[str, _VIEW] = "error"
    eta: Annotated[float | None, _ETA] = None
    speed: Annotated[float, _SPEED] = 5.0
    order: Annotated[str, ORDER_PARAMETER] = "shuffled"
    steps: Annotated[int, STEPS_PARAMETER] = 0

    def applies(self, name: str) -> bool:
        return self.view == "path" or name not in ("across", "up")


def _go_to(workspace: RegressionWorkspace, step: float, _: float) -> RegressionWorkspace:
    return workspace.with_options(PANEL.key, steps=ml.nearest_index(_LAST_STEP + 1, step))


def _doubled(least: float, needed: float) -> float:
    """Ranges grow by doubling, so that the axes stand still for most of a run."""
    return float(least * 2 ** np.ceil(np.log2(max(needed / least, 1))))


def _error_plot(context: RegressionContext, run: LmsRun, batch: RegressionFit) -> Plot:
    errors, least = run.history_rms, batch.rms
    first = math.sqrt(np.mean(np.square(batch.t))) or 1.0
    is_log = errors.max() > 10 * first
    if is_log:
        errors, least = np.log10(errors.clip(first / 100)), math.log10(max(least, first / 100))
        up = Axis.around("E_RMS", errors, least, log=True)
    else:
        up = Axis("E_RMS", 0, _doubled(1.3 * first, errors.max()))
    up = context.held(f"errors {is_log}", up)
    across = context.held(
        "steps", Axis(tr("step τ"), 0, _doubled(25, 1.02 * run.steps), whole=True)
    )
    xy = curve(run.history_steps, errors)
    marks: list[Mark] = [
        Rule(y=least, colour="fit", width=1.6, dash="dashed", label=tr("batch solution")),
        Line(xy, "accent", 2.0 if len(xy) < 200 else 1.0, label="LMS"),
        Dots(xy[-1:], "accent"),
    ]
    return Plot(across, up, marks, press=_go_to)


def _path_plot(
    context: RegressionContext, run: LmsRun, batch: RegressionFit, options: Options
) -> Plot:
    size = batch.basis.size
    pair, decay = options.pair(size), np.full(size, batch.lam)
    decay[0] *= batch.penalize_bias
    surface = error_surface(batch, pair, True, decay)
    path, goal = run.history_weights[:, pair], batch.weights[list(pair)]
    middle, least = goal / 2, 0.8 * np.maximum(np.abs(goal), 0.3 * np.abs(goal).max() or 1.0)
    reach = list(map(_doubled, least, np.abs(path - middle).max(axis=0)))
    own_axes = [
        Axis.around(f"w{subscript(j)}", centre - half, centre + half, padding=0.03)
        for j, centre, half in zip(pair, middle, reach, strict=True)
    ]
    across, up = context.held(f"path {pair}", own_axes)
    box = Box(across.low, across.high, up.low, up.high)
    corners = np.array([(x, y) for x in (box.left, box.right) for y in (box.bottom, box.top)])
    rises = even_rises(surface, corners[surface.rise(corners).argmax()], 9)
    marks: list[Mark] = [
        Line(contours(surface, rises, box), "muted", 1.0, strength=0.6),
        Dots(goal[None], "fit", "star", 14, label=tr("batch solution")),
        Line(path, "accent", 1.4 if len(path) < 100 else 1.0, label="LMS"),
        Dots(path[-1:], "ink"),
    ]
    title = tr("Contours with the other weights minimised") if size > 2 else ""
    return Plot(across, up, marks, title)


def _on_canvas(context: RegressionContext, run: LmsRun) -> tuple[list[Mark], list[Mark]]:
    xs, tamed = context.viewport.xs, context.viewport.tamed
    under: list[Mark] = []
    over: list[Mark] = []
    # A run that is shown while the next is computed may be of more points.
    if run.row is not None and run.row < len(context.x):
        over.append(ml.ring(context, run.row, "accent", tr("current point")))
        if run.history_steps[-2] == run.steps - 1:
            places = np.r_[xs, context.x[run.row]]
            before = tamed(run.basis.design(places) @ run.history_weights[-2])
            under.append(Line(curve(xs, before[:-1]), "accent", 1.0, strength=0.6))
            over.append(Arrow(curve(places[-1], [before[-1], context.t[run.row]]), "accent", 1.4))
    if run.next_row is not None and run.next_row < len(context.x):
        over.append(ml.ring(context, run.next_row, "muted", tr("next point")))
    under.append(Line(curve(xs, tamed(run.predict(xs))), "accent", 2.8, label="LMS"))
    return under, over


def _notice(context: RegressionContext, run: LmsRun, is_current: bool) -> Notice | None:
    if run.status is Status.DIVERGED:
        eta = usable_eta(rounded(run.stable_eta))
        label = tr("Use η = {eta}", eta=number(eta))
        use = lambda space: space.with_options(PANEL.key, eta=eta)  # noqa: E731
        text = tr(
            "LMS diverged at step {step}: η is so large that each step overshoots "
            "by more than it corrects.",
            step=f"{run.steps + 1:,}",
        )
        return Notice(run.status, text, [Action("stable_eta", label, use, is_current)])
    if run.status is Status.BEYOND_PRECISION:
        return Notice(run.status, tr("These φⱼ are too large for 64-bit numbers."))
    fit = context.output_fit(RegressionFit)
    if fit.lam and fit.q != 2:
        text = tr("Weight decay is the penalty with q = 2, so LMS heads for the dashed curve.")
        ridge = setting("ridge", tr("Use q = 2"), ("q",), 2.0)
        return Notice("other_penalty", text, [ridge], is_problem=False)
    return None


def _lesson(batch: RegressionFit) -> str:
    if not batch.lam:
        return hint(
            tr("Press Play."),
            before=tr(
                "Each step pulls the curve towards one point, and a smaller η takes shorter "
                "steps towards the batch solution."
            ),
        )
    if batch.penalize_bias:
        return tr(
            "Each step also shrinks w by the share ηλ/N: this weight decay "
            "leads towards the penalised fit."
        )
    return tr(
        "Each step also shrinks every weight but w₀ by the share ηλ/N: this weight decay "
        "leads towards the penalised fit."
    )


def sheet(context: RegressionContext, options: Options) -> Sheet:
    batch = ml.refitted(context, context.output_fit(RegressionFit).lam)
    learning = Learning(
        batch.x, batch.t, batch.basis, options.eta, batch.lam, batch.penalize_bias, options.order
    )
    (run, eta), is_current = learn(context, learning, options.steps)
    has_path = options.view == "path" and batch.basis.size > 1
    under, over = _on_canvas(context, run)
    notice = _notice(context, run, is_current)
    if options.view == "path" and not (has_path or notice):
        notice = Notice("one_weight", tr("This picture needs two weights."), is_problem=False)
    has_stopped = is_current and run.status is not Status.OK
    is_blank = run.status is Status.EMPTY
    return Sheet(
        [_DECAYING_RULE if batch.lam else _RULE],
        [
            _path_plot(context, run, batch, options)
            if has_path
            else _error_plot(context, run, batch)
        ],
        [
            ("τ", f"{run.steps:,}" if is_current else f"{run.steps:,} …"),
            ("η", number(eta)),
            ("E_RMS", number(math.nan if is_blank else run.history_rms[-1], 4)),
            (tr("batch E_RMS"), number(batch.rms, 4)),
        ],
        _lesson(batch),
        ml.beside_the_fit(context, batch) + under,
        over,
        playback=Playback("steps", options.speed, run.steps + 1 if has_stopped else _LAST_STEP),
        notice=notice,
        idle_options=("across", "up") if batch.basis.size <= 2 else (),
    )


PANEL: Panel = Panel(
    "sequential",
    translatable("Sequential learning"),
    "3.1.3",
    1,
    sheet,
    Options,
    needs=needs.LEAST_SQUARES_FIT,
)
