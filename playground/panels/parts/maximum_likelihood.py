"""What the panels of §3.1.1 to §3.1.3 have in common."""

import math

import numpy as np

from playground.graphics.figures import Axis, Equation, Pointer
from playground.graphics.layers import point_size
from playground.graphics.marks import Dots, Line, Mark, curve
from playground.models.regression import RegressionFit, fit_regression
from playground.models.status import Status
from playground.panels.context import RegressionContext, Unavailable
from playground.panels.needs import penalty_off
from playground.scene.notices import Action
from playground.text import tr

LOG_LIKELIHOOD = Equation(
    r"\ln p=\tfrac{N}{2}\ln\beta-\tfrac{N}{2}\ln(2\pi)-\beta E_D(\mathbf{w})", "3.11"
)


def log_likelihood(count: int, error: float, beta: float) -> float:
    """(3.11)."""
    if math.isinf(beta):
        return math.inf
    return count / 2 * math.log(beta / (2 * math.pi)) - beta * error if beta else -math.inf


def refitted(context: RegressionContext, lam: float = 0.0) -> RegressionFit:
    """w_ML, or the ridge fit at `lam`, whatever the penalty on the canvas."""
    fit = context.output_fit(RegressionFit)
    if fit.lam == lam and (not lam or fit.q == 2):
        return fit
    arguments = fit.x, fit.t, fit.basis, lam, 2.0, fit.penalize_bias
    fit = context.cached("refitted", fit_regression, *arguments)
    if fit.status is not Status.OK:
        text = tr("The exact fit needs more digits than 64-bit numbers have.")
        raise Unavailable(fit.status, text)
    return fit


def penalty_remedies(context: RegressionContext) -> list[Action]:
    """The button that brings the canvas back to maximum likelihood, if it has left it."""
    return [penalty_off()] if context.output_fit(RegressionFit).lam else []


def beside_the_fit(context: RegressionContext, fit: RegressionFit) -> list[Mark]:
    """The curve of a `refitted` fit, unless the canvas has it already."""
    if fit is context.output_fit(RegressionFit):
        return []
    xs, label = context.viewport.xs, tr("q = 2") if fit.lam else tr("w_ML, no penalty")
    return [Line(curve(xs, fit.predict(xs)), "ink", 1.6, "dashed", label=label)]


def input_name(context: RegressionContext) -> str:
    return tr("u, the standardised x") if context.workspace.units.standardizes else "x"


def weight_axis(size: int) -> Axis:
    return Axis("j", -0.6, size - 0.4, whole=True)


def nearest_index(size: int, position: float) -> int:
    return min(max(round(position), 0), size - 1)


def weight_under(size: int, j: float, _: float) -> Pointer:
    return Pointer(weight=nearest_index(size, j))


def hovered_weight(context: RegressionContext, size: int) -> int | None:
    j = context.pointer.weight
    return j if j is not None and j < size else None


def ring(context: RegressionContext, n: int, colour: str, label: str = "") -> Dots:
    """Around one training point on the canvas."""
    xy = np.array([[context.x[n], context.t[n]]])
    return Dots(xy, colour, size=point_size(len(context.x)) + 11, filled=False, label=label)
