"""(7.13)–(7.19)."""

import math

from playground.graphics.figures import Row
from playground.models.arrays import Floats
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import cleaned, filled, matrix, row, scalar, series_of
from playground.panels.derivations.svm import needs
from playground.panels.derivations.svm.dual import NEGATIVE, SUM, signs_working
from playground.panels.derivations.svm.facts import NOISE, RAISING_A, MarginFacts
from playground.panels.derivations.svm.margin import INSIDE, MOVING_W, heights_written
from playground.panels.derivations.svm.terms import y_at
from playground.text import tr, translatable


def _expansion_written(f: MarginFacts, place: Floats, term: str) -> Row:
    rows = f.pulling
    kernels = f.kernel.gram(place[None], f.xy[rows])[0]
    terms = series_of("{}·{}·{}", f.a[rows], f.t[rows], kernels, term=term)
    return row(terms, "+", scalar(cleaned(f.b, NOISE), term="b"))


@statement(
    "7.13",
    r"<y>=" + SUM + r"<forces>\,<links>+<b>",
    translatable("Put (7.8) into (7.1): a prediction needs only kernels, and never w itself."),
    picture=("links", "expansion"),
    needs=needs.MACHINE,
    controls=("at", *RAISING_A),
    broken=translatable(
        "These multipliers add up to another w, whose boundary is drawn in purple."
    ),
)
def _prediction(f: MarginFacts) -> Working:
    total = f.kernel_sum(f.place[None], f.a)[0]
    parts = row(
        scalar(cleaned(total, NOISE), "Σ aₙtₙk", "links"),
        "+",
        scalar(cleaned(f.b, NOISE), "b", "b"),
    )
    return Working(
        [Comparison("y(x)", y_at(f), "=", "", total + f.b, NOISE, parts)],
        [row("=", _expansion_written(f, f.place, "links"))],
    )


_signs = statement(
    "7.14",
    r"<a>\geqslant 0",
    translatable("The optimum meets three KKT conditions, and the first is the dual's own (7.11)."),
    picture=("a",),
    needs=needs.MACHINE,
    controls=RAISING_A,
    broken=NEGATIVE,
)(signs_working)


@statement(
    "7.15",
    r"<gaps>\geqslant 0",
    translatable("The second is the primal's constraint (7.5): no point is inside the margin."),
    picture=("gaps", "heights"),
    needs=needs.HARD,
    controls=MOVING_W,
    broken=INSIDE,
)
def _feasible(f: MarginFacts) -> Working:
    gaps = Comparison("tₙy(xₙ) − 1", f.heights - 1, "≥", "", 0.0, NOISE)
    return Working([gaps], [heights_written(f)])


@statement(
    "7.16",
    r"<a>\{<gaps>\}=0",
    translatable("The third: a point either lies on its margin, or has no multiplier at all."),
    picture=("a", "gaps"),
    needs=needs.HARD,
    controls=(*RAISING_A, "shift"),
    broken=translatable("A point that is off its margin is pulling, which no optimum allows."),
)
def _complementary(f: MarginFacts) -> Working:
    products = f.a * f.gaps
    factors = matrix(f.a, "aₙ", "a"), matrix(f.gaps, "tₙy(xₙ) − 1", "gaps")
    return Working(
        [Comparison("aₙ{tₙy(xₙ) − 1}", products, "=", "", 0.0)],
        [row(factors[0], "×", factors[1], "=", matrix(products))],
    )


@statement(
    "7.17",
    r"t_n\left(<others>+<b>\right)=1",
    translatable("So every support vector has tₙy(xₙ) = 1, and with (7.13) only b is unknown."),
    picture=("others",),
    needs=needs.HARD,
    controls=("point", "shift"),
    broken=translatable("With this b, the support vector is off its margin."),
)
def _on_the_margin(f: MarginFacts) -> Working:
    n = f.support_point
    height = f.t[n] * (f.kernel_sum(f.xy[[n]], f.a)[0] + f.b)
    name = tr("at support vector {n}", n=f.context.rows[n] + 1)
    return Working(
        [Comparison(name, height, "=", "", 1.0, NOISE)],
        [row(filled("{} × (", f.t[n]), _expansion_written(f, f.xy[n], "others"), ")")],
    )


@statement(
    "7.18",
    r"<b>=\frac{1}{<support>}\sum_{n\in\mathcal{S}}\left(t_n-<others>\right)",
    translatable("Multiply by tₙ, whose square is 1, and average to even out the rounding."),
    picture=("support", "b"),
    needs=needs.HARD,
    controls=("shift",),
    broken=translatable(
        "Every support vector still gives the same b, and the moved one is not it."
    ),
)
def _bias(f: MarginFacts) -> Working:
    t, sums = f.t[f.pulling], f.pulled
    terms = series_of("({} − {})", t, cleaned(sums, NOISE), term="others")
    return Working(
        [Comparison("b", f.b, "=", tr("their mean"), (t - sums).mean(), NOISE)],
        [row("= [", terms, f"] / {len(t)}")],
    )


@statement(
    "7.19",
    SUM + r"<heights|E_{\infty}(y(\mathbf{x}_n)t_n-1)>+\lambda<norm>^2",
    translatable("E∞ is 0 where (7.5) holds and ∞ elsewhere, so every λ > 0 picks the same w."),
    picture=("norm", "heights"),
    needs=needs.HARD,
    controls=(*MOVING_W, "lam"),
    broken=translatable("A longer w costs more, and any point inside the margin costs ∞."),
)
def _as_an_error(f: MarginFacts) -> Working:
    lam = f.options.lam
    error, penalty = math.inf if (f.gaps < 0).any() else 0.0, lam * f.squared_norm
    parts = row(scalar(error, "Σ E∞", "heights"), "+", scalar(penalty, "λ‖w‖²", "norm"))
    least, noise = 2 * lam * f.fit.dual, 2 * lam * f.objective_noise
    terms = series_of("E∞({})", f.gaps, term="heights")
    return Working(
        [Comparison(tr("minimum"), least, "=", "", error + penalty, noise, parts)],
        [row(terms, filled("+ {} × {}", lam, f.squared_norm))],
    )


CONDITIONS = Derivation(
    translatable("Prediction, KKT and the bias b"),
    (_prediction, _signs, _feasible, _complementary, _on_the_margin, _bias, _as_an_error),
)
