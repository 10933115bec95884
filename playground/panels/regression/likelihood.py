"""The Gaussian noise model: p(t | x) on its side, the precision β, and what the bias w₀ does."""

import math
from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Handle, Label, Line, Mark, Rule, bars, curve
from playground.models.arrays import Floats
from playground.models.parameters import Choice, Settings
from playground.models.regression import RegressionFit
from playground.models.regression.columns import column_means
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import maximum_likelihood as ml
from playground.panels.sheet import Sheet
from playground.scene.notices import Action, Notice, setting
from playground.scene.scene import RegressionWorkspace
from playground.text import hint, number, tr, translatable

_NOISE_EQUATIONS = (
    Equation(r"p(t\,|\,x,\mathbf{w},\beta)=\mathcal{N}(t\,|\,y(x,\mathbf{w}),\beta^{-1})", "3.8"),
    ml.LOG_LIKELIHOOD,
    Equation(r"1/\beta_{\mathrm{ML}}=2E_D(\mathbf{w}_{\mathrm{ML}})/N", "3.21"),
)
_BIAS_EQUATIONS = (
    Equation(r"w_0=\overline{t}-\sum_{j=1}^{M-1}w_j\overline{\phi_j}", "3.19"),
    Equation(
        r"\overline{t}=\tfrac{1}{N}\sum_n t_n,\quad\overline{\phi_j}=\tfrac{1}{N}\sum_n\phi_j(x_n)",
        "3.20",
    ),
)
_VIEW = Choice(
    translatable("Show"),
    translatable("Which parameter of the likelihood to look at."),
    {"noise": translatable("The precision β"), "bias": translatable("The bias w₀")},
)
# How far β can be dragged from β_ML, in powers of ten.
_LEAST_SHIFT, _MOST_SHIFT = -1.5, 1.0
_SIGMAS = np.linspace(-4, 4, 81)
_BELL = np.exp(-(_SIGMAS**2) / 2)


class Options(Settings, frozen=True):
    view: Annotated[str, _VIEW] = "noise"
    # log₁₀ of β / β_ML.
    beta_shift: float = 0.0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not _LEAST_SHIFT <= self.beta_shift <= _MOST_SHIFT:
            raise ValueError(tr("beta_shift must be a number from −1.5 to 1."))


def _shift(workspace: RegressionWorkspace, shift: float) -> RegressionWorkspace:
    return workspace.with_options(PANEL.key, beta_shift=min(max(shift, _LEAST_SHIFT), _MOST_SHIFT))


def _chosen_x(context: RegressionContext) -> float:
    """At the hovered point or the cursor; otherwise amid the points that are in view."""
    if context.hovered is not None:
        return float(context.x[context.hovered])
    if context.pointer.cursor:
        return context.pointer.cursor[0]
    box = context.viewport.box
    low, high = max(context.x.min(), box.left), min(context.x.max(), box.right)
    return float((low + high) / 2 if low <= high else box.centre[0])


def _sideways(
    context: RegressionContext, x: float, y: float, beta: float, shift: float
) -> list[Mark]:
    """Figure 1.16. A narrower bell is taller, as its area stays 1."""
    box = context.viewport.box
    height = 0.1 * box.width * 10 ** (shift / 2)
    height *= 1 if x < box.right - 0.12 * box.width else -1
    bell = curve(x + height * _BELL, y + _SIGMAS / math.sqrt(beta))
    return [
        Rule(x=x),
        Area(bell, "accent", 0.22),
        Line(bell, "accent", 2.2, label="p(t | x)"),
        Line(curve([x, x + height], y), "accent", 1.0, "dashed"),
    ]


def _residual_plot(context: RegressionContext, fit: RegressionFit, beta: float) -> Plot:
    """The likelihood is the product of the heights of these dots."""
    spread = fit.rms if math.isfinite(beta) else context.viewport.box.height / 20
    across = context.held("residuals", Axis.around("t − y(x)", -3.5 * spread, 3.5 * spread))
    up = context.held("density", Axis.around("p", 0, 0.55 / spread, 0.42 * beta**0.5, padding=0.04))
    if math.isinf(beta):
        return Plot(across, up, [Rule(y=0), Line(curve(0, [0, up.high]), "accent")])

    def density(misses: Floats) -> Floats:
        return curve(misses, math.sqrt(beta / (2 * math.pi)) * np.exp(-beta * misses**2 / 2))

    marks: list[Mark] = [Rule(y=0)]
    count = len(fit.x)
    if count > 60:
        counts, edges = np.histogram(fit.residuals, 25, (across.low, across.high))
        width = edges[1] - edges[0]
        columns = bars(edges[1:] - width / 2, counts / (count * width), width)
        marks.append(Area(columns, "highlight", 0.4, tr("residuals")))
    marks.append(Line(density(np.linspace(across.low, across.high, 121)), "accent"))
    if count <= 60:
        marks.append(Dots(density(fit.residuals), "series0", size=7, label="p(tₙ | xₙ)"))
    if (n := context.hovered) is not None:
        marks.append(Dots(density(fit.residuals[n : n + 1]), "ink", size=15, filled=False))
    return Plot(across, up, marks)


