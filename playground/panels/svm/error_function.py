"""The machine as a regularised error function (7.19, 7.44), among its relatives (Figure 7.5)."""

import math
from typing import Annotated

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Label, Line, Mark, Rule, between, curve
from playground.models.arrays import Floats
from playground.models.parameters import Number, Settings
from playground.models.svm import SvmFit
from playground.models.svm.teaching.conditions import heights, margin_errors
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.linked import linked_plot
from playground.panels.parts.slack import slack_strokes
from playground.panels.sheet import Sheet
from playground.scene.notices import setting
from playground.text import hint, number, tr, translatable

_HARD = Equation(r"\sum_n E_\infty(t_n y(\mathbf{x}_n)-1)+\lambda\|\mathbf{w}\|^2", "7.19")
_SOFT = Equation(r"\sum_n[1-t_n y(\mathbf{x}_n)]_{+}+\lambda\|\mathbf{w}\|^2", "7.44")
_WEIGHTED = Equation(
    r"\sum_n\frac{C_n}{C}[1-t_n y(\mathbf{x}_n)]_{+}+\lambda\|\mathbf{w}\|^2", "7.44"
)
_LEFT, _RIGHT, _TOP = -2.2, 3.2, 3.5
_SCALES = np.linspace(0, 2, 41)
_MOST_LABELS = 6
_SOFT_C = 1.0
_LAMBDA = Number(
    translatable("Regularisation"),
    translatable("Under a hard margin it scales the error, and leaves the minimum where it is."),
    symbol="λ",
    slider=(0.1, 4),
    limits=(1e-12, 1e12),
    scale="log",
)


class Options(Settings, frozen=True):
    lam: Annotated[float, _LAMBDA] = 1.0


def _errors(context: SvmContext, z: Floats, is_hard: bool) -> Plot:
    zs = np.linspace(_LEFT, _RIGHT, 55)
    hard, soft = (4.0, 2.0) if is_hard else (2.0, 4.0)
    marks: list[Mark] = [
        Line(curve([_LEFT, 0, 0, _RIGHT], [1, 1, 0, 0]), "muted", 2.0, label="0/1"),
        Line(curve(zs, (1 - zs) ** 2), "truth", 2.0, label=tr("squared")),
        # Divided by ln 2 to pass through (0, 1), as in the book.
        Line(curve(zs, np.logaddexp(0, -zs) / math.log(2)), "fit", 2.0, label=tr("logistic")),
        Line(curve([_LEFT, 1, _RIGHT], [1 - _LEFT, 0, 0]), "ink", soft, label=tr("hinge")),
        Line(curve([1, 1, _RIGHT], [_TOP, 0, 0]), "series3", hard, label="E∞"),
    ]
    if beyond := np.count_nonzero(z > _RIGHT):
        marks.append(Label((_RIGHT, 0.6), tr("{n} more →", n=f"{beyond:,}"), "muted", "left"))
    if beyond := np.count_nonzero(z < _LEFT):
        marks.append(Label((_LEFT, 2), tr("← {n} more", n=f"{beyond:,}"), "muted"))
    x, y = Axis("z = tₙ y(xₙ)", _LEFT, _RIGHT), Axis("E(z)", -0.25, _TOP)
    return linked_plot(context, x, y, curve(z, np.maximum(1 - z, 0)), marks, height=4)


def _hinge_along_scale(fit: SvmFit) -> Floats:
    """The summed hinge error of κy(x), for each κ."""
    order = heights(fit).argsort()
    z, weights = heights(fit)[order], fit.bounds[order] / fit.C
    counts = np.searchsorted(z, 1 / _SCALES)
    masses, moments = (np.append(0, terms.cumsum())[counts] for terms in (weights, weights * z))
    totals: Floats = masses - _SCALES * moments
    return totals


def _objective(context: SvmContext, fit: SvmFit, lam: float) -> Plot:
    """The whole error as w and b are scaled by κ, which is least for the fit itself."""
    squared_norm = fit.margin**-2
    totals, x = lam * squared_norm * _SCALES**2, Axis(tr("scale κ of w and b"), 0, 2)
    marks: list[Mark] = [Rule(x=1, dash="dotted")]
    if math.isinf(fit.C):
        top = max(6, 1.5 * lam) * squared_norm
        totals[_SCALES < 1] = np.nan
        marks.append(Area(between(np.array([0.0, 1]), 0, 1e3 * top), "series3", 0.2))
        marks.append(Label((0.5, top / 2), tr("infinite"), "ink", "centre"))
    else:
        totals += context.cached("hinge", _hinge_along_scale, fit)
        top = 2.5 * totals[_SCALES == 1][0]
    least = curve(1, totals[_SCALES == 1])
    marks += [Line(curve(_SCALES, totals), "ink"), Dots(least, "accent")]
    return Plot(x, context.held("total", Axis(tr("total"), 0, top or 1.0)), marks)


def sheet(context: SvmContext, options: Options) -> Sheet:
    fit = context.fit_as(SvmFit)
    z, is_hard = heights(fit), math.isinf(fit.C)
    lam = options.lam if is_hard else 1 / (2 * fit.C)
    figures = [_errors(context, z, is_hard), _objective(context, fit, lam)]
    name, hinges = "Σ E∞" if is_hard else "Σ ξₙ", np.maximum(1 - z, 0)
    if fit.is_weighted:
        name, hinges = "Σ ξₙCₙ/C", hinges * fit.bounds / fit.C
    values = [
        ("λ" if is_hard else "λ = 1/2C", number(lam)),
        (tr("margin"), number(fit.margin)),
        (name, number(hinges.sum())),
        ("λ‖w‖²", number(lam * fit.margin**-2)),
    ]
    if is_hard:
        lesson = hint(
            tr("Move λ."),
            before=tr("With λ the total grows or shrinks, but it stays least for the same fit."),
        )
        soften = setting("soften", tr("Use a soft margin"), ("C",), _SOFT_C)
        return Sheet([_HARD], figures, values, lesson, actions=[soften])

    errors = margin_errors(fit)
    named = errors if len(errors) <= _MOST_LABELS else errors[errors == context.hovered]
    labels = [Label(tuple(fit.points[n]), f"ξ = {number(fit.slack[n], 2)}", "warn") for n in named]
    harden = setting("harden", tr("Use a hard margin"), ("C",), math.inf)
    return Sheet(
        [_WEIGHTED if fit.is_weighted else _SOFT],
        figures,
        values,
        tr("The hinge is the slack ξₙ. It is flat beyond z = 1, so points there have no say."),
        [context.cached("slack", slack_strokes, fit, context.viewport)],
        labels,
        actions=[harden] if fit.nu is None else [],
        idle_options=["lam"],
    )


PANEL = Panel(
    "error_function",
    translatable("Error function"),
    "7.1.2",
    1,
    sheet,
    Options,
    needs=needs.TWO_CLASS_SVM,
)
