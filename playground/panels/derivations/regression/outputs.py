"""(3.31)–(3.35)."""

import math

import numpy as np

from playground.models.arrays import Floats
from playground.models.regression.columns import pseudo_inverse
from playground.models.regression.features import combine
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import abridged, filled, matrix, row, scalar, series_of
from playground.panels.derivations.regression import needs
from playground.panels.derivations.regression.facts import CurveFacts, log_normal
from playground.panels.derivations.regression.likelihood import PROJECTOR, gram_cell
from playground.text import tr, translatable

_SOLVED = (*needs.OUTPUTS, needs.unpenalised, needs.full_rank)


def _noises(f: CurveFacts) -> Floats:
    """For each output, which may have units of its own."""
    t = f.joint.t
    return np.asarray(1e-7 * np.ptp(t, axis=0) + 1e-13 * np.abs(t).max(axis=0))


@statement(
    "3.31",
    r"<outputs>=<matrix>^{\mathrm{T}}<phi>",
    translatable("K outputs share the basis functions, and each has its own column of weights."),
    picture=("outputs",),
    needs=needs.OUTPUTS,
    controls=("at",),
)
def _model(f: CurveFacts) -> Working:
    weights, phi = f.joint.weights, f.phi(f.at)
    y = f.joint.predict(f.at)[0]
    return Working(
        [Comparison("y(x, w)", y, "=", "Wᵀφ(x)", weights.T @ phi, _noises(f))],
        [row("y =", matrix(weights.T, "Wᵀ", "matrix"), matrix(phi, "φ(x)", "phi"))],
    )


@statement(
    "3.32",
    r"<joint|p(\mathbf{t}\,|\,x,\mathbf{W},\beta)>="
    r"<joint|\mathcal{N}(\mathbf{t}\,|\,<matrix>^{\mathrm{T}}<row|\boldsymbol{\phi}(x)>,"
    r"\beta^{-1}\mathbf{I})>",
    translatable(
        "Give every output independent noise of one precision, and the densities multiply."
    ),
    picture=("joint",),
    needs=(*needs.OUTPUTS, needs.jointly_noisy),
    controls=("point",),
)
def _density(f: CurveFacts) -> Working:
    fit = f.joint
    each = log_normal(fit.residuals[f.n], fit.beta)
    misses = fit.t[f.n] - fit.weights.T @ f.phi(f.x[f.n])
    whole = len(misses) / 2 * math.log(fit.beta / (2 * math.pi)) - fit.beta / 2 * misses @ misses
    name = "N(t | Wᵀφ, I/β)"
    return Working(
        [Comparison("p(t | x, W, β)", each.sum(), "=", name, whole, 1e-6, in_logs=True)],
        [row("p =", series_of("{}", np.exp(each), sign="×", term="joint"))],
    )


@statement(
    "3.33",
    r"\ln p(<table>\,|\,\mathbf{X},<matrix>,\beta)=\frac{NK}{2}\ln\frac{\beta}{2\pi}\\ \qquad"
    r"-\frac{\beta}{2}\sum_{n=1}^{N}"
    r"<misses|\|\mathbf{t}_n-\mathbf{W}^{\mathrm{T}}\boldsymbol{\phi}(x_n)\|>^2",
    translatable("Add the logarithms over the points, as in (3.11): now there are NK residuals."),
    picture=("misses",),
    needs=(*needs.OUTPUTS, needs.jointly_noisy),
)
def _log_likelihood(f: CurveFacts) -> Working:
    fit = f.joint
    squares = np.square(fit.t - combine(f.basis, f.x, fit.weights)).sum(axis=1)
    first, second = (
        fit.t.size / 2 * math.log(fit.beta / (2 * math.pi)),
        fit.beta / 2 * squares.sum(),
    )
    parts = row(scalar(first, "½NK ln(β/2π)"), "−", scalar(second, "½β Σ ‖…‖²", "misses"))
    start = filled("{0} ln({1} / 2π) − ½ × {1} × [", fit.t.size / 2, fit.beta)
    summed = log_normal(fit.residuals, fit.beta).sum()
    return Working(
        [Comparison("ln p", summed, "=", "", first - second, 1e-8 * fit.t.size, parts)],
        [row(start, series_of("{}", squares, term="misses"), "]")],
    )


@statement(
    "3.34",
    r"<matrix|\mathbf{W}_{\mathrm{ML}}>=" + PROJECTOR + "<table>",
    translatable("Set the gradient to zero as before: the matrix T takes the place of t."),
    picture=("misses",),
    needs=_SOLVED,
)
def _solution(f: CurveFacts) -> Working:
    noise = np.outer(f.weight_noise / f.noise, _noises(f))
    return Working(
        [Comparison("W_ML", f.joint.weights, "=", "(ΦᵀΦ)⁻¹ΦᵀT", f.solved(f.joint), noise)],
        [row(gram_cell(f), "⁻¹", matrix(f.moments(f.joint), "ΦᵀT", "table"))],
    )


@statement(
    "3.35",
    r"<w|\mathbf{w}_k>=" + PROJECTOR + r"<targets|\mathbf{t}_k>=<inverse><targets|\mathbf{t}_k>",
    translatable("Column k needs only output k's targets, and one pseudo-inverse serves them all."),
    picture=("residuals",),
    needs=_SOLVED,
)
def _one_column(f: CurveFacts) -> Working:
    column = f.joint.weights[:, f.context.workspace.output]
    inverse = matrix(pseudo_inverse(f.penalised, abridged(f.count)), "Φ†", "inverse")
    name, alone = tr("column k of W"), f.solved(f.fit)[:, 0]
    return Working(
        [Comparison(name, column, "=", "Φ†tₖ", alone, f.weight_noise)],
        [row(inverse, matrix(f.t, "tₖ", "targets"))],
    )


OUTPUTS = Derivation(
    translatable("Several outputs"), (_model, _density, _log_likelihood, _solution, _one_column)
)
