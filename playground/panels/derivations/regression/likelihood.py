"""(3.7)–(3.21)."""

import math

import numpy as np

from playground.graphics.figures import Cell, Row
from playground.models.regression.columns import column_means, dot_columns, pseudo_inverse
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import (
    abridged,
    cleaned,
    filled,
    matrix,
    row,
    scalar,
    series_of,
)
from playground.panels.derivations.regression import needs
from playground.panels.derivations.regression.facts import MOVING_W, CurveFacts, log_normal
from playground.panels.derivations.regression.terms import mean_terms
from playground.panels.parts.maximum_likelihood import log_likelihood
from playground.text import tr, translatable

_SUM = r"\sum_{n=1}^{N}"
_NORMAL = r"\mathcal{N}(t_n\,|\,\mathbf{w}^{\mathrm{T}}\boldsymbol{\phi}(x_n),\beta^{-1})"
PROJECTOR = r"(<design>^{\mathrm{T}}<design>)^{-1}<design>^{\mathrm{T}}"
# In standard deviations. The trapezoid rule on these is exact for a Gaussian, to rounding.
NODES = np.linspace(-9, 9, 73)


def squares_written(f: CurveFacts) -> Row:
    return row("½ [", series_of("({} − {})²", f.t, f.sums, term="residuals"), "]")


def error_working(f: CurveFacts) -> Working:
    """(3.12), which the book repeats as (3.26)."""
    return Working(
        [Comparison("E_D(w)", f.error, "=", "½ Σ {…}²", f.summed_error, f.error_noise)],
        [row("E_D =", squares_written(f))],
    )


def gram_cell(f: CurveFacts, caption: str = "ΦᵀΦ") -> Cell:
    return matrix(f.gram, caption, "design")


def _design_cell(f: CurveFacts, transposed: bool = False) -> Cell:
    design = f.phi(f.x[abridged(f.count)])
    return matrix(design.T, "Φᵀ", "design") if transposed else matrix(design, "Φ", "design")


@statement(
    "3.7",
    r"<target>=<fitted>+<epsilon>",
    translatable("Suppose that each target is the curve's height plus some random noise."),
    picture=("epsilon",),
    needs=needs.LEAST_SQUARES,
    controls=("point",),
)
def _noise(f: CurveFacts) -> Working:
    y, noise = f.sums[f.n], cleaned(f.residuals[f.n], f.noise)
    parts = row(scalar(y, "y(x, w)", "fitted"), "+", scalar(noise, "ε", "epsilon"))
    terms = series_of("{}·{}", f.w, f.phi(f.x[f.n]), term="fitted")
    return Working(
        [Comparison("t", f.t[f.n], "=", "", y + f.residuals[f.n], f.noise, parts)],
        [row(scalar(f.t[f.n], term="target"), "=", terms, "+", scalar(noise, term="epsilon"))],
    )


@statement(
    "3.8",
    r"<density>=<density|\mathcal{N}(<target>\,|\,<fitted>,<variance>)>",
    translatable("If the noise is Gaussian with precision β, then t is Gaussian around the curve."),
    picture=("density",),
    needs=needs.LIKELIHOOD,
    controls=("point", "precision"),
)
def _density(f: CurveFacts) -> Working:
    t, y = f.t[f.n], f.sums[f.n]
    left, right = log_normal(f.residuals[f.n], f.beta), log_normal(t - y, f.beta)
    written = row(filled("√({} / 2π)", f.beta), filled("exp(−{} × ({} − {})² / 2)", f.beta, t, y))
    return Working(
        [Comparison("p(t | x, w, β)", left, "=", "N(t | y, 1/β)", right, 1e-6, in_logs=True)],
        [row("p =", written)],
    )


@statement(
    "3.9",
    r"\mathbb{E}[t\,|\,x]=\int t\,<conditional>\,\mathrm{d}t=<y>",
    translatable("A Gaussian is symmetric about its centre, so the mean target is on the curve."),
    picture=("conditional",),
    needs=needs.LIKELIHOOD,
    controls=("at", "precision"),
)
def _mean(f: CurveFacts) -> Working:
    offsets = NODES / math.sqrt(f.beta)
    masses = np.exp(log_normal(offsets, f.beta)) * (offsets[1] - offsets[0])
    mean, y = (f.y_at + offsets) @ masses, f.w @ f.phi(f.at)
    integral = filled("∫ t N(t | {}, {}) dt", f.y_at, 1 / f.beta)
    return Working(
        [Comparison("∫ t p(t | x) dt", mean, "=", "y(x, w)", y, f.noise)],
        [row(Cell(integral, term="conditional"), "=", scalar(y, term="y"))],
    )


