"""What the panels on the penalty share."""

from playground.graphics.figures import Equation
from playground.scene.notices import Action, setting
from playground.text import tr

OBJECTIVE = Equation(r"E_D(\mathbf{w})+\frac{\lambda}{2}\sum_j|w_j|^q", "3.29")


def other_exponent(q: float) -> Action:
    if q == 1:
        return setting("other_q", tr("Use ridge, q = 2"), ("q",), 2.0)
    return setting("other_q", tr("Use the lasso, q = 1"), ("q",), 1.0)
