"""The evidence against model size (Figure 3.14) and against ln α (Figure 3.16)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Dots, Line, Mark, curve
from playground.methods import Bayesian
from playground.models.arrays import Floats
from playground.models.parameters import Settings, Switch
from playground.models.regression import (
    Basis,
    BayesianFit,
    EvidenceMaximum,
    fit_bayesian,
    maximize_evidence,
)
from playground.models.regression.selection import Data
from playground.models.status import Status
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import sweeps
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Action, Notice
from playground.scene.scene import RegressionWorkspace
from playground.text import hint, number, tr, translatable

_EQUATIONS = (
    Equation(
        r"p(\mathbf{t}|\alpha,\beta)=\int p(\mathbf{t}|\mathbf{w},\beta)\,p(\mathbf{w}|\alpha)"
        r"\,\mathrm{d}\mathbf{w}",
        "3.77",
    ),
    Equation(r"\gamma=\sum_i\lambda_i/(\alpha+\lambda_i)", "3.91"),
)
_set_log_alpha = partial(sweeps.set_logarithm, "alpha")
_RETUNED = Switch(
    translatable("Also tune α and β for each size"),
    translatable("A second curve: the most evidence that each size can reach."),
)


class Options(Settings, frozen=True):
    retuned: Annotated[bool, _RETUNED] = True


def _by_size(
    sizes: sweeps.Sizes, alpha: float, beta: float, data: Data
) -> Iterator[tuple[Floats, Floats]]:
    fits = (fit_bayesian(*data, basis, alpha, beta) for basis in sizes.bases(data[0]))
    yield np.array(sizes.values, float), np.array([fit.log_evidence for fit in fits])


def _best_by_size(sizes: sweeps.Sizes, data: Data) -> Iterator[tuple[Floats, Floats]]:
    maxima = (maximize_evidence(*data, basis) for basis in sizes.bases(data[0]))
    heights = [best.log_evidence if best.status is Status.OK else np.nan for best in maxima]
    yield np.array(sizes.values, float), np.array(heights)


@dataclass(frozen=True, eq=False)
class _ByAlpha:
    best: EvidenceMaximum
    logs: Floats
    evidence: Floats


def _by_alpha(basis: Basis, beta: float, ends: tuple[int, int], data: Data) -> Iterator[_ByAlpha]:
    best = maximize_evidence(*data, basis)
    peak = [] if _why_no_maximum(best) else [math.log(best.alpha)]
    low, high = max(min([ends[0], *peak]) - 3, -69), min(max([ends[1], *peak]) + 3, 69)
    logs = np.linspace(low, high, 49)
    evidence = [fit_bayesian(*data, basis, alpha, beta).log_evidence for alpha in np.exp(logs)]
    yield _ByAlpha(best, logs, np.array(evidence))


def _why_no_maximum(best: EvidenceMaximum) -> str:
    if best.status is not Status.OK:
        return tr("The maximum of the evidence needs more digits than 64-bit numbers have.")
    if best.beta_at_infinity:
        return tr("The curve can meet every point, and the evidence keeps rising as β → ∞.")
    if best.alpha_at_infinity:
        return tr("Noise alone explains these targets best: the evidence is highest as α → ∞.")
    return ""


def _use(best: EvidenceMaximum, workspace: RegressionWorkspace) -> RegressionWorkspace:
    workspace = edits.set_value(workspace, ("method", "alpha"), best.alpha)
    return edits.set_value(workspace, ("method", "beta"), best.beta)


def _alpha_plot(context: RegressionContext, fit: BayesianFit, swept: _ByAlpha | None) -> Plot:
    now = math.log(fit.alpha)
    logs, evidence = (swept.logs, swept.evidence) if swept else np.empty((2, 0))
    x = context.held("ln α", Axis.around("ln α", logs, now, padding=0))
    y = context.held("by α", sweeps.evidence_axis(fit.log_evidence, evidence))
    marks: list[Mark] = [Line(curve(logs, sweeps.tamed(evidence, y)), "highlight")]
    return Plot(x, y, marks + sweeps.marker("alpha", now, y, _set_log_alpha), press=_set_log_alpha)


def sheet(context: RegressionContext, options: Options) -> Sheet:
    # The outputs share α and β, so the evidence is that of them all.
    fit, method = context.fit_as(BayesianFit), context.workspace.method
    assert isinstance(method, Bayesian)
    data = fit.x, fit.t
    sizes = sweeps.Sizes.around(context, method.basis)
    fives = math.log(fit.alpha) / 5
    ends = context.held("ends", (min(-10, 5 * math.floor(fives)), max(0, 5 * math.ceil(fives))))
    progress = context.study(_by_alpha, fit.basis, fit.beta, ends, data)
    nothing = np.empty(0), np.empty(0)
    places, heights = context.study(_by_size, sizes, fit.alpha, fit.beta, data).complete or nothing
    retuned = context.study(_best_by_size, sizes, data).complete if options.retuned else None
    best_places, best_heights = retuned or nothing

    y = context.held("by size", sweeps.evidence_axis(fit.log_evidence, heights, best_heights))
    bound = curve(best_places, sweeps.tamed(best_heights, y))
    marks = sweeps.dotted_curve(places, heights, y, "highlight", tr("these α and β"))
    if options.retuned:
        marks.append(Line(bound, "muted", 1.6, "dashed", label=tr("tuned for each size")))
    best_size = number(math.nan)
    if np.isfinite(heights).any():
        peak = int(np.nanargmax(heights))
        marks.append(Dots(curve(places, heights)[[peak]], "ink", size=13.0, filled=False))
        best_size = number(places[peak])
    swept = progress.complete
    figures = [sizes.plot(context, fit.basis, y, marks), _alpha_plot(context, fit, swept)]

    outputs = fit.t.size // len(fit.x)
    values = [
        (tr("ln evidence"), number(fit.log_evidence, 4)),
        (tr("best size"), best_size),
        ("γ", tr("{part} of {whole}", part=number(fit.gamma), whole=fit.basis.size)),
        ("α‖m_N‖²", number(fit.alpha * np.square(fit.weights).sum() / outputs)),
    ]
    best = swept.best if swept else EvidenceMaximum(Status.OK)
    why_not = _why_no_maximum(best)
    ready = progress.finished and not why_not
    action = Action("maximise", tr("Set α and β by the evidence"), partial(_use, best), ready)
    lesson = hint(
        tr("Click either plot."),
        before=tr(
            "The evidence weighs fit against complexity with no test points. Its peaks "
            "over α are where γ = α‖m_N‖²."
        ),
    )
    if np.isfinite(best_heights).any():
        lesson = hint(
            tr("Click either plot."),
            before=tr(
                "The ring is the best size for these α and β. Tuned for each size, they "
                "favour size {size}.",
                size=number(best_places[np.nanargmax(best_heights)]),
            ),
        )
    notice = Notice("no_maximum", why_not, is_problem=False) if why_not else None
    return Sheet(_EQUATIONS, figures, values, lesson, actions=[action], notice=notice)


PANEL = Panel(
    "evidence",
    translatable("Evidence"),
    "3.5",
    1,
    sheet,
    Options,
    needs=(*needs.BAYESIAN_FIT, needs.points),
)