def _log_sides(f: CurveFacts) -> tuple[float, float, float]:
    """ln p point by point, ln p through E_D, and their noise."""
    summed = float(log_normal(f.t - f.sums, f.beta).sum())
    return summed, log_likelihood(f.count, f.error, f.beta), 1e-8 * f.count


@statement(
    "3.10",
    r"p(<targets>\,|\,\mathbf{X},<w>,<beta>)\\ \quad=\prod_{n=1}^{N}<densities|" + _NORMAL + ">",
    translatable("The points are drawn independently, so their densities multiply."),
    picture=("densities",),
    needs=needs.LIKELIHOOD,
    controls=MOVING_W,
)
def _likelihood(f: CurveFacts) -> Working:
    summed, closed, noise = _log_sides(f)
    factors = series_of("{}", np.exp(log_normal(f.t - f.sums, f.beta)), sign="×", term="densities")
    return Working(
        [Comparison("p(t | X, w, β)", closed, "=", "Π N(tₙ | …)", summed, noise, in_logs=True)],
        [row("p =", factors)],
    )


@statement(
    "3.11",
    r"\ln p(<targets>\,|\,<w>,<beta>)=" + _SUM + r"\ln<densities|" + _NORMAL + r">\\"
    r"\quad=\frac{N}{2}\ln<beta>-\frac{N}{2}\ln(2\pi)-<beta><error>",
    translatable("The logarithm turns the product into a sum, and w is left only in E_D."),
    picture=("densities",),
    needs=needs.LIKELIHOOD,
    controls=MOVING_W,
)
def _log_likelihood(f: CurveFacts) -> Working:
    summed, closed, noise = _log_sides(f)
    half = f.count / 2
    parts = row(
        *(scalar(half * math.log(f.beta), "½N ln β", "beta"), "−"),
        *(scalar(half * math.log(2 * math.pi), "½N ln 2π"), "−"),
        scalar(f.beta * f.error, "βE_D", "error"),
    )
    logs = series_of("{}", log_normal(f.t - f.sums, f.beta), term="densities")
    closed_form = filled("= {0} ln {1} − {0} ln 2π − {1} × {2}", half, f.beta, f.error)
    return Working(
        [Comparison("Σ ln N", summed, "=", "", closed, noise, parts)], [row(logs, closed_form)]
    )


_error = statement(
    "3.12",
    r"<error>=<squares>",
    translatable("So the most likely w is the one with the least sum of squared residuals."),
    picture=("error",),
    needs=needs.LEAST_SQUARES,
    controls=MOVING_W,
)(error_working)


@statement(
    "3.13",
    r"<pulls|\nabla\ln p>=<beta>"
    + _SUM
    + r"<residuals><design|\boldsymbol{\phi}(x_n)^{\mathrm{T}}>",
    translatable("By the chain rule, each point pulls on wⱼ with its residual times φⱼ(xₙ)."),
    picture=("pulls",),
    needs=needs.LIKELIHOOD,
    controls=MOVING_W,
)
def _gradient(f: CurveFacts) -> Working:
    # ln p is quadratic in w, so a central difference is its exact slope.
    factor, steps = f.factor_of(f.fit), f.spread * math.sqrt(f.count) / f.norms
    misses, moves = factor @ np.r_[-f.w, 1], factor[:, :-1] * steps
    ahead, behind = (np.square(misses[:, None] - sign * moves).sum(0) / 2 for sign in (1, -1))
    slopes = f.beta * (behind - ahead) / (2 * steps)
    summed, noise = f.beta * dot_columns(f.fit, f.t - f.sums), f.beta * f.gradient_noise
    residuals = matrix(cleaned(f.residuals, f.noise), "tₙ − wᵀφ(xₙ)", "residuals")
    return Working(
        [Comparison(tr("slopes of ln p"), slopes, "=", "β Σ {…} φ(xₙ)", summed, noise)],
        [row(scalar(f.beta, "β", "beta"), _design_cell(f, transposed=True), residuals)],
    )


