"""(7.20)–(7.22)."""

import numpy as np

from playground.models.svm import SvmFit
from playground.panels.context import SvmContext
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import cleaned, matrix, row, scalar, series_of
from playground.panels.derivations.svm import needs
from playground.panels.derivations.svm.dual import SUM
from playground.panels.derivations.svm.facts import NOISE, MarginFacts
from playground.panels.derivations.svm.margin import MOVING_W, norm_written
from playground.text import tr, translatable

_PRICE = "<price>" + SUM + "<slack>"


def _weighted(formula: str, context: SvmContext) -> str:
    """With class weights each point has its own price, Cₙ."""
    fit = context.solution.fit
    is_weighted = isinstance(fit, SvmFit) and fit.is_weighted
    return formula.replace(_PRICE, SUM + "<price|C_n><slack>") if is_weighted else formula


@statement(
    "7.20",
    r"<heights|t_n\,y(\mathbf{x}_n)>\geqslant 1-<slack>,\quad n=1,\ldots,N",
    translatable(
        "Where classes overlap, let each point fall short of its margin by a slack ξₙ ≥ 0."
    ),
    picture=("slack",),
    needs=needs.SOFT,
    controls=("slack",),
    broken=translatable("With so little slack, some points no longer reach their margin."),
)
def _relaxed(f: MarginFacts) -> Working:
    slack = f.options.slack * f.fit.slack
    rows = np.argsort(slack == 0, kind="stable")
    heights = matrix(cleaned(f.heights[rows], NOISE), "tₙy(xₙ)", "heights")
    sides = Comparison("tₙy(xₙ)", f.heights[rows], "≥", "1 − ξₙ", 1 - slack[rows], NOISE)
    return Working([sides], [row(heights, sides.sign, "1 −", matrix(f.slack[rows], "ξₙ", "slack"))])


@statement(
    "7.21",
    _PRICE + "+<half>",
    translatable(
        "Slack has a price: minimise its total together with ½‖w‖², and let C weigh them."
    ),
    picture=("half", "slack"),
    needs=needs.SOFT,
    controls=MOVING_W,
    broken=translatable("The slack is the least that this w and b need, yet the total is higher."),
    restated=_weighted,
)
def _objective(f: MarginFacts) -> Working:
    rows = f.slack.nonzero()[0]
    paid, half = f.fit.bounds @ f.slack, f.squared_norm / 2
    parts = row(scalar(paid, tr("price of slack"), "slack"), "+", scalar(half, "½‖w‖²", "half"))
    terms = series_of("{}·{}", f.fit.bounds[rows], f.slack[rows], term="slack")
    return Working(
        [Comparison(tr("minimum"), f.fit.dual, "=", "", paid + half, f.objective_noise, parts)],
        [row(terms, "+ ½ ×", norm_written(f))],
    )


@statement(
    "7.22",
    "L=<half>+" + _PRICE + "-" + SUM + r"<spare><slack>\\ \quad-" + SUM + r"<a>\{<gaps>+<slack>\}",
    translatable("ξₙ ≥ 0 gets a multiplier μₙ too; with aₙ + μₙ at the price, ξ drops out of L."),
    picture=("slack", "a"),
    needs=needs.SOFT,
    controls=("slack",),
    restated=_weighted,
)
def _lagrangian(f: MarginFacts) -> Working:
    half, paid = f.squared_norm / 2, f.fit.bounds @ f.slack
    spared, excess = (f.fit.bounds - f.a) @ f.slack, cleaned(f.gaps + f.slack, NOISE)
    parts = row(
        *(scalar(half, "½‖w‖²", "half"), "+", scalar(paid, tr("price of slack"), "slack"), "−"),
        *(scalar(spared, "Σ μₙξₙ", "spare"), "−", scalar(f.a @ excess, "Σ aₙ{…}", "a")),
    )
    rows, value = f.pulling, half + paid - spared - f.a @ excess
    columns = (
        matrix(f.a[rows], "aₙ", "a"),
        matrix((f.fit.bounds - f.a)[rows], "μₙ", "spare"),
        matrix(f.slack[rows], "ξₙ", "slack"),
        matrix(f.gaps[rows], "tₙy(xₙ) − 1", "gaps"),
    )
    return Working(
        [Comparison("L", f.fit.dual, "=", "", value, f.objective_noise, parts)], [row(columns)]
    )


SOFT_MARGIN = Derivation(translatable("The soft margin"), (_relaxed, _objective, _lagrangian))
