"""(3.1)–(3.6)."""

import math

import numpy as np

from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import filled, matrix, row, scalar, series_of
from playground.panels.derivations.regression import needs
from playground.panels.derivations.regression.facts import CurveFacts
from playground.panels.derivations.regression.terms import (
    activation,
    centre_and_width,
    shaped_index,
)
from playground.text import translatable

_ONE_FUNCTION = ("at", "weight")
_FUNCTION_NOISE = 1e-12


def _height(f: CurveFacts, name: str, terms: float) -> Comparison:
    parts = row(scalar(f.w[0], "w₀", "bias"), "+", scalar(terms, name, "terms"))
    return Comparison("y(x, w)", f.y_at, "=", "", f.w[0] + terms, f.noise, parts)


@statement(
    "3.1",
    r"<y>=<bias>+<terms|w_1x>",
    translatable("The simplest model gives each input a weight; with one input it is a line."),
    picture=("bias", "terms", "y"),
    needs=(*needs.CURVE, needs.straight),
    controls=("at",),
)
def _line(f: CurveFacts) -> Working:
    written = row(scalar(f.y_at, term="y"), "=", filled("{} + {} × {}", *f.w, f.at))
    return Working([_height(f, "w₁x", f.w[1] * f.at)], [written])


@statement(
    "3.2",
    r"<y>=<bias>+<terms>",
    translatable("Put fixed functions of x in its place: the curve bends, yet stays linear in w."),
    picture=("bias", "terms"),
    needs=needs.CURVE,
    controls=("at",),
)
def _with_bias(f: CurveFacts) -> Working:
    phi = f.phi(f.at)
    terms = series_of("{}·{}", f.w[1:], phi[1:], term="terms")
    written = row(scalar(f.y_at, term="y"), "=", scalar(f.w[0], term="bias"), "+", terms)
    return Working([_height(f, "Σ wⱼφⱼ(x)", float(f.w[1:] @ phi[1:]))], [written])


@statement(
    "3.3",
    r"<y>=<all_terms>=<w>^{\mathrm{T}}<phi>",
    translatable("With φ₀ = 1 the bias is one more weight, and the sum is a dot product."),
    picture=("phi",),
    needs=needs.CURVE,
    controls=("at",),
)
def _dot_product(f: CurveFacts) -> Working:
    phi = f.phi(f.at)
    product = matrix(f.w[None], "wᵀ", "w"), matrix(phi, "φ(x)", "phi")
    return Working(
        [Comparison("y(x, w)", f.y_at, "=", "wᵀφ(x)", f.w @ phi, f.noise)],
        [row(scalar(f.y_at, term="y"), "=", product)],
    )


def _function(f: CurveFacts, name: str, value: float) -> Comparison:
    return Comparison("φⱼ(x)", f.phi(f.at)[shaped_index(f)], "=", name, value, _FUNCTION_NOISE)


@statement(
    "3.4",
    r"<function>=\exp\left\{{-}\dfrac{(x-<centre>)^2}{2<width>^2}\right\}",
    translatable(
        "A Gaussian is a local bump; its weight sets its height, so it is not normalised."
    ),
    picture=("function", "centre", "width"),
    needs=(*needs.CURVE, needs.gaussians),
    controls=_ONE_FUNCTION,
)
def _gaussian(f: CurveFacts) -> Working:
    value = np.exp(-np.square(activation(f)) / 2)
    exponent = filled("exp(−({} − {})² / (2 × {}²))", f.at, *centre_and_width(f))
    return Working([_function(f, "exp(…)", value)], [row(scalar(value), "=", exponent)])


@statement(
    "3.5",
    r"<function>=\sigma\left(\dfrac{x-<centre>}{<width>}\right)",
    translatable("A sigmoid is a soft step from 0 to 1, which is halfway up at its centre."),
    picture=("function", "centre", "width"),
    needs=(*needs.CURVE, needs.sigmoids),
    controls=_ONE_FUNCTION,
)
def _sigmoid(f: CurveFacts) -> Working:
    value = (1 + math.tanh(activation(f) / 2)) / 2
    argument = filled("σ(({} − {}) / {})", f.at, *centre_and_width(f))
    return Working([_function(f, "σ(…)", value)], [row(scalar(value), "=", argument)])


@statement(
    "3.6",
    r"<function|\sigma(a)>=\dfrac{1}{1+\exp({-}<activation>)}",
    translatable("This is the step's shape; as tanh a = 2σ(2a) − 1, tanh spans the same curves."),
    picture=("function", "centre", "activation"),
    needs=(*needs.CURVE, needs.sigmoids),
    controls=_ONE_FUNCTION,
)
def _logistic(f: CurveFacts) -> Working:
    a = activation(f)
    value = 1 / (1 + np.exp(-a))
    written = row(filled("σ({})", a), "=", filled("1 / (1 + exp({}))", -a))
    return Working([_function(f, "1 / (1 + exp(−a))", value)], [written])


BASES = Derivation(
    translatable("Basis functions"),
    (_line, _with_bias, _dot_product, _gaussian, _sigmoid, _logistic),
)