@statement(
    "3.14",
    r"0=<moments|" + _SUM + r"t_n\boldsymbol{\phi}(x_n)^{\mathrm{T}}>\\ \qquad-"
    r"<matched|\mathbf{w}^{\mathrm{T}}" + _SUM + r"\boldsymbol{\phi}(x_n)"
    r"\boldsymbol{\phi}(x_n)^{\mathrm{T}}>",
    translatable("At the maximum the pulls cancel: set the gradient to zero, and β drops out."),
    picture=("pulls",),
    needs=(*needs.LEAST_SQUARES, needs.unpenalised),
    controls=MOVING_W,
    broken=translatable(
        "Off the optimum the pulls do not cancel: the gradient points the way back."
    ),
)
def _stationary(f: CurveFacts) -> Working:
    moments, matched = f.moments(f.fit)[:, 0], f.gram @ f.w
    parts = row(matrix(moments, "Σ tₙφ", "moments"), "−", matrix(matched, "Σ φφᵀw", "matched"))
    gradient, zero = moments - matched, np.zeros(f.basis.size)
    return Working(
        [Comparison("", zero, "=", tr("gradient / β"), gradient, f.gradient_noise, parts)],
        [row("=", parts[0], "−", gram_cell(f, "Σ φφᵀ"), matrix(f.w, "w", "w"))],
    )


@statement(
    "3.15",
    r"<w|\mathbf{w}_{\mathrm{ML}}>=" + PROJECTOR + "<targets>",
    translatable("Those are M linear equations in w, the normal equations, and this solves them."),
    picture=("residuals",),
    needs=(*needs.LEAST_SQUARES, needs.unpenalised, needs.full_rank),
    controls=MOVING_W,
    broken=translatable("The equations have one solution, and the moved weight has left it."),
)
def _normal_equations(f: CurveFacts) -> Working:
    solved = f.solved(f.fit)[:, 0]
    return Working(
        [Comparison("w", f.w, "=", "(ΦᵀΦ)⁻¹Φᵀt", solved, f.weight_noise)],
        [row("=", gram_cell(f), "⁻¹", matrix(f.moments(f.fit), "Φᵀt", "moments"))],
    )


@statement(
    "3.16",
    r"<design>=\begin{pmatrix}\phi_0(x_1)&\cdots&\phi_{M-1}(x_1)\\ \vdots&\ddots&\vdots\\"
    r"\phi_0(x_N)&\cdots&\phi_{M-1}(x_N)\end{pmatrix}",
    translatable("The design matrix stacks the rows φ(xₙ)ᵀ, so Φw is the curve at every point."),
    picture=("design",),
    needs=needs.LEAST_SQUARES,
    controls=("point",),
)
def _design(f: CurveFacts) -> Working:
    picked = dot_columns(f.fit, (np.arange(f.count) == f.n).astype(float))
    return Working(
        [Comparison(tr("row n of Φ"), picked, "=", "φ(xₙ)", f.phi(f.x[f.n]), 1e-12 * f.norms)],
        [row(_design_cell(f))],
    )


@statement(
    "3.17",
    r"<inverse>\equiv" + PROJECTOR,
    translatable("This pseudo-inverse undoes Φ even where Φ is not square, so w_ML = Φ†t."),
    picture=("inverse",),
    needs=(*needs.LEAST_SQUARES, needs.full_rank),
    controls=("point",),
)
def _pseudo_inverse(f: CurveFacts) -> Working:
    inverse = pseudo_inverse(f.penalised, np.r_[f.n, abridged(f.count)])
    column = np.linalg.solve(f.triangle, np.linalg.solve(f.triangle.T, f.phi(f.x[f.n])))
    name, noise = tr("column n of Φ†"), 1e-9 / f.norms
    return Working(
        [Comparison(name, inverse[:, 0], "=", "(ΦᵀΦ)⁻¹φ(xₙ)", column, noise)],
        [row(matrix(inverse[:, 1:], "Φ†", "inverse"))],
    )