def _precision_plot(context: RegressionContext, fit: RegressionFit, shift: float) -> Plot:
    has_peak, count = math.isfinite(fit.beta), len(fit.x)
    peak = math.log10(fit.beta) if has_peak else 2.0

    def heights(powers: Floats) -> Floats:
        error = fit.error if has_peak else 0.0
        return curve(powers, [ml.log_likelihood(count, error, 10**power) for power in powers])

    own_range = Axis("β", peak + _LEAST_SHIFT - 0.1, peak + _MOST_SHIFT + 0.1, log=True)
    across = context.held("precisions", own_range)
    profile = heights(np.linspace(across.low, across.high, 61))
    up = context.held("likelihoods", Axis.around("ln p", profile[:, 1], padding=0.12))
    marks: list[Mark] = [Line(profile, "ink", 1.6)]
    if not has_peak:
        return Plot(across, up, marks)
    drag = lambda space, power, _: _shift(space, power - peak)  # noqa: E731
    marks += [
        Rule(x=peak, colour="fit", dash="dashed"),
        Label((peak, (up.low + up.high) / 2), "β_ML", "fit", "left"),
        Handle("beta", tuple(heights(np.array([peak + shift]))[0]), drag),
    ]
    return Plot(across, up, marks, press=drag)


def _balance_plot(context: RegressionContext, fit: RegressionFit) -> Plot:
    """Start at the mean target and take away each mean term: the steps end at w₀."""
    size, terms = fit.basis.size, fit.weights * column_means(fit)
    levels = fit.t.mean() - np.r_[0, np.cumsum(terms[1:])]
    starts = np.r_[0, levels[:-1]]
    steps = bars(np.arange(size), levels - starts, 0.7)
    steps[:, 1] += np.repeat(starts, len(steps) // size)
    first = len(steps) // size
    marks: list[Mark] = [
        Rule(y=0, colour="faint"),
        Area(steps[:first], "series0", 0.7, tr("mean t")),
        Area(steps[first:], "accent", 0.5, tr("− wⱼ × mean φⱼ")),
        Line(
            curve(np.repeat(np.arange(size), 2) + np.tile([-0.35, 0.65], size), levels.repeat(2)),
            "ink",
            1.0,
        ),
        Rule(y=fit.weights[0], colour="fit", width=2.0, dash="dashed", label="w₀"),
    ]
    up = context.held("levels", Axis.around("t", 0, levels, fit.weights[0]))
    return Plot(ml.weight_axis(size), up, marks, hover=partial(ml.weight_under, size))


def _bias_sheet(
    context: RegressionContext, fit: RegressionFit, values: list[tuple[str, str]]
) -> Sheet:
    mean_t, mean_y = fit.t.mean(), fit.values.mean()
    lesson = tr(
        "The bias makes up the difference between the mean target and the mean of the "
        "other terms, so the residuals add up to zero."
    )
    actions = []
    if fit.lam and fit.penalize_bias:
        lesson = tr("The two sides differ: (3.19) holds only while w₀ is not penalised.")
        exempt = setting("exempt_bias", tr("Exempt w₀"), ("penalize_bias",), False)
        actions = [exempt, *ml.penalty_remedies(context)]
    return Sheet(
        _BIAS_EQUATIONS,
        [_balance_plot(context, fit)],
        [*values, (tr("mean t"), number(mean_t, 4)), (tr("mean y"), number(mean_y, 4))],
        lesson,
        [
            Rule(y=mean_t, colour="series0", width=2.0, label=tr("mean t")),
            Rule(y=mean_y, colour="fit", width=2.0, dash="dashed", label=tr("mean y")),
        ],
        actions=actions,
    )


def sheet(context: RegressionContext, options: Options) -> Sheet:
    fit = context.output_fit(RegressionFit)
    # Σ wⱼφ̄ⱼ is the mean of y − w₀, which keeps the digits that a polynomial's terms would cancel.
    sides = [
        ("w₀", number(fit.weights[0], 4)),
        (tr("right of (3.19)"), number(fit.weights[0] + fit.residuals.mean(), 4)),
    ]
    if options.view == "bias":
        return _bias_sheet(context, fit, sides)
    x, beta = _chosen_x(context), fit.beta * 10**options.beta_shift
    y, remedies = float(fit.predict(x)[0]), ml.penalty_remedies(context)
    lesson = hint(
        tr("Drag β."),
        after=tr("Every x has the same Gaussian around the curve."),
        before=tr("The points are likeliest at β_ML."),
    )
    if remedies:
        lesson = tr(
            "These numbers are for the penalised w: without the penalty, ln p is "
            "at its greatest and (3.19) always holds."
        )
    no_noise = tr("The curve meets every point, so ln p grows without limit as β → ∞.")
    # The band on the canvas has one β for all the outputs.
    name = tr("this output's β_ML") if len(context.solution.outputs) > 1 else "β_ML"
    back = Action(
        "best_beta", tr("Snap to the best β"), partial(_shift, shift=0.0), bool(options.beta_shift)
    )
    return Sheet(
        _NOISE_EQUATIONS,
        [_residual_plot(context, fit, beta), _precision_plot(context, fit, options.beta_shift)],
        [
            ("β", number(beta)),
            ("ln p", number(ml.log_likelihood(len(fit.x), fit.error, beta), 4)),
            (name, number(fit.beta)),
            ("y(x)", number(y)),
            *sides,
        ],
        lesson,
        _sideways(context, x, y, beta, options.beta_shift),
        actions=[back, *remedies],
        notice=Notice("no_noise", no_noise, is_problem=False) if math.isinf(beta) else None,
    )


PANEL: Panel = Panel(
    "likelihood",
    translatable("Likelihood"),
    "3.1.1",
    2,
    sheet,
    Options,
    follows_cursor=True,
    needs=needs.LEAST_SQUARES_FIT,
)
