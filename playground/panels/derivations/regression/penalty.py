"""(3.24)–(3.30)."""

import numpy as np

from playground.graphics.figures import Row
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import filled, matrix, row, scalar, series_of
from playground.panels.derivations.regression import needs
from playground.panels.derivations.regression.facts import MOVING_W, CurveFacts
from playground.panels.derivations.regression.likelihood import error_working, squares_written
from playground.text import tr, translatable

_PICTURE = ("lam", "residuals")
_ABOVE = translatable("With a weight moved, the total is above its minimum.")


def _total(f: CurveFacts, name: str, term: str, written: Row) -> Working:
    """The least value that the solver found, against the formula at w."""
    fit = f.penalised
    penalty = fit.lam / 2 * f.budget(f.w)
    parts = row(scalar(f.summed_error, "E_D", "error"), "+", scalar(penalty, name, term))
    total = f.summed_error + penalty
    return Working(
        [Comparison(tr("minimum"), fit.objective, "=", "", total, f.error_noise, parts)], [written]
    )


def _powers(f: CurveFacts) -> Row:
    fit = f.penalised
    weights = f.w[0 if fit.penalize_bias else 1 :]
    template = {1.0: "|{}|", 2.0: "({})²"}.get(fit.q, "|{}|^" + filled("{}", fit.q))
    return series_of(template, weights, term="powers")


@statement(
    "3.24",
    r"<error>+<lam><size>",
    translatable("To curb over-fitting, add a price for large weights and minimise the total."),
    picture=_PICTURE,
    needs=(*needs.PENALTY, needs.global_optimum),
    controls=MOVING_W,
    broken=_ABOVE,
)
def _regularised(f: CurveFacts) -> Working:
    written = filled("{} + {} × {}", f.summed_error, f.penalised.lam, f.budget(f.w) / 2)
    return _total(f, "λE_W", "size", row(written))


@statement(
    "3.25",
    r"<size>=\frac{1}{2}<w>^{\mathrm{T}}<w>",
    translatable("The simplest price is half the squared length of w, known as weight decay."),
    picture=("size",),
    needs=needs.RIDGE,
    controls=MOVING_W,
)
def _decay(f: CurveFacts) -> Working:
    return Working(
        [Comparison("E_W(w)", f.budget(f.w) / 2, "=", "½ wᵀw", f.w @ f.w / 2)],
        [row("½", matrix(f.w[None], "wᵀ", "w"), matrix(f.w, "w", "w"))],
    )


_error = statement(
    "3.26",
    r"<error>=<squares>",
    translatable("The other part is still the sum of squares (3.12), which the penalty raises."),
    picture=("error",),
    needs=needs.LEAST_SQUARES,
    controls=MOVING_W,
)(error_working)


@statement(
    "3.27",
    r"<squares>+\frac{<lam>}{2}<size|\mathbf{w}^{\mathrm{T}}\mathbf{w}>",
    translatable("Put both into (3.24): the total is still quadratic in w, with one minimum."),
    picture=_PICTURE,
    needs=needs.RIDGE,
    controls=MOVING_W,
    broken=_ABOVE,
)
def _ridge_total(f: CurveFacts) -> Working:
    written = row(squares_written(f), filled("+ ½ × {} × {}", f.penalised.lam, f.w @ f.w))
    return _total(f, "½ λ wᵀw", "size", written)


@statement(
    "3.28",
    r"<w>=(<lam>\mathbf{I}+<design>^{\mathrm{T}}<design>)^{-1}<design>^{\mathrm{T}}<targets>",
    translatable("Set its gradient to zero: λ joins the diagonal, so the inverse always exists."),
    picture=("lam",),
    needs=needs.RIDGE,
    controls=MOVING_W,
    broken=translatable("The equations have one solution, and the moved weight has left it."),
)
def _ridge(f: CurveFacts) -> Working:
    lam = f.penalised.lam
    damped = matrix(lam * np.eye(f.basis.size) + f.gram, "λI + ΦᵀΦ", "design")
    return Working(
        [Comparison("w", f.w, "=", "(λI + ΦᵀΦ)⁻¹Φᵀt", f.solved(f.fit, lam)[:, 0], f.weight_noise)],
        [row("=", damped, "⁻¹", matrix(f.moments(f.fit), "Φᵀt", "moments"))],
    )


@statement(
    "3.29",
    r"<squares>+\frac{<lam>}{2}<powers>",
    translatable("Any power q will do: 2 is weight decay, and 1 is the lasso, with exact zeros."),
    picture=_PICTURE,
    needs=(*needs.PENALTY, needs.global_optimum),
    controls=MOVING_W,
    broken=_ABOVE,
)
def _any_power(f: CurveFacts) -> Working:
    written = row(filled("{} + ½ × {} × [", f.summed_error, f.penalised.lam), _powers(f), "]")
    return _total(f, tr("penalty"), "powers", written)


@statement(
    "3.30",
    r"<powers>\leqslant<budget>",
    translatable(
        "λ acts as a Lagrange multiplier: the same w has the least E_D within this budget."
    ),
    picture=("budget",),
    needs=(*needs.PENALTY, needs.global_optimum),
    controls=MOVING_W,
    broken=translatable("This w is over the budget. Only out here can E_D be lower."),
)
def _constraint(f: CurveFacts) -> Working:
    budget = f.budget(f.fit.weights)
    within = Comparison(tr("size of w"), f.budget(f.w), "≤", "η", budget)
    least = tr("least within the budget")
    return Working(
        [
            within,
            Comparison("E_D(w)", f.summed_error, "≥", least, f.fit.error, f.error_noise),
        ],
        [row(_powers(f), within.sign, scalar(budget, term="budget"))],
    )


PENALTY = Derivation(
    translatable("From weight decay to any q"),
    (_regularised, _decay, _error, _ridge_total, _ridge, _any_power, _constraint),
)
