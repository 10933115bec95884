"""What the panels on the penalty share."""

from playground.graphics.figures import Equation
from playground.methods import LeastSquares
from playground.panels.context import RegressionContext
from playground.scene.notices import Action, setting
from playground.text import tr

_RIDGE = Equation(
    r"\mathbf{w}=(\lambda\mathbf{I}+\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi})^{-1}"
    r"\boldsymbol{\Phi}^\mathrm{T}\mathbf{t}",
    "3.28",
)


def least_squares_of(context: RegressionContext) -> LeastSquares:
    method = context.workspace.method
    assert isinstance(method, LeastSquares)
    return method


def lambda_equation(method: LeastSquares) -> Equation:
    """What λ does. With the penalty on, the objective itself is above the canvas."""
    if not method.lam:
        return method.objective()
    if method.is_plain_ridge:
        return _RIDGE
    return Equation(r"\mathbf{w}=\arg\min\;E_D+\frac{\lambda}{2}" + method.penalised_sum)


def other_exponent(q: float) -> Action:
    if q == 1:
        return setting("other_q", tr("Use ridge, q = 2"), ("q",), 2.0)
    return setting("other_q", tr("Use the lasso, q = 1"), ("q",), 1.0)
