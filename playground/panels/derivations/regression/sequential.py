"""(3.22), (3.23)."""

import numpy as np

from playground.graphics.figures import Row
from playground.models.arrays import Floats
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import filled, matrix, row, scalar
from playground.panels.derivations.regression import needs
from playground.panels.derivations.regression.facts import CurveFacts
from playground.text import tr, translatable

_PICTURE = ("before", "after", "miss", "rate")


def _step(f: CurveFacts, name: str, weights: Floats, change: Row) -> Working:
    noise = 1e-12 * np.abs([f.before.weights, f.after.weights]).max()
    start = matrix(f.before.weights, tr("w before"), "before")
    return Working(
        [Comparison(tr("w after"), f.after.weights, "=", name, weights, noise)],
        [row(start, change)],
    )


@statement(
    "3.22",
    r"<after>=<before>-<rate><miss|\nabla E_n>",
    translatable(
        "The error is a sum over points, so step downhill on one point's error at a time."
    ),
    picture=_PICTURE,
    needs=needs.LEAST_SQUARES,
    controls=("steps", "rate"),
)
def _descent(f: CurveFacts) -> Working:
    phi = f.phi(f.x[f.presented])
    miss = f.t[f.presented] - f.before.weights @ phi
    # Eₙ is quadratic in w, so a central difference is its exact slope.
    steps = f.spread / np.where(phi == 0, 1, np.abs(phi))
    gradient = (np.square(miss - steps * phi) - np.square(miss + steps * phi)) / (4 * steps)
    change = row("−", scalar(f.eta, "η", "rate"), matrix(gradient, "∇Eₙ", "miss"))
    return _step(f, "w − η∇Eₙ", f.before.weights - f.eta * gradient, change)


@statement(
    "3.23",
    r"<after>=<before>+<rate><miss|(t_n-\mathbf{w}^{(\tau)\mathrm{T}}\boldsymbol{\phi}_n)>"
    r"<presented>",
    translatable("For a squared error, that gradient is minus the miss times φₙ: the LMS rule."),
    picture=_PICTURE,
    needs=needs.LEAST_SQUARES,
    controls=("steps", "rate"),
)
def _lms(f: CurveFacts) -> Working:
    phi, t, w = f.phi(f.x[f.presented]), f.t[f.presented], f.before.weights
    change = row(filled("+ {} × ({} − {})", f.eta, t, w @ phi), matrix(phi, "φₙ", "presented"))
    return _step(f, "w + η (…) φₙ", w + f.eta * (t - w @ phi) * phi, change)


SEQUENTIAL = Derivation(translatable("From a gradient step to LMS"), (_descent, _lms))
