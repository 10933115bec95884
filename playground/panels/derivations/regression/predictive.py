"""(3.53), (3.54), (3.58), (3.59)."""

import math

import numpy as np

from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import filled, matrix, row, scalar
from playground.panels.derivations.regression import needs
from playground.panels.derivations.regression.facts import CurveFacts, log_normal
from playground.panels.derivations.regression.likelihood import NODES, gram_cell
from playground.panels.derivations.regression.terms import total_variance, tried_target
from playground.text import tr, translatable


@statement(
    "3.53",
    r"<w|\mathbf{m}_N>=<beta><covariance><design>^{\mathrm{T}}<targets>",
    translatable("A Gaussian prior times the likelihood (3.10) is a Gaussian, with this mean."),
    picture=("covariance",),
    needs=needs.POSTERIOR,
)
def _mean(f: CurveFacts) -> Working:
    fit = f.posterior
    solved = f.solved(fit, fit.alpha / fit.beta)[:, 0]
    covariance = matrix(fit.covariance, "S_N", "covariance")
    return Working(
        [Comparison("m_N", fit.weights, "=", "β S_N Φᵀt", solved, f.weight_noise)],
        [row(scalar(fit.beta, "β", "beta"), covariance, matrix(f.moments(fit), "Φᵀt", "moments"))],
    )


@statement(
    "3.54",
    r"<covariance>^{-1}=<prior>\mathbf{I}+<beta><design>^{\mathrm{T}}<design>",
    translatable("Precisions add: the prior gives αI, and every point adds its own βφφᵀ."),
    picture=("covariance",),
    needs=needs.POSTERIOR,
    controls=("weight",),
)
def _precision(f: CurveFacts) -> Working:
    fit = f.posterior
    inverse_root = np.linalg.inv(fit.root)
    column = fit.alpha * f.unit + fit.beta * f.gram[:, f.j]
    noise = 1e-9 * (fit.alpha + fit.beta * f.norms * f.norms[f.j])
    name, inverted = tr("column j of S_N⁻¹"), inverse_root.T @ inverse_root[:, f.j]
    return Working(
        [Comparison(name, inverted, "=", "αI + βΦᵀΦ", column, noise)],
        [row(filled("{} I + {}", fit.alpha, fit.beta), gram_cell(f))],
    )


@statement(
    "3.58",
    r"<predictive|p(t\,|\,x,\mathbf{t},\alpha,\beta)>=\mathcal{N}(t\,|\,"
    r"<y|\mathbf{m}_N^{\mathrm{T}}\boldsymbol{\phi}(x)>,<total>)",
    translatable("Average the noise's Gaussian (3.8) over all these curves: a wider one results."),
    picture=("covariance", "predictive"),
    needs=needs.POSTERIOR,
    controls=("at",),
)
def _predictive(f: CurveFacts) -> Working:
    t, variance = tried_target(f), total_variance(f)
    # t depends on w only through y = wᵀφ(x), so the integral over w is one over y.
    narrow, wide = sorted([1 / f.beta, float(f.doubt(f.at))])
    masses = np.exp(log_normal(NODES, 1)) * (NODES[1] - NODES[0])
    averaged = masses @ np.exp(log_normal(t - f.y_at - math.sqrt(narrow) * NODES, 1 / wide))
    mean = f.w @ f.phi(f.at)
    closed = np.exp(log_normal(t - mean, 1 / variance))
    return Working(
        [Comparison("∫ p(t | w) p(w) dw", averaged, "=", "N(t | …)", closed)],
        [row("p =", filled("N({} | {}, {})", t, mean, variance))],
    )


@statement(
    "3.59",
    r"<total>=<variance|\frac{1}{\beta}>+<doubt>",
    translatable("The noise and the doubt about w are independent, so their variances add."),
    picture=("variance", "doubt", "total"),
    needs=needs.POSTERIOR,
    controls=("at",),
)
def _variance(f: CurveFacts) -> Working:
    noise, doubt, phi = 1 / f.beta, f.doubt(f.at), f.phi(f.at)
    parts = row(
        scalar(noise, tr("noise"), "variance"), "+", scalar(doubt, tr("doubt about w"), "doubt")
    )
    covariance = matrix(f.posterior.covariance, "S_N", "covariance")
    product = matrix(phi[None], "φ(x)ᵀ", "doubt"), covariance, matrix(phi, "φ(x)", "doubt")
    return Working(
        [Comparison("σ²(x)", total_variance(f), "=", "", noise + doubt, parts=parts)],
        [row(filled("1/{} +", f.beta), product)],
    )


PREDICTIVE = Derivation(
    translatable("The predictive variance"), (_mean, _precision, _predictive, _variance)
)
