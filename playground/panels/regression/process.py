"""A Gaussian process's draws (Figures 6.4 and 6.8), its evidence, and its link to §3.3."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Line, Mark, between, curve
from playground.methods import Bayesian, GaussianProcess
from playground.models.arrays import Floats
from playground.models.gaussian_process import (
    BasisKernel,
    GpFit,
    evidence_by_width,
    fit_gp,
    reciprocal,
)
from playground.models.kernels import RadialKernel
from playground.models.parameters import Settings
from playground.models.regression import fit_bayesian
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import sweeps
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Action, setting
from playground.scene.scene import RegressionWorkspace
from playground.scene.tuning import rounded
from playground.text import number, tr, translatable

_COVARIANCE = Equation(r"\mathbf{C}=\theta\mathbf{K}+\beta^{-1}\mathbf{I}", "6.62")
_VARIANCE = Equation(r"\sigma^2(x)=c-\mathbf{k}^\mathrm{T}\mathbf{C}^{-1}\mathbf{k}", "6.67")
_BRIDGE = Equation(r"\theta\mathbf{K}=\alpha^{-1}\mathbf{\Phi}\mathbf{\Phi}^\mathrm{T}", "6.53")
_PLACES, _DRAWS = 160, 5
# The same normals serve every fit, so the curves glide as the points move.
_NORMALS = np.random.default_rng(8).standard_normal((_PLACES, _DRAWS))
# Of the data's extent.
_WIDTHS = 0.01, 4.0
# The method's settings at the highest evidence, by name.
_Best = dict[str, object]


def _places(context: RegressionContext) -> Floats:
    return np.linspace(context.viewport.box.left, context.viewport.box.right, _PLACES)


def _prior(context: RegressionContext, fit: GpFit) -> Plot:
    xs, prior = _places(context), fit_gp([], [], fit.kernel, fit.amplitude, fit.beta)
    spread = np.sqrt(np.maximum(prior.variance(xs) - 1 / fit.beta, 0))
    y = context.held("prior", Axis.around("y", 2.6 * spread, -2.6 * spread, padding=0))
    units = context.workspace.units
    xs_shown = units.to_user(xs[:, None])[:, 0]
    marks: list[Mark] = [
        Area(between(xs_shown, -spread, spread), "fit", 0.13),
        Line(curve(xs_shown, prior.draw(xs, _NORMALS)), "fit", 1.2, strength=0.8),
    ]
    x = Axis(
        context.workspace.columns[0], xs_shown[0], xs_shown[-1], dates=context.workspace.is_date(0)
    )
    return Plot(x, y, marks, tr("Draws from the prior"))


def _by_width(
    kind: type[RadialKernel], extent: float, x: Floats, t: Floats
) -> Iterator[tuple[Floats, _Best]]:
    trace, best = evidence_by_width(x, t, kind, extent * _WIDTHS[0], extent * _WIDTHS[1])
    if best is None:
        yield trace, {}
    elif fit_gp(x, t, best.kernel).log_evidence > best.log_evidence - 1e-6:
        # Left empty, θ and β go on following the points.
        yield trace, {"kernel": best.kernel, "amplitude": None, "beta": None}
    else:
        yield trace, {"kernel": best.kernel, "amplitude": best.amplitude, "beta": best.beta}


def _set_width(workspace: RegressionWorkspace, log: float, _: float) -> RegressionWorkspace:
    sigma = rounded(10 ** min(max(log, -99), 99), 3)
    return edits.set_value(workspace, ("method", "kernel", "sigma"), sigma)


def _use(best: _Best, workspace: RegressionWorkspace) -> RegressionWorkspace:
    for name, value in best.items():
        workspace = edits.set_value(workspace, ("method", name), value)
    return workspace


def _widths(context: RegressionContext, fit: GpFit, kernel: RadialKernel) -> tuple[Plot, Action]:
    extent = context.held("extent", context.workspace.extent.input)
    progress = context.study(_by_width, type(kernel), extent, fit.x, fit.t)
    trace, best = progress.complete or (np.empty((0, 2)), {})
    now = math.log10(kernel.sigma)
    x = Axis.around("σ", np.log10(extent * np.array(_WIDTHS)), now, padding=0.02, log=True)
    x, y = context.held("by σ", (x, sweeps.evidence_axis(fit.log_evidence, trace[:, 1])))
    line = curve(np.log10(trace[:, 0]), sweeps.tamed(trace[:, 1], y))
    marks = [Line(line, "fit"), *sweeps.marker("width", now, y, _set_width)]
    use = partial(_use, best)
    label, is_ready = tr("Set σ, θ and β by the evidence"), progress.finished and bool(best)
    plot = Plot(x, y, marks, tr("With the best θ and β for each σ"), press=_set_width)
    return plot, Action("maximise", label, use, is_ready)


def _bridge(context: RegressionContext, fit: GpFit, kernel: BasisKernel, draws: Line) -> Sheet:
    xs, alpha = context.viewport.xs, reciprocal(fit.amplitude)
    linear = fit_bayesian(fit.x, fit.t, kernel.basis, alpha, fit.beta)
    mean, deviation = linear.predict(xs), np.sqrt(linear.variance(xs))
    apart = np.abs([mean - fit.predict(xs), deviation - np.sqrt(fit.variance(xs))])
    edges = context.viewport.tamed(mean[:, None] + np.outer(deviation, [-1, 0, 1]))
    same = Bayesian(kernel.basis, alpha, fit.beta)
    return Sheet(
        [_COVARIANCE, _BRIDGE],
        [_prior(context, fit)],
        [
            ("α = 1/θ", number(alpha)),
            (tr("largest difference"), number(np.nanmax(apart, initial=0), 1)),
        ],
        tr(
            "The dashed curves are Bayesian linear regression's, (3.58) and (3.59): the same model."
        ),
        [draws, Line(curve(xs, edges), "ink", 1.4, "dashed", label=tr("Bayesian"))],
        actions=[setting("bayesian", tr("Use the Bayesian method"), (), same)],
    )


def sheet(context: RegressionContext, options: Settings) -> Sheet:
    fit, xs = context.fit_as(GpFit), _places(context)
    assert isinstance(context.workspace.method, GaussianProcess)
    curves = curve(xs, context.viewport.tamed(fit.draw(xs, _NORMALS)))
    draws = Line(curves, "fit", 1.0, strength=0.7, label=tr("draws"))
    if isinstance(fit.kernel, BasisKernel):
        return _bridge(context, fit, fit.kernel, draws)
    figures, actions = [_prior(context, fit)], []
    if isinstance(fit.kernel, RadialKernel) and len(fit.x):
        plot, action = _widths(context, fit, fit.kernel)
        figures.append(plot)
        actions.append(action)
    values = [
        (tr("ln evidence"), number(fit.log_evidence, 4)),
        ("√θ", number(math.sqrt(fit.amplitude))),
        ("1/√β", number(fit.beta**-0.5)),
    ]
    lesson = tr(
        "The kernel says which curves are likely. The thin ones on the canvas are drawn from the "
        "posterior, which has seen the points."
    )
    return Sheet([_COVARIANCE, _VARIANCE], figures, values, lesson, [draws], actions=actions)


PANEL = Panel(
    "process",
    translatable("Gaussian process"),
    "6.4",
    1,
    sheet,
    needs=(needs.gaussian_process, needs.solved),
)