@statement(
    "3.18",
    r"<error>=\frac{1}{2}" + _SUM + r"\{<targets|t_n>-<bias>\\ \qquad\qquad-"
    r"<weighted|\sum_{j=1}^{M-1}w_j\,\phi_j(x_n)>\}^2",
    translatable("Take the bias out of the dot product in (3.12), to see what it does by itself."),
    picture=("error", "bias"),
    needs=needs.LEAST_SQUARES,
    controls=MOVING_W,
)
def _error_with_bias(f: CurveFacts) -> Working:
    squares = series_of("({} − {} − {})²", f.t, f.w[0], f.sums - f.w[0])
    return Working(error_working(f).comparisons, [row("E_D = ½ [", squares, "]")])


@statement(
    "3.19",
    r"<bias>=<mean_t>-<balance>",
    translatable("The slope of E_D along w₀ is zero only when the residuals add up to zero."),
    picture=("bias", "mean_t", "balance"),
    needs=(*needs.LEAST_SQUARES, needs.free_bias),
    controls=MOVING_W,
    broken=translatable(
        "The arrow misses the mean target: the residuals no longer add up to zero."
    ),
)
def _bias(f: CurveFacts) -> Working:
    mean, rest = cleaned(f.t.mean(), f.noise), cleaned(mean_terms(f), f.noise)
    parts = row(scalar(mean, "t̄", "mean_t"), "−", scalar(rest, "Σ wⱼφ̄ⱼ", "balance"))
    terms = series_of("{}·{}", f.w[1:], column_means(f.fit)[1:], term="balance")
    return Working(
        [Comparison("w₀", f.w[0], "=", "", f.t.mean() - mean_terms(f), f.noise, parts)],
        [row("=", scalar(mean, term="mean_t"), "− [", terms, "]")],
    )


@statement(
    "3.20",
    r"<mean_t>=\frac{1}{N}"
    + _SUM
    + r"<targets|t_n>,\quad<mean_phi>=\frac{1}{N}"
    + _SUM
    + r"<mean_phi|\phi_j(x_n)>",
    translatable("The bars are means over the points, so w₀ makes up a difference of means."),
    picture=("mean_t", "mean_phi"),
    needs=needs.LEAST_SQUARES,
    controls=("weight",),
)
def _means(f: CurveFacts) -> Working:
    # Φ's first column is all ones, so the first row of R holds the means.
    first = f.factor_of(f.fit)[0]
    means, divided = first / first[0], f") / {f.count}"
    return Working(
        [
            Comparison("t̄", means[-1], "=", "Σ tₙ / N", f.t.sum() / f.count, f.noise),
            Comparison(
                "φ̄ⱼ",
                means[f.j],
                "=",
                "Σ φⱼ(xₙ) / N",
                f.column.sum() / f.count,
                1e-12 * f.norms[f.j],
            ),
        ],
        [
            row("t̄ = (", series_of("{}", f.t, term="targets"), divided),
            row("φ̄ⱼ = (", series_of("{}", f.column, term="mean_phi"), divided),
        ],
    )


@statement(
    "3.21",
    r"<variance|\frac{1}{\beta_{\mathrm{ML}}}>=\frac{1}{N}"
    + _SUM
    + r"<residuals|\{t_n-\mathbf{w}_{\mathrm{ML}}^{\mathrm{T}}\boldsymbol{\phi}(x_n)\}>^2",
    translatable("Set the slope of (3.11) along β to zero: 1/β is the mean squared residual."),
    picture=("variance", "residuals"),
    needs=(*needs.LEAST_SQUARES, needs.unpenalised, needs.noisy),
    controls=("precision",),
    broken=translatable("The band no longer matches the residuals, so the points are less likely."),
)
def _precision(f: CurveFacts) -> Working:
    mean = 2 * f.summed_error / f.count
    squares = series_of("({})²", f.t - f.sums, term="residuals")
    return Working(
        [Comparison("1/β", 1 / f.beta, "=", "Σ {…}² / N", mean)],
        [row("= [", squares, f"] / {f.count}")],
    )


LEAST_SQUARES = Derivation(
    translatable("From noise to the normal equations"),
    (
        *(_noise, _density, _mean, _likelihood, _log_likelihood, _error),
        *(_gradient, _stationary, _normal_equations, _design, _pseudo_inverse),
    ),
)
BIAS_AND_PRECISION = Derivation(
    translatable("The bias w₀ and the precision β"), (_error_with_bias, _bias, _means, _precision)
)
